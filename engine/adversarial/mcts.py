"""Monte Carlo tree search: runs the iterations of `uct`, and reports what they found."""

from random import Random
from typing import NamedTuple

from engine.adversarial.deadline import Deadline
from engine.adversarial.uct import EXPLORATION, NONE, ROOT, Tree, grow, iterate, select, ucb1
from engine.games.connect_four import ConnectFour
from engine.games.protocol import CHANCE, State
from engine.games.tic_tac_toe import TicTacToe
from engine.twins import twin
from engine.twins.memory import Array, zeros

MAX_SIMULATIONS = 5_000_000  # the tree takes 52 bytes for each


class MoveStats(NamedTuple):
    """A node's counts at one moment, from the side of `player`, who makes `move`."""

    move: int
    player: int
    visits: int
    total: float  # of utilities: +1 a win, 0 a draw, −1 a loss; always 0 for CHANCE
    parent_visits: int

    @property
    def mean(self) -> float:
        """From −1 to +1."""
        return self.total / self.visits

    @property
    def ucb1(self) -> float:
        return ucb1(self.mean, self.visits, self.parent_visits)


class Choice(NamedTuple):
    """One step of selection: the move with the highest UCB1 or, at a chance node, by luck."""

    chosen: MoveStats
    among: tuple[MoveStats, ...]


class Iteration(NamedTuple):
    """One real iteration, phase by phase."""

    selection: tuple[Choice, ...]  # with the counts as they stood before this iteration
    expanded: int | None  # the move added to the tree; None if selection reached the game's end
    rollout: tuple[int, ...]
    utility: float  # how the rollout ended, for the player to move at the root
    backup: tuple[MoveStats, ...]  # the selected and expanded nodes afterwards, from the top


class Sampled(NamedTuple):
    move: int  # the most visited; on a tie the higher mean, and then the first
    simulations: int
    moves: dict[int, MoveStats]  # every root move that was tried, from the side of the mover
    cut_short: bool  # the deadline came before the simulations that were asked for
    last: Iteration
    exploration: float = EXPLORATION

    @property
    def visits(self) -> dict[int, int]:
        return {move: stats.visits for move, stats in self.moves.items()}

    @property
    def means(self) -> dict[int, float]:
        return {move: stats.mean for move, stats in self.moves.items()}


def mcts(
    state: State,
    simulations: int = 10_000,
    seed: int = 0,
    deadline: Deadline | None = None,
    *,
    compiled: bool | None = None,
) -> Sampled:
    """Choose a move by sampling games. By default Connect Four and tic-tac-toe run compiled.

    One simulation runs whatever the deadline. The same seed and the number of simulations that
    ran give the same tree again, compiled or not.

    >>> mcts(TicTacToe.parse("XX./OO./..."), simulations=200, seed=1, compiled=False).move
    2
    """
    if not 1 <= simulations <= MAX_SIMULATIONS:
        raise ValueError(f"simulations must be from 1 to {MAX_SIMULATIONS:,}")
    if state.is_terminal():
        raise ValueError("the game is over, so there is no move to choose")
    if state.player() == CHANCE:
        raise ValueError("chance moves here, so there is no move to choose")
    if compiled is None:
        compiled = isinstance(state, ConnectFour | TicTacToe)
    tree, dice = Tree.with_room_for(simulations), zeros(1)
    dice[0] = Random(seed).getrandbits(62)
    run = twin(grow) if compiled else grow
    run(tree, state, dice, simulations - 1, (deadline or Deadline()).alarm)
    last = _watch_iteration(tree, state, dice)
    moves = _children(tree, ROOT)
    best = max(moves, key=lambda stats: (stats.visits, stats.mean))
    done = tree.visits[ROOT]
    return Sampled(best.move, done, {each.move: each for each in moves}, done < simulations, last)


def _watch_iteration(tree: Tree, root: State, dice: Array) -> Iteration:
    # Selection changes nothing but the dice, so `iterate` takes the path found with a copy of them.
    selected, _ = select(tree, root, memoryview(bytearray(dice)).cast("q"))
    selection = tuple(
        Choice(_stats(tree, node), _children(tree, tree.parent[node]))
        for node in _path(tree, selected)
    )
    rollout: list[int] = []
    leaf, end = iterate(tree, root, dice, rollout)
    expanded = None if leaf == selected else tree.action[leaf]
    backup = tuple(_stats(tree, node) for node in _path(tree, leaf))
    return Iteration(selection, expanded, tuple(rollout), float(end.utility(root.player())), backup)


def _path(tree: Tree, node: int) -> list[int]:
    return [] if node == ROOT else [*_path(tree, tree.parent[node]), node]


def _children(tree: Tree, node: int) -> tuple[MoveStats, ...]:
    children, child = [], tree.last_child[node]
    while child != NONE:
        children.append(_stats(tree, child))
        child = tree.sibling[child]
    return tuple(reversed(children))


def _stats(tree: Tree, node: int) -> MoveStats:
    counts = tree.visits[node], tree.total[node], tree.visits[tree.parent[node]]
    return MoveStats(tree.action[node], tree.mover[node], *counts)
