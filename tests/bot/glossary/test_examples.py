"""Every number in every entry's example, worked out again by the engine."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from bot.glossary.lookup import lookup
from engine import ConnectFour, Solver, TicTacToe, alpha_beta, expectiminimax, mcts, minimax
from engine.adversarial.mcts import backed_up
from engine.adversarial.observers import Recorder
from engine.adversarial.ucb1 import ucb1
from engine.analysis.beliefs import belief_state
from engine.games.phantom import Phantom
from engine.games.pig import ROLL, Pig
from engine.games.tic_tac_toe import SQUARE_NAMES, WIN, O, X
from engine.games.tree import MAX, MIN, GameTree
from engine.pathfinding.examples import INCONSISTENT, ROMANIA
from engine.pathfinding.frontier_search import ASTAR, BFS, DFS, GREEDY, UCS, best_first
from engine.pathfinding.heuristics import check_heuristic, true_costs
from engine.pathfinding.maze import Maze
from engine.pathfinding.notation import read
from engine.pathfinding.problem import BERKELEY, CS50, TEXTBOOK
from engine.pathfinding.repeats import KeepFirst
from engine.pathfinding.run import Options, Run
from engine.pathfinding.search import search
from tests.bot.glossary.claims import tiles

ENTRIES = lookup().glossary.entries
MAP, START = read(ROMANIA).problem, TicTacToe()
X_WON, O_WON, DRAWN = map(TicTacToe.parse, ("XXX/OO./...", "XX./OOO/X..", "XXO/OOX/XOX"))
TOP_LEFT, TOP_MIDDLE, TOP_RIGHT, MIDDLE_LEFT, CENTRE, BOTTOM_RIGHT = 0, 1, 2, 3, 4, 8


def numbers(example):
    """In order, leaving out positions, trees, names such as UCB1, and the constant √2."""
    prose = re.sub(r"`[^`]*`|√2", "", example).replace("−", "-")
    return [float(n.replace(",", "")) for n in re.findall(r"(?<!\w)-?\d+(?:[,.]\d+)*", prose)]


def shown(name):
    return re.findall(r"`([^`]*)`", ENTRIES[name].example)


def board(name):
    return TicTacToe.parse(shown(name)[0])


def tree(name):
    return GameTree.parse(shown(name)[0])


def roads(*cities):
    length = {(a, b): cost for a, b, cost, _ in MAP.arcs()}
    return [length[road] for road in pairwise(cities)]


def cost(algorithm, **options):
    return search(MAP, algorithm, **options).cost


def priorities(algorithm, priority):
    """Of the nodes that leave the frontier after the start."""
    run = search(MAP, algorithm)
    return [priority(run.costs[node], MAP.h(run.states[node])) for node in run.removed[1:]]


def recorded(state, algorithm=alpha_beta, **options):
    recorder = Recorder(MAX)
    algorithm(state, max_player=MAX, observer=recorder, **options)
    return recorder.root


def skipped(state, **options):
    read_ = {visit.state.name for visit in recorded(state, **options).walk()}
    return [leaf.value for leaf in state.walk() if leaf.is_terminal() and leaf.name not in read_]


def values(state, algorithm=minimax, **options):
    return [child.value for child in recorded(state, algorithm, **options).children]


def score(state, move):
    """For the mover: ±(10 − depth), with the move itself as the first ply."""
    return minimax(state.result(move), win=WIN - 1, max_player=state.player()).value


@cache
def size(state=START):
    """The nodes and the leaves of the game tree, and its height."""
    if state.is_terminal():
        return 1, 1, 0
    nodes, leaves, heights = zip(*(size(state.result(a)) for a in state.actions()), strict=True)
    return 1 + sum(nodes), sum(leaves), 1 + max(heights)


@cache
def positions(state=START):
    following = () if state.is_terminal() else map(state.result, state.actions())
    return frozenset({state}.union(*map(positions, following)))


def endings():
    tally = Counter(state.utility(X) for state in positions() if state.is_terminal())
    return [tally.total(), tally[1], tally[-1], tally[0]]


def lines(state, plies):
    return sum(lines(state.result(a), plies - 1) for a in state.actions()) if plies else 1


def winning_column():
    (column,) = [
        c for c, verdict in Solver().verdicts(ConnectFour()).items() if verdict.outcome > 0
    ]
    return [column]


def after_a_roll(stake):
    rolling = Pig(goal=100, turn_total=stake).result(ROLL)
    return sum(rolling.probability(f) * rolling.result(f).turn_total for f in rolling.actions())


def reopening():
    graph = read(INCONSISTENT).problem
    check = check_heuristic(graph)
    assert check.admissible
    assert [(drop.source, drop.target) for drop in check.drops] == [("A", "B")]
    run = Run(graph, Options())
    unopened = best_first(run, lambda g, h: g + h, KeepFirst())
    costs = [unopened.cost, search(graph, ASTAR).cost]
    return [*(edge.cost for edge in graph.edges), graph.h("A"), graph.h("B"), *costs]


def horizon():
    state = board("horizon effect")
    move = minimax(state, depth=2, win=100).move
    assert "middle" not in SQUARE_NAMES[move]
    assert score(state, TOP_MIDDLE) == 0
    return [2, WIN + score(state, move)]


def blocking():
    state = board("block")
    (other,) = {score(state, move) for move in state.actions() if move != TOP_RIGHT}
    return [score(state, TOP_RIGHT), WIN + other, other]


def faster_win():
    state = board("depth-adjusted score")
    assert minimax(state).move == MIDDLE_LEFT  # the trap: +1/0/−1 passes over the win
    slow = score(state, MIDDLE_LEFT)
    return [score(state, BOTTOM_RIGHT), WIN - slow, slow]


def ordering():
    written = tree("move ordering")
    better = GameTree.parse(shown("move ordering")[0].replace("14,5,2", "2,5,14"))
    return [each.leaves - len(skipped(each)) for each in (written, better)]


def pruning():
    state = tree("alpha-beta pruning")
    return [*values(state, alpha_beta)[:2], *skipped(state)]


def falling_beta():
    last = recorded(tree("beta")).children[-1]
    return [*(leaf.window_in[1] for leaf in last.children[1:]), last.window_out[1]]


def equal_cut():
    assert not skipped(tree("cut-off"), strict=True)
    return skipped(tree("cut-off"))


def chance():
    node = tree("chance node")
    pairs = zip(node.probabilities, (leaf.value for leaf in node.children), strict=True)
    return [*(n for pair in pairs for n in pair), expectiminimax(node, max_player=MAX).value]


def manhattan():
    maze = Maze([b"\1" * 7] * 5, (1, 2), (4, 6))
    return [1, 2, 4, 6, 4 - 1, 6 - 2, maze.h(maze.initial)]


def exploring():
    assert ucb1(6 / 8, 8, 10, 0) > ucb1(1 / 2, 2, 10, 0)
    assert FAVOURITE < OUTSIDER
    return [6, 8, 1, 2, 0]


def first_rounds():
    visits = mcts(START, simulations=9, compiled=False).visits
    return [len(START.actions()), list(visits.values()).count(1)]


FAVOURITE, OUTSIDER = ucb1(6 / 8, 8, 10), ucb1(1 / 2, 2, 10)
BY_FAGARAS = roads("Arad", "Sibiu", "Fagaras", "Bucharest")
HIDDEN = Phantom().result(CENTRE)

RECOMPUTED = {
    "actions": lambda: [len(board("actions").actions())],
    "state space": lambda: [len(positions()), size()[0]],
    "goal test": lambda: [cost(UCS, test_on_generation=True), cost(UCS)],
    "path cost": lambda: [*BY_FAGARAS, sum(BY_FAGARAS)],
    "step cost": lambda: roads("Arad", "Sibiu"),
    "solution": lambda: [sum(BY_FAGARAS)],
    "optimal solution": lambda: [cost(UCS), sum(BY_FAGARAS)],
    "node": lambda: [*roads("Arad", "Sibiu"), sum(roads("Arad", "Zerind", "Oradea", "Sibiu"))],
    "successor": lambda: [len(MAP.actions("Arad"))],
    "priority queue": lambda: [roads("Arad", to)[0] for to in ("Sibiu", "Timisoara", "Zerind")],
    "breadth-first search": lambda: [len(search(MAP, BFS).solution), cost(BFS), cost(UCS)],
    "uniform-cost search": lambda: [*priorities(UCS, lambda g, h: g)[:3], cost(UCS)],
    "optimality": lambda: [cost(UCS), cost(GREEDY)],
    "informed search": lambda: [len(search(MAP, each).expanded) for each in (ASTAR, UCS)],
    "heuristic function": lambda: [MAP.h("Arad"), cost(UCS)],
    "greedy best-first search": lambda: [
        *priorities(GREEDY, lambda g, h: h)[:2],
        cost(GREEDY),
        cost(UCS),
    ],
    "Manhattan distance": manhattan,
    "straight-line distance": lambda: [MAP.h("Sibiu"), true_costs(MAP)["Sibiu"]],
    "A* search": lambda: priorities(ASTAR, lambda g, h: g + h),
    "admissible heuristic": lambda: [MAP.h("Arad"), true_costs(MAP)["Arad"]],
    "consistent heuristic": reopening,
    "zero-sum game": lambda: [X_WON.utility(X), X_WON.utility(O), DRAWN.utility(X)],
    "game tree": lambda: size()[:2],
    "ply": lambda: [9 - len(board("ply").actions())],
    "terminal state": endings,
    "utility": lambda: [each.utility(X) for each in (X_WON, DRAWN, O_WON)],
    "branching factor": lambda: [lines(START, 1), lines(ConnectFour(), 1), lines(ConnectFour(), 2)],
    "time and space complexity": lambda: [size()[0], size()[2] + 1],
    "limitations of game search": lambda: [size()[0], lines(ConnectFour(), 6), 6 * 7],
    "MAX and MIN": lambda: [
        3,
        12,
        8,
        *(minimax(GameTree.of([3, 12, 8], root), max_player=MAX).value for root in (MAX, MIN)),
    ],
    "minimax": lambda: [*values(tree("minimax")), minimax(tree("minimax")).value],
    "minimax value": lambda: [alpha_beta(each).value for each in (START, board("minimax value"))],
    "backed-up value": lambda: [
        14,
        5,
        2,
        minimax(GameTree.of([14, 5, 2], MIN), max_player=MAX).value,
    ],
    "perfect play": winning_column,
    "depth-adjusted score": faster_win,
    "tie-breaking": lambda: [
        *Counter(alpha_beta(START.result(a)).value for a in START.actions()).popitem()
    ][::-1],
    "depth-limited minimax": lambda: [
        values(START, depth=1)[a] for a in (CENTRE, TOP_LEFT, TOP_MIDDLE)
    ],
    "evaluation function": lambda: [
        *map(board("evaluation function").open_lines, (X, O)),
        board("evaluation function").evaluate(X),
    ],
    "horizon effect": horizon,
    "negamax": lambda: [-3, -2, -2, minimax(GameTree.of([3, 2, 2])).value],
    "alpha-beta pruning": pruning,
    "alpha": lambda: [recorded(tree("alpha")).children[1].window_in[0]],
    "beta": falling_beta,
    "cut-off": equal_cut,
    "move ordering": ordering,
    "iterative deepening": lambda: [1, 2, 3, *(minimax(START, depth=d).nodes for d in (1, 2, 3))],
    "transposition table": lambda: [size()[0], len(positions())],
    "opening book": winning_column,
    "block": blocking,
    "selection": lambda: [6, 8, 1, 2, FAVOURITE, OUTSIDER],
    "expansion": first_rounds,
    "simulation": lambda: [size(board("simulation"))[2]],
    "backup": lambda: [3, 5, *backed_up(5, 3, 1)[::-1], 2, 4, *backed_up(4, 2, 0)[::-1]],
    "UCB1": lambda: [10, 6, 8, FAVOURITE, 1, 2, OUTSIDER],
    "exploration and exploitation": exploring,
    "chance node": chance,
    "expected value": lambda: [10, after_a_roll(10), 20, after_a_roll(20)],
    "expectiminimax": lambda: values(tree("expectiminimax"), expectiminimax),
    "8-puzzle": lambda: [tiles.distances()[tiles.parse(shown("8-puzzle")[0])]],
    "misplaced tiles": lambda: [
        measure(tiles.parse(shown("misplaced tiles")[0]))
        for measure in (tiles.misplaced, tiles.manhattan, tiles.distances().get)
    ],
    "effective branching factor": lambda: [14, 3, 2, 2, 2**2, 2**3, 2 + 2**2 + 2**3],
    "expectimax": lambda: values(tree("expectimax"), expectiminimax),
    "pruning under chance": lambda: [0, 10, 6, 0, (0 + 10) / 2],
    "multi-player game": lambda: [
        *(3, 8, 8, 3),
        *(n for player in (0, 1) for n in max((3, 8), (8, 3), key=lambda u: u[player])),
    ],
    "fail-soft and fail-hard": lambda: [
        (cut := recorded(tree("fail-soft and fail-hard")).children[1]).value,
        cut.window_in[0],
    ],
    "belief state": lambda: [len(belief_state(s.view(O))) for s in (HIDDEN, HIDDEN.result(CENTRE))],
}


@pytest.mark.parametrize(
    "name", [n for n in ENTRIES if numbers(ENTRIES[n].example) or n in RECOMPUTED]
)
def test_the_numbers_in_an_example(name):
    assert name in RECOMPUTED, "add a line to RECOMPUTED for this example's numbers"
    expected = [float(number) for number in RECOMPUTED[name]()]
    assert numbers(ENTRIES[name].example) == pytest.approx(expected, abs=0.005)


def winning_squares(state):
    as_x = state._replace(to_move=X)
    return [SQUARE_NAMES[a] for a in state.actions() if as_x.result(a).utility(X) == 1]


def test_the_examples_without_numbers():
    assert winning_squares(board("threat")) == ["top-right"]
    assert winning_squares(board("fork").result(MIDDLE_LEFT)) == ["middle-right", "bottom-left"]
    assert board("player function").player() == O
    assert board("transition model").result(BOTTOM_RIGHT).notation() == shown("transition model")[1]
    assert mcts(board("Monte Carlo tree search"), 200, compiled=False).move == TOP_RIGHT
    small = read("start: S\ngoal: G\nS -> A 1\nS -> B 1\nA -> C 1\nB -> G 1").problem
    assert search(small, DFS).expanded == list("SACB")
    assert search(MAP, UCS).expanded[1] == "Zerind"
    assert board("draw") == DRAWN
    assert minimax(board("forced win"), max_player=X).value > 0
    slips = (board("blunder").result(a) for a in board("blunder").actions() if a != TOP_RIGHT)
    assert all(map(winning_squares, slips))
    firsts = [search(small, DFS, each).expanded[1] for each in (BERKELEY, CS50, TEXTBOOK)]
    assert firsts == list("BBA")
