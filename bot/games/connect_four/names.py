"""Connect Four's columns and lines, as people name them."""

import re
from collections.abc import Iterator, Sequence

from bot.explaining.questions.numbering import CARDINALS, ORDINALS, number_in
from bot.explaining.questions.places import Name, Relation
from bot.explaining.questions.query import Choice
from bot.text import listed
from engine.games.connect_four import WIDTH, squares

GROUPS = {"an edge column": (1, 7), "the left side": (1, 2, 3), "the right side": (5, 6, 7)}

_WORD = "|".join(CARDINALS[:WIDTH])
_NTH = rf"([1-7](?:st|nd|rd|th)|{'|'.join(ORDINALS[:WIDTH])})"
_NUMBERED = (
    rf"{_NTH} (?:column |one |slot |stack )?from the (?:left|right)",
    rf"(?:(?<!^is )c ?|(?:columns?|slots?) (?:number |#)?)([1-7]|{_WORD})",
    rf"{_NTH} (?:column|slot)(?! \d)",
    (
        rf"(?:play\w*|go|went|drop\w*|pick\w*|why|why not|in|or|about) ((?!one)(?:{_WORD}))(?! in"
        r" a| moves| ways)"
    ),
)
# A number is no column in "my 3 in a row", "row 2", "4 plies" or "+4".
_BARE = (
    r"(?<![-+.\d])(?<!row )(?<!open )(?<!connect )(?<!minus )\b([1-7])\b"
    r"(?!\.\d|%|[ -](?:in[ -]a|moves?|turns?|pl(?:y|ies)|discs?|pieces?|ways?|threats?|times))"
)
_NAMED = {
    r"(?:centre|middle)(?! of (?!the board))": (4,),
    r"leftmost(?! (?:piece|disc|[xo])\b)|(?:far|very|way \w\w the) left"
    r"|left (?:column|edge|most|wall|corner)": (1,),
    r"rightmost(?! (?:piece|disc|[xo])\b)|(?:far|very|way \w\w the) right|last column(?! \d)"
    r"|(?<!was the )(?<!is the )right column|right (?:edge|most|wall|corner)": (7,),
    r"(?:the|go|on|bottom) left(?! (?:corner|wall))(?: side)?": GROUPS["the left side"],
    r"(?:on|to) the right\b(?! (?:move|one|column))|right side|(?:go|bottom) right": GROUPS[
        "the right side"
    ],
    r"edges?|sides?(?= column)|the (?:sides?|wall)|corner": GROUPS["an edge column"],
}
_FLOOR = r"\b(?:floor|bottom(?! (?:left|right|of)))\b"
_LINE = re.compile(r"(?:block|stop|ignor|cover)\w* (?:my|your|the|that) (?:\w+ )?$")


def columns_in(text: str) -> Iterator[Name]:
    """
    >>> [name.choice for name in columns_in("why column 3 and not 5, to block my 3 in a row")][:3]
    [(3,), (3,), (5,)]
    """
    for pattern in _NUMBERED:
        for found in re.finditer(rf"\b{pattern}\b", text):
            number = number_in(found[1])
            column = WIDTH + 1 - number if found[0].endswith("right") else number
            yield Name(found.start(1), found.end(), (column,))
    for found in re.finditer(_BARE, text):
        if not _LINE.search(text[: found.start()]):
            yield Name(*found.span(), (int(found[1]),), bare=True)
    for pattern, choice in _NAMED.items():
        for found in re.finditer(rf"\b(?:{pattern})\b", text):
            if not _LINE.search(text[: found.start()]):
                yield Name(*found.span(), choice)


def near(relation: Relation, column: int) -> Choice:
    steps = {"above": [0], "same": [0], "left": [-1], "right": [1], "beside": [-1, 1]}
    return tuple(column + step for step in steps.get(relation, ()) if 1 <= column + step <= WIDTH)


def line_in(text: str) -> str:
    """
    >>> line_in("is my three on the bottom dead"), line_in("my second row"), line_in("a diagonal")
    ('row1', 'row2', 'diagonal')
    """
    if "diagonal" in text:
        return "diagonal"
    if found := re.search(rf"\brow ([1-6])|\b{_NTH} (?:row|shelf|level)|{_FLOOR}", text):
        return f"row{min(6, number_in(found[1] or found[2] or '1'))}"
    found = re.search(r"\b(?:column|stack\w* in) ([1-7])", text)
    return f"column{found[1]}" if found else ""


def column_names(columns: Sequence[int], last: str) -> str:
    """`column 3`, `column 3 or 4`, `columns 3 and 4`"""
    plural = "s" * (len(columns) > 1 and last == "and")
    return f"column{plural} {listed(map(str, columns), last)}"


def line_name(line: int) -> str:
    """Rows count from the bottom."""
    first, *_, last = squares(line)
    columns = f"columns {first.column}–{last.column}"
    if first.column == last.column:
        return f"stack in column {first.column}"
    if first.row == last.row:
        return f"row {first.row} ({columns})"
    slope = "rising" if first.row < last.row else "falling"
    return f"{slope} diagonal ({columns}, rows {first.row}–{last.row})"


def square_names(marks: int) -> str:
    """`row 1 of columns 3 and 4`, `rows 2 and 5 of column 3`, or else each square in turn."""
    columns, rows = (sorted(set(each)) for each in zip(*squares(marks), strict=True))
    if len(columns) > 1 and len(rows) > 1:
        return listed(square_names(square.bit()) for square in squares(marks))
    return f"row{'s' * (len(rows) > 1)} {listed(map(str, rows))} of {column_names(columns, 'and')}"
