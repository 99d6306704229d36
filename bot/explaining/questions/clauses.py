"""The parts of a text: the clause that asks, the remarks around it, and a second question."""

import re
from itertools import pairwise
from typing import NamedTuple

_WH = r"why|what|who|whose|how|where|which|when"
_AUXILIARY = r"is|are|am|was|were|do|does|did|can|could|should|would|will|has|must"
_SUBJECT = r"i|you|we|he|she|they|x|o"
_FILLERS = (
    r"(?:(?:and|or|so|but|then|now|also|oh+|ok|okay|hm+|wait|lol|bro|hey|please|like|uh|ugh|omg"
    r"|haha|lmao|yo|damn|dude|bruh|oops|later|early on) )*"
)
_QUESTION = re.compile(
    rf"{_FILLERS}(?!when (?:{_SUBJECT})\b)(?:{_WH}|{_AUXILIARY}|have"
    r" (?:i|you|we)|if|suppose|say|any|anything|explain"
    r"|show|give|tell|list|rate)\b"
)
_STATEMENT = re.compile(
    rf"{_FILLERS}(?:earlier |(?:on|at|in) \w+"
    rf" )?(?:{_SUBJECT}|ive|my|your|it|its|there|that|got|looks"
    r"|rolled|since|because|bc|cuz|the \w+ is|when|her|every time|nothing|looks)\b"
)
# A clause ends at a stop, or where a question begins with no stop before it.
_BREAK = re.compile(
    r"(?:[?!;:]|[,.](?!\d)|(?<!\d),)+ *"
    rf"| (?=(?:so |but )?(?:why|what|how|where)\b|(?:so|but) (?:{_AUXILIARY})\b"
    r"|(?:should|do|can|am) i\b|(?:since|because|bc|cuz|when (?:i|you|she|he))\b)"
    r"| so (?=top|bottom|middle|centre|column|\d|i |you )"
)
_CONSEQUENCE = re.compile(
    r"(?:[,.] (?:is|are|was)|[,.]? (?:would|will|does|do|how (?:many|much)|what|which|who))\b"
)
_AND = r"(?:and|also|plus|oh),? "
_OPENER = r"(?:why|what|who|how|where|which|when|was|is|are|am|can|could|should|did|do|would)\b"


class Clause(NamedTuple):
    start: int
    end: int
    asks: bool


def clauses_of(text: str) -> list[Clause]:
    """A statement is a remark only beside a question: alone, it is the question."""
    edges = sorted({0, *(found.end() for found in _BREAK.finditer(text)), len(text)})
    spans = list(pairwise(edges))
    asks = [bool(_QUESTION.match(text, start)) for start, _ in spans]
    states = [not asks[n] and bool(_STATEMENT.match(text, span[0])) for n, span in enumerate(spans)]
    if not any(asks):
        return [Clause(*span, span == spans[-1] or not states[n]) for n, span in enumerate(spans)]
    return [Clause(*span, not states[n] or _goes_on(text, span[0])) for n, span in enumerate(spans)]


def _goes_on(text: str, start: int) -> bool:
    """ "If I go 3, you go 4" is one thought."""
    is_supposing = re.search(r"\b(?:if|suppose)\b[^.?!]*$", text[:start])
    return bool(is_supposing and re.match(rf"{_FILLERS}(?:{_SUBJECT})\b", text[start:]))


def asked_part(text: str) -> str:
    """
    >>> asked_part("i have two on the diagonal, is bottom right free? it looks it")
    'is bottom right free?'
    >>> asked_part("when i took the corner, when did you see it")
    'when did you see it'
    """
    return "".join(text[start:end] for start, end, asks in clauses_of(text) if asks).strip()


def condition_of(text: str) -> str:
    """What is supposed, without the question on what follows from it.

    >>> condition_of("if the 0 was 8 would the last leaf go"), condition_of("would it if 3 were 5")
    ('if the 0 was 8', 'if 3 were 5')
    """
    text = text[found.start() :] if (found := re.search(r"\b(?:if|suppose)\b", text)) else text
    return _CONSEQUENCE.split(text, maxsplit=1)[0]


def two_questions(text: str) -> list[str]:
    """The text cut in two wherever a second question may begin.

    >>> two_questions("why did you go there and what should i do now")
    ['why did you go there', 'what should i do now']
    """
    joint = rf"(?:\s*[?;.]+\s*(?:{_AND})*|,? (?:{_AND})+)(?={_OPENER})"
    parts = re.split(joint, text, maxsplit=1)
    return parts if re.search(rf"(?:^|, )(?:\w+ )?{_OPENER}", parts[0]) else [text]
