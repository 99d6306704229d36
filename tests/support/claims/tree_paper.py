"""A homework tree worked by hand. Only its shape, names and leaves come from the engine."""

from fractions import Fraction
from itertools import permutations, product
from math import inf

from engine.games.protocol import CHANCE


class Paper:
    """Nodes are names. `entered`, `left` and `after` hold windows, and `got` what was returned."""

    def __init__(self, tree, prune=True, strict=False, backwards=False, bounds=None, **changes):
        self.tree, self.strict, self.backwards, self.bounds = tree, strict, backwards, bounds
        self.node = {node.name: node for node in tree.walk()}
        self.drawn = {n: [c.name for c in node.children] for n, node in self.node.items()}
        self.kids = {n: kids[:: -1 if backwards else 1] for n, kids in self.drawn.items()}
        self.kids |= changes.get("kids", {})
        self.up = {kid: n for n, kids in self.kids.items() for kid in kids}
        self.odds = {
            child.name: odds
            for node in self.node.values()
            for child, odds in zip(node.children, node.probabilities, strict=False)
        }
        self.odds |= changes.get("odds", {})
        self.movers = changes.get("movers", {})
        if "chance" in self.movers:
            self.odds = {}
        self.given = {n: x.utilities or x.value for n, x in self.node.items() if not x.children}
        self.given |= changes.get("given", {})
        self.leaves, self.swapped = list(self.given), changes.get("swapped", False)
        self.is_max_n = isinstance(self.given["1"], tuple)
        self.at_random = []
        if changes.get("random_min"):
            self.at_random = [n for n in self.kids if self.who(n) == "MIN"]
            for kids in map(self.kids.get, self.at_random):
                self.odds |= {kid: Fraction(1, len(kids)) for kid in kids}
        self.can_prune = not self.is_max_n and (not self.odds or bool(bounds))
        self.prunes = prune and self.can_prune
        self.entered, self.left, self.after, self.got, self.cuts = {}, {}, {}, {}, {}
        self.steps = []  # a node that returns, or a 1-tuple of one that cuts
        self.search("A", *(bounds or (-inf, inf)))
        self.skipped = [n for n in self.leaves if n not in self.entered]
        self.evaluated = len(self.leaves) - len(self.skipped)

    def but(self, **changes):
        names = ("strict", "backwards", "bounds")
        own = {name: getattr(self, name) for name in names} | {"prune": self.prunes}
        return Paper(self.tree, **(own | changes))

    @property
    def algorithm(self):
        if self.odds and not self.is_max_n:
            return "bounded " * self.prunes + "expectiminimax"
        return "max-n" if self.is_max_n else "alpha-beta" if self.prunes else "minimax"

    def who(self, n):
        return self.movers.get(self.as_written(n), self.as_written(n))

    def as_written(self, n):
        if (mover := self.node[n].to_move) == CHANCE or n in self.at_random:
            return "chance"
        return f"player {mover + 1}" if self.is_max_n else ("MAX", "MIN")[mover != self.swapped]

    def aim(self, n):
        if self.is_max_n:
            return f"highest {('1st', '2nd', '3rd')[self.node[n].to_move]} number"
        return "highest value" if self.who(n) == "MAX" else "lowest value"

    def liking(self, n, value):
        if self.is_max_n:
            return value[self.node[n].to_move]
        return value if self.who(n) == "MAX" else -value

    def combine(self, n, kids, worth):
        if self.who(n) != "chance":
            return max(map(worth, kids), key=lambda value: self.liking(n, value))
        if self.is_max_n:
            seats = range(len(self.given["1"]))
            return tuple(sum(self.odds[k] * worth(k)[seat] for k in kids) for seat in seats)
        return sum(self.odds[k] * worth(k) for k in kids)

    def value(self, n):
        return self.combine(n, self.kids[n], self.value) if self.kids[n] else self.given[n]

    def best(self, n):
        if not self.kids[n] or self.who(n) == "chance":
            return []
        top = self.liking(n, self.value(n))
        return [kid for kid in self.kids[n] if self.liking(n, self.value(kid)) == top]

    def play(self, n):
        return [n, *self.play(self.best(n)[0])] if self.best(n) else [n]

    def line(self, n):
        return [*self.line(self.up[n]), n] if n in self.up else [n]

    def is_reached(self, n):
        return all(self.best(self.up[k])[:1] in ([k], []) for k in self.line(n)[1:])

    def below(self, n):
        return [each.name for each in self.node[n].walk()]

    def is_closed(self, low, high):
        return self.prunes and (low > high or (low == high and not self.strict))

    def search(self, n, alpha, beta):
        self.entered[n], kids = (alpha, beta), self.kids[n]
        v = self.given.get(n)
        for at, kid in enumerate(kids, 1):
            if self.who(n) == "chance" and self.prunes:
                v, is_over = self.star1(n, at, alpha, beta)
            else:
                self.search(kid, alpha, beta)
                v = self.combine(n, kids[:at], self.got.get)
                alpha = max(alpha, v) if self.who(n) == "MAX" else alpha
                beta = min(beta, v) if self.who(n) == "MIN" else beta
                is_over = self.is_closed(alpha, beta)
            self.after[kid] = alpha, beta
            self.steps.append(kid)
            if is_over and kids[at:]:
                self.cuts[n] = kids[at:]
                self.steps.append((n,))
                break
        self.left[n], self.got[n] = (alpha, beta), v

    def star1(self, n, at, alpha, beta):
        """Ballard's rule, at a chance node's outcome number `at`."""
        (low, high), (*seen, kid) = self.bounds, self.kids[n][:at]
        rest = sum(self.odds[k] for k in self.kids[n][at:])
        total, p = self.combine(n, seen, self.got.get), Fraction(self.odds[kid])
        worst, best = (rest * end if rest else 0 for end in (low, high))  # 0 × ∞ is nothing here
        a, b = (alpha - total - best) / p, (beta - total - worst) / p
        self.search(kid, max(a, low), min(b, high))
        least, most = (total + p * self.got[kid] + end for end in (worst, best))
        if self.is_closed(alpha, most):
            return most, True
        return least, self.is_closed(least, beta)

    def side(self, n):
        """Of a cut: 0 if α allowed it, and 1 if β did."""
        if self.who(n) == "chance":
            return int(not self.is_closed(self.entered[n][0], self.got[n]))
        return int(self.who(n) == "MAX")

    def leaves_by_order(self):
        """The count evaluated, for every order of every node's branches."""
        inner = [n for n in self.kids if self.kids[n]]
        orders = product(*(permutations(self.kids[n]) for n in inner))
        return [
            self.but(prune=True, kids=dict(zip(inner, o, strict=True))).evaluated for o in orders
        ]
