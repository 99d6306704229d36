"""The shapes in a picture of a graph: where its edges run and where labels fit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import cos, dist, pi, sin

from bot.pictures.canvas import Box, Point
from engine.pathfinding import Edge

SAMPLES = 60  # points along an edge
BEND = 56  # between edges that join the same two nodes
DETOURS = (0, 40, -40, 75, -75, 110, -110)


def around(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def centre_of(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _covered(points: Iterable[Point], box: Box, margin: float = 0) -> list[Point]:
    left, top, right, bottom = box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
    return [(x, y) for x, y in points if left < x < right and top < y < bottom]


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def routes(
    edges: Sequence[Edge], boxes: Mapping[str, Box], width: float, height: float
) -> Iterator[tuple[Edge, list[Point]]]:
    """The points of each edge outside its two nodes. It bends round any other node in its way."""
    bundles = defaultdict(list)
    for edge in edges:
        bundles[min(edge[:2]), max(edge[:2])].append(edge)
    for (low, high), bundle in bundles.items():
        a, b = boxes[low], boxes[high]
        others = [box for box in boxes.values() if box not in (a, b)]
        detour = _detour(a, b, others, (0, 0, width, height))
        for place, edge in enumerate(bundle):
            bend = detour + (place - (len(bundle) - 1) / 2) * BEND
            points = _loop(a, place) if low == high else _curve(a, b, bend)
            hidden = {*_covered(points, a), *_covered(points, b)}
            clear = [point for point in points if point not in hidden] or points
            yield edge, clear if edge.source == low else clear[::-1]


def _detour(a: Box, b: Box, others: list[Box], frame: Box) -> float:
    def blocked(bend: float) -> int:
        points = _curve(a, b, bend)[::2]
        outside = len(points) - len(_covered(points, frame, -14))
        return outside + sum(len(_covered(points, box, 10)) for box in others)

    return min(DETOURS, key=blocked) if blocked(0) else 0


def _curve(source: Box, target: Box, bend: float) -> list[Point]:
    a, b = centre_of(source), centre_of(target)
    dx, dy, length = b[0] - a[0], b[1] - a[1], dist(a, b) or 1
    shares = (step / SAMPLES for step in range(SAMPLES + 1))
    offsets = ((t, 4 * t * (1 - t) * bend / length) for t in shares)
    return [(a[0] + t * dx - out * dy, a[1] + t * dy + out * dx) for t, out in offsets]


def _loop(box: Box, place: int) -> list[Point]:
    x, y = centre_of(box)[0] + 30 * place, box[3] + 16
    angles = (2 * pi * step / SAMPLES for step in range(SAMPLES + 1))
    return [(x + 28 * sin(turn), y - 32 * cos(turn)) for turn in angles]


def clearest(spots: Iterable[Box], taken: Sequence[Box], ink: Sequence[Point]) -> Box:
    """The first spot that covers no box and no point of an edge, or else the least bad."""
    tried: list[tuple[int, int, Box]] = []
    for spot in spots:
        clashes = 10 * sum(_overlap(spot, box) for box in taken) + len(_covered(ink, spot, 6))
        if not clashes:
            return spot
        tried.append((clashes, len(tried), spot))
    return min(tried)[2]
