"""An expected result, split into the chances of a win, a draw and a loss."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.games.phantom.grading import appraisal, best_square
from engine.adversarial.phantom_graph import Floats
from engine.adversarial.regret_matching import ROUNDS, strategy
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import X


class Odds(NamedTuple):
    win: float
    draw: float
    loss: float


def odds_of(view: View) -> Odds:
    """After the best try. The expected result is win − loss, so it remains to find win + loss."""
    seen, (graph, _, outlooks) = appraisal(view), strategy(ROUNDS)
    square, states = best_square(seen), _states(view)
    here, share = graph.locate(states)
    after, _ = graph.locate([state.result(square) for state in states])
    reach = np.array([outlook.reach[here] * share for outlook in outlooks[view.seat]])
    decisive = float(np.average(_decisive(view.seat)[:, after], weights=reach))
    result = seen.values[square]
    return Odds((decisive + result) / 2, 1 - decisive, (decisive - result) / 2)


@cache
def _decisive(seat: int) -> Floats:
    """The chance that somebody wins, by the opponent of each outlook and by position."""
    graph, odds, _ = strategy(ROUNDS)
    at_random = 1 / graph.choices.total(np.ones_like(odds))
    wins, is_own = graph._replace(utility=abs(graph.utility)), graph.choices.seat == seat
    return np.array([wins.values(np.where(is_own, odds, each)) for each in (odds, at_random)])


def _states(view: View) -> list[Phantom]:
    """Each board, with each set of the viewer's marks that the opponent may have found."""
    exposures = (marks for marks in range(view.mine + 1) if marks & view.mine == marks)
    founds = [(view.found, each) if view.seat == X else (each, view.found) for each in exposures]
    return [Phantom(b.x, b.o, *found, b.to_move) for b in view.boards() for found in founds]
