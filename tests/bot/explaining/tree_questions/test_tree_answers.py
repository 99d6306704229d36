"""Every sentence and heading about random trees of each kind, against the same work on paper."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from math import factorial, prod
from random import Random

import pytest

from bot.cards import link
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.query import Kind
from bot.explaining.tree_questions.card_words import WORDS
from bot.explaining.tree_questions.checking import COUNTS
from bot.explaining.tree_questions.moves import turnings_to
from bot.explaining.tree_questions.own_work import Work
from bot.explaining.tree_questions.thresholds import has_thresholds
from bot.explaining.tree_questions.tree_topic import OPENING, TreeTopic
from engine.analysis.trace import trace
from engine.games.tree import GameTree
from tests.support.claims import tree as claims
from tests.support.claims import (
    tree_answers,
    tree_legend,
    tree_outcomes,
    tree_search,
    tree_variations,
    tree_working,
)
from tests.support.claims.tree_paper import Paper
from tests.support.sentences import check_sentences

ODDS = [("1/2", "1/2"), ("1/4", "3/4"), ("1/3", "2/3"), ("1/5", "3/10", "1/2")]
SORTS = {  # how likely a chance node is, the players of max-n, and the search's options
    "alpha-beta": (0, 0, {"prune": True}),
    "minimax": (0, 0, {"prune": False}),
    "expectiminimax": (0.4, 0, {"prune": True}),
    "bounded": (0.4, 0, {"prune": True, "bounds": (-4, 6)}),
    "max-n": (0.15, 3, {"prune": True}),
}


def notation(rng, depth, chance, players):
    if not depth or (depth < 3 and rng.random() < 0.15):
        numbers = [str(rng.randint(-4, 6)) for _ in range(players or 1)]
        return f"u({','.join(numbers)})" if players else numbers[0]
    if rng.random() < chance:
        parts = (f"{p}: {notation(rng, depth - 1, chance, players)}" for p in rng.choice(ODDS))
        return f"chance({', '.join(parts)})"
    width = rng.randint(1, 2) + (depth != 2)
    return f"[{','.join(notation(rng, depth - 1, chance, players) for _ in range(width))}]"


def of_the_whole(it, paper):
    for kind in (Kind.PLAN, Kind.PRUNING, Kind.WINDOW, Kind.EFFORT, Kind.METHOD, Kind.TREE):
        yield NodeQuery(kind)
    yield from (NodeQuery(Kind.LEGEND, aspect=each) for each in ("", *WORDS))
    yield NodeQuery(Kind.EXPANDED, aspect="trace")
    yield from (NodeQuery(Kind.PRUNING, aspect="only"), NodeQuery(Kind.DICE_ODDS, aspect="dice"))
    yield from [NodeQuery(Kind.CONFIDENCE, aspect="matter")] * (not paper.is_max_n)
    for change in ("a3", "a-1/2", "m2", "m-1", "s") * (not paper.is_max_n):
        yield NodeQuery(Kind.WHAT_IF, (), "every", value=change)
    yield from (NodeQuery(Kind.EFFORT, aspect="order"), NodeQuery(Kind.TREE, aspect="size"))
    yield from (NodeQuery(Kind.WINDOW, aspect=each) for each in ("alpha", "beta", "both"))
    yield from (NodeQuery(Kind.EXPANDED, step=n or None) for n in range(len(paper.steps) + 1))
    ways = ["full", "prune", "strict", "equal", "right", "left"]
    ways += ["swap", "chance", "team", "unlucky", "lucky"] * (not paper.is_max_n)
    is_small = prod(factorial(len(kids)) for kids in paper.kids.values()) <= 600
    is_checkable = is_small or bool(paper.odds)  # the best case is found by trying every order
    yield from [NodeQuery(Kind.EFFORT, aspect="big")] * (is_checkable and not paper.is_max_n)
    for way in ways + ["order", "worst"][: 1 if paper.bounds else 2] * is_small:
        yield NodeQuery(Kind.OTHER_SEARCH, aspect=way)
    yield from (NodeQuery(Kind.METHOD, aspect=each) for each in ("ties", "soft"))
    yield from (NodeQuery(Kind.PRUNING, aspect="kinds"), NodeQuery(Kind.CONFIDENCE))
    for key, (_, count) in COUNTS.items() if is_small else ():
        yield NodeQuery(Kind.EFFORT, aspect=key)
        figures = {count(it.run), count(it.run) + 1, count(it.full)}
        yield from (NodeQuery(Kind.JUDGE, (), key, value=str(each)) for each in figures)
    yield NodeQuery(Kind.OTHER_SEARCH, (len(it.nodes) - 1,), "right")


def of_nodes(it, paper, rng):
    for at, node in enumerate(it.nodes):
        for kind in (Kind.BEST, Kind.WHAT_IF, Kind.SCORE, Kind.WHICH_MOVES, Kind.MAX, Kind.WINDOW):
            yield NodeQuery(kind, (at,))
        for negated in (False, True):
            yield NodeQuery(Kind.PRUNING, (at,), negated=negated)
            yield from [NodeQuery(Kind.WHY, (at,), negated=negated)] * bool(at)
            is_entered = bool(node.children) and node.name in paper.pruning.entered
            yield from [NodeQuery(Kind.PRUNING, (at,), "at", negated=negated)] * is_entered
        yield from (NodeQuery(Kind.DICE_ODDS, (at,)), NodeQuery(Kind.WINDOW, (at,), "after"))
        yield from (
            NodeQuery(Kind.COMPARE, it.id_of(*two)) for two in permutations(node.children, 2)
        )
        yield from (NodeQuery(Kind.CONFIDENCE, (at,)), NodeQuery(Kind.WHICH_MOVES, (at,), "rank"))
        if node.children and not paper.is_max_n:
            yield from (NodeQuery(Kind.JUDGE, (at,), value=str(x)) for x in range(-4, 7, 2))
            if node.children[1:] and not node.probabilities:
                yield NodeQuery(Kind.WHAT_IF, it.id_of(*node.children[:2]), "set")
                yield NodeQuery(Kind.WHAT_IF, it.id_of(node.children[1]), "first")
        if not node.children and not paper.is_max_n:
            if node is not it.leaves[0]:
                yield NodeQuery(Kind.WHAT_IF, it.id_of(it.leaves[0], node), "set")
                yield NodeQuery(Kind.WHAT_IF, it.id_of(it.leaves[0], node), "set", value="5,-1/2")
            if has_thresholds(it):
                target = rng.choice([each for each in it.nodes if each is not node])
                yield NodeQuery(Kind.WHAT_IF, it.id_of(node, target), "limit")
            yield NodeQuery(Kind.WHAT_IF, (at,), "set", value=str(Fraction(rng.randint(-8, 12), 2)))
            yield from [NodeQuery(Kind.WHAT_IF, (at,), "set")] * (not it.root.probabilities)
    for _ in range(4):
        two = tuple(rng.sample(range(1, len(it.nodes)), 2))
        yield from (NodeQuery(kind, two) for kind in (Kind.SCORE, Kind.COMPARE))
        yield NodeQuery(Kind.PRUNING, two, "if")


def of_some_nodes(it, paper):
    for at, node in enumerate(it.nodes):
        if at and node.name in paper.pruning.entered:
            yield NodeQuery(Kind.PRUNING, (at,), "after")
        if not node.children and turnings_to(it, node):
            yield NodeQuery(Kind.SCORE, (0, at), "not")
        if node.children and not paper.is_max_n:
            yield from (NodeQuery(Kind.PLAN, (at,), each) for each in ("errs", "risk"))
        if len(node.probabilities) == 2:
            yield from [NodeQuery(Kind.WHAT_IF, (at,), "odds", value="1/10,9/10")] * (
                not paper.is_max_n
            )


def workings(it, paper, rng):
    """The true one, and those of other searches, with parts left out or wrong."""
    for q in (paper, paper.but(strict=not paper.strict), paper.but(backwards=not paper.backwards)):
        gone = [it.ids[k] for k in q.skipped]
        yield Work({}, {"seen": str(q.evaluated)}, [], gone, [], bool(gone))
        kept = rng.choice([at for at in range(1, len(it.nodes)) if at not in gone[1:]])
        yield Work({}, {}, [], gone[1:], [kept], bool(gone[1:]))
    yield Work({}, {"skipped": "0"}, [], [], [])
    for node in it.root.children if paper.best("A") and not paper.is_max_n else ():
        values = {0: str(paper.value(node.name)), it.ids[node.name]: str(rng.randint(0, 3))}
        yield Work(values, {}, [it.ids[node.name]], [], [])
        yield Work({}, {}, [it.ids[node.name]], [it.ids[node.name]], [])


def by_name(it, work):
    def names(ids):
        return [it.nodes[at].name for at in ids]

    values = dict(zip(names(work.values), work.values.values(), strict=True))
    return Work(values, work.counts, *map(names, work[2:5]), work.is_whole)


def check(topic, paper, query, seen):
    paper.named = [topic.it.nodes[at].name for at in query.nodes]
    answer, heading = topic.answer(query), topic.phrase(query).replace("−", "-")
    first = [*paper.named, "A"][0]
    is_work = query.aspect in ("all", "part")
    paper.other, said = None, by_name(topic.it, Work.of(query)) if is_work else None
    paper.named += said.kept if is_work else []
    table = {
        **(tree_working.work_claims(paper, said) if is_work else {}),
        **tree_outcomes.claims(paper),
        **tree_working.trace_claims(paper, first),
        **tree_working.plain_claims(paper),
        **tree_answers.claims(paper, first, query.value),
        **claims.value_claims(paper, first),
        **tree_search.search_claims(paper, first, query.step),
        **tree_variations.variation_claims(paper, first, answer.values or ""),
        **tree_variations.threshold_claims(paper, first),
        **tree_legend.claims(paper, answer),
    }
    check_sentences(answer, table, seen)
    check_sentences(replace(answer, lead=answer.gist or (), values=None, details=None), table, seen)
    if query.kind is not Kind.OTHER_SEARCH and not is_work and query.aspect not in WORDS:
        assert claims.lists(paper, heading, paper.named), heading
    assert claims.premise_holds(paper, heading) != ("In fact" in str(answer.lead)), heading
    assert not any(re.match(r"\*\*[a-z]", each or "") for each in answer.lead)
    return table


@pytest.fixture(scope="module")
def seen():
    """Each claim must be met by some answer, so that none outlives its sentence."""
    patterns, tables = set(), []
    yield patterns, tables
    assert len(tables) < len(SORTS) or set(tables[0]) - patterns == set()


@pytest.mark.parametrize("sort", SORTS)
def test_every_sentence_is_true(sort, seen):
    chance, players, options = SORTS[sort]
    for seed in range(20 if sort in ("alpha-beta", "bounded") else 6):
        rng = Random(seed)
        tree = GameTree.parse(notation(rng, 3, chance, players), 0 if players else rng.randrange(2))
        if (sort, seed) == ("alpha-beta", 19):  # a cut after a second branch, from either side
            tree = GameTree.parse("[[3,4],[5,2,5],[3,4]]")
        if (sort, seed) == ("alpha-beta", 18):  # uniform, and of odd depth
            tree = GameTree.parse("[[[1,5],[6,2]],[[0,3],[4,-1]]]")
        strict, backwards = rng.random() < 0.3, rng.random() < 0.3
        topic = TreeTopic(
            trace(tree, strict=strict, mirrored=backwards, **options), "it", link, OPENING
        )
        paper = Paper(tree, strict=strict, backwards=backwards, **options)
        paper.pruning = paper.but(prune=True)
        it = topic.it
        paper.taken = {n.name: [each.name for each in it.best(n)[:1]] for n in it.nodes}
        works = (each.query() for each in workings(it, paper, rng))
        for query in [
            *of_the_whole(it, paper),
            *of_nodes(it, paper, rng),
            *of_some_nodes(it, paper),
            *works,
        ]:
            table = check(topic, paper, query, seen[0])
    seen[1].append(table)
