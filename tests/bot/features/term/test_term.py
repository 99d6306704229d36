"""/term, as a student meets it."""

from itertools import permutations

import pytest

from bot.features.term.routes import term_card
from bot.glossary.cards import comparison_card, entry_card, further_card, plain_card
from bot.glossary.lookup import lookup
from tests.support.limits import check_card, pings
from tests.support.messages import (
    card_text,
    labels,
    on_one_line,
    private_text,
    shared_text,
    text,
)
from tests.support.quiz import plain

ENTRIES = lookup().glossary.entries
LONGEST_CLAIMS = sorted(lookup().glossary.claims.values(), key=lambda c: -len(c.question))[:3]


def title(message):
    return text(message).splitlines()[0].removeprefix("## ")


async def test_an_entry_has_every_part(world):
    reply = (await world.slash("term", name="a-star")).response
    assert not reply.ephemeral
    assert title(reply) == "A* search"
    entry = ENTRIES["A* search"]
    facts = (entry.definition, entry.example, entry.properties.optimal, entry.traps[0].truth)
    for part in (*facts, entry.pseudocode, entry.live, entry.aliases[0], entry.section):
        assert part in plain(reply)
    assert labels(reply) == ["See it live", *ENTRIES["A* search"].related]


async def test_a_related_term_opens_privately_and_can_be_shared(world):
    public = (await world.slash("term", name="bfs")).response
    page = (await world.press(public, "queue", by=world.grace)).response
    assert (title(public), title(page), page.ephemeral) == ("breadth-first search", "queue", True)
    await world.restart()
    related = (await world.press(page, "stack", by=world.grace)).response
    assert title(page) == "queue"
    shared = (await world.press(related, "Share", by=world.grace)).response
    assert (shared_text(shared).splitlines()[0], shared.ephemeral) == ("## stack", False)


async def test_two_terms_are_compared_and_the_comparison_can_be_shared(world):
    page = (await world.slash("term", name="bfs vs dfs", private=True)).response
    assert page.ephemeral
    assert title(page) == "breadth-first search vs depth-first search"
    pair = ("breadth-first search", "depth-first search")
    assert lookup().glossary.contrasts[frozenset(pair)] in plain(page)
    for short, name in zip(("BFS", "DFS"), pair, strict=True):
        assert on_one_line(plain(page), short, ENTRIES[name].properties.optimal)
    assert shared_text((await world.press(page, "Share")).response) == text(page)


async def test_a_weak_match_offers_entries_and_asserts_none(world):
    result = await world.slash("term", name="travel agent")
    assert result.ephemeral
    assert not text(result.response).startswith("##")
    assert 1 <= len(labels(result.response)) <= 3
    assert title((await world.press(result.response, "agent")).response) == "agent"


@pytest.mark.parametrize(
    "typed", ["@everyone <@1> **pizza**", "???", '" OR MATCH(', "搜索", "a " * 150]
)
async def test_odd_text_is_refused_and_stays_text(world, typed):
    told = private_text(await world.slash("term", name=typed))
    assert not told.startswith("##")
    assert not any(live in told for live in ("@everyone", "<@1>", "**pizza**"))
    assert not pings(world.env.http_requests)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("", "agent"),
        ("mini", "minimax"),
        ("UCS", "uniform-cost search"),
        ("roll", "simulation"),
        ("prun", "pruning under chance"),
        ("heurstic", "heuristic function"),
        ("bfs vs dfs", "breadth-first search vs depth-first search"),
        ("bfs vs uni", "breadth-first search vs uniform-cost search"),
        ("stack vs", "stack vs queue"),
    ],
)
async def test_autocomplete(world, typed, first):
    offered = await world.ada.autocomplete(world.channel, "term", "name", typed)
    assert offered[0]["value"] == first


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("search tree", "search tree"),
        ("DLS", "depth-limited search"),
        ("leaf", "leaf"),
        ("quiescence search", "quiescence search"),
        ("Nash equilibrium", "Nash equilibrium"),
    ],
)
async def test_a_term_gets_its_own_entry_and_not_a_neighbours(world, typed, name):
    assert title((await world.slash("term", name=typed)).response) == name


def test_a_neighbour_is_never_shown_without_saying_so():
    for entry in ENTRIES.values():
        for term in entry.nearby:
            assert card_text(term_card(term)).startswith("**No entry** for"), term
        for name in (entry.name, *entry.aliases):
            assert card_text(term_card(name)).startswith("## "), name


@pytest.mark.parametrize(
    "typed", ["bfs vs dfs vs ucs", "BFS, DFS and UCS", "compare bfs, dfs, and dijkstra"]
)
async def test_three_terms_are_compared_and_can_be_shared(world, typed):
    page = (await world.slash("term", name=typed, private=True)).response
    assert title(page) == "breadth-first search vs depth-first search vs uniform-cost search"
    assert all(text(page).count(f"- {short}:") == 4 for short in ("BFS", "DFS", "UCS"))
    assert shared_text((await world.press(page, "Share")).response) == text(page)


@pytest.mark.parametrize(
    ("typed", "dropped"),
    [
        ("bfs vs tabu search", "“tabu search”"),
        ("bfs vs dfs vs tabu search", "“tabu search”"),
        ("difference between bfs, @everyone and dfs", "everyone”"),
        ("bfs vs dfs vs ucs vs beam search", "left out beam search"),
        ("Zobrist hashing vs opening book", "“Zobrist hashing”"),
    ],
)
async def test_no_term_is_dropped_in_silence(world, typed, dropped):
    assert dropped in title((await world.slash("term", name=typed)).response)
    assert not pings(world.env.http_requests)


def test_every_entry_fits_a_message():
    for entry in ENTRIES.values():
        check_card(entry_card(entry, [ENTRIES["agent"], ENTRIES["fork"]], LONGEST_CLAIMS))


def test_every_pair_is_found_by_its_own_title_and_the_longest_fit_a_message():
    for pair in permutations(ENTRIES.values(), 2):
        names = [entry.name for entry in pair]
        assert [entry.name for entry in lookup().find(" vs ".join(names)).entries] == names
        if all(each.properties or len(each.name) > 24 for each in pair):
            check_card(comparison_card(*pair))
    longest = sorted(ENTRIES.values(), key=lambda each: -len(each.definition + each.example))
    for three in (longest[:3], [each for each in longest if each.properties][:3]):
        check_card(comparison_card(*three))


def test_every_entry_can_be_said_more_simply_and_taken_further():
    for entry in ENTRIES.values():
        reasons = [text for trap in entry.traps for text in (trap.truth, trap.why)]
        for made, parts in (plain_card(entry), [entry.plain]), (further_card(entry), reasons):
            check_card(made)
            shown = card_text(made).replace("\\*", "*")
            assert all(part in shown for part in (entry.example, *parts))
            assert entry.definition not in shown
