"""Answers on what was pruned, what was not, and why."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions import plainly
from bot.explaining.tree_questions.solved import Solved, listing, returned
from bot.explaining.tree_questions.tracing import trace_to
from bot.explaining.trees import wording
from bot.explaining.trees.wording import PLAYERS, at, given_up, name, number
from bot.text import capital, counted
from engine.analysis.trace import UNBOUNDED, Step, Trace, node_of, trace
from engine.games.protocol import CHANCE
from engine.games.tree import MIN, GameTree

TERM = "alpha-beta pruning"
IN_FACT = "In fact, "
NAMING = "I call a cut after the bound that it reached: α at a MIN node, and β at a MAX node."


def pruning(it: Solved, query: NodeQuery) -> Answer:
    """Its aspect is "at" for what lies under the nodes, "after" for what followed one's return,
    "only" for why no more was pruned, and "if" for a question with no premise."""
    run, nodes = it.pruning, [it.nodes[each] for each in query.nodes]
    if not run.prunes:
        return cannot_prune(run, _pruned_anyway(run))
    if query.aspect == "after":
        return _after(it, nodes[0])
    if query.aspect == "only":
        return _no_others(it)
    values, first = None, nodes[0] if nodes else None
    if query.aspect == "at":
        told = [(_under(it, node, query), reasons(it, node, below=True)) for node in nodes]
    elif nodes:
        told = [(_fate(it, each, query), reasons(it, each[0])) for each in by_cut(it, nodes)]
    else:
        first_cut = [each for cut in it.cuts()[:1] for each in _why_cut(run, cut)]
        told = [(_tally(it), [NAMING, total(it)]) if query.aspect else (total(it), first_cut)]
        values = listing([f"- At {at(c.visit)}, {_kind(c)} skips {given_up(c)}" for c in it.cuts()])
        values = values or listing(list(_near_misses(it)))
    lead = [fact for fact, _ in told] + [reason for _, why in told for reason in why]
    return Answer(
        supposing(it, *dict.fromkeys(lead)),
        values,
        lambda: it.picture(first, run),
        lambda: _details(it, first),
        term=TERM,
        gist=supposing(it, *_gist(it, first, is_below=query.aspect == "at")),
    )


def reasons(it: Solved, node: GameTree, *, below: bool = False) -> list[str]:
    """Why the node was pruned, or something under it was, or nothing."""
    run = it.pruning
    if cuts := _cuts_of(it, node):
        return _why_cut(run, cuts[0])
    if not below:
        entering = list(_why_searched(it, node, f"On reaching {name(node)}"))
        # "Why was C not cut?" may as well be about its branches.
        return [entering[0], *reasons(it, node, below=True)] if node.children else entering
    return _why_whole(it, node)


def _why_whole(it: Solved, node: GameTree) -> list[str]:
    """Why there was no cut at the node itself."""
    if not node.children[1:]:
        return [f"{name(node)} has only one branch, and a cut needs at least one value."]
    last = it.drawn(it.pruning.visits[node.name].children[-1])
    return list(_why_searched(it, last, f"Before {name(node)}'s last branch"))


def _after(it: Solved, node: GameTree) -> Answer:
    run, index = it.pruning, it.return_of(node)
    step, above = run.steps[index], it.parents[node.name]
    own = [cut for cut in it.cuts(above) if cut.visit is step.visit]
    if own and own[0].done == step.done:
        lead = [f"After {name(node)}, **{_skips(own[0])}**.", *_why_cut(run, own[0])]
        gist, index = plainly.cut(run, own[0]), index + 1
    else:
        later = [f"The cut there came later, after {name(returned(cut))}." for cut in own]
        lead = [f"**No cut follows {name(node)}** at {name(above)}.", *_why_on(it, step), *later]
        gist = [] if own else plainly.no_cut(above)
    return Answer(
        supposing(it, *lead),
        picture=lambda: it.picture(node, run),
        details=lambda: [trace_to(run, index)],
        term=TERM,
        gist=gist,
    )


def _no_others(it: Solved) -> Answer:
    run, cut = it.pruning, {at(each.visit) for each in it.cuts()}
    whole = [it.drawn(v) for v in run.visits.values() if v.children and at(v) not in cut]
    lines = [f"- {_why_whole(it, node)[0]}" for node in whole if node.to_move != CHANCE]
    rest = "No other node's window closed while it had a branch left to skip."
    why = [wording.why_cut(run, each) for each in it.cuts()[:1]]
    return Answer(
        supposing(it, total(it), rest if cut else None, *why),
        listing(lines),
        lambda: it.picture(None, run),
        lambda: _details(it, None),
        term=TERM,
    )


def _cuts_of(it: Solved, node: GameTree) -> list[Step]:
    return [it.pruning.cut_of(node.name)] if it.is_pruned(node) else it.cuts(node)


def _why_cut(run: Trace, cut: Step) -> list[str]:
    written = f"The inequality at {at(cut.visit)} is **{wording.inequality(run, cut)}**."
    return [wording.why_cut(run, cut), *[written] * (node_of(cut.visit).to_move != CHANCE)]


def _gist(it: Solved, node: GameTree | None, *, is_below: bool) -> list[str]:
    if cuts := _cuts_of(it, node or it.root):
        plain = plainly.cut(it.pruning, cuts[0]) or [wording.why_cut(it.pruning, cuts[0])]
        return [f"The search never looked at {given_up(cuts[0])}.", *plain]
    if node is None or is_below or node is it.root:
        return plainly.no_cut(node or it.root)
    return [f"The search had to look at {name(node)}.", plainly.no_cut(node)[0]]


def _details(it: Solved, node: GameTree | None) -> Iterator[str]:
    run, cuts = it.pruning, _cuts_of(it, node or it.root)
    if node is None and cuts[1:]:
        yield from (f"**Cut at {at(c.visit)}:** {wording.why_cut(run, c)}" for c in cuts[:6])
    elif cuts:
        yield trace_to(run, run.steps.index(cuts[0]))
    else:
        yield trace_to(run, it.return_of(node) if node and node is not it.root else len(run.steps))
    if cuts:
        yield f"Whatever the skipped leaves held, the root would be worth {number(run.root.value)}."


def _near_misses(it: Solved) -> Iterator[str]:
    for step in it.pruning.steps:
        if late := _too_late(it, step):
            yield f"- {late}"


def _pruned_anyway(run: Trace) -> str | None:
    if run.algorithm == "max-n":  # which no range lets prune
        return None
    anyway = trace(
        run.written, prune=True, strict=run.strict, bounds=UNBOUNDED, mirrored=run.mirrored
    )
    if not anyway.skipped:
        return None
    leaves = wording.names(anyway.skipped)
    return f"Even with no range, cuts at the players' nodes could skip {leaves}."


def cannot_prune(run: Trace, *more: str | None) -> Answer:
    why = (
        "one player's gain need not be another's loss"
        if run.algorithm == "max-n"
        else "a chance node's mean needs every outcome, unless `/tree` is given `bounds`"
    )
    lead = f"{run.algorithm} has no α or β and **prunes nothing** here: {why}."
    return Answer([lead, *more], term=TERM)


def supposing(it: Solved, *lead: str | None) -> list[str | None]:
    return [*["Minimax prunes nothing, so I ran alpha-beta."] * (not it.run.prunes), *lead]


def share(run: Trace) -> str:
    return f"{run.evaluated:,} of {counted(run.tree.leaves, 'leaf', 'leaves')}"


def by_cut(it: Solved, nodes: Sequence[GameTree]) -> list[list[GameTree]]:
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
    before = Step(step.line, step.done - 1)
    yield _still_open(it, before, when)
    yield from filter(None, [_too_late(it, step), _needs(it, before)])


def _why_on(it: Solved, step: Step) -> Iterator[str]:
    """Why the search gave nothing up at this step."""
    above = node_of(step.visit)
    if step.done == len(above.children):
        last = f"That is the last branch of {name(above)}, so nothing is left to skip."
        yield _too_late(it, step) or last
    elif above.to_move == CHANCE:
        yield f"The outcomes seen so far at {name(above)} had not yet settled its mean."
    else:
        yield from filter(None, [_still_open(it, step, "Then"), _needs(it, step)])


def _still_open(it: Solved, step: Step, when: str) -> str:
    return (
        f"{when}{',' * (' ' in when)} {at(step.visit)} had {wording.window(step.window())}, and a "
        f"cut needs α {'>' if it.pruning.strict else '≥'} β."
    )


def _too_late(it: Solved, step: Step) -> str | None:
    (alpha, beta), node = step.window(), node_of(step.visit)
    is_closed = alpha > beta or (alpha == beta and not it.pruning.strict)
    if not is_closed or node.to_move == CHANCE or step.done < len(node.children):
        return None
    return (
        f"After {name(returned(step))}, {name(node)} did have "
        f"{wording.inequality(it.pruning, step)}, but **no branch was left to skip**."
    )


def _needs(it: Solved, step: Step) -> str | None:
    """The comparison that students most often get the wrong way round."""
    if it.run.bounds:
        return None
    node = node_of(step.visit)
    side = int(node.to_move != MIN)
    opening, letter = f"As a {wording.player(node)} node, {name(node)} stops only", "αβ"[side]
    if abs(limit := step.window()[side]) == inf:
        return f"{opening} against {letter}, which no {PLAYERS[side]} node above it had set."
    way = "at or " * (not it.pruning.strict) + ("below", "above")[side]
    return (
        f"{opening} on a value {way} {letter} ({number(limit)}), and it had {number(step.best())}."
    )


def _tally(it: Solved) -> str:
    sides = [cut.side() for cut in it.cuts()]
    kinds = (counted(sides.count(side), f"{letter} cut") for side, letter in enumerate("αβ"))
    return f"The search made **{counted(len(sides), 'cut')}**: {' and '.join(kinds)}."


def total(it: Solved) -> str:
    run = it.pruning
    if not run.skipped:
        return "**Nothing was pruned**: every node stayed inside its window until its last branch."
    return (
        f"{counted(len(it.cuts()), 'cut')} **pruned {len(run.skipped):,} of {run.tree.leaves:,} "
        f"leaves**: {wording.names(run.skipped)}."
    )
