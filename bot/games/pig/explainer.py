"""Explaining Pig: which function answers each kind of question, and those about the whole game."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import partial

from bot.cards import Card
from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Explainer, Wording
from bot.explaining.other_level import other_level
from bot.explaining.questions.grammar import Mentions
from bot.explaining.questions.places import Name
from bot.explaining.questions.query import Choice, Kind, Query
from bot.explaining.subject import Subject
from bot.games.pig import (
    about,
    course,
    decisions,
    dice,
    grading,
    habits,
    lessons,
    review,
    searches,
    size,
    strategy,
    supposing,
    turn_odds,
    turns,
)
from bot.games.pig.adapter import DEPTHS
from bot.games.pig.aspects import ASPECTS
from bot.games.pig.backup import exact_backup, written_out
from bot.games.pig.chances import WORKED_OUT, against_the_other, apart, is_a_choice
from bot.games.pig.decisions import needs, scores
from bot.games.pig.names import (
    WORDINGS,
    face_in,
    moves_in,
    plan_in,
    rolls_in,
    scores_in,
    target_in,
    total_in,
)
from bot.games.pig.traits import traits_of
from bot.text import capital
from engine.analysis.value_iteration import win_chance
from engine.games.pig import ROLL, Pig


class PigExplainer(Explainer[Pig]):
    setting = "in a game with dice"
    thinks_long = False
    depths = DEPTHS
    aspects = ASPECTS
    suggested = (Kind.WHY, Kind.BEST, Kind.STANDING, Kind.WHEN_TO_HOLD, Kind.JUDGE, Kind.CHEAT)

    def __init__(self) -> None:
        self.locked_answers = {
            Kind.WHY: turns.last_turn,
            Kind.STATUS: self._status,
            Kind.RULES: _rules,
            Kind.CHEAT: turns.cheat,
            Kind.DICE_ODDS: dice.dice_odds,
            Kind.TURN_ODDS: turn_odds.turn_odds,
            Kind.THREATS: turn_odds.threats,
            Kind.OPENING: strategy.opening,
            Kind.REPLY: strategy.opening,
            Kind.TRAP: strategy.trap,
            Kind.SIZE: size.size,
            Kind.COURSE: course.course,
            Kind.BEATABLE: strategy.beatable,
            Kind.HISTORY: partial(turns.history, self),
            Kind.HOW_WON: turns.how_won,
            Kind.LUCK: turns.luck_so_far,
            **about.ANSWERS,
            **searches.IN_ANY_POSITION,
        }
        self.answers = {
            **self.locked_answers,
            Kind.WHY: decisions.why,
            Kind.WHY_NOT: decisions.why,
            Kind.JUDGE: decisions.judge,
            Kind.WHAT_IF: supposing.what_if,
            Kind.COMPARE: decisions.best,
            Kind.BEST: decisions.best,
            Kind.WHICH_MOVES: decisions.which_moves,
            Kind.CLUE: decisions.clue,
            Kind.EXPECTATION: supposing.expectation,
            Kind.SHOULD_HAVE: review.should_have,
            Kind.WENT_WRONG: review.went_wrong,
            Kind.STANDING: _standing,
            Kind.WHEN_TO_HOLD: strategy.when_to_hold,
            Kind.PLAN: strategy.plan,
            Kind.RUNNER_UP: decisions.runner_up,
            Kind.RATE: grading.rate,
            Kind.BEST_MADE: grading.best_made,
            Kind.LUCK: grading.luck,
            Kind.SAVE: grading.save,
            Kind.MISSED_WIN: grading.missed_win,
            Kind.HABIT: habits.habit,
            Kind.OTHER_GAME: partial(other_level, self),
            Kind.TIP: lessons.tip,
            Kind.HORIZON: lessons.horizon,
            Kind.DEPTH_NEEDED: lessons.depth_needed,
            **searches.ANSWERS,
        }

    def names_in(self, text: str) -> Iterable[Name]:
        return moves_in(text)

    def wording(self, choice: Choice) -> Wording:
        return WORDINGS[choice[0]]

    def number_in(self, kind: Kind, text: str, said: Mentions) -> float | None:
        if kind is Kind.SCORE:
            return next((each for each in said.numbers if each != total_in(text)), None)
        if kind is Kind.TURN_ODDS:
            return None if "average" in text else target_in(text)
        if kind is Kind.DICE_ODDS:
            return rolls_in(text)
        takes_a_total = kind in (Kind.WHY, Kind.BEST, Kind.EXPECTATION, Kind.WHEN_TO_HOLD)
        return total_in(text) if takes_a_total else super().number_in(kind, text, said)

    def plan_in(self, text: str) -> tuple[Choice, ...]:
        return tuple((move,) for move in plan_in(text))

    def luck_in(self, text: str) -> Query | None:
        face = face_in(text)
        return Query(Kind.WHAT_IF, ((ROLL,),), option=str(face)) if face else None

    def totals(self, state: Pig) -> tuple[int, ...]:
        return state.turn_total, state.mine + state.turn_total

    def traits(self, game: Subject[Pig], owners: Sequence[str]) -> Sequence[Set[str]]:
        return traits_of(game.line)

    def scores_in(self, text: str) -> set[int]:
        return scores_in(text)

    def scores(self, state: Pig) -> set[int]:
        return {state.mine, state.theirs}

    def is_near(self, state: Pig, other: Pig) -> bool:
        """The same banked scores, since an answer gives the total at which to hold."""
        return len({(s.goal - s.mine, s.goal - s.theirs) for s in (state, other)}) == 1

    def review(self, game: Subject[Pig]) -> Card:
        assert game.match
        return review.review_card(game, game.match.host if game.asker is None else game.asker)

    def turning_point(self, game: Subject[Pig], seat: int) -> Subject[Pig] | None:
        return review.turning_point(game, seat)

    def _status(self, game: Subject[Pig], query: Query) -> Answer:
        facts = [turns.final_scores(game)] if game.is_over else _still_to_do(game)
        return replace(any_game.status(self, game, *facts), values=course.figures(game))


def _rules(game: Subject[Pig], query: Query) -> Answer:
    return Answer(
        [
            f"**The first to bank {game.state.goal} wins.**",
            "On your turn, roll as often as you dare: a 2 to 6 is added to the turn total.",
            "Hold banks that total and passes the die. A 1 loses it, and passes the die too.",
            "Points that are already banked are never lost, and the last hold may pass the goal.",
        ],
        term="stochastic game",
    )


def _standing(subject: Subject[Pig], query: Query) -> Answer:
    leader = max((0, 1), key=lambda seat: win_chance(subject.state, seat))
    ahead, behind = apart(*(win_chance(subject.state, seat) for seat in (leader, 1 - leader)))
    who, when = capital(subject.does(leader, "have")), any_game.before(subject)
    opening = f"**{who} the better chance** {when}: **{ahead}** to {behind}, with perfect play."
    return Answer(
        [opening, scores(subject), _either_move(subject), _needs(subject)],
        details=lambda: [WORKED_OUT, "\n".join(written_out(subject, exact_backup(subject.state)))],
        term="expectiminimax",
    )


def _either_move(subject: Subject[Pig]) -> str | None:
    if not is_a_choice(state := subject.state):
        return None
    return (
        f"After rolling {subject.whose(subject.mover)} chance is {against_the_other(state, ROLL)}."
    )


def _still_to_do(game: Subject[Pig]) -> Iterator[str]:
    yield from (scores(game), _needs(game))
    if is_a_choice(state := game.state):
        left = state.goal - state.mine - state.turn_total
        yield f"Counting the turn total, {game.does(game.mover, 'need')} {left} more."


def _needs(subject: Subject[Pig]) -> str:
    return f"Beyond what is banked, {needs(subject)}."
