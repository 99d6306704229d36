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
from bot.explaining.tree_questions.grammar import Mention, choices_of, mentions_in
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.tree_questions.thresholds import BY_EDITING, has_thresholds
from engine.games.tree import GameTree

_SWAP = re.compile(r"\b(?:swap|switch|exchang|interchang|trad|flip|other way a?round)")
_WHICH_VALUE = re.compile(
    r"\b(?:wh(?:at|ich) (?:values?|numbers?|range|x)|(?:small|larg|low|high|bigg)est value"
    r"|threshold|how (?:low|high|big|small|large|far|much (?:must|would|can))"
    r"|m(?:in|ax)\w* val\w* of|(?:ha(?:ve|s)|needs?) to be (?:for|to|so|before)\b)"
)
_EVERY_LEAF = re.compile(r"\b(?:all|every|each|(?:squar|doubl|negat)\w+) (?:of )?(?:the )?lea")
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


def asks_a_threshold(text: str) -> bool:
    return bool(_WHICH_VALUE.search(text) and PRUNED.search(text))


def threshold(it: Solved, text: str, said: list[Mention]) -> Queries:
    """The leaf that varies is searched before the node whose fate it decides."""
    if not said or not (PRUNED.search(text) or SEARCHED.search(text)):
        return []
    if not has_thresholds(it):
        raise RefusalError(BY_EDITING)
    # "Leaf 4" is here a number, where it may also be a value.
    said = [each if each.number else each._replace(nodes=each.nodes[:1]) for each in said[:2]]
    side = -1 if it.run.mirrored else 1
    choices = [sorted(each, key=lambda n: side * it.ids[n.name]) for each in choices_of(said)]
    choices = [sorted(each, key=lambda node: bool(node.children)) for each in choices]
    ids = dict.fromkeys(it.id_of(*each) for each in choices if not each[0].children)
    fitting = [each for each in ids if len(set(each)) == len(each)]
    sure = not fitting[1:] and all(each.sure for each in said)
    return [(NodeQuery(Kind.WHAT_IF, each, "limit"), sure) for each in fitting[:OFFERS]]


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


def changed_leaf(it: Solved, text: str, said: list[Mention]) -> Queries:
    numbers = mentions_in(it, text)  # with those that mean no node
    if len(supposed := mentions_in(it, condition_of(text))) > 1:
        text, numbers = condition_of(text), supposed
        said = [each for each in numbers if each.nodes]
    if _EVERY_LEAF.search(text):
        raise RefusalError("To change every leaf, press **Edit** on the tree.")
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
    if it.root.players() or is_outside or (it.root.has_chance() and not value):
        raise RefusalError("To change that leaf, press **Edit** on the tree.")
    # Where "leaf 4" may be a number or a value, a change is to the one so numbered.
    sure = leaf.sure and not (leaf.number and leaf.nodes[1:])
    return [
        (NodeQuery(Kind.WHAT_IF, it.id_of(node), "set", value=value), sure)
        for node in leaf.nodes[:OFFERS]
    ]
