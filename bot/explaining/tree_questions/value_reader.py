"""A question on a value: whose it is, and whether it is exact."""

import re
from fractions import Fraction

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Queries
from bot.explaining.questions.query import Kind
from bot.explaining.tree_questions.asked import Asked
from bot.explaining.tree_questions.grammar import (
    MOST_NODES,
    Mention,
)
from bot.explaining.tree_questions.moves import turnings_to

_EVERY_NODE = re.compile(r"\b(?:every|each|all(?: of)?(?: the)?) (?:\w+ )?(?:nodes?|values)\b")
_CONTRAST = re.compile(r"\b(?:not|when|if|but|instead|rather|though|with|biggest|bigger)\b")


class ValueReader(Asked):
    def value(self) -> Queries:
        it, said = self.it, self.by_name
        if not said and _EVERY_NODE.search(self.text):
            return [(NodeQuery(Kind.EXPANDED), True)]
        if re.search(r"\b(?:return|pass|send|back)\w* (?:\w+ )?to ", self.text):  # "C returns to A"
            said = said[:1]
        if "leaf" not in self.text:  # "why not (6,1,2)?" offers a value for another node
            said = [each for each in said if not each.nodes[0].utilities]
        if rival := self.rival_leaf():
            return rival
        if said[1:]:
            nodes = dict.fromkeys(it.id_of(*(each.nodes[0] for each in said[:MOST_NODES])))
            return [(NodeQuery(Kind.SCORE, tuple(nodes)), all(not m.nodes[1:] for m in said))]
        numbers = [Fraction(each.number) for each in self.numbers if each.number]
        if said or not numbers:
            return self._each(said or [Mention((it.root,), False)], Kind.SCORE)
        # "How did you get 5.6?" is about the highest node of that value.
        worth = [n for n in it.nodes if n.children and it.exact(n).value == numbers[0]]
        if worth[:1] == [it.root] and (end := it.play_from(it.root)[-1]) in worth[1:]:
            return [(NodeQuery(Kind.SCORE, it.id_of(end, it.root)), True)]  # chance made it
        worth = worth[:1] if worth[:1] == [it.root] else worth
        is_a_guess = re.search(r"\b(?:not|i|my|answer|root)\b", self.text)
        worth = [] if re.search(r"\b(?:answer|minimax value)\b", self.text) else worth
        mention = Mention(tuple(worth) or (it.root,), False, sure=bool(worth or is_a_guess))
        return self._each([mention], Kind.SCORE)

    def rival_leaf(self) -> Queries:
        """ "Why is the answer 2, when there is a 19?" asks what keeps play from that leaf."""
        it = self.it
        figures = [each.number for each in self.numbers]
        worth = [n for n in it.nodes if n.children and str(it.exact(n).value) in figures[:1]]
        named = [each.nodes[0] for each in self.by_name if each.nodes[0].children]
        top, *others = named or (worth[:1] if "answer" not in self.text else []) or [it.root]
        rivals = [
            leaf
            for each in self.said
            for leaf in each.nodes
            if not leaf.children
            and top in it.line_to(leaf)[:-2]
            and it.exact(leaf).value != it.exact(top).value
            and turnings_to(it, leaf, top)
        ]
        if others or not rivals or not _CONTRAST.search(self.text):
            return []
        return [(NodeQuery(Kind.SCORE, it.id_of(top, rivals[0]), "not"), True)]

    def exact(self) -> Queries:
        bounded = [self.it.drawn(v) for v in self.it.run.visits.values() if v.relation != "="]
        figures = [each.number for each in self.numbers]
        shown = [node for node in bounded if str(self.it.run.visits[node.name].value) in figures]
        shown = [self.it.nodes[int(n)] for n in re.findall(r"\{(\d+)\}", self.text)] or shown
        if shown and not self.by_name:  # "the 5 at C" is then no leaf
            return [(NodeQuery(Kind.CONFIDENCE, self.it.id_of(shown[0])), True)]
        if not self.by_name and (self.numbers or not re.search("wh|any|all|every", self.text)):
            return [
                (q._replace(kind=Kind.CONFIDENCE, nodes=q.nodes[-1:]), s) for q, s in self.value()
            ]
        return self._each(self.by_name, Kind.CONFIDENCE) or [(NodeQuery(Kind.CONFIDENCE), True)]
