"""Sentences of Review, and of "where did I go wrong?", in a game of lines."""

import re

from tests.support.claims.position import Position
from tests.support.claims.table import Table

claim = Table()


@claim(
    "(?:move {n} was the blunder|in theory move {n} was the error): {who} played {M}, which {means}"
)
def turning_point(c, blunder, error, seat, move, said):
    assert c.go_to(blunder or error)
    assert c.query.seat in (None, seat)
    assert c.number in (c.errors(seat, Position.is_blunder) if blunder else c.errors(seat))
    return move == c.made and c.means(move, said)


@claim("in theory the game had been lost since move {n}")
def lost_since(c, n):
    since = [c.positions[each - 1].value()[0] for each in c.turns(c.me) if n <= each <= c.number]
    return n in c.turns(c.me) and since[0] >= 0 and set(since[1:]) == {-1}


@claim("with best play the starting position was already a win for {who}")
def lost_from_the_start(c, seat):
    start = c.positions[c.subject.line.given]
    return start.value()[0] == (1 if seat == start.turn else -1)


@claim("`{n}` {steps}: (no mistake|blunder|mistake in theory)(?:; (.*))?")
def review_row(c, n, steps, grade, best):
    c = c.aside(n)
    assert steps == [["xo"[c.me], c.made]]
    flags = c.at.is_error(c.made), c.at.is_blunder(c.made)
    return flags == (grade != "no mistake", grade == "blunder") and (not best or c.was_better(best))


def numbers_in(said):
    return [int(each) for each in re.findall(r"\d+", said)]


claim("the {n} mistakes", lambda c, n: n == len(c.errors(c.query.seat)))
claim("move {n} was {whose} only mistake", lambda c, n, seat: c.errors(seat) == [n])
claim(
    "{who} made {n} mistakes in all, on moves (.*)",
    lambda c, seat, n, said: c.errors(seat) == numbers_in(said) and n == len(c.errors(seat)),
)


@claim(
    "{who} made no mistake: none of (my|your|their) moves made the result of best play worse(?:, though there was a faster win on moves? (.*))?"
)
def faultless(c, seat, own, slow):
    turns = (c.aside(n) for n in c.turns(seat))
    assert numbers_in(slow or "") == [t.number for t in turns if t.grade(t.made).endswith("to win")]
    return seat == c.query.seat and c.is_own(own, seat) and not c.errors(seat)


claim(
    "`{n}–{n}` no mistake", lambda c, first, last: not any(first <= n <= last for n in c.errors())
)
claim(
    "{who} made no blunder that could be seen at the board",
    lambda c, seat: not c.errors(seat, Position.is_blunder),
)
claim("(?:nobody made a mistake|no move changed the result of best play)", lambda c: not c.errors())
claim(
    "{who} made (?:no|{n}) mistakes? and {who} made (?:no|{n}) mistakes?",
    lambda c, x, i, o, j: (i or 0, j or 0) == (len(c.errors(x)), len(c.errors(o))),
)
claim(
    r"(\S+) \(x\) vs (\S+) \(o\) · {ending}",
    lambda c, x, o, said: (
        [c.seat(each.replace("plybot", "i")) for each in (x, o)] == [0, 1] and c.ended(said)
    ),
)
claim.fixed("""
    A blunder loses, or throws away a win, within 6 plies.
    A mistake in theory changes the result of perfect play, too far off to see.
""")


claim(
    r"{me} also went wrong on moves? ([\d, and]+)",
    lambda c, said: (
        sorted((c.number, *map(int, said.replace(" and", ",").split(",")))) == c.errors(c.me)
    ),
)
