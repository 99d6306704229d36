"""For "why?" and **Details**: the numbers behind an answer that has no details of its own."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.along import path_table
from bot.explaining.path_questions.optimality import is_admissible, nearest_rival
from bot.explaining.path_questions.routes import cheapest_through, edge_cost
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.successors import successor_lines
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import amount, clipped
from bot.explaining.questions.query import Kind

LISTED, ROOM = 6, 1_500


def working(it: Searched, query: NodeQuery) -> Callable[[], list[str]] | None:
    lines = _lines(it, query)
    return lines and (lambda: ["\n".join(lines())])


def _lines(it: Searched, query: NodeQuery) -> Callable[[], Iterator[str]] | None:
    states = [it.state(node) for node in query.nodes]
    is_another_run = query.aspect == "passes" or (query.aspect == "order" and query.value)
    match query.kind:
        case Kind.FRONTIER | Kind.SCORE | Kind.EXPANDED if query.step:
            return partial(_step, it, query.step)
        case Kind.EXPANDED if states:
            steps = [step for state in states for step in it.removals(state)]
            return partial(_step, it, min(steps, default=len(it.trace)))
        case Kind.FRONTIER | Kind.SCORE if states and (nodes := it.nodes_of(states[0])):
            return partial(_step, it, it.added_at(min(nodes, key=it.run.costs.__getitem__)) or 1)
        case Kind.PATH if states:
            return partial(_legs, it, states)
        case Kind.PATH if query.aspect in ("", "best", "wrong") and nearest_rival(it):
            return partial(_proof, it)
        case Kind.PATH if it.run.path:
            return lambda: iter(["**Along the path:**", path_table(it)])
        case Kind.OTHER_SEARCH if query.aspect in PATH_SEARCHES:
            return partial(_run, it.by(PATH_SEARCHES[query.aspect]))
        case Kind.EXPANDED | Kind.EFFORT | Kind.METHOD | Kind.JUDGE if not is_another_run:
            return partial(_run, it)
    return None


def _step(it: Searched, number: int) -> Iterator[str]:
    yield f"**First in line for step {number:,}** ({it.search.frontier}):"
    yield from (f"- {it.with_numbers(each)}" for each in it.trace.frontier(number - 1, LISTED))
    if successors := list(successor_lines(it, number)):
        yield from ("**What that step came upon:**", *successors)


def _proof(it: Searched) -> Iterator[str]:
    last = len(it.trace)
    yield f"**First in line for step {last:,}** ({it.search.frontier}):"
    yield from (f"- {it.with_numbers(each)}" for each in it.trace.frontier(last - 1, LISTED))
    rank, cost = it.search.rank, amount(it.run.cost or 0)
    if it.search.key == "ucs" or is_admissible(it):
        yield f"No path to a goal through a waiting node can cost less than that node's {rank}."
        if it.run.cost == it.searches.cheapest():
            yield f"The goal came first, so none of them can beat {cost}."
    yield from ("**Along the path:**", path_table(it))


def _run(it: Searched) -> Iterator[str]:
    def line(number: int) -> str:
        entry = it.trace.entry(it.run.removed[number - 1])
        return f"- Step {number:,} takes {it.with_numbers(entry)}"

    yield f"**{it.search.title}, step by step:**"
    yield clipped(range(1, len(it.trace) + 1), line, "\n", ROOM)


def _legs(it: Searched, stops: list[object]) -> Iterator[str]:
    def line(leg: tuple[object, object]) -> str:
        return f"- {it.name(leg[0])} to {it.name(leg[1])}: {amount(edge_cost(it.problem, *leg))}"

    route, cost = cheapest_through(it.problem, stops)
    if not route:
        yield "There is no such route to add up."
        return
    yield f"**That route adds up to {amount(cost)}:**"
    yield clipped(list(pairwise(route)), line, "\n", ROOM)
