"""What /explain, Hint and Review need from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias

from bot.calls import UnknownLinkError
from bot.cards import Card, RefusalError
from bot.explaining.answer import Answer
from bot.explaining.board_traits import Board, Cell, Marks, Moves
from bot.explaining.notes import note_on
from bot.explaining.questions.grammar import Mentions
from bot.explaining.questions.places import Name, Relation
from bot.explaining.questions.query import Choice, Kind, Query, Tactic
from bot.explaining.subject import Subject
from bot.model.match import Line, S

FEWEST_SIMULATIONS = 9  # a smaller number is a move

Answerer: TypeAlias = Callable[[Subject[Any], Query], Answer]


class Wording(NamedTuple):
    """A move in the three forms that a question needs."""

    name: str  # "top-left", "holding"
    do: str  # "play top-left", "hold"
    done: str  # "played top-left", "held"


class Aspect(NamedTuple):
    """A finer question of some kind. Its examples are in the file `kind.aspect.txt`."""

    question: str  # a template, as in `game_questions.templates`
    answer: Answerer
    is_open: bool = False  # whether it may be given while a subject is locked
    outlasts: bool = False  # whether it needs no move to be left, though its kind does

    @property
    def is_of_a_turn(self) -> bool:
        return any(f"{{{time}}}" in self.question for time in ("when", "before", "at"))


Aspects: TypeAlias = Mapping[tuple[Kind, str], Aspect]


class Explainer(ABC, Generic[S]):
    """Methods run on a worker. They may raise RefusalError."""

    setting = ""  # what sets it apart in theory, as the glossary would put it
    depths: Mapping[str, int] = MappingProxyType({})  # of the depth-limited levels
    board: Board | None = None
    simulations = 0  # of the MCTS level
    thinks_long = True  # whether they need the pool for deep searches
    answers: Mapping[Kind, Answerer]  # the kinds of question that make sense in this game
    # Those that can be answered while a subject is locked: no values that would help in a duel,
    # and nothing that the asker could not know.
    locked_answers: Mapping[Kind, Answerer] = MappingProxyType({})
    aspects: Aspects = MappingProxyType({})  # where one is lacking, its kind's answer is given
    suggested = (Kind.WHY, Kind.BEST, Kind.STANDING, Kind.JUDGE, Kind.WENT_WRONG, Kind.METHOD)

    @abstractmethod
    def names_in(self, text: str) -> Iterable[Name]:
        """The moves that a question in plain spelling names, the surest first."""

    @abstractmethod
    def wording(self, choice: Choice) -> Wording: ...

    @abstractmethod
    def review(self, game: Subject[S]) -> Card:
        """The whole of a finished game."""

    def aspect_of(self, subject: Subject[S], query: Query) -> Aspect | None:
        if note := note_on(subject, query, self.depths, self.simulations):
            return Aspect(note.question, lambda *_: note.answer, is_open=True)
        aspect = self.aspects.get((query.kind, query.aspect))
        return aspect if aspect and (aspect.is_open or not subject.is_locked) else None

    def turning_point(self, game: Subject[S], seat: int) -> Subject[S] | None:
        """The player's costliest error, which "my blunder" means."""
        return None

    def number_in(self, kind: Kind, text: str, said: Mentions) -> float | None:
        """The number that matters to a question of this kind."""
        if kind is Kind.SCORE:
            return next(iter(said.numbers), None)
        if kind is Kind.OTHER_SEARCH and said.search == "mcts":  # "with only 100 simulations"
            return next((each for each in said.numbers if each > FEWEST_SIMULATIONS), None)
        return said.depth if kind in (Kind.OTHER_SEARCH, Kind.SIZE) else None

    def near(self, relation: Relation, move: int) -> Choice:
        """The moves that stand in this relation to the mark that another made."""
        return ()

    def line_in(self, text: str) -> str:
        """The line that a question names, as a query's option: "row1", "diagonal"."""
        return ""

    def plan_in(self, text: str) -> tuple[Choice, ...]:
        """Moves in a row by one player, in a game that allows them: "roll twice and hold"."""
        return ()

    def luck_in(self, text: str) -> Query | None:
        """The query for an outcome of chance that is supposed: "what if I roll a 6?"."""
        return None

    def totals(self, state: S) -> tuple[int, ...]:
        """The numbers by which players name a position ("at 10"), the usual one first."""
        return ()

    def traits(self, game: Subject[S], owners: Sequence[str]) -> Sequence[Set[str]]:
        """What each decision was like. `owners` has "my" or "your" for each seat."""
        assert self.board
        return self.board.made(*self._played(game.line, owners))

    def traits_if(self, subject: Subject[S], owners: Sequence[str]) -> Mapping[int, Set[str]]:
        """What each move from the position would be like, in a game whose moves are places."""
        if self.board is None:
            return {}
        marks, mover = self.board.after(*self._played(subject.line, owners)), owners[subject.mover]
        return {move: self.board.traits(move, mover, marks) for move in subject.state.actions()}

    def marks_on(self, state: S) -> Mapping[Cell, int]:
        """Those of a typed board, with their seats."""
        return {}

    def _played(self, line: Line[S], owners: Sequence[str]) -> tuple[Marks, Moves]:
        given = {cell: owners[seat] for cell, seat in self.marks_on(line.states[0]).items()}
        movers = (owners[state.player()] for state in line.states)
        return given, list(zip(line.actions, movers, strict=False))

    def scores_in(self, text: str) -> set[int]:
        """The two scores by which a question names a position: "at 23-0"."""
        return set()

    def scores(self, state: S) -> set[int]:
        return set()

    def does(self, state: S, action: int, tactic: Tactic) -> bool:
        return False

    def is_near(self, state: S, other: S) -> bool:
        """Whether one position's values would give the other's away."""
        return state == other

    def page(self, subject: Subject[S], name: str) -> Card:
        """A page that is not the answer to a question, such as a branch of a tree."""
        raise UnknownLinkError

    def unproved(self, subject: Subject[S], query: Query) -> Answer:
        """What can still be said when an answer raises OutOfTimeError."""
        raise RefusalError("I ran out of time working that out. Try again in a moment.")
