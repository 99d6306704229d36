"""What a game of Pig teaches: a player's habit, and what a depth limit cost."""

from collections.abc import Sequence
from dataclasses import replace

from bot.explaining import any_game
from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.history import retry_buttons
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig import decisions
from bot.games.pig.adapter import DEPTHS
from bot.games.pig.chances import other_than, points
from bot.games.pig.names import WORDINGS
from bot.games.pig.review import Step, steps_of, tally, the_dice, turning_point
from bot.games.pig.searches import DEEPEST, choice_at
from bot.text import counted
from engine.games.pig import HOLD, ROLL, Pig

HABITS = {HOLD: ("Roll for longer", "held too soon"), ROLL: ("Hold sooner", "rolled too long")}
SHALLOWEST = 2  # at depth 1 a search stops before the die lands, so the two moves tie
NO_FAVOURS = "I never ease off: I always make the move that my level scores highest."


def tip(subject: Subject[Pig], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat or 0
    steps = list(steps_of(game))
    if not (mistakes := [s for s in steps if s.is_mistake and s.state.turn == seat]):
        lead = [
            "**Let the scores decide when to hold,** not the rolls that came before.",
            tally(game, seat, steps) if game.line.decisions(seat) else None,
            decisions.at_these_scores(game.line.states[0] if game.is_over else game.state),
            the_dice(game, seat, steps),
        ]
        return Answer(lead, term="expected value")
    habit = max(([s for s in mistakes if s.action == move] for move in HABITS), key=_cost)
    worst = max(habit, key=lambda step: step.cost)
    (advice, fault), move = HABITS[worst.action], game.at(worst.ply)
    did = f"{WORDINGS[worst.action].done} at {worst.state.turn_total}"
    lead = [
        f"**{advice}:** {game.name(seat)} {fault} on {counted(len(habit), 'move')}, "
        f"costing {points(_cost(habit))} in all.",
        f"On move {worst.number}, the costliest of those, {game.name(seat)} {did}.",
        decisions.idea(move),
        tally(game, seat, steps) if len(habit) < len(mistakes) else None,
    ]
    return Answer(lead, buttons=retry_buttons(move), term="expected value", about=move)


def horizon(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if game.bot is None:
        return Answer([NOT_PLAYING])
    steps = list(steps_of(game))
    own = [step for step in steps if game.line.moves[step.ply].record]
    dice = the_dice(game, 1 - game.bot, steps)
    if (depth := DEPTHS.get(any_game.level_of(game) or "")) is None:
        opening = (
            "**I played my best, with no depth limit:** the perfect level's chances are exact."
        )
        return Answer([opening, NO_FAVOURS, dice], term="horizon effect")
    limit = f"my limit of {depth} decisions"
    if not (mistakes := [step for step in own if step.is_mistake]):
        opening = f"**I played my best, and {limit} has cost me nothing** in this game."
        return Answer([opening, NO_FAVOURS, dice], term="horizon effect")
    worst = max(mistakes, key=lambda step: step.cost)
    answer = decisions.why(game.at(worst.ply), Query(query.kind))
    lead = [
        f"**I tried my best, but {limit} cost me** {points(_cost(mistakes))}, "
        f"in {counted(len(mistakes), 'mistake')}.",
        f"The worst was move {worst.number}.",
        *answer.lead[:3],
        NO_FAVOURS,
    ]
    return replace(answer, lead=lead, buttons=(), term="horizon effect", about=game.at(worst.ply))


def depth_needed(subject: Subject[Pig], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat or 0
    if (worst := turning_point(game, seat)) is None:
        if not game.line.decisions(seat):
            return Answer([any_game.no_move(game, seat)])
        clean = tally(game, seat, list(steps_of(game)))
        return Answer(["**Looking further ahead would not have helped.**", clean])
    assert worst.move
    right, depth = other_than(worst.move.action), DEEPEST + 1
    while depth > SHALLOWEST and choice_at(worst.state, depth - 1) == right:
        depth -= 1
    avoid = f"to avoid {game.whose(seat)} costliest mistake, move {worst.number}"
    if depth > DEEPEST:
        opening = f"**Even {DEEPEST} decisions ahead is not enough** {avoid}."
    else:
        opening = f"**Looking {counted(depth, 'decision')} ahead is enough** {avoid}."
    answer = decisions.judge(worst, query)
    how = f"That is by expectiminimax with my evaluation, at depths {SHALLOWEST} to {DEEPEST}."
    return replace(answer, lead=[opening, answer.lead[0], how], term="horizon effect")


def _cost(steps: Sequence[Step]) -> float:
    return sum(step.cost for step in steps)
