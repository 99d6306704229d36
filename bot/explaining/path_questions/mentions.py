"""The nodes that a question on a path search means: by name, role or number, or as "it"."""

import re
from fractions import Fraction

from bot.cards import RefusalError
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.grammar import (
    bare,
    nodes_in,
    searches_in,
)
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.questions.clauses import asked_part
from bot.explaining.questions.query import Kind
from engine.pathfinding import Graph

_THE_LAST = re.compile(
    r"\b(?:its|that (?:one|node|city|cell))\b|\b(?:was|is) (?:not )?(?:it|that)\b"
)


class Mentions:
    def __init__(self, shown: Searched, text: str, last: NodeQuery) -> None:
        self.shown, self.last, self.marked = shown, last, text
        self.nodes, self.searches, self.text = nodes_in(text), searches_in(text), bare(text)
        self.it = shown.by(PATH_SEARCHES[self.searches[0]]) if self.searches else shown

    def _subjects(self) -> tuple[int, ...]:
        return self.nodes or self._by_role() or self.last.nodes[: bool(_THE_LAST.search(self.text))]

    def _inner(self) -> tuple[int, ...]:
        """The named nodes, less the start and the goal."""
        problem, state = self.it.problem, self.it.state
        nodes = self.nodes or self.last.nodes[: bool(_THE_LAST.search(self.text))]
        return tuple(
            n for n in nodes if state(n) != problem.initial and not problem.is_goal(state(n))
        )

    def _asks_of_a_node(self) -> bool:
        return bool(set(self._inner()) & set(nodes_in(asked_part(self.marked))))

    def _by_role(
        self, start: str = r"\b(?:the start(?!')|start (?:state|node)|root|initial)\b"
    ) -> tuple[int, ...]:
        it, problem = self.it, self.it.problem
        if re.search(start, self.text):
            return (it.id_of(problem.initial),)
        if not re.search(r"(?<!to the )\bgoal\b", self.text):
            return ()
        goals = problem.goals if isinstance(problem, Graph) else problem.backwards()[1]
        return tuple(map(it.id_of, it.run.path[-1:] or list(goals)[:1]))

    def _is_of_the_last_search(self) -> bool:
        """ "How many would that take?", after an answer on what another search would do."""
        is_supposed = re.search(r"\bwould (?:that|it)\b|\bthat (?:one|would)\b", self.text)
        is_another = self.last.kind is Kind.OTHER_SEARCH and self.last.aspect != "all"
        is_bare = not (
            self.searches or self.nodes or re.search(r"\b(?:if|with)\b|other", self.text)
        )
        return bool(is_another and is_supposed and is_bare)

    def _removal(self, node: int) -> int:
        it = self.it
        if not (steps := it.removals(state := it.state(node))):
            raise RefusalError(f"{it.search.title} never expanded {it.name(state)}. Ask why not.")
        return steps[0]

    def _with_number(self, number: Fraction) -> tuple[int, ...]:
        """The nodes that "where does 413 come from?" may mean."""
        it = self.it
        if not isinstance(it.problem, Graph):
            return (it.id_of(it.problem.initial),) * (it.problem.h(it.problem.initial) == number)
        entries = map(it.trace.entry, range(len(it.run.states)))
        states = dict.fromkeys(each.state for each in entries if number in (each.g, each.h, each.f))
        return tuple(map(it.id_of, states))

    def _skipped_with(self, node: int, numbers: list[str]) -> list[int]:
        """The nodes from which it was not added, though it would have had one of these numbers."""
        it, state, said = self.it, self.it.state(node), set(map(Fraction, numbers))
        steps = (n for n in it.steps_beside(state) if it.why_not_added(state, n))
        offers = (it.offered(state, step) for step in steps)
        return [it.id_of(each.parent) for each in offers if said & {each.g, each.f}]
