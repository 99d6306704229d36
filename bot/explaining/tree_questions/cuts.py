"""Answers on what was pruned, what was not, and why."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.trees import wording
from bot.explaining.trees.wording import at, given_up, name
from bot.text import capital, counted
from engine.analysis.trace import Step, Trace, node_of
from engine.games.protocol import CHANCE
from engine.games.tree import MIN, GameTree

TERM = "alpha-beta pruning"
IN_FACT = "In fact, "
NAMING = "I call a cut after the bound that it reached: α at a MIN node, and β at a MAX node."


def pruning(it: Solved, query: NodeQuery) -> Answer:
    """Its aspect is "at" for what lies under the nodes, and "if" for a question with no premise."""
    run, nodes = it.pruning, [it.nodes[each] for each in query.nodes]
    if not run.prunes:
        return cannot_prune(run)
    values, first = None, nodes[0] if nodes else None
    if query.aspect == "at":
        told = [(_under(it, node, query), reasons(it, node, below=True)) for node in nodes]
    elif nodes:
        told = [(_fate(it, each, query), reasons(it, each[0])) for each in _by_cut(it, nodes)]
    else:
        first_cut = [wording.why_cut(run, cut) for cut in it.cuts()[:1]]
        told = [(_tally(it), [NAMING, _total(it)]) if query.aspect else (_total(it), first_cut)]
        values = listing([f"- At {at(c.visit)}, {_kind(c)} skips {given_up(c)}" for c in it.cuts()])
    lead = [fact for fact, _ in told] + [reason for _, why in told for reason in why]
    return Answer(
        supposing(it, *lead),
        values,
        lambda: it.picture(first, run),
        lambda: (
            [f"**Cut at {at(c.visit)}:** {wording.why_cut(run, c)}" for c in it.cuts(first)[:6]]
            or [_total(it)]
        ),
        term=TERM,
        gist=supposing(it, *lead[:1], *told[0][1][:1]),
    )


def reasons(it: Solved, node: GameTree, *, below: bool = False) -> list[str]:
    """Why the node was pruned, or something under it was, or nothing."""
    run = it.pruning
    cuts = [run.cut_of(node.name)] if it.is_pruned(node) else it.cuts(node)
    if cuts:
        return [wording.why_cut(run, cuts[0])]
    if not below:
        return list(_why_searched(it, node, f"On reaching {name(node)}"))
    if not node.children[1:]:
        return [f"{name(node)} has only one branch, and a cut needs at least one value."]
    last = it.drawn(run.visits[node.name].children[-1])
    return list(_why_searched(it, last, "Before its last branch"))


def cannot_prune(run: Trace) -> Answer:
    why = (
        "one player's gain need not be another's loss"
        if run.algorithm == "max-n"
        else "any unseen leaf could change a chance node's mean, unless `/tree` is given `bounds`"
    )
    return Answer([f"{run.algorithm} has no α or β and **prunes nothing** here: {why}."], term=TERM)


def supposing(it: Solved, *lead: str | None) -> list[str | None]:
    return [*["Minimax prunes nothing, so I ran alpha-beta."] * (not it.run.prunes), *lead]


def share(run: Trace) -> str:
    return f"{run.evaluated:,} of {counted(run.tree.leaves, 'leaf', 'leaves')}"


def _by_cut(it: Solved, nodes: Sequence[GameTree]) -> list[list[GameTree]]:
    """Nodes that one cut skipped go together."""
    groups: dict[object, list[GameTree]] = {}
    for node in nodes:
        key = id(it.pruning.cut_of(node.name)) if it.is_pruned(node) else node.name
        groups.setdefault(key, []).append(node)
    return list(groups.values())


def _fate(it: Solved, nodes: Sequence[GameTree], query: NodeQuery) -> str:
    node, names = nodes[0], wording.names(nodes)
    if not query.aspect and it.is_pruned(node) == query.negated:
        subject = f"{IN_FACT}**{names}**"
    else:  # a writer's own name keeps its case
        subject = f"**{names if any(each.children for each in nodes) else capital(names)}**"
    if it.is_pruned(node):
        cut = it.pruning.cut_of(node.name)
        verb = "were" if nodes[1:] else "was"
        return f"{subject} {verb} **pruned**, by {_kind(cut)} at {at(cut.visit)}."
    inside = "".join(f", though {_skips(cut)}" for cut in it.cuts(node)[:1])
    return f"{subject} was **not pruned**{inside}."


def _under(it: Solved, node: GameTree, query: NodeQuery) -> str:
    if it.is_pruned(node):
        return _fate(it, [node], query)
    cuts = it.cuts(node)
    is_denied = len(query.nodes) == 1 and bool(cuts) == query.negated
    fact = _skips(cuts[0]) if cuts else "nothing was pruned"
    return f"{IN_FACT * is_denied}under {name(node)}, **{fact}**."


def _skips(cut: Step) -> str:
    return f"{_kind(cut)} at {at(cut.visit)} skipped {given_up(cut)}"


def _kind(cut: Step) -> str:
    """A cut is called after the bound that it reached."""
    return "a β cut" if cut.side() else "an α cut"


def _why_searched(it: Solved, node: GameTree, when: str) -> Iterator[str]:
    run, above = it.pruning, it.parents.get(node.name)
    if above is None:
        yield "The search starts there."
        return
    step = run.steps[it.return_of(node)]
    if step.done == 1:
        yield f"The search takes {name(node)} first at {name(above)}, and a cut needs one value."
        return
    if above.to_move == CHANCE:
        yield f"The outcomes seen so far at {name(above)} had not yet settled its mean."
        return
    window = Step(step.line, step.done - 1).window()
    yield (
        f"{when}, {name(above)} had {wording.window(window)}, and a cut needs "
        f"α {'>' if run.strict else '≥'} β."
    )
    rival = int(node_of(step.visit).to_move != MIN)
    if above is not it.root and abs(window[rival]) == inf and not run.bounds:
        yield f"{wording.PLAYERS[rival]} had no other option yet to weigh {name(above)} against."


def _tally(it: Solved) -> str:
    sides = [cut.side() for cut in it.cuts()]
    kinds = (counted(sides.count(side), f"{letter} cut") for side, letter in enumerate("αβ"))
    return f"The search made **{counted(len(sides), 'cut')}**: {' and '.join(kinds)}."


def _total(it: Solved) -> str:
    run = it.pruning
    if not run.skipped:
        return "**Nothing was pruned**: every node stayed inside its window until its last branch."
    return (
        f"{counted(len(it.cuts()), 'cut')} **pruned {len(run.skipped):,} of {run.tree.leaves:,} "
        f"leaves**: {wording.names(run.skipped)}."
    )
