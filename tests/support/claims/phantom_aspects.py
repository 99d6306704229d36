"""Sentences of phantom's finer questions: guesses, guarantees, forks and near wins."""

import re
from functools import cache

from tests.support.claims.lines_case import meaning
from tests.support.claims.phantom import BOARD, is_a, top
from tests.support.claims.phantom_beliefs import LINE, LINES, free, lines_asked
from tests.support.claims.phantom_case import NAMES, estimates_of, typed
from tests.support.claims.phantom_outcome import passed_over
from tests.support.claims.table import Table, is_rounded, number

claim = Table()
SQUARES = frozenset(NAMES)
MARKS_ON = "(?:no mark|a mark on {m}|marks on {ms})"


def is_a_line(marks):
    return any(line <= marks for line in LINES.values())


@cache
def assured_by(square, mine, found, worlds):
    """The worst case of a try. The opponent's possible sets of marks are carried along in full."""
    taken = frozenset(theirs for theirs in worlds if square in theirs)
    results = [assured(mine, found | {square}, taken)] if taken else []
    if taken != worlds:
        mine |= {square}
        replies = frozenset(w | {reply} for w in worlds - taken for reply in SQUARES - mine - w)
        if is_a_line(mine) or any(map(is_a_line, replies)):
            results.append(1 if is_a_line(mine) else -1)
        else:
            is_full = all(mine | theirs == SQUARES for theirs in replies)
            results.append(0 if is_full else assured(mine, found, replies))
    return min(results)


def assured(mine, found, worlds):
    return max(assured_by(square, mine, found, worlds) for square in SQUARES - mine - found)


def theirs_on(turn, board):
    return SQUARES - set(board.moves()) - turn.held[turn.seat]


def guarantees(turn):
    mine, found = turn.held[turn.seat], turn.found[turn.seat]
    worlds = frozenset(theirs_on(turn, board) for board in turn.boards(turn.seat))
    return {square: assured_by(square, mine, found, worlds) for square in turn.untried(turn.seat)}


@claim("trying {ms} guarantees {me} a (?:(win) {when}|draw {when}, but nothing guarantees a win)")
def guaranteed(c, squares, win):
    each = guarantees(c.turn)
    return max(each.values()) == bool(win) and squares == {s for s in each if each[s] == bool(win)}


claim(
    "no square guarantees {me} a win {when}, or even a draw",
    lambda c: max(guarantees(c.turn).values()) < 0,
)


@claim("no strategy guarantees o a draw")
def second_player(c):
    none = frozenset()
    return assured(none, none, frozenset(frozenset({square}) for square in NAMES)) < 0


@claim("(?:it is certain that there is no mark on {ms}|no untried square is certain to be free)")
def surely_free(c, squares):
    return (squares or set()) == set.intersection(*(set(b.moves()) for b in c.turn.boards(c.me)))


@claim("{when}, by my estimate, {me} wins {figure} of the time, draws {figure} and loses {figure}")
def win_draw_loss(c, *said):
    win, draw, loss = (number(each.strip("<>%")) / 100 for each in said)
    assert abs(win + draw + loss - 1) < 0.021 and min(win, draw, loss) >= 0
    return abs(win - loss - top(c)) < 0.016


@claim(
    "if {m} is taken, that costs no turn and leaves {n} of {n} boards?, "
    "and the next try is {m}, at {figure}"
)
def next_try(c, square, left, boards, then, worth):
    view = c.line.states[c.number - 1].view(c.me)
    weights, values, _ = estimates_of(view._replace(found=view.found | 1 << NAMES.index(square)))
    taken = {board for board in c.turn.boards(c.me) if square not in board.moves()}
    assert set(weights) == taken and (left, boards) == (len(taken), len(c.turn.boards(c.me)))
    return values[then] > max(values.values()) - 1e-8 and is_rounded(worth, values[then])


claim(
    "{m} cannot be taken: it is free on every board",
    lambda c, square: free(c, square) > 1 - 1e-9,
)


def has_a_fork(c, seat):
    return c.chance(lambda board: len(board.wins(seat)) > 1)


def makes_a_fork(c):
    return {s: c.chance(lambda board, s=s: is_a("a fork", board, s)) for s in c.values}


