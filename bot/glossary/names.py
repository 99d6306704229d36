"""Finding an entry by one of its names, however that is spelt, inflected or wrapped in words."""

from collections.abc import Iterator, Sequence

from bot.glossary.entries import Entry, Glossary
from bot.glossary.text import key, words
from bot.glossary.vocabulary import Spellings, Vocabulary

LONGEST = 16  # words, beyond which a text is a description however much of it is padding

# Words that may stand before or after a name without changing the subject.
AROUND = frozenset(
    """tictactoe pseudocode important matter useful purpose point role happens during calculate
    calculated compute computed implement implemented python chess counts makes intuition always
    guaranteed again steps here show working""".split()
)
# These may only follow one: "the algorithm for dice games" is not "dice games".
AFTER = frozenset(
    """algorithm algorithms algo method technique strategy strategies search searching searches
    function fn property phase step stage game games formula data structure problem""".split()
)


class Names:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        entries = glossary.entries.values()
        labelled = [(label, entry) for entry in entries for label in entry.labels]
        self._keys = {label: key(label) for label, _ in labelled}
        self.by_key = {self._keys[label]: entry for label, entry in labelled}
        self._mendable = Spellings(
            key(label)
            for label, entry in labelled
            # A formula or a short keyword is too easily a slip for something else.
            if "(" not in label and (len(label) >= 7 or label in (entry.name, *entry.aliases))
        )
        proper = {key(name) for entry in entries for name in (entry.name, *entry.aliases)}
        everyday = set(words(glossary.wording.everyday))
        self._technical = proper - everyday
        # Names, and keywords that begin one: "alpha-beta" and "Dijkstra", but not "f value".
        self._shortened = {
            short: entry
            for short, entry in self.by_key.items()
            if len(short) > 2 and short not in everyday
            if any(self._keys[name].startswith(short) for name in (entry.name, *entry.aliases))
        }
        owners: dict[tuple[str, ...], set[str]] = {}
        for label, entry in labelled:
            owners.setdefault(self._stems(words(label)), set()).add(entry.name)
        # A description that an editor wrote counts as a name too, word for word.
        described = {
            stems: entry
            for entry in entries
            for line in entry.descriptions.splitlines()
            if len(stems := self._stems(words(line))) >= 2
        }
        self._by_stems = described | {
            stems: glossary.entries[min(names)]
            for stems, names in owners.items()
            if stems and len(names) == 1
        }

    def find(self, typed: Sequence[str]) -> Entry | None:
        """The entry that these words name, with nothing of substance left over."""
        cores = list(self._cores(typed)) if len(typed) <= LONGEST else []
        for core in cores:
            if entry := self._as_spelt(core):
                return entry
        for core in cores if self._vocabulary.stems(typed) else ():
            if mended := self._vocabulary.mend_name(core, self._mendable):
                return self.by_key[mended]
            if entry := self._as_spelt(self._vocabulary.mend(core)):
                return entry
        return None

    def leading(self, typed: Sequence[str]) -> tuple[Entry | None, Sequence[str]]:
        """The entry with the longest name that the words begin with, and the words after it."""
        for end in range(min(len(typed), 6), 0, -1):
            name = typed[:end]
            inflected = not any(map(self._is_filler, name)) and self._as_spelt(name)
            if entry := self.by_key.get("".join(name)) or inflected:
                return None if self.only_near(entry, name) else entry, typed[end:]
        return None, typed

    def mentioned(self, typed: Sequence[str]) -> set[str]:
        """The entries whose technical names, which mean nothing else, are among the words."""
        keys = _runs(typed)
        keys |= {each.removesuffix("s") for each in keys}
        return {self.by_key[each].name for each in keys & self._technical}

    def only_near(self, entry: Entry, typed: Sequence[str]) -> str | None:
        """The term with no entry of its own by which the words led to this entry, if they did."""
        if not entry.nearby:
            return None
        joined = "".join(self._vocabulary.mend(typed))
        held = (label for label in entry.labels if self._keys[label] in joined)
        longest = max(held, key=len, default=None)
        return longest if longest in entry.nearby else None

    def is_technical(self, typed: Sequence[str]) -> bool:
        """Whether the words hold a technical name, or most of one, such as "admissible"."""
        runs = _runs(typed) & self._shortened.keys()
        return bool(self.mentioned(typed)) or any(len(run) >= 8 for run in runs)

    def is_a_term(self, word: str) -> bool:
        """Whether the word, all alone, leads to an entry."""
        return self._stems([word]) in self._by_stems

    def with_algorithms(self, typed: Sequence[str]) -> Iterator[str | Entry]:
        """The words, with each name of an algorithm replaced by its entry."""
        at = 0
        while at < len(typed):
            ends = range(min(at + 5, len(typed)), at, -1)
            named = ((self._shortened.get("".join(typed[at:end])), end) for end in ends)
            entry, end = next((each for each in named if each[0]), (None, at + 1))
            if entry and entry.properties:
                yield entry
                end += typed[end : end + 1] in (["algorithm"], ["search"])
            else:
                yield from typed[at:end]
            at = end

    def _as_spelt(self, core: Sequence[str]) -> Entry | None:
        if "of" in core[1:-1] and "".join(core) not in self.by_key:
            cut = core.index("of", 1)  # "the cost of a path" is "path cost"
            if entry := self._by_stems.get(self._stems([*core[cut:], *core[:cut]])):
                return entry
        joined = "".join(core)
        bare = "".join(word for word in core if word == "and" or not self._is_filler(word))
        singular = bare.removesuffix("s") if len(bare) > 6 else bare
        spelt = next((self.by_key[k] for k in (joined, bare, singular) if k in self.by_key), None)
        return spelt or self._by_stems.get(self._stems(core))

    def _cores(self, typed: Sequence[str]) -> Iterator[Sequence[str]]:
        """The words, with more and more of the padding at their ends taken off."""
        before = [self._is_filler(word) or word in AROUND for word in typed]
        after = [padding or word in AFTER for padding, word in zip(before, typed, strict=True)]
        lead, tail = [*before, False].index(False), [*reversed(after), False].index(False)
        tail = min(tail, len(typed) - lead)
        # No name has more than two words of padding at either end.
        starts, ends = range(max(0, lead - 2), lead + 1), range(max(0, tail - 2), tail + 1)
        cuts = [(start, end) for start in starts for end in ends]
        for start, end in sorted(cuts, key=sum):
            core = typed[start : len(typed) - end]
            # In "search algorithms for games", no single one of those words is the subject.
            if core and (not all(after) or self._stems(core) == self._stems(typed)):
                yield core

    def _is_filler(self, word: str) -> bool:
        return word in self._vocabulary.filler

    def _stems(self, typed: Sequence[str]) -> tuple[str, ...]:
        """An "and" is kept, since "alpha and beta" is not "alpha-beta"."""
        stems = self._vocabulary.stems(typed)
        return (*stems, "and") if "and" in typed and stems else tuple(stems)


def _runs(typed: Sequence[str]) -> set[str]:
    """Up to four neighbouring words, run together."""
    return {"".join(typed[i : i + n]) for i in range(len(typed)) for n in range(1, 5)}
