"""Sentences about a position's threats: what must be blocked, what waits higher up, and clues."""

from tests.support.claims.position import STACKS, cells_of
from tests.support.claims.table import Table

claim = Table()
ROWS = {"odd": (1, 3, 5), "even": (2, 4, 6)}
claim("no: {me} can win at once {when}, with {ms}", lambda c, moves: moves == set(c.at.wins(c.me)))
claim(
    "yes: {me} must play {m} {when}",
    lambda c, move: [move] == list(c.at.wins(c.foe)) and not c.at.wins(c.me),
)
claim(
    "otherwise {foe} can complete {lines}",
    lambda c, lines: c.are_lines(lines, c.foe, c.at.threats(c.foe)),
)
claim(
    "yes: {when} {foe} {v} to make {fork} with {ms}",
    lambda c, name, moves: moves == c.at.forks(c.foe) and c.is_fork(name, c.at, c.foe, moves),
)
claim(
    "(?:no move|{ms}) prevents that on the next move",
    lambda c, moves: (moves or set()) == {m for m in c.at.moves() if c.at.does(m, "stop-fork")},
)
claim(
    "no: {foe} {v} no line to complete {when}, and cannot make {fork}",
    lambda c, _: (
        not (c.at.wins(c.foe) or c.at.forks(c.foe)) and 2 * len(c.having(-1, 6)) <= len(c.values)
    ),
)
claim("but {ms} loses within {plies}", lambda c, moves, n: moves == c.having(-1, n))
claim(
    "in effect, yes: {foe} {v} no line to complete {when}, but only {ms} avoids a loss within {plies}",
    lambda c, moves, n: not c.at.wins(c.foe) and moves == set(c.values) - c.having(-1, n),
)
claim(
    "it is too late: {foe} {v} no line to complete {when}, but every {choice} loses within {plies}",
    lambda c, n: not c.at.wins(c.foe) and c.having(-1, n) == set(c.values),
)
claim(
    "{who} cannot make {fork}(?: in time)? with one move {when}",
    lambda c, seat, _: not c.at.forks(seat),
)
claim(
    "{who} {v} no line to complete with one move(?: {when})?, and cannot make {fork}(?: in time)?",
    lambda c, seat, _: not (c.at.wins(seat) or c.at.forks(seat)),
)
claim(
    "neither player can complete a line or make {fork} with one move {when}",
    lambda c, _: not any(c.at.wins(seat) or c.at.forks(seat) for seat in (0, 1)),
)
claim(
    "nobody has a winning square waiting higher up",
    lambda c: c.is_four and all(c.at.nearly(seat) == c.at.threats(seat) for seat in (0, 1)),
)
claim(
    "{who} would threaten {lines} by playing {m}",
    lambda c, seat, lines, move: (
        move in c.at.forks(seat) and c.are_lines(lines, seat, c.at.play(move, seat).threats(seat))
    ),
)


@claim(
    "{whose} winning square at row {n} of {m} is an (odd|even) threat, with {n} empty squares? below it"
)
def waiting_square(c, seat, row, move, parity, below):
    assert row in ROWS[parity]
    square = STACKS[move][int(row) - 1]
    empty = [each for each in STACKS[move][: int(row) - 1] if not each & sum(c.at.marks)]
    return square in c.at.open_lines(seat).values() and below == len(empty) > 0


@claim(
    r"(odd|even) rows favour {who}: if the other columns fill up and nobody wins first, {who} must play under such a square \(zugzwang\)"
)
def zugzwang(c, parity, favoured, forced):
    """The filling is played out, for each waiting square of that parity."""
    gaps = {c.at.open_lines(s)[name] for s in (0, 1) for name in c.at.nearly(s) - c.at.threats(s)}
    takers = set()
    for column, row in (cell for gap in gaps for cell in cells_of(gap) if cell[1] in ROWS[parity]):
        position, move = c.at, f"column {column}"
        while others := set(position.moves()) - {move}:
            position = position.play(min(others))
        while position.moves()[move] != STACKS[move][row - 1]:
            position = position.play(move)
        takers.add(position.turn)
    return takers == {favoured} == {1 - forced}


@claim("{who} (can|threatens? to) complete {lines}(?: with {ms})?(?: {when})?")
def can_complete(c, seat, can, lines, moves):
    moves = moves or {lines.partition("stack in ")[2]}
    is_so = c.are_lines(lines, seat, c.at.threats(seat)) and moves == set(c.at.wins(seat))
    return is_so and (can == "can") == (seat == c.me)


@claim("{who} (can|threatens? to) make {fork} with {ms}(?: {when})?")
def can_fork(c, seat, can, name, moves):
    is_so = moves == c.at.forks(seat) and c.is_fork(name, c.at, seat, moves)
    return is_so and (can == "can") == (seat == c.me)


@claim("(.*), which is out of reach for now, would complete {lines}")
def waiting(c, square, lines):
    seat = c.seat(lines.split()[0])
    gaps = c.at.open_lines(seat).items()
    completed = {name for name, gap in gaps if set(cells_of(gap)) == c.squares_in(square)}
    return c.are_lines(lines, seat, completed) and not completed & c.at.threats(seat)


def a_best_move(tactic):
    return lambda c: any(c.at.does(move, tactic) for move in c.at.best())


claim("a clue: {me} can win at once", a_best_move("win"))
claim("a clue: look for one move that makes two threats", a_best_move("fork"))
claim(
    "a clue: {foe} could soon make two threats at once, so get there first or force a reply",
    a_best_move("stop-fork"),
)
claim(
    "a clue: look at what {foe} could do on the next move",
    lambda c: c.at.wins(c.foe) or c.at.value() == (-1, 2),
)
claim(
    "a clue: before choosing a column, look at the square above the one that it would fill",
    lambda c: any(m in c.after(m).wins(c.foe) for m in c.at.moves()),
)
claim(
    "a clue: {me} can force a win, with {n} of the {n} moves",
    lambda c, *share: share == (len(c.having(1)), len(c.values)),
)
claim(
    "a clue: nothing has to be blocked yet, and {me} can hold the draw with {n} of the {n} moves",
    lambda c, *share: (
        share == (len(c.having(0)), len(c.values)) and not (c.at.wins(c.foe) or c.having(1))
    ),
)
claim(
    "a clue: no move changes the result of best play, so look for one on many open lines",
    lambda c: c.having(0) == set(c.values) or len(set(c.values.values())) == 1,
)
claim(
    "a clue: every {choice} loses against best play, the worst in {plies} and the best in {n}, so look for one that holds out",
    lambda c, soon, late: (
        soon < late and (min(c.values.values()), max(c.values.values())) == ((-1, soon), (-1, late))
    ),
)


@claim("being built, with {n} of {n} marks: {lines}")
def being_built(c, held, length, lines):
    seat = c.seat(lines.split()[0])
    short = {name for name, gap in c.at.open_lines(seat).items() if gap.bit_count() == 2}
    is_so = c.are_lines(lines, seat, short) and not c.at.nearly(seat)
    return is_so and (held, length) == ((2, 4) if c.is_four else (1, 3))


@claim("{ms} leaves the most losing replies: {n} of {n}")
def most_losing_replies(c, moves, most, replies):
    losing = {m: sum(end[0] < 0 for end in c.after(m).values().values()) for m in c.having(0)}
    assert not c.having(1) and (most, replies) == (max(losing.values()), len(c.values) - 1)
    return moves == {move for move in losing if losing[move] == most}
