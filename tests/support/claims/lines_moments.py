"""Sentences that pick out moments of a game of lines, or gather its tactics."""

import re

from bot.model.search_record import sample
from tests.support.claims.lines_board import TACTIC, TACTICS, does
from tests.support.claims.lines_places import asked_lines, through
from tests.support.claims.lines_review import numbers_in
from tests.support.claims.lines_story import (
    WORTH,
    changes,
    differences,
    is_change,
    is_worth,
    leader,
    limit_at,
    record_at,
)
from tests.support.claims.position import LINES, Position, rank
from tests.support.claims.table import Table, is_rounded, number

claim = Table()

claim(
    f"with best play it was {WORTH} from move {{n}} on, when {{who}} played {{m}}",
    lambda c, worth, n, seat, move: n == changes(c)[-1] and is_change(c, n, seat, move, worth),
)


def can_be_won(position):
    if position.is_over:
        return position.winner is not None
    return any(can_be_won(position.play(move)) for move in position.moves())


claim(
    "it was a dead draw after move {n}: no order of moves could then complete a line",
    lambda c, n: (
        not can_be_won(c.positions[int(n)]) and (n == 1 or can_be_won(c.positions[int(n) - 1]))
    ),
)


@claim(
    f"the (high|low) point for {{who}} was {WORTH}, (last held|first reached) (?:after move {{n}}|at the start)"
)
def point(c, which, seat, worth, how, n):
    outcomes = [{seat: 1, None: 0}.get(leader(each), -1) for each in c.positions]
    extreme = (max if which == "high" else min)(outcomes)
    moves = [ply for ply, each in enumerate(outcomes) if each == extreme]
    n = int(n or 0)
    return n == moves[-1 if how == "last held" else 0] and is_worth(c, n, worth)


def own_figures(c):
    """A score, or a mean result, by move. MCTS's means are taken as given."""

    def figure(n):
        record, line = record_at(c, n), c.subject.whole_game().line
        if limit_at(c, n):
            return max(value for _, value in record["values"])
        run = sample(line.states[n - 1], record["budget"], record["seed"])
        return run.moves[line.actions[n - 1]].mean

    numbers = (n for n in c.turns() if record_at(c, n).get("algorithm", "exact") != "exact")
    return {n: figure(n) for n in numbers}


def is_figure(said, figure):
    return is_rounded(said, (figure + 1) / 2) if "%" in said else number(said) == figure


@claim(
    "my own (score|win rate) (?:favoured me from move {n} on|did not favour me on move {n}, its latest)"
)
def favoured(c, name, since, latest):
    c.figures = own_figures(c)
    doubt = max((n for n, figure in c.figures.items() if figure <= 0), default=0)
    assert (name == "win rate") == (c.level == "mcts")
    if latest:
        return latest == doubt == max(c.figures)
    return since == min((n for n in c.figures if n > doubt), default=None)


claim(
    "the highest was {figure}, on move {n}, and the lowest {figure}, on move {n}",
    lambda c, high, i, low, j: (
        (c.figures[i], c.figures[j]) == (max(c.figures.values()), min(c.figures.values()))
        and is_figure(high, c.figures[i])
        and is_figure(low, c.figures[j])
    ),
)


@claim("the (?:score|win rate) of each move that i chose: (.*)")
def each_figure(c, said):
    rows = {int(n): figure for n, figure in re.findall(r"`(\d+)` (\S+)", said)}
    return list(rows) == list(c.figures) and all(is_figure(rows[n], c.figures[n]) for n in rows)


@claim(
    "(.*) (?:stayed open to {who} throughout|was dead for {who} from the start|was open to {who} until move {n}, when {who} played {m})"
)
def lifetime(c, name, always, never, seat, n, spoiler, move):
    seat = next(each for each in (always, never, seat) if each is not None)
    lines = {name[4:]} if name.startswith("the ") and not c.is_four else set(asked_lines(c))
    assert lines <= set(asked_lines(c)) <= set(LINES[c.is_four]) and c.query.seat in (None, seat)
    alive = sum(bool(lines & set(each.open_lines(seat))) for each in c.positions)
    if n is None:
        return alive == (0 if always is None else len(c.positions))
    return (n, spoiler, move) == (alive, 1 - seat, c.game[alive - 1])


