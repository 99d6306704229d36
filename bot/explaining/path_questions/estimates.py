"""Answers on the heuristic: what it is, how it compares with the truth, and where it fails."""

from math import inf

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.optimality import despite_drops, despite_h, verdict_on
from bot.explaining.path_questions.repairs import allowed, least_lowering
from bot.explaining.path_questions.routes import cost_from, route_from
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import amount, clipped, heuristic_lines, romania
from engine.pathfinding import Edge, Graph, SlidingPuzzle, check_heuristic, true_costs, written

CHECKS = (
    "For admissible, check at each node that h is at most its true cost to a goal.",
    "For consistent, check on each edge that h falls by at most the edge's cost.",
)
STRAIGHT_LINES = (
    "No road is shorter than the straight line, so h never overestimates.",
    "By the triangle inequality, a town's straight line is at most a road plus the next town's, so "
    "h is consistent.",
)
FAILURES_LISTED = 6
PUZZLE_HEURISTICS = {
    "manhattan": "the Manhattan distance: the rows and columns between each tile and its home",
    "misplaced": "the number of misplaced tiles",
    "none": "0 everywhere",
}


def heuristic(it: Searched, query: NodeQuery) -> Answer:
    problem = it.problem
    if query.aspect == "what":
        return _what(it)
    if query.aspect == "apart":
        return _apart(it, *map(it.state, query.nodes))
    if query.aspect == "true":
        return _remaining(it, it.state(query.nodes[0]))
    if not isinstance(problem, Graph):
        return _by_unit_moves(it)
    return _of_a_graph(it, problem, query)


def _by_unit_moves(it: Searched) -> Answer:
    problem = it.problem
    sound = (
        "The heuristic is **admissible** and **consistent**: it is 0 at the goal, and a move "
        "costs 1 and changes it by at most 1."
    )
    start = f"At the start h = {written(problem.h(problem.initial))}"
    best = it.searches.cheapest()
    truth = "there is no path" if best is None else f"the true cost is {amount(best)}"
    return Answer([sound, *_bearing(it), f"{start}, and {truth}."], term="admissible heuristic")


def _of_a_graph(it: Searched, problem: Graph, query: NodeQuery) -> Answer:
    verdict, *failures = heuristic_lines(problem)
    true, states = true_costs(problem), [it.state(node) for node in query.nodes]

    def against(node: str) -> str:
        sign = ">" if problem.h(node) > true[node] else "≤"
        return f"h({it.name(node)}) = {written(problem.h(node))} {sign} {written(true[node])}"

    table = "Each h against its true cost:\n" + clipped(problem.nodes, against, "\n", 900)
    if query.aspect == "repair":
        ranges = [allowed(it, problem, node) for node in states]
        lead = [*ranges, least_lowering(it, problem), verdict]
        return Answer(lead, table, term="consistent heuristic")
    own = [f"**{against(node)}**, its true cost to a goal." for node in states]
    edges = [edge for edge in problem.arcs() if {edge.source, edge.target} == set(states)]
    own += [_on_edge(it, problem, edge) for edge in edges[:2]]
    check = check_heuristic(problem)
    checks = [] if states or not problem.estimates else [*CHECKS, _tightest(it, problem)]
    if checks and _is_straight_line(it) and check.admissible and check.consistent:
        checks = [*STRAIGHT_LINES, *checks]
    if check.overestimates or check.drops:
        failing = [against(each.node) for each in check.overestimates[:FAILURES_LISTED]]
        failing += [_on_edge(it, problem, Edge(*e[:3])) for e in check.drops[:FAILURES_LISTED]]
        more = len(check.overestimates) + len(check.drops) - len(failing)
        failures = ["**Where it fails:**", *(f"- {each}" for each in failing)]
        failures += [f"-# … and {more:,} more failing"] * bool(more)
        failures += filter(None, [least_lowering(it, problem)])
        own += [allowed(it, problem, node) for node in states if not states[1:]]

    if query.aspect == "each":
        gaps = {
            n: max(true[n] - problem.h(n), problem.h(n) - true[n])
            for n in problem.nodes
            if true[n] != inf
        }
        node = max(gaps, key=gaps.__getitem__)
        furthest = f"The estimate is furthest off at **{it.name(node)}**, by {amount(gaps[node])}."
        return Answer(
            [furthest if gaps[node] else None, verdict],
            "\n".join([*failures, table]),
            term="admissible heuristic",
        )

    def every_check() -> list[str]:
        sums = clipped(problem.arcs(), lambda e: f"- {_on_edge(it, problem, e)}", "\n", 1500)
        return [table, sums]

    return Answer(
        [" ".join(own), verdict, *([] if states else _bearing(it)), *checks],
        "\n".join([*failures, *[table] * bool(checks)]),
        details=every_check,
        term="admissible heuristic",
    )


