"""What a player is told while the game is live. All of it is made from their `Observations`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import comb

from bot.cards import RefusalError
from bot.explaining.answer import Answer
from bot.explaining.explainer import Answerer
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.phantom import choosing, course, lessons, own_tries, places, searches, size
from bot.games.phantom.grading import appraisal
from bot.games.phantom.observations import (
    Observations,
    observations_of,
    public_news,
    what_it_revealed,
)
from bot.games.phantom.occupancy import Belief
from bot.games.phantom.pictures import belief_picture
from bot.games.phantom.replay import NO_TREE
from bot.games.tic_tac_toe.names import square_names
from bot.text import EXACTLY, capital, counted
from engine.analysis.beliefs import belief_state, equally_likely, occupancy
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import MARKS, SQUARE_NAMES, TicTacToe

NO_REASONS = "Each move stays hidden until the game ends, so here is what can be worked out."
AT_THE_END = "The true board and the reasons for each move come at the end."
UNEVEN = "The boards are not equally likely: I weight each by how a good player would have moved."
THEIR_BELIEF = (
    "**What the other side knows stays hidden** until the game ends.",
    "A player knows only their own marks, and any others that they have found.",
)
MY_BELIEF = (
    "**I cannot see your marks.**",
    "I know only how many you have, and any that I have found by trying their squares.",
    "Whether I have found any stays hidden until the game ends.",
)
OF_A_SEARCH = (Kind.CONFIDENCE, Kind.RUNNER_UP, Kind.OTHER_SEARCH, *choosing.SCORES)
EQUALLY = (
    "The heat map takes every possible board to be equally likely, though a real opponent prefers"
    " some squares."
)


def viewer(game: Subject[Phantom]) -> int | None:
    """Whose observations may be shown. Against the bot, the channel already sees the member's."""
    assert game.match
    return game.asker if game.match.is_duel else game.match.host


def hidden_tries(game: Subject[Phantom]) -> str:
    whose = "The other side's" if game.bot is None else "My"
    return f"**{whose} tries, and the reasons for them, stay hidden** until the game ends."


def _hidden(game: Subject[Phantom], query: Query) -> Answer:
    if viewer(game) is None:
        lead = ["**The board is hidden until this duel ends.**", public_news(game.line)]
        return Answer(lead, term="belief state")
    return Answer([hidden_tries(game), public_news(game.line)], term="belief state")


def _belief(game: Subject[Phantom], query: Query) -> Answer:
    if (seat := viewer(game)) is None:
        return _hidden(game, query)
    if query.kind is Kind.BELIEF and query.seat not in (None, seat):
        return Answer(THEIR_BELIEF if game.bot is None else MY_BELIEF, term="belief state")
    seen = observations_of(game.line, seat)
    view, whose = seen.view, "your" if seat == game.asker else f"{MARKS[seat]}'s"
    boards = belief_state(view)
    # The weights are those behind a hint, so a duel does without them.
    is_weighted = game.bot is not None and view.to_move == seat
    weights = appraisal(view).weights if is_weighted else equally_likely(boards)
    hedge = "by my estimate" if is_weighted else "if all boards are equally likely,"
    chances = list(Belief(view, weights, hedge, f"{MARKS[1 - seat]} holds", "is").about(query))
    how_many = counted(len(boards), "board is", "boards are")
    count = [
        f"**{how_many} still possible:** {whose} belief state.",
        _marks(view),
        _certain(view, boards),
    ]
    named = [*chances, *_occupancy(view, boards, query)]
    uneven = UNEVEN if max(weights.values()) - min(weights.values()) > EXACTLY else None
    unnamed, learnt = [] if query.moves else [*chances, uneven], list(_last_try(seen, whose))
    refused = [made for made in seen.tries if made.failed]
    revealed = (what_it_revealed(made) for made in refused if (made.square,) in query.moves)
    is_news = query.kind is Kind.WHY or (seen.tries and seen.tries[-1].failed)
    return Answer(
        [
            {Kind.WHY: NO_REASONS, Kind.TREE: NO_TREE}.get(query.kind),
            *([*named, *revealed, uneven, *count] if query.moves else count),
            *([*learnt, *unnamed] if is_news else [*unnamed, *learnt]),
            *_deductions(view),
        ],
        None if query.moves else "\n".join(f"- {what_it_revealed(made)}" for made in refused),
        picture=lambda: belief_picture(view, weights),
        details=lambda: [choosing.MODEL if is_weighted else EQUALLY, AT_THE_END],
        term="belief state",
        secret=True,
    )


def _occupancy(view: View, boards: Sequence[TicTacToe], query: Query) -> Iterator[str]:
    """The count behind the chance of one square."""
    if [len(choice) for choice in query.moves] == [1]:
        (square,), other = query.moves[0], 1 - view.seat
        held, every = occupancy(boards, other)[square], counted(len(boards), "possible board")
        yield f"{MARKS[other]} holds {SQUARE_NAMES[square]} on {held} of {every}."


def _why(game: Subject[Phantom], query: Query) -> Answer:
    is_own = game.bot is not None and query.seat == 1 - game.bot
    return _about_a_try(game, query) if is_own else _belief(game, query._replace(moves=()))


