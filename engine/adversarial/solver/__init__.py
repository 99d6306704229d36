"""Connect Four solved exactly: who wins under best play, and how soon."""

from engine.adversarial.deadline import Deadline
from engine.adversarial.solver.book import BOOK_PLIES, open_book
from engine.adversarial.solver.negamax import SCRATCH_WORDS, TABLE_WORDS, Memory, probe
from engine.adversarial.solver.scores import verdict_of, win_on
from engine.analysis.verdicts import Verdict
from engine.games.connect_four import ConnectFour, playable, winning_squares
from engine.twins import twin
from engine.twins.memory import zeros

_probe = twin(probe)


class Solver:
    """Remembers what it has proved, so keep one. Threads may share it."""

    def __init__(self, book: bool = True) -> None:
        self._table = zeros(TABLE_WORDS, scattered=True)
        self._book = open_book() if book else memoryview(b"\0")
        self._book_plies = BOOK_PLIES if book else -1

    def solve(self, state: ConnectFour, deadline: Deadline | None = None) -> Verdict:
        """The verdict for the player to move. Raises OutOfTimeError if the deadline passes."""
        if state.is_terminal():
            return Verdict(state.utility(state.player()), 0)
        if winning_squares(state.mine, state.taken) & playable(state.taken):
            return Verdict(1, 1)
        alarm = (deadline or Deadline()).alarm
        memory = Memory(self._table, zeros(SCRATCH_WORDS), self._book, alarm, self._book_plies)
        low, high = -win_on(state.plies + 2), win_on(state.plies + 3)
        score = 0
        while low < high:
            target = max(score, low + 1)
            score = _probe(state, target, memory)
            low, high = (score, high) if score >= target else (low, score)
        return verdict_of(low, state.plies)

    def verdicts(self, state: ConnectFour, deadline: Deadline | None = None) -> dict[int, Verdict]:
        """Each legal column's verdict for the player to move, that move counted in its plies."""
        columns = () if state.is_terminal() else state.actions()
        return {
            column: self.solve(state.result(column), deadline).one_ply_earlier()
            for column in columns
        }
