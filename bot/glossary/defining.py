"""Requests for what a term means, or for an algorithm's pseudocode, with chat around them."""

import re
from collections.abc import Sequence

from bot.glossary.answering import Form, form_of
from bot.glossary.entries import Entry
from bot.glossary.lookup import Lookup
from bot.glossary.text import words

_CUE = re.compile(
    r"\b(?:what (?:exactly |even |on earth |the \w+ )?(?:is|are|r|counts as)(?: meant by)?"
    r"|what (?:exactly )?(?:do|does)(?: \w+ mean by)?|(?:idea|know|get|understand|me) what"
    r"|defin(?:e|ing|ition of)|explain(?:ing)?|teach me|summari[sz]e|summary of"
    r"|how (?:do you|do i|to) calculate|^(?:so |and )?is .* (?:called|calls)"
    r"|what (?:they|we|people) call|^is this that(?= .+ thing))"
    r" (?:(?:the|an?|this|that|word|term|letters) )*"
)
_STOP = re.compile(r"[,.?!;:]")
_JOINING = frozenset(("and", "vs", "versus"))
# Straight after a name, these begin a remark. Any other word may be part of what is asked.
_REMARKING = frozenset(
    """mean means meaning stand is isnt i im ive my we our the in like as without using to thing
    again anyway exactly actually quick quickly rq briefly precisely formally please lol""".split()
)
_AUDIENCE = re.compile(r"for (?:me|my|someone|(?:the|an) exam|a \d+ mark)\b")
_WHAT_DOES = re.compile(
    r"what (?:exactly )?do(?:es)? (?!.*mean)"
)  # "what does MAX want?" asks more
_NARROWING = re.compile(r"\b(?:what|in terms of)\b")
_CODE = re.compile(r"\b(?:ps[eu]+do[ -]?code|code (?:for|of)|write (?:out|down) the .*algorithm)\b")
_ABOUT_THE_CODE = re.compile(r"\b(?:why|where|when|which|if|lines?|your|mean|wrong)\b")


def to_define(text: str, lookup: Lookup) -> list[Entry]:
    """The terms that follow "what is" or the like, if nothing more is asked."""
    if not (cue := _CUE.search(text)):
        return []
    clause, *later = _STOP.split(text[cue.end() :], maxsplit=1)
    entries, rest = _leading(lookup.vocabulary.mend(words(clause)), lookup)
    is_remark = not rest or rest[0] in _REMARKING or _AUDIENCE.match(" ".join(rest))
    if not entries or not is_remark:
        return []
    if _WHAT_DOES.match(cue[0]) and rest[:1] not in (["mean"], ["stand"]):
        return []
    chat = " ".join((text[: cue.start()], *rest, *later))
    asks_more = form_of(["what", *words(chat)]) is not Form.DEFINITION or _NARROWING.search(chat)
    has_others = set(lookup.mentioned_in(chat)) - {entry.name for entry in entries}
    return [] if asks_more or has_others else entries


def to_write_out(text: str, lookup: Lookup) -> Entry | None:
    """The one algorithm whose pseudocode is wanted, if nothing is asked about that code."""
    if not _CODE.search(text) or _ABOUT_THE_CODE.search(text):
        return None
    names = set(lookup.mentioned_in(text))
    if "alpha-beta pruning" in names:  # as in "minimax with alpha-beta"
        names -= {"minimax", "alpha", "beta"}
    entries = [lookup.glossary.entries[name] for name in names]
    # "Depth-limited minimax" also names minimax.
    longest = max(entries, key=lambda entry: len(entry.name), default=None)
    is_alone = longest and all(entry.name in longest.name for entry in entries)
    return longest if longest and is_alone and longest.pseudocode else None


def _leading(typed: Sequence[str], lookup: Lookup) -> tuple[list[Entry], Sequence[str]]:
    """The one or two terms with which the words begin, and the words after them."""
    first, rest = lookup.names.leading(typed)
    if first and rest and rest[0] in _JOINING:
        second, after = lookup.names.leading(rest[1:])
        if second:
            return [first] if second is first else [first, second], after
    return [first] if first else [], rest
