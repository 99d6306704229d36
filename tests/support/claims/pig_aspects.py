"""Sentences of Pig's finer questions: streaks, past turns, stopping totals and swings."""

import re
from statistics import fmean

from tests.support.claims.pig import MOVE, is_points
from tests.support.claims.pig_case import DEPTHS, MOVES, TIE, chances, choice, holds_at
from tests.support.claims.pig_turns import are_rounded, turn_to, turns
from tests.support.claims.table import Table, is_rounded

claim = Table()
STOPS = "(perfect play|my level) (?:first holds at {n}|rolls to the goal)"
FACES = range(1, 7)


def roll_is_worth(total):
    return fmean(face if face > 1 else -total for face in FACES)


def streak(c):
    return min(max(2, c.query.number or 2), 15)


claim(
    r"the chance of a 1 on each of {n} given rolls is \(1/6\)\^{n}, or 1 in {n}, as for any other face",
    lambda c, n, power, odds: n == power == streak(c) and odds == 6**n,
)
claim(
    "a whole turn that aims for {n} ends in a 1 {figure} of the time, so {n} such turns running all do {figure} of the time",
    lambda c, aim, one, n, every: (
        n == streak(c)
        and are_rounded((one, every), [(1 - turn_to(aim)[0]) ** each for each in (1, n)])
    ),
)
claim(
    "the die averages {figure}, and every face is as likely",
    lambda c, m: is_rounded(m, fmean(FACES)),
)
claim(
    "a 1 scores nothing and the other faces average 4, so a roll adds 5/6 × 4 = {figure} points",
    lambda c, mean: is_rounded(mean, roll_is_worth(0)),
)
claim(
    r"less what a 1 would lose, a roll at a turn total of t is worth \({n} − t\) / 6",
    lambda c, even: all(abs(roll_is_worth(t) - (even - t) / 6) < TIE for t in range(40)),
)
claim(
    "a roll pays until the turn total t is {n}: five times in six it gains 4 on average, "
    "and once it loses t, and 5/6 × 4 > 1/6 × t while t < {n}",
    lambda c, even, same: even == same and roll_is_worth(even) == 0,
)
claim(
    "below {n} a roll gains more than it risks, and above it less",
    lambda c, even: roll_is_worth(even - 1) > 0 > roll_is_worth(even + 1),
)
claim(
    "roll until the turn total is about {n}, then hold",
    lambda c, total: abs(holds_at(100, 0, 0) - total) <= 1,
)
claim(
    "as a rule, roll for longer when behind, and hold sooner when ahead",
    lambda c: holds_at(100, 30, 0) < holds_at(100, 30, 30) < holds_at(100, 30, 60),
)
claim(
    "when either player is close to the goal, roll until you reach it",
    lambda c: (
        not any(holds_at(100, a, b) or holds_at(100, b, a) for a in (85, 95) for b in range(85))
    ),
)


def stops(c, who, stop, mine, theirs):
    depth = DEPTHS.get(c.level) if who == "my level" else None
    assert c.level or who == "perfect play"
    return not c.subject.is_locked and stop == holds_at(c.state[0], int(mine), int(theirs), depth)


@claim(f"(ahead|level|behind), at {{n}}–{{n}}, {STOPS}")
def example(c, place, mine, theirs, who, stop):
    is_so = place == ("ahead" if mine > theirs else "behind" if mine < theirs else "level")
    return is_so and stops(c, who, stop, mine, theirs)


@claim(
    "the scores were (the same, so only the turn total could matter|different, and where to stop depends on them)"
)
def reason(c, how):
    c.contrasted, c.is_alike = [], how.startswith("the same")
    return True  # checked with the two decisions that follow


@claim(
    f"on move {{n}}, at {{n}}–{{n}}, {{me}} {MOVE} at {{n}}, and there "
    f"(?:{STOPS}|(perfect play|my level) rolls on, with only {{n}} to go|holding wins the game)"
)
def contrasted(c, n, mine, theirs, move, total, who, stop, roller, left):
    seat, state, action, _ = c.turns[int(n) - 1]
    assert (seat, state[1:], action) == (c.me, (mine, theirs, total), MOVES[move])
    c.contrasted.append((n, action, (mine, theirs)))
    if len(c.contrasted) == 2:
        numbers, actions, scores = map(set, zip(*c.contrasted, strict=True))
        assert c.number in numbers and actions == {0, 1} and (len(scores) == 1) == c.is_alike
    if mine + total >= state[0] or not (who or roller):
        return mine + total >= state[0] and not (who or roller)
    rolls = not choice(state, DEPTHS.get(c.level) if "my level" in (who, roller) else None)
    if roller:
        return rolls and left == state[0] - mine - total
    assert not (rolls and stop and total >= stop), "the stop would seem to contradict the roll"
    return stops(c, who, stop, mine, theirs)


@claim("at {n}–{n} with {n} at stake, rolling wins {figure} and holding {figure}")
def crossover(c, mine, theirs, total, *said):
    goal, mine, theirs = c.state[0], int(mine), int(theirs)
    assert (holds_at(goal, mine, theirs) or goal - mine) - total in (0, 1)
    return are_rounded(said, chances(goal, mine, theirs, int(total)).values())


