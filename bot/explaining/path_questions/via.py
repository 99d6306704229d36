"""The answer on a route through given nodes, against the path that was found."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import Any

from bot.explaining.answer import Answer
from bot.explaining.path_questions.checking import found_by
from bot.explaining.path_questions.detours import came_to_nothing
from bot.explaining.path_questions.optimality import verdict_on
from bot.explaining.path_questions.routes import cheapest_through, edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.successors import lowering
from bot.explaining.path_wording import amount, clipped, path_text
from bot.text import listed


def via(it: Searched, stops: list[Any]) -> Answer:
    run, names = it.run, listed(map(it.name, stops))
    route, cost = cheapest_through(it.problem, stops)
    if not route:
        return Answer([f"**No route** goes from the start through {names} to a goal."])
    shown = f"**That route:** {clipped(route, it.name, ' → ', 400)}"
    rest = iter(run.path)
    if run.cost is not None and all(stop in rest for stop in stops) and cost >= run.cost:
        neighbours = {pair for pair in pairwise(stops) if edge_cost(it.problem, *pair) < inf}
        if neighbours <= set(pairwise(run.path)):
            lead = [
                f"The path **does go through {names}**, at cost {amount(run.cost)}.",
                *verdict_on(it),
            ]
            return Answer(lead, f"**Path:** {path_text(run, 400)}", buttons=it.buttons())
    opening = f"The cheapest route through {names} has **cost {amount(cost)}**"
    if run.cost is None:
        lead = [f"{opening}, and {it.search.title} missed it.", it.search.why_missed(run)]
    elif cost == run.cost:
        lead = [
            f"{opening}, the same as the path found.",
            "The search returns the first that it completes.",
        ]
    else:
        gap = (
            f"{amount(max(cost - run.cost, run.cost - cost))} "
            f"{'more' if cost > run.cost else 'less'}"
        )
        lead = [f"{opening}, which is {gap} than the {amount(run.cost)} of the path found."]
        lead += [it.search.why_missed(run)] if cost < run.cost else []
    lead += filter(None, [found_by(it, route) if stops == route != run.path else None])
    lead += _why_not_taken(it, stops, route)
    if run.path and (off := [stop for stop in stops if stop not in run.path]):
        lead.append(f"The path found does not go through {listed(map(it.name, off), 'or')}.")
        if not stops[1:] and off[0] in run.expanded:
            lead[-1] = came_to_nothing(it, off[0])
    return Answer(lead, shown, buttons=it.buttons(), term="path cost")


def either(it: Searched, stops: list[Any]) -> Answer:
    """The first two are alternatives, on the way to any others."""
    ways = [(stop, *cheapest_through(it.problem, [stop, *stops[2:]])) for stop in stops[:2]]
    onward = f" and then {listed(map(it.name, stops[2:]))}" if stops[2:] else ""
    lead, lines = [], []
    for stop, route, cost in sorted(ways, key=lambda way: way[2]):
        by = f"By way of {it.name(stop)}"
        if not route:
            lead.append(f"{by}{onward}, **no route** reaches a goal.")
            continue
        lead.append(f"{by}{onward}, the cheapest route has **cost {amount(cost)}**.")
        lines.append(f"**{by}:** {clipped(route, it.name, ' → ', 300)}")
    if it.run.cost is not None:
        taken = [it.name(stop) for stop in stops[:2] if stop in it.run.path]
        cost = it.run.cost
        lead.append(
            f"The path found, of cost {amount(cost)}, uses {listed(taken) if taken else 'neither'}."
        )
    return Answer(
        [*lead, *verdict_on(it)], "\n".join(lines), buttons=it.buttons(), term="path cost"
    )


def _why_not_taken(it: Searched, stops: list[Any], route: list[Any]) -> Iterator[str]:
    """Where the search dropped that route for a cheaper one, or else where the two part."""
    run, trace = it.run, it.trace
    for new, old in trace.replaced.items():
        is_on_it = run.states[old] in route[1:] and run.states[new] in run.path
        if is_on_it and (line := [run.states[n] for n in run.lineage(old)]) == route[: len(line)]:
            yield lowering(it, new)
            return
    fork = stops[0] if stops[0] in run.path else run.problem.initial
    ours = run.lineage(run.goal)[run.path.index(fork) :] if run.path else []
    pairs = zip(ours, route[route.index(fork) :], strict=False)
    for node, other in [(n, state) for n, state in pairs if run.states[n] != state][:1]:
        if (step := trace.left[node]) <= len(trace):
            for rival in [each for each in trace.frontier(step - 1) if each.state == other][:1]:
                yield (
                    f"After {it.name(trace.entry(node).parent)}, step {step:,} took "
                    f"{it.ranked(trace.entry(node))} ahead of {it.ranked(rival)}, "
                    f"as {it.search.takes}."
                )
