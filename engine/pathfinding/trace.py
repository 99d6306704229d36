"""A run read step by step, as an exam answer writes it.

Nothing is stored for each step: a frontier is worked out from when each node came and went.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import Generic, NamedTuple

from engine.pathfinding.problem import A, Cost, S
from engine.pathfinding.run import Run


class Entry(NamedTuple, Generic[S]):
    """A node. `f` is its priority: g for uniform-cost, h for greedy and g + h for A*."""

    node: int
    state: S
    parent: S | None
    g: Cost
    h: Cost
    f: Cost


class Step(NamedTuple, Generic[S]):
    number: int  # from 1
    skipped: list[S]  # duplicates of explored states, thrown away before this removal
    removed: Entry[S]
    is_goal: bool
    added: list[Entry[S]]  # in the order of adding
    cheaper: dict[int, Cost]  # added node -> the g of the path that it beat
    reopened: set[int]  # those of them whose state had been explored


class Trace(Generic[S, A]):
    """Step 0 is the start, before anything is removed. Iterating gives steps 1 to `len(trace)`."""

    def __init__(self, run: Run[S, A]) -> None:
        self.run = run
        children = array("l", [0]) * len(run.states)
        for parent in islice(run.parents, 1, None):
            children[parent] += 1
        # The size of the tree after each step, and the step on which each node left the frontier.
        self.sizes = array("l", accumulate((children[node] for node in run.removed), initial=1))
        self.left = left = array("l", [len(self) + 1]) * len(run.states)
        for number, node in enumerate(run.removed, 1):
            left[node] = number
        for new, old in run.replaced.items():
            left[old] = min(left[old], left[run.parents[new]])
        # A replaced node lingers in the heap, but on paper it went when it was replaced.
        self._duplicates = [] if run.algorithm.improves else list(run.discarded)
        for node in self._duplicates:
            left[node] = run.discarded[node] + 1

    def __len__(self) -> int:
        return len(self.run.removed)

    def __iter__(self) -> Iterator[Step[S]]:
        return map(self.step, range(1, len(self) + 1))

    def entry(self, node: int) -> Entry[S]:
        run = self.run
        state, g = run.states[node], run.costs[node]
        parent = run.states[run.parents[node]] if node else None
        h = run.problem.h(state)
        return Entry(node, state, parent, g, h, run.algorithm.f(g, h))

    def step(self, number: int) -> Step[S]:
        run, node = self.run, self.run.removed[number - 1]
        added = range(self.sizes[number - 1], self.sizes[number])
        beaten = {new: run.replaced[new] for new in added if new in run.replaced}
        return Step(
            number,
            self._skipped_before(number),
            self.entry(node),
            node == run.goal,
            [self.entry(new) for new in added],
            {new: run.costs[old] for new, old in beaten.items()},
            {new for new, old in beaten.items() if run.removed[self.left[old] - 1] == old},
        )

    def _skipped_before(self, number: int) -> list[S]:
        low = bisect_left(self._duplicates, number, key=self.left.__getitem__)
        high = bisect_right(self._duplicates, number, low, key=self.left.__getitem__)
        return [self.run.states[node] for node in self._duplicates[low:high]]

    def waiting(self, number: int) -> list[int]:
        """The nodes in the frontier after this step, in the order that they were added."""
        return [node for node in range(self.sizes[number]) if self.left[node] > number]

    def frontier(self, number: int, most: int | None = None) -> list[Entry[S]]:
        """The frontier after this step, in the order that it would be emptied."""
        run, algorithm = self.run, self.run.algorithm
        frontier = algorithm.frontier()
        for node in self.waiting(number):
            h = run.problem.h(run.states[node]) if algorithm.informed else 0
            frontier.add(node, algorithm.f(run.costs[node], h))
        count = len(frontier) if most is None else min(most, len(frontier))
        return [self.entry(frontier.take()) for _ in range(count)]

    def explored(self, number: int) -> list[S]:
        """The explored set after this step, oldest first. A state leaves it when reopened."""
        run = self.run
        out = {old for new, old in run.replaced.items() if new < self.sizes[number]}
        if run.goal is not None and not run.convention.goal_counts:
            out.add(run.goal)
        return [run.states[node] for node in islice(run.removed, number) if node not in out]
