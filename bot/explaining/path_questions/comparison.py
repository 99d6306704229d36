"""Answers on what another search, or this one under another rule, would do."""

from typing import Any

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import FIVE, PATH_SEARCHES
from bot.explaining.path_wording import amount, outcome_text, path_text, states_text
from bot.text import counted, listed
from engine.pathfinding import Graph, Problem, Run, TooMuchWorkError

BY_HAND = 1_500  # successors; nobody has an answer key to a longer run
# How each is put in a sentence, and the options that it changes.
RULES: dict[str, tuple[str, dict[str, Any]]] = {
    "closed": ("with no reopening", {"repeats": "closed"}),
    "names": ("with alphabetical ties", {"ties": "alphabetical"}),
    "tree": ("with tree search", {"repeats": "tree", "most_work": BY_HAND}),
}


def other_search(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "all":
        return _the_five(it)
    if query.aspect in RULES:
        return _by_another_rule(it, *RULES[query.aspect])
    other = it.by(PATH_SEARCHES["ucs" if query.aspect == "zero" else query.aspect])
    lead = [
        "With h = 0, A\\* is uniform-cost search." if query.aspect == "zero" else None,
        *compared(it, other.search.title, other.run),
        f"{other.search.title} takes {other.search.takes} at each step, and "
        f"{it.search.title} {it.search.takes}.",
    ]
    shown = route_and_order if isinstance(it.problem, Graph) else _route
    return Answer(lead, shown(other.run), buttons=other.buttons(), term=other.search.term)


def _by_another_rule(it: Searched, rule: str, options: dict[str, Any]) -> Answer:
    run = rerun(it, it.problem, **options)
    return Answer(compared(it, f"{rule}, it", run), route_and_order(run), term=it.search.term)


def rerun(it: Searched, problem: Problem[Any, Any], **options: Any) -> Run[Any, Any]:
    try:
        return it.search.algorithm(problem, it.run.options._replace(**options))
    except TooMuchWorkError:
        why = " Tree search can go round a cycle for ever." * (options.get("repeats") == "tree")
        raise RefusalError(f"That search would pass my limit on work.{why}") from None


def route_and_order(run: Run[Any, Any]) -> str:
    order = f"**Its order:** {states_text(run.problem, run.expanded, 300) or 'nothing'}"
    return "\n".join(filter(None, [_route(run), order]))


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


def compared(it: Searched, subject: str, theirs: Run[Any, Any]) -> list[str]:
    ours = it.run
    if theirs.cost is None:
        found = ("be cut off" if theirs.bounds else "give up") if theirs.cut_off else "find no path"
    else:
        which = "the same" if theirs.path == ours.path else "another" if ours.path else "a"
        found = f"find **{which} path**, of cost {amount(theirs.cost)},"
    return [
        f"{subject} would {found} and explore {counted(theirs.explored, 'node')}.",
        f"For {it.search.title} as it ran: {_outcome(ours)}.",
    ]


def _outcome(run: Run[Any, Any]) -> str:
    return f"{outcome_text(run)}, {counted(run.explored, 'node')} explored"


def _route(run: Run[Any, Any]) -> str | None:
    return f"**Its path:** {path_text(run, 400)}" if run.path else None
