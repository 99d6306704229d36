"""Checks each sentence of an explanation against an oracle. An unknown sentence is a failure."""

import re

RULES = []


def claim(pattern):
    def register(check):
        RULES.append((re.compile(pattern), check))
        return check

    return register


def rank(value):
    outcome, plies = value
    return outcome, -outcome * plies


def meaning(value):
    outcome, plies = value
    return (
        "draws"
        if not outcome
        else "wins now"
        if value == (1, 1)
        else f"{'wins' if outcome > 0 else 'loses'} in {plies} plies"
    )


class Case:
    """A position, the move that was explained, and every move's (outcome, plies)."""

    def __init__(self, board, move, values, tie_order):
        self.board, self.move, self.values = board, move, values
        self.me, self.foe, self.after = board.turn, board.other, board.play(move)
        self.value = values[move]
        self.best = [
            m
            for m in tie_order
            if m in values and rank(values[m]) == max(map(rank, values.values()))
        ]

    def moves(self, text):
        return set(re.split(r", | and | or ", text.lower()))

    def lines(self, text, mark, expected):
        assert text.startswith(f"{mark}'s "), text
        named = set(re.split(r"(?:, | and | or )(?!rows)", text[4:]))
        assert named == {line.split("#")[0] for line in expected}, text

    def check(self, paragraph):
        """Returns the names of the claims that were made."""
        made = []
        for sentence in re.split(r"(?<=\.) ", paragraph):
            for clause in filter(
                None, re.split(r"^(?:[XO] should play \*\*[^*]+\*\*[,:]?) ?", sentence)
            ):
                clause = (
                    clause[0].lower() + clause[1:] if clause[:2] not in ("X ", "O ") else clause
                )
                rule = next(
                    (
                        (check, m)
                        for pattern, check in RULES
                        if (m := pattern.fullmatch(clause[:-1]))
                    ),
                    None,
                )
                assert rule, f"unchecked: {clause}"
                rule[0](self, *rule[1].groups())
                made.append(rule[0].__name__)
        return made

    def check_line(self, text, values_of):
        """A line of play is legal and best for both sides after its first move, and ends as said."""
        steps, ending = re.fullmatch(r"(.*?)(?: → …)?, and (.*)\.", text).groups()
        board = self.board
        moves = [step.split(" ", 1) for step in steps.split(" → ")]
        for number, (mark, move) in enumerate(moves):
            assert mark == board.turn
            values = values_of([move for _, move in moves[:number]], board)
            assert not number or rank(values[move]) == max(map(rank, values.values()))
            board = board.play(move)
        outcome, plies = self.values[moves[0][1]]
        result = f"{self.me if outcome > 0 else self.foe} wins" if outcome else "it is a draw"
        rest = plies - len(moves)
        assert board.is_over() == (rest == 0)
        assert ending == (
            f"{result} {rest} {'ply' if rest == 1 else 'plies'} later" if rest else result
        )


@claim(r"to win: it completes (.*)")
def wins(case, lines):
    case.lines(lines, case.me, case.after.won(case.me))


@claim(r"the only \w+ left")
def only_move(case):
    assert len(case.values) == 1


@claim(r"it (draws|(?:wins|loses) in \d+ plies)")
def result(case, said):
    assert said == meaning(case.value)


@claim(r"(?:to block|it blocks) (.*?)(?:, and (sets up .*|threatens to .*))?")
def blocks(case, lines, more):
    case.lines(lines, case.foe, case.board.winning_moves(case.foe)[case.move])
    if more:
        case.check(f"It {more}.")


@claim(r"it threatens to complete (.*?)(?:, and (sets up .*))?")
def threatens(case, lines, more):
    case.lines(lines, case.me, case.after.threatened(case.me) - case.board.threatened(case.me))
    if more:
        case.check(f"It {more}.")


@claim(r"it sets up (.*) for later")
def prepares(case, lines):
    new = case.after.nearly_complete(case.me) - case.board.nearly_complete(case.me)
    case.lines(lines, case.me, new - case.after.threatened(case.me))


@claim(r"(any other|but every) \w+ lets (\w) win on the next move")
def others_lose(case, which, mark):
    assert mark == case.foe
    for move in case.values:
        after = case.board.play(move)
        loses = bool(after.winning_moves(case.foe)) and not after.won(case.me)
        assert loses == (move != case.move or which == "but every")


