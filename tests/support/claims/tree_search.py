"""What each sentence on the search of a homework tree claims."""

# ruff: noqa: C901 - a table with a line for each claim
import re
from itertools import pairwise
from math import inf

from tests.support.claims.tree import (
    BOUND,
    CUT,
    NODE,
    NUM,
    WHO,
    WINDOW,
    holds,
    lists,
    names,
    num,
    pair,
)


def search_claims(p, n, step):
    """`q` is the search that prunes, which is another if minimax was run."""
    q, on = p.pruning, {}

    def gone(at, alpha, text):
        tops, _, leaves = text.partition(", with ")
        below = [k for top in q.cuts[at] for k in q.below(top) if k in q.given]
        is_named = alpha == "any" or q.side(at) == (not alpha)
        return is_named and lists(q, tops, q.cuts[at]) and lists(q, leaves or tops, below)

    def sets(above, side, v):
        own = [q.got[kid] for kid in q.kids[above] if kid in q.got]
        return q.who(above) == "chance" or (q.who(above) == ("MAX", "MIN")[side] and v in own)

    def cut(facts, rest):
        if found := re.fullmatch(rf"MIN can hold {NODE} to at most {NUM}", facts):
            (at, v), side = found.groups(), 0
        elif found := re.fullmatch(rf"MAX can get at least {NUM} at {NODE}", facts):
            (v, at), side = found.groups(), 1
        else:
            end, at, way, seen, rest_odds, again, v = re.fullmatch(
                rf"Even if all that is unseen were {NUM}, {NODE} would be worth at (\w+) {NUM} \+ {NUM} × {NUM} = {NUM}",
                facts,
            ).groups()
            side, unseen = int(way == "least"), sum(q.odds[k] for k in q.cuts[at])
            assert num(end) == num(again) == q.bounds[1 - side] and num(rest_odds) == unseen
            assert num(seen) + unseen * num(end) == num(v)
        limit = q.entered[at][side]
        on.update(cut=(at, num(v) == limit), side=side)
        if found := re.fullmatch(r"and no leaf is (\w+) that", rest):
            fits = found[1] == ("below", "above")[side] and num(v) == q.bounds[side]
        else:
            forms = (
                r"but MAX can already get (?P<v>\S+) at (?P<at>\w) \(α\)",
                r"but MIN can already hold (?P<at>\w) to (?P<v>\S+) \(β\)",
            )
            found = re.fullmatch(forms[side], rest) or re.fullmatch(
                rf"but it had to be {('above', 'below')[side]} (?P<v>\S+) \({'αβ'[side]}\) for the chance node (?P<at>\w) to matter",
                rest,
            )
            fits = (
                num(found["v"]) == limit
                and found["at"] in q.line(at)[:-1]
                and sets(found["at"], side, limit)
                and ("chance" in rest) == (q.who(found["at"]) == "chance")
            )
        return (
            fits
            and at in q.cuts
            and q.side(at) == side
            and holds(q, at, ("most", "least")[side], v)
        )

    def is_intact(k):
        return k in q.entered and not set(q.below(k)) & set(q.cuts)

    def still_open(reached, at, a, b, sign):
        kid = reached or q.kids[at][-1]
        assert q.up[kid] == at
        return (
            pair(a, b) == q.entered[kid]
            and not q.is_closed(*pair(a, b))
            and (sign == ">") == q.strict
        )

    def falls_short(who, at, or_equal, way, limit, v):
        side = int(who == "MAX")
        is_worded = (q.who(at), bool(or_equal), "above" in way) == (who, not q.strict, side)
        had = [
            best_so_far(q, kid)
            for kid in q.kids[at][:-1]
            if kid in q.got and q.kids[at][q.kids[at].index(kid) + 1] in q.got
        ]
        return is_worded and q.entered[at][side] == num(limit) and num(v) in had  # fmt: skip

    def changes(letters):
        return [
            (k, letter)
            for k in q.after
            for side, letter in enumerate("αβ")
            if letter in letters
            and q.who(q.up[k]) != "chance"
            and q.entered[k][side] != q.after[k][side]
        ]

    def so_far(kid):
        kids = p.kids[p.up[kid]]
        return kids[: kids.index(kid) + 1]

    def is_step(number, total):
        on["kid"] = p.steps[step - 1]
        return (int(number), int(total)) == (step, len(p.steps))

    def narrows(who, at, letter, old, new):
        kid, side = on["kid"], "αβ".index(letter)
        return (p.up[kid], p.who(at), side) == (at, who, who == "MIN") and (
            p.entered[kid][side],
            p.after[kid][side],
        ) == pair(old, new)

    def best_so_far(run, kid):
        kids = run.kids[run.up[kid]]
        return run.combine(run.up[kid], kids[: kids.index(kid) + 1], run.got.get)

    def is_the_run(algorithm, count, total):
        return (algorithm.lower(), int(count), int(total)) == (
            p.algorithm,
            p.evaluated,
            len(p.leaves),
        )

    def size(depth, nodes, leaves):
        return (int(depth), int(nodes), int(leaves)) == (
            max(len(p.line(k)) for k in p.leaves) - 1,
            len(p.node),
            len(p.leaves),
        )

    widths = [len(kids) for kids in p.kids.values() if kids]
    return {
        r"Minimax prunes nothing, so I ran alpha-beta": lambda: p.algorithm == "minimax",
        r"(\S+) has no α or β and prunes nothing here: (one player's gain|a chance node's mean) .*": lambda algorithm, why: algorithm == p.algorithm and not p.can_prune and ("gain" in why) == p.is_max_n,
        r"Even with no range, cuts at the players' nodes could skip (.*)": lambda text: lists(p, text, p.but(prune=True, bounds=(-inf, inf)).skipped),
        rf"(.*) (?:was|were) pruned, by {CUT} at {NODE}": lambda text, alpha, at: lists(q, text, names(text)) and q.side(at) == (not alpha) and all(set(q.line(k)) & set(q.cuts[at]) for k in names(text)),
        rf"(?:{NODE} was not pruned, though|under {NODE},) {CUT} at {NODE} skipped (.*)": lambda k, under, alpha, at, text: at in q.below(k or under) and gone(at, alpha, text),
        rf"{NODE} was not pruned|under {NODE}, nothing was pruned": lambda k, under: is_intact(k or under),
        r"(?:Cut at \w: )?((?:MIN can hold|MAX can get|Even if) .*?), ((?:but|and no) .*)": cut,
        rf"So {NODE} is (no better|worse) for {WHO}, whatever its other branches hold": lambda at, how, who: on["cut"] == (at, how == "no better") and who == ("MAX", "MIN")[on["side"]],
        rf"So {NODE} is settled": lambda at: q.value(at) == q.got[at],
        r"So its other branches change nothing": lambda: all(q.but(prune=False, given=dict.fromkeys(q.skipped, end)).value("A") == q.value("A") for end in q.bounds),
        rf"At {NODE}, {CUT} skips (.*)": lambda at, alpha, text: gone(at, alpha, text),
        r"The search starts there": lambda: "A" in p.named,
        rf"The search takes {NODE} first at {NODE}, and a cut needs one value": lambda k, at: q.kids[at][0] == k,
        rf"The outcomes seen so far at {NODE} had not yet settled its mean": lambda at: q.who(at) == "chance" and any(k == at or (q.up.get(k) == at and k in q.entered) for k in p.named),
        rf"(?:On reaching {NODE}|Before \w's last branch), {NODE} had {WINDOW}, and a cut needs α (.) β": still_open,
        rf"Then {NODE} had {WINDOW}, and a cut needs α (.) β": lambda at, a, b, sign: still_open(q.kids[at][q.kids[at].index(n) + 1], at, a, b, sign),
        rf"As a {WHO} node, {NODE} stops only against (.), which no {WHO} node above it had set": lambda own, at, letter, who: own == q.who(at) != who and letter == "αβ"[own == "MAX"] and all(q.kids[a][0] == b for a, b in pairwise(q.line(at)) if q.who(a) == who),
        rf"As a {WHO} node, {NODE} stops only on a value (at or )?(below α|above β) \({NUM}\), and it had {NUM}": falls_short,
        rf"{NODE} has only one branch, and a cut needs at least one value": lambda at: len(q.kids[at]) == 1,
        r"Nothing was pruned: every node stayed inside its window until its last branch": lambda: not q.cuts,
        r"(\d+) cuts? pruned (\d+) of (\d+) leaves: (.*)": lambda cuts, count, total, text: (int(cuts), int(count), int(total)) == (len(q.cuts), len(q.skipped), len(q.leaves)) and lists(q, text, q.skipped),
        rf"{NODE} has no α or β: the search never entered it": lambda at: at not in q.entered,
        rf"{NODE} was entered with {WINDOW}(?:, and left with {WINDOW})?": lambda at, a, b, c, d: q.entered[at] == pair(a, b) and (not c or q.left[at] == pair(c, d)),
        rf"{NODE}: {WINDOW} → {WINDOW}": lambda at, a, b, c, d: (q.entered[at], q.left[at]) == (pair(a, b), pair(c, d)),
        rf"After it, {NODE} had {WINDOW}": lambda at, a, b: (q.up[n], q.after[n]) == (at, pair(a, b)),
        rf"After {NODE} \({BOUND}{NUM}\): v = {NUM}, {WINDOW}": lambda k, bound, got, v, a, b: holds(q, k, bound, got) and q.after[k] == pair(a, b) and best_so_far(q, k) == num(v),
        rf"Its (.) came from {NODE}": lambda letter, at: at in q.line(n)[:-1] and sets(at, side := "αβ".index(letter), q.entered[n][side]),
        rf"A {WHO} node changes only (.)": lambda who, letter: q.who(n) == who and letter == "αβ"[who == "MIN"],
        rf"After {NODE} returned {NUM}, {NODE} had {WINDOW}": lambda k, v, at, a, b: (k, q.got[k], q.up[k], q.after[k]) == (n, num(v), at, pair(a, b)),
        r"(Time|Space): (O\S+).*": lambda name, order: order.rstrip(",") == ("O(d)" if name == "Space" else "O(bᵈnᵈ)" if p.odds else "O(b^(d/2))" if p.prunes else "O(bᵈ)"),
        r"Here it evaluated (\d+) of (\d+) leaves": lambda count, total: (int(count), int(total)) == (p.evaluated, len(p.leaves)),
        r"The search makes (\d+) changes? to (.*)": lambda count, letters: len(changes(letters)) == int(count),
        rf"At {NODE}, after {NODE}: (.) goes from {NUM} to {NUM}": lambda at, k, letter, old, new: q.up[k] == at and (k, letter) in changes(letter) and (q.entered[k][side := "αβ".index(letter)], q.after[k][side]) == pair(old, new),
        r"Here are α and β as each .*|MAX raises α, and MIN lowers β, .*|… and \d+ more": lambda: True,
        r"(.*) evaluated (\d+) of (\d+) leaves, and visited (\d+) of the (\d+) nodes": lambda algorithm, count, total, seen, nodes: is_the_run(algorithm, count, total) and (int(seen), int(nodes)) == (len(p.entered), len(p.node)),
        r"(.*) evaluated (\d+) of (\d+) leaves: (.*)": lambda algorithm, count, total, text: is_the_run(algorithm, count, total) and names(text) == [k for k in p.entered if k in p.given] and lists(p, text, names(text)),
        r"Order of visits: (.*)": lambda text: names(text) == list(p.entered)[:30],
        r"Here is the tree under (.*), which evaluated (\d+) of (\d+) leaves": is_the_run,
        r"It (?:skipped (\d+): (.*)|pruned nothing)": lambda count, text: lists(p, text or "", p.skipped) and int(count or 0) == len(p.skipped),
        r"This is (.*), depth first from (\w+) to \w+(?:, with (strict|pruning) .*)?": lambda algorithm, side, rule: (algorithm, side == "right", rule) == (p.algorithm, p.backwards, ("strict" if p.strict else "pruning") if p.prunes else None),
        r"The tree is (\d+) pl\w+ deep, with (\d+) nodes, counting its (\d+) leaves": size,
        r"Its branching factor is (\d+)(?: to (\d+), and (\S+) on average)?": lambda low, high, mean: (int(low), int(high or low)) == (min(widths), max(widths)) and mean in (None, f"{sum(widths) / len(widths):.2f}"),
        rf"Step (\d+) of (\d+): {NODE} is worth {BOUND}{NUM}": lambda number, total, k, bound, v: is_step(number, total) and on["kid"] == k and holds(p, k, bound, v),
        rf"Step (\d+) of (\d+): Cut at {NODE}: I skip (.*)": lambda number, total, at, text: is_step(number, total) and on["kid"] == (at,) and gone(at, "any", text),
        rf"At the {WHO} node {NODE}, (?:(α) rises|(β) falls) from {NUM} to {NUM}": lambda who, at, a, b, old, new: old != new and narrows(who, at, a or b, old, new),
        rf"At the {WHO} node {NODE}, that is not (?:above (α)|below (β)), which stays {NUM}": lambda who, at, a, b, v: narrows(who, at, a or b, v, v),
        rf"At {NODE}: v = {NUM}, {WINDOW}": lambda at, v, a, b: (p.up[on["kid"]], best_so_far(p, on["kid"]), p.after[on["kid"]]) == (at, num(v), pair(a, b)),
        rf"The (\w+) that {WHO} has seen at {NODE} is {NUM}": lambda aim, who, at, v: (p.aim(at), p.who(at), best_so_far(p, on["kid"])) == (f"{aim} value", who, num(v)),
        rf"At {NODE}, {WHO} looks only at the (\w+) number, so the best so far is {NUM}": lambda at, who, nth, v: (p.aim(at), p.who(at), best_so_far(p, on["kid"])) == (f"highest {nth} number", who, num(v)),
        rf"The chance node {NODE} weighs it by its probability(?:, {NUM}|: {NUM} × {NUM} = {NUM})": lambda at, alone, odds, v, share: p.up[on["kid"]] == at and p.odds[on["kid"]] == num(alone or odds) and (alone or (p.got[on["kid"]], num(odds) * num(v)) == pair(v, share)),
        rf"The sum so far is {BOUND}{NUM}": lambda bound, v: best_so_far(p, on["kid"]) == num(v) and (true := p.combine(p.up[on["kid"]], so_far(on["kid"]), p.value)) is not None and (true == num(v) if not bound else true <= num(v) if "most" in bound else true >= num(v)),
    }  # fmt: skip
