"""A question on a tree, once its intent is known, as the queries that it may be."""

import re
from collections.abc import Callable

from bot.cards import RefusalError
from bot.explaining.node_questions.legend import mark_in
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import NEGATION, Queries
from bot.explaining.questions.numbering import number_in
from bot.explaining.questions.query import Kind
from bot.explaining.questions.reading import OFFERS
from bot.explaining.tree_questions.asked import Asked
from bot.explaining.tree_questions.card_words import word_in
from bot.explaining.tree_questions.change_reader import (
    changed_leaf,
    is_a_swap,
    reordered,
    rescaled,
    reweighed,
    searched_first,
    swapped,
    threshold,
    tipping_leaf,
)
from bot.explaining.tree_questions.cut_reader import PRUNED, CutReader
from bot.explaining.tree_questions.figure_reader import count_asked, own_figure
from bot.explaining.tree_questions.grammar import (
    STEP,
    Mention,
    choices_of,
    lowest_row,
    premise,
    ways_named,
)
from bot.explaining.tree_questions.searching import MARKS
from bot.explaining.tree_questions.solved import Solved
from bot.explaining.tree_questions.value_reader import ValueReader
from bot.explaining.tree_questions.way_reader import other_way, way_of
from bot.explaining.tree_questions.work_reader import own_work
from engine.games.tree import GameTree

_WHOLE_TREE = {
    "walk": NodeQuery(Kind.EXPANDED),
    "trace": NodeQuery(Kind.EXPANDED, aspect="trace"),
    "line": NodeQuery(Kind.PLAN),
    "visited": NodeQuery(Kind.EFFORT, aspect="order"),
    "effort": NodeQuery(Kind.EFFORT),
    "complexity": NodeQuery(Kind.EFFORT, aspect="big"),
    "size": NodeQuery(Kind.TREE, aspect="size"),
}
_KINDS_OF_CUT = NodeQuery(Kind.PRUNING, aspect="kinds")
_MAY_BE_A_FIGURE = {"mine", "value", "effort", "cuts", "pruned", "visited", "change", "chosen"}
# What an answer of the asker's own is about, if it has no figure that can be checked.
_OWN_WORK = (
    ("pruned", PRUNED),
    ("visited", r"evaluat|visit|opened|leaves"),
    ("best", r"\b(?:move|branch|go|left|right)\b.*\b(?:wrong|correct)"),
    ("value", ""),
)
_RANKING = re.compile(r"\b(?:(?:second|2nd|next).best|runner|worst|rank)")
_MAY_NAME_A_WAY = {"effort", "visited", "pruned", "cuts"}
_OF_A_NODE = {"best": Kind.BEST, "branches": Kind.WHICH_MOVES, "who": Kind.MAX}
_A_SEARCH = re.compile(r"\b(?:of|for) (?!th|it)|i ?max|alpha|[bd]fs|ucs|astar|mcts")


