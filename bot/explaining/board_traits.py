"""What a move on a board is like, as people would describe it: where it is, and by which marks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]  # from the bottom left
Marks: TypeAlias = Mapping[Cell, str]  # "my" or "your", in the order of play
Moves: TypeAlias = Sequence[tuple[int, str]]  # each with whose it is

# Where a mark is, if the move stands in that relation to it.
_NEIGHBOURS = {
    "above": [(0, -1)],
    "below": [(0, 1)],
    "left of": [(1, 0)],
    "right of": [(-1, 0)],
    "beside": [(1, 0), (-1, 0)],
    "aslant": [(1, 1), (1, -1), (-1, 1), (-1, -1)],
}
_COUNTED = "refused", "blocks", "threatens", "corner", "left", "right", "above my", "above your"
_DIRECTIONS = {"row": (1, 0), "column": (0, 1), "rising": (1, 1), "falling": (1, -1)}


class Board(NamedTuple):
    width: int
    height: int
    line: int  # the marks in a winning one
    falls: bool  # whether a move is a column, counted from 1, or a square in reading order

    def cell(self, action: int, marks: Marks) -> Cell:
        if self.falls:
            return action - 1, _height(action - 1, marks)
        return action % self.width, self.height - 1 - action // self.width

    def after(self, marks: Marks, moves: Moves) -> Marks:
        placed = dict(marks)
        for action, mover in moves:
            placed.setdefault(self.cell(action, placed), mover)
        return placed

    def made(self, marks: Marks, moves: Moves) -> list[set[str]]:
        """The traits of each move in turn."""
        every = []
        for move in moves:
            every.append(self.traits(*move, marks))
            marks = self.after(marks, [move])
        for mover in dict.fromkeys(mover for _, mover in moves):
            _count([each for each, (_, by) in zip(every, moves, strict=True) if by == mover])
        return every

    def traits(self, action: int, mover: str, marks: Marks) -> set[str]:
        """
        >>> "above your corner" in Board(3, 3, 3, False).traits(3, "my", {(0, 0): "your"})
        True
        """
        cell = self.cell(action, marks)
        if cell in marks:  # a try at a hidden mark
            return {*_place(self, cell), "refused", f"refused at {_sort(self, cell)}"}
        return {
            *_place(self, cell),
            *self._by_marks(cell, marks),
            *self._in_lines(cell, mover, marks),
            *(self._on_its_stack if self.falls else self._across)(cell, mover, marks),
        }

    def _by_marks(self, cell: Cell, marks: Marks) -> Iterator[str]:
        (x, y), ends = cell, _ends(marks)
        for relation, steps in _NEIGHBOURS.items():
            for other in ((x + across, y + up) for across, up in steps):
                if owner := marks.get(other):
                    sorts = ("", _sort(self, other), *ends.get(other, ()))
                    yield from (f"{relation} {owner} {each}".strip() for each in sorts)
        for across, up in _DIRECTIONS.values():
            ahead, behind = marks.get((x + across, y + up)), marks.get((x - across, y - up))
            if ahead and behind:
                yield from ("between", f"between {ahead if ahead == behind else 'both'}")

    def _in_lines(self, cell: Cell, mover: str, marks: Marks) -> Iterator[str]:
        for name, others in _lines(self)[cell]:
            held = [marks[each] for each in others if each in marks]
            if len(set(held)) == 1 and (short := len(others) - len(held)) < 2:
                deed = (("blocks", "spoils"), ("wins", "threatens"))[held[0] == mover][short]
                yield from (deed, f"{deed} {name}", f"{deed} {name.split()[0]}")

    def _on_its_stack(self, cell: Cell, mover: str, marks: Marks) -> Iterator[str]:
        x, y = cell
        under = [marks[x, row] for row in reversed(range(y))]
        yield f"own piece {min(under.count(mover) + 1, 4)} of its column"
        if under:
            run = next((n for n, owner in enumerate(under) if owner != under[0]), y)
            yield f"on {run} of {under[0]}"
        heights = [_height(column, marks) for column in range(self.width)]
        tallest = max(heights)
        for relation, column in ("on", x), ("left of", x + 1), ("right of", x - 1):
            if tallest > 1 and column in range(self.width) and heights[column] == tallest:
                yield f"{relation} the tallest"
        if 0 < x < self.width - 1 and y < min(heights[x - 1], heights[x + 1]):
            yield "in a gap"
        for (column, row), names in _ends(marks).items():
            if abs(column - x) < 2:
                side = ("by", "right of", "left of")[x - column]
                yield from (f"{side} the column of {marks[column, row]} {name}" for name in names)

    def _across(self, cell: Cell, mover: str, marks: Marks) -> Iterator[str]:
        x, y = cell
        facing = {"opposite": (2 - x, 2 - y), "along": (2 - x, y), "up or down from": (x, 2 - y)}
        ends, sort = _ends(marks), _sort(self, cell)
        for relation, other in facing.items():
            if owner := marks.get(other):
                yield from (f"{relation} {owner} {n}".strip() for n in ("", *ends.get(other, ())))
        alike = sum(owner == mover and _sort(self, each) == sort for each, owner in marks.items())
        yield f"own {sort} {alike + 1}"
        for (column, row), owner in marks.items():
            if (column == x) != (row == y):
                yield f"in the {'column' if column == x else 'row'} of {owner}"


def _count(own: Sequence[set[str]]) -> None:
    """Adds "first blocks" and the like, to one player's moves."""
    for trait in _COUNTED:
        alike = [each for each in own if trait in each]
        for name, at in ("first", 0), ("second", 1), ("last", -1):
            for each in alike[at:][:1]:
                each.add(f"{name} {trait}")


def _height(column: int, marks: Marks) -> int:
    height = 0
    while (column, height) in marks:
        height += 1
    return height


def _ends(marks: Marks) -> dict[Cell, list[str]]:
    """Each player's first and last mark."""
    ends: dict[Cell, list[str]] = {}
    for name, cells in ("first", reversed(list(marks))), ("last", iter(marks)):
        for cell in {marks[each]: each for each in cells}.values():
            ends.setdefault(cell, []).append(name)
    return ends


@cache
def _sort(board: Board, cell: Cell) -> str:
    x, y = cell
    if board.falls:
        return "centre" if x == board.width // 2 else "left" if x < board.width // 2 else "right"
    return ("centre", "edge", "corner")[(x != 1) + (y != 1)]


@cache
def _place(board: Board, cell: Cell) -> tuple[str, ...]:
    x, y = cell
    if board.falls:
        out = abs(x - board.width // 2)
        return f"column {x + 1}", f"row {y + 1}", f"{out} from the centre", _sort(board, cell)
    return f"square {x} {y}", f"x {x}", f"y {y}", _sort(board, cell)


@cache
def _lines(board: Board) -> dict[Cell, list[tuple[str, list[Cell]]]]:
    """The lines through each cell, by name, each with its other cells."""
    cells = [(x, y) for x in range(board.width) for y in range(board.height)]
    through: dict[Cell, list[tuple[str, list[Cell]]]] = {cell: [] for cell in cells}
    for x, y in cells:
        for direction, (across, up) in _DIRECTIONS.items():
            line = [(x + n * across, y + n * up) for n in range(board.line)]
            name = {"row": f"row {y}", "column": f"column {x}"}.get(direction, "diagonal")
            for cell in line if line[-1] in through else ():
                through[cell].append((name, [each for each in line if each != cell]))
    return through
