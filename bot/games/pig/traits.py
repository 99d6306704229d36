"""What each decision in Pig is like, as people would describe it: "just before my big bust"."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.model.match import Line
from engine.games.pig import BUST, HOLD, Pig

TOTALS, LEADS, ROUND_TOTALS = (1, 7, 13, 20, 26), (-15, -3, 4, 16), (10, 20, 30)


class _Decision(NamedTuple):
    state: Pig
    face: int | None  # None for a hold

    @property
    def deed(self) -> str:
        return "hold" if self.face is None else "bust" if self.face == BUST else "roll"


def traits_of(line: Line[Pig]) -> list[set[str]]:
    actions = (*line.actions, None)
    decisions = (
        _Decision(line.states[ply], None if actions[ply] == HOLD else actions[ply + 1])
        for ply in line.decisions()
    )
    turns = [list(run) for _, run in groupby(decisions, lambda each: each.state.turn)]
    every = []
    for number, turn in enumerate(turns):
        whole = set(_of_the_turn(turns, number))
        every += [{*whole, *_of_the_decision(turn, at)} for at in range(len(turn))]
    return every


def _of_the_decision(turn: Sequence[_Decision], at: int) -> Iterator[str]:
    state, face = this = turn[at]
    yield from (this.deed, f"face {face}", f"total band {bisect(TOTALS, state.turn_total)}")
    yield from (f"{min(at, 5)} rolls in", f"{min(len(turn) - 1 - at, 2)} from its turn's end")
    if at > 1 and turn[at - 1].face == turn[at - 2].face:
        yield "after a double"
    before = turn[at - 1].state.turn_total if at else 0
    yield from (f"just past {each}" for each in ROUND_TOTALS if before < each <= state.turn_total)
    if state.mine + before <= state.theirs < state.mine + state.turn_total:
        yield "just ahead"
    if state.goal - state.mine - state.turn_total <= 6:
        yield "near the goal"


def _of_the_turn(turns: Sequence[Sequence[_Decision]], number: int) -> Iterator[str]:
    turn, own = turns[number], turns[number % 2 :: 2]
    state, end = turn[-1].state, turn[-1].deed
    alike = [each for each in own if each[-1].deed == end]
    totals = [each[-1].state.turn_total for each in alike]
    yield from (f"ends in {end}", f"lead band {bisect(LEADS, state.mine - state.theirs)}")
    superlatives = {
        f"first {end}": turn is alike[0],
        f"second {end}": any(turn is each for each in alike[1:2]),
        f"last {end}": turn is alike[-1],
        f"biggest {end}": state.turn_total == max(totals),
        f"smallest {end}": state.turn_total == min(totals),
        "longest": len(turn) == max(map(len, own)),
        "long": len(turn) > 4,
        "first long": turn is next((each for each in own if len(each) > 4), None),
        "nothing banked": not state.mine,
    }
    yield from (name for name, holds in superlatives.items() if holds)
    for name, back in ("the other's", 1), ("its own", 2):
        if number >= back:
            yield f"after {name} {turns[number - back][-1].deed}"
