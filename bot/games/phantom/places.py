"""The board's geometry: the lines that are open, what each place is worth, and the first try."""

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.phantom import choosing
from bot.games.phantom.grading import appraisal
from bot.games.tic_tac_toe.names import square_names
from bot.text import capital, counted, signed
from engine.adversarial.belief_search import Appraisal
from engine.games.bits import members
from engine.games.phantom import Phantom, View
from engine.games.tic_tac_toe import LINE_NAMES, LINES, MARKS, SQUARE_NAMES, O, TicTacToe, X

NO_SUCH_LINE = "The board has only three rows and three columns."
NO_SURE_WIN = "But **no strategy guarantees X a win,** since O may happen on every right square."


def opening(game: Subject[Phantom], query: Query) -> Answer:
    seen = _first_try()
    named = (
        f"As a first try, **{SQUARE_NAMES[square]}** has an expected result of "
        f"{signed(seen.values[square], 2)}."
        for square in choosing.supposed_squares(seen, query)
    )
    is_duelling = game.is_locked and game.bot is None  # the odds would help whoever starts
    odds = f"My hard level opens at random: {choosing.mixture(seen.odds)}."
    advantage = "**Going first is a large advantage.**"
    lead = [*named, advantage, NO_SURE_WIN, first_players_result(), _spread()]
    return Answer(lead, None if is_duelling else odds, details=lambda: [choosing.MODEL])


def reply(game: Subject[Phantom], query: Query) -> Answer:
    lead = [
        "**The reply cannot depend on the opening,** since O does not see it.",
        "If O tries X's square, that reveals it and costs no turn.",
    ]
    if game.is_locked and game.bot is None:
        return Answer(lead, term="belief state")
    seen = appraisal(View(O, to_move=O))
    odds = {square: each for square, each in seen.odds.items() if each}
    lead.insert(1, f"My hard level's first try as O: {choosing.mixture(odds)}.")
    return Answer(lead, details=lambda: [choosing.MODEL], term="belief state")


def place(game: Subject[Phantom], query: Query) -> Answer:
    centre, corner, edge = (sum(line >> square & 1 for line in LINES) for square in (4, 0, 1))
    lead = [
        f"**The centre lies on {centre} lines, a corner on {corner} and an edge on {edge},** as in "
        "plain tic-tac-toe.",
        _spread(),
        "Later it depends on where the hidden marks may be.",
    ]
    return Answer(lead, details=lambda: [choosing.MODEL])


def first_players_result() -> str:
    worth = signed(max(_first_try().values.values()), 2)
    return f"By my estimate whoever starts has an expected result of {worth}, from −1 to +1."


def lines_named(option: str) -> list[int]:
    kind, digit = option.rstrip("0123456789"), option.lstrip("abcdefghijklmnopqrstuvwxyz")
    lines = [line for line in LINES if kind in LINE_NAMES[line]]
    return lines[int(digit) - 1 : int(digit)] if digit and kind != "diagonal" else lines


def open_lines(board: TicTacToe, seat: int | None, option: str, hedge: str) -> Answer:
    """`board` has the marks that the asker may know of, and `hedge` says which those are."""
    if not (lines := lines_named(option)):
        return Answer([NO_SUCH_LINE])
    if seat is None:
        x, o = (open_lines(board, each, option, hedge) for each in (0, 1))
        lists = (f"For {mark}:\n{each.values}" for mark, each in zip(MARKS, (x, o), strict=False))
        return Answer([*x.lead, *o.lead], "\n".join(lists) if x.values else None)
    kind = option.rstrip("0123456789")
    if len(lines) == 1:
        return Answer([f"{hedge}, for {MARKS[seat]} **the {_state_of(board, seat, lines[0])}**."])
    count = sum(not line & board.marks(1 - seat) for line in lines)
    share = f"{count} of the {len(lines)} {kind or 'line'}s {'is' if count == 1 else 'are'}"
    lines.sort(
        key=lambda line: (
            bool(line & board.marks(1 - seat)),
            -(line & board.marks(seat)).bit_count(),
        )
    )
    rows = (f"- {capital(_state_of(board, seat, line))}" for line in lines)
    return Answer([f"{hedge}, **{share} open** to {MARKS[seat]}."], "\n".join(rows))


def _state_of(board: TicTacToe, seat: int, line: int) -> str:
    if blocks := members(line & board.marks(1 - seat)):
        return f"{LINE_NAMES[line]} is blocked at {square_names(blocks, 'and')}"
    held = (line & board.marks(seat)).bit_count()
    return f"{LINE_NAMES[line]} is open" + f", with {counted(held, 'mark')}" * bool(held)


def _spread() -> str:
    worths = _first_try().values.values()
    gap = f"{max(worths) - min(worths):.3f}"
    return f"With marks hidden, the best and worst first squares are only {gap} apart."


def _first_try() -> Appraisal:
    return appraisal(View(X))
