"""Explaining phantom tic-tac-toe: a player's beliefs while it is live, and everything after."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import partial

from bot.cards import Card
from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Answerer, Explainer, Wording
from bot.explaining.questions.places import Name, Relation
from bot.explaining.questions.query import Choice, Kind, Query, Tactic
from bot.explaining.subject import Subject
from bot.games.phantom import (
    about,
    course,
    history,
    lessons,
    live,
    outcome,
    places,
    replay,
    review,
    searches,
    size,
)
from bot.games.phantom.aspects import ASPECTS
from bot.games.phantom.moment import costliest
from bot.games.phantom.observations import public_news
from bot.games.phantom.prospects import PROSPECTS
from bot.games.tic_tac_toe.names import BOARD, GROUPS, line_in, near, square_names, squares_in
from engine.games.phantom import Phantom

RULES = (
    "**Three in a row wins, but you see only your own marks.**",
    "Trying a square that is taken **does not cost your turn**: you see that mark, and try again.",
    "Your opponent is not told.",
    "Each turn places exactly one mark, so you always know how many are hidden.",
    "The whole board is shown when the game ends.",
    lessons.NO_PROBE,
)
GUESSING = "I pick one of the boards that fit what I have seen, and play as if it were true."
WEIGHING = (
    "I weigh every board that fits what I have seen, and pick at random among the best squares."
)
AVERAGED = "With marks hidden, each score is an average over the boards that are possible."
METHODS = {"easy": (GUESSING, "determinization"), "hard": (WEIGHING, "belief state")}


def _fixed(*lead: str, term: str) -> Answerer:
    return lambda subject, query: Answer(lead, term=term)


def _open_lines(subject: Subject[Phantom], query: Query) -> Answer:
    when = "at the end" if subject.is_over else any_game.before(subject)
    return places.open_lines(
        subject.state.board(), query.seat, query.option, f"On the true board {when}"
    )


class PhantomExplainer(Explainer[Phantom]):
    setting = "when part of the state is hidden"
    thinks_long = False
    board = BOARD
    aspects = ASPECTS
    suggested = (Kind.BELIEF, Kind.BEST, Kind.WHY, Kind.WENT_WRONG, Kind.CHEAT, Kind.METHOD)

    def __init__(self) -> None:
        at_any_time: dict[Kind, Answerer] = {
            Kind.STATUS: self._status,
            Kind.HISTORY: partial(history.history, self),
            Kind.OPENING: places.opening,
            Kind.REPLY: places.reply,
            Kind.PLACE: places.place,
            Kind.HORIZON: lessons.horizon,
            **about.ANSWERS,
            Kind.MAX: lambda game, _: any_game.who_is_max(game, AVERAGED),
            Kind.PLAN: _fixed(
                "**I keep no plan.**",
                "I choose each try afresh, from the boards that fit what I have seen.",
                term="belief state",
            ),
            Kind.RULES: _fixed(*RULES, term="partially observable game"),
            Kind.METHOD: lambda game, _: any_game.method(game, METHODS, about.LEGEND.levels),
            Kind.CHEAT: _fixed(
                "**I cannot see your marks.**",
                "My search is given only my own marks, and any of yours that I have found.",
                "Marks never move: each stays on the square where it was placed.",
                "When the game ends, Review shows what I believed at each try.",
                term="belief state",
            ),
            Kind.RANDOMNESS: _fixed(
                "**My tries vary from game to game.**",
                "Easy guesses a board at random, and hard picks at random among good squares.",
                "With hidden marks, a player who can be predicted can be beaten.",
                term="partially observable game",
            ),
            Kind.BEATABLE: _fixed(
                "**I can be beaten.**",
                "I cannot see your marks, so at any level I can fail to block a line.",
                "Going first helps, and a try that would complete a line wins or costs no turn.",
                term="partially observable game",
            ),
        }
        self.locked_answers = {**at_any_time, **live.ANSWERS}
        self.answers = {
            **at_any_time,
            **replay.ANSWERS,
            **review.ANSWERS,
            **outcome.ANSWERS,
            Kind.EFFORT: searches.effort,
            Kind.OTHER_SEARCH: searches.other_search,
            Kind.OPEN_LINES: _open_lines,
            Kind.COURSE: course.whole,
            Kind.BUILT: course.built,
            Kind.TIP: lessons.tip,
            Kind.DEPTH_NEEDED: lessons.depth_needed,
            Kind.SIZE: lambda at, query: size.size(at, query, at.state.view(at.mover)),
        }

    def names_in(self, text: str) -> Iterable[Name]:
        return squares_in(text)

    def near(self, relation: Relation, move: int) -> Choice:
        return near(relation, move)

    def line_in(self, text: str) -> str:
        return line_in(text)

    def wording(self, choice: Choice) -> Wording:
        names = (name for name, group in GROUPS.items() if group == choice)
        name = next(names, None) or square_names(choice, "or")
        return Wording(name, f"try {name}", f"tried {name}")

    def does(self, state: Phantom, action: int, tactic: Tactic) -> bool:
        return PROSPECTS[tactic].holds(state.board(), action)

    def traits_if(self, subject: Subject[Phantom], owners: Sequence[str]) -> Mapping[int, Set[str]]:
        """While marks are hidden, only by those that the asker has seen."""
        if not subject.is_locked:
            return super().traits_if(subject, owners)
        if (seat := subject.asker) is None:
            return {}
        line, marks = subject.line, {}
        for ply in line.decisions(seat):
            is_refused = line.states[ply + 1].player() == seat
            marks[BOARD.cell(line.actions[ply], {})] = owners[seat != is_refused]
        untried = (move for move in range(9) if BOARD.cell(move, {}) not in marks)
        return {move: BOARD.traits(move, owners[seat], marks) for move in untried}

    def is_near(self, state: Phantom, other: Phantom) -> bool:
        return False  # a finished game says nothing of where a live one's marks are

    def review(self, game: Subject[Phantom]) -> Card:
        return review.review_card(game)

    def turning_point(self, game: Subject[Phantom], seat: int) -> Subject[Phantom] | None:
        worst = None if game.is_locked else costliest(game, seat)
        return worst.subject if worst else None

    def _status(self, game: Subject[Phantom], query: Query) -> Answer:
        return any_game.status(self, game, f"{game.name(0)} went first.", public_news(game.line))
