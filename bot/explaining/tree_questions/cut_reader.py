"""A question on pruning: the nodes that it means, and what it takes to have happened to them."""

import re
from collections.abc import Sequence

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import NEGATION, Queries
from bot.explaining.questions.clauses import asked_part
from bot.explaining.questions.numbering import NTH, number_in
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import OFFERS
from bot.explaining.tree_questions.grammar import (
    MOST_NODES,
    Mention,
    choices_of,
    mentions_in,
    premise,
)
from bot.explaining.tree_questions.solved import Solved
from engine.games.tree import GameTree

PRUNED = re.compile(
    r"\b(?:prun|cut|skip|ignor|cross|drop|discard|gr[ae]y|stop|gone|chop|throw|elimin|g.ve up|dash)"
)
SEARCHED = re.compile(
    r"\b(?:evaluat|visit|examin|look|search|expand|explor|check|consider|see\b|need|read|bother|"
    r"open|matter|keep|kept|continu|survi|touch|care)"
)
_BELOW = re.compile(
    r"\b(?:child(?:ren)?|branches|leaves|rest|anything|nothing)\b|\} .*after the -?\d"
)


class CutReader:
    def __init__(self, it: Solved, text: str, said: list[Mention]) -> None:
        self.it, self.text, self.said = it, text, said

    def read(self) -> Queries:
        it, text = self.it, self.text
        if not (said := self._cut_at() or self._things_pruned()):
            is_of_the_rest = re.match(r"wh(?:ich|at) leaves", text) and not self._claims_pruned()
            whole = (
                NodeQuery(Kind.EFFORT, aspect="order")
                if is_of_the_rest
                else NodeQuery(Kind.PRUNING)
            )
            return [(whole, True)]
        claim = self._claims_pruned()
        has_premise = "why" in text
        below = any(each.is_a_place for each in said) or bool(_BELOW.search(text))

        def is_cut(node: GameTree) -> bool:
            return it.is_pruned(node) or bool(node.children and it.cuts(node))

        def query(nodes: Sequence[GameTree]) -> NodeQuery:
            are_entered = all(node.children and not it.is_pruned(node) for node in nodes)
            if are_entered and (below or (has_premise and claim and any(map(is_cut, nodes)))):
                negated = not claim if has_premise else not is_cut(nodes[0])
                return NodeQuery(Kind.PRUNING, it.id_of(*nodes), "at", negated=negated)
            if has_premise and len({*map(it.is_pruned, nodes)}) == 1:
                return NodeQuery(Kind.PRUNING, it.id_of(*nodes), negated=not claim)
            return NodeQuery(Kind.PRUNING, it.id_of(*nodes), "if")

        if not said[1:]:  # the premise tells which is meant, or else the answer covers them all
            nodes, sure = said[0].nodes, said[0].sure
            fitting = [node for node in nodes if has_premise and is_cut(node) == claim]
            others = [(query([node]), True) for node in nodes if fitting and node not in fitting]
            meant = fitting or nodes
            return [(query(meant[:MOST_NODES]), sure and len(meant) <= OFFERS), *others[:1]]

        def misfit(nodes: Sequence[GameTree]) -> tuple[int, int]:
            ids = it.id_of(*nodes)
            return sum(has_premise and is_cut(n) != claim for n in nodes), max(ids) - min(ids)

        choices = [c for c in choices_of(said) if len(set(it.id_of(*c))) == len(c)]
        choices.sort(key=misfit)
        is_clear = not choices[1:] or misfit(choices[0]) < misfit(choices[1])
        sure = is_clear and all(each.sure for each in said)
        return [(query(each), sure) for each in choices[:2]]

    def _claims_pruned(self) -> bool:
        """By its first verb, and any "not" before that: "why was it never looked at?"."""
        clause = premise(self.text)
        verbs = filter(None, (PRUNED.search(clause), SEARCHED.search(clause)))
        verb = min(verbs, key=re.Match.start, default=None)
        is_denied = bool(NEGATION.search(clause[: verb.start()] if verb else clause))
        return is_denied != (verb is None or verb.re is PRUNED)

    def _things_pruned(self) -> list[Mention]:
        """Less those that only give the reason: "why the 5, after seeing 14?"."""
        parts = re.split(
            r"\b(?:after|since|because|when|if|though|given|next to|beside)\b", self.text
        )
        asked = asked_part(parts[0])
        said = [each for each in mentions_in(self.it, asked) if each.nodes] or self.said
        said = [each for each in said if each.nodes != (self.it.root,)] or said
        inner = [each for each in said if each.nodes[0].children]
        return (inner if inner[1:] or said[:1] == inner[:1] else said)[:MOST_NODES]

    def _cut_at(self) -> list[Mention]:
        """The node that is meant by "the second cut", or by "stop after the 2"."""
        it = self.it
        if re.search(r"(?:alpha|beta|kind of|type of) cut", self.text):
            gone = [node for each in self.said for node in each.nodes if it.is_pruned(node)]
            return [Mention((it.drawn(it.pruning.cut_of(n.name).visit),), True) for n in gone[:1]]
        if nth := re.search(
            rf"\b(?:{NTH}|last) (?:\w+ (?:to be|that is|that gets|to get) )?(?:cut|prun)", self.text
        ):
            cuts = it.cuts()[number_in(nth[1]) - 1 if nth[1] else -1 :][:1]
            return [Mention((it.drawn(cut.visit),), True) for cut in cuts]
        cause = re.search(
            r"\bafter (?:\w+ ){0,2}[-#]?\d|stop\w* at (?:the )?-?\d"
            r"|\d (?:cause|trigger|(?:is )?enough)",
            self.text,
        )
        is_inner = len(self.said) == 1 and self.said[0].nodes[0].children
        if is_inner:
            cause = re.search(r"\b(?:stop|cut|prun)\w* after \S+\}", self.text)
        if not cause or len(self.said) != 1 or it.root in self.said[0].nodes:
            return []
        seen = [node for node in self.said[0].nodes if not it.is_pruned(node)]
        above = {it.parents[node.name].name: it.parents[node.name] for node in seen}
        return [Mention(tuple(above.values()), True)] if above else []
