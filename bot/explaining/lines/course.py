"""How a game went: who was ahead when, and what the bot's own search thought."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from bot.cards import Picture
from bot.explaining.answer import Answer
from bot.explaining.history import result_of
from bot.explaining.lines import estimates
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.habits import step
from bot.explaining.questions.query import Query
from bot.text import signed, times
from engine.adversarial.verdicts import Grade, Verdict

MOST_ROWS = 14  # a longer game's moves go behind Details
NO_MOVE = "No move has been made yet."
Chart: TypeAlias = Callable[[Sequence[Analysis], Analysis | None], Picture | None]


def course(game: Analysis, query: Query, chart: Chart) -> Answer:
    subject = game.subject
    if not (turns := graded(game)):
        return Answer([NO_MOVE])
    changes = changes_in(turns)
    start = worth(turns[0], turns[0].value)
    rows = [f"- At the start: {start}", *map(_row, changes)]
    scores = own_scores(turns)
    listing = ["The result of best play:", *rows] if len(changes) > 1 else []
    picture = chart(turns, changes[-1] if changes else None)
    steps = [step(game.at(ply)) for ply in subject.line.played()]
    is_short = len(steps) <= MOST_ROWS
    return Answer(
        [*(_story(start, changes) if changes else [unchanged(turns)]), ending(game)],
        "\n".join([*listing, *steps[: len(steps) * is_short], *scores]),
        (lambda: picture) if picture else None,
        None if is_short else lambda: ["\n".join(steps)],
        term="minimax value",
        about=changes[-1].subject if changes else None,
    )


def graded(game: Analysis) -> list[Analysis]:
    """Those that came with a typed board too."""
    # Last move first: what the solver proves there shortens each earlier proof.
    return [t for t in map(game.at, reversed(game.subject.line.decisions())) if t.facts][::-1]


def changes_in(turns: Sequence[Analysis]) -> list[Analysis]:
    return [turn for turn in turns if turn.facts.grade is Grade.MISTAKE]


def unchanged(turns: Sequence[Analysis]) -> str:
    start = worth(turns[0], turns[0].value)
    return f"**With best play it was {start} all along:** no move changed that."


def ending(game: Analysis) -> str:
    return f"{'In the end ' * game.subject.is_over}{result_of(game.subject)}."


def worth(turn: Analysis, verdict: Verdict) -> str:
    if verdict.outcome == 0:
        return "a draw"
    return f"a win for {turn.subject.whom(turn.say.me if verdict.outcome > 0 else turn.say.foe)}"


def played(turn: Analysis) -> str:
    return f"{turn.subject.name(turn.say.me)} played {turn.game.words.move(turn.facts.move)}"


def _row(turn: Analysis) -> str:
    return f"- After move {turn.subject.number} ({played(turn)}): {worth(turn, turn.facts.verdict)}"


def _story(start: str, changes: Sequence[Analysis]) -> Iterator[str]:
    last = changes[-1]
    yield f"**The result of best play changed {times(len(changes))},** starting from {start}."
    which = "The last change" if len(changes) > 1 else "That"
    left = f"left it {worth(last, last.facts.verdict)}"
    yield f"{which} was **move {last.subject.number}**, when {played(last)} and {left}."


def own_scores(turns: Sequence[Analysis]) -> list[str]:
    records = ((turn, estimates.limited(turn)) for turn in turns)
    scores = [
        f"`{turn.subject.number}` {signed(record.values[turn.facts.move])}"
        for turn, record in records
        if record
    ]
    return [f"My own search's score, by move: {' · '.join(scores)}"] if scores else []
