"""A solved tree as the topic of questions."""

import re
from collections.abc import Callable, Iterator

from bot.cards import Link, RefusalError
from bot.explaining.answer import Answer
from bot.explaining.node_questions.legend import with_the_picture
from bot.explaining.node_questions.names import Names
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Named, NodeTopic, Queries
from bot.explaining.questions.classifier import Guess
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import Reading
from bot.explaining.tree_questions import (
    card_words,
    checking,
    cuts,
    moves,
    outcomes,
    own_work,
    searching,
    thresholds,
    variations,
)
from bot.explaining.tree_questions.cut_reader import without_reasons
from bot.explaining.tree_questions.grammar import (
    VALUE,
    named_in,
    with_twins_numbered,
    without_bounds,
)
from bot.explaining.tree_questions.phrasing import phrase
from bot.explaining.tree_questions.reader import Reader, step_query
from bot.explaining.tree_questions.solved import Solved
from engine.analysis.trace import Trace

OPENING = NodeQuery(Kind.BEST, (0,))  # what /tree itself has answered
ANSWERS: dict[Kind, Callable[[Solved, NodeQuery], Answer]] = {
    Kind.BEST: moves.best,
    Kind.WHY: moves.why,
    Kind.COMPARE: moves.compare,
    Kind.WHAT_IF: variations.what_if,
    Kind.SCORE: moves.value,
    Kind.WHICH_MOVES: moves.branches,
    Kind.MAX: moves.who,
    Kind.PLAN: moves.plan,
    Kind.DICE_ODDS: moves.odds,
    Kind.PRUNING: cuts.pruning,
    Kind.WINDOW: searching.window,
    Kind.EFFORT: searching.effort,
    Kind.OTHER_SEARCH: variations.other_way,
    Kind.METHOD: searching.method,
    Kind.TREE: searching.drawing,
    Kind.EXPANDED: searching.step,
    Kind.CONFIDENCE: searching.exactness,
    Kind.LEGEND: searching.legend,
    Kind.JUDGE: checking.checked,
}
_ASPECTS: dict[str, Callable[[Solved, NodeQuery], Answer]] = {
    "limit": thresholds.threshold,
    "errs": outcomes.if_min_errs,
    "risk": outcomes.worst_outcome,
    "dice": outcomes.probabilities,
    "matter": outcomes.leaves_that_matter,
}
_ONLY_A_VALUE = re.compile(
    r"(?:(?:ok|and|now|what about|how about|what if|if|try|with|make|it|is|was|were),? )+"
    rf"({VALUE})(?: instead)?\W*"
)
_B_AND_D = re.compile(r"\bb(?:,| and) (?:m\b|d(?= (?:for|of|in) th\w+ tree))")
_NO_I = re.compile(
    r"\b(?:no|skips?|missing|where is|where's|happened to) (?:the )?"
    r"(?:(?:node|letter) (?:called )?[Ii]\b|I\b(?! \w))"
)
# These are about the whole tree, or their readers account for every number themselves.
_NEED_NO_CHECK = {
    (Kind.TREE, "size"),
    (Kind.EFFORT, "big"),
    *((Kind.PRUNING, each) for each in ("after", "only")),
    (Kind.SCORE, "not"),
    (Kind.DICE_ODDS, "dice"),
    *((Kind.EXPANDED, each) for each in ("", "trace")),
    *((Kind.JUDGE, each) for each in ("all", "part")),
    *((Kind.WHAT_IF, each) for each in ("every", "odds", "first", "limit")),
}
# What "and C?" asks, after each kind of question.
_INTENTS = {
    Kind.BEST: "best",
    Kind.WHY: "chosen",
    Kind.COMPARE: "compare",
    Kind.SCORE: "value",
    Kind.JUDGE: "value",
    Kind.WHICH_MOVES: "branches",
    Kind.MAX: "who",
    Kind.PRUNING: "pruned",
    Kind.WINDOW: "window",
    Kind.EXPANDED: "step",
    Kind.DICE_ODDS: "odds",
    Kind.TREE: "drawing",
    Kind.CONFIDENCE: "exact",
}


