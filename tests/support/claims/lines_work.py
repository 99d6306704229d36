"""Sentences about a search's work: visits, nodes, pruning, α and β.

MCTS is random, so its visits are checked against those stored with the move and its UCB1 against
the formula. Its means, and the count of nodes in Connect Four's ordered search, are taken as given.
"""

from collections import Counter
from itertools import pairwise
from math import inf, log, sqrt

from tests.support.claims.lines_case import DEPTHS
from tests.support.claims.lines_searches import SEARCH, exact_scores
from tests.support.claims.table import Table, is_rounded, number

claim = Table()


def visits(c):
    return {c.name(action): count for action, count in c.record["values"]}


def is_ucb1(c, count, mean, bonus, total):
    exploration = sqrt(2 * log(c.simulations) / count)
    mean, bonus, total = map(number, (mean, bonus, total))
    return abs(mean) <= 1 and abs(mean + bonus - total) < 1e-9 and abs(bonus - exploration) < 0.0011


@claim("{M} had {n} visits? in (my|a fresh run of) {n} simulations")
def had_visits(c, move, count, whose, simulations):
    c.simulations, c.count = simulations, count
    assert (whose == "my") == c.is_sampled
    return move in (c.named[0] if c.named else c.at.moves()) and (
        not c.is_sampled or count == visits(c)[move]
    )


@claim("{m}: {n} visits?, win rate {figure}, {figure} \\+ {figure} = {figure}")
def visits_row(c, move, count, rate, *sum_):
    assert abs((number(sum_[0]) + 1) / 2 - number(rate.strip("<>%")) / 100) <= 0.0101
    if c.is_sampled:
        c.simulations = sum(visits(c).values())
    return (not c.is_sampled or count == visits(c)[move]) and is_ucb1(c, count, *sum_)


@claim("its win rate in those was {figure}, counting draws as half")
def win_rate(c, rate):
    c.it, c.rate = c.last_it, number(rate.strip("<>%")) / 100
    return c.it and 0 <= c.rate <= 1


claim(
    "its ucb1 is {figure} \\+ {figure} = {figure}: that rate scaled to ±1, plus an exploration bonus",
    lambda c, mean, *rest: (
        c.last_it
        and is_ucb1(c, c.count, mean, *rest)
        and abs((number(mean) + 1) / 2 - c.rate) <= 0.0101
    ),
)
claim("mcts chose no move {when}, so i ran it for you", lambda c: not c.is_sampled)
claim(
    "mcts plays its most visited move, and {m} had {n} of {n} simulations",
    lambda c, move, count, total: (
        move == c.made
        and count == visits(c)[move] == max(visits(c).values())
        and total == sum(visits(c).values())
    ),
)
claim(
    "i passed over {M} because mcts gave it {n} visits?, against {n} for {m}",
    lambda c, move, few, many, made: (
        made == c.made and (few, many) == (visits(c)[move], visits(c)[made])
    ),
)
claim(
    "mcts gave that move {figure} of its visits, and a win rate of {figure}, draws as half",
    lambda c, share, rate: (
        is_rounded(share, visits(c)[c.made] / sum(visits(c).values()))
        and 0 <= number(rate.strip("<>%")) <= 100
    ),
)
claim(
    "i (?:ran {n} simulations of mcts {when}|sampled {n} games {when}, which show what is likely, not what is forced)",
    lambda c, ran, sampled: (ran or sampled) == sum(visits(c).values()),
)
claim(
    "my (?:own )?move came from mcts, which (?:prunes nothing|grows a different tree)",
    lambda c: c.is_sampled,
)
claim(
    "my own move came from minimax, which prunes nothing",
    lambda c: c.is_bots and not (c.is_sampled or c.is_four),
)
claim(
    "my own search tries moves in another order, so its cuts differ",
    lambda c: c.is_bots and c.is_four and not c.is_sampled,
)
claim(
    f"this is the top of the tree of (?:{SEARCH}|the full search) {{when}}",
    lambda c, depth: depth == c.depth,
)
claim("at the root {me} {v} max, who takes the highest value", lambda c: True)


