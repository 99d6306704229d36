"""Sentences about Pig. Only the count of value iteration's sweeps is taken as given."""

from tests.support.claims.pig_case import (
    DEPTHS,
    MOVES,
    TIE,
    branches,
    chances,
    choice,
    faces,
    holds_at,
    outcomes,
    search,
)
from tests.support.claims.table import Table, is_rounded, number

claim = Table()
MOVE = f"({'|'.join(MOVES)})"
BOTH = "(?:{figure}, (?:against {figure} for (rolling|holding)|with nothing yet to hold)|100%, since that reaches the goal)"
POLICY = "perfect play (?:first holds at {n}|rolls all the way to the goal)"
SCORED = (
    "my search, {n} decisions deep, scored (?:both moves {figure}, and a tie goes to rolling"
    f"|{MOVE} {{figure}} and {MOVE} only {{figure}})"
)
RISK = "(?:a roll risks {n} one time in six|a first roll risks nothing)"


def are_the_chances(c, move, this, other, name, state=None):
    """Two chances that differ must read differently."""
    state = state or c.state
    exact, action = chances(*state), MOVES[move]
    if this and (other is None or not state[3]):
        return (other, state[3], action) == (None, 0, 0) and is_rounded(this, exact[0])
    if this is None:
        return exact == {action: 1}
    is_told_apart = this != other or abs(exact[0] - exact[1]) <= TIE * 1.01
    is_so = is_rounded(this, exact[action]) and is_rounded(other, exact[1 - action])
    return is_so and is_told_apart and MOVES[name] != action


def cost(c, move):
    return max(chances(*c.state).values()) - chances(*c.state)[MOVES[move]]


def is_points(text, swing):
    return is_rounded(text, abs(swing) * 100) and number(text) > 0


def did(c, move, total):
    return (MOVES[move], total) == (c.made, c.state[3])


def was_scored(c, depth, tie, move, high, other, low):
    scores = {action: value for action, (value, _) in branches(*c.state, c.depth).items()}
    assert depth == c.depth and choice(c.state, c.depth) == c.made
    if tie:
        return abs(scores[0] - scores[1]) <= TIE and is_rounded(tie, scores[0])
    is_so = is_rounded(high, scores[c.made]) and is_rounded(low, scores[1 - c.made])
    return is_so and MOVES[move] == c.made != MOVES[other] and number(high) > number(low)


def is_graded(c, grade, *both):
    move = ("roll", "hold")[c.made]
    return (grade == "right") == (cost(c, move) <= TIE) and are_the_chances(c, move, *both)


