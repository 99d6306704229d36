"""A query about a tree, put back into a question."""

from collections.abc import Iterator
from fractions import Fraction

from bot.cards import shorten
from bot.explaining.node_questions.legend import legend_question
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.query import Kind
from bot.explaining.tree_questions.card_words import WORDS
from bot.explaining.tree_questions.checking import COUNTS
from bot.explaining.tree_questions.own_work import Work
from bot.explaining.tree_questions.searching import MARKS, SIDES
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.tree_questions.variations import OTHER_WAYS, rescaling
from bot.explaining.trees import wording
from bot.text import listed
from engine.games.tree import GameTree

_ASPECTS = {
    (Kind.EFFORT, "order"): "Which leaves were evaluated, and in what order?",
    (Kind.MAX, "all"): "Who moves at each node?",
    (Kind.TREE, "size"): "How large is the tree?",
    (Kind.TREE, "key"): legend_question("", MARKS),
    **{(Kind.LEGEND, key): legend_question(key, MARKS) for key in ("", *MARKS)},
    **{(Kind.EFFORT, key): f"What is the number of {each[0]}?" for key, each in COUNTS.items()},
    **{(Kind.LEGEND, key): word.question for key, word in WORDS.items()},
    (Kind.EXPANDED, "trace"): "What is the full trace of the search?",
    (Kind.OTHER_SEARCH, "team"): "What if both players were maximising?",
    (Kind.OTHER_SEARCH, "unlucky"): "What if the chance nodes were MIN nodes?",
    (Kind.OTHER_SEARCH, "lucky"): "What if the chance nodes were MAX nodes?",
    (Kind.PRUNING, "kinds"): "How many cuts were there, and of which kind?",
    (Kind.PRUNING, "only"): "Why was nothing else pruned?",
    (Kind.CONFIDENCE, "matter"): "Which leaves could change without changing the root's value?",
    (Kind.METHOD, "ties"): "How are ties broken here?",
    (Kind.METHOD, "soft"): "Is this search fail-soft or fail-hard?",
    (Kind.OTHER_SEARCH, "swap"): "What if MAX and MIN swapped places?",
    (Kind.OTHER_SEARCH, "chance"): "What if MIN chose at random, as in expectimax?",
    (Kind.EFFORT, "big"): "What is this search's time and space complexity?",
    **{
        (Kind.WINDOW, aspect): f"When does {' or '.join(letters)} change?"
        for aspect, letters in SIDES.items()
    },
}
_OF_NODES = {
    "errs": "What if MIN makes a mistake, from {} on?",
    "risk": "What is the worst that can happen to MAX from {}?",
    "dice": "What are the probabilities at {}?",
}


def phrase(it: Solved, query: NodeQuery) -> str:
    nodes = [it.nodes[node] for node in query.nodes]
    every, no = _plain_names(nodes), "not " * query.negated
    if question := _ASPECTS.get((query.kind, query.aspect)):
        return question
    if query.aspect in _OF_NODES:
        return _OF_NODES[query.aspect].format(every or "the chance nodes")
    if query.kind is Kind.OTHER_SEARCH:
        return f"What would {OTHER_WAYS[query.aspect]} do instead?"
    if query.kind is Kind.PRUNING:
        return _pruning(every, query)
    if query.kind is Kind.SCORE and query.aspect:
        return (
            f"Why is the value of {_plain_names(nodes[:1])} not that of {_plain_names(nodes[1:])}?"
        )
    if query.kind is Kind.JUDGE and query.aspect in ("all", "part"):
        return f"Is my working right: {'; '.join(_parts(it, Work.of(query)))}?"
    if query.kind is Kind.JUDGE:
        what = f"the number of {COUNTS[query.aspect][0]}" if query.aspect else every
        return f"Is {query.value} correct for {what}?"
    if query.aspect == "rank":
        return f"How do the branches of {every} rank?"
    if query.kind is Kind.WHAT_IF and query.aspect:
        return _change(nodes, query)
    values = "are the values" if nodes[1:] else "is the value"
    return {
        Kind.BEST: f"What is the best move at {every}?",
        Kind.WHY: f"Why is {every} {no}chosen?",
        Kind.COMPARE: f"Which is better, {' or '.join(_plain_names([n]) for n in nodes)}?",
        Kind.WHAT_IF: f"What if play goes to {every}?",
        Kind.SCORE: f"What {values} of {every}, and why?",
        Kind.WHICH_MOVES: f"What is each branch of {every} worth?",
        Kind.MAX: f"Who moves at {every}?",
        Kind.PLAN: "What is the line of best play?",
        Kind.DICE_ODDS: f"How likely is {every}?",
        Kind.WINDOW: f"What are α and β {query.aspect or 'at'} {every or 'each node'}?",
        Kind.EFFORT: "How many leaves were evaluated?",
        Kind.METHOD: "Which search is this, with which conventions?",
        Kind.CONFIDENCE: f"Is the value of {every} exact, or only a bound?"
        if every
        else "Which values are only bounds?",
        Kind.TREE: f"Show the tree{f' at {every}' if every else ''}",
        Kind.EXPANDED: f"What happens at step {query.step}?"
        if query.step
        else "How is each node's value worked out?",
    }[query.kind]


