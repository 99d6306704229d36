"""For "simpler": the common answers again, with no jargon."""

from math import inf

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.routes import cheapest_through
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import PATH_SEARCHES, PathSearch
from bot.explaining.path_wording import amount
from bot.explaining.questions.query import Kind
from bot.text import counted, listed
from engine.pathfinding import Graph, check_heuristic

# By the letter that a search goes by, or else by which node it takes.
_HABITS = {
    "the top of the stack": "follows its newest lead, and backs up only when it can go no further",
    "the front of the queue": "tries places in the order that it found them",
    "g": "always tries the place that is cheapest to get to",
    "h": "always tries the place that looks nearest to the goal",
    "f": "always tries the place whose whole trip looks cheapest: the cost so far, plus a guess "
    "at the rest",
}
_WAITS = "Seeing the goal is not enough: it has to wait for its turn, like any other place."
_TRIES = "The search cannot tell which places will work out until it has tried them."
_WAITING_LIST = "The frontier is a waiting list of places that were found but not yet tried."


def gist(it: Searched, query: NodeQuery) -> list[str | None] | None:
    states, habit = [it.state(node) for node in query.nodes], _habit(it.search)
    match query.kind, query.aspect:
        case Kind.EXPANDED, "goal" if it.run.removed_goal is not None:
            return [_WAITS, habit]
        case Kind.EXPANDED, "off":
            return [_TRIES, "The path keeps only those that did."]
        case Kind.EXPANDED, "" | "if" if states or query.step:
            turns = [_turn(it, each, *it.removals(each)[:1]) for each in states]
            return [*(turns or [_turn(it, it.removed_at(query.step or 0), query.step or 0)]), habit]
        case Kind.EXPANDED | Kind.EFFORT | Kind.METHOD, "":
            return [habit, f"It tried {counted(len(set(it.run.expanded)), 'place')} in all."]
        case Kind.PATH, "" | "best" | "wrong" if it.run.cost is not None:
            return [_by_way_of(it, states)] if states else [_price(it), habit]
        case Kind.SCORE, "" if states:
            return [_numbers(it, each) for each in states]
        case Kind.FRONTIER, "" if query.step is not None:
            size = counted(it.frontier_sizes()[query.step], "entry", "entries")
            return [_WAITING_LIST, f"After step {query.step:,} it has {size}."]
        case Kind.HEURISTIC, "" | "each":
            return ["The heuristic is a guess at the cost still to go.", *_soundness(it)]
        case Kind.OTHER_SEARCH, key if key in PATH_SEARCHES:
            other = it.by(PATH_SEARCHES[key])
            return [_habit(other.search), _price(other)] if other.run.cost is not None else None
    return None


def _habit(search: PathSearch) -> str | None:
    habit = _HABITS.get(search.rank or search.takes)
    return habit and f"{search.title} {habit}."


def _turn(it: Searched, state: object, step: int = 0) -> str:
    name = it.name(state)
    if step:
        return f"{name} had its turn at step {step:,}."
    return f"{name} was {'found, but never had a turn' if it.nodes_of(state) else 'never found'}."


def _price(it: Searched) -> str:
    cost, best = it.run.cost or 0, it.searches.cheapest() or 0
    verdict = "and no way is cheaper" if cost == best else f"but the best costs {amount(best)}"
    return f"{it.search.title} found a way that costs {amount(cost)}, {verdict}."


def _by_way_of(it: Searched, stops: list[object]) -> str:
    cost, names = cheapest_through(it.problem, stops)[1], listed(map(it.name, stops))
    if cost == inf:
        return f"You cannot get to the goal through {names}."
    found = amount(it.run.cost or 0)
    return f"The best way through {names} costs {amount(cost)}, and the way found costs {found}."


def _numbers(it: Searched, state: object) -> str:
    name, guess = it.name(state), amount(it.problem.h(state))
    if not (costs := [it.run.costs[node] for node in it.nodes_of(state)]):
        return f"The search never got to {name}, where the guess at the rest is {guess}."
    return f"Getting to {name} costs {amount(min(costs))}, and the guess at the rest is {guess}."


def _soundness(it: Searched) -> list[str]:
    check = check_heuristic(it.problem) if isinstance(it.problem, Graph) else None
    high = "some guess is" if check and not check.admissible else "no guess is"
    steep = "some move" if check and not check.consistent else "no move"
    return [
        f"Here {high} higher than the real cost.",
        f"And {steep} lowers the guess by more than it costs.",
    ]
