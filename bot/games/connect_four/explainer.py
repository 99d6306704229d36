"""What is particular to explaining Connect Four: its names, its evaluation and its pictures."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from bot.cards import Picture
from bot.explaining.board_traits import Board
from bot.explaining.lines import estimates
from bot.explaining.lines.analysis import PLAIN_DEPTH, Analysis
from bot.explaining.lines.explainer import LinesExplainer
from bot.explaining.lines.narrator import Vocabulary
from bot.explaining.questions.places import Name, Relation
from bot.explaining.questions.query import Choice
from bot.explaining.subject import Subject
from bot.games.connect_four import about, levels
from bot.games.connect_four.names import (
    GROUPS,
    column_names,
    columns_in,
    line_in,
    line_name,
    near,
    square_names,
)
from bot.pictures.chart import Axis, Note, Series, counting_ticks, line_chart
from bot.pictures.connect_four import Highlight, draw_connect_four
from bot.pictures.tree import Node, draw_tree
from bot.text import capital, plies, signed
from engine import compiled, minimax
from engine.adversarial.verdicts import Verdict
from engine.analysis.connect_four import GRID
from engine.games.connect_four import (
    COLUMNS,
    DEPTHS,
    HEIGHT,
    WEIGHTS,
    WIDTH,
    WIN,
    ConnectFour,
    Square,
    squares,
)

LEADERS = {1.0: "X wins", 0.0: "draw", -1.0: "O wins"}


class ConnectFourExplainer(LinesExplainer[ConnectFour]):
    grid, win, groups = GRID, WIN, GROUPS
    techniques, legend = about.TECHNIQUES, about.LEGEND
    words = Vocabulary(
        column_names,
        line_name,
        square_names,
        "column",
        "full",
        "a double threat",
        start="the left",
        first="the leftmost column",
        exact_first="the column nearest the centre, left first, since the solver starts there",
    )
    rules = (
        "**Get four of your discs in a row,** across, up or diagonally, before the other player.",
        "X starts. Press a column's number, and the disc falls to its lowest empty square.",
        "A full column takes no more discs.",
        "Rows count from the bottom, and a full board with no four is a draw.",
    )
    features = (
        "The evaluation weighs open lines with three discs, those with two, and centre discs."
    )
    board = Board(WIDTH, HEIGHT, line=4, falls=True)
    place_weight = f"My evaluation adds {WEIGHTS[-1]} for each disc in column 4."
    favoured = (4,)
    depths = DEPTHS
    exact_search = "the solver"
    simulations = levels.SIMULATIONS
    shown_depth = PLAIN_DEPTH
    starter_wins = True

    def names_in(self, text: str) -> Iterable[Name]:
        return columns_in(text)

    def near(self, relation: Relation, move: int) -> Choice:
        return near(relation, move)

    def line_in(self, text: str) -> str:
        return line_in(text)

    def oracle(self) -> Callable[[ConnectFour], Mapping[int, Verdict]]:
        return levels.oracle()

    def coordinates(self, marks: int) -> Iterable[tuple[int, int]]:
        return squares(marks)

    def symmetries(self, marks: int) -> Iterable[int]:
        return marks, sum(Square(WIDTH + 1 - column, row).bit() for column, row in squares(marks))

    def minimax_nodes(self, state: ConnectFour, depth: int | None) -> int:
        return (compiled.minimax if compiled.is_warm() else minimax)(state, depth=depth).nodes

    def evaluation(self, subject: Subject[ConnectFour], leaf: ConnectFour) -> list[str]:
        mine, theirs = (subject.whose(seat) for seat in (subject.mover, 1 - subject.mover))
        return [
            f"Weight × ({mine} count − {theirs} count):",
            *(
                f"- {capital(t.name)}: {t.weight} × ({t.mine} − {t.theirs}) = {signed(t.value())}"
                for t in leaf.terms(subject.mover)
            ),
        ]

    def board_picture(self, analysis: Analysis, moves: Sequence[int], values: bool) -> Picture:
        before, after = (analysis.after(*line).subject.state for line in (moves[:-1], moves))
        highlights = [each for each in _highlights(analysis, moves) if each.lines]
        verdicts = analysis.facts.verdicts if values else {}
        footers = {column: _footer(verdict) for column, verdict in verdicts.items()}
        alt = f"The board{f' after {analysis.say.steps(moves)}' if moves else ''}."
        alt += "".join(
            f" {capital(each.meaning)}: {', '.join(map(line_name, each.lines))}."
            for each in highlights
        )
        last = after.taken ^ before.taken
        return Picture(
            "board.png",
            draw_connect_four(after, last=last, highlights=highlights, footers=footers),
            alt,
        )

    def tree_picture(self, analysis: Analysis) -> Picture:
        """Only the root's moves fit, each with the value that came up from below it."""
        side = analysis.subject.adapter.sides[analysis.subject.mover]
        if record := estimates.limited(analysis):
            labels = {move: signed(score) for move, score in record.values.items()}
            unit, best = (
                f"scores {plies(record.budget)} deep",
                max(sorted(labels), key=record.values.__getitem__),
            )
        else:
            facts = analysis.facts
            labels = {move: _footer(verdict)[0] for move, verdict in facts.verdicts.items()}
            unit, best = "results with best play", facts.best[0]
        children = tuple(
            Node("min", labels[column], edge=str(column), chosen=column == best)
            for column in COLUMNS
            if column in labels
        )
        caption = f"{side} is MAX. A branch is a column, with {unit}."
        alt = f"{caption} " + ", ".join(f"{node.edge}: {node.value}" for node in children)
        return Picture("tree.png", draw_tree(Node("max", labels[best], children), (caption,)), alt)

    def chart(self, turns: Sequence[Analysis], marked: Analysis | None) -> Picture:
        def for_x(turn: Analysis, move: int) -> tuple[int, int]:
            return turn.subject.number, turn.facts.verdicts[move].outcome * (-1) ** turn.say.me

        number, outcome = for_x(turns[0], turns[0].facts.best[0])
        points = [(number - 1, outcome), *(for_x(turn, turn.facts.move) for turn in turns)]
        notes = [Note(for_x(t, t.facts.move), f"move {t.subject.number}") for t in [marked] if t]
        data = line_chart(
            Axis("after move", counting_ticks(points[-1][0])),
            Axis("In theory: the result of perfect play", LEADERS),
            [Series("", points)],
            notes,
        )
        changes = "".join(
            f"; after move {number}, {LEADERS[value]}"
            for (_, earlier), (number, value) in pairwise(points)
            if value != earlier
        )
        alt = f"The result of perfect play: at first {LEADERS[outcome]}{changes}."
        return Picture("value.png", data, alt)


