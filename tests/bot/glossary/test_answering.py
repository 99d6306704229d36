"""What /explain takes from the glossary as an answer, and what it only offers."""

import pytest

from bot.cards import link
from bot.explaining.questions.spelling import plain
from bot.explaining.questions.terms import term_reading
from bot.glossary.lookup import lookup


def sure_link(typed):
    _, target, is_sure = term_reading(plain(typed))
    return target if is_sure else None


@pytest.mark.parametrize(
    ("typed", "route", "name"),
    [
        ("how does minimax actually work", "term", "minimax"),
        ("ok revision time, whats a relaxed problem", "term", "relaxed problem"),
        ("someone said this is zugzwang, what does that word mean", "term", "zugzwang"),
        ("is a playout the same as a simulation", "term", "simulation"),
        ("is there a name for a move that makes two threats at the same time", "term", "fork"),
        ("a* vs dijkstra", "term", "A* search vs uniform-cost search"),
        ("what on earth is expectiminimax", "term", "expectiminimax"),
        ("explain value iteration quick", "term", "value iteration"),
        ("whats determinization the lecturer kept saying it", "term", "determinization"),
        ("my friend said to make a fork, what is that", "term", "fork"),
        ("explain minimax like I've never heard of it", "term", "minimax"),
        ("what's a game tree, it doesn't look like a tree", "term", "game tree"),
        ("what is *-minimax", "term", "pruning under chance"),
        ("wat r open lines", "term", "open line"),
        ("whats monte carlo isnt that a place", "term", "Monte Carlo tree search"),
        ("what is a fork my friend said to make one", "term", "fork"),
        ("what are alpha and beta, are they the players", "term", "alpha vs beta"),
        ("i dont get what expanded means", "term", "expanding a node"),
        ("define value iteration for someone without maths", "term", "value iteration"),
        ("whats the root", "term", "root"),
        ("what is a branch", "term", "branch"),
        ("what's a tie", "term", "draw"),
        ("what is the time complexity of minimax", "claim", "minimax-complexity"),
        (
            "does consistent imply admissible or the other way round",
            "claim",
            "consistent-admissible",
        ),
        ("would negamax give the same result", "claim", "negamax-same"),
        ("is connect four a solved game", "claim", "solved-games"),
        ("what does the star in A* mean", "claim", "astar-name"),
        ("explain minimax in terms of recursion", "claim", "minimax-recursion"),
        ("what does the star mean in A*", "claim", "astar-name"),
        ("is minimax the same thing as AI?", "claim", "search-is-ai"),
        ("is backward induction the same as minimax", "claim", "backward-induction"),
        ("give me pseudocode for minimax that I can memorise", "term", "minimax"),
        ("pseudo code of minimax with alpha beta", "term", "alpha-beta pruning"),
        ("can you show me the code for A*", "term", "A* search"),
        ("what are the pros and cons of MCTS in three bullet points", "claim", "mcts-tradeoffs"),
        ("pros and cons of uniform cost search", "claim", "ucs-tradeoffs"),
        ("teacher said admissible, what does that mean", "term", "admissible heuristic"),
        ("when do you prune", "claim", "when-cut"),
        ("worst case for alpha beta pruning", "claim", "worst-case"),
        ("what makes a good eval function", "claim", "good-evaluation"),
        ("can pruning ever throw away the best move", "claim", "same-value"),
        ("when should i use expectimax instead of minimax", "claim", "when-expectimax"),
        ("why does mcts not need an evaluation function", "claim", "mcts-evaluation"),
        ("i keep mixing up alpha and beta, which one belongs to min?", "claim", "two-bounds"),
    ],
)
def test_the_answer_is_of_the_form_asked_for(typed, route, name):
    assert sure_link(typed) == link(route, name)


@pytest.mark.parametrize(
    "typed",
    [
        "who invented alpha beta pruning",
        "can alpha beta be parallelised",
        "why is beam search called beam search",
        "does mcts have the horizon effect",
        "does the opponent have a belief state too",
        "why is it not optimal if the heuristic is admissible",
        "how is it different from minimax",
        "is this the same as minimax",
        "what is the branching factor of shogi",
        "why does the minimax pseudocode have two functions",
    ],
)
def test_a_neighbour_is_only_offered(typed):
    _, _, is_sure = term_reading(plain(typed))
    assert not is_sure


def test_each_heading_reads_back():
    glossary = lookup().glossary
    for claim in glossary.claims.values():
        assert sure_link(claim.question) == link("claim", claim.name), claim.question
    for name in glossary.entries:
        assert sure_link(f"What does “{name}” mean?") == link("term", name), name
