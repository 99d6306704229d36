"""Ranking entries against a description, and judging whether the best of them is meant.

A text is a bag of tokens: its words' stems, their sets of synonyms, and pairs of neighbouring
stems. Rare tokens weigh most. An entry scores for its closest single passage (a cosine) and for
the share of the query that its passages cover between them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from bot.glossary.entries import Entry, Glossary
from bot.glossary.text import words
from bot.glossary.vocabulary import Vocabulary

ELSEWHERE = ""  # stands in for an entry's name, for subjects that have no entry
SYNONYM, PAIR = 1.0, 0.6  # a token's weight beside a stem's
ASIDE = 0.25  # what a word of an example or a trap counts for, beside one of a description


class Candidate(NamedTuple):
    name: str
    score: float  # from 0 to 1


class Ranking(NamedTuple):
    candidates: list[Candidate]  # best first
    sure: bool


def passages(entry: Entry) -> list[str]:
    """The texts that each say, on their own, what the entry is."""
    return [*entry.labels, entry.definition, *entry.descriptions.splitlines()]


def asides(entry: Entry) -> list[str]:
    return [entry.detail or "", entry.example, *(trap.truth for trap in entry.traps)]


class Ranker:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        entries = glossary.entries.values()
        bags = [(entry.name, bag) for entry in entries for bag in self._bags(passages(entry))]
        counts: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        side = [(entry.name, bag) for entry in entries for bag in self._bags(asides(entry))]
        for worth, group in ((1, bags), (ASIDE, side)):
            for name, bag in group:
                for token in bag:
                    counts[token][name] += worth
        # How firmly each token belongs to each entry: a second mention adds less than the first.
        self._ties = {
            token: {name: count / (count + 0.6) for name, count in by_name.items()}
            for token, by_name in counts.items()
        }
        self._rarity = {
            token: log(len(entries) / (0.5 + sum(ties.values())))
            for token, ties in self._ties.items()
        }
        self._rarest = log(len(entries))
        bags += [(ELSEWHERE, bag) for bag in self._bags(glossary.wording.elsewhere.splitlines())]
        self._owners = [name for name, _ in bags]
        self._postings: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (_, bag) in enumerate(bags):
            for token, weight in self._unit(bag).items():
                self._postings[token].append((number, weight))

    def rank(self, typed: Sequence[str]) -> Ranking:
        stems = self._vocabulary.stems(self._vocabulary.mend(typed))
        query = self._unit(self._bag(stems))
        closest, covered = self._closest(query), self._covered(query)
        scores = (Candidate(name, (closest[name] + share) / 2) for name, share in covered.items())
        best = sorted(scores, key=lambda each: -each.score)[:5]
        if not best or closest[ELSEWHERE] > max(0.5, closest[best[0].name]):
            return Ranking(best, sure=False)
        return Ranking(best, self._is_meant(best[0], stems))

    def _is_meant(self, best: Candidate, stems: Sequence[str]) -> bool:
        """One shared word proves nothing ("travel agent"), and foreign words count against."""
        ties = [self._tie(stem, best.name) for stem in dict.fromkeys(stems)]
        shared = sum(tie >= 0.5 for tie in ties)
        foreign = sum(not self._is_known(stem) for stem in set(stems))
        if len(ties) <= 2:
            return shared == len(ties) and best.score >= 0.4
        return shared >= 2 + foreign and best.score >= 0.22

    def _tie(self, stem: str, name: str) -> float:
        tokens = (stem, *self._vocabulary.senses(stem))
        return max(self._ties.get(token, {}).get(name, 0) for token in tokens)

    def _is_known(self, stem: str) -> bool:
        return stem in self._ties or bool(self._vocabulary.senses(stem))

    def _closest(self, query: dict[str, float]) -> defaultdict[str, float]:
        cosines: defaultdict[int, float] = defaultdict(float)
        for token, weight in query.items():
            for passage, other in self._postings.get(token, ()):
                cosines[passage] += weight * other
        closest: defaultdict[str, float] = defaultdict(float)
        for passage, cosine in cosines.items():
            name = self._owners[passage]
            closest[name] = max(closest[name], cosine)
        return closest

    def _covered(self, query: dict[str, float]) -> dict[str, float]:
        total = sum(query.values())
        covered: defaultdict[str, float] = defaultdict(float)
        for token, weight in query.items():
            for name, tie in self._ties.get(token, {}).items():
                covered[name] += tie * weight / total
        return covered

    def _bags(self, texts: Iterable[str]) -> Iterator[dict[str, float]]:
        return (self._bag(self._vocabulary.stems(words(text))) for text in texts)

    def _bag(self, stems: Sequence[str]) -> dict[str, float]:
        bag = {f"{first} {second}": PAIR for first, second in pairwise(stems)}
        for stem in stems:
            senses = self._vocabulary.senses(stem)
            bag[stem] = 0.7 if senses else 1.2
            bag |= dict.fromkeys(senses, SYNONYM / sqrt(len(senses) or 1))
        return bag

    def _unit(self, bag: dict[str, float]) -> dict[str, float]:
        """Weighted by rarity, at length 1. A new pair or synonym of known words is no stranger."""
        weights = {
            token: weight * self._rarity.get(token, self._rarest)
            for token, weight in bag.items()
            if token in self._ties or not (" " in token or self._vocabulary.senses(token))
        }
        length = sqrt(sum(weight * weight for weight in weights.values()))
        return {token: weight / length for token, weight in weights.items()}
