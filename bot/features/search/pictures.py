"""Which picture goes with a run or a step, with its alt text and its caption."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.cards import Block, Picture, literal, shorten, small
from bot.explaining.path_remarks import AnyTrace
from bot.explaining.path_wording import NAME_LIMIT, clipped, is_romania
from bot.pictures.bars import Bar, bar_chart
from bot.pictures.canvas import Point
from bot.pictures.graph import Marks, describe_graph, draw_graph, labels_of
from bot.pictures.graph_excerpt import excerpt
from bot.pictures.maze import Spread, animate, close_up
from bot.pictures.sliding_puzzle import Board, draw_boards
from bot.text import counted, listed
from engine.pathfinding import Graph, Maze, SlidingPuzzle, written

MOST_BOARDS, MOST_PANELS, MOST_BARS = 32, 4, 12

# Roughly where the towns lie, squeezed to suit a phone.
ROMANIA_MAP: dict[str, Point] = {
    "Zerind": (70, 0), "Oradea": (268, 0), "Neamt": (460, 0), "Iasi": (660, 0),
    "Arad": (70, 145), "Sibiu": (270, 145), "Fagaras": (470, 145), "Vaslui": (660, 145),
    "Timisoara": (70, 290), "Rimnicu Vilcea": (295, 290), "Urziceni": (660, 290),
    "Lugoj": (70, 435), "Bucharest": (525, 430),
    "Mehadia": (70, 580), "Pitesti": (400, 570), "Hirsova": (660, 580),
    "Drobeta": (70, 725), "Craiova": (290, 725), "Giurgiu": (505, 725), "Eforie": (660, 725),
}  # fmt: skip


def _positions(graph: Graph) -> Mapping[str, Point] | None:
    return ROMANIA_MAP if is_romania(graph) else None


def maze_animation(maze: Maze, runs: Sequence[tuple[str, Spread]]) -> list[Block]:
    gif, block = animate(maze, runs)
    alt = (
        f"An animation of the frontier spreading through the {maze.size[0]} by {maze.size[1]} "
        f"maze. {listed(title for title, _ in runs)}."
    )
    folded = small(f"Each dot stands for {block}×{block} cells. The steps show the maze close up.")
    return [Picture("maze.gif", gif, alt), folded if block > 1 else ""]


def maze_step(maze: Maze, trace: AnyTrace, number: int, node: int) -> list[Block]:
    path = [trace.run.states[each] for each in trace.run.lineage(node)]
    alt = (
        f"The maze round {maze.name(path[-1])} after {counted(number, 'step')}, with the explored "
        "cells, the frontier and the path from the start."
    )
    return [Picture("maze.png", close_up(maze, Spread.of(trace, number), number, path), alt)]


def search_marks(trace: AnyTrace, number: int) -> Marks:
    run, places = trace.run, defaultdict(list)
    for place, node in enumerate(run.removed[trace.restarted(number) : number], 1):
        if node != run.removed_goal or run.convention.goal_counts:
            places[run.states[node]].append(str(place))
    return Marks(
        explored={state: ", ".join(every[-3:]) for state, every in places.items()},
        frontier={run.states[node] for node in trace.waiting(number)},
    )


def graph_picture(graph: Graph, marks: Marks, trace: AnyTrace, node: int | None) -> list[Block]:
    """With the path to this node, or else the path found."""
    run, line = trace.run, trace.run.lineage(node)
    edges = run.solution if node is None else [edge for n in line if (edge := run.actions[n])]
    route = " to ".join([edge.source for edge in edges[:1]] + [edge.target for edge in edges[:19]])
    if line and line[0] != 0 and not run.bounds:  # from a goal, against the edges' direction
        edges = [edge.reversed() for edge in reversed(edges)]
    shown, marks = excerpt(graph, replace(marks, path=edges))
    alt = (f"The marked path runs {route}. " if marks.path else "") + describe_graph(shown)
    blocks: list[Block] = [Picture("graph.png", draw_graph(shown, marks, _positions(shown)), alt)]
    if shown is not graph:
        links = f"{len(shown.edges) - bool(marks.gap)} of {len(graph.edges):,} edges"
        nodes = f"{len(shown.nodes)} of {len(graph.nodes):,} nodes"
        blocks.append(small(f"The picture shows {nodes} and {links}."))
    numbered = [
        f"{label} is {literal(name, NAME_LIMIT)}"
        for name, label in labels_of(shown).items()
        if label[0] == "#" and label[1:].isdecimal() and label != name
    ]
    if numbered:
        blocks.append(small(f"In the picture, {clipped(numbered, str, ', ', 220)}."))
    return blocks


def pass_spreads(trace: AnyTrace) -> list[tuple[str, Spread]]:
    """Some passes, evenly spaced from the first to the last, which play one after another."""
    passes = trace.passes()
    return [
        (
            f"Pass {at + 1}, limit {written(trace.run.bounds[at])}",
            Spread.of(trace, passes[at][-1])._replace(
                path=trace.run.path * (at == len(passes) - 1)
            ),
        )
        for at in _spaced(len(passes), MOST_PANELS)
    ]


def pass_chart(trace: AnyTrace) -> list[Block]:
    sizes, bounds = [len(steps) for steps in trace.passes()], trace.run.bounds
    bars = [
        Bar(f"limit {shorten(written(bounds[at]), 9)}", sizes[at] / max(sizes), f"{sizes[at]:,}")
        for at in _spaced(len(sizes), MOST_BARS)
    ]
    which = "each pass" if len(bars) == len(sizes) else f"{len(bars)} of {len(sizes):,} passes"
    alt = f"Nodes visited in {which}: {'; '.join(f'{b.label}, {b.note}' for b in bars)}."
    return [Picture("passes.png", bar_chart(f"Nodes visited in {which}", bars), alt)]


def puzzle_ends(puzzle: SlidingPuzzle) -> list[Block]:
    ends = {"start": puzzle.initial, "goal": puzzle.goal}
    alt = f"The start, {puzzle.name(puzzle.initial)}, and the goal, {puzzle.name(puzzle.goal)}."
    return [_boards([Board(puzzle.tiles(state), role) for role, state in ends.items()], alt)]


def puzzle_path(puzzle: SlidingPuzzle, path: Sequence[int]) -> list[Block]:
    if len(path) < 2:
        return puzzle_ends(puzzle)
    half = MOST_BOARDS // 2
    moves = [n for n in range(1, len(path)) if n < half or n >= len(path) - half]
    boards = [_after(puzzle, path[n - 1], path[n], f"move {n:,}") for n in moves]
    slid = clipped([board.moved for board in boards], str, ", ", 200)
    alt = f"The boards from {puzzle.name(path[0])} to the goal. The tiles slid are {slid}."
    gap = small(f"The picture leaves out {counted(len(path) - 1 - len(moves), 'move')}.")
    shown = _boards([Board(puzzle.tiles(path[0]), "start"), *boards], alt)
    return [shown, gap if len(path) > MOST_BOARDS else ""]


def puzzle_step(puzzle: SlidingPuzzle, trace: AnyTrace, number: int) -> list[Block]:
    if not number:
        return puzzle_ends(puzzle)
    step = trace.step(number)
    here, added = step.removed.state, [each for each in step.added if each.parent is not None]
    boards = [_after(puzzle, here, each.state, f"added: g {each.g}, h {each.h}") for each in added]
    alt = f"The board removed, {puzzle.name(here)}, and the {counted(len(boards), 'board')} added."
    return [_boards([Board(puzzle.tiles(here), "removed"), *boards], alt)]


def _after(puzzle: SlidingPuzzle, before: int, state: int, caption: str) -> Board:
    tiles = puzzle.tiles(state)
    return Board(tiles, caption, tiles[puzzle.tiles(before).index(0)])


def _boards(boards: Sequence[Board], alt: str) -> Picture:
    return Picture("puzzle.png", draw_boards(boards), alt)


def _spaced(count: int, most: int) -> list[int]:
    return sorted({round(at * (count - 1) / (most - 1)) for at in range(most)})
