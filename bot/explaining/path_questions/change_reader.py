"""A question that supposes another problem: the one or two things that it changes."""

import re
from contextlib import suppress
from itertools import pairwise
from math import inf

from bot.cards import RefusalError
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.changes import EDIT
from bot.explaining.path_questions.grammar import bare, nodes_in, numbers_in
from bot.explaining.path_questions.routes import edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.questions.clauses import condition_of
from bot.explaining.questions.query import Kind
from engine.pathfinding import Graph

_SHUT = re.compile(
    r"\b(?:clos(?:e|ed|ing)\b|block|remov|delet|shut|gone|cut|skip|avoid|no (?:road|edge)"
    r"|without|not (?:exist|there|use))"
)
_START = re.compile(r"\b(?:start|beg[aiu]n|set off|source|initial|from @)")
_GOAL = re.compile(r"\b(?:goal|destination|target|end|g(?:et|o) to @)")
_SIGNED = re.compile(r"-\d|\b(?:by|more|less|extra|times|minus|negative|add\w*)\b|\d ?%")
_OF_H = re.compile(r"\b(?:h|heuristics?|estimates?|guess(?:es)?)\b")
_EVERY_EDGE = re.compile(r"\b(?:all|every|each) (?:\w+ ){0,2}?(?:edge|cost|road|weight|step)")
_FACTORS = {r"doubl|twice": "2", r"tripl": "3", r"halv|half": "0.5"}
_A_NEW_H = re.compile(r"\b(?:if|would|set)\b.*\bh\b.*@.*\d")


def supposes_another_h(text: str) -> bool:
    """Of a bare text: "would h(@) = 4 be admissible?"."""
    return bool(_A_NEW_H.search(text) or re.search("|".join(_FACTORS), text))


def change_in(it: Searched, marked: str) -> NodeQuery:
    """Any change that I cannot run gets the way to make it by hand."""
    if not isinstance(it.problem, Graph):
        raise RefusalError(EDIT)
    for joint in re.finditer(r" and |[,;] ", marked):
        with suppress(RefusalError):
            a, b = _one_change(it, marked[: joint.start()]), _one_change(it, marked[joint.end() :])
            if (b.aspect, b.nodes) == ("start", (it.id_of(it.problem.initial),)):
                return a  # "..., what is the path from Arad?"
            aspect, value = f"{a.aspect}+{b.aspect}", f"{a.value},{b.value}"
            return NodeQuery(Kind.WHAT_IF, a.nodes + b.nodes, aspect, value=value)
    return _one_change(it, marked)


def threshold_in(it: Searched, marked: str) -> NodeQuery | None:
    """Of one node's h, or of the first edge that two named nodes make."""
    nodes = nodes_in(marked)
    if not nodes or not isinstance(it.problem, Graph):
        return None
    if _OF_H.search(bare(marked)):
        return NodeQuery(Kind.WHAT_IF, nodes[:1], "limit")
    joined = (pair for pair in pairwise(nodes) if _are_joined(it, *map(it.state, pair)))
    return next((NodeQuery(Kind.WHAT_IF, pair, "limit") for pair in joined), None)


def _are_joined(it: Searched, a: object, b: object) -> bool:
    return min(edge_cost(it.problem, a, b), edge_cost(it.problem, b, a)) < inf


def _one_change(it: Searched, marked: str) -> NodeQuery:
    marked = condition_of(marked) if nodes_in(condition_of(marked)) else marked
    text, nodes = bare(marked), nodes_in(marked)
    states = list(map(it.state, nodes))
    numbers = numbers_in(re.sub(r"(?:instead of|rather than|not|from) [\d.]+", "", text))
    numbers = numbers or ["0"] * bool(re.search(r"\b(?:free|zero)\b", text))
    if not nodes and (whole := _of_all(text, numbers)):
        return NodeQuery(Kind.WHAT_IF, (), whole[0], value=whole[1])
    change = _which(text, len(nodes), len(numbers))
    if not change or _SIGNED.search(text):
        raise RefusalError(EDIT)
    if states[1:] and not _are_joined(it, *states):
        raise RefusalError(f"No edge joins {' and '.join(map(it.name, states))}. {EDIT}")
    return NodeQuery(Kind.WHAT_IF, nodes, change, value="".join(numbers))


def _of_all(text: str, numbers: list[str]) -> tuple[str, str] | None:
    """A change to every h or to every edge, with its number."""
    factors = [factor for said, factor in _FACTORS.items() if re.search(said, text)]
    is_scaled = factors or re.search(r"multipl|times|scal", text)
    is_of_h, is_of_edges = _OF_H.search(text), _EVERY_EDGE.search(text)
    if len(numbers + factors) != 1 or bool(is_of_h) == bool(is_of_edges):
        return None
    if re.search(r"-\d|%|\b(?:less|minus|negative|subtr|decr|reduc|lower|cheaper|divid)", text):
        return None
    if is_scaled:
        return "times" if is_of_h else "scale", (numbers + factors)[0]
    is_added = re.search(r"\b(?:add|more|extra|plus|by\b)|\+", text)
    return None if is_of_h else ("plus" if is_added else "level", numbers[0])


def _which(text: str, nodes: int, numbers: int) -> str | None:
    is_of_h = _OF_H.search(text)
    is_of_an_edge = re.search(r"\b(?:road|edge|link|cost|weight|distance)", text)
    if numbers:
        changes = {(1, 1, True): "h", (2, 1, False): "cost"}
        return changes.get((nodes, numbers, bool(is_of_h)))
    if _SHUT.search(text):
        return {1: None if is_of_an_edge else "avoid", 2: "shut"}.get(nodes)
    ends = [end for end, said in (("start", _START), ("goal", _GOAL)) if said.search(text)]
    return ends[0] if nodes == len(ends) == 1 and not (is_of_h or is_of_an_edge) else None
