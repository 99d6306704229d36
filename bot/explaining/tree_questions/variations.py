"""Answers on what would happen with another leaf, another first player or another search."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf
from typing import Any

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions import moves
from bot.explaining.tree_questions.checking import recast
from bot.explaining.tree_questions.cuts import TERM, cannot_prune, share
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.trees import wording
from bot.explaining.trees.wording import name, number, subject
from bot.text import listed
from engine.analysis.ordering import best_ordering
from engine.analysis.trace import Trace, trace
from engine.analysis.worst_ordering import worst_ordering
from engine.games.protocol import CHANCE
from engine.games.tree import MAX, MIN, GameTree

WIDEST, MOST_LEAVES = 6, 100  # for the worst ordering
OTHER_WAYS = {
    "full": "a search with no pruning",
    "prune": "alpha-beta",
    "strict": "strict pruning",
    "equal": "pruning on equality",
    "right": "a search from right to left",
    "left": "a search from left to right",
    "order": "the best move ordering",
    "worst": "the worst move ordering",
    "swap": "MAX and MIN swapped",
    "chance": "MIN choosing at random",
}


def what_if(it: Solved, query: NodeQuery) -> Answer:
    if not query.aspect:
        return moves.what_if(it, query)
    node, *others = (it.nodes[each] for each in query.nodes)
    if query.value:
        return _with_values(it, [node, *others], query.value.split(","))
    if others:
        supposing = f"If {name(node)} and {name(others[0])} were swapped"
        return _changed(it, _exchanged(it, node, others[0]), supposing)
    if query.aspect == "first":
        return _changed(it, _led_by(it, node), f"If {name(node)} were searched first")
    return _any_value(it, node)


def _with_values(it: Solved, leaves: list[GameTree], values: list[str]) -> Answer:
    tree, changes = it.root, []
    for leaf, value in zip(leaves, map(Fraction, values), strict=True):
        tree = with_leaf(tree, leaf, value)
        changes.append(f"{name(leaf)} were {number(value)}")
    return _changed(it, tree, f"If {listed(changes)}")


def other_way(it: Solved, query: NodeQuery) -> Answer:
    run, way, tree = it.run, query.aspect, it.root
    if way == "swap":
        return _changed(it, recast(tree, {MAX: MIN, MIN: MAX}), f"With {OTHER_WAYS[way]}")
    if way == "chance":
        return _against_chance(it)
    if way != "full" and not it.pruning.prunes:
        return cannot_prune(run)
    strict = {"strict": True, "equal": False}.get(way, run.strict)
    mirrored = {"right": True, "left": False, "order": False, "worst": False}.get(way, run.mirrored)
    if way == "order":
        if run.bounds:
            return Answer(["I know the best move ordering only for alpha-beta without bounds."])
        best = best_ordering(trace(tree).root, strict=strict)
        is_better = best.leaves < trace(tree, prune=True, strict=strict).evaluated
        tree = best.tree if is_better else tree
    if way == "worst":
        tree = _worst_order(it)
    other = trace(tree, prune=way != "full", strict=strict, bounds=run.bounds, mirrored=mirrored)
    called = other.algorithm if way in ("full", "prune") else OTHER_WAYS[way]
    fates = [
        f"{subject(node)} would {'not ' * (node.name in other.visits)}be pruned."
        for node in (it.nodes[each] for each in query.nodes)
    ]
    lead = [
        f"{called} would evaluate **{share(other)}**, against {run.evaluated:,} in this run.",
        *fates,
        _skips(other),
        f"The root's value is still {number(other.root.value)}: pruning never changes it.",
        *(() if way in ("order", "worst") else _choice(other)),
    ]
    order = listing(list(_reordered(it, tree, in_full=way == "worst")))
    return Answer(lead, order or None, lambda: it.picture(None, other), term=TERM)


def _worst_order(it: Solved) -> GameTree:
    is_wide = any(len(node.children) > WIDEST for node in it.nodes)
    if it.run.bounds or is_wide or len(it.leaves) > MOST_LEAVES:
        raise RefusalError(
            f"I find the worst ordering only without bounds, for up to {MOST_LEAVES} leaves and "
            f"{WIDEST} branches a node."
        )
    return worst_ordering(trace(it.root), strict=it.run.strict).tree


def _reordered(it: Solved, tree: GameTree, *, in_full: bool) -> Iterator[str]:
    for node in tree.walk():
        order = [child.name for child in node.children]
        if order != [child.name for child in it.nodes[it.ids[node.name]].children]:
            first, *rest = map(name, node.children)
            then = "".join(f", then {each}" for each in rest if in_full)
            yield f"- At {name(node)}, search {first} first{then}"


def _changed(it: Solved, tree: GameTree, supposing: str) -> Answer:
    run = it.run
    other = trace(
        tree, prune=run.prunes, strict=run.strict, bounds=run.bounds, mirrored=run.mirrored
    )
    value, before = number(other.root.value), number(run.root.value)
    worth = (
        f"still be worth **{value}**" if value == before else f"be worth **{value}**, not {before}"
    )
    lead = [f"{supposing}, the root would {worth}."]
    lead += _choice(other)
    lead += [_skips(other), f"It would evaluate {share(other)}."] * run.prunes
    return Answer(lead, picture=lambda: it.picture(None, other), term="minimax")


def _choice(run: Trace) -> list[str]:
    it = Solved(run)
    return [f"{wording.player(it.root)} would take {name(to)}." for to in it.best(it.root)[:1]]


def _any_value(it: Solved, leaf: GameTree) -> Answer:
    """Without chance, the root follows a leaf between two limits, and is level beyond them."""
    low, high = (trace(with_leaf(it.root, leaf, end)).root.value for end in (-inf, inf))
    if low == high:
        lead = f"**Whatever {name(leaf)} held**, the root would be worth {number(low)}."
    else:
        limits = [f"{way} {number(end)}" for way, end in (("below", low), ("above", high))]
        held = " or ".join(each for each in limits if "∞" not in each)
        lead = f"The root's value would equal that leaf's{f', but never go {held}' * bool(held)}."
    pruned = "The search pruned it, and never needed that value."
    return Answer(
        [_switch(it, leaf), lead, None if leaf.name in it.run.visits else pruned],
        "-# For the moves and cuts in every case, press **Edit** on the tree and write x for it.",
        lambda: it.picture(leaf),
        term="minimax",
    )


def _switch(it: Solved, leaf: GameTree) -> str:
    """The move can change only where the leaf's branch draws level with the best of the others."""

    def taken(value: Any) -> GameTree:
        tree = with_leaf(it.root, leaf, value)
        return Solved(trace(tree, mirrored=it.run.mirrored)).best(tree)[0]

    player, below, above = wording.player(it.root), taken(-inf), taken(inf)
    if below.name == above.name:
        return f"**No value** of {name(leaf)} changes the best move."
    rival = below if above.name == it.line_to(leaf)[1].name else above
    level = it.exact(rival).value
    ends = [(above, "above", "at least"), (below, "below", "at most")]
    (now, *_), (other, beyond, or_level) = ends[
        :: 1 if above.name == it.best(it.root)[0].name else -1
    ]
    condition = or_level if taken(level).name == other.name else beyond
    return (
        f"{player} would switch from {name(now)} to {name(other)} if {name(leaf)} were "
        f"**{condition} {number(level)}**."
    )


