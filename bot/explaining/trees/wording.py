"""A tree search's numbers, nodes and steps, in sentences."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from math import inf
from operator import mul
from typing import cast

from bot.cards import literal
from bot.text import counted, listed, ordinal
from engine.adversarial.observers import Visit
from engine.analysis.trace import UNBOUNDED, Step, Trace, node_of
from engine.games.protocol import CHANCE, Value
from engine.games.tree import MAX, MIN, GameTree
from engine.games.tree_shapes import written

PLAYERS = {MAX: "MAX", MIN: "MIN", CHANCE: "chance"}
WORTH = {"=": "", "≤": "at most ", "≥": "at least "}
LONGEST_LIST = 8


def number(value: Value | tuple[Value, ...], width: int = 45) -> str:
    """Exact, unless that takes more characters than this."""
    if isinstance(value, tuple):
        return f"({', '.join(number(each, width) for each in value)})"
    if value in (inf, -inf):
        return "∞" if value > 0 else "−∞"
    exact = Fraction(value)
    short = exact.denominator < 10**width and len(written(exact)) <= width
    return (written(exact) if short else f"≈{float(exact):.4g}").replace("-", "−")


def tag(node: GameTree) -> str:
    """What marks the node in a picture: plain text, which may be its writer's own."""
    return node.label or (node.name if node.children else f"#{node.name}")


def short(node: GameTree) -> str:
    """The tag, safe in markdown."""
    return literal(node.label) if node.label else tag(node)


def name(node: GameTree) -> str:
    return short(node) if node.children else f"leaf {short(node)}"


def subject(node: GameTree) -> str:
    """The name as it opens a sentence. A writer's own name keeps its case."""
    return short(node) if node.children else f"Leaf {short(node)}"


def at(visit: Visit) -> str:
    return name(node_of(visit))


def player(node: GameTree) -> str:
    if node.to_move != CHANCE and node.players():
        return f"player {node.to_move + 1}"
    return PLAYERS[node.to_move]


def leaf_value(leaf: GameTree, width: int = 45) -> str:
    return leaf.unknown or number(leaf.utilities or leaf.value, width)


def valued(node: GameTree) -> str:
    return short(node) if node.children else f"{short(node)} ({leaf_value(node).strip('()')})"


def names(nodes: Sequence[GameTree]) -> str:
    """Leaves come with their values, and a long list is cut short."""
    texts = list(map(valued, nodes[: LONGEST_LIST + 1]))
    if len(nodes) > len(texts):
        texts[LONGEST_LIST:] = [f"{len(nodes) - LONGEST_LIST:,} more"]
    leaves = all(node.is_terminal() for node in nodes)
    return (("leaf " if len(nodes) == 1 else "leaves ") if leaves else "") + listed(texts)


def given_up(cut: Step) -> str:
    """The branches that a cut skips, and the leaves that go with them."""
    tops = cut.given_up()
    if not any(top.children for top in tops):
        return names(tops)
    leaves = [node for top in tops for node in top.walk() if not node.children]
    return f"the branch{'es' * (len(tops) > 1)} to {names(tops)}, with {names(leaves)}"


def runs(leaves: Iterable[GameTree], word: Callable[[GameTree], str] = short) -> list[str]:
    """Every one of them from the left, with neighbours as a range: `#5–#9`."""
    ordered = enumerate(sorted(leaves, key=lambda leaf: int(leaf.name)))
    texts = []
    for _, group in groupby(ordered, lambda each: int(each[1].name) - each[0]):
        tags = [word(leaf) for _, leaf in group]
        texts += tags if len(tags) < 3 else [f"{tags[0]}–{tags[-1]}"]
    return texts


def every_leaf(leaves: Sequence[GameTree]) -> str:
    if len(leaves) > LONGEST_LIST:
        return f"leaves {listed(runs(leaves))}"
    return names(sorted(leaves, key=lambda leaf: int(leaf.name)))


def outline(tree: GameTree) -> str:
    """Enough to tell whether a text was read as it was meant: `4 leaves under MAX, then MIN`."""
    levels, level = [], [tree]
    while level:
        levels.append(" or ".join(dict.fromkeys(map(player, level))))
        level = [child for node in level for child in node.children if child.children]
    shown = levels if len(levels) <= 6 else [*levels[:4], f"{len(levels) - 4} more levels"]
    return f"{counted(tree.leaves, 'leaf', 'leaves')} under {', then '.join(shown)}"


def span(bounds: tuple[Value, Value]) -> str:
    low, high = bounds
    if bounds == UNBOUNDED:
        return "any number"
    if high == inf or low == -inf:
        return f"at least {number(low)}" if high == inf else f"at most {number(high)}"
    return f"from {number(low)} to {number(high)}"


def convention(strict: bool) -> str:
    return "strict pruning (α > β)" if strict else "pruning on equality (α ≥ β)"


def window(bounds: tuple[Value, Value]) -> str:
    return f"α = {number(bounds[0])}, β = {number(bounds[1])}"


def inequality(run: Trace, step: Step) -> str:
    """Of a window that has closed."""
    alpha, beta = map(number, step.window())
    return f"α = {alpha} {'>' if run.strict else '≥'} β = {beta}"


