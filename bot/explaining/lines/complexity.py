"""The textbook's measures of a search, with this game's figures."""

from collections.abc import Iterator
from typing import Any

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines import estimates, pruning, size
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.model.search_record import SAMPLED
from bot.text import capital, counted, plies

CONNECT_FOUR_STATES = 4_531_985_219_092  # by Edelkamp and Kissmann; OEIS A212693
TERM = "time and space complexity"
BISECTIONS = 40


def states(analysis: Analysis, query: Query) -> Answer:
    game, adapter = analysis.game, analysis.subject.adapter
    start = adapter.parse(adapter.start(None)).state
    squares = game.horizon(start, 0).empty
    bound = f"Each square is X, O or empty, so 3^{squares} is an upper bound:"
    bound += f" {size.figure(3**squares)}."
    repeats = "The game tree is larger, since many orders of moves reach the same position."
    if not game.is_small:
        published = f"By the published count there are **{CONNECT_FOUR_STATES:,} legal positions**."
        return Answer([published, bound, repeats], term="state space")
    boards = [[game.grid.marks(state, seat) for seat in (0, 1)] for state in _reachable(start)]
    classes = {min(zip(*map(game.symmetries, board), strict=True)) for board in boards}
    count = f"There are **{len(boards):,} legal positions**, or {len(classes):,} up to symmetry."
    return Answer([count, bound, repeats], term="state space")


def big_o(analysis: Analysis, query: Query) -> Answer:
    b = len(analysis.subject.state.actions())
    level = analysis.game.depths.get(any_game.level_of(analysis.subject) or "")
    wanted = int(query.number or 0) or pruning.own_depth(analysis) or level or analysis.empty
    d = max(1, min(wanted, analysis.empty))
    best = b ** (d - d // 2) + b ** (d // 2) - 1
    return Answer(
        [
            f"With b = {b} and d = {d} {analysis.subject.when}, minimax's **O(b^d)** is at most "
            f"**{size.figure(b**d)}** in leaves.",
            f"Alpha-beta's best case, **O(b^(d/2))**, is b^⌈d/2⌉ + b^⌊d/2⌋ − 1 = "
            f"**{size.figure(best)}**, and its worst is minimax's.",
            f"Both need O(bd) memory, and bd = {b * d}.",
        ],
        pruning.textbook_saving(analysis),
        term=TERM,
    )


def effective_branching(analysis: Analysis, query: Query) -> Answer:
    def factor(whose: str, nodes: int, limit: int | None) -> str:
        depth = min(limit or analysis.empty, analysis.empty)
        work = f"{counted(nodes, 'node')}, {plies(depth)} deep"
        return f"{whose} effective branching factor is **{_uniform(nodes, depth):.1f}**: {work}."

    record, shown = estimates.limited(analysis), pruning.shown_depth(analysis)
    plain = analysis.game.minimax_nodes(analysis.subject.state, shown)
    return Answer(
        [
            factor("my search's", record.nodes, record.budget) if record else None,
            factor("textbook alpha-beta's", pruning.textbook_nodes(analysis), shown),
            factor("minimax's", plain, shown),
            "That is the b for which 1 + b + … + b^d equals the nodes.",
        ],
        term="branching factor",
    )


def leaves(analysis: Analysis, query: Query) -> Answer:
    subject, shown = analysis.subject, pruning.shown_depth(analysis)
    every = counted(size.leaves(subject.state, shown or analysis.empty), "leaf", "leaves")
    reach = f"{plies(shown)} deep" if shown else "to the end of the game"
    few = sum(not visit.children for visit, _ in pruning.visits(pruning.textbook(analysis)))
    is_mine = analysis.game.is_small and analysis.algorithm not in (None, SAMPLED)
    search = "my search" if is_mine else "minimax"
    counts = [
        f"{capital(search)}, {reach}, scores **{every}** {subject.when}.",
        f"Textbook alpha-beta scores **{few:,}** of them.",
    ]
    if subject.record and analysis.algorithm == SAMPLED:
        games = f"**{subject.record.budget:,} finished games**"
        return Answer([f"My MCTS scored {games}, one for each simulation.", *counts], term=TERM)
    uncounted = "My own search keeps no separate count of its leaves."
    return Answer([*counts, uncounted if subject.record and not is_mine else None], term=TERM)


def _reachable(start: Any) -> Iterator[Any]:
    ply = {start}
    while ply:
        yield from ply
        ply = {s.result(move) for s in ply if not s.is_terminal() for move in s.actions()}


def _uniform(nodes: int, depth: int) -> float:
    """The branching factor of a uniform tree with this depth and this many nodes.

    >>> round(_uniform(53, 5), 2)
    1.92
    """
    low, high = 0.0, float(nodes)
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        is_small = sum(middle**ply for ply in range(depth + 1)) < nodes
        low, high = (middle, high) if is_small else (low, middle)
    return low
