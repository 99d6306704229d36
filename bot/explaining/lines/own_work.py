"""The work of the bot's own searches: beside plain minimax, and added up over a game."""

from math import inf

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines import estimates
from bot.explaining.lines.analysis import PLAIN_DEPTH, Analysis
from bot.explaining.lines.habits import NO_SEARCH
from bot.model.search_record import EXACT, LIMITED, SAMPLED, SearchRecord
from bot.text import counted, percent, plies
from engine import compiled


def plain_nodes(analysis: Analysis, depth: int) -> int:
    if depth > PLAIN_DEPTH:
        compiled.warm_up()
    return analysis.game.minimax_nodes(analysis.subject.state, depth)


def beside_minimax(analysis: Analysis, record: SearchRecord) -> str:
    """Of a depth-limited search that prunes."""
    every = plain_nodes(analysis, record.budget)
    plain = f"Plain minimax, {plies(record.budget)} deep, visits **{counted(every, 'node')}**"
    mine = f"{plain}, against {record.nodes:,} for my search"
    if record.nodes < every:
        return f"{mine}, which saves **{percent(1 - record.nodes / every, 0)}**."
    return f"{mine}, which saves nothing here, since it repeats each shallower depth."


def own_saving(analysis: Analysis, deepest: float = inf) -> str | None:
    """If the search that chose the subject's move pruned, and counted its nodes."""
    record = estimates.limited(analysis)
    if record is None or record.budget > deepest or analysis.game.is_small:
        return None
    return beside_minimax(analysis, record)


def whole_game(analysis: Analysis) -> Answer:
    game = analysis.whole_game()
    turns = [turn for turn in map(game.at, game.subject.line.played()) if turn.subject.record]
    if not turns:
        return Answer([NO_SEARCH])
    if not (counts := {t.subject.number: n for t in turns if (n := _count(t)) is not None}):
        return Answer(["**There is no total:** the solver reuses its earlier proofs."])
    is_sampled = any_game.level_of(game.subject) == SAMPLED
    did, unit = ("ran", "simulation") if is_sampled else ("visited", "node")
    lead = list(any_game.work_in_all(counts, did, unit))
    if len(counts) < len(turns):
        lead.append("That leaves out the solver's moves, which have no count.")
    rows = (f"`{number}` {counted(count, unit)}" for number, count in counts.items())
    return Answer(
        lead,
        "\n".join(rows) if len(counts) > 1 else None,
        term="simulation" if is_sampled else "time and space complexity",
    )


def move_by_move(analysis: Analysis) -> str | None:
    """The nodes behind each of the bot's moves, to set one move's count against."""
    game = analysis.whole_game()
    turns = (t for t in map(game.at, game.subject.line.played()) if t.algorithm in (EXACT, LIMITED))
    counts = {turn.subject.number: n for turn in turns if (n := _count(turn))}
    if len(counts) < 2:
        return None
    each = " · ".join(f"`{number}` {count:,}" for number, count in counts.items())
    return f"My nodes, move by move: {each}, or {sum(counts.values()):,} in all"


def _count(turn: Analysis) -> int | None:
    record = turn.subject.record
    assert record
    if record.algorithm == EXACT:
        return turn.game.minimax_nodes(turn.subject.state, None) if turn.game.is_small else None
    return record.nodes if record.algorithm == LIMITED else record.budget
