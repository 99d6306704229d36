"""A game of Pig turn by turn: who led when, and each player's figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.explaining.answer import Answer
from bot.explaining.history import result_of
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.review import chart, steps_of
from bot.text import capital, counted, percent, times
from engine.analysis.value_iteration import win_chance
from engine.games.pig import BUST, Pig

LISTED, MOST_LISTED = 10, 40  # turns: on the card, and in its details


class Turn(NamedTuple):
    number: int
    before: Pig
    after: Pig
    total: int  # banked, lost, or still at stake
    faces: tuple[int, ...]

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def rolls(self) -> int:
        return len(self.faces)

    @property
    def is_over(self) -> bool:
        return self.after.turn != self.seat

    @property
    def banked(self) -> int:
        return self.after.score(self.seat) - self.before.mine

    @property
    def is_bust(self) -> bool:
        return BUST in self.faces

    @property
    def leader(self) -> int | None:
        """On banked points, when the turn ends."""
        x, o = self.after.score(0), self.after.score(1)
        return None if x == o else int(o > x)


def turns_in(game: Subject[Pig]) -> list[Turn]:
    states = game.line.states
    steps = zip(states, game.line.actions, states[1:], strict=False)
    turns = groupby(steps, lambda step: step[0].turn)
    return [_turn(number, list(own)) for number, (_, own) in enumerate(turns, 1)]


def _turn(number: int, steps: Sequence[tuple[Pig, int, Pig]]) -> Turn:
    last, _, after = steps[-1]
    faces = tuple(face for state, face, _ in steps if state.rolling)
    return Turn(number, steps[0][0], after, max(last.turn_total, after.turn_total), faces)


def course(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if not (turns := [turn for turn in turns_in(game) if turn.is_over]):
        return Answer(["**No turn has ended yet,** so the scores have not changed."])
    seat, is_open = game.asker or 0, not game.is_locked
    points = f"{game.state.score(seat)} to {game.whose(1 - seat)} {game.state.score(1 - seat)}"
    held = f"{game.name(seat)} had {points}"
    lead = [
        _lead_changes(game, turns),
        f"{result_of(game)}: after {counted(len(turns), 'turn')} {held}.",
        _biggest_lead(game, turns),
        biggest_swing(game, turns, seat) if is_open else None,
    ]

    def listing(most: int) -> str:
        which = "each turn" if len(turns) <= most else f"each of the last {most} turns"
        what = "score and chance of winning" if is_open else "score"
        heading = f"After {which}, {game.whose(seat)} {what}:"
        return "\n".join((heading, *(_row(game, turn, seat) for turn in turns[-most:])))

    return Answer(
        lead,
        listing(LISTED),
        (lambda: chart(game, seat, list(steps_of(game)), [])) if is_open else None,
        lambda: [figures(game), listing(MOST_LISTED) if len(turns) > LISTED else None],
        term="expected value",
    )


def figures(game: Subject[Pig]) -> str:
    """A line for each player: their 1s and what those lost, their best turn and longest run."""
    return "\n".join(
        f"- {capital(_busts(game, seat, own))} {capital(_records(game, seat, own))}"
        for seat, own in _by_player(turns_in(game))
    )


def faces_rolled(game: Subject[Pig]) -> Iterator[str]:
    for seat, own in _by_player(turns_in(game)):
        counts = Counter(face for turn in own for face in turn.faces)
        each = ", ".join(f"{face}: {counts[face]}" for face in range(1, 7))
        yield f"- {capital(game.whose(seat))} count of each face is `{each}`"


def busts(game: Subject[Pig], first: int = 0) -> Iterator[str]:
    players = sorted(_by_player(turns_in(game)), key=lambda each: each[0] != first)
    return (_busts(game, seat, own) for seat, own in players)


def averages(game: Subject[Pig]) -> Iterator[str]:
    for seat, own in _by_player([turn for turn in turns_in(game) if turn.is_over]):
        mean = sum(turn.banked for turn in own) / len(own)
        turns = counted(len(own), "turn")
        yield f"In this game {game.name(seat)} averaged {mean:.1f} over {turns}."


def _by_player(turns: Sequence[Turn]) -> Iterator[tuple[int, list[Turn]]]:
    for seat in (0, 1):
        if own := [turn for turn in turns if turn.seat == seat]:
            yield seat, own


def _busts(game: Subject[Pig], seat: int, own: Sequence[Turn]) -> str:
    lost, rolls = [turn.total for turn in own if turn.is_bust], sum(turn.rolls for turn in own)
    ones = f"{game.name(seat)} had a 1 on **{len(lost)}** of {counted(rolls, 'roll')}"
    cost = f", losing **{counted(sum(lost), 'point')}**" if lost else ""
    return f"{ones}, in {counted(len(own), 'turn')}{cost}."


def _records(game: Subject[Pig], seat: int, own: Sequence[Turn]) -> str:
    top, run = max(own, key=lambda turn: turn.banked), max(t.rolls - t.is_bust for t in own)
    longest = f"longest run in one turn without a 1 was **{counted(run, 'roll')}**"
    if not top.banked:
        return f"{game.name(seat)} banked nothing, and {game.whose(seat)} {longest}."
    biggest = f"biggest turn banked **{top.banked}** (turn {top.number})"
    return f"{game.whose(seat)} {biggest}, and {game.whose(seat)} {longest}."


def _lead_changes(game: Subject[Pig], turns: Sequence[Turn]) -> str:
    led = (turn for turn in turns if turn.leader is not None)
    takings = [(seat, next(run).number) for seat, run in groupby(led, lambda t: t.leader or 0)]
    if not takings:
        return "**Nobody has led** at the end of a turn."
    seat, number = takings[-1]
    if len(takings) == 1:
        return f"**The lead never changed hands** after {game.name(seat)} took it on turn {number}."
    took = f"{game.name(seat)} took it last, on turn {number}"
    return f"**The lead changed hands {times(len(takings) - 1)},** and {took}."


def _biggest_lead(game: Subject[Pig], turns: Sequence[Turn]) -> str | None:
    top = max(turns, key=lambda turn: abs(turn.after.mine - turn.after.theirs))
    if top.leader is None:
        return None
    size = abs(top.after.mine - top.after.theirs)
    return f"The biggest lead was {size}, for {game.whom(top.leader)}, after turn {top.number}."


def biggest_swing(game: Subject[Pig], turns: Sequence[Turn], seat: int) -> str:
    def ends(turn: Turn) -> tuple[float, float]:
        return win_chance(turn.before, seat), win_chance(turn.after, seat)

    top = max(turns, key=lambda turn: abs(ends(turn)[1] - ends(turn)[0]))
    before, after = map(percent, ends(top))
    chance = f"{game.whose(seat)} chance of winning went from {before} to {after}"
    return f"The biggest swing was **turn {top.number}**, when {deed(game, top)}: {chance}."


def deed(game: Subject[Pig], turn: Turn) -> str:
    lost = f"lost {turn.total} to a 1" if turn.total else "began with a 1"
    return f"{game.name(turn.seat)} {lost if turn.is_bust else f'banked {turn.banked}'}"


def _scores(state: Pig, seat: int) -> str:
    return f"{state.score(seat)}–{state.score(1 - seat)}"


def _row(game: Subject[Pig], turn: Turn, seat: int) -> str:
    chance = "" if game.is_locked else f", {percent(win_chance(turn.after, seat))}"
    return f"`{turn.number}` {deed(game, turn)}: {_scores(turn.after, seat)}{chance}"
