"""A question on a whole search: the query for its intent, or a finer one that its words ask."""

import re

from bot.explaining.node_questions.legend import mark_in
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.card_words import WORDS
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.setting import MARKS
from bot.explaining.questions.query import Kind
from engine.pathfinding import Graph, Maze

_WHOLE_SEARCH = {
    "order": NodeQuery(Kind.EXPANDED),
    "goal": NodeQuery(Kind.EXPANDED, aspect="goal"),
    "unexpanded": NodeQuery(Kind.EXPANDED, aspect="never"),
    "back": NodeQuery(Kind.EXPANDED, aspect="back"),
    "largest": NodeQuery(Kind.FRONTIER, aspect="most"),
    "path": NodeQuery(Kind.PATH),
    "optimal": NodeQuery(Kind.PATH, aspect="best"),
    "wrong": NodeQuery(Kind.PATH, aspect="wrong"),
    "over": NodeQuery(Kind.WHAT_IF, aspect="over"),
    "complexity": NodeQuery(Kind.EFFORT, aspect="big"),
    "letters": NodeQuery(Kind.METHOD, aspect="letters"),
    "estimate": NodeQuery(Kind.HEURISTIC, aspect="what"),
    "effort": NodeQuery(Kind.EFFORT),
    "all": NodeQuery(Kind.OTHER_SEARCH, aspect="all"),
    "method": NodeQuery(Kind.METHOD),
    "rules": NodeQuery(Kind.METHOD, aspect="rules"),
    "size": NodeQuery(Kind.SIZE),
    "next": NodeQuery(Kind.PATH, aspect="next"),
    "routes": NodeQuery(Kind.PATH, aspect="every"),
    "accuracy": NodeQuery(Kind.HEURISTIC, aspect="each"),
    "tree": NodeQuery(Kind.TREE),
    "along": NodeQuery(Kind.SCORE, aspect="along"),
    "contour": NodeQuery(Kind.SCORE, aspect="below"),
}
_OF_THE_RULES = {
    "repeats": r"(?:tree|graph)[ -](?:search|or|like)"
    r"|(?:closed|explored|visited|reached) (?:list|set)",
    "order": r"neighbo|successors|children|alphabetical|direction",
    "rules": r"convention|assum",
}
# For an intent, the aspects that it may have, with the words that ask for each.
_FINER = {
    "effort": {"added": r"generat|added|pushed|created|enqueued|successors"},
    "path": {"moves": r"\b(?:deep|depth|many (?:edge|moves|hops|roads|actions))"},
    "routes": {
        "fewest": r"(?:fewe\w+|least) (?:edges|hops|moves|steps)|(?:min|least) number"
        r"|edge count|\d (?:edges|hops)",
        "dearest": r"longest|worst|dearest|expensive|costliest|costs? the most",
        "cheapest": r"optimal|cheapest|shortest|best",
    },
    "size": {"effective": r"effective|\bb ?\*", "branching": r"branching|neighbo"},
    "method": _OF_THE_RULES,
    "rules": _OF_THE_RULES,
}
_ONLY_OF_A_GRAPH = [_WHOLE_SEARCH[each] for each in ("size", "next", "accuracy")]
WHOLE_INTENTS = {*_WHOLE_SEARCH, "key", "words"}


def of_the_whole(it: Searched, intent: str, text: str) -> NodeQuery | None:
    if intent == "key":
        return NodeQuery(Kind.LEGEND, aspect=mark_in(text, MARKS))
    if intent == "words":
        return NodeQuery(Kind.LEGEND, aspect=word) if (word := mark_in(text, WORDS)) else None
    is_of_another = re.search(r"(?:optimal|cheapest) (?:path|route)", text)
    if intent == "path" and is_of_another and it.run.cost != it.searches.cheapest():
        intent = "optimal"
    query = _WHOLE_SEARCH[intent]
    finer = (aspect for aspect, said in _FINER.get(intent, {}).items() if re.search(said, text))
    query = query._replace(aspect=next(finer, query.aspect))
    if isinstance(it.problem, Maze) and query.aspect in ("next", "cheapest", "fewest"):
        return query._replace(aspect="unique")
    return query if isinstance(it.problem, Graph) or query not in _ONLY_OF_A_GRAPH else None
