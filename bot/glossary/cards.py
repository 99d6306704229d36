"""An entry, entries compared, or the answer to a question, as a card."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from bot.cards import (
    Button,
    Card,
    Divider,
    Link,
    Row,
    card,
    link,
    literal,
    prefaced,
    rows,
    shorten,
    small,
    term_button,
)
from bot.glossary.entries import Claim, Entry, Trap
from bot.glossary.found import Found, Match
from bot.glossary.lookup import lookup
from bot.text import listed

ROW_CHARACTERS = 34  # of button labels, which is about what a phone fits
LABEL_LIMIT = 80
LINK_LIMIT = 80


def reading_of(found: Found | None) -> tuple[str, Link] | None:
    """The question that it answers, in plain words, and the link to its card."""
    if not found:
        return None
    if found.claim:
        return found.claim.question, link("claim", found.claim.name)
    names, target = [entry.name for entry in found.entries], _link_to(found.entries)
    asked = f"What does “{names[0]}” mean?" if len(names) == 1 else f"Compare {listed(names)}"
    return (asked, target) if target else None


def term_of(target: Link) -> str:
    """The entry that a link shows, or shows a claim on. Two that are compared are both named."""
    if target.route == "claim":
        return lookup().glossary.claims[target.args[0]].term
    if target.route not in ("term", "term-page"):
        return ""
    return " vs ".join(each.name for each in lookup().terms(target.args[0]).entries[:2])


def found_card(found: Found) -> Card:
    if found.claim:
        return claim_card(found.claim, found.questions)
    if len(found.entries) > 1:
        return prefaced(_notice(found), comparison_card(*found.entries))
    return prefaced(_notice(found), entry_card(found.entries[0], found.others, found.questions))


def claim_card(claim: Claim, others: Sequence[Claim] = ()) -> Card:
    """It opens with the question that it answers, which may not be the one that was put."""
    example = lookup().glossary.examples[claim.example]
    upload = f" file:{claim.example}.txt" if example.file else ""
    run = [_run_button("Run the example", "example", claim.example)] if example.run else []
    return card(
        prose(f"### {claim.question}\n**{claim.verdict}**"),
        prose(claim.reason),
        Divider(),
        prose(f"**Example**\n{example.text}"),
        example.file and f"```\n{example.file}\n```",
        example.run and small(f"`{example.run}{upload}`"),
        *rows([*run, term_button(claim.term)]),
        *_other_questions("Or did you mean:", others),
        share=link("claim", claim.name),
        about="from the glossary",
    )


def entry_card(entry: Entry, others: Iterable[Entry] = (), questions: Sequence[Claim] = ()) -> Card:
    """`others` are the next best guesses, whose buttons come before the related terms."""
    neighbours = dict.fromkeys((*(other.name for other in others), *entry.related))
    aliases = f"Also: {', '.join(entry.aliases)}. " if entry.aliases else ""
    return card(
        f"## {entry.name}",
        prose(f"{entry.definition} {entry.detail or ''}".strip()),
        Divider(),
        prose(_example(entry)),
        entry.pseudocode and f"```\n{entry.pseudocode}\n```",
        prose("\n".join(f"- **{title}:** {value}" for title, value in _properties(entry).items())),
        Divider(),
        *(prose(_trap(trap)) for trap in entry.traps),
        Divider(),
        entry.live and small(f"`{entry.live}`"),
        *rows([_run_button("See it live", "entry", entry.name)] if entry.live else []),
        prose(small(f"{aliases}{entry.chapter.capitalize()} chapter, {entry.section}.")),
        *_buttons(map(term_button, neighbours)),
        *_other_questions("Questions that I can answer:", questions),
        share=link("term", entry.name),
        about="from the glossary",
    )


def plain_card(entry: Entry) -> Card:
    """For "simpler"."""
    return _follow_up(entry, "in plain words", entry.plain, _example(entry))


def further_card(entry: Entry) -> Card:
    """For "why?" and "give an example"."""
    reasons = (f"✅ {trap.truth} {trap.why}".strip() for trap in entry.traps)
    return _follow_up(entry, "by example", entry.example, *reasons)


def comparison_card(*entries: Entry) -> Card:
    contrasts = lookup().glossary.contrasts
    pairs = (frozenset((first.name, second.name)) for first, second in combinations(entries, 2))
    return card(
        prose(f"## {' vs '.join(each.name for each in entries)}"),
        prose("\n".join(contrasts[pair] for pair in pairs if pair in contrasts)),
        Divider(),
        *(prose(f"**{each.name}**\n{each.definition}") for each in entries),
        Divider(),
        *map(prose, _side_by_side(entries)),
        *_buttons(term_button(each.name) for each in entries),
        share=_link_to(entries),
        about="from the glossary",
    )


def claim_button(claim: Claim) -> Button:
    return Button(shorten(claim.question, LABEL_LIMIT), link("claim", claim.name))


def prose(text: str) -> str:
    """An entry's markdown, with the stars of A* and C* kept from starting italics."""
    starred = r"(`[^`]*`)|\b(A|IDA|SMA|[Chb])\*(?!\*(?!\*))"
    return re.sub(starred, lambda found: found[1] or rf"{found[2]}\*", text)


