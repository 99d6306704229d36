"""A path search worked by hand, on a graph whose nodes are single letters.

A maze or a puzzle is first written out as such a graph, with none of the engine's rules.
"""

import re
from itertools import count
from typing import NamedTuple

import networkx as nx

from engine.pathfinding import Edge, Graph
from tests.support.graphs import distances, oracle

LETTER = "[A-Z一-鿿]"  # a puzzle needs hundreds
RULES = {
    "no reopening": "closed",
    "alphabetical ties": "names",
    "tree search": "tree",
    "the neighbours in reverse order": "turned",
    "the textbook convention": "textbook",
    "the Berkeley convention": "berkeley",
    "the CS50 convention": "cs50",
}
ADD_AGAIN = {"textbook": ["dfs"], "berkeley": ["dfs", "bfs"], "cs50": []}
WAYS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Sheet:
    """A problem, with its true costs. `letters` and `moves` are a maze's or a puzzle's."""

    def __init__(self, graph, kind="graph", letters=None, moves=None, cs50=False):
        self.graph, self.kind, self.cs50 = graph, kind, cs50
        self.letters, self.moves = letters or {}, moves
        self.peer, self.true = oracle(graph), distances(graph)

    def but(self, change):
        """The graph that these words describe."""
        first, *second = re.split(r" and (?=the|h\(|every)", change, maxsplit=1)
        if second:
            return self.but(first).but(second[0])
        graph, named = self.graph, re.findall(r"\b[A-Z]\b", change)
        start, goal, h, edges = graph.initial, "G", dict(graph.estimates), graph.edges
        if change.startswith("every"):
            x = int(re.search(r"\d+", change)[0])
            if "every h" in change:
                h = {n: x * each for n, each in h.items()}
            else:
                a, b = (x, 0) if "times" in change else (int("more" in change), x)
                edges = [e._replace(cost=a * e.cost + b) for e in edges]
        elif "start" in change or "goal" in change:
            start, goal = (named[0], goal) if "start" in change else (start, named[0])
        elif change.startswith("h("):
            h[named[0]] = int(change.split()[-1])
        elif "closed" in change:
            edges = [edge for edge in edges if not all(n in edge[:2] for n in named)]
        else:
            cost = int(change.split()[-1])
            edges = [e._replace(cost=cost) if {*e[:2]} == {*named} else e for e in edges]
        return Sheet(Graph(edges, start, goal, h))

    def distance(self, a, b):
        return nx.single_source_dijkstra_path_length(self.peer, a).get(b, float("inf"))

    def lettered(self, text):
        return re.sub(r"\(\d+,\d+\)|\d{3}/\d{3}/\d{3}", lambda name: self.letters[name[0]], text)

    def route(self, text):
        """From a list of nodes, or from "right 2, down 1"."""
        path = "S"
        for way, times in re.findall(r"(up|down|left|right)(?: (\d+))?", text):
            for _ in range(int(times or 1)):
                path += self.moves[path[-1], way]
        return path if path[1:] else "".join(re.findall(rf"\b{LETTER}\b", text))


def written_out(kind, states, start, goal, step, h, name, cs50=False):
    """`step` gives the state that a move leads to, which need not be among `states`."""
    spare = map(chr, count(0x4E00))
    letter = {state: next(spare) for state in states} | {start: "S", goal: "G"}
    moves = {
        (letter[state], way): letter[to]
        for state in states
        for way, offset in WAYS.items()
        if (to := step(state, *offset)) in letter
    }
    edges = [Edge(a, b, 1, one_way=True) for (a, _), b in moves.items()]
    graph = Graph(edges, "S", "G", {letter[state]: h(state) for state in states})
    return Sheet(graph, kind, {name(state): letter[state] for state in states}, moves, cs50)


def maze_sheet(rows, cs50):
    cells = {
        (r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != "#"
    }
    start, goal = (next(cell for cell in cells if cells[cell] == mark) for mark in "AB")

    def step(cell, down, right):
        return cell[0] + down, cell[1] + right

    def h(cell):
        return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])

    return written_out("maze", cells, start, goal, step, h, lambda at: f"({at[0]},{at[1]})", cs50)


def slide(tiles, down, right):
    row, column = divmod(tiles.index("0"), 3)
    if not (0 <= row + down < 3 and 0 <= column + right < 3):
        return None
    moved = tiles[3 * (row + down) + column + right]
    return tiles.translate(str.maketrans("0" + moved, moved + "0"))


def tiles_off(tiles):
    """For each tile, its rows and columns from home."""
    places = ((at, int(tile)) for at, tile in enumerate(tiles) if tile != "0")
    return [abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in places]


