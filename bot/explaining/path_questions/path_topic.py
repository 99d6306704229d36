"""A path search as the topic of questions."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property

from bot.cards import Link, RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.legend import with_the_picture
from bot.explaining.node_questions.names import Names
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Named, NodeTopic, Queries
from bot.explaining.path_questions import (
    changes,
    checking,
    comparison,
    effort,
    estimates,
    expansion,
    frontier,
    outcome,
    setting,
)
from bot.explaining.path_questions.card_words import how_to
from bot.explaining.path_questions.gists import gist
from bot.explaining.path_questions.grammar import named_in, searches_in, with_cells_marked
from bot.explaining.path_questions.phrasing import phrase
from bot.explaining.path_questions.reader import Reader, checked
from bot.explaining.path_questions.roles import with_roles_marked
from bot.explaining.path_questions.searched import Pictures, Searched, Searches
from bot.explaining.path_questions.thresholds import threshold
from bot.explaining.path_questions.workings import working
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.questions.classifier import Guess
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import Reading
from bot.explaining.questions.spelling import plain
from engine.pathfinding import Graph, Maze

ANSWERS: dict[Kind, Callable[[Searched, NodeQuery], Answer]] = {
    Kind.EXPANDED: expansion.expanded,
    Kind.FRONTIER: frontier.frontier,
    Kind.SCORE: frontier.values,
    Kind.PATH: outcome.path,
    Kind.HEURISTIC: estimates.heuristic,
    Kind.EFFORT: effort.effort,
    Kind.OTHER_SEARCH: comparison.other_search,
    Kind.METHOD: outcome.method,
    Kind.TREE: outcome.tree,
    Kind.WHAT_IF: changes.what_if,
    Kind.JUDGE: checking.checked,
    Kind.SIZE: setting.size,
    Kind.LEGEND: setting.legend,
}
# In these, a further node or number only says why the question is asked: "to get 418".
_NAMES_ASIDE = {
    "treelike",
    "closed",
    "alphabetical",
    "passes",
    "limit",
    "lowered",
    "words",
    "contour",
    "levels",
}


class PathTopic(NodeTopic):
    worksheet = "path"
    controls = (
        "On the search's card, **Next** and **Back** step through it, **Full trace** lists every "
        "step, and **Edit** changes the problem. `/search` takes `algorithm`, `start`, `goal`, "
        "`order`, `ties` and a `file` of your own. `/practice` sets a new one."
    )
    does_not_fit = (
        "and that one does not fit a path search. Ask why a node was expanded, what the frontier "
        "held, or why the path goes as it does. For a game, press its **Why?** first."
    )

    def __init__(
        self,
        searches: Searches,
        title: str,
        page: Callable[[str], Link],
        last: NodeQuery,
        pictures: Pictures = lambda *_: (),
    ) -> None:
        super().__init__(title, page, last)
        self.it = Searched(searches, PATH_SEARCHES[last.search], pictures)

    @cached_property
    def _names(self) -> Names:
        problem = self.it.problem
        if isinstance(problem, Graph):
            return Names({node: at for at, node in enumerate(problem.nodes)})
        ends = isinstance(problem, Maze) and {"A": problem.initial, "B": problem.goal}
        return Names(ends or {})

    def marked(self, text: str) -> str:
        text = re.sub(r"\bb\*", "the effective branching factor", with_the_picture(text))
        key = (searches_in(plain(text)) or [self.last.home or self.last.search])[0]
        text = re.sub(r"\b[qQ]\b(?!\{)", "queue", self._names.marked(text))
        text, problem = with_roles_marked(self.it.by(PATH_SEARCHES[key]), text), self.it.problem
        return with_cells_marked(problem, text) if isinstance(problem, Maze) else text

    def readings(self, label: str, text: str, guess: Guess) -> list[Reading]:
        if label == "controls" and (advice := how_to(text)):
            raise RefusalError(advice)
        found = super().readings(label, text, guess)
        return [each._replace(sure=True) for each in found] if label in _NAMES_ASIDE else found

    def queries(self, intent: str, text: str) -> Queries:
        """A question that names no search is about the one that was shown, unless it follows on."""
        home = self.last.home or self.last.search
        follows_on = re.match(r"(?:and|then|what about|how about)\b", text)
        it = self.it if follows_on else self.it.by(PATH_SEARCHES[home])
        return [
            (query._replace(home="" if query.search == home else home), sure)
            for query, sure in Reader(it, text, self.last).read(intent)
        ]

    def named(self, text: str) -> Iterator[Named]:
        return named_in(self.it, text)

    def last_intent(self) -> str:
        last = self.last
        if intent := {"off": "detour", "kids": "children"}.get(last.aspect):
            return intent
        if last.kind is Kind.FRONTIER:
            return "added" if last.aspect == "added" else "frontier"
        if last.kind is Kind.EXPANDED:
            return "step" if last.step else "expanded"
        return {Kind.SCORE: "values", Kind.HEURISTIC: "heuristic"}.get(last.kind, "via")

    def following(self) -> NodeQuery:
        last, it = self.last, self.it
        steps = [last.step] if last.step is not None else []
        steps += [step for node in last.nodes for step in it.removals(it.state(node))[:1]]
        if last.aspect == "added" and last.nodes:
            steps += map(it.added_at, it.nodes_of(it.state(last.nodes[0]))[:1])
        if last.kind not in (Kind.EXPANDED, Kind.FRONTIER, Kind.SCORE) or not steps:
            raise RefusalError(
                "Nothing follows that. Ask about a step or a node, then “and then?”."
            )
        is_a_list = last.kind is Kind.FRONTIER and not last.nodes
        kind, aspect = (last.kind, last.aspect) if is_a_list else (Kind.EXPANDED, "")
        step = checked(it, min(steps) + 1)
        return NodeQuery(kind, (), aspect, step, last.search, home=last.home)

    def suggested(self) -> Iterator[NodeQuery]:
        it, key = self.it, self.last.search
        has_names = isinstance(it.problem, Graph | Maze)
        order = it.run.expanded
        waiting = [e.state for e in it.trace.frontier(len(it.trace), 9) if not it.removals(e.state)]
        queries = [
            *(NodeQuery(Kind.EXPANDED, (it.id_of(each),)) for each in order[1:2] if has_names),
            *(
                NodeQuery(Kind.EXPANDED, (it.id_of(each),), negated=True)
                for each in waiting[:has_names]
            ),
            NodeQuery(Kind.PATH, aspect="best"),
            NodeQuery(Kind.EXPANDED),
            NodeQuery(Kind.FRONTIER, step=min(2, len(it.trace))),
            *(NodeQuery(Kind.SCORE, (it.id_of(each),)) for each in order[1:2] if has_names),
            NodeQuery(Kind.PATH),
            NodeQuery(Kind.HEURISTIC),
            NodeQuery(Kind.EFFORT),
            NodeQuery(Kind.OTHER_SEARCH, aspect="bfs" if key == "ucs" else "ucs"),
        ]
        return (query._replace(search=key, home=self.last.home) for query in queries)

    def phrase(self, query: NodeQuery) -> str:
        return phrase(self.it, query)

    def offered(self, query: NodeQuery) -> str:
        which = f" ({PATH_SEARCHES[query.search].name})" if query.home else ""
        return self.phrase(query) + which

    def answer(self, query: NodeQuery) -> Answer:
        it = self.it.by(PATH_SEARCHES[query.search])
        answer = (threshold if query.aspect == "limit" else ANSWERS[query.kind])(it, query)
        return replace(
            answer,
            details=answer.details or working(it, query),
            gist=gist(it, query) if query.length == "simple" else None,
        )

    def about(self, query: NodeQuery) -> str:
        return f"{PATH_SEARCHES[query.search].title} on {self.title}"
