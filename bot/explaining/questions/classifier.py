"""What a text asks, and what the move in question is like, learned from `examples/`."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.disk_cache import cached_arrays
from bot.encoder import Encoder, encoder
from bot.explaining.questions import ngrams
from bot.explaining.questions.labelled import (
    FACETS,
    GAME,
    SETTINGS,
    Example,
    nameless,
    prompt,
    setting_of,
    to_learn,
)
from bot.explaining.questions.ngrams import features, log_odds, softmax
from bot.explaining.questions.spelling import Speller

HEADS = Path(__file__).parent / "heads.npz"  # written by `make tune`
TUNED_FACETS = "whose", "when"  # the others are told by words alone
# What the log odds of each model count for.
BY_MEANING, BY_WORDS = 0.8, 0.5
AS_LABELLED = 12  # is added to them if the very text is an example, so that a new line takes effect


class Guess(NamedTuple):
    """Each label's chance. A trait of a tuned facet has its chance, and any other has how many
    times likelier the text makes it."""

    labels: Mapping[str, float]
    traits: Mapping[str, float]


class _Learned(NamedTuple):
    """For one setting: a game, a tree or a path search."""

    labels: Sequence[str]
    head: NDArray[np.float32]
    weights: NDArray[np.float16]  # of the words
    keys: NDArray[np.uint64]  # of the examples
    answers: NDArray[np.uint8]  # their labels


class _Facet(NamedTuple):
    weights: NDArray[np.float16]  # of the words
    shares: Mapping[str, NDArray[Any]]  # of each trait, in each game


class Classifier:
    def __init__(self, encoder: Encoder, examples: Mapping[str, Sequence[Example]]) -> None:
        texts = (each.text for setting in examples.values() for each in setting)
        self._encoder, self.speller = encoder, Speller(texts, encoder.has_word)
        self._learned = {name: self._learn(name, each) for name, each in examples.items()}
        self._heads = {name: _head(name, FACETS[name]) for name in TUNED_FACETS}
        self._by_words = {
            name: self._learn_facet(name, [each for each in examples[GAME] if each.facet(name)])
            for name in FACETS
            if name not in TUNED_FACETS
        }

    def guess(self, text: str, tags: Sequence[str] = ()) -> Guess:
        """Of a text in plain spelling, which was asked where the tags say."""
        text, learned = nameless(text), self._learned[setting_of(tags)]
        meaning, words = self._encoder.encode(prompt(text, tags), tuned=True), features(text, tags)
        # `@` would wake the threads of BLAS, which on a busy machine takes milliseconds.
        odds = BY_MEANING * (learned.head * meaning).sum(axis=1)
        odds += BY_WORDS * log_odds(learned.weights, words)
        odds[learned.answers[learned.keys == _key(text, tags)]] += AS_LABELLED
        traits: dict[str, float] = {}
        for name, head in self._heads.items():
            traits |= _named(FACETS[name], softmax((head * meaning).sum(axis=1)))
        for name, (weights, shares) in self._by_words.items():
            if tags and tags[0] in shares:
                traits |= _named(FACETS[name], softmax(log_odds(weights, words)) / shares[tags[0]])
        return Guess(_named(learned.labels, softmax(odds)), traits)

    def _learn(self, setting: str, examples: Sequence[Example]) -> _Learned:
        labels = list(dict.fromkeys(each.label for each in examples))

        def train() -> Sequence[NDArray[Any]]:
            plain, answers = self._plain(examples), [labels.index(each.label) for each in examples]
            weights = ngrams.fit([features(*each) for each in plain], answers)
            return weights, np.array([_key(*each) for each in plain]), np.array(answers, np.uint8)

        return _Learned(labels, _head(setting, labels), *_kept(setting, examples, train))

    def _learn_facet(self, name: str, examples: Sequence[Example]) -> _Facet:
        answers = [FACETS[name].index(each.facet(name)) for each in examples]

        def train() -> Sequence[NDArray[Any]]:
            return [ngrams.fit([features(*each) for each in self._plain(examples)], answers)]

        counts = {each.tags[0]: np.ones(len(FACETS[name])) for each in examples}
        for each, answer in zip(examples, answers, strict=True):
            counts[each.tags[0]][answer] += 1
        (weights,) = _kept(name, examples, train)
        return _Facet(weights, {game: each / each.sum() for game, each in counts.items()})

    def _plain(self, examples: Sequence[Example]) -> list[tuple[str, tuple[str, ...]]]:
        return [(nameless(self.speller.plain(each.text)), each.tags) for each in examples]


_training = threading.Lock()


def classifier() -> Classifier:
    """One for the process. The first call after the examples change trains it."""
    with _training:
        return _classifier()


@cache
def _classifier() -> Classifier:
    return Classifier(encoder(), {setting: to_learn(setting) for setting in SETTINGS})


def _head(name: str, labels: Sequence[str]) -> NDArray[np.float32]:
    """A row for each label, whose product with a meaning is that label's log odds.

    Until `make tune` has run, a new label is told by its words alone.
    """
    with np.load(HEADS) as rows:
        untuned = np.zeros_like(rows[rows.files[0]])
        return np.array([rows.get(f"{name} {label}", untuned) for label in labels], np.float32)


def _kept(
    name: str, examples: Sequence[Example], train: Callable[[], Sequence[NDArray[Any]]]
) -> list[NDArray[Any]]:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return cached_arrays(f"questions-{name}", sources, examples, train)


def _named(labels: Sequence[str], numbers: NDArray[np.float32]) -> dict[str, float]:
    return dict(zip(labels, numbers.tolist(), strict=True))


def _key(text: str, tags: Sequence[str]) -> np.uint64:
    return np.uint64(int.from_bytes(blake2b(prompt(text, tags).encode(), digest_size=8).digest()))
