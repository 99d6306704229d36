"""Questions after /tree, /search and /practice, as a student asks them."""

import re
from contextlib import suppress
from functools import partial
from itertools import cycle
from random import Random

import pytest

from bot.cards import RefusalError, link
from bot.exercises.topics import Ticket, exercise_for
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.path_questions.path_topic import PathTopic
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.questions.classifier import classifier
from bot.explaining.questions.labelled import read_examples
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import understand
from bot.explaining.questions.spelling import plain
from bot.explaining.tree_questions.tree_topic import ANSWERS
from bot.features.search.query import Query
from bot.features.search.runs import Runs
from bot.glossary.lookup import lookup
from engine.pathfinding.examples import EXAMPLES
from tests.support.limits import check_card
from tests.support.messages import button_id, is_refusal, labels, on_one_line, private_text, text
from tests.support.worksheets import CITIES, LETTERS, path, read, tree


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        (tree, "why was the 12 pruned under D"),
        (tree, "how many leaves were evaluated by step 3"),
        (tree, "what is the value of B going right to left"),
        (path, "how many nodes were expanded apart from Fagaras"),
        (path, "is the heuristic admissible at step 3"),
        (path, "why was Sibiu expanded before Zerind, Lugoj and Neamt"),
    ],
)
def test_a_reading_that_leaves_something_named_unused_is_only_offered(topic, words):
    unsure = understand(words, topic(), classifier())
    assert (bool(unsure.answers), bool(unsure.others)) == (False, True)


@pytest.mark.parametrize(
    "words",
    [
        "cheap flights to bucharest?",
        "best hotels in bucharest?",
        "population of craiova",
        "why do people leave vaslui",
        "shortest queue for nightclubs in sibiu",
        "is there a cheaper dentist in arad",
        "why did my cousin move to timisoara",
    ],
)
def test_a_nodes_name_does_not_put_a_text_on_topic(words):
    assert read(path(), words) == []


@pytest.mark.parametrize(("name", "make"), [("tree", tree), ("path", path)])
def test_headings_read_back_as_themselves(name, make):
    """Autocomplete offers a heading, and sends back only its text."""
    topic, headings = make(), set()
    nodes = cycle("CD" if name == "tree" else CITIES)
    for line, *_ in read_examples(name)[::7]:
        with suppress(RefusalError):
            found = understand(re.sub(r"\bB\b", lambda _: next(nodes), line), topic, classifier())
            headings |= {e.question for e in found.answers if e.link.route not in ("term", "claim")}
    assert len(headings) > 30
    assert {each: read(topic, each) for each in headings if read(topic, each) != [each]} == {}


@pytest.mark.parametrize("search", PATH_SEARCHES)
def test_every_search_has_every_answer(search):
    aspects = {
        Kind.EXPANDED: ("goal", "never", "back", *["ties"] * bool(PATH_SEARCHES[search].rank)),
        Kind.OTHER_SEARCH: ("all", "closed", "names"),
        Kind.HEURISTIC: ("what",),
        Kind.METHOD: ("", "loop", "complete", "letters", "rules", "repeats", "order"),
        Kind.PATH: ("best", "wrong", "moves", "next"),
        Kind.EFFORT: ("big", "added"),
        Kind.SIZE: ("", "effective"),
        Kind.SCORE: ("",),
        Kind.JUDGE: ("cost", "count", "added"),
        Kind.WHAT_IF: ("over",),
    }
    queries = [
        NodeQuery(kind, aspect=each, value="9") for kind in aspects for each in aspects[kind]
    ]
    queries += [NodeQuery(Kind.WHAT_IF, (3,), each) for each in ("start", "goal", "avoid")]
    for query in [*queries, *(NodeQuery(Kind.FRONTIER, (node,), "added") for node in range(20))]:
        runs = Runs(Query(EXAMPLES["romania"]))
        check_card(
            PathTopic(
                runs, "it", partial(link, "search-ask", 1), query._replace(search=search)
            ).card()
        )


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (tree, ["A", "C", "D", "#5", "leaf 9", "the 2", "-1.5", "the root", "step 2"]),
        (lambda: tree("[[u(3,8), u(8,3)], u(5,5)]"), ["A", "B", "(3,8)", "8", "#3"]),
        (lambda: tree("chance(0.5: [1,2], 0.5: [0,3])", bounds=(0, 5)), ["A", "C", "#4", "9", "1"]),
        (lambda: tree("[7]", prune=False), ["A", "7", "left", "the last two leaves"]),
        (path, [*CITIES, "Arad", "Neamt", "the goal", "418", "step 0", "step 6", "bfs"]),
        (lambda: path("A  \n###\nB  ", "dfs"), ["(0,1)", "(2,1)", "A", "B", "3", "the start"]),
    ],
)
def test_any_words_under_any_intent_give_an_answer_or_a_refusal(make, names):
    rng, topic = Random(0), make()
    examples = read_examples(topic.worksheet)
    for intent in sorted({each.label for each in examples} - {*Kind, "game", "controls"}):
        own = [each for each in examples if each.label == intent]
        for line, *_ in rng.sample(own, 8) + rng.sample(examples, 6):
            words = re.sub(r"\b(?:B|\d+)\b", lambda _: rng.choice(names), line)
            with suppress(RefusalError):
                for query, _ in topic.queries(intent, plain(topic.marked(words))):
                    assert NodeQuery.of_page(query.page()) == query
                    assert topic.phrase(query)
                    assert any(topic.answer(query).lead)


def test_a_leafs_number_against_its_value_is_asked_about():
    unsure = understand("what is alpha at leaf 5", tree(), classifier())
    assert not unsure.answers
    assert ["#5 (4)" in unsure.others[0].question, "#8 (5)" in unsure.others[1].question] == [
        True
    ] * 2


