"""A query about a path search, put back into a question."""

from bot.cards import shorten
from bot.explaining.node_questions.legend import legend_question
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.card_words import WORDS
from bot.explaining.path_questions.changes import supposed
from bot.explaining.path_questions.checking import FIGURES
from bot.explaining.path_questions.comparison import COURSES, RULES
from bot.explaining.path_questions.counting import ROUTE_QUESTIONS
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.setting import MARKS
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.path_wording import NAME_LIMIT
from bot.explaining.questions.query import Kind
from bot.text import listed

_WITHOUT_NODES = {
    (Kind.EXPANDED, ""): "In what order were the nodes expanded?",
    (Kind.EXPANDED, "again"): "Was any node expanded again?",
    (Kind.EXPANDED, "goal"): "Why did the search stop when it did, and no sooner?",
    (Kind.EXPANDED, "never"): "Which nodes were never expanded?",
    (Kind.EXPANDED, "ties"): "Were there ties, and how were they broken?",
    (Kind.EXPANDED, "back"): "Where did the search backtrack?",
    (Kind.FRONTIER, ""): "What was in the frontier at each step?",
    (Kind.FRONTIER, "most"): "How large did the frontier get?",
    (Kind.PATH, ""): "Which path was found, and why?",
    (Kind.PATH, "best"): "Is the path optimal?",
    (Kind.PATH, "wrong"): "Where did the search go wrong, if it did?",
    (Kind.WHAT_IF, "over"): "What if the heuristic overestimated?",
    (Kind.EFFORT, "big"): "What is this search's time and space complexity?",
    (Kind.METHOD, "loop"): "Can this search get stuck in a loop?",
    (Kind.METHOD, "complete"): "Is this search complete?",
    (Kind.METHOD, "letters"): "How do g, h and f differ?",
    (Kind.HEURISTIC, ""): "Is the heuristic admissible and consistent here?",
    (Kind.HEURISTIC, "what"): "What is the heuristic here?",
    (Kind.EFFORT, ""): "How many nodes were expanded?",
    (Kind.METHOD, ""): "How does this search choose its next node?",
    (Kind.METHOD, "rules"): "Which conventions does this search follow?",
    (Kind.METHOD, "repeats"): "Is this tree search or graph search?",
    (Kind.METHOD, "order"): "In what order are neighbours taken?",
    (Kind.EFFORT, "added"): "How many nodes were generated?",
    (Kind.PATH, "moves"): "How many moves deep is the solution?",
    (Kind.PATH, "next"): "What is the second cheapest route?",
    **{(Kind.PATH, key): question for key, question in ROUTE_QUESTIONS.items()},
    (Kind.HEURISTIC, "each"): "How does h compare with the true cost at each node?",
    (Kind.SCORE, ""): "What are g, h and f at each step?",
    (Kind.SIZE, ""): "How many nodes and edges does the graph have?",
    (Kind.SIZE, "branching"): "What is the branching factor here?",
    (Kind.SIZE, "effective"): "What is the effective branching factor here?",
    **{(Kind.LEGEND, key): legend_question(key, MARKS) for key in ("", *MARKS)},
    **{
        (Kind.LEGEND, key): f"What is meant by {word.called} on the card?"
        for key, word in WORDS.items()
    },
    **{
        (Kind.OTHER_SEARCH, key): f"What does the {name} convention do here?"
        for key, name in COURSES.items()
    },
    (Kind.EXPANDED, "off"): "Which expanded nodes are off the path?",
    (Kind.FRONTIER, "lower"): "Was any node's cost lowered?",
    (Kind.SCORE, "along"): "How do g, h and f change along the path?",
    (Kind.EFFORT, "passes"): "Which nodes does each pass visit?",
    (Kind.SCORE, "levels"): "Which nodes are at each depth?",
    (Kind.SCORE, "below"): "Was every node with f below the optimal cost expanded?",
    (Kind.FRONTIER, "sums"): "What was in the frontier at each step, with g and h?",
    (Kind.PATH, "unique"): "Is the shortest path unique?",
    (Kind.HEURISTIC, "repair"): "What would make the heuristic consistent?",
    (Kind.TREE, ""): "Show the search tree",
    (Kind.OTHER_SEARCH, "all"): "How do the five searches compare here?",
    (Kind.OTHER_SEARCH, "zero"): "What if h were 0 everywhere?",
    **{(Kind.OTHER_SEARCH, key): f"What would happen {rule}?" for key, (rule, _) in RULES.items()},
    **{
        (Kind.OTHER_SEARCH, key): f"What would {search.name} do instead?"
        for key, search in PATH_SEARCHES.items()
    },
}


