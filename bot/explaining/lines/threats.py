"""What each player threatens: lines to complete, forks to make, and squares not yet in reach."""

from collections.abc import Iterator

from bot.explaining.lines.analysis import Analysis
from bot.text import capital, counted, plies
from engine.analysis.blunders import SIGHT
from engine.analysis.tactics import Threat, threats

PARITY = "even", "odd"


def at_once(analysis: Analysis, seat: int, when: str) -> str:
    subject, say = analysis.subject, analysis.say
    can = f"{subject.name(seat)} can" if seat == say.me else f"{subject.does(seat, 'threaten')} to"
    if ready := analysis.threats_by(seat):
        return f"**{capital(can)} {say.completing(seat, ready)}**{say.by_playing(ready)}{when}."
    if forks := analysis.forks_by(seat):
        return f"**{capital(can)} make {say.fork_with(forks)}**{when}."
    nothing = f"no line to complete with one move{when}, and {no_fork(analysis, seat)}"
    return f"{subject.does(seat, 'have')} {nothing}."


def no_fork(analysis: Analysis, seat: int) -> str:
    """Two threats are no fork if the opponent wins first."""
    return f"cannot make {analysis.say.words.fork}" + " in time" * bool(
        analysis.threats_by(1 - seat)
    )


def waiting(analysis: Analysis, seat: int) -> Iterator[str]:
    say, every = analysis.say, _out_of_reach(analysis, seat)
    for square in dict.fromkeys(threat.square for threat in every):
        lines = say.threats(seat, (threat for threat in every if threat.square == square))
        yield f"{say.words.squares(square)}, which is out of reach for now, would complete {lines}."


def none_waiting(analysis: Analysis) -> str | None:
    """Only on a board that has squares out of reach."""
    is_all_in_reach = analysis.empty == len(analysis.subject.state.actions())
    if is_all_in_reach or any(_out_of_reach(analysis, seat) for seat in (0, 1)):
        return None
    return "Nobody has a winning square waiting higher up."


def proven(analysis: Analysis) -> str | None:
    """A win within sight, which a shallow search proves sooner than the solver would."""
    subject, found = analysis.subject, analysis.search(min(SIGHT, analysis.empty))
    ending = analysis.horizon(found.depth).seen(int(found.value))
    if not ending or not ending.outcome or ending.plies == 1:
        return None
    winner = subject.mover if ending.outcome > 0 else 1 - subject.mover
    return f"**{capital(subject.does(winner, 'have'))} a forced win**, in {plies(ending.plies)}."


def being_built(analysis: Analysis, seat: int) -> Iterator[str]:
    """The fullest of a player's open lines, if they threaten nothing yet."""
    grid, state = analysis.game.grid, analysis.subject.state
    own, other = grid.marks(state, seat), grid.marks(state, 1 - seat)
    held = {line: (line & own).bit_count() for line in grid.lines if not line & other}
    length = grid.lines[0].bit_count()
    if max(held.values(), default=0) == length - 2 and not analysis.forks_by(seat):
        lines = analysis.say.lines(seat, (line for line in held if held[line] == length - 2))
        yield f"- Being built, with {length - 2} of {length} marks: {lines}"


def rows(analysis: Analysis, seat: int) -> Iterator[str]:
    """What each fork would threaten, and how far off each waiting square is."""
    say, name = analysis.say, capital(analysis.subject.name(seat))
    for fork in analysis.forks_by(seat):
        lines = say.own_lines(seat, (threat.line for threat in fork.threats))
        yield f"- {name} would threaten {lines} by playing {say.words.move(fork.move)}"
    for square in dict.fromkeys(threat.square for threat in _out_of_reach(analysis, seat)):
        below = counted(_empty_below(analysis, square), "empty square")
        whose = capital(analysis.subject.whose(seat))
        kind = f"an **{PARITY[_row(analysis, square) % 2]}** threat"
        place = say.words.squares(square)
        yield f"- {whose} winning square at {place} is {kind}, with {below} below it"


def zugzwang(analysis: Analysis) -> Iterator[str]:
    """Who is left to play under a waiting square when no other column has room."""
    subject = analysis.subject
    every = (threat for seat in (0, 1) for threat in _out_of_reach(analysis, seat))
    for parity in sorted({_row(analysis, threat.square) % 2 for threat in every}, reverse=True):
        # A column's height is even, so only the row's parity decides whose turn it then is.
        taker = (subject.mover + analysis.empty + parity + 1) % 2
        favours = f"**{capital(PARITY[parity])} rows favour {subject.whom(taker)}:**"
        forced = f"{subject.name(1 - taker)} must play under such a square (zugzwang)"
        yield f"{favours} if the other columns fill up and nobody wins first, {forced}."


def _row(analysis: Analysis, square: int) -> int:
    ((_, row),) = analysis.game.coordinates(square)
    return row


def _out_of_reach(analysis: Analysis, seat: int) -> list[Threat]:
    grid, state = analysis.game.grid, analysis.subject.state
    every = threats(grid, grid.marks(state, seat), grid.marks(state, 1 - seat))
    return [threat for threat in every if threat.action is None]


def _empty_below(analysis: Analysis, square: int) -> int:
    game, state = analysis.game, analysis.subject.state
    ((column, row),) = game.coordinates(square)
    taken = game.coordinates(game.grid.marks(state, 0) | game.grid.marks(state, 1))
    return row - 1 - sum(each == column for each, _ in taken)
