"""Ranking claims against a whole question.

It is kernel ridge regression on each claim's question, verdict and phrasings. Two texts are alike
by their meaning, according to the sentence encoder, and by the words that they share. The encoder
hardly tells BFS from DFS, so texts that name different algorithms count as less alike.
"""

from collections.abc import Sequence
from inspect import getfile
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.disk_cache import cached_arrays
from bot.encoder import REVISION, Encoder
from bot.glossary.entries import Claim, Glossary
from bot.glossary.names import Names
from bot.glossary.text import words
from bot.glossary.vocabulary import Vocabulary
from bot.likeness import Floats, Overlap, Packed, fit, likeness, packed, scores, unpacked

ALGORITHMS = 0.3  # the share of likeness that depends on naming the same algorithms
RIDGE = 0.3
COVERAGE = 0.6  # the share of a score that depends on the claim's using the question's other words
STRANGER = 0.5  # what is left of a claim's score for each algorithm asked about that it never names
# Asked of any algorithm, so that naming one is not enough to match its claims.
UNANSWERED = (
    "what is {}",
    "how does {} work",
    "who invented {} and when",
    "how do I implement {} in python",
    "is {} on the exam",
    "why is {} hard to debug or parallelise",
)


class Scored(NamedTuple):
    claim: Claim
    score: float  # near 1 for the claim's own question, and near 0 for an unrelated one


class _Reading(NamedTuple):
    text: str  # with every algorithm under its entry's name
    # Both are sorted. A set's order differs in each process, and so would the rounding in training.
    tokens: list[str]
    algorithms: list[str]


class ClaimRanker:
    def __init__(
        self, glossary: Glossary, names: Names, vocabulary: Vocabulary, encoder: Encoder
    ) -> None:
        self._names, self._vocabulary, self._encoder = names, vocabulary, encoder
        self._claims = list(glossary.claims.values())
        rows = [(claim, text) for claim in self._claims for text in wordings(claim)]
        # Other subjects are examples of no claim, which lowers every score near them.
        others = glossary.wording.elsewhere.splitlines() + [
            frame.format(entry.name)
            for entry in glossary.entries.values()
            for frame in UNANSWERED
            if entry.properties
        ]
        readings = [self._read(words(text)) for text in (*(text for _, text in rows), *others)]
        self._tokens = Overlap([each.tokens for each in readings])
        self._algorithms = Overlap([each.algorithms or {""} for each in readings])
        wholes = [
            self._read(words("\n".join((claim.reason, *wordings(claim))))) for claim in self._claims
        ]
        self._used = Overlap([_single(each.tokens) for each in wholes])
        self._named = Overlap([each.algorithms for each in wholes])
        owners = [claim.name for claim, _ in rows]
        inputs = REVISION, owners, [(each.text, each.tokens) for each in readings]
        sources = Path(__file__), Path(getfile(fit))
        self._meanings, self._weights = cached_arrays(
            "claims", sources, inputs, lambda: self._train(readings, owners)
        )

    def _train(self, readings: Sequence[_Reading], owners: Sequence[str]) -> tuple[Packed, Floats]:
        """A row for each text: its meaning, and its weight towards each claim."""
        self._meanings = packed(self._encoder.encode(each.text) for each in readings)
        targets = np.zeros((len(readings), len(self._claims)), np.float32)
        targets[: len(owners)] = np.equal.outer(owners, [claim.name for claim in self._claims])
        weights = fit(
            lambda row: self._likeness(readings[row], unpacked(self._meanings[row])), targets, RIDGE
        )
        return self._meanings, weights

    def rank(self, typed: Sequence[str]) -> list[Scored]:
        """The best three."""
        reading = self._read(typed)
        found = scores(self._likeness(reading, self._encoder.encode(reading.text)), self._weights)
        found *= STRANGER ** self._named.lacking(dict.fromkeys(reading.algorithms, 1))
        asked = _single(reading.tokens).difference(reading.algorithms)
        # A plain word that no claim uses says nothing about which of them is meant.
        asked -= {s for s in asked if self._vocabulary.is_plain(s) and s not in self._used}
        found *= 1 - COVERAGE * self._used.lacking(self._tokens.shares(asked))
        return [Scored(self._claims[at], float(found[at])) for at in np.argsort(-found)[:3]]

    def _likeness(self, reading: _Reading, meaning: Floats) -> Floats:
        """To each text that was learned."""
        alike = likeness(self._meanings, meaning, self._tokens.cosines(reading.tokens))
        same = self._algorithms.cosines(reading.algorithms or {""})
        scaled: Floats = alike * (1 - ALGORITHMS + ALGORITHMS * same)
        return scaled

    def _read(self, typed: Sequence[str]) -> _Reading:
        spelt, stems, algorithms = [], [], set()
        for part in self._names.with_algorithms(typed):
            if isinstance(part, str):
                spelt.append(part)
                stems += self._vocabulary.stems([part])
            else:
                spelt.append(part.name)
                stems.append(part.name)
                algorithms.add(part.name)
        senses = (sense for stem in stems for sense in self._vocabulary.senses(stem))
        tokens = {*stems, *senses, *map(" ".join, pairwise(stems))}
        return _Reading(" ".join(spelt), sorted(tokens), sorted(algorithms))


def _single(tokens: Sequence[str]) -> set[str]:
    """Without the pairs of words."""
    return {token for token in tokens if " " not in token}


def wordings(claim: Claim) -> list[str]:
    return [claim.question, claim.verdict, *claim.phrasings.splitlines()]
