"""The answers in `notes.toml`, which hold for a game or a level whatever the position."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject

NOTES = Path(__file__).with_suffix(".toml")
LIMITED = "limited"
LEVELS = {"easy", "medium", "hard", "perfect", "mcts", LIMITED}
ABOUT_THE_NOTE = "question", "term"


class Note(NamedTuple):
    question: str
    answer: Answer


@cache
def notes() -> Mapping[str, Mapping[str, Mapping[str, str]]]:
    """By kind, then by aspect."""
    return tomllib.loads(NOTES.read_text("utf-8"))


def note_on(
    subject: Subject[Any], query: Query, depths: Mapping[str, int], simulations: int
) -> Note | None:
    note = notes().get(query.kind.name.lower(), {}).get(query.aspect, {})
    level = subject.match.level or "" if subject.match else ""
    depth = depths.get(level, 0)
    levels = {level, LIMITED} if depth else {level}
    for scope, text in note.items():
        if scope not in ABOUT_THE_NOTE and _fits(set(scope.split()), subject.adapter.name, levels):
            own, other = depth - depth // 2, depth // 2
            said = text.format(depth=depth, own=own, other=other, simulations=f"{simulations:,}")
            return Note(note["question"], Answer(said.splitlines(), term=note.get("term")))
    return None


def _fits(scope: set[str], game: str, own_levels: set[str]) -> bool:
    """A scope that names no game holds in all of them, and so with levels."""
    games, levels = scope - LEVELS - {"any"}, scope & LEVELS
    return (not games or game in games) and (not levels or bool(levels & own_levels))
