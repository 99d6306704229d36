"""The words and controls on a tree's card, for whoever is new to them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions import moves
from bot.explaining.tree_questions.cuts import share
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.trees import wording
from bot.explaining.trees.wording import name, number
from bot.text import listed
from engine.analysis.trace import trace


class Word(NamedTuple):
    said: str  # a pattern for it in a question
    question: str
    meaning: Callable[[Solved], list[str]]


def _root(it: Solved) -> list[str]:
    return [
        f"The **root** is the top node, {name(it.root)}, where the game starts.",
        f"Its **value**, {number(it.run.root.value)}, is the score to expect if everyone plays "
        "their best.",
    ]


def _branch(it: Solved) -> list[str]:
    shown = enumerate(it.root.children[: wording.LONGEST_LIST], 1)
    return [
        "A **branch** is one of the moves from a node, and they are counted from the left.",
        f"From the root, {listed(f'branch {at} leads to {name(to)}' for at, to in shown)}.",
    ]


def _brackets(it: Solved) -> list[str]:
    node = next(n for n in it.nodes if n.children and not any(c.children for c in n.children))
    return [
        "Each pair of **brackets** is one node, and what is inside it are its branches.",
        f"The outermost pair is {name(it.root)}, and the first innermost pair is {name(node)}, "
        f"with {wording.names(node.children)}.",
    ]


def _equality(it: Solved) -> list[str]:
    strict, equal = (
        trace(it.root, prune=True, strict=each, bounds=it.run.bounds, mirrored=it.run.mirrored)
        for each in (True, False)
    )
    return [
        "**Pruning on equality** (α ≥ β) gives up on a node as soon as it can at best tie with a "
        "move already found.",
        "**Strict pruning** (α > β) waits until it is worse.",
        f"Here the first evaluates {share(equal)}, and the second {strict.evaluated:,}.",
    ]


def _negative(it: Solved) -> list[str]:
    if it.root.players():
        return [moves.worked_out(it, it.root)]
    return [
        "Every number is a score for MAX, so a **negative** one is bad for MAX and good for MIN.",
        "Only their order matters to a player: −1 is higher than −5.",
        moves.worked_out(it, it.root),
    ]


def _leaf(it: Solved) -> list[str]:
    return [
        "A **leaf** is a number at the bottom: the score if the game ends there.",
        "It is **evaluated** if the search reads it, and **skipped** or **pruned** if there is no "
        "need to.",
        f"Here it evaluated {share(it.run)}.",
    ]


def _zero(it: Solved) -> list[str]:
    return [
        "A value of **0** is a draw only if the game scores a draw as 0.",
        "The tree does not say so: to the search, 0 is just better than −1 and worse than 1.",
        moves.worked_out(it, it.root),
    ]


def _greek(it: Solved) -> list[str]:
    return [
        "**α (alpha)** is the score that MAX can already count on, and **β (beta)** the same for "
        "MIN.",
        "They start at −∞ and ∞, and each node hands them down to its branches.",
        "Once they meet or cross, a player would avoid that node, so the rest of it is skipped.",
    ]


def _ordering(it: Solved) -> list[str]:
    return [
        "**Move ordering** is the order in which the search tries a node's branches.",
        "Trying each player's best move first lets alpha-beta skip more, for the same root value.",
        f"Here it evaluated {share(it.run)}.",
    ]


def _no_i(it: Solved) -> list[str]:
    return ["My letters for nodes **skip I**, which would read as a word. No node is missing."]


WORDS = {
    "i": Word(r"letter is skipped", "Which letter is skipped?", _no_i),
    "equal": Word(r"equal|[≥>]", "What is meant by “pruning on equality” on the card?", _equality),
    "sorted": Word(r"\border", "What is meant by move ordering?", _ordering),
    "greek": Word(r"alpha(?!.?beta)|(?<!alpha.)beta|greek|fish", "What do α and β mean?", _greek),
    "zero": Word(r"draw\b|zero|(?<![\d.{])0(?!\.?\d)", "What does a value of 0 mean?", _zero),
    "minus": Word(r"negative|minus|-\d", "What is meant by a negative score?", _negative),
    "nested": Word(r"bracket|\[", "What is meant by the brackets?", _brackets),
    "branch": Word(r"branch", "What is meant by “branch” on the card?", _branch),
    "leaves": Word(r"lea[fv]|evaluat|skip", "What is meant by “leaf” on the card?", _leaf),
    "root": Word(r"root|value|top", "What is meant by “root” on the card?", _root),
}
# By the name of what is to be set or pressed.
CONTROLS = {
    r"bound|range|between -?\d|\.\.": "Give `/tree` the option `bounds`, such as `0..10`: the "
    "lowest and highest that a leaf can be. That allows cuts under chance nodes.",
    r"probab|odds|weight|chance|coin|\d\d[ /]\d\d|0\.\d": "Press **Edit**, and write a chance node "
    "as `chance(0.3: 5, 0.7: [1,4])`. Its probabilities must sum to 1.",
    r"prune anyway": "**Prune anyway** searches a tree with chance nodes again, making the cuts "
    "that are safe with no range for its leaves.",
    r"best order": "**Best order** shows the same tree in the order that prunes the most.",
    r"strict|equal": "Give `/tree` the option `prune`: `strict` cuts only when α > β, and `equal` "
    "when α ≥ β.",
    r"\bmin\b|minimi[sz]": "Give `/tree` the option `root:min` for MIN to move first.",
    r"\bright (?:to|side)|the right\b": "Give `/tree` the option `order:right`.",
    r"minimax|algorithm|pruning off|off pruning": "Give `/tree` the option `algorithm`: `minimax` "
    "prunes nothing, and `alpha-beta` is the default.",
    r"quiz|practi[cs]e|test my|similar|another tree|easier|harder|hide": "`/practice` sets a "
    "new tree to solve. `/tree` with `check` asks for your answer to your own before it shows any.",
    r"step|at a time|bit by bit": "Press **Step through** on the tree's card. Its buttons then go "
    "on or back a step.",
    r"edit|fix|typo|typed|change|add|delete|remove": "Press **Edit** on the tree's card, which "
    "reopens your text. A leaf is a number and a node a list, so `[[3,12],[2,4],5]` has three "
    "branches.",
    r"own|format|syntax|enter|type|new": "Type it as lists, one for each node: "
    "`/tree tree:[[3,12,8],[2,4,6]]`. `tree:paste` opens a form, and `file` takes an upload.",
}


def word_in(text: str) -> str | None:
    return next((key for key, word in WORDS.items() if re.search(word.said, text)), None)


def control_in(text: str) -> str | None:
    return next((how for said, how in CONTROLS.items() if re.search(said, text)), None)


def meaning(it: Solved, query: NodeQuery) -> Answer:
    return Answer(WORDS[query.aspect].meaning(it), picture=it.picture, term="game tree")