claim(f"{{me}} {MOVE} at {{n}} {{when}}", did)
claim(
    f"{{me}} {MOVE} at {{n}} {{when}} because that wins the game",
    lambda c, move, total: did(c, move, total) and len(chances(*c.state)) == 1,
)
claim(
    f"{{me}} {MOVE} at {{n}} {{when}} because {SCORED}",
    lambda c, move, total, *said: did(c, move, total) and was_scored(c, *said),
)
claim(SCORED, was_scored)
claim(
    "{me} rolled at 0 {when} because every turn starts with a roll: there is nothing yet to hold",
    lambda c: did(c, "roll", 0),
)
claim(
    f"{{me}} {MOVE} at {{n}} {{when}} because no move had a better chance of winning: {BOTH}",
    lambda c, move, total, *both: did(c, move, total) and is_graded(c, "right", *both),
)
claim(
    f"{{me}} did (not )?{MOVE}",
    lambda c, no, move: MOVES[move] == c.query.moves[0][0] and (MOVES[move] == c.made) != bool(no),
)
claim(f"that was (right|a mistake): the chance of winning was {BOTH}", is_graded)
claim(
    f"{MOVE} at {{n}} {{when}} was (right|a mistake): the chance of winning was {BOTH}",
    lambda c, move, total, *rest: did(c, move, total) and is_graded(c, *rest),
)
claim(
    f"{{who}} should have {MOVE} at {{n}} {{when}}: the chance of winning was {BOTH}",
    lambda c, seat, move, total, *both: (
        (seat, total) == (c.me, c.state[3])
        and choice(c.state) == MOVES[move] != c.made
        and are_the_chances(c, move, *both)
    ),
)
claim(
    f"{MOVE} (?:is|was) best at {{n}}: {{my}} chance of winning (?:is|was) {BOTH}",
    lambda c, move, total, *both: (
        total == c.state[3] and cost(c, move) <= TIE and are_the_chances(c, move, *both)
    ),
)
claim(
    f"if {{me}} (?:had )?{MOVE} at {{n}}(?: {{when}})?, {{my}} chance of winning (?:is|would be) {BOTH}",
    lambda c, move, total, *both: (
        total == c.state[3]
        and (MOVES[move] == c.query.moves[0][0]) != c.query.negated
        and are_the_chances(c, move, *both)
    ),
)
claim(
    f"so {MOVE} (?:is best|costs about {{figure}} percentage points)",
    lambda c, move, loss: is_points(loss, cost(c, move)) if loss else cost(c, move) <= TIE,
)
claim(
    "no roll is allowed at {n}, since holding wins the game",
    lambda c, total: total == c.state[3] and len(chances(*c.state)) == 1,
)
claim(
    f"{RISK}, and at {{n}}–{{n}} {POLICY}",
    lambda c, total, mine, theirs, stop: (
        (mine, theirs, total or 0) == c.state[1:]
        and stop == holds_at(*c.state[:3])
        and not is_past_the_stop(c.state)
    ),
)
claim(
    f"{RISK}, but with only {{n}} to go perfect play rolls on for the win",
    lambda c, total, left: (
        (total, left) == (c.state[3], c.state[0] - c.state[1] - total) and is_past_the_stop(c.state)
    ),
)
claim(
    f"{RISK}, and any face but a 1 adds 4 on average", lambda c, total: (total or 0) == c.state[3]
)
claim(
    "(?:a clue: )?beyond what is banked, {me} {v} {n} and {foe} {v} {n}",
    lambda c, *needs: needs == (c.state[0] - c.state[1], c.state[0] - c.state[2]),
)
claim(
    "in points, that roll is worth {figure} on average: 5/6 × 4 gained, less 1/6 × {n} lost",
    lambda c, gain, lost: lost == c.state[3] and is_rounded(gain, (sum(range(2, 7)) - lost) / 6),
)
claim(
    "{me} (?:had|{v}) {n} banked and {n} at stake, and {foe} (?:had|{v}) {n}, in a game to {n}",
    lambda c, mine, total, theirs, goal: (goal, mine, theirs, total) == c.state,
)
claim(
    "{who} {v} the better chance {when}: {figure} to {figure}, with perfect play",
    lambda c, seat, high, low: (
        c.chance(seat, c.number) >= 0.5
        and is_rounded(high, c.chance(seat, c.number))
        and is_rounded(low, c.chance(1 - seat, c.number))
    ),
)
claim(
    f"at {{n}}–{{n}}, in a game to {{n}}, {POLICY}",
    lambda c, mine, theirs, goal, stop: (
        (goal, mine, theirs) in (c.state[:3], c.turns[0][1][:3])
        and stop == holds_at(int(goal), int(mine), int(theirs))
    ),
)
claim(
    f"at {{n}}–{{n}}, {POLICY}",
    lambda c, mine, theirs, stop: stop == holds_at(100, int(mine), int(theirs)),
)
claim(
    "when both sides play perfectly to {n}, whoever starts wins {figure} of games",
    lambda c, goal, share: (
        goal == c.state[0] and is_rounded(share, chances(c.state[0], 0, 0, 0)[0])
    ),
)
claim(
    f"{{who}} {MOVE} on move {{n}}",
    lambda c, seat, move, n: n == len(c.turns) - 1 and (seat, MOVES[move]) == c.turns[-2][0:3:2],
)


@claim("the die showed a {n}(: bad luck, not a bad decision|, which does not make the risk right)?")
def aftermath(c, face, remark):
    expected = {(True, True): ":", (False, False): ","}.get((face == 1, cost(c, "roll") <= TIE))
    return face == c.face and (remark and remark[0]) == expected


@claim(
    "at {n}–{n}, (i|perfect play) would roll (?:all the way to the goal|until the turn total reaches {n})"
    ", and hold no sooner"
)
def plan(c, mine, theirs, who, stop):
    scores = c.state[1:3] if c.bot in (None, c.me) else c.state[2:0:-1]
    is_so = (mine, theirs) == scores and stop == holds_at(c.state[0], *scores, DEPTHS.get(c.level))
    return is_so and (who == "i") == (c.bot is not None)


@claim("what my search saw, {n} decisions deep, from −1 to \\+1")
def search_heading(c, depth):
    c.limited = c.depth
    return depth == c.depth


def worth(c, action):
    return branches(*c.state, c.limited)[action][0] if c.limited else chances(*c.state)[action]