class Reader(Asked):
    def read(self, intent: str) -> Queries:
        if work := own_work(self.it, intent, self.text):
            return [(work, True)]
        if intent in _MAY_BE_A_FIGURE and (own := own_figure(self.it, self.text, self.by_name)):
            return [(own, True)]
        if intent == "mine":
            return self.read(next(each for each, said in _OWN_WORK if re.search(said, self.text)))
        return self._rearranged(intent) or self._of_this_tree(intent)

    def _rearranged(self, intent: str) -> Queries:
        below = [each for each in self.said if self.it.root not in each.nodes]
        if intent in ("change", "ordering", "go", "value") and is_a_swap(self.text, below):
            return swapped(self.it, below)
        return searched_first(self.it, self.text, self.said) if intent == "ordering" else []

    def _of_this_tree(self, intent: str) -> Queries:
        count = None if self.said else count_asked(self.text)
        named = ways_named(self.it, self.text) if intent in _MAY_NAME_A_WAY else []
        if way := way_of(self.it, intent, self.text) or next(iter(named), None):
            return other_way(self.it, way, self.text, self.said)
        if intent in _MAY_NAME_A_WAY and count not in (None, "seen"):
            asked = _KINDS_OF_CUT if count == "cuts" else NodeQuery(Kind.EFFORT, aspect=count or "")
            return [(asked, True)]
        is_of_another = _A_SEARCH.search(self.text) and not re.search("this|here", self.text)
        if intent == "complexity" and (self.it.root.players() or is_of_another):
            return []  # the glossary has each search that is named
        if intent in _WHOLE_TREE:
            return [(_WHOLE_TREE[intent], True)]
        if intent in _OF_A_NODE:
            return self._of_a_node(_OF_A_NODE[intent])
        readers: dict[str, Callable[[], Queries]] = {
            "chosen": self._chosen,
            "compare": lambda: self._compared() or self._both_branches(),
            "go": lambda: self._each(self._moves()[-1:], Kind.WHAT_IF),
            "value": ValueReader(self.it, self.text, self.last_nodes).value,
            "pruned": self._pruned,
            "window": self._window,
            "updates": self._updates,
            "change": lambda: changed_leaf(self.it, self.text, self.numbers or self.said),
            "switch": self._mattering,
            "matter": self._mattering,
            "errs": lambda: self._outcome("errs"),
            "risk": lambda: self._outcome("risk"),
            "weights": self._weights,
            "rescale": lambda: rescaled(self.it, self.text),
            "reweigh": lambda: reweighed(self.it, self.text, self.by_name),
            "word": self._word,
            "limit": lambda: threshold(self.it, self.text, self.said),
            "exact": ValueReader(self.it, self.text, self.last_nodes).exact,
            "method": self._method,
            "key": lambda: [(NodeQuery(Kind.LEGEND, aspect=mark_in(self.text, MARKS)), True)],
            "cuts": lambda: self._pruned() if self.by_name else [(_KINDS_OF_CUT, True)],
            "drawing": lambda: self._each(self.said, Kind.TREE) or [(NodeQuery(Kind.TREE), True)],
            "odds": lambda: self._each(self._moves()[-1:], Kind.DICE_ODDS) or self._weights(),
            "step": self._step,
            "swap": lambda: reordered(self.it, self.text),
        }
        return readers[intent]()

    def _of_a_node(self, kind: Kind) -> Queries:
        if kind is not Kind.MAX and _RANKING.search(self.text):
            return [(NodeQuery(Kind.WHICH_MOVES, self.it.id_of(self._chooser()), "rank"), True)]
        if self.said[1:] and self._chooser() not in (each.nodes[0] for each in self.by_name):
            return [(NodeQuery(kind, self.it.id_of(self._chooser())), True)]
        if self.by_name:
            return self._each(self.by_name, kind)
        if kind is Kind.MAX and (row := lowest_row(self.it, self.text)):
            return [(NodeQuery(kind, self.it.id_of(row)), True)]
        rival = "min" if self.it.root.to_move == 0 else "max"
        if kind is Kind.MAX and re.search(
            rf"\b(?:{rival} (?:wants?|is the)|nodes"
            r"|each|every|levels?|ones|layers?|bottom|player \d)\b",
            self.text,
        ):
            return [(NodeQuery(kind, (0,), "all"), True)]
        # With no node named, "what does MIN pick?" is not about MAX's root.
        is_rivals = kind is Kind.BEST and re.search(rf"\b(?:{rival}|player [234])\b", self.text)
        return [(NodeQuery(Kind.PLAN) if is_rivals else NodeQuery(kind, (0,)), True)]

    def _chooser(self) -> GameTree:
        """The node that is named, or the one whose branches are: "B or C?"."""
        it, said = self.it, self.said
        for nodes in choices_of(said) if said[1:] else ():
            above = [it.parents.get(node.name) for node in nodes]
            if above[0] and all(each is above[0] for each in above):
                return above[0]
        return self.by_name[0].nodes[0] if self.by_name else it.root

    def _moves(self) -> list[Mention]:
        """The nodes that are named as somewhere to go."""
        said = [each for each in self.said if self.it.root not in each.nodes]
        return [each for each in said if not each.is_a_place] or said

    def _chosen(self) -> Queries:
        names_the_root = re.search(r"\b(?:root|answer|value)\b", self.text)
        if names_the_root and (rival := ValueReader(self.it, self.text, ()).rival_leaf()):
            return rival
        if not (moves := self._moves()):
            return [(NodeQuery(Kind.BEST, (0,)), not NEGATION.search(self.text))]
        if (pair := self._compared()) and len({*map(self._parent, pair[0][0].nodes)}) == 1:
            return pair
        it, clause = self.it, premise(self.text)
        denied = bool(NEGATION.search(clause) or re.search(r"\b(?:avoid|reject|wrong|bad)", clause))

        def is_taken(node: GameTree) -> bool:
            return it.best(it.parents[node.name])[:1] == [node]

        mention = next((each for each in moves if not each.number), moves[0])
        for each in moves if "which" in self.text else ():  # "which of the two 19s?"
            if each.nodes[1:] and len({*map(self._parent, it.id_of(*each.nodes))}) == 1:
                return [(NodeQuery(Kind.COMPARE, it.id_of(*each.nodes[:2])), True)]
        fitting = tuple(node for node in mention.nodes if is_taken(node) != denied)
        nodes = (fitting or mention.nodes) if "why" in self.text else mention.nodes
        return [
            (
                NodeQuery(
                    Kind.WHY,
                    it.id_of(node),
                    negated=denied if "why" in self.text else not is_taken(node),
                ),
                mention.sure and not nodes[1:],
            )
            for node in nodes[:OFFERS]
        ]

    def _compared(self) -> Queries:
        moves = self._moves()
        by_name = [each for each in moves if not each.number]
        worth = {str(self.it.exact(node).value): node for node in self.it.root.children[::-1]}
        branches = [worth[each.number] for each in moves if each.number in worth]
        if not by_name and len(moves) == len({*self.it.id_of(*branches)}) == 2:  # by their values
            return [(NodeQuery(Kind.COMPARE, self.it.id_of(*branches)), True)]
        moves = (by_name if by_name[1:] else moves)[:2]
        pairs = [(a, b) for a, b in choices_of(moves) if a is not b] if moves[1:] else []
        siblings = [(a, b) for a, b in pairs if self.it.parents[a.name] is self.it.parents[b.name]]
        pairs = siblings or pairs
        return [(NodeQuery(Kind.COMPARE, self.it.id_of(*p)), not pairs[1:]) for p in pairs[:OFFERS]]

    def _both_branches(self) -> Queries:
        two = self.it.root.children
        is_plain = len(two) == 2 and not self.by_name
        return [(NodeQuery(Kind.COMPARE, self.it.id_of(*two)), True)] if is_plain else []

    def _mattering(self) -> Queries:
        if one := tipping_leaf(self.it, self.said):
            return one
        return [] if self.it.root.players() else [(NodeQuery(Kind.CONFIDENCE, (), "matter"), True)]

    def _outcome(self, aspect: str) -> Queries:
        """Where a leaf is named, the outcome is settled."""
        moves = self._moves()[-1:] or [Mention((self.it.root,), False)]
        if self.it.root.players() or not moves[0].nodes[0].children:
            return self._each(self._moves()[-1:], Kind.WHAT_IF)
        return [(q._replace(aspect=aspect), sure) for q, sure in self._each(moves, Kind.PLAN)]

    def _weights(self) -> Queries:
        named = [each.nodes[0] for each in self.by_name]
        chance = [n if n.probabilities else self.it.parents.get(n.name, n) for n in named]
        ids = dict.fromkeys(self.it.id_of(*(node for node in chance if node.probabilities)))
        return [(NodeQuery(Kind.DICE_ODDS, tuple(ids), "dice"), True)]

    def _word(self) -> Queries:
        word = word_in(self.text)
        return [(NodeQuery(Kind.LEGEND, aspect=word), True)] if word else []

    def _window(self) -> Queries:
        at_a_leaf = re.search(
            r"\b(?:after|get to|reach\w*|at|see\w*) (?:\w+ )?(?:the )?-?\d", self.text
        )
        said = self.by_name or (self.said[-1:] if at_a_leaf else [])
        if STEP.search(self.text):
            return self._step()
        if not said and re.search(r"\b(?:cut|prun)", self.text) and len(self.it.cuts()) == 1:
            said = [Mention((self.it.drawn(self.it.cuts()[0].visit),), True)]
        if not said and re.search(r"\b(?:initial|start|begin)", self.text):
            said = [Mention((self.it.root,), True)]
        is_after = re.search(r"\b(?:after|once)\b", self.text) and len(said) == 1
        if is_after and not said[0].is_a_place and said[0].nodes[0].children:
            return [(q._replace(aspect="after"), sure) for q, sure in self._each(said, Kind.WINDOW)]
        if said[1:] and re.search(r"\bfrom \S+( \S+)? (?:down )?to\b", self.text):
            said = [max(said, key=lambda each: len(self.it.line_to(each.nodes[0])))]
        if said[1:] and not re.search(r"\b(?:after|from|before)\b", self.text):
            said = []
        elif said[1:] and re.search(
            r"\b(?:after|before)\b", self.text
        ):  # "at A after B" is about A, whose answer goes branch by branch
            said = [each for each in said if each.is_a_place] or said
        return self._each(said, Kind.WINDOW) or [(NodeQuery(Kind.WINDOW), True)]

    def _updates(self) -> Queries:
        if self.by_name:
            return self._window()
        letters = [each for each in ("alpha", "beta") if each in self.text]
        return [(NodeQuery(Kind.WINDOW, aspect=letters[0] if len(letters) == 1 else "both"), True)]

    def _pruned(self) -> Queries:
        return CutReader(self.it, self.text, self.said).read()

    def _method(self) -> Queries:
        is_soft = re.search(r"\bfail.?(?:soft|hard)", self.text)
        is_of_ties = re.search(r"\btie", self.text) and not PRUNED.search(self.text)
        aspect = "soft" if is_soft else "ties" if is_of_ties else ""
        return [(NodeQuery(Kind.METHOD, aspect=aspect), True)]

    def _step(self) -> Queries:
        if not (found := STEP.search(self.text)):
            return []
        number = len(self.it.run.steps) if found[4] else number_in(found[found.lastindex or 0])
        return [(step_query(self.it, number), True)]

    def _parent(self, node: int) -> str:
        return self.it.parents[self.it.nodes[node].name].name


def step_query(it: Solved, number: int) -> NodeQuery:
    if not 1 <= number <= (total := len(it.run.steps)):
        raise RefusalError(f"The search ends at step {total:,}.")
    return NodeQuery(Kind.EXPANDED, step=number)
