"""The bot in Pig: how its levels differ, what each uses, and how to read its card."""

from collections.abc import Mapping
from dataclasses import replace

from bot.explaining import about_the_bot
from bot.explaining.about_the_bot import Legend, Techniques
from bot.explaining.answer import Answer
from bot.explaining.any_game import level_of
from bot.explaining.explainer import Answerer
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.pig.adapter import BAR_LENGTH, DEPTHS
from bot.games.pig.searches import LEVELS, NO_CUTOFF
from bot.games.pig.strategy import stopping_total
from engine.games.pig import Pig

_AT_EVERY_LEVEL = {
    "p": NO_CUTOFF,
    "s": "I work out the average over the six faces, so I have no need to sample rolls.",
    "l": "I remember no game, and take no account of how you play.",
    "b": "There is no opening to choose: every turn starts with a roll.",
}
_LIMITED = Techniques(
    {"e": "The evaluation is the lead, turn total included, as a share of the goal."},
    {**_AT_EVERY_LEVEL, "t": "A position that comes up twice in a search is searched twice."},
)
_LOOKED_UP = "I look each chance up in a table that value iteration fills at start-up."
TECHNIQUES = {
    **dict.fromkeys(DEPTHS, _LIMITED),
    "perfect": Techniques({}, {**_AT_EVERY_LEVEL, **dict.fromkeys("ted", _LOOKED_UP)}),
}
MARKS = (
    f"**Each bar is a player's banked score,** with a ▰ for each full {100 // BAR_LENGTH}% of the "
    "goal.",
    "The turn total is what the player to move has rolled but not yet banked.",
    "Above the bars are the rolls of the last two turns.",
    "Hold is greyed out at a total of 0, and Roll once holding would win.",
)
CODE = (
    "**The code is `mover-other+turn/goal`:** the banked score of the player to move, the other's, "
    "the turn total and the goal.",
    "So the two scores swap places when the die changes hands.",
)


def _levels(game: Subject[Pig], query: Query) -> Answer:
    start = Pig(game.state.goal)
    totals = (stopping_total(game.adapter, start, level) for level in game.adapter.levels)
    holds = ", ".join(map("{} at {}".format, game.adapter.levels, totals))
    return about_the_bot.levels(
        game,
        "Easy and medium stop at a depth and estimate, while perfect knows the exact chances.",
        # In a duel that would be advice.
        *(
            []
            if game.is_locked
            else [f"At 0–0 in a game to {start.goal}, they first hold: {holds}."]
        ),
        "The die is the same at every level.",
    )


def _technique(game: Subject[Pig], query: Query) -> Answer:
    answer = about_the_bot.technique(game, query, TECHNIQUES)
    if query.option or (level := level_of(game)) not in DEPTHS:
        return answer
    return replace(answer, lead=[*answer.lead, f"The search is {game.adapter.levels[level]}."])


def _legend(game: Subject[Pig], query: Query) -> Answer:
    state = Pig(100, 30, 42, 8) if game.state.is_terminal() else game.state
    example = (
        f"In `{state.notation()}`, the mover has {state.mine} and the other {state.theirs}, with "
        f"{state.turn_total} at stake, in a game to {state.goal}."
    )
    return about_the_bot.legend(game, query, Legend(MARKS, (CODE[0], example, CODE[1]), LEVELS))


ANSWERS: Mapping[Kind, Answerer] = {
    Kind.LEVELS: _levels,
    Kind.TECHNIQUE: _technique,
    Kind.LEGEND: _legend,
}
