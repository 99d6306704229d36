"""The explainer of a game of lines: which function answers each kind of question."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from bot.calls import UnknownLinkError
from bot.cards import Button, Card, Picture, card, rows, term_button
from bot.explaining import about_the_bot, any_game
from bot.explaining.answer import Answer
from bot.explaining.board_traits import Cell
from bot.explaining.explainer import Answerer, Explainer, Wording
from bot.explaining.lines import (
    built,
    chances,
    course,
    estimates,
    habits,
    horizons,
    levels,
    moves,
    open_lines,
    ordering,
    outcome,
    places,
    position,
    pruning,
    rating,
    replies,
    review,
    runner_up,
    scores,
    searches,
    size,
    supposing,
    tactics,
    tips,
    traps,
)
from bot.explaining.lines.analysis import Analysis, LineGame, does
from bot.explaining.lines.aspects import aspects_of
from bot.explaining.lines.iteration import ITERATION_PAGE, iteration, one_round
from bot.explaining.other_level import other_level
from bot.explaining.questions.query import (
    ABOUT_THE_GAME,
    ABOUT_THE_PLAY,
    Choice,
    Kind,
    Query,
    Tactic,
)
from bot.explaining.subject import Subject
from bot.model.match import S
from bot.text import plies
from engine.analysis.facts import tactics_of
from engine.deadline import OutOfTimeError

ESTIMATE_DEPTH = 8
NEAR = 2  # marks

ANSWERS: Mapping[Kind, Callable[[Analysis, Query], Answer]] = {
    Kind.WHY: moves.why,
    Kind.WHY_NOT: moves.why_not,
    Kind.JUDGE: moves.judge,
    Kind.TACTIC: tactics.tactic,
    Kind.BEST: moves.best,
    Kind.WHAT_IF: supposing.what_if,
    Kind.COMPARE: supposing.compare,
    Kind.THEN: supposing.then,
    Kind.CLUE: position.clue,
    Kind.WHICH_MOVES: position.which_moves,
    Kind.STANDING: position.standing,
    Kind.THREATS: position.threatened,
    Kind.MUST_BLOCK: position.must_block,
    Kind.PLAN: position.plan,
    Kind.BEATABLE: searches.beatable,
    Kind.WENT_WRONG: review.went_wrong,
    Kind.SHOULD_HAVE: review.should_have,
    Kind.HOW_WON: outcome.how_won,
    Kind.LUCK: outcome.luck,
    Kind.SAVE: chances.save,
    Kind.MISSED_WIN: chances.missed_win,
    Kind.RATE: rating.rate,
    Kind.BEST_MADE: rating.best_made,
    Kind.OPEN_LINES: open_lines.open_lines,
    Kind.RUNNER_UP: runner_up.runner_up,
    Kind.ORDERING: ordering.ordering,
    Kind.SCORE: scores.score,
    Kind.MAX: scores.who_is_max,
    Kind.EVALUATION: scores.evaluation,
    Kind.VISITS: scores.visits,
    Kind.CONFIDENCE: searches.confidence,
    Kind.FORESIGHT: searches.foresight,
    Kind.OTHER_SEARCH: searches.other_search,
    Kind.RANDOMNESS: searches.randomness,
    Kind.TREE: scores.tree,
    Kind.EFFORT: pruning.effort,
    Kind.PRUNING: pruning.pruning,
    Kind.WINDOW: pruning.window,
    Kind.TRAP: traps.trap,
    Kind.BUILT: built.built,
    Kind.TIP: tips.tip,
    Kind.HORIZON: horizons.horizon,
    Kind.DEPTH_NEEDED: horizons.depth_needed,
    Kind.HABIT: habits.habit,
    Kind.REPLY: replies.reply,
    Kind.ITERATION: one_round,
}


class LinesExplainer(LineGame, Explainer[S]):
    groups: Mapping[str, Choice]  # "a corner"
    techniques: Mapping[str, about_the_bot.Techniques]
    legend: about_the_bot.Legend

    def __init__(self) -> None:
        def analysed(answer: Callable[[Analysis, Query], Answer]) -> Answerer:
            return lambda subject, query: answer(self.analysis(subject), query)

        open_to_all: dict[Kind, Answerer] = {
            Kind.STATUS: lambda subject, _: any_game.status(self, subject),
            Kind.RULES: lambda subject, _: Answer(self.rules),
            Kind.CHEAT: _cheat,
            Kind.HISTORY: lambda subject, query: any_game.history(self, subject, query),
            Kind.OPENING: analysed(places.opening),
            Kind.PLACE: analysed(places.place),
            Kind.SIZE: analysed(size.size),
            Kind.LEVELS: analysed(levels.differences),
            Kind.TECHNIQUE: partial(about_the_bot.technique, table=self.techniques),
            Kind.LEGEND: partial(about_the_bot.legend, key=self.legend),
        }
        self.answers = {
            **{kind: analysed(each) for kind, each in ANSWERS.items()},
            Kind.COURSE: analysed(partial(course.course, chart=self.chart)),
            Kind.METHOD: analysed(partial(searches.method, key=self.legend)),
            Kind.OTHER_GAME: partial(other_level, self, at_depth=self._choice_at),
            **open_to_all,
        }
        self.locked_answers = open_to_all | {Kind.WHY: self._last_move}
        self.aspects = aspects_of(self.analysis)

    def chart(self, turns: Sequence[Analysis], marked: Analysis | None) -> Picture | None:
        return None

    def analysis(self, subject: Subject[S]) -> Analysis:
        return Analysis(subject, self, self.oracle())

    def wording(self, choice: Choice) -> Wording:
        names = (name for name, group in self.groups.items() if group == choice)
        name = next(names, None) or self.words.moves(choice, "or")
        return Wording(name, f"play {name}", f"played {name}")

    def does(self, state: S, action: int, tactic: Tactic) -> bool:
        return does(tactics_of(self.grid, state, action), tactic)

    def marks_on(self, state: S) -> Mapping[Cell, int]:
        board = self.board
        assert board
        return {
            (column - 1, row - 1 if board.falls else board.height - row): seat
            for seat in (0, 1)
            for column, row in self.coordinates(self.grid.marks(state, seat))
        }

    def is_near(self, state: S, other: S) -> bool:
        """The same up to symmetry, give or take a move each."""
        xs, os = (self.symmetries(self.grid.marks(state, seat)) for seat in (0, 1))
        other_x, other_o = (self.grid.marks(other, seat) for seat in (0, 1))
        return any(
            (x ^ other_x).bit_count() + (o ^ other_o).bit_count() <= NEAR
            and (x | o) & (other_x | other_o) in (x | o, other_x | other_o)
            for x, o in zip(xs, os, strict=True)
        )

    def review(self, game: Subject[S]) -> Card:
        analysis = self.analysis(game)
        turns = review.graded_moves(analysis)
        chart = self.chart(turns, review.headline(analysis, turns))
        return review.review_card(analysis, turns, chart)

    def turning_point(self, game: Subject[S], seat: int) -> Subject[S] | None:
        turn = review.turning_point(review.turns_of(self.analysis(game), seat), seat)
        return turn.subject if turn else None

    def page(self, subject: Subject[S], name: str) -> Card:
        analysis = self.analysis(subject)
        if name != ITERATION_PAGE or (result := estimates.replayed(analysis)) is None:
            raise UnknownLinkError
        buttons = (Button("Back", subject.page()), term_button("Monte Carlo tree search"))
        return card(iteration(analysis.say, result), *rows(buttons), share=subject.page(name))

    def unproved(self, subject: Subject[S], query: Query) -> Answer:
        """What a depth-limited search believes, when the solver has run out of time."""
        needs_proof = {*ABOUT_THE_PLAY, *ABOUT_THE_GAME, Kind.SHOULD_HAVE, Kind.CLUE}
        if subject.is_over or query.kind in needs_proof:
            return super().unproved(subject, query)
        analysis = self.analysis(subject)
        say, found = analysis.say, analysis.search(ESTIMATE_DEPTH)
        made = [subject.move.action] if subject.move else []
        asked = analysis.meant_by(query) or made or [found.move]
        move = max(asked, key=found.values.__getitem__)
        reach, top = plies(found.depth), self.words.move(found.move)
        return Answer(
            [
                f"The solver ran out of time, so I have only **estimates**, {reach} deep.",
                f"By those, no {self.words.choice} beats {top} {subject.when}.",
                say.naming(move, say.flaw(move) or say.description(move)[0]),
            ],
            estimates.scores(analysis, found.values, found.depth),
            buttons=[Button("Try the solver again", subject.page(query.page()))],
            term="horizon effect",
        )

    def _choice_at(self, subject: Subject[S], depth: int) -> int:
        analysis = self.analysis(subject)
        if (found := analysis.search(min(depth, analysis.empty))).cut_short:
            raise OutOfTimeError
        return found.move

    def _last_move(self, subject: Subject[Any], query: Query) -> Answer:
        if not subject.line.moves:
            return Answer(["No move has been made yet."])
        say = self.analysis(subject).at(len(subject.line.moves) - 1).say
        move = subject.line.actions[-1]
        return Answer([f"{say.played(move)}.", say.description(move)[0], any_game.LOCKED])


def _cheat(subject: Subject[Any], query: Query) -> Answer:
    lead = [
        f"**No:** {subject.adapter.title} has no dice and hides nothing.",
        "My search is given the board that you see, and every move is checked against the rules.",
    ]
    return Answer(lead, term="perfect information")
