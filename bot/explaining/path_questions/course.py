"""Answers on the course of a whole search: its order, a step, its ties and turns, and its end."""

from collections import Counter
from itertools import pairwise

from bot.explaining.answer import Answer
from bot.explaining.path_questions.routes import open_cells
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.setting import GOAL_TEST
from bot.explaining.path_questions.tally import tally
from bot.explaining.path_steps import story, tied_with
from bot.explaining.path_wording import TIES, amount, clipped, states_text
from bot.text import counted
from engine.pathfinding import Graph, Maze, written
from engine.pathfinding.run import NO_NODE

LISTED = 6
STEPS_CHECKED_FOR_TIES = 50  # each needs its frontier to be rebuilt


def _order(it: Searched) -> Answer:
    run, rule = it.run, f"Each step takes {it.search.takes}."
    order = [run.states[node] for node in run.removed if node != run.removed_goal]
    listing = states_text(it.problem, order, 700) or "nothing"
    end = run.removed_goal is not None and "Then it removed the goal, which is not expanded."
    lead = [f"{it.search.title} {it.search.verb} {listing}.", end or None, rule]
    removed = [it.trace.entry(node) for node in run.removed[:40]]
    is_whole = it.search.rank and len(removed) == len(run.removed)
    ranks = f"**As removed:** {clipped(removed, it.ranked, ', ', 1200)}" if is_whole else None
    return Answer(lead, ranks, buttons=it.buttons(1), term=it.search.term)


def _repeats(it: Searched) -> Answer:
    again = [state for state, times in Counter(it.run.expanded).items() if times > 1]
    lead = "**No node** was expanded more than once."
    if again:
        lead = f"It expanded **{states_text(it.problem, again, 300)}** again: {why_again(it)}."
    return Answer([lead], buttons=it.buttons(), term=it.search.term)


def at_step(it: Searched, step: int) -> Answer:
    first, *rest = story(it.search, it.trace, it.trace.step(step))
    lead = [f"Step {step:,} of {len(it.trace):,}: {first}", *rest]
    return Answer(lead, before(it, step), buttons=it.buttons(step), term=it.search.term)


def before(it: Searched, step: int) -> str:
    return f"**Frontier before step {step:,}:** {it.frontier_text(step - 1)}"


def why_again(it: Searched) -> str:
    if it.run.bounds[1:]:
        return "each pass starts afresh"
    if len(it.run.roots) > 1:
        return "once in each direction"
    if it.run.repeats.replaces:
        return "a cheaper path to it turned up after it was expanded, which reopened it"
    return "this search keeps no table of the states that it has explored"


def _stopping(it: Searched) -> Answer:
    run, last = it.run, len(it.trace)
    if run.removed_goal is None or last == 1:
        return at_step(it, last)
    goals = (node for node, state in enumerate(run.states) if it.problem.is_goal(state))
    first, taken = it.trace.entry(next(goals)), it.trace.entry(run.removed_goal)
    joined = it.added_at(first.node)
    lead = [
        GOAL_TEST,
        f"{it.name(first.state)} was added at step {joined:,}, from {it.name(first.parent)}, and "
        f"the search ended at step {last:,}.",
    ]
    if first.node == taken.node:
        lead.append(f"Stopping at step {joined:,} would have given the same path here.")
        lead += ["In general, a cheaper one may still turn up."] * (it.search.rank in ("g", "f"))
    else:
        lead.append(
            f"Stopping at step {joined:,} would have given a path of **cost {amount(first.g)}**, "
            f"and going on gave one of **{amount(taken.g)}**."
        )
    last_pass = [f"The limit was then {written(bound)}." for bound in run.bounds[-1:]]
    lead += ["The goal is removed, but not expanded."]
    lead += last_pass or [f"Each step takes {it.search.takes}."]
    waiting = f"**Frontier before step {joined + 1:,}:** {it.frontier_text(joined)}"
    return Answer(lead, f"{waiting}\n{tally(it)}", buttons=it.buttons(joined), term="goal test")


def _left_out(it: Searched) -> Answer:
    run, problem = it.run, it.problem
    done = {*run.expanded, *run.path[-1:]}
    left = [state for state in dict.fromkeys(run.states) if state not in done]
    lead = [f"**Generated but never expanded:** {states_text(problem, left, 300) or 'none'}."]
    if isinstance(problem, Graph | Maze):
        seen = set(run.states)
        every = problem.nodes if isinstance(problem, Graph) else open_cells(problem)
        unseen = [state for state in every if state not in seen]
        lead.append(f"**Never generated:** {states_text(problem, unseen, 300) or 'none'}.")
    if run.removed_goal is not None:
        lead.append("The goal is removed, but not expanded.")
    return Answer(lead, buttons=it.buttons(), term=it.search.term)


def _ties(it: Searched) -> Answer:
    steps, lines = min(len(it.trace), STEPS_CHECKED_FOR_TIES), []
    for number in range(1, steps + 1):
        step = it.trace.step(number)
        if rival := tied_with(it.trace, step):
            lines.append(f"- Step {number}: {it.ranked(step.removed)} before {it.ranked(rival)}")
    span = "" if steps == len(it.trace) else f" of the first {steps}"
    lead = [
        f"A tie decided **{counted(len(lines), 'step')}**{span}."
        if lines
        else f"There was **no tie** for the front of the frontier at any step{span}.",
        f"Ties go to the {TIES[it.run.options.ties]}, so nothing is random.",
    ]
    return Answer(lead, "\n".join(lines[:LISTED]), buttons=it.buttons(), term=it.search.term)


def _turns(it: Searched) -> Answer:
    run = it.run
    turns = [
        (number, last, node)
        for number, (last, node) in enumerate(pairwise(run.removed), 2)
        if node not in run.roots and run.parents[node] != last
    ]
    fruitful = {run.states[parent] for parent in set(run.parents) - {NO_NODE}}
    ends = [state for state in dict.fromkeys(run.expanded) if state not in fruitful]
    lines = [
        f"- Step {number:,}: from {it.name(run.states[last])} to {it.name(run.states[node])}, "
        f"a child of {it.name(run.states[run.parents[node]])}"
        for number, last, node in turns[:LISTED]
    ]
    lead = [
        f"It went back to another branch **{counted(len(turns), 'time')}**."
        if turns
        else "It **never** went back to another branch.",
        f"**Dead ends**, which added nothing new: {states_text(it.problem, ends, 150) or 'none'}.",
        f"Each step takes {it.search.takes}.",
    ]
    return Answer(lead, "\n".join(lines), buttons=it.buttons(), term=it.search.term)


ANSWERS = {
    "": _order,
    "again": _repeats,
    "goal": _stopping,
    "never": _left_out,
    "ties": _ties,
    "back": _turns,
}
