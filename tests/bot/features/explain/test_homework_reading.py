"""Questions on a tree or a search, and what each is read as."""

import pytest

from tests.support.worksheets import LETTERS, path, read, tree


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("why was leaf 5 pruned?", "Why was leaf #5 (4) pruned?"),
        ("why wasnt the 5 pruned", "Why was leaf #8 (5) not pruned?"),
        ("why did it never look at the 6", "Why was leaf #6 (6) pruned?"),
        ("why did it stop after seeing the 2 under C", "Is there a cut after leaf #4 (2)?"),
        ("why is there a cutoff at c", "Why was there a cut at C?"),
        ("why not the middle branch", "Why is C not chosen?"),
        ("why doesn't max go for the 14", "Why is leaf #7 (14) not chosen?"),
        ("why is the root 3", "What is the value of A, and why?"),
        ("why is D 2 and not 14", "What is the value of D, and why?"),
        ("what are the values of B C and D", "What are the values of B, C and D, and why?"),
        ("is #9 evaluated", "Was leaf #9 (2) pruned?"),
        ("is a a max node", "Who moves at A?"),
        ("how come 4 and 6 get skipped", "Why were leaves #5 (4) and #6 (6) pruned?"),
        ("why are the last two leaves under C cut", "Why were leaves #5 (4) and #6 (6) pruned?"),
        ("did we really have to look at 12", "Was leaf #2 (12) pruned?"),
        ("why was the 12 checked but not the 6", "Were leaves #2 (12) and #6 (6) pruned?"),
        ("why is the 6 pruned that makes no sense", "Why was leaf #6 (6) pruned?"),
        ("what if leaf 5 was 1", "What if leaf #5 (4) were 1?"),
        ("why stop at the 2 under C", "Is there a cut after leaf #4 (2)?"),
        ("why not D, it has a 14", "Why is D not chosen?"),
        ("what if min goes first", "What if MAX and MIN swapped places?"),
        ("in what order are the nodes visited", "Which leaves were evaluated, and in what order?"),
        ("what if max picks D", "What if play goes to D?"),
        ("is B better than the right branch", "Which is better, B or D?"),
        ("alpha and beta at the second min node", "What are α and β at C?"),
        (
            "what gets pruned going right to left",
            "What would a search from right to left do instead?",
        ),
        ("which order gives the most pruning", "What would the best move ordering do instead?"),
        ("what would expectimax give", "What if MIN chose at random, as in expectimax?"),
        ("what is alpha after the first branch", "What are α and β after B?"),
        ("why did the middle group get cut", "Why was there a cut at C?"),
        (
            "walk me through it like i'd write it in the exam",
            "What is the full trace of the search?",
        ),
        ("big O of this?", "What is this search's time and space complexity?"),
        ("why did u skip the 4", "Why was leaf #5 (4) pruned?"),
        ("swap the 3 and the 14", "What if leaves #1 (3) and #7 (14) were swapped?"),
        ("search C before B, what changes", "What if C and B were swapped?"),
        ("if the 12 was an 1 would the last leaf be pruned", "What if leaf #2 (12) were 1?"),
        ("how could it be only 5 leaves", "What would the best move ordering do instead?"),
        ("rank B C and D", "How do the branches of A rank?"),
        ("what if we swap B and C", "What if B and C were swapped?"),
        ("the key says 2, why", "Is 2 correct for A?"),
        (
            "answer key says 3 leaves get pruned but u say 2",
            "Is 3 correct for the number of leaves pruned?",
        ),
        ("my friend pruned the 5 as well is he right", "Is my working right: pruned leaf #8 (5)?"),
        ("what ordering gives the least pruning", "What would the worst move ordering do instead?"),
        (
            "how big must leaf #4 be to stop the pruning",
            "For which values of leaf #4 (2) does the pruning change?",
        ),
        (
            "what if the 3 was 7 and the second 2 was 9",
            "What if leaf #1 (3) were 7 and leaf #9 (2) were 9?",
        ),
        ("were there any beta cuts", "How many cuts were there, and of which kind?"),
        ("is the value of D exact", "Is the value of D exact, or only a bound?"),
        ("what do the triangles mean", "What do the shapes in the picture show?"),
        ("what is alpha-beta pruning", "What does “alpha-beta pruning” mean?"),
    ],
)
def test_a_question_on_a_tree_is_read(words, question):
    assert read(tree(), words) == [question]


