"""What a search leaves behind: its tree, the order of removal and the answer."""

from typing import Generic, Self

from engine.pathfinding.frontiers import Algorithm
from engine.pathfinding.problem import A, Convention, Cost, Problem, S


class Run(Generic[S, A]):
    """A node is a number, and its four fields are that entry of four lists. The root is 0.

    An object for each node would stall the garbage collector on a large maze.
    """

    def __init__(self, problem: Problem[S, A], algorithm: Algorithm, convention: Convention):
        self.problem, self.algorithm, self.convention = problem, algorithm, convention
        self.states = [problem.initial]
        self.parents = [0]
        self.actions: list[A | None] = [None]
        self.costs: list[Cost] = [0]
        self.removed: list[int] = []  # a node for each step
        self.discarded: dict[int, int] = {}  # outdated node -> the steps made before it came up
        self.replaced: dict[int, int] = {}  # node -> the dearer node whose place it took
        self.goal: int | None = None

    def reaching(self, goal: int) -> Self:
        self.goal = goal
        return self

    def lineage(self, node: int | None) -> list[int]:
        """The nodes from the root down to this one."""
        nodes = [] if node is None else [node]
        while node:
            nodes.append(node := self.parents[node])
        return nodes[::-1]

    @property
    def path(self) -> list[S]:
        """From the start to the goal, or empty if there is no path."""
        return [self.states[node] for node in self.lineage(self.goal)]

    @property
    def solution(self) -> list[A]:
        """The actions along the path."""
        taken = (self.actions[node] for node in self.lineage(self.goal))
        return [action for action in taken if action is not None]

    @property
    def cost(self) -> Cost | None:
        return None if self.goal is None else self.costs[self.goal]

    @property
    def expanded(self) -> list[S]:
        """In order. The goal is never expanded, and a reopened state appears again."""
        return [self.states[node] for node in self.removed if node != self.goal]

    @property
    def explored(self) -> int:
        """The count that the convention's course reports."""
        return len(self.removed) - (
            self.removed[-1] == self.goal and not self.convention.goal_counts
        )
