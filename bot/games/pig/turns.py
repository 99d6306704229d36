"""What has happened in a game of Pig. Both players saw all of it, so none of it is locked."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Explainer
from bot.explaining.history import winner_of
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.adapter import turns_of
from bot.games.pig.course import Turn, busts, faces_rolled, figures, turns_in
from bot.games.pig.decisions import scores
from bot.games.pig.review import LUCK, beaten_though_perfect, steps_of, tally, the_dice
from bot.text import capital
from engine.games.pig import Pig

LISTED = 10  # turns
UNBANKED = "A turn's points count only once they are held, and a 1 before then loses them all."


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


def lost(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    theirs = [turn for turn in turns_in(game) if query.seat in (None, turn.seat)]
    if not theirs:
        return Answer([UNBANKED, scores(game) if not game.is_over else None])
    lead = [
        *(f"On {_told(game, turn)}" for turn in _asked_about(subject)),
        *busts(game, first=query.seat or 0),
        UNBANKED,
        scores(game) if game.state.turn_total and not game.is_over else None,
    ]
    return Answer(lead, _listing(game, [turn for turn in theirs if turn.is_bust]))


def banked(subject: Subject[Pig], query: Query) -> Answer:
    """The turn that is named by its place or its total, or else the biggest."""
    game = subject.whole_game()
    held = [turn for turn in turns_in(game) if turn.banked and query.seat in (None, turn.seat)]
    if not held:
        return lost(subject, query)
    biggest = max(held, key=lambda turn: (turn.banked == query.number, turn.banked))
    (meant,) = _asked_about(subject) or [biggest]
    lead = [f"On {_told(game, meant)}", "A turn goes on until its player holds or rolls a 1."]
    return Answer(lead, _listing(game, [turn for turn in held if turn != meant]))


def _asked_about(subject: Subject[Pig]) -> list[Turn]:
    """The turn of the subject's move, if it has one."""
    if subject.move is None:
        return []
    states = subject.line.states
    earlier = sum(before.turn != after.turn for before, after in pairwise(states))
    return [turns_in(subject.whole_game())[earlier]]


def _told(game: Subject[Pig], turn: Turn) -> str:
    _, story = turns_of(game.line)[turn.number - 1]
    return f"turn {turn.number}, {game.name(turn.seat)} {story}"


def _listing(game: Subject[Pig], turns: Sequence[Turn]) -> str:
    return "\n".join(f"- On {_told(game, turn)}" for turn in turns[-LISTED:])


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
        beaten_though_perfect(game),
        final_scores(game),
        *(_last_turn(game) if state.is_terminal() else ()),
        the_dice(game, winner, steps),
        tally(game, 1 - winner, steps),
    ]
    return Answer(lead, details=lambda: [LUCK], term="stochastic game")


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
