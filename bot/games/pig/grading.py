"""How well a game of Pig has been played, and how much of it was the dice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.history import result_of
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig import decisions
from bot.games.pig.chances import is_a_choice, other_than, points
from bot.games.pig.course import figures
from bot.games.pig.names import WORDINGS
from bot.games.pig.review import (
    LUCK,
    Step,
    account,
    beaten_though_perfect,
    habits,
    luck_of,
    steps_of,
    tally,
    the_dice,
)
from bot.text import EXACTLY, capital, counted, percent
from engine.analysis.value_iteration import win_chance
from engine.games.pig import HOLD, Pig

MOST_ROWS = 15
UNCERTAIN = "A win is certain only once a player has enough to bank, and then holding is forced."


def rate(subject: Subject[Pig], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat
    steps = list(steps_of(game))
    if seat is None:
        return _who_played_better(game, steps)
    named = {action for choice in query.moves for action in choice}
    own = [s for s in steps if s.state.turn == seat and (not named or s.action in named)]
    if count := int(query.number or 0):
        own = own[:count] if count > 0 else own[count:]
    if not own:
        return Answer([f"{game.does(seat, 'have')} made no such move in this game."])
    rows = list(_rows(own))
    heading = [f"The last {MOST_ROWS} lines:"] if len(rows) > MOST_ROWS else []
    lead = [
        tally(game, seat, own),
        habits(game, seat, own),
        "A decision is judged by its chances, not by what the die did.",
    ]
    return Answer(
        lead,
        "\n".join([*heading, *rows[-MOST_ROWS:]]),
        details=lambda: [LUCK],
        term="expected value",
    )


def holds(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    seat = game.mover if query.seat is None else query.seat
    own = [step for step in steps_of(game) if step.state.turn == seat and step.action == HOLD]
    if not own:
        return Answer([f"{game.does(seat, 'have')} not held in this game."])
    early = [step.cost for step in own if step.is_mistake]
    cost = f", costing **{points(sum(early))}** in all" if early else ""
    of = f"Of {game.whose(seat)} {counted(len(own), 'hold')}"
    lead = [f"{of}, **{len(early) or 'none'} came too soon**{cost}."]
    rows = (f"`{step.number}` {_graded(step)}" for step in own[-MOST_ROWS:])
    return Answer(lead, "\n".join(rows), details=lambda: [LUCK], term="expected value")


def both_players(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    steps = list(steps_of(game))
    lead = []
    for seat in (0, 1):
        own = [step for step in steps if step.state.turn == seat and step.is_mistake]
        lead.append(tally(game, seat, steps))
        if worst := max(own, key=lambda step: step.cost, default=None):
            did = f"{WORDINGS[worst.action].name} at {worst.state.turn_total}"
            lead.append(f"{game.whose(seat)} worst was {did} on **move {worst.number}**.")
    return Answer(lead, details=lambda: [LUCK], term="expected value")


def best_made(subject: Subject[Pig], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat or 0
    own = [step for step in steps_of(game) if step.state.turn == seat and is_a_choice(step.state)]
    if not (right := [step for step in own if not step.is_mistake]):
        who = capital(game.does(seat, "have"))
        return Answer([f"**{who} made no right choice between rolling and holding** in this game."])
    closest = min(right, key=lambda step: decisions.cost_of(step.state, other_than(step.action)))
    answer = decisions.judge(game.at(closest.ply), query)
    best = f"{game.whose(seat)} best decision was **move {closest.number}**"
    return replace(
        answer, lead=[f"{best}: the closest of the calls that were right.", *answer.lead]
    )


def luck(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if not (steps := list(steps_of(game))):
        return Answer(["No move has been made yet."])
    seat = next(each for each in (query.seat, game.asker, 0) if each is not None)
    dice, play = luck_of(steps, seat), _cost(steps, 1 - seat) - _cost(steps, seat)
    lucky = seat if dice > 0 else 1 - seat
    more = "more" if abs(dice) > abs(play) else "less"
    verdict = f"**{capital(game.does(lucky, 'have'))} had the better luck,** and the dice have"
    lead = [
        f"{verdict} counted for {more} than the decisions." if abs(dice) > EXACTLY else None,
        beaten_though_perfect(game),
        the_dice(game, seat, steps),
        tally(game, seat, steps),
    ]
    values = "\n".join((figures(game), *account(game, seat, steps)))
    return Answer(lead, values, details=lambda: [LUCK], term="expected value")


def save(subject: Subject[Pig], query: Query) -> Answer:
    game, seat = subject.whole_game(), subject.mover if query.seat is None else query.seat
    if game.match and game.match.winner == seat:
        return Answer([f"**{capital(game.name(seat))} did not lose.**", f"{result_of(game)}."])
    if subject.is_over:
        steps = list(steps_of(game))
        opening = "**No decision was sure to save it:** that depended on the dice."
        return Answer([opening, tally(game, seat, steps), _peak(game, seat, steps)])
    chance, who = win_chance(subject.state, seat), subject.name(seat)
    can = ("could still" if subject.move else "can still") if chance else "could not"
    opening = f"**{capital(who)} {can} win** {any_game.before(subject)}"
    lead = [f"{opening}: the chance with perfect play is {percent(chance)}."]
    if seat != subject.mover:
        return Answer([*lead, decisions.scores(subject)], term="expected value")
    answer = decisions.best(subject, query)
    return replace(answer, lead=[*lead, *answer.lead])


def missed_win(subject: Subject[Pig], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat or 0
    steps = list(steps_of(game))
    opening = f"**{capital(game.name(seat))} missed no certain win.**"
    lead = [opening, UNCERTAIN, _peak(game, seat, steps), tally(game, seat, steps)]
    return Answer(lead, term="expected value")


def _peak(game: Subject[Pig], seat: int, steps: Sequence[Step]) -> str | None:
    if not steps or (game.match and game.match.winner == seat):
        return None
    top = max(steps, key=lambda step: win_chance(step.state, seat))
    chance = percent(win_chance(top.state, seat))
    return f"{game.whose(seat)} best chance before any move was **{chance}**, at move {top.number}."


def _cost(steps: Sequence[Step], seat: int) -> float:
    return sum(step.cost for step in steps if step.is_mistake and step.state.turn == seat)


def _who_played_better(game: Subject[Pig], steps: Sequence[Step]) -> Answer:
    gap = _cost(steps, 0) - _cost(steps, 1)
    better = f"**{capital(game.name(int(gap > 0)))} played better,**"
    verdict = better if abs(gap) > EXACTLY else "**Neither played better,**"
    lead = [f"{verdict} by the chance of winning given up in mistakes."]
    return Answer([*lead, *(tally(game, seat, steps) for seat in (0, 1))], term="expected value")


def _rows(own: Sequence[Step]) -> Iterator[str]:
    """A line for each mistake, and one for each run of right decisions."""
    for is_mistake, run in groupby(own, lambda step: step.is_mistake):
        first, *rest = steps = list(run)
        if rest and not is_mistake:
            yield f"`{first.number}–{rest[-1].number}` {counted(len(steps), 'right decision')}"
            continue
        yield from (f"`{step.number}` {_graded(step)}" for step in steps)


def _graded(step: Step) -> str:
    grade = f"**a mistake**, costing {points(step.cost)}" if step.is_mistake else "right"
    return f"{WORDINGS[step.action].done} at {step.state.turn_total}: {grade}"