def _follow_up(entry: Entry, manner: str, lead: str, *rest: str) -> Card:
    return card(
        prose(f"### {entry.name}, {manner}\n{lead}"),
        Divider(),
        *map(prose, rest),
        *rows([Button("Full entry", link("term", entry.name))]),
        about="from the glossary",
    )


def _example(entry: Entry) -> str:
    return f"**Example**\n{entry.example}"


def _notice(found: Found) -> str:
    """What sets the card apart from what was asked."""
    notes = []
    if found.missing:
        terms = listed([f"“{literal(term, 40)}”" for term in found.missing[:5]])
        shown = "is the nearest" if len(found.entries) == 1 else "compares the terms"
        notes.append(f"**No entry** for {terms}. This {shown} that I have.")
    elif found.match is Match.MENTIONED:
        notes.append("I have no sure answer to that. This is the entry for a term in it.")
    elif found.match is Match.DESCRIBED:
        notes.append(small("The entry that best fits your words:"))
    if found.left_out:
        names = shorten(listed([entry.name for entry in found.left_out]), 300)
        notes.append(prose(f"I compare up to three terms, so I left out {names}."))
    return "\n".join(notes)


def _link_to(entries: Sequence[Entry]) -> Link | None:
    """Three names may be too long for a button, and so go by their initials if they can."""
    names = (_short(each) if len(entries) > 2 else each.name for each in entries)
    title = " vs ".join(names)
    return link("term", title) if len(title) <= LINK_LIMIT else None


def _run_button(label: str, kind: str, name: str) -> Button:
    return Button(label, link("run", kind, name), "blue", "▶️")


def _other_questions(heading: str, claims: Sequence[Claim]) -> Iterator[str | Row]:
    if claims:
        yield small(heading)
        yield from rows(map(claim_button, claims), 1)


def _properties(entry: Entry) -> dict[str, str]:
    return {field.capitalize(): value for field, value in entry.properties or ()}


def _side_by_side(entries: Sequence[Entry]) -> Iterator[str]:
    """Discord has no tables, so each row is a heading over a line for each entry."""
    tables = list(map(_properties, entries))
    if not all(tables):
        tables = [{"Examples": each.example} for each in entries]
    for title in tables[0]:
        sides = zip(entries, tables, strict=True)
        yield f"**{title}**" + "".join(f"\n- {_short(each)}: {row[title]}" for each, row in sides)


def _short(entry: Entry) -> str:
    """Its initials, if it goes by them."""
    initials = (alias for alias in entry.aliases if alias.isalpha() and alias.isupper())
    return next(initials, entry.name) if entry.properties else entry.name


def _trap(trap: Trap) -> str:
    source = " (the chapter can mislead here)" if trap.chapter_slip else ""
    return f"**Common trap**{source}\n❌ “{trap.myth}”\n✅ {trap.truth}"


def _buttons(buttons: Iterable[Button]) -> Iterator[Row]:
    every = list(buttons)
    longest = max(len(button.label) for button in every)
    return rows(every, 3 if 3 * longest <= ROW_CHARACTERS else 2)
