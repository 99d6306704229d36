"""What the words of a question on a tree are read as, once its intent is known."""

from functools import partial

import pytest

from bot.cards import RefusalError, link
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.query import Kind
from bot.explaining.questions.spelling import plain
from bot.explaining.tree_questions.tree_topic import TreeTopic
from engine.analysis.trace import trace
from engine.games.tree import GameTree
from tests.support.limits import check_card
from tests.support.worksheets import path, read, tree

DEEP = "[[[11,7,16],[-4,18,9]],[[14,1,1],[-2,17,4]]]"
DICE = "[avg([3,9],[-1,8]),avg([6,19],[5,7])]"
WORKING = "Is my working right: {}?".format


def reading(topic, intent, words):
    first = topic.readings(intent, plain(topic.marked(words)), None)[0]
    assert first.sure
    return first.question


@pytest.mark.parametrize(
    ("intent", "words", "question"),
    [
        ("pruned", "why no cut after the 18?", "Is there a cut after leaf #5 (18)?"),
        ("pruned", "7 is below alpha = 11, why no cutoff", "Is there a cut after leaf #2 (7)?"),
        ("pruned", "F is 14 which is below 16, why cut C", "Is there a cut after F?"),
        (
            "pruned",
            "F sees 14 first and 14 < 16, so shouldn't the two 1s be pruned?",
            "Were leaves #8 (1) and #9 (1) pruned?",
        ),
        ("pruned", "why is G pruned when D is only 16", "Why was G pruned?"),
        (
            "pruned",
            "E's first leaf is below beta, is that a cut",
            "Is there a cut after leaf #4 (−4)?",
        ),
        ("window", "beta at E after the first leaf", "What are α and β at E?"),
        (
            "limit",
            "for what values of leaf #5 is 6 pruned",
            "For which values of leaf #5 (18) is leaf #6 (9) pruned?",
        ),
        ("mine", "I only pruned G, what did I miss", WORKING("only pruned G")),
        ("mine", "I pruned both 1s as well", WORKING("pruned leaves #8 (1) and #9 (1)")),
        (
            "mine",
            "i crossed out G but kept leaf 6 so i have 9 evaluated",
            WORKING("leaves evaluated = 9; only pruned G; kept leaf #6 (9)"),
        ),
        (
            "mine",
            "root 4, nothing pruned, move left. right?",
            WORKING("A = 4; leaves pruned = 0; move to B"),
        ),
        (
            "mine",
            "key has 4 leaves evaluated, i got 6",
            "Is 4 correct for the number of leaves evaluated?",
        ),
        ("value", "can you check D=16, E=17", WORKING("D = 16; E = 17")),
        (
            "value",
            "why is the answer 16 when 18 is the biggest",
            "Why is the value of A not that of leaf #5 (18)?",
        ),
        ("rescale", "subtract 5 from all the leaves", "What if every leaf were raised by −5?"),
        ("rescale", "halve every number", "What if every leaf were multiplied by 0.5?"),
        ("change", "make the last leaf 0", "What if leaf #12 (4) were 0?"),
        ("switch", "how low can the 7 go", "What if leaf #2 (7) were something else?"),
        ("who", "who moves in the row above the leaves", "Who moves at D?"),
        ("window", "alpha at the last leaf looked at", "What are α and β at leaf #9 (1)?"),
        (
            "backwards",
            "would that way prune more",
            "What would a search from right to left do instead?",
        ),
        (
            "complexity",
            "best case big O for alpha beta on this",
            "What is this search's time and space complexity?",
        ),
        ("pruned", "why doesn't the 7 under D cause a cutoff", "Is there a cut after leaf #2 (7)?"),
        ("pruned", "why is only G pruned", "Why was nothing else pruned?"),
        ("pruned", "there are two 1s under F, is the second one pruned", "Was leaf #9 (1) pruned?"),
        (
            "change",
            "what if the first leaf under the right node was 8",
            "What if leaf #7 (14) were 8?",
        ),
        ("change", "what if the negative leaf were 10", "What if leaf #4 (−4) were 10?"),
        (
            "limit",
            "what would leaf 8 need to be for C to beat B",
            "What if leaf #8 (1) were something else?",
        ),
        (
            "matter",
            "could the leaf it never looked at matter",
            "What if leaf #6 (9) were something else?",
        ),
        (
            "matter",
            "which leaves are irrelevant",
            "Which leaves could change without changing the root's value?",
        ),
        (
            "mine",
            "i only pruned 10 11 and 12",
            WORKING("only pruned leaves #10 (−2), #11 (17) and #12 (4)"),
        ),
        ("mine", "I got 7 with one leaf pruned", WORKING("A = 7; leaves pruned = 1")),
        ("mine", "I did (11+7+16)/3 = 11.3, is that the right method", "Is 11.3 correct for D?"),
        ("mine", "I got max(14,1,1) = 14", "Is 14 correct for F?"),
        ("value", "give me the value of every node", "How is each node's value worked out?"),
        ("chosen", "why isn't the root 18", "Why is the value of A not that of leaf #5 (18)?"),
        ("window", "does alpha get passed down from A to F", "What are α and β at F?"),
        ("errs", "what if MIN slips up at B", "What if MIN makes a mistake, from B on?"),
        ("risk", "worst case if I go right", "What is the worst that can happen to MAX from C?"),
        (
            "weights",
            "what are the probabilities",
            "What are the probabilities at the chance nodes?",
        ),
        ("word", "does a value of 0 mean a draw", "What does a value of 0 mean?"),
        ("word", "why is there no node I", "Which letter is skipped?"),
        ("word", "what does branch 1 mean", "What is meant by “branch” on the card?"),
    ],
)
def test_places_and_numbers_are_read(intent, words, question):
    assert reading(tree(DEEP), intent, words) == question


