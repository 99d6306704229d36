"""The facts of a path search as words. Names come from users, so they pass through `literal`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, TypeVar, cast

from bot.cards import literal, small
from bot.text import counted
from engine.pathfinding import (
    Graph,
    Maze,
    Options,
    Problem,
    Run,
    SlidingPuzzle,
    check_heuristic,
    read,
    written,
)
from engine.pathfinding.examples import ROMANIA
from engine.pathfinding.problem import Cost
from engine.pathfinding.repeats import KeepAll

T = TypeVar("T")

NAME_LIMIT = 24
REPEATS = {
    "reopen": "",
    "closed": " Nothing is reopened.",
    "tree": " Tree search: there is no explored set.",
}
TIES = {"earliest": "earliest added", "alphabetical": "first by name"}


def named(problem: Problem[Any, Any], state: object) -> str:
    return literal(problem.name(state), 40 if isinstance(problem, SlidingPuzzle) else NAME_LIMIT)


def amount(cost: Cost) -> str:
    return f"{cost:,}" if isinstance(cost, int) else written(cost)


def outcome_text(run: Run[Any, Any], number: Callable[[Cost], str] = amount) -> str:
    if run.cost is None:
        return ("cut off" if run.bounds else "gave up") if run.cut_off else "no path"
    return f"cost {number(run.cost)}"


def clipped(items: Sequence[T], word: Callable[[T], str], joint: str, room: int) -> str:
    """The items, or as many from each end as fit in about this many characters."""
    ends: tuple[list[str], list[str]] = ([], [])
    for count in range(len(items)):
        text = word(items[~(count // 2) if count % 2 else count // 2])
        room -= len(text) + len(joint)
        if room < 0 and 2 <= count < len(items) - 1:
            ends[0].append(f"… {len(items) - count:,} more …")
            break
        ends[count % 2].append(text)
    return joint.join([*ends[0], *reversed(ends[1])])


def states_text(problem: Problem[Any, Any], states: Sequence[object], room: int) -> str:
    return clipped(states, lambda state: named(problem, state), ", ", room)


def path_text(run: Run[Any, Any], room: int) -> str:
    problem = run.problem
    if not isinstance(problem, Maze | SlidingPuzzle):
        return clipped(run.path, lambda state: named(problem, state), " → ", room)
    if isinstance(problem, SlidingPuzzle):
        return (
            "the blank goes " + clipped(run.solution, str, ", ", room)
            if run.solution
            else "no moves"
        )
    legs = [f"{problem.direction(way)} {len(list(same))}" for way, same in groupby(run.solution)]
    return clipped(legs, str, ", ", room) or "no moves"


def heuristic_lines(graph: Graph) -> Iterator[str]:
    if not graph.estimates:
        yield "The graph has no h values, so h is 0 everywhere and A\\* is uniform-cost search."
        return
    check = check_heuristic(graph)
    admissible = "admissible" if check.admissible else "not admissible"
    consistent = "consistent" if check.consistent else "not consistent"
    joint = "and" if check.admissible == check.consistent else "but"
    if check.consistent and not check.admissible:
        yield "The heuristic is **consistent** along every edge, but **not admissible**."
    else:
        yield f"The heuristic is **{admissible}** {joint} **{consistent}**."
    # A goal's h comes first: it is the only way for a consistent heuristic to overestimate.
    overestimates = sorted(check.overestimates, key=lambda each: not graph.is_goal(each.node))
    for node, h, true_cost in overestimates[:1]:
        name = named(graph, node)
        why = (
            f"{name} is a goal, where h must be 0"
            if graph.is_goal(node)
            else f"the cheapest way from {name} to a goal costs {written(true_cost)}"
        )
        yield f"- h({name}) = {written(h)}, but {why}.{_others(check.overestimates, 'node')}"
    for source, target, cost, h_source, h_target in check.drops[:1]:
        a, b = named(graph, source), named(graph, target)
        yield (
            f"- On {a} → {b}, h({a}) = {written(h_source)} is more than cost + h({b}) = "
            f"{written(cost)} + {written(h_target)} = {written(cost + h_target)}."
            + _others(check.drops, "edge")
        )
    if missing := [node for node in graph.nodes if node not in graph.estimates]:
        yield small(f"No h is given for {states_text(graph, missing, 80)}, so I took 0.")


def _others(failures: Sequence[object], noun: str) -> str:
    more = len(failures) - 1
    return f" ({counted(more, f'more {noun} fails', f'more {noun}s fail')} too.)" if more else ""


def is_romania(graph: Graph) -> bool:
    """Whether it has the towns and roads of the textbook's map, whatever they cost."""
    both = graph, romania()
    ours, theirs = ({frozenset(edge[:2]) for edge in each.edges} for each in both)
    return ours == theirs and set(graph.nodes) == set(romania().nodes)


@cache
def romania() -> Graph:
    return cast(Graph, read(ROMANIA).problem)


def ends_text(problem: Problem[Any, Any]) -> str:
    goals = problem.goals if isinstance(problem, Graph) else problem.backwards()[1]
    either = clipped(list(goals), lambda state: named(problem, state), " or ", 60)
    return f"from {named(problem, problem.initial)} to {either}"


def convention_text(problem: Problem[Any, Any], options: Options) -> str:
    """Plain text, for a card and for the downloaded trace."""
    convention = options.convention or problem.convention
    by_name = options.alphabetical or options.ties == "alphabetical"
    if isinstance(problem, Maze):
        order = ", ".join(map(problem.direction, problem.with_order(convention, by_name).compass))
    elif isinstance(problem, SlidingPuzzle):
        order = ", ".join(sorted(convention.compass) if by_name else convention.compass)
    else:
        order = "alphabetical" if by_name else "as written"
    return (
        f"Convention: {convention.name}. Neighbours: {order}; DFS starts with the "
        f"{'first' if convention.first_on_top else 'last'}. Ties go to the {TIES[options.ties]}."
        f"{REPEATS[options.repeats]} "
        f"The goal {'counts' if convention.goal_counts else 'does not count'} as explored."
    )


def explored_label(run: Run[Any, Any]) -> str:
    """A search that keeps no explored set must not be said to have one."""
    if run.bounds:
        return "visited in this pass"
    return "expanded so far" if isinstance(run.repeats, KeepAll) else "explored"
