"""Sentences about a whole game of lines: how it was won, and the chances missed."""

from tests.support.claims.lines_board import does
from tests.support.claims.lines_values import GRADE, is_soon
from tests.support.claims.position import LINES, Position, cells_of
from tests.support.claims.table import Table

claim = Table()


def winner(c):
    return c.match.winner if c.match and c.match.status == "resigned" else c.winner


def rated(c, seat):
    count, numbers = int(c.query.number or 0), c.turns(seat)
    numbers = numbers[:count] if count > 0 else numbers[count:]
    return [n for n in numbers if not c.named or c.game[n - 1] in set().union(*c.named)]


def value_at(c, n):
    return c.positions[n - 1].value()


claim("nobody has won: {ending}", lambda c, said: "still" in said and c.ended(said))
claim(
    "but {who} {v} a forced win, in {plies}",
    lambda c, seat, n: c.at.value() == (1 if seat == c.me else -1, n),
)
claim(
    "nobody won: the board filled up with no line completed",
    lambda c: c.is_finished and c.winner is None,
)


@claim("move {n} spoilt the last line that was open to either player")
def last_line_spoilt(c, n):
    before, after = (p.open_lines(0) | p.open_lines(1) for p in c.positions[int(n) - 1 :][:2])
    return before and not after


claim("{who} did not win", lambda c, seat: seat == c.query.seat == 1 - winner(c))
claim("{ending} before any line was completed", lambda c, said: c.ended(said) and not c.is_finished)


@claim("{who} won with {lines}, by playing {m} on move {n}")
def won_with(c, seat, lines, move, n):
    is_last = (seat, move, n) == (c.winner, c.game[-1], len(c.game))
    return is_last and c.are_lines(lines, seat, c.positions[-2].wins(seat)[move], are_complete=True)


@claim("the winning squares: (.*)")
def winning_squares(c, said):
    lines = (LINES[c.is_four][name] for name in c.positions[-2].wins(c.winner)[c.game[-1]])
    return c.squares_in(said) == {cell for line in lines for cell in cells_of(line)}


@claim("after move {n}, {m}, no defence could stop the win")
def unstoppable(c, first, move):
    def is_won(n):
        outcome, plies = c.positions[n - 1].values()[c.game[n - 1]]
        return outcome > 0 and plies <= 6

    first, turns = int(first), c.turns(c.winner)
    assert first - 2 not in turns or not is_won(first - 2)
    return (
        move == c.game[first - 1] and first in turns and all(is_won(n) for n in turns if n >= first)
    )


@claim("`{n}` {steps}(?:, which (.*))?")
def step(c, n, steps, deed):
    c = c.aside(n)
    return steps == [["xo"[c.me], c.made]] and does(c, c.at, c.made, deed)


def last_stand(what, check):
    def checked(c, n, seat, *args):
        before, move = c.positions[-3], c.game[-2]
        faced = set(before.wins(c.winner))
        return (n, seat) == (len(c.game) - 1, before.turn) and check(c, faced, move, *args)

    claim(f"on move {{n}} {{who}} {what}", checked)


last_stand(
    "faced threats at {ms}, and could block only one",
    lambda c, faced, move, said: said == faced and len(faced) > 1,
)
last_stand(
    "had to block {m}, and that gave away the square above",
    lambda c, faced, move, said: faced == {move} and said == move == c.game[-1],
)
last_stand(
    "played {m}, and did not block {m}",
    lambda c, faced, move, said, left: faced == {left} and said == move != left,
)
last_stand(
    "played {m}, and that gave away the square above",
    lambda c, faced, move, said: not faced and said == move == c.game[-1],
)


@claim(f"the (turning point|worst) was {{whose}} move {{n}}, {{m}}, {GRADE}: (.*)")
def turning_point(c, title, seat, n, move, grade, better):
    erring = 1 - (c.query.seat if c.query.kind.name == "WENT_WRONG" else winner(c) or 0)
    numbers = rated(c, seat) if title == "worst" else c.turns(erring)
    blunders = set(numbers) & set(c.errors(seat, Position.is_blunder))
    assert n in (blunders or set(numbers) & set(c.errors(seat)))
    return c.go_to(n) and (move, grade) == (c.made, c.grade(move)) and c.was_better(better)


claim(
    "(moves decide this game, not luck|the only chance is in my random simulations): there are no dice, and nothing is hidden",
    lambda c, said: said.startswith("the only") == (c.level == "mcts"),
)

