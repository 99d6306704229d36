"""A question about Pig, with chances and searches that use none of the engine's code."""

from functools import cache
from itertools import count

import numba
import numpy as np

from tests.support.claims.common import Case

MOVES = {
    "roll": 0,
    "rolled": 0,
    "rolling": 0,
    "rolls": 0,
    "hold": 1,
    "held": 1,
    "holding": 1,
    "holds": 1,
}
DEPTHS = {"easy": 2, "medium": 5}
TIE = 1e-9


@numba.njit
def _settle(wins, a, b):
    change = 0.0
    for total in range(a - 1, -1, -1):
        roll = (1 - wins[b, a, 0] + wins[a, b, total + 2 : total + 7].sum()) / 6
        best = max(roll, 1 - wins[b, a - total, 0])
        change, wins[a, b, total] = max(change, abs(best - wins[a, b, total])), best
    return change


@cache
def table():
    """By [the mover's need, the other's need, turn total], the smallest needs settled first."""
    wins = np.ones((101, 101, 107))
    for a in range(1, 101):
        for b in range(1, a + 1):
            while _settle(wins, a, b) + _settle(wins, b, a) > 1e-14:
                pass
    return wins


def outcomes(goal, mine, theirs, total):
    """The mover's chance after each face of the die."""
    wins, a, b = table(), goal - mine, goal - theirs
    return {1: 1 - wins[b, a, 0], **{face: wins[a, b, total + face] for face in range(2, 7)}}


def chances(goal, mine, theirs, total):
    """By action: 0 is roll, and 1 hold."""
    if mine + total >= goal:
        return {1: 1.0}
    roll = sum(outcomes(goal, mine, theirs, total).values()) / 6
    return {0: roll, 1: 1 - table()[goal - theirs, goal - mine - total, 0]}


@cache
def search(goal, mine, theirs, total, depth):
    """The mover's value so many decisions deep, and the nodes visited."""
    if theirs >= goal:
        return -1, 1
    if not depth:
        return (min(goal, mine + total) - theirs) / goal, 1
    below = branches(goal, mine, theirs, total, depth).values()
    return max(value for value, _ in below), 1 + sum(nodes for _, nodes in below)


def faces(goal, mine, theirs, total, depth):
    bust, nodes = search(goal, theirs, mine, 0, depth - 1)
    rest = {face: search(goal, mine, theirs, total + face, depth - 1) for face in range(2, 7)}
    return {1: (-bust, nodes), **rest}


def branches(goal, mine, theirs, total, depth):
    value, nodes = search(goal, theirs, mine + total, 0, depth - 1)
    if mine + total >= goal:
        return {1: (-value, nodes)}
    if depth == 1:  # the search stops with the die in the air
        return {0: search(goal, mine, theirs, total, 0), 1: (-value, nodes)}
    each = faces(goal, mine, theirs, total, depth).values()
    return {0: (sum(v for v, _ in each) / 6, 1 + sum(n for _, n in each)), 1: (-value, nodes)}


def choice(state, depth=None):
    values = {a: v for a, (v, _) in branches(*state, depth).items()} if depth else chances(*state)
    return max(values, key=lambda action: round(values[action], 12))


def holds_at(goal, mine, theirs, depth=None):
    """None where it rolls all the way."""
    total = next(t for t in count(2) if choice((goal, mine, theirs, t), depth))
    return total if mine + total < goal else None


class PigCase(Case):
    """A state is (goal, the mover's score, the other's, the turn total)."""

    title, methods = (
        "pig",
        {
            **{level: f"expectiminimax {depth} decisions deep" for level, depth in DEPTHS.items()},
            "perfect": "exact chances, from value iteration",
        },
    )

    def __init__(self, subject, query):
        super().__init__(subject, query)
        line = subject.whole_game().line
        actions, (goal, mine, theirs, total, seat, _) = iter(line.actions), line.states[0]
        self.turns = []  # the seat, its state, its action, and any face that followed
        for action in actions:
            face = None if action else next(actions, None)
            self.turns.append((seat, (goal, mine, theirs, total), action, face))
            if action or face == 1:
                seat, mine, theirs, total = 1 - seat, theirs, mine + total * action, 0
            else:
                total += face or 0
        self.turns.append((seat, (goal, mine, theirs, total), None, None))
        self.is_finished = theirs >= goal
        self.winner = 1 - seat if self.is_finished else None
        self.me, self.state, self.made, self.face = self.turns[self.number - 1]
        self.depth = DEPTHS.get(self.level) if self.is_bots else None
        self.limited = None  # the depth of the figures that are being listed
        takes_a_total = query.kind.name in ("BEST", "WHAT_IF", "EXPECTATION", "COMPARE")
        if takes_a_total and query.number not in (None, self.state[3]):
            self.state, self.is_past = (*self.state[:3], int(query.number)), False

    def go_to(self, number):
        self.number, self.is_past = int(number), True
        self.me, self.state, self.made, self.face = self.turns[self.number - 1]
        self.depth = DEPTHS.get(self.level) if self.me == self.bot else None
        return True

    def check_time(self, text):
        if not self.is_past and self.query.kind.name == "SHOULD_HAVE":
            own = self.numbers(self.query.seat)
            self.go_to(max(reversed(own), key=lambda n: self.cost(n) > TIE and self.cost(n)))
        super().check_time(text)

    def chance(self, seat, number):
        """Before that move."""
        mover, state, *_ = self.turns[number - 1]
        chance = 0 if state[2] >= state[0] else max(chances(*state).values())
        return chance if seat == mover else 1 - chance

    def numbers(self, seat=None):
        return [n for n, turn in enumerate(self.turns[:-1], 1) if seat in (None, turn[0])]

    def cost(self, number):
        _, state, action, _ = self.turns[number - 1]
        return max(chances(*state).values()) - chances(*state)[action]

    def rated(self, seat):
        """The player's moves, or those of them that a question picks out for grading."""
        query = self.query
        if query.kind.name != "RATE" or query.seat is None or query.aspect:
            return self.numbers(seat)
        named = {choice[0] for choice in query.moves} or {0, 1}
        own = [n for n in self.numbers(seat) if self.turns[n - 1][2] in named]
        count = int(query.number or len(own))
        return own[:count] if count > 0 else own[count:]

    def mistakes(self, seat):
        return [self.cost(n) for n in self.rated(seat) if self.cost(n) > TIE]

    def luck(self, seat):
        """Whatever of the change in the player's chance the decisions do not account for."""
        change = self.chance(seat, len(self.turns)) - self.chance(seat, 1)
        return change + sum(self.mistakes(seat)) - sum(self.mistakes(1 - seat))
