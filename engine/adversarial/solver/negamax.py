"""The solver's search: negamax with a null window."""

from typing import NamedTuple

from engine.adversarial.deadline import OutOfTimeError, expired
from engine.adversarial.solver.book import BOOK_PLIES, MISSING, look_up
from engine.adversarial.solver.scores import win_on
from engine.games.bits import count
from engine.games.connect_four import (
    SQUARES,
    ConnectFour,
    column_bits,
    playable,
    winning_squares,
)
from engine.twins.memory import Array, prefetch, unchecked

TABLE_WORDS = 1 << 23
SCRATCH_WORDS = 8 * (SQUARES + 2)
CENTRE_FIRST = (4, 3, 5, 2, 6, 1, 7)


class Memory(NamedTuple):
    table: Array
    scratch: Array
    book: Array
    alarm: Array
    book_plies: int


def probe(state: ConnectFour, target: int, memory: Memory) -> int:
    table, scratch, book, alarm, plies = memory
    bare = Memory(unchecked(table), unchecked(scratch), unchecked(book), unchecked(alarm), plies)
    return bound(state, target, bare)


def _slot(key: int) -> int:
    return (key * 0x1E3779B97F4A7C15 >> 40) & TABLE_WORDS - 1


def bound(state: ConnectFour, target: int, memory: Memory) -> int:  # noqa: C901
    """A lower bound of at least `target`, or an upper bound below it. The mover has no four."""
    if expired(memory.alarm):
        raise OutOfTimeError
    mine, taken, plies = state
    moves, dangers = playable(taken), winning_squares(mine ^ taken, taken)
    forced = moves & dangers
    if forced:
        moves = 0 if forced & forced - 1 else forced
    moves &= ~(dangers >> 1)
    if not moves:
        return -win_on(plies + 2)
    if plies >= SQUARES - 2:
        return 0
    low, high = -win_on(plies + 4), win_on(plies + 3)
    key = mine + taken
    entry = memory.table[_slot(key)]
    if entry >> 12 == key and entry:
        low, high = (entry >> 6 & 63) - 32, (entry & 63) - 32
    if low >= target:
        return low
    if high < target:
        return high
    if plies == memory.book_plies:
        found = look_up(memory.book, state)
        if found != MISSING:
            score = win_on(BOOK_PLIES + 100 - abs(found))
            return score if found > 0 else -score if found else 0
    queue = memory.scratch
    start = end = plies * 8
    for i in range(7):
        move = moves & column_bits(CENTRE_FIRST[i])
        if move:
            prefetch(memory.table, _slot((mine ^ taken) + (taken | move)))
            item = (count(winning_squares(mine | move, taken | move)) * 8 + 7 - i) << 49 | move
            place = end
            while place > start and queue[place - 1] < item:
                queue[place] = queue[place - 1]
                place -= 1
            queue[place] = item
            end += 1
    best = -32
    for place in range(start, end):
        best = max(best, -bound(state.after(queue[place] & (1 << 49) - 1), 1 - target, memory))
        if best >= target:
            break
    low, high = (best, high) if best >= target else (low, best)
    memory.table[_slot(key)] = key << 12 | low + 32 << 6 | high + 32
    return best
