"""One iteration of Monte Carlo tree search (UCT): selection, expansion, simulation, backup."""

from math import inf, log, sqrt
from typing import Any, NamedTuple

from engine.adversarial.deadline import expired
from engine.games.protocol import CHANCE, State
from engine.twins.memory import Array, unchecked, zeros

EXPLORATION = sqrt(2)
ROOT = NONE = 0  # the root is nobody's child or sibling, so its number can also mean "no node"


class Tree(NamedTuple):
    """A node is an index into these arrays. Iteration n adds at most one, which is node n."""

    visits: Array
    total: Array  # the utilities of its rollouts, summed for the player who moved into the node
    mover: Array  # that player
    action: Array  # that move
    mean: Array  # these two follow from the counts, and are kept to spare selection the divisions
    doubt: Array
    parent: Array
    last_child: Array
    sibling: Array  # the child that its parent added before this one
    tried: Array  # how many children it has

    @staticmethod
    def with_room_for(iterations: int) -> "Tree":
        kinds = ("d" if field in ("total", "mean", "doubt") else "i" for field in Tree._fields)
        return Tree(*(zeros(iterations + 1, kind) for kind in kinds))  # type: ignore[arg-type]


def ucb1(mean: float, visits: int, parent_visits: int, exploration: float = EXPLORATION) -> float:
    """A move's mean value, plus a bonus that shrinks as it is tried more than its siblings.

    >>> round(ucb1(0.5, 10, 100), 3)
    1.46
    """
    return mean + curiosity(parent_visits, exploration) * doubt(visits) if visits else inf


def curiosity(parent_visits: int, exploration: float) -> float:
    """UCB1's bonus is C·√(ln N / n). This is the factor that siblings share: C·√(ln N)."""
    return exploration * sqrt(log(parent_visits))


def doubt(visits: int) -> float:
    """The factor of the bonus that is a move's own: 1/√n."""
    return 1 / sqrt(visits)


def backed_up(visits: int, total: float, utility: float) -> tuple[int, float]:
    """A node's counts after a rollout worth `utility` to the player who moved into the node."""
    return visits + 1, total + utility


def grow(tree: Tree, root: State, dice: Array, iterations: int, alarm: Array) -> None:
    bare = unchecked(tree)
    for _ in range(iterations):
        if expired(alarm):
            break
        iterate(bare, root, dice, None)


def iterate(tree: Tree, root: State, dice: Array, rollout: list[int] | None) -> tuple[int, State]:
    """Returns the node that the rollout left the tree from, and the finished game."""
    node, state = select(tree, root, dice)
    if not state.is_terminal():
        node, state = expand(tree, node, state)
    end = simulate(state, dice, rollout)
    backup(tree, node, end)
    return node, end


def select(tree: Tree, state: State, dice: Array) -> tuple[int, State]:
    """Follow the highest UCB1 down to a node with an untried move, or to the end of the game."""
    node = ROOT
    while tree.tried[node] and tree.tried[node] == len(state.actions()):
        if state.player() == CHANCE:
            node = _child_by(tree, node, random_action(state, dice))
        else:
            node = _highest_ucb1(tree, node)
        state = state.result(tree.action[node])
    return node, state


def expand(tree: Tree, node: int, state: State) -> tuple[int, State]:
    """Add a child for the node's first untried move."""
    child, action = tree.visits[ROOT] + 1, state.actions()[tree.tried[node]]
    tree.mover[child], tree.action[child], tree.parent[child] = state.player(), action, node
    tree.sibling[child], tree.last_child[node] = tree.last_child[node], child
    tree.tried[node] += 1
    return child, state.result(action)


def simulate(state: State, dice: Array, rollout: list[int] | None) -> State:
    """Play random moves to the end of the game, noting them in `rollout` if there is one."""
    while not state.is_terminal():
        action = random_action(state, dice)
        if rollout is not None:
            rollout.append(action)
        state = state.result(action)
    return state


def backup(tree: Tree, node: int, end: State) -> None:
    """Count the result in every node up to the root, each from the side of its own mover."""
    while node != ROOT:
        mover = tree.mover[node]
        utility = 0.0 if mover == CHANCE else float(end.utility(mover))
        visits, total = backed_up(tree.visits[node], tree.total[node], utility)
        tree.visits[node], tree.total[node] = visits, total
        tree.mean[node], tree.doubt[node] = total / visits, doubt(visits)
        node = tree.parent[node]
    tree.visits[ROOT] += 1


def _highest_ucb1(tree: Tree, node: int) -> int:
    shared = curiosity(tree.visits[node], EXPLORATION)
    best, highest, child = NONE, -inf, tree.last_child[node]
    while child != NONE:
        score = tree.mean[child] + shared * tree.doubt[child]
        if score >= highest:  # children are linked last to first, so the first wins a tie
            best, highest = child, score
        child = tree.sibling[child]
    return best


def _child_by(tree: Tree, node: int, action: int) -> int:
    child: int = tree.last_child[node]
    while tree.action[child] != action:
        child = tree.sibling[child]
    return child


def random_action(state: State, dice: Array) -> int:
    """A player's moves are equally likely, and chance's have their own probabilities."""
    actions = state.actions()
    if state.player() != CHANCE:
        return actions[roll(dice, len(actions))]
    left = roll(dice, 1 << 31) / (1 << 31)
    for action in actions:
        left -= probability(state, action)
        if left < 0:
            return action
    return actions[-1]


def probability(state: Any, action: int) -> float:
    """Apart, so that its twin can do without the method in a game that has no chance."""
    return float(state.probability(action))


def roll(dice: Array, sides: int) -> int:
    """A number below `sides`, from a linear congruential generator that compiles unchanged."""
    dice[0] = ((dice[0] * 6364136223846793005 & (1 << 62) - 1) + 1) & (1 << 62) - 1
    return int((dice[0] >> 31) * sides >> 31)
