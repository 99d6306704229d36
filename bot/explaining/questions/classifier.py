"""What a text asks, and what the move in question is like, learned from `examples/`."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.disk_cache import cached_arrays
from bot.encoder import Encoder, encoder
from bot.explaining.questions import ngrams
from bot.explaining.questions.labelled import (
    FACETS,
    Example,
    nameless,
    prompt,
    setting_of,
    to_learn,
)
from bot.explaining.questions.ngrams import features, log_odds, softmax
from bot.explaining.questions.spelling import Speller
from bot.glossary.claim_ranking import wordings
from bot.glossary.lookup import lookup
from bot.glossary.text import words

# Written by `make tune`.
HEADS, TRAITS = (Path(__file__).parent / name for name in ("heads.npz", "traits.npz"))
# What the log odds of each model count for.
BY_MEANING, BY_WORDS = 0.8, 0.5
AS_LABELLED = 12  # is added to them if the very text is an example, so that a new line takes effect
NOISE = 0.3  # is taken off each trait's log odds, since a turn has dozens of traits


class Guess(NamedTuple):
    """The chance of each label, and of each answer to each of `FACETS`."""

    labels: Mapping[str, float]
    facets: Mapping[str, float]
    # The log odds that the text points to a turn or a move with these traits, by role.
    traits: Callable[[], Mapping[str, Mapping[str, float]]] = dict


class _Learned(NamedTuple):
    """For one setting: a game, a tree or a path search."""

    labels: Sequence[str]
    head: NDArray[np.float32]
    weights: NDArray[np.float16]  # of the words
    keys: NDArray[np.uint64]  # of the examples
    answers: NDArray[np.uint8]  # their labels


class Classifier:
    def __init__(self, encoder: Encoder, examples: Mapping[str, Sequence[Example]]) -> None:
        self._encoder = encoder
        self.speller = speller_for(chain.from_iterable(examples.values()), encoder)
        self._learned = {name: self._learn(name, each) for name, each in examples.items()}
        self._facets = {name: _head(name, each) for name, each in FACETS.items()}
        with np.load(TRAITS) as saved:
            self._traits = saved["names"].tolist()
            self._trait_head = saved["rows"].astype(np.float32)

    def guess(self, text: str, tags: Sequence[str] = ()) -> Guess:
        """Of a text in plain spelling, which was asked where the tags say."""
        text, learned = nameless(text), self._learned[setting_of(tags)]
        meaning = self._encoder.encode(prompt(text, tags), tuned=True)
        odds = BY_MEANING * _odds(learned.head, meaning)
        odds += BY_WORDS * log_odds(learned.weights, features(text, tags))
        odds[learned.answers[learned.keys == _key(text, tags)]] += AS_LABELLED
        facets: dict[str, float] = {}
        for name, head in self._facets.items():
            facets |= _named(FACETS[name], softmax(_odds(head, meaning)))
        traits = cache(partial(self._traits_in, meaning))
        return Guess(_named(learned.labels, softmax(odds)), facets, traits)

    def _traits_in(self, meaning: NDArray[np.float32]) -> dict[str, dict[str, float]]:
        found: dict[str, dict[str, float]] = defaultdict(dict)
        odds = _odds(self._trait_head, meaning)
        odds -= odds.clip(-NOISE, NOISE)
        for at in np.flatnonzero(odds).tolist():
            role, trait = self._traits[at]
            found[role][trait] = odds.item(at)
        return found

    def _learn(self, setting: str, examples: Sequence[Example]) -> _Learned:
        labels = list(dict.fromkeys(each.label for each in examples))

        def train() -> Sequence[NDArray[Any]]:
            plain, answers = self._plain(examples), [labels.index(each.label) for each in examples]
            weights = ngrams.fit([features(*each) for each in plain], answers)
            return weights, np.array([_key(*each) for each in plain]), np.array(answers, np.uint8)

        return _Learned(labels, _head(setting, labels), *_kept(setting, examples, train))

    def _plain(self, examples: Sequence[Example]) -> list[tuple[str, tuple[str, ...]]]:
        return [(nameless(self.speller.plain(each.text)), each.tags) for each in examples]


def speller_for(examples: Iterable[Example], encoder: Encoder) -> Speller:
    """The glossary's words are no slips, though "cons" is one key from "cols"."""
    glossary = lookup().glossary
    labels = (label for entry in glossary.entries.values() for label in entry.labels)
    claims = (text for claim in glossary.claims.values() for text in wordings(claim))
    terms = frozenset(words("\n".join((*labels, *claims))))
    return Speller((each.text for each in examples), lambda w: w in terms or encoder.has_word(w))


_training = threading.Lock()


def classifier() -> Classifier:
    """One for the process. The first call after the examples change trains it."""
    with _training:
        return _classifier()


@cache
def _classifier() -> Classifier:
    return Classifier(encoder(), to_learn())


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


def _odds(head: NDArray[np.float32], meaning: NDArray[np.float32]) -> NDArray[np.float32]:
    # `@` would wake the threads of BLAS, which on a busy machine takes milliseconds.
    odds: NDArray[np.float32] = np.einsum("ij,j", head, meaning)
    return odds


def _named(labels: Sequence[str], numbers: NDArray[np.float32]) -> dict[str, float]:
    return dict(zip(labels, numbers.tolist(), strict=True))


def _key(text: str, tags: Sequence[str]) -> np.uint64:
    return np.uint64(int.from_bytes(blake2b(prompt(text, tags).encode(), digest_size=8).digest()))
