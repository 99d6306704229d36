"""Sentences about a finished game of phantom. The size of the self-play is taken as given."""

from tests.support.claims.lines_board import TACTIC, TACTICS
from tests.support.claims.lines_case import meaning
from tests.support.claims.phantom import BOARD, SEEN, found, is_a, is_worth
from tests.support.claims.phantom_case import MARGIN, MISTAKE, NAMES, typed
from tests.support.claims.table import Table, is_rounded

claim = Table()


ASSESSED = (
    "by my estimate {m} (was|would have been) (?:(among the best squares|the best square), at {figure}"
    "|(a mistake|a little worse than the best): {figure}, against {figure} for {m})"
)


@claim(f"(?:given what {{me}} had seen, )?{ASSESSED}")
def assessed(c, square, was, rank, good, grade, worth, most, best):
    assert (was == "was") == (square == c.made)
    if good:
        assert rank.startswith("the") == c.is_the_only_best(square)
        return c.loss(square) <= MARGIN and is_worth(c, good, square)
    is_so = is_worth(c, worth, square) and is_worth(c, most, best) and c.loss(best) < 1e-8
    return (
        is_so and c.loss(square) > MARGIN and (c.loss(square) > MISTAKE) == (grade == "a mistake")
    )


@claim(f"{SEEN} the chance that (?:{{m}}|some square) would be {TACTIC} was {{figure}}")
def chance_of_the_tactic(c, hedge, square, name, chance):
    assert TACTICS[name] in (c.query.tactic, "block")
    exact = c.chance(
        lambda board: any(is_a(name, board, s) for s in ([square] if square else NAMES))
    )
    return is_rounded(chance, exact) and bool(hedge) != c.is_bots


@claim(
    f"i guessed that the board was {BOARD} and solved it as if we could both see it: there, that square {{means}}"
)
def guessed(c, board, said):
    c.guess = typed(board, c.me)
    return (
        c.guess in c.turn.boards(c.me)
        and c.made in c.guess.best()
        and meaning(c.guess.value()) == said
    )


@claim(
    "it ranks {m} (level with|above) {m}, by assuming that both players see the board from then on"
)
def mirage(c, square, how, best):
    is_first = c.if_known(square) > max(map(c.if_known, c.values)) - 1e-9
    return (
        is_first
        and c.loss(square) > MISTAKE
        and (c.if_known(square) - c.if_known(best) > 1e-9) == (how == "above")
    )


def misleads(c):
    first = max(map(c.if_known, c.values))
    return any(c.if_known(s) > first - 1e-9 and c.loss(s) > MISTAKE for s in c.values)


@claim(r"`{n}` {who} {m}( \(taken\))?: {n} boards?( †)?(?:, mistake \({m} was better\))?")
def review_row(c, n, seat, square, taken, count, dagger, better):
    c.go_to(n)
    assert (seat, square, count) == (c.me, c.made, len(c.turn.boards(seat)))
    assert (bool(taken), bool(dagger)) == (found(c, square) == "taken", misleads(c))
    return bool(better) == (n in c.mistakes()) and (not better or c.loss(better) < 1e-8)


