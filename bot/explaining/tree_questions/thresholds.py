"""Answers on the values of one leaf for which something is pruned, or the best move changes."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import groupby, pairwise
from math import inf
from typing import Any, NamedTuple

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions.cuts import TERM, supposing
from bot.explaining.tree_questions.moves import backed_up
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.tree_questions.variations import with_leaf
from bot.explaining.trees.wording import name, names, number, player, subject
from bot.text import capital, listed
from engine.analysis.trace import Trace, trace
from engine.games.tree import MAX, GameTree

MOST_LEAVES = 64  # the tree is searched twice for each
BY_EDITING = "For the values that change the pruning, press **Edit** and write x for that leaf."


class _Case(NamedTuple):
    """One value, or all that lie strictly between two."""

    low: Any
    high: Any
    run: Trace


def has_thresholds(it: Solved) -> bool:
    is_plain = not (it.root.has_chance() or it.root.players() or it.run.bounds)
    return is_plain and 1 < len(it.leaves) <= MOST_LEAVES


def threshold(it: Solved, query: NodeQuery) -> Answer:
    """The first node is the leaf that varies, and a second is the one whose fate is asked."""
    if not has_thresholds(it):
        raise RefusalError(BY_EDITING)
    leaf, *targets = (it.nodes[each] for each in query.nodes)
    cases, own = list(_cases(it, leaf)), it.pruning.skipped
    lead = [_fate(cases, leaf, each) for each in targets]
    same = _where(cases, lambda run: _skipped(run) == _skipped(it.pruning))
    lead.append(
        f"The search skips {names(own) if own else 'nothing'}, as now, if {name(leaf)} is "
        f"**{same}**."
    )
    lead.append(_switch(it, leaf))
    groups = [list(group) for _, group in groupby(cases, lambda case: _skipped(case.run))]
    lines = [f"- {capital(_span(each))}: it skips {_numbers(it, each[0].run)}" for each in groups]
    values = listing(lines) if lines[1:] else None
    return Answer(supposing(it, *lead), values, lambda: it.picture(leaf, it.pruning), term=TERM)


def any_value(it: Solved, query: NodeQuery) -> Answer:
    leaf = it.nodes[query.nodes[0]]
    pruned = "The search pruned it, and never needed that value."
    return Answer(
        [_switch(it, leaf), _follows(it, leaf), None if leaf.name in it.run.visits else pruned],
        "-# For the moves and cuts in every case, press **Edit** on the tree and write x for it.",
        lambda: it.picture(leaf),
        lambda: [backed_up(it, it.root)],
        term="minimax",
    )


def _follows(it: Solved, leaf: GameTree) -> str | None:
    """Without chance, the root follows a leaf between two limits, and is level beyond them."""
    if it.root.has_chance():
        return None
    low, high = (trace(with_leaf(it.root, leaf, end)).root.value for end in (-inf, inf))
    if low == high:
        return f"**Whatever {name(leaf)} held**, the root would be worth {number(low)}."
    limits = [f"{way} {number(end)}" for way, end in (("below", low), ("above", high))]
    held = " or ".join(each for each in limits if "∞" not in each)
    return f"The root's value would equal that leaf's{f', but never go {held}' * bool(held)}."


def _switch(it: Solved, leaf: GameTree) -> str:
    def taken(value: Any) -> str:
        tree = with_leaf(it.root, leaf, value)
        return name(Solved(trace(tree, mirrored=it.run.mirrored)).best(tree)[0])

    level, now = _break_even(it, leaf), name(it.best(it.root)[0])
    for side, beyond, or_level in ((1, "above", "at least"), (-1, "below", "at most")):
        if (other := taken(level + side)) != now:
            condition = or_level if taken(level) == other else beyond
            return (
                f"{player(it.root)} would switch from {now} to {other} if {name(leaf)} were "
                f"**{condition} {number(level)}**."
            )
    return f"**No value** of {name(leaf)} changes the best move."


def _break_even(it: Solved, leaf: GameTree) -> Any:
    """The move can change only where the leaf's branch draws level with the best of the others."""
    _, *line = it.line_to(leaf)
    rivals: list[Any] = [it.exact(each).value for each in it.root.children if each is not line[0]]
    level = (max if it.root.to_move == MAX else min)(rivals, default=0)
    for node, child in pairwise(line):
        if node.probabilities and (odds := node.probabilities[node.children.index(child)]):
            rest = it.exact(node).value - odds * it.exact(child).value
            level = Fraction(level - rest) / odds
    return level


def _cases(it: Solved, leaf: GameTree) -> Iterator[_Case]:
    """The search only compares leaves, so it can change only where this one meets another."""

    def case(low: Any, high: Any, value: Any) -> _Case:
        tree, run = with_leaf(it.root, leaf, value), it.run
        return _Case(low, high, trace(tree, prune=True, strict=run.strict, mirrored=run.mirrored))

    values: list[Any] = sorted({Fraction(each.value) for each in it.leaves if each is not leaf})
    yield case(-inf, values[0], values[0] - 1)
    for low, high in pairwise([*values, inf]):
        yield case(low, low, low)
        yield case(low, high, low + 1 if high == inf else (low + high) / 2)


def _fate(cases: list[_Case], leaf: GameTree, target: GameTree) -> str:
    if pruned := _where(cases, lambda run: target.name not in run.visits):
        return f"{subject(target)} is pruned if {name(leaf)} is **{pruned}**."
    below = [each.name for each in target.walk()]
    if cut := _where(cases, lambda run: any(each not in run.visits for each in below)):
        return f"Something under {name(target)} is pruned if {name(leaf)} is **{cut}**."
    return f"**No value** of {name(leaf)} gets {name(target)} pruned."


def _where(cases: list[_Case], holds: Callable[[Trace], bool]) -> str:
    groups = groupby(cases, lambda case: holds(case.run))
    spans = [_span(list(group)) for is_so, group in groups if is_so]
    return listed(spans, "or") if spans else ""


def _span(cases: list[_Case]) -> str:
    first, last = cases[0], cases[-1]
    if first.low == last.high:
        return f"exactly {number(first.low)}"
    ends = (
        ("at least" if first.low == first.high else "above", first.low),
        ("at most" if last.low == last.high else "below", last.high),
    )
    return (
        " but ".join(f"{way} {number(end)}" for way, end in ends if abs(end) != inf) or "anything"
    )


def _skipped(run: Trace) -> set[str]:
    return {leaf.name for leaf in run.skipped}


def _numbers(it: Solved, run: Trace) -> str:
    """With their values as given: the leaf that varies never decides its own fate."""
    skipped = _skipped(run)
    return names([leaf for leaf in it.leaves if leaf.name in skipped]) if skipped else "nothing"