claim("{who} has no fork {when}", lambda c, seat: not has_a_fork(c, seat))
claim(
    "by my estimate the chance that {who} has a fork {when}, two free squares that would each win, is {figure}",
    lambda c, seat, chance: is_rounded(chance, has_a_fork(c, seat)),
)
claim(
    "{me} would win at {ms}, if it is free",
    lambda c, squares: squares == {s for board in c.turn.boards(c.me) for s in board.wins(c.me)},
)
claim("no try makes one for {me} yet", lambda c: not any(makes_a_fork(c).values()))


@claim("{my} likeliest try to make one is {ms}, at {figure}")
def making_a_fork(c, squares, chance):
    each = makes_a_fork(c)
    most = max(each.values())
    return squares == {s for s in each if each[s] > most - 1e-9} and is_rounded(chance, most)


def has_two(c, name):
    return c.chance(lambda board: len(theirs_on(c.turn, board) & LINES[name]) == 2)


@claim(
    f"by my estimate the chance that {{foe}} has two marks in the {LINE} {{when}} is {{figure}}"
    "(, and no line is likelier)?"
)
def two_in_a_line(c, name, chance, most):
    is_the_most = has_two(c, name) > max(has_two(c, each) for each in LINES) - 1e-8
    return is_rounded(chance, has_two(c, name)) and (
        is_the_most if most else name in lines_asked(c)
    )


claim(
    f"{LINE}: {{figure}}(, but blocked)?",
    lambda c, name, chance, blocked: (
        is_rounded(chance, has_two(c, name))
        and bool(blocked) == bool(has_two(c, name) and LINES[name] & c.turn.held[c.me])
    ),
)
claim(
    "{foe} cannot have two marks in any line {when}",
    lambda c: not any(has_two(c, name) for name in LINES),
)


def chances_to_win(c, seat):
    """By the number of moves made."""
    assert not c.subject.is_locked, "a leak"
    return [set(turn.truth.wins(seat)) for turn in c.turns[: len(c.turns) - c.is_finished]]


@claim(
    "after move {n}, {who} needed only {m} to win, and (?:{who} took it on move {n}|it stayed free)"
)
def near_win(c, made, seat, square, taker, taken):
    assert [square in each for each in chances_to_win(c, seat)].index(True) == made
    if taken is None:
        return square in c.turns[-1].truth.moves()
    before, after = c.turns[int(taken) - 1 : int(taken) + 1]
    return square in after.held[taker] - before.held[taker]


claim("{who} never came within one move of winning", lambda c, s: not any(chances_to_win(c, s)))
claim(
    "{who} passed over a win at {ms} on move {n}",
    lambda c, seat, squares, n: n in c.numbers(seat) and squares == passed_over(c, int(n)),
)


def is_a_guess(turn, made, board):
    return board in turn.boards(turn.seat) and made in board.best()


@claim(
    f"on move {{n}} (?:i guessed {BOARD}, (?:at random from {{n}} possible boards|the only board possible)"
    f"|no board was likelier than {BOARD}, at {{figure}}), and (?:that was right|the truth was {BOARD})"
)
def supposed(c, n, guess, count, likeliest, chance, truth):
    turn, made = c.turns[int(n) - 1], c.game[int(n) - 1]
    board = typed(guess or likeliest, turn.seat)
    assert not c.subject.is_locked and turn.seat == c.bot and bool(guess) == (c.level == "easy")
    assert (typed(truth, turn.seat) if truth else board) == turn.truth
    assert bool(truth) == (board != turn.truth)
    if not getattr(c, "is_at_the_guess", False):
        c.is_at_the_guess = c.go_to(n)
    if guess:
        return is_a_guess(turn, made, board) and (count or 1) == len(turn.boards(turn.seat))
    weights = c.estimates(int(n))[0]
    return weights[board] > max(weights.values()) - 1e-8 and is_rounded(chance, weights[board])


@claim(f"i played for the board that i guessed, {BOARD}, where (?:{{ms}}|nothing) needed blocking")
def played_for(c, guess, squares):
    board = typed(guess, c.me)
    return is_a_guess(c.turn, c.made, board) and (squares or set()) == set(board.wins(1 - c.me))


