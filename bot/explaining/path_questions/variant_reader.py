"""A question on another run of the same problem: by another search, rule or depth limit."""

import re

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Queries
from bot.explaining.path_questions.grammar import (
    MOST_NODES,
    TAKEN,
    bare,
    limit_in,
    nodes_in,
    searches_in,
)
from bot.explaining.path_questions.searched import Searched
from bot.explaining.questions.query import Kind
from engine.pathfinding import Graph

# For each intent, the aspect that runs it.
RULE_INTENTS = {"zero": "zero", "treelike": "tree", "closed": "closed", "alphabetical": "names"}
_OPTIONS = {"alphabetical": "alphabetical", "treelike": "tree search", "closed": "no reopening"}


def rule_in(text: str) -> str | None:
    """The intent of a rule that is called by its name on the card, beside a search's name."""
    return next((intent for intent, name in _OPTIONS.items() if name in text), None)


def by_another_rule(it: Searched, intent: str) -> NodeQuery | None:
    if intent == "zero" and (it.search.key == "astar" or not it.uses_h()):
        return NodeQuery(Kind.OTHER_SEARCH, aspect="zero")
    if not isinstance(it.problem, Graph):
        return None
    if intent == "zero":
        return NodeQuery(Kind.WHAT_IF, aspect="times", value="0")
    return NodeQuery(Kind.OTHER_SEARCH, aspect=RULE_INTENTS[intent])


def of_passes(it: Searched, text: str) -> NodeQuery:
    limit = None if it.search.key == "idastar" else limit_in(text)  # whose limits are on f
    return NodeQuery(Kind.EFFORT, aspect="passes", value="" if limit is None else str(limit))


def by_another_search(shown: Searched, marked: str) -> Queries:
    own, problem = shown.search.key, shown.problem
    others = [key for key in dict.fromkeys(searches_in(marked)) if key != own]
    if others[2:]:
        return [(NodeQuery(Kind.OTHER_SEARCH, aspect="all", search=own), True)]
    base = (others[1:] or [own])[0]
    keys = others[:1] or [key for key in ("ucs", "bfs", "astar") if key != own]
    nodes = tuple(
        node
        for node in nodes_in(marked)
        if shown.state(node) != problem.initial and not problem.is_goal(shown.state(node))
    )
    if len(others) == 1 and nodes:
        is_a_start = re.search(rf"\b(?:from|start\w* (?:at|in)) \S+\{{{nodes[0]}\}}", marked)
        if is_a_start and isinstance(problem, Graph):
            return [(NodeQuery(Kind.WHAT_IF, nodes[:1], "start", search=keys[0]), True)]
        if TAKEN.search(bare(marked)):  # "would A* skip D?"
            return [(NodeQuery(Kind.EXPANDED, nodes[:MOST_NODES], "if", search=keys[0]), True)]
    return [(NodeQuery(Kind.OTHER_SEARCH, (), key, search=base), bool(others)) for key in keys]
