"""What a question mentions: people, moves, move numbers, tactics, searches, numbers and tense.

The classifier says what is being asked. It reads none of these, and nothing here guesses at that.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from bot.explaining.questions.clauses import clauses_of
from bot.explaining.questions.numbering import (
    SOME_MOVE,
    N,
    Which,
    number_in,
    which_mark,
    which_move,
)
from bot.explaining.questions.people import MENTION, Party, Person, parties_in
from bot.explaining.questions.places import Name
from bot.explaining.questions.query import Tactic
from bot.explaining.questions.references import Reference, references_in

T = TypeVar("T")
Tense: TypeAlias = Literal["", "past", "supposed", "present", "next"]


class Mentions(NamedTuple):
    text: str = ""  # as the names' positions count it
    moves: tuple[Reference, ...] = ()
    person: Person | None = None  # the subject of the clause that asks
    owner: Person | None = None  # of "my move", "X's second move", "in her place"
    anyone: Person | None = None  # the first who is mentioned at all
    people: frozenset[Person] = frozenset()  # all who surely are
    remarker: Person | None = None  # the last who does something in a remark
    which: Which | None = None
    mark: int | None = None  # the ordinal of a landmark: "on top of your last piece"
    is_counting_loosely: bool = False  # the count is in a remark, or may be of anything but moves
    is_early: bool = False  # "earlier"
    tense: Tense = ""
    tactic: Tactic | None = None
    negated: bool = False
    numbers: tuple[float, ...] = ()  # those that name no move, move number or depth
    depth: int | None = None
    search: str = ""  # an algorithm or a level
    outcome: str = ""
    points_back: bool = False  # "that", "there", "the same"
    points_here: bool = False  # "this", "they all"
    says_here: bool = False
    likens: bool = False  # "the same", "too"
    is_of_a_move: bool = False  # "that move"
    is_of_resigning: bool = False
    is_of_both: bool = False  # "who", "each of us"
    goes_on: bool = False  # "what about", "and"
    is_fragment: bool = False  # "and the centre?", which is the last question over again


# Words that lead up to a question. Whoever they mention, it is not about them.
_COURTESY = re.compile(
    r"\b(?:(?:can|could|would|will|do) you (?:please )?(?:tell|explain|show|think|know|say|list"
    r"|give|run|recommend|reckon)(?: me| us)?|(?:tell|show|give|help|walk|excuse) (?:me|us)"
    r"|i (?:am curious|(?:was |am )?wonder\w*|(?:would like|want) to \w+|thought|think|guess"
    r"|(?:do not|still do not|can not) (?:get|see|understand|know|tell))"
    r"|you (?:said|say|think|recommend|suggest)|may i (?:ask|know)|in your"
    r" opinion|thank you)\b"
)
_TACTICS: Mapping[Tactic, str] = {
    "stop-fork": (
        r"\b(?:block|stop|prevent|avoid|defend)\w* (?:(?!and|or)\w+ ){0,3}"
        r"(?:fork|double|trap|open three)"
    ),
    "block": (
        r"\b(?:block|stop|prevent|defend|defen[cs]|plug|ignor)|\blet me\b"
        r"|had (?:two|three|2|3) in a|fill\w* (?:\w+ ){1,2}(?:gap|hole)"
    ),
    "fork": r"\bfork|\bdouble (?:threat|attack)|\btrap|\bopen three|two threats|two ways",
    "threat": r"\b(?:threat|attack|make (?:it )?(?:three|3)|forc\w+ (?:you|me|her))",
    "win": r"\b(?:win|won|winning|finish|complet\w+)\b",
}
_SEARCHES = {
    "mcts": r"mcts|monte|simulation|rollout|playout|\buct\b",
    "alpha-beta": r"alpha.?beta|\bab\b|\ba-b\b|pruning",
    "expectiminimax": r"expecti",
    "minimax": r"\bmin[i ]?max|negamax",
    "easy": r"\beas(?:y|ier|iest)\b|weakest|determini[sz]ation",
    "medium": r"\bmedium",
    "hard": r"\bhard(?:er|est)?\b",
    "perfect": r"\bperfect|deeper|solver|full search|value iteration",
}
_OUTCOMES = {
    "safe": (
        r"\bsafe|least risk|not (?:\w+ ){0,2}(?:lose|losing|die)|surviv|alive|without"
        r" losing|non.?losing"
    ),
    "lose": (
        r"\blos[eit]|avoid|\bbad\b|danger|\btraps?\b|blunder|should not|mistake|worst|\bdie\b|kill"
    ),
    "win": r"\bwin",
    "draw": r"\bdraw|\btie",
}
_DEPTH = re.compile(
    rf"\bdepth(?:[ -]limit(?:ed)?)?(?: of| to| was| is|[ =-]*)? ?{N}\b"
    rf"|\b{N}[ -](?:(?:moves?|steps?|levels?|pl(?:y|ies)) (?:ahead|deep)|deep|ahead|ply\b)"
    rf"|(?<!in )\b{N} plies"
)
_PAST = re.compile(
    r"\b(?:had|was|were|did|played|went|gone|took|taken|chose|chosen|picked|dropped|placed|tried"
    r"|got \w+ed|made|held|rolled|banked|blocked|stopped|earlier|before|back then|that time"
    r"|(?:would|could|should) (?:\w+ ){0,3}have)\b"
)
_SUPPOSED = re.compile(
    r"\b(?:if|suppose|say|imagine) \S+ (?:(?:just|were to|did not|did) )?(?!had\b)\w+"
)
_NEXT = re.compile(
    r"\b(?:next(?! to| best)|(?<!just )now|will|going to|gonna|about to|this turn|from"
    r" here|currently"
    r"|is it safe|is there|this (?:position|board)|current|(?:if|should|can|could|shall|do)"
    r" (?:i|we)"
    r" (?:just |do not )?(?:go|play|drop|take|try|pick|block|hold|roll|stop|bank|keep|ignore|make"
    r"|fork|put|need))\b"
)
_POINTING_BACK = re.compile(
    r"\b(?:that|its?|(?<!is )(?<!was )there|those|same|different(?:ly)?|too|also|then|as"
    r" well|instead(?! of))\b"
)
_GOES_ON = (
    r"(?:(?:ok|okay|so|but|hm+|wait),? )*(?:and|or|(?:what|how) (?:about|abt)|same (?:with|for))\b"
)
_IDLE_WORDS = re.compile(
    rf"{_GOES_ON}|\b(?:the|a|for|in|on|at|of|with|column|then|instead|though|tho|mode|level|ok|hm+"
    rf"|my|mine|your|yours|you|me|search|{SOME_MOVE})\b|(?:{'|'.join(_SEARCHES.values())})\w*|\W"
)
_NEGATING = re.compile(r"\b(?:not|never|without|ignor\w+|skip\w*|miss\w*|fail\w*)\b")
_OWNED = re.compile(
    r"(?:'s)?(?: \w+){0,2}? (?:moves?|turn|try|reply|place|seat|shoes"
    rf"|(?:decision|call|mistake|blunder|error)s?|{SOME_MOVE})\b|(?<=in my) (?:position|spot|seat)"
)


@lru_cache(maxsize=4)  # a text is read as each of several kinds of question
def mentions_in(text: str, names_in: Callable[[str], Iterable[Name]]) -> Mentions:
    """`text` is in plain spelling, and `names_in` is one game's grammar of moves."""
    text = " ".join(_COURTESY.sub(" ", text.replace("if you were me", "in my place")).split())
    depth = _DEPTH.search(text)
    mark, text = which_mark(_DEPTH.sub("search", text))
    which, text = which_move(text)
    clauses, parties = clauses_of(text), list(parties_in(text))
    rest = MENTION.sub(lambda found: " " * len(found[0]), text)
    moves = tuple(references_in(text, names_in(rest), parties, clauses))
    asked = "".join(text[start:end] for start, end, asks in clauses if asks)
    asking = [p for p in parties if any(c.asks and c.start <= p.start < c.end for c in clauses)]
    owners = (p for p in parties if p.case == "owner" and _OWNED.match(text, p.end))
    return Mentions(
        text=text,
        moves=moves,
        person=_first_of(p for p in asking if p.case == "subject"),
        owner=_first_of(owners),
        anyone=_first_of([*asking, *parties]),
        people=frozenset(
            p.person for p in parties if p.person != "stranger" and text[p.start : p.end] != "they"
        ),
        remarker=_first_of(p for p in reversed(parties) if p not in asking and p.case != "object"),
        which=which,
        mark=mark,
        is_counting_loosely=bool(which and (SOME_MOVE not in asked or which.is_bare)),
        is_early=bool(
            re.search(
                r"\b(?:earlier|early|before|back (?:then|when)|(?:straight|right) away)\b", text
            )
        ),
        tense=_tense(asked),
        tactic=_first(_TACTICS, asked),
        negated=bool(_NEGATING.search(asked)),
        numbers=tuple(_numbers(_without(rest, [m.name for m in moves if not m.name.bare]))),
        depth=number_in(depth[depth.lastindex or 0]) if depth else None,
        search=_search(asked),
        outcome=_first(_OUTCOMES, asked) or "",
        points_back=bool(_POINTING_BACK.search(asked)),
        points_here=bool(re.search(r"\b(?:this|these|they|all)\b", asked)),
        says_here=bool(re.search(r"\bhere\b", asked)),
        likens=bool(re.search(r"\b(?:the same|too|also|as well|agree|different(?:ly)?)\b", asked)),
        is_of_a_move=bool(re.search(r"\b(?:that|your|this) (?:move|choice|decision)\b", asked)),
        is_of_resigning=bool(
            re.search(r"\b(?:resign|g[ia]ve up|giving up|quit|kept playing)", text)
        ),
        is_of_both=bool(re.search(r"\b(?:who|of us|both|we|each|either|anyone)\b", text)),
        goes_on=bool(re.match(_GOES_ON, text)),
        is_fragment=not _IDLE_WORDS.sub("", _without(text, [each.name for each in moves])),
    )


