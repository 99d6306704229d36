"""Why the bot made several of its moves, such as each one in the same column."""

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.horizons import NO_MERCY
from bot.explaining.questions.query import Query
from bot.text import counted

NO_PLAN = "I keep no plan: each move has a search of its own."


def habit(game: Analysis, query: Query) -> Answer:
    subject = game.subject
    if subject.bot is None:
        return Answer(["I am not playing this game."])
    if not (own := [ply for ply in subject.line.played() if subject.line.moves[ply].record]):
        return Answer(["**My search has chosen no move** in this game.", NO_MERCY])
    named = query.moves[0] if query.moves else ()
    meant = [ply for ply in own if subject.line.actions[ply] in named]
    place = named and game.say.moves(named, "or")
    tally = place and f"**I played {place} on {len(meant)} of my {counted(len(own), 'move')}.**"
    is_evaluated = any_game.level_of(subject) in game.game.depths
    is_favoured = is_evaluated and named and named == game.game.favoured
    return Answer(
        [tally or None, NO_PLAN, NO_MERCY, game.game.favour if is_favoured else None],
        "\n".join(step(game.at(ply), quietly=True) for ply in meant or own),
        term="evaluation function" if is_evaluated else None,
    )


def step(turn: Analysis, *, quietly: bool = False) -> str:
    """A row for a move that was made, with what it does. A quiet move's lines are optional."""
    assert turn.subject.move
    move, say = turn.subject.move.action, turn.say
    quiet = say.quiet(move).replace("It", ", which", 1).rstrip(".") if quietly else ""
    return f"`{turn.subject.number}` {say.steps([move])}{say.which(move) or quiet}"
