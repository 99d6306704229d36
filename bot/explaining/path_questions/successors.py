"""Answers on what expansions came upon: a node's children, and cheaper paths to known nodes."""

from collections.abc import Iterator

from bot.explaining.answer import Answer
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import amount, clipped
from bot.text import counted
from engine.pathfinding import written

LISTED = 8


def children(it: Searched, state: object) -> Answer:
    name, problem = it.name(state), it.problem
    if state not in it.run.expanded:
        near = list(dict.fromkeys(problem.result(state, way) for way in problem.actions(state)))
        each = clipped(near, lambda to: f"{it.name(to)} (h={written(problem.h(to))})", ", ", 300)
        lead = f"**{name}** was **never expanded**, so it has no children."
        return Answer([lead, f"Its neighbours are {each}." if near else None], term=it.search.term)
    step = it.expansion(state)
    added = [entry for entry in it.trace.step(step).added if entry.parent is not None]
    which = f": {clipped(added, it.ranked, ', ', 300)}" if added else ""
    lead = (
        f"Expanding **{name}**, at step {step:,}, added "
        f"**{counted(len(added), 'child', 'children')}**{which}."
    )
    lines = "\n".join(successor_lines(it, step))
    return Answer([lead], lines, buttons=it.buttons(step), term=it.search.term)


def successor_lines(it: Searched, number: int) -> Iterator[str]:
    step = it.trace.step(number)
    opening = f"- From {it.name(step.removed.state)}:"
    for entry in [each for each in step.added if each.parent is not None][:LISTED]:
        yield f"{opening} {it.with_numbers(entry)}"
    passed = [] if step.is_goal else it.search.passes_over(it.trace, step)
    for state, why in [(state, why) for states, why in passed for state in states][:LISTED]:
        yield f"{opening} {it.with_numbers(it.offered(state, number))}, **not added**: {why}"


def lowered(it: Searched) -> Answer:
    replaced = it.trace.replaced
    if replaced:
        lead = f"A cheaper path lowered a node's g **{counted(len(replaced), 'time')}**."
    elif it.run.repeats.replaces:
        lead = "**No node's g was lowered**: no cheaper path to a known node turned up."
    else:
        lead = f"**No node's g was lowered**: here {it.search.title} never replaces a known path."
    lines = [f"- {lowering(it, node)}" for node in list(replaced)[:LISTED]]
    return Answer([lead], "\n".join(lines), buttons=it.buttons(), term=it.search.term)


def lowering(it: Searched, node: int) -> str:
    """Of a node that took the place of a dearer one."""
    new, old = it.trace.entry(node), it.trace.entry(it.trace.replaced[node])
    return (
        f"At step {it.added_at(node):,}, the g of {it.name(new.state)} fell from {amount(old.g)}, "
        f"by way of {it.name(old.parent)}, to {amount(new.g)}, by way of {it.name(new.parent)}."
    )
