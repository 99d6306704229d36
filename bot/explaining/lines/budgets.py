"""What a search sees and chooses with more or less to spend: each depth, or more simulations."""

from collections.abc import Iterator
from itertools import takewhile

from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.history import winner_of
from bot.explaining.lines import estimates, horizons, judging, pruning, scores, sight
from bot.explaining.lines.analysis import PLAIN_DEPTH, Analysis
from bot.explaining.lines.habits import NO_PLAN
from bot.explaining.questions.query import Query
from bot.model.search_record import SAMPLED, sample
from bot.text import percent, plies, signed
from engine.adversarial.deepening import Deepened

FURTHER, DEEPEST = 2, 9  # plies: beyond the level's own depth, and in all
SHARES = (0.1, 1, 2)  # of the level's own simulations


def each_depth(analysis: Analysis, query: Query) -> Answer:
    passes, name = list(_passes(analysis)), analysis.game.words.move
    last = passes[-1]
    *_, first = takewhile(lambda each: each.move == last.move, reversed(passes))
    settled = f"**{name(last.move)} from depth {first.depth} on**"
    rows = (f"- Depth {p.depth}: {name(p.move)}, scoring {signed(int(p.value))}" for p in passes)
    return Answer(
        [f"Deepening to {plies(last.depth)} {analysis.subject.when} picks {settled}."],
        "\n".join(rows),
        term="iterative deepening",
    )


def more_simulations(analysis: Analysis, query: Query) -> Answer:
    subject, name = analysis.subject, analysis.game.words.move
    record = subject.record if analysis.algorithm == SAMPLED else None
    budget, seed = (record.budget, record.seed) if record else (analysis.game.simulations, 1)
    runs = [sample(subject.state, max(1, int(budget * share)), seed) for share in SHARES]
    *_, usual, more = runs
    picks = "still picks" if more.move == usual.move else "switches to"
    rows = (
        f"- With {run.simulations:,}: {name(run.move)}, which has "
        f"{percent(run.visits[run.move] / run.simulations, 0)} of the visits"
        for run in runs
    )
    return Answer(
        [
            f"**With twice the simulations MCTS {picks} {name(more.move)}** {subject.when}.",
            "More simulations bring its choice nearer to minimax's, but promise nothing.",
            None if record else f"MCTS chose no move {subject.when}, so I ran it for you.",
        ],
        "\n".join(rows),
        term="Monte Carlo tree search",
    )


def depth_of_the_trap(game: Analysis, query: Query) -> Answer:
    """It caught the loser, whoever "you" is in "how deep must you look to see that?"."""
    winner = winner_of(game.subject)
    return horizons.depth_needed(game, query if winner is None else query._replace(seat=1 - winner))


def planned(analysis: Analysis, query: Query) -> Answer:
    if analysis.subject.bot is None:
        return Answer([NOT_PLAYING])
    seen = sight.first_win(analysis)
    return Answer(
        [
            "**I planned nothing in advance.**",
            NO_PLAN,
            *([seen] if seen else sight.no_win_seen(analysis)),
        ]
    )


def expected_line(analysis: Analysis, query: Query) -> Answer:
    """The principal variation."""
    subject, record = analysis.subject, estimates.limited(analysis)
    if not (record and subject.move):
        none = "**MCTS expects no one line:** it only samples games."
        made, best_moves = analysis.facts.move, analysis.facts.best
        best = judging.line_after(analysis, made if made in best_moves else best_moves[0])
        return Answer([none if analysis.algorithm == SAMPLED else None, best])
    line = scores.expected_line(analysis, subject.move.action, record.budget)
    expected = f"**{analysis.say.steps(line)}**, for a score of {signed(record.values[line[0]])}"
    return Answer(
        [f"{subject.when} my search expected {expected}."],
        picture=lambda: analysis.game.board_picture(analysis, line, values=False),
    )


def _passes(analysis: Analysis) -> Iterator[Deepened]:
    reach = (pruning.own_depth(analysis) or PLAIN_DEPTH) + FURTHER
    deepest = DEEPEST if analysis.game.is_small else min(reach, DEEPEST)
    for depth in range(1, min(deepest, analysis.empty) + 1):
        if (found := analysis.search(depth)).depth < depth:
            return
        yield found
