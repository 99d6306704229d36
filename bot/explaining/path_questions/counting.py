"""Answers on all the routes of a graph: how many there are, and which are cheapest or dearest."""

from collections import Counter
from functools import partial

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.path_questions.optimality import verdict_on
from bot.explaining.path_questions.routes import as_graph, every_route
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import amount, clipped, named
from bot.text import counted
from engine.pathfinding import Graph, Maze

ROUTES_LISTED, MOST_COUNTED = 10, 10**12
ROUTE_QUESTIONS = {
    "every": "How many routes are there, and what does each cost?",
    "cheapest": "How many routes are cheapest?",
    "fewest": "How many routes have the fewest edges?",
    "dearest": "Which route costs the most?",
}


def counted_routes(it: Searched, which: str) -> Answer:
    graph = as_graph(it.problem) if isinstance(it.problem, Maze) else it.problem
    if not isinstance(graph, Graph) or (routes := every_route(graph)) is None:
        raise RefusalError("There are too many routes here for me to list.")
    total = f"Counting those that visit no node twice, I find **{counted(len(routes), 'route')}**."
    lead = [total]
    if which == "fewest" and routes:
        least = min(len(route) for route, _ in routes)
        routes = [each for each in routes if len(each[0]) == least]
        share = counted(len(routes), "route")
        lead.insert(0, f"The fewest edges is {least - 1:,}, on **{share}**.")
    elif which != "every" and routes:
        end, (_, extreme) = (
            ("lowest", routes[0]) if which == "cheapest" else ("highest", routes[-1])
        )
        routes = [each for each in routes if each[1] == extreme]
        share = counted(len(routes), "route")
        lead.insert(0, f"The {end} cost is **{amount(extreme)}**, on **{share}**.")
    lines = [
        f"- {clipped(route, partial(named, graph), ' → ', 130)} costs {amount(cost)}"
        for route, cost in routes[:ROUTES_LISTED]
    ]
    lines += [f"-# … and {len(routes) - ROUTES_LISTED:,} more"] * (len(routes) > ROUTES_LISTED)
    return Answer(lead, "\n".join(lines), buttons=it.buttons(), term="path cost")


def shortest_in(it: Searched, maze: Maze) -> Answer:
    """The shortest paths to a cell are the sum of those to its neighbours one move nearer."""
    layer, seen, moves = Counter([maze.initial]), {maze.initial}, 0
    while layer and maze.goal not in layer:
        onward: Counter[int] = Counter()
        for cell, paths in layer.items():
            for to in {maze.result(cell, way) for way in maze.actions(cell)} - seen:
                onward[to] += paths
        layer, moves = onward, moves + 1
        seen.update(layer)
    if not layer:
        return Answer(verdict_on(it), buttons=it.buttons(), term="path cost")
    length, paths = counted(moves, "move"), layer[maze.goal]
    count = f"{paths:,}" if paths <= MOST_COUNTED else f"over {MOST_COUNTED:,}"
    lead = (
        f"The shortest path is **unique**: no other takes only {length}."
        if paths == 1
        else f"The shortest path is **not unique**: **{count} paths** take {length}."
    )
    return Answer([lead, *verdict_on(it)], buttons=it.buttons(), term="path cost")
