"""Answers on a search's card itself: what its words mean, and how to work it."""

from bot.explaining.answer import Answer
from bot.explaining.node_questions.legend import Mark, mark_in
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import TIES
from engine.pathfinding import Graph, Maze

# What depends on the problem is left to `_meaning`.
WORDS = {
    "key": Mark(
        "“if your key differs”",
        r"key",
        "“Your key” is your course's **answer key**. Courses differ on small rules, so the card "
        "lists those that would change this result.",
    ),
    "listed": Mark(
        "“as written”",
        r"written",
        "“As written” means that a node's neighbours are taken **in the order that its edges are "
        "listed** in the problem's text, not alphabetically.",
    ),
    "ties": Mark("a tie", r"ties?\b|earliest", ""),
    "cell": Mark("a cell's name", r"coord|cell|rows?\b|column|bracket|x\b|across|first number", ""),
    "best": Mark(
        "“optimal”",
        r"optimal",
        "A path is **optimal** if no other costs less. “Not optimal” means that it does reach the "
        "goal, but a cheaper one exists.",
    ),
    "lists": Mark(
        "each of the two lists",
        r"lists?\b",
        "The **path** is the route to follow. The **expanded** list is every node that the search "
        "tried, in order, wrong turns included.",
    ),
    "units": Mark("the cost", r"cost|unit|km|kilom|mile|money|minute|dollar|distance", ""),
}
CONTROLS = {
    "arrows": Mark(
        "",
        r"arrow|one.?way|(?:un)?directed|read as",
        "Write a one-way edge as `A -> B 3`, or put `directed` on a line of its own. If the text "
        "can be read either way, the card has a **Read as** button.",
    ),
    "rules": Mark(
        "",
        r"convention|berkeley|cs ?50|alphabet|ties?\b|tree search|reopen",
        "Pick it under **Change a setting** on the result, or give `/search` its `convention`, "
        "`order`, `ties` or `repeats`.",
    ),
    "own": Mark(
        "",
        r"own|paste|upload|file|homework|assignment|(?:work)?sheet|enter|put in|type in",
        "Run `/search example:paste` and paste your graph or maze, or give `/search` a `file`. A "
        "graph has an edge a line, as in `S-A 3`, and estimates as in `h(A) = 5`.",
    ),
    "ends": Mark(
        "",
        r"start|goal|destination|city|town",
        "Run `/search` with `start` or `goal`, or just ask “what if the start were …?”.",
    ),
    "edit": Mark(
        "",
        r"edit|edge|weight|road|wall|typo",
        "Press **Edit** on the result, change the text, and I will search again.",
    ),
    "maze": Mark(
        "",
        r"seed|bigger|smaller|larger|size|\d+ ?x ?\d+|(?:another|new) maze|maze again",
        "`/search size:15` makes a random maze of that size. Add `seed`, from the card's title, to "
        "get the same one again.",
    ),
    "steps": Mark(
        "",
        r"step|trace|paus|slow|fast|at a time|jump|skip|back|next|pass\b",
        "On the result, **Next** and **Back** take one step at a time, and **Go to…** on a step "
        "jumps to any other. **Full trace** lists every step.",
    ),
    "search": Mark(
        "",
        r"switch|algorithm|rerun|all five|[bd]fs|ucs|astar|greedy",
        "Run `/search` with `algorithm`, or press **All five** on the result to compare the five "
        "main searches, then the button of the one that you want.",
    ),
}


def how_to(text: str) -> str | None:
    return CONTROLS[key].meaning if (key := mark_in(text, CONTROLS)) else None


def card_word(it: Searched, key: str) -> Answer:
    return Answer([WORDS[key].meaning or _meaning(it, key)], buttons=it.buttons())


def _meaning(it: Searched, key: str) -> str:
    problem = it.problem
    if key == "ties":
        return (
            "A **tie** is when two waiting nodes are equally good by the search's rule. "
            f"Ties go to the {TIES[it.run.options.ties]}."
        )
    if key == "cell":
        if not isinstance(problem, Maze):
            return "Only a maze has coordinates, and this is not one."
        if problem.is_pacman:
            return "A cell is **(x,y)**: across, then up, from 0 at the bottom left."
        return "A cell is **(row,column)**: down, then across, from 0 at the top left."
    if not isinstance(problem, Graph):
        return "The cost is the **number of moves**: each costs 1."
    units = "The cost is the **sum of the numbers on the path's edges**"
    if it.is_romania():
        return f"{units}. On the textbook's map they are road distances, not money or time."
    return f"{units}, in whatever unit the graph's author meant."
