"""Sentences on the count of nodes expanded, which several answers share."""

from typing import Any

from bot.explaining.path_questions.searched import Searched
from bot.text import counted


def tally(it: Searched) -> str:
    nodes, steps = counted(len(it.run.expanded), "node"), counted(len(it.trace), "step")
    return f"{it.search.title} **expanded {nodes}**, in {steps}."


def what_counts(it: Searched) -> list[str]:
    run, said = it.run, []
    if run.expanded and run.removed_goal is not None:
        said.append("The start counts, but the goal is removed and not expanded.")
    if run.explored != len(run.expanded):
        said.append(
            f"The result's count of {run.explored:,} explored is of the nodes removed, "
            f"{'with' if run.convention.goal_counts else 'less'} a goal."
        )
    return said


def off_the_path(it: Searched) -> list[Any]:
    on_it = set(it.run.path)
    return [state for state in dict.fromkeys(it.run.expanded) if state not in on_it]


def steering(it: Searched) -> str | None:
    """Why it took so few nodes, or so many."""
    if not it.uses_h():
        return "It does not use h, so nothing steers it towards the goal."
    if it.run.removed_goal is None:
        return None
    waiting = it.frontier_sizes()[-1]
    rest = f", leaving {counted(waiting, 'node')} untried in the frontier" * bool(waiting)
    return f"It is steered by h, and stops as soon as it removes the goal{rest}."
