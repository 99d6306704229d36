"""A question that supposes another tree: a leaf with a new value, or two nodes swapped."""

import re
from fractions import Fraction

from bot.cards import RefusalError
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Queries
from bot.explaining.questions.clauses import condition_of
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import OFFERS
from bot.explaining.tree_questions.cut_reader import PRUNED, SEARCHED
from bot.explaining.tree_questions.grammar import VALUE, Mention, choices_of, mentions_in
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.tree_questions.thresholds import BY_EDITING, has_thresholds
from engine.games.tree import GameTree

_SWAP = re.compile(r"\b(?:swap|switch|exchang|interchang|trad|flip|other way a?round)")
_FACTORS = {"doubl|twice": "2", "tripl": "3", "halv": "1/2", "negat|sign": "-1"}
_EVERY_LEAF = re.compile(r"\b(?:every|each) leaf\b|\ball (?:the )?leaves\b(?! (?:under|of|in))")
_BOTH = re.compile(r"\b(?:both|all|each)\b")
_FIRST = re.compile(
    r"(?:\}|\)|branch|child) (?:\w+ ){0,2}(?:first|1st)\b(?! (?:leaf|child|branch))"
)
_EARLY = re.compile(r"\b(?:first|1st|front|before|ahead|led|start)\b")
_A_NEW_VALUE = re.compile(
    r"\b(?:to|for|into) (?:an? )?-?\d|\bswitch\w* (?:to|from|branch|move|its)"
)


def is_a_swap(text: str, said: list[Mention]) -> bool:
    """ "Swap the 4 for a 10" changes one leaf, and "would MAX switch to C?" none."""
    return bool(_SWAP.search(text) and len(said) == 2 and not _A_NEW_VALUE.search(text))


def searched_first(it: Solved, text: str, said: list[Mention]) -> Queries:
    return _led_by(it, said[0]) if len(said) == 1 and _FIRST.search(text) else []


def reordered(it: Solved, text: str) -> Queries:
    """Two nodes swapped, or one put first: "C before B" is either, if it comes to the same."""
    said = [e for e in mentions_in(it, condition_of(text)) if e.nodes and it.root not in e.nodes]
    moved = [each for each in said if not each.is_a_place] or said
    if len(moved) == 1 and (re.search("revers", text) or not _EARLY.search(text)):
        is_last = re.search(r"\b(?:last|end)\b", text)
        node = it.parents[moved[0].nodes[0].name] if is_last else moved[0].nodes[0]
        moved = [Mention((child,), False) for child in node.children]
    moved = moved or [Mention((child,), False) for child in it.root.children]
    if len(moved) == 2 and not re.search(r"\bof \S+\}", text):
        return swapped(it, moved)
    return _led_by(it, moved[0]) if said and _EARLY.search(text) else []


def _led_by(it: Solved, mention: Mention) -> Queries:
    nodes = [n for n in mention.nodes if n is not it.root and not it.parents[n.name].probabilities]
    return [(NodeQuery(Kind.WHAT_IF, it.id_of(n), "first"), not nodes[1:]) for n in nodes[:OFFERS]]


def swapped(it: Solved, said: list[Mention]) -> Queries:
    def can_swap(a: GameTree, b: GameTree) -> bool:
        above = it.parents.get(a.name)
        are_siblings = above and above is it.parents.get(b.name) and not above.probabilities
        return a is not b and bool(are_siblings or not (a.children or b.children))

    # Where "leaves 1 and 8" may be numbers or values, they are numbers.
    said = [each if each.number else each._replace(nodes=each.nodes[:1]) for each in said]
    pairs = [pair for pair in choices_of(said) if len(pair) == 2 and can_swap(*pair)]
    pairs = [(a, b) for a, b in pairs if it.parents[a.name] is it.parents[b.name]] or pairs
    if not pairs or it.root.players():
        raise RefusalError("To swap those, press **Edit** on the tree.")
    sure = not pairs[1:] and all(each.sure for each in said)
    return [(NodeQuery(Kind.WHAT_IF, it.id_of(*pair), "set"), sure) for pair in pairs[:OFFERS]]