claim(
    "{who} did not lose: {ending}",
    lambda c, seat, said: seat == c.query.seat and winner(c) != 1 - seat and c.ended(said),
)
claim(
    "{when} {me} played {M}, which {means}",
    lambda c, move, said: move == c.made and c.means(move, said),
)
ANY = "(?:any {choice}|{ms})"
claim(
    f"{{me}} (?:can|could) still avoid losing (?:then|{{when}}): {ANY} holds at least a draw",
    lambda c, moves: c.me == c.query.seat and (moves or set(c.values)) == c.having(0) | c.having(1),
)
claim(
    f"{{me}} (?:can|could) play on, though lost in theory (?:then|{{when}}): {ANY} avoids a loss within 6 plies",
    lambda c, moves: c.at.value()[0] < 0 and (moves or set(c.values)) == c.lasting(),
)
claim(
    "nothing (?:can|could) save {me} (?:then|{when}): against best play every {choice} loses within {plies}",
    lambda c, n: c.me == c.query.seat and c.at.value() == (-1, n) and n <= 6,
)


@claim("{foe} {v} (not lost|lost|lost in theory) here: with best play {result}")
def while_waiting(c, state, said):
    value = c.at.value()
    true = "not lost" if value[0] <= 0 else "lost" if is_soon(value) else "lost in theory"
    return c.foe == c.query.seat and state == true and c.results_in(said, value)


def earlier_turns(c):
    return [n for n in c.turns(c.query.seat) if n <= len(c.subject.line.moves)]


@claim(
    "(in theory )?{whose} last chance was move {n}: {ms}, instead of {m}, would have held at least a draw"
)
def last_chance(c, theory, seat, n, moves, made):
    assert seat == c.query.seat
    assert n == max(each for each in earlier_turns(c) if value_at(c, each)[0] >= 0)
    c = c.aside(n)
    is_so = made == c.made and moves == c.having(0) | c.having(1) and made not in moves
    return is_so and bool(theory) != is_soon(c.values[made])


@claim(
    "on move {n} {who} could have lasted longer: {ms}, instead of {m}, would have avoided a loss within 6 plies"
)
def could_have_lasted(c, n, seat, moves, made):
    later = [m for m in c.errors(seat, Position.is_blunder) if m > n and m in earlier_turns(c)]
    assert all(is_soon(value_at(c, each)) for each in later)
    c = c.aside(n)
    is_so = made == c.made and c.at.is_blunder(made) and moves == c.lasting()
    return is_so and c.me == seat == c.query.seat and c.at.value()[0] < 0


claim(
    "against perfect play {who} had been lost from the start",
    lambda c, seat: seat == c.query.seat and {value_at(c, n)[0] for n in earlier_turns(c)} == {-1},
)


def winning_turns(c, seat):
    assert seat == c.query.seat or c.query.aspect == "both"
    return [n for n in c.turns(seat) if value_at(c, n)[0] > 0]


def wins_at_hand(c, seat):
    end = c.positions[-1]
    return not end.is_over and end.value()[0] == (1 if seat == end.turn else -1)


claim(
    "{who} never had a forced win: perfect defence always held at least a draw",
    lambda c, seat: not (winning_turns(c, seat) or wins_at_hand(c, seat)),
)
claim(
    "{who} (?:had|{v}) a forced win (?:now|when the game ended), in {plies}",
    lambda c, seat, n: wins_at_hand(c, seat) and c.positions[-1].value()[1] == n,
)
claim(
    "{who} first had a forced win on move {n}(, in theory)?",
    lambda c, seat, n, theory: (
        n == winning_turns(c, seat)[0] and bool(theory) != is_soon(value_at(c, int(n)))
    ),
)
claim(
    "{who} missed no win, and took the fastest way each time",
    lambda c, seat: all(c.game[n - 1] in c.positions[n - 1].best() for n in winning_turns(c, seat)),
)
INSTEAD = "{ms} (wins (?:at once|in {plies})), but {who} played {m}, which {means}"


@claim(f"`{{n}}` {INSTEAD}")
def instead(c, n, best, _, plies, seat, made, said):
    assert n in winning_turns(c, seat)
    c = c.aside(n)
    is_best = best == set(c.at.best()) and c.at.value() == (1, plies or 1)
    return is_best and made == c.made not in best and c.means(made, said)


@claim(f"{{who}} missed a (faster )?win on move {{n}}(, though only in theory)?: {INSTEAD}")
def missed(c, seat, faster, n, theory, *how):
    assert instead(c, n, *how)
    assert c.go_to(n)
    is_faster = c.values[c.made][0] > 0
    return seat == c.me and bool(faster) == is_faster and bool(theory) != is_soon(c.at.value())
