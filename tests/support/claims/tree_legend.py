"""What each sentence on a tree's picture claims, checked against the nodes that are drawn."""

from unittest.mock import patch

from tests.support.claims.tree import num


def drawn_by(answer):
    """By the paper's names."""
    with patch("bot.explaining.trees.picture.draw_tree", return_value=b"") as draw:
        answer.picture()
    waiting, drawn = [draw.call_args.args[0]], {}
    for node in waiting:
        waiting += node.children
        if node.value != "…":
            drawn[(node.name or node.notes[0]).lstrip("#")] = node
    return drawn


def claims(p, answer):
    def every(holds):
        return all(holds(k, node) for k, node in drawn_by(answer).items())

    def shape(k):
        return "leaf" if k in p.given else "max" if "player" in p.who(k) else p.who(k).lower()

    def bounds(k, node):
        sign, v = node.value[:1], node.value[1:].replace("−", "-")
        if sign not in ("≤", "≥"):
            return True
        error = (p.value(k) - num(v)) * (1 if sign == "≤" else -1)
        return error < 0.001 and bool(set(p.below(k)) - set(p.entered))

    def window(k, node):
        said = [num(each[2:].replace("−", "-")) for each in node.notes if each[0] in "αβ"]
        return all(
            a == b or abs(a - b) < 0.001 for a, b in zip(said, p.left.get(k, ()), strict=False)
        )

    return {
        r"Here is how to read the picture": lambda: True,
        r"A cross on a dashed branch: it was pruned": lambda: every(lambda k, node: node.pruned == (k not in p.entered)),
        r"A narrow top is a MAX node, a narrow foot a MIN node, and a round one chance": lambda: every(lambda k, node: node.kind == shape(k)),
        r"A number on a branch from a chance node is its probability": lambda: every(lambda k, node: (num(node.edge) if node.edge else None) == p.odds.get(k)),
        r"A thick line is best play": lambda: every(lambda k, node: node.chosen == (k in p.play("A"))),
        r"≤ is “at most” and ≥ “at least”: part of that node was pruned, so only a bound is known": lambda: every(bounds),
        r"Each node shows them as they were when it returned": lambda: every(window),
        r"A number at the end of a branch is a leaf's value, given with the tree": lambda: every(lambda k, node: k not in p.given or num(node.value.replace("−", "-").replace(",", ", ")) == p.given[k]),
        r"A, B, C … only name the inner nodes, and #1, #2 … the leaves from the left": lambda: p.leaves == [str(at + 1) for at in range(len(p.leaves))] and every(lambda k, node: k.isdigit() == (node.kind == "leaf")),
    }  # fmt: skip
