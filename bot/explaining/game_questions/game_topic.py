"""A game as the topic of questions."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.cards import Link, RefusalError
from bot.explaining.game_questions.locating import FOLLOW_UPS, OF_ONE_MOVE, locate
from bot.explaining.game_questions.phrasing import phrase
from bot.explaining.game_questions.question import Asked, Question
from bot.explaining.game_questions.timeline import Timeline
from bot.explaining.questions.classifier import Guess
from bot.explaining.questions.grammar import Mentions, mentions_in
from bot.explaining.questions.query import ABOUT_A_PATH, Kind, Query, parts_of
from bot.explaining.questions.reading import Reading

IN_ANY_GAME = {*FOLLOW_UPS, *OF_ONE_MOVE, Kind.CONTROLS}
FOLLOW_UP_QUESTIONS = {"details": "Why is that?", "simple": "Can you say that more simply?"}


@dataclass(frozen=True)
class GameTopic:
    game: Timeline
    last: Asked | None = None

    @property
    def setting(self) -> str:
        return self.game.explainer.setting

    @property
    def tags(self) -> tuple[str, str]:
        now = self.game.now
        return now.adapter.name, "over" if now.is_over else "live"

    def suits(self, label: str) -> bool:
        kind, _ = parts_of(label)
        return kind in self.game.explainer.answers or kind in IN_ANY_GAME

    def readings(self, label: str, text: str, guess: Guess) -> list[Reading]:
        said = mentions_in(text, self.game.explainer.names_in)
        kind, aspect = parts_of(label)
        finer = self.game.explainer.aspect_of(self.game.now, Query(kind, aspect=aspect))
        question = Question(self.game, self.last, text, said, kind, guess, aspect * bool(finer))
        first, *others = locate(question)
        if finer and not finer.is_of_a_turn:
            first, others = first._replace(sure=True), []
        for recounted in _recounted(said):
            other = locate(replace(question, said=recounted))[0]
            if other != first:
                first, others = first._replace(sure=False), [other]
        if _leaves_a_number_out(question, first.query):
            first = first._replace(sure=False)
        return [self._reading(_refined(each, question)) for each in (first, *others)]

    def suggestions(self) -> list[Reading]:
        explainer = self.game.explainer
        kinds = explainer.locked_answers if self.game.now.is_locked else explainer.answers
        needs_words = {Kind.WHY_NOT, Kind.WHAT_IF, Kind.COMPARE, *FOLLOW_UPS, *ABOUT_A_PATH}
        offers = {}
        for kind in dict.fromkeys((*explainer.suggested, *kinds)):
            with suppress(RefusalError):
                if kind in kinds and kind not in needs_words:
                    said = Mentions(person="asker" if kind is Kind.JUDGE else None)
                    reading = self._reading(
                        locate(Question(self.game, None, "", said, kind, Guess({}, {})))[0]
                    )
                    offers[reading.link] = reading
        return list(offers.values())

    @property
    def last_term(self) -> str:
        return self.last.query.option if self.last and self.last.query.kind is Kind.TERM else ""

    def after_an_aside(self, term: str) -> Link:
        subject = self.last.subject if self.last else self.game.now
        return subject.page(Query(Kind.TERM, option=term).page())

    def _reading(self, asked: Asked) -> Reading:
        subject, query, sure = asked
        question = FOLLOW_UP_QUESTIONS.get(query.length)
        question = question or phrase(self.game.explainer, subject, query)
        return Reading(question, subject.page(query.page()), sure)


def _refined(asked: Asked, question: Question) -> Asked:
    if asked.query.kind is not question.kind or not question.aspect:
        return asked
    return asked._replace(query=asked.query._replace(aspect=question.aspect))


def _leaves_a_number_out(question: Question, query: Query) -> bool:
    """A supposition that ignores one of its numbers is probably about something else."""
    named = (each.name.choice[0] for each in question.said.moves if each.name.bare)
    counted = question.which and question.which.ordinal + 1
    left = set(question.said.numbers) - {*named, question.total, counted}
    return bool(left) and query.kind in (Kind.WHAT_IF, Kind.COMPARE) and not query.option


def _recounted(said: Mentions) -> Iterator[Mentions]:
    """The same mentions with their numbers counted the other usual way, if there is one."""
    if any(each.name.otherwise for each in said.moves):
        yield said._replace(
            moves=tuple(
                each._replace(
                    name=each.name._replace(choice=each.name.otherwise or each.name.choice)
                )
                for each in said.moves
            )
        )
