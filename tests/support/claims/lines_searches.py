"""Sentences about a depth-limited search's findings, scores and evaluations."""

from math import inf

from tests.support.claims.lines_case import DEPTHS, meaning
from tests.support.claims.position import WEIGHTS
from tests.support.claims.table import Table, is_rounded, number

claim = Table()
SEARCH = "my search, {plies} deep,"


def scores(c):
    return c.at.scores(c.depth)


def exact_scores(c):
    return {move: outcome * (c.at.win - plies) for move, (outcome, plies) in c.values.items()}


def found(finding, check):
    def checked(c, depth, *args):
        assert c.record["cut_short"] or depth == DEPTHS[c.is_four][c.level]
        return depth == c.depth and c.made == c.choice_at(c.at, depth) and check(c, *args)

    claim(f"{SEARCH} {finding}", checked)


found(
    "found that {m} {means}",
    lambda c, move, said: move == c.made and move in c.having(1, c.depth) and c.means(move, said),
)
found(
    "found that every {choice} loses, and none more slowly",
    lambda c: c.having(-1, c.depth) == set(c.values) and c.made in c.at.best(),
)
found(
    "found that every {choice} but {m} loses",
    lambda c, move: set(c.values) - c.having(-1, c.depth) == {move},
)
found(
    "(?:found that {ms} loses?, and )?rated no {choice} above {m}",
    lambda c, losing, move: move == c.made and (losing or set()) == c.having(-1, c.depth),
)


def passed_over(reason, check):
    def checked(c, move, depth, *args):
        return move in c.meant() and depth == c.depth and check(c, move, *args)

    claim(f"i passed over {{M}} because {SEARCH} {reason}", checked)


passed_over(
    "rated it level with {m}, and ties go to the (?:first square in reading order|leftmost column)",
    lambda c, move, made: (
        scores(c)[move] == scores(c)[made] and made == c.made == c.first_of({move, made}, False)
    ),
)
passed_over(
    "found that it {means}",
    lambda c, move, said: move in c.having(-1, c.depth) and c.means(move, said),
)
passed_over(
    "rated it below {m}: {n} against {n}",
    lambda c, move, made, low, high: (
        made == c.made and scores(c)[move] == low < high == scores(c)[made]
    ),
)
claim(
    "my search stopped at {plies}, too soon to see that {m} is better: the horizon effect",
    lambda c, depth, move: (
        depth == c.depth
        and c.values[move][0] > c.values[c.made][0]
        and scores(c)[move] <= scores(c)[c.made]
    ),
)
claim("time ran out before the search was done", lambda c: c.record["cut_short"])


@claim("(?:scores|the solver ran out of time, so i have only estimates,) {plies} deep")
def scores_heading(c, depth):
    c.shown_depth = depth
    return True


@claim(r"{n}(?:, {means}| \(estimate\)): {ms}")
def scores_row(c, score, said, moves):
    value = c.values[min(moves)]
    is_seen = (value[0] and value[1] <= c.shown_depth) or c.at.empty <= c.shown_depth
    having = {move for move, each in c.at.scores(c.shown_depth).items() if each == score}
    return moves == having and said == (meaning(value) if is_seen else None)


claim(
    "by those, no {choice} beats {m} {when}",
    lambda c, move: move == c.choice_at(c.at, c.shown_depth),
)


def latest_search(c, n):
    """The case of the bot's move that was asked about, or that led to the position."""
    assert n == (c.number if c.is_bots else c.number - 1)
    return c.aside(n), c.match.moves[int(n) - 1].record


@claim("my own search, {plies} deep, saw no ending, and estimated my move {n} at {n} for me")
def own_estimate(c, depth, n, score):
    c, record = latest_search(c, n)
    is_unseen = depth < min(c.at.empty, c.at.win - abs(score))
    return depth == record["budget"] and score == c.at.scores(depth)[c.made] and is_unseen


claim(
    "my own simulations gave my move {n} a win rate of {figure}, draws as half",
    lambda c, n, rate: (
        latest_search(c, n)[1]["algorithm"] == "mcts" and 0 <= number(rate.strip("<>%")) <= 100
    ),
)


def is_asked(c, figure):
    c.figure = figure
    return c.query.number in (None, figure)


@claim("{n} is an estimate from the evaluation function: higher is better for {me}")
def estimate(c, figure):
    return (
        is_asked(c, figure)
        and figure in scores(c).values()
        and c.depth < min(c.at.empty, c.at.win - abs(figure))
    )


