"""A question on a path search, once its intent is known, as the queries that it may be."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial

from bot.cards import RefusalError
from bot.explaining.node_questions.legend import mark_in
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import NEGATION, Queries
from bot.explaining.path_questions.change_reader import change_in, supposes_another_h, threshold_in
from bot.explaining.path_questions.figure_reader import own_answer
from bot.explaining.path_questions.grammar import (
    LAST,
    MOST_NODES,
    TAKEN,
    alternatives_in,
    conventions_in,
    depth_in,
    nodes_in,
    numbers_in,
    step_in,
)
from bot.explaining.path_questions.mentions import Mentions
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.setting import MARKS
from bot.explaining.path_questions.variant_reader import (
    RULE_INTENTS,
    by_another_rule,
    by_another_search,
    of_passes,
    rule_in,
)
from bot.explaining.path_questions.whole_reader import WHOLE_INTENTS, of_the_whole
from bot.explaining.questions.clauses import asked_part
from bot.explaining.questions.query import Kind
from bot.text import counted
from engine.pathfinding import Graph

_MAY_BE_AN_ANSWER = {
    "mine",
    "path",
    "optimal",
    "wrong",
    "effort",
    "values",
    "order",
    "via",
    "step",
    "again",
}
# The name of a course's convention is what these are about, wherever it appears.
_MAY_NAME_A_COURSE = {"rules", "otherwise", "path", "effort", "order", "method", "words", "mine"}
_SHUNNED = re.compile(
    rf"{NEGATION.pattern}|\b(?:skip|ignor|prun|avoid|left (?:in|on|out)|drop|still)"
)
_EXPLORED = re.compile(r"\b(?:explored|closed|visited|reached|extended)\b")
_FRONTIER = re.compile(r"front|fringe|open(?!ed)|stack|queue")
_VERSUS = re.compile(
    r"\b(?:would|than|vs|versus|compar\w+|same|differen\w+|instead)\b|\bthis\b.* (?:when|but|or) "
)


class Reader(Mentions):
    def read(self, intent: str) -> Queries:
        if intent in _MAY_BE_AN_ANSWER and (own := own_answer(self.it, self.marked)):
            return [(own._replace(search=self.it.search.key), True)]
        if intent in _MAY_NAME_A_COURSE and (courses := conventions_in(self.text)):
            other = min(courses, key=lambda key: key == self.it.run.convention.name)
            return [(NodeQuery(Kind.OTHER_SEARCH, aspect=other, search=self.it.search.key), True)]
        intent = self._refined(intent)
        is_versus = self.searches[1:] or (
            self.it.search != self.shown.search and _VERSUS.search(self.text)
        )
        if intent == "complexity" and re.search("min[i ]?max|alpha|expecti|mcts|monte", self.text):
            return []  # the glossary's
        if intent == "complexity" and is_versus:
            key, other = (self.shown.search.key, *self.searches)[-2:]
            return [(NodeQuery(Kind.EFFORT, aspect="versus", search=key, value=other), True)]
        if intent in ("otherwise", "effort") and self._is_of_the_last_search():
            return [(self.last._replace(length=""), True)]
        if intent == "otherwise" or (is_versus and intent in ("effort", "path", "optimal")):
            return by_another_search(self.shown, self.marked)
        readers: dict[str, Callable[[], NodeQuery | None]] = {
            "expanded": self._expanded,
            "before": self._before,
            "step": self._step,
            "again": lambda: NodeQuery(Kind.EXPANDED, self.nodes[:1], "again"),
            "added": self._added,
            "frontier": self._frontier,
            "values": self._values,
            "via": self._via,
            "heuristic": self._heuristic,
            "remaining": self._remaining,
            "ties": self._ties,
            "edges": lambda: NodeQuery(Kind.SIZE, self.nodes[:2]) if self.nodes else None,
            "loop": lambda: NodeQuery(
                Kind.METHOD, aspect="complete" if re.search("complete|find", self.text) else "loop"
            ),
            "change": lambda: change_in(self.it, self.marked),
            "limit": lambda: threshold_in(self.it, self.marked),
            "passes": lambda: of_passes(self.it, self.text),
            "detour": lambda: NodeQuery(Kind.EXPANDED, self._inner()[:MOST_NODES], "off"),
            "children": self._children,
            "lowered": lambda: self._added() or NodeQuery(Kind.FRONTIER, aspect="lower"),
            "levels": self._levels,
            "repair": lambda: NodeQuery(Kind.HEURISTIC, self._subjects()[:1], "repair"),
            "mine": self._own_working,
            **{each: partial(by_another_rule, self.it, each) for each in RULE_INTENTS},
        }
        is_whole = intent in WHOLE_INTENTS
        query = of_the_whole(self.it, intent, self.text) if is_whole else readers[intent]()
        is_sure = intent != "effort" or not self._asks_of_a_node()  # a count is of them all
        return [(query._replace(search=self.it.search.key), is_sure)] if query else []

    def _refined(self, intent: str) -> str:
        """By the rule or the change that is named. It may also say which search is meant."""
        if intent == "otherwise":
            intent = rule_in(self.text) or intent
        if intent == "zero" and not self.it.uses_h():
            self.it = self.shown  # "is that Dijkstra?" is still about this search's h
        if self.it.search.key == "weighted-astar" and supposes_another_h(self.text):
            self.it = self.shown  # "doubled, like weighted A*" does not double that one's h
        if intent == "over" and supposes_another_h(self.text):
            intent = "change"
        return intent

    def _levels(self) -> NodeQuery:
        if (depth := depth_in(self.text)) is None and self.nodes:
            return NodeQuery(Kind.SCORE, self.nodes[:MOST_NODES], "depth")
        return NodeQuery(Kind.SCORE, aspect="levels", value="" if depth is None else str(depth))

    def _own_working(self) -> NodeQuery | None:
        """With no figure or order to check, it is about whatever it names."""
        if re.search(rf"{_FRONTIER.pattern}|^after @", self.text):
            return self._frontier()
        if not self.nodes:
            return None if numbers_in(self.text) else NodeQuery(Kind.METHOD, aspect="rules")
        if re.search(r"\b(?:via|through) @", self.text):
            return self._via()
        if re.search(r"\b[fgh]\b|@ (?:at|as) \d", self.text):
            return self._values()
        return self._before() if len(self.nodes) == 2 else self._expanded()

    def _children(self) -> NodeQuery | None:
        nodes = self.nodes or self._by_role(r"\bstart\b") or self._subjects()
        return NodeQuery(Kind.SCORE, nodes[:1], "kids") if nodes else None

    def _expanded(self) -> NodeQuery | None:
        if not (nodes := self._subjects()):
            return None
        nodes = nodes_in(asked_part(self.marked)) or nodes  # "why not B? it is next to C"
        if nodes[1:] or "why" not in self.text or mark_in(self.text, MARKS) == "colour":
            return NodeQuery(Kind.EXPANDED, nodes[:MOST_NODES], "if")
        asked = self.text[self.text.find("why") :]
        clauses = re.split(r"\b(?:but|when|if|since|(?:al)?though|because)\b|,", asked)
        premise = next((each for each in clauses if TAKEN.search(each)), clauses[0])
        is_shunned = _SHUNNED.search(premise if premise.strip("why?! ") else self.text)
        # "Why not B first?" grants that B was expanded.
        is_late = re.search(r"\b(?:first|next|earlier|sooner)\b", premise)
        if is_shunned and is_late:
            return NodeQuery(Kind.EXPANDED, nodes, "if")
        return NodeQuery(Kind.EXPANDED, nodes, negated=bool(is_shunned))

    def _before(self) -> NodeQuery | None:
        if len(self.nodes) < 2:
            return self._expanded()
        asked = nodes_in(self.marked[max(0, self.marked.find("why")) :])
        ends = (n for n in self.nodes if self.it.state(n) != self.it.problem.initial)
        pair, text = tuple(dict.fromkeys((*asked[:2], *ends, *self.nodes)))[:2], self.text
        if self.nodes[2:] and re.search(r"@ and @[^@]* before @", text):
            return NodeQuery(Kind.EXPANDED, self.nodes[:MOST_NODES], "if")
        if "why" not in text:  # it takes neither order for granted
            never = [len(self.it.trace) + 1]
            first, second = sorted(pair, key=lambda n: self.it.removals(self.it.state(n)) or never)
            return NodeQuery(Kind.EXPANDED, (first, second))
        is_reversed = bool(re.search(r"why[^@]*@ (?:(?!not)\w+ )*(?:after|later than) @", text))
        is_reversed = is_reversed or bool(len(asked) == 1 and re.search("(?:of|before) it", text))
        is_denied = bool(NEGATION.search(text[text.find("why") :].split("@")[0]))
        return NodeQuery(Kind.EXPANDED, pair[::-1] if is_reversed != is_denied else pair)

    def _step(self) -> NodeQuery | None:
        text, step = self.text, step_in(self.text, ordinals=not self.nodes)
        if step and not self.nodes and re.search(r"\b[fgh]\b", text):
            return self._values()
        nodes = self.nodes or (() if step else self._by_role())
        if nodes and not step:
            is_of_children = re.search(r"\b(?:add|generat|push|child|successor|neighb)", text)
            is_later = re.search(r"\b(?:after|follows?|next)\b", text) and not is_of_children
            step = self._removal(nodes[0]) + (1 if is_later else -("before" in text))
        elif step == LAST and re.search(
            "expand|before", text
        ):  # the goal's removal is no expansion
            step = len(self.it.trace) - (self.it.run.removed_goal is not None)
        return NodeQuery(Kind.EXPANDED, step=checked(self.it, step)) if step else None

    def _added(self) -> NodeQuery | None:
        if re.match(
            r"wh(?:at|ich nodes) (?:gets?|got|is|are|was|were) (?:add|push|gen)", self.text
        ):
            return self._step()
        nodes = self._subjects()[: 1 if "@ or @" in self.text else 2]
        source_first = re.search(
            r"^[^@]*\b(?:from|expand\w*|at) @|@ (?:not )?(?:add|push)\w* @"
            r"|^[^@]*@ (?:is|was|gets) expanded",
            self.text,
        )
        nodes = nodes[::-1] if source_first else nodes
        return NodeQuery(Kind.FRONTIER, nodes, "added") if nodes else None

    def _frontier(self) -> NodeQuery:
        text, step = self.text, step_in(self.text, ordinals=False)
        is_explored = _EXPLORED.search(text) and not _FRONTIER.search(text)
        if re.search(r"\b(?:each|every) (?:step|iter)", text):
            step = None
        elif step is None and self.nodes:
            step = self._removal(self.nodes[0 if re.match(r"[^@]*\bafter\b", text) else -1])
        elif step is None and (is_explored or re.search(r"\b(?:goal|left|still)\b", text)):
            step = LAST
        elif step is None and re.search(r"\bafter the (?:start|root)", text):
            step = 1
        if step is None:
            return NodeQuery(Kind.FRONTIER, aspect="sums" if re.search(r"\b[gh]\b", text) else "")
        is_before = re.search(r"\bbefore\b|\b(?:chosen|chose|picked|selected)\b", text)
        step = max(0, checked(self.it, step) - bool(is_before))
        return NodeQuery(Kind.FRONTIER, (), "explored" if is_explored else "", step)

    def _values(self) -> NodeQuery | None:
        nodes, numbers = self._subjects(), numbers_in(self.text)
        if not nodes and re.search(r"\b(?:each|every|all|table|vals|which nodes)\b", self.text):
            return NodeQuery(Kind.SCORE)
        if not nodes and (step := step_in(self.text, ordinals=False)):
            return NodeQuery(Kind.SCORE, step=checked(self.it, step))
        if not nodes and numbers:
            if Fraction(numbers[0]) == self.it.run.cost:
                return NodeQuery(Kind.PATH)
            nodes = self._with_number(Fraction(numbers[0]))
            is_a_total = any(self.it.problem.is_goal(self.it.state(node)) for node in nodes)
            if is_a_total and Fraction(numbers[0]):  # the cost of a dearer path to the goal
                return NodeQuery(Kind.JUDGE, (), "cost", value=numbers[0])
        is_a_tag = nodes and numbers and mark_in(self.text, MARKS) == "tag"
        if is_a_tag and Fraction(numbers[0]) in self.it.removals(self.it.state(nodes[0])):
            return NodeQuery(Kind.EXPANDED, nodes[:1], "if")
        if len(nodes) == 1 and re.search(r"\b(?:child|successor|neighb)", self.text):
            return self._children()
        if nodes and numbers and (sources := self._skipped_with(nodes[0], numbers)):
            return NodeQuery(Kind.FRONTIER, (nodes[0], sources[0]), "added")
        is_depth = re.search(r"\b(?:depth|deep|level|moves|edges)\b", self.text) and not nodes[1:]
        return (
            NodeQuery(Kind.SCORE, nodes[:MOST_NODES], "depth" if is_depth else "")
            if nodes
            else None
        )

    def _via(self) -> NodeQuery | None:
        """ "The path from S to G" asks about no detour, but "straight from S to G" does."""
        problem, text, stops = self.it.problem, self.text, self.nodes
        are_ends = all(
            s == problem.initial or problem.is_goal(s) for s in map(self.it.state, stops)
        )
        is_direct = stops[1:] and re.search(r"straight|direct|\bedge|why not|@ ?-?>? ?@", text)
        if are_ends and not is_direct:
            return NodeQuery(Kind.PATH) if stops else None
        if rivals := alternatives_in(self.marked, self._inner()):
            return NodeQuery(Kind.PATH, rivals, "either")
        # Of "via B and not via C", the one that the path lacks is in question.
        if re.search(r"@.*\b(?:not|instead of|rather than|over)\b.*@", text):
            stops = tuple(n for n in stops if self.it.state(n) not in self.it.run.path) or stops
        return NodeQuery(Kind.PATH, stops)

    def _heuristic(self) -> NodeQuery | None:
        if supposes_another_h(self.text):
            return change_in(self.it, self.marked)
        if self.nodes and not isinstance(self.it.problem, Graph):
            return self._remaining()
        return NodeQuery(Kind.HEURISTIC, self.nodes[:2])

    def _remaining(self) -> NodeQuery | None:
        nodes = self.nodes or self._by_role(r"\bstart\b")
        if nodes[1:] and self.it.problem.is_goal(self.it.state(nodes[0])):  # "to G from D"
            nodes = (*nodes[1:2], nodes[0])
        if len(nodes) == 1 and re.search(r"\b(?:to|reach) @", self.text):
            nodes = (self.it.id_of(self.it.problem.initial), *nodes)
        if len(nodes) == 2 and not any(self.it.problem.is_goal(self.it.state(n)) for n in nodes):
            is_reversed = re.search(r"@.* from @", self.text)
            return NodeQuery(Kind.HEURISTIC, nodes[::-1] if is_reversed else nodes, "apart")
        return NodeQuery(Kind.HEURISTIC, nodes[:1], "true") if nodes else None

    def _ties(self) -> NodeQuery:
        if self.nodes[1:]:
            return self._before() or NodeQuery(Kind.METHOD)
        return (
            NodeQuery(Kind.EXPANDED, aspect="ties")
            if self.it.search.rank
            else NodeQuery(Kind.METHOD)
        )


def checked(it: Searched, step: int) -> int:
    if step > len(it.trace):
        raise RefusalError(f"{it.search.title} ended after {counted(len(it.trace), 'step')}.")
    return len(it.trace) if step == LAST else step
