"""A question on a tree, with the nodes and numbers that it mentions."""

import re
from collections.abc import Sequence

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Queries
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import OFFERS
from bot.explaining.tree_questions.grammar import (
    Mention,
    mentions_in,
)
from bot.explaining.tree_questions.solved import Solved

_THE_LAST = re.compile(
    r"\b(?:(?:is|was|about) (?:not )?(?:it|that)(?! (?:safe|ok|normal|possible|the|right))|its|"
    r"(?<!is )(?<!are )(?<!was )(?<!were )there\b(?! is| are)|that (?:one|node|leaf|branch|an?))\b"
)


class Asked:
    def __init__(self, it: Solved, text: str, last_nodes: Sequence[int]) -> None:
        self.it, self.text, self.last_nodes = it, text, last_nodes
        self.numbers = mentions_in(it, text)  # with those that mean no node
        self.said = [each for each in self.numbers if each.nodes]
        if not self.said and last_nodes and _THE_LAST.search(text):  # "why was it pruned?"
            self.said = [
                Mention((it.nodes[last_nodes[0]],), bool(re.search("there|that an?\\b", text)))
            ]
        self.by_name = [each for each in self.said if not each.number]

    def _each(self, said: Sequence[Mention], kind: Kind) -> Queries:
        """A query for each node that the first of them may mean."""
        return [
            (NodeQuery(kind, self.it.id_of(node)), mention.sure and not mention.nodes[1:])
            for mention in said[:1]
            for node in mention.nodes[:OFFERS]
        ]
