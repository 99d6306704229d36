"""Answers about what decided a game: the winning line, and whether luck had a part in it."""

from contextlib import suppress
from functools import reduce
from operator import or_

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.history import winner_of
from bot.explaining.lines import finish, judging, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.habits import step
from bot.explaining.lines.responses import always_saying
from bot.explaining.lines.sight import first_win
from bot.explaining.questions.query import Query
from bot.text import capital, plies
from engine.adversarial.verdicts import Verdict
from engine.analysis.blunders import in_sight
from engine.deadline import OutOfTimeError


def how_won(game: Analysis, query: Query) -> Answer:
    subject, winner = game.subject, winner_of(game.subject)
    if not subject.is_over:
        return _still_on(game)
    if winner is None:
        return _drawn(game)
    lead: list[str | None] = []
    rows: list[str] = []
    error = None
    if query.seat not in (None, winner):
        lead.append(f"{subject.name(1 - winner)} did not win.")
    if subject.state.is_terminal():
        lead += [finish.winning_line(game, winner), *finish.why_unstopped(game)]
        squares = game.game.words.squares(reduce(or_, finish.completed(game, winner)))
        rows.append(f"The winning squares: {squares}.")
    else:
        lead.append(f"**{capital(any_game.who_won(subject))}** before any line was completed.")
    with suppress(OutOfTimeError):  # the rest needs no solver, and answers the question
        if ending := forced_ending(game):
            lead.append(unstoppable(ending[0]))
            rows += map(step, ending)
        error = review.turning_point_note(review.turns_of(game, 1 - winner))
    if not subject.state.is_terminal():
        return Answer([*lead, error])
    last, move = game.at(len(subject.line.moves) - 1), subject.line.actions[-1]
    answer = Answer(
        lead, "\n".join(rows), lambda: game.game.board_picture(last, [move], values=False)
    )
    return always_saying(answer, error)  # "how did I lose?" is often what is meant


def luck(game: Analysis, query: Query) -> Answer:
    subject, winner = game.subject, winner_of(game.subject)
    no_chance = "there are no dice, and nothing is hidden"
    if any_game.level_of(subject) == "mcts":
        lead: list[str | None] = [f"**The only chance is in my random simulations:** {no_chance}."]
    else:
        lead = [f"**Moves decide this game, not luck:** {no_chance}."]
    if turns := review.graded_moves(game):
        lead.append(review.tally(game, turns).replace("**", ""))
    if winner is not None and turns:
        note = review.turning_point_note(review.turns_of(game, 1 - winner))
        lead.append(note or review.lost_from_the_start(turns))
        lead.append(first_win(game) if winner == subject.bot else None)
    return Answer(lead, term="perfect information")


def _drawn(game: Analysis) -> Answer:
    grid, lead = game.game.grid, ["**Nobody won:** the board filled up with no line completed."]
    if open_for := sum(
        not all(line & grid.marks(state, seat) for line in grid.lines for seat in (0, 1))
        for state in game.subject.line.states
    ):
        lead.append(f"Move {open_for} spoilt the last line that was open to either player.")
    with suppress(OutOfTimeError):
        if turns := review.graded_moves(game):
            lead.append(review.tally(game, turns).replace("**", ""))
    turns = review.turns_of(game, None)
    blocks = [t for t in turns if t.subject.move and t.tactics(t.subject.move.action).blocks]
    return Answer(lead, "\n".join(map(step, blocks)) or None, term="perfect play")


def _still_on(game: Analysis) -> Answer:
    opening = "**Nobody has won:** the game is still on."
    with suppress(OutOfTimeError):
        if outcome := game.value.outcome:
            has = game.subject.does(game.say.me if outcome > 0 else game.say.foe, "have")
            forced = f"But {has} a forced win, in {plies(game.value.plies)}."
            return Answer([opening, forced], judging.line_after(game, game.facts.best[0]))
    return Answer([opening])


def forced_ending(game: Analysis) -> list[Analysis]:
    """The game's last moves, from the first at which the win was forced and within sight."""
    if not game.subject.state.is_terminal():
        return []
    turns = review.turns_of(game, None)
    start = len(turns) - 1
    while start >= 2 and _wins_in_sight(turns[start - 2].facts.verdict):
        start -= 2
    return turns[start:] if turns[start + 1 :] else []


def _wins_in_sight(verdict: Verdict) -> bool:
    return verdict.outcome > 0 and in_sight(verdict)


def unstoppable(turn: Analysis) -> str:
    move = f"move {turn.subject.number}, {turn.game.words.move(turn.facts.move)}"
    return f"After **{move}**, no defence could stop the win."
