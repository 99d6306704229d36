"""Chances of winning, as text."""

from math import ceil, log10

from bot.games.pig.names import WORDINGS
from bot.text import EXACTLY, percent
from engine.analysis.value_iteration import action_chances
from engine.games.pig import HOLD, ROLL, Pig

WORKED_OUT = (
    "Rolling is worth the average of the chances after the six faces, and holding is worth what is "
    "left of the opponent's chance once the points are banked. A position is worth the higher of "
    "the two. Value iteration repeats that for every position until no chance changes."
)


def places_to_part(first: float, second: float) -> int:
    """The decimal places of a percentage at which two chances differ, if they do."""
    if abs(first - second) <= EXACTLY:
        return 1
    enough = range(_places_to_show(first - second), 10)
    return next(n for n in enough if percent(first, n) != percent(second, n))


def apart(first: float, second: float) -> tuple[str, str]:
    """
    >>> apart(0.68912, 0.68874), apart(0.6614673, 0.3385327)
    (('68.91%', '68.87%'), ('66.1%', '33.9%'))
    """
    places = places_to_part(first, second)
    return percent(first, places), percent(second, places)


def gap(first: float, second: float) -> str:
    """Hedged, since the figures that `apart` shows may differ by one more in the last place.

    >>> apart(0.7144, 0.7636), gap(0.7144, 0.7636)
    (('71.4%', '76.4%'), 'about 4.9 percentage points')
    """
    return f"about {points(first - second)}"


def points(swing: float) -> str:
    return f"{abs(swing) * 100:.{_places_to_show(swing)}f} percentage points"


def _places_to_show(swing: float) -> int:
    """Enough that it never reads as 0.0."""
    size = abs(swing) * 100
    return 1 if size >= 0.1 or abs(swing) <= EXACTLY else ceil(-log10(size))


def other_than(action: int) -> int:
    return HOLD if action == ROLL else ROLL


def is_a_choice(state: Pig) -> bool:
    """A turn's first roll is none, since Hold is not offered at 0. Nor is the hold that wins."""
    return state.turn_total > 0 and ROLL in state.actions()


def against_the_other(state: Pig, action: int) -> str:
    """`**61.2%**, against 58.0% for holding`"""
    chances, other = action_chances(state), other_than(action)
    if len(chances) == 1:
        return "**100%**, since that reaches the goal"
    if action == ROLL and not state.turn_total:
        return f"**{percent(chances[ROLL])}**, with nothing yet to hold"
    this, that = apart(chances[action], chances[other])
    return f"**{this}**, against {that} for {WORDINGS[other].name}"
