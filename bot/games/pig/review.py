"""A game of Pig, with what the dice did kept apart from what the players chose.

Every step moves the exact chance of winning. A roll of the die moves it by luck, and a decision
can only lower it for whoever makes it, so the swings add up to the result.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.cards import Card, Divider, Picture, card, small
from bot.explaining import any_game
from bot.explaining.answer import Answer, sentences
from bot.explaining.history import result_of, review_controls, winner_of
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig import decisions
from bot.games.pig.chances import points
from bot.games.pig.names import WORDINGS
from bot.pictures.chart import Axis, Note, Series, counting_ticks, line_chart
from bot.text import EXACTLY, capital, counted, percent, signed
from engine.analysis.value_iteration import action_chances, best_of, win_chance
from engine.games.pig import BUST, ROLL, Pig

SHOWN = 3  # mistakes that get a line and a button
LUCK = (
    "A roll's luck is the chance of winning after it, less the chance before it. "
    "A mistake's cost is the better move's chance, less that of the move that was made."
)


class Step(NamedTuple):
    """A decision and any roll that followed. Swings are in the decider's chance of winning."""

    number: int
    ply: int
    state: Pig
    action: int
    cost: float  # against the best decision
    face: int | None
    luck: float

    @property
    def is_mistake(self) -> bool:
        return self.cost > EXACTLY


def steps_of(game: Subject[Pig]) -> Iterator[Step]:
    states, actions = game.line.states, game.line.actions
    for number, ply in enumerate(game.line.decisions(), 1):
        state, action = states[ply], actions[ply]
        chances = action_chances(state)
        face = actions[ply + 1] if action == ROLL else None
        luck = win_chance(states[ply + 2], state.turn) - chances[ROLL] if face else 0.0
        yield Step(number, ply, state, action, max(chances.values()) - chances[action], face, luck)


def review_card(game: Subject[Pig], seat: int) -> Card:
    assert game.match
    steps = list(steps_of(game))
    mistakes = [step for step in steps if step.is_mistake]
    own = [step for step in mistakes if step.state.turn == seat]
    worst = sorted(sorted(own or mistakes, key=lambda step: -step.cost)[:SHOWN])
    return card(
        f"### Review\n{_summary(game, seat, steps)}",
        Divider(),
        "\n".join(account(game, seat, steps)),
        chart(game, seat, steps, worst),
        "\n".join([*(_mistake(game, step) for step in worst), *_bad_luck(game, seat, steps)]),
        small("Chances assume perfect play from each position. Swings are in percentage points."),
        *review_controls(
            game,
            max(worst, key=lambda step: step.cost).ply if worst else None,
            {step.ply: f"{game.adapter.sides[step.state.turn]} {_did(step)}" for step in worst},
        ),
    )


def went_wrong(game: Subject[Pig], query: Query) -> Answer:
    seat, steps = query.seat or 0, list(steps_of(game))
    if not game.line.decisions(seat):
        return Answer([any_game.no_move(game, seat)])
    lead = [_summary(game, seat, steps)]
    if (worst := turning_point(game, seat)) is None:
        return Answer(lead, term="expected value")
    answer = decisions.judge(worst, query)
    return replace(
        answer,
        lead=[*lead, f"The costliest mistake was move {worst.number}.", *answer.lead],
        values=habits(game, seat, steps),
    )


def should_have(game: Subject[Pig], query: Query) -> Answer:
    """Of a whole game: at the costliest mistake, or else at the player's last decision."""
    if game.move:
        return decisions.should_have(game, query)
    seat = query.seat or 0
    if not (own := game.line.decisions(seat)):
        return Answer([any_game.no_move(game, seat)])
    return decisions.should_have(turning_point(game, seat) or game.at(own[-1]), query)


def turning_point(game: Subject[Pig], seat: int) -> Subject[Pig] | None:
    own = [step for step in steps_of(game) if step.is_mistake and step.state.turn == seat]
    return game.at(max(own, key=lambda step: step.cost).ply) if own else None


def tally(game: Subject[Pig], seat: int, steps: Sequence[Step]) -> str:
    """Of the player's decisions among these steps."""
    own = [step for step in steps if step.state.turn == seat]
    costs, made = [step.cost for step in own if step.is_mistake], counted(len(own), "decision")
    if not costs:
        return f"{game.name(seat)} made **no mistake** in {made}."
    mistakes = counted(len(costs), "mistake")
    return f"{game.name(seat)} made **{mistakes}** in {made}, costing {points(sum(costs))}."