def _without(text: str, names: Sequence[Name]) -> str:
    for name in names:
        text = text[: name.start].ljust(name.end) + text[name.end :]
    return text


def _first_of(parties: Iterable[Party]) -> Person | None:
    return next((party.person for party in parties), None)


def _tense(text: str) -> Tense:
    text = re.sub(r"\b(?:one|piece|disc|where) (?:i|you) (?:just )?\w+", "", text)  # a landmark
    plain = _SUPPOSED.sub("", text)
    if _NEXT.search(text) and not re.search(r"\b(?:had|did|was)\b", plain):
        return "next"
    if _PAST.search(text):
        return "past" if _PAST.search(plain) else "supposed"  # "if I played" may be either
    return "present" if re.search(r"(?<!what )(?<!why )\b(?:is|are|am|does|must)\b", text) else ""


def _search(text: str) -> str:
    """The first that is named: "would minimax pick the same as MCTS?"."""
    found = ((re.search(pattern, text), name) for name, pattern in _SEARCHES.items())
    return min(((each.start(), name) for each, name in found if each), default=(0, ""))[1]


def _first(patterns: Mapping[T, str], text: str) -> T | None:
    return next((key for key, pattern in patterns.items() if re.search(pattern, text)), None)


def _numbers(text: str) -> Iterator[float]:
    for found in re.finditer(
        r"(?<![\w.])(?<!loses in )(?<!wins in )(?<!win in )(-|minus |negative"
        rf" )?(?:(\d{{1,6}}(?:\.\d{{1,3}})?)|zero|{N})\b(?![ -]in["
        r" -]a)",
        text,
    ):
        if found[3] not in ("one", "two", "three", "four"):  # more often a pronoun, or some marks
            size = float(found[2] or number_in(found[3] or "0"))
            yield -size if found[1] else size
