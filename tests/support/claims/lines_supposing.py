"""Sentences about supposed moves: what-ifs, comparisons and lines of play."""

import re
from copy import copy

from tests.support.claims.lines_board import does
from tests.support.claims.lines_values import DEEDS
from tests.support.claims.position import rank
from tests.support.claims.table import Table

claim = Table()


def supposed(c, no, deed):
    """Checks that the supposition is the one that was asked."""
    assert bool(no) == c.query.negated
    if c.named:
        names = (each for each in c.at.moves() if each in c.named[0])
        assert all(name.removeprefix("column ") in deed for name in names)
    else:
        assert re.fullmatch(DEEDS[c.query.tactic], re.sub(r"^(\w+)s\b", r"\1", deed))
    return c.meant()


IF = r"(?:if {me} (?:had |do |does )?(not )?(.*?) (?:next|{when}),|then)"


def outcomes(c, no, deed):
    if deed is None:
        return [c.values[c.focus]]
    moves = supposed(c, no, deed)
    c.focus = c.made if c.made in moves else c.first_of(moves, True)
    return [c.values[move] for move in moves]


claim(
    f"{IF} the best such move is {{M}}",
    lambda c, no, deed, move: c.is_best_of(move, supposed(c, no, deed)),
)
claim(
    f"{IF} (?:with best play )?{{result}}",
    lambda c, no, deed, said: all(c.results_in(said, each) for each in outcomes(c, no, deed)),
)
claim(
    "that is too far off for a player to see",
    lambda c: c.values[c.focus][0] and c.values[c.focus][1] > 12,
)


def answer(opening, check):
    def checked(c, seat, move, reply, deed, better):
        there = copy(c)
        there.at = c.after(move)
        assert move == c.focus and seat == c.foe
        assert (better or reply) in there.at.best() and bool(better) != (reply in there.at.best())
        return check(there, move, reply) and does(c, there.at, reply, deed)

    claim(f"{opening} {{m}}(?:, which (.*?))?(?:; best play is {{m}})?", checked)


answer(
    "{who} answered {m} with",
    lambda c, move, reply: [move, reply] == c.game[c.number - 1 : c.number + 1],
)
answer(
    "{who} would (?:answer|have answered) {m} with",
    lambda c, _, reply: c.me == c.bot and reply == c.choice_of(c.level),
)
answer("{whose} best answer to {m} is", lambda c, _, reply: reply in c.at.best())


def are_the_pair(c, one, other):
    first, second = c.named
    return one != other and (
        (one in first and other in second) or (one in second and other in first)
    )


claim(
    "{m} and {m} are equal {when}: with best play each {means}",
    lambda c, a, b, said: are_the_pair(c, a, b) and c.means(a, said) and c.means(b, said),
)
claim(
    "{m} and {m} both (win|lose) in theory {when}, too far off to see: {n} plies for the first, and {n} for the second",
    lambda c, a, b, verb, i, j: (
        are_the_pair(c, a, b)
        and min(i, j) > 6
        and c.means(a, f"{verb}s in {i:.0f} plies")
        and c.means(b, f"{verb}s in {j:.0f} plies")
    ),
)
claim(
    "{m} is better than {m} {when}: with best play it {means}, while {m} {means}",
    lambda c, a, b, high, same, low: (
        are_the_pair(c, a, b)
        and b == same
        and c.means(a, high)
        and c.means(b, low)
        and rank(c.values[a]) > rank(c.values[b])
    ),
)


def is_the_line(c, steps):
    c.line = list(zip(c.follow(steps), (move for _, move in steps), strict=False))
    asked = zip(c.line, c.named, strict=False)
    return all(move in (named or position.best()) for (position, move), named in asked)


@claim("after {steps}(?: {when})?, with best play (.*)")
def after_a_line(c, steps, said):
    assert is_the_line(c, steps)
    assert len(steps) == len(c.named)
    c.at = c.follow(steps)[-1]
    return c.results_in(said.rstrip("."), c.at.value())


@claim("after {steps}(?: {when})?, (?:{who} wins?|it is a draw)")
def line_ends(c, steps, winner):
    end = c.follow(steps)[-1]
    return is_the_line(c, steps) and end.is_over and end.winner == winner


@claim("that line cannot be played: after {steps}, {ms} would be (?:already taken|full)")
def line_stops(c, steps, moves):
    return (
        is_the_line(c, steps)
        and moves == c.named[len(steps)]
        and not moves & set(c.follow(steps)[-1].moves())
    )


@claim("step {n} of that line, {who} {m}, is (a blunder|a mistake only in theory)")
def line_error(c, n, seat, move, grade):
    position, made = c.line[int(n) - 1]
    return (
        (seat, move) == (position.turn, made)
        and position.is_error(move)
        and position.is_blunder(move) == (grade == "a blunder")
    )


claim("(?:best play goes|from there): {play}", lambda c, said: c.is_best_play(said))


@claim("best play: {play}")
def best_play(c, said):
    """It may begin with a worse move only where the question is about that move."""
    given = [] if c.query.aspect == "line" else [c.focus, c.made]
    return c.is_best_play(said, [*given, *c.at.best()])


claim("(?:after )?{m}(?: instead)?: {play}", lambda c, move, said: c.is_best_play(said, [move]))


@claim("(best play goes on|nothing follows, since that ends the game): {play}")
def goes_on(c, opening, said):
    first = c.meant() if c.named or c.query.tactic else c.is_past and [c.made]
    first = None if c.query.option == "best" else first
    given = max(1, len(c.named))
    assert opening.startswith("nothing") == (said.count("→") < given)
    return c.is_best_play(said, first, given)
