"""Knuth and Moore's count of the leaves that alpha-beta must evaluate."""

from bot.explaining.tree_questions.solved import Solved
from engine.analysis.ordering import best_ordering
from engine.analysis.trace import trace


def best_case(it: Solved) -> str | None:
    if (count := knuth_moore(it)) or not it.pruning.prunes or it.run.bounds:
        return count
    fewest = best_ordering(trace(it.root).root, strict=it.run.strict).leaves
    return (
        "Knuth and Moore's best case, b^⌈d/2⌉ + b^⌊d/2⌋ − 1 leaves, is for a uniform tree, and "
        f"this is not one. Its best ordering needs **{fewest:,}**."
    )


def knuth_moore(it: Solved) -> str | None:
    """It holds for a uniform tree on which MAX and MIN take turns."""
    widths = {len(node.children) for node in it.nodes if node.children}
    depths = {len(it.line_to(leaf)) - 1 for leaf in it.leaves}
    inner = [node for node in it.nodes[1:] if node.children]
    alternates = all(node.to_move != it.parents[node.name].to_move for node in inner)
    if len(widths) * len(depths) != 1 or not alternates or it.root.has_chance():
        return None
    if it.root.players() or it.run.bounds:
        return None
    (b,), (d,) = widths, depths
    up, down = b ** ((d + 1) // 2), b ** (d // 2)
    return (
        f"With b = {b} and d = {d}, Knuth and Moore's best case is b^⌈d/2⌉ + b^⌊d/2⌋ − 1 = "
        f"{up:,} + {down:,} − 1 = **{up + down - 1:,}**, the fewest leaves that prove the root's "
        "value."
    )
