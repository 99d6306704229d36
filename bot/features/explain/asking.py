"""A typed question: what it is about, how it is read, and the card or the choice that follows."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.calls import Call, follow
from bot.cards import (
    Block,
    Button,
    Card,
    Divider,
    Link,
    RefusalError,
    Tone,
    card,
    link,
    rows,
    shorten,
)
from bot.explaining.answer import unpacked
from bot.explaining.game_questions.game_topic import GameTopic
from bot.explaining.game_questions.question import Asked
from bot.explaining.game_questions.timeline import Timeline
from bot.explaining.questions.classifier import Guess, classifier
from bot.explaining.questions.people import members_in
from bot.explaining.questions.query import ABOUT_THE_GAME, Kind, parts_of
from bot.explaining.questions.reading import (
    OFFERS,
    HasAsides,
    Reading,
    Topic,
    completions,
    understand,
)
from bot.explaining.subject import Subject
from bot.explaining.topics import LOADERS, remember, topic_of
from bot.features.explain import pages
from bot.games import DEFAULT_GAME, GAMES
from bot.games.positions import typed_position
from bot.glossary.cards import term_of
from bot.store import last_questions, matches

LABEL_LIMIT = 80


async def answer(call: Call, topic: Topic, text: str) -> Card:
    read = await call.work(lambda: understand(text, topic, classifier()))
    term = term_of(read.answers[0].link) if read.answers else ""
    if isinstance(topic, HasAsides) and (term or (read.others and not read.answers)):
        remember(call, topic.after_an_aside(term))
    if not read.answers:
        return await _unsure(call, topic, read.others)
    shown = await _follow(call, first := read.answers[0])
    if read.rest:
        topic = await _remembered(call, first.link) or topic
        return await _with_second(call, topic, read.rest, first, shown)
    others = [_button(each, "Or: ") for each in read.others if each.question != first.question]
    return replace(shown, blocks=(*shown.blocks, *rows(others, 1)))


async def suggestions(call: Call, typed: str, board: str | None, game: str | None) -> list[str]:
    topic = await topic_for(call, typed, board, game)
    # Autocomplete cannot be deferred, so this does not queue behind other people's pictures.
    return await asyncio.to_thread(lambda: completions(typed, topic, classifier()))


async def topic_for(call: Call, text: str, board: str | None, game: str | None) -> Topic:
    """A typed board; else a mentioned member's game; else whichever is the later of the asker's
    game and what they last asked about; else anyone's game in the channel."""
    last = await call.db.read(last_questions.get, call.user, call.channel)
    if board:
        now = typed_position(board, game, text).subject
        recent = last and await _remembered(call, unpacked(last.link))
        return recent if isinstance(recent, GameTopic) and recent.game.now == now else about(now)
    members = members_in(text)
    match = await call.db.read(matches.latest, call.channel, [*members, call.user][0], game)
    is_own = match and call.user in match.players
    if last and not members and not (match and is_own and match.touched_by > last.asked_by):
        recent = await _remembered(call, unpacked(last.link))
        name = recent.game.now.adapter.name if isinstance(recent, GameTopic) else None
        if recent and game in (None, name):
            return recent
    return about(pages.current(match, call.user)) if match else _NoGame(game or DEFAULT_GAME)


@topic_of("explain", "position")
async def game_topic(call: Call, target: Link) -> Topic:
    subject, page = await pages.linked(call, target)
    query = pages.query_of(subject, page)
    return about(subject.whole_game(), Asked(subject, query) if query else None)


def no_game(game: str) -> RefusalError:
    return RefusalError(
        "There is no such game in this channel yet. Start one, or give me a `board`.",
        offers=[Button(f"Play {GAMES[game].adapter.title}", link("play", game), "blue")],
    )


@dataclass(frozen=True)
class _NoGame:
    """Only questions about the game in general can be answered."""

    game: str

    @property
    def tags(self) -> Sequence[str]:
        return ()

    def suits(self, label: str) -> bool:
        return True

    def readings(self, label: str, text: str, guess: Guess) -> Sequence[Reading]:
        general = ABOUT_THE_GAME - {Kind.STATUS} | {Kind.DICE_ODDS, Kind.WHEN_TO_HOLD}
        if parts_of(label)[0] not in general or GAMES[self.game].adapter.hides_moves:
            raise no_game(self.game)
        return about(typed_position("start", self.game).subject).readings(label, text, guess)

    def suggestions(self) -> Sequence[Reading]:
        return [Reading(f"What is {term}?", link("term", term)) for term in ("minimax", "a fork")]


def about(now: Subject[Any], last: Asked | None = None) -> GameTopic:
    return GameTopic(Timeline(pages.explainer_of(now), now), last)


async def _remembered(call: Call, target: Link) -> Topic | None:
    with suppress(RefusalError, KeyError):  # it has since been undone, or has expired
        return await LOADERS[target.route](call, target)
    return None


async def _unsure(call: Call, topic: Topic, offers: Sequence[Reading]) -> Card:
    opening = f"**Did you mean** {'one of these' if len(offers) > 1 else 'this'}?"
    if not offers:
        opening = "**I did not understand that** as a question on games or search. You could ask:"
        offers = (await call.work(topic.suggestions))[:OFFERS]
    return card(opening, *rows(map(_button, offers), 1), tone=Tone.NOTICE, secret=True)


async def _with_second(call: Call, topic: Topic, text: str, first: Reading, shown: Card) -> Card:
    """The opening of each answer, with a button for the rest of it."""
    try:
        read = await call.work(lambda: understand(text, topic, classifier()))
        if read.answers and read.answers[0].question == first.question:
            return shown
        second = await _follow(call, read.answers[0]) if read.answers else None
    except RefusalError as refusal:
        return card(*_opening(first, shown), Divider(), *refusal.card.blocks, secret=True)
    if second is None:
        offers = rows((_button(each, "Also: ") for each in read.others), 1)
        return replace(shown, blocks=(*shown.blocks, *offers))
    if _lead(second) == _lead(shown):
        return shown
    blocks = (*_opening(first, shown), Divider(), *_opening(read.answers[0], second))
    return card(*blocks, secret=shown.secret or second.secret)


def _lead(shown: Card) -> str:
    """Without the heading."""
    return str(shown.blocks[0]).split("\n", 1)[-1]


def _opening(reading: Reading, shown: Card) -> tuple[Block, ...]:
    has_title = reading.link.route == "term"
    return *shown.blocks[: 1 + has_title], *rows([Button("In full", reading.link)])


async def _follow(call: Call, reading: Reading) -> Card:
    shown = await follow(call, reading.link)
    assert isinstance(shown, Card)
    return shown


def _button(reading: Reading, prefix: str = "") -> Button:
    return Button(shorten(prefix + reading.question, LABEL_LIMIT), reading.link)
