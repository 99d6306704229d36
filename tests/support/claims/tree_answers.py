"""What each sentence on a tree's counts, bounds and marks, or the asker's own figure, claims."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from fractions import Fraction
from itertools import permutations, product

from tests.support.claims.tree import BOUND, NODE, NUM, holds, lists, num

COUNTS = {
    "leaves evaluated": lambda q: q.evaluated,
    "leaves pruned": lambda q: len(q.skipped),
    "nodes visited": lambda q: len(q.entered),
    "inner nodes visited": lambda q: sum(bool(q.kids[k]) for k in q.entered),
    "nodes pruned": lambda q: len(q.node) - len(q.entered),
    "cuts": lambda q: len(q.cuts),
    "branches pruned": lambda q: sum(map(len, q.cuts.values())),
}


def mean(values):
    return Fraction(sum(values)) / len(values)


SLIPS = {
    "with MAX and MIN swapped": {"MAX": min, "MIN": max},
    "by averaging without the probabilities": {"chance": mean},
    "by taking the highest at MIN's nodes": {"MIN": max},
    "by taking the lowest at MAX's nodes": {"MAX": min},
    "by taking the highest at chance nodes": {"chance": max},
    "by taking the lowest at chance nodes": {"chance": min},
    "by averaging at MIN's nodes": {"MIN": mean},
}


def claims(p, n, figure):
    on = {}

    def slipped(k, slip):
        if not p.kids[k]:
            return p.given[k]
        values = {kid: slipped(kid, slip) for kid in p.kids[k]}
        rule = SLIPS[slip].get(p.who(k))
        return rule(list(values.values())) if rule else p.combine(k, p.kids[k], values.get)

    def searched(way):
        changes = {"prune": way != "with no pruning"}
        if "α" in way:
            changes["strict"] = "strict" in way
        if way.startswith("from"):
            changes["backwards"] = way.startswith("from right")
        return p.but(**changes)

    def best_orders():
        inner = [k for k in p.kids if p.kids[k]]
        orders = product(*(permutations(p.kids[k]) for k in inner))
        every = [p.but(prune=True, kids=dict(zip(inner, each, strict=True))) for each in orders]
        least = min(q.evaluated for q in every)
        return [q for q in every if q.evaluated == least]

    def gives(way, x):
        if way in SLIPS:
            return slipped(n, way) == x
        if way.startswith("by counting"):
            return COUNTS[way.removeprefix("by counting the ")](p) == x
        return x in map(on["count"], best_orders() if "best" in way else [searched(way)])

    def counts(yes, things, own, theirs):
        on["count"] = COUNTS[things]
        return COUNTS[things](p) == int(own) and (
            not figure or bool(yes) == (own == figure) == (not theirs)
        )

    def bounded():
        """A value is exact if it stays the same whatever the unseen leaves hold."""
        ends = [
            p.but(prune=False, given=dict.fromkeys(p.skipped, end)) for end in p.bounds or (-99, 99)
        ]
        return [k for k in p.entered if ends[0].value(k) != ends[1].value(k)]

    def tally(total, alphas, betas):
        sides = [p.pruning.side(k) for k in p.pruning.cuts]
        return (int(total), int(alphas), int(betas)) == (len(sides), sides.count(0), sides.count(1))

    inner = [k for k in p.node if p.kids[k]]
    return {
        rf"Yes, {NUM} is right": lambda x: p.value(n) == num(x),
        rf"{NUM} is not the value of {NODE}": lambda x, k: k == n and p.value(n) != num(x),
        rf"None of the usual slips gives {NUM}": lambda x: all(slipped(n, slip) != num(x) for slip in SLIPS),
        rf"The search did return {NUM} there, but only as a bound: (at \w+ ){NUM}": lambda x, bound, v: x == v and holds(p, n, bound, v),
        rf"Here {NUM} is the value of (.*)": lambda x, text: lists(p, text, [k for k in inner if p.value(k) == num(x)]),
        rf"You would get {NUM} (.*)": lambda x, ways: all(gives(way, num(x)) for way in re.split(", | or ", ways)),
        r"(?:(Yes,)|In this run) the number of (.*) is (\d+)(?:, not (\d+))?": counts,
        r"None of the usual conventions gives (\d+)": lambda x: all(on["count"](p.but(strict=strict, backwards=backwards)) != int(x) for strict in (True, False) for backwards in (True, False)),
        r"`/tree` with `check` .*|I call a cut after the bound that it reached: α at a MIN node, and β at a MAX node": lambda: True,
        r"The search made (\d+) cuts?: (\d+) α cuts? and (\d+) β cuts?": tally,
        rf"Best first for (.*) at {NODE}: (.*)": lambda who, k, text: p.who(k) == who and [(kid, num(v)) for kid, v in re.findall(rf"{NODE}, worth {NUM}", text)] == [(kid, p.value(kid)) for kid in sorted(p.drawn[k], key=lambda kid: -p.liking(k, p.value(kid)))],
        r"That saves (\d+)% of the leaves that a full search reads": lambda share: abs(int(share) - 100 * len(p.skipped) / len(p.leaves)) <= 0.5,
        r"It is fail-soft: .*": lambda: all(p.pruning.got[k] == p.pruning.combine(k, [kid for kid in p.kids[k] if kid in p.pruning.got], p.pruning.got.get) for k in p.pruning.cuts if p.who(k) != "chance"),
        r"Inner nodes: (.*)": lambda text: {who: int(count) for count, who in re.findall(r"(\d+) for (player \d|\w+)", text)} == {p.who(k): sum(p.who(j) == p.who(k) for j in inner) for k in inner},
        r"The search found the exact value of every node that it entered": lambda: not p.skipped or not bounded(),
        r"The search left only a bound on (.*)": lambda text: lists(p, text, bounded()),
        rf"{NODE} is worth (at \w+ ){NUM}": lambda k, bound, v: holds(p, k, bound, v),
        r"It pruned (.*), which could change that": lambda text: lists(p, text, [k for k in p.skipped if k in p.below(n)]),
        rf"The search has no value for {NODE}, which it pruned": lambda k: k not in p.entered,
        rf"The search's {NUM} for {NODE} is exact": lambda v, k: holds(p, k, None, v) and (not p.skipped or k not in bounded()),
        rf"The search has only a bound for {NODE}: {BOUND}{NUM}": lambda k, bound, v: holds(p, k, bound, v) and k in bounded(),
    }  # fmt: skip
