"""Finding an entry by one of its names, however that is spelt, inflected or wrapped in words."""

from collections.abc import Iterator, Sequence

from bot.glossary.entries import Entry, Glossary
from bot.glossary.text import key, words
from bot.glossary.vocabulary import Vocabulary

# Words that people add to a name, or leave off it.
GENERIC = frozenset(
    """algorithm algorithms algo method technique strategy search searching searches function
    property phase step stage game games tictactoe pseudocode formula data structure problem
    important matter useful purpose point role happens during fn calculate calculated compute
    computed implement implemented python chess counts makes intuition always guaranteed again
    understanding steps""".split()
)


class Names:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        labelled = [(label, entry) for entry in glossary.entries.values() for label in entry.labels]
        self.by_key = {key(label): entry for label, entry in labelled}
        self._keys = [
            key(label)
            for label, entry in labelled
            # A formula or a short keyword is too easily a slip for something else.
            if "(" not in label and (len(label) >= 7 or label not in entry.keywords)
        ]
        self._technical = {
            key(name)
            for entry in glossary.entries.values()
            for name in (entry.name, *entry.aliases)
        } - set(words(glossary.wording.everyday))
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
            singular = joined.removesuffix("s") if len(joined) > 6 else joined
            spelt = self.by_key.get(joined) or self.by_key.get(singular)
            if entry := spelt or self._by_stems.get(self._stems(core)):
                return entry
        for core in self._cores(typed):
            if mended := self._vocabulary.mend_name(core, self._keys):
                return self.by_key[mended]
            if entry := self._by_stems.get(self._stems(self._vocabulary.mend(core))):
                return entry
        return None

    def mentioned(self, typed: Sequence[str]) -> set[str]:
        """The entries whose technical names, which mean nothing else, are among the words."""
        runs = (typed[i : i + n] for i in range(len(typed)) for n in range(1, 5))
        keys = {"".join(run) for run in runs}
        keys |= {each.removesuffix("s") for each in keys}
        return {self.by_key[each].name for each in keys & self._technical}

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
        """An "and" is kept, since "alpha and beta" is not "alpha-beta"."""
        stems = self._vocabulary.stems(typed)
        return (*stems, "and") if "and" in typed and stems else tuple(stems)
