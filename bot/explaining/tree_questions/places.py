"""Nodes that a question describes: "the negative leaf", "the node with two children"."""

import re

from bot.explaining.questions.numbering import number_in
from bot.explaining.tree_questions.solved import Solved
from engine.games.tree import GameTree

DESCRIBED = (
    r"\bthe (?:only )?(?:negative|positive) leaf\b"
    r"|\bthe (?:(?:pruned|skipped|gr[ae]y(?:ed)?|crossed)(?:.out)? leaf"
    r"|leaf (?:\w+ ){1,2}(?:never|not) (?:look\w* at|read|evaluat\w+|visit\w*))\b"
    r"|\b(?:node|one|branch) (?:with|that has) (?:only |just )?(?:[1-9]|one|two|three|four|five) "
    r"(?:child(?:ren)?|kids|branches)\b"
)


def described(it: Solved, words: str) -> list[GameTree]:
    """`words` match `DESCRIBED`. The root is the last to be meant."""
    if width := re.search(r"(\w+) (?:child|kids|branches)", words):
        count = number_in(width[1])
        return [n for n in it.nodes[1:] if len(n.children) == count] or (
            [it.root] * (len(it.root.children) == count)
        )
    if sign := re.search("negative|positive", words):
        side = -1 if sign[0] == "negative" else 1
        return [leaf for leaf in it.leaves if not leaf.utilities and side * leaf.value > 0]
    return list(it.pruning.skipped)
