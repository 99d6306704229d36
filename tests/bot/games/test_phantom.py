"""Phantom tic-tac-toe through the real commands. Most of all, nothing hidden gets out."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.cards import RefusalError
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.features.explain import pages
from bot.features.play import turns
from bot.features.play.cards import match_card
from bot.games.phantom import GAME
from bot.games.phantom.moment import Moment, moments_of
from bot.games.positions import match_view
from bot.model.match import BOT, Match, Move, Status
from engine.games.phantom import Phantom
from tests.support import asking
from tests.support.limits import check_card
from tests.support.messages import (
    alt_texts,
    button_id,
    buttons,
    card_text,
    labels,
    move_id,
    private_text,
    text,
)

ADA, GRACE, ALAN = 1, 2, 3
MARKS = {"🇽": "X", "🅾️": "O", "▪️": "."}
OPTIONS = {
    Kind.BUILT: ("row", "diagonal", "column1"),
    Kind.SIZE: ("start",),
    Kind.WHICH_MOVES: ("worst",),
    Kind.EFFORT: ("game", "time"),
    Kind.OTHER_SEARCH: ("unpruned", "minimax"),
    Kind.LEGEND: ("code", "marks", "level"),
}


def in_full(subject, kind):
    lengths = ("", "details")
    return "\n".join(card_text(asking.answer(subject, Query(kind, length=n))) for n in lengths)


def scripted(squares, players=(ADA, BOT), level="hard", seed=0):
    level, host = level if BOT in players else None, players.index(ADA)
    now = datetime(2026, 1, 1, tzinfo=UTC)
    view = match_view(Match(7, "phantom", level, "start", players, host, seed, 1, 1, now))
    match = turns.with_line(view, view.line.then(*map(Move, squares))).match
    return replace(match, version=len(squares))


def cells(message):
    return "".join(MARKS[each["emoji"]["name"]] for each in buttons(message)[:9])


@st.composite
def lookalikes(draw, seat):
    """Two live games that look the same to this seat, or with None to the channel."""
    rng = draw(st.randoms(use_true_random=True))
    marks = draw(st.integers(1, 6))

    def game(own):
        """The seat's tries are `own`, as far as those go; all others are at random."""
        state, squares, seen = Phantom(), [], []
        while (state.x | state.o).bit_count() < marks and not state.is_terminal():
            is_own = state.player() == seat
            follows = is_own and len(seen) < len(own) and own[len(seen)][0] in state.actions()
            squares.append(own[len(seen)][0] if follows else rng.choice(state.actions()))
            state = state.result(squares[-1])
            seen += [(squares[-1], state.player())] * is_own
        return squares, seen, state

    first, seen, state = game([])
    assume(not state.is_terminal())
    others = (game(seen) for _ in range(3000))
    fits = (s for s, saw, end in others if saw == seen and s != first and not end.is_terminal())
    second = next(fits, None)
    assume(second)
    return first, second


@pytest.mark.parametrize("kind", GAME.explainer.locked_answers)
@settings(max_examples=12)
@given(st.data(), st.sampled_from((0, 1, None)), st.booleans())
def test_games_that_look_alike_to_a_viewer_give_them_the_same_cards(kind, data, seat, is_duel):
    needs_moves = kind in (Kind.WHAT_IF, Kind.COMPARE)
    query = Query(
        kind,
        data.draw(st.sampled_from((((0, 2), (4,)), ((8,), (1,)), *[()] * (not needs_moves)))),
        data.draw(st.sampled_from(("", "details"))),
        data.draw(st.sampled_from((None, 0, 1))),
        data.draw(st.sampled_from((None, 2) if kind is Kind.SIZE else (None, 0, -1))),
        option=data.draw(st.sampled_from(("", *OPTIONS.get(kind, ())))),
    )

    def cards(squares):
        players = (ADA, GRACE) if is_duel or seat is None else (BOT, ADA) if seat else (ADA, BOT)
        match = scripted(squares, players)
        yield match_card(match_view(match, seat))
        yield match_card(match_view(match))
        for user in (ALAN, *(() if seat is None else (players[seat],))):
            try:
                yield asking.answer(pages.current(match, user), query)
            except RefusalError as refusal:
                yield refusal.card

    first, second = data.draw(lookalikes(seat))
    assert list(cards(first)) == list(cards(second))


