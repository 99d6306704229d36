"""Answers on a figure of the asker's own: whether it is right, or which slip would give it."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial

from bot.explaining.answer import Answer
from bot.explaining.node_questions.figures import is_written, would_get
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions import moves, plainly
from bot.explaining.tree_questions.cuts import TERM
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.trees import wording
from engine.analysis.ordering import best_ordering
from engine.analysis.trace import Trace, trace
from engine.games.protocol import CHANCE
from engine.games.tree import MAX, MIN, GameTree

COUNTS: dict[str, tuple[str, Callable[[Trace], int]]] = {
    "seen": ("leaves evaluated", lambda run: run.evaluated),
    "skipped": ("leaves pruned", lambda run: len(run.skipped)),
    "nodes": ("nodes visited", lambda run: len(run.visits)),
    "inner": ("inner nodes visited", lambda run: len(run.visits) - run.evaluated),
    "gone": ("nodes pruned", lambda run: sum(1 for _ in run.tree.walk()) - len(run.visits)),
    "cuts": ("cuts", lambda run: sum(step.cut for step in run.steps)),
    "edges": ("branches pruned", lambda run: sum(len(step.given_up()) for step in run.steps)),
}
# Who is taken to move in place of whom. Every chance node that is named here averages plainly.
SLIPS = {
    "with MAX and MIN swapped": {MAX: MIN, MIN: MAX},
    "by averaging without the probabilities": {CHANCE: CHANCE},
    "by taking the highest at MIN's nodes": {MIN: MAX},
    "by taking the lowest at MAX's nodes": {MAX: MIN},
    "by taking the highest at chance nodes": {CHANCE: MAX},
    "by taking the lowest at chance nodes": {CHANCE: MIN},
    "by averaging at MIN's nodes": {MIN: CHANCE},
}
CHECK = "-# `/tree` with `check` finds the first wrong step in your working."


def checked(it: Solved, query: NodeQuery) -> Answer:
    if query.aspect:
        return _count(it, query.aspect, query.value)
    node, figure = it.nodes[query.nodes[0]], query.value
    working = moves.worked_out(it, node)
    if is_written(it.exact(node).value, figure):
        lead = [f"Yes, **{figure} is right**.", working, moves.seen(it, node)]
        return Answer(lead, picture=lambda: it.picture(node), term="minimax")
    causes = list(filter(None, _causes(it, node, figure)))
    why = causes[:2] or [f"None of the usual slips gives {figure}."]
    lead = [f"**{figure} is not** the value of {wording.name(node)}.", working, *why]
    return Answer(
        lead,
        CHECK,
        lambda: it.picture(node),
        lambda: [moves.backed_up(it, node)],
        term="minimax",
        gist=[lead[0], *(plainly.choice(it, node) or [working])],
    )


def _causes(it: Solved, node: GameTree, figure: str) -> Iterator[str | None]:
    fits = partial(is_written, figure=figure)
    if (visit := it.run.visits.get(node.name)) and fits(visit.value):
        yield f"The search did return {figure} there, but only as a bound: {wording.worth(visit)}."
    slips = (slip for slip, movers in SLIPS.items() if fits(_value(node, movers)))
    yield would_get(figure, list(slips))
    others = [each for each in it.nodes if each.children and fits(it.exact(each).value)]
    yield f"Here {figure} is the value of {wording.names(others)}." if others else None


def _value(node: GameTree, movers: dict[int, int]) -> object:
    return trace(recast(node, movers)).root.value if node.children else node.value


def recast(tree: GameTree, movers: dict[int, int]) -> GameTree:
    """With other movers at its nodes. One that becomes chance makes each branch as likely."""
    tree = tree._replace(children=tuple([recast(child, movers) for child in tree.children]))
    if tree.to_move not in movers:
        return tree
    mover, width = movers[tree.to_move], len(tree.children)
    odds = tuple(Fraction(1, width) for _ in tree.children if mover == CHANCE)
    return tree._replace(to_move=mover, probabilities=odds)


def _count(it: Solved, key: str, figure: str) -> Answer:
    things, count = COUNTS[key]
    opening = f"the number of {things} is **{count(it.run):,}**"
    if is_written(count(it.run), figure):
        return Answer([f"Yes, {opening}."], picture=it.picture, term=TERM)
    ways = [way for way, run in other_runs(it) if is_written(count(run), figure)]
    ways += [
        f"by counting the {others}"
        for others, other in COUNTS.values()
        if is_written(other(it.run), figure) and other(it.run)
    ]
    why = would_get(figure, ways) or f"None of the usual conventions gives {figure}."
    return Answer([f"In this run {opening}, not {figure}.", why], CHECK, it.picture, term=TERM)


def other_runs(it: Solved) -> Iterator[tuple[str, Trace]]:
    run = it.pruning
    if not run.prunes:
        return
    yield ("with no pruning", it.full) if it.run.prunes else ("with alpha-beta", run)
    rule = f"with {wording.convention(not run.strict)}"
    side = f"from {'left to right' if run.mirrored else 'right to left'}"
    turned = trace(
        it.root, prune=True, strict=run.strict, bounds=run.bounds, mirrored=not run.mirrored
    )
    yield from ((rule, run.other_convention()), (side, turned))
    if turned.other_convention().evaluated != turned.evaluated:
        yield f"{side} {rule}", turned.other_convention()
    if not run.bounds:
        best = best_ordering(trace(it.root).root, strict=run.strict).tree
        yield "with the best move ordering", trace(best, prune=True, strict=run.strict)
