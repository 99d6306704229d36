"""Answers on how a tree was searched: α and β, the effort, the steps and the picture."""

from collections import Counter

from bot.explaining.answer import Answer
from bot.explaining.node_questions.legend import Mark, legend_text
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.theory import complexity
from bot.explaining.tree_questions import cuts, moves, plainly
from bot.explaining.tree_questions.best_case import best_case
from bot.explaining.tree_questions.checking import COUNTS
from bot.explaining.tree_questions.cuts import TERM, cannot_prune, supposing
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.tree_questions.tracing import trace_to, whole_trace
from bot.explaining.trees import picture, wording
from bot.explaining.trees.wording import at, subject
from bot.text import capital, counted, listed, percent, plies
from engine.analysis.trace import node_of
from engine.games.protocol import CHANCE
from engine.games.tree import MIN

NODES_LISTED = 30
FAIL_SOFT = (
    "It is **fail-soft**: a node returns the value that it found, even one outside its α and β."
)
SIDES = {"alpha": "α", "beta": "β", "both": "αβ"}
MARKS = {
    "cross": Mark(
        "crosses", r"cross|dash|dott|x\b|fade|gr[ae]y", "A cross on a dashed branch: it was pruned."
    ),
    "shape": Mark(
        "shapes",
        r"shape|triang|trapez|circle|round|point(?:s|ing)",
        "A narrow top is a MAX node, a narrow foot a MIN node, and a round one chance.",
    ),
    "line": Mark("thick lines", r"thick|bold|green|highlight", "A thick line is best play."),
    "sign": Mark(
        "inequality signs",
        r"signs?\b|inequal|(?:less|greater) than|.*[≤≥<>]",
        "≤ is “at most” and ≥ “at least”: part of that node was pruned, so only a bound is known.",
    ),
    "window": Mark(
        "small numbers",
        r"small numbers|(?:written|numbers) (?:under|below)|greek|alpha|beta",
        "α (alpha) is the score that MAX can already count on, and β (beta) the same for MIN. "
        "Each node shows them as they were when it returned.",
    ),
    "leaf": Mark(
        "numbers at the bottom",
        r"numbers? (?:\w+ ){1,3}(?:bottom|box|end)",
        "A number at the end of a branch is a leaf's value, given with the tree.",
    ),
    "odds": Mark(
        "numbers on the lines",
        r"0\.\d|numbers? (?:\w+ )?on the (?:line|edge|branch)",
        "A number on a branch from a chance node is its probability.",
    ),
    "name": Mark(
        "letters",
        r"letter|numbered|hash|.*#",
        "A, B, C … only name the inner nodes, and #1, #2 … the leaves from the left.",
    ),
}


def window(it: Solved, query: NodeQuery) -> Answer:
    run = it.pruning
    if not run.prunes:
        return cannot_prune(run)
    if query.aspect in SIDES:
        return _updates(it, SIDES[query.aspect])
    if not query.nodes:
        lines = [
            f"- **{at(visit)}**: {wording.window(visit.window_in)} → "
            f"{wording.window(visit.window_out)}"
            for visit in run.visits.values()
            if visit.children
        ]
        lead = supposing(it, "Here are α and β as each node was entered, then as it was left.")
        return Answer(
            lead,
            listing(lines),
            lambda: it.picture(None, run),
            lambda: [whole_trace(run)],
            term=TERM,
        )
    node = it.nodes[query.nodes[0]]
    if (visit := run.visits.get(node.name)) is None:
        opening = f"**{subject(node)}** has **no α or β**: the search never entered it."
        lead = supposing(it, opening, *cuts.reasons(it, node))
        return Answer(lead, None, lambda: it.picture(node, run), term=TERM)
    if query.aspect and node is not it.root:
        step = run.steps[it.return_of(node)]
        if not node_of(step.visit).probabilities:
            after = (
                f"After {at(visit)} returned {wording.number(visit.value)}, {at(step.visit)} had "
                f"**{wording.window(step.window())}**."
            )
            return Answer(supposing(it, after), None, lambda: picture.midway(run, step), term=TERM)
    entered = f"**{subject(node)}** was entered with **{wording.window(visit.window_in)}**"
    if not node.children:
        step = run.steps[it.return_of(node)]
        after = f"After it, {at(step.visit)} had {wording.window(step.window())}."
        # A chance node keeps its window, and works out another for each outcome.
        lead = supposing(it, f"{entered}.", None if node_of(step.visit).probabilities else after)
        return Answer(lead, None, lambda: picture.midway(run, step), term=TERM)
    steps = [step for step in run.steps if step.visit is visit and not step.cut]
    sources = [
        f"Its {letter} came from {at(source)}."
        for side, letter in enumerate("αβ")
        if (source := steps[0].source(side))
    ]
    is_chance = node.to_move == CHANCE
    lines = [
        f"- After {at(child)} ({wording.worth(child)}): "
        f"v = {wording.number(step.best())}, {wording.window(step.window())}"
        for step, child in zip(steps, visit.children, strict=True)
        if not is_chance
    ]
    rule = f"A {wording.player(node)} node changes only {'αβ'[node.to_move == MIN]}."
    opening = f"{entered}, and left with **{wording.window(visit.window_out)}**."
    lead = supposing(it, opening, *sources, None if is_chance else rule)
    return Answer(
        lead,
        listing(lines),
        lambda: it.picture(node, run),
        lambda: [trace_to(run, run.steps.index(steps[-1]))],
        term=TERM,
        gist=None if run.bounds else plainly.window(node, visit.window_in),
    )


