"""The cheapest routes that a question supposes, whatever the search itself found."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import inf
from typing import Any

from bot.workers import checkpoint
from engine.pathfinding import UCS, Edge, Graph, Maze, Problem, search, true_costs
from engine.pathfinding.problem import Cost

PATHS_TRIED, MOST_EDGES = 2_000, 200


class _Leg(Problem[Any, Any]):
    """The same moves, between other ends. With no `end`, it goes to the problem's own goal."""

    def __init__(self, whole: Problem[Any, Any], start: object, end: object) -> None:
        self.whole, self.initial, self.end = whole, start, end

    def actions(self, state: Any) -> Sequence[Any]:
        return self.whole.actions(state)

    def result(self, state: Any, action: Any) -> Any:
        return self.whole.result(state, action)

    def cost(self, state: Any, action: Any) -> Cost:
        return self.whole.cost(state, action)

    def is_goal(self, state: Any) -> bool:
        return self.whole.is_goal(state) if self.end is None else bool(state == self.end)


def cheapest_through(problem: Problem[Any, Any], stops: list[Any]) -> tuple[list[Any], Cost]:
    """Between two stops that an edge joins, it takes that edge, as whoever named them meant."""
    route = [problem.initial]
    cost: Cost = 0
    for before, stop in pairwise([None, *stops, None]):
        if None not in (before, stop) and (direct := edge_cost(problem, before, stop)) < inf:
            route, cost = [*route, stop], cost + direct
            continue
        leg = search(_Leg(problem, route[-1], stop), UCS, checkpoint=checkpoint)
        if leg.cost is None:
            return [], inf
        route, cost = route + leg.path[1:], cost + leg.cost
    return route, cost


def routes(graph: Graph) -> Iterator[tuple[list[str], Cost]]:
    """Those with no node twice, cheapest first. In a large graph they end before the last."""
    return filter(None, _routes(graph))


def every_route(graph: Graph) -> list[tuple[list[str], Cost]] | None:
    """Or None, if there are too many to go through."""
    found = list(_routes(graph))
    return None if None in found else list(filter(None, found))


def _routes(graph: Graph) -> Iterator[tuple[list[str], Cost] | None]:
    """The last is None if I gave up."""
    if len(graph.edges) > MOST_EDGES:
        yield None
        return
    true = true_costs(graph)
    waiting: list[tuple[Cost, Cost, list[str]]] = [(true[graph.initial], 0, [graph.initial])]
    for _ in range(PATHS_TRIED):
        if not waiting or waiting[0][0] == inf:
            return
        checkpoint()
        _, g, route = heappop(waiting)
        if graph.is_goal(route[-1]):
            yield route, g
            continue
        cheapest_last = sorted(graph.actions(route[-1]), key=lambda edge: -edge.cost)
        for node, cost in {edge.target: edge.cost for edge in cheapest_last}.items():
            if node not in route:
                heappush(waiting, (g + cost + true[node], g + cost, [*route, node]))
    yield None


def open_cells(maze: Maze) -> list[int]:
    return [state for state, is_open in enumerate(maze.grid) if is_open]


def as_graph(maze: Maze) -> Graph | None:
    """With the cells' names for nodes, unless it is too large to list its routes."""
    if len(cells := open_cells(maze)) > MOST_EDGES:
        return None
    moves = ((cell, maze.result(cell, way)) for cell in cells for way in maze.actions(cell))
    edges = [Edge(maze.name(a), maze.name(b)) for a, b in moves if a < b]
    return Graph(edges, maze.name(maze.initial), [maze.name(maze.goal)])


def edge_cost(problem: Problem[Any, Any], a: object, b: object) -> Cost:
    ways = (action for action in problem.actions(a) if problem.result(a, action) == b)
    return min((problem.cost(a, action) for action in ways), default=inf)


def cost_from(problem: Problem[Any, Any], state: object, end: object = None) -> Cost:
    cost = search(_Leg(problem, state, end), UCS, checkpoint=checkpoint).cost
    return inf if cost is None else cost


def route_from(problem: Problem[Any, Any], state: object) -> list[Any]:
    return search(_Leg(problem, state, None), UCS, checkpoint=checkpoint).path
