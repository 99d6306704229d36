"""How far the answer to one sort of question will do for another, so that they are no rivals."""

from collections.abc import Sequence, Set

from bot.explaining.questions.query import Kind

_ON_GAMES: Sequence[Set[str]] = (
    *({Kind.WHY, each} for each in (Kind.WHY_NOT, Kind.JUDGE, Kind.TACTIC)),
    *({Kind.WENT_WRONG, each} for each in (Kind.RATE, Kind.COURSE, Kind.SAVE, Kind.SHOULD_HAVE)),
    *({Kind.HOW_WON, each} for each in (Kind.WENT_WRONG, Kind.BUILT)),
    *({Kind.SHOULD_HAVE, each} for each in (Kind.JUDGE, Kind.WHAT_IF)),
    *({Kind.WHAT_IF, each} for each in (Kind.PLAN, Kind.EXPECTATION, Kind.COMPARE)),
    *({Kind.BEST, each} for each in (Kind.CLUE, Kind.WHICH_MOVES, Kind.MUST_BLOCK)),
    *({Kind.STANDING, each} for each in (Kind.SAVE, Kind.STATUS, Kind.COURSE)),
    *({Kind.THREATS, each} for each in (Kind.MUST_BLOCK, Kind.PLAN)),
    {Kind.WHICH_MOVES, Kind.COMPARE},
    {Kind.CHEAT, Kind.BELIEF},
    {Kind.PRUNING, Kind.EFFORT},
    {Kind.SCORE, Kind.EVALUATION},
    {Kind.OPENING, Kind.PLACE},
)
_ON_TREES: Sequence[Set[str]] = (
    *({"pruned", each} for each in ("effort", "visited", "cuts")),
    *({"value", each} for each in ("branches", "exact", "walk")),
    *({"switch", each} for each in ("limit", "matter")),
    {"trace", "walk"},
    {"odds", "weights"},
    {"window", "updates"},
    {"limit", "change"},
    {"best", "branches"},
)
_ON_PATHS: Sequence[Set[str]] = (
    *({"optimal", each} for each in ("path", "wrong")),
    *({"values", each} for each in ("added", "order", "children", "along")),
    *({"detour", each} for each in ("expanded", "via", "effort")),
    *({"heuristic", each} for each in ("accuracy", "repair")),
    {"effort", "goal"},
    {"letters", "estimate"},
    {"levels", "tree"},
    {"lowered", "added"},
    {"passes", "effort"},
    {"words", "rules"},
    {"treelike", "loop"},
    {"next", "routes"},
    {"expanded", "goal"},
)
_IN_PART: Sequence[Set[str]] = (
    *({Kind.METHOD, each} for each in (Kind.LEVELS, Kind.TECHNIQUE, Kind.RANDOMNESS)),
    *({Kind.STANDING, each} for each in (Kind.WHICH_MOVES, Kind.SCORE, Kind.PLAN)),
    *({Kind.TRAP, each} for each in (Kind.PLAN, Kind.BEATABLE)),
    *({Kind.JUDGE, each} for each in (Kind.OPENING, Kind.RUNNER_UP, Kind.TACTIC, Kind.WENT_WRONG)),
    *({Kind.SAVE, each} for each in (Kind.WHICH_MOVES, f"{Kind.COURSE}.when")),
    *({f"{Kind.METHOD}.eval", each} for each in (Kind.EVALUATION, Kind.SCORE)),
    {Kind.THREATS, f"{Kind.TRAP}.fork"},
    {Kind.OPEN_LINES, f"{Kind.RULES}.line"},
    {Kind.TECHNIQUE, Kind.ORDERING},
    {Kind.FORESIGHT, Kind.BUILT},
)
PART = 0.6
_SHARES = {
    **dict.fromkeys(map(frozenset, _IN_PART), PART),
    **dict.fromkeys(map(frozenset, (*_ON_GAMES, *_ON_TREES, *_ON_PATHS)), 1),
}


def will_do(answered: str, asked: str) -> float:
    """From 0 to 1. The aspects of one kind say much the same, and a note has theory in it.

    >>> will_do(Kind.BEST, Kind.CLUE), will_do(f"{Kind.METHOD}.plies", Kind.METHOD)
    (1, 0.6)
    """
    kind, _, aspect = answered.partition(".")
    is_theory = aspect and asked == Kind.TERM and kind in (Kind.METHOD, Kind.RULES)
    is_kin = is_theory or asked.partition(".")[0] == kind
    return _SHARES.get(frozenset((answered, asked)), PART if is_kin else 0)
