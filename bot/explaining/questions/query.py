"""What a question asks, with none of its words left in it."""

from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple, TypeAlias, cast, get_args

from bot.calls import UnknownLinkError


class Kind(StrEnum):
    """Each has a file in `examples/`. The values are in posted buttons, so they never change."""

    # About a move
    WHY = "y"
    WHY_NOT = "yn"
    WHAT_IF = "if"
    COMPARE = "vs"
    JUDGE = "j"
    TACTIC = "ta"
    SHOULD_HAVE = "sh"
    # About a position
    BEST = "b"
    CLUE = "cl"
    WHICH_MOVES = "wm"
    STANDING = "st"
    THREATS = "th"
    MUST_BLOCK = "mb"
    PLAN = "pl"
    BELIEF = "be"
    WHEN_TO_HOLD = "wh"
    EXPECTATION = "ex"
    DICE_ODDS = "do"
    OPEN_LINES = "ol"
    SAVE = "sv"
    TRAP = "tx"
    TURN_ODDS = "to"
    # About the whole game
    WENT_WRONG = "ww"
    HOW_WON = "hw"
    MISSED_WIN = "mw"
    RATE = "rt"
    BEST_MADE = "bm"
    LUCK = "lu"
    HISTORY = "hi"
    STATUS = "ss"
    COURSE = "cs"
    BUILT = "bu"
    TIP = "tp"
    HORIZON = "hz"
    DEPTH_NEEDED = "dn"
    HABIT = "hb"
    OTHER_GAME = "og"
    # About the game in general
    OPENING = "op"
    PLACE = "pc"
    BEATABLE = "bt"
    CHEAT = "ch"
    RULES = "ru"
    METHOD = "me"
    TECHNIQUE = "tq"
    LEVELS = "lv"
    REPLY = "rp"
    LEGEND = "lg"
    CONTROLS = "ct"
    # About the search behind a move
    SCORE = "sc"
    MAX = "mx"
    EVALUATION = "ev"
    EFFORT = "ef"
    PRUNING = "pr"
    WINDOW = "ab"
    VISITS = "vi"
    CONFIDENCE = "co"
    RANDOMNESS = "ra"
    FORESIGHT = "fo"
    OTHER_SEARCH = "os"
    TREE = "tr"
    RUNNER_UP = "rn"
    ORDERING = "or"
    SIZE = "sz"
    ITERATION = "it"
    # About a path search
    EXPANDED = "xp"
    FRONTIER = "fr"
    PATH = "pa"
    HEURISTIC = "h"
    # About the last answer
    THEN = "t"
    MORE = "m"
    SIMPLER = "s"
    # About nothing in hand
    TERM = "te"
    UNANSWERED = "un"  # on the subject, but no kind answers it
    OFF_TOPIC = "no"


ABOUT_A_MOVE = {Kind.WHY, Kind.WHY_NOT, Kind.JUDGE, Kind.TACTIC, Kind.SHOULD_HAVE}
ABOUT_A_MOVES_SEARCH = {Kind.SCORE, Kind.EVALUATION, Kind.PRUNING, Kind.WINDOW, Kind.VISITS}
ABOUT_A_SEARCH = {
    *ABOUT_A_MOVES_SEARCH,
    *(Kind.MAX, Kind.EFFORT, Kind.CONFIDENCE, Kind.FORESIGHT, Kind.OTHER_SEARCH, Kind.TREE),
    *(Kind.RUNNER_UP, Kind.ORDERING, Kind.SIZE, Kind.ITERATION),
}
ABOUT_THE_GAME = {
    *(Kind.STATUS, Kind.BEATABLE, Kind.CHEAT, Kind.RULES, Kind.METHOD, Kind.RANDOMNESS),
    *(Kind.OPENING, Kind.PLACE, Kind.HISTORY, Kind.TECHNIQUE, Kind.LEVELS, Kind.REPLY, Kind.LEGEND),
    Kind.CONTROLS,
}
ABOUT_THE_PLAY = {
    *(Kind.WENT_WRONG, Kind.HOW_WON, Kind.SAVE, Kind.MISSED_WIN, Kind.RATE, Kind.BEST_MADE),
    *(Kind.LUCK, Kind.COURSE, Kind.BUILT, Kind.TIP, Kind.HORIZON, Kind.DEPTH_NEEDED),
    *(Kind.HABIT, Kind.OTHER_GAME),
}
# Given a seat and no move, these are about that player's worst move, which takes a search to find.
AT_THE_WORST = {Kind.WHY, Kind.OTHER_SEARCH, Kind.FORESIGHT}
ABOUT_A_PATH = {Kind.EXPANDED, Kind.FRONTIER, Kind.PATH}

