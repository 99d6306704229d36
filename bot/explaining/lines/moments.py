"""The moments of a game: when it was decided, its high and low points, and when lines died."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import Any

from bot.explaining.answer import Answer
from bot.explaining.lines import course, estimates, open_lines, outcome, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.text import capital, signed

NO_ODDS = "There are no odds here: with best play a position is won, drawn or lost."


def decided(game: Analysis, query: Query) -> Answer:
    if not (turns := course.graded(game)):
        return Answer([course.NO_MOVE])
    changes, ending = course.changes_in(turns), outcome.forced_ending(game)
    if changes:
        last = changes[-1]
        since = f"{course.worth(last, last.facts.verdict)} from move {last.subject.number} on"
        settled = f"**With best play it was {since},** when {course.played(last)}."
    else:
        settled = course.unchanged(turns)
    lead = [_dead_draw(game), settled, outcome.unstoppable(ending[0]) if ending else None]
    about = changes[-1].subject if changes else None
    return Answer([*lead, course.ending(game)], term="minimax value", about=about)


def peak(game: Analysis, query: Query) -> Answer:
    if not (turns := course.graded(game)):
        return Answer([course.NO_MOVE])
    subject = game.subject
    seat = (subject.asker or 0) if query.seat is None else query.seat
    verdicts = [(turns[0], turns[0].value), *((turn, turn.facts.verdict) for turn in turns)]
    outcomes = [end.outcome * (1 if turn.say.me == seat else -1) for turn, end in verdicts]
    if len(set(outcomes)) == 1:
        return Answer([course.unchanged(turns), NO_ODDS], term="minimax value")
    high = max(reversed(range(len(outcomes))), key=outcomes.__getitem__)
    low = outcomes.index(min(outcomes))

    def point(name: str, how: str, moves: int) -> str:
        when = f"after move {moves}" if moves else "at the start"
        worth = course.worth(*verdicts[moves])
        return f"The {name} point for {subject.whom(seat)} was **{worth}**, {how} {when}."

    lead = [point("high", "last held", high), point("low", "first reached", low), NO_ODDS]
    return Answer(lead, "\n".join(course.own_scores(turns)) or None, term="minimax value")


def own_figures(game: Analysis, query: Query) -> Answer:
    """An exact search has no estimates: its view of the game is the true one."""
    figures = {t.subject.number: f for t in review.turns_of(game, None) if (f := _figure(t))}
    if not figures:
        return decided(game, query)
    name = "win rate" if game.subject.match and game.subject.match.level == "mcts" else "score"
    favourable = list(takewhile(lambda number: figures[number][0] > 0, reversed(figures)))
    if favourable:
        opening = f"**My own {name} favoured me from move {favourable[-1]} on.**"
    else:
        opening = f"**My own {name} did not favour me on move {max(figures)},** its latest."
    high, low = (pick(figures, key=lambda n: figures[n][0]) for pick in (max, min))
    ends = (f"{figures[number][1]}, on move {number}" for number in (high, low))
    listing = " · ".join(f"`{number}` {said}" for number, (_, said) in figures.items())
    return Answer(
        [opening, "The highest was {}, and the lowest {}.".format(*ends)],
        f"The {name} of each move that I chose: {listing}",
    )


def lines_died(analysis: Analysis, query: Query) -> Answer:
    game = analysis.whole_game()
    if not (lines := open_lines.lines_named(game.game, query.option)):
        return open_lines.open_lines(analysis, query)
    seats = (0, 1) if query.seat is None else (query.seat,)
    name = open_lines.name_of(game.game, query.option)
    lead = [_lifetime(game, seat, lines, name) for seat in seats]
    is_few = game.game.is_small and len(lines) > 1
    rows = (
        f"- {_lifetime(game, seat, [line], f'the {game.game.words.line(line)}')}"
        for seat in seats
        for line in lines
    )
    listing = "\n".join(rows).replace("**", "") if is_few else None
    return Answer([*lead, open_lines.OPEN], listing, term="open line")


def _figure(turn: Analysis) -> tuple[float, str] | None:
    """What the search made of its own move: above 0 if that was good, and in words."""
    assert turn.subject.move
    move = turn.subject.move.action
    if record := estimates.limited(turn):
        return record.values[move], signed(record.values[move])
    if result := estimates.replayed(turn):
        return result.moves[move].mean, estimates.win_rate(result.moves[move])
    return None


def _dead_draw(game: Analysis) -> str | None:
    @cache
    def can_be_won(state: Any) -> bool:
        if state.is_terminal():
            return bool(state.utility(0))
        return any(can_be_won(state.result(move)) for move in state.actions())

    states = game.subject.line.states
    if not states[-1].is_terminal():
        return None
    dead = list(takewhile(lambda ply: not can_be_won(states[ply]), reversed(range(1, len(states)))))
    reason = "no order of moves could then complete a line"
    return f"**It was a dead draw after move {dead[-1]}:** {reason}." if dead else None


def _lifetime(game: Analysis, seat: int, lines: Sequence[int], name: str) -> str:
    subject, whom = game.subject, game.subject.whom(seat)
    death = next(_dead_at(game, seat, lines), None)
    if death is None:
        return f"**{capital(name)} stayed open to {whom}** throughout."
    if death == 0:
        return f"**{capital(name.replace('some ', 'every '))} was dead for {whom}** from the start."
    spoiler = f"{subject.name(1 - seat)} played {game.say.moves([subject.line.actions[death - 1]])}"
    return f"**{capital(name)} was open to {whom} until move {death},** when {spoiler}."


def _dead_at(game: Analysis, seat: int, lines: Sequence[int]) -> Iterator[int]:
    for ply, state in enumerate(game.subject.line.states):
        if all(line & game.game.grid.marks(state, 1 - seat) for line in lines):
            yield ply
