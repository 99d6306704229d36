"""Answers on what the same search would do with another start, goal, edge or estimate."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import islice
from typing import Any

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.comparison import UNMOVED, compared, route_and_order
from bot.explaining.path_questions.routes import cost_from
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import amount, path_text
from engine.pathfinding import Graph, Run, check_heuristic, written
from engine.pathfinding.graph import exact
from engine.pathfinding.problem import Cost

CHANGES = {
    "start": "the start were {0}",
    "goal": "the goal were {0}",
    "shut": "the edge between {0} and {1} were closed",
    "avoid": "{0} were closed",
    "cost": "the edge between {0} and {1} cost {value}",
    "h": "h({0}) were {value}",
    "times": "every h were multiplied by {value}",
    "scale": "every edge cost {value} times as much",
    "plus": "every edge cost {value} more",
    "level": "every edge cost {value}",
}
EDIT = "To change that, press **Edit** on the search's result, and I will search again."
NODES_TRIED = 6  # for an overestimate that misleads, at two searches each


def what_if(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "over":
        return _overestimating(it)
    if not isinstance(it.problem, Graph):
        raise RefusalError(EDIT)
    graph, changes = it.problem, query.aspect.split("+")
    for change, nodes, value in _each_change(it, query):
        graph = _changed(graph, change, nodes, exact(Fraction(value or 0)))
    run = it.rerun(graph)
    lead = compared(
        it,
        f"If {supposed(it, query, it.name)}, {it.search.title}",
        run,
        cost_from(graph, graph.initial),
    )
    if {"h", "times"} & {*changes}:
        check = check_heuristic(graph)
        lead.insert(
            1,
            f"That h would be {'' if check.admissible else 'in'}admissible and "
            f"{'' if check.consistent else 'in'}consistent.",
        )
    elif "goal" in changes and it.problem.estimates and it.uses_h():
        lead.append("I kept the h values, which estimate the cost to the old goal.")
    return Answer(lead, route_and_order(run), term=it.search.term)


def supposed(it: Searched, query: NodeQuery, name: Callable[[Any], str]) -> str:
    return " and ".join(
        CHANGES[change].format(*map(name, nodes), value=value)
        for change, nodes, value in _each_change(it, query)
    )


def _each_change(it: Searched, query: NodeQuery) -> Iterator[tuple[str, list[str], str]]:
    """Each takes as many of the query's nodes as its wording names."""
    states = map(it.state, query.nodes)
    for change, value in zip(query.aspect.split("+"), query.value.split(","), strict=True):
        count = sum(place in CHANGES[change] for place in ("{0}", "{1}"))
        yield change, list(islice(states, count)), value


def _changed(graph: Graph, change: str, nodes: list[str], value: Cost) -> Graph:
    """Built from one-way edges, which keep each node's neighbours in their order."""
    edges = []
    for edge in graph.arcs():
        is_meant = set(nodes) <= {edge.source, edge.target}
        if not (is_meant and change in ("shut", "avoid")):
            costs = {
                "cost": value,
                "level": value,
                "plus": edge.cost + value,
                "scale": edge.cost * value,
            }
            cost = costs.get(change, edge.cost) if is_meant else edge.cost
            edges.append(edge._replace(cost=cost, one_way=True))
    start = nodes[0] if change == "start" else graph.initial
    factor = value if change == "times" else 1
    estimates = {node: h * factor for node, h in graph.estimates.items()}
    estimates |= {nodes[0]: value} if change == "h" else {}
    return Graph(edges, start, nodes if change == "goal" else graph.goals, estimates)


def _overestimating(it: Searched) -> Answer:
    lead = [
        "An h that overestimates can make A\\* return a **dearer path**: a node on the cheapest "
        "one looks too dear, and waits while a goal is reached another way.",
        None if it.uses_h() else UNMOVED.format(it.search.title),
    ]
    astar = it.by(PATH_SEARCHES["astar"])
    if not isinstance(it.problem, Graph) or not (found := _misled(astar, it.problem)):
        return Answer(lead, term="admissible heuristic")
    node, h, run = found
    lead.append(
        f"Here, with h({it.name(node)}) = {written(h)}, A\\* would return a path of **cost "
        f"{amount(run.cost or 0)}**, not {amount(astar.run.cost or 0)}."
    )
    return Answer(lead, f"**Its path:** {path_text(run, 400)}", term="admissible heuristic")


def _misled(astar: Searched, graph: Graph) -> tuple[str, Cost, Run[Any, Any]] | None:
    """A node's h is raised to the cost of the way round it."""
    for node in reversed(astar.run.path[1:-1][-NODES_TRIED:]):
        if (detour := astar.rerun(_changed(graph, "avoid", [node], 0)).cost) is not None:
            run = astar.rerun(_changed(graph, "h", [node], detour))
            if (astar.run.cost or 0) < (run.cost or 0):
                return node, detour, run
    return None
