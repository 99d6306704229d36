"""Sentences about the board itself: the first move, the lines through a place, and open lines."""

import re

from tests.support.claims.lines_case import meaning
from tests.support.claims.position import CELLS, LINES, STACKS, Position, cells_of
from tests.support.claims.table import Table

claim = Table()


def start(c):
    return Position(c.is_four)


def traps(c, move):
    return sum(outcome < 0 for outcome, _ in start(c).play(move).values().values())


claim(
    "with perfect play it is a draw, whichever {choice} is played first",
    lambda c: {outcome for outcome, _ in start(c).values().values()} == {0},
)
claim(
    "with perfect play the first player wins, but only by starting with {ms}",
    lambda c, moves: moves == {m for m, (outcome, _) in start(c).values().items() if outcome > 0},
)
claim(
    "with perfect play, starting with {ms} {means}",
    lambda c, moves, said: (
        moves == {m for m in c.named[0] if meaning(start(c).values()[m]) == said}
    ),
)


@claim("starting with {ms} leaves the most replies that lose: {n}")
def most_traps(c, moves, n):
    counts = {move: traps(c, move) for move in start(c).moves()}
    return n == max(counts.values()) and moves == {m for m in counts if counts[m] == n}


@claim("{ms}: {means}, and {n} of {n} replies lose")
def first_move_row(c, moves, *said):
    def facts(move):
        return meaning(start(c).values()[move]), traps(c, move), len(start(c).play(move).moves())

    return moves == {move for move in start(c).moves() if facts(move) == said}


def through(c):
    places = (STACKS if c.is_four else CELLS).items()
    return {m: sum(bool(line & sum(s)) for line in LINES[c.is_four].values()) for m, s in places}


def lying_on(c, n):
    return {move for move, count in through(c).items() if count == n}


claim(
    "{n} of the {n} winning lines pass through {ms}",
    lambda c, n, every, moves: (
        every == len(LINES[c.is_four]) and moves == lying_on(c, n) & c.named[0]
    ),
)
claim(
    "the most winning lines pass through {ms}: {n} of the {n}",
    lambda c, moves, n, every: (
        (n, every) == (max(through(c).values()), len(LINES[c.is_four])) and moves == lying_on(c, n)
    ),
)
claim(
    "the fewest pass through {ms}: {n}",
    lambda c, moves, n: n == min(through(c).values()) and moves == lying_on(c, n),
)
claim("{n} lines: {ms}", lambda c, n, moves: moves == lying_on(c, n))
claim("the evaluation counts open lines, so it favours the same squares", lambda c: not c.is_four)
claim(
    "my evaluation adds {n} for each disc in column 4",
    lambda c, n: c.is_four and n == start(c).play("column 4").evaluation(0),
)


def asked_lines(c):
    """By name. The oracle numbers tic-tac-toe's rows and columns from 0."""
    kind, digit = re.fullmatch(r"(\D*)(\d?)", c.query.option).groups()

    def fits(name, line):
        is_kind = name.startswith("stack") if c.is_four and kind == "column" else kind in name
        is_kind &= kind == "diagonal" or not kind or "diagonal" not in name
        numbers = {cell[kind == "row"] + (not c.is_four) for cell in cells_of(line)}
        return is_kind and (not digit or kind == "diagonal" or numbers == {int(digit)})

    lines = {name: line for name, line in LINES[c.is_four].items() if fits(name, line)}
    return {name: line for name, line in lines.items() if line & asked_square(c) == asked_square(c)}


def asked_square(c):
    if c.query.option or not c.named:
        return 0
    move = c.name(c.query.moves[0][0])
    return c.at.moves().get(move) or (STACKS if c.is_four else CELLS)[move][-1]


def still_open(c):
    """How many marks each has."""
    own, gaps = c.at.marks[c.owner], c.at.open_lines(c.owner)
    return {name: (line & own).bit_count() for name, line in asked_lines(c).items() if name in gaps}


def is_then(c, seat, when):
    if when == "at the end":
        assert c.subject.is_over
    else:
        c.check_time(when)
    return is_for(c, seat)


def is_for(c, seat):
    """What follows is about this player's lines."""
    c.owner = seat
    return c.query.seat in (None, seat)


WHEN = r"(here|at the end|before move \d+)"
claim(
    r"the board has no (\w+) (\d)",
    lambda c, *line: "".join(line) == c.query.option and not asked_lines(c),
)


@claim(
    rf"((?:row|column) \d|the \w+ (?:row|column)) (?:is|was) (still open to|dead for) {{who}} {WHEN}"
)
def one_line(c, name, state, seat, when):
    is_asked = name.replace(" ", "") == c.query.option or [name[4:]] == list(asked_lines(c))
    return is_asked and is_then(c, seat, when) and bool(still_open(c)) == (state != "dead for")


@claim(
    rf"(?:none|{{n}}) of the {{n}} (horizontal |vertical |diagonal )?lines(?: through (.*))? (?:is|are|was|were) still open to {{who}} {WHEN}"
)
def how_many(c, n, every, kind, square, seat, when):
    assert is_then(c, seat, when)
    assert c.squares_in(square or "") == set(cells_of(asked_square(c)))
    option = {None: "", "horizontal ": "row", "vertical ": "column"}.get(kind, "diagonal")
    counts = len(still_open(c)), len(asked_lines(c))
    return option == c.query.option and (n or 0, every) == counts


@claim("(?:no|{n}) lines? (?:is|are|was|were) dead for both players")
def dead_for_both(c, n):
    return (n or 0) == len(set(asked_lines(c)) - {*c.at.open_lines(0), *c.at.open_lines(1)})


def without_rows(names):
    """The lines in one column share a name."""
    return {name.split("#")[0] for name in names}


@claim("dead for {who}(, for example)?: (.*)")
def dead(c, seat, some, said):
    assert is_for(c, seat)
    named = set(re.split(r"(?:, | and )(?!rows)", said))
    spoilt = without_rows(asked_lines(c)) - without_rows(still_open(c))
    return named <= spoilt if some else named == spoilt


claim("open to {who}(?:, the furthest along)?", is_for)


@claim("it (?:is|was) spoilt by {whose} marks? at (.*)")
def spoilt(c, seat, places):
    spoilers = {
        cell for line in asked_lines(c).values() for cell in cells_of(line & c.at.marks[seat])
    }
    return seat != c.owner and c.squares_in(places) == spoilers


def filled(c, name):
    return max(n for each, n in still_open(c).items() if each.split("#")[0] == name)


claim(
    "furthest along: {whose} (.*), {n} of {n} filled",
    lambda c, seat, name, n, length: (
        is_for(c, seat)
        and n == filled(c, name) == max(still_open(c).values())
        and length == 3 + c.is_four
    ),
)
claim(
    "(.*): {n} of {n} filled",
    lambda c, name, n, length: n == filled(c, name) and length == 3 + c.is_four,
)
claim.fixed("""
    Each first move:
    A mark on more lines has more ways to win, and spoils more of the opponent's.
    That is only a rule of thumb: a win, a block or a forced line comes first.
    A line is open while it holds no opposing mark.
""")
