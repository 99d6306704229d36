"""Sentences that look back over a game of lines: its course, its lines, and what lay too far off."""

import re

from tests.support.claims import other_level
from tests.support.claims.lines_advice import worst_error
from tests.support.claims.lines_case import DEPTHS
from tests.support.claims.lines_places import asked_lines
from tests.support.claims.position import LINES
from tests.support.claims.table import MOVE, WHO, Table

claim = Table()
WORTH = f"(a draw|a win for {WHO})"


def leader(position):
    """Who wins with best play, if anyone."""
    if position.is_over:
        return position.winner
    return {1: position.turn, 0: None, -1: 1 - position.turn}[position.value()[0]]


def is_worth(c, number, said):
    return leader(c.positions[number]) == (None if said == "a draw" else c.seat(said.split()[-1]))


def changes(c):
    leaders = list(map(leader, c.positions))
    return [n for n in range(1, len(leaders)) if leaders[n] != leaders[n - 1]]


def is_change(c, n, seat, move, worth):
    n = int(n)
    return (
        n in changes(c) and (seat, move) == (c.seat_at(n), c.game[n - 1]) and is_worth(c, n, worth)
    )


claim(
    f"with best play it was {WORTH} all along: no move changed that",
    lambda c, worth: is_worth(c, 0, worth) and not changes(c),
)
claim(
    rf"the result of best play changed (once|twice|\d+)(?: times)?, starting from {WORTH}",
    lambda c, n, worth: (
        is_worth(c, 0, worth) and int({"once": 1, "twice": 2}.get(n, n)) == len(changes(c))
    ),
)
claim(
    f"(?:that|the last change) was move {{n}}, when {{who}} played {{m}} and left it {WORTH}",
    lambda c, n, *change: n == changes(c)[-1] and is_change(c, n, *change),
)
claim(f"at the start: {WORTH}", lambda c, worth: is_worth(c, 0, worth))
claim(rf"after move {{n}} \({{who}} played {{m}}\): {WORTH}", is_change)
claim("in the end {ending}", lambda c, said: c.subject.is_over and c.ended(said))


def record_at(c, number):
    return c.subject.whole_game().line.moves[int(number) - 1].record or {}


def limit_at(c, number):
    record = record_at(c, number)
    return record["budget"] if record.get("algorithm") == "depth-limited" else None


@claim("my own search's score, by move: (.*)")
def own_scores(c, said):
    scores = {int(n): int(s) for n, s in re.findall(r"`(\d+)` (\S+)", said.replace("−", "-"))}
    affordable = (n for n in scores if limit_at(c, n) < 5 or c.positions[n - 1].empty < 20)
    return (
        list(scores) == [n for n in c.turns() if limit_at(c, n)]
        and all(scores[n] == max(dict(record_at(c, n)["values"]).values()) for n in scores)
        and all(
            scores[n] == c.positions[n - 1].scores(limit_at(c, n))[c.game[n - 1]]
            for n in affordable
        )
    )


def counts(c, line):
    """The player's marks on a line after each move, for as long as it was open."""
    seat = c.query.seat
    return [(p.marks[seat] & line).bit_count() for p in c.positions if not p.marks[1 - seat] & line]


def added(c, line):
    held = counts(c, line)
    return [n for n in range(1, len(held)) if held[n] > held[n - 1]]


def furthest(c):
    return max((max(counts(c, line), default=0) for line in asked_lines(c).values()), default=0)


def pick_line(c, said, fits):
    """Several lines in one column share a name."""
    whose, _, name = said.partition(" ")
    named = [line for each, line in asked_lines(c).items() if each.split("#")[0] == name]
    best = [line for line in named if counts(c, line)[-1:] == [furthest(c)] and fits(line)]
    c.line = max(best, key=lambda line: len(counts(c, line)), default=None)
    return c.line and c.is_own(whose, c.query.seat)


@claim(r"{who} (began|added to|built) {lines} on moves? ([\d, and]+)")
def built(c, seat, verb, said, numbers):
    numbers = list(map(int, re.findall(r"\d+", numbers)))
    assert seat == c.query.seat
    assert pick_line(c, said, lambda line: added(c, line) == numbers)
    held = counts(c, c.line)
    return verb == ("began" if held[-1] == 1 else "added to" if held[0] else "built")


claim(
    "the starting board already had {n} of the marks in {lines}",
    lambda c, n, said: pick_line(c, said, lambda line: counts(c, line)[0] == n),
)
claim(
    "{who} built no (such )?line in this game",
    lambda c, seat, such: (
        (seat, bool(such), 0) == (c.query.seat, bool(c.query.option), furthest(c))
    ),
)


