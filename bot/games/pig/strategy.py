"""Pig in general: when to hold, and what starting is worth."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from bot.explaining import any_game
from bot.explaining.answer import Answer, sentences
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.pig.adapter import DEPTHS
from bot.games.pig.chances import WORKED_OUT, against_the_other, apart
from bot.games.pig.decisions import MEAN_GAIN, at_these_scores, best, threshold
from bot.games.pig.names import WORDINGS
from bot.games.pig.turn_odds import BREAK_EVEN, holding_at
from bot.model.adapter import GameAdapter
from bot.model.match import Line
from bot.text import percent
from engine.analysis.value_iteration import action_chances, holding_total, win_chance
from engine.games.pig import HOLD, ROLL, Pig

MOST_POINTS = (
    f"Holding at {BREAK_EVEN} gets the most points from a turn, since there a roll's risk, 1/6 × "
    f"{BREAK_EVEN}, equals its gain, 5/6 × {MEAN_GAIN}, but the aim is to win the race."
)
TOTALS = range(2, 101)  # at which a turn could hold
BY_SEARCH = "That is the lowest turn total at which my search rates holding higher."


def when_to_hold(subject: Subject[Pig], query: Query) -> Answer:
    state = subject.line.states[0] if subject.is_over else subject.state
    here = at_these_scores(state)
    varies = "No fixed total is best in every game: it depends on the scores."
    compared = _against_level_scores(state)
    lead = [here, compared, MOST_POINTS]
    if (total := int(query.number or 0)) in TOTALS:
        points = MOST_POINTS if total == BREAK_EVEN else _points_a_turn(total)
        lead = [_verdict_on(state, total), here, points, varies, compared]
    rule = sentences(*_against_a_rule(state, query.number))
    examples = (Pig(100), Pig(100, 50, 0), Pig(100, 0, 50))
    lines = (f"- At {each.mine}–{each.theirs}, {threshold(each)}" for each in examples)
    return Answer(
        lead,
        "\n".join((rule, "In a game to 100:", *lines)).strip(),
        details=lambda: [sentences(*_crossover(state)), WORKED_OUT],
        term="expected value",
    )


def _verdict_on(state: Pig, total: int) -> str:
    need = state.goal - state.mine
    excess = min(total, need) - min(holding_total(state), need)
    verdict = "too soon" if excess < 0 else "too late" if excess else "right"
    return f"**Holding at {total} is {verdict}** at these scores."


def _points_a_turn(total: int) -> str:
    this, most = (f"{holding_at(each).points:.2f}" for each in (total, BREAK_EVEN))
    banks = f"banks {this} points on average, against {most} at {BREAK_EVEN}"
    return f"A turn that holds at {total} {banks}."


def _crossover(state: Pig) -> Iterator[str]:
    """The two moves' chances on each side of the total at which perfect play stops."""
    stop = holding_total(state)
    for total in (stop - 1, stop):
        if total > 1 and ROLL in (chances := action_chances(state._replace(turn_total=total))):
            roll, hold = apart(chances[ROLL], chances[HOLD])
            where = f"At {state.mine}–{state.theirs} with {total} at stake"
            yield f"{where}, rolling wins {roll} and holding {hold}."


def _against_a_rule(state: Pig, named: float | None) -> Iterator[str]:
    """Why perfect play differs from holding at a fixed total, where the two first part."""
    rule, perfect = max(2, int(named or BREAK_EVEN)), holding_total(state)
    total, need = min(rule, perfect, state.goal - state.mine - 1), state.goal - state.theirs
    if rule == perfect == total or total < 2:
        return
    move = ROLL if total < perfect else HOLD
    chances = against_the_other(state._replace(turn_total=total), move)
    yield f"At a total of {total}, {WORDINGS[move].name} wins {chances}."
    yield (
        f"Holding there leaves {state.goal - state.mine - total} to get, and the opponent's {need} "
        f"comes in one turn {percent(holding_at(need).reaches)} of the time."
    )


def _against_level_scores(state: Pig) -> str | None:
    if state.mine == state.theirs:
        return None
    level = state._replace(theirs=state.mine)
    more = holding_total(state) - holding_total(level)
    risk = "more risk" if more > 0 else "less risk" if more else "no change"
    place = "behind" if state.mine < state.theirs else "ahead"
    total = holding_total(level)
    goes_on = level.mine + total >= level.goal
    would = "roll all the way to the goal" if goes_on else f"first hold at {total}"
    supposed = f"If the scores were {level.mine}–{level.mine}, it would {would}"
    return f"{supposed}, so being {place} here calls for **{risk}**."


def plan(subject: Subject[Pig], query: Query) -> Answer:
    state, level = subject.state, any_game.level_of(subject)
    seat = subject.mover if subject.bot is None else subject.bot
    start = Pig(state.goal, state.score(seat), state.score(1 - seat), 0, seat)
    stop = stopping_total(subject.adapter, start, level or "perfect")
    goes_all_the_way = start.mine + stop >= start.goal
    aim = "all the way to the goal" if goes_all_the_way else f"until the turn total reaches {stop}"
    who = "I would" if level else "perfect play would"
    lead = [f"At {start.mine}–{start.theirs}, {who} **roll {aim}**, and hold no sooner."]
    reasons = [sentences(*_crossover(start)), WORKED_OUT] if level not in DEPTHS else [BY_SEARCH]
    return Answer(lead, details=lambda: reasons, term="expectiminimax")


def stopping_total(adapter: GameAdapter[Pig], start: Pig, level: str) -> int:
    """The lowest turn total at which the level holds, with these scores."""

    def holds(total: int) -> bool:
        return adapter.choose(Line((start._replace(turn_total=total),)), level, 0).action == HOLD

    return next(filter(holds, count(2)))  # no roll makes a total of 1


def opening(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**Going first helps.**",
        _first_players_share(game),
        "There is no opening to choose: every turn starts with a roll.",
    ]
    return Answer(lead, term="stochastic game")


def beatable(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**Any level can be beaten in one game,** with good dice.",
        "Over many, taking turns to start, nobody can expect to win more than half against the "
        "perfect level.",
        _first_players_share(game),
    ]
    return Answer(lead, term="stochastic game")


def trap(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**There is no trap to set in Pig:** nothing is hidden, and no move blocks another.",
        "Against a perfect opponent, the best try is the move with the higher chance of winning.",
    ]
    if game.is_locked:
        return Answer(lead, term="stochastic game")
    answer = best(game, Query(Kind.BEST))
    return replace(answer, lead=[*lead, *answer.lead])


def _first_players_share(game: Subject[Pig]) -> str:
    goal = game.state.goal
    share = percent(win_chance(Pig(goal), 0))
    return f"When both sides play perfectly to {goal}, whoever starts wins {share} of games."
