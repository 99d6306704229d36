"""Answers on a tree's values and choices. They use exact values, whatever the search pruned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import prod

from bot.explaining.answer import Answer
from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.tree_questions import plainly
from bot.explaining.tree_questions.solved import Solved, listing
from bot.explaining.tree_questions.tracing import whole_trace
from bot.explaining.trees import wording
from bot.explaining.trees.wording import name, player, subject
from bot.text import listed, ordinal
from engine.adversarial.observers import Visit
from engine.games.protocol import CHANCE, Value
from engine.games.tree import MAX, GameTree

BRANCHES_LISTED = 12


def best(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    if not (choices := it.best(node)):
        return value(it, query)
    lead = [
        f"At {name(node)}, {player(node)} takes **{name(choices[0])}**, {_reason(it, choices[0])}.",
        *_ties(it, choices),
        _play(it, choices[0]),
    ]
    return _answer(it, choices[0], lead, node)


def why(it: Solved, query: NodeQuery) -> Answer:
    """Whether the move to this node is made, and why."""
    node = it.nodes[query.nodes[0]]
    above, turnings = it.parents[node.name], turnings_to(it, node)
    if not turnings and above.to_move == CHANCE:
        odds = wording.number(above.probabilities[above.children.index(node)])
        lead = (
            f"Nobody chooses **{name(node)}**: at {name(above)}, chance leads there with "
            f"probability {odds}."
        )
        return _answer(it, node, [lead], above)
    is_taken = it.best(above)[:1] == [node]
    if is_taken and not (query.negated and turnings):
        taken = f"{player(above)} **takes {name(node)}** at {name(above)}, {_reason(it, node)}."
        unreached = (
            f"Best play does not get there, though. {_passed(it, *turnings[0])}"
            if turnings
            else None
        )
        lead = f"In fact, {taken}" if query.negated else taken
        rest = [*_ties(it, it.best(above)), unreached or _play(it, node)]
        return _answer(it, node, [lead, *rest], above)
    up, down = turnings[-1]
    opening = _passed(it, up, down)
    reply = _play(it, down) if down is node else f"So play never reaches {name(node)}."
    earlier = _passed(it, *turnings[0]) if turnings[1:] else None
    return _answer(
        it, node, [opening if query.negated else f"In fact, {opening}", reply, earlier], up
    )


def compare(it: Solved, query: NodeQuery) -> Answer:
    a, b = (it.nodes[each] for each in query.nodes)
    above = it.parents[a.name]
    facts = f"**{subject(a)}** is worth {_worth(it, a)} and **{name(b)}** is worth {_worth(it, b)}"
    if above is not it.parents[b.name] or above.to_move == CHANCE:
        return _answer(it, a, [f"{facts}.", "No player chooses between those two."])
    mine, theirs = (_own(it, each) for each in (a, b))
    if mine == theirs:
        verdict = f"so they are **equally good** for {player(above)}"
    else:
        verdict = (
            f"so {player(above)}, who wants {_aim(above)}, **prefers "
            f"{name(a if mine > theirs else b)}**"
        )
    tie = tie_break(it, [a, b]) if mine == theirs else None
    return _answer(it, a, [f"{facts}, {verdict}.", tie, _play(it, a), _play(it, b)], above)


def tie_break(it: Solved, nodes: Sequence[GameTree]) -> str:
    first = min(nodes, key=lambda node: list(it.full.visits).index(node.name))
    return f"A tie goes to the branch searched first, which is {name(first)}."


def what_if(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    above = it.parents.get(node.name)
    instead = above and it.best(above)[:1]
    lead = [
        f"If play goes to {name(node)}, the result is **{_worth(it, node)}**.",
        _play(it, node),
        guarantee(node) if node.has_chance() and not node.players() else None,
        f"At {name(above)}, {player(above)}'s best is {name(instead[0])}, worth "
        f"{_worth(it, instead[0])}."
        if above and instead
        else None,
    ]
    return _answer(it, node, lead)


def guarantee(node: GameTree) -> str:
    def worst(at: GameTree) -> Fraction | int:
        pick = max if at.to_move == MAX else min
        return pick(map(worst, at.children)) if at.children else at.value

    return (
        f"At worst, MAX can still make sure of **{wording.number(worst(node))}** from {name(node)}."
    )


def value(it: Solved, query: NodeQuery) -> Answer:
    node, *others = nodes = [it.nodes[each] for each in query.nodes]
    lead: list[str | None] = [worked_out(it, each) for each in nodes]
    if query.aspect == "not":  # "why not the 19?"
        turnings = turnings_to(it, others[0], node)[::-1][:2]
        answer = _answer(it, node, [lead[0], *(_passed(it, *each) for each in turnings)], node)
        return replace(answer, gist=plainly.choice(it, turnings[0][0]))
    if others:
        rest = "\n".join(f"- {each}" for each in lead[2:])  # or Details would hide them
        return replace(_answer(it, node, lead[:2]), values=rest, gist=lead)
    lead += [seen(it, node), None if node.to_move == CHANCE else _play(it, node)]
    return _answer(it, node, lead, node if node.children else None)


def working(it: Solved) -> Answer:
    """Every inner node, in the order in which its value becomes known."""
    lead = [
        "Values go up from the leaves: each node's comes from those of its branches.",
        worked_out(it, it.root),
    ]
    plain = ["Start at the bottom and work up, one choice at a time."]
    for node in it.play_from(it.root)[::-1]:
        plain += plainly.choice(it, node) if len(plain) < 3 or node is it.root else []
    answer = replace(_answer(it, it.root, lead), values=backed_up(it, it.root), gist=plain)
    return replace(answer, details=(lambda: [whole_trace(it.run)]) if it.run.prunes else None)


def backed_up(it: Solved, top: GameTree) -> str:
    """The arithmetic at each inner node from here down, children first."""

    def lines(visit: Visit) -> Iterator[str]:
        for child in visit.children:
            yield from lines(child)
        if visit.children:
            known = seen(it, node := it.drawn(visit))
            yield f"- **{name(node)}**: {wording.backup(visit)}. {known or ''}".strip()

    return listing(list(lines(it.exact(top))))


def odds(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    moves = list(pairwise(it.line_to(node)))
    factors = [
        up.probabilities[up.children.index(down)] for up, down in moves if up.to_move == CHANCE
    ]
    product = " × ".join(map(wording.number, factors)) + " = " if factors[1:] else ""
    lead = (
        f"If the players head for {name(node)}, play reaches it with probability "
        f"{product}**{wording.number(prod(factors))}**."
    )
    turnings = [_passed(it, up, down) for up, down in turnings_to(it, node)[:1]]
    verdict = "Best play does not get there, though." if turnings else "Best play does head there."
    return replace(_answer(it, node, [lead, verdict, *turnings]), gist=None)


def branches(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    if not (choices := it.best(node)):
        return value(it, query)
    if query.aspect:
        ranked = sorted(node.children, key=lambda child: -_own(it, child))[:BRANCHES_LISTED]
        order = ", then ".join(f"{name(each)}, worth {_worth(it, each)}" for each in ranked)
        return _answer(it, node, [f"Best first for {player(node)} at {name(node)}: {order}."])
    lead = f"At {name(node)}, the best for {player(node)} is **{wording.names(choices)}**."
    return _answer(it, choices[0], [lead], node)


def who(it: Solved, query: NodeQuery) -> Answer:
    node = it.nodes[query.nodes[0]]
    if not node.children:
        own = f"**{subject(node)}** is a leaf, where nobody moves."
    elif node.to_move == CHANCE:
        own = f"**{name(node)}** is a **chance** node, where nobody chooses."
    else:
        own = f"At {name(node)}, **{player(node)}** moves, and takes {_aim(node)}."
    scores = (
        "Each leaf has a number for each player."
        if node.players()
        else "The leaves are scores for MAX, so its opponent MIN wants them low."
    )
    movers: dict[str, list[GameTree]] = {}
    for each in it.nodes:
        if each.children:
            movers.setdefault(player(each), []).append(each)
    lines = [f"**{mover}:** {wording.names(nodes)}" for mover, nodes in movers.items()]
    return Answer([own, scores], "\n".join(lines), lambda: it.picture(node), term="minimax")


def plan(it: Solved, query: NodeQuery) -> Answer:
    line = it.play_from(it.root)
    end = "and then chance decides" if line[-1].children else "where the game ends"
    lead = (
        f"Best play goes **{' → '.join(map(name, line[:20]))}**{' → …' * (len(line) > 20)}, {end}."
    )
    return _answer(it, it.root, [lead, f"That is worth {_worth(it, it.root)}."])


def _answer(
    it: Solved, node: GameTree, lead: Sequence[str | None], above: GameTree | None = None
) -> Answer:
    term = "expectiminimax" if it.root.has_chance() else "minimax"
    values = _values(it, above) if above else None
    top = above or (node if node.children else it.parents[node.name])
    return Answer(
        lead,
        values,
        lambda: it.picture(node),
        lambda: [backed_up(it, top)],
        term=term,
        gist=plainly.choice(it, top) if above or node.children else None,
    )


def turnings_to(
    it: Solved, node: GameTree, top: GameTree | None = None
) -> list[tuple[GameTree, GameTree]]:
    """The moves on the way to a node that their players do not make."""
    moves = pairwise(it.line_to(node)[len(it.line_to(top or it.root)) - 1 :])
    return [(up, down) for up, down in moves if down not in (it.best(up)[:1] or [down])]


def worked_out(it: Solved, node: GameTree) -> str:
    worth = f"**{subject(node)}** is worth **{_worth(it, node)}**"
    if not node.children:
        return f"{worth}: a leaf's value is given with the tree."
    is_chance = node.to_move == CHANCE
    rule = "weighs its branches by their probabilities" if is_chance else f"takes {_aim(node)}"
    return f"{worth}: there {player(node)} {rule}, and {wording.backup(it.exact(node))}."


def _values(it: Solved, node: GameTree) -> str:
    shown = node.children[:BRANCHES_LISTED]
    parts = [f"{wording.short(each)} = {_worth(it, each)}" for each in shown]
    more = [f"{len(node.children) - len(shown):,} more"] if node.children[len(shown) :] else []
    unsure = [each for each in shown if each.children and seen(it, each)]
    parts_of = [each for each in unsure if each.name in it.run.visits]
    skipped = {"part": parts_of, "all": [each for each in unsure if each not in parts_of]}
    text = f"**Under {name(node)}:** {listed([*parts, *more])}"
    if unsure:
        each_way = (f"{much} of {wording.names(nodes)}" for much, nodes in skipped.items() if nodes)
        text += f"\n-# Exact values. The search itself skipped {', and '.join(each_way)}."
    return text


def seen(it: Solved, node: GameTree) -> str | None:
    """Where the search knew less than the exact value."""
    if (visit := it.run.visits.get(node.name)) is None:
        return "The search pruned it, and never needed that value."
    if visit.relation == "=":
        return None
    return (
        f"The search pruned {skipped_under(it, node)}, so it knew only that {name(node)} is "
        f"{wording.worth(visit)} ({visit.relation}{wording.number(visit.value)})."
    )


def skipped_under(it: Solved, node: GameTree) -> str:
    unseen = (each for each in node.walk() if each.name not in it.run.visits)
    return wording.names([each for each in unseen if not each.children])


def _passed(it: Solved, above: GameTree, node: GameTree) -> str:
    taken = it.best(above)[0]
    opening = f"{player(above)} **does not take {name(node)}** at {name(above)}"
    if node in it.best(above):
        return (
            f"{opening}, though it is just as good as {name(taken)}: a tie goes to the branch "
            "searched first."
        )
    return (
        f"{opening}: it is worth {_worth(it, node)}, against {_worth(it, taken)} for "
        f"{name(taken)}, "
        f"and {player(above)} wants {_aim(above)}."
    )


def _reason(it: Solved, node: GameTree) -> str:
    return f"which is worth {_worth(it, node)}: {_aim(it.parents[node.name])} on offer"


def _ties(it: Solved, choices: Sequence[GameTree]) -> Iterator[str]:
    if choices[1:]:
        yield from (f"Just as good: {wording.names(choices[1:])}.", tie_break(it, choices))


def _play(it: Solved, node: GameTree) -> str | None:
    line = it.play_from(node)
    turns = [f"{player(up)} takes {name(down)}" for up, down in pairwise(line[:4])]
    if line[-1].children and len(line) <= 4:
        turns.append(f"chance averages to {_worth(it, line[-1])}")
    elif turns and len(line) <= 4:
        turns[-1] += f", the {_worth(it, line[-1])}"
    return f"From {name(node)}, {', then '.join(turns)}." if turns else None


def _aim(node: GameTree) -> str:
    if node.players():
        return f"the highest {ordinal(node.to_move + 1)} number"
    return "the highest value" if node.to_move == MAX else "the lowest value"


def _own(it: Solved, node: GameTree) -> Value:
    """Higher is better for whoever chooses it."""
    chooser, worth = it.parents[node.name].to_move, it.exact(node).value
    if isinstance(worth, tuple):
        return worth[chooser]
    return worth if chooser == MAX else -worth


def _worth(it: Solved, node: GameTree) -> str:
    return wording.number(it.exact(node).value)
