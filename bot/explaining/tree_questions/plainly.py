"""The common answers on a tree with no jargon, for whoever asks for them more simply."""

from math import inf

from bot.explaining.tree_questions.solved import Solved
from bot.explaining.trees import wording
from bot.explaining.trees.wording import PLAYERS, at, name, number
from bot.text import listed
from engine.analysis.trace import Step, Trace
from engine.games.protocol import CHANCE, Value
from engine.games.tree import MAX, GameTree


def choice(it: Solved, node: GameTree) -> list[str]:
    if not 1 < len(node.children) <= wording.LONGEST_LIST or node.players():
        return []
    ends = listed(number(it.exact(child).value) for child in node.children)
    value = number(it.exact(node).value)
    if node.to_move == CHANCE:
        return [
            f"At {name(node)} luck picks one of {ends}.",
            f"Over many games that averages out at **{value}**.",
        ]
    size = "big" if node.to_move == MAX else "small"
    return [
        f"At {name(node)} it is {wording.player(node)}'s turn, and it likes {size} numbers.",
        f"Its choices lead to {ends}, so it goes for the **{value}**: {name(it.best(node)[0])}.",
    ]


def cut(run: Trace, step: Step) -> list[str]:
    if run.bounds:
        return []
    side, here = step.side(), at(step.visit)
    return [
        f"{PLAYERS[side]} already has a way to get **{number(step.visit.window_in[side])}**.",
        f"Going to {here} would give **{number(step.visit.value)} or {('less', 'more')[side]}**, "
        f"and {PLAYERS[side]} likes {('big', 'small')[side]} numbers.",
        f"So there is no point in looking at the rest of {here}.",
    ]


def no_cut(node: GameTree) -> list[str]:
    return [
        "The search skips a part only once it is sure that a player would avoid it.",
        f"It was never sure of that in time to stop early at {name(node)}.",
    ]


def window(node: GameTree, bounds: tuple[Value, Value]) -> list[str]:
    alpha, beta = (
        "nothing yet" if abs(end) == inf else f"{number(end)} or {way}"
        for end, way in zip(bounds, ("more", "less"), strict=True)
    )
    return [
        "α is the score that MAX can already count on, and β is the same for MIN.",
        f"On the way into {name(node)}, MAX could count on **{alpha}**, and MIN on **{beta}**.",
    ]


def effort(run: Trace, verb: str) -> str:
    return (
        f"The search {verb} at **{run.evaluated:,} of the {run.tree.leaves:,}** numbers at the "
        "bottom."
    )
