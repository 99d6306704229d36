"""Sentences about a player's moves in a game of lines: their grades, the best, and their order."""

import re
from collections import Counter

from tests.support.claims.lines_play import rated
from tests.support.claims.table import Table, is_rounded

claim = Table()
GRADES = "best|harmless|mistakes? in theory|blunders?"


def grade_of(c, n):
    position, move = c.positions[n - 1], c.game[n - 1]
    if position.is_error(move):
        return "blunder" if position.is_blunder(move) else "mistake in theory"
    return "best" if move in position.best() else "harmless"


def grades(c, seat):
    return Counter(grade_of(c, n) for n in rated(c, seat))


@claim(
    "{whose} (first |last |one )?(?:{n} moves|move)(?: at {ms})?(?: could not have been better|: (.*))"
)
def tally(c, seat, end, n, moves, counts):
    said = re.findall(rf"(\d+) ({GRADES})", counts or f"{int(n or 1)} best")
    said = {re.sub("(?<=mistake|blunder)s", "", grade): int(count) for count, grade in said}
    assert end in (None, "one ") or (end == "first ") == (c.query.number > 0)
    assert (moves or set()) == set().union(*c.named)
    return (
        c.query.seat in (None, seat) and said == grades(c, seat) and sum(said.values()) == (n or 1)
    )


claim(
    "{who} {v} made no move at {ms} in this game",
    lambda c, seat, moves: moves == set().union(*c.named) and not rated(c, seat),
)


claim(
    "so {figure} were best moves",
    lambda c, share: is_rounded(
        share, grades(c, c.query.seat)["best"] / len(rated(c, c.query.seat))
    ),
)


def faults(c, seat):
    return grades(c, seat)["blunder"], grades(c, seat)["mistake in theory"]


claim(
    "{who} played better, with fewer (blunders|mistakes in theory)",
    lambda c, seat, what: (
        faults(c, seat) < faults(c, 1 - seat)
        and (what == "blunders") == (faults(c, 0)[0] != faults(c, 1)[0])
    ),
)
claim(
    "neither played better, counting blunders and mistakes in theory",
    lambda c: faults(c, 0) == faults(c, 1),
)
claim(
    "`{n}` {steps}: (best|harmless)",
    lambda c, n, steps, grade: (
        c.go_to(n) and steps == [["xo"[c.me], c.made]] and grade == grade_of(c, int(n))
    ),
)


@claim("`{n}–{n}` {n} moves with no mistake")
def run(c, first, last, count):
    numbers = {n for n in rated(c, c.query.seat) if first <= n <= last}
    return len(numbers) == count and not numbers & set(c.errors())


def best_turns(c, seat):
    assert seat == c.query.seat
    return [n for n in c.turns(seat) if grade_of(c, n) == "best"]


@claim("{whose} best was move {n}, {M}")
def best_made(c, seat, n, move):
    def merit(number):
        at, made = c.positions[number - 1], c.game[number - 1]
        is_plain = made in {*at.wins(0), *at.wins(1)}
        return (
            at.value()[0] >= 0,
            at.does(made, "fork"),
            not is_plain,
            -len(at.best()) / len(at.moves()),
        )

    assert merit(int(n)) == max(map(merit, best_turns(c, seat)))
    return n in best_turns(c, seat) and c.go_to(n) and move == c.made


claim("none of {whose} moves was a best move", lambda c, seat: not best_turns(c, seat))
claim(
    "of the best moves i pick {fork} first, then the one with the smallest share of equals",
    lambda c, _: True,
)


def numbers_asked(c, seat):
    named, numbers = set().union(*c.named), range(1, len(c.game) + 1)
    return [
        n for n in numbers if seat in (None, c.seat_at(n)) and c.game[n - 1] in (named or c.game)
    ]


@claim("(on )?move {n}[,:] {who} played {m}")
def was_played(c, is_lead, n, seat, move):
    latest = (numbers_asked(c, c.query.seat) or numbers_asked(c, None) or [None])[-1]
    assert not is_lead or n == (c.number if c.is_past else latest)
    return (seat, move) == (c.seat_at(int(n)), c.game[int(n) - 1])


claim(
    "(?:nobody has|{who} {v} not) played (.*) in this game",
    lambda c, seat, _: seat == c.query.seat and not numbers_asked(c, seat),
)
claim.fixed("""
    A harmless move is not the best, but keeps the result of best play.
    Plain wins, blocks and moves in lost positions come last.
""")
