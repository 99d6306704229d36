"""Sentences about the bot's methods and limits, and what another search would play."""

from math import inf

from tests.support.claims.lines_case import DEPTHS
from tests.support.claims.table import Table

claim = Table()


def is_proved(c):
    outcome, plies = c.values[c.made]
    return c.depth and ((outcome and plies <= c.depth) or c.at.empty <= c.depth)


def first_seen(c, result):
    for n in c.turns(c.bot):
        record = c.match.moves[n - 1].record
        outcome, plies = c.positions[n - 1].values()[c.game[n - 1]]
        if (
            record
            and record["algorithm"] != "mcts"
            and outcome == result
            and plies <= (record["budget"] or plies)
        ):
            return n, plies
    return None


claim(
    "certain: (?:minimax|the solver) has proved the value of {m} {when}",
    lambda c, move: not (c.depth or c.is_sampled) and move in ([c.made] if c.made else c.at.best()),
)
claim(
    "certain: my search has proved the value of {m} {when}",
    lambda c, move: move == c.made and is_proved(c),
)
claim(
    "not certain: the value of {m} {when} was an estimate",
    lambda c, move: move == c.made and not is_proved(c),
)
claim("certain: {m} completes a line {when}", lambda c, m: m == c.made and m in c.at.wins(c.me))
claim("no search of mine chose a move {when}, so i foresaw nothing", lambda c: not c.is_bots)
claim(
    "i could see to the end of the game {when}, with (?:minimax|the solver)",
    lambda c: c.record["algorithm"] == "exact",
)
claim("i could see {plies} ahead {when}, my own move included", lambda c, depth: depth == c.depth)
claim(
    "a threat against me takes 2 plies to see and {fork} 4, so i could see (neither|only the first|both)",
    lambda c, _, which: (
        which == ("both" if c.depth >= 4 else "only the first" if c.depth >= 2 else "neither")
    ),
)
claim("i first saw a forced win on move {n}, in {plies}", lambda c, *seen: seen == first_seen(c, 1))
claim(
    "i first saw that i could be forced to lose on move {n}, in {plies}",
    lambda c, *seen: seen == first_seen(c, -1),
)
claim(
    "no search of mine has seen a forced win in this game",
    lambda c: first_seen(c, 1) is None and c.winner != c.bot,
)
claim(
    "my mcts never proves a win: it only counts how often simulations are won",
    lambda c: c.level == "mcts",
)


@claim("by the full search i had a forced win from move {n}, in {plies}")
def had_a_win(c, first, plies):
    values = {n: c.positions[n - 1].values()[c.game[n - 1]] for n in c.turns(c.bot)}
    last_without = max((n for n in values if values[n][0] <= 0), default=0)
    return first == min(n for n in values if n > last_without) and values[first] == (1, plies)


def last_search(c, n):
    assert n == c.number - 1 and not c.is_bots
    return c.match.moves[int(n) - 1].record


def replies_expected(c, n):
    if not (depth := last_search(c, n)["budget"]):
        return set(c.at.best())
    scores = {move: -c.after(move).negamax(2, depth, -inf, inf) for move in c.at.moves()}
    return {move for move in scores if scores[move] == max(scores.values())}


claim(
    "i counted on no one reply: my search on move {n} only sampled games",
    lambda c, n: last_search(c, n)["algorithm"] == "mcts",
)
claim(
    "i did not see {m} coming: my search on move {n} stopped before any reply",
    lambda c, move, n: move == c.made and last_search(c, n)["budget"] == 1,
)
claim(
    "i expected {m}: my search on move {n} rated no reply higher for you",
    lambda c, move, n: move == c.made and move in replies_expected(c, n),
)
claim(
    "i allowed for {m}, but expected {ms}: my search on move {n} rated that higher for you",
    lambda c, move, better, n: move == c.made not in better and better == replies_expected(c, n),
)


def would_play(c, level, move):
    return move in c.at.moves() if level == "mcts" else move == c.choice_of(level)


@claim("a search {plies} deep would play {M} {when}")
def at_depth(c, depth, move):
    c.shown_depth = depth
    return move == c.choice_at(c.at, depth)


@claim("(every level|the levels) would play {ms} {when}")
def every_level(c, who, moves):
    certain = {c.choice_of(level) for level in c.methods if level != "mcts"}
    return (
        certain <= moves
        and len(moves - certain) <= 1
        and (len(moves) == 1) == (who == "every level")
    )


claim(
    "(?:the (\\w+) level|(mcts), in a fresh run,) would play {M} {when}",
    lambda c, level, mcts, move: (
        (level or mcts) == c.query.option and would_play(c, c.query.option, move)
    ),
)
claim("(easy|medium|hard|perfect|mcts): {m}", would_play)
claim(
    "([\\w-]+), to the end of the game, would play {M} {when}",
    lambda c, name, move: name == c.query.option and move == c.at.best()[0],
)
claim("that is what {me} played", lambda c: c.last_it == c.made)
claim("that level uses (.*?)", lambda c, how: how == c.methods[c.query.option])
claim(
    "that is as deep as i had time for", lambda c: c.shown_depth < min(c.query.number, c.at.empty)
)
claim("the board is full by then", lambda c: c.shown_depth == c.at.empty < c.query.number)
claim(
    "minimax and alpha-beta choose alike at the same depth",
    lambda c: c.shown_depth == c.query.number,
)
claim("i did not run that slow search: the solver gives the same values", lambda c: c.is_four)
claim("{ms} are equally good", lambda c, moves: len(moves) > 1 and moves == set(c.at.best()))


