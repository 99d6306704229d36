"""A horizontal bar chart of shares, narrow enough for a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures import canvas as ink
from bot.pictures.canvas import Canvas, text_width

WIDTH, MARGIN, TOP, ROW = 460, 16, 52, 34
SIZE = 21


class Bar(NamedTuple):
    label: str
    share: float | None  # from 0 to 1, or None where nothing is known
    note: str  # the figure in words, so that length and colour are never the only signs
    colour: str = ink.BLUE


def bar_chart(title: str, bars: Sequence[Bar]) -> bytes:
    """A PNG. Every track is the same length, and stands for a share of 1."""
    left = MARGIN + max(text_width(bar.label, SIZE) for bar in bars) + 12
    right = WIDTH - MARGIN - max(text_width(bar.note, SIZE) for bar in bars) - 12
    canvas = Canvas(WIDTH, TOP + ROW * len(bars) + 10)
    canvas.text((MARGIN, 28), title, SIZE + 3, bold=True, anchor="lm")
    for number, bar in enumerate(bars):
        y = TOP + ROW * (number + 0.5)
        text = ink.MUTED if bar.share is None else ink.INK
        canvas.text((MARGIN, y), bar.label, SIZE, text, anchor="lm")
        canvas.text((WIDTH - MARGIN, y), bar.note, SIZE, text, anchor="rm")
        canvas.box((left, y - 11, right, y + 11), ink.BAND)
        if bar.share is not None:
            canvas.box(
                (left, y - 11, left + max(3, bar.share * (right - left)), y + 11), bar.colour
            )
    return canvas.png()
