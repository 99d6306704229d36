"""One turn of Pig by itself: the chance of reaching a total, and the points that it brings.

These are facts about the die, not values of a position, so a duel does not lock them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.explaining import any_game
from bot.explaining.answer import Answer, sentences
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.course import Turn, averages, turns_in
from bot.text import counted, percent
from engine.games.pig import Pig

SAFE_FACES = range(2, 7)
BREAK_EVEN = sum(SAFE_FACES)  # the total at which a roll risks as much as it gains
TARGETS = (10, 15, BREAK_EVEN, 25, 30)
LISTED = 6  # turns
HIGHEST_TARGET = 500  # far beyond this, `percent` would read the chance as impossible
BY_FACES = "Each total's chance is the sum of those 2 to 6 higher, divided by 6."


class Odds(NamedTuple):
    reaches: float
    points: float  # banked on average, a turn that ends in a 1 counting as 0
    rolls: float


def holding_at(target: int, total: int = 0) -> Odds:
    """Of a turn that rolls on from `total` until it has `target`.

    >>> [round(each, 4) for each in holding_at(20)]
    [0.3755, 8.1418, 3.7472]
    """
    odds = {t: Odds(1, t, 0) for t in range(target, max(total, target) + SAFE_FACES.stop)}
    for t in reversed(range(total, target)):
        onward = zip(*(odds[t + face] for face in SAFE_FACES), strict=True)
        reaches, points, rolls = (sum(each) / 6 for each in onward)
        odds[t] = Odds(reaches, points, 1 + rolls)
    return odds[total]


def turn_odds(subject: Subject[Pig], query: Query) -> Answer:
    target = max(0, min(int(query.number or 0), HIGHEST_TARGET))
    lead = _reaching(subject, target) if target else _on_average(subject)
    rows = map(_row, sorted({*TARGETS, target} - {0}))
    seats = () if subject.is_over else (subject.mover, 1 - subject.mover)
    race = sentences(*(_finishing(subject, seat) for seat in seats))
    return Answer(list(lead), "\n".join((race, *rows)).strip(), term="expected value")


def threats(subject: Subject[Pig], query: Query) -> Answer:
    """The only threat in Pig is to reach the goal at one go."""
    first = subject.mover if query.seat is None else query.seat
    lead = [_finishing(subject, seat) for seat in (first, 1 - first)]
    return Answer([*lead, "That is by rolling on and never holding short."], term="chance node")


def finish(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if not game.is_over:
        return threats(game, query)
    if not game.state.is_terminal():
        return past(game, query)
    goal, last_turns = game.state.goal, turns_in(game)[:-3:-1]  # the winner's, then the loser's
    whole = f"The chance of all {goal} in one turn is **{percent(holding_at(goal).reaches)}**."
    return Answer([*(_needed(game, turn) for turn in last_turns), whole], term="chance node")


def _needed(game: Subject[Pig], turn: Turn) -> str:
    need = turn.before.goal - turn.before.mine
    chance = percent(holding_at(need, turn.before.turn_total).reaches)
    needed = f"On turn {turn.number}, {game.name(turn.seat)} needed {need} to win"
    return f"{needed}, and the chance of getting it in that turn was **{chance}**."


def overtake(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if game.is_over:
        return any_game.game_over(game, query)
    state = game.state
    seat = game.mover if state.mine <= state.theirs else 1 - game.mover
    need = abs(state.mine - state.theirs) + 1
    total = state.turn_total if seat == game.mover else 0
    chance = percent(holding_at(need, total).reaches)
    lead = [
        None if seat == game.mover else f"{game.does(game.mover, 'be')} ahead already.",
        f"{game.does(seat, 'need')} a turn total of {need} to go ahead, and the chance of "
        f"reaching it from {total} is **{chance}**.",
    ]
    return Answer(lead, term="chance node")


def past(subject: Subject[Pig], query: Query) -> Answer:
    """The turn whose total is named. Else the biggest and the latest: either may be meant."""
    game = subject.whole_game()
    runs = [turn for turn in turns_in(game) if turn.rolls > turn.is_bust]
    if not runs:
        return turn_odds(game, query)
    named = [turn for turn in runs if turn.total == query.number]
    meant = named[-1:] or list(dict.fromkeys((max(runs, key=lambda turn: turn.total), runs[-1])))
    rows = [f"- {_run(game, turn)}".replace("**", "") for turn in runs if turn not in meant]
    lead = [_run(game, turn) for turn in meant]
    return Answer(lead, "\n".join(rows[-LISTED:]), details=lambda: [BY_FACES], term="chance node")


def _run(game: Subject[Pig], turn: Turn) -> str:
    safe, reaches = turn.rolls - turn.is_bust, holding_at(turn.total).reaches
    did = f"On turn {turn.number}, {game.name(turn.seat)} had {counted(safe, 'roll')} without a 1"
    chance = f"a chance of (5/6)^{safe} = **{percent((5 / 6) ** safe)}**"
    return f"{did}, {chance}, and reached {turn.total}, as **{percent(reaches)}** of turns would."


def _finishing(subject: Subject[Pig], seat: int) -> str:
    state, is_mover = subject.state, seat == subject.mover
    need = state.goal - state.score(seat)
    chance = percent(holding_at(need, state.turn_total * is_mover).reaches)
    turn = f"this turn, from {state.turn_total}," if is_mover else "one turn"
    needs = f"{subject.does(seat, 'need')} a turn total of {need} to win"
    return f"{needs}, and the chance of reaching it in {turn} is **{chance}**."


def _reaching(subject: Subject[Pig], target: int) -> Iterator[str]:
    often, total = percent(holding_at(target).reaches), subject.state.turn_total
    yield f"From 0, **{often}** of turns reach {target} without a 1."
    if 0 < total < target and not subject.is_over:
        chance = percent(holding_at(target, total).reaches)
        yield f"From the total of {total} {any_game.before(subject)}, the chance is **{chance}**."
    yield _banks(target) + "."
    yield BY_FACES


def _on_average(subject: Subject[Pig]) -> Iterator[str]:
    odds = holding_at(BREAK_EVEN)
    yield f"{_banks(BREAK_EVEN)}, and no other total banks more."
    yield (
        f"A 1 ends {percent(1 - odds.reaches)} of those turns, and the rest bank "
        f"{odds.points / odds.reaches:.1f} on average."
    )
    yield from averages(subject.whole_game())


def _banks(target: int) -> str:
    odds = holding_at(target)
    mean = f"**{odds.points:.2f} points** a turn on average, in {odds.rolls:.1f} rolls"
    return f"Holding at {target} banks {mean}"


def _row(target: int) -> str:
    odds = holding_at(target)
    return f"- Hold at {target}: reached {percent(odds.reaches)}, mean {odds.points:.2f} points"
