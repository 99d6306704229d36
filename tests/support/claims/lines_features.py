"""Sentences about single features of a position in a game of lines, and rules of thumb."""

from functools import cache

from tests.support.claims.lines_advice import losing
from tests.support.claims.position import Position, cells_of
from tests.support.claims.table import Table

claim = Table()

claim(
    "{ms} guarantees (?:{me} a win {when}|a (draw)), if best play follows it",
    lambda c, moves, draw: moves == c.having(0 if draw else 1),
)
claim(
    "no {choice} guarantees {me} (a win|even a draw) {when}",
    lambda c, what: c.at.value()[0] == (0 if what == "a win" else -1),
)
claim(
    "no column gives away a winning square above it {when}",
    lambda c: not any(move in c.after(move).wins(c.foe) for move in c.at.moves()),
)
claim(
    "the position is (not )?quiet {when}",
    lambda c, no: bool(no) == any(c.at.wins(seat) or c.at.forks(seat) for seat in (0, 1)),
)


def shape(position):
    """The same for boards that are turns or reflections of each other."""
    boards = [[cells_of(marks) for marks in position.marks]]
    far = 8 if position.is_four else 2
    boards += [[[(far - x, y) for x, y in cells] for cells in board] for board in boards]
    if not position.is_four:
        boards += [[[(x, far - y) for x, y in cells] for cells in board] for board in boards]
        boards += [[[(y, x) for x, y in cells] for cells in board] for board in boards]
    return min(tuple(tuple(sorted(cells)) for cells in board) for board in boards)


def classes(c):
    shapes = {move: shape(c.after(move)) for move in c.at.moves()}
    return {frozenset(m for m in shapes if shapes[m] == each) for each in shapes.values()}


claim("no two moves are alike by symmetry {when}", lambda c: len(classes(c)) == len(c.at.moves()))
claim(
    "by symmetry the {n} moves come to {n} different moves? {when}",
    lambda c, every, few: len(c.at.moves()) == every > few == len(classes(c)),
)
claim("alike: {ms}", lambda c, moves: moves in classes(c))
claim(
    "that is certain, since (minimax|the solver) has proved it",
    lambda c, search: (search == "the solver") == c.is_four,
)
claim(
    "{who} {v} a forced win, in {plies}",
    lambda c, seat, n: c.at.value() == (1 if seat == c.me else -1, n),
)
claim(
    r"this is the board (?:as it stands|before move {n})",
    lambda c, n: n == (c.number if c.is_past else None),
)
claim(
    "{who} is on (.*)",
    lambda c, seat, said: c.squares_in(said) == set(cells_of(c.at.marks[seat])),
)


@claim("the (?:board after move {n}|starting board) evaluates to {n}, for {who}")
def evaluates(c, n, total, seat):
    at = c.positions[int(n or 0)]
    if at.turn == seat:
        c.at, c.features = at, [at.features(each) for each in (seat, 1 - seat)]
    return not at.is_over and total == at.evaluation(seat)


claim(
    "the final board needs no evaluation: a finished game is scored by its result",
    lambda c: c.at.is_over,
)
claim("that is one threat, so no fork", lambda c: len(c.after(c.focus).wins(c.me)) == 1)


@claim("the replies that lose within 6 plies: {n} of {n} after {m}, and {n} of {n} after {m}")
def pitfalls(c, *said):
    return all(
        (lost, every) == (len(losing(c.after(move))), len(c.after(move).moves()))
        for lost, every, move in (said[:3], said[3:])
    )


@claim("a fork needs a careless reply {when}, as in {steps}")
def careless(c, steps):
    assert not c.at.forks(c.me) and steps[0][1] in c.lasting()
    c.at = c.follow(steps)[-1]
    return True


claim(
    "then {m} makes {fork}",
    lambda c, move, name: move in c.at.forks(c.me) and c.is_fork(name, c.at, c.me, [move]),
)


def by_the_rules(at):
    """Every move of tic-tac-toe that the recipe allows."""
    me, foe = at.turn, 1 - at.turn
    safe = [move for move in at.moves() if not at.play(move).forks(foe)]
    by_place = (
        [move for move in safe if move == "centre"],
        [move for move in safe if "middle" not in move],
        safe,
    )
    return next(filter(None, (at.wins(me), at.wins(foe), at.forks(me), *by_place)))


@cache
def never_loses(at, seat):
    if at.is_over:
        return at.winner != 1 - seat
    moves = by_the_rules(at) if at.turn == seat else at.moves()
    return all(never_loses(at.play(move), seat) for move in moves)


claim(
    "these rules never lose, as x or o: follow the first that applies",
    lambda c: not c.is_four and all(never_loses(Position(False), seat) for seat in (0, 1)),
)
claim("no short rule is sure to win, but check these on every move", lambda c: c.is_four)

claim.fixed("""
    I count a position as quiet if neither player has a line to complete or a fork to make.
    Moves are alike if the boards that they leave are turns or reflections of each other.
    Complete a line if you can
    Block a line that the opponent could complete
    Make two threats at once
    Rule out any move that lets the opponent make two, even by a forced block
    Of the rest take the centre, or else a corner, or else an edge
    Never play under a square that wins for the opponent
    Block two in a line while both ends are free
    Otherwise stay near the centre column, which has the most lines
""")
