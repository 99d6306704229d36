"""Logistic regression on a question's words and pairs of words."""

import re
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from bot.explaining.questions.clauses import asked_part

EPOCHS, RATE = 5, 2.0
# Which square or number is named makes no difference to the kind of question.
_PLACE = re.compile(r"(?:column )?\d+|\b(?:top|middle|bottom)[ -](?:left|middle|right)\b")


def features(text: str, tags: Sequence[str]) -> NDArray[np.uint32]:
    """Hashed, so that no vocabulary is kept. The clause that asks is counted a second time."""
    text = _PLACE.sub("0", text)
    asked = _ngrams(asked_part(text))
    placed = (f"{tag}:{gram}" for tag in tags for gram in ("", *asked[:2]))
    grams = (*_ngrams(text), *(f"?{gram}" for gram in asked), *placed)
    return np.array([crc32(gram.encode()) for gram in grams], np.uint32)


def log_odds(weights: NDArray[Any], hashes: NDArray[np.uint32]) -> NDArray[np.float32]:
    """For each label. `weights` has a column for each, and a row for each bucket of hashes."""
    total: NDArray[np.float32] = weights[hashes % len(weights)].sum(axis=0, dtype=np.float32)
    return total * np.float32(len(hashes) ** -0.5)


def softmax(odds: NDArray[np.float32]) -> NDArray[np.float32]:
    chances: NDArray[np.float32] = np.exp(odds - odds.max())
    chances /= chances.sum()
    return chances


def fit(examples: Sequence[NDArray[np.uint32]], labels: Sequence[int]) -> NDArray[np.float16]:
    """By stochastic gradient descent, with two buckets for each example."""
    weights = np.zeros((2 * len(examples), max(labels) + 1), np.float32)
    order = Random(0).sample(range(len(examples)), len(examples)) * EPOCHS
    for step, row in enumerate(order):
        hashes = examples[row]
        error = softmax(log_odds(weights, hashes))
        error[labels[row]] -= 1
        rate = RATE * (1 - step / len(order))
        weights[hashes % len(weights)] -= rate * error / len(hashes) ** 0.5
    return weights.astype(np.float16)


def _ngrams(text: str) -> list[str]:
    words = re.findall(r"\w+", text)
    return list(dict.fromkeys([*words, *map(" ".join, pairwise(["^", *words, "$"]))]))
