"""The finer questions about tic-tac-toe and Connect Four, against the oracle."""

from random import Random

import pytest

from bot.cards import RefusalError
from bot.explaining.questions.query import ABOUT_THE_PLAY, Kind, Query
from bot.games import GAMES
from bot.games.positions import typed_position
from tests.bot.explaining.test_lines import ASPECTS, CLAIMS, FOUR, LATE, THREE, careless
from tests.bot.explaining.test_lines_finer import duel, said
from tests.support.asking import against_the_bot, answer
from tests.support.claims.lines_case import LinesCase
from tests.support.claims.questions import SEEDS, Checker, play, samples, text_of

DRAWN = (4, 0, 8, 2, 1, 7, 3, 5, 6)
SLOW = {"depths", "ebf", "leaves", "cut", "bigo"}  # for the oracle, early in Connect Four


def forms(subject, rng, skip=()):
    moves = ((rng.choice(subject.line.states[0].actions()),),)
    for kind, aspect in GAMES[subject.adapter.name].explainer.aspects:
        query = Query(kind, seat=rng.randrange(2), aspect=aspect)
        if aspect in skip or (subject.move and kind in ABOUT_THE_PLAY - {Kind.SAVE}):
            continue
        yield (
            query._replace(seat=None)
            if kind in (Kind.WHY, Kind.OTHER_SEARCH, Kind.FORESIGHT)
            else query
        )
        if kind is Kind.HABIT:
            yield query._replace(moves=moves)
        elif kind is Kind.TACTIC:
            yield query._replace(tactic=rng.choice(("block", "fork", "threat")))
        elif kind is Kind.OPEN_LINES:
            yield query._replace(option=rng.choice(("row1", "column2", "diagonal")))
    yield Query(Kind.PLAN)
    if not subject.move:
        yield from (Query(kind, seat=rng.randrange(2)) for kind in (Kind.SAVE, Kind.MISSED_WIN))
        yield Query(Kind.OTHER_GAME, seat=rng.randrange(2), number=rng.choice((1, 3)))


def test_every_sentence_is_true_and_every_claim_is_made():
    checker, rng = Checker(LinesCase, CLAIMS), Random("aspects")
    games = [
        *((THREE, level, None, ()) for level in (*GAMES[THREE].adapter.levels, None)),
        *((FOUR, level, None, SLOW) for level in ("easy", "medium", "perfect", "mcts")),
        (FOUR, "easy", LATE, ()),
    ]
    for game, level, board, skip in games * SEEDS:
        for subject in samples(play(game, level, rng, careless(rng), board, rng.randrange(2)), rng):
            for query in forms(subject, rng, skip):
                checker.ask(subject, query)
    boards = "start", "X../.O./..X", "XO./.X./..O", "XOX/XOO/OX.", "XOX/.O./.X."
    for subject in (duel(THREE, DRAWN), *(typed_position(b, THREE).subject for b in boards)):
        for query in forms(subject, rng):
            checker.ask(subject, query)
    corner = typed_position("X../.O./...", THREE).subject
    checker.ask(corner, Query(Kind.COMPARE, ((1,), (8,))))
    checker.ask(corner, Query(Kind.WHAT_IF, ((1,),)))
    checker.ask(corner, Query(Kind.REPLY, ((0,),)))
    checker.ask(against_the_bot(FOUR, "easy", (4, 4)).at(3), Query(Kind.ORDERING))
    assert checker.faults == []
    assert checker.unmade(ASPECTS) == []


@pytest.mark.parametrize(
    ("board", "query", "part"),
    [
        ("OXO/XO./..X", Query(Kind.WHAT_IF, ((6,),)), "also threatens to complete X's bottom row"),
        (".O./X../OX.", Query(Kind.WHAT_IF, ((4,),), tactic="fork"), "would not be a fork"),
        ("start", Query(Kind.WHICH_MOVES, aspect="alike"), "9 moves come to 3 different moves"),
        ("start", Query(Kind.SIZE, aspect="states"), "5,478 legal positions, or 765"),
        ("XO./.X./..O", Query(Kind.TRAP, aspect="fork"), "X can make a fork"),
    ],
)
def test_a_typed_board(board, query, part):
    assert part in said(typed_position(board, THREE).subject, query)


def test_the_end_of_a_loss_is_told_however_it_is_asked_about():
    end = against_the_bot(FOUR, "medium", (7, 7, 1, 1))
    for kind in (Kind.HOW_WON, Kind.WENT_WRONG):
        text = said(end, Query(kind, seat=0 if kind is Kind.WENT_WRONG else None))
        assert "I won with my row 1" in text
        assert "blunder" in text


def test_the_chart_marks_the_move_that_the_text_names(monkeypatch):
    end, marks = against_the_bot(FOUR, "medium", (7, 7, 1, 1)), []
    explainer = type(GAMES[FOUR].explainer)
    monkeypatch.setattr(explainer, "chart", lambda _, turns, marked: marks.append(marked))
    course = explainer().answers[Kind.COURSE](end, Query(Kind.COURSE))
    assert [each.subject for each in marks] == [course.about]


def test_a_live_duel_is_told_only_the_size_of_the_state_space():
    now = play(FOUR, None, Random(0), lambda state: 4, stop=3)[2]
    for kind, aspect in ((Kind.THREATS, "ever"), (Kind.EVALUATION, "board"), (Kind.TRAP, "fork")):
        with pytest.raises(RefusalError):
            answer(now, Query(kind, aspect=aspect))
    assert "legal positions" in text_of(answer(now, Query(Kind.SIZE, aspect="states")))


@pytest.mark.parametrize("level", ["medium", "hard", "perfect"])
def test_a_deeper_level_over_the_end_of_a_game_of_connect_four(level):
    rng = Random(level)
    end = play(FOUR, "easy", rng, careless(rng), LATE, stop=2)[-1]
    assert f"The {level} level would" in said(end, Query(Kind.OTHER_GAME, seat=0, option=level))
