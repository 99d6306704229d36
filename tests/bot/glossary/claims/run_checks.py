"""For each claim about how a search runs, a computation of whether its answer is yes, or holds."""

from functools import cache, reduce
from itertools import pairwise, permutations
from random import Random

from engine import TicTacToe, alpha_beta, expectiminimax, mcts, minimax
from engine.adversarial.ucb1 import ucb1
from engine.analysis.value_iteration import win_chance
from engine.games.pig import ROLL, Pig
from engine.games.tree import MAX, MIN, GameTree
from engine.pathfinding import ASTAR, BERKELEY, BFS, DFS, GREEDY, search
from tests.bot.glossary.claims import path_checks as paths
from tests.bot.glossary.claims.game_checks import (
    START,
    always,
    ever,
    example,
    expectimax,
    leaves_read,
    perfectly_ordered_leaves,
    positions,
    read,
    recorded,
    sampled,
    shape,
    solved,
    value,
    visits,
    worst_end,
    worth,
)  # fmt: skip
from tests.bot.glossary.claims.searches import admissible, cheapest, consistent, graphs, ordered_by

SEEDS = range(10)


def bellman_holds(i, j, k, goal=20):
    def p(i, j, k):
        return 1 if i + k >= goal else win_chance(Pig(goal, i, j, k), 0)

    roll = (1 - p(j, i, 0) + sum(p(i, j, k + face) for face in range(2, 7))) / 6
    return abs(p(i, j, k) - max(1 - p(j, i + k, 0), roll)) < 1e-9


def backs_up(nested):
    walked = recorded(GameTree.of(nested), minimax).walk()
    return all(
        visit.value
        == (max if visit.state.player() == MAX else min)(c.value for c in visit.children)
        for visit in walked
        if visit.children
    )


def reads_left_to_right(nested):
    tree, order = GameTree.of(nested), []

    class Watched:
        def __init__(self, node):
            self.node = node

        def __getattr__(self, name):
            return getattr(self.node, name)

        def result(self, move):
            order.append(child := self.node.result(move))
            return Watched(child)

    minimax(Watched(tree), max_player=MAX)
    return order == list(tree.walk())[1:]


def window_widens(visit):
    windows = [child.window_in for child in visit.children]
    return any(b[0] < a[0] or b[1] > a[1] for a, b in pairwise(windows))


def cut_by_the_other_side(visit):
    alpha, beta = visit.window_in
    return visit.value >= beta if visit.state.player() == MAX else visit.value <= alpha


def mirror_images_agree():
    def worth(moves):
        return max(positions()[reduce(TicTacToe.result, moves, START)].values())

    mirror, turn = (2, 1, 0, 5, 4, 3, 8, 7, 6), (2, 5, 8, 1, 4, 7, 0, 3, 6)
    return all(
        worth(moves) == worth(image[move] for move in moves)
        for moves in permutations(range(9), 3)
        for image in (mirror, turn)
    )


def likes_a_lost_position():
    return any(
        minimax(state, depth=1, win=100).value > 0 > max(each.values())
        for state, each in positions().items()
    )


def rounds():
    return [mcts(START, 300, seed, compiled=False).last for seed in SEEDS]


def playout_ends_the_game(last):
    state = START
    for move in (*(each.move for each in last.backup), *last.rollout):
        state = state.result(move)
    return state.is_terminal()


def favourite(text):
    return mcts(GameTree.parse(text), 2000).move


def worths(text):
    return {expectiminimax(each, max_player=MAX).value for each in GameTree.parse(text).children}


def ties_keep_the_cost(graph):
    orders = (lambda g, h, _: g + h + h / 1000, lambda g, h, _: g + h + g / 1000)
    return all(ordered_by(graph, f).cost == cheapest(graph) for f in orders)


def deeper_is_stronger():
    totals = [sum(worth(state, depth) for state in positions()) for depth in (1, 2, 4, 6)]
    return totals == sorted(totals) and totals[0] < totals[-1]


def plies_to_see(board, move):
    """The least depth at which a search that plays the move first sees the game decided."""
    after = TicTacToe.parse(board).result(move)
    return next(d + 1 for d in range(1, 9) if abs(minimax(after, depth=d, win=100).value) > 50)


@cache
def reachable(state=START):
    later = () if state.is_terminal() else (reachable(state.result(m)) for m in state.actions())
    return frozenset({state}).union(*later)


def wins_at_once(state, player):
    mover = state._replace(to_move=player)
    return sum(mover.result(move).utility(player) > 0 for move in state.actions())


def forks_win():
    playing = [(state, state.player()) for state in reachable() if not state.is_terminal()]
    forked = [s for s, p in playing if wins_at_once(s, 1 - p) > 1 and not wins_at_once(s, p)]
    return forked and all(alpha_beta(s, max_player=s.player()).value < 0 for s in forked)


def cut_as_by_hand(visit):
    """At the first child that reaches the other side's bound, and no sooner."""
    alpha, beta = visit.window_in
    is_max = visit.state.player() == MAX
    reached = [c.value >= beta if is_max else c.value <= alpha for c in visit.children]
    return not any(reached[:-1]) and (reached[-1] or not visit.pruned)


def greedy_is_quick_but_not_optimal():
    greedy, astar = (sum(paths.work(g, a) for g in graphs(consistent)) for a in (GREEDY, ASTAR))
    return greedy < astar and not paths.optimal(GREEDY, consistent)


