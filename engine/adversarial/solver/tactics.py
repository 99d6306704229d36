"""What the solver can tell about a position without searching it.

`dangers` are always the empty squares that would complete four for the player not to move.
"""

from engine.adversarial.solver.scores import BEYOND, win_on
from engine.games.bits import count, members
from engine.games.connect_four import (
    BOARD,
    BOTTOM_ROW,
    HEIGHT,
    RIGHT,
    SQUARES,
    ConnectFour,
    column_bits,
    has_four,
    playable,
)

ODD_ROWS = BOTTOM_ROW * 0b010101
EVEN_ROWS = BOARD ^ ODD_ROWS


def safe_moves(state: ConnectFour, dangers: int) -> int:
    """The squares that the mover can play without losing to the very next disc."""
    moves = playable(state.taken)
    blocks = moves & dangers
    if blocks:
        moves = 0 if blocks & (blocks - 1) else blocks
    return moves & ~(dangers >> 1)


def ceiling(state: ConnectFour, dangers: int) -> int:
    """A score that the mover, who cannot win at once, cannot beat; BEYOND if none is evident."""
    if not safe_moves(state, dangers):
        return -win_on(state.plies + 2)
    if state.player() == 0:
        return _against_follow_up(state, dangers, EVEN_ROWS)
    # The first player can follow up only with an odd threat, whose column then never fills.
    for square in members(dangers & ODD_ROWS & ~playable(state.taken)):
        score = _against_follow_up(state, dangers, EVEN_ROWS ^ column_bits(square // RIGHT + 1))
        if score != BEYOND:
            return score
    return BEYOND


def _against_follow_up(state: ConnectFour, dangers: int, rows: int) -> int:
    """The mover's best hope if the opponent only ever answers, as in Allis's claimeven.

    The opponent claims the empty squares of `rows` by playing on top of the mover's last disc.
    Those already playable cannot be claimed so, but there is an even number of them, and one
    answers another. Unless all that is unclaimed holds a four, the mover cannot win.
    """
    claimed = rows & ~state.taken & ~playable(state.taken)
    never_played = _above(dangers & claimed)
    hopes = state.mine | BOARD & ~(state.taken | claimed | never_played)
    if has_four(hopes):
        return BEYOND
    if has_four(state.mine ^ state.taken | claimed):
        return -win_on(SQUARES - count(never_played))
    return 0


def _above(squares: int) -> int:
    """Every square that is higher in its column than one of these."""
    stops = squares | BOTTOM_ROW << HEIGHT
    return BOARD & ~(stops ^ (stops - BOTTOM_ROW))


def promise(move: int, threats: int, dangers: int) -> int:
    """How good a move looks: the threats that its maker would have that are likely to matter."""
    # A threat just above the opponent's is never reached, and one just above the move is blocked.
    return count(threats & ~((dangers | move) << 1))
