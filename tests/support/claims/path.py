"""What each sentence and heading about a path search claims, checked against its `Paper`."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from itertools import pairwise
from math import inf

from tests.support.claims.path_paper import LETTER, RULES, Paper, Waiting, fits

N, D = f"({LETTER})", r"(\d+|∞)"
TITLES = {"DFS": "dfs", "BFS": "bfs", "Uniform-cost": "ucs", "Greedy": "greedy", "A*": "astar"}
TITLE = r"(DFS|BFS|Uniform-cost|Greedy|A\*)"
TAKES = {"dfs": "top of the stack", "bfs": "front of the queue", "ucs": "lowest g", "greedy": "lowest h", "astar": "lowest f = g + h"}  # fmt: skip
TEXTBOOK = {
    "dfs": {"Time": "O(bᵐ)", "Space": "O(bm)", "Complete": "Only in a finite space"},
    "bfs": {"Time": "O(bᵈ)", "Space": "The same", "Complete": "Yes"},
    "ucs": {"Time": "O(b^(1 + ⌊C/ε⌋))", "Space": "The same", "Complete": "Yes"},
    "greedy": {"Time": "O(bᵐ)", "Space": "The same", "Complete": "Only in a finite space"},
    "astar": {"Time": "Exponential", "Space": "Exponential", "Complete": "Yes"},
}


def letters(text):
    return "".join(re.findall(rf"\b{LETTER}\b", text))


def num(text):
    return inf if text == "∞" else int(text)


def claims(p, nodes, step, on):
    """`nodes` and `step` are what the question names. Sentences that say "it" go on from `on`."""
    sheet = p.sheet
    on.update(step=step, node=nodes[:1])
    true, peer, cost = sheet.true, sheet.peer, p.goal.g if p.goal else None

    def edge(a, b):
        return peer[a][b][0]["weight"]

    def removal(n, at, after=None):
        on.update(step=int(at), node=n)
        return p.order[int(at) - 1] == n and after in (None, p.order[int(at) - 2])

    def reason(n, text):
        e = p.removed[on["step"] - 1]
        numbers = {"ucs": [e.g], "greedy": [p.h(n)], "astar": [e.g, p.h(n), p.f(e)]}.get(p.key, [])
        is_named = TAKES[p.key].split(" =")[0] in text
        return e.path[-1] == n and is_named and list(map(int, re.findall(r"\d+", text))) == numbers

    def numbers(e, g, h, total):
        n = e.path[-1]
        return (e.g, p.h(n)) == (int(g), int(h)) and total in (None, f"{g} + {h} = {p.f(e)}")

    def entries(n=None):
        return [e for e in p.added if e.path[-1] == (n or on["node"])]

    def used(n=None):
        on_path = [e for e in entries(n) if p.goal and p.goal.path.startswith(e.path)]
        removed = [e for e in entries(n) if e in p.removed]
        return min(on_path or removed or entries(n), key=lambda e: e.g)

    def never(n):
        on["node"] = n
        return n not in p.order

    def joined(source, at, fate):
        pool = (
            p.frontiers[-1]
            if "waiting" in (fate or "")
            else p.added
            if fate
            else [p.removed[on["step"] - 1]]
        )
        return any((e.path[-2:], e.step) == (source + on["node"], int(at)) for e in pool)

    def held(at, n, which, text):
        is_step = p.order[int(at) - 1] == n if at else step == 0
        if which == "frontier":
            return is_step and p.lists(text, p.frontiers[step])
        return is_step and fits(text, letters(text), p.explored[step])

    def through():
        legs = pairwise(["S", *nodes, "G"])
        return sum(
            edge(a, b) if 0 < at < len(nodes) and peer.has_edge(a, b) else sheet.distance(a, b)
            for at, (a, b) in enumerate(legs)
        )

    def other(title, rule, which, c, explored):
        rule = RULES.get(rule, "")
        on["other"] = q = Paper(sheet, TITLES.get(title, p.key), rule)
        same = q.goal and p.goal and q.goal.path == p.goal.path
        found = (q.goal.g, bool(same)) == (int(c), which == "the same") if c else not q.goal
        return found and q.count == int(explored)

    def outcome(title, c, count):
        q = Paper(sheet, TITLES[title])
        return (c and int(c), int(count)) == (q.goal and q.goal.g, q.count)

    def five(test):
        return [title for title, key in TITLES.items() if test(Paper(sheet, key))]

    def offered(at, here, n):
        return p.order[int(at) - 1] == here and n == on["node"] and peer.has_edge(here, n)

    def is_passed(n, at, why):
        known = [e for e in entries(n) if e.step < at]
        g = p.removed[at - 1].g + edge(p.order[at - 1], n)
        reasons = {
            "no cheaper this way": known and g >= min(e.g for e in known),
            "explored already": n in p.order[:at],
            "reached already": known,
        }
        return reasons[why] and all(e.step != at for e in entries(n))

    def would_be(at, n):
        e = p.removed[at - 1]
        return Waiting(e.path + n, e.g + edge(e.path[-1], n), at)

    def successor(here, n, g, h, total, why):
        at = on["expansion"]
        is_so = is_passed(n, at, why) if why else would_be(at, n) in p.added
        return p.order[at - 1] == here and is_so and numbers(would_be(at, n), g, h, total)

    def ties():
        fronts = [front[:2] for front in p.frontiers[:-1]]
        return {
            at: two for at, two in enumerate(fronts, 1) if two[1:] and p.f(two[0]) == p.f(two[1])
        }

    def turns():
        return {
            at: (a.path[-1], b.path[-1], b.path[-2])
            for at, (a, b) in enumerate(pairwise(p.removed), 2)
            if b.path[:-1] != a.path
        }

    def added_now():
        return [e for e in p.added if e.step == on["step"]]

    def is_new(e):
        return p.key == "dfs" or entries(e.path[-1])[0] is e

    def tie(n):
        first, second = p.frontiers[on["step"] - 1][:2]
        return second.path[-1] == n and p.f(first) == p.f(second)

    def ahead(a, b):
        before = p.frontiers[on["step"] - 1]
        rival = next(e for e in before if e.path[-1] == b[0])
        on["tie"] = p.f(rival) == p.f(p.removed[on["step"] - 1])
        return p.lists(f"{a} {b}", [p.removed[on["step"] - 1], rival])

    def supposed(change, title, which, c, explored):
        on["other"] = q = Paper(sheet.but(change), p.key)
        same = q.goal and p.goal and q.goal.path == p.goal.path
        found = (q.goal.g, bool(same)) == (int(c), which == "the same") if c else not q.goal
        return found and (q.count, TITLES[title], letters(change)) == (int(explored), p.key, nodes)

    def misled(n, h, c, own):
        on["other"] = q = Paper(sheet.but(f"h({n}) were {h}"), "astar")
        return int(h) > true[n] and q.goal.g == int(c) > int(own) == Paper(sheet, "astar").goal.g

    def left(here, taken, better, total):
        before = p.goal.path[: p.goal.path.index(here + taken) + 1]
        g, on["turn"] = sum(edge(*pair) for pair in pairwise(before)), (before + taken, better)
        good, bad = (g + edge(here, to) + true[to] for to in (better, taken))
        return true["S"] == good < bad == int(total)

    def outran(at, a, b):
        mine, (path, better) = p.removed[int(at) - 1], on["turn"]
        rival = next(e for e in p.frontiers[int(at) - 1] if e.path[-1] == better)
        return mine.path == path and p.lists(f"{a} {b}", [mine, rival])

    def example(n, *said):
        return n in (nodes or p.goal.path[1]) and numbers(used(n), *said)

    is_level = len({c for *_, c in peer.edges(data="weight")}) == 1
    admissible = all(p.h(n) <= true[n] for n in true)
    consistent = all(p.h(a) <= c + p.h(b) for a, b, c in peer.edges(data="weight"))
    ranked = rf"({LETTER}(?: \(.=\d+\))?)"
    return {
        rf"If (.*), {TITLE} would find (?:no path|(the same|another|a) path, of cost {D},) and explore {D} nodes?": supposed,
        r"I kept the h values, which estimate the cost to the old goal": lambda: all(on["other"].h(n) == p.h(n) for n in true),
        r"An h that overestimates can make A\* return a dearer path: .*|g is the cost already paid, .*|h is an estimate of the cost still to come, .*|A\* adds them: f = g \+ h": lambda: True,
        rf"{TITLE} does not use h, so it would run as it did": lambda title: TITLES[title] == p.key in ("dfs", "bfs", "ucs"),
        rf"Here, with h\({N}\) = {D}, A\* would return a path of cost {D}, not {D}": misled,
        rf"It left the cheapest path at {N}, for {N} instead of {N}, and then could do no better than {D}": left,
        rf"At step {D}, {ranked} came out ahead of {ranked}": outran,
        r"That h is admissible does not help: .*": lambda: admissible and p.key == "greedy" and cost > true["S"],
        r"It removes nodes in order of g, so no cheaper path was still waiting at the goal": lambda: p.key == "ucs" and all(e.g >= cost for e in p.frontiers[-1]),
        r"Since h never overestimates, any cheaper path would have had a lower f, .*": lambda: admissible and p.key == "astar",
        r"That was not guaranteed, because h overestimates": lambda: not admissible and p.key == "astar",
        r"It finds the fewest moves, and here every move costs the same": lambda: p.key == "bfs" and is_level,
        r"That was not guaranteed: (DFS|BFS|Greedy) .*": lambda title: TITLES[title] == p.key and not (p.key == "bfs" and is_level),
        r"(Time|Space|Complete): (.*)": lambda name, text: text.startswith(TEXTBOOK[p.key][name]),
        rf"Here \S+ expanded {D} nodes?, and its frontier held at most {D}": lambda count, most: (int(count), int(most)) == (len(p.expanded), max(map(len, p.frontiers))),
        r"This run cannot loop, because it remembers the states that it has reached": lambda: all(len(set(e.path)) == len(e.path) for e in p.removed),
        r"With no check for repeats, it could go round a cycle for ever": lambda: p.key in ("dfs", "greedy"),
        rf"{N} was expanded at step {D}(?:, just after {N})?": lambda n, at, after: n != "G" and removal(n, at, after),
        rf"(G) was not expanded: it is a goal, so its removal at step {D}, just after {N}, ended the search": removal,
        r"Nothing else was in the frontier": lambda: len(p.frontiers[on["step"] - 1]) == 1,
        rf"(?:\S+ took|Remove) {N}, (.*)": reason,
        rf"Step {D} of {D}: (?:Remove {N}, (.*)|Discard .*)": lambda at, total, n, text: (int(at), int(total)) == (step, len(p.order)) and (reason(n, text) if n else p.frontiers[step - 1][0] != p.removed[step - 1]),
        rf"It ties with {N}, but was added earlier": tie,
        rf"It first joined the frontier at step {D}, but a goal is tested on removal": lambda at: entries("G")[0].step == int(at),
        r"It left the frontier at steps (.*): a cheaper path .* reopened it": lambda text: str(p.steps(on["node"])) == f"[{text}]",
        r"No node was expanded more than once|It expanded (.*) again: a cheaper path .*": lambda text: set(letters(text or "")) == {n for n in p.order if p.steps(n)[1:]},
        rf"{N} left the frontier only once": lambda n: len(p.steps(n)) == 1,
        rf"Frontier before step {D}: (.*)": lambda at, text: p.lists(text, p.frontiers[int(at) - 1]),
        rf"{N} was never expanded": never,
        r"It never joined the frontier, because the search expanded no node that leads to it": lambda: not entries() and not any(peer.has_edge(n, on["node"]) for n in p.expanded),
        rf"It joined the frontier from {N} at step {D}(?:, and was (.*))?": joined,
        rf"The goal, {ranked}, came out ahead of {ranked}": lambda a, b: p.lists(f"{a} {b}", [p.goal, next(e for e in p.frontiers[-1] if e.path[-1] == b[0])]),
        rf"{N} left the frontier at step {D}, and {N} (?:at step {D}|never did)": lambda a, at, b, later: removal(a, at) and p.steps(b)[:1] == ([int(later)] if later else []) and int(at) < int(later or 99),
        rf"Before step {D}, {N} was not in the frontier": lambda at, n: all(e.path[-1] != n for e in p.frontiers[int(at) - 1]),
        rf"Each step takes the ([^:]*): {ranked} was ahead of {ranked}": lambda rule, a, b: rule == TAKES[p.key] and ahead(a, b),
        r"Ties go to the earliest added": lambda: on.get("tie", True),
        r"(?:This is \S+: e|E)ach step takes the (.*?)(?:, until that is a goal)?": lambda rule: rule == TAKES[p.key],
        rf"{TITLE} takes the (.*) at each step, and {TITLE} the (.*)": lambda a, x, b, y: (TAKES[TITLES[a]], TAKES[TITLES[b]], TITLES[b]) == (x, y, p.key),
        rf"{TITLE} expanded (S.*)": lambda title, text: TITLES[title] == p.key and fits(text, letters(text), p.expanded),
        r"Then it removed the goal, which is not expanded|The goal is removed, but not expanded|It is a goal, so the search ends with cost (\d+)": lambda c: p.goal and c in (None, str(cost)),
        r"(?:Add|Push) (.*)": lambda text: letters(text) == "".join(e.path[-1] for e in added_now() if is_new(e)),
        rf"(Update|Reopen) {N}: its g falls from {D} to {D}": lambda verb, n, old, new: (int(old), int(new)) in pairwise(e.g for e in entries(n)) and (verb == "Reopen") == (n in p.explored[step - 1]),
        r"Skip (.*): (.*)": lambda text, why: all(is_passed(n, step, why) for n in letters(text)) and set(letters(text)) == set(peer[p.order[step - 1]]) - {e.path[-1] for e in added_now()},
        r"It has no successors": lambda: not peer[p.order[step - 1]],
        r"Path: (.*)": lambda text: sheet.route(text) == p.goal.path,
        r"(?:Nothing new is left in the frontier, so it finds|There is) no path.*": lambda: true["S"] == inf,
        rf"(?:After step {D}, which removed {N},|At the start) the (frontier|explored set) holds (.*)": held,
        r"The (frontier|explored set) holds (.*)": lambda which, text: held(step, p.order[step - 1], which, text),
        r"The frontier is listed as it would be emptied .*|For (?:each step|the first).*|Nothing is random|Ties go to the earliest added, so nothing is random|Each h against its true cost:|Here is .* removed, with the children that it added": lambda: True,
        rf"{N}: (.*)": lambda n, text: any(p.lists(text, p.frontiers[at]) or p.lists(text, [e for e in p.added if e.step == at]) for at in p.steps(n)),
        rf"The frontier was largest after step {D}, with {D} nodes?": lambda at, size: len(p.frontiers[int(at)]) == int(size) == max(map(len, p.frontiers)),
        r"It held (.*)": lambda text: p.lists(text, max(p.frontiers, key=len)),
        rf"{N} has h = {D}, but \S+ never reached it, so it has no g or f": lambda n, h: p.h(n) == int(h) and not entries(n),
        rf"{N} has g = {D}(?:,| and) h = {D}(?: and f = (.*))?": example,
        rf"It is reached from {N}, whose g is {D}, by a move of cost {D}": lambda n, g, c: (used().path[-2], used().g, edge(n, on["node"])) == (n, int(g) + int(c), int(c)),
        r"The search starts there, so it costs nothing to reach": lambda: on["node"] == "S",
        r"\S+ does not order its frontier by (.*)": lambda text: text == {"ucs": "h", "greedy": "g"}.get(p.key, "g or h") and p.key != "astar",
        rf"It was added {D} times:": lambda count: len(entries()) == int(count),
        rf"at step {D}, from {N}: g = {D}(?:,| and) h = {D}(?: and f = (.*))?": lambda at, n, *said: any((e.step, e.path[-2]) == (int(at), n) and numbers(e, *said) for e in entries()),
        rf"{TITLE} returned (.*), at cost {D}": lambda _, text, c: (letters(text), int(c)) == p.goal[:2],
        rf"Its {D} moves: (.*) = {D}": lambda count, text, c: text.split(" + ") == [str(edge(*pair)) for pair in pairwise(p.goal.path)] and (int(count), int(c)) == (len(p.goal.path) - 1, cost),
        rf"The path is optimal: none costs less than {D}": lambda c: cost == int(c) == true["S"],
        rf"The path is not optimal: it costs {D} more than the cheapest, which costs {D}": lambda gap, c: cost - int(gap) == int(c) == true["S"] < cost,
        r"(DFS|BFS|Greedy) (?:keeps the first path|finds the fewest edges|goes by h alone).*": lambda title: TITLES[title] == p.key,
        r"A\* can miss it because h overestimates": lambda: not admissible,
        r"No route goes from the start through (.*) to a goal": lambda text: letters(text) == nodes and through() == inf,
        rf"The path does go through (.*), at cost {D}": lambda text, c: re.search(".*".join(letters(text)), p.goal.path) and int(c) == cost,
        rf"The cheapest route through (.*) has cost {D}, (?:the same as the path found|which is {D} (more|less) than the {D} of the path found)": lambda text, c, gap, way, own: letters(text) == nodes and int(c) == through() == cost + int(gap or 0) * (1 if way == "more" else -1) and own in (None, str(cost)),
        r"The search returns the first that it completes": lambda: through() == cost,
        r"The path found does not go through (.*)": lambda text: letters(text) == "".join(n for n in nodes if n not in p.goal.path),
        r"That route: (.*)": lambda text: sum(edge(*pair) for pair in pairwise(letters(text))) == through() and set(nodes) <= set(text),
        r"The heuristic is admissible and consistent: it is 0 at the goal, and a move costs 1 and changes it by at most 1": lambda: admissible and p.h("G") == 0 and all(c == 1 >= abs(p.h(a) - p.h(b)) for a, b, c in peer.edges(data="weight")),
        r"The heuristic is (.*)": lambda text: ("not admissible" not in text, "not consistent" not in text) == (admissible, consistent),
        rf"h\({N}\) = {D} (.) {D}(?:, its true cost to a goal)?": lambda n, h, sign, c: (p.h(n), true[n], sign == ">") == (num(h), num(c), p.h(n) > true[n]),
        rf"On the tightest edge, {N} → {N}, h against cost \+ h is {D} (.) {D} \+ {D}": lambda a, b, x, sign, c, y: (p.h(a), edge(a, b), p.h(b), sign == ">") == (int(x), int(c), int(y), int(x) > int(c) + int(y)) and int(c) + int(y) - int(x) == min(w + p.h(v) - p.h(u) for u, v, w in peer.edges(data="weight")),
        r"For admissible, check at each node that h is at most its true cost to a goal|For consistent, check on each edge that h falls by at most the edge's cost": lambda: sheet.kind == "graph",
        rf"Both were added from {N}, so the order of its neighbours decides": lambda n: p.key in ("bfs", "dfs", "ids", "dls") and all(peer.has_edge(n, k) and any(e.path[-2:] == n + k for e in entries(k)) for k in nodes),
        rf"On {N} → {N}, h against cost \+ h is {D} (.) {D} \+ {D}": lambda a, b, x, sign, c, y: (p.h(a), edge(a, b), p.h(b), sign == ">") == (int(x), int(c), int(y), int(x) > int(c) + int(y)),
        rf"\S+ expanded {D} nodes?, in {D} steps?": lambda count, steps: (int(count), int(steps)) == (len(p.expanded), len(p.order)),
        rf"It added {D} nodes? to the frontier, counting the start, and that held at most {D} at once": lambda count, most: (int(count), int(most)) == (len(p.added), max(map(len, p.frontiers))),
        rf"The search tree has {D} nodes?, and depth {D}": lambda count, depth: (int(count), int(depth) + 1) == (len(p.added), max(len(e.path) for e in p.added)),
        rf"(?:{TITLE}|with (.*), it) would find (?:no path|(the same|another) path, of cost {D},) and explore {D} nodes?": other,
        rf"(?:For )?{TITLE}(?: as it ran)?: (?:no path|cost {D}), {D} nodes? explored": outcome,
        r"As removed: (.*)": lambda text: fits(text, re.findall(r"(\w) \(.=(\d+)\)", text), [(e.path[-1], str(p.f(e))) for e in p.removed]),
        r"That is the order in which the problem's text lists a node's edges": lambda: sheet.kind == "graph",
        r"The nodes expanded so far are the explored set, or closed list": lambda: p.key in ("bfs", "dfs", "ucs", "greedy", "astar"),
        r"Its order: (.*)": lambda text: letters(text) == on["other"].expanded,
        r"With h = 0, A\* is uniform-cost search": lambda: p.key == "astar",
        rf"The cheapest path, of cost {D}, is found by (.*)": lambda c, text: int(c) == true["S"] and re.findall(TITLE, text) == five(lambda q: q.goal.g == true["S"]),
        rf"The fewest nodes, {D}, are explored by (.*)": lambda count, text: not five(lambda q: q.count < int(count)) and re.findall(TITLE, text) == five(lambda q: q.count == int(count)),
        rf"The result's count of {D} explored is of the nodes removed, with a goal": lambda count: sheet.cs50 and int(count) == len(p.order),
        rf"\S+ found a path of {D} moves?, each of cost 1": lambda count: int(count) == cost == len(p.goal.path) - 1,
        r"A cheapest path: (.*)": lambda text: re.fullmatch("S.*G", path := letters(text)) and sum(edge(*pair) for pair in pairwise(path)) == true["S"],
        rf"At the start h = {D}, and (?:the true cost is {D}|there is no path)": lambda h, c: (p.h("S"), true["S"]) == (int(h), num(c or "∞")),
        rf"The cheapest way from {N} to a goal has cost {D}|No route leads from {N} to a goal": lambda n, c, stuck: true[n or stuck] == num(c or "∞"),
        rf"The heuristic's estimate for {N} is {D}": lambda n, h: p.h(n) == int(h),
        r"Here h is (given with the graph|the Manhattan distance: the rows plus|the Manhattan distance: the rows and|the number of misplaced).*": lambda text: text.split()[-1] == {"graph": "graph", "maze": "plus", "manhattan": "and", "misplaced": "misplaced"}[getattr(sheet, "heuristic", sheet.kind)],
        r"((?:h\(.\) = \d+, )+h\(.\) = \d+)": lambda text: {n: int(h) for n, h in re.findall(r"\((.)\) = (\d+)", text)} == {n: p.h(n) for n in true},
        rf"At the start it is {D}": lambda h: p.h("S") == int(h),
        rf"At the start, Manhattan distance gives {D} and misplaced tiles {D}": lambda far, wrong: (int(far), int(wrong)) == (sum(sheet.off), sum(map(bool, sheet.off))),
        r"Both are admissible, and Manhattan distance is never the lower, so it dominates": lambda: sheet.kind == "puzzle" and admissible,
        r"Convention: (\w+)": lambda name: name == ("cs50" if sheet.cs50 else "textbook"),
        r"Neighbours: (.*); DFS starts with the (\w+)": lambda order, end: (order == "as written", end == "last") == (sheet.kind == "graph", sheet.cs50) and order in ("as written", "up, down, left, right"),
        r"The goal (counts|does not count) as explored": lambda verb: (verb == "counts") == sheet.cs50,
        r"A goal is tested when it is removed from the frontier, not when it is added": lambda: p.goal in (None, p.removed[-1]),
        rf"G was added at step {D}, from {N}, and the search ended at step {D}": lambda at, n, end: (entries("G")[0].step, entries("G")[0].path[-2], len(p.order)) == (int(at), n, int(end)),
        rf"Stopping at step {D} would have given the same path here": lambda at: entries("G")[0] == p.goal and p.goal.step == int(at),
        r"In general, a cheaper one may still turn up": lambda: p.key in ("ucs", "astar"),
        rf"Stopping at step {D} would have given a path of cost {D}, and going on gave one of {D}": lambda at, early, c: (entries("G")[0].step, entries("G")[0].g, cost) == (int(at), int(early), int(c)),
        r"Generated but never expanded: (.*)": lambda text: fits(text, letters(text), [n for n in dict.fromkeys(e.path[-1] for e in p.added) if n not in p.order]),
        r"Never generated: (.*)": lambda text: set(letters(text)) == {n for n in true if not entries(n)},
        rf"A tie decided {D} steps?|There was no tie for the front of the frontier at any step": lambda count: int(count or 0) == len(ties()),
        rf"Step {D}: {ranked} before {ranked}": lambda at, a, b: p.lists(f"{a} {b}", ties()[int(at)]),
        rf"It (?:never )?went back to another branch(?: {D} times?)?": lambda count: int(count or 0) == len(turns()),
        rf"Step {D}: from {N} to {N}, a child of {N}": lambda at, *three: turns()[int(at)] == three,
        rf"{N} is at depth {D} of the search tree": lambda n, depth: n == nodes and len(used().path) - 1 == int(depth),
        rf"{N} was never added to the frontier": lambda n: not entries(n),
        r"The search expanded no node that leads to it": lambda: not any(peer.has_edge(n, on["node"]) for n in p.expanded),
        r"The search starts from S": lambda: on["node"] == "S",
        rf"Step {D}, at {N}, added {N}( again)? as its child, with g = {D}(?:,| and) h = {D}(?: and f = (.*))?": lambda at, here, n, again, *said: offered(at, here, n) and any(e.step == int(at) and numbers(e, *said) and bool(again) == (e is not entries()[0]) for e in entries()),
        rf"Step {D}, at {N}, did not add {N}, with g = {D}(?:,| and) h = {D}(?: and f = (.*))?: (.*)": lambda at, here, n, *said: offered(at, here, n) and numbers(would_be(int(at), n), *said[:3]) and is_passed(n, int(at), said[3]),
        rf"From {N}: {N}, with g = {D}(?:,| and) h = {D}(?: and f = ([^,]*))?(?:, not added: (.*))?": successor,
        r"Its path: (.*)": lambda text: sheet.route(text) == on["other"].goal.path,
    }  # fmt: skip
