"""Every sentence about Pig, against the oracle."""

from random import Random

from bot.explaining.questions.query import Kind, Query
from bot.games.pig import decisions
from bot.games.positions import typed_position
from tests.support.claims import (
    common,
    pig,
    pig_aspects,
    pig_lessons,
    pig_play,
    pig_review,
    pig_supposing,
    pig_turns,
)
from tests.support.claims.pig_case import PigCase
from tests.support.claims.questions import KINDS, SEEDS, Checker, play, queries, samples

OWN = [
    *pig_aspects.claim,
    *pig.claim,
    *pig_review.claim,
    *pig_supposing.claim,
    *pig_play.claim,
    *pig_turns.claim,
    *pig_lessons.claim,
]
CLAIMS = [*OWN, *pig_lessons.SHARED, *common.claim]
NUMBERS = {
    Kind.BEST: (0, 7, 15, 200),
    Kind.EXPECTATION: (20, 3),
    Kind.DICE_ODDS: (2, 5, 400),
    Kind.WHEN_TO_HOLD: (20,),
    Kind.SCORE: (0.25, 60),
    Kind.OTHER_SEARCH: (1, 3, 4, 9),
}
# Nearly certain, nearly hopeless, won, and too close to tell apart at one decimal place.
EXTREMES = ("98-0+0/100", "0-99+0/100", "0-99+97/100", "99-0+5/100", "0-0+21/100", "90-0+8/100")


def ask_all(checker, subject, rng):
    for query in queries(subject, rng, [(0,), (1,)], NUMBERS):
        checker.ask(subject, query)
    for face in "146":
        moves = rng.choice((((0,),), ((0,), (0,)), ((0,), (1,))))
        checker.ask(subject, Query(Kind.WHAT_IF, moves, option=face))
    checker.ask(subject, Query(Kind.DICE_ODDS, number=rng.choice((3, 5, 400)), aspect="streak"))
    plan = ((0,), *((rng.randrange(2),) for _ in range(rng.choice((1, 2)))))
    checker.ask(subject, Query(Kind.WHAT_IF, plan))


def check_rare_cases(checker):
    near_the_goal = typed_position("18-0+26/50", "pig").subject
    checker.ask(near_the_goal, Query(Kind.BEST))
    for total in (5, 14, 25, 60):
        checker.ask(near_the_goal, Query(Kind.WHEN_TO_HOLD, number=total))
    timid = play("pig", "easy", Random(1), lambda state: int(state.turn_total > 0), "0-0+0/100")
    reckless = play("pig", "easy", Random(1), lambda state: state.actions()[0], "0-0+0/100")
    for seen in (timid, reckless):
        checker.ask(seen[-1], Query(Kind.RATE, seat=0))
        checker.ask(seen[-1], Query(Kind.HORIZON))
        checker.check_every_move(seen[-1], Kind.JUDGE)
        checker.review(seen[-1])
    for rng in map(Random, range(12)):
        for now in play("pig", "easy", rng, lambda state: state.actions()[0], stop=3):
            checker.ask(now, Query(Kind.COURSE))
    for seed in range(6):
        end = play("pig", "perfect", Random(seed), lambda state: state.actions()[0], "0-0+0/20")[-1]
        for query in (Query(Kind.LUCK), Query(Kind.HOW_WON), Query(Kind.COURSE, aspect="peak")):
            checker.ask(end, query)


def test_every_sentence_is_true_and_every_claim_is_made():
    checker = Checker(PigCase, CLAIMS)
    for board in EXTREMES:
        ask_all(checker, typed_position(board, "pig").subject, Random(board))
    for rng in map(Random, range(SEEDS)):

        def choose(state, rng=rng):
            is_greedy = state.turn_total < rng.choice((4, 12, 40))
            return 0 if is_greedy and 0 in state.actions() else 1

        for level in ("easy", "medium", "perfect", None):
            for board, stop in ((None, None), ("3-11+4/20", None), (None, 3)):
                seen = play("pig", level, rng, choose, board, rng.randrange(2), stop)
                for subject in samples(seen, rng):
                    ask_all(checker, subject, rng)
                checker.check_every_move(seen[-1], Kind.WHY)
                for ply in seen[-1].line.played()[::4]:
                    checker.ask(seen[-1].at(ply), Query(Kind.WHY, aspect="both"))
                checker.review(seen[-1])
    check_rare_cases(checker)
    assert checker.faults == []
    assert checker.unmade(OWN) == []
    assert set(checker.kinds) == set(KINDS)


def test_a_broken_answer_is_caught(monkeypatch):
    monkeypatch.setattr(decisions, "holding_total", lambda state: 20)
    checker = Checker(PigCase, CLAIMS)
    ask_all(checker, typed_position("0-0+10/100", "pig").subject, Random(0))
    assert any(fault.startswith("false") for fault in checker.faults)
