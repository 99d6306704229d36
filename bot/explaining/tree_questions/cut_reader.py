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
    VALUE,
    Mention,
    choices_of,
    mentions_in,
    premise,
    with_twins_numbered,
    without_echoes,
)
from bot.explaining.tree_questions.solved import Solved, returned
from engine.games.tree import GameTree

PRUNED = re.compile(
    r"\b(?:prun|cut|skip|ignor|cross|drop|discard|gr[ae]y|stop|gone|chop|throw|elimin|g.ve up|dash)"
)
SEARCHED = re.compile(
    r"\b(?:evaluat|visit|examin|look|search|expand|explor|check|consider|see\b|need|read|bother|"
    r"open|matter|keep|kept|continu|survi|touch|care)"
)
_NO_MORE = re.compile(
    r"\bwhy (?:\w+ ){0,3}(?:only (?:the|lea|one|two|#|\d|\S+\{)|(?:no|any)thing else)"
)
_BELOW = re.compile(
    r"\b(?:child(?:ren)?|branches|leaves|rest|anything|nothing)\b|\} .*after the -?\d"
)


# In "3 is below 5", the 5 is a bound.
_COMPARED = re.compile(
    r"(\b(?:than|over|below|above|beats?|exceeds?|equals?|equal to|same as)|[<>≤≥]=?)"
    rf" ?(?:the )?{VALUE}"
)
# The value that the search has just seen, or the node that has just returned one.
_JUST_SEEN = re.compile(
    r"(?:\b(?:after|once)(?: \w+){0,3}?"
    r"|\b(?:sees|saw|hits?|finds?|found|reach\w+|start\w* with|then|got|stop\w* at)(?: the| an?)?)"
    rf" (?P<a>(?:leaf )?#?{VALUE}|(?:first|second|last) leaf)"
    rf"|(?<![\w{{.-])(?P<b>(?:(?:leaf )?#?{VALUE}|(?:first|second|last) leaf)"
    r"(?: (?:under|at|in|of) \S*\{\d+\})?)"
    r"(?= (?:not )?(?:cause|trigger|lead to|produce|set off|(?:is )?enough|[<>≤≥]|equals"
    r"|beats|is (?:\w+ ){0,2}(?:than|below|above|over|equal)))"
    r"|(?P<e>\S*\{\d+\}'s (?:first|second|last) leaf)(?= equals| is| and)"
    r"|\bafter (?P<c>\S*\{\d+\})(?! (?:sees|saw|hits|finds|reach))"
    rf"|(?P<d>\S*\{{\d+\}}) (?:is|was|returns|returned|came back) {VALUE}"
)


def without_comparisons(text: str) -> str:
    return _COMPARED.sub(r"\1", without_echoes(text))


def without_reasons(text: str) -> str:
    return _JUST_SEEN.sub(";", without_comparisons(text))


def _among(mention: Mention, nodes: Sequence[GameTree]) -> Mention:
    return mention._replace(nodes=tuple(n for n in mention.nodes if n in nodes) or mention.nodes)


class CutReader:
    def __init__(self, it: Solved, text: str, said: list[Mention]) -> None:
        self.it, self.text = it, with_twins_numbered(it, without_comparisons(text))
        self.said = [each for each in mentions_in(it, self.text) if each.nodes] or said

    def read(self) -> Queries:
        it, text = self.it, self.text
        if self._is_of_all_pruned():
            return [(NodeQuery(Kind.PRUNING, aspect="only"), True)]
        seen, skipped = self._just_seen()
        if seen and not skipped:
            return self._after(seen)
        if not (said := skipped or self._cut_at() or self._things_pruned()):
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

    def _is_of_all_pruned(self) -> bool:
        """ "Why is only the 19 pruned?" names no node that was searched."""
        are_pruned = all(any(map(self.it.is_pruned, each.nodes)) for each in self.said)
        return bool(_NO_MORE.search(self.text)) and are_pruned

    def _just_seen(self) -> tuple[list[GameTree], list[Mention]]:
        """What a cut is thought to follow, and any nodes besides that it is thought to skip."""
        it, found = self.it, list(_JUST_SEEN.finditer(self.text))
        if not found or not it.pruning.prunes:
            return [], []
        words = found[-1][found[-1].lastgroup or 0]
        rest = [each for each in mentions_in(it, _JUST_SEEN.sub(";", self.text)) if each.nodes]
        tops = [each.nodes[0] for each in self.said if each.nodes[0].children]
        for top in tops[:1] if words.endswith("leaf") and "{" not in words else ():
            words += f" of b{{{it.ids[top.name]}}}"
        meant = [node for each in mentions_in(it, words) if each.sure for node in each.nodes]
        seen = [node for node in meant if node is not it.root and not it.is_pruned(node)]
        seen = [node for node in seen if it.parents[node.name] in tops] or seen
        if not seen:
            return [], []
        above = [node for each in seen for node in it.line_to(each)]
        near = [node for each in seen for node in it.parents[each.name].children if node != each]
        others = [
            _among(each, near) for each in rest if not all(node in above for node in each.nodes)
        ]
        return seen, list({it.id_of(*each.nodes): each for each in others}.values())[:MOST_NODES]

    def _after(self, seen: list[GameTree]) -> Queries:
        it, claim = self.it, self._claims_pruned() and "why" in self.text
        causes = {returned(cut).name for cut in it.cuts()}
        nodes = [node for node in seen if (node.name in causes) == claim] or seen
        nodes = nodes[:1] if len({it.parents[node.name].name for node in nodes}) == 1 else nodes
        return [(NodeQuery(Kind.PRUNING, it.id_of(n), "after"), not nodes[1:]) for n in nodes[:2]]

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
        if leaves := self._leaves_asked(asked):
            return leaves
        said = [each for each in mentions_in(self.it, asked) if each.nodes] or self.said
        said = [each for each in said if each.nodes != (self.it.root,)] or said
        inner = [each for each in said if each.nodes[0].children]
        named = [each for each in said if each in inner or (not each.number and "#" in asked)]
        return (named if inner[1:] or said[:1] == inner[:1] else said)[:MOST_NODES]

    def _leaves_asked(self, asked: str) -> list[Mention]:
        """In "H had a 6, why read the 19?", H only says where the 19 is."""
        remark, _, question = asked.partition("why")
        said = [each for each in mentions_in(self.it, question) if each.nodes]
        if not remark or any(each.nodes[0].children for each in said):
            return []
        tops = [each.nodes[0] for each in self.said if each.nodes[0].children]
        below = [node for top in tops for node in top.walk()]
        return [_among(each, below) for each in said[:MOST_NODES]]

    def _cut_at(self) -> list[Mention]:
        """The node that is meant by "the second cut"."""
        it = self.it
        if re.search(r"(?:alpha|beta|kind of|type of) cut", self.text):
            gone = [node for each in self.said for node in each.nodes if it.is_pruned(node)]
            return [Mention((it.drawn(it.pruning.cut_of(n.name).visit),), True) for n in gone[:1]]
        if nth := re.search(
            rf"\b(?:{NTH}|last) (?:\w+ (?:to be|that is|that gets|to get) )?(?:cut|prun)", self.text
        ):
            cuts = it.cuts()[number_in(nth[1]) - 1 if nth[1] else -1 :][:1]
            return [Mention((it.drawn(cut.visit),), True) for cut in cuts]
        return []
