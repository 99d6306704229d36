"""A subject and a page's name, turned into a card by the game's explainer."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from bot.calls import Call, UnknownLinkError
from bot.cards import Card, Link, RefusalError
from bot.explaining import any_game
from bot.explaining.answer import Answer, answer_card
from bot.explaining.controls import controls
from bot.explaining.explainer import Explainer
from bot.explaining.game_questions.phrasing import phrase
from bot.explaining.history import result_of
from bot.explaining.questions.query import (
    ABOUT_A_MOVE,
    ABOUT_THE_GAME,
    ABOUT_THE_PLAY,
    AT_THE_WORST,
    PREFIX,
    Kind,
    Query,
)
from bot.explaining.subject import LATEST, MADE, Subject
from bot.explaining.topics import remember
from bot.games import GAMES
from bot.games.duels import check_not_duelled
from bot.games.positions import load_match, match_view, typed_position
from bot.model.match import Match, Move
from engine.deadline import OutOfTimeError

T = TypeVar("T")

# These need no move to be left, and give no position's values.
AT_ANY_TIME = {
    *ABOUT_THE_GAME,
    Kind.DICE_ODDS,
    Kind.TURN_ODDS,
    Kind.WHEN_TO_HOLD,
    *ABOUT_THE_PLAY,
    Kind.SHOULD_HAVE,
    Kind.OPEN_LINES,
}
# What can be asked of the position in which a game was resigned.
OF_THE_LAST_POSITION = {
    *(Kind.STANDING, Kind.PLAN, Kind.THEN, Kind.BEST, Kind.WHAT_IF, Kind.COMPARE),
    *(Kind.WHICH_MOVES, Kind.THREATS, Kind.MUST_BLOCK),
}
OLD_PAGES = {"x": Query(Kind.WHY, length="details").page()}  # on buttons that are already posted


def current(match: Match, user: int) -> Subject[Any]:
    """The match as it stands."""
    view = match_view(match)
    return Subject(view.adapter, view.line, None, match, match.seat_of(user))


def last_move(now: Subject[Any]) -> Subject[Any]:
    """The bot's last move; failing that anyone's; failing that the position itself."""
    plies = now.line.played(now.bot) or now.line.played()
    if now.is_over and not plies:
        raise RefusalError("No move was made in that game, so there is nothing to explain.")
    return now.at(plies[-1]) if now.match and plies and not now.is_locked else now


async def linked(call: Call, target: Link) -> tuple[Subject[Any], str]:
    """The subject and the page of a link that `Subject.page` made."""
    try:
        *where, page = target.args
        if target.route == "explain":
            return await _in_match(call, *map(int, where)), page
        game, board = where
        subject = typed_position(board, GAMES[game].adapter.name).subject
        if page.startswith(MADE):
            if (action := int(page[1])) not in subject.state.actions():
                raise UnknownLinkError
            return replace(subject, move=Move(action)), page[2:]
    except (ValueError, LookupError, TypeError):
        raise UnknownLinkError from None
    return subject, page


def query_of(subject: Subject[Any], page: str) -> Query | None:
    """None for a page that answers no question."""
    page = OLD_PAGES.get(page, page)
    if not page or (subject.is_locked and not page.startswith(PREFIX)):
        return Query(Kind.WHY if subject.move or subject.is_locked else Kind.BEST)
    return Query.of_page(page) if page.startswith(PREFIX) else None


async def show(call: Call, subject: Subject[Any], page: str = "") -> Card:
    explainer, query = explainer_of(subject), query_of(subject, page)
    is_secret = False
    if not (subject.is_locked or (query and query.kind in ABOUT_THE_GAME - {Kind.REPLY})):
        is_secret = await check_not_duelled(
            call, subject.adapter.name, _shown(subject, query, page)
        )
    if query is None:
        shown = await on_a_worker(call, subject, lambda: explainer.page(subject, page))
    else:
        shown, about = await on_a_worker(call, subject, lambda: answered(subject, query))
        remember(call, about)
    return replace(shown, secret=is_secret or shown.secret, about=subject.described())


async def on_a_worker(call: Call, subject: Subject[Any], job: Callable[[], T]) -> T:
    try:
        return await (call.think if explainer_of(subject).thinks_long else call.work)(job)
    except OutOfTimeError:
        raise RefusalError("I ran out of time working that out. Try again in a moment.") from None


def explainer_of(subject: Subject[Any]) -> Explainer[Any]:
    return GAMES[subject.adapter.name].explainer


async def _in_match(call: Call, key: int, ply: int, moved: int, check: int) -> Subject[Any]:
    now = current(await load_match(call, key), call.user)
    if now.is_locked or ply == LATEST:
        return now
    if 0 <= ply <= len(now.line.moves) - bool(moved):
        subject = now.at(ply) if moved else replace(now, line=now.line.before(ply))
        if subject.checksum() == check:
            return subject
    raise RefusalError("That move has been undone. Press **Why?** for the game as it is now.")


def answered(subject: Subject[Any], query: Query) -> tuple[Card, Link]:
    """The card, and the link that a follow-up goes on from."""
    explainer = explainer_of(subject)
    if query.kind in AT_THE_WORST and query.seat is not None and not subject.is_locked:
        subject, query = _worst_move(subject, query.seat), query._replace(seat=None)
    if subject.is_over and query.kind is Kind.WHY:  # asked while it was live, and locked
        subject = last_move(subject)
    question, plain = _heading(subject, query), query_of(subject, "")

    def page(name: str) -> Link:
        return subject.page("" if plain and name == plain.page() else name)

    try:
        answer = _answer(subject, query)
        shown = answer_card(question, answer, query, page)
    except OutOfTimeError:
        answer = explainer.unproved(subject, query)
        shown = answer_card(question, answer, query._replace(length=""), page)
    if answer.about and not subject.move:
        kind = query.kind if query.kind is Kind.SHOULD_HAVE else Kind.JUDGE
        return shown, answer.about.page(Query(kind).page())
    return shown, subject.page(query.page())


def _worst_move(game: Subject[Any], seat: int) -> Subject[Any]:
    """The player's last move, if they made no mistake."""
    if not (plies := game.line.decisions(seat)):
        raise UnknownLinkError
    return explainer_of(game).turning_point(game, seat) or game.at(plies[-1])


