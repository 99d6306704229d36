"""Answers on what would happen with another leaf, another first player or another search."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions import moves, plainly
from bot.explaining.tree_questions.best_case import knuth_moore
from bot.explaining.tree_questions.checking import recast
from bot.explaining.tree_questions.cuts import TERM, cannot_prune, share
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.tree_questions.tracing import whole_trace
from bot.explaining.trees import wording
from bot.explaining.trees.wording import name, number, subject
from bot.text import listed
from engine.analysis.ordering import best_ordering
from engine.analysis.trace import Bounds, Trace, node_of, trace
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
    "team": "both players maximising",
    "unlucky": "MIN in place of chance",
    "lucky": "MAX in place of chance",
}
_MOVERS = {
    "swap": {MAX: MIN, MIN: MAX},
    "team": {MIN: MAX},
    "unlucky": {CHANCE: MIN},
    "lucky": {CHANCE: MAX},
}


def what_if(it: Solved, query: NodeQuery) -> Answer:
    if not query.aspect:
        return moves.what_if(it, query)
    if query.aspect == "every":
        return _changed(it, _rescaled(it.root, query.value), f"If {rescaling(query.value)}")
    if query.aspect == "odds":
        return _with_odds(it, [it.nodes[each] for each in query.nodes], query.value.split(","))
    node, *others = (it.nodes[each] for each in query.nodes)
    if query.value:
        return _with_values(it, [node, *others], query.value.split(","))
    if others:
        supposing = f"If {name(node)} and {name(others[0])} were swapped"
        return _changed(it, _exchanged(it, node, others[0]), supposing)
    return _changed(it, _led_by(it, node), f"If {name(node)} were searched first")


def rescaling(change: str) -> str:
    """A change is "a" and what is added, "m" and a factor, or "s" for the square."""
    if change == "s":
        return "every leaf were squared"
    how = {"a": "raised", "m": "multiplied"}[change[0]]
    return f"every leaf were {how} by {number(Fraction(change[1:]))}"


def _rescaled(tree: GameTree, change: str) -> GameTree:
    def changed(value: Any) -> Any:
        by = value if change == "s" else Fraction(change[1:])
        return value + by if change[0] == "a" else value * by

    leaves = (node for node in tree.walk() if not node.children)
    return _replaced(tree, {n.name: n._replace(value=changed(n.value)) for n in leaves})


def _with_odds(it: Solved, nodes: list[GameTree], values: list[str]) -> Answer:
    odds, names = tuple(map(Fraction, values)), {node.name for node in nodes}

    def weighed(node: GameTree) -> GameTree:
        node = node._replace(children=tuple(map(weighed, node.children)))
        return node._replace(probabilities=odds) if node.name in names else node

    supposing = f"If the probabilities at {wording.names(nodes)} were {listed(map(number, odds))}"
    return _changed(it, weighed(it.root), supposing)


def _with_values(it: Solved, leaves: list[GameTree], values: list[str]) -> Answer:
    tree, changes = it.root, []
    for leaf, value in zip(leaves, map(Fraction, values), strict=True):
        tree = with_leaf(tree, leaf, value)
        changes.append(f"{name(leaf)} were {number(value)}")
    return _changed(it, tree, f"If {listed(changes)}")


def other_way(it: Solved, query: NodeQuery) -> Answer:
    run, way, tree = it.run, query.aspect, it.root
    if way in _MOVERS:
        return _changed(it, recast(tree, _MOVERS[way]), f"With {OTHER_WAYS[way]}")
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
    is_reordered = way in ("order", "worst")
    extra = [leaf for leaf in run.skipped if leaf.name in other.visits]
    lead = [
        f"{called} would evaluate **{share(other)}**, against {run.evaluated:,} in this run.",
        *fates,
        f"It would also evaluate {wording.names(extra)}." if extra and not is_reordered else None,
        _skips(other),
        f"The root's value is still {number(other.root.value)}: pruning never changes it.",
        *(() if is_reordered else _choice(it, other)),
    ]
    floor = [f"- {count}" for count in [knuth_moore(it)] if count and way == "order"]
    return Answer(
        lead,
        listing([*floor, *_reordered(it, tree, in_full=way == "worst"), *_cuts(other)]),
        lambda: it.picture(None, other),
        lambda: [_workings(other)],
        term=TERM,
        gist=[plainly.effort(other, "would look"), "The answer at the top would be the same."],
    )


def _cuts(run: Trace) -> Iterator[str]:
    for cut in run.steps:
        if cut.cut and not node_of(cut.visit).probabilities:
            yield f"- It would cut at {wording.at(cut.visit)}, as {wording.inequality(run, cut)}"


def _workings(run: Trace) -> str:
    body = whole_trace(run) if run.prunes else moves.backed_up(Solved(run), run.written)
    return f"**That search in full**\n{body}"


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
    bounds = run.bounds if _is_within(tree, run.bounds) else None
    other = trace(tree, prune=run.prunes, strict=run.strict, bounds=bounds, mirrored=run.mirrored)
    value, before = number(other.root.value), number(run.root.value)
    worth = (
        f"still be worth **{value}**" if value == before else f"be worth **{value}**, not {before}"
    )
    lead = [f"{supposing}, the root would {worth}.", *_choice(it, other)]
    is_same = [leaf.name for leaf in other.skipped] == [leaf.name for leaf in run.skipped]
    lead += [_skips(other, is_same=is_same), f"It would evaluate {share(other)}."] * other.prunes
    then = Solved(other)
    return Answer(
        lead,
        listing([*_new_values(it, then), *_cuts(other)]),
        lambda: it.picture(None, other),
        lambda: [_workings(other)],
        term="minimax",
        gist=[lead[0], *plainly.choice(then, then.root)],
    )


def _is_within(tree: GameTree, bounds: Bounds | None) -> bool:
    leaves = (node for node in tree.walk() if not node.children)
    return bounds is not None and all(bounds[0] <= leaf.value <= bounds[1] for leaf in leaves)


def _new_values(it: Solved, then: Solved) -> Iterator[str]:
    for node in then.nodes[1:]:
        if node.children and (value := then.exact(node).value) != it.exact(node).value:
            yield f"- {subject(node)} would be worth {number(value)}"


def _choice(it: Solved, run: Trace) -> Iterator[str]:
    then = Solved(run)
    if best := then.best(then.root):
        is_same = [node.name for node in it.best(it.root)[:1]] == [best[0].name]
        yield f"{wording.player(then.root)} would {'still ' * is_same}take {name(best[0])}."
    if best[1:]:
        yield f"It would **tie** with {wording.names(best[1:])}, and be searched first."


def _against_chance(it: Solved) -> Answer:
    tree = recast(it.root, {MIN: CHANCE})
    other = Solved(trace(tree, mirrored=it.run.mirrored))
    lines = [f"- {subject(c)} would be worth {number(other.exact(c).value)}" for c in tree.children]
    lead = [
        f"With MIN choosing at random, each branch as likely, the root would be worth "
        f"**{number(other.run.root.value)}**, against {number(it.run.root.value)} in this run.",
        *(f"MAX would take {name(to)}." for to in other.best(tree)[:1]),
    ]
    return Answer(
        lead, listing(lines), other.picture, lambda: [_workings(other.run)], term="expectimax"
    )


def _skips(run: Trace, *, is_same: bool = False) -> str:
    skipped = wording.names(run.skipped) if run.skipped else "nothing"
    return f"The search would skip {skipped}{', as now' * is_same}."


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
