"""A belief state as a picture: a heat map of the opponent's marks, over every possible board."""

from collections.abc import Mapping
from math import ceil

from bot.cards import Picture
from bot.pictures import canvas as ink
from bot.pictures.boards import draw_mark, tic_tac_toe_face
from bot.pictures.canvas import Canvas, Point
from bot.text import counted, percent
from engine.analysis.beliefs import heat
from engine.games.phantom import View
from engine.games.tic_tac_toe import MARKS, SQUARE_NAMES, TicTacToe

WIDTH, MARGIN, HEADING = 520, 14, 40
CELL, SMALL_CELL, PER_ROW = 76, 19, 7
PITCH = (WIDTH - 2 * MARGIN) / PER_ROW
HOTTEST = (240, 150, 40)  # ink stays readable on it


def belief_picture(
    view: View,
    weights: Mapping[TicTacToe, float],
    *,
    truth: TicTacToe | None = None,
    tried: int | None = None,
) -> Picture:
    """`truth`, the real board, is for a game that is over. `tried` is a square to light on it."""
    uneven = max(weights.values()) - min(weights.values()) > 1e-9
    boards = sorted(weights, key=lambda board: -round(weights[board], 9))
    top, row = 2 * HEADING + 3 * CELL + 8, PITCH + (20 if uneven else 0)
    canvas = Canvas(WIDTH, top + ceil(len(boards) / PER_ROW) * row + 6)
    chances, other = heat(weights, 1 - view.seat), MARKS[1 - view.seat]
    left = MARGIN if truth is not None else (WIDTH - 3 * CELL) / 2
    _heading(canvas, (left + 1.5 * CELL, 0), f"Where {other} may be")
    _heat_map(canvas, (left, HEADING), view, chances)
    if truth is not None:
        left = WIDTH - MARGIN - 3 * CELL
        _heading(canvas, (left + 1.5 * CELL, 0), "The true board")
        lit = 0 if tried is None else 1 << tried
        tic_tac_toe_face(truth.cells(), CELL, lit).paint(canvas, (left, HEADING))
    count = counted(len(boards), "possible board")
    ringed = ", the true one ringed" if truth is not None and len(boards) > 1 else ""
    _heading(canvas, (WIDTH / 2, top - HEADING - 2), count + ringed)
    indent = (WIDTH - min(len(boards), PER_ROW) * PITCH + PITCH) / 2
    for number, board in enumerate(boards):
        at = indent + number % PER_ROW * PITCH, top + number // PER_ROW * row
        label = percent(weights[board], 0) if uneven else ""
        _thumbnail(canvas, at, board, label, ringed=bool(ringed) and board == truth)
    spread = ", ".join(f"{SQUARE_NAMES[s]} {percent(chances[s], 0)}" for s in view.untried())
    shown = f" The true board is {truth.notation()}." if truth is not None else ""
    listing = " ".join(board.notation() for board in boards)
    alt = f"The chance that {other} holds each untried square: {spread}.{shown} {count}: {listing}"
    return Picture("beliefs.png", canvas.png(), alt)


def board_picture(board: TicTacToe) -> Picture:
    canvas = Canvas(WIDTH, 3 * CELL + 2 * MARGIN)
    tic_tac_toe_face(board.cells(), CELL).paint(canvas, ((WIDTH - 3 * CELL) / 2, MARGIN))
    return Picture("board.png", canvas.png(), f"The board {board.notation()}.")


def _heading(canvas: Canvas, top: Point, text: str) -> None:
    canvas.text((top[0], top[1] + HEADING / 2 + 2), text, 21, bold=True)


def _heat_map(canvas: Canvas, corner: Point, view: View, chances: tuple[float, ...]) -> None:
    for square, mark in enumerate(view.board(view.found).cells()):
        x, y = corner[0] + square % 3 * CELL, corner[1] + square // 3 * CELL
        shade = (round(255 + (full - 255) * chances[square]) for full in HOTTEST)
        fill = "#{:02x}{:02x}{:02x}".format(*shade) if mark == "." else ink.PAPER
        canvas.box((x, y, x + CELL + 0.5, y + CELL + 0.5), fill, ink.FAINT, 1)
        centre = x + CELL / 2, y + CELL / 2
        if mark == ".":
            canvas.text(centre, percent(chances[square], 0), 24, bold=True)
        else:
            draw_mark(canvas, mark, centre, CELL)


def _thumbnail(canvas: Canvas, top: Point, board: TicTacToe, label: str, *, ringed: bool) -> None:
    (x, y), half = top, 1.5 * SMALL_CELL
    if ringed:
        canvas.box((x - half - 5, y - 5, x + half + 5, y + 2 * half + 5), None, ink.GREEN, 4, 6)
    tic_tac_toe_face(board.cells(), SMALL_CELL).paint(canvas, (x - half, y))
    canvas.box((x - half, y, x + half, y + 2 * half), None, ink.MUTED, 1.5)
    if label:
        canvas.text((x, y + 2 * half + 15), label, 18, ink.MUTED)