CHECKS = {
    "why-deeper": deeper_is_stronger,
    "fork-depth": lambda: (
        (plies_to_see("XO./.X./..O", 3), plies_to_see("X../.O./..X", 2)) == (3, 4)
    ),
    "fork-strong": forks_win,
    "why-zero-sum": lambda: (
        {(s.utility(0), s.utility(1)) for s in reachable() if s.is_terminal()}
        == {(1, -1), (-1, 1), (0, 0)}
    ),
    "by-hand": lambda: always(lambda t: all(cut_as_by_hand(v) for v in visits(t) if v.children)),
    "strict-pruning": lambda: (
        always(lambda t: solved(t, alpha_beta, strict=True).value == value(t))
        and always(lambda t: read(t) <= read(t, strict=True))
        and ever(lambda t: read(t) != read(t, strict=True))
    ),
    "average-unseen": lambda: expectimax([[1, 2, 3, 4, 5, 6]]).value == 3.5,
    "greedy-use": greedy_is_quick_but_not_optimal,
    # Berkeley's DFS pushes the neighbours as they come, and the textbook's follows the recursion.
    "dfs-recursive": lambda: paths.always(
        lambda g: search(g, DFS).expanded == search(g, DFS, BERKELEY).expanded
    ),
    "ids-complexity": lambda: 3**5 <= paths.steps_of_deepening(paths.TREE) < 3 * 3**5,
    "generated-expanded": lambda: paths.always(
        lambda g: len((run := search(g, BFS)).expanded) < len(run.states)
    ),
    "dfs-tradeoffs": lambda: paths.widest(paths.TREE, DFS) <= 3 * 5 and not paths.optimal(DFS),
    "astar-ties": lambda: paths.always(ties_keep_the_cost, consistent),
    "underestimate": lambda: not paths.optimal(ASTAR, admissible),
    "why-alternate": lambda: always(backs_up),
    "backing-up": lambda: always(backs_up),
    "assume-best": lambda: always(lambda t: worst_end(GameTree.of(t)) >= value(t)),
    "minimax-depth-first": lambda: always(reads_left_to_right),
    "minimax-recursion": lambda: always(lambda t: solved(t, root=MIN).value == value(t, MIN)),
    "minimax-complete": lambda: always(lambda t: value(t[solved(t).move], MIN) == value(t)),
    "minimax-learns": lambda: ever(lambda t: solved(t).move != solved(t).move),
    # A typed tree has no evaluation function.
    "minimax-heuristic": lambda: ever(lambda t: solved(t).value != value(t)),
    "symmetry": mirror_images_agree,
    "evaluation-wrong": likes_a_lost_position,
    "alpha-beta-limits": lambda: len(leaves_read(example("worst-order"))) == 9,
    "alpha-beta-complexity": lambda: (
        perfectly_ordered_leaves(4, 4)
        < 2 * 4**2
        < len(leaves_read(GameTree.of(shape(Random(0), 4, 4))))
    ),
    "alpha-rises": lambda: ever(lambda t: any(map(window_widens, visits(t)))),
    "root-children": lambda: ever(lambda t: visits(t)[0].pruned),
    "two-cuts": lambda: always(
        lambda t: all(cut_by_the_other_side(v) for v in visits(t) if v.pruned)
    ),
    "pruning-with-limit": lambda: all(
        alpha_beta(s, depth=3, win=100).value == minimax(s, depth=3, win=100).value
        for s in positions()
    ),
    "why-average": lambda: expectimax([[2, 2], [1, 100]]).move != solved([[2, 2], [1, 100]]).move,
    "expected-not-sure": lambda: min((bets := [[0, 0], [-1, 1, 1]])[expectimax(bets).move]) > 0,
    "risk-neutral": lambda: len(worths("[5, chance(1/2: 0, 1/2: 10)]")) > 1,
    "mcts-select": lambda: all(
        choice.chosen.ucb1 == max(each.ucb1 for each in choice.among)
        for last in rounds()
        for choice in last.selection
    ),
    "pig-bellman": lambda: all(bellman_holds(*each) for each in permutations(range(10), 3)),
    "iteration-cycles": lambda: reduce(Pig.result, (ROLL, 1, ROLL, 1), Pig()) == Pig(),
    "equal-moves": lambda: solved([[3, 5], [3, 9]]).move == 0,
    "why-playouts": lambda: sampled(3000).move == 4,
    "ucb-terms": lambda: (
        ucb1(0.5, 5, 50) < min(ucb1(0.6, 5, 50), ucb1(0.5, 4, 50), ucb1(0.5, 5, 60))
    ),
    "mcts-dice": lambda: favourite("[chance(1/4: 1, 3/4: -1), chance(3/4: 1, 1/4: -1)]") == 1,
    "mcts-depth": lambda: len({len(last.selection) for last in rounds()}) == 1,
    "mcts-node": lambda: sum(sampled(300).visits.values()) == 300,
    "mcts-repeatable": lambda: len({mcts(START, 20, s, compiled=False).move for s in SEEDS}) == 1,
    "playout-length": lambda: all(map(playout_ends_the_game, rounds())),
    # Perfect play draws from the empty board.
    "win-rate-chance": lambda: max(map(abs, sampled(1000).means.values())) < 0.1,
}
