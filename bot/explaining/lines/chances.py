"""Answers about a player's chances over a game: to save it, and to win it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from bot.explaining import any_game
from bot.explaining.answer import Answer, sentences
from bot.explaining.history import result_of, retry_buttons, winner_of
from bot.explaining.lines import finish, judging, recap, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.judging import LINE_PLIES
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query
from bot.text import capital, plies
from engine.adversarial.verdicts import Grade
from engine.analysis.blunders import SIGHT, in_sight
from engine.analysis.tactics import actions_of


def save(analysis: Analysis, query: Query) -> Answer:
    analysis, seat = _own_turn(analysis, query)
    subject = analysis.subject
    if subject.is_over and winner_of(subject) != 1 - seat:
        return Answer([f"**{capital(subject.name(seat))} did not lose:** {result_of(subject)}."])
    earlier = review.turns_of(analysis, seat)
    if subject.state.is_terminal():
        lead = list(review.last_chances(earlier)) or [any_game.no_move(subject, seat)]
        turn = review.turning_point(earlier, seat)
        return Answer(
            lead,
            sentences(*_last_stand(analysis)) or None,
            details=(lambda: _proof(turn, turn.facts.move)) if turn else None,
            term="perfect play",
            about=turn.subject if turn else None,
        )
    is_to_move = subject.mover == seat
    lead = [f"{result_of(subject)} in this position."] if subject.is_over else []
    lead += _way_out(analysis) if is_to_move else [_while_waiting(analysis, seat)]
    if _outcome_for(analysis, seat) < 0:
        lead += review.last_chances(earlier)
    elif not subject.move:
        lead.append(_winning_chances(analysis, seat).replace("**", ""))
    return Answer(
        lead,
        judging.values(analysis) if is_to_move else None,
        details=lambda: _proof(analysis, analysis.facts.best[0]),
        term="perfect play",
    )


def still_win(analysis: Analysis, query: Query) -> Answer:
    here, seat = _own_turn(analysis, query)
    if here.subject.is_over:
        answer = missed_win(here, query._replace(seat=seat))
        return replace(answer, lead=[f"In the end {result_of(here.subject)}.", *answer.lead])
    answer, verdict = save(analysis, query), _winning_chances(here, seat)
    rest = (each.replace("**", "") for each in answer.lead if each)
    return replace(answer, lead=[verdict, *(e for e in rest if e != verdict.replace("**", ""))])


def could_block(analysis: Analysis, query: Query) -> Answer:
    """Of the last move before the win, unless the question names another."""
    answer, subject = save(analysis, query), analysis.subject
    if not subject.state.is_terminal() or not answer.values:
        return answer
    return replace(answer, lead=[*_last_stand(analysis), *answer.lead], values=None)


def both_missed(game: Analysis, query: Query) -> Answer:
    return Answer([_verdict(game, seat) for seat in (0, 1)], term="perfect play")


def missed_win(game: Analysis, query: Query) -> Answer:
    seat = query.seat or 0
    who, (winning, missed) = capital(game.subject.name(seat)), _chances(game, seat)
    lead: list[str | None] = [_verdict(game, seat)]
    turn = _plainest(missed) if missed else None
    if winning and turn is not winning[0]:
        theory = "" if in_sight(winning[0].value) else ", in theory"
        lead.append(f"{who} first had a forced win {winning[0].subject.when}{theory}.")
    lead.append(_win_at_hand(game, seat) if winning else None)
    # A line that was nearly finished is often what is meant, rather than a solver's win.
    threats = list(recap.near_win_rows(game, seat))
    if not (turn and in_sight(turn.value)):
        never = f"{who} never passed up a line that one move would complete."
        lead.insert(0 if turn else len(lead), never if turn or not winning else None)
    if turn is None:
        return Answer(lead, "\n".join(threats) or None, term="perfect play")
    rows = [f"`{each.subject.number}` {capital(_instead(each))}" for each in missed]
    return Answer(
        lead,
        "\n".join([*(rows if len(missed) > 1 else ()), *threats]) or None,
        lambda: game.game.board_picture(turn, [turn.facts.best[0]], values=True),
        lambda: [judging.line_after(turn, turn.facts.best[0]), judging.theory_note(turn.value)],
        retry_buttons(turn.subject),
        "perfect play",
        about=turn.subject,
    )


def _chances(game: Analysis, seat: int) -> tuple[list[Analysis], list[Analysis]]:
    """The player's turns with a forced win, and those at which its fastest way was not taken."""
    winning = [turn for turn in review.graded_moves(game, seat) if turn.value.outcome > 0]
    return winning, [turn for turn in winning if turn.facts.grade is not Grade.BEST]


def _plainest(missed: Sequence[Analysis]) -> Analysis:
    return max(reversed(missed), key=lambda t: (in_sight(t.value), t.facts.verdict.outcome <= 0))


def _verdict(game: Analysis, seat: int) -> str:
    who, (winning, missed) = capital(game.subject.name(seat)), _chances(game, seat)
    if missed:
        return _miss(_plainest(missed))
    if winning:
        return f"**{who} missed no win,** and took the fastest way each time."
    never = f"**{who} never had a forced win:** perfect defence always held at least a draw."
    return _win_at_hand(game, seat) or never


def _own_turn(analysis: Analysis, query: Query) -> tuple[Analysis, int]:
    """A question about one player after the other's move is about the turn that followed."""
    subject = analysis.subject
    seat = subject.mover if query.seat is None else query.seat
    return analysis.following() if subject.move and subject.mover != seat else analysis, seat


def _proof(turn: Analysis, move: int) -> list[str | None]:
    line = turn.say.play(list(islice(turn.best_play(move), LINE_PLIES)), turn.facts.verdicts[move])
    return [f"**Best play from move {turn.subject.number}:** {line}"]


def _last_stand(game: Analysis) -> Iterator[str]:
    """What the loser faced at the end, and what a block would have come to."""
    yield from finish.why_unstopped(game)
    if (ply := len(game.subject.line.moves) - 2) >= 0:
        turn = game.at(ply)
        faced = actions_of(turn.threats_by(turn.say.foe))
        if len(faced) == 1 and faced[0] != turn.facts.move:
            block = f"A block at {turn.say.moves(faced)} was possible {turn.subject.when}"
            yield f"{block}, and with best play it {meaning(turn.facts.verdicts[faced[0]])}."


def _winning_chances(position: Analysis, seat: int) -> str:
    subject, grid = position.subject, position.game.grid
    who, when = capital(subject.name(seat)), subject.when
    if _outcome_for(position, seat) > 0:
        return f"**{who} can force a win** {when}, in {plies(position.value.plies)}."
    if all(line & grid.marks(subject.state, 1 - seat) for line in grid.lines):
        return f"**{who} cannot win** {when}: every line is blocked."
    needs = f"that would take a mistake by {subject.whom(1 - seat)}"
    return f"**{who} cannot force a win** {when}: {needs}."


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