def _bearing(it: Searched) -> list[str | None]:
    """What the verdict on h means for this run, where that is not what it suggests."""
    if not it.uses_h():
        return [it.ignored()]
    if it.run.cost is None:
        return []
    if it.run.cost != it.searches.cheapest():
        return [*verdict_on(it), despite_h(it)]
    return [*verdict_on(it), why] if (why := despite_drops(it)) else []


def _tightest(it: Searched, graph: Graph) -> str | None:
    edge = min(
        graph.arcs(), key=lambda e: e.cost + graph.h(e.target) - graph.h(e.source), default=None
    )
    return edge and _on_edge(it, graph, edge, "On the tightest edge,")


def _on_edge(it: Searched, graph: Graph, edge: Edge, opening: str = "On") -> str:
    a, b, cost, _ = edge
    sign = ">" if graph.h(a) > cost + graph.h(b) else "≤"
    sums = f"{written(graph.h(a))} {sign} {written(cost)} + {written(graph.h(b))}"
    return f"{opening} {it.name(a)} → {it.name(b)}, h against cost + h is {sums}."


def _remaining(it: Searched, state: object) -> Answer:
    problem, name = it.problem, it.name(state)
    is_start = state == problem.initial
    cost = it.searches.cheapest() if is_start else cost_from(problem, state)
    lead = [
        f"**No route** leads from {name} to a goal."
        if cost is None or cost == inf
        else f"The cheapest way from {name} to a goal has **cost {amount(cost)}**.",
        f"The heuristic's estimate for {name} is {written(problem.h(state))}.",
    ]
    way = route_from(problem, state) if isinstance(problem, Graph) else []
    shown = f"**That way:** {clipped(way, it.name, ' → ', 400)}" if way[1:] else None
    return Answer(lead, shown, term="admissible heuristic")


def _apart(it: Searched, a: object, b: object) -> Answer:
    cost, ends = cost_from(it.problem, a, b), f"from {it.name(a)} to {it.name(b)}"
    if cost == inf:
        return Answer([f"**No route** leads {ends}."], term="path cost")
    return Answer([f"The cheapest way {ends} has **cost {amount(cost)}**."], term="path cost")


def _is_straight_line(it: Searched) -> bool:
    graph = it.problem
    return isinstance(graph, Graph) and it.is_romania() and graph.estimates == romania().estimates


def _what(it: Searched) -> Answer:
    graph, lead, values = it.problem, described(it), None
    if not isinstance(graph, Graph):
        lead.insert(1, "It is an estimate of the cost still to come.")
    elif graph.estimates:
        values = clipped(
            graph.nodes, lambda n: f"h({it.name(n)}) = {written(graph.h(n))}", ", ", 600
        )
    return Answer([*lead, it.ignored()], values, term="heuristic function")


def described(it: Searched) -> list[str]:
    problem = it.problem
    if isinstance(problem, Graph):
        if not problem.estimates:
            return list(heuristic_lines(problem))
        lead = ["Here h is **given with the graph**, as an estimate of each node's cost to a goal."]
        if _is_straight_line(it):
            lead.append("On the textbook's map it is the **straight-line distance** to Bucharest.")
        return lead
    if isinstance(problem, SlidingPuzzle):
        far, wrong = (
            problem.with_heuristic(each).h(problem.initial) for each in ("manhattan", "misplaced")
        )
        return [
            f"Here h is **{PUZZLE_HEURISTICS[problem.heuristic]}**.",
            f"At the start, Manhattan distance gives {far} and misplaced tiles {wrong}.",
            "Both are admissible, and Manhattan distance is never the lower, so it dominates.",
        ]
    return [
        "Here h is the **Manhattan distance**: the rows plus the columns to the goal, walls "
        "ignored.",
        f"At the start it is {written(problem.h(problem.initial))}.",
    ]
