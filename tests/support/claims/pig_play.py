"""Sentences about the course of a game of Pig: its turns, its decisions and its luck."""

import re
from itertools import groupby

from tests.support.claims.pig import MOVE, is_points
from tests.support.claims.pig_case import MOVES, TIE, chances
from tests.support.claims.table import Table, is_rounded

claim = Table()


def stories(c):
    """Each turn's seat, the numbers of its moves, and its words."""
    for seat, numbers in groupby(c.numbers(), lambda n: c.turns[n - 1][0]):
        made = list(numbers)
        rolls = ", ".join(str(c.turns[n - 1][3]) for n in made if c.turns[n - 1][3])
        _, state, action, face = c.turns[made[-1] - 1]
        lost = f"lost the {state[3] or 'turn'}" if face == 1 else None
        parts = rolls and f"rolled {rolls}", f"held, banking {state[3]}" if action else lost
        yield seat, made, " and ".join(filter(None, parts))


def has(c, turn, action):
    return any(c.turns[n - 1][2] == action for n in turn[1])


def told(c, n, seat, words):
    return list(stories(c))[int(n) - 1][::2] == (seat, words)


@claim("on turn {n}, {who} ((?:rolled|held).*)")
def turn_asked_about(c, n, seat, words):
    turns = list(stories(c))
    if c.query.aspect:
        ending = "lost|banking" if c.query.aspect == "points" else "lost"
        fits = re.search(ending, words) and c.query.seat in (None, seat)
        return told(c, n, seat, words) and (fits or c.number in turns[int(n) - 1][1])
    fitting = [t for t in turns if all(has(c, t, each[0]) for each in c.query.moves)]
    theirs = [t for t in fitting if c.query.seat in (None, t[0])]
    made = [t for t in turns if c.is_past and c.number in t[1]]
    return told(c, n, seat, words) and turns[int(n) - 1] == (made or theirs or fitting)[-1]


def margins(c, seat):
    """By how much each real choice that was right beat the other move."""
    states = {n: c.turns[n - 1][1] for n in c.numbers(seat) if c.cost(n) <= TIE}
    exact = {n: chances(*state) for n, state in states.items() if state[3]}
    return {n: abs(each[0] - each[1]) for n, each in exact.items() if len(each) == 2}


@claim("{whose} best decision was move {n}: the closest of the calls that were right")
def best_made(c, seat, n):
    each = margins(c, seat)
    return seat == c.query.seat and each[n] < min(each.values()) + TIE and c.go_to(n)


@claim(
    "{who} {v} had the better luck, and the dice have counted for (more|less) than the decisions"
)
def luckier(c, seat, how):
    play = sum(c.mistakes(0)) - sum(c.mistakes(1))
    return c.luck(seat) > 0 and (c.luck(seat) > abs(play)) == (how == "more")


@claim("{whose} best chance before any move was {figure}, at move {n}")
def peak(c, seat, chance, n):
    top = max(c.chance(seat, each) for each in c.numbers())
    return seat == c.query.seat and is_rounded(chance, top) and c.chance(seat, int(n)) > top - TIE


@claim(
    "{who} (can still|could still|could not) win {when}: the chance with perfect play is {figure}"
)
def can_win(c, seat, can, chance):
    exact = c.chance(seat, c.number)
    return seat == c.query.seat and is_rounded(chance, exact) and (exact > 0) == ("still" in can)


@claim("(?:{who}|neither) played better, by the chance of winning given up in mistakes")
def played_better(c, seat):
    costs = [sum(c.mistakes(each)) for each in (0, 1)]
    return abs(costs[0] - costs[1]) <= TIE if seat is None else costs[seat] < costs[1 - seat]


@claim("`{n}–{n}` {n} right decisions")
def right_run(c, first, last, count):
    run = [n for n in c.rated(c.query.seat) if first <= n <= last]
    return (run[0], run[-1], len(run)) == (first, last, count) and max(map(c.cost, run)) <= TIE


@claim(f"`{{n}}` {MOVE} at {{n}}: (?:right|a mistake, costing {{figure}} percentage points)")
def graded(c, n, move, total, loss):
    _, state, action, _ = c.turns[int(n) - 1]
    assert n in c.rated(c.query.seat) and (MOVES[move], total) == (action, state[3])
    return is_points(loss, c.cost(int(n))) if loss else c.cost(int(n)) <= TIE


@claim("{who} had banked {n}, against {n}")
def final_scores(c, seat, *scores):
    mover, state, *_ = c.turns[-1]
    return seat == c.match.winner and scores == (state[1:3] if seat == mover else state[2:0:-1])


claim(
    r"{who} (rolled \d.*|held, .*)",
    lambda c, seat, words: list(stories(c))[-1][::2] == (seat, words),
)
claim("turn {n}: {who} ((?:rolled|held).*)", told)
claim(
    f"(?:nobody has|{{who}} {{v}} not) {MOVE} in this game",
    lambda c, seat, move: all(c.turns[n - 1][2] != MOVES[move] for n in c.numbers(seat)),
)
claim("{who} {v} made no such move in this game", lambda c, seat: not c.rated(seat))
claim(
    "{who} {v} made no right choice between rolling and holding in this game",
    lambda c, seat: not margins(c, seat),
)
claim("{who} did not (win|lose)", lambda c, seat, how: (c.match.winner == seat) == (how == "lose"))
claim(
    "no decision was sure to save it: that depended on the dice",
    lambda c: all(c.chance(c.query.seat, n) < 1 for n in c.numbers()[:-1]),
)
claim(
    "{who} missed no certain win",
    lambda c, seat: all(
        c.turns[n - 1][2] or max(chances(*c.turns[n - 1][1]).values()) < 1 for n in c.numbers(seat)
    ),
)
claim("the last 15 lines", lambda c: len(c.rated(c.query.seat)) > 15)
