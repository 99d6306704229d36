"""Answers on the asker's own cost, count or order: is it right, and if not, what would give it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, takewhile
from math import inf
from typing import Any, TypeAlias

from bot.cards import literal
from bot.explaining.answer import Answer
from bot.explaining.node_questions.figures import is_written, would_get
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.comparison import BY_HAND, CONVENTION_RULES, RULES
from bot.explaining.path_questions.optimality import verdict_on
from bot.explaining.path_questions.routes import edge_cost, routes
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import FIVE
from bot.explaining.path_wording import amount, clipped, path_text, states_text
from bot.text import counted
from engine.pathfinding import Graph, Run, SlidingPuzzle, TooMuchWorkError, written

AnyRun: TypeAlias = Run[Any, Any]

FIGURES = {"cost": "the cost", "count": "the nodes expanded", "added": "the nodes generated"}
EARLY = "by testing for the goal when it is generated"
CHECK = "-# `/search` with `check` finds the first wrong step in your working."


def checked(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "order":
        it = it.limited(int(query.value)) if query.value else it
        return _order(it, [it.state(node) for node in query.nodes])
    if query.aspect == "route":
        return _route(it, [it.state(node) for node in query.nodes], query.value)
    if query.aspect == "both":
        figures = zip(("cost", "count"), query.value.split(","), strict=True)
        cost, count = (checked(it, query._replace(aspect=a, value=v)) for a, v in figures)
        return replace(cost, lead=[*cost.lead, *count.lead], values=cost.values or count.values)
    figure, title = query.value, it.search.title
    if query.aspect == "cost":
        own, causes = it.run.cost, _costs
        fact = f"{title} found " + (
            "no path" if own is None else f"a path of **cost {amount(own)}**"
        )
    elif query.aspect == "count":
        own, causes = it.run.explored, _counts
        fact = f"{title} explored **{counted(own, 'node')}**"
    else:
        own, causes = len(it.run.states), _additions
        fact = f"{title} added **{counted(own, 'node')}** to the frontier"
    if is_written(own, figure):
        return Answer([f"Yes, {fact}."], buttons=it.buttons(), term=it.search.term)
    why = list(filter(None, causes(it, figure)))
    why = why or [f"None of the usual searches or conventions gives {figure}."]
    lead = [f"{fact}." if own is None else f"{fact}, not {figure}.", *why]
    lines = [*filter(None, [path_sum(it)] * (query.aspect == "cost")), CHECK]
    return Answer(lead, "\n".join(lines), buttons=it.buttons(), term=it.search.term)


def _route(it: Searched, route: Sequence[object], figure: str) -> Answer:
    """The asker's own route from the start to a goal, with the cost that they make it."""
    legs = [edge_cost(it.problem, *pair) for pair in pairwise(route)]
    if inf in legs:
        raise ValueError(route)
    cost, run = sum(legs), it.run
    lead: list[str | None] = [f"Yes, your route **costs {amount(cost)}**."]
    if not is_written(cost, figure):
        slips = {
            "by counting its edges instead of adding their costs": len(legs),
            "by counting its nodes": len(route),
            "by adding up its h values": sum(map(it.problem.h, route)),
        }
        ways = [way for way, total in slips.items() if is_written(total, figure)]
        lead = [f"Your route **costs {amount(cost)}**, not {figure}.", would_get(figure, ways)]
    is_ours = list(route) == run.path
    lead.append(f"It is {'' if is_ours else '**not** '}the path that {it.search.title} found.")
    lead += verdict_on(it)[:1] if is_ours else [found_by(it, route)]
    lines = [f"**Your route:** {clipped(legs, written, ' + ', 200)} = {written(cost)}"]
    lines += [f"**Path:** {path_text(run, 400)}"] * bool(run.path and not is_ours)
    return Answer(lead, "\n".join(lines), buttons=it.buttons(), term="path cost")


def path_sum(it: Searched) -> str | None:
    run = it.run
    if not isinstance(it.problem, Graph) or not run.solution[1:]:
        return None
    costs = clipped(run.solution, lambda edge: written(edge.cost), " + ", 200)
    return f"Its {counted(len(run.solution), 'move')}: {costs} = {written(run.cost or 0)}"