Tactic: TypeAlias = Literal["block", "fork", "stop-fork", "threat", "win"]
Length: TypeAlias = Literal["", "details", "simple"]
# The moves that one name may stand for: one for "top-left", and four for "a corner".
Choice: TypeAlias = tuple[int, ...]
BEST_REPLY: Choice = ()  # in a line, a turn that the asker skipped

# What a search may use, by the letter that stands for it in a query's option.
TECHNIQUES = {
    "o": "move ordering",
    "t": "a transposition table",
    "d": "iterative deepening",
    "p": "pruning",
    "q": "quiescence search",
    "e": "an evaluation function",
    "b": "an opening book",
    "l": "learning",
    "s": "random simulations",
    "c": "an exploration constant",
    "k": "killer moves",
}

PREFIX = "?"
_TACTICS, _LENGTHS = get_args(Tactic), get_args(Length)


def label_of(kind: Kind, aspect: str) -> str:
    return f"{kind}.{aspect}" if aspect else kind


@cache
def parts_of(label: str) -> tuple[Kind, str]:
    """
    >>> parts_of(label_of(Kind.COURSE, "peak")) == (Kind.COURSE, "peak")
    True
    """
    kind, _, aspect = label.partition(".")
    return Kind(kind), aspect


class Query(NamedTuple):
    """With the position that it is about, this is the whole of a question."""

    kind: Kind
    moves: tuple[Choice, ...] = ()
    length: Length = ""
    seat: int | None = None  # the player, where the position does not say
    number: float | None = None  # a score, a depth, a turn total, a count of rolls
    tactic: Tactic | None = None
    negated: bool = False  # "what if I don't block?"
    option: str = ""  # an algorithm, a level, an outcome, or a line such as "row1"
    aspect: str = ""  # a finer question of the kind, which has an answer of its own

    def page(self) -> str:
        """Short enough for a button's id.

        >>> query = Query(Kind.WHAT_IF, ((0, 2), BEST_REPLY, (4,)), tactic="fork")
        >>> query.page(), Query.of_page(query.page()) == query
        ('?if_02--4____1', True)
        """
        fields = (
            self.kind.value,
            "-".join("".join(map(str, choice)) for choice in self.moves),
            self.length[:1],
            "" if self.seat is None else str(self.seat),
            "" if self.number is None else f"{self.number:g}",
            str(_TACTICS.index(self.tactic)) if self.tactic else "",
            "n" * self.negated,
            self.option,
            self.aspect,
        )
        return PREFIX + "_".join(fields).rstrip("_")

    @staticmethod
    def of_page(page: str) -> "Query":
        kind, moves, length, seat, number, tactic, negated, option, aspect, *_ = [
            *page.removeprefix(PREFIX).split("_"),
            *[""] * 8,
        ]
        try:
            query = Query(
                Kind(kind),
                tuple(tuple(map(int, choice)) for choice in moves.split("-")) if moves else (),
                cast(Length, {each[:1]: each for each in _LENGTHS}[length]),
                {"": None, "0": 0, "1": 1}[seat],
                float(number) if number else None,
                _TACTICS[int(tactic)] if tactic else None,
                bool(negated),
                option,
                aspect,
            )
        except (ValueError, LookupError):
            raise UnknownLinkError from None
        named = sum(map(bool, query.moves))
        needed = {Kind.COMPARE: 2, Kind.WHAT_IF: int(not query.tactic)}.get(query.kind, 0)
        if named < needed or query.moves[:1] == (BEST_REPLY,) or not abs(query.number or 0) < 1e7:
            raise UnknownLinkError
        return query
