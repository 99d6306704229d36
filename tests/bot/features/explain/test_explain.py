"""/explain, Why?, Hint, Ask and Review, through Discord."""

import re

import pytest

from bot.explaining.controls import CONTROLS
from bot.glossary.lookup import lookup
from tests.bot.features.play.test_play import alternate, duel
from tests.support.database import dump
from tests.support.messages import (
    SELECT,
    alt_texts,
    button_id,
    labels,
    of_type,
    private_text,
    shared_text,
    shown_by,
    text,
)


@pytest.fixture
async def board(world):
    """X has top-left and top-middle. O has the centre, and has just blocked."""
    board = (await world.slash("play")).response
    await world.move(board, 0, 1)
    return board


async def ask(world, question, **options):
    return (await world.slash("explain", question=question, **options)).response


def heading(message):
    return text(message).partition("\n")[0]


def lead(message):
    return text(message).split("\n")[1]


def is_the_block(message):
    return "move 4" in heading(message) and all(
        fact in lead(message) for fact in ("**top-right**", "block", "top row")
    )


async def test_the_command_the_button_and_the_menu_give_one_answer(world, board):
    command = await world.slash("explain")
    button = await world.press(board, "Why?")
    menu = await world.ada.context_menu(world.channel, "Explain this move", board)
    assert is_the_block(command.response)
    assert "top-right 0, middle-left −8" in alt_texts(command.response)[0]
    assert text(command.response) == private_text(button) == private_text(menu)
    assert not command.ephemeral


async def test_equal_moves_share_a_line_and_node_counts_are_behind_details(world, board):
    why = (await world.press(board, "Why?")).response
    (losers,) = [line for line in text(why).splitlines() if "−8" in line]
    assert all(square in losers for square in ("middle-left", "middle-right", "bottom-right"))
    assert "935" not in text(why)
    await world.press(why, "Details")
    assert "935" in text(why)
    await world.press(why, "Back")
    assert is_the_block(why)


async def test_a_private_answer_can_be_shared(world, board):
    private = await ask(world, "what if I play bottom right next?", private=True)
    shared = (await world.press(private, "Share")).response
    assert (private.ephemeral, shared.ephemeral) == (True, False)
    assert shared_text(shared) == text(private)
    assert "Share" not in labels(shared)


async def test_the_askers_own_game_comes_before_a_later_one(world, board):
    other = (await world.slash("play", by=world.grace)).response
    await world.move(other, 4, by=world.grace)
    assert is_the_block((await world.slash("explain")).response)
    assert "**top-left**" in lead((await world.slash("explain", by=world.alan)).response)


async def test_a_mentioned_members_game_is_the_one_meant(world, board):
    other = (await world.slash("play", by=world.grace)).response
    await world.move(other, 7, by=world.grace)
    shown = await ask(world, f"was <@{world.grace.id}>'s move a mistake?")
    assert f"<@{world.grace.id}>" in lead(shown)
    assert "**bottom-middle**" in lead(shown)
    assert (await ask(world, f"was <@{world.alan.id}>'s move a mistake?")).ephemeral


async def test_stepping_keeps_the_roots_max_and_depth(world, board):
    page = (await world.press((await world.slash("explain")).response, "Tree")).response
    assert page.ephemeral
    await world.press(page, "Middle-left")
    assert "MIN" in text(page)
    assert "**−8**" in text(page)
    await world.press(page, "Alpha-beta")
    assert "α = 0 ≥ β = −8" in text(page)
    await world.press(page, "Minimax")
    await world.press(page, "Bottom-left")
    await world.press(page, "Alpha-beta")
    assert "never reached" in text(page)
    await world.press(page, "Back")
    await world.press(page, "Back")
    assert is_the_block(page)


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("what happens if I don't block?", ("lose in 2 plies", "bottom-left")),
        ("what if I played middle left next?", ("**middle-left**", "lose in 2 plies")),
        ("whats ur plan", ("diagonal from top-right", "bottom-left")),
        ("why is the score 0", ("**0**", "draw")),
        ("why did you fork?", ("not a fork", "**top-right**")),
        ("why did you play bottom-left?", ("did not play bottom-left", "**top-right**")),
        ("why didn't you block?", ("I did block",)),
        ("why not top left?", ("already taken",)),
    ],
)
async def test_the_answer_is_to_the_question_asked(world, board, question, facts):
    said = lead(await ask(world, question))
    assert all(fact in said for fact in facts), said


async def test_two_questions_get_two_answers_and_the_second_may_lean_on_the_first(world, board):
    both = await ask(world, "why did you take the centre, and was that a good move?")
    assert [line for line in text(both).splitlines() if line.startswith("-#")] == [
        "-# Why did you play centre on move 2? · `X../.../...`",
        "-# Was your move 2, centre, a good one? · `X../.../...`",
    ]


async def test_a_follow_up_to_a_term_is_about_that_term(world, board):
    await ask(world, "why did you block?")
    await ask(world, "what is a ply?")
    plain = lookup().called("ply").plain
    assert plain in text(await ask(world, "simpler"))
    assert lookup().called("ply").traps[0].truth in text(await ask(world, "why?"))


