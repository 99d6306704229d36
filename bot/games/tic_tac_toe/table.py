"""Tic-tac-toe at the table: the levels, and a grid of nine buttons."""

from collections.abc import Iterator
from types import MappingProxyType

from bot.cards import Button, Row, rows
from bot.matches.model import Line, Move
from bot.matches.table import Scene, Table
from bot.tutor.words import listed
from engine.analysis import census
from engine.games.tic_tac_toe import LINE_NAMES, SQUARE_NAMES, TicTacToe

DEPTHS = {"easy": 1, "medium": 2}
EMOJI = {"X": "❌", "O": "⭕", ".": "▫️"}


class TicTacToeTable(Table[TicTacToe]):
    name = "tic-tac-toe"
    title = "Tic-tac-toe"
    sides = ("X", "O")
    badges = (EMOJI["X"], EMOJI["O"])
    levels = MappingProxyType({"perfect": "minimax to the end of the game"})
    default_level = "perfect"

    def parse(self, text: str) -> Line[TicTacToe]:
        return Line((TicTacToe.parse(text),))

    def notation(self, line: Line[TicTacToe]) -> str:
        return line.state.notation()

    def choose(self, line: Line[TicTacToe], level: str, seed: int) -> Move:
        scores = {move: census.score(each) for move, each in census.verdicts(line.state).items()}
        return Move(max(scores, key=scores.__getitem__), {"algorithm": "minimax"})

    def thinks_long(self, level: str) -> bool:
        return level == "mcts"

    def board(self, scene: Scene[TicTacToe]) -> Iterator[Row]:
        state = scene.line.state
        winning = [line for seat in (0, 1) for line in state.completed_lines(seat)]
        last = scene.line.actions[-1:]

        def button(square: int, cell: str) -> Button:
            won = any(line >> square & 1 for line in winning)
            return Button(
                "",
                scene.move(square),
                "green" if won else "blue" if square in last else "grey",
                EMOJI[cell],
                disabled=cell != "." or not scene.match.is_live,
            )

        return rows(map(button, range(9), state.cells()), width=3)

    def recap(self, scene: Scene[TicTacToe]) -> str | None:
        if not scene.line.moves:
            return None
        seat = scene.line.states[-2].player()
        played = f"{scene.subject(seat)} played **{SQUARE_NAMES[scene.line.actions[-1]]}**"
        if lines := scene.line.state.completed_lines(seat):
            return f"{played}, completing the {listed(LINE_NAMES[line] for line in lines)}."
        return f"{played}."