def _traced(it: Solved) -> Answer:
    run = it.pruning
    if not run.prunes:
        return moves.working(it)
    lead = supposing(it, moves.worked_out(it, it.root), cuts.total(it))
    return Answer(
        lead,
        whole_trace(run),
        lambda: it.picture(None, run),
        lambda: [moves.backed_up(it, it.root)],
        term=TERM,
        gist=moves.working(it).gist,
    )


def _updates(it: Solved, letters: str) -> Answer:
    run, lines = it.pruning, []
    for step in run.steps:
        node, child = node_of(step.visit), step.visit.children[step.done - 1]
        side = int(node.to_move == MIN)
        before, after = child.window_in[side], step.window()[side]
        if not step.cut and node.to_move != CHANCE and "αβ"[side] in letters and before != after:
            lines.append(
                f"- At {at(step.visit)}, after {at(child)}: {'αβ'[side]} goes from "
                f"{wording.number(before)} to {wording.number(after)}"
            )
    lead = supposing(
        it,
        f"The search makes **{counted(len(lines), 'change')}** to {' or '.join(letters)}.",
        "MAX raises α, and MIN lowers β, when a branch returns something better for them.",
    )
    return Answer(lead, listing(lines), lambda: it.picture(None, run), term=TERM)


def effort(it: Solved, query: NodeQuery) -> Answer:
    run, term = it.run, TERM if it.run.prunes else "minimax"
    opening = f"{capital(run.algorithm)} evaluated **{cuts.share(run)}**"
    if query.aspect == "big":
        term = "expectiminimax" if it.root.has_chance() else term
        here = filter(None, [best_case(it), f"Here it evaluated {cuts.share(run)}."])
        return Answer([complexity(term)], " ".join(here), term=term)
    if query.aspect == "order":
        seen = [node_of(visit) for visit in run.visits.values()]
        leaves = [wording.valued(node) for node in seen if not node.children]
        order = f"**Order of visits:** {_first(list(map(wording.short, seen)))}"
        return Answer([f"{opening}: {_first(leaves)}."], order, it.picture, term=term)
    saved = percent(len(run.skipped) / len(it.leaves), 0)
    lead = [
        f"{opening}, and visited {run.root.nodes:,} of the {len(it.nodes):,} nodes.",
        f"It skipped {len(run.skipped):,}: {wording.names(run.skipped)}."
        if run.skipped
        else "It pruned nothing.",
        f"That saves {saved} of the leaves that a full search reads." if run.skipped else None,
    ]
    if query.aspect:
        things, count = COUNTS[query.aspect]
        lead.insert(0, f"In this run the number of {things} is **{count(run):,}**.")
    details = (lambda: [whole_trace(run)]) if run.prunes else None
    gist = None if query.aspect else [plainly.effort(run, "looked")]
    return Answer(lead, None, it.picture, details, term=term, gist=gist)


