"""Why a path is the cheapest, or where the search left the cheapest."""

from itertools import pairwise

from bot.explaining.path_questions.routes import edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import amount
from engine.pathfinding import Graph, check_heuristic, true_costs


def why_optimal(it: Searched) -> str | None:
    """Of a search that found a cheapest path: what guaranteed that, if anything did."""
    key, graph = it.search.key, it.problem if isinstance(it.problem, Graph) else None
    check = check_heuristic(graph) if graph and key in ("astar", "idastar") else None
    if key == "ucs":
        return "It removes nodes in order of g, so no cheaper path was still waiting at the goal."
    if key in ("astar", "idastar"):
        if check and not check.admissible:
            return "That was not guaranteed, because h overestimates."
        if check and key == "astar" and it.run.options.repeats == "closed" and not check.consistent:
            return "That was not guaranteed, because h is not consistent and nothing is reopened."
        return (
            "Since h never overestimates, any cheaper path would have had a lower f, and been "
            "finished first."
        )
    if key in ("bfs", "ids") and not (graph and len({edge.cost for edge in graph.edges}) > 1):
        return "It finds the fewest moves, and here every move costs the same."
    if key in ("bidirectional", "weighted-astar"):  # these depend on the stopping rule or weight
        return None
    return f"That was not guaranteed: {it.search.misses}"


def wrong_turn(it: Searched) -> list[str]:
    """Of a dearer path on a graph: its first edge that no cheapest path has."""
    graph, run = it.problem, it.run
    if not isinstance(graph, Graph):
        return []
    true, cheapest = true_costs(graph), it.searches.cheapest()
    for above, node in pairwise(run.lineage(run.goal)):
        here, taken = run.states[above], run.states[node]
        if (total := run.costs[node] + true[taken]) == cheapest:
            continue
        ways = (edge.target for edge in graph.actions(here))
        better = min(ways, key=lambda to: edge_cost(graph, here, to) + true[to])
        if better == taken:  # by the dearer of two edges between them
            return []
        told = [
            f"It **left the cheapest path at {it.name(here)}**, for {it.name(taken)} instead of "
            f"{it.name(better)}, and then could do no better than {amount(total)}."
        ]
        step = it.trace.left[node]
        for rival in [each for each in it.trace.frontier(step - 1) if each.state == better][:1]:
            told.append(
                f"At step {step:,}, {it.ranked(it.trace.entry(node))} came out ahead of "
                f"{it.ranked(rival)}."
            )
        return told
    return []


def is_admissible(it: Searched) -> bool:
    return not isinstance(it.problem, Graph) or check_heuristic(it.problem).admissible


def despite_h(it: Searched) -> str | None:
    if it.search.rank == "h" and is_admissible(it):
        return "That h is admissible does not help: A\\*'s guarantee comes from adding g to it."
    return None


def verdict_on(it: Searched) -> list[str]:
    cost, cheapest = it.run.cost, it.searches.cheapest()
    if cheapest is None:
        return ["There is **no path**: no moves lead from the start to a goal."]
    if cost == cheapest:
        return [f"The path is **optimal**: none costs less than {amount(cheapest)}."]
    if cost is None:
        opening = f"{it.search.title} found **no path**: the cheapest costs {amount(cheapest)}."
    else:
        opening = (
            f"The path is **not optimal**: it costs {amount(cost - cheapest)} more than the "
            f"cheapest, which costs {amount(cheapest)}."
        )
    return [opening, it.search.why_missed(it.run)]


def despite_drops(it: Searched) -> str | None:
    """Of A* with an h that is admissible but not consistent."""
    graph = it.problem
    if it.search.key != "astar" or not isinstance(graph, Graph) or not it.run.repeats.replaces:
        return None
    check = check_heuristic(graph)
    if it.run.options.repeats == "closed" or check.consistent or not check.admissible:
        return None
    return "It needs no consistent h for that, as it reopens a node when a cheaper path turns up."


def nearest_rival(it: Searched) -> str | None:
    """What was left when a search by cost stopped, which is the proof that it could stop."""
    if it.search.key not in ("ucs", "astar") or it.run.removed_goal is None:
        return None
    if not (waiting := it.trace.frontier(len(it.trace), 1)):
        return "When the goal was removed, no other path was waiting."
    return f"When the goal was removed, the best path still waiting was to {it.ranked(waiting[0])}."
