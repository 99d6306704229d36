"""Why the bot rolls as long as it does: where each of its turns would have stopped."""

from bot.explaining import any_game
from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.course import Turn, deed, turns_in
from bot.games.pig.strategy import stopping_total
from bot.text import counted
from engine.games.pig import Pig

LISTED = 6
RULE = "**I roll until my search rates holding higher,** and where that is depends on the scores."


def habit(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    if (level := any_game.level_of(game)) is None:
        return Answer([NOT_PLAYING])
    own = [turn for turn in turns_in(game) if turn.seat == game.bot and turn.is_over]
    if not own:
        return Answer([RULE])
    busts = sum(turn.is_bust for turn in own)
    tally = f"Of my {counted(len(own), 'turn')}, I held in {len(own) - busts}"
    rows = (_row(game, turn, level) for turn in own[-LISTED:])
    return Answer(
        [RULE, f"{tally}, and a 1 came first in {busts}."], "\n".join(rows), term="expected value"
    )


def _row(game: Subject[Pig], turn: Turn, level: str) -> str:
    start = turn.before._replace(turn_total=0)
    stop = stopping_total(game.adapter, start, level)
    aim = "the goal" if start.mine + stop >= start.goal else stop
    scores = f"{start.mine}–{start.theirs}"
    return f"Turn {turn.number}, at {scores}: I aimed for {aim}, and {deed(game, turn)}"
