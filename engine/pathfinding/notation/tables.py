"""Rows of fields as edges: `A B 3`, or a CSV file with or without its header."""

import re
from typing import NamedTuple

from engine.pathfinding.notation.reading import Line, quoted
from engine.pathfinding.notation.statements import Arrow

_SOURCE = r"from|source|src|origin|start|parent|tail|u|node$|(node|city|vertex) ?[1a]"
_TARGET = (
    r"to|target|dst|dest|destination|end|goal|child|neighbou?r|successor|head|v"
    r"|(node|city|vertex) ?[2b]"
)
_COST = r"cost|weight|distance|dist|length|km|miles|w"


class Columns(NamedTuple):
    source: int = 0
    target: int = 1
    cost: int | None = 2
    width: int = 3

    def edge(self, line: Line, values: list[str]) -> Arrow:
        if not 2 <= len(values) <= self.width:
            raise line.error(
                f"I cannot read {quoted(line.text.strip())} as an edge. Write two names and a "
                "cost, like A B 3 or A,B,2.5, and put a name with spaces in quotes."
            )
        values = values + [""] * (self.width - len(values))
        cost = "" if self.cost is None else values[self.cost]
        return Arrow(values[self.source], values[self.target], cost)


def header(line: Line, values: list[str], notes: list[str]) -> Columns | None:
    """The columns, if this row names them."""
    source, target, costs = (_named(pattern, values) for pattern in (_SOURCE, _TARGET, _COST))
    if not source or not target or any(re.fullmatch(r"[-\d.,]+", value) for value in values):
        return None
    if len(values) == 2 and min(map(len, values)) == 1:
        return None  # an edge between u and v
    if len(values) > 3 and not re.search("[,;\t|]", line.text):
        return None  # a title, such as "Roads from Arad to Bucharest"
    others = [at for at, value in enumerate(values) if value and at not in (source[0], target[0])]
    if len(costs := costs or others) > 1:
        shown = quoted(", ".join(values[at] for at in costs))
        raise line.error(f"I cannot tell which of {shown} is the cost. Keep one, named cost.")
    if unused := [values[at] for at in others if at not in costs]:
        notes.append(f"I left out the columns {quoted(', '.join(unused))}.")
    return Columns(source[0], target[0], costs[0] if costs else None, len(values))


def _named(pattern: str, values: list[str]) -> list[int]:
    titles = (value.casefold().replace("_", " ") for value in values)
    return [at for at, title in enumerate(titles) if re.match(rf"({pattern})\b", title)]
