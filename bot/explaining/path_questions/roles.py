"""Nodes and edges that a question names by their role: "the second city on the path"."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from bot.explaining.path_questions.searched import Searched
from bot.explaining.questions.numbering import NTH, number_in
from engine.pathfinding import Graph

_PLACE = r"(?:city|town|node|state|stop|place|cell|square|one)"
_RANK = rf"(?:the|that) (?:very |long )?(?P<rank>second[ -](?:to[ -])?last|last|final|{NTH})"
_ROUTE = r"(?:on|in|of|along) (?:the|its|your|this|that) (?:final )?(?:path|route|way)"
_GOAL = r"the (?:goal|destination|end|finish|exit)"
# "Which is the second city on the path?" asks for the name, so it must not be given one.
_NOT_ASKED_FOR = r"(?<!what is )(?<!what was )(?<!what's )(?<!whats )(?<!which is )(?<!which was )"
_ON_THE_PATH = rf"{_RANK} {_PLACE} {_ROUTE}"
_BEFORE_THE_GOAL = rf"the (?:last |final )?{_PLACE} (?:just |right )?before {_GOAL}"
_EXPANDED = (
    rf"{_RANK} {_PLACE} (?:(?:it|you|u) (?:expanded|explored|opened|visited)|(?:on|in) the list)"
    r"|(?<=of )the (?P<last>last) \w+ (?:expanded|explored|opened|visited)"
)
_ROAD = r"(?:road|edge|leg|stretch|hop)"
_LEG = rf"{_RANK} {_ROAD}\b(?: {_ROUTE}| (?:in)?to {_GOAL})?"
_EXTREME = rf"the (longest|dearest|most expensive|shortest|cheapest) {_ROAD} (?:on|in) the (\w+)"
_BY_INITIAL = (
    rf"the {_PLACE} (?:(?:that )?(?:start|begin)\w* with) (?:an? )?(\w)\b(?:\{{\?\}})?(?!\{{)"
)


def with_roles_marked(it: Searched, text: str) -> str:
    """Each gives way to the stand-in of a name, unless the run has nothing in that role."""

    def node(found: re.Match[str], fitting: Sequence[Any]) -> str:
        return f"b{{{it.id_of(fitting[0])}}}" if len(fitting) == 1 else found[0]

    def edge(found: re.Match[str], fitting: Sequence[Sequence[Any]]) -> str:
        if not fitting:
            return found[0]
        return f"the edge from {node(found, fitting[0][:1])} to {node(found, fitting[0][1:2])}"

    roles = {
        _BEFORE_THE_GOAL: lambda found: node(found, it.run.path[-2:-1]),
        _ON_THE_PATH: lambda found: node(found, _ranked(found, it.run.path)),
        _EXPANDED: lambda found: node(found, _ranked(found, it.run.expanded)),
        _LEG: lambda found: edge(found, _ranked(found, list(pairwise(it.run.path)))),
    }
    if isinstance(graph := it.problem, Graph):
        roles[_EXTREME] = lambda found: edge(found, _extreme(it, graph, found))
        roles[_BY_INITIAL] = lambda found: node(
            found, [each for each in graph.nodes if each[:1].lower() == found[1].lower()]
        )
    for said, marked in roles.items():
        text = re.sub(rf"{_NOT_ASKED_FOR}\b(?:{said})", marked, text, flags=re.IGNORECASE)
    return text


def _ranked(found: re.Match[str], items: Sequence[Any]) -> Sequence[Any]:
    rank = (found["rank"] or "last").lower()
    if rank in ("last", "final"):
        return items[-1:]
    if rank.endswith("last"):
        return items[-2:-1]
    return items[number_in(rank) - 1 : number_in(rank)]


def _extreme(it: Searched, graph: Graph, found: re.Match[str]) -> Sequence[Any]:
    edges = it.run.solution if found[2].lower() in ("path", "route") else graph.edges
    is_least = found[1].lower() in ("shortest", "cheapest")
    return sorted(edges, key=lambda each: each.cost, reverse=not is_least)[:1]
