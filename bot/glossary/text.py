"""Typed text as plain words, so that `α-β`, `Alpha Beta` and `alphabeta` can meet."""

import re
import unicodedata

import snowballstemmer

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
    r"\*-(?=minimax)": " star ",
    "why['’]s": "why is",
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


def stem(word: str) -> str:
    """
    >>> stem("pruning"), stem("pruned")
    ('prune', 'prune')
    """
    # A stemmer holds its word as state, so threads cannot share one.
    return str(snowballstemmer.stemmer("porter").stemWord(word))
