"""A question on another way to search the same tree."""

import re

from bot.explaining.node_questions.query import NodeQuery
from bot.explaining.node_questions.topic import Queries
from bot.explaining.questions.query import Kind
from bot.explaining.tree_questions.cut_reader import PRUNED, SEARCHED
from bot.explaining.tree_questions.grammar import Mention
from bot.explaining.tree_questions.solved import Solved


def way_of(it: Solved, intent: str, text: str) -> str | None:
    """Where there are two ways, an intent asks for the one that was not run."""
    run = it.run
    of_chance = it.root.has_chance() and re.search(r"chance|luck|random|dice|coin|averag|avg", text)
    is_lucky = re.search(r"\b(?:as|were|was|with|by|to|became) (?:an? )?max\b", text)
    return {
        "otherwise": "full" if run.prunes else "prune",
        "backwards": "left" if run.mirrored else "right",
        "strict": "equal" if run.strict else "strict",
        "ordering": "order",
        "worst": "worst",
        "roles": "swap",
        "random": "chance",
        "movers": "team" if not of_chance else "lucky" if is_lucky else "unlucky",
    }.get(intent)


def other_way(it: Solved, way: str, text: str, said: list[Mention]) -> Queries:
    if way in ("swap", "chance", "team", "unlucky", "lucky"):
        return [] if it.root.players() else [(NodeQuery(Kind.OTHER_SEARCH, aspect=way), True)]
    # In "which order needs only 4?" a number is a count.
    said = [each for each in said if not each.number or re.search(rf"the {each.number}\b", text)]
    nodes = [each.nodes[0] for each in said if not each.nodes[1:] and each.nodes != (it.root,)]
    is_of_a_node = PRUNED.search(text) or SEARCHED.search(text)
    return [(NodeQuery(Kind.OTHER_SEARCH, it.id_of(*nodes[: bool(is_of_a_node)]), way), True)]