@settings(max_examples=60)
@given(st.data(), st.sampled_from((0, 1)), st.sampled_from(("easy", "hard")), st.integers(0, 99))
def test_the_same_observations_and_seed_give_the_same_try(data, seat, level, seed):
    players = (ADA, BOT) if seat else (BOT, ADA)
    games = [scripted(each, players, level, seed) for each in data.draw(lookalikes(seat))]
    assume(turns.is_bots_turn(match_view(games[0])))
    tries = [turns.with_bots_turn(match_view(g)).line.moves[len(g.moves)] for g in games]
    assert tries[0] == tries[1]


async def duel(world):
    """The public card, and Ada's and Grace's private boards."""
    public = (await world.slash("play", game="phantom", opponent=world.grace)).response
    await world.press(public, "Accept", by=world.grace)
    boards = [
        (await world.press(public, "My board", by=by)).response for by in (world.ada, world.grace)
    ]
    return public, *boards


async def test_a_duel_is_played_on_private_boards(world):
    public, ada, grace = await duel(world)
    assert labels(public) == ["My board", "Why?", "Resign"]
    assert ada.ephemeral and grace.ephemeral
    assert "not your game" in private_text(await world.press(public, "My board", by=world.alan))
    assert "not your turn" in private_text(await world.move(grace, 0, by=world.grace))
    await world.move(ada, 0)
    assert "X has placed 1 mark, and O none" in text(public)
    await world.move(grace, 0, by=world.grace)  # her board needed no refreshing
    assert "**Top-left is taken.** Try again." in text(grace)
    await world.move(grace, 4, by=world.grace)
    await world.restart()
    ada = (await world.press(public, "My board")).response
    assert (cells(ada), cells(grace)) == ("X........", "X...O....")
    await world.move(ada, 1)
    await world.move(grace, 8, by=world.grace)
    await world.move(ada, 2)
    assert "completing the top row" in text(public)
    assert cells(public) == "XXX.O...O"
    assert "O top-left (taken): 9 boards" in private_text(await world.press(public, "Review"))


async def test_two_duels_that_look_alike_send_the_same_payloads(world):
    async def seen_by_ada_and_the_channel(graces_tries):
        public, ada, grace = await duel(world)
        key, sent = move_id(ada, 0).split(":")[2], []
        old = move_id(ada, 8)

        async def record(action):
            start = len(world.env.http_requests)
            await action
            sent.extend(each.json for each in world.env.http_requests[start:])

        for hers, square in zip(graces_tries, (0, 1), strict=True):
            await record(world.move(ada, square))
            await record(world.move(ada, square))  # her own mark, on Grace's turn
            for failing in hers[:-1]:
                await world.move(grace, failing, by=world.grace)
            await record(world.move(ada, 7))  # not her turn, however often Grace has failed
            await world.move(grace, hers[-1], by=world.grace)
            sent.append(public.components)
        for by in (world.ada, world.alan):
            for label in ("My board", "Why?"):
                await record(world.press(public, label, by=by))
            for question in (
                "why was my third move bad?",
                "why O's fourth move?",
                "who is winning?",
                "whose turn is it?",
                "where could their marks be?",
                "what did they just play?",
                "why not the centre on move 5?",
                "what if I had tried the centre?",
                "where did O go wrong?",
                "and then?",
                "hello",
            ):
                await record(by.autocomplete(world.channel, "explain", "question", question))
                await record(world.slash("explain", by=by, question=question))
            for route in (
                f"hint:{key}",
                f"review:{key}:0",
                f"explain:{key}:5:1:0:",
                f"retry:{key}:0",
            ):
                await record(world.click_id(public, f"p1:{route}:0", by=by))
            await record(world.click_id(public, f"p1:share:why:{key}:0", by=by))
        await record(world.click_id(ada, old))
        await record(world.press(ada, "Refresh"))
        return json.dumps(sent).replace(key, "ID")

    first = await seen_by_ada_and_the_channel([[4], [8]])
    assert "boards are still possible" in first
    assert first == await seen_by_ada_and_the_channel([[0, 5], [1, 3]])


