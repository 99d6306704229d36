"""The parts of the asker's own working: values, counts, a move, and what they pruned or kept."""

import re

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.numbering import N, number_in
from bot.explaining.tree_questions.figure_reader import UNIT, count_key
from bot.explaining.tree_questions.grammar import VALUE, Mention, mentions_in, without_echoes
from bot.explaining.tree_questions.own_work import Work
from bot.explaining.tree_questions.solved import Solved

_CUT = r"(?:prun|skip|cross|cut\b|chop)\w*(?: out| off)?"
_SEEN = r"(?:evaluat|visit|check|open|examin|look)\w*(?: at)?"
_NODE = r"(?:\S*\{(?P<id>\d+)\}|\broot|\btop)"
_NUMBER = rf"(?<![\w#.{{/-])(?P<number>{VALUE})"
# What the card says, or what is asked of it, is not the asker's.
_THE_REST = re.compile(
    r"\b(?:(?<!can )(?<!could )you|yours|the card|why|because|since|after|where|which|what)\b"
    r"[^,.?;]*"
)
_NOTHING = re.compile(
    rf"\b(?:nothing|no|none|zero) (?:\w+ )?{_CUT}|{_CUT} nothing|not {_CUT} anything"
)
_COUNTS = (
    re.compile(rf"(?P<unit>{UNIT}) ?(?:{_CUT}|{_SEEN})? = {_NUMBER}"),
    re.compile(
        rf"(?:(?:{_CUT}|{_SEEN}) (?:only |all )?)?{_NUMBER} (?:of \d+ )?(?P<unit>{UNIT})"
        rf"(?: (?:were |are |gets? )?(?:{_CUT}|{_SEEN}))?"
    ),
    re.compile(rf"(?<!the )(?<!leaf )(?<!and ){_NUMBER} (?P<unit>)(?:pruned|skipped|{_SEEN})"),
)
_VALUES = (
    re.compile(rf"{_NODE}(?: value)? ?(?:=|:|is |as |was |of )? ?{_NUMBER}"),
    re.compile(rf"{_NUMBER} (?:for|at|on) (?:the )?{_NODE}"),
    re.compile(rf"(?P<id>)\b(?:value|answer) (?:was |is |of )?{_NUMBER}"),
    re.compile(rf"(?P<id>)\bg[eo]t {_NUMBER}(?=,? (?:with|and) ;)"),  # and then a count
)
_GOT = re.compile(rf"(?P<id>)\bg[eo]t {_NUMBER}")
_MOVE = re.compile(
    r"\bbranch \d+|\b(?:move|go)(?: is| to)* (?:left|right|middle|\S*\{\d+\})"
    r"|\S*\{\d+\}(?= (?:as|is|for) (?:the |my )?(?:best )?move)"
)
_ITEM = (
    rf"(?:(?:only|just|both|the|all|of|two|first|second|last|leaf|leaves|node|under|in|and) )*"
    rf"(?:#?{VALUE}|\S*\{{\d+\}}|(?:first|last) leaf)"
)
_ITEMS = rf"{_ITEM}(?:,? {_ITEM})*"
_KEPT = re.compile(rf"\b(?:kept|keeps?|not {_CUT}|{_SEEN}(?= the| leaf| #)) ({_ITEMS})")
_PRUNED = re.compile(rf"\b{_CUT} ({_ITEMS})|({_ITEMS}) (?:(?:gets?|is|are|was|were|as) )?{_CUT}")
_BY_THE_ASKER = re.compile(rf"\b(?:i|my \w+) (?:also |only )?{_CUT}")
_BESIDES = re.compile(r"\b(?:also|as well|too)\b")
_ALL_OF_IT = re.compile(r"\b(?:miss\w*|else|all of them)\b")


def own_work(it: Solved, intent: str, text: str) -> NodeQuery | None:
    """A lone figure is left to `own_figure`, whose answer looks for the slip behind it."""
    if intent not in ("mine", "value", "pruned"):
        return None
    work = _work_in(it, text)
    if intent == "pruned":
        return work.query() if work.pruned and _BY_THE_ASKER.search(text) else None
    if intent == "value":
        is_all = {*map(int, re.findall(r"\{(\d+)\}", text))} <= set(work.values)
        return work.query() if is_all and len(work.values) > 1 and "why" not in text else None
    is_more = work.pruned or work.kept or work.moves or work.counts.get("skipped") == "0"
    return work.query() if is_more or len(work.values) + len(work.counts) > 1 else None


