"""Answers on what another search, or this one under another rule, would do."""

from typing import Any

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import FIVE, PATH_SEARCHES
from bot.explaining.path_wording import amount, outcome_text, path_text, states_text
from bot.text import counted, listed
from engine.pathfinding import CONVENTIONS, Graph, Maze, Run
from engine.pathfinding.problem import Cost

BY_HAND = 1_500  # successors; nobody has an answer key to a longer run
UNMOVED = "{} does not use h, so it would run as it did."
# How each is put in a sentence, and the options that it changes.
RULES: dict[str, tuple[str, dict[str, Any]]] = {
    "closed": ("with no reopening", {"repeats": "closed"}),
    "names": ("with alphabetical ties", {"ties": "alphabetical"}),
    "tree": ("with tree search", {"repeats": "tree", "most_work": BY_HAND}),
}
COURSES = {"textbook": "textbook", "berkeley": "Berkeley", "cs50": "CS50"}
CONVENTION_RULES: dict[str, tuple[str, dict[str, Any]]] = {
    key: (f"with the {name} convention", {"convention": CONVENTIONS[key]})
    for key, name in COURSES.items()
}


def other_search(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "all":
        return _the_five(it)
    if query.aspect in COURSES:
        return _by_convention(it, query.aspect)
    if query.aspect in RULES:
        return _by_another_rule(it, *RULES[query.aspect])
    if query.aspect == "zero" and not it.uses_h():
        return Answer([UNMOVED.format(it.search.title)], term=it.search.term)
    other = it.by(PATH_SEARCHES["ucs" if query.aspect == "zero" else query.aspect])
    lead = [
        "With h = 0, A\\* is uniform-cost search." if query.aspect == "zero" else None,
        *compared(it, other.search.title, other.run, it.searches.cheapest()),
        f"{other.search.title} takes {other.search.takes} at each step, and "
        f"{it.search.title} {it.search.takes}.",
    ]
    shown = route_and_order if isinstance(it.problem, Graph) else _route
    return Answer(lead, shown(other.run), buttons=other.buttons(), term=other.search.term)


def _by_another_rule(it: Searched, rule: str, options: dict[str, Any]) -> Answer:
    run = it.rerun(it.problem, **options)
    lead = compared(it, f"{rule}, it", run, it.searches.cheapest())
    return Answer(lead, route_and_order(run), term=it.search.term)


def _by_convention(it: Searched, key: str) -> Answer:
    own, meaning = it.run.convention.name, _convention(it, key)
    if key == own:
        lead = [meaning, "This run follows it."]
        others = "\n".join(f"- {_convention(it, each)}" for each in COURSES if each != key)
        return Answer(lead, others, buttons=it.buttons(), term=it.search.term)
    rule, options = CONVENTION_RULES[key]
    run = it.rerun(it.problem, **options)
    would, *_, did = compared(it, f"{rule}, it", run, it.searches.cheapest())
    values = f"{route_and_order(run)}\n-# {_convention(it, own)}"
    return Answer([meaning, would, did], values, term=it.search.term)


def _convention(it: Searched, key: str) -> str:
    each = CONVENTIONS[key]
    twice = " and ".join(map(str.upper, each.duplicates)) or "neither DFS nor BFS"
    rules = [
        f"DFS tries a node's {'first' if each.first_on_top else 'last'} neighbour first",
        f"{twice} may add a waiting node again",
        f"the goal {'counts' if each.goal_counts else 'does not count'} as explored",
    ]
    rules += [f"neighbours go {', '.join(each.compass)}"] * isinstance(it.problem, Maze)
    return f"In the **{COURSES[key]} convention**, {'; '.join(rules)}."


def route_and_order(run: Run[Any, Any]) -> str:
    visits = [run.states[node] for node in run.removed if node != run.removed_goal]
    order = f"**Its order:** {states_text(run.problem, visits, 300) or 'nothing'}"
    again = "Each pass starts afresh, and a node counts each time that a path reaches it."
    return "\n".join(filter(None, [_route(run), order, again * bool(run.bounds[1:])]))


def _the_five(it: Searched) -> Answer:
    runs = {search.title: it.by(search).run for search in FIVE}
    cheapest, least = it.searches.cheapest(), min(run.explored for run in runs.values())
    optimal = [title for title, run in runs.items() if run.cost == cheapest]
    quickest = [title for title, run in runs.items() if run.explored == least]
    lead = [
        "There is **no path**: no moves lead from the start to a goal."
        if cheapest is None
        else f"The cheapest path, of cost {amount(cheapest)}, is found by **{listed(optimal)}**.",
        f"The fewest nodes, {least:,}, are explored by **{listed(quickest)}**.",
    ]
    lines = [f"- **{title}**: {_outcome(run)}" for title, run in runs.items()]
    return Answer(lead, "\n".join(lines), term="optimal solution")


def compared(it: Searched, subject: str, theirs: Run[Any, Any], cheapest: Cost | None) -> list[str]:
    """`cheapest` is the optimal cost of the problem that `theirs` solved."""
    ours, verdict = it.run, []
    if theirs.cost is None:
        found = ("be cut off" if theirs.bounds else "give up") if theirs.cut_off else "find no path"
    else:
        which = "the same" if theirs.path == ours.path else "another" if ours.path else "a"
        found = f"find **{which} path**, of cost {amount(theirs.cost)},"
        dearer = f"**not optimal**: the cheapest costs {amount(cheapest or 0)}"
        verdict = [f"That is {'**optimal**' if theirs.cost == cheapest else dearer}."]
    return [
        f"{subject} would {found} and explore {counted(theirs.explored, 'node')}.",
        *verdict,
        f"For {it.search.title} as it ran: {_outcome(ours)}.",
    ]


def _outcome(run: Run[Any, Any]) -> str:
    return f"{outcome_text(run)}, {counted(run.explored, 'node')} explored"


def _route(run: Run[Any, Any]) -> str | None:
    return f"**Its path:** {path_text(run, 400)}" if run.path else None
