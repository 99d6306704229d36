"""One search of one problem, with the look-ups that questions about it need."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import Any, Protocol

from bot.cards import Button, RefusalError
from bot.explaining.path_questions.routes import edge_cost
from bot.explaining.path_remarks import AnyTrace
from bot.explaining.path_searches import PATH_SEARCHES, PathSearch
from bot.explaining.path_wording import clipped, is_romania, named
from engine.pathfinding import Entry, Graph, Problem, Run, TooMuchWorkError, Trace, written
from engine.pathfinding.graph import exact
from engine.pathfinding.problem import Cost
from engine.pathfinding.run import NO_NODE

MOST_LIMITED = 20_000  # successors


class Searches(Protocol):
    """A problem, under the settings that it was solved with."""

    @property
    def problem(self) -> Problem[Any, Any]: ...

    def trace(self, search: PathSearch) -> AnyTrace: ...

    def cheapest(self) -> Cost | None: ...


# The buttons that draw a search at a step, or at its end.
Pictures = Callable[[PathSearch, int | None], Sequence[Button]]


class Searched:
    def __init__(self, searches: Searches, search: PathSearch, pictures: Pictures) -> None:
        self.searches, self.search, self.problem = searches, search, searches.problem
        self._pictures = pictures

    @cached_property
    def trace(self) -> AnyTrace:
        return self.searches.trace(self.search)

    @property
    def run(self) -> Run[Any, Any]:
        return self.trace.run

    def by(self, other: PathSearch) -> "Searched":
        return Searched(self.searches, other, self._pictures)

    def rerun(self, problem: Problem[Any, Any], **options: Any) -> Run[Any, Any]:
        try:
            return self.search.algorithm(problem, self.run.options._replace(**options))
        except TooMuchWorkError:
            why = " Tree search can go round a cycle for ever." * (options.get("repeats") == "tree")
            raise RefusalError(f"That search would pass my limit on work.{why}") from None

    def limited(self, limit: int) -> "Searched":
        """A depth-limited search under the same settings. No card draws it."""
        other = Searched(self.searches, PATH_SEARCHES["dls"], lambda *_: ())
        other.trace = self.trace  # for its options
        other.trace = Trace(other.rerun(self.problem, limit=limit, most_work=MOST_LIMITED))
        return other

    def is_romania(self) -> bool:
        return isinstance(self.problem, Graph) and is_romania(self.problem)

    def buttons(self, step: int | None = None) -> Sequence[Button]:
        return self._pictures(self.search, step)

    def state(self, node_id: int) -> Any:
        return self.problem.nodes[node_id] if isinstance(self.problem, Graph) else node_id

    def id_of(self, state: Any) -> int:
        return self.problem.nodes.index(state) if isinstance(self.problem, Graph) else int(state)

    def name(self, state: object) -> str:
        return named(self.problem, state)

    def removals(self, state: object) -> list[int]:
        """The steps on which it left the frontier."""
        states = self.run.states
        return [step for step, node in enumerate(self.run.removed, 1) if states[node] == state]

    def expansion(self, state: object) -> int:
        """The first step that expanded it."""
        run = self.run
        return next(n for n in self.removals(state) if run.removed[n - 1] not in run.at_limit)

    def children(self, state: object) -> list[Any]:
        run, own = self.run, set(self.nodes_of(state))
        below = zip(run.states, run.parents, strict=True)
        return list(dict.fromkeys(child for child, parent in below if parent in own))

    def offered(self, state: object, step: int) -> Entry[Any]:
        """The node that this step would have made of a successor that it did not add."""
        above = self.trace.entry(self.run.removed[step - 1])
        cost = edge_cost(self.problem, above.state, state)
        if cost == inf:  # a search backwards from the goal
            cost = edge_cost(self.problem, state, above.state)
        g, h = above.g + cost, self.problem.h(state)
        weight = exact(self.run.options.weight) if self.search.key == "weighted-astar" else 1
        return Entry(NO_NODE, state, above.state, g, h, g + weight * h)

    def removed_at(self, step: int) -> Any:
        return self.run.states[self.run.removed[step - 1]]

    def nodes_of(self, state: object) -> list[int]:
        return [node for node, each in enumerate(self.run.states) if each == state]

    def added_at(self, node: int) -> int:
        return self.run.roots.get(node, self.trace.left[self.run.parents[node]])

    def steps_beside(self, state: object) -> list[int]:
        """The steps that removed a node, not the goal, from which one move leads to this state."""
        run, problem = self.run, self.run.problem
        return [
            number
            for number, node in enumerate(run.removed, 1)
            if node != run.removed_goal
            and any(
                problem.result(run.states[node], way) == state
                for way in problem.actions(run.states[node])
            )
        ]

    def why_not_added(self, state: object, step: int) -> str | None:
        passed = self.search.passes_over(self.trace, self.trace.step(step))
        return next((why for states, why in passed if state in states), None)

    def ignored(self) -> str | None:
        search = self.search
        used = "gh" if "f" in search.columns else search.rank or search.columns[1:]
        unused = " or ".join(each for each in "gh" if each not in used)
        return f"{search.title} does not order its frontier by {unused}." if unused else None

    def uses_h(self) -> bool:
        return "h" in self.search.columns

    def frontier_sizes(self) -> list[int]:
        """After each step, from 0."""
        gone = [0] * (len(self.trace) + 2)
        for step in self.trace.left:
            gone[step] += 1
        return [size - left for size, left in zip(self.trace.sizes, accumulate(gone), strict=False)]

    def ranked(self, entry: Entry[Any]) -> str:
        """With the number by which the search orders its frontier, if it has one."""
        rank = self.search.rank
        return self.name(entry.state) + (f" ({rank}={written(entry.f)})" if rank else "")

    def numbers(self, entry: Entry[Any]) -> str:
        g, h = written(entry.g), written(entry.h)
        f = f" and f = {self.search.sum(self.run, entry)}" if "f" in self.search.columns else ""
        return f"g = {g}{',' if f else ' and'} h = {h}{f}"

    def with_numbers(self, entry: Entry[Any]) -> str:
        return f"**{self.name(entry.state)}**, with {self.numbers(entry)}"

    def frontier_text(self, step: int, room: int = 400) -> str:
        return clipped(self.trace.frontier(step), self.ranked, ", ", room) or "nothing"