def method(it: Solved, query: NodeQuery) -> Answer:
    run = it.run
    side = "right to left" if run.mirrored else "left to right"
    rule = f", with {wording.convention(run.strict)}" if run.prunes else ""
    lead = [
        f"This is **{run.algorithm}**, depth first from {side}{rule}.",
        "A tie goes to the branch searched first, so nothing is random.",
    ]
    if query.aspect == "soft":
        if not it.pruning.prunes:
            return cannot_prune(it.pruning)
        return Answer(supposing(it, FAIL_SOFT), picture=it.picture, term=TERM)
    lead = lead[::-1] if query.aspect == "ties" else lead
    return Answer(lead, picture=it.picture, term=TERM if run.prunes else "minimax")


def exactness(it: Solved, query: NodeQuery) -> Answer:
    """Whether the search found a node's value, or only a bound on it."""
    visits, nodes = it.run.visits, [it.nodes[each] for each in query.nodes]
    if not nodes:
        bounded = [visit for visit in visits.values() if visit.relation != "="]
        lead = "The search found the **exact value of every node** that it entered."
        if bounded:
            lead = (
                f"The search left **only a bound** on {wording.names(list(map(node_of, bounded)))}."
            )
        lines = [f"- {at(visit)} is worth {wording.worth(visit)}" for visit in bounded]
        return Answer([lead], listing(lines), it.picture, term=TERM)
    node = nodes[0]
    if (visit := visits.get(node.name)) is None:
        lead = f"The search has **no value** for {wording.name(node)}, which it pruned."
    elif visit.relation == "=":
        lead = f"The search's {wording.worth(visit)} for {at(visit)} is **exact**."
    else:
        lead = (
            f"The search has **only a bound** for {at(visit)}: {wording.worth(visit)}. "
            f"It pruned {moves.skipped_under(it, node)}, which could change that."
        )
    return Answer([lead, moves.worked_out(it, node)], picture=lambda: it.picture(node), term=TERM)


def legend(it: Solved, query: NodeQuery) -> Answer:
    lead, others = legend_text(query.aspect, MARKS)
    return Answer([lead], others, it.picture, term="game tree")


def drawing(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]] if query.nodes else None
    lead = f"Here is the tree under {it.run.algorithm}, which evaluated {cuts.share(it.run)}."
    if query.aspect == "key":  # as posted buttons have it
        return legend(it, NodeQuery(query.kind))
    kinds = None
    if query.aspect == "size":
        movers = Counter(wording.player(each) for each in it.nodes if each.children)
        kinds = f"**Inner nodes:** {listed(f'{n:,} for {who}' for who, n in movers.items())}"
        depth = max(len(it.line_to(leaf)) for leaf in it.leaves) - 1
        widths = sorted({len(each.children) for each in it.nodes if each.children})
        width = " to ".join(dict.fromkeys(map(str, (widths[0], widths[-1]))))
        mean = (len(it.nodes) - 1) / movers.total()
        width += f", and {mean:.2f} on average" * bool(widths[1:])
        lead = (
            f"The tree is **{plies(depth)} deep**, with {len(it.nodes):,} nodes, counting its "
            f"{counted(len(it.leaves), 'leaf', 'leaves')}. Its branching factor is {width}."
        )
    return Answer([lead], kinds, lambda: it.picture(node), term="game tree")


def step(it: Solved, query: NodeQuery) -> Answer:
    if query.step is None:
        return _traced(it) if query.aspect else moves.working(it)
    run, number = it.run, query.step
    here = run.steps[number - 1]
    lead = f"Step {number:,} of {len(run.steps):,}: {wording.narrate(run, here)}"
    return Answer(
        [lead], picture=lambda: picture.midway(run, here), term=TERM if run.prunes else "minimax"
    )


def _first(texts: list[str]) -> str:
    rest = len(texts) - NODES_LISTED
    return listed([*texts[:NODES_LISTED], *[f"{rest:,} more"] * (rest > 0)])
