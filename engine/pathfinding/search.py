"""The one frontier search. The algorithms differ in their frontier and in what may re-enter it."""

from engine.pathfinding.frontiers import Algorithm, Stack
from engine.pathfinding.problem import A, Convention, Problem, S
from engine.pathfinding.run import Run

NODE_LIMIT = 1_000_000


class TooManyNodesError(Exception):
    """With an inconsistent heuristic, A* can reopen states exponentially often."""


def search(
    problem: Problem[S, A],
    algorithm: Algorithm,
    convention: Convention | None = None,
    *,
    alphabetical: bool = False,
    test_on_generation: bool = False,
    limit: int = NODE_LIMIT,
) -> Run[S, A]:
    """Search under the problem's own convention, unless another is given.

    `test_on_generation` stops as soon as a goal is added to the frontier. For uniform-cost and
    A* that is a slip, because a cheaper path may still be waiting.
    """
    convention = convention or problem.convention
    problem = problem.ordered(convention, alphabetical)
    duplicates = algorithm.key in convention.duplicates
    reverse = algorithm.frontier is Stack and convention.first_on_top
    f, informed, improves = algorithm.f, algorithm.informed, algorithm.improves

    run = Run(problem, algorithm, convention)
    states, parents, moves, costs = run.states, run.parents, run.actions, run.costs
    frontier = algorithm.frontier()
    frontier.add(0, 0)
    reached = {problem.initial: 0}  # each state's latest node
    explored: set[S] = set()

    while frontier:
        node = frontier.take()
        state = states[node]
        if state in explored or (improves and reached[state] != node):
            run.discarded[node] = len(run.removed)
            continue
        run.removed.append(node)
        if problem.is_goal(state):
            return run.reaching(node)
        if node > limit:
            raise TooManyNodesError
        explored.add(state)
        actions = problem.actions(state)
        for action in reversed(actions) if reverse else actions:
            child, g = problem.result(state, action), costs[node] + problem.cost(state, action)
            if child in reached:
                if improves and g < costs[reached[child]]:
                    run.replaced[len(states)] = reached[child]
                    explored.discard(child)  # reopened, if it was there
                elif child in explored or not duplicates:
                    continue
            new = reached[child] = len(states)
            states.append(child)
            parents.append(node)
            moves.append(action)
            costs.append(g)
            frontier.add(new, f(g, problem.h(child) if informed else 0))
            if test_on_generation and problem.is_goal(child):
                return run.reaching(new)
    return run
