"""The key under a picture of a maze or a graph."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.pictures.canvas import Canvas, text_width

SIZE, ROW, SWATCH, SIDE = 24, 38, 28, 20


class Key(NamedTuple):
    label: str
    fill: str
    outline: str
    style: Literal["plain", "bold", "dashed", "line", "dot"] = "plain"


def _places(keys: Sequence[Key], width: float) -> list[tuple[float, int]]:
    """The x and the row of each key."""
    places, x, row = [], float(SIDE), 0
    for key in keys:
        needed = SWATCH + 8 + text_width(key.label, SIZE)
        if x + needed > width - SIDE / 2:
            x, row = SIDE, row + 1
        places.append((x, row))
        x += needed + 24
    return places


def legend_height(keys: Sequence[Key], width: float) -> int:
    return (_places(keys, width)[-1][1] + 1) * ROW + 10 if keys else 0


def draw_legend(canvas: Canvas, keys: Sequence[Key], width: float, top: float) -> None:
    for key, (x, row) in zip(keys, _places(keys, width), strict=True):
        y = top + (row + 0.5) * ROW
        a, b, c, d = box = (x, y - SWATCH / 2, x + SWATCH, y + SWATCH / 2)
        if key.style == "line":
            canvas.line([(a, y), (c, y)], key.fill, 8)
        elif key.style == "dashed":
            canvas.box(box, key.fill)
            canvas.line([(a, b), (c, b), (c, d), (a, d), (a, b)], key.outline, 3, dashed=True)
        elif key.style == "dot":
            canvas.box(box, key.fill)
            canvas.circle((x + SWATCH / 2, y), SWATCH / 5, key.outline)
        else:
            canvas.box(box, key.fill, key.outline, 5 if key.style == "bold" else 2, radius=5)
        canvas.text((c + 8, y), key.label, SIZE, anchor="lm")
