"""Finer questions on a path search: how each is read, and what only Romania or a maze is told."""

from functools import partial

import networkx as nx
import pytest

from bot.cards import RefusalError, link
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.theory import complexity
from bot.explaining.path_questions.card_words import WORDS
from bot.explaining.path_questions.comparison import COURSES
from bot.explaining.path_questions.estimates import STRAIGHT_LINES
from bot.explaining.path_questions.path_topic import PathTopic
from bot.explaining.path_searches import PATH_SEARCHES
from bot.explaining.questions.query import Kind
from bot.explaining.questions.spelling import plain
from bot.features.search.query import Query
from bot.features.search.runs import Runs
from engine.pathfinding.examples import EXAMPLES
from tests.support.graphs import oracle
from tests.support.limits import check_card
from tests.support.worksheets import LETTERS, path

MAZE = "A  # \n # # \n #   \n ## #\n  #B "


def reading(topic, label, words):
    (found,) = topic.readings(label, plain(topic.marked(words)), None)
    assert found.sure
    return found


def said(topic, label, words):
    answer = topic.answer(NodeQuery.of_page(reading(topic, label, words).link.route))
    return " ".join(filter(None, [*answer.lead, answer.values])).replace("**", "")


@pytest.mark.parametrize(
    ("search", "label", "words", "fact"),
    [
        (
            "dfs",
            "detour",
            "why is timisoara listed but not on the path",
            "Timisoara was a dead end",
        ),
        ("dfs", "rules", "wats berkeley convention", "another path, of cost 733"),
        ("dfs", "passes", "what if the depth limit was two", "limit 2, the search is cut off"),
        ("greedy", "otherwise", "how many would A* expand from Arad", "explore 5 nodes"),
        ("greedy", "otherwise", "what would A* expand from Craiova", "start were Craiova, A"),
        ("greedy", "limit", "what must h(Fagaras) be to get 418", "rises to 193"),
        ("greedy", "treelike", "would tree search loop at Lugoj", "with tree search"),
        ("greedy", "zero", "what if h=0", "multiplied by 0, Greedy"),
        ("astar", "limit", "how cheap must Fagaras to Bucharest be", "falls to 179"),
        ("astar", "mine", "the book has Arad again with f=646", "did not add Arad, with g = 280"),
        ("astar", "mine", "my answer was 450 via Fagaras", "fell from 450"),
        ("astar", "mine", "after Sibiu I have Fagaras:415. same as yours?", "After step 2"),
        ("astar", "mine", "i have Fagaras before Pitesti, ok?", "Fagaras left the frontier at"),
        ("astar", "children", "f of the start's children", "Expanding Arad"),
        ("astar", "lowered", "when Pitesti is expanded is Rimnicu updated", "5, at Pitesti"),
        ("astar", "frontier", "whats in the q after sibiu", "After step 2"),
        ("ucs", "frontier", "the fringe at every step", "13. Bucharest"),
        ("bfs", "before", "why Zerind before Sibiu, S comes first in the alphabet", "Zerind left"),
        ("astar", "values", "h of the second city on the path", "Sibiu has"),
        ("astar", "values", "h of the last one expanded", "Pitesti has"),
        ("astar", "expanded", "why was the town before the goal expanded", "Pitesti was expanded"),
        ("astar", "expanded", "was the town starting with Z expanded", "Zerind was never"),
        ("astar", "edges", "how long is the last road into the goal", "Bucharest costs 101"),
        ("greedy", "edges", "how long is the last road", "Bucharest costs 211"),
        ("astar", "change", "what if the longest road on the map was free", "Bucharest cost 0"),
        ("astar", "words", "is the cost money or miles", "road distances"),
        ("astar", "mine", "i got 418 too but only 4 nodes expanded, ok?", "5 nodes, not 4"),
        ("astar", "mine", "i expanded 5 nodes and got cost 450", "418, not 450"),
        ("bfs", "mine", "I got Arad Sibiu Fagaras Bucharest with cost 3", "counting its edges"),
        ("greedy", "heuristic", "h is admissible so y is it wrong", "does not help"),
        ("astar", "via", "is it cheaper via Fagaras or via Pitesti", "of cost 418, uses Pitesti"),
        ("ucs", "via", "I went through Oradea to get to Sibiu, why go via Zerind", "then Sibiu"),
        ("astar", "frontier", "the open list at each step with g h and f", "g=140, h=253, f=393"),
        ("bfs", "levels", "what nodes are on level 1", "At depth 1 the search generated"),
        ("astar", "contour", "is every node with f < C* expanded", "5 of 5 below"),
        ("astar", "repair", "what may h(Pitesti) be", "at least 96 and at most 101"),
    ],
)
def test_a_question_on_romania_is_answered(search, label, words, fact):
    assert fact in said(path(search=search), label, words)


def test_that_means_the_search_of_the_last_answer():
    topic = path(search="greedy")
    topic.last = NodeQuery(Kind.OTHER_SEARCH, aspect="astar", search="greedy")
    for label in ("otherwise", "effort"):
        assert "explore 5 nodes" in said(topic, label, "and how many nodes would that take")


