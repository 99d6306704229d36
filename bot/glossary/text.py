"""Typed text as plain words, so that `α-β`, `Alpha Beta` and `alphabeta` can meet."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from contextlib import closing

_SPELLINGS = {
    "α": " alpha ",
    "β": " beta ",
    "∞": " infinity ",
    "√": " sqrt ",
    "≥|>=": " greater equal ",
    "≤|<=": " less equal ",
    ">": " greater ",
    "<": " less ",
    r"\+(?!\d)": " plus ",
    "&": " and ",
    r"(?<=[\w ])\( ?(s|x|state|node|board) ?\)": "(n)",  # h(s) is h(n), whatever a course calls it
    r"\b([abch]) ?[*∗★](?![*])|\b(a)[ -]?star\b": r" \1\2star ",
    r"['’\u0300-\u036f]": "",
    r"(?<=\w\w)iz(?=e|ing|at)": "is",
    "game.over": "gameover",  # no comparison, unlike "A* over BFS"
    "neighbor": "neighbour",
    r"\btic.?tac.?toe\b|\bnoughts and crosses\b": "tictactoe",
}
_RULES = [(re.compile(pattern), spelling) for pattern, spelling in _SPELLINGS.items()]


def words(text: str) -> list[str]:
    """
    >>> words("What's A*? Maximize α-β!")
    ['whats', 'astar', 'maximise', 'alpha', 'beta']
    """
    text = unicodedata.normalize("NFKD", text).lower()
    for pattern, spelling in _RULES:
        text = pattern.sub(spelling, text)
    return re.findall(r"[^\W_]+", text)


def key(text: str) -> str:
    return "".join(words(text))


def stems(vocabulary: Iterable[str]) -> dict[str, str]:
    """Each word's Porter stem, from the stemmer in SQLite's full-text search.

    >>> stems(["pruning", "pruned"])
    {'pruning': 'prune', 'pruned': 'prune'}
    """
    every = list(vocabulary)
    if not every:
        return {}
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize='porter ascii')")
        db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
        db.executemany("INSERT INTO words(rowid, word) VALUES (?, ?)", enumerate(every))
        found = dict(db.execute("SELECT doc, term FROM stems"))
    return {word: found.get(row, word) for row, word in enumerate(every)}
