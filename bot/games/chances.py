"""Wording that the games of dice and of hidden marks share."""

from dataclasses import replace

from bot.cards import Button, Card
from bot.matches.model import S
from bot.tutor.protocol import Subject

EXACTLY = 1e-9  # closer than this, two computed chances differ only by rounding


def percent(chance: float, places: int = 1) -> str:
    """What is unlikely never reads as impossible, nor what is likely as certain.

    >>> percent(0.4126), percent(0.0002), percent(0.998, 0), percent(1.0)
    ('41.3%', '<0.1%', '>99%', '100%')
    """
    step = 10.0**-places
    if min(chance, 1 - chance) < 1e-13:
        return f"{round(chance):.0%}"
    if chance * 100 < step / 2:
        return f"<{step:.{places}f}%"
    if chance * 100 >= 100 - step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{chance:.{places}%}"


def whole_game(subject: Subject[S]) -> Subject[S]:
    """The match as it stands, from a subject that is one of its moves."""
    later = subject.match.moves[len(subject.line.moves) :] if subject.match else ()
    return replace(subject, line=subject.line.then(*later), move=None)


def step_buttons(subject: Subject[S]) -> list[Button]:
    """Back and Next, through both players' decisions."""
    game, here = whole_game(subject), len(subject.line.moves)
    plies = game.line.decisions()
    earlier, later = [ply for ply in plies if ply < here], [ply for ply in plies if ply > here]
    steps = (("Back", earlier[-1:]), ("Next", later[:1]))
    return [
        Button(label, (game.at(ply[0]) if ply else subject).page(), disabled=not ply)
        for label, ply in (steps if earlier or later else ())
    ]


def prefaced(preface: str | None, shown: Card) -> Card:
    return replace(shown, blocks=(preface, *shown.blocks)) if preface else shown


def result_of(game: Subject[S]) -> str:
    """How a match stands, as a clause."""
    if game.match is None or not game.match.is_over:
        return "the game is still on"
    if game.match.winner is None:
        return "it was a draw"
    if not game.state.is_terminal():
        return f"{game.name(1 - game.match.winner)} resigned"
    return f"{game.name(game.match.winner)} won"