def habits(game: Subject[Pig], seat: int, steps: Sequence[Step]) -> str | None:
    """Whether the mistakes were of caution or of greed."""
    errors = [step.action for step in steps if step.is_mistake and step.state.turn == seat]
    timid, greedy = counted(len(errors) - errors.count(ROLL), "move"), errors.count(ROLL)
    who = capital(game.name(seat))
    return f"{who} held too soon on {timid}, and rolled too long on {greedy}." if errors else None


def the_dice(game: Subject[Pig], seat: int, steps: Sequence[Step]) -> str | None:
    luck, whom = luck_of(steps, seat), game.whom(seat)
    dice = f"**good luck** gave {whom}" if luck >= 0 else f"**bad luck** cost {whom}"
    return f"Over both players' rolls, {dice} {points(luck)}." if abs(luck) > EXACTLY else None


def beaten_though_perfect(game: Subject[Pig]) -> str | None:
    if game.bot is None or any_game.level_of(game) != "perfect" or winner_of(game) != 1 - game.bot:
        return None
    chance = percent(win_chance(game.line.states[0], game.bot))
    return f"Perfect play cannot choose the dice, so my chance at the start was only {chance}."


def luck_of(steps: Sequence[Step], seat: int) -> float:
    return sum(step.luck if step.state.turn == seat else -step.luck for step in steps)


def _summary(game: Subject[Pig], seat: int, steps: Sequence[Step]) -> str:
    return sentences(f"{result_of(game)}.", tally(game, seat, steps), the_dice(game, seat, steps))


def account(game: Subject[Pig], seat: int, steps: Sequence[Step]) -> Iterator[str]:
    first = percent(win_chance(game.line.states[0], seat))
    yield f"{capital(game.whose(seat))} chance of winning began at **{first}**"
    for player, sign in ((seat, -1), (1 - seat, 1)):
        cost = sum(step.cost for step in steps if step.is_mistake and step.state.turn == player)
        yield f"`{signed(sign * cost * 100, 1):>6}` {game.whose(player)} decisions"
    yield f"`{signed(luck_of(steps, seat) * 100, 1):>6}` the dice"
    yield f"and came to **{percent(win_chance(game.state, seat))}**"


def _mistake(game: Subject[Pig], step: Step) -> str:
    better = WORDINGS[best_of(action_chances(step.state))].name
    after = {None: "", BUST: " The die then showed a 1."}.get(step.face, " The die was kind.")
    return (
        f"`{step.number}` **Bad decision:** {_deed(game, step)}. "
        f"{capital(better)} was better by {points(step.cost)}.{after}"
    )


def _bad_luck(game: Subject[Pig], seat: int, steps: list[Step]) -> Iterator[str]:
    unlucky = [s for s in steps if s.state.turn == seat and s.face == BUST and not s.is_mistake]
    for step in sorted(unlucky, key=lambda step: step.luck)[:1]:
        yield (
            f"`{step.number}` **Bad luck:** {_deed(game, step)}, which was right. "
            f"The 1 cost {points(step.luck)}."
        )


def _deed(game: Subject[Pig], step: Step) -> str:
    return f"{game.name(step.state.turn)} {_did(step)}"


def _did(step: Step) -> str:
    state, verb = step.state, "rolled" if step.action == ROLL else "held"
    return f"{verb} at {state.turn_total}, with the scores {state.mine}–{state.theirs}"


def chart(game: Subject[Pig], seat: int, steps: list[Step], marked: list[Step]) -> Picture:
    states = [*(step.state for step in steps), game.state]
    chances = [win_chance(state, seat) for state in states]
    title = f"{game.adapter.sides[seat]}'s chance of winning"
    data = line_chart(
        Axis("after move", counting_ticks(len(steps))),
        Axis(title, {share / 4: f"{share / 4:.0%}" for share in range(5)}),
        [Series("", list(enumerate(chances)))],
        [
            Note((step.number, chances[step.number]), f"move {step.number}")
            for step in sorted(marked, key=lambda step: -step.cost)[:1]
        ],
    )
    span = f"between {percent(min(chances))} and {percent(max(chances))}"
    ends = f"from {percent(chances[0])} to {percent(chances[-1])}"
    return Picture("review.png", data, f"{title}, decision by decision: {ends}, {span}.")