def _parts(it: Solved, work: Work) -> Iterator[str]:
    def named(*ids: int) -> str:
        return _plain_names([it.nodes[each] for each in ids])

    yield from (f"{named(node)} = {figure}" for node, figure in work.values.items())
    yield from (f"{COUNTS[key][0]} = {figure}" for key, figure in work.counts.items())
    yield from (f"move to {named(node)}" for node in work.moves)
    if work.pruned:
        extent = "only " if work.is_whole else "also " * bool(work.counts)
        yield f"{extent}pruned {named(*work.pruned)}"
    if work.kept:
        yield f"kept {named(*work.kept)}"


def _change(nodes: list[GameTree], query: NodeQuery) -> str:
    if query.aspect == "every":
        return f"What if {rescaling(query.value)}?"
    if query.aspect == "odds":
        odds = listed(wording.number(Fraction(each)) for each in query.value.split(","))
        return f"What if the probabilities at {_plain_names(nodes)} were {odds}?"
    if query.aspect == "limit":
        verb = "are" if nodes[2:] else "is"
        fate = (
            f"{verb} {_plain_names(nodes[1:])} pruned" if nodes[1:] else "does the pruning change"
        )
        return f"For which values of {_plain_names(nodes[:1])} {fate}?"
    if query.value:
        numbers = (wording.number(Fraction(each)) for each in query.value.split(","))
        pairs = zip(nodes, numbers, strict=True)
        return f"What if {listed(f'{_plain_names([leaf])} were {new}' for leaf, new in pairs)}?"
    how = (
        "swapped"
        if nodes[1:]
        else "searched first"
        if query.aspect == "first"
        else "something else"
    )
    return f"What if {_plain_names(nodes)} were {how}?"


def _pruning(every: str, query: NodeQuery) -> str:
    verb = "were" if query.nodes[1:] else "was"
    if not every:
        return "What was pruned?"
    if query.aspect == "after":
        return f"Is there a cut after {every}?"
    if query.aspect == "if":
        return f"{verb.title()} {every} pruned?"
    if not query.aspect:
        return f"Why {verb} {every} {'not ' * query.negated}pruned?"
    if query.nodes[1:]:
        return f"What was pruned under {every}?"
    return f"Why was {'nothing pruned under' if query.negated else 'there a cut at'} {every}?"


def _plain_names(nodes: list[GameTree]) -> str:
    if not nodes:
        return ""
    tags = [shorten(wording.tag(node), 24) for node in nodes]
    tags = [
        tag if node.children else f"{tag} ({shorten(wording.leaf_value(node), 20).strip('()')})"
        for node, tag in zip(nodes, tags, strict=True)
    ]
    noun = "" if any(node.children for node in nodes) else "leaves " if nodes[1:] else "leaf "
    return noun + listed(tags)
