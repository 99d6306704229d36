"""Sentences about how a game of phantom went: who led, what was known, and the lines built."""

import re

from tests.support.claims.phantom_beliefs import LINE, LINES, lines_asked
from tests.support.claims.phantom_case import NAMES, has_a_line
from tests.support.claims.phantom_play import NTH, failed
from tests.support.claims.table import MOVE, Table, is_rounded

claim = Table()
DEED = "(?:played {m}|found {m} taken)"
BOARDS = "{n} boards? possible(?:, cut to {n})?"


def leader(turn):
    winner = next((seat for seat in (0, 1) if has_a_line(turn.truth, seat)), None)
    if winner is not None or not turn.truth.empty:
        return winner
    return {0: None, 1: turn.seat, -1: 1 - turn.seat}[turn.truth.value()[0]]


def changes(c):
    leaders = list(map(leader, c.turns))
    return [(n, leaders[n]) for n in range(1, len(leaders)) if leaders[n] != leaders[n - 1]]


def boards_at(c, n):
    """Before the try, and after it if it was refused."""
    seat = c.turns[n - 1].seat
    return len(c.turns[n - 1].boards(seat)), len(c.turns[n].boards(seat)) if failed(c, n) else None


def is_the_try(c, n, played, taken, *boards):
    return (played or taken, bool(taken), boards) == (c.game[n - 1], failed(c, n), boards_at(c, n))


def expected(c, n):
    assert c.level
    return max(c.estimates(n)[1].values())


@claim("with every mark in view, it (?:was level throughout|began level, then (.*))")
def who_led(c, story):
    said = re.findall(r"move (\d+) left (?:it level|(\S+) a forced win)", story or "")
    return [(int(n), c.seat(who) if who else None) for n, who in said] == changes(c)


@claim(f"`{{n}}` {{who}} {DEED}(?:, having found {{ms}})?: {BOARDS}")
def row(c, n, seat, played, taken, found, *boards):
    turn = c.turns[int(n) - 1]
    assert not c.subject.is_locked and (seat, found or set()) == (turn.seat, turn.found[seat])
    return is_the_try(c, int(n), played, taken, *boards)


@claim(f"`{NTH}` {DEED}: {BOARDS}(?:, expected result {{figure}})?")
def own_row(c, nth, played, taken, before, after, worth):
    n = c.numbers(c.subject.asker)[int(nth) - 1]
    is_so = is_the_try(c, n, played, taken, before, after)
    return is_so and (not worth or is_rounded(worth, expected(c, n)))


@claim(
    "finding {m} taken cost no turn, and "
    "(?:cut the possible boards from {n} to {n}|told nothing new)"
)
def revealed(c, square, before, after):
    (n,) = (n for n in c.numbers(c.knower) if c.game[n - 1] == square)
    assert failed(c, n)
    return (before, after) == boards_at(c, n) if before else len(set(boards_at(c, n))) == 1


claim(
    r"by my estimate {whose} expected result (?:is still|has gone from {figure} to) {figure}, on a scale from −1 to \+1",
    lambda c, seat, first, now: (
        seat == c.knower
        and is_rounded(first or now, expected(c, c.numbers(seat)[0]))
        and is_rounded(now, expected(c, len(c.turns)))
    ),
)
claim(
    "{whose} belief state now has {n} boards?",
    lambda c, seat, n: seat == c.knower and n == len(c.turn.boards(seat)),
)
claim("who is truly ahead stays hidden until the game ends", lambda c: c.subject.is_locked)


def marks_in(c, name):
    """The numbers of the moves that put the player's marks in a line."""
    assert c.query.seat == c.subject.asker or not c.subject.is_locked
    return [n for n in c.numbers(c.query.seat) if c.game[n - 1] in LINES[name] and not failed(c, n)]


def number_of(c, unit, n):
    assert (unit == "try") == c.subject.is_locked
    return c.numbers(c.query.seat)[int(n) - 1] if unit == "try" else int(n)


@claim(f"{{who}} had two marks in the {LINE} from (move|try) {{n}}")
def built(c, seat, name, unit, n):
    c.built = name
    fullest = max(len(marks_in(c, each)) for each in lines_asked(c))
    assert seat == c.query.seat and name in lines_asked(c) and len(marks_in(c, name)) == fullest
    return number_of(c, unit, n) == marks_in(c, name)[1]


@claim("the line's marks came in this order: (.*)")
def order(c, listing):
    said = re.findall(rf"({MOVE}) on (move|try) (\d+)", listing)
    return [(square, number_of(c, *when)) for square, *when in said] == [
        (c.game[n - 1], n) for n in marks_in(c, c.built)
    ]


def once_built(c, square):
    turn = c.turns[marks_in(c, c.built)[1]]
    assert LINES[c.built] - turn.held[c.query.seat] == {square} and not c.subject.is_locked
    return turn


claim(
    "that was no threat, since {m} was already taken",
    lambda c, square: square in once_built(c, square).held[1 - c.query.seat],
)
claim(
    "that threatened {m}, and of the two marks {who} had found (?:neither|{ms})",
    lambda c, square, seat, found: (
        square not in once_built(c, square).held[seat]
        and seat != c.query.seat
        and (found or set()) == once_built(c, square).found[seat] & LINES[c.built]
    ),
)
claim(
    "{who} {v} not had two marks in (?:the|any) .*",
    lambda c, seat: seat == c.query.seat and all(len(marks_in(c, n)) < 2 for n in lines_asked(c)),
)
claim(
    "{who} certainly holds {ms}",
    lambda c, seat, squares: (
        seat != c.knower
        and squares
        == {
            square
            for square in set(NAMES) - c.turn.held[c.knower]
            if all(square not in board.moves() for board in c.turn.boards(c.knower))
        }
    ),
)
claim("{me} knew that {foe} had placed {n} marks?", lambda c, n: n == len(c.turn.held[1 - c.me]))
claim.fixed("""
    Each try, and what its player knew:
    A refused try costs no turn, and the opponent is not told of it.
    The whole board is shown when the game ends.
    Each turn places exactly one mark, so you always know how many are hidden.
""")
