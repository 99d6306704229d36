"""Where another level would have played differently, over a whole game."""

from collections.abc import Callable
from typing import Any

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Explainer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.text import counted, plies
from engine.deadline import Deadline, OutOfTimeError, expired

SECONDS, LISTED = 6, 10
NO_REPLAY = (
    "Each choice is from the position that really came up, so this does not say who would win."
)


def other_level(
    explainer: Explainer[Any],
    subject: Subject[Any],
    query: Query,
    at_depth: Callable[[Subject[Any], int], int] | None = None,
) -> Answer:
    """In a game that has `at_depth`, the query's number is a depth that stands for the level."""
    game, seat, level = subject.whole_game(), query.seat or 0, query.option
    depth = max(1, int(query.number)) if at_depth and query.number else None

    def choice(move: Subject[Any]) -> int:
        if at_depth and depth:
            return at_depth(move, depth)
        return game.adapter.choose(move.line, level, 1).action

    if not depth and level not in game.adapter.levels:
        return Answer([any_game.no_such_level(game, level)], any_game.level_list(game))
    if not (moves := [game.at(ply) for ply in game.line.played(seat)]):
        return Answer([any_game.no_move(game, seat)])
    deadline, rows = Deadline(SECONDS), []
    for move in reversed(moves):  # what a solver proves there shortens each earlier proof
        if expired(deadline.alarm):
            raise OutOfTimeError
        assert move.move
        if (chosen := choice(move)) != move.move.action:
            other, made = (explainer.wording((each,)).name for each in (chosen, move.move.action))
            rows.append(f"`{move.number}` {other}, in place of {made}")
    name = "MCTS, in a fresh run," if level == "mcts" else f"The {level} level"
    name = f"A search {plies(depth)} deep" if depth else name
    own = f"{game.whose(seat)} {counted(len(moves), 'move')}"
    if not rows:
        return Answer([f"**{name} would play the same** on {own}."])
    opening = f"**{name} would play differently on {len(rows)} of {own}.**"
    heading = f"Its first {LISTED} choices:" if rows[LISTED:] else "Its choices:"
    return Answer([opening, NO_REPLAY], "\n".join((heading, *rows[::-1][:LISTED])))
