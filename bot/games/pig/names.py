"""Pig's two moves and its numbers, as people name them."""

import re
from collections.abc import Iterator

from bot.explaining.explainer import Wording
from bot.explaining.questions.clauses import asked_part
from bot.explaining.questions.numbering import CARDINALS, N, number_in, which_move
from bot.explaining.questions.places import Name
from engine.games.pig import HOLD, ROLL

WORDINGS = {ROLL: Wording("rolling", "roll", "rolled"), HOLD: Wording("holding", "hold", "held")}
_MOVES = {
    HOLD: (
        r"stop(?:ped)? rolling|hold\w*|held|bank\w*|stop\w*|stick\w*|stuck|cash\w*|quit\w*"
        r"|pass\w*|chicken\w*|(?:end|lock)\w* (?:in|my|your|the)|safe(?=\W*$)|(?:take|keep)"
        r" (?:my|the|your|these|those|that|what)|kept (?:the|that|those)|stash\w*|pocket\w*"
        r"|sav(?:e|ed|ing)(?! the game)|bail\w*|lock\w* it|put\w* (?:\w+ ){0,2}(?:away|in the bank)"
    ),
    ROLL: (
        r"(?:keep|kept) (?:on )?(?:going|rolling)|roll\w*|risk\w*|throw\w*|threw|greed\w*"
        r"|gambl\w*|push\w*|continu\w*|again|one more|all the way|once more|toss\w*|for broke"
        r"|(?:carr|press|go|went)\w* on(?= \D|\W*$)|(?:keep|kept) goin"
    ),
}
_SCORES = re.compile(r"(?<!move )(?<!from )\b(\d{1,3}) ?(?:-|to) ?(\d{1,3})\b")
# Numbers that are no turn total: a score, a face, a count, or what is still needed.
_OTHER_NUMBERS = re.compile(
    rf"{_SCORES.pattern}|\d+ (?:banked|away|short|shy|more|behind|ahead|to go|%)|\d+%"
    r"|\d+ (?:\w+ )?(?:rolls?|throws?|toss\w*|turns?|times|decisions?|deep|outcomes|faces)\b"
    r"|\d+ (?:ones|twos|threes|fours|fives|sixes|in a row)|\b1\b|\b\d+s\b"
    r"|hold.at.\d+ (?:rule|agent|\w+y)\b"
    r"|(?:you are|your|with you|(?:and|when) (?:you were|i was)) (?:on|at) \d+|i am on 0"
    r"|(?:roll|thr[oe]w|g[eo]t|hit|after)\w* (?:a|the|another) [2-6]\b"
    r"|(?:and|but) not (?:at |on )?\d+"
    r"|(?:at about|around) \d+"
    r"|(?:need\w*|depth|down|up|by|goal(?: of)?|game to|go to|s[ai]t on) (?:only )?\d+"
)
_FACES = re.compile(r"(?<!at )(?<!on )(?<!ty )(?<!ty-)\b(?:two|three|four|five|six)\b")  # or counts
_TOTAL = re.compile(r"(?<![-+./])\b\d{1,3}\b(?![./]\d)")
_ROLLS = re.compile(rf"\b{N} (?:more |straight |\w+ )?(?:rolls?|throws?|times|tries|in a row)\b")
_BUSTS = re.compile(rf"\b{N} (?:\w+ )?(?:turns|goes|busts|ones|1s)\b")


def moves_in(text: str) -> Iterator[Name]:
    for action, pattern in _MOVES.items():
        for found in re.finditer(rf"\b(?:{pattern})\b", text):
            yield Name(*found.span(), (action,))


def total_in(text: str) -> int | None:
    """
    >>> total_in("why did not you hold at 10"), total_in("what if i roll a 6 on move 3")
    (10, None)
    """
    text = re.sub(r"\(\d+, ?\d+, ?(\d+)\)", r"\1", text)  # a state: the two scores, then the total
    text = _OTHER_NUMBERS.sub("", _in_digits(_FACES.sub("", which_move(text)[1])))
    found = _TOTAL.findall(asked_part(text)) or _TOTAL.findall(text)
    return int(found[0]) if found else None


def scores_in(text: str) -> set[int]:
    """
    >>> scores_in("who led at 23-0"), scores_in("when i led 28 to 24") == {28, 24}
    ({0, 23}, True)
    """
    found = _SCORES.search(text)
    return set(map(int, found.groups())) if found else set()


def _in_digits(text: str) -> str:
    """
    >>> _in_digits("one more on thirty seven, or on nine")
    'one more on 37, or on 9'
    """
    tens = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
    text = re.sub(
        rf"\b({'|'.join(tens)})(?:[ -]({'|'.join(CARDINALS[:9])}))?\b",
        lambda found: str(tens[found[1]] + number_in(found[2] or "0")),
        text,
    )
    return re.sub(rf"\b({'|'.join(CARDINALS[1:])})\b", lambda found: str(number_in(found[1])), text)


def target_in(text: str) -> int | None:
    """The points that one turn is to bring."""
    found = re.findall(r"\b\d{1,3}\b(?! (?:turns?|go|rolls?|throws?|times)\b)", _in_digits(text))
    return next((each for each in map(int, reversed(found)) if each > 1), None)


def plan_in(text: str) -> list[int]:
    """
    >>> plan_in("what if i roll twice more and then hold") == [ROLL, ROLL, HOLD]
    True
    """
    found = re.search(rf"\broll\w*(.*)\b(?:and|then) (?:i )?(?:{_MOVES[HOLD]})", text)
    rolls = rolls_in(f"{found[1]} ".replace("more", "more times")) if found else 0
    return [*[ROLL] * rolls, HOLD] if 0 < rolls <= 2 else []


def face_in(text: str) -> int | None:
    found = re.search(rf"\b(?:roll|get|got|throw|threw|hit)\w* (?:a|another) {N}\b", text)
    return face if found and (face := number_in(found[1])) in range(1, 7) else None


def rolls_in(text: str) -> int:
    """How long a run is, in rolls or else in busts.

    >>> rolls_in("two ones in nine rolls"), rolls_in("i bust on three separate turns")
    (9, 3)
    """
    if re.search(r"\bdue\b|(?:more|less) likely|next (?:roll|throw|one)", text):
        return 1  # those that have been made change nothing
    text = text.replace("twice", "2 times").replace("a 1 in", "it within")
    found = _ROLLS.search(text) or _BUSTS.search(text)
    return min(number_in(found[1]), 999) if found else 1
