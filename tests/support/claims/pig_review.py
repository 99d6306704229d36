"""Sentences of Pig's Review, and those that are the same in every position."""

from tests.support.claims.pig import MOVE, cost, is_points
from tests.support.claims.pig_case import (
    MOVES,
    TIE,
    chances,
    outcomes,
)
from tests.support.claims.table import Table, is_rounded

claim = Table()


@claim(
    "{who} made (?:no mistake|{n} mistakes?) in {n} decisions?(?:, costing {figure} percentage points)?"
)
def tally(c, seat, mistakes, decisions, loss):
    c.reviewed, own = seat, c.mistakes(seat)
    return (mistakes or 0, decisions) == (len(own), len(c.rated(seat))) and (
        not own or is_points(loss, sum(own))
    )


@claim(
    "`{n}` bad (decision|luck): {who} (rolled|held) at {n}, with the scores {n}–{n}(, which was right)?"
)
def review_row(c, n, kind, seat, move, total, mine, theirs, right):
    c.go_to(n)
    assert (seat, MOVES[move], mine, theirs, total) == (c.me, c.made, *c.state[1:])
    return (cost(c, move) <= TIE) == (kind == "luck") == bool(right)


claim(
    "over both players' rolls, (good luck gave|bad luck cost) {who} {figure} percentage points",
    lambda c, kind, seat, swing: (
        is_points(swing, c.luck(seat)) and (c.luck(seat) > 0) == kind.startswith("good")
    ),
)
claim(
    "the costliest mistake was move {n}",
    lambda c, n: (
        c.cost(int(n)) > max(c.mistakes(c.reviewed)) - TIE and c.go_to(n) and c.me == c.query.seat
    ),
)
claim(
    "{whose} chance of winning began at {figure}",
    lambda c, seat, chance: is_rounded(chance, c.chance(seat, 1)),
)
claim(
    "` *{figure}` {whose} decisions",
    lambda c, swing, seat: is_rounded(
        swing, sum(c.mistakes(seat)) * (-100 if seat == c.reviewed else 100)
    ),
)
claim("` *{figure}` the dice", lambda c, swing: is_rounded(swing, 100 * c.luck(c.reviewed)))
claim(
    "and came to {figure}", lambda c, chance: is_rounded(chance, c.chance(c.reviewed, len(c.turns)))
)
claim(
    f"{MOVE} was better by {{figure}} percentage points",
    lambda c, move, loss: MOVES[move] != c.made and is_points(loss, c.cost(c.number)),
)
claim(
    "the die (then showed a 1|was kind)",
    lambda c, what: c.face and (c.face == 1) == (what != "was kind"),
)
claim(
    "the 1 cost {figure} percentage points",
    lambda c, loss: c.face == 1 and is_points(loss, chances(*c.state)[0] - outcomes(*c.state)[1]),
)
claim("the first to bank {n} wins", lambda c, goal: goal == c.state[0])
claim.fixed("""
    Chances assume perfect play from each position.
    Swings are in percentage points.
    Roll leads to a chance node, worth the sum of:
    On your turn, roll as often as you dare: a 2 to 6 is added to the turn total.
    Hold banks that total and passes the die.
    A 1 loses it, and passes the die too.
    The die is fair, and I cannot see a roll coming.
    Every face has one chance in six, for both players.
    A game's rolls come from a secret seed, which my search is never given.
    The chance of a 1 on any roll is 1/6, or 16.7%, whatever came before.
    No fixed total is best in every game: it depends on the scores.
    Holding at 20 gets the most points from a turn, since there a roll's risk, 1/6 × 20, equals its gain, 5/6 × 4, but the aim is to win the race.
    In a game to 100:
    Any level can be beaten in one game, with good dice.
    Over many, taking turns to start, nobody can expect to win more than half against the perfect level.
    There is no opening to choose: every turn starts with a roll.
    Points that are already banked are never lost, and the last hold may pass the goal.
    So a roll is safe with a chance of 5/6, or 83.3%.
    A 1 comes one time in six on average.
    Each face's chance is the same sum one step on, repeated until no figure changes.
    A decision is judged by its chances, not by what the die did.
    A win is certain only once a player has enough to bank, and then holding is forced.
    A score from −1 to +1 is a depth-limited search's estimate.
    The evaluation is the lead, turn total included, as a share of the goal.
    A win is +1.
    The die is neither: a chance node takes the average.
    Only the easy and medium levels evaluate positions.
    The exact chances need no search: I look them up.
    Pig can go on for ever, so no search reaches its end.
    The best decision can still lose to the dice.
    Only the die is random.
    In the same position a level always decides the same way, and a tie goes to rolling.
    I cannot foresee a roll.
    I weigh all six faces equally, so I know only how likely each outcome is.
    I have no such search for Pig: its dice call for expectiminimax.
    A chance node is worth the average of its six faces.
    I have no answer to that in Pig.
    Pig has no blocks, threats or forks.
    Pig has no board, so it has no lines to complete and no places to choose between.
    I prune nothing in Pig.
    I keep no alpha or beta in Pig, since I prune nothing.
    The order of moves saves nothing in Pig, since I prune nothing.
    A chance node is the average of all six faces, so a face that is skipped could change it.
    At a MAX or MIN node, one child can be enough for a cutoff.
    Bounds on the values would let Star1 pruning skip some faces, but I do not use it.
    Pig is not searched with MCTS here, so it has no visits and no UCB1.
    Pig is not searched with MCTS here, so it has no round of MCTS to show.
""")
