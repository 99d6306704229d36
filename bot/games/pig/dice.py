"""The odds of the die, which are the same in every position."""

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.decisions import MEAN_GAIN, cost_of_a_one
from bot.games.pig.turn_odds import BREAK_EVEN, holding_at
from bot.text import percent
from engine.games.pig import Pig

LONGEST_STREAK = 15  # beyond this, the odds are too long to read
INDEPENDENT = "The rolls are independent, so the chance of several is the product of their chances."
ON_ANY_ROLL = (
    f"The chance of a 1 on any roll is **1/6, or {percent(1 / 6)}**, whatever came before."
)


def dice_odds(game: Subject[Pig], query: Query) -> Answer:
    rolls = max(1, int(query.number or 1))
    safe = (5 / 6) ** min(rolls, 160)  # beyond this, `percent` would read it as impossible
    if rolls == 1:
        lead = [
            ON_ANY_ROLL,
            f"So a roll is safe with a chance of 5/6, or {percent(safe)}.",
            "Every other face is as likely, a roll averages 3.5, and a 1 takes 6 rolls on average.",
        ]
    else:
        lead = [
            f"In {rolls} rolls, the chance of no 1 is **{percent(safe)}**, and of at least one 1, "
            f"**{percent(1 - safe)}**.",
            f"Each roll is safe 5 times in 6, whatever came before, so those are (5/6)^{rolls} "
            f"and 1 − (5/6)^{rolls}.",
        ]
    if game.state.turn_total and not game.is_over:
        lead.append(cost_of_a_one(game))
    return Answer(lead, details=lambda: [INDEPENDENT], term="chance node")


def independence(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**The die has no memory:** a 1 is never due, and no streak makes the next roll safer.",
        ON_ANY_ROLL,
        "To expect otherwise is the gambler's fallacy.",
    ]
    return Answer(lead, details=lambda: [INDEPENDENT], term="chance node")


def mean_roll(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**The die averages 3.5,** and every face is as likely.",
        f"A 1 scores nothing and the other faces average {MEAN_GAIN}, so a roll adds "
        f"5/6 × {MEAN_GAIN} = **{5 * MEAN_GAIN / 6:.2f} points**.",
        f"Less what a 1 would lose, a roll at a turn total of t is worth ({BREAK_EVEN} − t) / 6.",
    ]
    return Answer(lead, term="expected value")


def streak(game: Subject[Pig], query: Query) -> Answer:
    """Both senses of "three busts in a row": rolls, and whole turns."""
    count = min(max(2, int(query.number or 2)), LONGEST_STREAK)
    bust = 1 - holding_at(BREAK_EVEN).reaches
    lead = [
        f"The chance of a 1 on each of {count} given rolls is (1/6)^{count}, or "
        f"**1 in {6**count:,}**, as for any other face.",
        f"A whole turn that aims for {BREAK_EVEN} ends in a 1 {percent(bust)} of the time, so "
        f"{count} such turns running all do **{percent(bust**count)}** of the time.",
    ]
    return Answer(lead, details=lambda: [INDEPENDENT], term="chance node")
