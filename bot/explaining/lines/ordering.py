"""What trying the moves in another order would save alpha-beta."""

from collections.abc import Sequence

from bot.explaining.answer import Answer
from bot.explaining.lines import estimates, pruning
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.text import counted, plies
from engine import alpha_beta
from engine.analysis.forks import lines_by_move
from engine.analysis.reordering import Order, Reordered
from engine.games.protocol import State, Value

GUESS = "A real search has to guess which move is best."
TWICE_AS_DEEP = (
    "Perfect ordering takes O(b^(d/2)) nodes against minimax's O(b^d), so the same work reaches "
    "**about twice as deep**."
)


def ordering(analysis: Analysis, query: Query) -> Answer:
    subject, game, depth = analysis.subject, analysis.game, pruning.shown_depth(analysis)
    lines = lines_by_move(game.grid)

    def nodes(order: Order) -> int:
        return alpha_beta(Reordered(subject.state, order), depth=depth, win=game.win).nodes

    usual, best = pruning.textbook_nodes(analysis), nodes(_best_first(analysis, depth))
    counts = {
        f"Textbook order, from {game.words.start}": usual,
        "The reverse": nodes(lambda state, _: state.actions()[::-1]),
        "From the centre, most lines first": nodes(
            lambda state, _: sorted(state.actions(), key=lambda move: -lines[move])
        ),
        "Best move first": best,
    }
    search = f"alpha-beta, {plies(depth)} deep," if depth else "alpha-beta"
    verdict = "prunes more" if best < usual else "prunes no more"
    rows = (f"- {order}: {counted(count, 'node')}" for order, count in counts.items())
    return Answer(
        [
            f"**Trying the best move first {verdict}** {subject.when}: {search} visits "
            f"**{counted(best, 'node')}**, against {usual:,} in the textbook's order.",
            "The value is the same in any order.",
            _own_order(analysis, depth, best) or pruning.own_search(analysis),
            pruning.why_that_depth(analysis),
            GUESS,
        ],
        "\n".join((*rows, TWICE_AS_DEEP)),
        term="move ordering",
    )


def _own_order(analysis: Analysis, depth: int | None, best: int) -> str | None:
    record = estimates.limited(analysis)
    if analysis.game.is_small or record is None or record.budget != depth:
        return None
    share = f"{record.nodes / best:.1f} times that best case"
    return f"My own search visited **{record.nodes:,}**, {share}, with its shallower passes."


def _best_first(analysis: Analysis, limit: int | None) -> Order:
    """At every node, by the values that the search itself would find."""

    def order(state: State, depth: int) -> Sequence[int]:
        def worth(move: int) -> Value:
            if limit is None:
                return analysis.game.score(verdicts[move])
            child, win = state.result(move), analysis.game.win
            return alpha_beta(child, depth=limit - depth - 1, win=win, max_player=mover).value

        mover, verdicts = state.player(), analysis.verdicts_of(state) if limit is None else {}
        return sorted(state.actions(), key=worth, reverse=True)

    return order
