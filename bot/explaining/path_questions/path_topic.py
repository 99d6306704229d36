"""A path search as the topic of questions."""

import re
from collections.abc import Callable, Iterator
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
    estimates,
    expansion,
    frontier,
    outcome,
    setting,
)
from bot.explaining.path_questions.grammar import named_in, with_cells_marked
from bot.explaining.path_questions.phrasing import phrase
from bot.explaining.path_questions.reader import Reader, checked
from bot.explaining.path_questions.searched import Pictures, Searched, Searches
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.questions.query import Kind
from engine.pathfinding import Graph, Maze

ANSWERS: dict[Kind, Callable[[Searched, NodeQuery], Answer]] = {
    Kind.EXPANDED: expansion.expanded,
    Kind.FRONTIER: frontier.frontier,
    Kind.SCORE: frontier.values,
    Kind.PATH: outcome.path,
    Kind.HEURISTIC: estimates.heuristic,
    Kind.EFFORT: outcome.effort,
    Kind.OTHER_SEARCH: comparison.other_search,
    Kind.METHOD: outcome.method,
    Kind.TREE: outcome.tree,
    Kind.WHAT_IF: changes.what_if,
    Kind.JUDGE: checking.checked,
    Kind.SIZE: setting.size,
    Kind.LEGEND: setting.legend,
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
        text, problem = self._names.marked(text), self.it.problem
        return with_cells_marked(problem, text) if isinstance(problem, Maze) else text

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
        if last.kind is Kind.FRONTIER:
            return "added" if last.aspect == "added" else "frontier"
        if last.kind is Kind.EXPANDED:
            return "step" if last.step else "expanded"
        return {Kind.SCORE: "values", Kind.HEURISTIC: "heuristic"}.get(last.kind, "via")

    def following(self) -> NodeQuery:
        last, it = self.last, self.it
        steps = [last.step] if last.step is not None else []
        steps += [step for node in last.nodes for step in it.removals(it.state(node))[:1]]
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
        return ANSWERS[query.kind](self.it.by(PATH_SEARCHES[query.search]), query)

    def about(self, query: NodeQuery) -> str:
        return f"{PATH_SEARCHES[query.search].title} on {self.title}"
