"""Sentences that measure a search of a game of lines, or give it more to spend."""

from functools import cache
from itertools import pairwise
from math import ceil, floor, inf

from tests.support.claims.lines_features import shape
from tests.support.claims.lines_work import own_depth, textbook_depth, visits
from tests.support.claims.position import Position
from tests.support.claims.table import Table, is_rounded, number

claim = Table()
LARGE = r"(?:{n}|about {figure} × 10\^{n})"


def is_large(value, exactly, about, exponent):
    return exactly == value if exactly else is_rounded(about, value / 10**exponent)


@cache
def reachable(at):
    return {at}.union(*(reachable(at.play(move)) for move in at.moves() if not at.is_over))


@claim("there are {n} legal positions, or {n} up to symmetry")
def states(c, count, few):
    every = reachable(Position(False))
    return not c.is_four and (count, few) == (len(every), len(set(map(shape, every))))


claim(
    "by the published count there are {n} legal positions",
    lambda c, count: c.is_four and count == 4_531_985_219_092,
)
claim(
    rf"each square is x, o or empty, so 3\^{{n}} is an upper bound: {LARGE}",
    lambda c, n, *said: n == Position(c.is_four).empty and is_large(3**n, *said),
)


@claim(rf"with b = {{n}} and d = {{n}} {{when}}, minimax's o\(b\^d\) is at most {LARGE} in leaves")
def big_o(c, b, d, *said):
    c.b, c.d = len(c.at.moves()), min(c.query.number or own_depth(c) or inf, c.at.empty)
    return (b, d) == (c.b, c.d) and is_large(b**d, *said)


claim(
    rf"alpha-beta's best case, o\(b\^\(d/2\)\), is b\^⌈d/2⌉ \+ b\^⌊d/2⌋ − 1 = {LARGE}, and its worst is minimax's",
    lambda c, *said: is_large(c.b ** ceil(c.d / 2) + c.b ** floor(c.d / 2) - 1, *said),
)
claim(r"both need o\(bd\) memory, and bd = {n}", lambda c, n: n == c.b * c.d)


@claim(
    "(my search|textbook alpha-beta|minimax)'s effective branching factor is {figure}: {n} nodes, {plies} deep"
)
def effective(c, whose, b, nodes, depth):
    limit = c.depth if whose == "my search" else textbook_depth(c)
    if whose == "textbook alpha-beta":
        assert nodes == c.at.alpha_beta(limit)[0]
    else:
        is_given = whose == "my search" and c.is_four
        assert nodes == (c.record["nodes"] if is_given else c.at.nodes(limit))
    low, high = (sum((number(b) + e) ** ply for ply in range(depth + 1)) for e in (-0.05, 0.05))
    return depth == min(limit or inf, c.at.empty) and low <= nodes <= high


@cache
def leaves(at, depth):
    if at.is_over or depth == 0:
        return 1
    return sum(leaves(at.play(move), depth and depth - 1) for move in at.moves())


@claim(
    "(my search|minimax), (?:{plies} deep|to the end of the game), scores {n} lea(?:f|ves) {when}"
)
def all_leaves(c, whose, depth, count):
    assert whose == "minimax" or (c.is_bots and c.methods[c.level].startswith("minimax"))
    return depth == textbook_depth(c) and count == leaves(c.at, depth)


@claim("textbook alpha-beta scores {n} of them")
def few_leaves(c, count):
    visited = []
    c.at.negamax(0, textbook_depth(c), -inf, inf, visited)
    return count == 1 + sum(after <= ply for ply, after in pairwise(visited))


claim(
    "my mcts scored {n} finished games, one for each simulation",
    lambda c, n: n == sum(visits(c).values()),
)
claim("my own search keeps no separate count of its leaves", lambda c: c.is_bots and c.is_four)


def cuts(at, depth, found, path=(), alpha=-inf, beta=inf):
    """Alpha-beta's value. Each cut-off goes into `found`, with figures from its mover's side."""
    if at.is_over or len(path) == depth:
        return at.negamax(len(path), depth, alpha, beta)
    best, moves = -inf, list(at.moves())
    for tried, move in enumerate(moves, 1):
        below = cuts(at.play(move), depth, found, (*path, move), -beta, -max(alpha, best))
        if (best := max(best, -below)) >= beta and moves[tried:]:
            found[path] = move, best, beta, set(moves[tried:])
            break
    return best


def cuts_of(c):
    cuts(c.at, textbook_depth(c), found := {})
    return found


@claim(
    "after {steps} comes (an α|a β) cut-off: (min|max) finds {m} worth {n} (≤ α|≥ β) = {n}, and skips {ms}"
)
def cut_off(c, steps, *said):
    sign = (-1) ** len(steps)
    move, value, bound, skipped = cuts_of(c)[tuple(move for _, move in steps)]
    kind, player, test = ("a β", "max", "≥ β") if sign > 0 else ("an α", "min", "≤ α")
    return said == (kind, player, move, sign * value, test, sign * bound, skipped)


@claim("textbook alpha-beta makes {n} α cut-offs?, at min nodes, and {n} β, at max nodes")
def kinds_of_cut(c, at_min, at_max):
    parities = [len(path) % 2 for path in cuts_of(c)]
    return (at_min, at_max) == (parities.count(1), parities.count(0))


claim("textbook alpha-beta makes no cut-off {when}", lambda c: not cuts_of(c))


@claim("my own search visited {n}, {figure} times that best case, with its shallower passes")
def own_order(c, nodes, share):
    def best_first(at, move, ply):
        return at.play(move).negamax(ply + 1, c.depth, -inf, inf)

    best = c.at.ordered_nodes(c.depth, best_first)[1]
    return nodes == c.record["nodes"] and is_rounded(share, nodes / best)


@claim("deepening to {plies} {when} picks {m} from depth {n} on")
def deepening(c, last, move, first):
    other = [depth for depth in range(1, last + 1) if c.choice_at(c.at, depth) != move]
    return first == max(other, default=0) + 1 <= last


claim(
    "depth {n}: {m}, scoring {n}",
    lambda c, depth, move, score: (
        move == c.choice_at(c.at, int(depth)) and score == c.at.scores(int(depth))[move]
    ),
)


@claim("with twice the simulations mcts (still picks|switches to) {m} {when}")
def doubled(c, how, move):
    c.doubled, c.is_same = move, how == "still picks"
    return not c.is_sampled or c.is_same == (move == c.made)


@claim("with {n}: {m}, which has {figure} of the visits")
def with_simulations(c, count, move, share):
    usual = c.record["budget"] if c.is_sampled else 50_000 if c.is_four else 2000
    assert number(share.strip("<>%")) + 1 >= 100 / len(c.at.moves())
    if count == usual:
        assert not c.is_sampled or is_rounded(share, visits(c)[move] / usual)
        return (move == c.doubled) == c.is_same
    return move == c.doubled if count == 2 * usual else count == usual // 10


@claim("{when} my search expected {steps}, for a score of {n}")
def expected(c, steps, score):
    along = enumerate(c.follow(steps))
    values = {at.negamax(ply, c.depth, -inf, inf) * (-1) ** ply for ply, at in along}
    return steps[0][1] == c.made and values == {score}


claim("i planned nothing in advance", lambda c: c.bot is not None)
claim("mcts expects no one line: it only samples games", lambda c: c.is_sampled)
claim.fixed("""
    The game tree is larger, since many orders of moves reach the same position.
    That is the b for which 1 + b + … + b^d equals the nodes.
    More simulations bring its choice nearer to minimax's, but promise nothing.
""")
