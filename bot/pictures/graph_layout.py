"""Where a graph's nodes go, in a picture narrow enough for a phone.

Nodes start where their distances best match their numbers of hops. Each then moves in turn to
the point of a lattice with the fewest overlaps and crossings. The best of a few tries is kept.
"""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.pictures.canvas import Point

Array: TypeAlias = NDArray[np.float64]
Pairs: TypeAlias = tuple[tuple[int, int], ...]

TRIES, SWEEPS = 6, 3
LATTICE = 44
LABEL_ROOM = 92  # of an edge, clear of both its nodes
OVERLAP, THROUGH, CRAMPED, CROSSING = 600, 60, 200, 8  # what each fault costs


@lru_cache(maxsize=128)
def lay_out(sizes: tuple[Point, ...], pairs: Pairs, width: float, height: float) -> list[Point]:
    """The centres of boxes of these sizes, joined in these pairs. Box 0 goes to the top left."""
    layout, rng = _Layout(sizes, pairs, width, height), np.random.default_rng(0)
    best, lowest = layout.at, np.inf
    for _ in range(TRIES):
        layout.spread(rng)
        total, faults = layout.settle()
        if total < lowest:
            best, lowest = layout.at, total
        if faults < 2 * CROSSING:  # each fault is counted from two nodes or more
            break
    best = np.where(best[0] > best.mean(axis=0), [width, height] - best, best)
    return [(x, y) for x, y in best.tolist()]


class _Layout:
    def __init__(self, sizes: tuple[Point, ...], pairs: Pairs, width: float, height: float) -> None:
        self.half = np.array(sizes) / 2
        self.room = np.array([width, height])
        self.pairs = np.array(pairs, dtype=int).reshape(-1, 2)
        self.hops = _hops(len(sizes), pairs)
        self.weights = (self.hops > 0) / np.maximum(self.hops, 1) ** 2
        self.at = np.zeros((len(sizes), 2))
        self.unit = 1.0  # the length of an edge
        xs, ys = (np.linspace(0, side, int(side // LATTICE) + 1) for side in (width, height))
        self.lattice = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)

    def spread(self, rng: np.random.Generator) -> None:
        """Stress majorisation, turned and stretched to fill the room."""
        at, weights = rng.normal(size=self.at.shape), self.weights
        for _ in range(60):
            apart = at[:, None] - at
            wanted = at + apart * (self.hops / (_length(apart) + 1e-9))[..., None]
            at = (at + (weights[..., None] * wanted).sum(1) / (weights.sum(1)[:, None] + 1e-9)) / 2
        at -= at.mean(axis=0)
        at = at @ np.linalg.eigh(at.T @ at)[1][:, np.argsort(np.argsort(self.room))]
        margin = self.half.max(axis=0)
        scaled = (at - at.min(axis=0)) / (np.ptp(at, axis=0) + 1e-9)
        ranks = at.argsort(axis=0).argsort(axis=0) / max(len(at) - 1, 1)  # these thin out crowds
        self.at = margin + (scaled + ranks) / 2 * (self.room - 2 * margin)
        lengths = _length(self.at[:, None] - self.at) * self.hops * weights
        self.unit = max(lengths.sum() / max((self.hops > 0).sum(), 1), 1.0)

    def settle(self) -> tuple[float, float]:
        """Returns the whole cost of the result, and the part of it that is faults."""
        nodes = range(len(self.at))
        for sweep in range(SWEEPS):
            for node in nodes:
                if sweep and not self._faults(node, self.at[[node]])[0]:
                    continue
                half = self.half[node]
                fits = ((self.lattice >= half) & (self.lattice <= self.room - half)).all(axis=1)
                near = _length(self.lattice - self.at[node]) < LATTICE * (2 + 2 * sweep**2)
                spots = np.vstack([self.lattice[fits & near], *[self.at[node]] * (sweep > 0)])
                self.at[node] = spots[
                    (self._faults(node, spots) + self._stress(node, spots)).argmin()
                ]
        faults = sum(self._faults(node, self.at[[node]])[0] for node in nodes)
        return faults + sum(self._stress(node, self.at[[node]])[0] for node in nodes), faults

    def _stress(self, node: int, spots: Array) -> Array:
        errors = _length(spots[:, None] - self.at) / self.unit - self.hops[node]
        return np.asarray((errors**2 * self.weights[node]).sum(axis=1))

    def _faults(self, node: int, spots: Array) -> Array:
        """The cost of putting this node at each of these spots."""
        at, half, here = self.at, self.half, spots[:, None]
        others = np.arange(len(at)) != node
        mine = (self.pairs == node).any(axis=1)
        friends, (a, b) = self.pairs[mine].sum(axis=1) - node, self.pairs[~mine].T
        reach = half + half[node]
        overlaps = (abs(here - at) < reach + 18).all(axis=2) & others
        apart = abs(here - at[friends]) + 1e-9
        visible = _length(apart) * (1 - (reach[friends] / apart).min(axis=2))
        cramped = np.clip(1 - visible / LABEL_ROOM, 0, 1) ** 2
        under = _passes(at[a], at[b], here, half[node])
        start, end = here[:, None], at[friends][:, None]
        bystanders = others & (np.arange(len(at)) != friends[:, None])
        through = _passes(start, end, at, half) & bystanders
        crossings = _straddles(start, end, at[a], at[b]) & _straddles(at[a], at[b], start, end)
        return np.asarray(
            OVERLAP * overlaps.sum(axis=1)
            + THROUGH * (under.sum(axis=1) + through.sum(axis=(1, 2)))
            + CRAMPED * cramped.sum(axis=1)
            + CROSSING * crossings.sum(axis=(1, 2))
        )


def _hops(count: int, pairs: Pairs) -> Array:
    hops = np.where(np.eye(count), 0, np.inf)
    for a, b in pairs:
        hops[a, b] = hops[b, a] = 1
    for via in range(count):
        hops = np.minimum(hops, hops[:, [via]] + hops[via])
    return np.asarray(np.minimum(hops, hops[hops < np.inf].max() + 1))


def _length(vectors: Array) -> Array:
    return np.asarray(np.hypot(vectors[..., 0], vectors[..., 1]))


def _side(a: Array, b: Array, point: Array) -> Array:
    along, to = b - a, point - a
    return np.asarray(along[..., 0] * to[..., 1] - along[..., 1] * to[..., 0])


def _straddles(a: Array, b: Array, c: Array, d: Array) -> NDArray[np.bool_]:
    return _side(a, b, c) * _side(a, b, d) < -1e-6


def _passes(a: Array, b: Array, centre: Array, half: Array) -> NDArray[np.bool_]:
    """Whether the segment from a to b touches the box, or comes close to it."""
    half, span = half + 16, abs(b - a)
    close = abs((a + b) / 2 - centre) < half + span / 2
    in_line = abs(_side(a, b, centre)) < half[..., 0] * span[..., 1] + half[..., 1] * span[..., 0]
    return np.asarray(close[..., 0] & close[..., 1] & in_line)
