"""What each sentence on a changed tree, or another search of it, claims."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from fractions import Fraction
from operator import eq, ge, gt, le, lt

from tests.support.claims.tree import (
    NODE,
    NUM,
    WHO,
    lists,
    names,
    num,
    pair,
)
from tests.support.claims.tree_working import CLOSED, closed

WORTH = rf", the root would (still )?be worth {NUM}(?:, not {NUM})?"


def variation_claims(p, n, text_of_answer):
    """The search that is supposed becomes `p.other`."""
    on = vars(p)

    def other(way, count, total, own):
        orders = {k: names(text) for k, text in re.findall(r"At (\w), search (.*)", text_of_answer)}
        kids = {k: list(dict.fromkeys([*orders.get(k, ()), *each])) for k, each in p.drawn.items()}
        changes = {
            "strict pruning": {"strict": True},
            "pruning on equality": {"strict": False},
            "a search from right to left": {"backwards": True},
            "a search from left to right": {"backwards": False},
            "the best move ordering": {"kids": kids},
            "the worst move ordering": {"kids": kids},
        }
        is_pruned = way in changes or way in ("alpha-beta", "bounded expectiminimax")
        on["other"] = q = p.but(prune=is_pruned, **changes.get(way, {}))
        is_extreme = "ordering" not in way or q.evaluated == (min if "best" in way else max)(
            p.leaves_by_order()
        )
        return (
            is_extreme
            and (way in changes or way == q.algorithm)
            and (int(count), int(total), int(own)) == (q.evaluated, len(p.leaves), p.evaluated)
        )

    def swapped(a, b):
        if not b:
            return p.but(kids={p.up[a]: [a, *(k for k in p.kids[p.up[a]] if k != a)]})
        if a in p.given and b in p.given:
            return p.but(given={a: p.given[b], b: p.given[a]})
        return p.but(kids={p.up[a]: [{a: b, b: a}.get(k, k) for k in p.kids[p.up[a]]]})

    def changed(values, a, b, still, value, before):
        given = {leaf: num(v) for leaf, v in re.findall(rf"{NODE} were {NUM}", values or "")}
        q = p.but(given=given) if given else swapped(a, b) if a else p.but(swapped=True)
        return supposed(q, still, value, before)

    def rescaled(how, by, *worth):
        sums = {"raised": lambda v: v + num(by), "multiplied": lambda v: v * num(by)}
        given = {k: sums.get(how, lambda v: v * v)(v) for k, v in p.given.items()}
        fits = p.bounds and all(p.bounds[0] <= v <= p.bounds[1] for v in given.values())
        return supposed(p.but(given=given, bounds=p.bounds if fits else None), *worth)

    def reweighed(nodes, text, *worth):
        odds = list(map(num, re.split(", | and ", text)))
        pairs = (each for k in names(nodes) for each in zip(p.drawn[k], odds, strict=True))
        return supposed(p.but(odds=dict(pairs)), *worth)

    def recast(mover, *worth):
        return supposed(p.but(movers={"chance": mover} if mover else {"MIN": "MAX"}), *worth)

    def supposed(q, still, value, before):
        on["other"] = q
        return (
            q.value("A") == num(value)
            and p.value("A") == num(before or value)
            and bool(still) == (q.value("A") == p.value("A"))
        )

    def moves(leaf, near=0):
        halves = [*(Fraction(x, 2) for x in range(-10, 15)), -9999, 9999]
        halves += [near + Fraction(x, 1000) for x in (-1, 0, 1)]
        return {x: p.but(prune=False, given={leaf: x}).best("A")[0] for x in halves}

    def switches(who, now, to, leaf, way, level):
        passes = {"above": gt, "below": lt, "at least": ge, "at most": le}[way]
        fits = all(
            k == (to if passes(x, num(level)) else now) for x, k in moves(leaf, num(level)).items()
        )
        return fits and (who, now) == (p.who("A"), p.best("A")[0])

    def at_random(v, own):
        on["other"] = q = p.but(prune=False, random_min=True)
        return (q.value("A"), p.value("A")) == pair(v, own)

    def follows(leaf, low, high):
        roots = {x: p.but(prune=False, given={leaf: x}).value("A") for x in range(-9, 12)}
        return all(v == min(max(x, low), high) for x, v in roots.items())

    return {
        r"It would evaluate (\d+) of (\d+) lea(?:f|ves)": lambda count, total: (int(count), int(total)) == (on["other"].evaluated, len(p.leaves)),
        r"(.*) would evaluate (\d+) of (\d+) leaves, against (\d+) in this run": other,
        r"The search would skip (.*?)(, as now)?": lambda text, same: lists(on["other"], text, on["other"].skipped) and (not same or on["other"].skipped == p.skipped),
        r"It would also evaluate (.*)": lambda text: lists(p, text, [k for k in p.skipped if k in on["other"].entered]),
        rf"It would cut at {NODE}, as {CLOSED}": lambda at, *window: at in on["other"].cuts and closed(on["other"], at, *window),
        r"It would tie with (.*), and be searched first": lambda text: lists(on["other"], text, on["other"].best("A")[1:]),
        r"The answer at the top would be the same": lambda: on["other"].got["A"] == p.value("A"),
        rf"If every leaf were (\w+)(?: by {NUM})?{WORTH}": rescaled,
        rf"If the probabilities at (.*) were (.*){WORTH}": reweighed,
        rf"With (?:both players maximising|(MIN|MAX) in place of chance){WORTH}": recast,
        rf"{NODE} would (not )?be pruned": lambda k, no: (k in on["other"].entered) == bool(no),
        rf"The root's value is still {NUM}: pruning never changes it": lambda v: p.value("A") == on["other"].got["A"] == num(v),
        rf"At {NODE}, search (.* first.*)": lambda at, text: names(text) != p.drawn[at][: len(names(text))] and set(names(text)) <= set(p.drawn[at]),
        r"I know the best move ordering only for alpha-beta without bounds": lambda: p.bounds,
        rf"(?:If (leaf #\d+ were -?\d.*)|If {NODE} (?:and {NODE} were swapped|were searched first)|With MAX and MIN swapped){WORTH}": changed,
        rf"{WHO} would (still )?take {NODE}": lambda who, still, k: (not still or p.best("A")[0] == k) and (on["other"].who("A"), on["other"].best("A")[0]) == (who, k),
        rf"Whatever {NODE} held, the root would be worth {NUM}": lambda leaf, v: follows(leaf, num(v), num(v)),
        rf"The root's value would equal that leaf's(?:, but never go (?:below {NUM})?(?: or )?(?:above {NUM})?)?": lambda low, high: follows(n, num(low or "-∞"), num(high or "∞")),
        rf"No value of {NODE} changes the best move": lambda leaf: set(moves(leaf).values()) == {p.best("A")[0]},
        rf"{WHO} would switch from {NODE} to {NODE} if {NODE} were (above|below|at least|at most) {NUM}": switches,
        rf"With MIN choosing at random, each branch as likely, the root would be worth {NUM}, against {NUM} in this run": at_random,
        rf"{NODE} would be worth {NUM}": lambda k, v: on["other"].value(k) == num(v),
        r"For the moves and cuts in every case, press Edit .*": lambda: True,
    }  # fmt: skip


def threshold_claims(p, n):
    """Leaves are whole numbers, so halves meet every case."""
    q = p.pruning
    tests = {"above": gt, "below": lt, "at least": ge, "at most": le, "exactly": eq}

    def runs():
        return {x: q.but(given={n: x}) for x in (Fraction(x, 2) for x in range(-10, 15))}

    def within(x, spans):
        return any(
            all(
                tests[way](x, num(end))
                for way, end in re.findall(rf"({'|'.join(tests)}) {NUM}", span)
            )
            for span in re.split(", | or ", spans.lower())
        )

    def just_when(leaf, spans, is_so):
        return leaf == n and all(within(x, spans) == is_so(run) for x, run in runs().items())

    def loses_part(k):
        return lambda run: bool(set(q.below(k)) - set(run.entered))

    return {
        rf"{NODE} is pruned if {NODE} is (.*)": lambda k, leaf, spans: just_when(leaf, spans, lambda run: k not in run.entered),
        rf"Something under {NODE} is pruned if {NODE} is (.*)": lambda k, leaf, spans: just_when(leaf, spans, loses_part(k)),
        rf"No value of {NODE} gets {NODE} pruned": lambda leaf, k: leaf == n and not any(map(loses_part(k), runs().values())),
        rf"The search skips (.*), as now, if {NODE} is (.*)": lambda text, leaf, spans: lists(q, text, q.skipped) and just_when(leaf, spans, lambda run: run.skipped == q.skipped),
        r"(.*): it skips (.*)": lambda span, text: {lists(q, text, run.skipped) for x, run in runs().items() if within(x, span)} == {True},
    }  # fmt: skip