@claim(
    "move {n} (?:made|left) that line (a threat|part of a (?:fork|double threat)|one mark short, with the gap out of reach)"
)
def nearly(c, n, what):
    n, seat = int(n), c.query.seat
    (name,) = (name for name, line in LINES[c.is_four].items() if line == c.line)
    before, after = c.positions[n - 1 : n + 1]
    assert name in after.nearly(seat) - before.nearly(seat)
    assert not what.startswith("part") or before.does(c.game[n - 1], "fork")
    return (name in after.threats(seat)) != what.startswith("one")


claim(
    "move {n} completed (?:it|that line)",
    lambda c, n: n == added(c, c.line)[-1] and counts(c, c.line)[-1] == 3 + c.is_four,
)
claim(
    "{who} blocked it on move {n}",
    lambda c, seat, n: seat != c.query.seat and n == len(counts(c, c.line)) <= len(c.game),
)
claim(
    "that line (?:was left|is still) open, with {n} of its {n} marks",
    lambda c, *said: said == (*counts(c, c.line)[len(c.game) :], 3 + c.is_four),
)


def nearest_sign(c):
    """The plies to the loss that the move made leads to, or to the win that it passes up."""
    (outcome, plies), (top, soonest) = c.values[c.made], c.at.value()
    return min([plies] * (outcome < 0) + [soonest] * (top > 0))


@claim("{who} had to look {plies} ahead on move {n} to see that {M} (wins|loses)")
def depth_needed(c, seat, plies, n, move, verb):
    assert seat == c.query.seat
    assert n == worst_error(c, c.turns(seat))
    assert c.go_to(n)
    assert move in (c.at.best() if verb == "wins" else [c.made])
    return c.values[move] == (1 if verb == "wins" else -1, plies) and plies == nearest_sign(c)


claim(
    "instead {me} played {m}, which {means}",
    lambda c, move, said: move == c.made and c.means(move, said),
)
claim(
    "there was no error to foresee: none of {whose} moves was a mistake",
    lambda c, seat: seat == c.query.seat and not c.errors(seat),
)
claim("at this level i look {plies} ahead", lambda c, depth: depth == DEPTHS[c.is_four][c.level])


def searched(c):
    return [n for n in c.turns(c.bot) if record_at(c, n)]


claim("my search has chosen no move in this game", lambda c: not searched(c))
claim(
    "i did not go easy, and my search's limits cost me nothing: none of its moves was a mistake",
    lambda c: searched(c) and not worst_error(c, searched(c)),
)


@claim("i always play the move that my search rates best")
def no_mercy(c):
    """An exact search's moves are checked wherever it is said that none was a mistake."""
    for n in searched(c):
        if record_at(c, n)["algorithm"] != "exact":
            rated = {c.name(move): worth for move, worth in record_at(c, n)["values"]}
            assert rated[c.game[n - 1]] == max(rated.values())
    return True


@claim("i did not go easy, but my (depth limit|sampling) cost me on move {n}")
def cost_me(c, cause, n):
    c.record = record_at(c, n)
    is_limited = cause == "depth limit"
    return n == worst_error(c, searched(c)) and c.go_to(n) and bool(limit_at(c, n)) == is_limited


@claim("i chose {m}(?:, which|, and missed that {m}) {means}")
def chose(c, move, missed, said):
    assert missed in (None, *c.at.best())
    return move == c.made and c.means(missed or move, said) and ("wins" in said) == bool(missed)


claim(
    "i looked only {plies} ahead, so that lay beyond my horizon",
    lambda c, depth: depth == limit_at(c, c.number) < nearest_sign(c),
)
claim(
    "random games show what is likely, not what is forced, and mcts has no horizon",
    lambda c: c.level == "mcts",
)


@claim("i played {ms} on {n} of my {n} moves?")
def habit(c, moves, count, total):
    made = [c.game[n - 1] for n in searched(c)]
    return moves == c.named[0] and (count, total) == (sum(m in moves for m in made), len(made))


@claim(
    "i played {m} on move {n} because of that position alone, and (another run could differ|there i always do)"
)
def habit_of_a_square(c, move, n, again):
    is_so = n in searched(c) and {move} == {c.game[int(n) - 1]} == c.named[0]
    return is_so and (c.level == "mcts") == again.startswith("another")


@claim("{n} winning lines pass through {m}, more than through any other square")
def most_lines(c, count, move):
    empty = c.at.of_cells("." * 9, 0)
    lines = {m: 8 - len(empty.play(m).open_lines(1)) for m in empty.moves()}
    return lines.pop(move) == count > max(lines.values())


def differences(c):
    def choices(there):
        level = c.query.option
        if c.query.number:
            return [there.choice_at(there.at, min(int(c.query.number), there.at.empty))]
        return there.at.moves() if level == "mcts" else [there.choice_of(level)]

    return {n: (choices(c.aside(n)), c.game[n - 1]) for n in c.turns(c.query.seat)}


claim.extend(other_level.claims(differences, MOVE))
claim.fixed("""
    The result of best play:
    A ply is one player's move, and the count includes the move itself.
""")