def _with_a_value(query: NodeQuery) -> str:
    if query.aspect == "versus":
        return f"How does its complexity compare with {PATH_SEARCHES[query.value].name}?"
    if query.aspect == "levels":
        return f"Which nodes are at depth {query.value}?"
    if query.aspect == "both":
        return "Is my cost {}, with {} nodes expanded, correct?".format(*query.value.split(","))
    return f"What happens with depth limit {query.value}?"


def phrase(it: Searched, query: NodeQuery) -> str:
    if query.step is not None:
        if query.kind is Kind.EXPANDED:
            return f"What happened at step {query.step}?"
        if query.kind is Kind.SCORE:
            return f"What are g, h and f at step {query.step}?"
        which = "explored set" if query.aspect else "frontier"
        return f"What was in the {which} after step {query.step}?"
    if query.aspect in ("versus", "passes", "levels", "both") and query.value:
        return _with_a_value(query)
    if query.kind is Kind.JUDGE and not query.nodes:
        return f"Is {query.value} correct for {FIGURES[query.aspect]}?"

    def name(state: object) -> str:
        return shorten(it.problem.name(state), NAME_LIMIT)

    if query.kind is Kind.WHAT_IF and query.aspect not in ("over", "limit"):
        return f"What if {supposed(it, query, name)}?"
    if not query.nodes:
        return _WITHOUT_NODES[query.kind, query.aspect]
    names = [name(it.state(node)) for node in query.nodes]
    every, no = listed(names), "not " * query.negated
    if (query.kind, query.aspect, len(names)) == (Kind.EXPANDED, "", 2):
        return f"Why was {names[0]} expanded before {names[1]}?"
    return {
        (Kind.EXPANDED, ""): f"Why was {every} {no}expanded?",
        (Kind.EXPANDED, "again"): f"Why was {every} expanded again?",
        (Kind.EXPANDED, "if"): f"{'Were' if names[1:] else 'Was'} {every} expanded, and why?",
        (Kind.FRONTIER, "added"): f"When was {names[0]} added to the frontier"
        + (f" from {names[1]}, if ever?" if names[1:] else ", and from where?"),
        (Kind.SCORE, ""): f"What are g, h and f for {every}?",
        (Kind.SCORE, "depth"): f"At what depth is {every}?",
        (Kind.SCORE, "kids"): f"What are the children of {every}, with their values?",
        (
            Kind.EXPANDED,
            "off",
        ): f"Why {'are' if names[1:] else 'is'} {every} expanded but not on the path?",
        (Kind.WHAT_IF, "limit"): f"At what cost of the edge between {every} does the path change?"
        if names[1:]
        else f"At what value of h({every}) does the path change?",
        (Kind.JUDGE, "order"): f"Is my order {', '.join(names)} correct"
        + (f" for limit {query.value}?" if query.value else "?"),
        (Kind.SIZE, ""): f"What does the edge from {names[0]} to {names[-1]} cost?"
        if names[1:]
        else f"Which neighbours does {every} have?",
        (Kind.HEURISTIC, "apart"): f"How far is it from {names[0]} to {names[-1]}?",
        (Kind.JUDGE, "route"): f"Is my route {', '.join(names)}, at cost {query.value}, correct?",
        (Kind.HEURISTIC, "repair"): f"What must h({every}) be, to be consistent?",
        (Kind.PATH, "either"): f"Is it cheaper by way of {' or '.join(names[:2])}"
        + (f", to reach {names[-1]}?" if names[2:] else "?"),
        (Kind.PATH, ""): f"What about a route through {every}?",
        (Kind.HEURISTIC, ""): f"Is the heuristic admissible and consistent at {every}?",
        (Kind.HEURISTIC, "true"): f"What is the true cost from {every} to a goal?",
    }[query.kind, query.aspect]
