"""Every sentence about tic-tac-toe and Connect Four, against the oracle."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.cards import RefusalError, Row, link
from bot.explaining.answer import PLY, Answer, answer_card
from bot.explaining.lines import analysis, aspects, narrator
from bot.explaining.lines.narrator import Narrator
from bot.explaining.questions.query import BEST_REPLY, Kind, Query
from bot.features.explain import pages
from bot.games import GAMES
from bot.games.connect_four import levels
from bot.games.positions import typed_position
from bot.model.match import Move
from engine.deadline import OutOfTimeError
from tests.support.asking import against_the_bot, answer
from tests.support.claims import (
    common,
    lines_advice,
    lines_board,
    lines_complexity,
    lines_features,
    lines_listings,
    lines_methods,
    lines_moments,
    lines_pictures,
    lines_places,
    lines_play,
    lines_ranking,
    lines_rating,
    lines_review,
    lines_searches,
    lines_story,
    lines_supposing,
    lines_the_bot,
    lines_threats,
    lines_tree,
    lines_values,
    lines_work,
)
from tests.support.claims.lines_case import LinesCase
from tests.support.claims.position import Position
from tests.support.claims.questions import KINDS, SEEDS, Checker, play, queries, samples, text_of
from tests.support.oracle import all_noughts

# `test_lines_lessons.py` sees to it that each of these is made.
LESSONS = [*lines_advice.claim, *lines_story.claim, *lines_tree.claim, *lines_the_bot.claim]
# And `test_lines_aspects.py` to these.
ASPECTS = [*lines_moments.claim, *lines_features.claim, *lines_complexity.claim]
CLAIMS = [
    *ASPECTS,
    *LESSONS,
    *lines_board.claim,
    *lines_threats.claim,
    *lines_values.claim,
    *lines_listings.claim,
    *lines_supposing.claim,
    *lines_review.claim,
    *lines_searches.claim,
    *lines_work.claim,
    *lines_ranking.claim,
    *lines_methods.claim,
    *lines_play.claim,
    *lines_rating.claim,
    *lines_places.claim,
    *common.claim,
]
THREE, FOUR = "tic-tac-toe", "connect-four"
NUMBERS = {
    THREE: {Kind.SCORE: (0, 1, -8, 7, 8, 40, 0.5), Kind.OTHER_SEARCH: (1, 2, 3, 30)},
    FOUR: {Kind.SCORE: (0, 12, -996, 997, 996, 1.25), Kind.OTHER_SEARCH: (1, 2, 4)},
}
# The oracle is too slow to search 8 plies deep on a board with many columns open.
LATE = "4444443333332555555"
LONGEST = "64342642125236167731715341453437152265567"
# Positions for sentences that random games seldom need.
RARE = {
    THREE: (
        "XX./OO./...",
        "X.X/.O./O.X",
        "X../.O./..X",
        "XO./.X./..O",
        "XOO/..X/.X.",
        "O../.../...",  # O began
        "OX./.O./..X (O)",
        "XOX/XOO/OX.",
    ),
    FOUR: ("44445", "445", "44553", "2577713147446472", "215612211762"),
}
SCRIPTS = (
    (THREE, "easy", (0, 8, 6)),  # the bot blunders, and the member resigns a won game
    (THREE, "medium", (0, 8, 6)),  # the bot sees that it is lost
    (THREE, None, (4,)),
    (FOUR, "easy", (4, 4, 3)),
)
# A game that is lost by a gift of the square above, and one by a block that gives it away.
STACKED = ("344633655", "2365543555644")
# Winning squares that wait in odd and even rows, with each player to move.
WAITING = ("3446336", "34463365", "4465541445576632", "44655414455766325")
LOST_WITH_NO_THREAT = "4317173156114"


def careless(rng):
    return lambda state: rng.choice(state.actions())


def ask_all(checker, subject, rng, skip=()):
    game = subject.adapter.name
    moves = range(9) if game == THREE else range(1, 8)
    choices = [*((move,) for move in moves), *GAMES[game].explainer.groups.values()]
    for query in queries(subject, rng, choices, NUMBERS[game]):
        is_tested_apart = (query.kind, query.aspect) in aspects.ASPECTS | aspects.OPEN_TO_ALL
        if not (is_tested_apart or (game == FOUR and query.kind in skip)):
            checker.ask(subject, query)


def check_game(checker, seen, rng, skip=()):
    for subject in samples(seen, rng):
        ask_all(checker, subject, rng, skip)
    if seen[-1].match.level != "hard":
        checker.check_every_move(seen[-1], Kind.WHY)
        checker.check_every_move(seen[-1], Kind.TACTIC)
    checker.review(seen[-1])


SLOW = {Kind.OTHER_SEARCH, Kind.EFFORT, Kind.PRUNING, Kind.WINDOW, Kind.VISITS, Kind.ORDERING}


def check_seed(checker, rng):
    for level in (*GAMES[THREE].adapter.levels, None):
        for board, stop in ((None, None), (None, 2), (rng.choice(RARE[THREE][:-1]), None)):
            seen = play(THREE, level, rng, careless(rng), board, rng.randrange(2), stop)
            check_game(checker, seen, rng)
    for level in ("easy", "medium", "perfect", "mcts", None):
        check_game(
            checker, play(FOUR, level, rng, careless(rng), None, rng.randrange(2)), rng, SLOW
        )
    for level in ("easy", "hard", "perfect"):
        check_game(checker, play(FOUR, level, rng, careless(rng), LATE, rng.randrange(2)), rng)


def check_scripted(checker, rng):
    """Games for sentences that random ones seldom need."""
    blocked = replace(typed_position("XX./.O./...", THREE).subject, move=Move(2))
    checker.ask(blocked, Query(Kind.TACTIC, tactic="stop-fork"))
    both = replace(typed_position("O../XO./XX.", "tic-tac-toe").subject, move=Move(8))
    checker.ask(both, Query(Kind.TACTIC, tactic="block"))
    checker.ask(typed_position(LATE, FOUR).subject, Query(Kind.OTHER_SEARCH, option="minimax"))
    checker.ask(typed_position("44553", FOUR).subject, Query(Kind.OTHER_SEARCH, option="minimax"))
    checker.ask(typed_position("O.X/.XO/...", THREE).subject, Query(Kind.WHAT_IF, ((1,),)))
    checker.ask(typed_position("444435", FOUR).subject, Query(Kind.CLUE))
    for number in (0, 100, 10**9):
        checker.ask(blocked, Query(Kind.OTHER_SEARCH, option="mcts", number=number))
    checker.ask(typed_position(LOST_WITH_NO_THREAT, FOUR).subject, Query(Kind.MUST_BLOCK))
    checker.check_every_move(play(FOUR, "easy", rng, lambda _: 2, stop=1)[-1], Kind.WHY)
    checker.ask(against_the_bot(THREE, "perfect", (4,)).at(1), Query(Kind.WHY_NOT, ((2,),)))
    for board in WAITING:
        checker.ask(typed_position(board, FOUR).subject, Query(Kind.THREATS))
    for level in ("easy", "medium", "perfect", "mcts"):
        now = against_the_bot(THREE, level, (0,))
        checker.ask(now, Query(Kind.FORESIGHT))
        checker.ask(now, Query(Kind.HABIT, ((4,),)))
    one_error = play(THREE, None, Random(0), lambda state: state.actions()[0], stop=2)[-1]
    checker.check_every_move(one_error, Kind.JUDGE)
    errors = iter((0, 1, 2, 3, 5))
    checker.check_every_move(play(THREE, None, rng, lambda _: next(errors), stop=5)[-1], Kind.JUDGE)
    checker.ask(
        against_the_bot(THREE, "medium", (0,)).at(1), Query(Kind.OTHER_SEARCH, option="minimax")
    )
    slow_win = iter((0, 1, 4, 2, 3))
    end = play(THREE, None, rng, lambda _: next(slow_win), stop=5)[-1]
    checker.ask(end, Query(Kind.WENT_WRONG, seat=0))
    for columns in map(iter, STACKED):
        end = play(FOUR, None, rng, lambda _, columns=columns: int(next(columns)))[-1]
        checker.ask(end, Query(Kind.HOW_WON))
    for game, level, moves in SCRIPTS:
        script = iter(moves)
        seen = play(game, level, rng, lambda _, script=script: next(script), None, 0, len(moves))
        check_game(checker, seen, rng, SLOW)
        checker.ask(seen[0], Query(Kind.WHY if level is None else Kind.BEST))


def out_of_time(*args, **options):
    raise OutOfTimeError


def check_hurried(checker, rng, monkeypatch):
    board = typed_position("44445", FOUR).subject
    monkeypatch.setattr(levels, "ESTIMATE_SECONDS", 0)
    monkeypatch.setattr(analysis, "SEARCH_SECONDS", 0)
    with monkeypatch.context() as patched:
        patched.setattr(levels, "verdicts", out_of_time)
        end = play(FOUR, "perfect", rng, careless(rng), "44445", stop=0)[-1]
        for query in (
            Query(Kind.BEST),
            Query(Kind.WHAT_IF, ((1,),)),
            Query(Kind.OTHER_SEARCH, number=30),
        ):
            checker.ask(board, query)
    checker.ask(end.at(5), Query(Kind.WHY))


def test_every_sentence_is_true_and_every_claim_is_made(monkeypatch):
    checker, rng = Checker(LinesCase, CLAIMS), Random("lines")
    for game, boards in RARE.items():
        for board in boards:
            subject = typed_position(board, game).subject
            ask_all(checker, subject, rng, SLOW)
            ask_all(checker, replace(subject, move=Move(subject.state.actions()[0])), rng, SLOW)
    for seed in range(SEEDS):
        check_seed(checker, Random(seed))
    check_scripted(checker, rng)
    blocked = against_the_bot(THREE, "medium", (0, 1)).at(3)
    checker.ask(blocked, Query(Kind.WHY_NOT, ((8,),)))  # a loss that its search saw
    check_hurried(checker, rng, monkeypatch)
    assert checker.faults == []
    assert checker.unmade(CLAIMS[len(ASPECTS) + len(LESSONS) :]) == []
    assert set(checker.kinds) == set(KINDS)


def test_the_best_move_in_every_position_of_tic_tac_toe():
    checker = Checker(LinesCase, CLAIMS)
    boards = [board.text() for board in all_noughts() if not board.is_over()]
    for board in boards:
        subject = typed_position(board, THREE).subject
        shown = pages.explainer_of(subject).answers[Kind.BEST](subject, Query(Kind.BEST))
        text = "\n".join(filter(None, (*shown.lead, shown.values)))
        checker.read_text(LinesCase(subject, Query(Kind.BEST)), text)
    assert len(boards) == 4520
    assert checker.faults == []


@pytest.mark.parametrize(
    ("owner", "name", "broken", "fault"),
    [
        (Narrator, "result", lambda *_, **__: "it is a draw", "false"),
        (Narrator, "quiet", lambda *_: "It looks nice.", "unknown"),
        (Narrator, "naming", lambda self, move, sentence, *_: sentence, "dangling"),
        (narrator, "lines_through", lambda *_: (7, 0), "false"),
        (analysis.Analysis, "best_of", lambda self, moves: max(moves), "false"),
    ],
)
def test_a_broken_answer_is_caught(monkeypatch, owner, name, broken, fault):
    monkeypatch.setattr(owner, name, broken)
    checker = Checker(LinesCase, CLAIMS)
    for board in ("XO./.../...", "X../.../..."):
        ask_all(checker, typed_position(board, THREE).subject, Random(0))
    assert any(fault in each.partition("\n")[0] for each in checker.faults)


def blocking(rng):
    """A member who blocks any line, but never sees an open three coming."""

    def is_safe(after):
        return after.is_terminal() or not any(after.result(r).utility(1) for r in after.actions())

    return lambda s: rng.choice([c for c in s.actions() if is_safe(s.result(c))] or s.actions())


def test_review_leads_with_what_could_be_seen_and_retries_it():
    lost = open_threes = 0
    for rng in map(Random, range(25)):
        end = play(FOUR, "medium", rng, blocking(rng))[-1]
        case, review = LinesCase(end, Query(Kind.STATUS)), GAMES[FOUR].explainer.review(end)
        buttons = (each for row in review.blocks if isinstance(row, Row) for each in row.buttons)
        (retry,) = [each for each in buttons if each.link.route == "retry"]
        number, headline = int(retry.link.args[1]) + 1, text_of(review).split("\n")[2]
        assert retry.label == f"Retry move {number}"
        assert f"move {number} was the" in headline.lower()
        blunders = case.errors(0, Position.is_blunder)
        assert (
            [number] == blunders[-1:]
            or not blunders
            or case.positions[blunders[-1] - 1].value()[0] > 0
        )
        lost += end.match.winner == 1
        for n in case.turns(0)[-2:-1]:
            after = case.positions[n]
            if (
                n in blunders
                and after.forks(1)
                and all(after.is_open_three(m, 1) for m in after.forks(1))
            ):
                assert number == n
                assert "open three" in headline
                open_threes += 1
    assert lost == 25
    assert open_threes >= 5


def test_what_needs_no_exact_value_never_calls_the_solver(monkeypatch):
    end = play(FOUR, "medium", Random(0), lambda state: 4, stop=2)[-1]
    monkeypatch.setattr(levels, "verdicts", lambda *_, **__: pytest.fail("the solver was called"))
    kinds = "THREATS MUST_BLOCK SCORE MAX EVALUATION EFFORT PRUNING WINDOW VISITS FORESIGHT TREE"
    for kind in [*kinds.split(), *"STATUS BEATABLE CHEAT RULES METHOD RANDOMNESS".split()]:
        answer(end.at(3), Query(Kind[kind]))
    for kind in "HISTORY PLACE OPEN_LINES RUNNER_UP ORDERING".split():
        answer(end.at(3), Query(Kind[kind]))
    answer(end.at(3), Query(Kind.TACTIC, tactic="block"))
    answer(end.at(3), Query(Kind.OTHER_SEARCH, number=3))


def test_links_fit_on_the_longest_typed_board():
    board, left, right = typed_position(LONGEST, FOUR).subject, (1, 2, 3), (5, 6, 7)
    line = (left, BEST_REPLY, right, BEST_REPLY, left)
    for subject in (board, board.at(40)):
        for length in ("", "details", "simple"):
            answer(subject, Query(Kind.THEN, line, length, number=12))
            answer(
                subject, Query(Kind.OTHER_SEARCH, length=length, number=10, option="expectiminimax")
            )


def test_a_live_duel_is_told_the_opening_only_once_it_is_past():
    first, second, third, _ = play(FOUR, None, Random(0), lambda state: 4, stop=3)
    for now in (first, second):
        with pytest.raises(RefusalError):
            answer(now, Query(Kind.OPENING))
    assert "column 4" in text_of(answer(third, Query(Kind.OPENING)))
    assert "column 4" in text_of(answer(first, Query(Kind.PLACE)))
    with pytest.raises(RefusalError):
        answer(third, Query(Kind.OPEN_LINES, seat=0))


def test_the_turning_point_is_the_last_losing_blunder():
    end = against_the_bot(FOUR, "medium", (7, 7, 1, 1))
    assert GAMES[FOUR].explainer.turning_point(end, 0) == end.at(4)
    assert GAMES[FOUR].explainer.turning_point(end, 1) is None


def test_the_winning_line_is_named_when_the_solver_runs_out_of_time(monkeypatch):
    end = against_the_bot(FOUR, "medium", (7, 7, 1, 1))
    monkeypatch.setattr(levels, "verdicts", out_of_time)
    assert "row 1 (columns 2–5)" in text_of(answer(end, Query(Kind.HOW_WON)))


def test_simpler_keeps_the_result_and_counts_in_moves():
    end = against_the_bot(FOUR, "medium", (7, 7, 1, 1))
    for query in (Query(Kind.WHY), Query(Kind.WHAT_IF, ((5,),)), Query(Kind.SCORE)):
        said = text_of(answer(end.at(5), query._replace(length="simple")))
        assert "I win in 3 moves" in said.replace("would ", "")
        assert not re.search(r"\bpl(y|ies)\b", said, re.IGNORECASE)


def test_a_word_is_defined_only_where_it_is_used_and_only_once():
    def shown(lead, term):
        query = Query(Kind.WHY, length="details")
        return text_of(answer_card("", Answer(lead, term=term), query, lambda _: link("x")))

    assert "**Fork:**" in shown(["It makes a fork."], "fork")
    assert "**Fork:**" not in shown(["It makes two threats."], "fork")
    assert "**Ply:**" in shown(["It loses in 2 plies."], "ply")
    assert "**Ply:**" not in shown(["It loses in 2 plies.", PLY], "ply")


@pytest.mark.parametrize("game", [THREE, FOUR])
def test_a_boards_alt_text_is_true(game):
    explainer, rng = GAMES[game].explainer, Random(game)
    for end in (play(game, None, rng, careless(rng))[-1] for _ in range(2)):
        for move in map(end.at, end.line.played()):
            picture = explainer.board_picture(explainer.analysis(move), [move.move.action], False)
            lines_pictures.check_alt_text(LinesCase(move, Query(Kind.WHY)), picture.alt.lower())
