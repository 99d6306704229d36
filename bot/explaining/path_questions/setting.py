"""Answers on what a search was given: the problem's size, the conventions and the picture."""

from math import inf

from bot.cards import small
from bot.explaining.answer import Answer
from bot.explaining.node_questions.legend import Mark, legend_text
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.card_words import WORDS, card_word
from bot.explaining.path_questions.routes import edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import FIVE
from bot.explaining.path_wording import amount, clipped, convention_text
from bot.text import counted
from engine.pathfinding import Graph, Maze, effective_branching_factor
from engine.pathfinding.repeats import KeepAll, KeepCheapest

MARKS = {
    "path": Mark("green lines", "green|thick|bold|highlight", "The green line is the path."),
    "cost": Mark(
        "numbers on the edges",
        r"numbers? (?:\w+ ){1,3}(?:line|edge|road|arrow)|arrow",
        "A number on an edge is its cost, and an arrow makes the edge one-way.",
    ),
    "h": Mark(
        "numbers in the nodes",
        r"numbers? (?:under|below|in(?:side)? (?:the|each) (?!pic))|h ?=",
        "The h under a node's name is its estimate of the cost to a goal.",
    ),
    "tag": Mark(
        "tags",
        r"tag|badge|corner|(?:little|small|blue) number|\d (?:next to|beside|by|on) @",
        "A blue number on a node's corner is its place in the order of exploring.",
    ),
    "colour": Mark(
        "colours",
        r"colou?r|blue|yellow|orange|amber|white|gr[ae]y|dash|dot|shad",
        "Blue is explored, amber is in the frontier, and white is neither.",
    ),
}
OF_A_MAZE = ("path", "colour")
BOARDS = "Each board is a state, and its caption says how the search came to it."
GOAL_TEST = "A goal is tested when it is **removed from the frontier**, not when it is added."


def legend(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect in WORDS:
        return card_word(it, query.aspect)
    if not isinstance(it.problem, Graph | Maze):
        return Answer([BOARDS], buttons=it.buttons())
    keys = MARKS if isinstance(it.problem, Graph) else OF_A_MAZE
    lead, others = legend_text(query.aspect, {key: MARKS[key] for key in keys})
    return Answer([lead], others, buttons=it.buttons(), term="frontier")


def size(it: Searched, query: NodeQuery) -> Answer:
    problem, run = it.problem, it.run
    if query.nodes:
        return _edges(it, *map(it.state, query.nodes))
    if isinstance(problem, Graph):
        one_way = sum(edge.one_way for edge in problem.edges)
        widths = [len(problem.actions(node)) for node in problem.nodes]
        extent = (
            f"The graph has **{counted(len(widths), 'node')}** and "
            f"**{counted(len(problem.edges), 'edge')}**: {one_way:,} one-way and "
            f"{len(problem.edges) - one_way:,} two-way."
        )
        branching = (
            f"The branching factor is **at most {max(widths):,}**, and "
            f"{sum(widths) / len(widths):.2f} on average."
        )
    else:
        extent, branching = None, "The branching factor is **at most 4**."
    moves, generated = len(run.solution), len(run.states) - len(run.roots)
    effective = (
        f"The effective branching factor is **{effective_branching_factor(generated, moves):.2f}**"
        f": {counted(generated, 'node')} added for a path of {counted(moves, 'move')}."
        if moves
        else "With no moves in a solution, there is no effective branching factor."
    )
    if query.aspect == "effective":
        return Answer([effective, branching], term="effective branching factor")
    lead = [branching, effective] if query.aspect else [extent, branching]
    return Answer(lead, term="branching factor")


def _edges(it: Searched, state: object, end: object = None) -> Answer:
    problem, name = it.problem, it.name(state)
    if end is not None:
        cost, ends = edge_cost(problem, state, end), f"from {name} to {it.name(end)}"
        lead = (
            f"**No edge** leads {ends}."
            if cost == inf
            else f"The edge {ends} **costs {amount(cost)}**."
        )
        return Answer([lead], term="path cost")
    near = list(dict.fromkeys(problem.result(state, way) for way in problem.actions(state)))
    each = clipped(
        near, lambda to: f"{it.name(to)} ({amount(edge_cost(problem, state, to))})", ", ", 400
    )
    costs = f", with these costs: {each}" if near else ""
    return Answer(
        [f"{name} has **{counted(len(near), 'neighbour')}**{costs}."], term="branching factor"
    )


def conventions(it: Searched, aspect: str) -> Answer:
    rules = convention_text(it.problem, it.run.options)
    if aspect == "repeats":
        return Answer([_repeats(it)], small(rules), term="tree search and graph search")
    name, order, *rest = rules.replace(". ", ".\n").splitlines()
    lead = [order, *rest, name] if aspect == "order" else [name, order, *rest]
    if aspect == "order" and "as written" in order:
        lead.insert(1, "That is the order in which the problem's text lists a node's edges.")
    lead += [GOAL_TEST, _repeats(it)] * (it.search in FIVE)
    return Answer(lead, buttons=it.buttons(1), term=it.search.term)


def _repeats(it: Searched) -> str:
    if it.run.bounds:
        return "This is **tree search**, except that it skips a state on its current path."
    if it.search.key == "hill-climbing":
        return "It keeps **no explored set**: h falls with every move, so no state can come twice."
    if isinstance(it.run.repeats, KeepAll):
        return "This is **tree search**: it keeps no explored set."
    if isinstance(it.run.repeats, KeepCheapest):
        return "This is **graph search**: it keeps an explored set, and reopens for a cheaper path."
    return "This is **graph search**: it keeps an explored set, and reopens nothing."
