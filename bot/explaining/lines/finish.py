"""The last two moves of a game that was won: the line, and why it was not stopped."""

from collections.abc import Iterator

from bot.explaining.lines.analysis import Analysis
from bot.text import capital
from engine.analysis.forks import joined
from engine.analysis.tactics import actions_of


def completed(game: Analysis, winner: int) -> list[int]:
    marks = game.game.grid.marks(game.subject.state, winner)
    return joined(line for line in game.game.grid.lines if line & marks == line)


def winning_line(game: Analysis, winner: int) -> str:
    subject, lines = game.subject, game.say.own_lines(winner, completed(game, winner))
    won = f"**{capital(subject.name(winner))} won with {lines}**"
    last = game.game.words.move(subject.line.actions[-1])
    return f"{won}, by playing {last} on move {subject.number - 1}."


def why_unstopped(game: Analysis) -> Iterator[str]:
    """From what the loser faced on their last move."""
    if (ply := len(game.subject.line.moves) - 2) < 0:
        return
    turn, move = game.at(ply), game.subject.line.actions[ply]
    say, did, when = turn.say, turn.tactics(move), turn.subject.when
    loser, name = game.subject.name(say.me), say.words.move(move)
    faced = actions_of(did.blocks + did.ignores)
    if len(faced) > 1:
        yield f"{when} {loser} faced threats at {say.moves(faced)}, and could block only one."
    elif did.blocks:
        yield f"{when} {loser} had to block {name}, and that gave away the square above."
    elif did.ignores:
        yield f"{when} {loser} played {name}, and did not block {say.moves(faced)}."
    else:
        yield f"{when} {loser} played {name}, and that gave away the square above."