def test_a_deepening_search_lists_as_many_nodes_as_it_is_said_to_explore():
    text = said(path(LETTERS), "otherwise", "what would iterative deepening do")
    order = text.split("Its order: ")[1].split("\n")[0].split(", ")
    assert f"explore {len(order)} nodes" in text


def test_a_maze_is_asked_whether_its_shortest_path_is_unique():
    assert "unique" in said(path(MAZE), "next", "is there another path with the same length")


def test_a_role_that_is_asked_for_is_not_named():
    assert "{" not in path().marked("what is the second city on the path")


def test_a_letter_is_a_missing_node_only_where_it_could_be_one():
    assert "{?}" in path(LETTERS).marked("why not Z")
    assert "{?}" in path().marked("why was Z expanded")
    assert "{?}" not in path().marked("but Z is last in the alphabet")


def test_an_order_is_checked_against_the_pass_that_it_names():
    topic = path(LETTERS, "ids")
    assert "order is right." in said(topic, "mine", "my limit 1 pass is S A Y, is that right")
    assert "differs at step 3" in said(topic, "mine", "my limit 2 pass is S A Y, is that right")


def test_an_order_may_be_followed_by_a_question_on_one_of_its_nodes():
    words = "the key's order is S, A, Y, F, I, H, G. why is yours missing G"
    assert "leaves out the goal" in said(path(LETTERS, "ucs"), "mine", words)


def test_the_triangle_inequality_is_cited_only_of_straight_lines():
    query = NodeQuery(Kind.HEURISTIC, search="astar")
    graph = (topic := path()).it.problem
    true = nx.single_source_dijkstra_path_length(oracle(graph), "Bucharest")
    assert set(STRAIGHT_LINES) <= set(topic.answer(query).lead)
    assert all(graph.h(node) <= true[node] for node in graph.nodes)
    assert all(graph.h(a) <= cost + graph.h(b) for a, b, cost, _ in graph.arcs())
    for other in (EXAMPLES["romania"].replace("211", "11"), LETTERS):
        assert not set(STRAIGHT_LINES) & set(path(other).answer(query).lead)


def test_a_pacman_cell_is_counted_from_the_bottom_left():
    topic = path("%%%%%\n%P  %\n%% .%\n%%%%%")
    assert topic.it.name(topic.it.problem.initial) == "(1,2)"
    assert "(x,y)" in said(topic, "words", "is it row first")


def test_two_complexities_are_set_side_by_side():
    text = said(path(search="dfs"), "complexity", "space of dfs compared with bfs")
    for search in (PATH_SEARCHES["dfs"], PATH_SEARCHES["bfs"]):
        assert f"For {search.title}:\n{complexity(search.term)}".replace("**", "") in text


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("how do i put in my own graph", "example:paste"),
        ("my edges have arrows", "A -> B 3"),
        ("how do i get a bigger maze", "size:"),
        ("how do i switch to bfs", "`algorithm`"),
        ("what do i press now", "/practice"),
    ],
)
def test_advice_on_the_controls_is_about_what_was_asked(words, advice):
    with pytest.raises(RefusalError, match=advice):
        reading(path(), "controls", words)


@pytest.mark.parametrize("search", PATH_SEARCHES)
@pytest.mark.parametrize("text", [EXAMPLES["romania"], MAZE], ids=["romania", "maze"])
def test_every_search_has_every_finer_answer_at_every_length(search, text):
    runs = Runs(Query(text))
    it = PathTopic(runs, "it", link, NodeQuery(Kind.PATH, search=search)).it
    nodes = [it.id_of(state) for state in dict.fromkeys(it.run.states)]
    queries = [
        *(NodeQuery(Kind.OTHER_SEARCH, aspect=each) for each in COURSES),
        *(NodeQuery(Kind.LEGEND, aspect=each) for each in WORDS),
        *(NodeQuery(Kind.EFFORT, aspect="passes", value=each) for each in ("", "4")),
        *(NodeQuery(Kind.EXPANDED, aspect=each) for each in ("", "off", "back", "never")),
        *(NodeQuery(Kind.FRONTIER, aspect=each) for each in ("", "lower")),
        *(NodeQuery(Kind.SCORE, aspect=each) for each in ("along", "levels", "below")),
        NodeQuery(Kind.FRONTIER, aspect="sums"),
        NodeQuery(Kind.EFFORT),
        NodeQuery(Kind.PATH, aspect="best"),
        NodeQuery(Kind.HEURISTIC),
        *[NodeQuery(Kind.WHAT_IF, (nodes[1],), "limit")] * (text != MAZE),
    ]
    for node in (nodes[0], nodes[1], nodes[-1]):
        queries += [NodeQuery(Kind.EXPANDED, (node,), each) for each in ("", "off")]
        queries += [NodeQuery(Kind.SCORE, (node,), "kids"), NodeQuery(Kind.PATH, (node,))]
    for query in queries:
        for length in ("", "simple", "details"):
            last = query._replace(search=search, length=length)
            check_card(PathTopic(runs, "it", partial(link, "search-ask", 1), last).card())