def worth(visit: Visit) -> str:
    """Never a bound as if it were a value."""
    return WORTH[visit.relation] + number(visit.value)


def backup(visit: Visit) -> str:
    """The arithmetic at a node whose branches are all known: `min(3, 12, 8) = 3`."""
    node, values = node_of(visit), [child.value for child in visit.children]
    if len(values) > LONGEST_LIST or (visit.pruned and node.to_move == CHANCE):
        return f"its branches make it {worth(visit)}"
    if node.to_move == CHANCE:
        terms = " + ".join(map(_product, node.probabilities, values))
        return f"{terms} = {number(visit.value)}"
    offered = ", ".join(map(number, values))
    if node.players():
        return f"{player(node)}'s best of {offered} is {number(visit.value)}"
    return f"{player(node).lower()}({offered}) = {number(visit.value)}"


def why_cut(run: Trace, step: Step) -> str:
    """Why the branches that this step gives up cannot matter."""
    visit, side, cause = step.visit, step.side(), step.cause()
    here, value, limit = at(visit), number(visit.value), visit.window_in[side]
    if node_of(visit).to_move == CHANCE:
        facts = _at_best(run, step)
    elif side:
        facts = f"MAX can get at least {value} at {here}"
    else:
        facts = f"MIN can hold {here} to at most {value}"
    if cause is None or (run.bounds and limit == run.bounds[side]):
        return f"{facts}, and no leaf is {('below', 'above')[side]} that. So {here} is settled."
    if node_of(cause).to_move == CHANCE:
        return (
            f"{facts}, but it had to be {('above', 'below')[side]} {number(limit)} ({'αβ'[side]}) "
            f"for the chance node {at(cause)} to matter. So its other branches change nothing."
        )
    rival = (
        f"MIN can already hold {at(cause)} to {number(limit)} (β)"
        if side
        else f"MAX can already get {number(limit)} at {at(cause)} (α)"
    )
    verdict = f"is {'no better' if visit.value == limit else 'worse'} for {PLAYERS[side]}"
    return f"{facts}, but {rival}. So {here} {verdict}, whatever its other branches hold."


def _at_best(run: Trace, step: Step) -> str:
    """The bound on a chance node, with its unseen outcomes at the far end of the leaves' range."""
    assert run.bounds, "only bounds allow a cut at a chance node"
    node, side = node_of(step.visit), step.side()
    (seen, unseen), extreme = step.weighed(), run.bounds[1 - side]
    if not unseen:
        return f"The other outcomes never happen, so {name(node)} is worth {worth(step.visit)}"
    return (
        f"Even if all that is unseen were {number(extreme)}, {name(node)} would be worth "
        f"{('at most', 'at least')[side]} {number(seen)} + {_product(unseen, extreme)} = "
        f"{number(step.visit.value)}"
    )


def narrate(run: Trace, step: Step) -> str:
    node = node_of(step.visit)
    if step.cut:
        return f"**Cut at {name(node)}:** I skip {given_up(step)}.\n{why_cut(run, step)}"
    child = step.visit.children[step.done - 1]
    news = f"**{subject(node_of(child))} is worth {worth(child)}.**"
    if node.to_move == CHANCE:
        return f"{news} {_weighed(step)}"
    if run.prunes:
        state = f"At {name(node)}: v = {number(step.best())}, {window(step.window())}"
        return f"{news} {_narrowed(step)}\n{state}"
    if node.players():
        return (
            f"{news} At {name(node)}, {player(node)} looks only at the "
            f"{ordinal(node.to_move + 1)} number, so the best so far is {number(step.best())}."
        )
    extreme = "highest" if node.to_move == MAX else "lowest"
    return (
        f"{news} The {extreme} that {player(node)} has seen at {name(node)} "
        f"is {number(step.best())}."
    )


def _narrowed(step: Step) -> str:
    node = node_of(step.visit)
    side = int(node.to_move == MIN)
    letter, beyond, moves = (("α", "above", "rises"), ("β", "below", "falls"))[side]
    before, after = step.visit.children[step.done - 1].window_in[side], step.window()[side]
    where = f"At the {player(node)} node {name(node)}"
    if before == after:
        return f"{where}, that is not {beyond} {letter}, which stays {number(after)}."
    return f"{where}, {letter} {moves} from {number(before)} to {number(after)}."


def _weighed(step: Step) -> str:
    node, seen = node_of(step.visit), step.visit.children[: step.done]
    odds, last = node.probabilities[: step.done], seen[-1]
    opening = f"The chance node {name(node)} weighs it by its probability"
    if node.players():
        columns = zip(*(cast(tuple[Value, ...], child.value) for child in seen), strict=True)
        sums = tuple(sum(map(mul, odds, column)) for column in columns)
        return f"{opening}, {number(odds[-1])}. The sum so far is {number(sums)}."
    total, _ = step.weighed()
    return (
        f"{opening}: {_product(odds[-1], last.value)} = {number(odds[-1] * last.value)}. "
        f"The sum so far is {WORTH[last.relation] if odds[-1] else ''}{number(total)}."
    )


def _product(probability: Value, value: Value) -> str:
    factor = number(value)
    return f"{number(probability)} × " + (f"({factor})" if factor[0] == "−" else factor)