async def test_the_bots_blunder_is_found_for_a_question_that_does_not_place_it(world):
    board = shown_by(await world.slash("play", game="tic-tac-toe", level="easy"))[-1]
    for square in (0, 8, 6, 7):
        await world.move(board, square)
    shown = await ask(world, "would a deeper search have saved you")
    assert "on move 4" in heading(shown)


async def test_a_resigned_game_still_has_a_standing(world, board):
    await world.press(board, "Resign")
    said = lead(await ask(world, "was i actually losing when i resigned"))
    assert "resigned" in said
    assert "draw" in said


async def test_follow_ups_survive_a_restart_and_no_text_is_kept(world, board):
    await ask(world, "what if i go bottom right, zebra")
    assert "zebra" not in repr(dump(world.settings.database_url))
    await world.restart()
    assert "X bottom-right → O bottom-left" in lead(await ask(world, "and then?"))
    await world.move(board, 6)
    assert "move 6" in heading(await ask(world, "why?"))


async def test_a_typed_board_stays_the_topic_until_the_askers_game_moves(world, board):
    await world.slash("explain", board="4453")
    assert "`4453`" in heading(await ask(world, "what if I play column 2?"))
    await world.move(board, 6)
    assert "/" in heading(await ask(world, "who is winning?"))


async def test_ask_opens_a_form_about_that_card_for_anyone(world, board):
    public = await ask(world, "what if i go bottom right")
    form = await world.press(public, "Ask", by=world.alan)
    shown = (await world.alan.submit_modal(form, {"field0": "and then?"})).response
    assert shown.ephemeral
    assert "X bottom-right → O bottom-left" in lead(shown)


async def test_an_unsure_reading_is_a_private_choice(world, board):
    offer = await ask(world, "what if I play square 6 next?")
    assert offer.ephemeral
    assert 2 <= len(labels(offer)) <= 3
    await world.press(offer, "What if I play bottom-left next?")
    assert "**bottom-left**" in lead(offer)


async def test_an_ambiguous_tense_offers_the_other_position(world, board):
    shown = await ask(world, "what about bottom right")
    assert "next" in heading(shown)
    (other,) = [label for label in labels(shown) if "move 3" in label]
    assert "`X../.O./...`" in heading((await world.press(shown, other)).response)


async def test_what_is_not_understood_offers_questions_that_work(world, board):
    offer = await ask(world, "@everyone **hi**")
    assert offer.ephemeral
    await world.press(offer, labels(offer)[0])
    assert is_the_block(offer)


async def test_autocomplete_offers_readings_for_the_askers_own_game(world, board):
    await world.slash("play", by=world.grace, game="pig")
    offered = await world.ada.autocomplete(world.channel, "explain", "question", "y not bot left")
    assert [each["value"] for each in offered[:2]] == [
        "y not bot left",
        "Why did you not play bottom-left on move 4?",
    ]
    hers = await world.grace.autocomplete(world.channel, "explain", "question", "")
    assert any("hold" in each["value"] for each in hers)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("XXX/OO./...", "X has won"),
        *((each, "impossible") for each in ("OO./O../...", "X0./00./...", "🔵🔵./.../...")),
    ],
)
async def test_a_bad_board_gets_a_private_cause(world, typed, cause):
    assert cause in private_text(await world.slash("explain", board=typed))


async def test_with_no_game_only_general_questions_are_answered(world):
    assert "minimax" in text(await ask(world, "what is minimax?"))
    refused = await ask(world, "why did you block?")
    assert refused.ephemeral
    assert labels(refused) == ["Play Tic-tac-toe"]
    assert "**top-right**" in lead((await world.slash("explain")).response)


async def test_a_hint_is_for_the_player(world, board):
    assert "**bottom-left**" in private_text(await world.press(board, "Hint"))
    assert "bottom-left" not in private_text(await world.press(board, "Hint", by=world.alan))
    clue = await ask(world, "just give me a clue")
    assert "bottom-left" not in text(clue)
    assert not alt_texts(clue)


async def test_an_explanation_of_an_undone_move_says_so(world, board):
    page = (await world.press(board, "Why?")).response
    await world.press(board, "Undo")
    await world.move(board, 8)
    assert "undone" in private_text(await world.press(page, "Details"))


async def test_a_live_duel_gives_no_values_until_it_ends(world):
    board = await duel(world)
    await alternate(world, board, 0, 1, 4)
    hint = button_id(board, "Why?").replace("why", "hint")
    assert "against me" in private_text(await world.click_id(board, hint, by=world.grace))
    why = private_text(await world.press(board, "Why?"))
    assert "**centre**" in why
    assert "plies" not in why
    assert "locked" in private_text(await world.slash("explain", question="who is winning?"))
    await world.press(board, "Resign", by=world.grace)
    assert "wins in 5 plies" in private_text(await world.press(board, "Why?", by=world.alan))


