"""Whether the glossary answers a question, or only has something near it.

`/term` shows the nearest thing that it has, and says how near. Among the answers of `/explain` a
card must be about what was asked: it must be of the form asked for, and use the question's words.
"""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from bot.glossary.claim_ranking import Scored, wordings
from bot.glossary.entries import Claim, Entry
from bot.glossary.found import Found, Match
from bot.glossary.lookup import Lookup, read
from bot.glossary.names import AFTER
from bot.glossary.pairs import DEMANDING, JOINTS, QUALITIES
from bot.glossary.text import words

# In the claim ranker's scores. An answer needs this much, and this lead over the next claim.
SURE, LEAD = 0.28, 0.11
STRAY = 0.06  # and this much more for each word of the question that the claim has no use for,
RUNAWAY = 3  # unless it scores this many times as much as the next
OUTRIGHT = 0.45  # needs no lead. Is needed if a stray word is a term, or only algorithms are named
CLEAR, AHEAD = 0.2, 2  # do for a question with no stray term: the score, and its ratio to the next
WORTH_OFFERING = 0.12

_CHAT = re.compile(
    r"\b(?:in (?:general|theory|practice|this course)|generally|at all|the (?:hell|heck)|again"
    r"|(?<!odd )(?<!odd and )(?<!odd or )even|ever|anyway|usually|sometimes|people|kindly"
    r"|supposed to|discuss|^state(?= the)|normal|regular|wait|sorry"
    r"|(?:for |in |on )?(?:the |my |an |our )?(?:exam(?:ination)?|revision|homework|quiz))\b"
)
_COMPARING = DEMANDING.union(("different", "same"))
_PROBING = frozenset(
    """why when where which how if should happens better worse worst faster instead
    point purpose role matter important useful advantage advantages disadvantage disadvantages
    drawback drawbacks limitation limitations""".split()
)
_OPENING = frozenset("is are does do can could will would must may prove show".split())
_MEANING = frozenset("mean means meaning meant define definition stand stands formula".split())
_NAMING = re.compile(r"\b(?:(?:name|word|term) for|what is it called|what do (?:you|we) call)\b")
_HOW_IT_WORKS = re.compile(r"\bhow\b(.*)\b(?:works?|working)$|\bwhat happens (?:in|during)\b")
_REQUEST = re.compile(r"^(?:can|could|would) (?:you|someone|anyone) (?=explain|give|tell|describe)")
# "Does it give the same result?" compares no terms.
_OUTCOME = re.compile(r"\b(?:gives?|gets?|returns?|finds?|picks?) (?:the |a )?(?:same|different)\b")
_UNSAID = frozenset((*JOINTS, *AFTER, *_COMPARING, *_MEANING)) - {"pros", "cons"}


class Form(Enum):
    DEFINITION = auto()  # what a term is, or how an algorithm works
    COMPARISON = auto()
    QUESTION = auto()  # anything more


def form_of(typed: Sequence[str]) -> Form:
    """
    >>> [form_of(words(text)).name for text in ("how does A* work", "why A*", "is A* like UCS?")]
    ['DEFINITION', 'QUESTION', 'QUESTION']
    """
    asked = _HOW_IT_WORKS.sub(r"what \1", _REQUEST.sub("", " ".join(typed))).split()
    probing = _PROBING.intersection(asked)
    if _compares(asked) and "why" not in probing:
        return Form.COMPARISON
    is_open = (probing or _OPENING.intersection(asked[:1])) and _MEANING.isdisjoint(asked)
    return Form.QUESTION if is_open or "why" in probing else Form.DEFINITION


def _compares(typed: Sequence[str]) -> bool:
    return not _COMPARING.isdisjoint(_OUTCOME.sub("", " ".join(typed)).split())


