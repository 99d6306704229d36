"""What each sentence on a tree's other outcomes, or on its best case, claims."""

import re

from tests.support.claims.tree import NODE, NUM, lists, num, pair


def claims(p):
    def with_help(k):
        return p.but(prune=False, movers={"MIN": "MAX"}).value(k)

    def is_idle(leaf):
        roots = {p.but(prune=False, given={leaf: x}).value("A") for x in (-9999, 0, 9999)}
        return roots == {p.value("A")}

    def idle():
        return list(filter(is_idle, p.leaves))

    def leaves_run(k, low, high):
        ends = [p.given[each] for each in p.below(k) if each in p.given]
        return (min(ends), max(ends)) == pair(low, high)

    def odds_at(k, text):
        said = [(kid, num(odds)) for odds, kid in re.findall(rf"{NUM} for {NODE}", text)]
        return said == [(kid, p.odds[kid]) for kid in p.drawn[k]]

    def best_case(b, d, up, down, total):
        is_uniform = {len(kids) for kids in p.kids.values() if kids} == {int(b)}
        is_level = {len(p.line(k)) - 1 for k in p.leaves} == {int(d)}
        fewest = min(p.but(strict=False).leaves_by_order())
        return is_uniform and is_level and int(up) + int(down) - 1 == int(total) == fewest

    def stayed_open():
        q = p.pruning
        early = [kid for k in q.entered if k not in q.cuts for kid in q.kids[k][:-1]]
        return not any(q.is_closed(*q.after[kid]) for kid in early)

    return {
        rf"If MIN errs from {NODE} on, MAX could get up to {NUM}(?: on average)?, against {NUM} with best play": lambda k, most, own: (with_help(k), p.value(k)) == pair(most, own),
        rf"From {NODE} on, no mistake by MIN gets MAX more than {NUM}": lambda k, v: with_help(k) == p.value(k) == num(v),
        r"A mistake by MIN never lowers what MAX can get": lambda: all(p.value(kid) >= p.value(k) for k in p.kids if p.who(k) == "MIN" for kid in p.kids[k]),
        rf"At worst, MAX can still make sure of {NUM} from {NODE}": lambda v, k: p.but(prune=False, movers={"chance": "MIN"}).value(k) == num(v),
        rf"The leaves under {NODE} run from {NUM} to {NUM}": leaves_run,
        r"This tree has no chance nodes, so it has no probabilities": lambda: not p.odds,
        rf"At {NODE} the probabilities are (.*)": odds_at,
        rf"Changed one at a time, (.*) could hold anything, and the root would still be worth {NUM}": lambda text, v: lists(p, text, idle()) and p.value("A") == num(v),
        r"Every leaf matters: .*": lambda: not idle(),
        r"That includes every pruned leaf": lambda: all(map(is_idle, p.skipped)),
        r"The root's value can be changed by (.*)": lambda text: lists(p, text, [k for k in p.leaves if not is_idle(k)]),
        r"With b = (\d+) and d = (\d+), Knuth and Moore's best case is .* = (\d+) \+ (\d+) - 1 = (\d+), the fewest leaves that prove the root's value": best_case,
        r"Knuth and Moore's best case, .* is for a uniform tree, and this is not one": lambda: len({len(kids) for kids in p.kids.values() if kids}) > 1 or len({len(p.line(k)) for k in p.leaves}) > 1,
        r"Its best ordering needs (\d+)": lambda count: int(count) == min(p.leaves_by_order()),
        r"No other node's window closed while it had a branch left to skip": stayed_open,
        # Definitions, which are the same for every tree.
        r"A value of 0 is a draw only if .*|The tree does not say so: .*|α \(alpha\) is the score .*|They start at .*|Once they meet or cross, .*|Move ordering is .*|Trying each player's best move first .*": lambda: True,
    }  # fmt: skip
