"""What is claimed of a path search's counts and layers, of repairs to h, and of rival routes."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from itertools import pairwise
from math import inf

import networkx as nx

from tests.support.claims.path import TITLE, TITLES, D, N, letters
from tests.support.claims.path_paper import Paper, fits


def claims(p, nodes, query):
    sheet, peer, true = p.sheet, p.sheet.peer, p.sheet.true
    path, best = p.goal.path if p.goal else "", true["S"]
    tried = list(dict.fromkeys(p.expanded))
    off = [n for n in tried if n not in path]

    def legs(route):
        return [peer[a][b][0]["weight"] for a, b in pairwise(route)]

    def is_consistent(h, at=None):
        edges = (e for e in peer.edges(data="weight") if at in (None, *e[:2]))
        return all(h(a) <= c + h(b) for a, b, c in edges) and (at not in (None, "G") or not h("G"))

    def fitting(n):
        return [x for x in range(40) if is_consistent(lambda k, x=x: x if k == n else p.h(k), n)]

    def repaired(text):
        new = {n: int(x) for n, x in re.findall(r"h\((.)\) to (\d+)", text)}
        h = {n: p.h(n) for n in peer} | new
        is_least = not any(is_consistent((h | {n: x + 1}).get) for n, x in new.items())
        return is_consistent(h.get) and is_least and all(x < p.h(n) for n, x in new.items())

    def at_depth(depth, text):
        found = dict.fromkeys(e.path[-1] for e in p.added if len(e.path) == int(depth) + 1)
        return fits(text, letters(text), list(found))

    def by_cost():
        return p if p.key == "ucs" else Paper(sheet, "astar")

    def layer(side):
        q, sign = by_cost(), {"below": -1, "equal to": 0, "above": 1}[side]
        least = {e.path[-1]: q.f(e) for e in q.added if e.path[-1] != "G"}  # each copy is cheaper
        return {n: f for n, f in least.items() if (f > best) - (f < best) == sign}

    def shares(total, *said):
        layers, done = list(map(layer, ("below", "equal to", "above"))), set(by_cost().expanded)
        counts = [count for each in layers for count in (len(done & set(each)), len(each))]
        return list(map(int, said)) == counts and int(total) == sum(counts[1::2])

    def way(n):
        onward = [legs(n + to)[0] if peer.has_edge(n, to) else sheet.distance(n, to) for to in nodes[2:]]  # fmt: skip
        return sheet.distance("S", n) + sum(onward) + true[nodes[2:] or n]

    def shortest():
        return len(list(nx.all_shortest_paths(peer, "S", "G")))

    def summed(n, text):
        said = re.findall(r"(\w) \(g=(\d+), h=(\d+)(?:, f=(\d+))?\)", text)
        rows = ([(e.path[-1], str(e.g), str(p.h(e.path[-1])), str(p.f(e)) * (p.key == "astar")) for e in p.frontiers[at]] for at in p.steps(n))  # fmt: skip
        return any(fits(text, said, row) for row in rows)

    slips = {"counting its edges instead of adding their costs": len(nodes) - 1, "counting its nodes": len(nodes), "adding up its h values": sum(map(p.h, nodes))}  # fmt: skip
    return {
        r"The start counts, but the goal is removed and not expanded": lambda: p.expanded[0] == "S" and "G" in p.order and "G" not in p.expanded,
        rf"It expanded only {D} different states?: a cheaper path .* reopened it": lambda count: int(count) == len(tried) < len(p.expanded),
        rf"That is {D} on the path and {D} off it": lambda on, rest: (int(on), int(rest)) == (len(path) - 1, len(off)),
        r"Off the path: (.*)": lambda text: fits(text, letters(text), off),
        rf"A goal test on generation would stop after {D} expansions?": lambda count: int(count) == next(e.step for e in p.added if e.path[-1] == "G"),
        rf"It is steered by h, and stops as soon as it removes the goal(?:, leaving {D} nodes? untried in the frontier)?": lambda count: p.key in ("greedy", "astar") and p.goal and int(count or 0) == len(p.frontiers[-1]),
        r"It needs no consistent h for that, as it reopens a node when a cheaper path turns up": lambda: p.key == "astar" and not is_consistent(p.h) and all(p.h(n) <= true[n] for n in true),
        r"When the goal was removed, (?:no other path was waiting|the best path still waiting was to (.*))": lambda text: p.lists(text or "", p.frontiers[-1][:1]),
        r"No path to a goal through a waiting node can cost less than that node's [fg]": lambda: all(p.f(e) <= e.g + true[e.path[-1]] for e in p.frontiers[-2]),
        rf"The goal came first, so none of them can beat {D}": lambda c: p.frontiers[-2][0] == p.goal and int(c) == min(e.g + true[e.path[-1]] for e in p.frontiers[-2]),
        r"It is an estimate of the cost still to come": lambda: p.h("G") == 0 < p.h("S"),
        rf"To be consistent on its edges, h\({N}\) must be at least {D}(?: and at most {D})?": lambda n, low, high: n == nodes and fitting(n) == list(range(int(low), int(high or 39) + 1)),
        rf"No value of h\({N}\) alone is consistent on all its edges: it would have to be at least {D} and at most {D}": lambda n, low, high: not fitting(n) and int(high) < int(low) == max(p.h(a) - c for a, _, c in peer.in_edges(n, data="weight")),
        r"To make h consistent, and so admissible, lower (.*)": repaired,
        rf"The search tree goes from the start, at depth 0, down to depth {D}": lambda depth: int(depth) + 1 == max(len(e.path) for e in p.added),
        rf"At depth {D} the search generated (.*)": lambda depth, text: depth == query.value and at_depth(depth, text),
        rf"Depth {D}: (.*)": at_depth,
        rf"{TITLE} expanded (not )?every node that it generated with f below the optimal cost, {D}": lambda title, no, c: (TITLES[title], int(c)) == (by_cost().key, best) and bool(no) != (set(layer("below")) <= set(by_cost().expanded)),
        rf"Of {D} nodes? besides the goal, it expanded {D} of {D} below that, {D} of {D} equal to it and {D} of {D} above it": shares,
        rf"With f (below|equal to|above) {D}: (.*)": lambda side, c, text: int(c) == best and fits(text, re.findall(r"(\w) \((\d+)\)", text), [(n, str(f)) for n, f in layer(side).items()]),
        rf"By way of {N}(?: and then .)?, (?:no route reaches a goal|the cheapest route has cost {D})": lambda n, c: n in nodes[:2] and way(n) == (int(c) if c else inf),
        rf"By way of {N}: (.*)": lambda n, text: n in text and sum(legs(letters(text))) == way(n),
        rf"The path found, of cost {D}, uses (.*)": lambda c, text: int(c) == p.goal.g and list(letters(text)) == [n for n in nodes[:2] if n in path],
        rf"The shortest path is (?:unique: no other takes only|not unique: {D} paths take) {D} moves?": lambda count, moves: (int(count or 1), int(moves)) == (shortest(), best) and count != "1",
        rf"{N}: (. \(g=\d+, h=.*)": summed,
        rf"(Yes, y|Y)our route costs {D}(?:, not {D})?": lambda yes, c, other: int(c) == sum(legs(nodes)) and (other or c) == query.value and (yes == "Y") == (c != query.value),
        rf"You would get {D} by ((?:counting|adding up) its .*)": lambda x, ways: all(slips[each] == int(x) for each in re.split(r"(?:,| or) by ", ways)),
        rf"It is (not )?the path that {TITLE} found": lambda no, title: TITLES[title] == p.key and bool(no) == (nodes != path),
        rf"Your route: (.*) = {D}": lambda text, c: list(map(int, text.split(" + "))) == legs(nodes) and int(c) == sum(legs(nodes)),
    }  # fmt: skip
