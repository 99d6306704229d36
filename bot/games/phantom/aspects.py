"""The finer questions that have an answer of their own in phantom tic-tac-toe."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Answerer, Aspect, Aspects
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.phantom import (
    beliefs,
    choosing,
    guarantees,
    hindsight,
    history,
    lessons,
    live,
    outcome,
    threats,
)
from bot.games.phantom.grading import appraisal
from bot.games.phantom.moment import Moment
from bot.games.phantom.observations import public_news
from bot.games.phantom.replay import true_threats
from engine.adversarial.belief_search import Appraisal
from engine.games.phantom import Phantom, View

NEAR_WINS_HIDDEN = "**Whether anyone has been one move from winning stays hidden** until the end."

FromAView: TypeAlias = Callable[[View, Appraisal, Query, str], Answer]


def _for_the_mover(answerer: FromAView) -> Answerer:
    """The answerer is given only the mover's view, so it cannot leak a hidden mark."""

    def answer(subject: Subject[Phantom], query: Query) -> Answer:
        if subject.state.is_terminal():
            return any_game.game_over(subject, query)
        if not subject.is_locked:
            moment = Moment(subject)
            seen = moment.seen._replace(weights=moment.weights)
            given = answerer(moment.view, seen, query, subject.when)
            seats = (0, 1) if query.kind is Kind.THREATS else ()
            return replace(given, lead=[*given.lead, *(true_threats(moment, s) for s in seats)])
        if query.number is not None:  # one of the asker's earlier tries
            return live.ANSWERS[query.kind](subject, query)
        live.check_may_see_values(subject)
        view = subject.state.view(subject.mover)
        return replace(answerer(view, appraisal(view), query, subject.when), secret=True)

    return answer


def _ever(subject: Subject[Phantom], query: Query) -> Answer:
    game = subject.whole_game()
    if game.is_locked:
        return Answer([NEAR_WINS_HIDDEN, public_news(game.line)], term=threats.TERM)
    return threats.ever(game, query)


# Each of these takes care of what a live game must hide.
_OPEN: dict[tuple[Kind, str], tuple[str, Answerer]] = {
    (Kind.BELIEF, "guess"): ("Which board did you guess?", beliefs.guess),
    (Kind.BELIEF, "list"): ("Which boards are possible {before}?", beliefs.listing),
    (Kind.BELIEF, "told"): ("Is a player told that a mark has been found?", beliefs.told),
    (Kind.HISTORY, "board"): ("Whose marks are where {before}?", history.board),
    (Kind.TIP, "rule"): ("What is a good strategy in general?", lessons.strategy),
    (Kind.TIP, "probe"): ("Is it worth trying a square for the information?", lessons.probing),
    (Kind.THREATS, "ever"): ("Was anyone ever one move from winning?", _ever),
    (Kind.THREATS, "fork"): (
        "Does either player have a fork {before}?",
        _for_the_mover(threats.fork),
    ),
    (Kind.THREATS, "line"): (
        "How likely are two hidden marks in each line {before}?",
        _for_the_mover(threats.by_line),
    ),
    (Kind.WHAT_IF, "taken"): (
        "What if {who} were to {do} {when}, and found it taken?",
        _for_the_mover(choosing.if_taken),
    ),
    (Kind.WHICH_MOVES, "sure"): (
        "Does any square guarantee a result {before}?",
        _for_the_mover(guarantees.answer),
    ),
}
ASPECTS: Aspects = {
    **{label: Aspect(*aspect, is_open=True) for label, aspect in _OPEN.items()},
    (Kind.SHOULD_HAVE, "true"): Aspect("What was best on the true board{at}?", hindsight.true_best),
    (Kind.SAVE, "block"): Aspect("Could {who} have blocked the win?", outcome.could_block),
    (Kind.MISSED_WIN, "both"): Aspect("Did either player miss a win?", hindsight.both_missed),
    (Kind.WENT_WRONG, "both"): Aspect("Where did each player go wrong?", hindsight.both_went_wrong),
    (Kind.COURSE, "peak"): Aspect("When were the chances highest and lowest?", hindsight.peak),
    (Kind.OPEN_LINES, "when"): Aspect("Until when were the lines open?", hindsight.closed),
}