def _costs(it: Searched, figure: str) -> Iterator[str | None]:
    run, problem = it.run, it.problem
    ways = _ways(it, lambda other: is_written(other.cost, figure))
    ways += [EARLY for node in first_goal(it) if is_written(run.costs[node], figure)]
    if run.path and is_written(len(run.solution), figure):
        ways.append("by counting the path's edges")
    if run.path and is_written(len(run.path), figure):
        ways.insert(0, "by counting the path's nodes instead of its moves")
    if run.path and is_written(sum(map(problem.h, run.path)), figure):
        ways.append("by adding up h instead of the moves' costs")
    yield would_get(figure, ways)
    if isinstance(problem, Graph):
        fitting = (route for route, cost in routes(problem) if is_written(cost, figure))
        if route := next(fitting, None):
            yield f"A route that costs {figure} is {clipped(route, it.name, ' → ', 200)}."
        elif it.search.rank == "f":
            nodes = (node for node in range(len(run.states)) if is_written(run.f(node), figure))
            if (node := next(nodes, None)) is not None:
                yield f"Here {figure} is an f of {it.name(run.states[node])}."


def _counts(it: Searched, figure: str) -> Iterator[str | None]:
    def recounted(run: AnyRun) -> bool:
        change = -1 if run.convention.goal_counts else 1
        is_alike = run.convention.goal_counts == it.run.convention.goal_counts
        return (
            is_alike and run.removed_goal is not None and is_written(run.explored + change, figure)
        )

    goal = f"by {'not ' * it.run.convention.goal_counts}counting the goal"
    ways = [goal] * recounted(it.run)
    ways += [EARLY for node in first_goal(it) if is_written(it.added_at(node), figure)]
    ways += _ways(it, lambda other: is_written(other.explored, figure))
    ways += ["by counting the nodes generated"] * is_written(len(it.run.states), figure)
    yield would_get(figure, ways or [f"{way} {goal}" for way in _ways(it, recounted)])


def _additions(it: Searched, figure: str) -> Iterator[str | None]:
    run = it.run
    counts = {
        "by not counting the start": len(run.states) - 1,
        "by counting every successor": run.work,
        "by counting the start and every successor": run.work + 1,
        "by counting each state once": len(set(run.states)),
    }
    ways = [way for way, count in counts.items() if is_written(count, figure)]
    yield would_get(figure, ways + _ways(it, lambda other: is_written(len(other.states), figure)))


def _order(it: Searched, mine: Sequence[object]) -> Answer:
    def order_of(run: AnyRun) -> list[object]:
        return [run.states[node] for node in run.removed]

    own, title = order_of(it.run), it.search.title
    agreed = len(list(takewhile(lambda two: two[0] == two[1], zip(mine, own, strict=False))))
    listing = f"**Order of removal:** {states_text(it.problem, own, 400)}"
    if agreed == len(mine):
        extent = "" if agreed >= len(it.run.expanded) else " as far as it goes"
        lead: list[str | None] = [f"Yes, your order is **right**{extent}."]
        if it.run.explored < agreed:
            lead.append(
                f"My count of {it.run.explored:,} explored leaves out the goal, which is removed "
                "but not expanded."
            )
        return Answer(lead, listing, term=it.search.term)
    did = f"takes {it.name(own[agreed])}" if own[agreed:] else "has ended"
    ways = _ways(it, lambda other: order_of(other)[: len(mine)] == list(mine))
    lead = [
        f"Your order **differs at step {agreed + 1}**: you take {it.name(mine[agreed])}, where "
        f"{title} {did}.",
        would_get("that order", ways),
        f"Each step takes {it.search.takes}.",
    ]
    step = min(agreed + 1, len(own))
    return Answer(lead, listing, buttons=it.buttons(step), term=it.search.term)


def found_by(it: Searched, route: Sequence[object]) -> str | None:
    return would_get("that route", _ways(it, lambda other: other.path == list(route)))


def _ways(it: Searched, fits: Callable[[AnyRun], bool]) -> list[str]:
    """The other conventions and searches whose runs fit."""
    options, convention = it.run.options._replace(most_work=BY_HAND), it.run.convention
    rules = list(RULES.values()) if isinstance(it.problem, Graph) else []
    if it.search.key == "dfs":
        turned = convention._replace(first_on_top=not convention.first_on_top)
        rules.append(("with the neighbours in reverse order", {"convention": turned}))
    if not isinstance(it.problem, SlidingPuzzle):
        rules += [rule for key, rule in CONVENTION_RULES.items() if key != convention.name]
    tries = [(way, it.search, changes) for way, changes in rules]
    tries += [(f"with {literal(each.name)}", each, {}) for each in FIVE if each is not it.search]
    ways = []
    for way, search, changes in tries:
        with suppress(TooMuchWorkError):
            ways += [way] * fits(search.algorithm(it.problem, options._replace(**changes)))
    return ways


def first_goal(it: Searched) -> list[int]:
    """Where a search that tests on generation would stop. A deepening search has other rules."""
    states = it.run.states if it.search in FIVE else []
    return [node for node, state in enumerate(states) if it.problem.is_goal(state)][:1]