@pytest.mark.parametrize(
    ("topic", "words", "cause"),
    [
        (tree, "why was Z pruned", "no node “Z”"),
        (tree, "why was leaf 40 pruned", "9 leaves"),
        (lambda: tree("[u(1,2), u(3,4)]"), "what if leaf #2 was 1", "Edit"),
        (lambda: tree("[u(1,2), u(3,4)]"), "what if every leaf is doubled", "Edit"),
        (tree, "are the dice rigged", "does not fit"),
        (path, "why was Budapesht expanded", "no node"),
        (path, "show the frontier at step 40", "6 steps"),
        (path, "do i have to block", "does not fit"),
    ],
)
def test_what_cannot_be_answered_is_refused_with_the_cause(topic, words, cause):
    with pytest.raises(RefusalError, match=cause):
        read(topic(), words)


@pytest.mark.parametrize(
    "make",
    [
        tree,
        lambda: tree("[1, chance(0.5: [2,3], 0.5: 4)]"),
        path,
        lambda: path("greedy-trap", "bfs"),
        lambda: path(LETTERS, "ucs"),
    ],
)
def test_suggestions_read_back_as_themselves(make):
    topic = make()
    assert [read(topic, each.question) for each in topic.suggestions()] == [
        [each.question] for each in topic.suggestions()
    ]


@pytest.mark.parametrize(
    ("notation", "options"),
    [
        ("[[u(3,8), u(8,3)], u(5,5)]", {}),
        ("[chance(0.5: 9, 0.5: [7,8]), chance(0.5: 0, 0.5: [2,1])]", {"bounds": (0, 10)}),
        ("chance(0.5: [1,2], 0.5: 3)", {}),
        ("top: [lo_w: [3,12], C: [2,4]]", {"prune": False}),
    ],
)
def test_every_kind_of_tree_has_every_answer(notation, options):
    for kind in ANSWERS.keys() - {Kind.COMPARE, Kind.OTHER_SEARCH, Kind.EXPANDED, Kind.JUDGE}:
        for node in range(kind is Kind.WHY, len(tree(notation).it.nodes)):
            check_card(tree(notation, NodeQuery(kind, (node,), length="details"), **options).card())


def test_the_worst_ordering_of_a_wide_tree_is_refused():
    with pytest.raises(RefusalError, match="6 branches"):
        tree("[[1,2,3,4,5,6,7],[0,1]]").answer(NodeQuery(Kind.OTHER_SEARCH, aspect="worst"))


async def ask(world, words):
    return (await world.slash("explain", question=words)).response


async def test_questions_follow_whatever_was_solved_last(world):
    await world.slash("tree")
    reply = await ask(world, "why was leaf 5 pruned?")
    assert on_one_line(text(reply), "#5 (4)", "pruned", "cut at C")
    assert on_one_line(text(await ask(world, "and then?")), "Step", "C", "at most 2")
    assert on_one_line(text(await ask(world, "why was leaf #9 pruned?")), "In fact", "not pruned")
    await world.slash("search")
    await world.restart()
    assert on_one_line(text(await ask(world, "why was Sibiu expanded first?")), "step 2", "393")
    assert on_one_line(text(await ask(world, "and then?")), "Step 3", "Rimnicu Vilcea", "413")
    assert "Greedy" in text(await ask(world, "why did greedy not expand Pitesti?"))
    assert "cost 418" in text(await ask(world, "what is the total cost of the path?"))


@pytest.mark.parametrize(
    ("command", "words", "fact"),
    [("tree", "why not C?", "against 3"), ("search", "why not via Fagaras?", "450")],
)
async def test_the_ask_button_is_about_its_own_card(world, command, words, fact):
    reply = (await world.slash(command)).response
    await world.slash("play")
    form = await world.press(reply, "Ask")
    assert fact in private_text(await world.ada.submit_modal(form, {"field0": words}))


async def test_an_exercise_is_the_topic_only_for_whoever_has_finished_it(world):
    posted = (await world.slash("practice", topic="search")).response
    order = exercise_for(Ticket.parse(button_id(posted, "Give up").split(":")[2])).run.expanded
    words = "in what order were the nodes expanded?"
    assert "Ask" not in labels(posted)
    assert is_refusal(await world.slash("explain", question=words))
    await world.press(posted, "Give up")
    reply = await ask(world, words)
    assert (reply.ephemeral, ", ".join(order) in text(reply), "Share" in labels(reply)) == (
        True,
        True,
        False,
    )
    assert is_refusal(await world.slash("explain", by=world.member("bob"), question=words))


async def test_after_other_exercises_no_older_game_is_explained(world):
    await world.slash("play", first="opponent")
    await world.press((await world.slash("practice", topic="mcts")).response, "Give up")
    assert "mcts exercise" in private_text(await world.slash("explain", question="why that move?"))
    await world.press((await world.slash("practice", topic="puzzle")).response, "Give up")
    assert "exercise" not in text(await ask(world, "what is the best move?"))


@pytest.mark.parametrize(
    ("command", "words"), [("tree", "why not C?"), ("search", "why not via Fagaras?")]
)
async def test_a_follow_up_to_a_term_is_about_that_term(world, command, words):
    await world.slash(command)
    first = text(await ask(world, words))
    await ask(world, "what is a ply?")
    plain = lookup().called("ply").plain
    assert plain in text(await ask(world, "simpler"))
    assert lookup().called("ply").traps[0].truth in text(await ask(world, "why?"))
    assert text(await ask(world, words)) == first
