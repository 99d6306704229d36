"""What the finer answers on a path search claim, with their gists and their details."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from itertools import count, islice, pairwise
from math import inf

from engine.pathfinding import Graph
from tests.support.claims.path import TAKES, TITLE, TITLES, D, N, letters
from tests.support.claims.path_answers import NUMBERS
from tests.support.claims.path_paper import ADD_AGAIN, LETTER, Paper, Sheet, fits, limited

RANKED = rf"({LETTER}(?: \(.=\d+\))?)"
HABITS = {"dfs": "newest lead", "bfs": "order that it found", "ucs": "cheapest to get to", "greedy": "looks nearest", "astar": "whole trip"}  # fmt: skip


def claims(p, nodes, query, on):
    """`on` is shared with the claims of `path.py`, which come after these."""
    sheet, peer, true = p.sheet, p.sheet.peer, p.sheet.true
    path = p.goal.path if p.goal else ""

    def price(route):
        return sum(peer[a][b][0]["weight"] for a, b in pairwise(route))

    def has(q, e, n, g, h, f):
        return (e.path[-1], e.g, q.h(n), q.f(e)) == (n, int(g), int(h), int(f or q.f(e)))

    def children(n):
        return "".join(dict.fromkeys(e.path[-1] for e in p.added if e.path[-2:-1] == n))

    def is_off(n):
        return n in p.expanded and n not in path

    def off():
        return [n for n in dict.fromkeys(p.expanded) if is_off(n)]

    def lowerings():
        chains = ([e for e in p.added if e.path[-1] == n] for n in peer)
        return [two for each in chains for two in pairwise(each) if p.key in ("ucs", "astar")]

    def fell(at, n, old, a, new, b):
        said = (int(at), a + n, int(old), b + n, int(new))
        return said in [(y.step, x.path[-2:], x.g, y.path[-2:], y.g) for x, y in lowerings()]

    def expanding(n, at, size, text):
        on["expansion"] = at = int(at)
        added = [e for e in p.added if e.step == at]
        return p.steps(n)[0] == at and len(added) == int(size) and p.lists(text or "", added)

    def totals():
        return [price(path[: at + 1]) + p.h(n) for at, n in enumerate(path)]

    def drops():
        return [
            (x, a, y, b) for (x, a), (y, b) in pairwise(zip(totals(), path, strict=True)) if y < x
        ]

    def listed_next(*said):
        """A line of a list, whose entries `on` holds in order."""
        return has(p, next(on["list"]), *said)

    def in_line(at):
        on.update(expansion=int(at), list=iter(p.frontiers[int(at) - 1]))
        return query.step in (None, int(at))

    def on_the_path():
        on["list"] = (e for at in count(1) for e in p.removed if e.path == path[:at])
        return bool(path)

    def is_cut(limit):
        ends = (each for each in limited(sheet, limit) if len(each) > limit)
        return any(set(peer[each[-1]]) - set(each) for each in ends)

    def passes():
        for limit in count():
            yield (visits := list(limited(sheet, limit)))
            if visits[-1][-1] == "G" or not is_cut(limit):
                return

    def visited(text, limit):
        return fits(text, letters(text), [each[-1] for each in limited(sheet, int(limit))])

    def one_pass(limit, depth, c, cut):
        *_, last = limited(sheet, int(limit))
        on["other"] = Paper(sheet, "bfs")
        on["other"].goal = p.removed[0]._replace(path=last)
        if depth:
            return (last[-1], len(last) - 1, price(last)) == ("G", int(depth), int(c))
        return limit == query.value and last[-1] != "G" and bool(cut) == is_cut(int(limit))

    def route_at(value):
        graph = sheet.graph
        if not nodes[1:]:
            return Paper(sheet.but(f"h({nodes}) were {value}"), p.key).goal
        meant = [e for e in graph.edges if {*e[:2]} == {*nodes} and e.cost == now()]
        edges = [e._replace(cost=int(value)) if e in meant else e for e in graph.edges]
        return Paper(Sheet(Graph(edges, "S", "G", graph.estimates)), p.key).goal

    def is_same(value):
        return (route_at(value).path if route_at(value) else "") == path

    def now():
        return price(nodes) if nodes[1:] else p.h(nodes)

    def tips(verb, to, c, short):
        way = 1 if verb == "rises" else -1
        is_beside = int(to) - int(short) == way and (int(to) - now()) * way > 0
        return is_beside and is_same(short) and not is_same(to) and route_at(to).g == int(c)

    def course(name, end, twice, verb, ways):
        key = name.lower()
        compass = "up, down, right, left" if key == "berkeley" else "up, down, left, right"
        said = (end == "first", re.findall(r"[db]fs", twice.lower()) * ("nor" not in twice), verb == "counts")  # fmt: skip
        return said == (key == "textbook", ADD_AGAIN[key], key == "cs50") and ways == (compass if sheet.kind == "maze" else None)  # fmt: skip

    def judged(best):
        q = on["other"]
        least = min(q.sheet.distance(q.graph.initial, goal) for goal in q.graph.goals)
        return least == int(best) < q.goal.g if best else least == q.goal.g

    def ahead(at, a, b):
        rival = next(e for e in p.frontiers[int(at) - 1] if e.path[-1] == b[0])
        return p.lists(f"{a} {b}", [p.removed[int(at) - 1], rival])

    def first_chance(at, taken):
        is_new = any((e.path[-1], e.step + 1) == (on["node"], int(at)) for e in p.frontiers[-1])
        return is_new and p.lists(taken, [p.removed[int(at) - 1]])

    def stepwise(title):
        on["run"] = Paper(sheet, TITLES[title])
        on["list"] = iter(on["run"].removed)
        return TITLES[title] in (p.key, query.aspect)

    def through():
        return sum(
            price(a + b) if 0 < at < len(nodes) and peer.has_edge(a, b) else sheet.distance(a, b)
            for at, (a, b) in enumerate(pairwise(["S", *nodes, "G"]))
        )

    def way_found(title, c, best):
        own = Paper(sheet, TITLES[title]).goal.g
        return own == int(c) and int(best or c) == true["S"] and (own > true["S"]) == bool(best)

    def failures():
        drops = sum(p.h(a) > c + p.h(b) for a, b, c in peer.edges(data="weight"))
        return sum(p.h(n) > true[n] for n in true), drops

    def least_g(n):
        return min((e.g for e in p.added if e.path[-1] == n), default=None)

    if query.aspect == "along":
        on_the_path()
    return {
        rf"{N} was a dead end: it added nothing new to the frontier": lambda n: is_off(n) and not children(n),
        rf"{N} is on a branch that was given up: it added (.*), but (the goal was reached another way|that led to no goal)": lambda n, text, end: is_off(n) and fits(text, letters(text), children(n)) and ("another" in end) == bool(path),
        rf"{N} is on the path": lambda n: n in path,
        rf"{N} was never expanded, and is not on the path": lambda n: n not in p.expanded + path,
        rf"Each step takes the (.*), and at step {D} that was {RANKED}": lambda rule, at, text: rule == TAKES[p.key] and text[0] == nodes and p.lists(text, [p.removed[int(at) - 1]]),
        r"Expanding a node only tries it: .*": lambda: bool(off()),
        r"Every node that it expanded is on the path": lambda: not off(),
        rf"It expanded {D} nodes? off the path, of {D} in all: (.*)": lambda size, total, text: (int(size), int(total)) == (len(off()), len(set(p.expanded))) and fits(text, letters(text), off()),
        r"Dead ends, which added nothing new: (.*)": lambda text: fits(text, letters(text), [n for n in dict.fromkeys(p.expanded) if not children(n)]),
        rf"{N} was never expanded, so it has no children": lambda n: n == nodes and n not in p.expanded,
        r"Its neighbours are (.*)": lambda text: set(re.findall(rf"{N} \(h=(\d+)\)", text)) == {(n, str(p.h(n))) for n in peer[nodes]},
        rf"Expanding {N}, at step {D}, added {D} child(?:ren)?(?:: (.*))?": expanding,
        rf"A cheaper path lowered a node's g {D} times?": lambda times: int(times) == len(lowerings()),
        r"No node's g was lowered: (no cheaper|here) .*": lambda why: not lowerings() and (why == "here") != (p.key in ("ucs", "astar")),
        rf"At step {D}, the g of {N} fell from {D}, by way of {N}, to {D}, by way of {N}": fell,
        rf"The copy from {N} was the one taken, at step {D}, as the (.*)": lambda n, at, rule: p.removed[int(at) - 1].path[-2:] == n + nodes[0] and rule == TAKES[p.key],
        r"Tree search, which books often draw, keeps no explored set and would add it again": lambda: sum(peer.has_edge(n, nodes[0]) for n in p.expanded) > (nodes[0] != "S"),
        rf"After {N}, step {D} took {RANKED} ahead of {RANKED}, as the (.*)": lambda n, at, a, b, rule: n + a[0] in path and peer.has_edge(n, b[0]) and ahead(at, a, b) and rule == TAKES[p.key],
        rf"Its first chance was step {D}, which took {RANKED} ahead of it": first_chance,
        r"\S+ found no path to follow": lambda: not path,
        r"Along the path, g \+ h never falls: (.*)": lambda text: not drops() and text == str(totals())[1:-1],
        r"On each move h drops by no more than g rises, as a consistent h ensures": lambda: all(p.h(a) - p.h(b) <= price(a + b) for a, b in pairwise(path)),
        rf"Along the path, g \+ h falls from {D} at {N} to {D} at {N}": lambda x, a, y, b: drops()[0] == (int(x), a, int(y), b),
        r"There h drops by more than the move costs, so it is not consistent": lambda: failures()[1] > 0,
        rf"Iterative deepening made {D} pass(?:es)?, with visits of (.*) = {D}": lambda size, text, total: text.split(" + ") == [str(len(each)) for each in passes()] and (int(size), int(total)) == (len(list(passes())), sum(map(len, passes()))),
        r"Each pass starts afresh, and a node counts each time that a path reaches it": lambda: all(each[0] == "S" for each in passes()),
        rf"Limit {D}, {D} visits?: (.*)": lambda limit, size, text: visited(text, limit) and int(size) == len(list(limited(sheet, int(limit)))),
        rf"With depth limit {D}, the search (?:reaches the goal, at depth {D} and cost {D}|(is cut off): no goal is that shallow|finds no path)": one_pass,
        rf"It makes {D} visits?: one for each path by which it meets a node": lambda size: int(size) == len(set(limited(sheet, int(query.value)))),
        r"The start is at depth 0, and a node at the limit is tested but not expanded": lambda: max(map(len, limited(sheet, int(query.value)))) <= int(query.value) + 1,
        r"Visited: (.*)": lambda text: visited(text, query.value),
        rf"The path changes when .* (falls|rises) to {D}, which gives a path of cost {D}, but not yet at {D}": tips,
        rf"The path is the same whether .* is 0 or {D}": lambda most: is_same(0) and is_same(most),
        rf"It is now {D}": lambda value: int(value) == now(),
        rf"Its path at {D}: (.*)": lambda value, text: letters(text) == route_at(value).path,
        r"In the (\w+) convention, DFS tries a node's (\w+) neighbour first; (.*) may add a waiting node again; the goal (counts|does not count) as explored(?:; neighbours go (.*))?": course,
        r"This run follows it": lambda: query.aspect == p.course,
        rf"That is (?:optimal|not optimal: the cheapest costs {D})": judged,
        rf"My count of {D} explored leaves out the goal, which is removed but not expanded": lambda size: int(size) == p.count == len(nodes) - 1,
        r"Cell by cell: (.*)": lambda text: letters(text) == path,
        rf"The goal is only {D} moves? away, but walls are between": lambda apart: int(apart) == p.h("S") < true["S"],
        rf"For {TITLE}, f is just (.)": lambda title, letter: TAKES[TITLES[title]] == TAKES[p.key] == f"lowest {letter}",
        r"It does not use h, so nothing steers it towards the goal": lambda: p.key in ("dfs", "bfs", "ucs"),
        r"Where it fails:": lambda: any(failures()),
        rf"… and {D} more failing": lambda more: int(more) == sum(max(0, each - 6) for each in failures()),
        r"That way: (.*)": lambda text: re.fullmatch(f"{nodes}.*G", letters(text)) and price(letters(text)) == true[nodes],
        r"“Your key” is .*|Courses differ on small rules, .*|“As written” means .*|A path is optimal if no other costs less|“Not optimal” means .*|A tie is when .*|The path is the route to follow|The expanded list is every node .*": lambda: query.aspect in ("key", "listed", "best", "ties", "lists"),
        r"Only a maze has coordinates, and this is not one": lambda: sheet.kind != "maze",
        r"A cell is \(row,column\): down, then across, from 0 at the top left": lambda: sheet.kind == "maze" and all(sheet.moves.get((sheet.letters.get(f"(1,{c})"), "right")) == sheet.letters.get(f"(1,{c + 1})") for c in range(1, 6)),
        r"The cost is the number of moves: each costs 1": lambda: {c for *_, c in peer.edges(data="weight")} == {1},
        r"The cost is the sum of the numbers on the path's edges, in whatever unit .*": lambda: sheet.kind == "graph" and (not path or p.goal.g == price(path)),
        r"Full trace, on the result, has every step": lambda: len(p.order) > 10,
        rf"… {D} more …": lambda more: len(list(islice(on["list"], int(more)))) == int(more),
        # Details.
        rf"First in line for step {D} \(.*\):": in_line,
        r"What that step came upon:": lambda: bool(peer[p.order[on["expansion"] - 1]]),
        r"Along the path:": on_the_path,
        **({NUMBERS: listed_next} if on.get("is_detail") or query.aspect == "along" else {}),
        rf"{TITLE}, step by step:": stepwise,
        rf"Step {D} takes {NUMBERS}": lambda at, *said: has(on["run"], e := next(on["list"]), *said) and e is on["run"].removed[int(at) - 1],
        rf"That route adds up to {D}:": lambda c: int(c) == through(),
        rf"{N} to {N}: {D}": lambda a, b, c: price(a + b) == int(c),
        r"There is no such route to add up|You cannot get to the goal through .*": lambda: through() == inf,
        # Gists.
        rf"{TITLE} ((?:follows its|tries places|always tries) .*)": lambda title, text: HABITS[TITLES[title]] in text and TITLES[title] in (p.key, query.aspect),
        r"Seeing the goal is not enough: .*": lambda: p.removed[-1] == p.goal,
        r"The search cannot tell which places .*|The path keeps only those that did|The frontier is a waiting list .*|The heuristic is a guess at the cost still to go": lambda: query.length == "simple",
        rf"{N} had its turn at step {D}": lambda n, at: p.order[int(at) - 1] == n,
        rf"{N} was (found, but never had a turn|never found)": lambda n, fate: n not in p.order and (least_g(n) is None) == (fate == "never found"),
        rf"It tried {D} places? in all": lambda size: int(size) == len(set(p.expanded)),
        rf"{TITLE} found a way that costs {D}, (?:and no way is cheaper|but the best costs {D})": way_found,
        rf"The best way through .* costs {D}, and the way found costs {D}": lambda c, own: (int(c), int(own)) == (through(), p.goal.g),
        rf"Getting to {N} costs {D}, and the guess at the rest is {D}": lambda n, g, h: (int(g), int(h)) == (least_g(n), p.h(n)),
        rf"The search never got to {N}, where the guess at the rest is {D}": lambda n, h: least_g(n) is None and p.h(n) == int(h),
        rf"After step {D} it has {D} entr(?:y|ies)": lambda at, size: len(p.frontiers[int(at)]) == int(size),
        r"Here (some|no) guess is higher than the real cost": lambda which: bool(failures()[0]) == (which == "some"),
        r"And (some|no) move lowers the guess by more than it costs": lambda which: bool(failures()[1]) == (which == "some"),
    }  # fmt: skip
