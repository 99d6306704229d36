"""A weighted graph with its h values and, if asked for, the marks of a search."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import dist, sqrt
from typing import NamedTuple

from bot.cards import shorten
from bot.pictures import canvas as c
from bot.pictures.canvas import Box, Canvas, Point, font, text_width
from bot.pictures.graph_layout import lay_out
from bot.pictures.graph_shapes import around, centre_of, clearest, routes
from bot.pictures.legend import Key, draw_legend, legend_height
from engine.pathfinding import Edge, Graph, written

NAME, DETAIL, TAG = 30, 28, 22  # sizes of text
MARGIN = 26
LONGEST_LABEL = 14


@dataclass(frozen=True)
class Marks:
    """With none, a picture gives no answer away."""

    path: Collection[Edge] = ()
    explored: Mapping[str, str] = field(default_factory=dict)  # node -> its place in the order
    frontier: Collection[str] = ()
    current: str | None = None
    gap: tuple[Edge, str] | None = None  # an edge that stands for many, and its label

    def legend(self) -> list[Key]:
        keys = [
            (self.current, Key("just removed", c.PALE_BLUE, c.INK, "bold")),
            (self.explored, Key("explored, in order", c.PALE_BLUE, c.BLUE)),
            (self.frontier, Key("frontier", c.PALE_AMBER, c.INK, "dashed")),
            (self.path, Key("path", c.GREEN, c.GREEN, "line")),
        ]
        return [key for used, key in keys if used]


class _Room(NamedTuple):
    """What is drawn so far, for labels to keep clear of."""

    boxes: list[Box]
    lines: list[list[Point]]

    def claim(self, spots: Iterable[Box], owner: Box | list[Point]) -> Box:
        ink = [point for line in self.lines if line is not owner for point in line]
        self.boxes.append(clearest(spots, [box for box in self.boxes if box is not owner], ink))
        return self.boxes[-1]


def draw_graph(
    graph: Graph, marks: Marks | None = None, positions: Mapping[str, Point] | None = None
) -> bytes:
    """A PNG of up to about 24 nodes. `positions` are in any unit, with y growing downwards."""
    marks, labels = marks or Marks(), labels_of(graph)
    boxes, width, height = _boxes(graph, labels, positions)
    legend = marks.legend()
    canvas = Canvas(width, height + legend_height(legend, width))
    lines = dict(routes(graph.edges, boxes, width, height))
    room = _Room(list(boxes.values()), list(lines.values()))
    on_path = {*marks.path, *(edge.reversed() for edge in marks.path if not edge.one_way)}
    gap, gap_label = marks.gap or (None, "")
    for edge in sorted(lines, key=on_path.__contains__):
        _draw_edge(canvas, lines[edge], edge.one_way, edge in on_path, dashed=edge == gap)
    for edge, route in lines.items():
        text = gap_label if edge == gap else _number(written(edge.cost))
        _draw_cost(canvas, text, route, edge in on_path, room)
    for node, box in boxes.items():
        _draw_node(canvas, box, graph, node, labels[node], marks)
    for node, box in boxes.items():
        if roles := ["start"] * (node == graph.initial) + ["goal"] * graph.is_goal(node):
            _draw_tag(canvas, box, ", ".join(roles), c.INK, room)
        if node in marks.explored:
            _draw_tag(canvas, box, marks.explored[node], c.BLUE, room)
    draw_legend(canvas, legend, width, height)
    return canvas.png()


def describe_graph(graph: Graph) -> str:
    """Alt text that says what the plain picture shows."""
    edges = (
        f"{a} {'to' if one_way else 'and'} {b}: {written(cost)}"
        for a, b, cost, one_way in graph.edges
    )
    estimates = ", ".join(f"{node} {written(h)}" for node, h in graph.estimates.items())
    return (
        f"A graph with start {graph.initial} and goal {' or '.join(graph.goals)}. "
        f"Edge costs: {'; '.join(edges)}." + (f" h values: {estimates}." if estimates else "")
    )


def labels_of(graph: Graph) -> dict[str, str]:
    """A name that the font lacks, or that is like another when cut short, becomes a number."""
    short = [shorten(node, LONGEST_LABEL) for node in graph.nodes]
    return {
        node: label if short.count(label) == 1 and all(map(_has_glyph, label)) else f"#{number}"
        for number, (node, label) in enumerate(zip(graph.nodes, short, strict=True), 1)
    }


@lru_cache(maxsize=1024)
def _has_glyph(character: str) -> bool:
    drawn, missing = (bytes(font(NAME).getmask(each)) for each in (character, "\uffff"))
    return drawn != missing or character == " "


def _number(text: str) -> str:
    return text if len(text) <= 8 else f"≈{float(Fraction(text)):.4g}"


def _estimate(graph: Graph, node: str) -> str:
    return f"h={_number(written(graph.h(node)))}" if graph.estimates else ""


def _boxes(
    graph: Graph, labels: Mapping[str, str], positions: Mapping[str, Point] | None
) -> tuple[dict[str, Box], float, float]:
    nodes = sorted(graph.nodes, key=lambda node: node != graph.initial)
    sizes = [_size(labels[node], _estimate(graph, node)) for node in nodes]
    area = sum((w + 92) * (h + 92) for w, h in sizes) * max(1, len(graph.edges) / len(nodes)) ** 0.7
    width = min(max(sqrt(area * 1.3), 560), 720 if positions else 780)
    height = min(max(area / width, 110 * min(len(nodes), 3)), 1000)
    if positions:
        across, down = (max(axis) - min(axis) for axis in zip(*positions.values(), strict=True))
        height = min(max(width * down / (across or down or 1), 0.7 * height), 1000)
        centres = _fitted([positions[node] for node in nodes], sizes, width, height)
    else:
        ends = ((nodes.index(edge.source), nodes.index(edge.target)) for edge in graph.edges)
        pairs = sorted({(min(pair), max(pair)) for pair in ends if pair[0] != pair[1]})
        centres = lay_out(tuple(sizes), tuple(pairs), width, height)
    margin = MARGIN + 50 * any(edge.source == edge.target for edge in graph.edges)
    top = min(y - h / 2 for (_, y), (_, h) in zip(centres, sizes, strict=True))
    boxes = {
        node: around((x + MARGIN, y - top + MARGIN), *size)
        for node, (x, y), size in zip(nodes, centres, sizes, strict=True)
    }
    return boxes, width + 2 * MARGIN, max(box[3] for box in boxes.values()) + margin


def _size(label: str, estimate: str) -> Point:
    width = max(text_width(label, NAME, bold=True), text_width(estimate, DETAIL), 44) + 18
    return width, 78 if estimate else 58


def _fitted(points: list[Point], sizes: list[Point], width: float, height: float) -> list[Point]:
    """Stretched on each axis until the outermost boxes touch the sides."""

    def along(axis: int, room: float) -> list[float]:
        values, halves = [p[axis] for p in points], [size[axis] / 2 for size in sizes]
        low, high = min(values), max(values)
        if low == high:
            return [room / 2] * len(values)
        first, last = halves[values.index(low)], room - halves[values.index(high)]
        spread = (first + (value - low) / (high - low) * (last - first) for value in values)
        return [min(max(at, half), room - half) for at, half in zip(spread, halves, strict=True)]

    return list(zip(along(0, width), along(1, height), strict=True))


def _draw_edge(canvas: Canvas, route: list[Point], arrow: bool, bold: bool, dashed: bool) -> None:
    colour, width, head = (c.GREEN, 8, 26) if bold else (c.MUTED, 3, 20)
    tip = route[-1]
    shaft = [point for point in route if not arrow or dist(point, tip) > head * 0.6] or route
    points = [shaft[0], shaft[-1]] if dashed else [*shaft[:-1:4], shaft[-1]]
    canvas.line(points, colour, width, dashed=dashed)
    if arrow:
        length = dist(shaft[-1], tip) or 1
        dx, dy = ((tip[axis] - shaft[-1][axis]) / length * head for axis in (0, 1))
        x, y = tip[0] - dx, tip[1] - dy
        canvas.polygon([tip, (x - dy / 2, y + dx / 2), (x + dy / 2, y - dx / 2)], colour)


def _draw_cost(canvas: Canvas, text: str, route: list[Point], bold: bool, room: _Room) -> None:
    size = text_width(text, DETAIL, bold=True) + 8, DETAIL + 2
    shares = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18)
    spots = (around(route[round(share * (len(route) - 1))], *size) for share in shares)
    box = room.claim(spots, route)
    canvas.box(box, c.PAPER, radius=8)
    canvas.text(centre_of(box), text, DETAIL, c.GREEN if bold else c.INK, bold=bold)


def _draw_node(canvas: Canvas, box: Box, graph: Graph, node: str, label: str, marks: Marks) -> None:
    left, top, right, bottom = box
    x, y = centre_of(box)
    if node == marks.current:
        canvas.box(box, c.PALE_BLUE, c.INK, 6, radius=14)
    elif node in marks.frontier:
        canvas.box(box, c.PALE_AMBER)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        canvas.line(corners, c.INK, 3, dashed=True)
    elif node in marks.explored:
        canvas.box(box, c.PALE_BLUE, c.BLUE, 3, radius=14)
    else:
        canvas.box(box, c.PAPER, c.MUTED, 2, radius=14)
    estimate = _estimate(graph, node)
    canvas.text((x, y - 14 * bool(estimate)), label, NAME, bold=True)
    if estimate:
        canvas.text((x, y + 18), estimate, DETAIL, c.BLUE)


def _draw_tag(canvas: Canvas, box: Box, text: str, colour: str, room: _Room) -> None:
    """On whichever corner of the node hides least."""
    left, top, right, bottom = box
    width = max(text_width(text, TAG, bold=True) + 12, 28)
    xs = (left - 18 + width / 2, right + 18 - width / 2)
    corners = (around((x, y), width, 27) for y in (top - 7, bottom + 7) for x in xs)
    spot = room.claim(corners, box)
    canvas.box(spot, colour, radius=13)
    canvas.text(centre_of(spot), text, TAG, c.PAPER, bold=True)
