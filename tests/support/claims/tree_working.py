"""What each sentence of a trace, a marked working, or a plainer answer on a tree claims."""

import re

from tests.support.claims.tree import CUT, NODE, NUM, WHO, WINDOW, lists, names, num, pair
from tests.support.claims.tree_answers import COUNTS

CLOSED = rf"α = {NUM} ([≥>]) β = {NUM}"


def closed(q, at, a, sign, b):
    return q.left[at] == pair(a, b) and q.is_closed(*pair(a, b)) and (sign == ">") == q.strict


def skips(q, at, text):
    tops, _, leaves = text.partition(", with ")
    below = [k for top in q.cuts[at] for k in q.below(top) if k in q.given]
    return lists(q, tops, q.cuts[at]) and lists(q, leaves or tops, below)


def trace_claims(p, n):
    """A trace is of the search that the answer supposes, if it supposes one."""
    q, on = p.pruning, {"step": None}

    def run():
        return p.other or q

    def is_next(step):
        at, on["step"] = on["step"], run().steps.index(step)
        return at is None or on["step"] == at + 1

    def returns(k, v, at, a, b):
        r = run()
        window = r.after[k] == pair(a, b) if a else r.who(at) == "chance"
        return is_next(k) and (r.up[k], r.got[k]) == (at, num(v)) and window

    def cuts(at, a, sign, b, text):
        why = closed(run(), at, a, sign, b) if a else run().who(at) == "chance"
        return is_next((at,)) and why and skips(run(), at, text)

    def cause(at):
        return [k for k in q.kids[at] if k in q.entered][-1] if at in q.cuts else None

    return {
        r"How the search got there|That search in full": lambda: True,
        rf"Enter {NODE} \((\w+)\) with {WINDOW}": lambda k, who, a, b: (run().who(k), run().entered[k]) == (who, pair(a, b)),
        rf"{NODE} returns {NUM} to {NODE}(?:: {WINDOW})?": returns,
        rf"Cut at {NODE}(?:, as {CLOSED})?: skip (.*)": cuts,
        rf"The inequality at {NODE} is {CLOSED}": lambda at, *window: at in q.cuts and closed(q, at, *window),
        rf"After {NODE}, {NODE} did have {CLOSED}, but no branch was left to skip": lambda k, at, *window: q.kids[at][-1] == k and at not in q.cuts and closed(q, at, *window),
        rf"After {NODE}, {CUT} at {NODE} skipped (.*)": lambda k, alpha, at, text: cause(at) == k == n and q.side(at) == (not alpha) and skips(q, at, text),
        rf"No cut follows {NODE} at {NODE}": lambda k, at: q.up[k] == at and cause(at) != k == n,
        rf"That is the last branch of {NODE}, so nothing is left to skip": lambda at: q.kids[at][-1] == n,
        rf"The cut there came later, after {NODE}": lambda k: cause(q.up[n]) == k != n,
        rf"Whatever the skipped leaves held, the root would be worth {NUM}": lambda v: all(q.but(prune=False, given=dict.fromkeys(q.skipped, end)).value("A") == num(v) for end in q.bounds or (-99, 99)),
    }  # fmt: skip


