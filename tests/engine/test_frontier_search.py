"""The frontier search, its trace and the heuristic check, against NetworkX and by hand."""

from fractions import Fraction
from math import inf

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.pathfinding import (
    ALGORITHMS,
    ASTAR,
    BERKELEY,
    BFS,
    CONVENTIONS,
    CS50,
    DFS,
    GREEDY,
    UCS,
    Edge,
    Graph,
    Trace,
    check_heuristic,
    search,
    true_costs,
)
from engine.pathfinding.search import TooManyNodesError

names = st.sampled_from("SABCDEG")
costs = st.integers(0, 9) | st.integers(0, 90).map(lambda tenths: Fraction(tenths, 10))
graphs = st.builds(
    Graph,
    st.lists(st.builds(Edge, names, names, costs, st.booleans()), min_size=4, max_size=18),
    st.just("S"),
    st.sampled_from(["G", "G", "GE", "S"]),
    st.dictionaries(names, costs | st.just(inf)),
)
conventions = st.sampled_from(list(CONVENTIONS.values()))
algorithms = st.sampled_from(list(ALGORITHMS.values()))

ONE_WAY = [("S", "A", 1), ("S", "B", 4), ("A", "B", 1), ("B", "G", 5)]
REOPENING = Graph([Edge(*edge, one_way=True) for edge in ONE_WAY], "S", "G", {"A": 6})


def oracle(graph):
    peer = nx.MultiDiGraph()
    peer.add_nodes_from(graph.nodes)
    for a, b, cost, one_way in graph.edges:
        peer.add_weighted_edges_from([(a, b, cost)] + [(b, a, cost)] * (not one_way))
    return peer


def distances(graph, weight="weight"):
    found = nx.multi_source_dijkstra_path_length(
        oracle(graph).reverse(), set(graph.goals), weight=weight
    )
    return {node: found.get(node, inf) for node in graph.nodes}


@given(graphs, conventions)
def test_uniform_cost_and_bfs_agree_with_networkx(graph, convention):
    best, fewest = distances(graph)["S"], distances(graph, lambda *_: 1)["S"]
    assert search(graph, UCS, convention).cost == (None if best == inf else best)
    assert len(search(graph, BFS, convention).path) == (0 if best == inf else fewest + 1)


@given(graphs, conventions)
def test_astar_is_optimal_with_any_admissible_heuristic(graph, convention):
    true = distances(graph)
    h = {node: true[node] if graph.h(node) else 0 for node in graph.nodes}
    graph = Graph(graph.edges, "S", graph.goals, h)
    assert check_heuristic(graph).admissible
    assert search(graph, ASTAR, convention).cost == (None if true["S"] == inf else true["S"])


@given(graphs, algorithms, conventions)
def test_every_path_is_real_and_costs_what_it_says(graph, algorithm, convention):
    run = search(graph, algorithm, convention)
    assert bool(run.path) == (distances(graph)["S"] < inf)
    if run.path:
        assert [edge.source for edge in run.solution] == run.path[:-1]
        assert all(edge in graph.actions(edge.source) for edge in run.solution)
        assert graph.is_goal(run.path[-1])
        assert sum(edge.cost for edge in run.solution) == run.cost
    assert vars(run) == vars(search(graph, algorithm, convention))


@given(graphs)
def test_textbook_dfs_visits_in_the_order_of_recursive_dfs(graph):
    graph = Graph(graph.edges, "S", [])
    assert search(graph, DFS).expanded == list(nx.dfs_preorder_nodes(oracle(graph), "S"))
    by_name = nx.dfs_preorder_nodes(oracle(graph), "S", sort_neighbors=sorted)
    assert search(graph, DFS, alphabetical=True).expanded == list(by_name)


@given(graphs, algorithms, conventions)
def test_each_step_follows_from_the_frontier_before_it(graph, algorithm, convention):
    trace = Trace(search(graph, algorithm, convention))
    for step in trace:
        before, after = trace.frontier(step.number - 1), trace.frontier(step.number)
        skips = len(step.skipped)
        assert [entry.state for entry in before[:skips]] == step.skipped
        assert set(step.skipped) <= set(trace.explored(step.number - 1))
        assert before[skips] == step.removed
        beaten = {entry.state for entry in step.added if entry.node in step.cheaper}
        kept = [entry for entry in before[skips + 1 :] if entry.state not in beaten]
        assert set(kept) <= set(after) <= {*kept, *step.added}
        if algorithm.key not in convention.duplicates:
            states = [entry.state for entry in after] + trace.explored(step.number)
            assert len(set(states)) == len(states)


@given(graphs)
def test_true_costs_agree_with_networkx_and_consistent_implies_admissible(graph):
    assert true_costs(graph) == distances(graph)
    check = check_heuristic(graph)
    if check.consistent and not any(map(graph.h, graph.goals)):
        assert check.admissible


def test_astar_reopens():
    run = search(REOPENING, ASTAR)
    assert (run.cost, run.expanded) == (7, list("SBAB"))
    trace = Trace(run)
    step = trace.step(3)
    assert [(each.state, step.cheaper[each.node]) for each in step.added] == [("B", 4)]
    assert step.reopened == {step.added[0].node}
    assert trace.explored(3) == list("SA")
    assert not trace.step(4).reopened
    assert check_heuristic(REOPENING) == ([], [("A", "B", 1, 6, 0)])


def test_testing_the_goal_on_generation_misses_the_cheaper_path():
    assert search(REOPENING, ASTAR, test_on_generation=True).cost == 9
    assert search(REOPENING, GREEDY).cost == 9


def test_conventions_differ_in_the_first_neighbour_duplicates_and_the_goal():
    graph = Graph([Edge(*pair) for pair in ("SA", "SB", "SC", "CA", "BG")], "S", "G")
    assert search(graph, DFS).expanded == list("SACB")
    assert search(graph, DFS, CS50).expanded == list("SCB")
    assert search(graph, DFS, BERKELEY).expanded == list("SCAB")
    assert [search(graph, BFS, each).explored for each in CONVENTIONS.values()] == [4, 5, 4]


def test_decimals_are_exact():
    graph = Graph([Edge("S", "A", 0.1), Edge("A", "G", 0.7)], "S", "G", {"S": 0.8, "A": 0.7})
    assert check_heuristic(graph) == ([], [])
    assert search(graph, ASTAR).cost == Fraction(8, 10)


def test_alphabetical_order_ignores_case_and_accents_and_counts_numbers():
    graph = Graph([Edge("S", name) for name in ("n10", "Z", "N2", "É", "a")], "S", [])
    assert search(graph, BFS, alphabetical=True).expanded == ["S", "a", "É", "N2", "n10", "Z"]


def test_a_search_stops_at_its_limit():
    chain = Graph([Edge(str(n), str(n + 1)) for n in range(20)], "0", ["20"])
    with pytest.raises(TooManyNodesError):
        search(chain, BFS, limit=10)
