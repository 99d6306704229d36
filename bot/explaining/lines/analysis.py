"""One position of a game of lines, with all that is worked out about it for one request."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import islice
from operator import or_
from typing import Any, NamedTuple

from bot.cards import Button, Picture
from bot.explaining.lines.narrator import Narrator, Vocabulary
from bot.explaining.questions.query import Choice, Query, Tactic
from bot.explaining.subject import Subject
from bot.model.match import Move
from engine import compiled
from engine.adversarial.deepening import Deepened, deepen
from engine.adversarial.verdicts import Verdict
from engine.analysis.facts import Facts, best_play, facts_about, tactics_of
from engine.analysis.forks import Fork, forks_of, threats_of
from engine.analysis.tactics import Grid, Tactics, Threat
from engine.deadline import Deadline

SEARCH_SECONDS = 3.0
PLAIN_DEPTH = 5  # plain Python searches this deep in a blink, so it need not wait for the compiler


class Horizon(NamedTuple):
    """How to read the scores of one depth-limited search."""

    depth: int
    win: int
    empty: int  # squares left on the board

    def seen(self, score: int) -> Verdict | None:
        """The forced ending behind a score, or None if the score is an estimate."""
        if (length := self.win - abs(score)) <= self.depth:
            return Verdict(1 if score > 0 else -1, length)
        return Verdict(0, self.empty) if self.empty <= self.depth else None


class LineGame(ABC):
    """What is particular to one game of lines."""

    grid: Grid
    words: Vocabulary
    win: int  # a search scores a finished game ±(win − depth)
    rules: tuple[str, ...]
    features: str  # what the evaluation function counts, as a sentence
    place_weight: str  # and what it makes of where a mark is
    favoured: Choice = ()  # a move that it rewards for its place alone
    depths: Mapping[str, int]  # of the depth-limited levels
    exact_search: str  # what finds the exact values
    simulations: int  # of the MCTS level
    # How deep a textbook search is shown, where the bot ran none. None is to the end of the game.
    shown_depth: int | None
    starter_wins: bool  # from the empty board, with perfect play; otherwise it is a draw

    @property
    def is_small(self) -> bool:
        """Whether a textbook search reaches the end in no time, with scores that read easily."""
        return self.shown_depth is None

    def score(self, verdict: Verdict) -> int:
        return verdict.outcome * (self.win - verdict.plies)

    def horizon(self, state: Any, depth: int) -> Horizon:
        taken = self.grid.marks(state, 0) | self.grid.marks(state, 1)
        return Horizon(depth, self.win, (reduce(or_, self.grid.lines) & ~taken).bit_count())

    @abstractmethod
    def oracle(self) -> Callable[[Any], Mapping[int, Verdict]]:
        """Exact verdicts for the length of one request, in the order that breaks ties."""

    @abstractmethod
    def coordinates(self, marks: int) -> Iterable[tuple[int, int]]:
        """The column and row of each square, as players number them."""

    @abstractmethod
    def symmetries(self, marks: int) -> Iterable[int]:
        """A set of squares, as it is and under each turn or reflection of the board."""

    @abstractmethod
    def evaluation(self, subject: Subject[Any], leaf: Any) -> list[str]:
        """The terms of the leaf's evaluation for the subject's mover, a line each."""

    @abstractmethod
    def board_picture(self, analysis: "Analysis", moves: Sequence[int], values: bool) -> Picture:
        """The board after these moves, perhaps with what each first move is worth."""

    @abstractmethod
    def tree_picture(self, analysis: "Analysis") -> Picture:
        """The search from the position."""

    @abstractmethod
    def minimax_nodes(self, state: Any, depth: int | None) -> int: ...

    def alpha_beta_buttons(self, analysis: "Analysis") -> Iterable[Button]:
        return ()

    def tree_buttons(self, analysis: "Analysis") -> Iterable[Button]:
        return ()

    def why_picture(self, analysis: "Analysis") -> Picture:
        return self.board_picture(analysis, [analysis.facts.move], values=True)

    def notes(self, analysis: "Analysis") -> Iterable[str]:
        """Details that only this game has."""
        return ()


@dataclass(frozen=True)
class Analysis:
    """Exact values are found only if an answer needs them, since a solver may take seconds."""

    subject: Subject[Any]
    game: LineGame
    verdicts_of: Callable[[Any], Mapping[int, Verdict]]

    @property
    def say(self) -> Narrator:
        return Narrator(self.subject, self.game.words, self.game.grid)

    @property
    def algorithm(self) -> str | None:
        """Of the search that chose the subject's move, if the bot did."""
        return self.subject.record.algorithm if self.subject.record else None

    @property
    def empty(self) -> int:
        """The squares left on the board."""
        return self.horizon(0).empty

    def horizon(self, depth: int) -> Horizon:
        return self.game.horizon(self.subject.state, depth)

    @cached_property
    def facts(self) -> Facts:
        """About the subject's move or, if it has none, the best one."""
        state, move = self.subject.state, self.subject.move
        return facts_about(
            self.game.grid, state, self.verdicts_of(state), move.action if move else None
        )

    @property
    def value(self) -> Verdict:
        """Of the position, for the mover."""
        return self.facts.verdicts[self.facts.best[0]]

    def about(self, move: int) -> Facts:
        return replace(self.facts, move=move)

    def tactics(self, move: int) -> Tactics:
        return tactics_of(self.game.grid, self.subject.state, move)

    def threats_by(self, seat: int) -> tuple[Threat, ...]:
        return threats_of(self.game.grid, self.subject.state, seat)

    def forks_by(self, seat: int) -> tuple[Fork, ...]:
        return forks_of(self.game.grid, self.subject.state, seat)

    def at(self, ply: int) -> "Analysis":
        return replace(self, subject=self.subject.at(ply))

    def whole_game(self) -> "Analysis":
        return replace(self, subject=self.subject.whole_game())

    def following(self) -> "Analysis":
        """The game's next move or, if there is none, the game as it stands."""
        game, ply = self.subject.whole_game(), len(self.subject.line.moves) + 1
        return replace(self, subject=game.at(ply) if ply < len(game.line.moves) else game)

    def after(self, *moves: int) -> "Analysis":
        """A position that was only supposed."""
        line = self.subject.line.then(*map(Move, moves))
        return replace(self, subject=replace(self.subject, line=line, move=None))

    def legal(self, choice: Choice) -> list[int]:
        return [move for move in self.subject.state.actions() if move in choice]

    def meant_by(self, query: Query) -> list[int]:
        """The legal moves that a query's first move, or its tactic, stands for."""

        def fits(move: int) -> bool:
            return move in query.moves[0] if query.moves else does(self.tactics(move), query.tactic)

        return [move for move in self.subject.state.actions() if fits(move) != query.negated]

    def best_of(self, moves: Iterable[int]) -> int:
        verdicts, among = self.facts.verdicts, set(moves)
        return max((move for move in verdicts if move in among), key=lambda m: verdicts[m].rank())

    def best_play(self, move: int) -> Iterator[int]:
        return best_play(self.game.grid, self.subject.state, move, self.verdicts_of)

    def best_reply(self, move: int) -> int:
        _, reply = islice(self.best_play(move), 2)
        return reply

    def search(self, depth: int) -> Deepened:
        """Every move's score at this depth, or at the deepest that there was time for."""
        if is_compiled := depth > PLAIN_DEPTH and not self.game.is_small:
            compiled.warm_up()
        return deepen(
            self.subject.state,
            depth=depth,
            win=self.game.win,
            every_move=True,
            deadline=Deadline(SEARCH_SECONDS),
            compiled=is_compiled or compiled.is_warm(),
        )


def does(did: Tactics, tactic: Tactic | None) -> bool:
    """People also call it a block when a move stops a fork."""
    deeds = {
        "block": did.blocks or did.stops_fork,
        "fork": did.forks,
        "stop-fork": did.stops_fork,
        "threat": did.makes or did.prepares,
        "win": did.wins,
    }
    return bool(tactic and deeds[tactic])
