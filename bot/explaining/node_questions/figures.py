"""A figure that the asker got, or has from an answer key: "the book says 450"."""

import re
from fractions import Fraction
from numbers import Rational
from typing import NamedTuple

from bot.text import listed

_WHAT_I_DID = (
    r"g[eo]t|ha[vd](?!e? to)|count|found|ma[dk]e it|calculat|comput|wrote|put|thought|think|end"
    r"|expan|explor|visit|evaluat|prun|cut|said|answer|came|work|generat"
)
_SOURCES = (
    r"my\b|mine\b|ours?\b|(?:text)?book\b|key\b|(?:work)?sheet|slides?\b|notes\b|solutions\b|memo\b"
    r"|mark ?scheme|(?:model|official|expected|given) (?:answer|solution)|lectur|prof|teacher"
    r"|tutor|ta\b|class\b|student|friend|classmate|(?:auto)?grader"
)
THEIRS = (
    rf"(?:i|we) (?:\w+ ){{0,2}}?(?:{_WHAT_I_DID})|i went|i did(?! not)|^got\b|{_SOURCES}"
    r"|(?<!it )(?<!you )(?:says|said)\b|(?:solution|answers?) (?:has|gives?)|supposed to"
    r"|should (?:not )?(?:\w+ ){0,3}?be\b|is(?= \S+ (?:the )?(?:right|correct|wrong))"
    r"|(?:algorithms?|search(?:es)?) (?:would )?(?:gives?|gets?)(?= \d)"
)
_FIGURE = re.compile(
    rf"\b(?:{THEIRS})\S*(?P<between>(?: [^\s\d]+| \S+\{{\d+\}}\S*){{0,7}}?)[ =]"
    r"(?P<number>-?\d{1,9}(?:\.\d{1,6}|/[1-9]\d{0,5})?)(?![\w/]|\.\d)"
)
# "I pruned the 6" and "my friend says 9 is skipped" name leaves, and "my step 3" a step.
_LABELS = re.compile(r"\b(?:the|leaf|leaves|step|iteration|node|question|part|branch|depth)$")
_IS_A_THING = re.compile(r" (?:is|was|gets?|should)\b(?! (?:that|it|this|the answer|wrong|right))")
ARITHMETIC = re.compile(
    r"(?<![\w{#])(?:min|max)?(?=[^=]*\d ?[+*×x,] ?[(\d-])"
    r"[(\d-](?:[\d.()+*/×x -]|(?<=\d), ?(?=[-\d, ]+\))){2,80}(?<=[\d) ])= ?"
)


class Figure(NamedTuple):
    number: str
    rest: str  # the text that follows it


def figure_in(text: str) -> Figure | None:
    """
    >>> figure_in("you have 7 but my key only counts 5 leaves")
    Figure(number='5', rest=' leaves')
    >>> figure_in("my friend pruned the 5"), figure_in("what if i had 5")
    (None, None)
    """
    found = _FIGURE.search(ARITHMETIC.sub("", text))  # of a sum, its total
    text = found.string if found else text
    if not found or re.search(r"\b(?:if|suppose)\b", text[: found.end()]):
        return None
    rest = text[found.end() :]
    is_a_label = _LABELS.search(found["between"]) and not re.search(
        r"\b(?:for|at|of) \w+ \w+$", found["between"]
    )
    return None if is_a_label or _IS_A_THING.match(rest) else Figure(found["number"], rest)


def is_written(value: object, figure: str) -> bool:
    """A decimal may have been rounded.

    >>> is_written(Fraction(1, 3), "0.33"), is_written(Fraction(1, 3), "0")
    (True, False)
    """
    places = len(figure.partition(".")[2])
    if not isinstance(value, Rational):
        return False
    return (round(Fraction(value), places) if places else value) == Fraction(figure)


def would_get(figure: str, ways: list[str]) -> str | None:
    return f"You would get {figure} {listed(ways[:3], 'or')}." if ways else None
