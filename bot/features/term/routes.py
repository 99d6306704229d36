"""/term, and the buttons that open an entry or a claim."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from sqlalchemy.exc import DBAPIError

from bot.calls import Call, Show, UnknownLinkError, route
from bot.cards import Card, RefusalError, literal, prefaced, rows, small, term_button
from bot.features.term import server_terms
from bot.glossary.cards import claim_button, claim_card, found_card, further_card, plain_card
from bot.glossary.entries import Entry
from bot.glossary.found import Found, Match
from bot.glossary.lookup import lookup
from bot.glossary.server.cards import entry_buttons, entry_card, with_notes
from bot.glossary.server.entry import ServerEntry, entry_id
from bot.glossary.server.glossary import ServerGlossary
from bot.store.server_entries import NO_ENTRIES

T = TypeVar("T")

RELATED = 4
NAME_WORDS = 3


@route("term", Show.PRIVATE)
async def open_term(call: Call, name: str) -> Card:
    """/term. A button's answer is a new message, so that what led here stays where it is.

    The name is looked up afresh, so an old button outlives a renaming that left an alias.
    """
    return await _in_this_server(call, name, lambda own: term_card(name, own))


@route("claim", Show.PRIVATE)
async def open_claim(call: Call, name: str) -> Card:
    if (claim := lookup().glossary.claims.get(name)) is None:
        raise UnknownLinkError
    term = lookup().glossary.entries[claim.term]
    return await _in_this_server(call, "", lambda own: _noted(claim_card(claim), [term], own))


@route("term-page", Show.PRIVATE)
async def open_term_page(call: Call, name: str, page: str) -> Card:
    """A follow-up to an entry or to one of its claims."""
    entries, pages = lookup().terms(name).entries, {"plain": plain_card, "further": further_card}
    if not entries or page not in pages:
        raise UnknownLinkError
    cards = list(map(pages[page], entries))
    return replace(cards[0], blocks=tuple(block for each in cards for block in each.blocks))


@route("server-term", Show.PRIVATE)
async def open_server_term(call: Call, ids: str) -> Card:
    """One entry, or several compared. An id means something only in the server that asks."""
    own = await call.glossary()
    built_in = {entry_id(name): entry for name, entry in lookup().glossary.entries.items()}
    keys = (int(each) if each.isdecimal() else 0 for each in ids.split(".")[:3])
    found = [built_in.get(key) or own.entries.get(key) for key in keys]
    sides = [each for each in found if each]
    if len(sides) < len(found):
        raise RefusalError("This server has no such entry now.")
    return server_terms.comparison(sides) if sides[1:] else term_card(sides[0].name, own)


async def suggest(call: Call, typed: str) -> list[str]:
    built_in = await _looking_up(typed, lambda: lookup().complete(typed))
    theirs = server_terms.suggestions(await call.glossary(), typed)
    exact = [entry.name] if theirs and (entry := lookup().called(typed)) else []
    return [*exact, *theirs, *built_in]


def term_card(text: str, own: ServerGlossary = NO_ENTRIES) -> Card:
    text = text.removesuffix(server_terms.SUFFIX)
    if own.entries:
        if entry := server_terms.named(own, text):
            return _own_card(entry, own)
        if sides := server_terms.compared(own, text):
            return server_terms.comparison(sides)
    found = lookup().find(text)
    if not own.entries or server_terms.is_sure(found):
        return _built_in_card(text, found, own)
    if entry := server_terms.misspelt(own, text):
        return _own_card(entry, own)
    is_answered = bool(found.entries) and found.match is not Match.MENTIONED
    if not is_answered and (about := server_terms.asked_about(own, text)):
        notice = "I have no sure answer to that. This is the entry for a term in it."
        return prefaced(notice, _own_card(about, own))
    near = server_terms.nearest(own, text, by_description=not found.claim)
    return _built_in_card(text, found, own, near)


async def _looking_up(text: str, job: Callable[[], T]) -> T:
    """A name is found in less time than a hop to a thread takes. A question takes milliseconds, but
    autocomplete cannot be deferred, so it does not queue behind other people's pictures."""
    return job() if len(text.split()) <= NAME_WORDS else await asyncio.to_thread(job)


async def _in_this_server(call: Call, text: str, show: Callable[[ServerGlossary], Card]) -> Card:
    """The built-in entries outlast an outage of the database."""
    try:
        own = await call.glossary()
    except DBAPIError:
        notice = small("I cannot reach this server's own entries and notes just now.")
        try:
            return prefaced(notice, show(NO_ENTRIES))
        except RefusalError:
            pass
        raise
    return await _looking_up(text, lambda: show(own))


def _own_card(entry: ServerEntry, own: ServerGlossary) -> Card:
    if entry.is_note:
        return _built_in_card(entry.name, Found((lookup().glossary.entries[entry.name],)), own)
    theirs = (each for each in own.mentioned(entry.definition) if each is not entry)
    related = entry_buttons(each for each in theirs if not each.is_note)
    related += map(term_button, lookup().mentioned_in(entry.definition))
    return entry_card(entry, related[:RELATED])


def _built_in_card(
    text: str, found: Found, own: ServerGlossary, near: Iterable[ServerEntry] = ()
) -> Card:
    theirs = entry_buttons(near)
    if found.entries:
        shown = found_card(found)
        shown = replace(shown, blocks=(*shown.blocks, *rows(theirs[:2])))
        return _noted(shown, found.entries, own)
    offers = [*map(claim_button, found.questions[:2]), *(term_button(e.name) for e in found.others)]
    advice = "These are the nearest I have." if theirs or offers else "I cover search and games."
    raise RefusalError(
        f"No entry for “{literal(text)}”. {advice}\n"
        + small("Try a name such as `minimax`, a description, `bfs vs dfs`, or a question."),
        offers=[*theirs, *offers],
    )


def _noted(shown: Card, entries: Iterable[Entry], own: ServerGlossary) -> Card:
    notes = [own.notes[entry.name] for entry in entries if entry.name in own.notes]
    return with_notes(shown, notes) if notes else shown
