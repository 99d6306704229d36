"""Sentences about the order of moves: as a search tries them, and as it ranks them."""

from math import inf

from tests.support.claims.lines_places import through
from tests.support.claims.lines_work import textbook_depth, visits
from tests.support.claims.position import rank
from tests.support.claims.table import Table

claim = Table()


def nodes_in_order(c, order):
    depth, lines = textbook_depth(c), through(c)
    keys = {
        "textbook": lambda at, move, ply: 0,
        "the": lambda at, move, ply: -list(lines).index(move),
        "from": lambda at, move, ply: -lines[move],
        "best": lambda at, move, ply: (
            at.play(move).negamax(ply + 1, depth, -inf, inf)
            if depth
            else [-each for each in rank(at.values()[move])]
        ),
    }
    return c.at.ordered_nodes(depth, keys[order.split()[0]])[1]


@claim(
    "trying the best move first prunes (no )?more {when}: alpha-beta(?:, {plies} deep,)? visits {n} nodes, against {n} in the textbook's order"
)
def best_first(c, no, depth, few, usual):
    c.best_first = nodes_in_order(c, "best")
    counts = c.best_first, c.at.alpha_beta(depth)[0]
    return depth == textbook_depth(c) and (few, usual) == counts and bool(no) == (few >= usual)


claim("best move first: {n} nodes", lambda c, nodes: nodes == c.best_first)
claim(
    "(textbook order, from (?:top-left|the left)|the reverse|from the centre, most lines first): {n} nodes",
    lambda c, order, nodes: nodes == nodes_in_order(c, order),
)
claim.fixed("""
    The value is the same in any order.
    Perfect ordering takes O(b^(d/2)) nodes against minimax's O(b^d), so the same work reaches about twice as deep.
    A real search has to guess which move is best.
""")


def ranking(c, by):
    """The search's first choice, its order of the other moves, and a move's worth in words."""

    def ending(move):
        outcome, plies = c.values[move]
        when = f"in {plies} {'ply' if plies == 1 else 'plies'}"
        return f"a {'win' if outcome > 0 else 'loss'} {when}" if outcome else "a draw"

    def score(move):
        if c.at.empty <= c.depth or move in c.having(1, c.depth) | c.having(-1, c.depth):
            return ending(move)
        return f"an estimate of {ranks[move]:+}".replace("-", "−").replace("+0", "0")

    if c.is_sampled:
        assert by == "in my simulations"
        ranks = visits(c)
        return c.made, ranks, lambda move: f"{ranks[move]:,} visit{'s' * (ranks[move] != 1)}"
    if c.depth:
        assert by.startswith(f"in my search, {c.depth} pl")
        ranks = c.at.scores(c.depth)
        return c.made, ranks, score
    assert by == "with best play"
    return c.first_of(c.at.best(), True), {m: rank(v) for m, v in c.values.items()}, ending


BY = r"(with best play|in my simulations|in my search, \d+ pl(?:y|ies) deep)"


@claim(f"{BY}, {{m}} (?:is|was) tied with {{ms}} {{when}}: (.*)")
def tied(c, by, move, others, said):
    first, ranks, worth = ranking(c, by)
    equal = {each for each in ranks if ranks[each] == ranks[first]}
    return move == first and others == equal - {first} and said == worth(first)


@claim(f"{BY}, the runner-up {{when}} (?:is|was) {{ms}}: (.*), against (.*) for {{m}}")
def runner_up(c, by, moves, said, top, move):
    first, ranks, worth = ranking(c, by)
    second = sorted(ranks.values())[-2]
    assert moves == {each for each in ranks if ranks[each] == second < ranks[first]}
    return (move, said, top) == (first, worth(min(moves)), worth(first))


claim(
    "there (?:is|was) no second choice {when}: only {m} (?:is|was) left",
    lambda c, move: list(c.at.moves()) == [move],
)