def _highlights(analysis: Analysis, moves: Sequence[int]) -> Iterator[Highlight]:
    """What the last move did or, with none, what is threatened."""
    here = analysis.after(*moves[:-1])
    me, foe = here.say.me, here.say.foe
    mine, theirs = (here.subject.adapter.sides[seat] for seat in (me, foe))
    if here.subject.state.is_terminal():
        return
    if not moves:
        yield Highlight([t.line for t in here.threats_by(me)], f"threat by {mine}")
        yield Highlight([t.line for t in here.threats_by(foe)], f"threat by {theirs}", True)
        return
    did = here.tactics(moves[-1])
    forks = (here if did.stops_fork else analysis.after(*moves)).forks_by(foe)
    forked = forks[0].threats if forks else ()
    stopped = forked if did.stops_fork else did.blocks
    left = did.ignores + did.opens or forked
    yield Highlight(did.wins, f"{mine}'s winning four")
    yield Highlight([t.line for t in did.makes + did.prepares], f"threat made by {mine}")
    if did.wins:
        return
    if did.loses_at_once or not stopped:
        yield Highlight([t.line for t in left], f"left open to {theirs}", dashed=True)
    else:
        yield Highlight([t.line for t in stopped], f"what {theirs} was aiming at", dashed=True)


def _footer(verdict: Verdict) -> tuple[str, str]:
    if verdict.outcome == 0:
        return "draw", ""
    return "win" if verdict.outcome > 0 else "loss", f"in {verdict.plies}"