def test_a_node_is_found_by_its_width():
    topic = tree("[[1,2,3],[4,5],[6,7,8]]")
    assert reading(topic, "who", "is the node with only two children a min") == "Who moves at C?"


def test_a_bare_number_after_a_change_is_another_value_for_that_leaf():
    topic = tree(last=NodeQuery(Kind.WHAT_IF, (2,), "set", value="100"))
    assert read(topic, "what about -100") == ["What if leaf #1 (3) were −100?"]


@pytest.mark.parametrize(
    ("words", "supposed"),
    [
        ("what if the probabilities at B were 0.1 and 0.9", "B were 0.1 and 0.9"),
        ("instead of 50/50 use 60/40", "B and C were 0.6 and 0.4"),
        ("if B were 0.1 and 0.9, what is B worth", "B were 0.1 and 0.9"),
        ("make it 70/30", "B and C were 0.7 and 0.3"),
        ("what if G was 90% likely", "C were 0.1 and 0.9"),
    ],
)
def test_other_probabilities_are_read(words, supposed):
    assert reading(tree(DICE), "reweigh", words) == f"What if the probabilities at {supposed}?"


@pytest.mark.parametrize("player", ["MAX", "MIN"])
def test_chance_may_be_recast_as_either_player(player):
    heading = f"What if the chance nodes were {player} nodes?"
    assert reading(tree(DICE), "movers", f"treat avg as {player}, what does max get") == heading
    assert read(tree(DICE), heading) == [heading]


@pytest.mark.parametrize(
    ("intent", "words", "cause"),
    [
        ("reweigh", "make B 0.5 and 0.9", "sum to 1"),
        ("controls", "where do I put the bounds thing", "`bounds`"),
        ("controls", "how do I enter probabilities", r"chance\(0.3"),
        ("controls", "how does this work", "Step through"),
    ],
)
def test_a_refusal_names_what_was_asked(intent, words, cause):
    with pytest.raises(RefusalError, match=cause):
        reading(tree(DICE), intent, words)


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        ("change", "if Arad-Sibiu was 3 instead of 140 what changes"),
        ("before", "why Sibiu before Zerind, Zerind is closer to Oradea"),
        ("expanded", "Zerind is only 75 away, why does it never get expanded"),
    ],
)
def test_a_reason_or_an_old_number_leaves_no_doubt(intent, words):
    assert reading(path(), intent, words)


@pytest.mark.parametrize(
    "words",
    [
        "why no cut after the 14?",
        "I only pruned the 4, what did I miss",
        "what if every leaf is doubled",
        "full alpha beta trace please",
    ],
)
def test_a_heading_reads_back_as_itself(words):
    (heading,) = read(tree(), words)
    assert read(tree(), heading) == [heading]


@pytest.mark.parametrize("length", ["", "simple", "details"])
def test_a_long_trace_fits_a_card(length):
    notation = str(
        [
            [
                [[(a * 7 + b * 5 + c * 3 + d) % 23 for d in range(4)] for c in range(4)]
                for b in range(4)
            ]
            for a in range(4)
        ]
    )
    run = trace(GameTree.parse(notation), prune=True)
    for query in (
        NodeQuery(Kind.EXPANDED, aspect="trace"),
        NodeQuery(Kind.OTHER_SEARCH, aspect="right"),
        NodeQuery(Kind.PRUNING),
    ):
        page = partial(link, "tree-ask", 0, 1)
        check_card(TreeTopic(run, "it", page, query._replace(length=length)).card())
