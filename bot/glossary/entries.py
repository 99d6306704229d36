"""The glossary's data files, read and checked."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from bot.glossary.text import key, words

DATA = Path(__file__).parent / "data"

Chapter: TypeAlias = Literal["search", "games"]
# The limits keep every card, and any two entries compared, inside one Discord message.
Name = Annotated[str, StringConstraints(pattern=r"^[^:\n]+$", max_length=36)]
Phrase = Annotated[str, StringConstraints(min_length=1, max_length=100)]
Sentence = Annotated[str, StringConstraints(min_length=1, max_length=250)]
Command = Annotated[str, StringConstraints(pattern="^/[a-z]+", max_length=100)]
Slug = Annotated[str, StringConstraints(pattern="^[a-z0-9-]+$", max_length=36)]


class GlossaryError(Exception):
    """A data file is wrong. The message names the file and the field."""


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Trap(_Record):
    myth: Sentence  # false
    truth: Sentence  # true, and clear without the myth
    why: Annotated[str, StringConstraints(max_length=250)] = ""  # for /quiz to explain a miss
    chapter_slip: bool = False


class Properties(_Record):
    time: Phrase
    space: Phrase
    complete: Phrase
    optimal: Phrase


class Choice(_Record):
    """A multiple-choice question for /quiz."""

    ask: Sentence
    right: Phrase
    wrong: tuple[Phrase, ...] = Field(min_length=1, max_length=3)
    why: Sentence
    why_not: tuple[Sentence, ...] = ()  # for each wrong option, in order


class Entry(_Record):
    name: Name
    topic: Name
    chapter: Chapter
    section: Phrase
    definition: Sentence  # never uses the name, so that /quiz can ask for it
    detail: Sentence | None = None
    plain: Sentence  # for a beginner who asks for it simpler: everyday words, and no other term
    example: Sentence
    traps: tuple[Trap, ...] = Field(min_length=1, max_length=2)
    related: tuple[Name, ...] = Field(min_length=3, max_length=8)
    live: Command | None = None
    aliases: tuple[Phrase, ...] = Field((), max_length=5)  # other names, which are shown
    keywords: tuple[Phrase, ...] = ()  # whatever else should lead straight here
    nearby: tuple[Phrase, ...] = ()  # other terms, with no entry, to which this is the nearest
    descriptions: str = ""  # how a student might put it, a line each
    pseudocode: Annotated[str, StringConstraints(max_length=600)] | None = None
    properties: Properties | None = None
    questions: tuple[Choice, ...] = ()

    @property
    def labels(self) -> tuple[str, ...]:
        return self.name, *self.aliases, *self.keywords, *self.nearby


class Example(_Record):
    text: Sentence
    run: Command | None = None
    file: Annotated[str, StringConstraints(max_length=600)] | None = None  # the command's upload


class Claim(_Record):
    """A question that a first course asks, with its answer."""

    name: Slug
    term: Name
    question: Sentence
    verdict: Sentence  # says the whole fact, so that it is true however the question was put
    reason: Annotated[str, StringConstraints(min_length=1, max_length=400)]
    example: Slug
    myth: Sentence | None = None  # false; for /quiz, unless the verdict is a yes or a no
    phrasings: str = ""  # other ways to ask, a line each

    @property
    def yes_or_no(self) -> str | None:
        first = self.verdict.partition(". ")[0]
        return first if first in ("Yes", "No") else None


class Wording(_Record):
    filler: str
    synonyms: str
    neutral: str
    everyday: str
    elsewhere: str
    lookalikes: str


class _Contrasts(_Record):
    contrasts: tuple[tuple[Name, Name, Sentence], ...]


class _Claims(_Record):
    claim: tuple[Claim, ...]


@dataclass(frozen=True)
class Glossary:
    entries: Mapping[str, Entry]  # by name, in teaching order
    contrasts: Mapping[frozenset[str], str]
    wording: Wording
    claims: Mapping[str, Claim]
    examples: Mapping[str, Example]


R = TypeVar("R", bound=_Record)


def read_glossary(folder: Path = DATA) -> Glossary:
    paths = sorted((folder / "entries").glob("*.toml"))
    placed = [each for path in paths for each in _entries(path)]
    entries = {entry.name: entry for _, entry in placed}
    owners: dict[str, Entry] = {}
    for place, entry in placed:
        for field, fault in _faults(entry, entries, owners):
            raise GlossaryError(f"{place}, {field}: {fault}")
    wording = _checked(Wording, _toml(folder / "words.toml"), "words.toml")
    examples = {
        name: _checked(Example, table, f"examples.toml, {name}")
        for name, table in _toml(folder / "examples.toml").items()
    }
    contrasts = _contrasts(folder / "contrasts.toml", entries)
    return Glossary(entries, contrasts, wording, _claims(folder, entries, examples), examples)


def _entries(path: Path) -> Iterator[tuple[str, Entry]]:
    """Each entry, after the words that say where it is. Fields above the first apply to all."""
    shared = _toml(path)
    listed = shared.pop("entry", None)
    if not isinstance(listed, list) or not all(isinstance(each, dict) for each in listed):
        raise GlossaryError(f"{path.name}, entry: each entry must begin with a line [[entry]]")
    for number, fields in enumerate(listed, start=1):
        place = f"{path.name}, entry {fields.get('name', number)!r}"
        yield place, _checked(Entry, shared | fields, place)


def _faults(
    entry: Entry, entries: Mapping[str, Entry], owners: dict[str, Entry]
) -> Iterator[tuple[str, str]]:
    others = {field: getattr(entry, field) for field in ("aliases", "keywords", "nearby")}
    for field, texts in {"name": (entry.name,), **others}.items():
        for label in texts:
            if not key(label):
                yield field, f"{label!r} has no letter or digit"
            if (owner := owners.setdefault(key(label), entry)) is not entry:
                yield field, f"{label!r} already leads to {owner.name!r}"
    for name in entry.related:
        if name not in entries or name == entry.name or entry.related.count(name) > 1:
            yield "related", f"{name!r} must name another entry, once"
    if f" {' '.join(words(entry.name))} " in f" {' '.join(words(entry.definition))} ":
        yield "definition", "it uses the entry's name, which would give a quiz answer away"
    yield from _question_faults(entry)


def _question_faults(entry: Entry) -> Iterator[tuple[str, str]]:
    for question in entry.questions:
        if len({question.right, *question.wrong}) <= len(question.wrong):
            yield "questions", f"an option of {question.ask!r} is repeated"
        if len(question.why_not) not in (0, len(question.wrong)):
            yield "questions", f"{question.ask!r} needs one why_not for each wrong option"


def _contrasts(path: Path, entries: Mapping[str, Entry]) -> dict[frozenset[str], str]:
    rows = _checked(_Contrasts, _toml(path), path.name).contrasts
    for name in (name for row in rows for name in row[:2] if name not in entries):
        raise GlossaryError(f"{path.name}, contrasts: no entry is named {name!r}")
    return {frozenset((first, second)): sentence for first, second, sentence in rows}


def _claims(
    folder: Path, entries: Mapping[str, Entry], examples: Mapping[str, Example]
) -> dict[str, Claim]:
    claims: dict[str, Claim] = {}
    for path in sorted((folder / "claims").glob("*.toml")):
        for claim in _checked(_Claims, _toml(path), path.name).claim:
            faults = {
                "name: another claim has it": claim.name in claims,
                f"term: no entry is named {claim.term!r}": claim.term not in entries,
                f"example: none is named {claim.example!r}": claim.example not in examples,
                "myth: give one unless the verdict begins “Yes.” or “No.”": (
                    bool(claim.myth) == bool(claim.yes_or_no)
                ),
            }
            for fault in filter(faults.get, faults):
                raise GlossaryError(f"{path.name}, claim {claim.name!r}, {fault}")
            claims[claim.name] = claim
    return claims


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise GlossaryError(f"{path.name}: {error}") from None


def _checked(model: type[R], data: Mapping[str, Any], place: str) -> R:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise GlossaryError(f"{place}, {'; '.join(faults)}") from None
