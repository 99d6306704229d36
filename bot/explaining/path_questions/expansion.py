"""Answers on why a node was expanded, or was not, or came before another."""

from collections.abc import Iterator

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions import course
from bot.explaining.path_questions.course import at_step, before, why_again
from bot.explaining.path_questions.detours import detours
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_steps import why_removed
from bot.explaining.path_wording import TIES, clipped


def expanded(it: Searched, query: NodeQuery) -> Answer:
    states = [it.state(node) for node in query.nodes]
    if query.step is not None:
        return at_step(it, query.step)
    if query.aspect == "off":
        return detours(it, states)
    if not states:
        return course.ANSWERS[query.aspect](it)
    if query.aspect == "if" and states[1:]:
        lead = [each for state in states for each in list(_fate(it, state))[:2]]
        return Answer(lead, buttons=it.buttons(), term=it.search.term)
    if len(states) == 2:
        return _between(it, *states)
    has_premise = query.aspect != "if"
    if not (steps := it.removals(states[0])):
        lead = list(_never(it, states[0]))
        lead[0] = lead[0] if query.negated or not has_premise else f"In fact, {lead[0]}"
        return Answer(lead, buttons=it.buttons(), term=it.search.term)
    step = steps[1] if query.aspect == "again" and steps[1:] else steps[0]
    lead = list(_when(it, states[0], steps, step))
    is_expanded = states[0] in it.run.expanded
    if has_premise and query.negated == is_expanded:
        lead[0] = f"In fact, {lead[0]}"
    if query.aspect == "again" and not steps[1:]:
        lead.insert(0, f"**{it.name(states[0])}** left the frontier only once.")
    return Answer(lead, before(it, step), buttons=it.buttons(step), term=it.search.term)


def _fate(it: Searched, state: object) -> Iterator[str]:
    steps = it.removals(state)
    return _when(it, state, steps, steps[0]) if steps else _never(it, state)


def _when(it: Searched, state: object, steps: list[int], number: int) -> Iterator[str]:
    step, name = it.trace.step(number), it.name(state)
    node, after = step.removed.node, number > 1 and it.name(it.removed_at(number - 1))
    when = f"at step {number:,}" + (f", just after {after}" if after else "")
    if step.is_goal:
        ended = f"its removal {when}, ended the search"
        yield f"**{name}** was **not expanded**: it is a goal, so {ended}."
    elif node in it.run.at_limit:
        yield f"**{name}** was visited {when}, but **not expanded** then: it lay at the limit."
    else:
        yield f"**{name}** was expanded {when}."
    if it.frontier_sizes()[number - 1] == 1:
        yield "Nothing else was in the frontier."
    else:
        yield from why_removed(it.search, it.trace, step, f"{it.search.title} took {name},")
    if not it.search.rank and not step.is_goal and step.removed.parent is not None:
        source = it.name(step.removed.parent)
        yield f"It joined the frontier from {source} at step {it.added_at(node):,}."
    if step.is_goal and (added := it.added_at(it.nodes_of(state)[0])) < number - 1:
        yield f"It first joined the frontier at step {added:,}, but a goal is tested on removal."
    if steps[1:]:
        yield f"It left the frontier at steps {clipped(steps, str, ', ', 60)}: {why_again(it)}."


def _never(it: Searched, state: object) -> Iterator[str]:
    run, trace, name = it.run, it.trace, it.name(state)
    yield f"**{name}** was **never expanded**."
    if not (nodes := it.nodes_of(state)):
        yield _unreached(it, state)
        return
    waiting = [node for node in nodes if trace.left[node] > len(trace)]
    entry = trace.entry(min(waiting or nodes[-1:], key=run.f))
    source = "" if entry.parent is None else f" from {it.name(entry.parent)}"
    joined = f"It joined the frontier{source} at step {it.added_at(entry.node):,}"
    if not waiting:
        yield f"{joined}, and was discarded: {it.search.discards}."
        return
    yield f"{joined}, and was still waiting when the search ended."
    if it.search.rank and (chance := it.added_at(entry.node) + 1) < len(trace):
        taken = it.ranked(trace.entry(run.removed[chance - 1]))
        yield f"Its first chance was step {chance:,}, which took {taken} ahead of it."
    if run.removed_goal is not None and it.search.rank:
        goal = trace.entry(run.removed_goal)
        yield f"The goal, {it.ranked(goal)}, came out ahead of {it.ranked(entry)}."
    yield f"Each step takes {it.search.takes}."


def _unreached(it: Searched, state: object) -> str:
    for number in reversed(it.steps_beside(state)):
        if why := it.why_not_added(state, number):
            here = it.name(it.removed_at(number))
            return f"Step {number:,}, at {here}, did not add {it.name(state)}: {why}."
    return "It never joined the frontier, because the search expanded no node that leads to it."


def _between(it: Searched, a: object, b: object) -> Answer:
    steps = {state: it.removals(state)[:1] for state in (a, b)}
    if not any(steps.values()):
        lead = [*list(_never(it, a))[:2], *list(_never(it, b))[:2]]
        return Answer(lead, buttons=it.buttons(), term=it.search.term)
    first, second = sorted((a, b), key=lambda state: steps[state] or [len(it.trace) + 1])
    (number,), other = steps[first], it.name(second)
    later = f"at step {steps[second][0]:,}" if steps[second] else "never did"
    lead = [f"**{it.name(first)}** left the frontier at step {number:,}, and **{other}** {later}."]
    lead[0] = lead[0] if first == a else f"In fact, {lead[0]}"
    taken = it.trace.step(number).removed
    rival = next((each for each in it.trace.frontier(number - 1) if each.state == second), None)
    if rival is None:
        lead.append(f"Before step {number:,}, {other} was not in the frontier.")
    else:
        lead.append(
            f"Each step takes {it.search.takes}: {it.ranked(taken)} was ahead of "
            f"{it.ranked(rival)}."
        )
        if it.search.rank and rival.f == taken.f:
            lead.append(f"Ties go to the {TIES[it.run.options.ties]}.")
        if not it.search.rank and taken.parent == rival.parent:
            parent = it.name(taken.parent)
            lead.append(f"Both were added from {parent}, so the order of its neighbours decides.")
    return Answer(lead, before(it, number), buttons=it.buttons(number), term=it.search.term)