def is_forced(at, move):
    values = at.values()
    others = [each for m, each in values.items() if m != move]
    return all(
        o < 0 and plies <= 6 and rank((o, plies)) < rank(values[move]) for o, plies in others
    )


@claim(rf"{{who}} (never )?played (?:{TACTIC}|a forced move)(?: on moves? ([\d, and]+))?")
def every_tactic(c, seat, never, tactic, said):
    def fits(at, move):
        return at.does(move, TACTICS[tactic]) if tactic else is_forced(at, move)

    numbers = [n for n in c.turns(seat) if fits(c.positions[n - 1], c.game[n - 1])]
    assert TACTICS.get(tactic) == c.query.tactic
    return numbers_in(said or "") == numbers and bool(never) != bool(numbers)


def near_wins(c, seat):
    at, numbers = c.positions, range(1, len(c.positions))
    return [n for n in numbers if at[n].threats(seat) - at[n - 1].threats(seat)]


claim(
    "{who} (never )?came within one move of winning(?: after moves? (.*))?",
    lambda c, seat, never, said: (
        numbers_in(said or "") == near_wins(c, seat) and bool(never) != bool(said)
    ),
)


@claim("after move {n} {who} needed only {ms}(?:, and {who} played {m}(?:, which (.*))?)?")
def near_win(c, n, seat, moves, mover, move, deed):
    at = c.positions[int(n)]
    assert n in near_wins(c, seat) and moves == set(at.wins(seat))
    if move is None:
        return n == len(c.game)
    return (mover, move) == (at.turn, c.game[int(n)]) and does(c, at, move, deed)


claim(
    "{who} never passed up a line that one move would complete",
    lambda c, seat: all(
        c.positions[n].winner == seat for n in c.turns(seat) if c.positions[n - 1].wins(seat)
    ),
)


@claim("a block at {m} was possible on move {n}, and with best play it {means}")
def block_not_made(c, move, n, said):
    c = c.aside(n)
    return [move] == list(c.at.wins(c.foe)) != [c.made] and c.means(move, said)


def can_win(check):
    return lambda c, seat, *args: seat == c.query.seat and check(c, seat, *args)


claim(
    "{who} can force a win {when}, in {plies}",
    can_win(lambda c, seat, n: leader(c.at) == seat and c.at.value()[1] == n),
)
claim(
    "{who} cannot win {when}: every line is blocked",
    can_win(lambda c, seat: not c.at.open_lines(seat)),
)
claim(
    "{who} cannot force a win {when}: that would take a mistake by {who}",
    can_win(lambda c, seat, foe: leader(c.at) != seat != foe and c.at.open_lines(seat)),
)


@claim("best play from move {n}: {play}")
def from_a_move(c, n, said):
    c.at = c.positions[int(n) - 1]
    return c.is_best_play(said, [*c.game[int(n) - 1 : int(n)], *c.at.best()])


@claim("meeting {m} with {m}: {play}")
def meeting(c, opening, reply, said):
    c.at = Position(c.is_four).play(opening)
    return c.is_best_play(said, [reply])


WORTH_THEN = "(?:{means}|had {n} visits?|scored {n})"


@claim(f"`{{n}}` {{m}} {WORTH_THEN}; my {{m}} {WORTH_THEN}")
def passed_over(c, n, *said):
    c, rated = c.aside(n), {c.name(move): each for move, each in record_at(c, n)["values"]}

    def is_so(move, means, visits, score):
        return c.means(move, means) if means else rated[move] == (visits or score)

    return said[0] in c.named[0] and said[4] == c.made and is_so(*said[:4]) and is_so(*said[4:])


claim(
    "only {n} winning lines pass through {m}, against {n} for the best place",
    lambda c, few, move, most: through(c)[move] == few < most == max(through(c).values()),
)


@claim("a search {plies} deep would play (?:the same on|differently on {n} of) {whose} {n} moves?")
def at_depth(c, depth, count, seat, total):
    c.differing = sum(made not in choices for choices, made in differences(c).values())
    said = depth, count or 0, seat, total
    return said == (c.query.number, c.differing, c.query.seat, len(differences(c)))


claim.fixed("There are no odds here: with best play a position is won, drawn or lost.")