async def test_a_click_on_a_known_mark_is_not_a_try(world):
    public, ada, grace = await duel(world)
    await world.move(ada, 0)
    await world.move(grace, 0, by=world.grace)
    before = public.components, grace.components
    assert "square is taken" in private_text(await world.move(grace, 0, by=world.grace))
    assert (public.components, grace.components) == before


async def test_a_failed_try_changes_nothing_for_anyone_else(world):
    public, ada, grace = await duel(world)
    await world.move(ada, 0)
    await world.slash("play", by=world.member("edsger"))
    latest = text((await world.slash("explain", by=world.alan)).response)
    resign, start = button_id(public, "Resign"), len(world.env.http_requests)
    await world.move(grace, 0, by=world.grace)
    assert len(world.env.http_requests) == start + 1  # the edit of her own board
    assert text((await world.slash("explain", by=world.alan)).response) == latest
    await world.click_id(public, resign)
    assert "resigned" in text(public)


async def test_a_public_card_that_missed_its_redraw_catches_up(world):
    public, ada, _ = await duel(world)
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await world.move(ada, 0)
    assert "X has placed" not in text(public)
    assert "**Your turn**" in private_text(await world.press(public, "My board", by=world.grace))
    assert "X has placed 1 mark" in text(public)


@pytest.mark.parametrize("level", ["easy", "hard"])
async def test_a_game_against_the_bot_and_its_replay(world, level):
    board = (await world.slash("play", game="phantom", level=level, first="opponent")).response
    assert labels(board) == ["Why?", "Hint", "Resign"]
    assert cells(board) == "........."
    beliefs = (await world.slash("explain")).response
    assert beliefs.ephemeral
    assert "Share" not in labels(beliefs)
    assert "**9 boards are still possible:**" in text(beliefs)
    assert "centre 5%" in alt_texts(beliefs)[0]
    assert "Pick at random" in private_text(await world.press(board, "Hint"))
    assert "no board to type" in private_text(
        await world.slash("explain", game="phantom", board="start")
    )
    while "Resign" in labels(board):
        await world.move(board, cells(board).index("."))
    page = (await world.press(board, "Review")).response
    tries = len(re.findall(r"^`\d+` ", text(page), re.MULTILINE))
    await world.press(page, "Replay")
    assert {"easy": "I guessed", "hard": "I picked it at random"}[level] in text(page)
    assert "Solving each board as if it were known" not in text(page)
    for _ in range(tries - 1):
        await world.press(page, "Next")
    assert f"on move {tries}?" in text(page)
    assert "Next" not in labels(page)
    assert "The true board is" in alt_texts(page)[0]


