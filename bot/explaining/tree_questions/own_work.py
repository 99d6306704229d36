"""Answers on the asker's own working, when it is more than one figure: each part is marked."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.explaining.answer import Answer
from bot.explaining.node_questions.figures import is_written
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.questions.query import Kind
from bot.explaining.tree_questions import cuts, moves
from bot.explaining.tree_questions.checking import COUNTS, other_runs
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.tree_questions.tracing import whole_trace
from bot.explaining.trees import wording
from bot.explaining.trees.wording import name, names
from engine.analysis.trace import Trace
from engine.games.tree import GameTree


class Work(NamedTuple):
    """Nodes are ids."""

    values: dict[int, str]
    counts: dict[str, str]  # by the keys of `COUNTS`
    moves: list[int]  # from the root
    pruned: list[int]
    kept: list[int]
    is_whole: bool = False  # nothing else is said to be pruned

    def query(self) -> NodeQuery:
        parts = [f"{key}={figure}" for key, figure in (*self.values.items(), *self.counts.items())]
        parts += [*(f"m={n}" for n in self.moves), *(f"k={n}" for n in self.kept)]
        aspect = "all" if self.is_whole else "part"
        return NodeQuery(Kind.JUDGE, tuple(self.pruned), aspect, value=",".join(parts))

    @staticmethod
    def of(query: NodeQuery) -> "Work":
        parts = [each.split("=") for each in query.value.split(",") if each]
        return Work(
            {int(key): figure for key, figure in parts if key.isdecimal()},
            {key: figure for key, figure in parts if key in COUNTS},
            [int(node) for key, node in parts if key == "m"],
            list(query.nodes),
            [int(node) for key, node in parts if key == "k"],
            query.aspect == "all",
        )


class _Mark(NamedTuple):
    is_right: bool
    fact: str
    why: tuple[str | None, ...] = ()


def marked(it: Solved, query: NodeQuery) -> Answer:
    work = Work.of(query)
    is_of_cuts = bool(work.pruned or work.kept)
    if is_of_cuts and not it.pruning.prunes:
        return cuts.cannot_prune(it.pruning)
    parts = [_pruning(it, work), _figures(it, work)]
    marks = [mark for part in parts[:: 1 if is_of_cuts else -1] for mark in part]
    wrong = [mark for mark in marks if not mark.is_right]
    first = (wrong or marks)[0]
    verdict = "**That does not match this run.**" if wrong else "Yes, **that matches this run**."
    lead = [verdict, first.fact, _convention(it, work) if wrong else None, *first.why]
    lines = [
        f"- {'Agreed' if mark.is_right else 'Correction'}: {mark.fact}"
        for mark in sorted(marks, key=lambda mark: mark.is_right)
        if mark is not first
    ]
    return Answer(
        cuts.supposing(it, *lead) if is_of_cuts else lead,
        listing(lines),
        lambda: it.picture(None, it.pruning if is_of_cuts else None),
        lambda: [whole_trace(it.pruning) if is_of_cuts else moves.backed_up(it, it.root)],
        term="minimax",
    )


def _pruning(it: Solved, work: Work) -> Iterator[_Mark]:
    pruned, kept = ([it.nodes[each] for each in ids] for ids in (work.pruned, work.kept))
    is_none = work.counts.get("skipped") == "0" and it.run.prunes
    covered = _leaves(pruned) | _leaves([node for node in kept if it.is_pruned(node)])
    missed = [leaf for leaf in it.pruning.skipped if leaf.name not in covered]
    for nodes, said in ((pruned, True), (kept, False), (missed * (work.is_whole or is_none), None)):
        for group in cuts.by_cut(it, nodes):
            is_pruned = it.is_pruned(group[0])
            verb = "must evaluate" if not group[0].children else "must enter"
            verb = "also prunes" if said is None and pruned else "prunes" if is_pruned else verb
            where = (
                f", at {wording.at(it.pruning.cut_of(group[0].name).visit)}" if is_pruned else ""
            )
            fact = f"the search {verb} **{names(group)}**{where}."
            yield _Mark(said == is_pruned, fact, tuple(cuts.reasons(it, group[0])))


def _figures(it: Solved, work: Work) -> Iterator[_Mark]:
    for at, figure in work.values.items():
        node = it.nodes[at]
        is_right = is_written(it.exact(node).value, figure)
        yield _Mark(is_right, moves.worked_out(it, node), (moves.seen(it, node),))
    for key, figure in work.counts.items():
        things, count = COUNTS[key]
        fact = f"the number of {things} is **{count(it.run):,}**."
        yield _Mark(is_written(count(it.run), figure), fact)
    best = it.best(it.root)
    for node in (it.nodes[each] for each in work.moves):
        fact = f"the best move is to **{' or '.join(map(name, best[:4]))}**."
        why = moves.tie_break(it, best) if best[1:] else moves.worked_out(it, it.root)
        yield _Mark(node in best, fact, (why,))


def _convention(it: Solved, work: Work) -> str | None:
    """Another way to search, by which all that was said of the pruning would be right."""

    def fits(run: Trace) -> bool:
        said, skipped = _leaves([it.nodes[n] for n in work.pruned]), {n.name for n in run.skipped}
        return (
            (said == skipped if work.is_whole else said <= skipped)
            and all(it.nodes[each].name in run.visits for each in work.kept)
            and all(is_written(COUNTS[key][1](run), n) for key, n in work.counts.items())
        )

    ways = (way for way, run in other_runs(it) if fits(run) and "ordering" not in way)
    found = [] if fits(it.run) else sorted(ways, key=lambda way: "no pruning" in way)
    return f"Your pruning is what you would get {found[0]}." if found else None


def _leaves(nodes: list[GameTree]) -> set[str]:
    return {each.name for node in nodes for each in node.walk() if not each.children}
