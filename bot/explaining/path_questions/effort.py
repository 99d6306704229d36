"""Answers on how many nodes a search took, and why so few or so many."""

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.theory import complexity
from bot.explaining.path_questions.checking import first_goal
from bot.explaining.path_questions.course import why_again
from bot.explaining.path_questions.passes import each_pass, one_pass
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.tally import off_the_path, steering, tally, what_counts
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import states_text
from bot.text import counted


def effort(it: Searched, query: NodeQuery) -> Answer:
    if query.aspect == "passes":
        return one_pass(it, int(query.value)) if query.value else each_pass(it)
    if query.aspect in ("big", "versus"):
        return _complexity(it, query.value if query.aspect == "versus" else "")
    run, off = it.run, off_the_path(it)
    added = (
        f"It added {counted(len(run.states), 'node')} to the frontier, counting the start, and "
        f"that held at most {max(it.frontier_sizes()):,} at once."
    )
    lead: list[str | None] = [tally(it), *what_counts(it)]
    if query.aspect == "added":
        looked = f"Counting those not added, it looked at {counted(run.work, 'successor')}."
        return Answer([added, looked, *lead], buttons=it.buttons(), term=it.search.term)
    if (distinct := len(set(run.expanded))) < len(run.expanded):
        lead.append(f"It expanded only {counted(distinct, 'different state')}: {why_again(it)}.")
    if run.path:
        lead.append(f"That is {distinct - len(off):,} on the path and {len(off):,} off it.")
    lines = [f"**Off the path:** {states_text(it.problem, off, 200)}"] * bool(off and run.path)
    lines.append(added)
    lines += [
        f"A goal test on generation would stop after {counted(it.added_at(node), 'expansion')}."
        for node in first_goal(it)
    ]
    lead.append(steering(it))
    return Answer(lead, "\n".join(lines), buttons=it.buttons(), term=it.search.term)


def _complexity(it: Searched, other: str) -> Answer:
    """`other` is the key of a search to set beside this one, if any."""
    lead = complexity(it.search.term)
    if other:
        both = it.search, PATH_SEARCHES[other]
        lead = "\n".join(f"**For {each.title}:**\n{complexity(each.term)}" for each in both)
    here = (
        f"Here {it.search.title} expanded {counted(len(it.run.expanded), 'node')}, and its "
        f"frontier held at most {max(it.frontier_sizes()):,}."
    )
    return Answer([lead], here, term=it.search.term)
