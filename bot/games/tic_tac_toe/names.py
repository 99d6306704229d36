"""The nine squares, as people name them."""

import re
from collections.abc import Iterator, Sequence

from bot.explaining.board_traits import Board
from bot.explaining.questions.places import Name, Relation
from bot.explaining.questions.query import Choice
from bot.text import listed
from engine.games.tic_tac_toe import SQUARE_NAMES

BOARD = Board(width=3, height=3, line=3, falls=False)
GROUPS: dict[str, Choice] = {
    "a corner": (0, 2, 6, 8),
    "an edge": (1, 3, 5, 7),
    "a top corner": (0, 2),
    "a bottom corner": (6, 8),
    "a left corner": (0, 6),
    "a right corner": (2, 8),
    "the top row": (0, 1, 2),
    "the middle row": (3, 4, 5),
    "the bottom row": (6, 7, 8),
    "the left column": (0, 3, 6),
    "the middle column": (1, 4, 7),
    "the right column": (2, 5, 8),
    "a diagonal square": (0, 2, 4, 6, 8),
}
_ROWS = {"top": 0, "upper": 0, "bottom": 2, "lower": 2}
_COLUMNS = {"left": 0, "right": 2}
_ROW, _COLUMN, _MIDDLE = "top|upper|bottom|lower", "left|right", "middle|centre"
_JOINT = r"(?:[ -](?:hand|square|side|corner|edge|row|column|one|of|on|in|at|the))*[ -]?"
_NO_SIDE = "now|move|call|choice|play|idea|answer|reply|start|opening|thing|place|way"
_PLACES = (
    rf"({_ROW}){_JOINT}({_COLUMN})",
    rf"({_MIDDLE}){_JOINT}({_COLUMN})(?! (?:{_NO_SIDE}))",
    rf"(?:(?<=my )|(?<=your ))({_MIDDLE})[ -]({_COLUMN})",  # "my middle right move"
    rf"({_COLUMN}|{_MIDDLE}){_JOINT}({_ROW})",
    rf"({_ROW}|{_COLUMN}){_JOINT}({_MIDDLE})",
)
_ALONE = (
    rf"({_MIDDLE}|top|bottom)(?! (?:row|column|line|corner|two|of the tree))(?<!top(?= move))",
    rf"({_COLUMN}) (?:edge|side|square|one)|(?:go|play|not|about|on|took|take) (?:the )?(left)",
    r"(?:on the|go|play) (right)(?! (?:now|move|there|here|in|next))",
)
# After these, "the top" is a row and "the left" a column.
_LINE = (
    r"(?:(?:block|stop|ignor|cover|complet|finish|along)\w*"
    r"|(?:pair|two|gap|hole) (?:on|at|in|up|down))"
    r" (?:the|my|your|her|his|that) "
)
_EDGE = r"(?:edge|(?<!both )(?<!each )(?<!either )(?<!my )side(?! of| to| by))"
_STEPS = {
    "above": [(-1, 0)],
    "below": [(1, 0)],
    "left": [(0, -1)],
    "right": [(0, 1)],
    "beside": [(-1, 0), (0, -1), (0, 1), (1, 0)],
}


def squares_in(text: str) -> Iterator[Name]:
    """The surest names first. Pairs are (row, column) from 0, as in the course's lab.

    >>> next(squares_in("the top right corner")).choice, next(squares_in("play (2,0)")).choice
    ((2,), (6,))
    """
    yield from _numbered(text)
    yield from _placed(_PLACES, text)
    for name, group in sorted(GROUPS.items(), key=lambda each: -len(each[0].split())):
        words = name.split(" ", 1)[1].replace("edge", _EDGE).replace(" square", "")
        for found in re.finditer(rf"(?<!left )(?<!right )(?<!top )(?<!bottom )\b{words}s?\b", text):
            yield Name(*found.span(), group)
    for found in re.finditer(rf"\b{_LINE}({_ROW}|{_COLUMN})(?: side)?\b", text):
        row = found[1] in _ROWS
        line = (s for s in range(9) if divmod(s, 3)[not row] == (_ROWS | _COLUMNS)[found[1]])
        yield Name(found.start(1), found.end(), tuple(line))
    yield from _placed(_ALONE, text)


def near(relation: Relation, square: int) -> Choice:
    """
    >>> near("opposite", 0), near("beside", 0), near("above", 0)
    ((8,), (1, 3), ())
    """
    if relation == "opposite":
        return (8 - square,) if square != 4 else ()
    row, column = divmod(square, 3)
    places = ((row + down, column + across) for down, across in _STEPS.get(relation, ()))
    return tuple(3 * r + c for r, c in places if 0 <= r < 3 and 0 <= c < 3)


def line_in(text: str) -> str:
    """Counted from 1, from the top and from the left."""
    if numbered := re.search(r"\b(row|column) ([1-3])\b", text):
        return numbered[1] + numbered[2]
    text = re.sub(r"\b(top|bottom) line", r"\1 row", text.replace("in a row", ""))
    text = re.sub(r"\b(left|right) (?:side|edge|line)", r"\1 column", text)
    found = re.search(rf"\b(?:({_ROW}|{_COLUMN}|{_MIDDLE}) )?(row|column|diagonal)", text)
    if not found or not found[1] or found[2] == "diagonal":
        return found[2] if found else ""
    return f"{found[2]}{(_ROWS | _COLUMNS).get(found[1], 1) + 1}"


def square_names(squares: Sequence[int], last: str) -> str:
    return listed((SQUARE_NAMES[square] for square in squares), last)


def _placed(patterns: Sequence[str], text: str) -> Iterator[Name]:
    for pattern in patterns:
        for found in re.finditer(rf"\b(?:{pattern})\b", text):
            row = next((_ROWS[word] for word in found.groups() if word in _ROWS), 1)
            column = next((_COLUMNS[word] for word in found.groups() if word in _COLUMNS), 1)
            first = next(i for i, word in enumerate(found.groups(), 1) if word)
            is_tag = bool(
                re.search(r"(?:centre|the middle) right\?$", text)
            )  # as in "you have the centre, right?"
            yield Name(found.start(first), found.end(), (3 * row + column,), False, (4,) * is_tag)


def _numbered(text: str) -> Iterator[Name]:
    """Where counting from 0 and from 1 are both usual, a name carries both squares."""
    for found in re.finditer(r"[(\[]?\b([0-3]) ?(?:,|\]\[) ?([0-3])\b[)\]]?", text):
        row, column = int(found[1]), int(found[2])
        first = int(3 in (row, column))
        if min(row, column) >= first:
            yield Name(*found.span(), (3 * (row - first) + column - first,))
    for found in re.finditer(r"\brow ([0-3]),? (?:and )?column ([0-3])\b", text):
        row, column = int(found[1]), int(found[2])
        ways = [
            (3 * (row - n) + column - n,)
            for n in (1, 0)
            if n <= min(row, column) <= max(row, column) <= 2 + n
        ]
        yield from (
            [Name(*found.span(), ways[0], False, ways[-1] if ways[1:] else ())] if ways else ()
        )
    for found in re.finditer(
        r"\b(?:square|cell|position|index|box|spot|plays?|go|goes|took|takes?|not|in|at)"
        r" #?(\d)\b(?! in a| moves?| pl|,\d)",
        text,
    ):
        ways = [(int(found[1]) - n,) for n in (1, 0) if 0 <= int(found[1]) - n <= 8]
        yield Name(found.start(1), found.end(), ways[0], False, ways[-1] if ways[1:] else ())
