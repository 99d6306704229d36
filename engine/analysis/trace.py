"""A search of a typed tree, as the steps that one would write down by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, cast

from engine.adversarial.alpha_beta import alpha_beta
from engine.adversarial.expectiminimax import expectiminimax
from engine.adversarial.minimax import minimax
from engine.adversarial.observers import Recorder, Visit
from engine.games.protocol import Value
from engine.games.tree import MAX, GameTree


def node_of(visit: Visit) -> GameTree:
    return cast(GameTree, visit.state)


class Step(NamedTuple):
    """The search stands at the last node of `line`, and `done` of its branches have returned."""

    line: tuple[Visit, ...]  # from the root down
    done: int
    cut: bool = False  # the other branches are now given up

    @property
    def visit(self) -> Visit:
        return self.line[-1]

    def window(self) -> tuple[Value, Value]:
        """α and β now, which are what the next branch is given."""
        following = self.visit.children[self.done :]
        return following[0].window_in if following else self.visit.window_out

    def best(self) -> Value:
        """The pseudocode's v: the best that the node's player has had from a branch so far."""
        choose = max if self.visit.state.player() == MAX else min
        return choose(child.value for child in self.visit.children[: self.done])

    def given_up(self) -> list[GameTree]:
        return [node_of(self.visit).result(branch) for branch in self.visit.pruned if self.cut]

    def ancestors(self) -> Iterator["Step"]:
        """Where the search stands at each node above, nearest first."""
        for depth in range(len(self.line) - 1, 0, -1):
            yield Step(self.line[:depth], self.line[depth].action)

    def source(self, side: int) -> Visit | None:
        """The node above that set the α (side 0) or β (side 1) which this node was given."""
        moved = (up for up in self.ancestors() if up.window()[side] != up.visit.window_in[side])
        return next((up.visit for up in moved), None)

    def cause(self) -> Visit:
        """For a cut, the node above whose bound allows it: β at a MAX node, α at a MIN node."""
        source = self.source(int(self.visit.state.player() == MAX))
        assert source, "a cut needs a finite bound, which some node above has set"
        return source


@dataclass(frozen=True)
class Trace:
    algorithm: Literal["minimax", "alpha-beta", "expectiminimax"]
    strict: bool
    root: Visit
    move: int

    @property
    def tree(self) -> GameTree:
        return node_of(self.root)

    @cached_property
    def visits(self) -> dict[str, Visit]:
        """By the node's name, in the order of arrival. A pruned node has none."""
        return {node_of(visit).name: visit for visit in self.root.walk()}

    @cached_property
    def skipped(self) -> list[GameTree]:
        """The leaves that were never evaluated."""
        leaves = (node for node in self.tree.walk() if node.is_terminal())
        return [leaf for leaf in leaves if leaf.name not in self.visits]

    @property
    def evaluated(self) -> int:
        return self.tree.leaves - len(self.skipped)

    @cached_property
    def steps(self) -> list[Step]:
        """A step for each value that a branch returns, and one for each cut."""
        return list(_steps((self.root,)))

    def cut_of(self, name: str) -> Step:
        """The cut that kept the search from the node of this name."""
        cuts = (step for step in self.steps if step.cut)
        return next(
            c for c in cuts if any(n.name == name for top in c.given_up() for n in top.walk())
        )

    def best_line(self) -> list[Visit]:
        """The play when both sides choose best, as far as a leaf or a chance node."""
        line = [self.root]
        while line[-1].children and not node_of(line[-1]).probabilities:
            line.append(next(each for each in line[-1].children if each.value == line[-1].value))
        return line


def trace(tree: GameTree, *, prune: bool = False, strict: bool = False) -> Trace:
    """Run minimax or, with `prune`, alpha-beta. A tree with chance nodes gets expectiminimax."""
    recorder = Recorder(MAX)
    if tree.has_chance():
        decision = expectiminimax(tree, max_player=MAX, observer=recorder)
        return Trace("expectiminimax", False, recorder.root, decision.move)
    if prune:
        decision = alpha_beta(tree, strict=strict, max_player=MAX, observer=recorder)
        return Trace("alpha-beta", strict, recorder.root, decision.move)
    decision = minimax(tree, max_player=MAX, observer=recorder)
    return Trace("minimax", False, recorder.root, decision.move)


def _steps(line: tuple[Visit, ...]) -> Iterator[Step]:
    visit = line[-1]
    for done, child in enumerate(visit.children, start=1):
        if child.children:
            yield from _steps((*line, child))
        yield Step(line, done)
    if visit.pruned:
        yield Step(line, len(visit.children), cut=True)
