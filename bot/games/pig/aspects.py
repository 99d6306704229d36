"""The finer questions that have an answer of their own in Pig."""

from bot.explaining.explainer import Aspect, Aspects
from bot.explaining.questions.query import Kind
from bot.games.pig import dice, grading, holding, swings, turn_odds, turns

# What both players saw, and facts about the die, give a duel's players no advice.
_OPEN = {
    (Kind.DICE_ODDS, "due"): ("Do earlier rolls change the next one?", dice.independence),
    (Kind.DICE_ODDS, "mean"): ("What does one roll bring on average?", dice.mean_roll),
    (Kind.DICE_ODDS, "streak"): (
        "What is the chance of several 1s, or busts, in a row?",
        dice.streak,
    ),
    (Kind.TURN_ODDS, "past"): ("How likely was that turn?", turn_odds.past),
    (Kind.TURN_ODDS, "goal"): ("What is the chance of finishing in one turn?", turn_odds.finish),
    (Kind.TURN_ODDS, "pass"): (
        "What is the chance of taking the lead in one turn?",
        turn_odds.overtake,
    ),
    (Kind.HISTORY, "lost"): ("Which turns and points were lost to a 1?", turns.lost),
    (Kind.HISTORY, "points"): ("Which rolls made those points?", turns.banked),
}
ASPECTS: Aspects = {
    **{label: Aspect(*aspect, is_open=True) for label, aspect in _OPEN.items()},
    (Kind.COURSE, "peak"): Aspect("When were the chances highest and lowest?", swings.peak),
    (Kind.COURSE, "when"): Aspect("When was the game decided?", swings.decided),
    (Kind.WHY, "both"): Aspect(
        "Why did {who} {do} {when}, but not another time?", holding.contrast
    ),
    (Kind.TIP, "rule"): Aspect("What is a good strategy in general?", holding.rule_of_thumb),
    (Kind.WHEN_TO_HOLD, "derive"): Aspect(
        "Where does holding at 20 come from?", holding.derivation
    ),
    (Kind.WHEN_TO_HOLD, "score"): Aspect(
        "How do the scores change when to hold?", holding.by_the_scores
    ),
    (Kind.RATE, "holds"): Aspect("How good were {whose} holds?", grading.holds),
    (Kind.WENT_WRONG, "both"): Aspect("Where did each player go wrong?", grading.both_players),
}
