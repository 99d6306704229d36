"""A question on a figure of the asker's own: what in a tree it is a figure for."""

import re

from bot.explaining.node_questions.figures import ARITHMETIC, figure_in
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.query import Kind
from bot.explaining.tree_questions.cut_reader import PRUNED, SEARCHED
from bot.explaining.tree_questions.grammar import Mention, ways_named
from bot.explaining.tree_questions.solved import Solved
from engine.games.tree import GameTree

UNIT = r"(lea(?:f|ves)|nodes?|branch|edges|cuts?\b|cut.?offs?|prunes|prunings|evaluations)"
_HOW_MANY = re.compile(rf"(?:number of|no\.? of|many|total) (?:\w+ )?{UNIT}")
_NEVER = re.compile(r"(?<!should )\b(?:not|never) (?:get |be )?$")
_OF_THE_WINDOW = re.compile(r"\balpha\b(?!.?beta)|(?<!alpha.)\bbeta\b|\binf|\bstep \d")


def own_figure(it: Solved, text: str, named: list[Mention]) -> NodeQuery | None:
    """`named` are the nodes that the text mentions by more than a value."""
    figure = figure_in(text)
    if not figure or _OF_THE_WINDOW.search(text) or ways_named(it, text):
        return None
    unit = re.match(rf" (?:of \d+ )?(?:\w+ )?{UNIT}", figure.rest) or _HOW_MANY.search(text)
    is_a_count = unit or re.match(r" (?:pruned|evaluated|skipped|visited|examined)", figure.rest)
    if is_a_count:
        key = count_key(unit[1] if unit else "leaves", text)
        return None if named or not key else NodeQuery(Kind.JUDGE, (), key, value=figure.number)
    nodes = [each.nodes[0] for each in named] or [_worked_on(it, text)]
    is_of_the_search = PRUNED.search(text) or re.search(r"evaluat|visit|examin|skip", text)
    if is_of_the_search or nodes[1:] or it.root.players():
        return None
    return NodeQuery(Kind.JUDGE, it.id_of(*nodes), value=figure.number)


def _worked_on(it: Solved, text: str) -> GameTree:
    """The node whose branches have the numbers in "(8+4)/2 = 6", or else the root."""
    numbers = set(re.findall(r"-?[\d.]+", "".join(ARITHMETIC.findall(text)[-1:])))
    inner = (node for node in it.nodes if node.children[1:])
    fitting = (n for n in inner if {str(it.exact(c).value) for c in n.children} <= numbers)
    return next(fitting, it.root)


def count_asked(text: str) -> str | None:
    """The key, in `COUNTS`, of what a "how many" asks for."""
    unit = _HOW_MANY.search(text)
    return unit and count_key("leaves" if "terminal" in unit[0] else unit[1], text)


def count_key(unit: str, text: str) -> str | None:
    if unit.startswith(("cut", "prun")):
        return "cuts"
    verbs = filter(None, (PRUNED.search(text), SEARCHED.search(text)))
    verb = min(verbs, key=re.Match.start, default=None)
    is_pruned = verb is not None and (verb.re is PRUNED) != bool(
        _NEVER.search(text[: verb.start()])
    )
    if unit.startswith(("branch", "edge")):
        return "edges" if is_pruned else None
    if unit.startswith("node"):
        if re.search(r"(?<!including )\b(?:inner|internal|interior) nodes", text):
            return None if is_pruned else "inner"
        return "gone" if is_pruned else "nodes"
    return "skipped" if is_pruned else "seen"