def plain_claims(p):
    q, on = p.pruning, {}

    def numbers(text):
        return list(map(num, re.split(", | and ", text)))

    def turn(at, who, size):
        r, on["at"] = p.other or p, at
        return r.who(at) == who and (size == "big") == (who == "MAX")

    def offers(text):
        r = p.other or p
        kids = r.kids[on["at"]][:: -1 if r.backwards else 1]
        return numbers(text) == list(map(r.value, kids))

    def picks(text, v, k):
        r = p.other or p
        return offers(text) and (r.best(on["at"])[0], r.value(on["at"])) == (k, num(v))

    def luck(at, text):
        on["at"] = at
        return (p.other or p).who(at) == "chance" and offers(text)

    def has(who, v):
        on["has"] = who, num(v)
        return any(q.entered[k][who == "MIN"] == num(v) for k in q.cuts)

    def would_give(at, v, way, who, size):
        side = q.side(at)
        words = (("less", "MAX", "big"), ("more", "MIN", "small"))[side]
        return (
            (way, who, size) == words
            and q.got[at] == num(v)
            and on["has"] == (who, q.entered[at][side])
        )

    def counts_on(at, a, b):
        ends = num(a or "-∞"), num(b or "∞")
        return q.entered[at] == ends

    def looks(would, count, total):
        return (int(count), int(total)) == ((p.other if would else p).evaluated, len(p.leaves))

    first_pair = next(k for k in p.node if p.kids[k] and set(p.kids[k]) <= set(p.given))
    return {
        rf"At {NODE} it is {WHO}'s turn, and it likes (\w+) numbers": turn,
        rf"Its choices lead to (.*), so it goes for the {NUM}: {NODE}": picks,
        rf"At {NODE} luck picks one of (.*)": luck,
        rf"Over many games that averages out at {NUM}": lambda v: (p.other or p).value(on["at"]) == num(v),
        r"The search never looked at (.*)": lambda text: any(skips(q, at, text) for at in q.cuts),
        rf"The search had to look at {NODE}": lambda k: k in q.entered,
        rf"{WHO} already has a way to get {NUM}": has,
        rf"Going to {NODE} would give {NUM} or (\w+), and {WHO} likes (\w+) numbers": would_give,
        rf"So there is no point in looking at the rest of {NODE}": lambda at: at in q.cuts,
        rf"It was never sure of that in time to stop early at {NODE}": lambda at: at not in q.cuts,
        rf"On the way into {NODE}, MAX could count on (?:nothing yet|{NUM} or more), and MIN on (?:nothing yet|{NUM} or less)": counts_on,
        r"The search (?:(would) look|looked) at (\d+) of the (\d+) numbers at the bottom": looks,
        rf"The root is the top node, {NODE}, where the game starts": lambda k: k not in p.up,
        rf"Its value, {NUM}, is the score to expect if everyone plays their best": lambda v: p.value("A") == num(v),
        r"From the root, (branch .*)": lambda text: re.findall(rf"branch (\d) leads to {NODE}", text) == [(str(at), k) for at, k in enumerate(p.drawn["A"], 1)],
        r"The outermost pair is A, and the first innermost pair is (\w), with (.*)": lambda at, text: at == first_pair and lists(p, text, p.kids[at]),
        r"Here the first evaluates (\d+) of \d+ leaves, and the second (\d+)": lambda a, b: [int(a), int(b)] == [p.but(prune=True, strict=each).evaluated for each in (False, True)],
        r"My letters for nodes skip I, .*|No node is missing": lambda: "I" not in p.node,
        r"Every number is a score for MAX, .*|Only their order matters .*": lambda: not p.is_max_n,
        # Definitions, which are the same for every tree.
        r"Start at the bottom .*|The search skips a part only once .*|α is the score that MAX .*|A (?:branch|leaf) is .*|It is evaluated if .*|Each pair of brackets .*|Pruning on equality \(α ≥ β\) gives .*|Strict pruning \(α > β\) waits .*": lambda: True,
    }  # fmt: skip


def work_claims(p, said):
    """`said` is the working, by the paper's names."""
    q = p.pruning
    things = dict(
        zip(("seen", "skipped", "nodes", "inner", "gone", "cuts", "edges"), COUNTS, strict=True)
    )

    def pruned_right(r):
        leaves = {k for top in said.pruned for k in r.below(top) if k in r.given}
        is_whole = not said.is_whole or leaves == set(r.skipped)
        return is_whole and leaves <= set(r.skipped) and set(said.kept) <= set(r.entered)

    def counted_right(r):
        return all(COUNTS[things[key]](r) == int(x) for key, x in said.counts.items())

    def is_right():
        values = all(p.value(k) == num(x) for k, x in said.values.items())
        gone = not set(said.pruned) & set(q.entered)
        return (
            values
            and gone
            and pruned_right(q)
            and counted_right(p)
            and set(said.moves) <= set(p.best("A"))
        )

    def fate(mark, verb, text, at):
        nodes, is_cut = names(text), "prunes" in verb
        fits = all(
            (k not in q.entered) == is_cut and (not at or set(q.line(k)) & set(q.cuts[at]))
            for k in nodes
        )
        was_said = set(nodes) <= set(said.pruned if is_cut else said.kept)
        return fits and (not mark or (mark == "Agreed") == was_said)

    def marks(mark, is_so):
        return not mark or (mark == "Agreed") == is_so

    def fits(way):
        changes = {"prune": way != "with no pruning"}
        changes |= {"strict": "strict" in way} if "α" in way else {}
        changes |= {"backwards": way.startswith("from right")} if "from" in way else {}
        return pruned_right(r := p.but(**changes)) and counted_right(r)

    mark = r"(?:(Agreed|Correction): )?"
    return {
        r"Yes, that matches this run|That does (not) match this run": lambda no: is_right() != bool(no),
        rf"{mark}the search ((?:also )?prunes|must evaluate|must enter) (.*?)(?:, at {NODE})?": fate,
        rf"{mark}the number of (.*) is (\d+)": lambda m, what, x: COUNTS[what](p) == int(x) and marks(m, any(things[key] == what and own == x for key, own in said.counts.items())),
        rf"{mark}the best move is to (.*)": lambda m, text: names(text) == p.best("A")[:4] and marks(m, said.moves[0] in p.best("A")),
        rf"(Agreed|Correction): {NODE} is worth {NUM}: .*": lambda m, k, v: p.value(k) == num(v) and marks(m, num(said.values[k]) == num(v)),
        r"Your pruning is what you would get (.*)": fits,
    }  # fmt: skip
