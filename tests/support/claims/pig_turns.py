"""Sentences about Pig's turns: the odds of one, and the course of a game's."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import fmean

from tests.support.claims import other_level
from tests.support.claims.pig_case import DEPTHS, TIE, choice, holds_at
from tests.support.claims.pig_play import stories
from tests.support.claims.table import Table, is_rounded

claim = Table()
DEED = "{who} (?:banked {n}|lost {n} to a 1|began with a 1)"


@cache
def turn_to(target, start=0):
    """Forwards, a roll at a time: the chance of the target, the mean points and the mean rolls."""
    going, reached, points, rolls = {start: 1.0}, 0, 0, 0
    while going:
        onward = Counter()
        for total, chance in going.items():
            if total >= target:
                reached, points = reached + chance, points + chance * total
                continue
            rolls += chance
            onward.update({total + face: chance / 6 for face in range(2, 7)})
        going = onward
    return reached, points, rolls


def asked(c):
    return min(c.query.number or 20, 500)


def are_rounded(texts, values):
    return all(is_rounded(text, value) for text, value in zip(texts, values, strict=True))


claim(
    "from 0, {figure} of turns reach {n} without a 1",
    lambda c, chance, n: n == asked(c) and is_rounded(chance, turn_to(n)[0]),
)
claim(
    "from the total of {n} {when}, the chance is {figure}",
    lambda c, total, chance: (
        total == c.state[3] and is_rounded(chance, turn_to(asked(c), total)[0])
    ),
)
claim(
    "holding at {n} banks {figure} points a turn on average, in {figure} rolls"
    "(, and no other total banks more)?",
    lambda c, n, points, rolls, most: (
        n == asked(c)
        and are_rounded((points, rolls), turn_to(n)[1:])
        and (not most or all(turn_to(t)[1] < turn_to(n)[1] + TIE for t in range(1, 60)))
    ),
)
claim(
    "a 1 ends {figure} of those turns, and the rest bank {figure} on average",
    lambda c, *said: are_rounded(said, (1 - turn_to(20)[0], turn_to(20)[1] / turn_to(20)[0])),
)
claim(
    "hold at {n}: reached {figure}, mean {figure} points",
    lambda c, n, *said: are_rounded(said, turn_to(n)[:2]),
)


@claim(
    "{who} {v} a turn total of {n} to win, and the chance of reaching it in "
    "(?:this turn, from {n},|one turn) is {figure}"
)
def finishing(c, seat, need, total, chance):
    goal, mine, theirs, at_stake = c.state
    assert (need, total) == ((goal - mine, at_stake) if seat == c.me else (goal - theirs, None))
    return is_rounded(chance, turn_to(need, total or 0)[0])


claim.fixed("That is by rolling on and never holding short.")
claim.fixed("Each total's chance is the sum of those 2 to 6 higher, divided by 6.")


class Turn:
    def __init__(self, c, number, seat, moves):
        _, state, action, face = c.turns[moves[-1] - 1]
        self.number, self.seat, self.moves = number, seat, moves
        self.faces = [c.turns[n - 1][3] for n in moves if c.turns[n - 1][3]]
        self.banked, self.lost = state[3] * action, state[3] if face == 1 else None
        self.is_over = bool(action) or face == 1
        self.scores = {seat: state[1] + self.banked, 1 - seat: state[2]}

    def lead(self, seat):
        return self.scores[seat] - self.scores[1 - seat]

    def did(self, seat, banked, lost):
        deed = (self.banked, None) if self.lost is None else (None, self.lost or None)
        return (seat, banked, lost) == (self.seat, *deed)

    def chances(self, c, seat):
        return c.chance(seat, self.moves[0]), c.chance(seat, self.moves[-1] + 1)


def turns(c, seat=None):
    every = (Turn(c, n, who, moves) for n, (who, moves, _) in enumerate(stories(c), 1))
    return [turn for turn in every if seat in (None, turn.seat)]


def ended(c, seat=None):
    return [turn for turn in turns(c, seat) if turn.is_over]


def takings(c):
    """The seat and the turn, each time that somebody else goes ahead."""
    led = [(int(turn.lead(1) > 0), turn.number) for turn in ended(c) if turn.lead(1)]
    return [now for before, now in pairwise([(None, 0), *led]) if before[0] != now[0]]


def viewer(c):
    return c.subject.asker or 0


@claim("{who} had a 1 on {n} of {n} rolls?, in {n} turns?(?:, losing {n} points)?")
def busts(c, seat, ones, rolls, count, lost):
    own = turns(c, seat)
    faces = [face for turn in own for face in turn.faces]
    assert lost == (sum(turn.lost or 0 for turn in own) if ones else None)
    return (ones, rolls, count) == (faces.count(1), len(faces), len(own))


@claim(
    r"(?:{who} banked nothing|{whose} biggest turn banked {n} \(turn {n}\)), "
    "and {whose} longest run in one turn without a 1 was {n} rolls?"
)
def records(c, idle, banker, most, number, seat, run):
    own = turns(c, seat)
    assert seat in (idle, banker) and (most or 0) == max(turn.banked for turn in own)
    assert not most or (number, most) in [(turn.number, turn.banked) for turn in own]
    return run == max(sum(face > 1 for face in turn.faces) for turn in own)


@claim(
    f"the biggest swing was turn {{n}}, when {DEED}: "
    "{whose} chance of winning went from {figure} to {figure}"
)
def biggest_swing(c, n, mover, banked, lost, seat, *said):
    swings = {t.number: abs(b - a) for t in ended(c) for a, b in [t.chances(c, seat)]}
    turn = turns(c)[int(n) - 1]
    assert not c.subject.is_locked and swings[n] > max(swings.values()) - TIE
    return turn.did(mover, banked, lost) and are_rounded(said, turn.chances(c, seat))


@claim(f"`{{n}}` {DEED}: {{n}}–{{n}}(?:, {{figure}})?")
def row(c, n, mover, banked, lost, own, other, chance):
    turn, seat = ended(c)[int(n) - 1], viewer(c)
    assert (own, other) == (turn.scores[seat], turn.scores[1 - seat])
    assert not chance if c.subject.is_locked else is_rounded(chance, turn.chances(c, seat)[1])
    return turn.did(mover, banked, lost)


@claim("of my {n} turns?, i held in {n}, and a 1 came first in {n}")
def held_in(c, total, held, busts):
    ends = [(a, face) for seat, _, a, face in c.turns if seat == c.bot and (a or face == 1)]
    return (total, held, busts) == (len(ends), sum(a for a, _ in ends), total - held)


@claim(f"turn {{n}}, at {{n}}–{{n}}: i aimed for (?:the goal|{{n}}), and {DEED}")
def aimed(c, n, own, other, stop, mover, banked, lost):
    turn = turns(c)[int(n) - 1]
    assert (own + (banked or 0), other) == (turn.scores[c.bot], turn.scores[1 - c.bot])
    is_the_aim = stop == holds_at(c.state[0], int(own), int(other), DEPTHS.get(c.level))
    return is_the_aim and mover == c.bot and turn.did(mover, banked, lost)


def differences(c):
    names, depth = ("rolling", "holding"), DEPTHS.get(c.query.option)
    made = {n: c.turns[n - 1] for n in c.numbers(c.query.seat)}
    return {n: ([names[choice(s, depth)]], names[action]) for n, (_, s, action, _) in made.items()}


claim.extend(other_level.claims(differences, "rolling|holding"))
claim(
    "i roll until my search rates holding higher, and where that is depends on the scores",
    lambda c: c.bot is not None,
)
claim(
    "after each (?:turn|of the last {n} turns), {whose} score(?: and chance of winning)?",
    lambda c, most, seat: seat == viewer(c) and (not most or most < len(ended(c))),
)
claim(
    "in this game {who} averaged {figure} over {n} turns?",
    lambda c, seat, mean, n: (
        n == len(ended(c, seat)) and is_rounded(mean, fmean(t.banked for t in ended(c, seat)))
    ),
)
claim("no turn has ended yet, so the scores have not changed", lambda c: not ended(c))
claim("nobody has led at the end of a turn", lambda c: not takings(c))
claim(
    "the lead never changed hands after {who} took it on turn {n}",
    lambda c, *said: takings(c) == [said],
)
claim(
    "the lead changed hands (once|twice|\\d+ times), and {who} took it last, on turn {n}",
    lambda c, times, *last: (
        times == ["once", "twice", f"{len(takings(c)) - 1} times"][min(len(takings(c)) - 2, 2)]
        and takings(c)[-1] == last
    ),
)
claim(
    "{ending}: after {n} turns? {who} had {n} to {whose} {n}",
    lambda c, said, n, seat, own, rival, other: (
        c.ended(said)
        and seat == viewer(c) == 1 - rival
        and n == len(ended(c))
        and (own, other) == tuple(turns(c)[-1].scores[s] for s in (viewer(c), 1 - viewer(c)))
    ),
)
claim(
    "the biggest lead was {n}, for {who}, after turn {n}",
    lambda c, size, seat, n: (
        size == ended(c)[int(n) - 1].lead(seat) == max(abs(turn.lead(0)) for turn in ended(c))
    ),
)
claim(
    "{whose} count of each face is `(.*)`",
    lambda c, seat, said: (
        said
        == ", ".join(
            f"{face}: {sum(turn.faces.count(face) for turn in turns(c, seat))}"
            for face in range(1, 7)
        )
    ),
)