claim(
    "{me} tried {M} {when}, and it was (taken|free)(, which won the game)?",
    lambda c, square, how, won: (
        square == c.made
        and how == found(c, square)
        and bool(won) == is_a("a winning move", c.turn.truth, square)
    ),
)
claim("{me} did try {m}", lambda c, square: square == c.made and square in c.named[0])
claim(
    "{me} tried {m} instead, which i rate {figure}",
    lambda c, square, worth: square == c.made and is_worth(c, worth, square),
)
claim(
    "{who} tried {m} on move {n}",
    lambda c, seat, square, n: (seat, square, n) == (c.turns[-2].seat, c.game[-1], len(c.game)),
)
claim(
    "that goes by what {who} had seen, not by how it turned out",
    lambda c, seat: seat in (c.me, c.query.seat),
)
claim(
    f"{{m}} was (not )?{TACTIC} on the true board",
    lambda c, square, no, name: (
        square in (c.named[0] if c.named else [c.made])
        and is_a(name, c.turn.truth, square) != bool(no)
    ),
)
claim(
    f"(?:{{ms}}|no square) would have been {TACTIC} on the true board",
    lambda c, squares, name: (
        {s for s in NAMES if is_a(name, c.turn.truth, s)} == (squares or set())
    ),
)
claim(
    "of {their} marks, {me} had found (?:none|only {ms}) {when}",
    lambda c, squares: (squares or set()) == c.turn.found[c.me],
)
claim(
    "the expected result of {m}, {figure}, was (the best|within 0.05 of the best)",
    lambda c, square, worth, how: (
        square == c.made
        and is_worth(c, worth, square)
        and c.loss(c.made) <= (1e-8 if how == "the best" else MARGIN)
    ),
)
claim(
    "i picked it at random from {n} good squares, (with a chance of|at uneven odds that gave it) {figure}, so as not to be predicted",
    lambda c, n, how, odds: (
        ("uneven" in how) == (abs(c.estimates()[2][c.made] - 1 / n) > 1e-8)
        and n == sum(map(bool, c.estimates()[2].values()))
        and is_rounded(odds, c.estimates()[2][c.made])
    ),
)
claim(
    "{who} ended with (?:no mark|a mark on {m}|marks on {ms})",
    lambda c, seat, one, many: (many or {one} - {None}) == c.turns[-1].held[seat],
)
claim("the guess was (right|wrong)", lambda c, how: (c.guess == c.turn.truth) == (how == "right"))
claim(
    f"only one board fitted what {{me}} had seen: {BOARD}",
    lambda c, board: c.turn.boards(c.me) == [typed(board, c.me)],
)
claim("{n} boards fitted what {me} had seen", lambda c, n: n == len(c.turn.boards(c.me)))
claim(
    f"by my estimate the true one, {BOARD}, was {{figure}} likely",
    lambda c, board, weight: (
        typed(board, c.me) == c.turn.truth and is_rounded(weight, c.chance(c.turn.truth.__eq__))
    ),
)
claim(
    r"` *{figure} \| *{figure}` {ms}",
    lambda c, worth, known, squares: all(
        is_worth(c, worth, s) and is_rounded(known, c.if_known(s)) for s in squares
    ),
)
claim("solving each board as if it were known would have misled here", misleads)
claim(
    "with the marks still hidden i estimate {figure} for {m} and {figure} for {m}",
    lambda c, low, a, high, b: is_worth(c, low, a) and is_worth(c, high, b),
)
claim("my guess weighs every board equally", lambda c: c.is_bots and c.level == "easy")
claim(
    "i solved one board {when}, of {n} possible boards?",
    lambda c, n: c.level == "easy" and n == len(c.turn.boards(c.me)),
)
claim(
    "its minimax tree has {n} nodes",
    lambda c, n: any(
        board.nodes(None) == n and c.made in board.best() for board in c.turn.boards(c.me)
    ),
)
claim(
    "my values {when} weigh {n} possible boards?, and {n} squares? on each",
    lambda c, *counts: counts == (len(c.turn.boards(c.me)), len(c.turn.untried(c.me))),
)
claim(
    "the rest of the game is estimated by {n} rounds of self-play over {n} positions, symmetrical ones counted once",
    lambda c, *given: True,
)
claim(
    "the (easy|hard) level might try {m} {when}",
    lambda c, level, square: (
        c.estimates()[2][square]
        if level == "hard"
        else any(square in board.best() for board in c.turn.boards(c.me))
    ),
)
claim(
    f"{{ending}}, on {BOARD}",
    lambda c, said, board: c.ended(said) and typed(board, c.turns[-1].seat) == c.turns[-1].truth,
)
claim("by my estimate nobody made a mistake", lambda c: not c.mistakes())
claim(
    r"by my estimate {who} made (\w+) mistakes? and {who} made (\w+) mistakes?",
    lambda c, x, i, o, j: [i, j] == [str(len(c.mistakes(seat)) or "no") for seat in (x, o)],
)
claim(
    "by my estimate {who} made no mistake, given what {who} could see",
    lambda c, seat, same: seat == same == c.query.seat and not c.mistakes(seat),
)
claim(
    "{whose} costliest try was move {n}",
    lambda c, seat, n: (
        seat == (1 - c.winner if c.query.kind.name == "HOW_WON" else c.query.seat)
        and c.mistakes(seat)[n] == max(c.mistakes(seat).values())
        and c.go_to(n)
    ),
)
claim(
    "i pick one of the boards that fit what i have seen, and play as if it were true",
    lambda c: c.level == "easy",
)
claim(
    "i weigh every board that fits what i have seen, and pick at random among the best squares",
    lambda c: c.level == "hard",
)
claim.fixed("""
    Each move stays hidden until the game ends, so here is what can be worked out.
    The board is hidden until this duel ends.
    What the other side knows stays hidden until the game ends.
    A player knows only their own marks, and any others that they have found.
    The heat map takes every possible board to be equally likely, though a real opponent prefers some squares.
    The true board and the reasons for each move come at the end.
    Expected results, from −1 to +1:
    An expected result runs from −1, a loss, to +1, a win.
    It is an estimate: it assumes that both sides play as my hard level does, except that 5% of opponents play at random.
    The boards are weighted on the same assumption.
    Every square: expected result | if each board were known
    That search needs to see the board, so I do not use it in this game.
    Each line counts the boards that its player had to allow for.
    A try is judged by those, not by how it turned out.
    A mistake gives up more than 0.15 of expected result, on a scale from −1 to +1.
    † Solving each board as if it were known would have misled.
    Three in a row wins, but you see only your own marks.
    Trying a square that is taken does not cost your turn: you see that mark, and try again.
    Your opponent is not told.
    I cannot see your marks.
    Marks never move: each stays on the square where it was placed.
    My search is given only my own marks, and any of yours that I have found.
    When the game ends, Review shows what I believed at each try.
    My tries vary from game to game.
    Easy guesses a board at random, and hard picks at random among good squares.
    With hidden marks, a player who can be predicted can be beaten.
    I can be beaten.
    Going first helps, and a try that would complete a line wins or costs no turn.
    I keep no plan.
    I choose each try afresh, from the boards that fit what I have seen.
    With marks hidden, each score is an average over the boards that are possible.
    There is no one tree to show, since each possible board has its own.
    I know only how many you have, and any that I have found by trying their squares.
    Whether I have found any stays hidden until the game ends.
    Later it depends on where the hidden marks may be.
    The board has only three rows and three columns.
    Phantom tic-tac-toe is not searched with alpha-beta here, so no order of moves prunes anything.
    I cannot see your marks, so at any level I can fail to block a line.
    I have no answer to that in Phantom tic-tac-toe.
    Phantom tic-tac-toe is not searched with alpha-beta here.
    Phantom tic-tac-toe is not searched with MCTS here, so it has no visits and no UCB1.
    Phantom tic-tac-toe is not searched with MCTS here, so it has no round of MCTS to show.
""")
