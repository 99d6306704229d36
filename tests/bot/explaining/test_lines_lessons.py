"""Traps, tips, a game's story and the bot's own workings, in tic-tac-toe and Connect Four."""

import sys
from pathlib import Path
from random import Random

import pytest

from bot.cards import RefusalError
from bot.explaining.questions.query import TECHNIQUES, Kind, Query
from bot.games import GAMES
from bot.games.connect_four import levels
from bot.games.positions import typed_position
from bot.games.tic_tac_toe import adapter as noughts
from bot.model.match import Line
from engine import ConnectFour, Solver, TicTacToe, compiled
from engine.analysis import tic_tac_toe
from engine.deadline import Deadline
from engine.jit import budget
from tests.bot.explaining.test_lines import (
    CLAIMS,
    FOUR,
    LESSONS,
    STACKED,
    THREE,
    blocking,
    careless,
    out_of_time,
)
from tests.support.asking import against_the_bot, answer
from tests.support.claims.lines_case import LinesCase
from tests.support.claims.lines_the_bot import USES
from tests.support.claims.questions import SEEDS, Checker, play, text_of

# Duels that end in each sort of error, which random games do not always make.
ERRORS = {
    THREE: ("03148", "0418", "4805", "41", "01482"),
    FOUR: (*STACKED, "4455", "247414421261514313"),
}
OF_THE_GAME = (
    *map(Query, (Kind.COURSE, Kind.HORIZON)),
    *(Query(k, seat=s) for k in (Kind.TIP, Kind.DEPTH_NEEDED, Kind.BUILT) for s in (0, 1)),
    *(Query(Kind.BUILT, seat=0, option=line) for line in ("row", "column2", "diagonal")),
)
OF_THE_BOT = (
    Query(Kind.LEVELS),
    *(Query(Kind.TECHNIQUE, option=letter) for letter in ("", *TECHNIQUES)),
    *(Query(Kind.LEGEND, option=part) for part in ("", "code", "marks", "level")),
)


def duel(game, moves, rng):
    script = map(int, moves)
    return play(game, None, rng, lambda _: next(script), stop=len(moves))


def check_game(checker, seen, rng):
    *live, end = seen
    for query in OF_THE_GAME:
        checker.ask(end, query)
        checker.ask(rng.choice(live), query)
    checker.ask(end, Query(Kind.HABIT, ((4,),)))
    checker.ask(end, Query(Kind.OTHER_GAME, seat=end.asker, option="easy"))
    for now in rng.sample(live, min(3, len(live))):
        checker.ask(now, Query(Kind.TRAP))
    if end.match.level in ("mcts", None):
        checker.check_every_move(end, Kind.ITERATION)


def check_game_of_lines(checker, game, rng):
    for level in (*GAMES[game].adapter.levels, None):
        for seat, member in enumerate((blocking, careless) * SEEDS):
            seen = play(game, level, rng, member(rng), seat=seat % 2)
            check_game(checker, seen, rng)
        for query in OF_THE_BOT:
            checker.ask(seen[0], query)
    for move in seen[0].line.states[0].actions():
        checker.ask(seen[-1], Query(Kind.REPLY, ((move,),)))
    checker.ask(seen[-1], Query(Kind.REPLY))
    for depth in (None, 2):
        checker.ask(seen[0], Query(Kind.SIZE, number=depth, option="start"))


def test_every_sentence_is_true_and_every_claim_is_made():
    checker, rng = Checker(LinesCase, CLAIMS), Random("lessons")
    for game in (THREE, FOUR):
        check_game_of_lines(checker, game, rng)
    for game, board in ((THREE, "XX./.O./..."), (THREE, "X../.O./..X")):
        check_game(checker, play(game, "easy", rng, careless(rng), board), rng)
    for game, duels in ERRORS.items():
        for moves in duels:
            check_game(checker, duel(game, moves, rng), rng)
    for level in ("medium", "hard", "perfect", "mcts"):
        checker.ask(play(FOUR, level, rng, careless(rng), "44", stop=1)[0], Query(Kind.TRAP))
    assert checker.faults == []
    assert checker.unmade(LESSONS) == []


@pytest.mark.parametrize(("game", "nodes"), [(THREE, "549,946"), (FOUR, "6,634,027")])
def test_the_trees_size_is_the_published_one(game, nodes):
    query = Query(Kind.SIZE, number=8 if game == FOUR else None)
    assert f"{nodes} nodes" in text_of(answer(typed_position("start", game).subject, query))


def test_a_live_duel_is_told_nothing_that_would_help():
    now = play(FOUR, None, Random(0), lambda state: 4, stop=2)[1]
    for kind in ("TRAP", "COURSE", "BUILT", "TIP", "DEPTH_NEEDED", "REPLY", "ITERATION"):
        with pytest.raises(RefusalError):
            answer(now, Query(Kind[kind], seat=0))
    assert "nodes" not in text_of(answer(now, Query(Kind.SIZE, number=3)))


def test_a_line_that_fools_the_bot_needs_no_solver(monkeypatch):
    now = against_the_bot(FOUR, "easy", (4,))
    monkeypatch.setattr(levels, "verdicts", out_of_time)
    assert "I would fall for this line" in text_of(answer(now, Query(Kind.TRAP)))


# The file and function that a search calls only if it uses the technique.
SIGNS = {
    "o": {("move_ordering", "best_first"), ("negamax", "_take_best")},
    "t": {("transposition_table", "look_up"), ("transposition_table", "recall")},
    "d": {("deepening", "deepen")},
    "p": {("alpha_beta", "alpha_beta_value"), ("negamax", "probe")},
    "e": {("connect_four", "evaluate"), ("tic_tac_toe", "evaluate")},
    "b": {("book", "look_up")},
    "s": {("mcts", "simulate")},
    "c": {("ucb1", "ucb1")},
}


@pytest.mark.parametrize(
    ("game", "level"), [(game, lv) for game in (THREE, FOUR) for lv in GAMES[game].adapter.levels]
)
def test_a_level_runs_the_techniques_that_it_claims_and_no_others(monkeypatch, game, level):
    """Searches run as plain Python, so that a profiler sees their calls."""
    monkeypatch.setattr(compiled, "is_warm", lambda: False)
    monkeypatch.setattr(budget, "is_worth_compiling", lambda *_: False)
    monkeypatch.setattr(levels, "use_compiled", lambda _: False)
    monkeypatch.setattr(levels, "solver", Solver)
    monkeypatch.setattr(levels, "SIMULATIONS", 50)
    monkeypatch.setattr(levels, "deadline", lambda _: Deadline(0.2))
    monkeypatch.setattr(tic_tac_toe, "_known", {})
    noughts._limited_move.cache_clear()
    state = ConnectFour.parse("44444433") if game == FOUR else TicTacToe.parse("XO./.X./..O")
    called = set()
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        GAMES[game].adapter.choose(Line((state,)), level, 0)
    finally:
        sys.setprofile(None)
    names = {(Path(code.co_filename).stem, code.co_name) for code in called}
    assert {letter for letter in SIGNS if SIGNS[letter] & names} == set(USES[game == FOUR][level])
