"""Why to hold where one does: the rule of 20, what the scores change, and two decisions apart."""

from collections.abc import Iterator

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig import decisions
from bot.games.pig.adapter import DEPTHS
from bot.games.pig.decisions import MEAN_GAIN
from bot.games.pig.names import WORDINGS
from bot.games.pig.review import Step, steps_of
from bot.games.pig.strategy import stopping_total
from bot.games.pig.turn_odds import BREAK_EVEN
from bot.model.match import Line
from engine.games.pig import HOLD, ROLL, Pig

LISTED = 8
DERIVATION = (
    f"**A roll pays until the turn total t is {BREAK_EVEN}:** five times in six it gains "
    f"{MEAN_GAIN} on average, and once it loses t, and 5/6 × {MEAN_GAIN} > 1/6 × t while "
    f"t < {BREAK_EVEN}."
)
A_RACE = (
    "That maximises points per turn, but only reaching the goal first counts, so the best total "
    "for winning depends on both scores."
)
BY_THE_SCORES = "**As a rule, roll for longer when behind, and hold sooner when ahead.**"
FEWER_TURNS = "The nearer the opponent is to the goal, the fewer turns are left to get there first."


def derivation(game: Subject[Pig], query: Query) -> Answer:
    gist = [f"Below {BREAK_EVEN} a roll gains more than it risks, and above it less."]
    values = _examples(game, "perfect")
    return Answer(
        [DERIVATION, A_RACE],
        values,
        details=lambda: [FEWER_TURNS],
        term="expected value",
        gist=gist,
    )


def by_the_scores(game: Subject[Pig], query: Query) -> Answer:
    level = any_game.level_of(game)
    here = None if game.is_over else decisions.at_these_scores(game.state)
    own = [_examples(game, level)] if level and level in DEPTHS else []
    return Answer(
        [BY_THE_SCORES, FEWER_TURNS, here],
        "\n".join((_examples(game, "perfect"), *own)),
        details=lambda: [DERIVATION, A_RACE],
        term="expected value",
    )


def rule_of_thumb(game: Subject[Pig], query: Query) -> Answer:
    lead = [
        f"**Roll until the turn total is about {BREAK_EVEN}, then hold.**",
        BY_THE_SCORES.replace("**", ""),
        "When either player is close to the goal, roll until you reach it.",
        "No strategy wins every game, since the dice can beat any.",
    ]
    values = _examples(game, "perfect")
    return Answer(lead, values, details=lambda: [DERIVATION, A_RACE], term="expected value")


def contrast(subject: Subject[Pig], query: Query) -> Answer:
    """A decision beside the same player's opposite one that looks most at odds with it."""
    game = subject.whole_game()
    own = [step for step in steps_of(game) if step.state.turn == subject.mover]
    this = next(step for step in own if step.number == subject.number)
    others = [step for step in own if step.action != this.action and step.state.turn_total]
    if not others:
        return decisions.why(subject, query)

    def distance(other: Step) -> tuple[bool, int, int]:
        totals = {step.action: step.state.turn_total for step in (this, other)}
        excess = totals[ROLL] - totals[HOLD]
        return excess < 0, abs(excess), abs(other.number - this.number)

    first, second = pair = sorted((this, min(others, key=distance)))
    if (first.state.mine, first.state.theirs) == (second.state.mine, second.state.theirs):
        reason = "**The scores were the same, so only the turn total could matter.**"
    else:
        reason = "**The scores were different,** and where to stop depends on them."
    rest = [step for step in _stops_and_overruns(own) if step not in pair]
    return Answer(
        [reason, *(_beside_the_policy(game, step) for step in pair)],
        "\n".join(f"- {_beside_the_policy(game, step)}" for step in rest[-LISTED:]),
        details=lambda: [FEWER_TURNS],
        term="expected value",
    )


def _stops_and_overruns(own: list[Step]) -> Iterator[Step]:
    """Every hold, and every roll at a total as high as one of them."""
    lowest = min(step.state.turn_total for step in own if step.action == HOLD)
    return (step for step in own if step.action == HOLD or step.state.turn_total >= lowest)


def _beside_the_policy(game: Subject[Pig], step: Step) -> str:
    state, move = step.state, game.at(step.ply)
    level = any_game.level_of(game) if move.record else None
    who, level = ("my level", level) if level else ("perfect play", "perfect")
    policy = f"{who} {_stop(game, state, level)}"
    is_past_the_stop = state.turn_total >= stopping_total(game.adapter, state, level)
    if (left := state.goal - state.mine - state.turn_total) <= 0:
        policy = "holding wins the game"
    elif is_past_the_stop and game.adapter.choose(Line((state,)), level, 0).action == ROLL:
        policy = f"{who} rolls on, with only {left} to go"
    did = f"{move.name(state.turn)} {WORDINGS[step.action].done} at {state.turn_total}"
    return f"On move {step.number}, at {state.mine}–{state.theirs}, {did}, and there {policy}."


def _examples(game: Subject[Pig], level: str) -> str:
    """The same banked score against three of the opponent's."""
    goal = game.state.goal
    mine = max(1, goal // 5)
    places = {"Ahead": 0, "Level": mine, "Behind": goal // 2}
    who = "perfect play" if level == "perfect" else "my level"
    return "\n".join(
        f"- {place}, at {mine}–{theirs}, {who} {_stop(game, Pig(goal, mine, theirs), level)}"
        for place, theirs in places.items()
    )


def _stop(game: Subject[Pig], state: Pig, level: str) -> str:
    total = stopping_total(game.adapter, state, level)
    return "rolls to the goal" if state.mine + total >= state.goal else f"first holds at {total}"
