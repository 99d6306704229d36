"""The examples that say which turn of a real game they are about, and which move they suppose.

Each is a choice among candidates that are told apart by their traits.
"""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.explaining.game_questions.described_moves import move_costs
from bot.explaining.game_questions.describing import described_moves, described_turns
from bot.explaining.game_questions.question import Question
from bot.explaining.game_questions.ranking import clashes_of, cost_of, in_tactics
from bot.explaining.game_questions.timeline import Timeline
from bot.explaining.questions.classifier import Guess
from bot.explaining.questions.grammar import mentions_in
from bot.explaining.questions.query import parts_of
from bot.features.explain import pages
from bot.model.match import BOT, Match, Move, Status

GAMES = Path(__file__).with_name("games.txt")
ASKER = 1


class Choice(NamedTuple):
    candidates: list[list[tuple[str, str]]]  # the roles and traits of each
    costs: list[float]  # by the grammar, which the encoder only has to correct
    right: list[int]


def choices_of(example):
    """`[pig over my last 17:9]` is about move 9 of game 17. Then may come the moves it supposes."""
    place, *supposed = [word for word in example.about if word[0].isdigit()] or [""]
    if not place:
        return
    key, number = place.split(":")
    game = timelines()[key]
    turn = game.turns[int(number) - 1]
    said = mentions_in(example.text, game.explainer.names_in)
    asked = Question(game, None, example.text, said, parts_of(example.label)[0], Guess({}, {}))
    if not game.now.is_locked:
        clashes = clashes_of(asked)
        costs = [cost_of([*clashes[each], *in_tactics(asked, each)]) for each in game.turns]
        yield Choice(_turns(key), costs, [turn.number])
    if supposed:
        moves = described_moves(game, turn)
        right = [list(moves).index(int(move)) for move in supposed[0].split(",")]
        by_grammar = move_costs(asked, turn)
        costs = [by_grammar.get(move, 0.0) for move in moves]
        yield Choice([list(each.names()) for each in moves.values()], costs, right)


@cache
def _turns(key):
    return [list(each.names()) for each in described_turns(timelines()[key]).values()]


@cache
def timelines():
    found = {}
    for line in GAMES.read_text().splitlines()[1:]:
        key, game, level, start, seat, stage, actions = line.split()
        players = (BOT, ASKER) if int(seat) else (ASKER, BOT)
        match = Match(
            *(0, game, level, start, players, int(seat), 0, 1, 1, datetime.now(UTC)),
            moves=tuple(Move(int(each)) for each in actions.strip("-")),
            status=Status(stage),
        )
        now = pages.current(match, ASKER)
        found[key] = Timeline(pages.explainer_of(now), now)
    return found
