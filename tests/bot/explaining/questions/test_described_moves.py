"""Moves that are told by how the board looks, or by what happened."""

from dataclasses import replace
from random import Random

import pytest

from bot.explaining.game_questions.describing import described_moves
from bot.explaining.game_questions.question import Asked
from bot.explaining.questions.query import Kind, Query
from bot.features.explain import pages
from bot.games import GAMES
from bot.games.positions import typed_position
from bot.model.match import Move, Status
from tests.support.asking import ADA, against_the_bot, read, topic_of
from tests.support.claims.questions import play
from tests.support.oracle import SQUARES, Noughts


def scripted(game, actions, status=Status.LIVE):
    """The member starts, and both sides' moves are given. In Pig a die follows each 0, for roll."""
    match = against_the_bot(game, "easy", ()).match
    moves = tuple(Move(int(each)) for each in actions.replace(" ", ""))
    return pages.current(replace(match, moves=moves, status=status), ADA)


STACKS = "connect-four", "2 4 4 6 6 4 2 2"
NOUGHTS = "tic-tac-toe", "0 4 1 2 6 3"
DICE = "pig", "04 05 06 04 01  03 1  02 1  06 06 05 1  03 01  02 03 1"


@pytest.mark.parametrize(
    ("game", "words", "question"),
    [
        (
            STACKS,
            "why did you cap my pair over on the left",
            "Why did you play column 2 on move 8?",
        ),
        (STACKS, "was it bad to sit on your first disc", "Was my move 3, column 4, a good one?"),
        (NOUGHTS, "was my block any good", "Was my move 5, bottom-left, a good one?"),
        (
            NOUGHTS,
            "what if i go directly underneath your centre mark",
            "What if I play bottom-middle next?",
        ),
        (
            DICE,
            "what if i had banked right before my first bust",
            "What if I had held at 19 on move 5?",
        ),
        (DICE, "why did you stop on your biggest haul", "Why did you hold at 17 on move 13?"),
    ],
)
def test_a_described_move_is_found(game, words, question):
    assert [each.question for each in read(scripted(*game), words).answers] == [question]


def test_a_column_that_is_named_outweighs_the_move_last_talked_of():
    now = scripted(*STACKS)
    (reading,) = read(now, "was column 6 a mistake", Asked(now.at(6), Query(Kind.JUDGE))).answers
    assert reading.question == "Was my move 5, column 6, a good one?"


@pytest.mark.parametrize("seed", range(20))
def test_a_square_wins_or_blocks_by_its_traits_when_the_rules_say_so(seed):
    rng = Random(seed)
    for now in play("tic-tac-toe", "easy", rng, lambda state: rng.choice(state.actions()))[:-1]:
        board = Noughts.read(now.state.notation())
        # The same position, typed, has no moves to replay.
        for subject in now, typed_position(now.state.notation(), "tic-tac-toe").subject:
            traits = GAMES["tic-tac-toe"].explainer.traits_if(subject, ("my", "your"))
            for deed, mark in ("wins", board.turn), ("blocks", board.other):
                found = {list(SQUARES)[move] for move, each in traits.items() if deed in each}
                assert found == set(board.winning_moves(mark))


def test_a_live_phantom_games_traits_show_no_hidden_mark():
    def traits(now):
        game = topic_of(now).game
        return described_moves(game, game.turns[-1])

    assert traits(scripted("phantom", "0 4 1 8")) == traits(scripted("phantom", "0 5 1 0 3"))
    found = traits(scripted("phantom", "0 4 4 1 8"))
    assert 4 not in found
    assert ("if", "below your") in found[7].names()