claim(
    "{n} boards? fits? what {who} (?:had|{v}) seen {when}",
    lambda c, n, seat: seat == c.knower and n == len(c.turn.boards(seat)),
)
claim(
    "(`[xo./]{11}`(?: `[xo./]{11}`)*)",
    lambda c, listing: (
        {typed(each, c.me) for each in re.findall(BOARD, listing)} == set(c.turn.boards(c.knower))
    ),
)
claim(
    "at the hard level i guess no one board: i weigh all that fit what i have seen",
    lambda c: c.level == "hard",
)
claim(
    "the board that i guessed stays hidden until the game ends, as it has my marks",
    lambda c: c.level == "easy" and c.subject.is_locked,
)
claim(
    "whether anyone has been one move from winning stays hidden until the end",
    lambda c: c.subject.is_locked,
)
claim(
    f"(?:at the end|{{when}}) the true board was {BOARD}",
    lambda c, board: not c.subject.is_locked and typed(board, c.me) == c.turn.truth,
)
claim(
    f"{{who}}, as {{who}}, had {MARKS_ON}",
    lambda c, seat, same, one, many: (
        not c.subject.is_locked and seat == same and (many or {one} - {None}) == c.turn.held[seat]
    ),
)
claim(
    f"(you|<@\\d+>) {{v}} {MARKS_ON}",
    lambda c, who, one, many: (
        c.seat(who) == c.knower and (many or {one} - {None}) == c.turn.held[c.knower]
    ),
)


@claim("with every mark in view, {ms} was best on move {n}: it {means}")
def true_best(c, squares, n, said):
    assert n == c.number if c.is_past else n in c.numbers(c.query.seat or 0)
    c.go_to(n)
    return squares == set(c.turn.truth.best()) and meaning(c.turn.truth.value()) == said


@claim("{whose} worst was {m} on move {n}, where {m} was best")
def worst(c, seat, square, n, best):
    is_so = c.mistakes(seat)[n] == max(c.mistakes(seat).values())
    return is_so and square == c.game[int(n) - 1] and c.loss(best, int(n)) < 1e-8


@claim("by my estimate {whose} (highest|lowest) expected result was {figure}, before move {n}")
def extreme(c, seat, which, worth, n):
    each = {n: max(c.estimates(n)[1].values()) for n in c.numbers(seat)}
    most = (max if which == "highest" else min)(each.values())
    return not c.subject.is_locked and abs(each[n] - most) < 1e-8 and is_rounded(worth, most)


@claim(
    f"the {LINE} (?:closed to x on move {{n}}|stayed open to x), "
    "and (?:closed to o on move {n}|stayed open to o)"
)
def closed(c, name, *moves):
    def first_mark(seat):
        return next((n for n, turn in enumerate(c.turns) if turn.held[seat] & LINES[name]), None)

    assert not c.subject.is_locked and name in lines_asked(c)
    return moves == (first_mark(1), first_mark(0))


claim.fixed("""
    That allows for every possible board and every reply, however lucky.
    Each is three rows from the top, with a dot for an empty square.
    A player is never told that one of their marks has been found.
    All that they learn of the other's turn is that one more mark has been placed.
    So a player knows only their own marks, and those that they have run into themselves.
    On the true board, a line closes to a player when the other puts a mark in it.
    First try any square that would complete your line: it wins, or costs no turn.
    Otherwise block where a line is likeliest, or make two in a row, and vary your choices.
    Going second, you may need to block as early as your second mark.
    Running into a mark is free information: it costs no turn, and rules boards out.
    So try the squares that you would want anyway, such as one that completes a line.
""")


claim("{who} went first", lambda c, seat: seat == c.turns[0].seat)


@claim("but no strategy guarantees x a win, since o may happen on every right square")
def first_player(c):
    none = frozenset()
    return assured(none, none, frozenset({none})) < 1


def wins_faced(c, n):
    turn = c.turns[int(n) - 1]
    assert not c.subject.is_locked and c.query.seat in (None, turn.seat)
    return turn.truth.wins(1 - turn.seat)


@claim("(?:(one block was not enough)|no block was needed) on move {n}")
def no_single_block(c, is_a_fork, n):
    return len(wins_faced(c, n)) > 1 if is_a_fork else not wins_faced(c, n)


claim(
    "{m} on move {n} blocks the (.*)",
    lambda c, square, n, lines: wins_faced(c, n) == {square: set(re.split(", | and ", lines))},
)
