"""Answers on the frontier and the explored set, and on how a node came to be there."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import Any

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.along import along_the_path
from bot.explaining.path_questions.layers import contour, levels
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.successors import children, lowered, lowering
from bot.explaining.path_wording import clipped, explored_label, states_text
from bot.text import capital, counted
from engine.pathfinding import Entry, written

STEPS_LISTED, OFFERS_LISTED, NUMBERS_LISTED = 40, 6, 15
TABLE_ROOM = 3_000  # characters
THE_REST = "**Full trace**, on the result, has every step."
IN_A_TREE = "Tree search, which books often draw, keeps no explored set and would add it again."


def frontier(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "added":
        return _additions(it, *map(it.state, query.nodes))
    if query.aspect == "lower":
        return lowered(it)
    if query.aspect == "most":
        sizes = it.frontier_sizes()
        step = sizes.index(max(sizes))
        lead = (
            f"The frontier was largest after step {step:,}, with **{counted(max(sizes), 'node')}**."
        )
        return Answer(
            [lead], f"It held {it.frontier_text(step)}.", buttons=it.buttons(step), term="frontier"
        )
    if query.step is None:
        return _table(it, with_sums=query.aspect == "sums")
    step, explored = query.step, it.trace.explored(query.step)
    when = f"After step {step:,}, which removed {it.name(it.removed_at(step))}," if step else ""
    label = explored_label(it.run)
    kept = "the **explored set**" if label == "explored" else f"the list of nodes **{label}**"
    parts = [
        f"the **frontier** holds {it.frontier_text(step)}",
        f"{kept} holds {states_text(it.problem, explored, 400) or 'nothing'}",
    ]
    first, second = reversed(parts) if query.aspect == "explored" else parts
    order = f"The frontier is listed as it would be emptied ({it.search.frontier})."
    size = len(explored) if query.aspect == "explored" else it.frontier_sizes()[step]
    lead = f"{when or 'At the start'} {first}."
    return Answer(
        [lead, f"That is {counted(size, 'node')}." if size > 1 else None],
        f"{capital(second)}.\n-# {order}",
        buttons=it.buttons(step),
        term="frontier",
    )


def _table(it: Searched, *, with_sums: bool) -> Answer:
    def summed(entry: Entry[Any]) -> str:
        f = f", f={written(entry.f)}" * ("f" in it.search.columns)
        return f"{it.name(entry.state)} (g={written(entry.g)}, h={written(entry.h)}{f})"

    def held(step: int) -> str:
        if with_sums:
            return clipped(it.trace.frontier(step), summed, "; ", 400) or "nothing"
        return it.frontier_text(step, 150)

    steps = range(1, min(len(it.trace), STEPS_LISTED) + 1)
    rows = [f"{n}. **{it.name(it.removed_at(n))}**: {held(n)}" for n in steps]
    rows = rows[: sum(size <= TABLE_ROOM for size in accumulate(len(row) + 1 for row in rows))]
    is_whole = len(rows) == len(it.trace)
    which = "each step" if is_whole else f"the first {len(rows)} steps"
    is_kept = explored_label(it.run) == "explored"
    lead = [
        f"For {which}, here is the node removed, then the frontier ({it.search.frontier}).",
        "The nodes expanded so far are the explored set, or closed list." * is_kept,
        None if is_whole else THE_REST,
    ]
    return Answer(lead, "\n".join(rows), buttons=it.buttons(1), term="frontier")


def values(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "along":
        return along_the_path(it)
    if query.aspect == "levels":
        return levels(it, int(query.value) if query.value else None)
    if query.aspect == "below":
        return contour(it)
    if query.aspect == "kids":
        return children(it, it.state(query.nodes[0]))
    if not query.nodes:
        return _at_each_step(it) if query.step is None else _at_step(it, query.step)
    if query.nodes[1:]:
        each = [values(it, query._replace(nodes=(node,))).lead[0] for node in query.nodes]
        return Answer(each, term=it.search.term)
    state = it.state(query.nodes[0])
    name, h = it.name(state), written(it.problem.h(state))
    entries = [it.trace.entry(node) for node in it.nodes_of(state)]
    if not entries:
        lead = (
            f"**{name}** has h = {h}, but {it.search.title} never reached it, so it has no g or f."
        )
        return Answer([lead], term="heuristic function")
    best = _the_one_used(it, entries)
    lead = f"**{name}** has {it.numbers(best)}."
    depth = f"{name} is at **depth {len(it.run.lineage(best.node)) - 1:,}** of the search tree."
    if query.aspect:
        return Answer(
            [depth, lead], buttons=it.buttons(it.added_at(best.node)), term=it.search.term
        )
    others = [_addition(it, entry) for entry in entries[:5]] if entries[1:] else []
    return Answer(
        [lead, _source(it, best), it.ignored()],
        "\n".join([f"It was added {counted(len(entries), 'time')}:", *others]) if others else None,
        buttons=it.buttons(it.added_at(best.node)),
        term=it.search.term,
    )


def _at_each_step(it: Searched) -> Answer:
    removed = [it.trace.entry(node) for node in it.run.removed[:NUMBERS_LISTED]]
    lines = [f"{n}. {it.with_numbers(entry)}" for n, entry in enumerate(removed, 1)]
    which = "each step" if len(lines) == len(it.trace) else f"the first {len(lines)} steps"
    lead = [f"For {which}, here is the node removed, with its numbers.", it.ignored()]
    return Answer(lead, "\n".join(lines), buttons=it.buttons(1), term=it.search.term)


def _at_step(it: Searched, number: int) -> Answer:
    entry = it.trace.step(number).removed
    waiting = it.trace.frontier(number, NUMBERS_LISTED)
    lead = [f"Step {number:,} removes {it.with_numbers(entry)}.", it.ignored()]
    lines = ["**Then first in the frontier:**", *(f"- {it.with_numbers(e)}" for e in waiting)]
    values = "\n".join(lines) if waiting else None
    return Answer(lead, values, buttons=it.buttons(number), term=it.search.term)


def _additions(it: Searched, state: object, source: object = None) -> Answer:
    """Each time that a neighbour's expansion came upon the state. Those from `source` lead."""
    nodes, name = it.nodes_of(state), it.name(state)
    told = list(islice(_offers(it, state, nodes), OFFERS_LISTED))
    told.sort(key=lambda each: each[0] != source)
    lead = [sentence for _, sentence in told]
    if not nodes:
        lead = [f"**{name}** was **never added** to the frontier.", *lead]
        lead += [] if told else ["The search expanded no node that leads to it."]
    elif nodes[0] in it.run.roots:
        lead.insert(bool(told and told[0][0] == source), f"The search starts from **{name}**.")
    lead += [lowering(it, node) for node in nodes if node in it.trace.replaced][:2]
    kept = [node for node in nodes if node in it.run.removed and node not in it.run.roots]
    if nodes[1:] and len(kept) == 1 and not it.run.repeats.replaces:
        lead.append(
            f"The copy from {it.name(it.trace.entry(kept[0]).parent)} was the one taken, at step "
            f"{it.trace.left[kept[0]]:,}, as {it.search.takes}."
        )
    if any("did not add" in each for _, each in told) and explored_label(it.run) == "explored":
        lead += [IN_A_TREE] * (len(nodes) == 1)
    step = it.added_at(nodes[0]) if nodes else None
    return Answer(lead, buttons=it.buttons(step), term="frontier")


