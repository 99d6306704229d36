"""How large the game tree is below a position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log10
from typing import Any, NamedTuple

from bot.explaining.answer import Answer
from bot.explaining.lines.analysis import PLAIN_DEPTH, Analysis
from bot.explaining.questions.query import Query
from bot.text import counted, plies

DEEPEST = 8  # plies that can be counted in a blink
NEAR_THE_END = 9  # empty squares, with which the whole tree can be


class Ply(NamedTuple):
    nodes: int
    parents: int  # the nodes of the ply above, less the finished games


def size(analysis: Analysis, query: Query) -> Answer:
    subject, adapter = analysis.subject, analysis.subject.adapter
    is_start = query.option == "start"
    state = adapter.parse(adapter.start(None)).state if is_start else subject.state
    moves, left = len(state.actions()), analysis.game.horizon(state, 0).empty
    wanted = min(max(1, int(query.number)), left) if query.number else None
    where = "from the empty board" if is_start else subject.when
    extent = f"**{counted(moves, 'legal move')}** {where}, and at most **{plies(left)}** to play"
    outline = f"There {'is' if moves == 1 else 'are'} {extent}."
    bound = _bound(moves, wanted or left, is_whole=wanted in (None, left))
    if subject.is_locked and not is_start:  # a true count would show where a game can end
        return Answer([bound, outline] if wanted else [outline, bound], term="branching factor")
    can_count = (wanted or left) <= DEEPEST or left <= NEAR_THE_END
    tree = list(_plies(state, (wanted or left) if can_count else PLAIN_DEPTH))
    is_whole = can_count and wanted in (None, left)
    counts = [None if can_count else bound, _total(tree, wanted if can_count else None, is_whole)]
    lead = [*counts, outline] if wanted else [outline, *counts]
    rows = (f"- Ply {depth}: {counted(ply.nodes, 'node')}" for depth, ply in enumerate(tree, 1))
    return Answer([*lead, _branching(tree)], "\n".join(rows), term="branching factor")


def leaves(root: Any, depth: int) -> int:
    tree = list(_plies(root, depth))
    return 1 + sum(ply.nodes - ply.parents for ply in tree)


def figure(count: int) -> str:
    exponent = int(log10(count))
    return f"{count:,}" if count < 10**12 else f"about {count / 10**exponent:.1f} × 10^{exponent}"


def _plies(root: Any, depth: int) -> Iterator[Ply]:
    """A position that several lines of play reach is expanded once, and counted for each."""
    paths = Counter({root: 1})
    for below in reversed(range(depth)):
        live = {state: count for state, count in paths.items() if not state.is_terminal()}
        if not live:
            return
        yield Ply(sum(len(s.actions()) * count for s, count in live.items()), sum(live.values()))
        paths = Counter()
        for state, count in live.items() if below else ():
            for move in state.actions():
                paths[state.result(move)] += count


def _bound(moves: int, depth: int, *, is_whole: bool) -> str:
    tree = "The full tree" if is_whole else f"To depth {depth} the tree"
    return f"{tree} has at most b^d = {moves}^{depth} leaves, which is {figure(moves**depth)}."


def _total(tree: Sequence[Ply], depth: int | None, is_whole: bool) -> str:
    nodes = 1 + sum(ply.nodes for ply in tree)
    if not is_whole:
        return f"To depth {depth or len(tree)} the tree has **{nodes:,} nodes**, the root included."
    games = nodes - sum(ply.parents for ply in tree)
    return f"The full tree has **{nodes:,} nodes**, and holds {counted(games, 'complete game')}."


def _branching(tree: Sequence[Ply]) -> str:
    mean = sum(ply.nodes for ply in tree) / sum(ply.parents for ply in tree)
    average = f"{mean:.1f} on average in that tree"
    return f"The branching factor is {tree[0].nodes} at the root, and {average}."
