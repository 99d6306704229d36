"""/progress"""

import re
from datetime import timedelta
from itertools import count

from bot.exercises.topics import TOPICS
from bot.glossary.lookup import lookup
from bot.revision.questions import items
from bot.store.attempts import Attempt, record
from tests.support.messages import (
    alt_texts,
    buttons,
    is_refusal,
    labels,
    on_one_line,
    text,
)
from tests.support.quiz import answer, asked

_numbers = count()


async def give(world, user, topic, marks, guild=None):
    """Record answers, oldest first: `+` is right and `-` wrong."""
    for mark in marks:
        world.now += timedelta(seconds=1)
        item, place = f"item {next(_numbers)}", guild or world.guild.id
        await world.bot.services.db.run(
            record, Attempt(user, item, topic, mark == "+", place, world.now)
        )


def advice(message):
    """The route and arguments of the one button, which is the suggested next step."""
    (button,) = buttons(message)
    return button["custom_id"].split(":")[1:-1]


def bars(message):
    """The numbers on each of the chart's bars that has any."""
    found = re.findall(r"[.;] ([\w -]+): ([^;]*\d[^;]*)", alt_texts(message)[0])
    return {topic: [int(each) for each in re.findall(r"\d+", note)] for topic, note in found}


async def report(world, **options):
    message = (await world.slash("progress", **options)).response
    assert message.ephemeral
    return message


async def test_a_newcomer_is_led_to_a_first_question_and_then_back_to_a_miss(world):
    quiz = (await world.press(await report(world), "Quiz me")).response
    missed = asked(quiz)
    await answer(world, quiz, right=False)
    assert f"<t:{int(world.now.timestamp()) + 60}:R>" in text(await report(world))
    world.wait(minutes=5)
    shown = await report(world)
    assert advice(shown) == ["quiz"]
    assert on_one_line(text(shown), "1", "1", f"{len(items()):,}")
    assert asked((await world.press(shown, "Quiz me")).response) == missed


async def test_mastery_is_of_recent_answers_and_the_weakest_topic_comes_next(world):
    await give(world, world.ada.id, "minimax", "-" * 10 + "+" * 20)
    await give(world, world.ada.id, "mcts", "+--")
    await give(world, world.ada.id, "game basics", "+-")
    await give(world, world.grace.id, "belief", "---")
    shown = await report(world)
    assert advice(shown) == ["practice", "mcts"]
    assert on_one_line(text(shown), "mcts", "1", "3")
    assert bars(shown) == {"minimax": [20, 20], "mcts": [1, 3], "game basics": [1, 2]}
    assert "UCB1" in text((await world.press(shown, "Practise mcts")).response)
    await give(world, world.ada.id, "mcts", "+" * 10)
    shown = await report(world)
    await world.press(shown, "Quiz on game basics")
    await answer(world, shown, right=True)
    assert lookup().glossary.entries[labels(shown)[1]].topic == "game basics"


async def test_with_nothing_weak_it_suggests_what_is_untried_and_then_a_quiz(world):
    topics = {entry.topic for entry in lookup().glossary.entries.values()}
    for topic in {*topics, *TOPICS} - {"belief"}:
        await give(world, world.ada.id, topic, "+")
    assert advice(await report(world)) == ["practice", "belief"]
    await give(world, world.ada.id, "belief", "+")
    assert advice(await report(world)) == ["quiz"]


async def test_finished_games_are_counted_from_each_side(world):
    await world.slash("play")
    await world.move((await world.slash("play", first="opponent")).response, 1, 2)
    await world.move((await world.slash("play")).response, 0, 1, 6, 5, 8)
    duel = (await world.slash("play", opponent=world.grace)).response
    await world.press(duel, "Accept", by=world.grace)
    await world.press(duel, "Resign")
    mine = text(await report(world))
    assert on_one_line(mine, "Tic-tac-toe", "perfect", "0", "1", "1")  # won, drawn, lost
    assert on_one_line(mine, "Tic-tac-toe", "members", "0", "0", "1")
    assert on_one_line(text(await report(world, by=world.grace)), "members", "1", "0", "0")


async def test_a_servers_topic_needs_five_people_there_and_names_nobody(world):
    for user in range(1, 5):
        await give(world, user, "alpha-beta", "-" * 6)
    await give(world, 5, "alpha-beta", "-", guild=99)
    early = await report(world, scope="server")
    assert not alt_texts(early)
    assert "alpha-beta" not in text(early)
    for user, marks in enumerate(("+" * 20, "-", "-", "+-", "-"), start=1):
        await give(world, user, "mcts", marks)
        await give(world, user, "search", "+")
    shown = await report(world, scope="server")
    assert on_one_line(text(shown), "mcts", "30%")
    assert list(bars(shown).items()) == [("mcts", [30]), ("search", [100])]
    assert "<@" not in text(shown)


async def test_a_dm_has_no_server(world):
    assert is_refusal(await world.ada.user.slash("progress", scope="server"))
