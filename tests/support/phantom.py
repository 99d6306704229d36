"""The most that anyone can score against a phantom strategy, worked out exactly."""

from collections import defaultdict
from functools import cache

from engine.games.phantom import Phantom
from engine.games.tic_tac_toe import HAS_LINE

DISTINCT_OPENINGS = (0, 1, 4)  # the other squares are these, turned


class Rival:
    """Knows a symmetrical strategy's odds for each view, and remembers all that it sees."""

    def __init__(self, odds_of, seat):
        self.odds_of, self.seat = cache(odds_of), seat
        self.onward, self.after = cache(self._onward), cache(self._after)

    def score(self):
        return self.best(dict(self.onward(Phantom())[1]))

    def best(self, chances):
        view = next(iter(chances)).view(self.seat)
        squares = view.untried() if view.mine | view.found else DISTINCT_OPENINGS
        # A try that would complete a line wins or costs nothing, so it may as well come first.
        squares = [each for each in squares if HAS_LINE[view.mine | 1 << each]][:1] or squares
        return max(self.worth(chances, square) for square in squares)

    def worth(self, chances, square):
        score, by_outcome = 0, (defaultdict(float), defaultdict(float))
        for state, chance in chances.items():
            failed, gain, ends = self.after(state, square)
            score += chance * gain
            for end, share in ends:
                by_outcome[failed][end] += chance * share
        return score + sum(self.best(each) for each in by_outcome if each)

    def _after(self, state, square):
        child = state.result(square)
        return child.player() == self.seat, *self.onward(child)

    def _onward(self, state):
        """Up to the rival's next try: what it scores on the way, and where it may then be."""
        if state.is_terminal():
            return state.utility(self.seat), ()
        if state.player() == self.seat:
            return 0, ((state, 1.0),)
        score, ends = 0, []
        for square, odds in self.odds_of(state.view(state.player())).items():
            if odds:
                gain, later = self.onward(state.result(square))
                score += odds * gain
                ends += [(end, odds * chance) for end, chance in later]
        return score, tuple(ends)


def worst_case(odds_of, seat):
    """The strategy's expected result from this seat, against the best possible reply to it."""
    return -Rival(odds_of, 1 - seat).score()
