"""A solved worksheet as the topic of questions: all that does not depend on what was solved."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, TypeAlias

from bot.calls import UnknownLinkError
from bot.cards import Button, Card, Link, RefusalError, link, literal
from bot.explaining.answer import Answer, answer_card, packed
from bot.explaining.node_questions.names import UNKNOWN
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.classifier import Guess
from bot.explaining.questions.clauses import asked_part, condition_of
from bot.explaining.questions.query import Kind, Length, Query
from bot.explaining.questions.reading import NO_MORE, Reading

LINK_LIMIT = 78  # leaves room for Details, inside an Ask button's id
LENGTHS: dict[str, Length] = {Kind.MORE: "details", Kind.SIMPLER: "simple"}
FOLLOW_UP_QUESTIONS = {"details": "Why is that?", "simple": "Can you say that more simply?"}
NEGATION = re.compile(r"\b(?:not|never|no|nothing|un(?:expanded|explored|visited|pruned))\b")
_ONLY_NAMES = re.compile(
    r"(?:ok,? |and |what about |how about |same for )+"
    r"(?:(?:the|node|leaf|at|for|step|after|and) |\S*\{\d+\} ?|#?-?\d+ ?)+\W*"
)
_QUANTITIES = {Kind.SCORE, Kind.WINDOW, Kind.EFFORT, Kind.HEURISTIC, Kind.JUDGE}
_WHATEVER_IS_NAMED = {Kind.METHOD, Kind.PLAN, Kind.LEGEND, Kind.MAX}
_A_CLAIM = re.compile(r"\b(?:i (?:got|get|have|had|count\w*|thought)|my|mine|key says)\b")
# What follows these only gives a reason, or the number that a change replaces.
_A_REASON = re.compile(
    r"\b(?:when|since|because|(?:even |al)?though|given that)\b|, (?:it|\S+\}) (?:is|has|was|had)\b"
)
_REPLACED = re.compile(r"\b(?:instead of|rather than|in place of|and not) (?:an? |the )?-?[\d./]+")

# The likeliest first, each with whether the words leave no doubt of it.
Queries: TypeAlias = list[tuple[NodeQuery, bool]]


class Named(NamedTuple):
    """A node, number, step or algorithm in a question."""

    words: Collection[str]  # an answer that is about it has one of these
    is_a_number: bool = False


class NodeTopic(ABC):
    worksheet: ClassVar[str]  # whose examples its questions are read by
    does_not_fit: ClassVar[str]  # follows the title, for a question on a game
    controls: ClassVar[str]  # how to work its card

    def __init__(self, title: str, page: Callable[[str], Link], last: NodeQuery) -> None:
        self.title, self.page, self.last = title, page, last

    @abstractmethod
    def marked(self, text: str) -> str: ...

    @abstractmethod
    def queries(self, intent: str, text: str) -> Queries:
        """None, if the text lacks what such a question needs."""

    @abstractmethod
    def named(self, text: str) -> Iterable[Named]: ...

    @abstractmethod
    def last_intent(self) -> str:
        """What "and C?" asks of C, after the last query."""

    @abstractmethod
    def following(self) -> NodeQuery:
        """What "and then?" asks, after the last query."""

    @abstractmethod
    def suggested(self) -> Iterable[NodeQuery]: ...

    @abstractmethod
    def phrase(self, query: NodeQuery) -> str:
        """The question, in plain text."""

    @abstractmethod
    def answer(self, query: NodeQuery) -> Answer: ...

    def about(self, query: NodeQuery) -> str:
        return self.title

    def offered(self, query: NodeQuery) -> str:
        """The question where it stands alone, as in autocomplete, without `about`."""
        return self.phrase(query)

    @property
    def tags(self) -> Sequence[str]:
        return (self.worksheet,)

    def suits(self, label: str) -> bool:
        return True

    def readings(self, label: str, text: str, guess: Guess) -> list[Reading]:
        if _ONLY_NAMES.fullmatch(text):
            label = self.last_intent()
        if label in (*LENGTHS, Kind.THEN) and self.last.kind is Kind.TERM:
            raise RefusalError(NO_MORE)
        if label in LENGTHS:
            return [self._reading(self.last._replace(length=LENGTHS[label]), "{" not in text)]
        if label is Kind.THEN:
            return [self._reading(self.following(), not re.search(r"\d", text))]
        if label == "game":
            raise RefusalError(f"Your questions are now about {self.title}, {self.does_not_fit}")
        if label == "controls":
            raise RefusalError(self.controls)
        stray = re.search(rf"([^\s{{]+){re.escape(UNKNOWN)}", text)
        if stray and label != "complexity":  # whose letters are no nodes
            name = literal(stray[1].title(), 30)
            raise RefusalError(f"There is no node “{name}” in {self.title}.")
        found = self.queries(label, text)
        is_whole = not (found and found[0][1]) or self._uses_all(found[0][0], text)
        return [self._reading(query, sure and is_whole) for query, sure in found]

    def suggestions(self) -> list[Reading]:
        return [self._reading(query) for query in self.suggested()]

    @property
    def last_term(self) -> str:
        return self.last.aspect if self.last.kind is Kind.TERM else ""

    def after_an_aside(self, term: str) -> Link:
        search = self.last.home or self.last.search
        return self.page(NodeQuery(Kind.TERM, aspect=term, search=search).page())

    def card(self) -> Card:
        """The answer to the last query."""
        query = self.last
        try:
            heading = f"{literal(self.phrase(query), 200)} · {self.about(query)}"
            answer = self.answer(query)
        except (LookupError, ValueError):  # a node, a step or a search that is not there
            raise UnknownLinkError from None

        def page(name: str) -> Link:
            return self.page(query._replace(length=Query.of_page(name).length).page())

        # Of a game's query the card needs only the length.
        return answer_card(heading, answer, Query(Kind.WHY, length=query.length), page)

    def _uses_all(self, query: NodeQuery, text: str) -> bool:
        """An answer that is silent on something that was named may be to another question.

        What a remark names is only a reason. A number is the asker's own guess, where a quantity
        is asked for or no node is.
        """
        if query.kind in _WHATEVER_IS_NAMED or (query.step and "step" not in text):
            return True
        in_all = list(self.named(text))  # the whole text may show a part to be only a reason
        is_a_change = query.kind is Kind.WHAT_IF and query.aspect
        text = _REPLACED.sub("", condition_of(text)) if is_a_change else _asked(text)
        is_a_quantity = query.kind in _QUANTITIES or not query.nodes
        guesses = (is_a_quantity or _A_CLAIM.search(text)) and not re.search(r"\bif\b", text)
        named = [each for each in self.named(text) if not (guesses and each.is_a_number)]
        named = [each for each in named if each in in_all or not each.is_a_number]
        heading = f"{self.phrase(query)} {self.about(query)}"
        if not (unused := [each for each in named if not _mentions(heading, each)]):
            return True
        answer = self.answer(query)
        # Under an answer on given nodes, a list of others says nothing about them.
        is_listed = query.kind is not Kind.EXPANDED or not query.nodes
        said = " ".join(filter(None, [*answer.lead, answer.values if is_listed else None]))
        return all(_mentions(said, each) for each in unused)

    def _reading(self, query: NodeQuery, sure: bool = True) -> Reading:
        target = self.page(query.page())
        if len(packed(target)) > LINK_LIMIT:
            raise RefusalError("That names too many nodes for one question. Name fewer.")
        return Reading(FOLLOW_UP_QUESTIONS.get(query.length) or self.offered(query), target, sure)


@dataclass(frozen=True)
class OnlyRefusals:
    """A worksheet with no answers. A question on it must not be taken for one on an older game."""

    why: str
    offers: Sequence[Button] = ()
    tags = ()

    def suits(self, label: str) -> bool:
        return True

    def readings(self, label: str, text: str, guess: Guess) -> Sequence[Reading]:
        raise RefusalError(self.why, offers=self.offers)

    def suggestions(self) -> Sequence[Reading]:
        return [Reading("What is minimax?", link("term", "minimax"))]

    def card(self) -> Card:
        raise RefusalError(self.why, offers=self.offers)


def _asked(text: str) -> str:
    """
    >>> _asked("b{1} is 71 away, why not b{2} when b{3} is further")
    'why not b{2} '
    """
    text = asked_part(text)
    why = re.search(r"\bwhy\b(?= \S+ \S)", text)
    return _A_REASON.split(text[why.start() :])[0] if why else text


def _mentions(text: str, named: Named) -> bool:
    text = re.sub(r"\\|\*\*|(?<=\d),(?=\d{3})|\bA (?=cut|tie|goal|node)", "", text)
    either = "|".join(map(re.escape, named.words))
    return bool(
        re.search(
            rf"(?<![\w#])(?:{either})(?!\w)",
            text.replace("−", "-"),
            re.IGNORECASE if len(either) > 2 else 0,
        )
    )


def for_the_asker_alone(shown: Card) -> Card:
    return replace(shown, secret=True, share=None)
