"""Every sentence and heading about searches of random graphs, mazes and puzzles, against paper."""

from itertools import pairwise, permutations
from random import Random

import pytest

from bot.cards import link
from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.card_words import WORDS
from bot.explaining.path_questions.counting import ROUTE_QUESTIONS
from bot.explaining.path_questions.path_topic import PathTopic
from bot.explaining.path_searches import FIVE
from bot.explaining.questions.query import Kind
from bot.features.search.query import Query
from bot.features.search.runs import Runs
from tests.support.claims import path_answers, path_counts, path_finer
from tests.support.claims.path import claims, letters
from tests.support.claims.path_answers import premise_holds
from tests.support.claims.path_paper import WAYS, Paper, Sheet, maze_sheet, puzzle_sheet, slide
from tests.support.sentences import check_sentences

KEYS = [each.key for each in FIVE]
ASPECTS = {
    Kind.EXPANDED: ("", "again", "goal", "never", "back", "off"),
    Kind.FRONTIER: ("", "most", "lower", "sums"),
    Kind.PATH: ("", "best", "wrong", "moves"),
    Kind.EFFORT: ("", "big", "added"),
    Kind.SCORE: ("", "along", "levels", "below"),
    Kind.SIZE: ("", "branching", "effective"),
    Kind.LEGEND: ("", "path", "cost", *WORDS),
    Kind.METHOD: ("", "loop", "complete", "letters", "rules", "repeats", "order"),
    Kind.WHAT_IF: ("over",),
    Kind.HEURISTIC: ("", "what", "repair"),
    Kind.TREE: ("",),
}


def graph_text(rng, most_h):
    pairs = [pair for pair in permutations("SABCDG", 2) if rng.random() < 0.4]
    pairs = dict.fromkeys([("S", "A"), ("D", "G"), ("B", "C"), *pairs])
    edges = [f"{a} -> {b} {rng.choice([1, 1, 2, 3, 9])}" for a, b in pairs if a + b != "SG"]
    return "\n".join([*edges, *(f"h({n}) = {rng.randint(0, most_h)}" for n in "SABCD"), "h(G) = 0"])


def graph(rng, seed):
    most_h = 1 if seed % 14 == 3 else 9  # admissible, for half of greedy's
    runs = Runs(Query(graph_text(rng, most_h), start="S", goal="G"))
    return runs, Sheet(runs.problem), KEYS[min(seed % 7, 4)]


def maze(rng, seed):
    """Its top row is open, so that no cell is walled in with the start or the goal alone."""
    inside = [
        [" " if row == 0 or rng.random() < 0.7 else "#" for _ in range(5)] for row in range(4)
    ]
    inside[0][rng.randrange(5)] = "A"
    inside[3][at := rng.randrange(4)], inside[3][at + 1] = "B", " "
    rows = ["#" * 7, *(f"#{''.join(row)}#" for row in inside), "#" * 7]
    convention = "cs50" if seed % 2 else "textbook"
    runs = Runs(Query("\n".join(rows), convention=convention))
    return runs, maze_sheet(rows, convention == "cs50"), KEYS[seed % 5]


def puzzle(rng, seed):
    walk = ["012345678"]
    while len(walk) < 5:
        moved = slide(walk[-1], *rng.choice(list(WAYS.values())))
        walk += [moved] * (moved not in (None, *walk))
    heuristic = ("manhattan", "misplaced")[seed % 2]
    runs = Runs(Query(start=walk[-1], squares=9, heuristic=heuristic))
    return runs, puzzle_sheet(walk[-1], heuristic, 6), ("astar", "astar", "bfs", "ucs")[seed % 4]