def _work_in(it: Solved, text: str) -> Work:
    """Each part that is found is taken out of the text, so that no number is read twice."""
    work = Work({}, {}, [], [], [])
    rest = _THE_REST.sub(";", _in_digits(without_echoes(text)))
    is_only = bool(re.search(r"\b(?:only|just)\b", rest))
    is_extra = bool(_BESIDES.search(text)) and not is_only
    rest, nothing = _NOTHING.subn(";", rest)
    for pattern in _COUNTS:
        for found in pattern.finditer(rest):
            if key := count_key(found["unit"] or "leaves", found[0]):
                work.counts.setdefault(key, found["number"])
        rest = pattern.sub(";", rest)
    for found in _KEPT.finditer(rest):
        work.kept.extend(_meant(it, found[1], text, is_pruned=True))
    rest = _KEPT.sub(";", rest)
    for found in _PRUNED.finditer(rest):
        work.pruned.extend(_meant(it, found[1] or found[2], text, is_pruned=not is_extra))
    rest = _PRUNED.sub(";", rest)
    if nothing and not work.pruned:
        work.counts["skipped"] = "0"
    work.moves.extend(_move(it, rest))
    rest = _MOVE.sub(";", rest)
    is_counting = set(work.counts.values()) - {"0"}  # "the key has 4 leaves, and I got 6"
    for pattern in () if it.root.players() else (*_VALUES, *[_GOT] * (not is_counting)):
        for found in pattern.finditer(rest):
            work.values.setdefault(int(found["id"] or 0), found["number"])
        rest = pattern.sub(";", rest)
    is_whole = not is_extra and bool(is_only or work.counts or _ALL_OF_IT.search(text))
    return work._replace(is_whole=is_whole and bool(work.pruned))


def _in_digits(text: str) -> str:
    """
    >>> _in_digits("one leaf pruned, not the two leaves")
    '1 leaf pruned, not the two leaves'
    """
    count = rf"(?<!the )(?<!last )(?<!first )\b{N}(?= {UNIT}(?! (?:under|of|in)\b)\b)"
    return re.sub(count, lambda found: str(number_in(found[0])), text)


def _alike(it: Solved, words: str, *, is_pruned: bool) -> str:
    """A bare list is all of leaves' numbers or all of their values, whichever fits better."""
    typed = re.findall(VALUE, words)
    numbered = [leaf for leaf in it.leaves if leaf.name in typed]
    if re.search(r"the|[#{]", words) or not 1 < len(typed) == len(numbered):
        return words
    valued = [[leaf for leaf in it.leaves if str(leaf.value) == each] for each in typed]
    by_value = sum(any(it.is_pruned(leaf) == is_pruned for leaf in each) for each in valued)
    by_number = sum(it.is_pruned(leaf) == is_pruned for leaf in numbered)
    are_numbers = not all(valued) or by_number > by_value
    return " and ".join(f"#{each}" for each in typed) if are_numbers else words


def _move(it: Solved, text: str) -> list[int]:
    if not (found := _MOVE.search(text)) or not it.best(it.root):
        return []
    said = mentions_in(it, re.sub(r"^move(?: is| to)*", "go", found[0]))
    return [*it.id_of(*(n for each in said for n in each.nodes[:1] if n in it.root.children))]


def _meant(it: Solved, words: str, text: str, *, is_pruned: bool) -> list[int]:
    """Of several leaves with one value, that with the likelier fate, unless it is "both"."""
    ids: list[int] = []
    tops = [it.nodes[int(each)] for each in re.findall(r"\{(\d+)\}", text.replace(words, ""))]
    below = {node.name for top in tops for node in top.walk()}

    def likeliest(mention: Mention) -> list[int]:
        nodes = sorted(
            mention.nodes, key=lambda n: (n.name not in below, it.is_pruned(n) != is_pruned)
        )
        fresh = [at for at in it.id_of(*nodes) if at not in ids]
        if not mention.number:
            return [at for at in it.id_of(*mention.nodes[:1]) if at not in ids]
        return sorted(fresh) if re.search(r"\b(?:both|two)\b", words) else fresh[:1]

    for mention in mentions_in(it, _alike(it, words, is_pruned=is_pruned)):
        ids += likeliest(mention) if not (mention.is_a_place and ids) else []
    return ids
