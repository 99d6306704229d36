"""The move ordering with which alpha-beta evaluates the fewest leaves of a typed tree.

"Best move first" is not enough: in an uneven tree the cheapest refutation is seldom the strongest.
Whatever the order, a search must prove the root's value v. So it must value the line of best play
exactly, and refute each move off that line by showing it to be no better than v. The cheapest such
proof is a lower bound, and searching that proof first at every node attains it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.adversarial.observers import Visit
from engine.analysis.trace import node_of
from engine.games.protocol import Value
from engine.games.tree import MAX, GameTree


class Ordering(NamedTuple):
    leaves: int  # how many alpha-beta evaluates
    tree: GameTree  # the same nodes under the same names, with their branches reordered


def best_ordering(full: Visit, *, strict: bool = False) -> Ordering:
    """`full` is the record of plain minimax on a tree without chance nodes."""
    node = node_of(full)
    if not full.children:
        return Ordering(1, node)
    exact = {
        child.action: best_ordering(child, strict=strict)
        for child in full.children
        if child.value == full.value
    }
    # Strict pruning cannot refute a move that ties, so it values every one of those exactly.
    parts = [
        exact[child.action]
        if strict and child.action in exact
        else _refute(child, node.to_move, full.value, strict)
        for child in full.children
    ]
    first = min(exact, key=lambda action: exact[action].leaves - parts[action].leaves)
    parts[first] = exact[first]
    return _led_by(node, first, [part.tree for part in parts], sum(part.leaves for part in parts))


def _refute(full: Visit, player: int, bound: Value, strict: bool) -> Ordering:
    """The cheapest proof that this node gives `player` no more than `bound` (less, if strict)."""
    node = node_of(full)
    if not full.children:
        return Ordering(1, node)
    proofs = {
        child.action: _refute(child, player, bound, strict)
        for child in full.children
        if (child.value < bound if player == MAX else child.value > bound)
        or (child.value == bound and not strict)
    }
    branches = [proofs[i].tree if i in proofs else child for i, child in enumerate(node.children)]
    if node.to_move == player:  # each of their moves must be refuted
        return _led_by(node, 0, branches, sum(proof.leaves for proof in proofs.values()))
    first = min(proofs, key=lambda action: proofs[action].leaves)  # one good reply is enough
    return _led_by(node, first, branches, proofs[first].leaves)


def _led_by(node: GameTree, first: int, branches: Sequence[GameTree], leaves: int) -> Ordering:
    children = (branches[first], *branches[:first], *branches[first + 1 :])
    return Ordering(leaves, node._replace(children=children))
