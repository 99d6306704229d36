"""What each sentence and heading about a homework tree claims, checked against its `Paper`."""

import re
from fractions import Fraction
from itertools import pairwise
from math import prod

SCALAR = r"-?(?:\d+(?:[./]\d+)?|∞)"
VALUE = rf"(?:{SCALAR}|\([-\d./, ]+\))"
NODE, NUM = r"(?:[Ll]eaf )?#?([A-Z]\b|\d+)(?: \([-\d, ]+\))?", f"({VALUE})"
WHO, AIM, BOUND = r"(MAX|MIN|player \d)", r"the (\w+ (?:value|\w+ number))", r"(at \w+ )?"
WINDOW, CUT = rf"α = {NUM}, β = {NUM}", r"(?:an (α)|a β) cut"


def num(text):
    if text.startswith("("):
        parts = tuple(map(num, text[1:-1].split(", ")))
        return parts if parts[1:] else parts[0]
    return float(text.replace("∞", "inf")) if "∞" in text else Fraction(text)


def pair(a, b):
    return num(a), num(b)


def names(text):
    return re.findall(r"\b[A-Z]\b|(?<=#)\d+", text)


def lists(p, text, nodes):
    """The nodes, or some of them and a count of the rest, with each leaf's own value."""
    more, said = re.search(r"(\d+) more", text), names(text)
    valued = re.findall(r"#(\d+) (\([-\d, ]+\))", text)
    is_whole = set(said) <= set(nodes) and len(said) + int(more[1] if more else 0) == len(nodes)
    return is_whole and all(p.given[leaf] == num(v) for leaf, v in valued)


def holds(p, n, bound, v):
    true, v = p.value(n), num(v)
    fits = true == v if not bound else true <= v if "most" in bound else true >= v
    return fits and p.got[n] == v


def backs_up(p, at, text):
    working, total = re.fullmatch(rf"(.*)(?: =| is) {NUM}", text).groups()
    said = [num(each) for each in re.findall(VALUE, re.sub(r"^m..\(|^player \d's", "", working))]
    if p.who(at) == "chance":
        return said == [x for k in p.kids[at] for x in (p.odds[k], p.value(k))] and p.value(
            at
        ) == num(total)
    is_named = working.startswith(p.who(at).lower())
    return is_named and said == list(map(p.value, p.kids[at])) and p.value(at) == num(total)


