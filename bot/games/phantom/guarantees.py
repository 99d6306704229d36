"""What a try guarantees, wherever the marks are hidden: AND-OR search over belief states."""

from functools import cache

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.games.phantom import choosing
from bot.games.tic_tac_toe.names import square_names
from engine.adversarial.belief_search import Appraisal
from engine.analysis.forks import threats_of
from engine.analysis.tic_tac_toe import GRID
from engine.games.phantom import View
from engine.games.tic_tac_toe import MARKS

WIN, DRAW, LOSS = 1, 0, -1
WORST_CASE = "That allows for every possible board and every reply, however lucky."


def answer(view: View, seen: Appraisal, query: Query, when: str) -> Answer:
    results = {square: guaranteed_by(view, square) for square in view.untried()}
    best, me = max(results.values()), MARKS[view.seat]
    squares = square_names([square for square in results if results[square] == best], "or")
    verdict = {
        WIN: f"**Trying {squares} guarantees {me} a win** {when}.",
        DRAW: f"**Trying {squares} guarantees {me} a draw** {when}, but nothing guarantees a win.",
        LOSS: f"**No square guarantees {me} a win {when}, or even a draw.**",
    }[best]
    free = [s for s in view.untried() if all(s in board.actions() for board in view.boards())]
    certain = (
        f"It is certain that there is no mark on {square_names(free, 'or')}." if free else None
    )
    lead = [verdict, WORST_CASE, certain or "No untried square is certain to be free."]
    return Answer(lead, choosing.values(seen), term="belief state")


@cache
def guaranteed(view: View) -> int:
    """The best result that the mover can be sure of. The view alone fixes the belief state."""
    return max(guaranteed_by(view, square) for square in view.untried())


def guaranteed_by(view: View, square: int) -> int:
    """The worse of the two things that a try can find."""
    boards = view.boards()
    placed = [board.result(square) for board in boards if square in board.actions()]
    results = []
    if len(placed) < len(boards):
        results.append(guaranteed(view._replace(found=view.found | 1 << square)))
    if not placed:
        return results[0]
    after = view._replace(mine=view.mine | 1 << square)
    if placed[0].is_terminal():  # by the mover's own marks, so on every board alike
        results.append(placed[0].utility(view.seat))
    elif any(threats_of(GRID, board, 1 - view.seat) for board in placed):
        results.append(LOSS)
    else:
        results.append(DRAW if len(placed[0].actions()) == 1 else guaranteed(after))
    return min(results)