@pytest.mark.parametrize(
    ("problem", "words", "question"),
    [
        ("romania", "why was Sibiu expanded first?", "Why was Sibiu expanded?"),
        ("romania", "y didnt it expand timisora", "Why was Timisoara not expanded?"),
        (
            "romania",
            "why rimnicu before fagaras",
            "Why was Rimnicu Vilcea expanded before Fagaras?",
        ),
        ("romania", "why not go through fagaras", "What about a route through Fagaras?"),
        (
            "romania",
            "what's in the open list after sibiu",
            "What was in the frontier after step 2?",
        ),
        ("romania", "closed set after step 3", "What was in the explored set after step 3?"),
        ("romania", "what is f of pitesti", "What are g, h and f for Pitesti?"),
        ("romania", "what gets expanded after Sibiu", "What happened at step 3?"),
        ("romania", "would bfs find the same path", "What would BFS do instead?"),
        ("romania", "why was zerind left in the frontier", "Why was Zerind not expanded?"),
        (
            "romania",
            "why did greedy go through fagaras",
            "What about a route through Fagaras? (greedy)",
        ),
        ("romania", "what got pushed after arad", "What happened at step 1?"),
        (
            "romania",
            "why didn't it stop when bucharest first showed up",
            "Why did the search stop when it did, and no sooner?",
        ),
        ("romania", "why is lugoj on the map but never expanded", "Why was Lugoj not expanded?"),
        ("romania", "where does 415 come from", "What are g, h and f for Fagaras?"),
        (
            "romania",
            "why are oradea and lugoj not expanded",
            "Were Oradea and Lugoj expanded, and why?",
        ),
        ("romania", "what if we start from timisoara", "What if the start were Timisoara?"),
        (
            "romania",
            "what if the road from pitesti to bucharest was closed",
            "What if the edge between Pitesti and Bucharest were closed?",
        ),
        (
            "romania",
            "where did greedy go wrong",
            "Where did the search go wrong, if it did? (greedy)",
        ),
        (
            "romania",
            "whats the time complexity",
            "What is this search's time and space complexity?",
        ),
        (LETTERS, "whats the difference between g and h", "How do g, h and f differ?"),
        ("inconsistent", "why was b expanded twice", "Why was B expanded again?"),
        ("romania", "why didnt u pick zerind", "Why was Zerind not expanded?"),
        ("romania", "the key says 450 why", "Is 450 correct for the cost?"),
        ("romania", "i expanded 6 nodes", "Is 6 correct for the nodes expanded?"),
        ("romania", "do u use a closed list", "Is this tree search or graph search?"),
        ("romania", "f values at step 2", "What are g, h and f at step 2?"),
        (
            "romania",
            "what does the green line mean",
            "What do the green lines in the picture show?",
        ),
        (LETTERS + "\nS-U 7", "why did u expand Y", "Why was Y expanded?"),
        (LETTERS + "\nS-U 7", "why was u never expanded", "Why was U not expanded?"),
        (LETTERS, "my order was s a y f, is that ok", "Is my order S, A, Y, F correct?"),
        (LETTERS, "i got SYIG", "What about a route through S, Y, I and G?"),
        (LETTERS, "why was y expanded", "Why was Y expanded?"),
        (LETTERS, "why was a expanded before Y", "Why was A expanded before Y?"),
        (LETTERS, "what if H-G cost 11", "What if the edge between H and G cost 11?"),
        (
            LETTERS,
            "how many paths are there",
            "How many routes are there, and what does each cost?",
        ),
        (
            "romania",
            "what if we start at Iasi and the goal is Fagaras",
            "What if the start were Iasi and the goal were Fagaras?",
        ),
        (LETTERS, "what is the g of F", "What are g, h and f for F?"),
        (LETTERS, "why not go via I", "What about a route through I?"),
        (LETTERS, "why was Wheer never expanded", "Why was Wheer not expanded?"),
        (LETTERS, "is there a cheaper path from S to G", "Is the path optimal?"),
        ("A  \n## \nB  ", "why was (1, 2) expanded", "Why was (1,2) expanded?"),
    ],
)
def test_a_question_on_a_search_is_read(problem, words, question):
    assert read(path(problem), words) == [question]
