"""A question about a game, taken as one kind, and what its references come to at any turn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from operator import neg, pos
from typing import Any, NamedTuple

from bot.explaining.game_questions.timeline import Timeline, Turn
from bot.explaining.questions.classifier import Guess
from bot.explaining.questions.grammar import Mentions
from bot.explaining.questions.numbering import Which
from bot.explaining.questions.people import Person
from bot.explaining.questions.places import Place
from bot.explaining.questions.query import ABOUT_A_MOVES_SEARCH, ABOUT_A_SEARCH, Choice, Kind, Query
from bot.explaining.questions.references import Reference
from bot.explaining.subject import Subject

LIKELY = 0.65
# In these a move that is simply named is one that was made. In the rest it is supposed.
OF_A_MADE_MOVE = {Kind.WHY, Kind.WHY_NOT, Kind.JUDGE, Kind.TACTIC, Kind.HISTORY}
# In these "after move 4" is about move 4. In the rest it is about the next.
OF_WHAT_A_MOVE_LEAVES = {Kind.EVALUATION, Kind.CONFIDENCE, Kind.VISITS, Kind.SCORE}
WITH_A_TOTAL = {Kind.BEST, Kind.WHAT_IF, Kind.COMPARE, Kind.EXPECTATION}  # which may be supposed


class Asked(NamedTuple):
    """One reading of a question."""

    subject: Subject[Any]
    query: Query
    sure: bool = True


@dataclass(frozen=True)
class Question:
    game: Timeline
    last: Asked | None  # the asker's last question, if the game has not moved on since
    text: str
    said: Mentions
    kind: Kind
    guess: Guess
    aspect: str = ""  # if the game has an answer to it

    def likely(self, facet: str) -> bool:
        """Whether the classifier takes the move in question to be so: "now", "my", "both"."""
        return self.guess.facets.get(facet, 0) > LIKELY

    @property
    def now(self) -> Subject[Any]:
        return self.game.now

    @cached_property
    def total(self) -> float | None:
        """The turn total that it names, if the game has one. "Past 20" is the first past it."""
        total = self.number(Kind.WHY)
        if total is None or not re.search(
            r"\b(?:past|over|beyond|reached) (?:\d|t[wh])", self.text
        ):
            return total
        seat = self.game.seat(self.said.person)
        states = (self.game.state(turn) for turn in self.game.turns if seat in (None, turn.mover))
        totals = pairwise(self.game.explainer.totals(state)[0] for state in states)
        return [total, *(after for before, after in totals if before < total <= after)][-1]

    @cached_property
    def scores(self) -> set[int]:
        """Those that it names, if they ever stood: "go up 29-26" supposes its own."""
        named, numbers = self.game.explainer.scores_in(self.text), range(len(self.game.turns))
        return named if named and named in map(self.game.scores_at, numbers) else set()

    @cached_property
    def which(self) -> Which | None:
        """A number that names nothing else is a move's: "how long did you think on 16?"."""
        if self.kind is Kind.ORDERING and self.text.rstrip("? ").endswith("first"):
            return None  # "if you tried the best move first"
        if self.said.which and self.kind in OF_WHAT_A_MOVE_LEAVES and not self.aspect:
            return self.said.which._replace(after=False)
        if self.said.which or self.total is not None or self.kind in (Kind.SCORE, Kind.BELIEF):
            return self.said.which
        named = {each.name.choice[0] for each in self.said.moves if each.name.bare}
        leads = "on|put|was" if self.has_places else "move"  # "I was on 41" is a score
        for number in map(int, set(self.said.numbers) - named):
            found = re.search(rf"\b(?:{leads}|(after)) {number}\b", self.text)
            if found and 0 < number < len(self.game.turns):
                return Which(number - 1, True, bool(found[1]), False)
        return None

    @property
    def knower(self) -> Person:
        """Whose beliefs are meant: "how did you know" is the bot's, "where are you" the asker's."""
        is_the_bots = re.search(
            r"\byour? (?:ever |even |already )?(?:know|knew|think(?! you)|belie|guess|learn|found"
            r"|find|discover|consider|treat|update|set of|r[au]n into|bump|assign|assum"
            r"|have any (?:idea|clue))|\bmy (?:\w+ )?(?:mark|piece|[xo]'?s)",
            self.text,
        )
        return "bot" if is_the_bots else "asker"

    def number(self, kind: Kind) -> float | None:
        return self.game.explainer.number_in(kind, self.text, self.said)

    def suits(self, kind: Kind) -> bool:
        return kind in self.game.explainer.answers

    @property
    def has_places(self) -> bool:
        """Whether a move is a place on a board, as Pig's are not."""
        return self.suits(Kind.TACTIC)

    @cached_property
    def moves(self) -> list[Reference]:
        """Those of the clause that asks."""
        asked = (each for each in self.said.moves if not each.is_remarked)
        return [each for each in asked if self.has_places or each.name.choice]

    @cached_property
    def after(self) -> list[Reference]:
        """The move before the one in question. "After I play 3, what then?" supposes it instead."""
        after = self._with("after")
        is_a_line = all(each.link == "then" for each in self.moves[1:]) and self.moves[:1] == after
        is_supposed = after and is_a_line and (len(self.moves) == 1 or after[0].by is None)
        return [] if is_supposed and self.kind is Kind.WHAT_IF else after

    @cached_property
    def made(self) -> list[Reference]:
        """What it takes to have been played at the turn in question."""
        if self.kind in OF_A_MADE_MOVE:
            is_contrast = self._with("negated", "replaced") or self.said.tactic
            is_lone = self.kind is Kind.WHY_NOT and not is_contrast
            return (self._with("made") if is_lone else self._with("made", "plain"))[:1]
        if self.kind is Kind.BELIEF:  # "my corner" is what was or was not known
            return [each for each in self._with("made") if each.by == self.knower]
        is_asked = self.kind in (Kind.WHAT_IF, Kind.COMPARE) and not self._with("plain")
        is_next = self.kind in (Kind.BEST, Kind.PLAN) and self.said.tense != "past"
        return (
            [] if is_next or (is_asked and not self.said.tactic) else self._with("made", "replaced")
        )

    @cached_property
    def supposed(self) -> list[Reference]:
        """The moves that it asks about. Failing any, those of a remark."""
        rest = [each for each in self.moves if each not in (*self.made, *self.after)]
        if self.kind in OF_A_MADE_MOVE and self.made:
            rest = [each for each in rest if each.role not in ("made", "plain")]
        needs_one = self.kind in (Kind.WHAT_IF, Kind.COMPARE, Kind.WHY_NOT) and not self.said.tactic
        needs_one = needs_one or self.kind in ABOUT_A_MOVES_SEARCH
        remarked = [e for e in self.said.moves if e.is_remarked and e.role != "made"]
        line = [each for each in remarked if each.role == "plain"]
        last = remarked[-1 - (self.kind is Kind.COMPARE) :]
        return rest or (line or last if needs_one else [])

    @cached_property
    def remarked(self) -> list[Reference]:
        return [e for e in self.said.moves if e.is_remarked and e not in self.supposed]

    def choice(self, reference: Reference, turn: Turn) -> Choice:
        """Empty if the board has no such place."""
        named = reference.name.choice
        if reference.place is None:
            return named
        if self.kind in ABOUT_A_SEARCH and reference.place.landmark:  # "pruned under the centre"
            return reference.place.landmark
        if reference.place.relation == "other" and named:  # "the other corner"
            return tuple(move for move in named if move != turn.made) or named
        places = (
            tuple(move for move in near if not named or move in named)
            for near in self._places(reference.place, turn)
        )
        free = self.game.state(turn).actions()
        return next((each for each in places if set(each) & set(free)), named)

    def is_by_name(self, references: Sequence[Reference]) -> bool:
        """Whether the first is one move's own name, which a description seldom overrules."""
        for name, place, *_ in references[:1]:
            is_on_a_name = place and place.relation == "above" and place.landmark  # "on my 4"
            return len(is_on_a_name or (() if place else name.choice)) == 1
        return False

    def is_a_number(self, reference: Reference) -> bool:
        """Which no description overrules."""
        typed = self.said.text[reference.name.start : reference.name.end]
        return not reference.place and any(map(str.isdigit, typed))

    def narrowed(self, reference: Reference, turn: Turn) -> Choice:
        """ "The free corner" and "block the top row" each come to one move."""
        choice, state = self.choice(reference, turn), self.game.state(turn)
        if len(choice) == 1 or state.is_terminal():
            return choice
        legal = [move for move in state.actions() if move in choice]
        fitting = [move for move in legal if self.does_as_said(turn, move)] or legal
        return tuple(fitting) if len(fitting) == 1 else choice

    def does_as_said(self, turn: Turn, move: int) -> bool:
        tactic = self.said.tactic
        return bool(tactic and self.game.does(self.game.state(turn), move, tactic))

    def was_made(self, references: Sequence[Reference], turn: Turn) -> bool:
        return any(
            turn.made in choice for each in references for choice in self._senses(each, turn)
        )

    def recalled(self, turn: Turn) -> tuple[Choice, ...]:
        """What "it" and "that" mean: the move that the last question named at this turn."""
        return self._last_moves(turn) if self.said.points_back else ()

    def _senses(self, reference: Reference, turn: Turn) -> Iterator[Choice]:
        """A move was "next to my X" if it was next to any of them."""
        yield self.choice(reference, turn)
        place, named = reference.place, reference.name.choice
        if place and place.relation in ("beside", "between") and not place.pick:
            for near in self._places(place, turn):
                yield tuple(move for move in near if not named or move in named)

    def _with(self, *roles: str) -> list[Reference]:
        return [each for each in self.moves if each.role in roles]

    def _places(self, place: Place, turn: Turn) -> Iterator[Choice]:
        """From each mark that the landmark may be, the likeliest first."""
        game = self.game
        if place.relation == "other":
            known = {turn.made, *(m for choice in self._last_moves(turn) for m in choice)}
            state = game.state(turn)
            others = [move for move in state.actions() if move not in known]
            blocks = [move for move in others if game.does(state, move, "block")]
            yield tuple(blocks or others[: 2 * (len(others) <= 2)])
            return
        owner = game.seat(place.owner)
        is_own = place.relation in ("same", "opposite")
        earlier = [
            each
            for each in reversed(game.turns[: turn.number])
            if owner in (None, each.mover) and (not place.landmark or each.made in place.landmark)
        ]
        if self.said.mark is not None:
            earlier = earlier[::-1][self.said.mark :][:1]
        ranked = sorted(earlier, key=lambda each: is_own and each.mover != turn.mover)
        marks = [*(each.made for each in ranked if each.made is not None), *place.landmark]
        if place.pick:
            orders = {"stack": lambda m: -marks.count(m), "leftmost": pos, "rightmost": neg}
            marks = sorted(marks, key=orders[place.pick])
        if place.relation == "between":
            yield from self._gaps(marks, turn)
        for mark in marks:
            yield game.explainer.near(place.relation, mark)

    def _gaps(self, marks: Sequence[int], turn: Turn) -> list[Choice]:
        """Beside two of the marks. One that a line needs is the likeliest."""
        explainer, state = self.game.explainer, self.game.state(turn)
        sides = [set(explainer.near("beside", mark)) for mark in dict.fromkeys(marks)]
        shared = (one & other for one, other in combinations(sides, 2))
        gaps = [gap for gap, *more in filter(None, shared) if not more and gap in state.actions()]
        needed = (
            gap
            for gap in gaps
            if any(self.game.does(state, gap, each) for each in ("block", "win"))
        )
        return [(gap,) for gap in (*needed, *gaps)]

    def _last_moves(self, turn: Turn) -> tuple[Choice, ...]:
        last = self.last
        return last.query.moves[:1] if last and len(last.subject.line.moves) == turn.ply else ()
