"""Answers on how else the game could end: by a mistake, by luck, or with other leaves."""

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions.checking import recast
from bot.explaining.tree_questions.moves import backed_up, guarantee, worked_out
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.tree_questions.thresholds import MOST_LEAVES
from bot.explaining.tree_questions.variations import with_leaf
from bot.explaining.trees.wording import LONGEST_LIST, name, names, number
from bot.text import listed
from engine.analysis.trace import trace
from engine.games.tree import MAX, MIN, GameTree

HUGE = 10**30  # stands for ∞, which a probability of 0 could not multiply


def if_min_errs(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    own, most = it.exact(node).value, trace(recast(node, {MIN: MAX})).root.value
    on_average = " on average" * node.has_chance()
    lead = [
        f"If MIN errs from {name(node)} on, MAX could get **up to {number(most)}**{on_average}, "
        f"against {number(own)} with best play."
        if most != own
        else f"From {name(node)} on, **no mistake by MIN** gets MAX more than {number(own)}.",
        "A mistake by MIN never lowers what MAX can get.",
        worked_out(it, node),
    ]
    return Answer(
        lead, None, lambda: it.picture(node), lambda: [backed_up(it, node)], term="minimax"
    )


def worst_outcome(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    ends = sorted(each.value for each in node.walk() if not each.children)
    lead = [
        guarantee(node),
        f"The leaves under {name(node)} run from {number(ends[0])} to {number(ends[-1])}.",
        worked_out(it, node),
    ]
    return Answer(
        lead, None, lambda: it.picture(node), lambda: [backed_up(it, node)], term="minimax"
    )


def probabilities(it: Solved, query: NodeQuery) -> Answer:
    """At the chance nodes that are named, or else at all of them."""
    nodes = [it.nodes[each] for each in query.nodes] or [n for n in it.nodes if n.probabilities]
    if not nodes:
        return Answer(["This tree has **no chance nodes**, so it has no probabilities."])
    lines = list(map(_odds_at, nodes))
    rest = listing([f"- {each}" for each in lines[2:]])
    return Answer(lines[:2], rest, lambda: it.picture(nodes[0]), term="expectiminimax")


def _odds_at(node: GameTree) -> str:
    pairs = list(zip(node.children, node.probabilities, strict=True))
    parts = [f"**{number(odds)}** for {name(child)}" for child, odds in pairs[:LONGEST_LIST]]
    more = [f"{len(pairs) - len(parts):,} more"] * (len(pairs) > len(parts))
    return f"At {name(node)} the probabilities are {listed([*parts, *more])}."


def leaves_that_matter(it: Solved, query: NodeQuery) -> Answer:
    """The root's value never falls as a leaf rises, so the two extremes settle it."""
    if len(it.leaves) > MOST_LEAVES:
        raise RefusalError(f"I try every leaf only for up to {MOST_LEAVES}. Ask about one leaf.")

    def matters(leaf: GameTree) -> bool:
        low, high = (trace(with_leaf(it.root, leaf, end)).root.value for end in (-HUGE, HUGE))
        return low != high

    live = list(filter(matters, it.leaves))
    idle = [leaf for leaf in it.leaves if leaf not in live]
    lead = [
        f"Changed one at a time, **{names(idle)}** could hold anything, and the root would still "
        f"be worth {number(it.exact(it.root).value)}."
        if idle
        else "**Every leaf matters**: each has some value that would change the root's.",
        "That includes every pruned leaf." if it.run.skipped and not it.run.bounds else None,
        f"The root's value can be changed by {names(live)}." if idle and live else None,
    ]
    return Answer(lead, None, it.picture, lambda: [backed_up(it, it.root)], term="minimax")
