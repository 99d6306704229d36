"""One try of a finished game: what its player could know, and what was true."""

from dataclasses import dataclass
from functools import cached_property

from bot.explaining.subject import Subject
from bot.games.phantom.adapter import BELIEVED, GUESSED
from bot.games.phantom.grading import MISTAKE, Graded, appraisal, assessment, best_square, loss
from bot.games.phantom.observations import Try
from bot.games.phantom.prospects import PROSPECTS
from bot.model.search_record import SearchRecord, record_of
from bot.text import EXACTLY, signed
from engine.adversarial.belief_search import Appraisal, appraise
from engine.adversarial.regret_matching import ROUNDS
from engine.analysis.beliefs import belief_state, equally_likely
from engine.analysis.determinization import as_if_known, determinize
from engine.analysis.tic_tac_toe import entry
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import TicTacToe


@dataclass(frozen=True)
class Moment:
    """A position as its mover saw it, and the try made from it, if any."""

    subject: Subject[Phantom]

    @property
    def view(self) -> View:
        return self.subject.state.view(self.subject.mover)

    @property
    def truth(self) -> TicTacToe:
        return self.subject.state.board()

    @property
    def who(self) -> str:
        return self.subject.name(self.subject.mover)

    @property
    def square(self) -> int | None:
        return self.subject.move.action if self.subject.move else None

    @property
    def tried(self) -> int:
        assert self.square is not None
        return self.square

    def record(self, algorithm: str) -> SearchRecord | None:
        record = record_of(self.subject.move)
        return record if record and record.algorithm == algorithm else None

    @property
    def guess(self) -> TicTacToe | None:
        """The one board that the easy level took to be true."""
        record = self.record(GUESSED)
        return determinize(self.view, seed=record.seed).board if record else None

    @cached_property
    def seen(self) -> Appraisal:
        """A try of the hard level's is replayed by its budget, and keeps its stored values."""
        if not (record := self.record(BELIEVED)):
            return appraisal(self.view)
        values, odds = ({s: each[i] for s, each in record.values.items()} for i in (0, 1))
        again = (
            appraisal(self.view) if record.budget == ROUNDS else appraise(self.view, record.budget)
        )
        return Appraisal(again.weights, values, odds)

    @cached_property
    def weights(self) -> dict[TicTacToe, float]:
        """How likely the mover took each board to be."""
        return (
            equally_likely(belief_state(self.view)) if self.record(GUESSED) else self.seen.weights
        )

    @cached_property
    def if_known(self) -> dict[int, float]:
        return as_if_known(self.view, self.seen.weights)

    @property
    def best(self) -> int:
        return best_square(self.seen)

    def loss(self, square: int) -> float:
        return loss(self.seen, square)

    def assessment(self, square: int) -> str:
        return assessment(self.seen, square, self.square)

    @property
    def made(self) -> Try:
        return Try(self.view, self.tried, self.is_taken(self.tried))

    @property
    def graded(self) -> Graded:
        return Graded(self.made, self.seen, str(self.subject.number), self.subject.when)

    @property
    def is_mistake(self) -> bool:
        return self.square is not None and self.loss(self.square) > MISTAKE

    @property
    def mirage(self) -> int | None:
        """The worst square that solving each board as if known would rank first, if a mistake."""
        top = max(self.if_known.values())
        firsts = (square for square, value in self.if_known.items() if value > top - EXACTLY)
        worst = max(firsts, key=lambda square: round(self.loss(square), 9))
        return worst if self.loss(worst) > MISTAKE else None

    def worth(self, square: int) -> str:
        return signed(self.seen.values[square], 2)

    @property
    def passed_over(self) -> list[int]:
        """The squares that would have won at once, if the turn went to another."""
        wins = [square for square in range(9) if PROSPECTS["win"].holds(self.truth, square)]
        return [] if self.is_taken(self.tried) or self.tried in wins else wins

    def is_taken(self, square: int) -> bool:
        return square not in self.truth.actions()


def moments_of(game: Subject[Phantom], seat: int | None = None) -> list[Moment]:
    return [Moment(game.at(ply)) for ply in game.line.decisions(seat)]


def costliest(game: Subject[Phantom], seat: int | None) -> Moment | None:
    mistakes = [moment for moment in moments_of(game, seat) if moment.is_mistake]
    return max(mistakes, key=lambda moment: moment.loss(moment.tried), default=None)


def leader(board: TicTacToe) -> int | None:
    """Who has won, or could force a win if both players saw every mark."""
    outcome = entry(board).verdict.outcome
    return None if not outcome else board.player() if outcome > 0 else 1 - board.player()