def threshold(it: Solved, text: str, said: list[Mention]) -> Queries:
    """The leaf that varies is searched before the node whose fate it decides."""

    def spread(ids: tuple[int, ...]) -> int:
        return max(ids) - min(ids)

    leaves = [each for each in said if not each.nodes[0].children]
    is_of_the_search = SEARCHED.search(re.sub(r"\bneeds? to\b", "", text))
    if not said or not (leaves[1:] or PRUNED.search(text) or is_of_the_search):
        return tipping_leaf(it, said)
    if not has_thresholds(it):
        raise RefusalError(BY_EDITING)
    # "Leaf 4" is here a number, where it may also be a value.
    said = [each if each.number else each._replace(nodes=each.nodes[:1]) for each in said]
    said = [said[0], *([each for each in said[1:] if not each.is_a_place] or said[1:])][:3]
    if not said[0].number:  # in "leaf 4, for 5 and 6 to be pruned", so may the others be
        said = [_by_number(it, each, text) for each in said]
    side = -1 if it.run.mirrored else 1
    choices = [sorted(each, key=lambda n: side * it.ids[n.name]) for each in choices_of(said)]
    choices = [sorted(each, key=lambda node: bool(node.children)) for each in choices]
    ids = dict.fromkeys(it.id_of(*each) for each in choices if not each[0].children)
    fitting = [each for each in ids if len(set(each)) == len(each)]
    fitting.sort(key=spread)  # a leaf most often decides the fate of its neighbours
    is_clear = not fitting[1:] or spread(fitting[0]) < spread(fitting[1])
    sure = is_clear and all(each.sure for each in said)
    return [(NodeQuery(Kind.WHAT_IF, each, "limit"), sure) for each in fitting[:OFFERS]]


def _by_number(it: Solved, mention: Mention, text: str) -> Mention:
    numbered = tuple(leaf for leaf in it.leaves if leaf.name == mention.number)
    is_a_value = f"the {mention.number}" in text or not numbered
    return mention if is_a_value else mention._replace(nodes=numbered, sure=True)


def tipping_leaf(it: Solved, said: list[Mention]) -> Queries:
    """The leaf whose value is to change the best move."""
    leaf = next((each for each in said if not each.nodes[0].children), None)
    if leaf is None:
        return []
    if it.root.players() or it.root.probabilities:
        raise RefusalError("To change that leaf, press **Edit** on the tree.")
    sure = leaf.sure and not (leaf.number and leaf.nodes[1:])
    return [(NodeQuery(Kind.WHAT_IF, it.id_of(n), "set"), sure) for n in leaf.nodes[:OFFERS]]


def rescaled(it: Solved, text: str) -> Queries:
    """The same sum done on every leaf."""
    if it.root.players():
        raise RefusalError("To change every leaf, press **Edit** on the tree.")
    factors = [factor for said, factor in _FACTORS.items() if re.search(said, text)]
    typed = re.search(rf"(?<![\d{{]){VALUE}", text)
    by = Fraction(typed[0]) if typed else None
    if "squar" in text:
        change = "s"
    elif by is None or (factors and "by" not in text):
        change = f"m{factors[0]}" if factors else ""
    elif re.search(r"multipl|times|scal|divid|\bx ?\d|\*", text):
        change = f"m{1 / by if by and 'divid' in text else by}"
    else:
        is_less = re.search(
            r"subtract|minus|\b(?:take|less|lower|down|off|decreas|reduc|small)", text
        )
        change = f"a{-by if is_less else by}"
    return [(NodeQuery(Kind.WHAT_IF, (), "every", value=change), True)] if change else []


def reweighed(it: Solved, text: str, named: list[Mention]) -> Queries:
    """Other probabilities at the chance nodes that are named, or else at all of them."""
    chance = [node for node in it.nodes if node.probabilities]
    if not chance:
        raise RefusalError("This tree has no chance nodes. Ask what expectimax would give.")
    nodes = [each.nodes[0] for each in named]
    odds = _odds_in(
        re.sub(r"(?:instead of|rather than|\bnot) [\d./%]+(?: and [\d./%]+)?", "", text)
    )
    meant = [node for node in nodes if node.probabilities]
    outcomes = [n for n in nodes if n is not it.root and it.parents[n.name].probabilities]
    if outcomes and (not meant or meant == [it.parents[outcomes[0].name]]):
        meant = [it.parents[outcomes[0].name]]
        odds = odds[:: 1 if meant[0].children[0] is outcomes[0] else -1]
    meant = meant or [node for node in chance if len(node.children) == len(odds)]
    if sum(odds) != 1 or min(odds) < 0 or {len(node.children) for node in meant} != {len(odds)}:
        raise RefusalError(
            "Give a probability for each branch of one chance node, as in “what if the "
            "probabilities at B were 0.1 and 0.9?”. They must sum to 1."
        )
    ids, value = tuple(dict.fromkeys(it.id_of(*meant))), ",".join(map(str, odds))
    return [(NodeQuery(Kind.WHAT_IF, ids, "odds", value=value), True)]


