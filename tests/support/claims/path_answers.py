"""What each sentence on a path search's setting, or on the asker's own answer, claims."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from itertools import pairwise
from math import inf

import networkx as nx

from tests.support.claims.path import TITLE, TITLES, D, N, letters
from tests.support.claims.path_paper import RULES, Paper

NAMES = {title.lower(): key for title, key in TITLES.items()}
NUMBERS = rf"{N}, with g = {D}(?:,| and) h = {D}(?: and f = .* = (\d+))?"


def claims(p, nodes, query):
    """`nodes` are those that the query names. They come before the claims of `path.py`."""
    sheet, peer, step = p.sheet, p.sheet.peer, query.step
    first_goal = next((e for e in p.added if e.path[-1] == "G"), None)
    successors = sum(len(sheet.graph.actions(n)) for n in p.expanded)

    def price(route):
        return sum(peer[a][b][0]["weight"] for a, b in pairwise(route))

    def costs():
        return sorted(map(price, nx.all_simple_paths(peer, "S", "G")))

    def figure(q):
        return {"cost": q.goal and q.goal.g, "count": q.count, "added": len(q.added)}[query.aspect]

    def gives(way, what):
        name, recount = re.fullmatch(r"(?:with (.*?))? ?(by .*)?", way).groups()
        q = Paper(sheet, NAMES.get(name.lower(), p.key), RULES.get(name, "")) if name else p
        if what in ("that order", "that route"):
            return q.order.startswith(nodes) if "order" in what else nodes == q.goal.path
        counts = {
            None: lambda: figure(q),
            "by counting the path's nodes instead of its moves": lambda: len(p.goal.path),
            "by adding up h instead of the moves' costs": lambda: sum(map(p.h, p.goal.path)),
            "by counting the goal": lambda: not sheet.cs50 and len(q.order),
            "by not counting the goal": lambda: sheet.cs50 and len(q.expanded),
            "by testing for the goal when it is generated": lambda: first_goal.g if query.aspect == "cost" else first_goal.step,
            "by counting the path's edges": lambda: len(p.goal.path) - 1,
            "by counting the nodes generated": lambda: len(p.added),
            "by not counting the start": lambda: len(p.added) - 1,
            "by counting every successor": lambda: successors,
            "by counting the start and every successor": lambda: successors + 1,
            "by counting each state once": lambda: len({e.path[-1] for e in p.added}),
        }  # fmt: skip
        return counts[recount]() == int(what) == int(query.value)

    def verdict(yes, title, own, theirs):
        is_right = str(figure(p)) == query.value
        fits = (own and int(own)) == figure(p) and theirs in (None, query.value)
        return fits and bool(yes) == is_right and TITLES[title] == p.key

    def has(e, n, g, h, f):
        return (e.path[-1], e.g, p.h(n), p.f(e)) == (n, int(g), int(h), int(f or p.f(e)))

    def differs(at, mine, own):
        at = int(at) - 1
        return nodes[:at] == p.order[:at] and nodes[at] == mine != own == (
            p.order[at : at + 1] or None
        )

    def effective(b, added, moves):
        low, high = (
            sum((float(b) + e) ** d for d in range(1, int(moves) + 1)) for e in (-0.006, 0.006)
        )
        return low <= int(added) == len(p.added) - 1 <= high and int(moves) == len(p.goal.path) - 1

    def lengths():
        return sorted(len(route) - 1 for route in nx.all_simple_paths(peer, "S", "G"))

    def is_extreme(among, end, value, count):
        return among[0 if end != "highest" else -1] == int(value) and among.count(
            int(value)
        ) == int(count)

    def is_listed(text, c):
        route = letters(text)
        wanted = {"cheapest": int(c) == costs()[0], "dearest": int(c) == costs()[-1], "fewest": len(route) - 1 == lengths()[0]}  # fmt: skip
        is_a_route = list(route) in nx.all_simple_paths(peer, "S", "G")
        return is_a_route and price(route) == int(c) and wanted.get(query.aspect, True)

    def sound(inadmissible, inconsistent):
        q = sheet.but(p.heading)
        h = q.graph.h
        overshoots = any(h(n) > q.true[n] for n in q.true)
        drops = any(h(a) > c + h(b) for a, b, c in q.peer.edges(data="weight"))
        return (overshoots, drops) == (bool(inadmissible), bool(inconsistent))

    def gap(n):
        return abs(sheet.true[n] - p.h(n))

    widths = [len(peer[n]) for n in peer]
    return {
        rf"(Yes, )?{TITLE} (?:found no path|(?:found a path of cost|explored|added) (\d+)(?: nodes?)?(?: to the frontier)?)(?:, not (\d+))?": verdict,
        r"You would get (\d+|that \w+) (.*)": lambda what, ways: all(gives(way, what) for way in re.split(", | or ", ways)),
        r"None of the usual searches or conventions gives (\d+)": lambda x: all(figure(Paper(sheet, key)) != int(x) for key in TITLES.values()),
        r"A route that costs (\d+) is (.*)": lambda c, text: re.fullmatch("S.*G", letters(text)) and price(letters(text)) == int(c),
        rf"Here (\d+) is an f of {N}": lambda f, n: any((e.path[-1], p.f(e)) == (n, int(f)) for e in p.added),
        r"`/search` with `check` .*|Then first in the frontier:|Here is how to read the picture": lambda: True,
        r"Yes, your order is right( as far as it goes)?": lambda part: p.order.startswith(nodes) and bool(part) == (len(nodes) < len(p.expanded)),
        rf"Your order differs at step (\d+): you take {N}, where \S+ (?:takes {N}|has ended)": differs,
        r"Order of removal: (.*)": lambda text: letters(text) == p.order,
        r"The green line is the path|Blue is explored, amber is in the frontier, and white is neither": lambda: sheet.kind != "puzzle",
        r"A number on an edge is .*|The h under a node's name .*|A blue number on .*": lambda: sheet.kind == "graph",
        r"Each board is a state, .*": lambda: sheet.kind == "puzzle",
        r"The graph has (\d+) nodes and (\d+) edges: (\d+) one-way and (\d+) two-way": lambda n, edges, one, two: (int(n), int(edges), int(one) + 2 * int(two)) == (len(peer), int(one) + int(two), sum(widths)),
        r"The branching factor is at most (\d+)(?:, and (\S+) on average)?": lambda most, mean: (int(most), mean) == (max(widths), f"{sum(widths) / len(widths):.2f}") if mean else max(widths) <= int(most),
        r"The effective branching factor is (\S+): (\d+) nodes? added for a path of (\d+) moves?": effective,
        r"With no moves in a solution, there is no effective branching factor": lambda: not p.goal,
        r"This is graph search: it keeps an explored set, and reopens (nothing|for a cheaper path)": lambda what: (what != "nothing") == (p.key in ("ucs", "astar")),
        r"Counting those not added, it looked at (\d+) successors?": lambda count: int(count) == successors,
        r"The path has (\d+) moves?, so the goal is at depth (\d+)": lambda a, b: int(a) == int(b) == len(p.goal.path) - 1,
        r"Counting those that visit no node twice, I find (\d+) routes?": lambda count: int(count) == len(costs()),
        r"The (lowest|highest) cost is (\d+), on (\d+) routes?": lambda *said: is_extreme(costs(), *said),
        r"The (fewest) edges is (\d+), on (\d+) routes?": lambda *said: is_extreme(lengths(), *said),
        r"(S(?: → .)+) costs (\d+)": is_listed,
        r"… and (\d+) more": lambda count: 0 < int(count) <= len(costs()) - 10,
        r"That h would be (in)?admissible and (in)?consistent": sound,
        rf"The estimate is furthest off at {N}, by (\d+)": lambda n, by: gap(n) == int(by) == max(gap(k) for k in peer if sheet.true[k] < inf),
        r"I found no second route that visits no node twice": lambda: len(costs()) < 2,
        r"More than one route has the cheapest cost, (\d+)": lambda c: costs()[:2] == [int(c)] * 2,
        r"The cheapest route is unique, and the next has cost (\d+)": lambda c: costs()[0] < costs()[1] == int(c),
        r"Cost (\d+): (.*)": lambda c, text: price(letters(text)) == int(c) in costs()[:2],
        rf"The edge from {N} to {N} costs (\d+)": lambda a, b, c: a + b == nodes and price(nodes) == int(c),
        rf"No edge leads from {N} to {N}": lambda a, b: a + b == nodes and not peer.has_edge(a, b),
        rf"{N} has (\d+) neighbours?(?:, with these costs: (.*))?": lambda n, count, text: int(count) == len(peer[n]) and set(re.findall(rf"{N} \((\d+)\)", text or "")) == {(to, str(price(n + to))) for to in peer[n]},
        r"That is (\d+) nodes": lambda count: int(count) == len((p.explored if query.aspect else p.frontiers)[step]),
        rf"Step (\d+) removes {NUMBERS}": lambda at, *said: int(at) == step and has(p.removed[step - 1], *said),
        NUMBERS: lambda *said: any(has(e, *said) for e in (p.frontiers[step] if step else p.removed)),
        rf"(?:The cheapest way from {N} to {N} has cost {D}|No route leads from {N} to {N})": lambda a, b, c, x, y: (a or x) + (b or y) == nodes and sheet.distance(*nodes) == float(c or "inf"),
    }  # fmt: skip


def premise_holds(p, heading):
    """Whether what a heading takes for granted is so. An answer must say "In fact" if it is not."""
    if found := re.fullmatch(rf"Why was {N} expanded before {N}\?", heading):
        a, b = ([*p.steps(n), inf][0] for n in found.groups())
        return a <= b
    if heading.endswith("expanded but not on the path?"):
        return any(n in p.expanded and not (p.goal and n in p.goal.path) for n in letters(heading))
    if found := re.fullmatch(rf"Why was {N} (not )?expanded( again)?\?", heading):
        return (found[1] in p.expanded) != bool(found[2])
    return True
