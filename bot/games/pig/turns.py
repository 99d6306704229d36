"""What has happened in a game of Pig. Both players saw all of it, so none of it is locked."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Explainer
from bot.explaining.history import winner_of
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.adapter import turns_of
from bot.games.pig.course import busts, faces_rolled, figures
from bot.games.pig.decisions import scores
from bot.games.pig.review import steps_of, tally, the_dice
from bot.text import capital
from engine.games.pig import Pig


def history(explainer: Explainer[Any], subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    line = game.line
    plies = groupby(line.decisions(), lambda ply: line.states[ply].turn)
    steps = [
        any_game.Step(seat, f"turn {n}", f"{subject.name(seat)} {story[:-1]}", list(made))
        for n, ((_, made), (seat, story)) in enumerate(zip(plies, turns_of(line), strict=True), 1)
    ]
    answer = any_game.history(explainer, subject, query, steps)
    values = filter(None, (figures(game), *faces_rolled(game), answer.values))
    return replace(answer, values="\n".join(values))


def last_turn(game: Subject[Pig], query: Query) -> Answer:
    return Answer([*_last_turn(game), scores(game), any_game.LOCKED])


def how_won(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if not game.is_over:
        return Answer(["**The game is still on.**", scores(game)])
    state, steps, winner = game.state, list(steps_of(game)), winner_of(game) or 0
    lead = [
        f"{game.name(1 - winner)} did not win." if query.seat == 1 - winner else None,
        f"**{capital(any_game.who_won(game))}.**",
        final_scores(game),
        *(_last_turn(game) if state.is_terminal() else ()),
        the_dice(game, winner, steps),
        tally(game, 1 - winner, steps),
    ]
    return Answer(lead, term="stochastic game")


def final_scores(game: Subject[Pig]) -> str:
    winner = winner_of(game) or 0
    points = f"{game.state.score(winner)}, against {game.state.score(1 - winner)}"
    return f"{game.name(winner)} had banked {points}."


def cheat(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**The die is fair, and I cannot see a roll coming.**",
        "Every face has one chance in six, for both players.",
        "A game's rolls come from a secret seed, which my search is never given.",
    ]
    return Answer([*lead, *busts(game)], "\n".join(faces_rolled(game)), term="chance node")


def luck_so_far(game: Subject[Pig], query: Query) -> Answer:
    lead = [*busts(game), "A 1 comes one time in six on average.", any_game.LOCKED]
    return Answer(lead, "\n".join(faces_rolled(game)), term="chance node")


def _last_turn(game: Subject[Pig]) -> list[str]:
    return [f"{game.name(seat)} {story}" for seat, story in turns_of(game.line)[-1:]]
