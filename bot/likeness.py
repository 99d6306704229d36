"""How alike texts are, by meaning and by shared words, and kernel ridge regression on that."""

from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from math import log, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Packed: TypeAlias = NDArray[np.int8]

STEPS = 400  # of a packed vector, in a length of 1. No part of a meaning comes near a third of that
SHARPNESS = 2.0  # how fast likeness of meaning falls away
WORDS_WEIGHT = 0.5  # what shared words count for, beside meaning's 1
BAND = 128  # rows


class Overlap:
    """How much a set of tokens shares with each of many sets, the rare tokens weighing most."""

    def __init__(self, sets: Sequence[Collection[str]]) -> None:
        self._size = len(sets)
        counts = Counter(hash(token) for each in sets for token in each)
        # Tokens are numbered in the order of their hashes, in a tenth of a dictionary's memory.
        self._hashes = array("q", sorted(counts))
        # The sets that hold token number n, and its weight in each, run from `_starts[n]`.
        self._starts = array("i", accumulate(map(counts.__getitem__, self._hashes), initial=0))
        self._rows = np.empty(counts.total(), np.int32)
        self._weights = np.empty(counts.total(), np.float32)
        free = self._starts[:]
        for row, each in enumerate(sets):
            for token, weight in self._weighed(each).items():
                number = bisect_left(self._hashes, hash(token))
                self._rows[free[number]], self._weights[free[number]] = row, weight
                free[number] += 1

    def cosines(self, tokens: Collection[str]) -> Floats:
        shared = np.zeros(self._size, np.float32)
        for token, weight in self._weighed(tokens).items():
            start, stop = self._span(token)
            shared[self._rows[start:stop]] += weight * self._weights[start:stop]
        return shared

    def shares(self, tokens: Collection[str]) -> dict[str, float]:
        """Of the tokens' weight. They add up to 1."""
        return {token: weight**2 for token, weight in self._weighed(tokens).items()}

    def lacking(self, amounts: Mapping[str, float]) -> Floats:
        """For each set, the total of the tokens that it does not hold."""
        total = np.full(self._size, sum(amounts.values()), np.float32)
        for token, amount in amounts.items():
            total[self._rows[slice(*self._span(token))]] -= amount
        return total

    def __contains__(self, token: str) -> bool:
        start, stop = self._span(token)
        return start < stop

    def _span(self, token: str) -> tuple[int, int]:
        first, after = (find(self._hashes, hash(token)) for find in (bisect_left, bisect_right))
        return self._starts[first], self._starts[after]

    def _weighed(self, tokens: Collection[str]) -> dict[str, float]:
        spans = zip(tokens, map(self._span, tokens), strict=True)
        weights = {
            token: 1 + log(self._size / (1 + stop - start)) for token, (start, stop) in spans
        }
        length = sqrt(sum(weight**2 for weight in weights.values()))
        return {token: weight / length for token, weight in weights.items()}


def packed(meanings: Iterable[Floats]) -> Packed:
    """A byte for each number, which takes a quarter of the memory and half the time."""
    return np.array([np.rint(each * STEPS).clip(-127, 127).astype(np.int8) for each in meanings])


def unpacked(meanings: Packed) -> Floats:
    return (meanings / STEPS).astype(np.float32)


def likeness(meanings: Packed, meaning: Floats, shared_words: Floats) -> Floats:
    """Of one text to each of many, from the encoder's vectors and the cosines of their words."""
    # `@` would wake the threads of BLAS, which on a busy machine takes milliseconds.
    alike: Floats = np.exp(SHARPNESS * (np.einsum("td,d->t", meanings, meaning / STEPS) - 1))
    return alike + np.float32(WORDS_WEIGHT) * shared_words


def fit(likeness_of: Callable[[int], Floats], targets: Floats, ridge: float) -> Floats:
    """Each example's weight towards each label, given its likeness to all the examples.

    It is solved by conjugate gradients, since `np.linalg.solve` needs five times the memory.
    """
    kernel = _SymmetricMatrix(likeness_of, len(targets))
    weights, residue, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    while (error := (residue * residue).sum(axis=0) + 1e-12).max() > 3e-3:
        image = kernel.times(direction) + ridge * direction
        step = error / ((direction * image).sum(axis=0) + 1e-12)
        weights += step * direction
        residue -= step * image
        direction = residue + (residue * residue).sum(axis=0) / error * direction
    return weights


class _SymmetricMatrix:
    """Of likenesses. Kept as 16-bit bands that end at the diagonal, in a quarter of the memory."""

    def __init__(self, row_of: Callable[[int], Floats], size: int) -> None:
        self._bands = []
        for start in range(0, size, BAND):
            stop = min(start + BAND, size)
            band = np.array([row_of(row)[:stop] for row in range(start, stop)])
            unit = band.max() / np.iinfo(np.uint16).max
            self._bands.append((start, stop, unit, np.rint(band / unit).astype(np.uint16)))

    def times(self, columns: Floats) -> Floats:
        product = np.zeros_like(columns)
        for start, stop, unit, units in self._bands:
            band = units.astype(np.float32)
            product[start:stop] += unit * (band @ columns[:stop])
            product[:start] += band[:, :start].T @ (unit * columns[start:stop])
        return product


def scores(likenesses: Floats, weights: Floats) -> Floats:
    """For each label: near 1 for its own examples, and near 0 for the rest."""
    found: Floats = np.einsum("t,tl->l", likenesses, weights)
    return found
