"""The nodes that a question about a tree mentions: by name, number, value or place."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from bot.cards import RefusalError, shorten
from bot.explaining.node_questions.topic import Named
from bot.explaining.questions.numbering import NTH, N, number_in
from bot.explaining.tree_questions.places import DESCRIBED, described
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.tree_questions.variations import OTHER_WAYS
from bot.explaining.trees import wording
from bot.text import counted
from engine.games.tree import GameTree

MOST_NODES = 7  # in one question
VALUE = r"-?\d{1,9}(?:\.\d{1,9}|/[1-9]\d{0,8})?(?![\w/]|\.\d)"
_PLACE = rf"{NTH}|last|final|left(?:most|.hand)?|right(?:most|.hand)?|middle|centre"
_MENTION = re.compile(
    r"\S*?\{(?P<id>\d+)\}"
    rf"|(?P<described>{DESCRIBED})"
    r"|\b(?<!best )(?<!optimal )"
    rf"(?P<place>{_PLACE}) (?P<kind>branch|child|subtree|side|move|option|action|one|leaf|"
    r"half|pair|group|(?:min|max|chance) node|node)\b(?: (?:of|under|below|at|in|from) (?:node "
    r")?\S*?\{(?P<of>\d+)\})?"
    r"|\b(?P<extreme>biggest|largest|highest|smallest|lowest) (?:leaf|number)"
    r"|\b(?:branch|child|move) (?:number |#)?(?P<branch>\d{1,4})\b"
    r"|(?:\bleaf (?:number |no\.? ?)|(?:\bleaf )?# ?)(?P<number>\d{1,6})\b"
    rf"|\bleaf (?:with |of |that is |worth |valued )+(?:the |a )?(?:value |of )*(?P<worth>{VALUE})"
    rf"|\blea(?:f|ves) (?P<either>{VALUE}|{N}\b)"
    r"|(?P<tuple>\(-?\d{1,9}(?:, ?-?\d{1,9}){1,3}\))"
    rf"|(?<![\w.{{/-])(?<!player )(?<!depth )(?<!level )"
    rf"(?<!question )(?<!problem )(?P<value>{VALUE})"
    r"(?! (?:\w+ )?(?:leaves|nodes|branches|cuts|plies))"
    r"|\b(?P<level>second|third|fourth|2nd|3rd|4th) (?:level|row|layer|ply)\b"
    r"|(?P<bound>[≤≥])(?!.*\{)"
    r"|(?:(?<=why )|(?<=not )|(?<=go )|(?<=goes )|(?<=going )|(?<=went )|(?<=than )|(?<=or )"
    r"|(?<=than the )|(?<=take the )|(?<=down the )|(?<=for the )|(?=\w+ or (?:left|right|mid)))"
    r"(?P<side>left|right|middle)\b(?!.to.)"
    r"|\b(?P<root>root|top)\b"
    r"|\bthe (?P<type>min|max|chance) node\b"
)
_LEAVES = re.compile(rf"(\blea(?:f|ves) #?|#)({VALUE})((?:(?:,? and |, ?| or | ?& ?)#?{VALUE})+)")
_END_LEAVES = re.compile(
    rf"\b(first|last) {N} (?:leaves|children)(?: (?:of|under|in) (?:node )?\S*?\{{(\d+)\}})?"
)
_ITS_LEAF = re.compile(
    r"\{(\d+)\}[^{]*\b(?:after the|its) (?:first|second|last) (?:leaf|child)\b(?! (?:of|under|in))"
)
_UNDER_A_PLACE = re.compile(
    rf"(?<=\w )(?:under|below|of|in|on) the ((?:{_PLACE}) "
    r"(?:branch|subtree|side|(?:m.. |chance )?node))\b(?! (?:of|under))"
)
_ONE_OF_TWINS = re.compile(
    rf"\b(?:two|three|both) (?P<twins>{VALUE}(?: (?:under|in|at) \S*\{{\d+\}})?)(?P<between>.*?)"
    rf"\bthe (?P<nth>{NTH}|last) one\b"
)
_RANGE = re.compile(r"\bleaves #?(\d{1,6}) ?(?:-|to|through) ?#?(\d{1,6})\b")
_OWNER = re.compile(r"\{(\d+)\}['’]s $")
STEP = re.compile(rf"\bstep #?{N}\b|\b{NTH} step\b|\bstep (\d{{1,6}})\b|\b(last|final) step")
_NAMES_OF_WAYS = {
    "right": r"right.to.left|\brtl\b",
    "left": r"left.to.right",
    "strict": r"\bstrict",
    "chance": r"\bexpectimax",
}
_BOUNDS_VALUE = re.compile(rf"\b(alpha|beta)(?:,? which)? ?(?:=|is|was|of|at)? ?\(?{VALUE}\)?")
_LAST_SEEN = re.compile(
    r"\b(first|last) (?:leaf|one|number) (?:\w+ ){0,2}?"
    r"(look|evaluat|visit|check|read|open|prun|skip)\w*(?: at)?"
)
_LOWEST_ROW = re.compile(
    r"\b(?:row|level|layer|nodes|ones) (?:just )?(?:above|before) the (?:leaves|numbers|bottom)"
    r"|\b(?:bottom|lowest|last) (?:row|level|layer)"
)


class Mention(NamedTuple):
    nodes: tuple[GameTree, ...]  # those that the words may mean, the likeliest first
    is_a_place: bool  # "at C", "under C"
    number: str = ""  # of "the 5", which may be only a number, and so mean no node
    sure: bool = True


def ways_named(it: Solved, text: str) -> list[str]:
    """The ways to search that it calls by name, less those of the search that was run."""
    run = it.run
    own = {"right" if run.mirrored else "left", "strict" * run.strict}
    own.add("chance" * it.root.has_chance())  # "expectimax" is then a loose word for this search
    return [way for way, said in _NAMES_OF_WAYS.items() if re.search(said, text) and way not in own]


def without_bounds(text: str) -> str:
    """Less what only looks like a leaf: a value of α or β, or one that repeats a leaf's own.

    >>> without_bounds("alpha = 3, and #5 (2) beats both 14s")
    'alpha, and #5 beats both 14'
    """
    text = re.sub(r"(#\d+|\}) \([-\d./, ]+\)", r"\1", text)
    return _BOUNDS_VALUE.sub(r"\1", re.sub(r"(?<=\d)'?s\b", "", text))


def without_echoes(text: str) -> str:
    """Where no leaf is being changed, a number after one is its own.

    >>> without_echoes("i cut the last leaf 4")
    'i cut the last leaf'
    """
    echo = rf"\b((?:first|second|third|last) leaf)(?:, the|,| is)? \(?{VALUE}\)?"
    return re.sub(echo, r"\1", without_bounds(text))


def named_in(it: Solved, text: str) -> Iterator[Named]:
    mentions = mentions_in(it, text)
    tops = [each.nodes[0] for each in mentions if each.nodes and each.nodes != (it.root,)]
    for mention in mentions:
        # In "why not D? it has a 10", the leaf only gives a reason.
        is_a_reason = mention.number and any(_under(it, mention, top) for top in tops)
        if mention.nodes != (it.root,) and not is_a_reason:
            tags = [shorten(wording.tag(node), 24) for node in mention.nodes]
            yield Named([*tags, *filter(None, [mention.number])], bool(mention.number))
    if STEP.search(text):
        yield Named(["step"])
    yield from (Named([OTHER_WAYS[way]]) for way in ways_named(it, text))


def mentions_in(it: Solved, text: str) -> list[Mention]:
    text = without_bounds(text)
    if not re.search(r"\b(?:why|^was|^is|^does|^did)\b", text):  # "is the last leaf pruned?"
        text = _LAST_SEEN.sub(lambda found: _in_order(it, found), text)
    text = re.sub(rf"(\S*\{{\d+\}})'s ((?:{_PLACE}) (?:leaf|child))", r"\2 of \1", text)
    text = with_twins_numbered(it, text)
    if re.search(rf"\b(?:{_PLACE}) (?:leaf|child) ", text):
        text = _UNDER_A_PLACE.sub(lambda found: _under_a_place(it, found), text)
    text = _ITS_LEAF.sub(r"\g<0> of b{\1}", text)
    text = _END_LEAVES.sub(lambda found: _end_leaves(it, found), text)
    text = re.sub(r"\bone on the (left|right)", r"\1 one", text)
    text = re.sub(r"\b(left|middle) and (middle|right) branches", r"\1 one and \2 one", text)
    text = _LEAVES.sub(_one_by_one, _RANGE.sub(_spelt_out, STEP.sub("", text)))
    found: list[Mention] = []
    for said in _MENTION.finditer(text):
        before = text[: said.start()]
        is_a_place = re.search(r"\b(?:at|under|below|of|in|from|inside) (?:the |node )*$", before)
        if said["bound"] and "{" in before:  # the sign of a node that has been named
            continue
        nodes = tuple({node.name: node for node in _meant(it, said)}.values())
        number = said["value"] or ""
        by_number = number and nodes and Fraction(number) not in _numbers(nodes[0])
        if not (nodes or number or said["bound"] or said["tuple"]):
            raise RefusalError(
                "I cannot find that in the tree. It has "
                f"{counted(len(it.leaves), 'leaf', 'leaves')}, "
                f"numbered from the left, and its root is {wording.name(it.root)}."
            )
        if number and not by_number:
            nodes = _narrowed(it, nodes, before, text[said.end() :])
            found = found[:-1] if found and _OWNER.search(before) else found
        mention = Mention(nodes, bool(is_a_place), number, not by_number)
        # "The 2 under C" is one node.
        if found and nodes and is_a_place and (within := _under(it, found[-1], nodes[0])):
            found[-1] = found[-1]._replace(nodes=within)
        elif nodes or number:
            is_of_a_leaf = nodes and found and found[-1].nodes and not found[-1].nodes[0].children
            is_astray = is_of_a_leaf and re.search(r"\b(?:under|below|in) (?:node )?$", before)
            found.append(mention._replace(sure=False) if is_astray else mention)
    return found


def choices_of(said: Sequence[Mention]) -> list[tuple[GameTree, ...]]:
    """The ways to take one node for each mention."""
    return list(islice(product(*(each.nodes for each in said)), 200))


def premise(text: str) -> str:
    """The clause that says what is taken to have happened."""
    asked = text[max(0, text.rstrip("?! ").removesuffix("why").find("why")) :]
    return re.split(r"\b(?:but|when|if|since|because|without|though)\b|, (?!\d)", asked)[0]


def _under(it: Solved, mention: Mention, top: GameTree) -> tuple[GameTree, ...]:
    return tuple(node for node in mention.nodes if top in it.line_to(node)[:-1])


def _narrowed(
    it: Solved, leaves: tuple[GameTree, ...], before: str, after: str
) -> tuple[GameTree, ...]:
    """Of those with one value: "the second 8", "J's 6" and "the 7 at the end"."""
    if owner := _OWNER.search(before):
        return _under(it, Mention(leaves, False), it.nodes[int(owner[1])]) or leaves
    if re.search(r"\blast $", before) or after.startswith(" at the end"):
        return leaves[-1:]
    nth = re.search(rf"\b{NTH} $", before)
    return (leaves[number_in(nth[1]) - 1 :][:1] if nth else ()) or leaves


def _under_a_place(it: Solved, found: re.Match[str]) -> str:
    """The end of "the first leaf under the right node"."""
    top = mentions_in(it, found[1])[0].nodes[0]
    return f"under b{{{it.ids[top.name]}}}"


def with_twins_numbered(it: Solved, text: str) -> str:
    """ "There are two 8s under B, is the second one pruned?"."""
    return _ONE_OF_TWINS.sub(lambda found: _one_of_twins(it, found), text)


def _one_of_twins(it: Solved, found: re.Match[str]) -> str:
    twins = tuple(node for each in mentions_in(it, found["twins"])[:1] for node in each.nodes)
    meant = _narrowed(it, twins, f"{found['nth']} ", "")
    return f"{found['between']}#{meant[0].name}" if len(meant) == 1 else found[0]


def _end_leaves(it: Solved, found: re.Match[str]) -> str:
    """ "The last two leaves under C"."""
    top, count = it.nodes[int(found[3] or 0)], min(number_in(found[2]), 20)
    row = top.children if "children" in found[0] else [n for n in top.walk() if not n.children]
    meant = row[:count] if found[1] == "first" else row[-count:]
    return " and ".join(f"b{{{node}}}" for node in it.id_of(*meant))


def _in_order(it: Solved, found: re.Match[str]) -> str:
    """ "The last leaf looked at"."""
    seen = [it.drawn(visit) for visit in it.pruning.visits.values() if not visit.children]
    row = it.pruning.skipped if found[2] in ("prun", "skip") else seen
    return f"#{row[-(found[1] == 'last')].name}" if row else found[0]


def lowest_row(it: Solved, text: str) -> GameTree | None:
    """The first node of "the row above the leaves", which stands for them all."""
    deepest = max(it.leaves, key=lambda leaf: len(it.line_to(leaf)))
    return it.parents[deepest.name] if _LOWEST_ROW.search(text) else None


def _spelt_out(found: re.Match[str]) -> str:
    first, last = int(found[1]), int(found[2])
    return " and ".join(f"#{number}" for number in range(first, min(last, first + 20) + 1))


def _one_by_one(found: re.Match[str]) -> str:
    """ "Leaves 4 and 5" is "leaf 4 and leaf 5"."""
    opening = "#" if "#" in found[1] else "leaf "
    return " and ".join(opening + each for each in [found[2], *re.findall(VALUE, found[3])])


def _meant(it: Solved, said: re.Match[str]) -> Iterator[GameTree]:
    if said["id"] or said["root"]:
        yield it.nodes[int(said["id"] or 0)]
    elif said["described"]:
        yield from described(it, said["described"])
    elif said["side"]:
        row = it.root.children
        yield row[{"left": 0, "right": -1}.get(said["side"], len(row) // 2)]
    elif said["tuple"]:
        numbers = tuple(map(int, re.findall(r"-?\d+", said["tuple"])))
        yield from (leaf for leaf in it.leaves if leaf.utilities == numbers)
    elif said["level"] or said["bound"]:
        yield from _on_level(it, number_in(said["level"])) if said["level"] else _bounded(it, said)
    elif said["type"]:
        yield from _of_type(it, said["type"])
    elif said["extreme"]:
        pick = min if said["extreme"] in ("smallest", "lowest") else max
        yield from _worth(it, pick(pick(_numbers(leaf)) for leaf in it.leaves))
    elif said["branch"]:
        yield from it.root.children[int(said["branch"]) - 1 :][: int(said["branch"]) > 0]
    elif said["place"]:
        yield from _placed(it, said)
    else:
        yield from _leaves(it, said)


def _leaves(it: Solved, said: re.Match[str]) -> Iterator[GameTree]:
    typed = said["number"] or said["either"] or said["worth"] or said["value"]
    number = Fraction(number_in(typed) if typed.isalpha() else typed)
    numbered = [leaf for leaf in it.leaves if int(leaf.name) == number]
    valued = _worth(it, number)
    if said["number"] or said["either"]:
        yield from numbered + (valued if said["either"] else [])
    else:
        yield from valued or (numbered if said["value"] else [])


def _placed(it: Solved, said: re.Match[str]) -> list[GameTree]:
    top, kind, place = it.nodes[int(said["of"] or 0)], said["kind"], said["place"]
    if kind == "leaf":
        row = [node for node in top.walk() if not node.children]
    elif kind in ("pair", "group"):
        row = [n for n in top.walk() if n.children and not any(c.children for c in n.children)]
    else:
        row = _of_type(it, kind.split()[0]) if " " in kind else list(top.children)
    if place in ("middle", "centre"):
        return row[(len(row) - 1) // 2 : len(row) // 2 + 1]
    if place.startswith(("last", "final", "right")):
        return row[-1:]
    return row[:1] if place.startswith("left") else row[number_in(place) - 1 :][:1]


def _on_level(it: Solved, level: int) -> list[GameTree]:
    """The first node stands for them all."""
    return [node for node in it.nodes if len(it.line_to(node)) == level][:1]


def _bounded(it: Solved, said: re.Match[str]) -> list[GameTree]:
    visits = it.run.visits.values()
    return [it.drawn(visit) for visit in visits if visit.relation == said["bound"]][:1]


def _of_type(it: Solved, mover: str) -> list[GameTree]:
    return [node for node in it.nodes if node.children and wording.player(node).lower() == mover]


def _worth(it: Solved, number: Fraction | int) -> list[GameTree]:
    return [leaf for leaf in it.leaves if number in _numbers(leaf)]


def _numbers(leaf: GameTree) -> tuple[Fraction | int, ...]:
    return leaf.utilities or (leaf.value,)