def _odds_in(text: str) -> list[Fraction]:
    """
    >>> [list(map(str, _odds_in(each))) for each in ("70/30", "0.9", "1/3 and 2/3")]
    [['7/10', '3/10'], ['9/10', '1/10'], ['1/3', '2/3']]
    """
    text = re.sub(r"\b(\d\d)[/-](\d\d)\b", r"\1 \2", re.sub(r"\{\d+\}|#\d+", "", text))
    typed = re.findall(r"(?<![\d.])(?:\d{0,3}\.\d{1,6}|\d{1,3}(?:/[1-9]\d{0,2})?)", text)
    odds = [Fraction(each) for each in typed]
    odds = [each / 100 for each in odds] if any(each > 1 for each in odds) else odds
    return [*odds, 1 - odds[0]] if len(odds) == 1 else odds


def changed_leaves(it: Solved, text: str) -> Queries:
    """ "The 0 to 6 and the 13 to 1", or "leaves 6 and 7 both 11"."""
    said = mentions_in(it, text)
    said = [each for each in said if each.number or (each.nodes and not each.nodes[0].children)]
    if _BOTH.search(text) and said[1:] and (said[2:] or said[0].number):
        pairs = [(each, said[-1]) for each in said[:-1]]
        if not said[2:]:
            pairs = [(said[0]._replace(nodes=(node,)), said[1]) for node in said[0].nodes]
    elif len(said) in (4, 6) and not re.search(r"instead|rather|in place|\bfrom\b", text):
        pairs = list(zip(said[::2], said[1::2], strict=True))
    else:
        return []
    if not pairs[1:] or not all(old.nodes and new.number for old, new in pairs):
        return []
    nodes = it.id_of(*(old.nodes[0] for old, _ in pairs))
    values = [str(Fraction(new.number)) for _, new in pairs]
    if it.root.players() or it.run.bounds or len(set(nodes)) < len(nodes):
        raise RefusalError("To change those leaves, press **Edit** on the tree.")
    sure = all(old.sure and not (old.number and old.nodes[1:]) for old, _ in pairs)
    return [(NodeQuery(Kind.WHAT_IF, nodes, "set", value=",".join(values)), sure)]


def changed_leaf(it: Solved, text: str, numbers: list[Mention]) -> Queries:
    """`numbers` are all of the text's mentions, with those that mean no node."""
    if _EVERY_LEAF.search(text):
        return rescaled(it, text)
    if len(supposed := mentions_in(it, condition_of(text))) > 1:
        text, numbers = condition_of(text), supposed
    said = [each for each in numbers if each.nodes]
    if several := changed_leaves(it, text):
        return several
    leaves = [each for each in said if not each.nodes[0].children]
    is_of_any = re.search(r"(?:pruned|skipped) lea", text) and all(each.number for each in said)
    if it.run.skipped and (is_of_any or (not leaves and PRUNED.search(text))):
        leaves = [Mention((it.run.skipped[0],), False)]
    if not leaves:
        return []
    leaf = next((each for each in leaves if not each.number), leaves[0])
    values = [each.number for each in numbers if each.number and each != leaf]
    values = re.findall(r"from -?[\d./]+ to (-?\d+)", text) or values
    if new := re.search(r"(-?[\d./]+) (?:instead of|rather than) (?:an? )?(-?\d)", text):
        leaf = leaf if not leaf.number else leaves[-1]
        values = [new[1]] if new[1] in [each.number for each in numbers] else []
    value = str(Fraction(values[0])) if values else ""
    bounds = it.run.bounds
    is_outside = value and bounds and not bounds[0] <= Fraction(value) <= bounds[1]
    if not value:
        return tipping_leaf(it, [leaf])
    if it.root.players() or is_outside:
        raise RefusalError("To change that leaf, press **Edit** on the tree.")
    # Where "leaf 4" may be a number or a value, a change is to the one so numbered.
    sure = leaf.sure and not (leaf.number and leaf.nodes[1:])
    return [
        (NodeQuery(Kind.WHAT_IF, it.id_of(node), "set", value=value), sure)
        for node in leaf.nodes[:OFFERS]
    ]
