"""Sentences about what a move does on the board: wins, blocks, threats and forks."""

import re
from copy import copy

from tests.support.claims.lines_values import claim as values_claim
from tests.support.claims.position import LINES
from tests.support.claims.table import Table, check_text

claim = Table()
TACTICS = {
    "a block": "block",
    "a fork": "fork",
    "a defence against a fork": "stop-fork",
    "a threat": "threat",
    "a winning move": "win",
}
TACTIC = f"({'|'.join(TACTICS)})"


def new_threats(c, move):
    return c.after(move).threats(c.me) - c.at.threats(c.me)


def does(c, position, move, deed):
    """Checks a clause about a move in another position."""
    there = copy(c)
    there.at = position
    deeds = re.sub(" and (?=makes|sets up|threatens)", f". {move} ", deed) if deed else None
    return not deeds or list(check_text(there, f"{move} {deeds}.", claim))


@claim("(?:for example|as an example of a (losing) move), (.*)")
def example(c, losing, said):
    assert list(check_text(c, said, [*claim, *values_claim]))
    among = c.having(-1) if losing else c.meant()
    return len(among) > 1 and c.it in among


@claim("{it} (?!lies|lets|gives)(.*?)(, which is forced)?, but ((?:lets|gives away) .*)")
def does_but_allows(c, move, does, forced, allows):
    is_forced = list(c.at.wins(c.foe)) == [move] and not c.at.wins(c.me)
    parts = f"{move} {does}. {move} {allows}."
    return list(check_text(c, parts, [*claim, *values_claim])) and bool(forced) == is_forced


@claim("{it} (?:also )?threatens to make {fork} with {ms}")
def threatens_a_fork(c, move, name, moves):
    return moves == c.at.forks_threatened(move) and c.is_fork(name, c.after(move), c.me, moves)


@claim("{it} (?:also )?completes {lines} and wins")
def wins(c, move, lines):
    return c.are_lines(lines, c.me, c.at.wins(c.me)[move], are_complete=True)


@claim("{it} (?:also )?blocks {lines}")
def blocks(c, move, lines):
    return c.are_lines(lines, c.foe, c.at.wins(c.foe)[move])


@claim("{it} (?:also )?makes {fork}")
def forks(c, move, name):
    return c.at.does(move, "fork") and (c.at.wins(c.me) or c.is_fork(name, c.at, c.me, [move]))


@claim("{it} (?:also )?stops {fork}( for now)?")
def stops(c, move, name, for_now):
    after = c.after(move)
    returns = any(after.play(reply).forks(c.foe) for reply in list(after.wins(c.me))[:1])
    is_named = c.is_fork(name, c.at, c.foe, c.at.forks(c.foe))
    return c.at.does(move, "stop-fork") and is_named and returns == bool(for_now)


@claim(
    "(?:{me} (played|did play|should play) ){M}(?: {when})? to (complete|block|make|stop) (.*?)(?: and win)?"
)
def aimed(c, played, move, verb, what):
    """A purpose is claimed only where the search reached the ending that is at stake."""
    assert move == (c.made if played != "should play" else c.first_of(c.at.best(), True))
    need = {"complete": 1, "block": 2, "make": 3}.get(verb, 4)
    assert not c.is_sampled
    assert need <= (c.depth or need)
    lost = c.having(-1, need)
    assert move in c.having(1, need) if need % 2 else lost and move not in lost
    if need == 4:
        return stops(c, move, what.removesuffix(" for now"), what.endswith(" for now"))
    return {"complete": wins, "block": blocks, "make": forks}[verb](c, move, what)


@claim(
    "{it} (?:also )?threatens to complete {lines}, and with a threat already there {foe} cannot block (?:both|all of) {ms}"
)
def adds_a_threat(c, move, lines, moves):
    after = c.after(move)
    assert moves == set(after.wins(c.me)) and len(moves) > 1 and not after.wins(c.foe)
    return c.at.wins(c.me) and c.are_lines(lines, c.me, new_threats(c, move))


@claim("{it} (?:also )?threatens to complete {lines}(?:, so {foe} must play {m})?")
def threatens(c, move, lines, reply):
    after = c.after(move)
    assert after.wins(c.foe) or list(after.wins(c.me)) == [reply]
    assert not (reply and after.wins(c.foe))
    return c.are_lines(lines, c.me, new_threats(c, move))


@claim("that block gives away the square above, which wins")
def stacked(c):
    (reply,) = c.after(c.focus).wins(c.me)
    return reply in c.after(c.focus).play(reply).wins(c.me)


@claim("{it} (?:also )?sets up {lines} for later")
def prepares(c, move, lines):
    after = c.after(move)
    return c.are_lines(lines, c.me, after.nearly(c.me) - c.at.nearly(c.me) - after.threats(c.me))


@claim("that is two threats at once: {foe} cannot block (both|all of) {ms}")
def two_threats(c, every, moves):
    return moves <= set(c.after(c.focus).wins(c.me)) and (len(moves) == 2) == (every == "both")


@claim(
    "left alone, {foe} could play {ms} and have (three in a line with both ends free|two threats at once)"
)
def left_alone(c, moves, shape):
    is_three = all(c.at.is_open_three(move, c.foe) for move in moves)
    return moves == c.at.forks(c.foe) and is_three == shape.startswith("three")


