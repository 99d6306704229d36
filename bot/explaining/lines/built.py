"""When a player's line was put together, and what became of it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.explaining.answer import Answer
from bot.explaining.lines import outcome
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.habits import NO_PLAN
from bot.explaining.lines.open_lines import lines_named
from bot.explaining.questions.query import Query
from bot.text import capital, listed


class Building(NamedTuple):
    """One line's history, for one player, until an opposing mark spoilt it."""

    line: int
    marks: int  # how many, those of a typed board included
    added: list[int]  # the plies at which the player added one
    spoilt: int | None  # the ply of the first opposing mark

    def rank(self) -> tuple[int, bool, list[int]]:
        return self.marks, self.spoilt is None, self.added[-1:]


def built(game: Analysis, query: Query) -> Answer:
    """Of the lines that fit, the one that got furthest: still open if any is, and the latest."""
    subject, seat = game.subject, query.seat or 0
    other = game.game.grid.marks(subject.line.states[0], 1 - seat)
    lines = [line for line in lines_named(game.game, query.option) if not line & other]
    best = max((_building(game, seat, line) for line in lines), key=Building.rank, default=None)
    if best is None or not best.marks:
        which = "no such line" if query.option else "no line"
        return Answer([f"**{capital(subject.name(seat))} built {which}** in this game."])
    return Answer(
        [
            *_beginning(game, seat, best),
            *_fate(game, seat, best),
            NO_PLAN if seat == subject.bot else None,
        ],
        picture=lambda: game.game.board_picture(game, [], values=False),
        term="open line",
    )


def _building(game: Analysis, seat: int, line: int) -> Building:
    marks, states = game.game.grid.marks, game.subject.line.states
    added: list[int] = []
    for ply, state in enumerate(states[1:]):
        held = marks(state, seat) & line
        if marks(state, 1 - seat) & line:
            return Building(line, held.bit_count(), added, ply)
        if held != marks(states[ply], seat) & line:
            added.append(ply)
    return Building(line, (marks(states[-1], seat) & line).bit_count(), added, None)


def _beginning(game: Analysis, seat: int, building: Building) -> Iterator[str]:
    line, given = [building.line], building.marks - len(building.added)
    numbers = [str(ply + 1) for ply in building.added]
    if numbers:
        verb = "began" if building.marks == 1 else "added to" if given else "built"
        when = f"move{'s' * (len(numbers) > 1)} {listed(numbers)}"
        yield f"{game.subject.name(seat)} {verb} {game.say.own_lines(seat, line)} on **{when}**."
    if given:
        name = game.say.lines(seat, line)
        yield f"The starting board already had {given} of the marks in {name}."


def _one_short(turn: Analysis, move: int, line: int) -> str | None:
    did, made = turn.tactics(move), f"Move {turn.subject.number} made that line"
    if any(threat.line == line for threat in did.makes):
        return f"{made} part of {turn.game.words.fork}." if did.forks else f"{made} a threat."
    short = "that line one mark short, with the gap out of reach"
    return None if did.wins else f"Move {turn.subject.number} left {short}."


def _fate(game: Analysis, seat: int, building: Building) -> Iterator[str | None]:
    subject, length = game.subject, building.line.bit_count()
    for count, ply in enumerate(building.added, 1 + building.marks - len(building.added)):
        if count == length - 1:
            yield _one_short(game.at(ply), subject.line.actions[ply], building.line)
    if building.marks == length:
        yield from map(outcome.unstoppable, outcome.forced_ending(game)[:1])
        yield f"Move {building.added[-1] + 1} completed it."
    elif building.spoilt is not None:
        yield f"{subject.name(1 - seat)} blocked it on move {building.spoilt + 1}."
    else:
        be = "was left" if subject.is_over else "is still"
        yield f"That line {be} open, with {building.marks} of its {length} marks."