@claim(
    r"(?:to make|it also makes) a [\w ]+: it threatens to complete (.*), and (\w) cannot block (?:both|all of) (.*)"
)
def forks(case, lines, mark, moves):
    case.lines(lines, case.me, case.after.threatened(case.me))
    assert mark == case.foe
    assert case.moves(moves) == set(case.after.winning_moves(case.me))
    assert len(case.moves(moves)) > 1
    assert case.value == (1, 3)


@claim(r"(\w) threatens to complete (.*), and (\w) cannot block (?:both|all of) (.*)")
def forked(case, foe, lines, me, moves):
    assert (me, foe) == (case.me, case.foe)
    case.lines(lines, foe, case.board.threatened(foe))
    assert case.moves(moves) == set(case.board.winning_moves(foe))
    assert len(case.moves(moves)) > 1


def forking(board, mark):
    other = "O" if mark == "X" else "X"
    after = {move: board.play(move, mark) for move in board.moves()}
    return {
        m for m, b in after.items() if len(b.winning_moves(mark)) > 1 and not b.winning_moves(other)
    }


@claim(r"to stop a [\w ]+")
def stops_fork(case):
    assert forking(case.board, case.foe)
    assert not forking(case.after, case.foe)


@claim(r"after (.*) instead, (\w) would make two threats at once with (.*)")
def fork_allowed(case, move, mark, replies):
    assert mark == case.foe
    assert case.moves(replies) == forking(case.board.play(move), mark)
    assert case.values[move] == (-1, 4)
    assert rank(case.values[move]) < rank(case.value)


@claim(r"it (?:also )?forces a reply: it threatens to complete (.*), so (\w) must play (.*)")
def forces(case, lines, mark, reply):
    case.lines(lines, case.me, case.after.threatened(case.me))
    assert (mark, [reply]) == (case.foe, list(case.after.winning_moves(case.me)))
    assert not case.after.winning_moves(case.foe)


@claim(r"that reply gives away the square above: a [\w ]+, one on top of the other")
def stacked(case):
    (reply,) = case.after.winning_moves(case.me)
    assert reply in case.after.play(reply).winning_moves(case.me)


@claim(r"(it|column .*?) (?:gives|would give) away the square above, which completes (.*)")
def gives_away(case, moves, lines):
    opened = set()
    for move in [case.move] if moves == "it" else case.moves(moves):
        opened |= case.board.play(move).winning_moves(case.foe)[move]
    case.lines(lines, case.foe, opened)


@claim(r"it lets (\w) complete (.*)")
def ignores(case, mark, lines):
    case.lines(lines, mark, case.after.threatened(case.foe) & case.board.threatened(case.foe))


@claim(r"it is the only move that forces a win, in (\d+) plies")
def only_win(case, plies):
    assert {m: v for m, v in case.values.items() if v[0] > 0} == {case.move: (1, int(plies))}


@claim(r"it is (?:the|one of (\d) equal moves that give the) fastest win, in (\d+) plies")
def fastest_win(case, equal, plies):
    assert (len(case.best), case.value) == (int(equal or 1), (1, int(plies)))


@claim(
    r"(?:every \w+|it still) loses against best play, (?:and|but) it is (?:the|one of (\d) equal moves that give the) slowest loss, in (\d+) plies"
)
def slowest_loss(case, equal, plies):
    assert (len(case.best), case.value) == (int(equal or 1), (-1, int(plies)))
    assert len(case.best) < len(case.values)


@claim(r"every \w+ loses against best play, in (\d+) plies")
def all_lose(case, plies):
    assert set(case.values.values()) == {(-1, int(plies))}


@claim(
    r"it is (?:the only move that holds the draw|one of (\d) equal moves that hold the draw, and the rest lose)"
)
def holds(case, equal):
    outcomes = [outcome for outcome, _ in case.values.values()]
    assert (case.value[0], outcomes.count(0), outcomes.count(1)) == (0, int(equal or 1), 0)
    assert -1 in outcomes


@claim(r"it is one of (\d) equal moves, as every \w+ draws with best play")
def all_draw(case, equal):
    assert [outcome for outcome, _ in case.values.values()] == [0] * int(equal)


@claim(
    r"ties go to the (?:first square in row-major order|column nearest the centre, the left one first)"
)
def tie(case):
    assert len(case.best) > 1
    assert case.move == case.best[0]
