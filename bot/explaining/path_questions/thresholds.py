"""The answer on how far one edge's cost, or one h, must move for the path to change."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import inf, lcm
from typing import Any

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.routes import MOST_EDGES, edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import amount, path_text
from engine.pathfinding import Graph, Run
from engine.pathfinding.graph import exact
from engine.pathfinding.problem import Cost


def threshold(it: Searched, query: NodeQuery) -> Answer:
    graph, states = it.problem, [it.state(node) for node in query.nodes]
    if not isinstance(graph, Graph) or len(graph.edges) > MOST_EDGES:
        raise RefusalError("I look for that only in a small graph.")
    if states[1:]:
        what, now = f"the cost of {' – '.join(map(it.name, states))}", edge_cost(graph, *states)
        now = edge_cost(graph, *states[::-1]) if now == inf else now
    else:
        what, now = f"h({it.name(states[0])})", graph.h(states[0])
    # Values are counted in the graph's finest unit. The largest outweighs any route with any h.
    numbers = [*(edge.cost for edge in graph.edges), *graph.estimates.values()]
    numbers = [each for each in numbers if each != inf]
    unit = Fraction(1, lcm(*(Fraction(each).denominator for each in numbers)))
    most = int(sum(numbers) / unit) + 1
    start = most if now == inf else int(now / unit)

    @cache
    def run_at(units: int) -> Run[Any, Any]:
        return it.rerun(_with_value(graph, states, now, exact(units * unit)))

    def said(units: int) -> str:
        return amount(exact(units * unit))

    lead, lines = [], []
    for end, verb in ((0, "falls"), (most, "rises")):
        if run_at(end).path == it.run.path or end == start:
            continue
        same, other = _boundary(start, end, lambda units: run_at(units).path != it.run.path)
        run = run_at(other)
        outcome = "no path" if run.cost is None else f"a path of cost {amount(run.cost)}"
        lead.append(
            f"The path changes when {what} **{verb} to {said(other)}**, which gives {outcome}, "
            f"but not yet at {said(same)}."
        )
        lines += [f"**Its path at {said(other)}:** {path_text(run, 300)}"] * bool(run.path)
    if not lead:
        lead = [f"The path is **the same** whether {what} is 0 or {said(most)}."]
        lead += filter(None, [it.ignored()])
    return Answer([*lead, f"It is now {amount(now)}."], "\n".join(lines), term=it.search.term)


def _with_value(graph: Graph, states: list[str], now: Cost, value: Cost) -> Graph:
    """An edge the other way, at a cost of its own, is another edge."""
    edges = [edge._replace(one_way=True) for edge in graph.arcs()]
    if not states[1:]:
        return Graph(edges, graph.initial, graph.goals, graph.estimates | {states[0]: value})
    edges = [
        edge._replace(cost=value) if {*edge[:2]} == {*states} and edge.cost == now else edge
        for edge in edges
    ]
    return Graph(edges, graph.initial, graph.goals, graph.estimates)


def _boundary(same: int, other: int, differs: Callable[[int], bool]) -> tuple[int, int]:
    """By bisection, two values side by side, of which only the second changes the path."""
    while abs(other - same) > 1:
        middle = (same + other) // 2
        same, other = (same, middle) if differs(middle) else (middle, other)
    return same, other