def textbook_depth(c):
    return min(own_depth(c) or 5, 5) if c.is_four else c.depth


def own_depth(c):
    return c.depth or DEPTHS[c.is_four].get(c.level)


def row(c, move):
    """α on entry, the value returned, the replies searched and those pruned."""
    alpha, value, searched = c.at.alpha_beta(textbook_depth(c))[1][move]
    replies = list(c.after(move).moves()) if searched else []
    return alpha, value, replies[:searched], set(replies[searched:])


@claim(
    "textbook alpha-beta(?:, {plies} deep,)? visits {n} of minimax's {n} nodes {when}, which saves {figure}"
)
def saving(c, depth, few, every, saved):
    counts = c.at.alpha_beta(depth)[0], c.at.nodes(depth)
    is_own = c.query.option == "unpruned" and not c.is_four
    assert depth == (own_depth(c) if is_own else textbook_depth(c))
    return (few, every) == counts and is_rounded(saved, 1 - few / every)


@claim("{m}: α = {n}, returns (≤?){n}")
def window_row(c, move, alpha, bound, value):
    true = (c.at.scores(textbook_depth(c)) if textbook_depth(c) else exact_scores(c))[move]
    return (alpha, value) == row(c, move)[:2] and (true <= value if bound else true == value)


claim(
    "textbook alpha-beta(?:, {plies} deep,)? starts {when} with α = −∞, β = \\+∞, and ends with α = {n}",
    lambda c, depth, alpha: (
        depth == textbook_depth(c) and alpha == max(row(c, move)[1] for move in c.at.moves())
    ),
)
claim(
    "{m} is searched with α = {n}, β = \\+∞",
    lambda c, move, alpha: move in c.named[0] and alpha == row(c, move)[0],
)
claim("α is the most that {me} can guarantee so far", lambda c: True)
claim(
    "after {M}, alpha-beta prunes {n} repl(?:y|ies)", lambda c, move, n: n == len(row(c, move)[3])
)
claim(
    "the reply {m} already holds {me} to {n} or less, and an earlier move is worth {n}",
    lambda c, reply, value, alpha: (
        (alpha, value) == row(c, c.focus)[:2] and reply == row(c, c.focus)[2][-1] and value <= alpha
    ),
)
claim("after {m}: {ms}", lambda c, move, pruned: pruned == row(c, move)[3])
claim("no reply to {m} is pruned", lambda c, move: move in c.named[0] and not row(c, move)[3])
claim(
    "every move and every reply to it is searched, so any cuts come deeper",
    lambda c: not any(row(c, move)[3] for move in c.at.moves()),
)
claim(
    "i visited {n} nodes {when}, looking {plies} ahead",
    lambda c, nodes, depth: (
        depth == c.depth and nodes == (c.record["nodes"] if c.is_four else c.at.nodes(depth))
    ),
)
claim(
    "minimax visits {n} nodes {when}, (?:to the end of the game|looking {plies} ahead)",
    lambda c, nodes, depth: depth in (None, textbook_depth(c)) and nodes == c.at.nodes(depth),
)
claim(
    "there is no single count {when}: the solver reuses its earlier proofs",
    lambda c: c.is_four and (c.query.option == "perfect" or not (c.depth or c.is_sampled)),
)
claim(
    "mcts runs {n} simulations for a move, whatever the position",
    lambda c, n: c.query.option == "mcts" and f"{n:,.0f} simulations" in c.methods["mcts"],
)
claim(
    r"the (\w+) level would visit {n} nodes {when}, looking {plies} ahead",
    lambda c, level, nodes, depth: (
        (level, depth) == (c.query.option, DEPTHS[c.is_four][level])
        and (c.is_four or nodes == c.at.nodes(depth))
    ),
)
claim(
    "these counts stop at {plies}(?:, not this level's {n})?, since each ply multiplies the work",
    lambda c, depth, own: depth == textbook_depth(c) != own == own_depth(c),
)


