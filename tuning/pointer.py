"""The head that points: each trait's log odds, which add up to those of a turn or a move."""

from collections import Counter

import torch

RARE = 5  # a trait needs this many examples whose right answer has it
SHARPNESS, SLIPS = 4, 0.01  # the second is the share of labels that are taken to be wrong


class Pointer:
    """A trait's row is a sum of parts, so that "above my first" learns from "above my last"."""

    def __init__(self, choices, size):
        counts = Counter(name for each in choices for name in each.candidates[each.right[0]])
        self.names = sorted(name for name, count in counts.items() if count >= RARE)
        self._index = {name: at for at, name in enumerate(self.names)}
        parts = [_parts(*name) for name in self.names]
        every = sorted(set().union(*parts))
        shares = [[(part in each) / len(each) ** 0.5 for part in every] for each in parts]
        self._shares, self.parts = torch.tensor(shares), torch.zeros(len(every), size)
        self._tables = {}

    def rows(self):
        return SHARPNESS * self._shares @ self.parts

    def log_chances(self, odds, choice):
        """Of each candidate, given the odds of each trait."""
        if id(choice.candidates) not in self._tables:
            self._tables[id(choice.candidates)] = self._table(choice.candidates)
        padded = torch.cat([odds, torch.zeros(1)])
        described = padded[self._tables[id(choice.candidates)]].sum(1)
        return (described - torch.tensor(choice.costs)).log_softmax(0)

    def loss(self, odds, choice):
        chances = self.log_chances(odds, choice)[choice.right].exp()
        return -(chances + SLIPS / len(choice.candidates)).log().mean()

    def _table(self, candidates):
        rows = [[self._index.get(name, -1) for name in each] for each in candidates]
        longest = max(map(len, rows))
        return torch.tensor([row + [-1] * (longest - len(row)) for row in rows])


def _parts(role, trait):
    return {f"{role}: {trait}", f"any: {trait}", *(f"{role} {word}" for word in trait.split())}
