"""What a move does on the board, in words. Nothing here searches, or decides what is true."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.explaining.subject import Subject
from bot.text import capital, counted, listed, plies
from engine.adversarial.verdicts import Verdict
from engine.analysis.facts import tactics_of
from engine.analysis.forks import Fork, forks_of, is_only_put_off, joined, lines_through, threats_of
from engine.analysis.tactics import Grid, Tactics, Threat, actions_of

OPEN_THREE = "an open three"
MOST_LINES = 2  # with more, the names of the lines would crowd out the rest of an answer


class Vocabulary(NamedTuple):
    """What one game calls things."""

    moves: Callable[[Sequence[int], str], str]  # "top-left or centre", "columns 3 and 4"
    line: Callable[[int], str]  # "top row"
    squares: Callable[[int], str]  # "top-left and centre", "row 2 of column 3"
    choice: str  # what a move picks: "square", "column"
    taken: str  # why one cannot be picked: "already taken", "full"
    fork: str  # "a fork", "a double threat"
    start: str  # where a search that takes moves in order begins
    first: str  # where a search that takes moves in order sends a tie
    exact_first: str  # and where the exact search does

    def move(self, move: int) -> str:
        return self.moves([move], "")


class Deed(NamedTuple):
    """One thing that a move does."""

    to: str  # "block your top row"
    it: str  # "blocks your top row"
    depth: int | None = None  # the plies to the ending at stake: odd for a win, even for a loss
    because: str | None = None  # a sentence on why that matters


def meaning(verdict: Verdict) -> str:
    """What a move leads to. Plies count the move itself."""
    if verdict.outcome == 0:
        return "draws"
    if verdict == (1, 1):
        return "wins now"
    return f"{'wins' if verdict.outcome > 0 else 'loses'} in {plies(verdict.plies)}"


@dataclass(frozen=True)
class Narrator:
    """Speaks of the mover in one position as "me", and of the other player as "foe"."""

    subject: Subject[Any]
    words: Vocabulary
    grid: Grid

    @property
    def me(self) -> int:
        return self.subject.mover

    @property
    def foe(self) -> int:
        return 1 - self.subject.mover

    def played(self, move: int) -> str:
        verb = "played" if self.subject.move else "should play"
        return f"{capital(self.subject.name(self.me))} {verb} **{self.words.move(move)}**"

    def deeds(self, move: int) -> list[Deed]:
        """The most telling first."""
        return list(self._deeds(move, tactics_of(self.grid, self.subject.state, move)))

    def description(self, move: int) -> list[str]:
        """What a move does, with no judgement of it."""
        if not (deeds := self.deeds(move)):
            return [self.quiet(move)]
        return [f"It {deeds[0].it}.", *self.also(deeds)]

    def which(self, move: int) -> str:
        """`, which blocks your top row and makes a fork`, or nothing for a quiet move."""
        deeds = self.deeds(move)
        told = deeds[: 2 if tactics_of(self.grid, self.subject.state, move).forks else 1]
        return f", which {' and '.join(deed.it for deed in told)}" if told else ""

    def also(self, deeds: Sequence[Deed]) -> Iterator[str]:
        """What follows the first deed."""
        for number, deed in enumerate(deeds):
            if number:
                yield f"The move also {deed.it}."
            if deed.because:
                yield deed.because

    def quiet(self, move: int) -> str:
        mine, spoilt = lines_through(self.grid, self.subject.state, move)
        me, foe = self.subject.whom(self.me), self.subject.name(self.foe)
        lies = f"It lies on {counted(mine, 'line') if mine else 'no line'} still open to {me}"
        return f"{lies}, and spoils {spoilt} that {foe} had begun." if spoilt else f"{lies}."

    def flaw(self, move: int) -> str | None:
        """What a move allows at once, if anything."""
        did, foe = tactics_of(self.grid, self.subject.state, move), self.subject.whom(self.foe)
        if len(did.ignores) > MOST_LINES:
            return f"It lets {foe} win with {self.moves(actions_of(did.ignores), 'or')}."
        if did.ignores:
            complete = self.completing(self.foe, did.ignores)
            return f"It lets {foe} {complete}{self.by_playing(did.ignores)}."
        if did.opens:
            line = self.threats(self.foe, did.opens)
            return f"It gives away the square above, which completes {line}."
        if forks := forks_of(self.grid, self.subject.state.result(move), self.foe):
            return f"It lets {foe} make {self.fork_with(forks)}."
        return None

    def gifts(self) -> str | None:
        """The moves that would lift the opponent to a winning square."""
        state = self.subject.state
        opened = {move: tactics_of(self.grid, state, move).opens for move in state.actions()}
        if not (moves := [move for move in opened if opened[move]]):
            return None
        lines = self.threats(self.foe, (each for move in moves for each in opened[move]), "or")
        return (
            f"{self.moves(moves, 'or')} would give away the square above, which completes {lines}."
        )

    def by_playing(self, threats: tuple[Threat, ...]) -> str:
        """` with column 3`, unless the line's own name says so."""
        at = self.moves(actions_of(threats), "or")
        is_said = all(self.words.line(threat.line).endswith(f" in {at}") for threat in threats)
        return "" if is_said else f" with {at}"

    def fork_with(self, forks: Sequence[Fork]) -> str:
        return f"{self.fork_name(forks)} with {self.moves([fork.move for fork in forks], 'or')}"

    def forks_threatened(self, move: int) -> tuple[Fork, ...]:
        """Those that the mover could make next, if there were none before the move."""
        state, after = self.subject.state, self.subject.state.result(move)
        is_too_late = after.is_terminal() or threats_of(self.grid, after, self.foe)
        if is_too_late or forks_of(self.grid, state, self.me):
            return ()
        return forks_of(self.grid, after, self.me)

    def fork_name(self, forks: Sequence[Fork]) -> str:
        return OPEN_THREE if all(fork.is_open_three for fork in forks) else self.words.fork

    def result(self, verdict: Verdict, *, would: bool = False) -> str:
        """From the mover's verdict: `you lose in 2 plies`, `it would be a draw`."""
        if verdict.outcome == 0:
            return "it would be a draw" if would else "it is a draw"
        verb = "win" if verdict.outcome > 0 else "lose"
        when = "at once" if verdict.plies == 1 else f"in {plies(verdict.plies)}"
        if would:
            return f"{self.subject.name(self.me)} would {verb} {when}"
        return f"{self.subject.does(self.me, verb)} {when}"

    def naming(self, move: int, sentence: str | None, opening: str = "") -> str | None:
        return sentence and self.named(move, sentence, opening)

    def named(self, move: int, sentence: str, opening: str = "") -> str:
        """A sentence about a move, with its name in place of the opening "It"."""
        return re.sub("^It", capital(opening + self.words.move(move)), sentence)

    def play(self, moves: Sequence[int], verdict: Verdict) -> str:
        """A line of play from this position, and how the game ends."""
        winner = self.subject.adapter.sides[self.me if verdict.outcome > 0 else self.foe]
        ending = f"{winner} wins" if verdict.outcome else "it is a draw"
        if (rest := verdict.plies - len(moves)) > 0:
            return f"{self.steps(moves)} → …, and {ending} {plies(rest)} later."
        return f"{self.steps(moves)}, and {ending}."

    def steps(self, moves: Sequence[int]) -> str:
        sides = self.subject.adapter.sides
        return " → ".join(
            f"{sides[(self.me + ply) % 2]} {self.words.move(move)}"
            for ply, move in enumerate(moves)
        )

    def moves(self, moves: Iterable[int], last: str = "and") -> str:
        return self.words.moves(sorted(moves), last)

    def own(self, seat: int) -> str:
        """The possessive for a player who has just been named."""
        whose = self.subject.whose(seat)
        return whose if whose in ("my", "your") else "their"

    def lines(self, seat: int, lines: Iterable[int], last: str = "and") -> str:
        return f"{self.subject.whose(seat)} {self._names(lines, last)}"

    def own_lines(self, seat: int, lines: Iterable[int], last: str = "and") -> str:
        return f"{self.own(seat)} {self._names(lines, last)}"

    def completing(self, seat: int, threats: tuple[Threat, ...]) -> str:
        """`complete their top row`, of a player who has just been named."""
        return f"complete {self.own_lines(seat, (threat.line for threat in threats), 'or')}"

    def threats(self, seat: int, threats: Iterable[Threat], last: str = "and") -> str:
        return self.lines(seat, (threat.line for threat in threats), last)

    def cannot_block(self, seat: int, threats: tuple[Threat, ...]) -> str:
        moves = actions_of(threats)
        every = "both" if len(moves) == 2 else "all of"
        return f"{self.subject.name(seat)} cannot block {every} {self.moves(moves)}"

    def _names(self, lines: Iterable[int], last: str) -> str:
        return listed(dict.fromkeys(map(self.words.line, lines)), last)

    def _deeds(self, move: int, did: Tactics) -> Iterator[Deed]:
        if did.wins:
            won = joined(did.wins)
            own, line = self.own_lines(self.me, won), self.lines(self.me, won)
            yield Deed(f"complete {own} and win", f"completes {line} and wins", 1)
        if did.blocks:
            line = self.threats(self.foe, did.blocks)
            yield Deed(f"block {line}", f"blocks {line}", 2)
        if did.forks:
            name = self.fork_name([Fork(move, did.makes)])
            why = f"That is two threats at once: {self.cannot_block(self.foe, did.makes)}."
            yield Deed(f"make {name}", f"makes {name}", 3, why)
        elif did.stops_fork:
            yield self._stopping(move)
        if did.makes and not did.forks:
            yield self._threatening(move, did)
        if forks := self.forks_threatened(move):
            fork = f"to make {self.fork_with(forks)}"
            yield Deed(f"threaten {fork}", f"threatens {fork}")
        if did.prepares:
            line = self.threats(self.me, did.prepares)
            yield Deed(f"set up {line}", f"sets up {line} for later")

    def _threatening(self, move: int, did: Tactics) -> Deed:
        line, after = self.threats(self.me, did.makes), self.subject.state.result(move)
        deed = Deed(f"threaten {line}", f"threatens to complete {line}")
        every = threats_of(self.grid, after, self.me)
        reply, *others = actions_of(every)
        if did.loses_at_once:
            return deed
        if others:
            both = self.cannot_block(self.foe, every)
            return deed._replace(it=f"{deed.it}, and with a threat already there {both}")
        forced = f"{deed.it}, so {self.subject.name(self.foe)} must play {self.words.move(reply)}"
        is_stacked = tactics_of(self.grid, after, reply).opens
        stacked = "That block gives away the square above, which wins." if is_stacked else None
        return deed._replace(it=forced, because=stacked)

    def _stopping(self, move: int) -> Deed:
        forks = forks_of(self.grid, self.subject.state, self.foe)
        name, at = self.fork_name(forks), self.moves([fork.move for fork in forks], "or")
        shape = (
            "three in a line with both ends free" if name == OPEN_THREE else "two threats at once"
        )
        why = f"Left alone, {self.subject.name(self.foe)} could play {at} and have {shape}."
        if is_only_put_off(self.grid, self.subject.state, move):
            return Deed(f"stop {name} for now", f"stops {name} for now", 4, why)
        return Deed(f"stop {name}", f"stops {name}", 4, why)
