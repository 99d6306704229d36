"""The words that the glossary knows: their stems, their synonyms, and slips in typing them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.glossary.entries import Wording
from bot.glossary.text import stems, words


class Vocabulary:
    def __init__(self, wording: Wording, labels: Iterable[str], prose: Iterable[str]) -> None:
        self.filler = frozenset(words(wording.filler))
        self._lookalikes = frozenset(words(wording.lookalikes))
        self._terms = sorted(set(words("\n".join(labels))))
        others = words("\n".join((*prose, wording.synonyms, wording.elsewhere)))
        self._stems = stems(sorted({*self._terms, *others, *self.filler}))
        self._known, self._known_stems = list(self._stems), set(self._stems.values())
        self._stem_of_new = lru_cache(1024)(lambda word: stems([word])[word])
        self._senses: dict[str, list[str]] = {}
        for number, line in enumerate(wording.synonyms.splitlines()):
            for stem in {self._stems[word] for word in words(line)}:
                self._senses.setdefault(stem, []).append(f"#{number}")

    def stems(self, typed: Iterable[str]) -> list[str]:
        """Of all but the filler."""
        return [self._stem(word) for word in typed if word not in self.filler]

    def senses(self, stem: str) -> Sequence[str]:
        """A token for each set of synonyms that the word is in."""
        return self._senses.get(stem, ())

    def mend(self, typed: Iterable[str]) -> list[str]:
        """Each unknown word replaced by the known one that it is a slip for, if any."""
        return [self._mended(word) for word in typed]

    def mend_name(self, typed: Sequence[str], keys: Sequence[str]) -> str | None:
        """The key that these words, run together, are a slip for."""
        if self._lookalikes.intersection(typed) or all(word in self._stems for word in typed):
            return None
        joined = "".join(typed)
        # Two slips could turn one short word into another: "fair play" is not "best play".
        return _nearest(joined, keys, 2 if len(joined) >= 9 and len(typed) == 1 else 1)

    def _mended(self, word: str) -> str:
        if word in self._lookalikes or self._stem(word) in self._known_stems:
            return word
        slips = 2 if len(word) >= 8 else 1
        term = _nearest(word, self._terms, slips)
        return term or (len(word) >= 6 and _nearest(word, self._known, 1)) or word

    def _stem(self, word: str) -> str:
        return self._stems.get(word) or self._stem_of_new(word)


def _nearest(word: str, candidates: Sequence[str], slips: int) -> str | None:
    if len(word) < 4:
        return None
    near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=slips, limit=None)
    # People seldom miss a word's first letter, except by swapping it with the second.
    likely = (
        (distance, -len(each), each)
        for each, distance, _ in near
        if len(each) >= 4
        and (each[0] == word[0] or each[:2] == word[1::-1] or (len(word) >= 7 and distance == 1))
    )
    return min(likely, default=(0, 0, None))[2]
