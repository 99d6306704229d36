"""Every sentence about phantom tic-tac-toe, against the oracle."""

from dataclasses import replace
from random import Random

from bot.explaining.questions.query import Kind, Query
from bot.games.phantom import choosing
from bot.games.tic_tac_toe.names import GROUPS
from tests.support.claims import (
    common,
    phantom,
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
    for rng in map(Random, range(8)):
        for now in play("phantom", "easy", rng, lambda state, rng=rng: rng.choice(state.actions())):
            for seat in (0, 1):
                checker.ask(now, Query(Kind.TIP, seat=seat))
            checker.ask(now, Query(Kind.MISSED_WIN, seat=0))
    for rng in map(Random, range(20)):
        end = play("phantom", "hard", rng, lambda state, rng=rng: rng.choice(state.actions()))[-1]
        checker.ask(end, Query(Kind.HOW_WON))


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


def test_a_broken_answer_is_caught(monkeypatch):
    monkeypatch.setattr(choosing, "chance_of_a_line", lambda weights, seat: 0.5)
    checker = Checker(PhantomCase, CLAIMS)
    check_game(checker, "hard", Random(0))
    assert any(fault.startswith("false") for fault in checker.faults)
