"""Answers on a deepening search's passes, and on one pass with a given depth limit."""

from bot.explaining.answer import Answer
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import amount, clipped, path_text, states_text
from bot.text import counted
from engine.pathfinding import written


def each_pass(it: Searched) -> Answer:
    """A search that makes one pass is taken to be asked about iterative deepening."""
    it = it if it.run.bounds else it.by(PATH_SEARCHES["ids"])
    passes = list(zip(it.run.bounds, it.trace.passes(), strict=False))

    def line(each: tuple[object, range]) -> str:
        states = [it.removed_at(step) for step in each[1]]
        visited = states_text(it.problem, states, 120)
        return f"- **Limit {each[0]}**, {counted(len(states), 'visit')}: {visited}"

    counts = clipped(passes, lambda each: f"{len(each[1]):,}", " + ", 120)
    lead = [
        f"{it.search.title} made **{counted(len(passes), 'pass', 'passes')}**, with visits of "
        f"**{counts}** = {len(it.trace):,}.",
        "Each pass starts afresh, and a node counts each time that a path reaches it.",
    ]
    lines = clipped([(written(bound), steps) for bound, steps in passes], line, "\n", 1800)
    return Answer(lead, lines, buttons=it.buttons(), term=it.search.term)


def one_pass(it: Searched, limit: int) -> Answer:
    it = it.limited(limit)
    run = it.run
    if run.cost is not None:
        found = f"**reaches the goal**, at depth {len(run.solution):,} and cost {amount(run.cost)}"
    else:
        found = "is **cut off**: no goal is that shallow" if run.cut_off else "finds **no path**"
    visited = [run.states[node] for node in run.removed]
    lead = [
        f"With depth limit {limit:,}, the search {found}.",
        f"It makes {counted(len(visited), 'visit')}: one for each path by which it meets a node.",
        "The start is at depth 0, and a node at the limit is tested but not expanded.",
    ]
    lines = [f"**Visited:** {states_text(it.problem, visited, 600)}"]
    lines += [f"**Its path:** {path_text(run, 400)}"] * bool(run.path)
    return Answer(lead, "\n".join(lines), term="depth-limited search")