def _against_chance(it: Solved) -> Answer:
    tree = recast(it.root, {MIN: CHANCE})
    other = Solved(trace(tree, mirrored=it.run.mirrored))
    lines = [f"- {subject(c)} would be worth {number(other.exact(c).value)}" for c in tree.children]
    lead = [
        f"With MIN choosing at random, each branch as likely, the root would be worth "
        f"**{number(other.run.root.value)}**, against {number(it.run.root.value)} in this run.",
        *(f"MAX would take {name(to)}." for to in other.best(tree)[:1]),
    ]
    return Answer(lead, listing(lines), other.picture, term="expectimax")


def _skips(run: Trace) -> str:
    skipped = wording.names(run.skipped) if run.skipped else "nothing"
    return f"The search would skip {skipped}."


def with_leaf(tree: GameTree, leaf: GameTree, value: Any) -> GameTree:
    return _replaced(tree, {leaf.name: leaf._replace(value=value)})


def _exchanged(it: Solved, a: GameTree, b: GameTree) -> GameTree:
    """A leaf's number is its place, so two leaves exchange only their values."""
    if a.children or b.children:
        return _replaced(it.root, {a.name: b, b.name: a})
    return with_leaf(with_leaf(it.root, a, b.value), b, a.value)


def _led_by(it: Solved, node: GameTree) -> GameTree:
    above = it.parents[node.name]
    children = sorted(above.children, key=lambda child: (child is node) == it.run.mirrored)
    return _replaced(it.root, {above.name: above._replace(children=tuple(children))})


def _replaced(tree: GameTree, nodes: dict[str, GameTree]) -> GameTree:
    if tree.name in nodes:
        return nodes[tree.name]
    return tree._replace(children=tuple([_replaced(child, nodes) for child in tree.children]))
