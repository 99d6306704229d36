"""Answers about a search's work: the nodes that it visits, what alpha-beta cuts, and α and β."""

from collections.abc import Iterator
from math import inf

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines import estimates, own_work
from bot.explaining.lines.analysis import PLAIN_DEPTH, Analysis
from bot.explaining.lines.tactics import taken
from bot.explaining.questions.query import Query
from bot.model.search_record import LIMITED, SAMPLED, record_of
from bot.text import capital, counted, percent, plies, signed
from engine import alpha_beta, compiled
from engine.adversarial.observers import Recorder, Visit
from engine.games.protocol import Value


def effort(analysis: Analysis, query: Query) -> Answer:
    if query.option == "game":
        return own_work.whole_game(analysis)
    asked, own = _asked_count(analysis, query.option), _own_count(analysis)
    if analysis.algorithm == SAMPLED and not asked:
        return Answer([own, "Each adds at most one node to its tree."], term="simulation")
    # A deep search without pruning takes long, so it waits for a question about pruning.
    saving = own_work.own_saving(analysis, PLAIN_DEPTH)
    mine = (own, saving) if analysis.algorithm or not asked else ()
    counts = dict.fromkeys((asked, *mine, textbook_saving(analysis)))
    lead = [*counts, why_that_depth(analysis)]
    repeats = "A position counts each time that it is reached."
    return Answer(
        [*lead, repeats], own_work.move_by_move(analysis), term="time and space complexity"
    )


def pruning(analysis: Analysis, query: Query) -> Answer:
    if query.moves and not analysis.meant_by(query):
        return Answer([taken(analysis, query.moves[0])])
    say, root = analysis.say, textbook(analysis)
    cut = [child for child in root.children if child.pruned]
    saving = own_work.own_saving(analysis), textbook_saving(analysis), why_that_depth(analysis)
    if named := _named(root, query):
        lead = [*_cut_at(analysis, named), *saving]
    elif cut:
        lead = [*saving, *_cut_at(analysis, cut[0])]
    else:
        lead = [*saving, "Every move and every reply to it is searched, so any cuts come deeper."]
    lines = (f"- After {say.words.move(child.action)}: {say.moves(child.pruned)}" for child in cut)
    never = ("Replies that are never searched:", *lines) if cut else ()
    return Answer(
        [own_search(analysis), *lead]
        if analysis.algorithm == SAMPLED
        else [*lead, own_search(analysis)],
        "\n".join((_in_all(analysis, root), *never)),
        details=lambda: [_by_depth(root)],
        buttons=list(analysis.game.alpha_beta_buttons(analysis)),
        term="cut-off",
    )


def window(analysis: Analysis, query: Query) -> Answer:
    if query.moves and not analysis.meant_by(query):
        return Answer([taken(analysis, query.moves[0])])
    subject, say, root = analysis.subject, analysis.say, textbook(analysis)
    starts = f"{_search_name(shown_depth(analysis))} starts {subject.when} with **α = −∞, β = +∞**"
    lead = [
        f"{starts}, and ends with **α = {number(root.window_out[0])}**.",
        f"α is the most that {subject.name(say.me)} can guarantee so far.",
        "At the root β never moves.",
    ]
    if named := _named(root, query):
        name, alpha = say.words.move(named.action), number(named.window_in[0])
        lead.insert(0, f"{name} is searched with **α = {alpha}, β = +∞**.")
    lines = (
        f"- {capital(say.words.move(child.action))}: α = {number(child.window_in[0])}, returns "
        f"{child.relation.strip('=')}{number(child.value)}"
        for child in root.children
    )
    return Answer(
        [*lead, why_that_depth(analysis), own_search(analysis)],
        "\n".join(("Each move in turn:", *lines)),
        buttons=list(analysis.game.alpha_beta_buttons(analysis)),
        term="alpha",
    )


def _own_count(analysis: Analysis) -> str:
    when, record = analysis.subject.when, analysis.subject.record
    if record and record.algorithm == SAMPLED:
        return f"I ran **{counted(record.budget, 'simulation')}** of MCTS {when}."
    if record and record.algorithm == LIMITED:
        nodes, reach = counted(record.nodes, "node"), plies(record.budget)
        return f"I visited **{nodes}** {when}, looking {reach} ahead."
    return _exact_count(analysis)


def _exact_count(analysis: Analysis) -> str:
    if analysis.game.is_small:
        return _minimax_count(analysis, None)
    when = analysis.subject.when
    return f"**There is no single count** {when}: the solver reuses its earlier proofs."


def _minimax_count(analysis: Analysis, depth: int | None) -> str:
    nodes = counted(analysis.game.minimax_nodes(analysis.subject.state, depth), "node")
    reach = f"looking {plies(depth)} ahead" if depth else "to the end of the game"
    return f"Minimax visits **{nodes}** {analysis.subject.when}, {reach}."