def of_the_whole(paper):
    kind, key = paper.sheet.kind, paper.key
    yield from (NodeQuery(each, aspect=aspect) for each in ASPECTS for aspect in ASPECTS[each])
    yield from [NodeQuery(Kind.EXPANDED, aspect="ties")] * (key not in ("dfs", "bfs"))
    others = ["bfs", "ucs", "astar"] if kind == "puzzle" else [*KEYS, "all"]
    others += ["textbook", "berkeley", "cs50"] * (kind != "puzzle")
    others += ["zero"] * (key != "greedy") + ["closed", "names"] * (kind == "graph")
    yield from (NodeQuery(Kind.OTHER_SEARCH, aspect=each) for each in others)
    for limit in ("0", "2", "3", *[""] * (kind == "graph")):
        yield NodeQuery(Kind.EFFORT, aspect="passes", value=limit)
    if (
        kind == "maze" and len(paper.sheet.graph.edges) <= 2 * len(paper.sheet.peer) + 4
    ):  # few loops
        yield NodeQuery(Kind.PATH, aspect="cheapest")
    yield from [NodeQuery(Kind.PATH, aspect="unique")] * (kind == "maze")
    yield from (NodeQuery(Kind.SCORE, aspect="levels", value=depth) for depth in "025")
    if kind == "graph":
        yield from (NodeQuery(Kind.PATH, aspect=each) for each in ("next", *ROUTE_QUESTIONS))
        yield NodeQuery(Kind.HEURISTIC, aspect="each")
        for change in ("times", "scale", "plus", "level"):
            yield NodeQuery(Kind.WHAT_IF, (), change, value="2")
    if kind == "graph" and paper.goal and key in ("bfs", "ucs", "astar"):  # the others may loop
        yield NodeQuery(Kind.OTHER_SEARCH, aspect="tree")
    own = {
        "cost": paper.goal.g if paper.goal else 3,
        "count": paper.count,
        "added": len(paper.added),
    }
    for aspect, figure in own.items() if kind != "puzzle" else ():
        near = range(max(1, figure - 1), figure + 3)
        yield from (NodeQuery(Kind.JUDGE, (), aspect, value=str(each)) for each in near)
    yield NodeQuery(Kind.FRONTIER, step=0)
    for step in range(1, len(paper.order) + 1):
        yield from (NodeQuery(each, step=step) for each in (Kind.EXPANDED, Kind.SCORE))
        yield from (NodeQuery(Kind.FRONTIER, (), aspect, step) for aspect in ("", "explored"))


def of_nodes(ids, kind):
    for node in ids:
        yield from (
            NodeQuery(Kind.EXPANDED, (node,), aspect) for aspect in ("", "again", "if", "off")
        )
        yield NodeQuery(Kind.EXPANDED, (node,), negated=True)
        yield from (NodeQuery(Kind.SCORE, (node,), aspect) for aspect in ("", "depth", "kids"))
        yield from (
            NodeQuery(Kind.FRONTIER, (node,), "added"),
            NodeQuery(Kind.HEURISTIC, (node,), "true"),
        )
        yield from [NodeQuery(Kind.PATH, (node,))] * (kind != "puzzle")
        for aspect in ("", "repair") * (kind == "graph"):
            yield NodeQuery(Kind.HEURISTIC, (node,), aspect)
        for change in ("start", "goal", "avoid", "h", "limit") * (kind == "graph"):
            yield NodeQuery(Kind.WHAT_IF, (node,), change, value="7")
    for pair in permutations(ids[1:4], 2):
        yield from (NodeQuery(each, pair) for each in (Kind.EXPANDED, Kind.SCORE, Kind.PATH))
        yield from (NodeQuery(Kind.EXPANDED, pair, "if"), NodeQuery(Kind.FRONTIER, pair, "added"))
        yield from [NodeQuery(Kind.HEURISTIC, pair)] * (kind == "graph")
        yield from (NodeQuery(Kind.HEURISTIC, pair, "apart"), NodeQuery(Kind.EXPANDED, pair, "off"))
        yield from (NodeQuery(Kind.SIZE, pair), NodeQuery(Kind.SIZE, pair[:1]))
        yield from (NodeQuery(Kind.PATH, each, "either") for each in (pair, (*pair, *ids[4:5])))
        for change in ("shut", "cost") * (kind == "graph"):
            yield NodeQuery(Kind.WHAT_IF, pair, change, value="4")
            yield NodeQuery(Kind.WHAT_IF, (*pair, ids[0]), f"{change}+h", value="4,1")


def of_sequences(names, paper):
    """Each search's order and route, as a student's own."""
    ids = {letter: node for node, letter in names.items()}
    for a, b in paper.sheet.peer.edges() if paper.sheet.kind == "graph" else ():
        yield NodeQuery(Kind.WHAT_IF, (ids[a], ids[b]), "limit")
    for other in [Paper(paper.sheet, key) for key in KEYS if paper.sheet.kind == "graph"]:
        for order in (other.order, other.order[:2], other.order + "A"):
            yield NodeQuery(Kind.JUDGE, tuple(map(ids.get, order)), "order")
        if other.goal:
            yield NodeQuery(Kind.PATH, tuple(map(ids.get, other.goal.path)))
            for cost in (other.goal.g, len(other.goal.path) - 1, len(other.goal.path)):
                route = tuple(map(ids.get, other.goal.path))
                yield NodeQuery(Kind.JUDGE, route, "route", value=str(cost))


