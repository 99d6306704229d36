"""The players and the turns of a game, as a question may point to them."""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import Any, NamedTuple, NoReturn

from bot.cards import RefusalError
from bot.explaining.explainer import Explainer
from bot.explaining.questions.people import Member, Person
from bot.explaining.questions.query import Tactic
from bot.explaining.subject import Subject
from bot.text import capital, counted, listed


class Turn(NamedTuple):
    """A decision that was made, or the one to come, and each way of counting up to it from 0."""

    ply: int
    mover: int
    made: int | None
    number: int  # among both players' moves
    own: int  # among the mover's
    back: int  # 1 for the mover's latest move, and 0 for the one to come


class Spell(NamedTuple):
    """One player's decisions in a row, which people call a turn. It is counted as a `Turn` is."""

    number: int
    own: int
    back: int
    first: Turn
    last: Turn


@dataclass(frozen=True)
class Timeline:
    """A seat of None stands for either player."""

    explainer: Explainer[Any]
    now: Subject[Any]

    @cached_property
    def turns(self) -> list[Turn]:
        line = self.now.line
        plies, seen = line.decisions(), Counter[int]()
        movers = [line.states[ply].player() for ply in plies]
        made, turns = Counter(movers), []
        for number, (ply, mover) in enumerate(zip(plies, movers, strict=True)):
            action, own = line.moves[ply].action, seen[mover]
            turns.append(Turn(ply, mover, action, number, own, made[mover] - own))
            seen[mover] += 1
        mover = self.now.mover
        return [*turns, Turn(len(line.moves), mover, None, len(plies), made[mover], 0)]

    @cached_property
    def spells(self) -> dict[Turn, Spell]:
        runs = [list(run) for _, run in groupby(self.turns, lambda turn: turn.mover)]
        if self.now.is_over and len(runs) > 1 and len(runs[-1]) > 1:  # nothing is to come
            runs.append([runs[-1].pop()])
        return {
            turn: Spell(number, number // 2, (len(runs) - number) // 2, run[0], run[-1])
            for number, run in enumerate(runs)
            for turn in run
        }

    @cached_property
    def owners(self) -> tuple[str, str]:
        """The asker's word for each seat."""
        return ("your", "my") if self.seat("asker") else ("my", "your")

    @cached_property
    def traits(self) -> Sequence[Set[str]]:
        """Of each move that was made."""
        return self.explainer.traits(self.now, self.owners)

    @cached_property
    def does(self) -> Callable[[Any, int, Tactic], bool]:
        """The explainer's, which each reading of one text would ask over again."""
        return cache(self.explainer.does)

    def subject(self, turn: Turn) -> Subject[Any]:
        return self.now if turn.made is None else self.now.at(turn.ply)

    def state(self, turn: Turn) -> Any:
        return self.now.line.states[turn.ply]

    def scores_at(self, number: int) -> set[int]:
        return self.explainer.scores(self.state(self.turns[number]))

    def seat(self, *people: Person | None) -> int | None:
        """Of the first of these who is not None."""
        now = self.now
        known = (each for each in people if each != "stranger" or now.bot is None)
        person = next((each for each in known if each is not None), None)
        if person is None or isinstance(person, int):
            return person
        if isinstance(person, Member):
            return self._seat_of(person)
        if now.bot is not None:
            return 1 - now.bot if person == "asker" else now.bot
        if now.asker is None or person == "bot":
            return None
        return now.asker if person == "asker" else 1 - now.asker

    def refuse(self, seat: int | None) -> NoReturn:
        """The move that was asked about has not been made."""
        now = self.now
        if now.match is None and not now.line.moves:
            raise RefusalError(
                "That board does not show the order of its moves. Ask about the next move, or "
                "give me the board as it was before the move that you mean."
            )
        who = "the players have" if seat is None else now.does(seat, "have")
        made = len(now.line.decisions(seat))
        count = f"only {counted(made, 'move')}" if made else "no move"
        raise RefusalError(f"{capital(who)} made {count} in that game.")

    def refuse_total(self, seat: int | None, total: float) -> NoReturn:
        states = (self.state(turn) for turn in self.turns if seat in (None, turn.mover))
        recent = [str(each) for state in states if (each := self.explainer.totals(state)[0])][-6:]
        who = "Nobody ever" if seat is None else f"{capital(self.now.name(seat))} never"
        latest = f" The latest totals were {listed(recent)}." if recent else ""
        raise RefusalError(f"{who} had a turn total of {total:g} in that game.{latest}")

    def _seat_of(self, member: Member) -> int | None:
        match, plays = self.now.match, self.now.asker is not None
        if match and member.id and (seat := match.seat_of(member.id)) is not None:
            return seat
        if match and member.id is None and match.is_duel == plays:  # only one other member is in it
            return self.seat("rival" if plays else "asker")
        raise RefusalError(
            "I cannot tell whose game that is. Pick a member who has played here from the list "
            "that opens after @, or say X or O."
        )