def value_claims(p, n):
    def takes(at, who, kid, v, aim):
        return (p.who(at), p.aim(at), p.best(at)[0], p.value(kid)) == (who, aim, kid, num(v))

    def plays(start, moves):
        line, said = p.play(start), re.findall(rf"{WHO} takes {NODE}", moves)
        end = re.search(rf"(the|chance averages to) {NUM}$", moves)
        ends = (
            (end[1] == "the") == (line[-1] in p.given) and num(end[2]) == p.value(start)
            if end
            else len(line) > 4
        )
        return said == [(p.who(a), b) for a, b in pairwise(line[:4])] and ends

    def prefers(a, x, b, y, verdict):
        if not verdict:
            return (p.value(a), p.value(b)) == pair(x, y)
        at = p.up[a]
        mine, theirs = p.liking(at, p.value(a)), p.liking(at, p.value(b))
        best = a if mine > theirs else b
        expected = (
            f"equally good for {p.who(at)}"
            if mine == theirs
            else f"{p.who(at)}, who wants the {p.aim(at)}, prefers {'leaf #' * best.isdigit()}{best}"
        )
        return (p.value(a), p.value(b)) == pair(x, y) and verdict.endswith(expected)

    def knew(gone, at, bound, v, sign, again):
        skipped = [k for k in p.skipped if k in p.below(at)]
        is_signed = (sign == "≤") == ("most" in bound) and v == again
        return holds(p, at, bound, v) and bool(skipped) and lists(p, gone, skipped) and is_signed

    def breaks_ties(first):
        """`p.taken` is what the bot takes at each node."""
        if first:
            tied = p.named if p.named[1:] and first in p.named else p.best(p.up[first])
            return first == next(k for k in p.kids[p.up[first]] if k in tied)
        return all(p.taken[k] == p.best(k)[:1] for k in p.node)

    def worked(at, text):
        p.on = at
        return backs_up(p.other or p, at, text)

    def likely(at, factors, total):
        odds = [p.odds[k] for k in p.line(at) if k in p.odds]
        return (
            at == n
            and prod(odds) == num(total)
            and (list(map(num, factors.split(" × "))) == odds if factors else not odds[1:])
        )

    p.on = n
    return {
        rf"At {NODE}, {WHO} takes {NODE}, which is worth {NUM}: {AIM} on offer": takes,
        rf"{WHO} takes {NODE} at {NODE}, which is worth {NUM}: {AIM} on offer": lambda who, kid, at, v, aim: takes(at, who, kid, v, aim),
        r"Just as good: (.*)": lambda text: lists(p, text, p.best(p.up[names(text)[0]])[1:]),
        rf"From {NODE}, (.*)": plays,
        r"Best play does (not get there, though|head there)": lambda text: p.is_reached(n) == (text == "head there"),
        rf"So play never reaches {NODE}": lambda at: not p.is_reached(at),
        rf"{WHO} does not take {NODE} at {NODE}: it is worth {NUM}, against {NUM} for {NODE}, and {WHO} wants {AIM}": lambda who, kid, at, v, w, best, same, aim: takes(at, who, best, w, aim) and who == same and p.value(kid) == num(v) and kid in set(p.kids[at]) - set(p.best(at)),
        rf"{WHO} does not take {NODE} at {NODE}, though it is just as good as {NODE}: a tie goes to the branch searched first": lambda who, kid, at, best: p.who(at) == who and p.best(at)[0] == best and kid in p.best(at)[1:],
        rf"Nobody chooses {NODE}: at {NODE}, chance leads there with probability {NUM}": lambda kid, at, odds: (p.up[kid], p.odds[kid]) == (at, num(odds)),
        rf"If the players head for {NODE}, play reaches it with probability (?:(.*) = )?{NUM}": likely,
        rf"Under {NODE}: (.*)": lambda at, text: [(k, num(v)) for k, v in re.findall(rf"(\w+) = {NUM}", text)] == [(k, p.value(k)) for k in p.drawn[at]],
        r"Exact values|Values go up from the leaves: .*": lambda: True,
        rf"A tie goes to the branch searched first, (?:which is {NODE}|so nothing is random)": breaks_ties,
        r"The leaves are scores for MAX, so its opponent MIN wants them low|Each leaf has a number for (each) player": lambda each: bool(each) == p.is_max_n,
        r"The search itself skipped (?:part of (.*?))?(?:(?:, and )?all of (.*))?": lambda part, whole: all(k in p.entered and set(p.below(k)) - set(p.entered) for k in names(part or "")) and not set(names(whole or "")) & set(p.entered),
        rf"{NODE} is worth {NUM} and {NODE} is worth {NUM}(, so .*)?": prefers,
        r"No player chooses between those two": lambda: len({p.up[k] for k in p.named}) > 1 or n in p.odds,
        rf"If play goes to {NODE}, the result is {NUM}": lambda at, v: p.value(at) == num(v),
        rf"That is worth {NUM}": lambda v: p.value("A") == num(v),
        rf"At {NODE}, {WHO}'s best is {NODE}, worth {NUM}": lambda at, who, kid, v: takes(at, who, kid, v, p.aim(at)),
        rf"At {NODE}, the best for {WHO} is (.*)": lambda at, who, text: p.who(at) == who and lists(p, text, p.best(at)),
        rf"{NODE} is worth {NUM}: a leaf's value is given with the tree": lambda at, v: p.given[at] == num(v),
        rf"{NODE} is worth {NUM}: there (?:{WHO} takes {AIM}|chance weighs its branches by their probabilities), and (.*)": lambda at, v, who, aim, text: p.value(at) == num(v) and p.who(at) == (who or "chance") and (not who or aim == p.aim(at)) and backs_up(p, at, text),
        rf"([A-Z]): ((?:m..\(|player|{SCALAR} ×).*)": worked,
        r"The search pruned it, and never needed that value": lambda: p.on not in p.entered,
        rf"The search pruned (.*), so it knew only that {NODE} is (at \w+ ){NUM} \((.){NUM}\)": knew,
        rf"{NODE} is a leaf, where nobody moves": lambda at: at in p.given,
        rf"{NODE} is a chance node, where nobody chooses": lambda at: p.who(at) == "chance",
        rf"At {NODE}, {WHO} moves, and takes {AIM}": lambda at, who, aim: (p.who(at), p.aim(at)) == (who, aim),
        r"(MAX|MIN|player \d|chance): (.*)": lambda who, text: lists(p, text, [k for k in p.node if p.kids[k] and p.who(k) == who]),
        r"Best play goes (.*), (where the game ends|and then chance decides)": lambda text, end: names(text) == p.play("A") and ("ends" in end) == (p.play("A")[-1] in p.given),
    }  # fmt: skip


def premise_holds(p, heading):
    """Whether what a heading takes for granted is so. An answer must say "In fact" if it is not."""
    q, said = p.pruning, names(re.sub(r"\(.*?\)|^Why", "", heading))
    if not heading.startswith("Why") or re.search("not that of|nothing else", heading):
        return True
    is_denied = bool(re.search(r"\bnot(?:hing)?\b", heading))
    if "chosen" in heading:
        if said[0] in p.odds and p.is_reached(said[0]):  # the answer is that nobody chooses it
            return True
        is_taken = p.best(p.up[said[0]])[:1] == said
        return not p.is_reached(said[0]) if is_denied else is_taken
    if not q.prunes:
        return True
    if "cut at" in heading or "under" in heading:
        return any(k not in q.entered for k in q.below(said[0])) != is_denied
    return all((k not in q.entered) != is_denied for k in said)