@claim("{n} means that with best play by both sides {result}")
def score_means(c, figure, said):
    return is_asked(c, figure) and c.results_in(
        said, ((figure > 0) - (figure < 0), c.at.win - abs(figure))
    )


claim(
    "{n} is off the scale, which ends at ±{n}",
    lambda c, figure, top: is_asked(c, figure) and abs(figure) > top == c.at.win - 1,
)
claim(
    "{n} would be an estimate from the evaluation function, favouring {who}",
    lambda c, figure, seat: (
        is_asked(c, figure) and abs(figure) < c.at.win - 42 and (seat == c.me) == (figure > 0)
    ),
)
claim(
    "{n} would mean a (win|loss) in {plies}",
    lambda c, figure, end, n: (
        is_asked(c, figure) and figure == (c.at.win - n) * (1 if end == "win" else -1)
    ),
)
claim(
    "but the board has only {n} empty squares?",
    lambda c, n: n == c.at.empty < c.at.win - abs(c.figure),
)
claim(
    "but a win takes an odd number of plies, and a loss an even one",
    lambda c: (c.at.win - abs(c.figure)) % 2 != (c.figure > 0),
)


@claim("(?:{when} that is the score of {ms}|no move {when} has that score)")
def score_of(c, moves):
    scales = [scores(c)] if c.depth else []
    scales += [] if c.depth and c.is_four else [exact_scores(c)]
    havings = [{move for move, each in scale.items() if each == c.figure} for scale in scales]
    if c.query.number is None:
        assert moves & (c.meant() if c.named else {c.made} if c.made else set(c.at.best()))
    return (moves or set()) == next(filter(None, havings), set())


claim(
    r"a finished game scores ±\({n} − depth\), from {my} side, and a draw 0",
    lambda c, win: win == c.at.win,
)
claim(
    "{figure} can only be a mean or a ucb1 value, from mcts",
    lambda c, text: c.query.number % 1 and is_rounded(text, c.query.number),
)
claim(
    r"in the search chapter's terms \(x is max; \+1, 0, −1\) the position is worth {n}",
    lambda c, worth: worth == c.at.value()[0] * (-1) ** c.me,
)
claim(
    "plain minimax visits {n} nodes here, alpha-beta {n}",
    lambda c, *counts: counts == (c.at.nodes(None), c.at.alpha_beta(None)[0]),
)


@claim("the board (?:as it stands|before that|after {steps}) evaluates to {n}, for {me}")
def evaluates(c, steps, total):
    c.features = [c.follow(steps or [])[-1].features(seat) for seat in (c.me, c.foe)]
    return total == c.follow(steps or [])[-1].evaluation(c.me)


@claim("{m} scored {n}: the evaluation of the board {plies} ahead, where my search stopped")
def scored(c, move, total, depth):
    """The leaf is on the first line that keeps the score."""
    leaf = c.after(move)
    for ply in range(1, depth):
        children = map(leaf.play, leaf.moves())
        leaf = next(
            p for p in children if p.negamax(ply + 1, depth, -inf, inf) * (-1) ** (ply + 1) == total
        )
    c.features, c.leaf = [leaf.features(seat) for seat in (c.me, c.foe)], leaf
    return depth == c.depth and total == scores(c)[move] == leaf.evaluation(c.me)


claim("the line that my search expected: {steps}", lambda c, steps: c.follow(steps)[-1] == c.leaf)
claim(
    "no evaluation is needed after {steps}, since that ends the game",
    lambda c, steps: c.follow(steps)[-1].is_over,
)
claim("open to {who}: {n} lines?", lambda c, seat, n: n == c.features[seat != c.me]["open"])
claim(
    "{n} − {n} = {n}",
    lambda c, a, b, total: [a, b, total] == [*(each["open"] for each in c.features), a - b],
)
claim(r"weight × \({my} count − {their} count\)", lambda c: True)
claim(
    r"(open threes|open twos|centre discs): {n} × \({n} − {n}\) = {n}",
    lambda c, name, weight, a, b, total: (
        [weight, a, b, total]
        == [WEIGHTS[name], *(each[name] for each in c.features), weight * (a - b)]
    ),
)
claim(
    "a positive score is good for {me}, and a negative one for {foe} {when}",
    lambda c: c.query.option == "sign",
)
claim.fixed("Scores are from the side of the player to move.")
