"""Sentences about the levels, techniques and cards of the games of lines.

`test_techniques.py` checks `USES` against the code that each level runs.
"""

import re

from tests.support.claims import about_the_bot
from tests.support.claims.lines_case import DEPTHS

USES = {
    False: {"easy": "e", "medium": "e", "perfect": "", "mcts": "sc"},
    True: {"easy": "potde", "medium": "potde", "hard": "potde", "perfect": "potb", "mcts": "sc"},
}
claim = about_the_bot.claims(lambda c: USES[c.is_four])


def where(holds, text):
    """Sentences, one to a line, that are true of just some games and levels."""
    for line in text.strip().splitlines():
        claim(re.escape(line.strip().lower().rstrip(".")), holds)


def is_limited(c):
    return c.level in DEPTHS[c.is_four]


@claim(
    r"easy looks {plies} ahead(?:,| and) medium {n}(?: and hard {n})?, while perfect sees to the end and mcts samples random games"
)
def depths(c, *said):
    return list(filter(None, said)) == list(DEPTHS[c.is_four].values())


claim(
    "it takes 2 plies to see a threat, and 4 to see {fork} coming",
    lambda c, fork: fork == ("a double threat" if c.is_four else "a fork"),
)
claim(
    "i look {plies} ahead, my own move included, and estimate who leads there",
    lambda c, depth: depth == DEPTHS[c.is_four][c.level],
)
where(is_limited, "I stop at my depth limit, even in the middle of a run of threats.")
where(
    lambda c: c.level == "mcts",
    """
    Each simulation plays random moves to the end of the game.
    UCB1 weighs its exploration bonus by C = √2, with results from −1 to +1.
    The results of random games take the place of an evaluation.
    No move is ever cut off: a poor one is only visited less.
    Each search grows a new tree, in which a position reached two ways is two nodes.
    A simulation is one game played on at random to its end.
    I try promising moves more often, and play the one that was tried most.
    """,
)
where(
    lambda c: not c.is_four and c.level != "mcts",
    """
    Plain minimax is quick enough on nine squares, and alpha-beta would pick the same move.
    I take the squares in reading order, and without pruning the order saves nothing.
    """,
)
where(
    lambda c: not c.is_four and is_limited(c),
    "At my depth limit a board scores my open lines, less the opponent's.",
)
where(
    lambda c: not c.is_four and c.level == "perfect",
    """
    Minimax searches a repeated position again, though I keep its answers for later.
    I follow each line to the end of the game, so nothing has to be estimated.
    Minimax tries every move and every reply, and assumes the best of each.
    """,
)
where(
    lambda c: c.is_four and is_limited(c),
    """
    Alpha-beta skips the moves that cannot change a column's score.
    I try the best move of the last pass first, then the others by their evaluation.
    A table keeps each position's bounds and best move, for the length of one search.
    I search 1 ply deep, then 2, and so on up to my limit.
    At my depth limit a board is scored by open threes, open twos and centre discs.
    """,
)
where(
    lambda c: c.is_four and c.level == "perfect",
    """
    The solver is alpha-beta with a null window, which only asks if a score is reached.
    The solver tries the most threatening moves first, and central columns on a tie.
    A table keeps the bounds that the solver has proved, from move to move.
    A book gives the exact result of positions with 12 discs.
    Only if the solver runs out of time do I fall back on the hard level, which does.
    The solver proves who wins with best play, and how soon, for every column.
    """,
)
where(
    lambda c: not c.is_four,
    """
    🇽 is X, 🅾️ is O, and ▪️ is an empty square to press.
    The latest move's button is blue for X or red for O, and a winning line is green.
    The code gives the three rows from the top, with a dot for an empty square.
    So `X../.O./...` has X at top-left and O in the centre.
    """,
)
where(
    lambda c: c.is_four,
    """
    🇽 is X, 🅾️ is O, 🔸 is empty, and 🔻 tops the last move.
    A winning four turns to 🧿 for X or 🎯 for O.
    The numbers on top are the columns, and while the game is on each has a button below.
    The code lists the columns that were played, in order.
    So `445` is X in column 4, O in column 4, then X in column 5, and `start` is no move yet.
    A game from a typed grid shows its rows instead, from the top.
    """,
)
claim.fixed("""
    Nothing in my search is trained, and past games never change how I rate a move.
    Paste the code as the `board` of `/explain` or `/play` to use that position.
""")
