"""For the claims that sum up an algorithm or place it among others, whether each holds."""

from itertools import product
from math import factorial, isclose
from statistics import pstdev

import networkx as nx

from engine import minimax
from engine.pathfinding import ASTAR, BFS, DFS, GREEDY, UCS, Edge, Graph, search
from tests.bot.glossary.claims import game_checks as trees
from tests.bot.glossary.claims.path_checks import always, ever, optimal, unit, work
from tests.bot.glossary.claims.searches import (
    CUTOFF,
    admissible,
    beam_depth,
    cheapest,
    climb,
    consistent,
    deepening,
    depth_limited,
    example,
    fewest,
    with_h,
)


def steps(path):
    return len(path) - 1


def heeds_costs(algorithm):
    return ever(lambda g: search(g, algorithm).path != search(unit(g), algorithm).path)


def heeds_h(algorithm):
    def order(graph):
        return search(graph, algorithm).expanded

    return ever(lambda g: order(g) != order(with_h(g, lambda _: 0)))


def network(graph):
    made = nx.DiGraph()
    made.add_weighted_edges_from((a, b, cost) for a, b, cost, _ in graph.arcs())
    return made


def from_the_start(graph):
    return nx.single_source_dijkstra_path_length(network(graph), "S")


def spreads_evenly(graph, algorithm, h):
    """Whether it expands in order of g + h, and all that are below the cheapest cost."""
    f = {state: g + h(state) for state, g in from_the_start(graph).items()}
    expanded = search(graph, algorithm).expanded
    inside = {state for state in f if f[state] < cheapest(graph)}
    return expanded == sorted(expanded, key=f.get) and inside <= set(expanded)


def diameter(graph):
    lengths = nx.all_pairs_shortest_path_length(network(graph))
    return max(max(row.values()) for _, row in lengths)


def stops_early_at_a_negative_goal():
    edges = [Edge("S", "G", 4, True), Edge("S", "A", 1, True), Edge("A", "G", 1, True)]
    return search(Graph(edges, "S", ["G"], {"S": 0, "A": 0, "G": -5}), ASTAR).cost == 4


def puzzle_states():
    pairs = [(a, b) for a, b in product(range(9), repeat=2) if b - a == 3 or b - a == 1 <= b % 3]
    seen = level = {"012345678"}
    while level:
        level = {
            state.translate({ord(state[a]): state[b], ord(state[b]): state[a]})
            for state in level
            for a, b in pairs
            if "0" in (state[a], state[b])
        } - seen
        seen |= level
    return len(seen)


def induced(nested, mover=0):
    """Both players' payoffs by backward induction, where each mover raises their own."""
    if not isinstance(nested, list):
        return nested, -nested
    return max((induced(each, 1 - mover) for each in nested), key=lambda pay: pay[mover])


def leaves(nested):
    return (
        [leaf for each in nested for leaf in leaves(each)] if isinstance(nested, list) else [nested]
    )


def reads_every_leaf(nested):
    return len(trees.read(nested, algorithm=minimax)) == len(leaves(nested))


def error(playouts):
    return pstdev(sum(each) / playouts for each in product((0, 1), repeat=playouts))


CHECKS = {
    "bfs-tradeoffs": lambda: (
        always(lambda g: steps(search(g, BFS).path) == fewest(g)) and not optimal(BFS)
    ),
    "ucs-tradeoffs": lambda: optimal(UCS) and not heeds_h(UCS),
    "greedy-tradeoffs": lambda: (
        ever(lambda g: work(g, GREEDY) < work(g, ASTAR), admissible)
        and not optimal(GREEDY, admissible)
    ),
    "astar-tradeoffs": lambda: (
        optimal(ASTAR, admissible)
        and ever(lambda g: work(g, ASTAR) < work(g, UCS), admissible)
        and not optimal(ASTAR)
    ),
    "ids-tradeoffs": lambda: always(lambda g: steps(deepening(g)) == fewest(g)),
    "dls-tradeoffs": lambda: (
        always(lambda g: depth_limited(g, fewest(g) - 1) == CUTOFF)
        and ever(lambda g: steps(depth_limited(g, 6)) > fewest(g))
    ),
    "beam-tradeoffs": lambda: ever(lambda g: beam_depth(g, 2) is None),
    "order-value": lambda: trees.ever(
        lambda t: trees.solved(trees.mirrored(t), trees.alpha_beta).value != trees.value(t)
    ),
    "hill-tradeoffs": lambda: climb(example("dead-end"), "S") != "G",
    "minimax-tradeoffs": lambda: trees.always(
        lambda t: trees.solved(t).value == trees.value(t) and reads_every_leaf(t)
    ),
    "alpha-beta-tradeoffs": lambda: (
        trees.always(lambda t: trees.solved(t, trees.alpha_beta).value == trees.value(t))
        and trees.ever(lambda t: len(trees.read(trees.best_first(t))) < len(trees.read(t)))
    ),
    "ignores-costs": lambda: heeds_costs(DFS) or heeds_costs(BFS),
    "which-uninformed": lambda: (
        [each for each in (BFS, DFS, UCS, GREEDY, ASTAR) if heeds_h(each)] == [GREEDY, ASTAR]
    ),
    "ucs-name": lambda: always(lambda g: spreads_evenly(g, UCS, lambda _: 0)),
    "astar-contours": lambda: always(lambda g: spreads_evenly(g, ASTAR, g.h), consistent),
    "diameter": lambda: always(lambda g: isinstance(depth_limited(g, diameter(g)), list)),
    "negative-heuristic": stops_early_at_a_negative_goal,
    "puzzle-states": lambda: puzzle_states() == factorial(9) // 2 == 181_440,
    "backward-induction": lambda: trees.always(lambda t: trees.solved(t).value == induced(t)[0]),
    "minimax-greedy": lambda: trees.always(
        lambda t: trees.solved(t).value == trees.value(max(t, key=lambda m: max(leaves(m))), 1)
    ),
    "minimax-exhaustive": lambda: trees.always(reads_every_leaf),
    "playout-error": lambda: isclose(error(3), 2 * error(12)),
}
