"""How ill a turn fits what the classifier makes of the move in question."""

from collections.abc import Iterator, Sequence
from math import copysign, log

from bot.explaining.game_questions.question import Question
from bot.explaining.game_questions.timeline import Turn
from bot.explaining.questions.labelled import FACETS
from bot.explaining.questions.query import Kind

LEAST = 0.03  # no guess rules a turn out
# Words that say nothing of it mean the latest move, so slight surprises count for nothing.
DOUBT, NOISE = 1.0, 0.6
TIMES, PLAYERS = ("now", "last", "earlier"), ("my", "your")
_FACET_OF = {trait: facet for facet, traits in FACETS.items() for trait in traits}


def surprises_at(question: Question, turn: Turn) -> Iterator[tuple[str, float]]:
    """For each facet. A move's number settles it, and the classifier has not seen the talk."""
    said, last, bot = question.said, question.last, question.now.bot
    follows = said.is_fragment or said.goes_on or said.points_back
    is_numbered = question.which and question.which.numbered
    if not question.traits or is_numbered or (follows and last and last.subject.move):
        return
    when = _among(question, TIMES[min(turn.back, 2)], TIMES)
    yield "when", max(0, when - DOUBT) if turn.back == 1 else when
    if turn.made is None:
        return
    if bot is not None and question.kind is not Kind.FORESIGHT:  # one foresees, another moves
        yield "whose", _among(question, PLAYERS[turn.mover == bot], PLAYERS)
    earlier, latest = question.traits["earlier"], question.traits["last"]
    weight = min(1, 2 * earlier / (earlier + latest))  # the latest move needs no describing
    for trait in question.game.traits[turn]:
        size = -log(LEAST + question.traits[trait])
        yield _FACET_OF[trait], weight * copysign(max(0, abs(size) - NOISE), size)


def _among(question: Question, trait: str, rivals: Sequence[str]) -> float:
    return -log(LEAST + question.traits[trait] / max(question.traits[each] for each in rivals))
