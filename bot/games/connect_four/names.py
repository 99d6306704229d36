"""Connect Four's columns and lines, as people name them."""

import re

from engine.games.connect_four import squares

_WORDS = {
    1: "one|first|1st|leftmost|far left",
    2: "two|second|2nd",
    3: "three|third|3rd",
    4: "four|fourth|4th|centre|middle",
    5: "five|fifth|5th",
    6: "six|sixth|6th",
    7: "seven|seventh|7th|rightmost|far right",
}
_COLUMN = re.compile(
    "|".join(rf"\b((?:c|col|column)?{n}|{words})\b" for n, words in _WORDS.items())
)
# Numbers that count something else.
_NOT_A_COLUMN = (
    r"connect \w+|\w+ in a row|\brow \w+"
    r"|\b(my|your|that|this|which|good|bad) (one|two|three|four)\b"
)


def find_column(text: str) -> int | None:
    """
    >>> find_column("why not column 3"), find_column("why did you block my three in a row")
    (3, None)
    """
    found = _COLUMN.search(re.sub(_NOT_A_COLUMN, "", text))
    return found.lastindex if found else None


def column_name(column: int) -> str:
    return f"column {column}"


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
