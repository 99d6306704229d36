"""Sentences about how a game of phantom ended: the winning line, the chances missed, and luck."""

import re

from tests.support.claims.phantom_beliefs import LINE, LINES, free
from tests.support.claims.phantom_play import failed
from tests.support.claims.table import Table, is_rounded

claim = Table()


def won_with(c):
    return [name for name, line in LINES.items() if line <= c.turns[-1].held[c.winner]]


@claim("{who} completed the (.*) with {m}, on move {n}")
def completed(c, seat, lines, square, n):
    is_so = (seat, square, n) == (c.winner, c.game[-1], len(c.game))
    return is_so and re.findall(LINE, lines) == won_with(c)


@claim("of those marks, {who} had found (?:none|{ms})")
def found_of_the_line(c, seat, squares):
    marks = set().union(*(LINES[name] for name in won_with(c)))
    return seat != c.winner and (squares or set()) == c.turns[-1].found[seat] & marks


claim(
    "{who} last played {m}, on move {n}",
    lambda c, seat, square, n: n == c.numbers(seat)[-1] and c.go_to(n) and square == c.made,
)
claim(
    "that was a fork, so one block was not enough", lambda c: len(c.turn.truth.wins(c.winner)) > 1
)
claim(
    "the board filled up, and every line holds both an x and an o",
    lambda c: (
        not c.turns[-1].truth.empty
        and all(line & marks for line in LINES.values() for marks in c.turns[-1].held)
    ),
)
claim("{who} did not win", lambda c, seat: seat == c.query.seat != c.match.winner)
claim("{who} did not lose", lambda c, seat: seat == c.query.seat and c.match.winner != 1 - seat)


def holding(c, n):
    return {square for square, value in c.turns[n - 1].truth.values().items() if value[0] >= 0}


@claim("against an opponent who could see every mark, {whose} last chance was move {n}")
def last_chance(c, seat, n):
    until = c.number if c.is_past else len(c.game)
    chances = [each for each in c.numbers(seat) if each <= until and holding(c, each)]
    return (
        (seat, n) == (c.query.seat, chances[-1])
        and c.go_to(n)
        and c.made not in holding(c, c.number)
    )


@claim("{who} resigned a game that was not lost on the true board")
def resigned_early(c, seat):
    end = c.turns[-1]
    return c.match.winner != seat and end.truth.value()[0] * (1 if end.seat == seat else -1) >= 0


claim("the game was not yet lost {when}", lambda c: holding(c, c.number))
claim(
    "no square would have held {when}, with every mark in view", lambda c: not holding(c, c.number)
)
claim(
    "with every mark in view, {ms} would have held at least a draw",
    lambda c, squares: squares == holding(c, c.number),
)


def passed_over(c, n):
    wins = set(c.turns[n - 1].truth.wins(c.turns[n - 1].seat))
    return set() if failed(c, n) or c.game[n - 1] in wins else wins


claim(
    "{who} missed a win on move {n}: {M} was free, and would have completed a line",
    lambda c, seat, n, square: (
        c.go_to(n) and seat == c.me == c.query.seat and square in passed_over(c, c.number)
    ),
)
claim(
    "from what {me} had seen, the chance that it was free was {figure}",
    lambda c, chance: is_rounded(chance, free(c, c.last_it)),
)
claim(
    "{who} never let a turn pass when a square would have won at once",
    lambda c, seat: (
        (seat == c.query.seat or c.query.aspect)
        and not any(passed_over(c, n) for n in c.numbers(seat))
    ),
)


@claim("on move {n}, with every mark in view, {ms} would have forced a win")
def forced_win(c, n, squares):
    c.go_to(n)
    wins = {square for square, value in c.turn.truth.values().items() if value[0] > 0}
    return c.me == c.query.seat and squares == wins and c.made not in wins


claim(
    "it was not only luck: {who} could have done better with what {who} saw",
    lambda c, seat, same: seat == same == 1 - c.winner and c.mistakes(seat),
)
claim(
    "it came down to the hidden marks and who started, not to the loser's mistakes",
    lambda c: not c.mistakes(1 - c.winner),
)
claim(
    "the winning square's chance of being free was {figure}",
    lambda c, chance: c.go_to(len(c.game)) and is_rounded(chance, free(c, c.made)),
)
