"""Signs that a line was taken for an edge that its writer did not mean.

Almost any two words make an edge, so a notation that the reader does not know would otherwise
become a wrong graph with a confident answer.
"""

import re
from collections.abc import Sequence

from engine.pathfinding.notation.reading import Line, quoted
from engine.pathfinding.notation.statements import Arrow

ADVICE = "Write an edge like A B 3, and a heuristic like h(A) = 3."


def check_names(arrows: Sequence[tuple[Line, Arrow]]) -> None:
    """A name in quotes is taken at its word."""
    nodes = {name for _, arrow in arrows for name in arrow[:2]}
    doubtful = set(filter(_holds_notation, nodes))
    if "h" in nodes and sum(map(str.islower, nodes)) == 1:
        doubtful.add("h")
    if not any(arrow.cost or arrow.source[:1].isdecimal() for _, arrow in arrows):
        targets = (arrow.target for _, arrow in arrows if not arrow.one_way)
        doubtful.update(name for name in targets if re.fullmatch(r"[\d.]+", name))  # a cost or an h
    joined = {name for name in nodes if "-" in name and not nodes.isdisjoint(name.split("-"))}
    for line, arrow in arrows:
        for name in arrow[:2]:
            in_doubt = name in doubtful or (name in joined and not re.search("[,;\t|]", line.text))
            if in_doubt and not any(mark + name in line.text for mark in "\"'“„"):
                raise line.error(
                    f"I read {quoted(name)} as a node's name. If it is one, put it in quotes. "
                    + ADVICE
                )


def _holds_notation(name: str) -> bool:
    unbalanced = any(name.count(a) != name.count(b) for a, b in ("()", "[]", "{}"))
    return unbalanced or bool(re.search("[:=>]", name))
