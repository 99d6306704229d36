"""Answers on the path found, other routes, the effort and the method."""

from itertools import islice

from bot.cards import small
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.theory import property_of
from bot.explaining.path_questions.checking import path_sum
from bot.explaining.path_questions.counting import ROUTE_QUESTIONS, counted_routes, shortest_in
from bot.explaining.path_questions.estimates import described
from bot.explaining.path_questions.frontier import values
from bot.explaining.path_questions.layers import depths
from bot.explaining.path_questions.optimality import (
    despite_drops,
    despite_h,
    nearest_rival,
    verdict_on,
    why_optimal,
    wrong_turn,
)
from bot.explaining.path_questions.routes import cheapest_through, routes
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.setting import conventions
from bot.explaining.path_questions.via import either, via
from bot.explaining.path_searches import BACKTRACKING
from bot.explaining.path_wording import TIES, amount, clipped, convention_text, path_text
from bot.explaining.questions.query import Kind
from bot.text import counted
from engine.pathfinding import Graph, Maze
from engine.pathfinding.repeats import KeepAll


def path(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "either":
        return either(it, [it.state(node) for node in query.nodes])
    if query.aspect == "unique" and isinstance(it.problem, Maze):
        return shortest_in(it, it.problem)
    if query.nodes:
        return via(it, [it.state(node) for node in query.nodes])
    if query.aspect in ROUTE_QUESTIONS:
        return counted_routes(it, query.aspect)
    return _found(it, query)


def _found(it: Searched, query: NodeQuery) -> Answer:
    run, verdict = it.run, verdict_on(it)
    if run.cost is None:
        return Answer(verdict, buttons=it.buttons(), term=it.search.term)
    if query.aspect == "next" and isinstance(it.problem, Graph):
        return _runner_up(it, it.problem)
    moves = counted(len(run.solution), "move")
    if isinstance(it.problem, Graph):
        found = f"{it.search.title} returned {path_text(run, 400)}, at **cost {amount(run.cost)}**."
        lines = list(filter(None, [path_sum(it)]))
        if run.cost != it.searches.cheapest():
            route, _ = cheapest_through(it.problem, [])
            lines.append(f"**A cheapest path:** {clipped(route, it.name, ' → ', 400)}")
    else:
        found = f"{it.search.title} found a path of **{moves}**, each of cost 1."
        lines = [f"**Path:** {path_text(run, 400)}"]
        lines += _cells(it) if isinstance(it.problem, Maze) else []
    until = ", until that is a goal" * (run.removed_goal is not None)
    why = f"Each step takes {it.search.takes}{until}."
    lead: list[str | None] = [found, *verdict, why]
    if query.aspect == "moves":
        lead = [f"The path has **{moves}**, so the goal is at depth {len(run.solution):,}.", found]
    elif query.aspect and run.cost == it.searches.cheapest():
        lead = [*verdict, why_optimal(it), despite_drops(it), found]
        lines += filter(None, [nearest_rival(it)])
    elif query.aspect == "best":
        lead = [*verdict, despite_h(it), *wrong_turn(it)[:1], found]
    elif query.aspect == "wrong":
        lead = [*(wrong_turn(it) or verdict[:1]), *verdict[1:], despite_h(it), found]
    return Answer(
        lead,
        "\n".join(lines),
        buttons=it.buttons(),
        term="optimal solution" if query.aspect else it.search.term,
    )


def _cells(it: Searched) -> list[str]:
    apart = int(it.problem.h(it.problem.initial))
    walls = f"The goal is only {counted(apart, 'move')} away, but walls are between."
    cells = f"**Cell by cell:** {clipped(it.run.path, it.name, ' → ', 600)}"
    return [cells, walls] if apart < (it.searches.cheapest() or 0) else [cells]


def method(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect in ("rules", "repeats", "order"):
        return conventions(it, query.aspect)
    if query.aspect:
        return _letters(it) if query.aspect == "letters" else _looping(it, query.aspect)
    ties = TIES[it.run.options.ties]
    lead = [
        f"This is **{it.search.title}**: each step takes {it.search.takes}.",
        it.ignored(),
        f"Ties go to the {ties}, so nothing is random." if it.search.rank else "Nothing is random.",
    ]
    convention = small(convention_text(it.problem, it.run.options))
    return Answer(lead, convention, buttons=it.buttons(1), term=it.search.term)


def tree(it: Searched, query: NodeQuery) -> Answer:
    run, lines = it.run, []
    for number in range(1, min(len(it.trace), 15) + 1):
        step = it.trace.step(number)
        children = [entry for entry in step.added if entry.parent is not None]
        below = clipped(children, it.ranked, ", ", 120) or ("the goal" if step.is_goal else "none")
        lines.append(f"{number}. **{it.name(step.removed.state)}**: {below}")
    which = "each node" if len(lines) == len(it.trace) else f"the first {len(lines)} nodes"
    lead = (
        f"The search tree has {counted(len(run.states), 'node')}, and depth {max(depths(it)):,}. "
        f"Here is {which} removed, with "
        "the children that it added."
    )
    return Answer([lead], "\n".join(lines), buttons=it.buttons(), term=it.search.term)


def _looping(it: Searched, aspect: str) -> Answer:
    term = it.search.term
    if it.search.key == "hill-climbing":
        lead = "It **cannot loop**, as h falls with every move, but it stops where none is lower."
    elif it.run.bounds:
        lead = "This run **cannot loop**, because it adds no state that is on its current path."
    elif isinstance(it.run.repeats, KeepAll):
        lead = "This run keeps **no explored set**, so it can come to a state many times."
    else:
        lead = "This run **cannot loop**, because it remembers the states that it has reached."
    risk = (
        "With no check for repeats, it could go round a cycle for ever."
        if it.search.key in ("dfs", "greedy")
        else None
    )
    # The glossary's hill climbing never backs up.
    general = it.search is not BACKTRACKING and f"**Complete:** {property_of(term, 'complete')}."
    if general and aspect == "complete":
        return Answer([general, lead], term=term)
    return Answer([lead, risk], general or None, term=term)


def _letters(it: Searched) -> Answer:
    lead = [
        "**g** is the cost already paid, from the start to a node.",
        "**h** is an estimate of the cost still to come, from there to a goal.",
        "A\\* adds them: **f = g + h**.",
    ]
    nodes = [it.id_of(state) for state in it.run.path[1:2]]
    example = [values(it, NodeQuery(Kind.SCORE, (node,))).lead[0] for node in nodes]
    own = f"This is {it.search.title}: each step takes {it.search.takes}."
    if it.search.key in ("ucs", "greedy"):
        own = f"For {it.search.title}, **f is just {it.search.rank}**."
    here = "\n".join(filter(None, [*described(it), *example]))
    return Answer([*lead, own, it.ignored()], here, term="heuristic function")


def _runner_up(it: Searched, graph: Graph) -> Answer:
    two = list(islice(routes(graph), 2))
    if not two[1:]:
        return Answer(["I found **no second route** that visits no node twice."], term="path cost")
    (_, best), (_, cost) = two
    lead = (
        f"**More than one route** has the cheapest cost, {amount(best)}."
        if cost == best
        else f"The cheapest route is unique, and the next has **cost {amount(cost)}**."
    )
    lines = (f"- Cost {amount(c)}: {clipped(route, it.name, ' → ', 300)}" for route, c in two)
    return Answer([lead], "\n".join(lines), buttons=it.buttons(), term="path cost")