def puzzle_sheet(start, heuristic, reach):
    """The states within `reach` moves of the start, which must hold all that a search meets."""
    states = {start: None}
    for _ in range(reach):
        moved = (slide(each, *offset) for each in list(states) for offset in WAYS.values())
        states |= dict.fromkeys(filter(None, moved))

    def h(tiles):
        return sum(off if heuristic == "manhattan" else bool(off) for off in tiles_off(tiles))

    def name(tiles):
        return f"{tiles[:3]}/{tiles[3:6]}/{tiles[6:]}"

    sheet = written_out("puzzle", states, start, "012345678", slide, h, name)
    sheet.heuristic, sheet.off = heuristic, tiles_off(start)
    return sheet


class Waiting(NamedTuple):
    path: str
    g: int
    step: int


class Paper:
    def __init__(self, sheet, key, rule=""):
        self.sheet, self.graph, self.key, self.h = sheet, sheet.graph, key, sheet.graph.h
        self.rule = rule  # one of RULES
        self.course = rule if rule in ADD_AGAIN else "cs50" if sheet.cs50 else "textbook"
        self.adds_again = key in ADD_AGAIN[self.course]
        waiting = [Waiting(self.graph.initial, 0, 0)]
        self.added, self.removed, self.frontiers, self.explored = [*waiting], [], [[*waiting]], [[]]
        self.goal, closed = None, []
        while live := [
            e
            for e in self.in_order(waiting)
            if not self.adds_again or rule == "tree" or e.path[-1] not in closed
        ]:
            first = live[0]
            ranked = self.in_order(waiting)
            waiting = [e for e in waiting if e in ranked[ranked.index(first) + 1 :]]
            self.removed.append(first)
            if first.path[-1] in self.graph.goals:
                self.goal = first
            else:
                closed.append(first.path[-1])
                waiting = self.expand(first, waiting, closed)
            self.frontiers.append(self.in_order(waiting))
            self.explored.append([*closed])
            if self.goal:
                break
        self.order = "".join(each.path[-1] for each in self.removed)
        self.expanded = self.order[:-1] if self.goal else self.order
        self.count = len(self.order if self.course == "cs50" else self.expanded)
        self.explored[-1] += "G" * bool(self.course == "cs50" and self.goal)

    def f(self, e):
        h = self.h(e.path[-1])
        return {"ucs": e.g, "greedy": h, "astar": e.g + h}.get(self.key, 0)

    def in_order(self, waiting):
        by_name = self.rule == "names" and self.key != "bfs"
        ranked = sorted(waiting, key=lambda e: (self.f(e), e.path[-1] * by_name))
        return waiting[::-1] if self.key == "dfs" else ranked

    def expand(self, e, waiting, closed):
        edges = self.graph.actions(e.path[-1])
        edges = sorted(edges, key=lambda edge: edge[1] * (self.rule == "names"))
        if self.course == "berkeley" and self.sheet.moves:
            ways = [self.sheet.moves.get((e.path[-1], w)) for w in ("up", "down", "right", "left")]
            edges.sort(key=lambda edge: ways.index(edge[1]))
        is_textbook_dfs = self.key == "dfs" and self.course == "textbook"
        for _, to, cost, _ in edges[:: -1 if is_textbook_dfs != (self.rule == "turned") else 1]:
            if self.rule == "closed" and to in closed:
                continue
            known = [each.g for each in self.added if each.path[-1] == to]
            if self.rule == "tree":
                pass
            elif self.key in ("ucs", "astar") and known and e.g + cost < min(known):
                waiting = [each for each in waiting if each.path[-1] != to]
                closed[:] = [each for each in closed if each != to]
            elif to in closed if self.adds_again else known:
                continue
            self.added.append(Waiting(e.path + to, e.g + cost, len(self.removed)))
            waiting = [*waiting, self.added[-1]]
        return waiting

    def steps(self, n):
        return [step for step, each in enumerate(self.order, 1) if each == n]

    def lists(self, text, entries):
        said = re.findall(rf"\b({LETTER})\b(?: \(.=(\d+)\))?", text)
        return fits(
            text, [(n, int(f or 0)) for n, f in said], [(e.path[-1], self.f(e)) for e in entries]
        )


def limited(sheet, limit, path="S"):
    """The paths that a depth-limited search visits, until one ends at the goal."""
    yield path
    onward = [e.target for e in sheet.graph.actions(path[-1]) if e.target not in path]
    for to in onward[:: -1 if sheet.cs50 else 1] * (len(path) <= limit and path[-1] != "G"):
        for each in limited(sheet, limit, path + to):
            yield each
            if each[-1] == "G":
                return


def fits(text, said, whole):
    """A long list keeps its two ends, and counts what lies between."""
    if not (gap := re.search(r"… (\d+) more …", text)):
        return list(said) == list(whole)
    front = len(re.findall(rf"\b{LETTER}\b", text[: gap.start()]))
    return list(said) == [*whole[:front], *whole[front + int(gap[1]) :]]
