"""Why the bot made several of its moves, such as each one in the same column."""

from dataclasses import replace

from bot.explaining import any_game
from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.lines import estimates
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Choice, Query
from bot.model.search_record import EXACT, SAMPLED
from bot.text import capital, counted, signed
from engine.analysis.forks import lines_by_move

NO_PLAN = "I keep no plan: each move has a search of its own."
NO_MERCY = "I always play the move that my search rates best."
NO_SEARCH = "**My search has chosen no move** in this game."


def habit(game: Analysis, query: Query) -> Answer:
    subject = game.subject
    if subject.bot is None:
        return Answer([NOT_PLAYING])
    if not (own := [ply for ply in subject.line.played() if subject.line.moves[ply].record]):
        return Answer([NO_SEARCH, NO_MERCY])
    named = query.moves[0] if query.moves else ()
    meant = [ply for ply in own if subject.line.actions[ply] in named]
    place = named and game.say.moves(named, "or")
    tally = place and f"**I played {place} on {len(meant)} of my {counted(len(own), 'move')}.**"
    if game.game.is_small and len(meant) == 1 and len(named) == 1:
        return _from_game_to_game(game.at(meant[0]))
    is_evaluated = any_game.level_of(subject) in game.game.depths
    is_favoured = is_evaluated and named and named == game.game.favoured
    return Answer(
        [tally or None, NO_PLAN, NO_MERCY, game.game.place_weight if is_favoured else None],
        "\n".join(step(game.at(ply), quietly=True) for ply in meant or own),
        term="evaluation function" if is_evaluated else None,
    )


def _from_game_to_game(turn: Analysis) -> Answer:
    """A square is played only once in a game, so "always" must mean in every game."""
    assert turn.subject.move
    move, lines = turn.subject.move.action, lines_by_move(turn.game.grid)
    name, most = turn.game.words.move(move), max(lines.values())
    again = "another run could differ" if turn.algorithm == SAMPLED else "there I always do"
    through = f"{most} winning lines pass through {name}, more than through any other square."
    lead = [
        f"**I played {name} {turn.subject.when}** because of that position alone, and {again}.",
        NO_MERCY,
        through if lines[move] == most else None,
    ]
    return Answer(lead, step(turn, quietly=True), about=turn.subject)


def avoided(game: Analysis, query: Query) -> Answer:
    """How the named place fared in each search that passed it over."""
    answer, named = habit(game, query), query.moves[0] if query.moves else ()
    turns = [turn for turn in map(game.at, game.subject.line.played()) if turn.subject.record]
    if not (rows := [row for turn in turns if (row := _beside_the_choice(turn, named))]):
        return answer
    lines = lines_by_move(game.game.grid)
    place, most = max(named, key=lines.__getitem__), max(lines.values())
    through = f"{lines[place]} winning lines pass through {game.game.words.move(place)}"
    fewer = f"Only {through}, against {most} for the best place." if lines[place] < most else None
    return replace(answer, lead=[answer.lead[0], NO_MERCY, fewer], values="\n".join(rows))


def _beside_the_choice(turn: Analysis, named: Choice) -> str | None:
    made, record, name = turn.subject.move, turn.subject.record, turn.game.words.move
    assert made
    assert record
    if made.action in named or not (legal := turn.legal(named)):
        return None
    if record.algorithm == EXACT:
        seen = estimates.endings_seen(turn)
        move = max(legal, key=lambda each: seen[each].rank())
        theirs, mine = meaning(seen[move]), meaning(seen[made.action])
    else:
        move = max(legal, key=lambda each: record.values.get(each, 0))
        theirs, mine = (
            f"had {counted(value, 'visit')}"
            if record.algorithm == SAMPLED
            else f"scored {signed(value)}"
            for value in (record.values.get(move, 0), record.values[made.action])
        )
    return f"`{turn.subject.number}` {capital(name(move))} {theirs}; my {name(made.action)} {mine}"


def step(turn: Analysis, *, quietly: bool = False) -> str:
    """A row for a move that was made, with what it does. A quiet move's lines are optional."""
    assert turn.subject.move
    move, say = turn.subject.move.action, turn.say
    quiet = say.quiet(move).replace("It", ", which", 1).rstrip(".") if quietly else ""
    return f"`{turn.subject.number}` {say.steps([move])}{say.which(move) or quiet}"