@claim(
    r"on turn {n}, {who} had {n} rolls? without a 1, a chance of \(5/6\)\^{n} = {figure}, "
    "and reached {n}, as {figure} of turns would"
)
def run(c, number, seat, safe, power, chance, total, share):
    turn = turns(c)[int(number) - 1]
    faces = [face for face in turn.faces if face > 1]
    assert (seat, safe, power) == (turn.seat, len(faces), len(faces))
    assert total == c.turns[turn.moves[0] - 1][1][3] + sum(faces)
    return are_rounded((chance, share), ((5 / 6) ** safe, turn_to(total)[0]))


@claim(
    "on turn {n}, {who} needed {n} to win, and the chance of getting it in that turn was {figure}"
)
def last_turn(c, number, seat, need, chance):
    turn = turns(c, seat)[-1]
    goal, mine, _, total = c.turns[turn.moves[0] - 1][1]
    is_so = (number, need) == (turn.number, goal - mine)
    return is_so and is_rounded(chance, turn_to(need, total)[0])


@claim(
    "{who} {v} a turn total of {n} to go ahead, and the chance of reaching it from {n} is {figure}"
)
def overtaking(c, seat, need, total, chance):
    mover, (_, mine, theirs, at_stake), *_ = c.turns[-1]
    expected = (theirs - mine + 1, at_stake) if seat == mover else (mine - theirs + 1, 0)
    return need > 0 and (need, total) == expected and is_rounded(chance, turn_to(need, total)[0])


claim(
    "the chance of all {n} in one turn is {figure}",
    lambda c, goal, chance: goal == c.state[0] and is_rounded(chance, turn_to(goal)[0]),
)
claim(
    "{who} {v} ahead already",
    lambda c, seat: seat == c.turns[-1][0] and c.turns[-1][1][1] > c.turns[-1][1][2],
)


def over_the_game(c, seat):
    """After 0 moves, 1 move, and so on, short of the game's end."""
    return [c.chance(seat, n) for n in range(1, len(c.turns) + 1 - c.is_finished)]


@claim("{whose} (highest|lowest) chance of winning was {figure}, (?:at the start|after move {n})")
def extreme(c, seat, which, chance, made):
    each = over_the_game(c, seat)
    most, c.charted = (max if which == "highest" else min)(each), each
    assert not c.subject.is_locked
    return is_rounded(chance, most) and abs(each[int(made or 0)] - most) < TIE


@claim(
    "before the result was certain, the (highest|lowest) was {figure}, (?:at the start|after move {n})"
)
def uncertain_extreme(c, which, chance, made):
    most = (max if which == "highest" else min)(set(c.charted) - {0, 1})
    return is_rounded(chance, most) and abs(c.charted[int(made or 0)] - most) < TIE


@claim("{whose} chance of winning stayed (above .*)")
def stayed(c, seat, listing):
    each = over_the_game(c, seat)
    for share, made in re.findall(r"above (\d+)% from (?:the start|move (\d+))", listing):
        since, share = int(made or 0), int(share) / 100
        assert min(each[since:]) > share and (not since or each[since - 1] <= share)
    return listing.count("above") == sum(each[-1] > share for share in (0.5, 0.75, 0.9))


claim("so the odds never favoured {who}", lambda c, seat: max(over_the_game(c, seat)) < 0.5)


@claim(
    r"of {whose} {n} holds?, (\d+|none) came too soon(?:, costing {figure} percentage points in all)?"
)
def holds(c, seat, count, early, loss):
    costs = [c.cost(n) for n in c.numbers(seat) if c.turns[n - 1][2]]
    wrong = [cost for cost in costs if cost > TIE]
    assert c.query.seat in (None, seat) and (count, early) == (
        len(costs),
        str(len(wrong) or "none"),
    )
    return is_points(loss, sum(wrong)) if wrong else not loss


@claim(f"{{whose}} worst was {MOVE} at {{n}} on move {{n}}")
def worst(c, seat, move, total, n):
    mover, state, action, _ = c.turns[int(n) - 1]
    is_so = (seat, MOVES[move], total) == (mover, action, state[3])
    return is_so and c.cost(int(n)) > max(c.mistakes(seat)) - TIE


claim(
    "perfect play cannot choose the dice, so my chance at the start was only {figure}",
    lambda c, chance: (
        c.level == "perfect" and c.match.winner != c.bot and is_rounded(chance, c.chance(c.bot, 1))
    ),
)
claim(
    "that is the lowest turn total at which my search rates holding higher",
    lambda c: c.level in DEPTHS,
)
claim.fixed("""
    The rolls are independent, so the chance of several is the product of their chances.
    The die has no memory: a 1 is never due, and no streak makes the next roll safer.
    To expect otherwise is the gambler's fallacy.
    That maximises points per turn, but only reaching the goal first counts, so the best total for winning depends on both scores.
    The nearer the opponent is to the goal, the fewer turns are left to get there first.
    No strategy wins every game, since the dice can beat any.
    Rolling is worth the average of the chances after the six faces, and holding is worth what is left of the opponent's chance once the points are banked.
    A position is worth the higher of the two.
    Value iteration repeats that for every position until no chance changes.
    A turn's points count only once they are held, and a 1 before then loses them all.
    A turn goes on until its player holds or rolls a 1.
    A roll's luck is the chance of winning after it, less the chance before it.
    A mistake's cost is the better move's chance, less that of the move that was made.
""")