def _offers(it: Searched, state: object, nodes: list[int]) -> Iterator[tuple[object, str]]:
    name = it.name(state)
    added = {it.added_at(node): node for node in nodes if node not in it.run.roots}
    for number in sorted({*added, *it.steps_beside(state)}):
        here = it.removed_at(number)
        opening = f"Step {number:,}, at {it.name(here)},"
        if number in added:
            entry = it.trace.entry(added[number])
            again = " again" * (entry.node != nodes[0])
            yield (
                here,
                f"{opening} **added {name}{again}** as its child, with {it.numbers(entry)}.",
            )
        elif why := it.why_not_added(state, number):
            numbers = it.numbers(it.offered(state, number))
            yield here, f"{opening} **did not add {name}**, with {numbers}: {why}."


def _the_one_used(it: Searched, entries: Sequence[Entry[Any]]) -> Entry[Any]:
    """Of a state's nodes. DFS can leave the cheapest one waiting, and go on from another."""
    path, removed = set(it.run.lineage(it.run.goal)), set(it.run.removed)
    return min(entries, key=lambda e: (e.node not in path, e.node not in removed, e.g))


def _source(it: Searched, entry: Entry[Any]) -> str:
    if entry.parent is None:
        return "The search starts there, so it costs nothing to reach."
    before = it.run.costs[it.run.parents[entry.node]]
    return (
        f"It is reached from {it.name(entry.parent)}, whose g is {written(before)}, by a move of "
        f"cost {written(entry.g - before)}."
    )


def _addition(it: Searched, entry: Entry[Any]) -> str:
    source = "as a start" if entry.parent is None else f"from {it.name(entry.parent)}"
    return f"- at step {it.added_at(entry.node):,}, {source}: {it.numbers(entry)}"
