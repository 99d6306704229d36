"""Games of lines, written again from the rules with none of the engine's code."""

from functools import cache


class Board:
    """Cells are (column, row) pairs. Subclasses give the lines, the moves and their names."""

    def __init__(self, cells=None, turn="X"):
        self.cells, self.turn = cells or {}, turn
        self.other = "O" if turn == "X" else "X"

    def play(self, move, mark=None):
        mark = mark or self.turn
        return type(self)({**self.cells, self.moves()[move]: mark}, "O" if mark == "X" else "X")

    def won(self, mark):
        return {
            name
            for name, line in self.LINES.items()
            if all(self.cells.get(c) == mark for c in line)
        }

    def is_over(self):
        return bool(self.won("X") or self.won("O")) or not self.moves()

    def winning_moves(self, mark):
        """Each move that would win for the mark, were it its turn, with the lines completed."""
        return {move: lines for move in self.moves() if (lines := self.play(move, mark).won(mark))}

    def threatened(self, mark):
        return {line for lines in self.winning_moves(mark).values() for line in lines}

    def nearly_complete(self, mark):
        marks = {name: [self.cells.get(c) for c in line] for name, line in self.LINES.items()}
        return {
            name for name, m in marks.items() if m.count(None) == 1 and m.count(mark) == len(m) - 1
        }


SQUARES = {
    "top-left": (0, 0), "top-middle": (1, 0), "top-right": (2, 0),
    "middle-left": (0, 1), "centre": (1, 1), "middle-right": (2, 1),
    "bottom-left": (0, 2), "bottom-middle": (1, 2), "bottom-right": (2, 2),
}  # fmt: skip


class Noughts(Board):
    LINES = {  # noqa: RUF012
        **{
            f"{name} row": [(i, n) for i in range(3)]
            for n, name in enumerate(("top", "middle", "bottom"))
        },
        **{
            f"{name} column": [(n, i) for i in range(3)]
            for n, name in enumerate(("left", "middle", "right"))
        },
        "diagonal from top-left": [(i, i) for i in range(3)],
        "diagonal from top-right": [(2 - i, i) for i in range(3)],
    }

    def moves(self):
        return {name: cell for name, cell in SQUARES.items() if cell not in self.cells}

    def text(self):
        return "/".join("".join(self.cells.get((c, r), ".") for c in range(3)) for r in range(3))

    @classmethod
    def read(cls, text):
        cells = {
            cell: m
            for cell, m in zip(SQUARES.values(), text.replace("/", ""), strict=True)
            if m != "."
        }
        return cls(cells, "XO"[len(cells) % 2])

    def values(self):
        """Each move's (outcome, plies) for its maker."""
        return _values(self.text())


@cache
def _values(text):
    board, values = Noughts.read(text), {}
    for move in board.moves():
        after = board.play(move)
        if after.is_over():
            values[move] = (int(bool(after.won(board.turn))), 1)
        else:
            outcome, plies = max(after.values().values(), key=lambda v: v[0] * (10 - v[1]))
            values[move] = (-outcome, plies + 1)
    return values


@cache
def tree_size(text):
    board = Noughts.read(text)
    return 1 + (
        0 if board.is_over() else sum(tree_size(board.play(m).text()) for m in board.moves())
    )


@cache
def all_noughts():
    found, queue = {}, [Noughts()]
    for board in queue:
        if board.text() not in found:
            found[board.text()] = board
            queue += [] if board.is_over() else map(board.play, board.moves())
    return list(found.values())


def _fours():
    for c in range(1, 8):
        for r in range(1, 7):
            span = f"columns {c}–{c + 3}"
            for name, dc, dr in (
                (f"stack in column {c}#{r}", 0, 1),
                (f"row {r} ({span})", 1, 0),
                (f"rising diagonal ({span}, rows {r}–{r + 3})", 1, 1),
                (f"falling diagonal ({span}, rows {r}–{r - 3})", 1, -1),
            ):
                if c + 3 * dc <= 7 and 1 <= r + 3 * dr <= 6:
                    yield name, [(c + i * dc, r + i * dr) for i in range(4)]


class Fours(Board):
    """What follows a # in a line's name tells it from another that is called the same."""

    LINES = dict(_fours())  # noqa: RUF012

    def moves(self):
        heights = {c: sum((c, r) in self.cells for r in range(1, 7)) for c in range(1, 8)}
        return {f"column {c}": (c, height + 1) for c, height in heights.items() if height < 6}
