"""What a question about a path search mentions: cells, steps and searches."""

import re
from collections.abc import Iterator

from bot.cards import shorten
from bot.explaining.node_questions.names import UNKNOWN
from bot.explaining.node_questions.topic import Named
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import NAME_LIMIT
from bot.explaining.questions.numbering import NTH, N, number_in
from engine.pathfinding import Maze

LAST = -1
MOST_NODES = 4  # whose numbers or fates one answer gives
TAKEN = re.compile(r"\b(?:expand|explor|visit|pick|cho[os]s|pop|look|go\b|skip|ignor|not @)")
_COURSES = {
    "berkeley": r"berke?le?y|cs ?188",
    "cs50": r"cs ?50|harvard",
    "textbook": r"textbook(?:'s)? (?:convention|way|one)",
}
_LIMIT = (
    rf"\b(?:limit|depth|cutoff|bound|l)(?: (?:of|is|was|were|to|at|set|be|only))*(?: ?= ?| ){N}\b"
)
_CALLED = "|".join(search.called for search in reversed(PATH_SEARCHES.values()))
_SEARCH = re.compile(rf"\b(?:{_CALLED})(?:[ -](?:best|first|cost|search|climbing|astar))*\b")
_CELL = re.compile(
    r"[(\[]? ?\b(\d{1,4}) ?, ?(\d{1,4})\b ?[)\]]?|\brow (\d{1,4}),? col\w* (\d{1,4})"
)
_STEP = r"(?:step|iteration|pop|expansion|round|loop|removal)"
_STEPS = (
    rf"{_STEP} (?:number |no\.? ?|#)?(?:{N}|(\d{{1,7}}))",
    rf"{NTH} (?:{_STEP}|node|city|cell|state|one)",
    rf"{N} {_STEP}s?",
)


def with_cells_marked(maze: Maze, text: str) -> str:
    def mark(found: re.Match[str]) -> str:
        a, b = (int(each) for each in found.groups() if each)
        a, b = (b, a) if found[3] and maze.is_pacman else (a, b)
        state = maze.open_cell(a, b)
        return f" ({a},{b}){UNKNOWN if state is None else f'{{{state}}}'} "

    return _CELL.sub(mark, text)


def step_in(text: str, *, ordinals: bool) -> int | None:
    """A bare "second" counts only with `ordinals`: of a named node, it is a claim.

    >>> step_in("after two pops", ordinals=False), step_in("expanded second", ordinals=True)
    (2, 2)
    """
    for pattern in (*_STEPS, *[NTH] * ordinals):
        if found := re.search(rf"\b{pattern}\b", text):
            return number_in(found[found.lastindex or 0])
    if re.search(
        r"\b(?:end|ended|last|final\w*|finish\w*|stop\w*|terminat\w+|"
        r"goal (?:was|is) (?:found|reached))\b",
        text,
    ):
        return LAST
    return 0 if re.search(r"\b(?:at the (?:start|beginning)|initial\w*)\b", text) else None


def searches_in(text: str) -> list[str]:
    """Their keys, in the order of the text. The longer of two overlapping names counts.

    >>> searches_in("would breadth first beat astar?")
    ['bfs', 'astar']
    """
    found = {}
    for search in reversed(PATH_SEARCHES.values()):
        if said := re.search(rf"\b(?:{search.called})", text):
            found[said.start()] = search.key
            text = text.replace(said[0], " " * len(said[0]))
    return [found[at] for at in sorted(found)]


def conventions_in(text: str) -> list[str]:
    return [key for key, said in _COURSES.items() if re.search(rf"\b(?:{said})", text)]


def limit_in(text: str) -> int | None:
    """
    >>> limit_in("what if the depth limit was three"), limit_in("how many passes")
    (3, None)
    """
    return number_in(found[1]) if (found := re.search(_LIMIT, text)) else None


def depth_in(text: str) -> int | None:
    """
    >>> depth_in("what is on level 2"), depth_in("the third layer"), depth_in("two moves away")
    (2, 3, 2)
    """
    level = "(?:depth|level|layer|row)"
    for pattern in (
        rf"{level}(?: of | ?= ?| ){N}",
        rf"{NTH} {level}",
        rf"{N} (?:level|move|step|edge|hop|road)s?",
    ):
        if found := re.search(rf"\b{pattern}\b", text):
            return number_in(found[1])
    return None


def with_searches_as(text: str, word: str) -> str:
    """
    >>> with_searches_as("is breadth first search like greedy best-first?", "@")
    'is @ like @?'
    """
    return _SEARCH.sub(word, text)


def nodes_in(text: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(map(int, re.findall(r"\{(\d+)\}", text))))


def alternatives_in(marked: str, among: tuple[int, ...]) -> tuple[int, ...]:
    """Two nodes that are set against each other as ways to go, then one that both are to reach.

    >>> alternatives_in("i went through b{1} to get to b{2}, why do you go via b{3}", (1, 2, 3))
    (1, 3, 2)
    >>> alternatives_in("via b{1} or b{2}", (1, 2)), alternatives_in("via b{1} and b{2}", (1, 2))
    ((1, 2), ())
    """
    node, by = r"\S+\{(\d+)\}", r"(?:via|through|thru)"
    found = re.search(
        rf"{node},? (?:route |way )?(?:or|vs\.?|versus) (?:\w+ ){{0,2}}{node}", marked
    )
    found = found or re.search(
        rf"{by} {node}.*\b(?:you|yours|why|but|than|compared)\b.* {by} {node}", marked
    )
    pair = tuple(map(int, found.groups())) if found else ()
    if len(set(pair) & set(among)) < 2:
        return ()
    ends = (int(each) for each in re.findall(rf"\b(?:get to|reach|into) {node}", marked))
    return (*pair, *[end for end in ends if end in among and end not in pair][:1])


def bare(text: str) -> str:
    """With an @ for each node, and without the searches, whose names hold "first"."""
    return re.sub(r"(?:\(\d+,\d+\)|\w+)\{\d+\}", "@", with_searches_as(text, "it"))


def numbers_in(text: str) -> list[str]:
    """Of a bare text: those that count no steps or things."""
    text = re.sub(rf"\b(?:{'|'.join(_STEPS)}|cs 50|cs 188)\b", "", text)
    return re.findall(
        r"(?<![\w.])\d{1,9}(?:\.\d{1,9})?\b(?! (?:roads|edges|hops|moves|-?puzzle))", text
    )


def named_in(it: Searched, text: str) -> Iterator[Named]:
    """The start and the goal go without saying."""
    problem = it.problem
    for state in map(it.state, nodes_in(text)):
        if state != problem.initial and not problem.is_goal(state):
            yield Named([shorten(problem.name(state), NAME_LIMIT)])
    for key in searches_in(text):
        yield Named([PATH_SEARCHES[key].name])
    yield from (Named([number], is_a_number=True) for number in numbers_in(bare(text)))
    if re.search(rf"\b(?:{_STEPS[0]})\b", bare(text)):
        number = step_in(bare(text), ordinals=False) or 0
        before = [f"step {number - 1}"] * ("before" in text)
        yield Named([f"step {number}", *before])
