"""What each level of Connect Four uses, and how to read the game's card."""

from bot.explaining.about_the_bot import Legend, Techniques
from bot.explaining.lines import levels
from bot.games.connect_four.adapter import EMPTY, LATEST, WINNING
from bot.model.adapter import TILES
from engine.adversarial.solver.book import BOOK_PLIES
from engine.games.connect_four import DEPTHS

_LIMITED = Techniques(
    {
        "p": "Alpha-beta skips the moves that cannot change a column's score.",
        "o": "I try the best move of the last pass first, then the others by their evaluation.",
        "t": "A table keeps each position's bounds and best move, for the length of one search.",
        "d": "I search 1 ply deep, then 2, and so on up to my limit.",
        "e": "At my depth limit a board is scored by open threes, open twos and centre discs.",
    },
    {**levels.NO_QUIESCENCE, **levels.UNTRAINED},
)
_IF_LATE = "Only if the solver runs out of time do I fall back on the hard level, which does."
_PERFECT = Techniques(
    {
        "p": "The solver is alpha-beta with a null window, which only asks if a score is reached.",
        "o": "The solver tries the most threatening moves first, and central columns on a tie.",
        "t": "A table keeps the bounds that the solver has proved, from move to move.",
        "b": f"A book gives the exact result of positions with {BOOK_PLIES} discs.",
    },
    {"e": _IF_LATE, "d": _IF_LATE, **levels.UNTRAINED},
)
TECHNIQUES = {**dict.fromkeys(DEPTHS, _LIMITED), "perfect": _PERFECT, "mcts": levels.MCTS}

LEGEND = Legend(
    marks=(
        f"**{TILES[0]} is X, {TILES[1]} is O, {EMPTY} is empty, and {LATEST} tops the last move.**",
        f"A winning four turns to {WINNING[0]} for X or {WINNING[1]} for O.",
        "The numbers on top are the columns, and while the game is on each has a button below.",
    ),
    code=(
        "**The code lists the columns that were played,** in order.",
        "So `445` is X in column 4, O in column 4, then X in column 5, and `start` is no move yet.",
        "A game from a typed grid shows its rows instead, from the top.",
        "Paste the code as the `board` of `/explain` or `/play` to use that position.",
    ),
    levels={
        **{
            level: (
                *levels.depth_in_words(depth),
                "Alpha-beta skips the moves that cannot change a column's score.",
            )
            for level, depth in DEPTHS.items()
        },
        "perfect": ("The solver proves who wins with best play, and how soon, for every column.",),
        "mcts": levels.SIMULATIONS,
    },
)
