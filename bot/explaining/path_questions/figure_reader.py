"""A question on an answer of the asker's own: a cost, a count or an order of expansion."""

import re
from itertools import pairwise
from math import inf

from bot.explaining.node_questions.figures import THEIRS, figure_in, is_written
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.grammar import bare, limit_in, searches_in
from bot.explaining.path_questions.routes import edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.questions.query import Kind

_OF_EXPANDING = re.compile(r"\b(?:expan|explor|visit|pop|iteration|count)")
_THINGS = re.compile(r" (?:nodes|states|cities|cells)\b")
_OF_SOMETHING_ELSE = re.compile(
    r"\b(?:[fgh]|heuristic|depth(?! limit)|frontier|fringe|queue|stack"
    r"|open list|step \d+|branching)\b"
)
_NUMBER = r"(\d{1,9}(?:\.\d{1,6})?)\b"
_A_COUNT = re.compile(
    rf"\b{_NUMBER} (?:nodes|states|cities|cells|expan|explored)"
    rf"|\b(?:expand|explor)\w* (?:only |just )?{_NUMBER}"
)
_A_COST = re.compile(
    rf"\b(?:cost\w*|total|distance)(?: (?:of|is|was))?[ =:]+{_NUMBER}"
    rf"|\b{_NUMBER} (?:km|for the cost)"
)
_A_ROW = re.compile(r"@(?:(?:\W+|\W+(?:then|to|and)\W+)@){2,}")


def own_answer(it: Searched, marked: str) -> NodeQuery | None:
    text = bare(marked)
    if not re.search(
        rf"\b(?:{THEIRS}|right|correct|same|valid|acceptable)", text
    ) or _OF_SOMETHING_ELSE.search(text):
        return None
    nodes = tuple(map(int, re.findall(r"\{(\d+)\}", marked)))
    if row := _A_ROW.search(text):
        listed = nodes[text[: row.start()].count("@") :][: row[0].count("@")]
        if set(listed) == set(nodes):  # "..., why is yours missing G?"
            return _sequence(it, text, listed)
    figure, states = figure_in(text), map(it.state, nodes)
    are_ends = all(each == it.problem.initial or it.problem.is_goal(each) for each in states)
    if not figure or not are_ends or len(searches_in(marked)) > 1:
        return None
    if both := _cost_and_count(it, text, figure.number):
        return both
    if "generat" in text:
        aspect = "added"
    elif re.search(r"\b(?:cost|km|length|long|distance|path)\b", text):
        aspect = "cost"
    elif _OF_EXPANDING.search(text) or _THINGS.match(figure.rest):
        aspect = "count"
    else:
        counts = {it.run.explored, len(it.trace)} - {it.run.cost}
        is_a_count = any(is_written(each, figure.number) for each in counts)
        is_far_below = "/" not in figure.number and float(figure.number) * 10 < (it.run.cost or 0)
        aspect = "count" if is_a_count or is_far_below else "cost"
    return NodeQuery(Kind.JUDGE, (), aspect, value=figure.number)


def _cost_and_count(it: Searched, text: str, first: str) -> NodeQuery | None:
    """A number with no word beside it is a cost only if it is the cost that was found."""
    counts = [a or b for a, b in _A_COUNT.findall(text) if "generat" not in text]
    costs = [*(a or b for a, b in _A_COST.findall(text)), *[first] * is_written(it.run.cost, first)]
    if len(counts) != 1 or not costs or costs[0] == counts[0] or first not in (costs[0], *counts):
        return None
    return NodeQuery(Kind.JUDGE, (), "both", value=f"{costs[0]},{counts[0]}")


def _sequence(it: Searched, text: str, nodes: tuple[int, ...]) -> NodeQuery:
    """With no word for either, it is a route if edges join it and it is not the search's order."""
    states = list(map(it.state, nodes))
    is_joined = all(edge_cost(it.problem, *pair) < inf for pair in pairwise(states))
    is_ours = states == [it.run.states[node] for node in it.run.removed] != it.run.path
    is_an_order = "order" in text or _OF_EXPANDING.search(text)
    if it.search.key in ("ids", "dls") and (limit := limit_in(text)) is not None:
        return NodeQuery(Kind.JUDGE, nodes, "order", value=str(limit))
    is_whole = is_joined and states[0] == it.problem.initial and it.problem.is_goal(states[-1])
    costs = [a or b for a, b in _A_COST.findall(text)] or re.findall(
        rf"@ ?[=,] ?{_NUMBER}\W*(?:$|is|right)", text
    )
    if is_whole and costs and not is_an_order:
        return NodeQuery(Kind.JUDGE, nodes, "route", value=costs[0])
    if re.search(r"\b(?:path|route)\b", text) or (is_joined and not (is_ours or is_an_order)):
        return NodeQuery(Kind.PATH, nodes)
    return NodeQuery(Kind.JUDGE, nodes, "order")