@claim(r"{it} lies on (\d+|no) lines? still open to {me}(?:, and spoils {n} that {foe} had begun)?")
def quiet(c, move, count, spoilt):
    square, lines = c.at.moves()[move], LINES[c.is_four]
    mine, theirs = (
        [lines[n] for n in c.at.open_lines(s) if lines[n] & square] for s in (c.me, c.foe)
    )
    begun = sum(bool(line & c.at.marks[c.foe]) for line in theirs)
    return count == str(len(mine) or "no") and (spoilt or 0) == begun


@claim("{it} lets {foe} (?:complete {lines}|win(?= with))(?: with {ms})?")
def ignores(c, move, lines, replies):
    replies = replies or {lines.partition("stack in ")[2]}
    left = {m: each for m, each in c.after(move).wins(c.foe).items() if m != move}
    are_named = not lines or c.are_lines(lines, c.foe, set().union(*left.values()))
    return replies == set(left) and are_named


@claim("{it} gives away the square above, which completes {lines}")
def gives_away(c, move, lines):
    return c.are_lines(lines, c.foe, c.after(move).wins(c.foe)[move])


@claim("{ms} would give away the square above, which completes {lines}")
def gifts(c, moves, lines):
    opened = {m: c.after(m).wins(c.foe)[m] for m in c.at.moves() if m in c.after(m).wins(c.foe)}
    return moves == set(opened) and c.are_lines(lines, c.foe, set().union(*opened.values()))


@claim("{it} lets {foe} make {fork} with {ms}")
def allows_fork(c, move, name, replies):
    return replies == c.after(move).forks(c.foe) and c.is_fork(name, c.after(move), c.foe, replies)


@claim("(?:the block is forced: (?=any))?(any other|but every) {choice} lets {foe} win at once")
def others_lose(c, which):
    safe = {move for move in c.at.moves() if not c.after(move).wins(c.foe)}
    return safe == ({c.focus} if which == "any other" else set())


@claim("(?:it is too late {when}: )?{me} cannot block (both|all of) {ms}")
def too_late(c, every, moves):
    return (
        moves == set(c.at.wins(c.foe))
        and (len(moves) == 2) == (every == "both")
        and not c.at.wins(c.me)
    )


@claim(f"yes, {{M}} {{when}} (was|would have been|would be) {TACTIC}")
def is_tactic(c, move, was, tactic):
    is_asked = move in (c.named[0] if c.named else [c.made]) and TACTICS[tactic] == c.query.tactic
    return is_asked and c.at.does(move, TACTICS[tactic]) and (was == "was") == (move == c.made)


@claim("yes, {M} {when} (was|would have been|would be) a block, and a win too")
def blocks_and_wins(c, move, was):
    return (
        move in c.at.wins(c.foe) and move in c.at.wins(c.me) and (was == "was") == (move == c.made)
    )


def not_a(reason, check):
    def checked(c, move, was, tactic, *args):
        assert move in (c.named[0] if c.named else [c.made])
        assert (was == "was not") == (move == c.made)
        assert TACTICS[tactic] == c.query.tactic
        assert tactic != "a block" or move not in c.at.wins(c.foe)
        return not c.at.does(move, c.query.tactic) and check(c, c.after(move), *args)

    claim(
        f"(?:no, |not yet, )?{{M}}(?: {{when}})? (was not|would not have been|would not be) {TACTIC}: {reason}",
        checked,
    )


not_a("it wins the game outright", lambda c, after: after.winner == c.me)
not_a("it lets {foe} win at once", lambda c, after: after.wins(c.foe))
not_a(
    "it still allows {fork}",
    lambda c, after, name: c.at.forks(c.foe) and c.is_fork(name, after, c.foe, after.forks(c.foe)),
)
not_a("it blocks a line that needed only one move", lambda c, after: c.it in c.at.wins(c.foe))
not_a("{foe} (?:had|{v}) no line to complete with one move", lambda c, after: not c.at.wins(c.foe))
not_a(
    "{foe} (?:had|{v}) none to make",
    lambda c, after: not c.at.forks(c.foe) and not c.at.wins(c.foe),
)
not_a(
    "it makes only one new threat",
    lambda c, after: (
        sum(bool(new_threats(c, c.it) & each) for each in after.wins(c.me).values()) == 1
    ),
)
not_a("it only prepares one", lambda c, after: c.at.forks_threatened(c.it))
not_a("it makes no threat to win at once", lambda c, after: not new_threats(c, c.it))
not_a(
    "it brings no new line within one move of winning",
    lambda c, after: after.nearly(c.me) <= c.at.nearly(c.me),
)
not_a("it completes no line", lambda c, after: after.winner is None)

claim(
    "{ms} (?:cannot|could not) be played {when}: (?:it|each) (?:is|was) (?:already taken|full)",
    lambda c, moves: moves in c.named and not moves & set(c.at.moves()),
)
claim(
    f"no {{choice}} {{when}} (?:is|would have been) {TACTIC}",
    lambda c, tactic: not any(c.at.does(m, TACTICS[tactic]) for m in c.at.moves()),
)
claim(
    "there (?:is|was) no need to block {when}: {ms} wins at once",
    lambda c, moves: moves == set(c.at.wins(c.me)),
)
claim(
    "no {choice} {when} prevents {fork}",
    lambda c, name: (
        c.is_fork(name, c.at, c.foe, c.at.forks(c.foe))
        and not any(c.at.does(m, "block") for m in c.at.moves())
    ),
)
claim(
    "there (?:is|was) nothing to block {when}: {foe} (?:had|{v}) no line to complete with one move",
    lambda c: not (c.at.wins(c.foe) or c.at.forks(c.foe)),
)
claim("there is no other kind of move {when}", lambda c: not c.meant())
