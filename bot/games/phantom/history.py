"""Which squares were tried, and when: a player's own while the game is live, and all after."""

from dataclasses import replace
from typing import Any

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Explainer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.phantom.live import hidden_tries, viewer
from bot.games.phantom.observations import public_news, refusals
from bot.games.phantom.pictures import board_picture
from bot.games.tic_tac_toe.names import square_names
from engine.games.bits import members
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import MARKS, SQUARE_NAMES, TicTacToe


def history(explainer: Explainer[Any], subject: Subject[Phantom], query: Query) -> Answer:
    game = subject.whole_game()
    if not game.is_locked:
        steps = [_step(game, ply, f"move {ply + 1}") for ply in game.line.decisions()]
        answer = any_game.history(explainer, subject, query, steps)
        facts = (tell(game, seat) for tell in (_final_marks, refusals) for seat in (0, 1))
        return replace(answer, lead=[*answer.lead, *facts])
    if (seat := viewer(game)) is None:
        return _for_an_onlooker(game)
    hidden = [hidden_tries(game), public_news(game.line)]
    if query.seat == 1 - seat:
        return Answer([*hidden, _found(game.state.view(seat))], secret=True)
    # Move numbers would give the opponent's failed tries away.
    steps = [_step(game, ply, f"try {n}") for n, ply in enumerate(game.line.decisions(seat), 1)]
    answer = any_game.history(explainer, game, query._replace(seat=seat), steps)
    return replace(
        answer,
        lead=[*answer.lead, refusals(game, seat), *(hidden if query.seat is None else ())],
        secret=True,
    )


def board(subject: Subject[Phantom], query: Query) -> Answer:
    if not subject.is_locked:
        truth = subject.state.board()
        when = "At the end" if subject.is_over else any_game.before(subject)
        lead = [f"{when} the true board was **`{truth.notation()}`**."]
        lead += (f"{subject.name(s)}, as {MARKS[s]}, had {_marks_on(truth, s)}." for s in (0, 1))
        return Answer(lead, picture=lambda: board_picture(truth))
    if (seat := viewer(subject)) is None:
        return _for_an_onlooker(subject)
    view = subject.state.view(seat)
    seen = view.board(view.found)
    lead = [
        f"{subject.does(seat, 'have')} **{_marks_on(seen, seat)}**.",
        _found(view),
        "The whole board is shown when the game ends.",
    ]
    return Answer(lead, picture=lambda: board_picture(seen), secret=True)


def _for_an_onlooker(game: Subject[Phantom]) -> Answer:
    return Answer(["**The board is hidden until this duel ends.**", public_news(game.line)])


def _found(view: View) -> str:
    known = square_names(members(view.found), "and") if view.found else "none"
    return f"Of {MARKS[1 - view.seat]}'s marks, {MARKS[view.seat]} has found {known}."


def _final_marks(game: Subject[Phantom], seat: int) -> str:
    return f"{game.name(seat)} ended with {_marks_on(game.state.board(), seat)}."


def _marks_on(board: TicTacToe, seat: int) -> str:
    if not (squares := members(board.marks(seat))):
        return "no mark"
    return f"{'marks' if squares[1:] else 'a mark'} on {square_names(squares, 'and')}"


def _step(game: Subject[Phantom], ply: int, label: str) -> any_game.Step:
    seat, square = game.line.states[ply].player(), SQUARE_NAMES[game.line.actions[ply]]
    failed = game.line.states[ply + 1].player() == seat
    did = f"found {square} taken" if failed else f"played {square}"
    return any_game.Step(seat, label, f"{game.name(seat)} {did}", (ply,))