@claim("`1/6 × {figure}` on a {n}: (?:total {n}|(?:{n} lost, )?{their} turn)")
def face_row(c, value, face, total, lost):
    exact = faces(*c.state, c.limited)[face][0] if c.limited else outcomes(*c.state)[face]
    return is_rounded(value, exact) and (
        total == c.state[3] + face if face > 1 else (lost or 0) == c.state[3]
    )


claim("= {figure}", lambda c, value: is_rounded(value, worth(c, 0)))
claim(
    "hold banks {n} and (wins the game|makes it {their} turn): {figure}",
    lambda c, total, then, value: (
        total == c.state[3]
        and is_rounded(value, worth(c, 1))
        and (then == "wins the game") == (len(chances(*c.state)) == 1)
    ),
)
claim(
    "a percentage is {my} chance of winning if both sides play perfectly from there", lambda c: True
)
claim(
    "{when} that is (?:{figure} for rolling)?(?: and )?(?:{figure} for holding)?",
    lambda c, roll, hold: (
        (is_rounded(hold, worth(c, 1)) if c.state[3] else not hold)
        and (not roll or is_rounded(roll, worth(c, 0)))
    ),
)
claim(
    r"for {me} {when} the evaluation is \({n} − {n}\) / {n} = {figure}",
    lambda c, points, theirs, goal, value: (
        (goal, theirs) == c.state[0:3:2]
        and is_rounded(value, (points - theirs) / goal)
        and is_rounded(value, search(*c.state, 0)[0])
    ),
)
claim(
    "my search evaluated the positions {n} decisions further on", lambda c, depth: depth == c.depth
)
claim(
    "i visited {n} nodes {when}, chance nodes included, with expectiminimax {n} decisions deep",
    lambda c, nodes, depth: depth == c.depth and nodes == search(*c.state, c.depth)[1],
)
claim(
    "value iteration swept {n} positions {n} times, until their chances stopped changing",
    lambda c, positions, _: positions == sum(need * 100 for need in range(1, 101)),
)
claim("certain: holding {when} wins the game", lambda c: len(chances(*c.state)) == 1)
claim(
    "not certain: {when} i had only an estimate, {n} decisions deep",
    lambda c, depth: depth == c.depth,
)
claim(f"by the exact chances, {MOVE} was best", lambda c, move: cost(c, move) <= TIE)
claim(
    f"certain that {MOVE} is best {{when}}: the chances are exact",
    lambda c, move: cost(c, move) <= TIE,
)
claim(
    f"the (\\w+) level would {MOVE} {{when}}",
    lambda c, level, move: MOVES[move] == choice(c.state, DEPTHS.get(level)),
)
claim(
    f"expectiminimax {{n}} decisions? deep would {MOVE} {{when}}",
    lambda c, depth, move: (
        depth == min(c.query.number, 6) and MOVES[move] == choice(c.state, int(depth))
    ),
)
claim("that is as deep as i go", lambda c: c.query.number > 6)
claim("this is the top of the search tree {when}", lambda c: True)
claim("i average over the die's six faces at each roll", lambda c: c.level in DEPTHS)
claim(
    "i know the chance of winning after each move, and pick the higher",
    lambda c: c.level == "perfect",
)


def is_past_the_stop(state):
    """Perfect play would have held at a lower total, and yet rolls at this one."""
    stop, exact = holds_at(*state[:3]), chances(*state)
    return stop is not None and state[3] > stop and exact.get(0, 0) >= exact[1] - TIE


@claim("that 1 took {my} chance from {figure} to {figure}")
def cost_of_the_bust(c, before, after):
    is_so = is_rounded(before, chances(*c.state)[0]) and c.face == 1
    return is_so and is_rounded(after, c.chance(c.me, c.number + 1))


@claim("holding at {n} is (too soon|right|too late) at these scores")
def named_total(c, total, verdict):
    goal, mine, theirs, _ = c.turns[0][1] if c.subject.is_over else c.state
    excess = min(total, goal - mine) - (holds_at(goal, mine, theirs) or goal - mine)
    expected = "too soon" if excess < 0 else "too late" if excess else "right"
    return total == c.query.number and verdict == expected


@claim("a turn that holds at {n} banks {figure} points on average, against {figure} at 20")
def points_a_turn(c, total, *said):
    def banked(stop):
        worth = {t: t for t in range(stop, stop + 6)}
        for t in reversed(range(stop)):
            worth[t] = sum(worth[t + face] for face in range(2, 7)) / 6
        return worth[0]

    return total == c.query.number and all(map(is_rounded, said, map(banked, (int(total), 20))))
