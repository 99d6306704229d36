"""A question on a term, as it is asked in the middle of a game: with chat around it."""

import re
from collections.abc import Iterator
from functools import cache, partial

from bot.cards import Link
from bot.explaining.questions.clauses import asked_part, clauses_of
from bot.glossary.answering import Question
from bot.glossary.cards import reading_of
from bot.glossary.defining import to_define, to_write_out
from bot.glossary.lookup import lookup

# "What is that?" or "which is which?", after a remark that names the terms.
_POINTING = re.compile(
    r"(?:\w+ )?(?:what (?:is|are|does) (?:it|that|this|one|they|those|the difference)"
    r"(?: word| about| mean| exactly| actually)*|what it is|what (?:is|does) it do"
    r"|(?:\w+ ){0,3}(?:explain|define)(?: it| that)?(?: \w+ly)?|which is which)\W*"
)
_REQUEST = re.compile(r"\b(?:what|how|why|when|which|explain|define|vs|^is|^does|^can)\b")
# How the answer is wanted. That does not change what is asked.
_MANNER = re.compile(
    r"(?<=\w)\W*? (?:in|with|without|for|as) (?:(?:an?|one|two|three|\d|any|easy|plain|simple"
    r"|few) )*(?<!in a )(?:lines?|sentences?|words|english|terms|jargon|my notes"
    r"|bullets?|a table|a list)\b(?! of| and)[^,?]*"
    r"|, (?:right|yes|yeah|correct)\W*$| (?:quick|quickly|briefly)\W*$"
)
# What "it" is decides the answer to these, and the glossary cannot know.
_ITS_QUALITY = re.compile(r"\bis (?:not )?(?:it|that|this) (?:not )?(?:optimal|complete)\b")
_ITS_DIFFERENCE = re.compile(
    r"\b(?:it|this|that) (?:differ\w* from|the same(?: thing)? as)|different from this\W*$"
    r"|difference between (?:it|this) and"
)
_INTRODUCED = re.compile(r"\b(?:an?|saying) (\w+)")
_QUOTED = re.compile(r"\b(?:said|says|saying|mention(?:ed|s)|wrote|the (?:word|term)) ([^,.?!]+)")


def term_reading(text: str) -> tuple[str, Link, bool] | None:
    """The question that the glossary takes it for, its link, and whether that is sure.

    If it is not, it is the nearest thing that the glossary has.
    """
    question = cache(partial(Question, lookup=lookup()))  # both loops may ask of the same form
    for form in () if _lacks_its_subject(text) else _forms(text):
        if found := reading_of(question(form).answer()):
            return *found, True
    for form in text, asked_part(text):
        if found := reading_of(question(form).nearest()):
            return *found, False
    return None


def _lacks_its_subject(text: str) -> bool:
    entries = [lookup().glossary.entries[name] for name in _terms_in(text)]
    if _ITS_QUALITY.search(text):
        return not any(entry.properties for entry in entries)
    return len(entries) == 1 and bool(_ITS_DIFFERENCE.search(text))


def _forms(text: str) -> Iterator[str]:
    """The terms alone, if only their meaning is wanted. Then the text, with less and less chat."""
    bare = _MANNER.sub("", text)
    if not lookup().asked(text) and (entries := to_define(bare, lookup())):
        yield " vs ".join(entry.name for entry in entries)
    if algorithm := to_write_out(bare, lookup()):
        yield algorithm.name
    pointed = list(_pointed_at(text))
    yield from (form for form in pointed if " vs " not in form)
    for each in dict.fromkeys((text, bare)):
        yield each
        yield from _asking_parts(each)
    yield from pointed


def _asking_parts(text: str) -> Iterator[str]:
    """Each part that asks, and leaves out no term. "What does that mean?" names no average."""
    asking = [text[start:end] for start, end, asks in clauses_of(text) if asks][:4]
    parts = asked_part(text), *(list(filter(_REQUEST.search, asking)) or asking)
    parts = tuple(part for part in parts if not _POINTING.fullmatch(part))
    return (part for part in parts if _terms_in(part) == _terms_in(text))


def _pointed_at(text: str) -> Iterator[str]:
    if any(_POINTING.fullmatch(text[start:end]) for start, end, _ in clauses_of(text)[:4]):
        # An everyday word, such as "fork", is a term when asked about.
        terms = _terms_in(text) or list(filter(lookup().called, _INTRODUCED.findall(text)))
        terms = terms or [each for each in _QUOTED.findall(text) if lookup().named(each).entries]
        if len(terms) == 1 + ("difference" in text or "which is which" in text):
            yield " vs ".join(terms)


def _terms_in(text: str) -> list[str]:
    return lookup().mentioned_in(text)
