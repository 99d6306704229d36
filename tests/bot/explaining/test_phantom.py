"""Every sentence about phantom tic-tac-toe, against the oracle."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.explaining.questions.query import Kind, Query
from bot.features.explain import pages
from bot.games.phantom import choosing
from bot.games.phantom.aspects import ASPECTS
from bot.games.phantom.grading import appraisal, best_square
from bot.games.phantom.odds import odds_of
from bot.games.tic_tac_toe.names import GROUPS
from bot.model.match import Move
from engine.adversarial.regret_matching import NOVICES, ROUNDS, strategy
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import X
from tests.support.asking import ADA, answer
from tests.support.claims import (
    common,
    phantom,
    phantom_aspects,
    phantom_beliefs,
    phantom_course,
    phantom_lessons,
    phantom_outcome,
    phantom_play,
    phantom_replay,
)
from tests.support.claims.phantom_case import PhantomCase
from tests.support.claims.questions import KINDS, SEEDS, TACTICS, Checker, play, queries, samples

OWN = [
    *phantom_aspects.claim,
    *phantom.claim,
    *phantom_replay.claim,
    *phantom_beliefs.claim,
    *phantom_play.claim,
    *phantom_outcome.claim,
    *phantom_course.claim,
    *phantom_lessons.claim,
]
CLAIMS = [*OWN, *phantom_lessons.SHARED, *common.claim]
CHOICES = [*((square,) for square in range(9)), *GROUPS.values()]


def ask_about_own_tries(checker, now, rng):
    for kind in (Kind.JUDGE, Kind.WHY_NOT, Kind.SHOULD_HAVE, Kind.TACTIC, Kind.WHAT_IF):
        tactic = rng.choice(TACTICS) if kind is Kind.TACTIC else None
        number = rng.choice((0, 1, -1, -2, 7, None))
        moves = (rng.choice(CHOICES),) if kind is Kind.WHAT_IF or rng.random() < 0.5 else ()
        checker.ask(now, Query(kind, moves, seat=now.asker, number=number, tactic=tactic))
    checker.ask(now, Query(Kind.MISSED_WIN, seat=now.asker))
    for ply in now.line.decisions(now.asker)[:1]:
        checker.ask(
            now, Query(Kind.WHY_NOT, ((now.line.actions[ply],),), seat=now.asker, number=-1)
        )


def check_rare_cases(checker):
    """A draw that leaves one square to try, and more games for the rarer lessons."""
    squares = iter((0, 4, 8, 1, 7, 6, 2, 5, 1, 4, 5, 6, 3))
    end = play("phantom", None, Random(0), lambda state: next(squares))[-1]
    for query in (
        Query(Kind.RUNNER_UP),
        Query(Kind.WHICH_MOVES, option="worst"),
        Query(Kind.WHY_NOT, ((3,),)),
    ):
        checker.ask(end.at(12), query)
    checker.ask(end, Query(Kind.HOW_WON))
    for rng in map(Random, range(8)):
        for now in play("phantom", "easy", rng, lambda state, rng=rng: rng.choice(state.actions())):
            for seat in (0, 1):
                checker.ask(now, Query(Kind.TIP, seat=seat))
            checker.ask(now, Query(Kind.MISSED_WIN, seat=0))
    for rng in map(Random, range(20)):
        end = play("phantom", "hard", rng, lambda state, rng=rng: rng.choice(state.actions()))[-1]
        checker.ask(end, Query(Kind.HOW_WON))
        checker.ask(end, Query(Kind.MISSED_WIN, aspect="both"))
        checker.ask(end, Query(Kind.SAVE, seat=0, aspect="block"))
        checker.ask(end, Query(Kind.LUCK))
        for move in map(end.at, end.line.played()):
            checker.ask(move, Query(Kind.SAVE, seat=move.mover, aspect="block"))
            checker.ask(move, Query(Kind.WHICH_MOVES, aspect="sure"))
            checker.ask(move, Query(Kind.THREATS, aspect="fork"))
            checker.ask(move, Query(Kind.THREATS, option="row3", aspect="line"))


def check_game(checker, level, rng, stop=None):
    seen = play(
        "phantom", level, rng, lambda s: rng.choice(s.actions()), None, rng.randrange(2), stop
    )
    for subject in samples(seen, rng):
        for query in queries(subject, rng, CHOICES, {Kind.OTHER_SEARCH: (3,)}):
            checker.ask(subject, query)
    for now in seen[:-1]:
        checker.ask(now, Query(Kind.BELIEF))
        checker.ask(now, Query(Kind.CLUE))
        checker.ask(now, Query(Kind.COURSE))
        checker.ask(now, Query(Kind.TIP, seat=now.asker))
        checker.ask(now, Query(Kind.WHICH_MOVES, option="worst"))
        checker.ask(now, Query(Kind.BELIEF, tuple(rng.sample(CHOICES[:9], 2))))
        checker.ask(now, Query(Kind.BELIEF, (rng.choice(CHOICES),), option="all"))
        if not level:
            checker.ask(replace(now, asker=None), Query(Kind.BELIEF))
    if level:
        ask_about_own_tries(checker, seen[-2], rng)
    for move in map(seen[-1].at, seen[-1].line.played()):
        for square in move.state.actions()[::2]:
            checker.ask(move, Query(Kind.WHY_NOT, ((square,),)))
    for kind in (Kind.WHY, Kind.RUNNER_UP, Kind.CONFIDENCE):
        checker.check_every_move(seen[-1], kind)
    checker.ask(seen[-1].at(0), Query(Kind.OTHER_SEARCH, option="minimax"))
    checker.review(seen[-1])


def test_every_sentence_is_true_and_every_claim_is_made():
    checker = Checker(PhantomCase, CLAIMS)
    for rng in map(Random, range(SEEDS)):
        for level in ("easy", "hard", None):
            for stop in (None, None, None, 1):
                check_game(checker, level, rng, stop)
    check_rare_cases(checker)
    assert checker.faults == []
    assert checker.unmade(OWN) == []
    assert set(checker.kinds) == set(KINDS)


def test_no_aspect_of_a_live_game_depends_on_what_its_asker_has_not_seen():
    """O's marks and refused tries differ, and X has seen the same."""
    now = play("phantom", "easy", Random(0), lambda state: state.actions()[0])[0]
    games = [
        pages.current(replace(now.match, moves=tuple(map(Move, squares))), ADA)
        for squares in ((4, 0, 0, 8, 1), (4, 4, 0, 0, 8, 8, 6))
    ]
    for kind, aspect in ASPECTS:
        query = Query(kind, ((2,),) * (kind is Kind.WHAT_IF), aspect=aspect)
        for length in ("", "details"):
            first, second = (answer(game, query._replace(length=length)) for game in games)
            assert first == second, query


def test_the_chances_of_each_result_are_those_of_play():
    graph, odds, _ = strategy(ROUNDS)
    rng, results = Random(0), Counter()
    for _ in range(2000):
        state, is_novice = Phantom().result(best_square(appraisal(View(X)))), rng.random() < NOVICES
        while not state.is_terminal():
            weights = odds[graph.choices.of(state.view(state.to_move))]
            is_random = is_novice and state.to_move != X
            state = state.result(rng.choices(state.actions(), None if is_random else weights)[0])
        results[state.utility(X)] += 1 / 2000
    assert odds_of(View(X)) == pytest.approx([results[each] for each in (1, 0, -1)], abs=0.025)


def test_a_broken_answer_is_caught(monkeypatch):
    monkeypatch.setattr(choosing, "chance_of_a_line", lambda weights, seat: 0.5)
    checker = Checker(PhantomCase, CLAIMS)
    check_game(checker, "hard", Random(0))
    assert any(fault.startswith("false") for fault in checker.faults)