class Question:
    def __init__(self, text: str, lookup: Lookup) -> None:
        self._lookup, self._vocabulary = lookup, lookup.vocabulary
        self._text = text
        bare = _CHAT.sub(" ", text.lower())
        self._typed = read(bare)
        self._mended = self._vocabulary.mend(self._typed)
        self._form = form_of(self._typed)
        self._terms = lookup.terms(bare)
        self._mentioned = [lookup.glossary.entries[name] for name in lookup.mentioned_in(text)]
        self._ranked: list[Scored] = []

    def answer(self) -> Found | None:
        if claim := self._lookup.asked(self._text):
            return self._as_found(claim)
        is_outdone = self._terms_are_a_guess() and self._best_claims()[0].score >= OUTRIGHT
        if is_outdone and (found := self._claim()):
            return found
        is_named = self._form is not Form.QUESTION and self._names_its_terms()
        if is_named and (self._form is Form.DEFINITION or len(self._terms.entries) > 1):
            return self._terms
        is_described = self._is_in_the_entry()
        if is_described and (_MEANING.intersection(self._typed) or _NAMING.search(self._text)):
            return self._terms
        return self._claim() or (self._terms if is_named or is_described else None)

    def nearest(self) -> Found | None:
        """What to offer, when there is no answer."""
        best = self._best_claims()[0]
        entries = self._terms.entries
        if best.score >= WORTH_OFFERING and not (entries and self._form is Form.DEFINITION):
            return self._as_found(best.claim)
        named = self._mentioned
        if self._terms.match is Match.DESCRIBED and named and entries[0] not in named:
            entries = ()
        return Found(entries or tuple(named[:1])) if entries or named else None

    def _terms_are_a_guess(self) -> bool:
        """The entries were reached by other words than their names, and may never use those."""
        entries = self._terms.entries
        if frozenset(entry.name for entry in entries) in self._lookup.glossary.contrasts:
            return False
        if len(entries) == 1 and (self._terms.match is Match.NAMED or not self._mentioned):
            return False
        return any(entry not in self._mentioned for entry in entries)

    def _names_its_terms(self) -> bool:
        terms = self._terms
        if not terms.entries or terms.match is not Match.NAMED or terms.missing or terms.left_out:
            return False
        if len(terms.entries) > 1:
            return True
        if self._form is Form.DEFINITION and self._lookup.names.find(self._typed):
            return True
        return self._shows_the_words(terms.entries[0], *self._mentioned)

    def _is_in_the_entry(self) -> bool:
        """It describes a term, or asks for one of the properties that an algorithm lists."""
        terms = self._terms
        if len(terms.entries) != 1 or terms.missing or terms.match is Match.MENTIONED:
            return False
        if _NAMING.search(self._text):
            return True
        is_another = self._mentioned and terms.entries[0] not in self._mentioned
        if is_another and terms.match is Match.DESCRIBED and self._form is Form.COMPARISON:
            return False
        if terms.entries[0].properties and terms.others and terms.others[0].name in QUALITIES:
            return terms.match is Match.NAMED and "why" not in self._typed
        return self._form is not Form.QUESTION and self._shows_the_words(terms.entries[0])

    def _shows_the_words(self, entry: Entry, *settings: Entry) -> bool:
        """In "the frontier in BFS", the algorithm is only the setting."""
        shown = [entry.name, *entry.aliases, entry.definition, entry.detail or "", entry.example]
        shown += [text for trap in entry.traps for text in (trap.myth, trap.truth)]
        if self._form is Form.DEFINITION:
            shown += entry.keywords
            shown += [label for each in settings if each.properties for label in each.labels]
        asked = (word for word in self._mended if word not in _UNSAID)
        return not self._vocabulary.lacking(asked, words("\n".join(shown)))

    def _claim(self) -> Found | None:
        best, rival, _ = self._best_claims()
        phrasings = [words(text) for text in wordings(best.claim)]
        if self._form is Form.COMPARISON and Form.COMPARISON not in map(form_of, phrasings):
            return None
        asked = [w for w in self._lookup.names.with_algorithms(self._mended) if isinstance(w, str)]
        known = _joined([*phrasings, words(best.claim.reason), words(best.claim.term)])
        stray = self._vocabulary.lacking(asked, known)
        doubt = 0 if best.score >= RUNAWAY * rival.score else STRAY * len(stray)
        needed = max(SURE + doubt, min(rival.score + LEAD, OUTRIGHT))
        only_names = not self._beyond_the_terms(word for word in asked if word not in stray)
        if only_names and self._form is Form.DEFINITION:
            return None
        if not self._vocabulary.stems(asked) or any(map(self._lookup.names.is_a_term, stray)):
            needed = max(needed, OUTRIGHT)
        elif self._form is Form.QUESTION and len(stray) <= 1:
            needed = min(needed, max(CLEAR, AHEAD * rival.score))
        return self._as_found(best.claim) if best.score >= needed else None

    def _beyond_the_terms(self, typed: Iterable[str]) -> set[str]:
        """The words that are no part of the name of a term in the question."""
        names = (name for each in self._mentioned for name in (each.name, *each.aliases))
        return self._vocabulary.lacking(typed, words(" ".join(names)))

    def _best_claims(self) -> list[Scored]:
        """Ranked once. Until Python 3.12, a `cached_property` makes threads take turns."""
        self._ranked = self._ranked or self._lookup.claims.rank(self._mended)
        return self._ranked

    def _as_found(self, claim: Claim) -> Found:
        return Found((self._lookup.glossary.entries[claim.term],), claim=claim)


def _joined(texts: Iterable[Sequence[str]]) -> list[str]:
    return [word for text in texts for word in text]