def _asked_count(analysis: Analysis, search: str) -> str | None:
    """That of the algorithm or level that the question names, unless it chose the move."""
    subject, game = analysis.subject, analysis.game
    if search == "alpha-beta":
        return textbook_saving(analysis)
    if search in ("minimax", "expectiminimax"):
        return _minimax_count(analysis, shown_depth(analysis))
    if subject.record and search == any_game.level_of(subject):
        return None
    if search == "mcts":
        return f"MCTS runs **{game.simulations:,} simulations** for a move, whatever the position."
    if search in game.depths and (
        run := record_of(subject.adapter.choose(subject.line, search, 1))
    ):
        nodes, reach = counted(run.nodes, "node"), plies(run.budget)
        return f"The {search} level would visit **{nodes}** {subject.when}, looking {reach} ahead."
    return _exact_count(analysis) if search == "perfect" else None


def _named(root: Visit, query: Query) -> Visit | None:
    choice = query.moves[0] if query.moves else ()
    return next((child for child in root.children if child.action in choice), None)


def own_search(analysis: Analysis) -> str | None:
    """The textbook's search is shown, which is not the one that chose the bot's move."""
    if analysis.algorithm is None:
        return None
    if analysis.algorithm == SAMPLED:
        return "My own move came from MCTS, which prunes nothing."
    if analysis.game.is_small:
        return "My own move came from minimax, which prunes nothing."
    return "My own search tries moves in another order, so its cuts differ."


def shown_depth(analysis: Analysis) -> int | None:
    """The bot's own, as far as every node of such a search can be kept."""
    depth = own_depth(analysis)
    return min(depth, PLAIN_DEPTH) if depth else analysis.game.shown_depth


def why_that_depth(analysis: Analysis) -> str | None:
    """If it is neither the bot's nor the end of the game."""
    own, shown = own_depth(analysis), shown_depth(analysis)
    if shown in (own, None):
        return None
    instead = f", not this level's {own}" if own else ""
    return f"These counts stop at {shown} plies{instead}, since each ply multiplies the work."


def own_depth(analysis: Analysis) -> int | None:
    if record := estimates.limited(analysis):
        return record.budget
    game, level = analysis.game, any_game.level_of(analysis.subject)
    return None if game.is_small else game.depths.get(level or "")


def textbook(analysis: Analysis) -> Visit:
    recorder = Recorder(analysis.subject.mover)
    alpha_beta(
        analysis.subject.state,
        depth=shown_depth(analysis),
        win=analysis.game.win,
        observer=recorder,
    )
    return recorder.root


def visits(root: Visit, path: tuple[int, ...] = ()) -> Iterator[tuple[Visit, tuple[int, ...]]]:
    """Every node of a search, with the moves that lead to it."""
    yield root, path
    for child in root.children:
        yield from visits(child, (*path, child.action))


def textbook_nodes(analysis: Analysis) -> int:
    return _nodes_at(analysis, shown_depth(analysis))


def _nodes_at(analysis: Analysis, depth: int | None) -> int:
    search = compiled.alpha_beta if compiled.is_warm() else alpha_beta
    return search(analysis.subject.state, depth=depth, win=analysis.game.win).nodes


def textbook_saving(analysis: Analysis) -> str:
    return saving_at(analysis, shown_depth(analysis))


def _search_name(depth: int | None) -> str:
    return f"Textbook alpha-beta, {plies(depth)} deep," if depth else "Textbook alpha-beta"


def saving_at(analysis: Analysis, depth: int | None) -> str:
    nodes = _nodes_at(analysis, depth)
    every = analysis.game.minimax_nodes(analysis.subject.state, depth)
    saved = percent(1 - nodes / every, 0)
    return (
        f"{_search_name(depth)} visits **{nodes:,}** of minimax's {counted(every, 'node')} "
        f"{analysis.subject.when}, which saves {saved}."
    )


def _in_all(analysis: Analysis, root: Visit) -> str:
    every = analysis.game.minimax_nodes(analysis.subject.state, shown_depth(analysis))
    cuts, skipped = counted(_cut_offs(root), "cut-off"), counted(every - root.nodes, "node")
    return f"In all: {cuts}, and {skipped} skipped."


def _by_depth(root: Visit) -> str:
    level, sizes, leaves = [root], [], 0
    while level:
        sizes.append(f"{len(level):,}")
        leaves += sum(not visit.children for visit in level)
        level = [child for visit in level for child in visit.children]
    scored = f"It scores {counted(leaves, 'leaf', 'leaves')}."
    return f"Textbook alpha-beta's nodes, ply by ply from the root: {' + '.join(sizes)}. {scored}"


def _cut_offs(visit: Visit) -> int:
    return sum(bool(each.pruned) for each, _ in visits(visit))


def _cut_at(analysis: Analysis, child: Visit) -> Iterator[str]:
    words, me = analysis.game.words, analysis.subject.whom(analysis.say.me)
    name = words.move(child.action)
    if not child.pruned:
        yield f"No reply to {name} is pruned."
        return
    yield f"After {name}, alpha-beta prunes {counted(len(child.pruned), 'reply', 'replies')}."
    reply, bound = words.move(child.children[-1].action), number(child.value)
    earlier = f"an earlier move is worth {number(child.window_in[0])}"
    yield f"The reply {reply} already holds {me} to {bound} or less, and {earlier}."


def number(value: Value) -> str:
    return {inf: "+∞", -inf: "−∞"}.get(float(value)) or signed(float(value))
