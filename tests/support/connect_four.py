"""Seeded Connect Four positions."""

from random import Random

from engine import ConnectFour


def quiet_position(seed, plies):
    """A random position with this many discs, in which nobody has yet had a win on offer."""
    rng = Random(f"{seed} {plies}")
    while True:
        state = ConnectFour()
        while state.plies < plies and (safe := _safe_children(state)):
            state = rng.choice(safe)
        if state.plies == plies:
            return state


def _safe_children(state):
    children = (state.result(column) for column in state.actions())
    return [
        child
        for child in children
        if not any(child.result(reply).utility(child.player()) for reply in child.actions())
    ]
