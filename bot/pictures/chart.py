"""Line charts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.pictures import canvas as ink
from bot.pictures.canvas import Canvas, Point, text_width

WIDTH, PLOT_HEIGHT = 560, 280
MARGIN, TOP = 18, 56
SIZE = 18


class Axis(NamedTuple):
    title: str
    ticks: Mapping[float, str]  # the lowest and highest are the ends of the axis


class Series(NamedTuple):
    name: str  # in the legend, unless empty
    points: Sequence[Point]
    colour: str = ink.BLUE
    dashed: bool = False  # a reference curve, with no markers


class Note(NamedTuple):
    """A ringed point with a label."""

    at: Point
    text: str


def line_chart(x: Axis, y: Axis, series: Sequence[Series], notes: Sequence[Note] = ()) -> bytes:
    """A PNG, titled by the y axis. Series differ in marker shape and colour."""
    left = MARGIN + max(text_width(label, SIZE) for label in y.ticks.values()) + 10
    right, bottom = WIDTH - MARGIN - 10, TOP + PLOT_HEIGHT
    named = [(shape, each) for shape, each in enumerate(series) if each.name]
    canvas = Canvas(WIDTH, bottom + 68 + 26 * ((len(named) + 1) // 2))

    def at(point: Point) -> Point:
        return left + _share(point[0], x) * (right - left), bottom - _share(
            point[1], y
        ) * PLOT_HEIGHT

    canvas.text((MARGIN, 24), y.title, SIZE + 3, bold=True, anchor="lm")
    canvas.text(((left + right) / 2, bottom + 46), x.title, SIZE, ink.MUTED)
    for value, label in y.ticks.items():
        _, row = at((0, value))
        canvas.line(((left, row), (right, row)), ink.FAINT, 1)
        canvas.text((left - 10, row), label, SIZE, ink.MUTED, anchor="rm")
    for value, label in x.ticks.items():
        canvas.text((at((value, 0))[0], bottom + 20), label, SIZE, ink.MUTED)
    for shape, each in enumerate(series):
        _stroke(canvas, each, shape, [at(point) for point in each.points])
    for note in notes:
        _note(canvas, at(note.at), note.text)
    for number, (shape, each) in enumerate(named):
        column, row = MARGIN + number % 2 * WIDTH / 2, bottom + 76 + number // 2 * 26
        _stroke(canvas, each, shape, [(column, row), (column + 30, row)])
        canvas.text((column + 42, row), each.name, SIZE, anchor="lm")
    return canvas.png()


def counting_ticks(last: int, first: int = 0) -> dict[float, str]:
    """Whole numbers from `first` to at least `last`, no more than about a dozen."""
    step = next(s for s in (1, 2, 5, 10, 20, 50, 100, last) if last - first <= 12 * s)
    return {tick: str(tick) for tick in range(first, max(last, first + 1) + step, step)}


def _share(value: float, axis: Axis) -> float:
    return (value - min(axis.ticks)) / (max(axis.ticks) - min(axis.ticks))


def _stroke(canvas: Canvas, series: Series, shape: int, points: Sequence[Point]) -> None:
    if len(points) > 1:
        canvas.line(points, series.colour, 2 if series.dashed else 3, dashed=series.dashed)
    for x, y in () if series.dashed or len(points) > 60 else points:
        if shape % 3 == 0:
            canvas.circle((x, y), 4.5, series.colour)
        elif shape % 3 == 1:
            canvas.box((x - 4.5, y - 4.5, x + 4.5, y + 4.5), series.colour)
        else:
            canvas.polygon(((x, y - 7), (x + 6, y + 5), (x - 6, y + 5)), series.colour)


def _note(canvas: Canvas, at: Point, text: str) -> None:
    canvas.circle(at, 11, outline=ink.RED, width=3)
    half = text_width(text, SIZE, True) / 2 + 5
    x = min(max(at[0], half + MARGIN), WIDTH - half)
    y = at[1] + (28 if at[1] < TOP + PLOT_HEIGHT / 2 else -28)
    canvas.box((x - half, y - 12, x + half, y + 12), ink.PALE_RED, radius=5)
    canvas.text((x, y), text, SIZE, ink.RED, bold=True)