@pytest.mark.parametrize(
    "typed", ["XO./.X./...", ".OX/.X./...", "X../OX./...", "XO./.X./..O", "XO./.../..."]
)
async def test_a_duel_is_locked_however_its_board_is_typed(world, typed):
    """As it is, turned, reflected, a move on and a move back."""
    board = await duel(world)
    await alternate(world, board, 0, 1, 4)
    for command in ("explain", "compare", "play"):
        refusal = await world.slash(command, board=typed, by=world.grace)
        assert "locked" in private_text(refusal)
        assert labels(refusal.response) == ["Show my duel"]
    assert "plies" in private_text(await world.slash("explain", board=typed, by=world.alan))
    assert not (await world.slash("explain", board="..X/..O/OX.", by=world.grace)).ephemeral
    await world.press(board, "Resign", by=world.grace)
    assert not (await world.slash("explain", board=typed, by=world.grace)).ephemeral


async def test_a_duels_opening_is_locked_when_asked_of_another_board(world):
    await alternate(world, await duel(world), 0)
    options = {"question": "what is the best reply to a corner opening", "board": "..X/..O/OX."}
    assert "locked" in private_text(await world.slash("explain", by=world.grace, **options))


@pytest.mark.parametrize("game", ["tic-tac-toe", "connect-four", "pig", "phantom"])
async def test_what_is_said_of_the_controls_is_so(world, game):
    board = (await world.slash("play", game=game)).response
    has_undo = "takes back" in lead(await ask(world, "can i undo my move"))
    assert has_undo == ("Undo" in labels(board))
    said = lead(await ask(world, "how do i change the difficulty"))
    named = re.search(r"game:(\S+) level:.* one of (.*?)\.", said)
    for level in re.split(", | or ", named[2]):
        assert level in text((await world.slash("play", game=named[1], level=level)).response)


async def test_every_command_and_option_that_the_controls_name_exists(world):
    commands = {each.name: each for each in world.bot.tree.get_commands()}
    named = re.findall(r"`/(\w+)([^`]*)`", " ".join(said for _, said in CONTROLS.values()))
    assert len(named) > 8
    for command, options in named:
        known = {each.display_name for each in commands[command].parameters}
        assert set(re.findall(r"(\w+):", options)) <= known


async def test_review_retries_the_move_that_it_leads_with(world, board):
    await world.move(board, 8)
    review = (await world.press(board, "Review")).response
    assert "**Move 5 was the blunder:** you played **bottom-right**" in text(review)
    retry = (await world.press(review, "Retry move 5")).response
    assert "`XXO/.O./...`" in text(retry)
    assert "not recorded" in text(retry)


async def test_a_duels_review_names_the_players_and_retries_any_mistake(world):
    board = await duel(world)
    await alternate(world, board, 0, 1, 8, 3, 4)
    review = (await world.press(board, "Review")).response
    assert f"<@{world.grace.id}> played **middle-left**" in text(review)
    explain, retry = of_type(review, SELECT)
    assert [each["value"] for each in retry["options"]] == ["1", "2", "3"]
    again = await world.ada.select(review, ["2"], custom_id=retry["custom_id"])
    assert "`XO./.../...`" in text(again.response)
    why = await world.ada.select(review, ["2"], custom_id=explain["custom_id"])
    assert "move 3" in heading(why.response)


async def test_a_duels_questions_find_the_right_player(world):
    board = await duel(world)
    await alternate(world, board, 0, 1, 8, 3, 4)
    for question in ("where did my opponent go wrong?", "why did @grace lose?", "why did O lose"):
        assert lead(await ask(world, question)).startswith("**Move 4")
    assert lead(await ask(world, "why did I lose?")).startswith(f"<@{world.ada.id}> won.")


async def test_a_weak_level_says_what_it_saw_and_where_it_was_wrong(world):
    board = (await world.slash("play", level="easy")).response
    await world.move(board, 0, 8)
    why = (await world.press(board, "Why?")).response
    assert all(fact in lead(why) for fact in ("**top-right**", "blunder", "loses in 4 plies"))
    await world.press(why, "Details")
    assert "horizon effect" in text(why)
    assert "+1 (estimate): top-right" in text(why)


async def test_mcts_is_replayed_from_its_seed(world):
    board = (await world.slash("play", level="mcts")).response
    await world.move(board, 0)
    why = (await world.press(board, "Why?")).response
    visits = lead(why).split(" had ")[-1].split(" ")[0]
    assert f"**{visits} visits**" in lead(await ask(world, "whats the ucb value of that move"))
    await world.press(why, "One iteration")
    for phase in ("Selection", "Expansion", "Simulation", "Backup"):
        assert phase in text(why)


async def test_a_block_is_found_after_play_has_moved_on(world, board):
    await world.move(board, 6, 5, 8)
    shown = await ask(world, "why did you block?")
    assert "move 6" in heading(shown)
    assert "**middle-left**" in lead(shown)


async def test_past_moves_of_a_typed_board(world):
    judged = await ask(world, "was move 3 a mistake?", board="4453")
    assert lead(judged).startswith("X's move 3, **column 5**")
    assert "move 3" in heading((await world.press(judged, "Details")).response)
    assert (await ask(world, "was move 3 a mistake?", board="XXO/.O./...")).ephemeral
