"""What is particular to explaining tic-tac-toe: its names, its evaluation and its tree."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from bot.cards import Button, Card, Picture
from bot.explaining.lines import estimates
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.explainer import LinesExplainer
from bot.explaining.lines.narrator import Vocabulary
from bot.explaining.questions.places import Name, Relation
from bot.explaining.questions.query import Choice
from bot.explaining.subject import Subject
from bot.games.tic_tac_toe import about, branches
from bot.games.tic_tac_toe.adapter import DEPTHS, limited_search
from bot.games.tic_tac_toe.names import BOARD, GROUPS, line_in, near, square_names, squares_in
from bot.games.tic_tac_toe.trees import tree_picture
from bot.model.search_record import PLAIN_SIMULATIONS
from bot.pictures.boards import draw_face, tic_tac_toe_face
from bot.text import capital, counted, plies, signed
from engine import minimax
from engine.adversarial.verdicts import Verdict
from engine.analysis.tic_tac_toe import GRID, entry, verdicts
from engine.games.bits import members
from engine.games.tic_tac_toe import LINE_NAMES, WIN, TicTacToe, X

ROW_MAJOR = "the first square in reading order"
# Where each square goes under a quarter turn, and under a reflection.
TURN, FLIP = (2, 5, 8, 1, 4, 7, 0, 3, 6), (2, 1, 0, 5, 4, 3, 8, 7, 6)


class TicTacToeExplainer(LinesExplainer[TicTacToe]):
    thinks_long = False
    grid, board, win, groups = GRID, BOARD, WIN, GROUPS
    techniques, legend = about.TECHNIQUES, about.LEGEND
    words = Vocabulary(
        square_names,
        LINE_NAMES.__getitem__,
        lambda marks: square_names(members(marks), "and"),
        "square",
        "already taken",
        "a fork",
        "top-left",
        ROW_MAJOR,
        ROW_MAJOR,
    )
    rules = (
        "**Get three of your marks in a row,** across, down or diagonally.",
        "X starts, and you take turns to press an empty square.",
        "The first line wins, and a full board with no line is a draw.",
        "I read a pair such as (2,0) as row and column, counted from 0.",
    )
    features = "The evaluation is a player's open lines, less the opponent's."
    place_weight = "The evaluation counts open lines, so it favours the same squares."
    depths = DEPTHS
    exact_search = "minimax"
    simulations = PLAIN_SIMULATIONS
    shown_depth = None
    starter_wins = False

    def names_in(self, text: str) -> Iterable[Name]:
        return squares_in(text)

    def near(self, relation: Relation, move: int) -> Choice:
        return near(relation, move)

    def line_in(self, text: str) -> str:
        return line_in(text)

    def oracle(self) -> Callable[[TicTacToe], Mapping[int, Verdict]]:
        return verdicts

    def coordinates(self, marks: int) -> Iterable[tuple[int, int]]:
        return [(square % 3 + 1, square // 3 + 1) for square in members(marks)]

    def symmetries(self, marks: int) -> Iterator[int]:
        for step in (*[TURN] * 3, FLIP) * 2:
            yield marks
            marks = sum(1 << step[square] for square in range(9) if marks >> square & 1)

    def minimax_nodes(self, state: TicTacToe, depth: int | None) -> int:
        return entry(state).nodes if depth is None else minimax(state, depth=depth).nodes

    def evaluation(self, subject: Subject[TicTacToe], leaf: TicTacToe) -> list[str]:
        me, foe = subject.mover, 1 - subject.mover
        mine, theirs = leaf.open_lines(me), leaf.open_lines(foe)
        return [
            f"- Open to {subject.whom(me)}: {counted(mine, 'line')}",
            f"- Open to {subject.whom(foe)}: {counted(theirs, 'line')}",
            f"- {mine} − {theirs} = {signed(leaf.evaluate(me))}",
        ]

    def board_picture(self, analysis: Analysis, moves: Sequence[int], values: bool) -> Picture:
        state, lit = analysis.after(*moves).subject.state, sum(1 << move for move in moves)
        after = f" after {analysis.say.steps(moves)}" if moves else ""
        data = draw_face(tic_tac_toe_face(state.cells(), 60, lit))
        return Picture("board.png", data, capital(f"the board{after}: {state.notation()}"))

    def tree_picture(self, analysis: Analysis) -> Picture:
        subject = analysis.subject
        if record := estimates.limited(analysis):
            seen = limited_search(subject.state, record.budget)
            return tree_picture(seen, subject.mover, f"Minimax {plies(record.budget)} deep")
        return branches.root_picture(subject)

    def why_picture(self, analysis: Analysis) -> Picture:
        return branches.root_picture(analysis.subject)

    def tree_buttons(self, analysis: Analysis) -> Iterable[Button]:
        if estimates.limited(analysis):
            return [Button("Full search", analysis.subject.page(branches.MINIMAX))]
        return branches.root_buttons(analysis.subject)

    def alpha_beta_buttons(self, analysis: Analysis) -> Iterable[Button]:
        return [Button("Step through", analysis.subject.page(branches.ALPHA_BETA))]

    def notes(self, analysis: Analysis) -> Iterator[str]:
        state = analysis.subject.state
        for_x = entry(state).verdict.outcome * (1 if state.player() == X else -1)
        yield (
            "Scores are ±(10 − depth). In the search chapter's terms (X is MAX; +1, 0, −1) the "
            f"position is worth {signed(for_x)}. {branches.node_counts(state)}"
        )

    def page(self, subject: Subject[TicTacToe], name: str) -> Card:
        if name.startswith((branches.MINIMAX, branches.ALPHA_BETA)):
            return branches.branch_card(subject, name)
        return super().page(subject, name)
