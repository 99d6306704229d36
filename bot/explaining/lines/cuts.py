"""One cut-off of alpha-beta: its kind, and the numbers behind it."""

from collections import Counter

from bot.explaining.answer import Answer
from bot.explaining.lines import pruning
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.text import counted
from engine.adversarial.observers import Visit


def cut_off(analysis: Analysis, query: Query) -> Answer:
    """The one nearest the root, under the named move if that has any."""
    every = pruning.visits(pruning.textbook(analysis))
    if not (cuts := [(visit, path) for visit, path in every if visit.pruned]):
        none = f"**Textbook alpha-beta makes no cut-off** {analysis.subject.when}."
        return Answer([none, pruning.textbook_saving(analysis)], term="cut-off")
    named = query.moves[0] if query.moves else ()
    visit, path = min(cuts, key=lambda cut: (cut[1][0] not in named, len(cut[1])))
    at_min = Counter(len(each) % 2 for _, each in cuts)
    kinds = f"{counted(at_min[1], 'α cut-off')}, at MIN nodes, and {at_min[0]:,} β, at MAX nodes"
    return Answer(
        [
            _account(analysis, visit, path),
            f"Textbook alpha-beta makes {kinds}.",
            pruning.own_search(analysis),
        ],
        buttons=list(analysis.game.alpha_beta_buttons(analysis)),
        term="cut-off",
    )


def _account(analysis: Analysis, visit: Visit, path: tuple[int, ...]) -> str:
    say, value = analysis.say, pruning.number(visit.value)
    alpha, beta = map(pruning.number, visit.window_in)
    if len(path) % 2:
        kind, player, test = "an α", "MIN", f"{value} ≤ α = {alpha}"
    else:
        kind, player, test = "a β", "MAX", f"{value} ≥ β = {beta}"
    found = f"{player} finds {say.words.move(visit.children[-1].action)} worth **{test}**"
    skips = f"and skips {say.moves(visit.pruned)}"
    return f"After {say.steps(path)} comes **{kind} cut-off**: {found}, {skips}."
