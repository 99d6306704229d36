"""What h would have to be, at one node or at several, to be consistent."""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from math import inf

from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import amount, clipped
from engine.pathfinding import Edge, Graph


def allowed(it: Searched, graph: Graph, node: str) -> str:
    """Each edge into the node bounds its h from below, and each edge out of it from above."""
    arcs = [each for each in graph.arcs() if each.source != each.target]
    low = max([0, *(graph.h(a) - cost for a, b, cost, _ in arcs if b == node)])
    high = min([inf, *(cost + graph.h(b) for a, b, cost, _ in arcs if a == node)])
    high, name = 0 if graph.is_goal(node) else high, it.name(node)
    if low > high:
        return (
            f"**No value** of h({name}) alone is consistent on all its edges: it would have to be "
            f"at least {amount(low)} and at most {amount(high)}."
        )
    most = "" if high == inf else f" and at most {amount(high)}"
    return f"To be consistent on its edges, h({name}) must be **at least {amount(low)}{most}**."


def least_lowering(it: Searched, graph: Graph) -> str | None:
    """To the largest consistent h that is nowhere higher: Dijkstra backwards, from every h."""
    into: dict[str, list[Edge]] = defaultdict(list)
    for edge in graph.arcs():
        into[edge.target].append(edge)
    h = {node: 0 if graph.is_goal(node) else graph.h(node) for node in graph.nodes}
    waiting = [(value, node) for node, value in h.items()]
    heapify(waiting)
    while waiting:
        value, node = heappop(waiting)
        for edge in into[node] if value == h[node] else ():
            if value + edge.cost < h[edge.source]:
                h[edge.source] = value + edge.cost
                heappush(waiting, (h[edge.source], edge.source))
    if not (lowered := [node for node in graph.nodes if h[node] < graph.h(node)]):
        return None
    changes = clipped(lowered, lambda node: f"h({it.name(node)}) to {amount(h[node])}", ", ", 300)
    return f"To make h consistent, and so admissible, **lower {changes}**."