@claim("textbook alpha-beta's nodes, ply by ply from the root: (.*)")
def by_depth(c, said):
    c.visited = []
    c.at.negamax(0, textbook_depth(c), -inf, inf, c.visited)
    sizes = Counter(c.visited)
    return [*map(number, said.split(" + "))] == [sizes[ply] for ply in range(len(sizes))]


claim(
    "it scores {n} lea(?:f|ves)",
    lambda c, n: n == 1 + sum(after <= ply for ply, after in pairwise(c.visited)),
)


@claim("in all: {n} cut-offs?, and {n} nodes? skipped")
def in_all(c, cuts, skipped):
    depth = textbook_depth(c)
    return (cuts, skipped) == (
        c.at.cut_offs(depth)[1],
        c.at.nodes(depth) - c.at.alpha_beta(depth)[0],
    )


@claim(
    "plain minimax, {plies} deep, visits {n} nodes, against {n} for my search, which saves (?:{figure}|nothing here, since it repeats each shallower depth)"
)
def own_saving(c, depth, every, mine, saved):
    assert c.is_four and (depth, every) == (own_depth(c), c.at.nodes(depth))
    assert mine == c.record.get("nodes", mine)
    return is_rounded(saved, 1 - mine / every) if saved else mine >= every


@claim(
    "with or without pruning, a search (?:{plies} deep|to the end) plays the same move, {m}, {when}"
)
def unpruned(c, depth, move):
    choice = c.choice_at(c.at, depth) if depth else c.choice_of("perfect")
    return (depth, move) == (own_depth(c), choice)


claim(
    "(?:i prune nothing at this level|(mcts) prunes nothing, so there is no pruning to switch off)",
    lambda c, mcts: c.methods[c.level].startswith("monte" if mcts else "minimax"),
)


def searched(c):
    """The work behind each of the bot's moves, by its number. The solver has no count."""

    def count(at, record):
        if record["algorithm"] == "mcts":
            return sum(visits for _, visits in record["values"])
        return (record["nodes"] or None) if c.is_four else at.nodes(record["budget"] or None)

    records = {n: c.match.moves[n - 1].record for n in c.turns()} if c.match else {}
    return {n: count(c.positions[n - 1], record) for n, record in records.items() if record}


def counts_of(c):
    return {n: count for n, count in searched(c).items() if count}


@claim("i (?:visited {n} nodes|ran {n} simulations) in this game, over {n} moves?")
def in_the_game(c, nodes, simulations, moves):
    counts = counts_of(c)
    is_so = (nodes or simulations, moves) == (sum(counts.values()), len(counts))
    return is_so and bool(simulations) == (c.level == "mcts")


@claim("the mean was {n}, and the most was {n}, on move {n}")
def mean_and_most(c, mean, most, n):
    counts = counts_of(c)
    is_mean = abs(mean - sum(counts.values()) / len(counts)) <= 0.5
    return is_mean and most == counts[n] == max(counts.values())


claim("`{n}` {n} (?:nodes|simulations)", lambda c, n, count: count == searched(c)[n])
claim(
    "(there is no total: the solver reuses its earlier proofs|that leaves out the solver's moves, which have no count)",
    lambda c, said: None in searched(c).values() and said.startswith("that") == bool(counts_of(c)),
)
claim.fixed("Pruning skips only moves that cannot change the choice.")


@claim("my nodes, move by move: (.*), or {n} in all")
def move_by_move(c, listing, total):
    pairs = (each.replace("`", "").split() for each in listing.split(" · "))
    said = {int(move): number(count) for move, count in pairs}
    return said == counts_of(c) and total == sum(said.values()) and c.level != "mcts"
