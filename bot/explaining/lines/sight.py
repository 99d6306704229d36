"""What the bot's searches saw in the course of a game: its own win, and the member's replies."""

from collections.abc import Iterator
from itertools import takewhile

from bot.explaining import any_game
from bot.explaining.lines import estimates
from bot.explaining.lines.analysis import Analysis
from bot.model.search_record import EXACT, SAMPLED
from bot.text import plies


def first_win(analysis: Analysis) -> str | None:
    return _first_seen(analysis, 1, "a forced win")


def first_loss(analysis: Analysis) -> str | None:
    return _first_seen(analysis, -1, "that I could be forced to lose")


def _first_seen(analysis: Analysis, outcome: int, what: str) -> str | None:
    game = analysis.whole_game()
    for turn in map(game.at, game.subject.line.decisions()):
        made = turn.subject.move
        seen = estimates.endings_seen(turn).get(made.action) if made and made.record else None
        if seen and seen.outcome == outcome:
            return f"I first saw {what} **{turn.subject.when}**, in {plies(seen.plies)}."
    return None


def no_win_seen(analysis: Analysis) -> Iterator[str]:
    """MCTS wins games without ever proving a win."""
    game = analysis.whole_game()
    if any_game.level_of(game.subject) != "mcts":
        yield "No search of mine has seen a forced win in this game."
        return
    yield "**My MCTS never proves a win:** it only counts how often simulations are won."
    turns = map(game.at, reversed(game.subject.line.played(game.subject.bot)))
    if winning := list(takewhile(lambda turn: turn.facts.verdict.outcome > 0, turns)):
        first = winning[-1]
        since = f"**from move {first.subject.number}**, in {plies(first.facts.verdict.plies)}"
        yield f"By the full search I had a forced win {since}."


def from_here(analysis: Analysis) -> str | None:
    """What the level's search sees of the end, from a position with no move made yet."""
    subject, game, level = analysis.subject, analysis.game, any_game.level_of(analysis.subject)
    if subject.move or level is None:
        return None
    if level == "mcts":
        return "**I cannot see how the game ends:** MCTS only samples games."
    if level not in game.depths:
        return f"**I can see to the end:** with best play {analysis.say.result(analysis.value)}."
    found = analysis.search(min(game.depths[level], analysis.empty))
    ending = analysis.horizon(found.depth).seen(int(found.value))
    shows = f"that with best play {analysis.say.result(ending)}" if ending else "no forced ending"
    return f"**I can see {plies(found.depth)} ahead,** which from here shows {shows}."


def expected(analysis: Analysis) -> str | None:
    """Whether the search behind the bot's previous move had reckoned on the member's."""
    subject, ply = analysis.subject, len(analysis.subject.line.moves) - 1
    if not subject.move or ply < 0 or not (record := analysis.at(ply).subject.record):
        return None
    name = analysis.game.words.move(subject.move.action)
    search = f"my search on move {subject.number - 1}"
    if record.algorithm == SAMPLED:
        return f"**I counted on no one reply:** {search} only sampled games."
    if record.algorithm == EXACT:
        best = list(analysis.facts.best)
    elif record.budget > 1:
        scores = analysis.search(record.budget - 1).values
        best = [move for move in scores if scores[move] == max(scores.values())]
    else:
        return f"**I did not see {name} coming:** {search} stopped before any reply."
    if subject.move.action in best:
        return f"**I expected {name}:** {search} rated no reply higher for you."
    better = analysis.say.moves(best, "or")
    return f"**I allowed for {name}, but expected {better}:** {search} rated that higher for you."
