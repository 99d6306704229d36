"""Which move a question points to: "my second move", "move 5", "two moves ago"."""

import re
from collections.abc import Callable
from typing import NamedTuple

CARDINALS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()
ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()

N = rf"(\d{{1,3}}|{'|'.join(CARDINALS)})"
NTH = rf"(\d{{1,3}}(?:st|nd|rd|th)|{'|'.join(ORDINALS)})"
SOME_MOVE = "nthmove"  # stands in for the words that were read
SOME_MARK = "nthmark"
_MARK = r"(?:disc|piece|mark|x|o|one|corner|ring)"
_TURN = r"turn|round|go|run|streak|haul"
_MOVE = rf"(?:move|play|decision|try|drop|disc|piece|mark|reply|time|ply|guess|x|o|{_TURN})"
_LANDMARK = re.compile(
    r"\b(?:of|to|on|onto|from|by|beside|behind|alongside|near|under|above|below|opposite|between"
    r"|(?:cover|block|mirror|cap)\w*) (?:my|your|her) (?:very )?"
    rf"((?:{NTH}|last|latest|opening) {_MARK}|opener|(?:{NTH})(?= \d))\b"
)
_AFTER = re.compile(r"\b(?:after|answer\w*(?: to)?|(?:repl|defen|respon)\w+ to) (\S+ )?$")
_OF_A_PLACE = re.compile(r" (?:\d|column \d|corner|hold|bank|roll\b|\w+ed\b|went|took|put|got|had)")
_BEFORE = re.compile(r"\b(?:before|(?:start|beginning) of|going into) (?:\w+ ){0,2}$")
_OF_THE_PAST = re.compile(r"\b(?:did|was|had|have|went|took|\w{3,}ed)\b")

# Each pattern, and the index that its number stands for. The first that matches counts.
_PATTERNS: tuple[tuple[str, Callable[[int], int]], ...] = (
    (rf"{NTH}[ -](?:to[ -]|from )?last(?: {_MOVE})?", lambda n: -n),
    (rf"(?:{_MOVE} before (?:that|last)|penultimate {_MOVE})", lambda _: -2),
    (rf"{N} {_MOVE}s? (?:ago|back)", lambda n: -n),
    (rf"(?:{N}|a) {_MOVE}s? (?:earlier|sooner|before)", lambda n: -n - 1),
    (
        (
            rf"(?:last|latest|previous|final|most recent) (?:big )?(?:{_MOVE}|one)"
            r"(?! (?:where|at which|(?:when |that )?i could))|just now|(?<=my )last|(?<=your )last"
        ),
        lambda _: -1,
    ),
    (r"at the (?:very )?end(?=\W*$| (?:would|could|did|do|and|instead))", lambda _: -1),
    (
        rf"(?:move|turn|ply|decision) (?:number |no\.? ?|#)?{N}(?! (?:plies|deep))",
        lambda n: n - 1,
    ),
    (rf"{NTH} (?:big )?(?:{_MOVE}|one)(?! in that| from)", lambda n: n - 1),
    (rf"{NTH}(?= (?:column )?\d\b(?! moves)| corner| hold| bank)", lambda n: n - 1),
    (r"(?<=you )first(?= \w+ed| went| took| put| got| had)", lambda _: 0),
    (
        rf"(?:(?<=my )|(?<=your )|(?<=her )){NTH}(?! (?:col|row|four|choice|best|pick|option|fav))",
        lambda n: n - 1,
    ),
    (
        rf"opening(?: {_MOVE})?|opener|(?:at|from) the (?:very )?(?:start|beginning)"
        r"|(?:start|open|beg[aiu]n)(?:ed|ing)?(?="
        r" (?:in|with|on|at|from|the|top|bottom|middle|centre|all|way|there|just|off|column|\d"
        r"|up|down|out|over|against))"
        r"|(?<!go )(?<!went )(?<!going )(?<!the )(?<!there )(?<!finish )(?<!win )first(?=\W*$)",
        lambda _: 0,
    ),
)


class Which(NamedTuple):
    ordinal: int  # among one player's moves: 0 is their first and −1 their last
    numbered: bool  # "move 5", which Review would count through both players' moves
    after: bool  # "after move 5"
    times: bool  # "the first time", "my second piece": among the moves to one place
    bound: str = ""  # "start" or "end", if it is told by the game's and not by a count
    of_turns: bool = False  # "my first turn", which in some games is several moves
    before: bool = False  # "before your last turn"
    is_bare: bool = False  # "my first bust": no word says that it counts moves

    @property
    def is_a_time(self) -> bool:
        """Whether it can only say when, as "my last piece" need not."""
        return self.numbered or self.after


def number_in(word: str) -> int:
    """
    >>> number_in("two"), number_in("second"), number_in("2nd")
    (2, 2, 2)
    """
    for names in (CARDINALS, ORDINALS):
        if word in names:
            return names.index(word) + 1
    return int(word.rstrip("stndrh"))


def which_mark(text: str) -> tuple[int | None, str]:
    """The ordinal of a mark that tells where another move is, and the text without it.

    >>> which_mark("what about on top of your last piece")
    (-1, 'what about on top of your nthmark')
    """
    found = _LANDMARK.search(text)
    if not found or re.search(r"(?:instead|answer\w*|reply) $", text[: found.start()]):
        return None, text
    word = found[2] or found[3] or ("first" if found[1].startswith("open") else "")
    kept = "corner" if found[1].endswith("corner") else SOME_MARK
    rest = f"{text[: found.start(1)]}{kept}{text[found.end() :]}"
    return number_in(word) - 1 if word else -1, rest


def which_move(text: str) -> tuple[Which | None, str]:
    """Also the text without those words, so that their number is not taken for a column."""
    for pattern, index in _PATTERNS:
        found = re.search(rf"\b(?:{pattern})\b", text)
        # "Should I try the centre first?" is about what comes next.
        if found and (found[0] != "first" or _OF_THE_PAST.search(text)):
            number = max(1, number_in(found[1])) if found.lastindex else 1
            before, after = text[: found.start()], text[found.end() :]
            numbered = pattern.startswith("(?:move|")
            is_after = bool(_AFTER.search(before))
            times = re.search(r"time|piece|disc|drop|one", found[0]) or _OF_A_PLACE.match(after)
            starts = re.search(r"start|open|beg", found[0])
            bound = "start" if starts else "end" * found[0].endswith("end")
            of_turns = bool(re.search(rf"\b(?:{_TURN})s?\b", found[0]))
            is_before = bool(_BEFORE.search(before))
            is_bare = found[0] in (*ORDINALS, "last") and not _OF_A_PLACE.match(after)
            which = Which(
                index(number), numbered, is_after, bool(times), bound, of_turns, is_before, is_bare
            )
            return which, f"{before}{SOME_MOVE}{after}"
    return None, text
