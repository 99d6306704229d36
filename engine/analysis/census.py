"""Tic-tac-toe's exact values and node counts, remembered from real runs of plain minimax.

A run from any position passes through all that can follow it, so one run from the empty board
answers every later question by lookup.
"""

from typing import NamedTuple

from engine.adversarial.minimax import minimax
from engine.adversarial.observers import Counter
from engine.analysis.verdicts import Verdict
from engine.games.protocol import State, Value
from engine.games.tic_tac_toe import WIN, TicTacToe, X


class Entry(NamedTuple):
    verdict: Verdict  # for the player to move
    nodes: int  # how many plain minimax visited from here, this one included


_known: dict[State, Entry] = {}


class _Census(Counter):
    def __init__(self) -> None:
        super().__init__()
        self._open: list[tuple[State, int]] = []

    def enter(self, state: State, action: int, alpha: Value, beta: Value) -> None:
        self._open.append((state, self.nodes))
        self.nodes += 1

    def leave(self, value: Value, alpha: Value, beta: Value) -> None:
        state, before = self._open.pop()
        if state not in _known:
            for_x = (value > 0) - (value < 0)
            # A drawn game fills the board. A won one ends at the depth that its score records.
            plies = WIN - abs(int(value)) - len(self._open) if value else len(state.actions())
            outcome = for_x if state.player() == X else -for_x
            _known[state] = Entry(Verdict(outcome, plies), self.nodes - before)


def entry(state: TicTacToe) -> Entry:
    """
    >>> entry(TicTacToe.parse("XO./.../..."))
    Entry(verdict=Verdict(outcome=1, plies=5), nodes=8232)
    """
    if state not in _known:
        minimax(state, win=WIN, max_player=X, observer=_Census())
    return _known[state]


def verdicts(state: TicTacToe) -> dict[int, Verdict]:
    """The exact worth of each legal move to the player who makes it."""
    return {move: entry(state.result(move)).verdict.one_ply_earlier() for move in state.actions()}


def score(verdict: Verdict, depth: int = 0) -> int:
    """±(10 − depth), for a position that lies `depth` plies below the root."""
    return verdict.outcome * (WIN - depth - verdict.plies)