@claim("mcts, in a fresh run of {n} simulations?, would play {M} {when}")
def with_simulations(c, count, move):
    c.simulations = count
    return count == max(1, min(c.query.number, 50_000)) and move in c.at.moves()


claim("i run at most 50,000 for a question", lambda c: c.query.number > c.simulations == 50_000)
claim("another run could choose differently", lambda c: c.query.option == "mcts")
claim("i can still err if my search runs out of time", lambda c: c.is_four)
claim(
    "i stop there so that this level can be beaten(, and because each ply multiplies the work)?",
    lambda c, work: c.level in DEPTHS[c.is_four] and bool(work) == c.is_four,
)
claim(
    "i prune (nothing|moves that cannot change my choice)",
    lambda c, what: (what == "nothing") == c.methods[c.level].startswith("minimax"),
)
claim("here that agrees with the search chapter, in which x is always max", lambda c: c.me == 0)
claim(
    "in the search chapter x is always max, so here its signs are the reverse of mine",
    lambda c: c.me == 1,
)
claim(
    "i follow the game to its very end, assuming that you make the best reply",
    lambda c: c.level == "perfect",
)
claim(
    "only from a position that is already lost for me: i search to the end of the game",
    lambda c: c.level == "perfect",
)
claim(
    "i play random games to the end, more after promising moves, and pick the most visited",
    lambda c: c.level == "mcts",
)
claim(
    "the simulations are random: each ends with random moves, so another game could differ",
    lambda c: c.level == "mcts",
)
claim(
    "aim at my blind spot: i sample games, so i can miss a narrow trap",
    lambda c: c.level == "mcts",
)
claim(
    "aim at my blind spot: i look only {plies} ahead, so i cannot see (?:(a line that you are about to complete)|{fork} coming|a forced win that takes longer)",
    lambda c, depth, line, fork: (
        depth == DEPTHS[c.is_four][c.level]
        and (bool(line), bool(fork)) == (depth < 2, 1 < depth < 4)
    ),
)
claim(
    "(at this level|except with mcts,) i play the same move whenever the position is the same",
    lambda c, where: c.level != "mcts" and bool(c.level) == (where == "at this level"),
)
claim(
    "from the empty board, perfect play is (a draw|a win for whoever starts)",
    lambda c, said: type(c.at)(c.is_four).value()[0] == (said != "a draw"),
)
claim("i keep no plan: each move has a search of its own", lambda c: c.bot is not None)
claim("no: (.*) has no dice and hides nothing", lambda c, game: game == c.title)
claim.fixed("""
    MCTS plays the most visited move: a little-tried move's mean may be luck, and UCB1 includes the bonus.
    A ply is one move by either player.
    A simulation counts +1 for a win, 0 for a draw and −1 for a loss.
    Scores are ±(10 − depth).
    The evaluation is a player's open lines, less the opponent's.
    The evaluation weighs open lines with three discs, those with two, and centre discs.
    Only the depth-limited levels use it.
    Visits, and mean + bonus = UCB1:
    Each adds at most one node to its tree.
    A position counts each time that it is reached.
    Replies that are never searched:
    Each move in turn:
    At the root β never moves.
    I keep each search's seed, and an explanation replays that very search.
    My search is given the board that you see, and every move is checked against the rules.
    Get three of your marks in a row, across, down or diagonally.
    X starts, and you take turns to press an empty square.
    The first line wins, and a full board with no line is a draw.
    I read a pair such as (2,0) as row and column, counted from 0.
    Get four of your discs in a row, across, up or diagonally, before the other player.
    X starts.
    No level is stronger than perfect.
    Press a column's number, and the disc falls to its lowest empty square.
    A full column takes no more discs.
    Rows count from the bottom, and a full board with no four is a draw.
""")


claim("i cannot see how the game ends: mcts only samples games", lambda c: c.level == "mcts")
claim(
    "i can see to the end: with best play {result}",
    lambda c, said: c.level == "perfect" and c.results_in(said, c.at.value()),
)
claim(
    "stopped at my own depth of {plies}, that search would play {m}",
    lambda c, depth, move: depth == c.depth and move == c.choice_at(c.at, depth),
)


@claim(
    "i can see {plies} ahead, which from here shows (?:no forced ending|that with best play {result})"
)
def sees_from_here(c, depth, said):
    outcome, plies = value = c.at.value()
    assert depth == min(DEPTHS[c.is_four][c.level], c.at.empty)
    is_seen = (plies if outcome else c.at.empty) <= depth
    return is_seen and c.results_in(said, value) if said else not is_seen
