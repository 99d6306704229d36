"""A question about phantom tic-tac-toe, with the belief state enumerated again from the rules.

The boards' weights, the squares' expected results and the odds of a draw come from self-play, which
no oracle repeats. They are taken from the engine, and everything said of them is worked out anew.
"""

from functools import cache
from itertools import combinations

from engine.adversarial.belief_search import appraise
from tests.support.claims.common import Case
from tests.support.claims.position import Position
from tests.support.oracle import SQUARES

NAMES = list(SQUARES)
MARGIN, MISTAKE = 0.05, 0.15


def board_of(held, turn):
    cells = ["X" if name in held[0] else "O" if name in held[1] else "." for name in NAMES]
    return Position.of_cells(cells, turn)


def typed(text, turn):
    return Position.of_cells(text.upper().replace("/", ""), turn)


def has_a_line(board, seat):
    return 0 in board.open_lines(seat).values()


class Turn:
    """The referee's record before one try."""

    def __init__(self, held=(frozenset(),) * 2, found=(frozenset(),) * 2, seat=0):
        self.held, self.found, self.seat = held, found, seat
        self.truth = board_of(held, seat)

    def then(self, square):
        def added(sets):
            return tuple(
                each | {square} if seat == self.seat else each for seat, each in enumerate(sets)
            )

        if square in self.held[1 - self.seat]:
            return Turn(self.held, added(self.found), self.seat)
        return Turn(added(self.held), self.found, 1 - self.seat)

    def untried(self, seat):
        return [name for name in NAMES if name not in self.held[seat] | self.found[seat]]

    def placings(self, seat):
        for unseen in combinations(self.untried(seat), len(self.held[1 - seat] - self.found[seat])):
            theirs = self.found[seat] | set(unseen)
            yield board_of((theirs, self.held[1]) if seat else (self.held[0], theirs), self.seat)

    @cache
    def boards(self, seat):
        return [board for board in self.placings(seat) if not has_a_line(board, 1 - seat)]


@cache
def estimates_of(view):
    seen = appraise(view)
    weights = {Position.of_cells(board.cells(), view.seat): w for board, w in seen.weights.items()}
    return weights, *({NAMES[s]: x for s, x in each.items()} for each in (seen.values, seen.odds))


class PhantomCase(Case):
    title, choice = "phantom tic-tac-toe", "square"
    methods = {
        "easy": "guesses one board and solves it",
        "hard": "searches every board that is possible",
    }

    def __init__(self, subject, query):
        super().__init__(subject, query)
        self.line = subject.whole_game().line
        self.game, self.turns = [NAMES[action] for action in self.line.actions], [Turn()]
        for square in self.game:
            self.turns.append(self.turns[-1].then(square))
        end = self.turns[-1].truth
        self.winner = next((seat for seat in (0, 1) if has_a_line(end, seat)), None)
        self.is_finished = self.winner is not None or not end.empty
        self.named = [{NAMES[square] for square in choice} for choice in query.moves]

    def go_to(self, number):
        self.number, self.is_past = int(number), True
        self.is_bots = self.line.moves[self.number - 1].record is not None
        return True

    @property
    def turn(self):
        return self.turns[self.number - 1]

    @property
    def me(self):
        return self.turn.seat

    @property
    def made(self):
        return self.game[self.number - 1]

    def estimates(self, number=None):
        """Weights, values and odds. The weights must cover exactly the belief state."""
        turn = self.turns[(number or self.number) - 1]
        found = estimates_of(self.line.states[(number or self.number) - 1].view(turn.seat))
        assert set(found[0]) == set(turn.boards(turn.seat))
        assert abs(sum(found[0].values()) - 1) < 1e-9
        return found

    @property
    def values(self):
        return self.estimates()[1]

    def is_the_only_best(self, square):
        return [each for each in self.values if self.loss(each) <= MARGIN] == [square]

    def loss(self, square, number=None):
        values = self.estimates(number)[1]
        return max(values.values()) - values[square]

    def mistakes(self, seat=None):
        losses = {
            n: self.loss(square, n)
            for n, square in enumerate(self.game, 1)
            if seat in (None, self.turns[n - 1].seat)
        }
        return {n: loss for n, loss in losses.items() if loss > MISTAKE}

    @property
    def knower(self):
        return self.subject.asker if self.subject.is_locked else self.me

    def weights(self):
        """The easy level weighs every board alike, and so does an answer in a live duel."""
        if (self.is_bots and self.level == "easy") or (self.subject.is_locked and not self.level):
            boards = self.turn.boards(self.knower)
            return dict.fromkeys(boards, 1 / len(boards))
        return self.estimates()[0]

    def chance(self, test):
        return sum(weight for board, weight in self.weights().items() if test(board))

    def numbers(self, seat):
        return [n for n in range(1, len(self.game) + 1) if self.turns[n - 1].seat == seat]

    def go_to_try(self, move, own):
        """A live game must not give move numbers, which count the opponent's failed tries."""
        assert bool(own) == self.subject.is_locked
        return self.go_to(move or self.numbers(self.subject.asker)[int(own) - 1])

    def if_known(self, square):
        weights = self.estimates()[0].items()
        return sum(
            weight * board.values().get(square, board.value())[0] for board, weight in weights
        )