def nameable(problem, sheet, rng):
    """By id. Of a puzzle's states a question can name only the two ends."""
    if sheet.kind == "graph":
        return dict(enumerate(problem.nodes))
    if sheet.kind == "puzzle":
        return {problem.initial: "S", problem.goal: "G"}
    cells = [name for name, letter in sheet.letters.items() if letter in sheet.true]
    places = {name: map(int, name[1:-1].split(",")) for name in rng.sample(cells, 6)}
    return {problem.open_cell(*place): sheet.letters[name] for name, place in places.items()}


def check_answer(answer, paper, named, query, patterns, checked):
    """Its gist and its details are each read alone, as each is shown alone."""
    step = len(paper.order) if query.aspect == "goal" and not paper.goal else query.step
    parts = [*answer.lead, answer.values], answer.gist, answer.details and answer.details()
    for at, part in enumerate(parts):
        if not part or (at and tuple(part) in checked):
            continue
        checked.add(tuple(part))
        on = {"is_detail": at == 2}
        finer = path_finer.claims(paper, named, query, on)
        table = finer | path_answers.claims(paper, named, query) | claims(paper, named, step, on)
        table = path_counts.claims(paper, named, query) | table | finer
        check_sentences(
            Answer([paper.sheet.lettered(each) for each in part if each]), table, patterns
        )
    return table


@pytest.fixture(scope="module")
def seen():
    """Each claim must be met by some answer, so that none outlives its sentence."""
    patterns, tables = set(), []
    yield patterns, tables
    assert len(tables) < 3 or set(tables[0]) - patterns == set()


@pytest.mark.parametrize(("make", "seeds"), [(graph, 90), (maze, 20), (puzzle, 8)])
def test_every_sentence_is_true(make, seeds, seen):
    for seed in range(seeds):
        runs, sheet, key = make(rng := Random(seed), seed)
        topic, paper = (
            PathTopic(runs, "it", link, NodeQuery(Kind.PATH, search=key)),
            Paper(sheet, key),
        )
        names, checked = nameable(runs.problem, sheet, rng), set()
        queries = [*of_the_whole(paper), *of_nodes(list(names), sheet.kind)]
        for query in [*queries, *of_sequences(names, paper)]:
            query = query._replace(search=key, length="simple")
            answer, named = topic.answer(query), "".join(map(names.get, query.nodes))
            heading = sheet.lettered(topic.phrase(query))
            paper.heading = heading.removeprefix("What if ").rstrip("?")
            table = check_answer(answer, paper, named, query, seen[0], checked)
            assert letters(heading.replace("A*", "")) == named, heading
            assert query.step is None or f"step {query.step}?" in heading
            assert premise_holds(paper, heading) != ("In fact" in str(answer.lead)), heading
    seen[1].append(table)


def never_on_its_own_path(run):
    lines = ([run.states[n] for n in run.lineage(node)] for node in range(len(run.states)))
    return all(len(set(line)) == len(line) for line in lines)


def always_downhill(run):
    return all(a > b for a, b in pairwise(map(run.problem.h, run.expanded)))


@pytest.mark.parametrize(
    ("key", "repeats", "sentence", "holds"),
    [
        ("ids", "", "skips a state on its current path", never_on_its_own_path),
        ("hill-climbing", "", "h falls with every move", always_downhill),
        ("bfs", "tree", "it keeps no explored set", lambda run: run.expanded.count("S") > 1),
    ],
)
def test_what_is_said_of_repeated_states_is_true(key, repeats, sentence, holds):
    edges = "S-A 1\nS-B 1\nA-B 1\nB-C 1\nC-G 1\nh(S)=4\nh(A)=2\nh(B)=1.5\nh(C)=1\nh(G)=0"
    runs = Runs(Query(edges, start="S", goal="G", algorithm=key, repeats=repeats))
    query = NodeQuery(Kind.METHOD, aspect="repeats", search=key)
    topic = PathTopic(runs, "it", link, query)
    assert sentence in topic.answer(query).lead[0]
    assert holds(topic.it.run)