class TreeTopic(NodeTopic):
    worksheet = "tree"
    controls = (
        "On the tree's card, **Edit** changes the tree and **Step through** shows each step. "
        "`/tree` takes a `tree` or a `file` of your own, with `algorithm`, `root`, `prune` and "
        "`order`. `/practice` sets a new one."
    )
    does_not_fit = (
        "and that one does not fit a tree. Ask why a branch is chosen, what a node is worth, or "
        "what was pruned. For a game, press its **Why?** first."
    )

    def __init__(
        self, run: Trace, title: str, page: Callable[[str], Link], last: NodeQuery
    ) -> None:
        super().__init__(title, page, last)
        self.it = Solved(run)

    def marked(self, text: str) -> str:
        named = (
            (n.label or n.name, at) for at, n in enumerate(self.it.nodes) if n.label or n.children
        )
        text = _B_AND_D.sub("the branching factor and depth", with_the_picture(text))
        text = re.sub(r"\bb ?\^ ?(?:\([dm] ?/ ?2\)|[dm]\b)", "the time complexity", text)
        text = re.sub(r"\ba[-/]b(?= (?:prun|search|val|window))", "alpha-beta", text)
        ids = dict(named)
        text = "which letter is skipped" if "I" not in ids and _NO_I.search(text) else text
        return Names(ids, never_words={*"fghFGH"}).marked(text)

    def readings(self, label: str, text: str, guess: Guess) -> list[Reading]:
        if label == "controls" and (how := card_words.control_in(text)):
            raise RefusalError(how)
        if (new := _ONLY_A_VALUE.fullmatch(text)) and (leaf := self._leaf_last_changed()):
            label, text = "change", f"what if #{leaf} were {new[1]}"
        return super().readings(label, text, guess)

    def _leaf_last_changed(self) -> str | None:
        is_one = self.last.aspect == "set" and len(self.last.nodes) == 1
        return self.it.nodes[self.last.nodes[0]].name if is_one else None

    def queries(self, intent: str, text: str) -> Queries:
        return Reader(self.it, text, () if self.last == OPENING else self.last.nodes).read(intent)

    def named(self, text: str) -> Iterator[Named]:
        return named_in(self.it, text)

    def _uses_all(self, query: NodeQuery, text: str) -> bool:
        if (query.kind, query.aspect) in _NEED_NO_CHECK and not query.step:
            return True
        if query.kind is Kind.PRUNING:
            text = without_reasons(with_twins_numbered(self.it, without_bounds(text)))
        if query.kind is Kind.OTHER_SEARCH:
            text = re.sub(r"\b(?:left|right)(?:.hand)? side", "", text)
        return super()._uses_all(query, text)

    def last_intent(self) -> str:
        if self.last.aspect in ("errs", "risk"):
            return self.last.aspect
        return "go" if self.last == OPENING else _INTENTS.get(self.last.kind, "go")

    def following(self) -> NodeQuery:
        it, last = self.it, self.last
        node = it.nodes[last.nodes[0]] if last.nodes else it.root
        if last.kind is Kind.EXPANDED:
            return step_query(it, (last.step or 0) + 1)
        if last.kind in (Kind.PRUNING, Kind.WINDOW) and node is not it.root and it.run.prunes:
            run = it.run
            is_seen = node.name in run.visits
            at = it.return_of(node) if is_seen else run.steps.index(run.cut_of(node.name))
            return step_query(it, at + 2)
        line = it.play_from(node)[last.kind is Kind.BEST :]
        if not line or not line[0].children:
            raise RefusalError("Nothing follows: the game ends at a leaf.")
        return NodeQuery(Kind.BEST, it.id_of(line[0]))

    def suggested(self) -> Iterator[NodeQuery]:
        it, run = self.it, self.it.run
        inner = [node for node in it.nodes[1:] if node.children][-1:] or [it.root]
        yield from (NodeQuery(Kind.PRUNING, it.id_of(leaf)) for leaf in run.skipped[:1])
        yield from (NodeQuery(Kind.WHY, it.id_of(node)) for node in it.best(it.root)[:1])
        passed = [node for node in it.root.children if node not in (it.best(it.root) or [node])]
        yield from (NodeQuery(Kind.WHY, it.id_of(node), negated=True) for node in passed[:1])
        yield from (NodeQuery(Kind.WHAT_IF, it.id_of(node)) for node in passed[:1])
        yield NodeQuery(Kind.SCORE, (0,))
        if run.prunes:
            yield from (NodeQuery(Kind.WINDOW, it.id_of(*inner)), NodeQuery(Kind.PRUNING))
            yield NodeQuery(Kind.OTHER_SEARCH, aspect="left" if run.mirrored else "right")
        yield from (NodeQuery(Kind.EFFORT), NodeQuery(Kind.MAX, (0,)), NodeQuery(Kind.TREE))

    def phrase(self, query: NodeQuery) -> str:
        return phrase(self.it, query)

    def answer(self, query: NodeQuery) -> Answer:
        if query.aspect in _ASPECTS:
            return _ASPECTS[query.aspect](self.it, query)
        if query.aspect == "set" and not (query.value or query.nodes[1:]):
            return thresholds.any_value(self.it, query)
        if query.kind is Kind.JUDGE and query.aspect in ("all", "part"):
            return own_work.marked(self.it, query)
        if query.kind is Kind.LEGEND and query.aspect in card_words.WORDS:
            return card_words.meaning(self.it, query)
        return ANSWERS[query.kind](self.it, query)
