"""From a text to the questions that it may be, and whether one of them is sure enough to answer."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from bot.cards import Link, RefusalError, link
from bot.explaining.questions.alike import will_do
from bot.explaining.questions.classifier import Classifier, Guess
from bot.explaining.questions.clauses import two_questions
from bot.explaining.questions.query import Kind
from bot.explaining.questions.spelling import plain
from bot.explaining.questions.terms import term_reading

LABELS_WEIGHED = 4
OFFERS = 3
# Chances, from the classifier. A reading is answered if it has this much, and off-topic no more.
SURE, ON_TOPIC = 0.65, 0.2
CERTAIN = 0.9  # below this, another label's reading may yet be the very words that were typed
WORTH_OFFERING, WORTH_WEIGHING = 0.04, 0.01
OUT_OF_PLACE = 0.6  # scales the chance of a label that makes no sense for the topic
CARD_FITS = 1.3  # scales the glossary's, when one of its cards surely answers
NO_MORE = "I gave no answer to follow up. Press one of the readings that I offered, or ask again."
# After a glossary card: the question, and the page of the entry that answers it.
ON_A_TERM: Mapping[str, tuple[str, str]] = {
    Kind.SIMPLER: ("What is “{}”, in plain words?", "plain"),
    **dict.fromkeys((Kind.MORE, Kind.THEN), ("Can you say more on “{}”?", "further")),
}
MARK = re.compile(r"\{(\d+|\?)\}")  # follows a node's name, and holds its id
# The glossary knows nothing of what is in hand.
_IN_HAND = re.compile(r"\b(?:here|this (?:position|board|game|move|tree|graph|maze)|your|my)\b")
_ONLY_WHY = re.compile(r"why[?.]*( \(.*\))?")  # a heading may end with its search's name


class Reading(NamedTuple):
    """One question, in plain text, and the link that answers it."""

    question: str
    link: Link
    sure: bool = True  # False if the words left part of it to a guess


class Topic(Protocol):
    """What questions are about: a game, or a tree or search that has just been solved."""

    @property
    def tags(self) -> Sequence[str]:
        """Those of the examples that were asked in the same circumstances."""

    def suits(self, label: str) -> bool:
        """Whether such a question makes sense here. A label is a kind, or a worksheet's intent."""

    def readings(self, label: str, text: str, guess: Guess) -> Sequence[Reading]:
        """The text, in plain spelling, as such a question: the likeliest first.

        Raises RefusalError to say why it cannot be one.
        """

    def suggestions(self) -> Sequence[Reading]: ...


@runtime_checkable
class HasNames(Protocol):
    """A topic whose names, such as A, y or Sibiu, would not survive being made plain."""

    def marked(self, text: str) -> str:
        """The text as it was typed, with a `MARK` after each name."""


@runtime_checkable
class HasAsides(Protocol):
    """A topic that outlasts a reply which was not about it."""

    @property
    def last_term(self) -> str:
        """The glossary entry, if the last reply was one."""

    def after_an_aside(self, term: str) -> Link:
        """What to remember, so that "simpler" is not taken for a follow-up to an older answer."""


@runtime_checkable
class HasSetting(Protocol):
    @property
    def setting(self) -> str:
        """What "here" means in a question on theory: "with dice"."""


class Understanding(NamedTuple):
    answers: Sequence[Reading]  # one, or none if unsure
    others: Sequence[Reading]  # beside an answer, another position; without one, "Did you mean"
    rest: str = ""  # a second question, which may lean on the answer to the first


class _Candidate(NamedTuple):
    score: float
    readings: Sequence[Reading]
    refusal: RefusalError | None = None
    label: str = Kind.TERM


def understand(text: str, topic: Topic, classifier: Classifier) -> Understanding:
    """Raises RefusalError if the text is surely a question that has no answer."""
    text = _plain(text, topic, classifier)
    first, *rest = two_questions(text)
    if isinstance(topic, HasNames) and rest and (why := _ONLY_WHY.fullmatch(rest[0])):
        text, rest = first + (why[1] or ""), []  # a worksheet's answers give their reasons unasked
    for second in rest:
        pair = [_sure(*_weighed(part, topic, classifier)) for part in (first, second)]
        if all(pair) and pair[0] and pair[0].readings:
            is_a_bare_why = re.fullmatch(r"why\W*", second)  # the first answer gives its reasons
            return Understanding(pair[0].readings[:1], (), "" if is_a_bare_why else second)
    candidates, off_topic = _weighed(text, topic, classifier)
    if best := _sure(candidates, off_topic):
        if best.refusal:
            raise best.refusal
        return Understanding(best.readings[:1], best.readings[1:2])
    return Understanding((), _offers(candidates, off_topic, topic))


def completions(text: str, topic: Topic, classifier: Classifier) -> list[str]:
    """For autocomplete: the readings of what has been typed so far, then questions that fit it."""
    typed = _plain(text, topic, classifier)
    candidates, off_topic = _weighed(typed, topic, classifier) if len(typed) > 3 else ([], 0)
    reads_back = partial(_reads_back, topic, classifier)
    stable = [
        each._replace(readings=[r for r in each.readings if reads_back(r, each.label)])
        for each in candidates
        if each.score >= WORTH_OFFERING
    ]
    read = _offers(stable, off_topic, topic)
    words = re.findall(r"\w+", text.lower() if MARK.search(typed) else typed)
    usual = () if read and len(words) > 1 else topic.suggestions()  # they take longer than reading
    fitting = (s for s in usual if all(w in s.question.lower() for w in words))
    return [each.question for each in (*read, *fitting)]


