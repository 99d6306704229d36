"""A question about tic-tac-toe or Connect Four, as the oracle sees it."""

import re
from copy import copy
from itertools import accumulate, product

from bot.explaining.history import winner_of
from tests.support.claims.common import Case
from tests.support.claims.position import Position, joined_names, rank
from tests.support.claims.table import MOVE, moves_in
from tests.support.oracle import SQUARES

DEPTHS = {False: {"easy": 1, "medium": 2}, True: {"easy": 2, "medium": 5, "hard": 8}}
METHODS = {
    False: {
        "easy": "minimax 1 ply deep, evaluating open lines",
        "medium": "minimax 2 plies deep, evaluating open lines",
        "perfect": "minimax to the end of the game",
        "mcts": "monte carlo tree search, 2,000 simulations",
    },
    True: {
        **{
            k: f"alpha-beta {d} plies deep, evaluating open lines and the centre"
            for k, d in DEPTHS[True].items()
        },
        "perfect": "an exact solver",
        "mcts": "monte carlo tree search, 50,000 simulations",
    },
}


def meaning(value):
    outcome, plies = value
    if value == (1, 1):
        return "wins now"
    return f"{'wins' if outcome > 0 else 'loses'} in {plies} plies" if outcome else "draws"


class LinesCase(Case):
    """`at` is the position that the text is speaking of, which a line of play can move on."""

    def __init__(self, subject, query):
        if query.kind.name == "SAVE" and subject.move and query.seat == 1 - subject.mover:
            game, ply = subject.whole_game(), len(subject.line.moves) + 1
            subject = game.at(ply) if game.line.moves[ply:] else game
        if query.aspect == "trap" and (winner := winner_of(subject)) is not None:
            query = query._replace(seat=1 - winner)
        super().__init__(subject, query)
        self.is_four, start = subject.adapter.name == "connect-four", subject.line.states[0]
        self.title = "connect four" if self.is_four else "tic-tac-toe"
        self.choice, self.methods = "column" if self.is_four else "square", METHODS[self.is_four]
        first = Position(True) if self.is_four else Position.of_cells(start.cells(), start.player())
        self.game = [self.name(action) for action in subject.whole_game().line.actions]
        self.positions = list(accumulate(self.game, Position.play, initial=first))
        self.winner, self.is_finished = self.positions[-1].winner, self.positions[-1].is_over
        self.root = self.at = self.positions[self.number - 1]
        self.made = self.game[self.number - 1] if self.is_past else None
        self.record = subject.move.record if self.is_bots else {}
        self.named = [set(map(self.name, choice)) for choice in query.moves]
        self.depth = (
            self.record["budget"] if self.record.get("algorithm") == "depth-limited" else None
        )
        self.is_sampled = self.record.get("algorithm") == "mcts"

    def name(self, action):
        return f"column {action}" if self.is_four else list(SQUARES)[action]

    @property
    def me(self):
        return self.at.turn

    @property
    def foe(self):
        return 1 - self.at.turn

    @property
    def values(self):
        return self.at.values()

    def after(self, move):
        return self.at.play(move)

    def go_to(self, number):
        """The text has picked out a move of the game."""
        self.number, self.is_past = int(number), True
        self.root = self.at = self.positions[self.number - 1]
        self.made = self.game[self.number - 1]
        return self.number > self.subject.line.given

    def aside(self, number):
        """The same, for a sentence after which the text goes back to where it was."""
        other = copy(self)
        assert other.go_to(number)
        return other

    def turns(self, seat=None):
        """The numbers of the moves that a player chose."""
        numbers = range(self.subject.line.given + 1, len(self.game) + 1)
        return [n for n in numbers if seat in (None, self.positions[n - 1].turn)]

    def seat_at(self, number):
        return self.positions[number - 1].turn

    def lasting(self):
        return set(self.values) - self.having(-1, 6)

    def was_better(self, said):
        lost = re.fullmatch(
            "(.*) would have held out longest, though the game was already lost in theory", said
        )
        best = lost or re.fullmatch("(.*) was best", said)
        return moves_in(best[1]) == set(self.at.best()) and bool(lost) == (self.at.value()[0] < 0)

    def squares_in(self, said):
        if not self.is_four:
            return {SQUARES[name] for name in moves_in(said)}
        groups = re.findall(r"rows? ([\d, and]+) of columns? ([\d, and]+)", said)
        digits = ([map(int, re.findall(r"\d", part)) for part in group] for group in groups)
        return {cell for rows, columns in digits for cell in product(columns, rows)}

    def errors(self, seat=None, test=Position.is_error):
        return [n for n in self.turns(seat) if test(self.positions[n - 1], self.game[n - 1])]

    def meant(self):
        """The legal moves that the question names."""

        def fits(move):
            return move in self.named[0] if self.named else self.root.does(move, self.query.tactic)

        return {move for move in self.root.moves() if fits(move) != self.query.negated}

    def is_best_of(self, move, moves):
        return move in moves and all(rank(self.values[move]) >= rank(self.values[m]) for m in moves)

    def means(self, move, said):
        return meaning(self.values[move]) == said

    def having(self, outcome, within=99):
        return {m for m, (o, plies) in self.values.items() if o == outcome and plies <= within}

    def results_in(self, said, value):
        if said.endswith("draw"):
            return value[0] == 0
        plies = 1 if said.endswith("once") else int(said.split()[-2])
        return self.seat(said.split()[0]) == self.me and value == (
            1 if " win" in said else -1,
            plies,
        )

    def are_lines(self, said, seat, expected, are_complete=False):
        whose, _, names = said.partition(" ")
        named = set(re.split(r"(?:, | and | or )(?!rows)", names))
        runs = [expected] if are_complete else [[line] for line in expected]
        names = set().union(*(joined_names(self.is_four, run) for run in runs))
        is_whose = self.is_own(whose, seat) if whose == "their" else self.seat(whose) == seat
        return is_whose and named == names

    def is_own(self, word, seat):
        """The possessive for a player who has just been named."""
        is_third = self.bot is None or self.number <= self.subject.line.given
        return is_third if word == "their" else self.seat(word) == seat

    def is_fork(self, name, position, seat, moves):
        is_three = all(position.is_open_three(move, seat) for move in moves)
        usual = "a double threat" if self.is_four else "a fork"
        return moves and name == ("an open three" if is_three else usual)

    def grade(self, move):
        value, best = self.values[move], self.at.best()
        if move in best:
            lost = " in a game that was already lost" * (value[0] < 0)
            return ("the best move" if len(best) == 1 else f"one of {len(best)} best moves") + lost
        if self.at.is_error(move):
            return "a blunder" if self.at.is_blunder(move) else "a mistake only in theory"
        return "a slower way to win" if value[0] > 0 else "a quicker end to a lost game"

    def follow(self, steps):
        """The positions along a line, which must be legal and in turn."""
        positions = [self.at]
        for mark, move in steps:
            assert not positions[-1].is_over
            assert self.seat(mark) == positions[-1].turn
            positions.append(positions[-1].play(move))
        return positions

    def is_best_play(self, said, first=None, given=1):
        """Best for both sides after the given moves, and ending as it says."""
        line, ending = said.split(", and ")
        steps = re.findall(rf"([xo]) ({MOVE})", line)
        *before, end = self.follow(steps)
        assert steps[0][1] in (first or self.at.best())
        assert all(m in p.best() for p, (_, m) in list(zip(before, steps, strict=True))[given:])
        if end.is_over:
            winner, later = end.winner, ""
        else:
            outcome, plies = end.value()
            winner = {1: end.turn, 0: None, -1: 1 - end.turn}[outcome]
            later = f" {plies} {'ply' if plies == 1 else 'plies'} later"
        return (
            ending.rstrip(".")
            == ("it is a draw" if winner is None else f"{'xo'[winner]} wins") + later
        )

    def first_of(self, moves, is_exact):
        centre_first = self.is_four and is_exact
        order = [m for m in self.at.moves() if m in moves]
        return min(order, key=lambda move: centre_first and abs(int(move[-1]) - 4))

    def choice_at(self, position, depth):
        scores = position.scores(depth)
        return max(scores, key=scores.get)

    def choice_of(self, level):
        if level == "perfect":
            return self.first_of(self.at.best(), True)
        return self.choice_at(self.at, DEPTHS[self.is_four][level])
