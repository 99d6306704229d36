"""A try's values beside those that solving each board as if it were known would give."""

from collections.abc import Iterator

from bot.games.phantom.moment import Moment
from bot.text import EXACTLY, listed, signed
from engine.games.tic_tac_toe import SQUARE_NAMES


def values(moment: Moment) -> Iterator[str]:
    groups: dict[tuple[str, str], list[str]] = {}
    for square in sorted(moment.seen.values, key=lambda square: round(moment.loss(square), 9)):
        key = moment.worth(square), signed(moment.if_known[square], 2)
        groups.setdefault(key, []).append(SQUARE_NAMES[square])
    yield "**Every square:** expected result | if each board were known"
    for (worth, known), names in groups.items():
        yield f"`{worth:>5} | {known:>5}` {listed(names)}"


def mirage(moment: Moment) -> str | None:
    if (square := moment.mirage) is None:
        return None
    level = moment.if_known[square] - moment.if_known[moment.best] < EXACTLY
    name, best = SQUARE_NAMES[square], SQUARE_NAMES[moment.best]
    return (
        "**Solving each board as if it were known would have misled here.** It ranks "
        f"{name} {'level with' if level else 'above'} {best}, by assuming that both players see "
        f"the board from then on. With the marks still hidden I estimate {moment.worth(square)} "
        f"for {name} and {moment.worth(moment.best)} for {best}."
    )
