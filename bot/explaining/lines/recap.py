"""What is asked of one move or position, gathered over a whole game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.explaining.answer import Answer
from bot.explaining.game_questions.templates import BEING
from bot.explaining.lines import judging, moves, review
from bot.explaining.lines.analysis import Analysis, does
from bot.explaining.lines.habits import NO_PLAN, step
from bot.explaining.questions.query import Kind, Query
from bot.text import capital, listed
from engine.analysis.tactics import actions_of

MOST_ROWS = 12


def every_tactic(analysis: Analysis, query: Query) -> Answer:
    """Both players' blocks, forks or threats. With no tactic, their forced moves."""
    game, tactic = analysis.whole_game(), query.tactic
    first = analysis.subject.mover if query.seat is None else query.seat
    if tactic:
        turns = [t for t in review.turns_of(game, None) if does(t.tactics(_made(t)), tactic)]
    else:
        turns = [turn for turn in review.graded_moves(game) if judging.is_forced(turn.facts)]
    what, lead = BEING[tactic] if tactic else "a forced move", []
    for seat in (first, 1 - first):
        who = capital(game.subject.name(seat))
        numbers = [turn.subject.number for turn in turns if turn.subject.mover == seat]
        did = f"played {what} on {_numbered(numbers)}" if numbers else f"never played {what}"
        lead.append(f"**{who} {did}.**")
    return Answer(lead, "\n".join(map(step, turns[-MOST_ROWS:])) or None)


def ever_threatened(analysis: Analysis, query: Query) -> Answer:
    game = analysis.whole_game()
    first = (game.subject.asker or 0) if query.seat is None else query.seat
    lead: list[str] = []
    rows: list[str] = []
    for seat in (first, 1 - first):
        who, near = capital(game.subject.name(seat)), _near_wins(game, seat)
        when = f" after {_numbered(near)}" if near else ""
        lead.append(f"**{who} {'' if near else 'never '}came within one move of winning**{when}.")
        rows += near_win_rows(game, seat)
    return Answer(lead, "\n".join(rows) or None, term="threat")


def near_win_rows(game: Analysis, seat: int) -> Iterator[str]:
    """The player's latest threats, and what became of each."""
    subject = game.subject
    for number in _near_wins(game, seat)[-MOST_ROWS // 3 :]:
        after = game.at(number) if number < subject.number - 1 else game
        needed = game.say.moves(actions_of(after.threats_by(seat)), "or")
        row = f"- After move {number} {subject.name(seat)} needed only {needed}"
        if after.subject.move:
            reply = f"{game.say.moves([_made(after)])}{after.say.which(_made(after))}"
            row += f", and {after.subject.name(after.say.me)} played {reply}"
        yield row


def both_erred(game: Analysis, query: Query) -> Answer:
    turns = review.graded_moves(game)
    errors = list(filter(review.erred, turns))
    each = ([turn for turn in errors if turn.subject.mover == seat] for seat in (0, 1))
    return Answer(
        [review.tally(game, turns), *map(review.count_of, filter(None, each))],
        "\n".join(map(review.error_line, errors[-MOST_ROWS:])) or None,
        term="perfect play",
    )


def why_each(analysis: Analysis, query: Query) -> Answer:
    """For two moves that seem at odds: the one that was found, and then each of the player's."""
    answer, subject = moves.why(analysis, Query(Kind.WHY)), analysis.subject
    turns = review.turns_of(analysis.whole_game(), subject.mover)[-MOST_ROWS:]
    return replace(
        answer,
        lead=[NO_PLAN if subject.record else None, *answer.lead],
        values="\n".join(step(turn, quietly=True) for turn in turns),
        gist=None,
    )


def board(analysis: Analysis, query: Query) -> Answer:
    subject, game = analysis.subject, analysis.game
    when = f"before move {subject.number}" if subject.move else "as it stands"
    held = ((seat, game.grid.marks(subject.state, seat)) for seat in (0, 1))
    rows = [f"- {subject.adapter.sides[s]} is on {game.words.squares(m)}" for s, m in held if m]
    return Answer(
        [f"This is **the board {when}**."],
        "\n".join([*rows, *([step(analysis)] if subject.move else [])]) or None,
        lambda: game.board_picture(analysis, [], values=False),
    )


def _made(turn: Analysis) -> int:
    assert turn.subject.move
    return turn.subject.move.action


def _numbered(numbers: Sequence[int]) -> str:
    return f"move{'s' * (len(numbers) > 1)} {listed(map(str, numbers))}"


def _near_wins(game: Analysis, seat: int) -> list[int]:
    """The numbers of the moves that left the player a new way to win."""
    numbers = []
    for turn in map(game.at, game.subject.line.decisions()):
        after = turn.following()
        is_new = set(after.threats_by(seat)) - set(turn.threats_by(seat))
        if is_new and not after.subject.state.is_terminal():
            numbers.append(turn.subject.number)
    return numbers
