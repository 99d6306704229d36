"""An answer, and its card: the idea first, then the values, then a picture. The rest is a click."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeAlias

from bot.cards import (
    Block,
    Button,
    Card,
    Divider,
    Link,
    Picture,
    card,
    link,
    rows,
    small,
    term_button,
)
from bot.explaining.questions.query import Length, Query
from bot.explaining.subject import Subject
from bot.glossary.cards import prose
from bot.glossary.lookup import lookup
from bot.text import capital

LEAD_WORDS, SIMPLE_WORDS = 60, 30
NESTED_LINK = 85  # characters: what Ask and Share leave of the 100 in a button's id
PLY = "A ply is one move by either player."
THAT_IS_ALL = "This is all that I have worked out."
BOTH_SIDES = "(counting both players)"
PLAIN_WORDS = {
    r"\bplies\b": "moves",
    r"\bply\b": "move",
    r"(?<=\d )node(s?)\b": r"position\1",
    r"(?<=\d )simulation(s?)\b": r"trial game\1",
}
Sentences: TypeAlias = Sequence[str | None]


@dataclass(frozen=True)
class Answer:
    """Pictures and details are functions, since most cards show only one of the two."""

    lead: Sentences  # the first answers the question; those past 60 words go with the details
    values: str | None = None
    picture: Callable[[], Picture] | None = None
    details: Callable[[], Iterable[Block | None]] | None = None
    buttons: Sequence[Button] = ()
    term: str | None = None  # the glossary entry for the idea behind it
    secret: bool = False
    about: Subject[Any] | None = None  # the move that it picked out, which "that" now means
    gist: Sentences | None = None  # for "simpler", where the start of the lead lacks the result


def sentences(*parts: str | None) -> str:
    return " ".join(capital(part) for part in parts if part)


def answer_card(question: str, answer: Answer, query: Query, page: Callable[[str], Link]) -> Card:
    """`question` says how the asker was understood, and `page` links to the same subject."""

    def at(length: Length) -> Link:
        return page(query._replace(length=length).page())

    lead, rest = _split(answer.lead, LEAD_WORDS)
    terms = [term_button(answer.term)] if answer.term else []
    # Only a long question about a nearly full typed board is too long to go inside another link.
    can_nest = len(packed(at("details"))) <= NESTED_LINK
    ask, back = ask_button(at("") if can_nest else page("")), Button("Back", at(""))
    blocks: tuple[Block | None, ...]
    if query.length == "simple":
        gist = list(filter(None, answer.gist)) if answer.gist else _split(lead, SIMPLE_WORDS)[0]
        opening = in_plain_words(sentences(*gist))
        blocks = (_definition(answer.term, opening),)
        buttons = [back._replace(label="Full answer"), ask]
    elif query.length == "details":
        details = [block for block in (answer.details() if answer.details else ()) if block]
        rest = [*lead, *rest] if rest and rest[0].startswith("It ") else rest  # or "it" dangles
        opening = sentences(*rest) if rest or details else sentences(THAT_IS_ALL, *lead)
        said = " ".join((opening, *(block for block in details if isinstance(block, str))))
        blocks, buttons = (*details, _definition(answer.term, said)), [back, ask, *terms]
    else:
        values = (Divider(), answer.values) if answer.values else ()
        opening, blocks = sentences(*lead), (*values, answer.picture and answer.picture())
        more = [Button("Details", at("details"))] if rest or answer.details else terms
        buttons = [*more, *answer.buttons, ask]
    return card(
        f"{small(question)}\n{opening}".strip(),
        *blocks,
        *rows(buttons, 3),
        share=at(query.length) if can_nest else None,
        secret=answer.secret,
    )


def ask_button(about: Link) -> Button:
    return Button("Ask", link("ask-form", packed(about)), "blue")


def packed(target: Link) -> str:
    """A link as one argument of another, or as a column."""
    return "~".join((target.route, *target.args))


def unpacked(text: str) -> Link:
    return link(*text.split("~"))


def _split(lead: Sentences, words: int) -> tuple[list[str], list[str]]:
    """The sentences that fit in so many words, the first at least, and the rest."""
    said = [sentence for sentence in lead if sentence]
    totals = accumulate(len(sentence.split()) for sentence in said)
    fitting = max(1, sum(total <= words for total in totals))
    return said[:fitting], said[fitting:]


def in_plain_words(text: str) -> str:
    """
    >>> in_plain_words(f"You lose in 4 plies. {PLY}")
    'You lose in 4 moves (counting both players).'
    """
    text = text.replace(f" {PLY}", "")
    text = re.sub(r"\d plies\b", rf"\g<0> {BOTH_SIDES}", text, count=1)
    for jargon, plain in PLAIN_WORDS.items():
        text = re.sub(jargon, plain, text)
    return capital(text)


def _definition(term: str | None, said: str) -> str | None:
    """Only of a word that the reply uses, and has not defined."""
    if not (entries := lookup().named(term).entries if term else ()):
        return None
    entry = entries[0]
    names = "|".join(re.escape(name) for name in (entry.name, *entry.aliases))
    is_used = re.search(rf"\b({names})s?\b", said.replace("plies", "ply"), re.IGNORECASE)
    if not is_used or (term == "ply" and PLY in said):
        return None
    return prose(f"**{capital(entry.name)}:** {entry.definition}")
