"""How far off the result of an error lay, and whether the bot's search could see that far."""

from collections.abc import Iterator

from bot.explaining import any_game
from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.history import winner_of
from bot.explaining.lines import estimates, judging, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.habits import NO_MERCY, NO_SEARCH
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query
from bot.text import capital, plies
from engine.adversarial.verdicts import Verdict


def depth_needed(game: Analysis, query: Query) -> Answer:
    subject, seat = game.subject, query.seat or 0
    if not (turns := review.turns_of(game, seat)):
        return Answer([any_game.no_move(subject, seat)])
    if (turn := review.turning_point(turns, seat)) is None:
        needless = f"**There was no error to foresee:** {_no_error(game, seat)}."
        return Answer([needless, _from_the_start(game, seat)], term="search depth")
    move, ending = _nearest_sign(turn)
    who, name = capital(turn.subject.name(seat)), turn.game.words.move
    seen = f"{name(move)} {'wins' if ending.outcome > 0 else 'loses'}"
    reach = f"**{plies(ending.plies)} ahead** {turn.subject.when}"
    depth = game.game.depths.get(any_game.level_of(subject) or "")
    return Answer(
        [
            f"{who} had to look {reach} to see that {seen}.",
            judging.flaw(turn, move) if ending.outcome < 0 else _instead(turn),
            "A ply is one player's move, and the count includes the move itself.",
            judging.theory_note(ending),
            f"At this level I look {plies(depth)} ahead." if depth else None,
        ],
        _proof(turn),
        term="search depth",
        about=turn.subject,
    )


def horizon(game: Analysis, query: Query) -> Answer:
    if (bot := game.subject.bot) is None:
        return Answer([NOT_PLAYING])
    if not (turns := [turn for turn in review.turns_of(game, bot) if turn.subject.record]):
        return Answer([NO_SEARCH, NO_MERCY])
    if (turn := review.turning_point(turns, bot)) is None:
        unhurt = "**I did not go easy, and my search's limits cost me nothing:**"
        lead = [f"{unhurt} none of its moves was a mistake.", NO_MERCY]
        return Answer([*lead, _from_the_start(game, bot)], term="horizon effect")
    return Answer(
        list(_misjudged(turn)),
        _proof(turn),
        term="horizon effect" if estimates.limited(turn) else "Monte Carlo tree search",
        about=turn.subject,
    )


def _nearest_sign(turn: Analysis) -> tuple[int, Verdict]:
    """What shows an error soonest: the loss that it leads to, or the win that it passes up."""
    facts = turn.facts
    loss = [(facts.move, facts.verdict)] if facts.verdict.outcome < 0 else []
    win = [(facts.best[0], turn.value)] if turn.value.outcome > 0 else []
    return min(loss + win, key=lambda sign: sign[1].plies)


def _proof(turn: Analysis) -> str:
    move, _ = _nearest_sign(turn)
    return judging.line_after(turn, move, f"After {turn.game.words.move(move)}")


def _instead(turn: Analysis) -> str:
    played = f"{turn.subject.name(turn.say.me)} played {turn.game.words.move(turn.facts.move)}"
    return f"Instead {played}, which {meaning(turn.facts.verdict)}."


def _no_error(game: Analysis, seat: int) -> str:
    return f"none of {game.subject.whose(seat)} moves was a mistake"


def _from_the_start(game: Analysis, seat: int) -> str | None:
    """How a player who made no mistake can still have lost."""
    if winner_of(game.subject) != 1 - seat:
        return None
    first = review.turns_of(game, None)[0]
    is_lost = first.value.outcome == (-1 if first.say.me == seat else 1)
    return review.lost_from_the_start([first]) if is_lost else None


def _misjudged(turn: Analysis) -> Iterator[str]:
    record, (move, ending) = estimates.limited(turn), _nearest_sign(turn)
    name, cause = turn.game.words.move, "depth limit" if record else "sampling"
    yield f"**I did not go easy, but my {cause} cost me {turn.subject.when}.**"
    chosen = f"I chose {name(turn.facts.move)}"
    if ending.outcome < 0:
        yield f"{chosen}, which {meaning(ending)}."
    else:
        yield f"{chosen}, and missed that {name(move)} {meaning(ending)}."
    if record is None:
        yield "Random games show what is likely, not what is forced, and MCTS has no horizon."
        return
    yield f"I looked only {plies(record.budget)} ahead, so that lay beyond my horizon."
    if record.cut_short:
        yield "Time ran out before the search was done."