@pytest.mark.parametrize(
    ("squares", "words"),
    [
        (
            (0, 4, 4),
            "found **centre taken**. That ruled out **7 of 8** boards: those on which it was free.",
        ),
        (
            (0, 4, 1, 5),
            "ruled out **1 of 8** boards: those on which O held it. O has placed a mark",
        ),
        ((0,), "ruled out no board"),
        ((0, 3, 1, 4, 3, 4, 6, 8), "rules out 1 board where O has three in a row"),
    ],
)
def test_what_the_last_try_ruled_out(squares, words):
    assert words in in_full(pages.current(scripted(squares), ADA), Kind.BELIEF)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("why did you block?", "**not a block** on the true board"),
        ("why didn't you block?", "would have been a block"),
        ("why didn't you win?", "No square would have been a winning move"),
        ("was my last move a winning move?", "move 6"),
        ("why not the centre on your last move?", "already tried **centre**"),
        ("why not top left?", "**top-left** on move 2, and it was taken"),
        ("why not top middle?", "On the true board top-middle was **taken**"),
        ("why not bottom right on your last move?", "I did try"),
        ("why did you play top right?", "I tried bottom-right instead"),
        ("was my last move a mistake?", "top-right was **the best square**"),
        ("where did I go wrong?", "**no mistake**"),
        ("who is winning?", "**you won**"),
        ("how did you know where I was?", "**only top-left**"),
        ("how many boards did you search?", "7 possible boards"),
    ],
)
def test_questions_after_the_game(question, words):
    now = pages.current(scripted((0, 0, 4, 1, 8, 2)), ADA)
    assert words in card_text(asking.ask(now, question))


@settings(max_examples=10)
@given(st.randoms(use_true_random=True), st.sampled_from(("easy", "hard")), st.integers(0, 999))
def test_the_replay_is_what_ran(rng, level, seed):
    view = match_view(scripted((), level=level, seed=seed))
    while view.match.is_live:
        view = turns.with_move(view, Move(rng.choice(view.line.state.actions())))
        view = turns.with_bots_turn(view)
    stored = tuple(Move(*move) for move in json.loads(json.dumps(view.match.moves)))
    game = pages.current(replace(view.match, moves=stored), ADA)
    check_card(GAME.explainer.review(game))
    for ply, moment in enumerate(moments_of(game)):
        asking.answer(moment.subject, Query(Kind.WHY))
        if record := moment.subject.move.record:
            again = GAME.adapter.choose(moment.subject.line, level, record["seed"])
            assert again == view.match.moves[ply]
            assert level == "easy" or not moment.is_mistake


def test_where_solving_each_board_would_have_misled():
    match = replace(scripted((0, 4, 4, 8)), status=Status.RESIGNED, winner=0)
    shown = in_full(pages.current(match, ADA).at(3), Kind.WHY)
    # Every square draws on the known board, but O does not know it, and bottom-right is blocked.
    assert "would have misled here.** It ranks bottom-right level with top-middle" in shown
    assert "bottom-right was **a mistake**" in shown


def test_a_try_is_described_by_what_it_could_have_been():
    game = pages.current(scripted((0, 4, 1, 5, 2)), ADA)
    shown = in_full(game.at(4), Kind.WHY)
    chances = re.search(r"could be a winning move \((\d+)%\) or taken \((\d+)%\)", shown)
    assert int(chances[1]) + int(chances[2]) == 100
    assert "**21 boards** fitted what you had seen" in shown


def test_a_square_that_was_not_tried_is_not_called_a_mistake_that_was_made():
    adapter = GAME.adapter
    line = adapter.parse("start")
    for square in (8, 0, 6, 2):
        line = line.then(Move(square))
    moment = Moment(Subject(adapter, line, Move(7)))
    assert "centre would have been **a mistake**" in moment.assessment(4)


def test_a_square_is_as_likely_to_be_taken_in_every_answer():
    now, top_right = pages.current(scripted((0, 4, 1, 5)), ADA), ((2,),)
    belief, supposed = (
        card_text(asking.answer(now, Query(kind, top_right)))
        for kind in (Kind.BELIEF, Kind.WHAT_IF)
    )
    assert "holds top-right is **41%**" in belief
    assert "taken (41%)" in supposed


def test_against_the_bot_no_question_is_told_that_values_are_locked():
    now = pages.current(scripted((0, 4, 1, 5)), ADA)
    for kind in GAME.explainer.answers:
        assert "locked" not in card_text(asking.answer(now, Query(kind, ((2,), (8,)), seat=0)))
