"""The three frontiers, and the five algorithms that they make.

A frontier holds node numbers. Nodes are numbered in the order that they were added.
"""

from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from operator import add
from typing import NamedTuple

from engine.pathfinding.problem import Cost


class Stack(list[int]):
    """Last in, first out."""

    def add(self, node: int, priority: Cost) -> None:
        self.append(node)

    def take(self) -> int:
        return self.pop()


class Queue(deque[int]):
    """First in, first out."""

    def add(self, node: int, priority: Cost) -> None:
        self.append(node)

    def take(self) -> int:
        return self.popleft()


class PriorityQueue(list[tuple[Cost, int]]):
    """Lowest priority first. Ties go to the earliest added."""

    def add(self, node: int, priority: Cost) -> None:
        heappush(self, (priority, node))

    def take(self) -> int:
        return heappop(self)[1]


class Algorithm(NamedTuple):
    key: str
    name: str
    frontier: type[Stack | Queue | PriorityQueue]
    f: Callable[[Cost, Cost], Cost] = lambda g, h: g  # only a priority queue looks at it
    informed: bool = False  # whether f needs h
    improves: bool = False  # whether a cheaper path to a state takes the place of the known one


DFS = Algorithm("dfs", "DFS", Stack)
BFS = Algorithm("bfs", "BFS", Queue)
UCS = Algorithm("ucs", "uniform-cost", PriorityQueue, improves=True)
GREEDY = Algorithm("greedy", "greedy", PriorityQueue, lambda g, h: h, informed=True)
ASTAR = Algorithm("astar", "A*", PriorityQueue, add, informed=True, improves=True)
ALGORITHMS = {each.key: each for each in (DFS, BFS, UCS, GREEDY, ASTAR)}
