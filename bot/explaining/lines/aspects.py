"""The finer questions about a game of lines: the heading of each, and what answers it."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from bot.explaining.answer import Answer
from bot.explaining.explainer import Aspect, Aspects
from bot.explaining.lines import (
    budgets,
    chances,
    complexity,
    cuts,
    features,
    forking,
    habits,
    moments,
    recap,
    scores,
    tips,
)
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject

Table: TypeAlias = Mapping[tuple[Kind, str], tuple[str, Callable[[Analysis, Query], Answer]]]

ASPECTS: Table = {
    (Kind.COURSE, "when"): ("From which move was the result settled?", moments.decided),
    (Kind.COURSE, "peak"): ("What were the high and low points of the game?", moments.peak),
    (Kind.COURSE, "own"): ("How did your own estimate change over the game?", moments.own_figures),
    (Kind.OPEN_LINES, "when"): ("{lines} open to {whom}, and until when?", moments.lines_died),
    (Kind.MISSED_WIN, "both"): ("Did either player miss a win?", chances.both_missed),
    (Kind.SAVE, "win"): ("Can {who} still win{at}?", chances.still_win),
    (Kind.SAVE, "block"): ("Could {who} have blocked the win?", chances.could_block),
    (Kind.WENT_WRONG, "both"): ("Where did each player go wrong?", recap.both_erred),
    (Kind.TACTIC, "all"): ("Which move of the game was {a_tactic}, if any?", recap.every_tactic),
    (Kind.WHY, "both"): ("Why did {who} choose differently at other times?", recap.why_each),
    (Kind.HISTORY, "board"): ("What does the board look like {before}?", recap.board),
    (Kind.HABIT, "never"): ("Why did you steer clear{of}?", habits.avoided),
    (Kind.TIP, "rule"): ("Is there a simple rule for playing well?", tips.recipe),
    (Kind.TRAP, "fork"): ("How can {who} make a fork from here?", forking.fork),
    (Kind.WHICH_MOVES, "sure"): ("Is any move guaranteed for {whom} {when}?", features.guaranteed),
    (Kind.WHICH_MOVES, "gift"): ("Which moves give a win away {when}?", features.gifts),
    (Kind.WHICH_MOVES, "alike"): ("Which moves are alike by symmetry {when}?", features.symmetry),
    (Kind.THREATS, "quiet"): ("Is the position quiet {before}?", features.quiet),
    (Kind.CONFIDENCE, "win"): ("How sure is the result {before}?", features.sure_of_winning),
    (Kind.EFFORT, "leaves"): ("How many leaves are scored {when}?", complexity.leaves),
    (Kind.SIZE, "ebf"): (
        "What is the effective branching factor {when}?",
        complexity.effective_branching,
    ),
    (Kind.SIZE, "bigo"): ("What does O(b^d) come to {when}?", complexity.big_o),
    (Kind.PRUNING, "cut"): ("Is a cut-off{under} {when} by alpha or beta?", cuts.cut_off),
    (Kind.OTHER_SEARCH, "depths"): ("What would each depth pick {when}?", budgets.each_depth),
    (Kind.OTHER_SEARCH, "more"): (
        "Would more simulations change the move {when}?",
        budgets.more_simulations,
    ),
    (Kind.FORESIGHT, "line"): ("Which line of play did you expect {when}?", budgets.expected_line),
    (Kind.DEPTH_NEEDED, "trap"): (
        "How deep must a search go to see that trap?",
        budgets.depth_of_the_trap,
    ),
}
# Their kinds need a move to be left, and these do not.
AT_ANY_TIME: Table = {
    (Kind.THREATS, "ever"): ("Was anyone ever one move from winning?", recap.ever_threatened),
    (Kind.FORESIGHT, "plan"): ("Did you plan that all along?", budgets.planned),
    (Kind.EVALUATION, "board"): ("What does the board evaluate to {before}?", scores.of_the_board),
}
OPEN_TO_ALL: Table = {(Kind.SIZE, "states"): ("How large is the state space?", complexity.states)}


def aspects_of(analysis: Callable[[Subject[Any]], Analysis]) -> Aspects:
    def aspect(key: tuple[Kind, str]) -> Aspect:
        question, answer = every[key]

        def answered(subject: Subject[Any], query: Query) -> Answer:
            return answer(analysis(subject), query)

        return Aspect(question, answered, is_open=key in OPEN_TO_ALL, outlasts=key in AT_ANY_TIME)

    every = {**ASPECTS, **AT_ANY_TIME, **OPEN_TO_ALL}
    return {key: aspect(key) for key in every}
