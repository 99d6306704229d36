"""Finding an entry by one of its names, however that is spelt, inflected or wrapped in words."""

from collections.abc import Iterator, Sequence

from bot.glossary.entries import Entry, Glossary
from bot.glossary.text import key, words
from bot.glossary.vocabulary import Vocabulary

# Words that people add to a name, or leave off it.
GENERIC = frozenset(
    """algorithm algorithms algo method technique strategy search searching searches function
    property phase step stage game games tictactoe pseudocode formula data structure problem
    important matter useful purpose point role happens during""".split()
)


class Names:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        labelled = [(label, entry) for entry in glossary.entries.values() for label in entry.labels]
        self.by_key = {key(label): entry for label, entry in labelled}
        self._keys = [key(label) for label, _ in labelled if "(" not in label]  # not formulas
        owners: dict[tuple[str, ...], dict[str, Entry]] = {}
        for label, entry in labelled:
            owners.setdefault(self._stems(words(label)), {})[entry.name] = entry
        self._by_stems = {
            stems: entry
            for stems, entries in owners.items()
            for entry in entries.values()
            if stems and len(entries) == 1
        }

    def find(self, typed: Sequence[str]) -> Entry | None:
        """The entry that these words name, with nothing of substance left over."""
        for core in self._cores(typed):
            joined = "".join(core)
            entry = self.by_key.get(joined) or self._by_stems.get(self._stems(core))
            if entry:
                return entry
        for core in self._cores(typed):
            if mended := self._vocabulary.mend_name(core, self._keys):
                return self.by_key[mended]
            if entry := self._by_stems.get(self._stems(self._vocabulary.mend(core))):
                return entry
        return None

    def _cores(self, typed: Sequence[str]) -> Iterator[Sequence[str]]:
        """The words, with more and more of the padding at their ends taken off."""
        padding = [word in self._vocabulary.filler or word in GENERIC for word in typed]
        if len(typed) > 16:
            return
        lead, tail = [*padding, False].index(False), [*reversed(padding), False].index(False)
        cuts = [(start, end) for start in range(lead + 1) for end in range(tail + 1)]
        for start, end in sorted(cuts, key=sum):
            core = typed[start : len(typed) - end]
            # In "search algorithms for games", no single one of those words is the subject.
            if core and (lead < len(typed) or self._stems(core) == self._stems(typed)):
                yield core

    def _stems(self, typed: Sequence[str]) -> tuple[str, ...]:
        return tuple(self._vocabulary.stems(typed))
