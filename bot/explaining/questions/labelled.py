"""The labelled questions in `examples/`, and a text in the form that is learned from."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.explaining.questions.query import Kind, label_of
from bot.glossary.lookup import lookup

EXAMPLES = Path(__file__).parent / "examples"
GAME, WORKSHEETS = "game", ("tree", "path")
# A line of these kinds that names no game is an example in every setting.
ANYWHERE = (Kind.THEN, Kind.MORE, Kind.SIMPLER, Kind.TERM, Kind.OFF_TOPIC)
# What is labelled of the move that a question is about.
FACETS = {
    "whose": ("my", "your", "both"),
    "when": ("now", "last", "earlier", "all"),  # "last" is that player's latest move
}

_KINDS = {kind.name.lower().replace("_", "-"): kind for kind in Kind}
_LINE = re.compile(r"^(?:\[([a-z\d :,-]+)\] )?(.+)$", re.MULTILINE)


class Example(NamedTuple):
    text: str
    label: str  # a kind, or one of a worksheet's own intents
    tags: tuple[str, ...] = ()  # where it was asked: a game and "live" or "over", or a worksheet
    about: tuple[str, ...] = ()  # its move's facets, then perhaps its place in `tuning/games.txt`

    def facet(self, name: str) -> str:
        return next((word for word in self.about if word in FACETS[name]), "")


def setting_of(tags: Sequence[str]) -> str:
    return tags[0] if tags and tags[0] in WORKSHEETS else GAME


def read_examples(setting: str = GAME) -> list[Example]:
    """A line may open with its tags, then facets: `[pig live my last] was that too soon`."""
    if setting == GAME:
        names = sorted(file.stem for file in EXAMPLES.glob("*.txt"))
        return [each for name in names for each in _in(EXAMPLES, name, _label(name))]
    shared = {name: kind for name, kind in _KINDS.items() if kind in (*ANYWHERE, Kind.UNANSWERED)}
    names = sorted(file.stem for file in (EXAMPLES / setting).glob("*.txt"))
    own = (each for name in names for each in _in(EXAMPLES / setting, name, shared.get(name, name)))
    return [each._replace(tags=(setting,)) for each in own]


def to_learn() -> dict[str, list[Example]]:
    """In each setting. With the glossary's own questions, so that a new entry needs no line."""
    glossary = lookup().glossary
    forms = "What does {} mean?", "what is {}"
    names = (form.format(name) for name in glossary.entries for form in forms)
    claims = (each.question for each in glossary.claims.values())
    on_games = read_examples() + [Example(text, Kind.TERM) for text in (*names, *claims)]
    shared = [each for each in on_games if each.label in ANYWHERE and not each.tags]
    return {GAME: on_games} | {
        setting: read_examples(setting) + [each._replace(tags=(setting,)) for each in shared]
        for setting in WORKSHEETS
    }


def nameless(text: str) -> str:
    """Which member or node a plain text names says nothing of the question.

    >>> nameless("did <@12> put sibiu{3} before (1,2){14}?")
    'did sam put b before b'
    """
    text = re.sub(r"(?:\(\d+,\d+\)|\w+)\{(?:\d+|\?)\}", "b", text)
    return re.sub(r"<@!?\d+>|@[\w.]+", "sam", text).rstrip("?!. ")


def prompt(text: str, tags: Sequence[str]) -> str:
    """What the encoder is given: "is 4 good?" is of another kind once the game is over.

    >>> prompt("is 4 good", ("connect-four", "over"))
    'connect over : is 4 good'
    """
    return " ".join((*(tag.partition("-")[0] for tag in tags), ":", text))


def _label(name: str) -> str:
    kind, _, aspect = name.partition(".")
    return label_of(_KINDS[kind], aspect)


def _in(folder: Path, name: str, label: str) -> Iterator[Example]:
    for opening, text in _LINE.findall((folder / f"{name}.txt").read_text("utf-8")):
        words = tuple(opening.split())
        yield Example(text, label, words[:2], words[2:])