def _answer(subject: Subject[Any], query: Query) -> Answer:
    explainer = explainer_of(subject)
    if query.kind is Kind.CONTROLS:
        return controls(subject, query)
    if (query.kind, query.option) == (Kind.EFFORT, "time"):
        work = _answer(subject, query._replace(option=""))
        return replace(work, lead=[any_game.UNTIMED, *work.lead])
    aspect = explainer.aspect_of(subject, query)
    if aspect and (aspect.is_open or aspect.outlasts):
        return aspect.answer(subject, query)
    if subject.is_locked and query.kind in explainer.locked_answers:
        return explainer.locked_answers[query.kind](subject, query)
    if query.kind not in explainer.answers:
        return any_game.no_such_thing(subject, query)
    if subject.is_locked:
        raise RefusalError(f"I cannot answer that yet. {any_game.LOCKED}")
    answerer = aspect.answer if aspect else explainer.answers[query.kind]
    if subject.is_over and query.kind in OF_THE_LAST_POSITION and not subject.state.is_terminal():
        answer = answerer(subject, query)
        return replace(answer, lead=[f"{result_of(subject)} in this position.", *answer.lead])
    if subject.is_over and query.kind not in AT_ANY_TIME:
        return any_game.game_over(subject, query)
    if subject.move is None and query.kind in ABOUT_A_MOVE - {Kind.SHOULD_HAVE}:
        return explainer.answers[Kind.BEST](subject, Query(Kind.BEST))
    return answerer(subject, query)


def _heading(subject: Subject[Any], query: Query) -> str:
    try:
        question = phrase(explainer_of(subject), subject, query)
    except LookupError:  # a move or an option that the game does not have
        raise UnknownLinkError from None
    is_placed = query.kind not in AT_ANY_TIME and not subject.adapter.hides_moves
    notation = subject.adapter.notation(subject.line) if is_placed else None
    return f"{question} · `{notation}`" if notation else question


def _shown(subject: Subject[Any], query: Query | None, page: str) -> Iterator[Any]:
    """The subject's position, and each along the line that the page is about."""
    adapter, state = subject.adapter, subject.state
    if query and query.kind is Kind.REPLY:
        state = adapter.parse(adapter.start(None)).state
    yield state
    line = (choice[0] for choice in query.moves if choice) if query else filter(str.isdigit, page)
    for move in map(int, line):
        if state.is_terminal() or move not in state.actions():
            return
        yield (state := state.result(move))
