"""Answers about a player's chances over a game: to save it, and to win it."""

from collections.abc import Iterator, Sequence

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.history import result_of, retry_buttons, winner_of
from bot.explaining.lines import judging, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query
from bot.text import capital, plies
from engine.adversarial.verdicts import Grade
from engine.analysis.blunders import SIGHT, in_sight
from engine.analysis.tactics import actions_of


def save(analysis: Analysis, query: Query) -> Answer:
    seat = analysis.subject.mover if query.seat is None else query.seat
    if analysis.subject.move and analysis.subject.mover != seat:
        analysis = analysis.following()
    subject = analysis.subject
    if subject.is_over and winner_of(subject) != 1 - seat:
        return Answer([f"**{capital(subject.name(seat))} did not lose:** {result_of(subject)}."])
    earlier = review.turns_of(analysis, seat)
    if subject.state.is_terminal():
        lead = list(review.last_chances(earlier)) or [any_game.no_move(subject, seat)]
        turn = review.turning_point(earlier, seat)
        return Answer(lead, term="perfect play", about=turn.subject if turn else None)
    is_to_move = subject.mover == seat
    lead = [f"{result_of(subject)} in this position."] if subject.is_over else []
    lead += _way_out(analysis) if is_to_move else [_while_waiting(analysis, seat)]
    if _outcome_for(analysis, seat) < 0:
        lead += review.last_chances(earlier)
    return Answer(lead, judging.values(analysis) if is_to_move else None, term="perfect play")


def missed_win(game: Analysis, query: Query) -> Answer:
    subject, seat = game.subject, query.seat or 0
    who = capital(subject.name(seat))
    winning = [turn for turn in review.graded_moves(game, seat) if turn.value.outcome > 0]
    missed = [turn for turn in winning if turn.facts.grade is not Grade.BEST]
    at_hand = _win_at_hand(game, seat)
    if not winning:
        never = f"**{who} never had a forced win:** perfect defence always held at least a draw."
        return Answer([at_hand or never], term="perfect play")
    first = f"{who} first had a forced win {winning[0].subject.when}"
    first += "." if in_sight(winning[0].value) else ", in theory."
    if not missed:
        lead = f"**{who} missed no win,** and took the fastest way each time."
        return Answer([lead, first, at_hand], term="perfect play")
    turn = max(reversed(missed), key=lambda t: (in_sight(t.value), t.facts.verdict.outcome <= 0))
    rows = (f"`{each.subject.number}` {capital(_instead(each))}" for each in missed)
    return Answer(
        [_miss(turn), first if turn is not winning[0] else None, at_hand],
        "\n".join(rows) if len(missed) > 1 else None,
        lambda: game.game.board_picture(turn, [turn.facts.best[0]], values=True),
        lambda: [judging.line_after(turn, turn.facts.best[0]), judging.theory_note(turn.value)],
        retry_buttons(turn.subject),
        "perfect play",
        about=turn.subject,
    )


def _outcome_for(position: Analysis, seat: int) -> int:
    return position.value.outcome * (1 if position.subject.mover == seat else -1)


def _any_of(turn: Analysis, moves: Sequence[int]) -> str:
    is_all = len(moves) == len(turn.facts.verdicts) > 1
    return f"any {turn.game.words.choice}" if is_all else turn.say.moves(moves, "or")


def _way_out(turn: Analysis) -> Iterator[str]:
    subject, say, facts = turn.subject, turn.say, turn.facts
    me, when, is_past = subject.name(say.me), subject.when, bool(subject.move)
    can = "could" if is_past else "can"
    if is_past:
        played = f"{me} played **{say.words.move(facts.move)}**"
        yield f"{capital(when)} {played}, which {meaning(facts.verdict)}."
        when = "then"
    if holding := judging.holding(turn.facts):
        holds = f"{_any_of(turn, holding)} holds at least a draw"
        yield f"**{capital(me)} {can} still avoid losing** {when}: {holds}."
    elif lasting := judging.lasting(facts):
        lasts = f"{_any_of(turn, lasting)} avoids a loss within {plies(SIGHT)}"
        yield f"**{capital(me)} {can} play on, though lost in theory** {when}: {lasts}."
    else:
        every = f"against best play every {say.words.choice} loses within {plies(turn.value.plies)}"
        yield f"**Nothing {can} save {subject.whom(say.me)}** {when}: {every}."
    faced, best = turn.threats_by(say.foe), facts.best[0]
    did = facts.every[best]
    if len(actions_of(faced)) > 1 and not did.wins:
        yield f"{say.cannot_block(say.me, faced)}."
    elif did.wins or did.blocks or did.stops_fork:
        yield say.named(best, judging.effect(turn, best))


def _while_waiting(position: Analysis, seat: int) -> str:
    subject, outcome = position.subject, _outcome_for(position, seat)
    state = "not lost" if outcome >= 0 else "lost" if in_sight(position.value) else "lost in theory"
    result = position.say.result(position.value)
    return f"**{capital(subject.does(seat, 'be'))} {state}** here: with best play {result}."


def _win_at_hand(game: Analysis, seat: int) -> str | None:
    subject = game.subject
    if subject.state.is_terminal() or _outcome_for(game, seat) <= 0:
        return None
    has = f"{subject.name(seat)} had" if subject.is_over else subject.does(seat, "have")
    when = "when the game ended" if subject.is_over else "now"
    return f"**{capital(has)} a forced win {when}**, in {plies(game.value.plies)}."


def _instead(turn: Analysis) -> str:
    say, facts = turn.say, turn.facts
    played = f"{turn.subject.name(say.me)} played {say.words.move(facts.move)}"
    wins = meaning(turn.value).replace("now", "at once")
    return f"{say.moves(facts.best, 'or')} {wins}, but {played}, which {meaning(facts.verdict)}"


def _miss(turn: Analysis) -> str:
    subject = turn.subject
    win = "a faster win" if turn.facts.verdict.outcome > 0 else "a win"
    theory = "" if in_sight(turn.value) else ", though only in theory"
    who = capital(subject.name(subject.mover))
    return f"**{who} missed {win} {subject.when}{theory}:** {_instead(turn)}."