def _about_a_try(game: Subject[Phantom], query: Query) -> Answer:
    seat = viewer(game)
    unnamed = game.bot if query.kind is Kind.WHY_NOT else seat
    meant = unnamed if query.seat is None else query.seat
    if seat is None or (meant == 1 - seat and query.kind is not Kind.LUCK):
        return _hidden(game, query)
    check_may_see_values(game)
    return own_tries.answer(game, observations_of(game.line, seat), query)


def _choice(game: Subject[Phantom], query: Query) -> Answer:
    if query.kind is Kind.WHAT_IF and query.number is not None:
        return _about_a_try(game, query)
    if query.option == "unpruned":
        return searches.UNPRUNED
    if query.kind in OF_A_SEARCH and game.bot is not None and query.seat == game.bot:
        return _hidden(game, query)
    check_may_see_values(game)
    if query.kind is Kind.OTHER_SEARCH:
        return replace(searches.other_search(game, query), secret=True)
    view = game.state.view(game.mover)
    return replace(choosing.about_the_choice(view, appraisal(view), query, game.when), secret=True)


def _course(game: Subject[Phantom], query: Query) -> Answer:
    if (seat := viewer(game)) is None:
        return _hidden(game, query)
    return course.so_far(game, observations_of(game.line, seat), with_values=_may_see_values(game))


def _built(game: Subject[Phantom], query: Query) -> Answer:
    is_own = query.seat is not None and query.seat == viewer(game)
    return course.built(game, query) if is_own else _hidden(game, query)


def _tip(game: Subject[Phantom], query: Query) -> Answer:
    if _may_see_values(game) and game.line.decisions(game.mover):
        return _about_a_try(game, query)
    return Answer(lessons.IN_GENERAL, term=lessons.TERM)


def _trap(game: Subject[Phantom], query: Query) -> Answer:
    return _choice(game, query) if _may_see_values(game) else Answer([choosing.TRAP])


def _size(game: Subject[Phantom], query: Query) -> Answer:
    seat = viewer(game)
    return size.size(game, query, None if seat is None else game.state.view(seat))


def _may_see_values(game: Subject[Phantom]) -> bool:
    return game.bot is not None and game.asker == game.mover


def check_may_see_values(game: Subject[Phantom]) -> None:
    if not _may_see_values(game):
        raise RefusalError("Until this game ends, values are only for a player whom I am playing.")


def _open_lines(game: Subject[Phantom], query: Query) -> Answer:
    if (seat := viewer(game)) is None:
        return _hidden(game, query)
    view, hedge = game.state.view(seat), f"As far as {MARKS[seat]} can see"
    answer = places.open_lines(view.board(view.found), query.seat, query.option, hedge)
    return replace(answer, lead=[*answer.lead, _marks(view)], secret=True)


def _marks(view: View) -> str:
    other, marks, found = MARKS[1 - view.seat], view.opposing_marks(), view.found.bit_count()
    if not marks:
        return f"{other} has no mark yet."
    return f"{other} has {counted(marks, 'mark')}, {found or 'none'} found."


def _certain(view: View, boards: Sequence[TicTacToe]) -> str | None:
    other = 1 - view.seat
    held = [square for square in range(9) if occupancy(boards, other)[square] == len(boards)]
    return f"{MARKS[other]} certainly holds {square_names(held, 'and')}." if held else None


def _last_try(seen: Observations, whose: str) -> Iterator[str]:
    if not seen.tries:
        return
    before, square, failed = seen.tries[-1]
    boards, other = belief_state(before), 1 - before.seat
    gone = len(boards) - seen.tries[-1].boards_left
    outcome = "taken" if failed else "free"
    yield f"{capital(whose)} last try found **{SQUARE_NAMES[square]} {outcome}**."
    if gone:
        where = "it was free" if failed else f"{MARKS[other]} held it"
        yield f"That ruled out **{gone} of {len(boards)}** boards: those on which {where}."
    else:
        yield "That was already certain, so it ruled out no board."
    if seen.view.opposing_marks() > before.opposing_marks():
        yield f"{MARKS[other]} has placed a mark since."


def _deductions(view: View) -> Iterator[str]:
    """What follows from the game's not being over."""
    boards, other = belief_state(view), 1 - view.seat
    unseen = view.opposing_marks() - view.found.bit_count()
    if lines := comb(len(view.untried()), unseen) - len(boards):
        ruled_out = f"{counted(lines, 'board')} where {MARKS[other]} has three in a row"
        yield f"The game is not over, which rules out {ruled_out}."


ANSWERS: Mapping[Kind, Answerer] = {
    **dict.fromkeys(own_tries.JUDGES, _about_a_try),
    **dict.fromkeys((*choosing.KINDS, Kind.SAVE, Kind.OTHER_SEARCH), _choice),
    **dict.fromkeys((Kind.EFFORT, Kind.FORESIGHT), _hidden),
    Kind.WHY: _why,
    Kind.COURSE: _course,
    Kind.BUILT: _built,
    Kind.TIP: _tip,
    Kind.TRAP: _trap,
    Kind.SIZE: _size,
    Kind.DEPTH_NEEDED: lambda game, _: Answer(lessons.NOT_DEPTH, term=lessons.TERM),
    Kind.BELIEF: _belief,
    Kind.TREE: _belief,
    Kind.OPEN_LINES: _open_lines,
    Kind.HOW_WON: lambda game, _: Answer(["**The game is still on.**", public_news(game.line)]),
}
