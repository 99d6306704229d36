"""The words that point to a move: its name, or its place beside a mark on the board."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias, cast

from bot.explaining.questions.numbering import SOME_MARK
from bot.explaining.questions.people import Party, Person
from bot.explaining.questions.query import Choice

Relation: TypeAlias = Literal[
    "above", "below", "beside", "between", "left", "right", "opposite", "same", "other"
]


class Name(NamedTuple):
    """Words that a game recognises as one of its moves."""

    start: int
    end: int
    choice: Choice
    bare: bool = False  # only a number, which might be a score
    otherwise: Choice = ()  # what it is if counted another usual way


class Place(NamedTuple):
    """A move that is told by a mark on the board: "on top of your 5"."""

    relation: Relation
    owner: Person | None = None
    landmark: Choice = ()
    pick: str = ""  # which of several marks: in the tallest "stack", the "leftmost", "rightmost"


_RELATIONS: Mapping[Relation, str] = {
    "above": (
        r"on top(?= of|\W*$| again| instead)|above|lid on"
        r"|(?:cover|cap)\w*(?= (?:me|mine|my|you|her|th\w+ (?:\w+ )?stack))"
        r"|on(?:to)?(?= (?:mine|yours|(?:my|your|her) (?:\w+ ){0,2}?"
        rf"(?:\d|piece|lone|two|three|pair|stack|disc|one\b|{SOME_MARK})"
        r"|th(?:e|at) (?:\w+ )?(?:piece|disc|one|stack)\b))"
    ),
    "below": r"under(?:neath)?|below|beneath",
    "beside": r"next to|beside|adjacent to|alongside|next door to|(?:the )?other side of",
    "between": r"(?:gap |hole |in )?between(?= (?:my|your|her|them|those)\b|\W*$)|the (?:gap|hole)",
    "left": r"(?:to the )?left of",
    "right": r"(?:to the )?right of",
    "opposite": r"opposite(?! corners)|across from|diagonal(?:ly)? (?:from|to)|f[au]rthest from",
    "same": (
        r"(?:add|drop|put|stack)\w* another|there again|same (?:column|spot)|stack(?:ed|ing)(?! on)"
        r"|(?<!of )(?<!to )the(?= (?:tall|big|high)\w* stack)"
    ),
    "other": r"the other(?: (?:one|end|side|way)|(?= \w* ?corner)|(?=\W*$))",
}
_RELATION = re.compile(rf"\b(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _RELATIONS.items())})\b")
_MARK = rf"own|lone|pair|piece|disc|mark|stack|one|two|three|x|o|s|the|that|{SOME_MARK}"
_PICK = re.compile(r"(?: \w+){0,3}? (stack|(?:left|right)most(?= (?:piece|disc|one|[xo]\b)))")
_TO_THE_LANDMARK = re.compile(rf"(?: (?:of|to|from|my|your|her|his|{_MARK}|in|on|column))* ")
_TO_THE_OWNER = re.compile(rf"(?: (?:of|to|from|on|between|{_MARK}))* ")
_APPOSED = re.compile(
    rf"\W*(?:(?:me|mine|yours?|you|my|it|{_MARK}|of|in|on|at|with|to|get|right|just|straight|column)\W+)*"
)


def places_in(
    text: str, names: Iterable[Name], parties: Sequence[Party]
) -> dict[Name, Place | None]:
    """A name just after a relation is its landmark. One beside it names the same move."""
    found: dict[Name, Place | None] = dict.fromkeys(_apart(names))
    for words in _RELATION.finditer(text):
        start, end = words.span()
        if any(start <= name.start < end < name.end for name in found):
            continue  # "left of the middle" is a square's name
        found = {name: each for name, each in found.items() if not start <= name.start < end}
        owners = (p.person for p in parties if _spans(_TO_THE_OWNER, text, end, p.start))
        pick = picked[1] if (picked := _PICK.match(text, end)) else ""
        place = Place(cast(Relation, words.lastgroup), next(owners, None), pick=pick)
        landmarks = [name for name in found if _spans(_TO_THE_LANDMARK, text, end, name.start)]
        if landmarks and _takes_a_landmark(place):
            del found[landmarks[0]]
            place, end = place._replace(landmark=landmarks[0].choice), landmarks[0].end
        name = Name(start, end, ())
        for other in [each for each in found if _is_apposed(text, each, name)][:1]:
            del found[other]
            name = other._replace(start=min(start, other.start), end=max(end, other.end))
        found[name] = place
    return {name: found[name] for name in sorted(found)}


def _takes_a_landmark(place: Place) -> bool:
    """ "Opposite my corner" does, and "the opposite corner" does not."""
    return place.relation not in ("same", "other") and (
        place.relation != "opposite" or place.owner is not None
    )


def _is_apposed(text: str, one: Name, other: Name) -> bool:
    return _spans(_APPOSED, text, one.end, other.start) or _spans(
        _APPOSED, text, other.end, one.start
    )


def _spans(pattern: re.Pattern[str], text: str, start: int, end: int) -> bool:
    return start <= end and bool(pattern.fullmatch(text, start, end))


def _apart(names: Iterable[Name]) -> list[Name]:
    """Of two that overlap, the one that was found first counts."""
    kept: list[Name] = []
    for name in names:
        if all(name.end <= other.start or other.end <= name.start for other in kept):
            kept.append(name)
    return [name for name in kept if not any(_is_said_closer(name, each) for each in kept)]


def _is_said_closer(wide: Name, narrow: Name) -> bool:
    """As in "the corner top left"."""
    is_beside = 0 < max(narrow.start - wide.end, wide.start - narrow.end) <= 2
    return is_beside and set(narrow.choice) < set(wide.choice)
