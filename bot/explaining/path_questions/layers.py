"""Answers that sort a search's nodes into layers: by depth, or by f against the optimal cost."""

from math import inf
from typing import Any

from bot.explaining.answer import Answer
from bot.explaining.path_questions.optimality import verdict_on
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import amount, clipped, states_text
from bot.text import counted
from engine.pathfinding.problem import Cost


def depths(it: Searched) -> list[int]:
    """Of each node of the search tree."""
    found: list[int] = []
    for node, parent in enumerate(it.run.parents):
        found.append(0 if node in it.run.roots else found[parent] + 1)
    return found


def levels(it: Searched, asked: int | None) -> Answer:
    at: dict[int, dict[Any, None]] = {}
    for state, depth in zip(it.run.states, depths(it), strict=True):
        at.setdefault(depth, {})[state] = None

    def line(depth: int) -> str:
        return f"- **Depth {depth:,}:** {states_text(it.problem, list(at[depth]), 150)}"

    lead = [f"The search tree goes from the start, at depth 0, down to **depth {max(at):,}**."]
    if asked is not None:
        held = states_text(it.problem, list(at.get(asked, ())), 400) or "nothing"
        lead.insert(0, f"At depth {asked:,} the search generated **{held}**.")
    lines = clipped(sorted(at), line, "\n", 1500)
    return Answer(lead, lines, buttons=it.buttons(), term=it.search.term)


def contour(it: Searched) -> Answer:
    """The theorem is about A*, and uniform-cost search is A* with h = 0."""
    it = it if it.search.key in ("astar", "ucs") else it.by(PATH_SEARCHES["astar"])
    run, best = it.run, it.searches.cheapest()
    if best is None:
        return Answer(verdict_on(it), term=it.search.term)
    least: dict[Any, Cost] = {}
    for node, state in enumerate(run.states):
        if not it.problem.is_goal(state):
            least[state] = min(run.f(node), least.get(state, inf))
    layers = {
        "below": [state for state, f in least.items() if f < best],
        "equal to": [state for state, f in least.items() if f == best],
        "above": [state for state, f in least.items() if f > best],
    }
    done = set(run.expanded)

    def share(side: str) -> str:
        return f"**{len(done.intersection(layers[side])):,} of {len(layers[side]):,}**"

    def valued(state: Any) -> str:
        return f"{it.name(state)} ({amount(least[state])})"

    lead = [
        f"{it.search.title} expanded **{'every' if done >= {*layers['below']} else 'not every'}** "
        f"node that it generated with f below the optimal cost, {amount(best)}.",
        f"Of {counted(len(least), 'node')} besides the goal, it expanded {share('below')} below "
        f"that, {share('equal to')} equal to it and {share('above')} above it.",
    ]
    lines = [
        f"**With f {side} {amount(best)}:** {clipped(states, valued, ', ', 400)}"
        for side, states in layers.items()
        if states
    ]
    return Answer(lead, "\n".join(lines), buttons=it.buttons(), term=it.search.term)