def _reads_back(topic: Topic, classifier: Classifier, reading: Reading, label: str) -> bool:
    """A choice is sent as text. "Why 5 on move 2?", which was not so, would be put right twice."""
    if label in (Kind.TERM, *ON_A_TERM) or isinstance(topic, HasNames):
        return True
    with suppress(RefusalError):
        text = plain(reading.question)
        again = topic.readings(label, text, classifier.guess(text, topic.tags))[0]
        return again.sure and again.question == reading.question
    return False


def _plain(text: str, topic: Topic, classifier: Classifier) -> str:
    return classifier.speller.plain(topic.marked(text) if isinstance(topic, HasNames) else text)


def _weighed(text: str, topic: Topic, classifier: Classifier) -> tuple[list[_Candidate], float]:
    """Labels that come to the same question pool their chances. Also the chance of off-topic."""
    guess = classifier.guess(text, topic.tags)
    chances = _in_context(guess, text, topic)
    off_topic = chances.pop(Kind.OFF_TOPIC)
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:LABELS_WEIGHED]
    pooled: dict[object, _Candidate] = {}
    for label in likeliest:
        if pooled and chances[label] < WORTH_WEIGHING:
            break
        found = _read_as(label, text, topic, guess)
        key = found.readings[0].link if found.readings else str(found.refusal)
        earlier = pooled.get(key, found)
        pooled[key] = earlier._replace(score=earlier.score + _fitted(chances[label], found, text))
        if _sure([pooled[key]], off_topic) and chances[label] > CERTAIN:
            break  # reading takes time, and nothing else could now be the answer
    return sorted(pooled.values(), key=lambda each: -each.score), off_topic


def _in_context(guess: Guess, text: str, topic: Topic) -> dict[str, float]:
    """The glossary knows nothing of what is in hand, and a node's name rules it out."""
    chances = dict(guess.labels)
    chances[Kind.OFF_TOPIC] += not re.search(r"\w", text)
    if set(MARK.findall(text)) - {"?"}:
        chances[Kind.TERM] = 0
    elif _IN_HAND.search(text):
        chances[Kind.TERM] *= OUT_OF_PLACE
    for label in chances.keys() - {Kind.TERM, Kind.OFF_TOPIC, Kind.UNANSWERED}:
        chances[label] *= 1 if topic.suits(label) else OUT_OF_PLACE
    total = sum(chances.values())
    return {label: chance / total for label, chance in chances.items()}


def _read_as(label: str, text: str, topic: Topic, guess: Guess) -> _Candidate:
    if label is Kind.UNANSWERED:
        return _Candidate(0, (), label=label)
    if label in ON_A_TERM and isinstance(topic, HasAsides) and (term := topic.last_term):
        question, page = ON_A_TERM[label]
        reading = Reading(question.format(term), link("term-page", term, page))
        return _Candidate(0, [reading], label=label)
    try:
        found = _term(text, topic) if label is Kind.TERM else topic.readings(label, text, guess)
    except RefusalError as refusal:
        return _Candidate(0, (), refusal, label)
    return _Candidate(0, found, label=label)


def _fitted(chance: float, found: _Candidate, text: str) -> float:
    """A label's chance, raised by how well its reading fits."""
    if not (found.readings and found.readings[0].sure):
        return chance
    own = found.readings[0].question
    if own[:3].lower() == text[:3] and plain(own) == text:
        return 1 + chance  # the bot's own wording, as autocomplete sends it
    return chance * (CARD_FITS if found.label is Kind.TERM else 1)


def _sure(candidates: Sequence[_Candidate], off_topic: float) -> _Candidate | None:
    best, *others = candidates
    served = sum(each.score * will_do(best.label, each.label) for each in others)
    is_clear = best.readings[0].sure if best.readings else best.refusal
    return best if best.score + served >= SURE and off_topic <= ON_TOPIC and is_clear else None


def _offers(candidates: Sequence[_Candidate], off_topic: float, topic: Topic) -> list[Reading]:
    floor = max(WORTH_OFFERING, off_topic / 4)
    suited = (each for each in candidates if each.label is Kind.TERM or topic.suits(each.label))
    likely = [each.readings for each in suited if each.readings and each.score >= floor]
    offers: dict[str, Reading] = {}
    for readings in likely:
        for each in readings[: 1 + (readings is likely[0])]:
            offers.setdefault(each.question, each)
    return list(offers.values())[:OFFERS]


def _term(text: str, topic: Topic) -> list[Reading]:
    text = MARK.sub("", text)
    if isinstance(topic, HasSetting) and topic.setting and text.startswith("why"):
        text = re.sub(r"\b(?:here|(?:in|for|on) this(?: game| one)?)\W*$", topic.setting, text)
    if found := term_reading(text):
        return [Reading(*found)]
    raise RefusalError("I have no glossary entry for that. `/term` shows the nearest ones.")
