"""Lines that are nearly complete: how likely they are from one view, and when they truly were."""

from collections.abc import Iterator

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.phantom.places import lines_named
from bot.games.phantom.prospects import PROSPECTS
from bot.games.tic_tac_toe.names import square_names
from bot.text import EXACTLY, capital, percent
from engine.adversarial.belief_search import Appraisal
from engine.analysis.forks import threats_of
from engine.analysis.tactics import actions_of
from engine.analysis.tic_tac_toe import GRID
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import LINE_NAMES, LINES, MARKS, SQUARE_NAMES, TicTacToe

TERM = "belief state"


def winning_squares(board: TicTacToe, seat: int) -> set[int]:
    return set(actions_of(threats_of(GRID, board, seat)))


def fork(view: View, seen: Appraisal, query: Query, when: str) -> Answer:
    def has_one(seat: int) -> str:
        chance = sum(w for b, w in seen.weights.items() if len(winning_squares(b, seat)) > 1)
        if not chance:
            return f"**{MARKS[seat]} has no fork** {when}."
        has = f"{MARKS[seat]} has a fork {when}, two free squares that would each win"
        return f"By my estimate the chance that {has}, is **{percent(chance, 0)}**."

    first, me = view.seat if query.seat is None else query.seat, MARKS[view.seat]
    wins = sorted(set().union(*(winning_squares(board, view.seat) for board in seen.weights)))
    could = f"{me} would win at {square_names(wins, 'or')}, if it is free." if wins else None
    lead = [has_one(first), could or _making_a_fork(view, seen), has_one(1 - first)]
    return Answer(lead, term="fork")


def _making_a_fork(view: View, seen: Appraisal) -> str:
    chances = {square: PROSPECTS["fork"].chance(seen.weights, square) for square in view.untried()}
    if not (most := max(chances.values())):
        return f"No try makes one for {MARKS[view.seat]} yet."
    squares = square_names([square for square in chances if most - chances[square] < EXACTLY], "or")
    return f"{MARKS[view.seat]}'s likeliest try to make one is {squares}, at {percent(most, 0)}."


def by_line(view: View, seen: Appraisal, query: Query, when: str) -> Answer:
    """The opponent's chance of two marks in each line. Those that are named come first."""
    other = 1 - view.seat

    def chance(line: int) -> float:
        return sum(w for b, w in seen.weights.items() if (b.marks(other) & line).bit_count() == 2)

    lines = sorted(LINES, key=lambda line: -round(chance(line), 9))
    named = [line for line in lines if query.option and line in lines_named(query.option)]
    if not chance(lines[0]):
        return Answer([f"**{MARKS[other]} cannot have two marks in any line** {when}."], term=TERM)
    lead = [
        f"By my estimate the chance that {MARKS[other]} has two marks in the {LINE_NAMES[line]} "
        f"{when} is **{percent(chance(line), 0)}**{'' if named else ', and no line is likelier'}."
        for line in named or lines[:1]
    ]
    rows = (
        f"- {capital(LINE_NAMES[line])}: {percent(chance(line), 0)}"
        + ", but blocked" * bool(line & view.mine and chance(line))
        for line in lines
    )
    return Answer(lead, "\n".join(rows), term=TERM)


def ever(game: Subject[Phantom], query: Query) -> Answer:
    """Of a finished game."""
    first = query.seat or 0
    return Answer(
        [said for seat in (first, 1 - first) for said in near_wins(game, seat)], term=TERM
    )


def near_wins(game: Subject[Phantom], seat: int) -> Iterator[str]:
    """Each square that would have won for the player on the true board, and what became of it."""
    states, since = game.line.states, dict[int, int]()
    for made, state in enumerate(states):
        for square in () if state.is_terminal() else sorted(winning_squares(state.board(), seat)):
            since.setdefault(square, made)
    if not since:
        yield f"**{capital(game.name(seat))} never came within one move of winning.**"
    for square, made in since.items():
        filled = (n for n, state in enumerate(states) if (state.x | state.o) >> square & 1)
        n = next(filled, None)
        fate = f"{game.name(states[n - 1].player())} took it on move {n}" if n else "it stayed free"
        needed = f"{game.name(seat)} needed only {SQUARE_NAMES[square]} to win"
        yield f"After move {made}, **{needed}**, and {fate}."
