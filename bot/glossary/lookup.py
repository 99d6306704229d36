"""From what a student typed to the entry, or the two entries, that they mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.glossary.entries import Entry, Glossary, read_glossary
from bot.glossary.names import GENERIC, Names
from bot.glossary.ranking import Ranker, asides, passages
from bot.glossary.text import key, words
from bot.glossary.vocabulary import Vocabulary

LONGEST_QUERY = 40  # words; the rest are not read
WORTH_OFFERING = 0.12  # the score below which an entry is not even suggested

# Ways of asking, made of words that would count anywhere else.
_ASKING = re.compile(
    r"\b(?:(?:can|could|does) (?:some|any) ?(?:one|body)|i (?:need|want)(?: some)? help"
    r"|^(?:need )?help|like i(?:['’]?m| am) (?:five|5)|not sure|quick question"
    r"|(?:i|you|to) (?:do ?n[o'’]?t |never )?(?:know|remember)(?= what| the| about| how)"
    r"|(?:in|from) (?:the |this |our )?(?:textbook|book|course|class|lecture|chapter|notes))\b",
    re.IGNORECASE,
)
# Words that ask for a comparison, words that only dress one up, and words between its sides.
_COMPARING = frozenset(
    """vs v versus difference differences diff differ differs differently different compare
    compared comparing comparison contrast distinguish distinguishes distinction separates apart
    between same relate related relation relationship similar similarities unlike""".split()
)
_DRESSING = _COMPARING | frozenset(
    """better worse faster slower main key makes choose pick prefer instead rather over than not
    both side pros cons mixing mix up keep confusing confuse imply implies one
    advantage advantages""".split()
)
_JOINING = _DRESSING | frozenset("and or from to with as against like".split())
_WITHIN = frozenset("in of for during within on".split())
_QUESTIONING = frozenset("what whats how why explain define meaning mean".split())
_PROPERTIES = (
    "time and space complexity",
    "completeness",
    "optimality",
    "tree search and graph search",
)


class Found(NamedTuple):
    entries: tuple[Entry, ...]  # one, two to compare, or none if no match is sure
    others: tuple[Entry, ...] = ()  # the next best guesses


class Lookup:
    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        entries = glossary.entries.values()
        self._vocabulary = Vocabulary(
            glossary.wording,
            labels=(label for entry in entries for label in (entry.name, *entry.aliases)),
            prose=(
                *(text for entry in entries for text in (*passages(entry), *asides(entry))),
                *_JOINING,
                *GENERIC,
            ),
        )
        self._names = Names(glossary, self._vocabulary)
        self._ranker = Ranker(glossary, self._vocabulary)

    def find(self, text: str) -> Found:
        typed = words(_ASKING.sub(" ", text))[:LONGEST_QUERY]
        if entry := self._names.find(typed):
            return Found((entry,))
        if "/" in text and (pair := self._compared(words(text.replace("/", " or ")))):
            return pair
        return self._compared(typed) or self._in_context(typed) or self._described(typed)

    def complete(self, text: str) -> list[str]:
        """Autocomplete: names, or `A vs B`, each of which `find` takes as it stands."""
        first, versus, second = f"{text.lower()} ".replace(" vs. ", " vs ").partition(" vs ")
        found = self.find(text)
        sure = [" vs ".join(entry.name for entry in found.entries)] if found.entries else []
        if versus and (left := self._names.find(words(first))):
            rights = self._starting(second) if key(second) else left.related
            pairs = [f"{left.name} vs {name}" for name in rights if name != left.name]
            return [*sure, *pairs] if len(found.entries) == 2 else [*pairs, *sure]
        starting, others = self._starting(text), [entry.name for entry in found.others]
        exact = key(text) in self._names.by_key
        return [*sure, *starting, *others] if exact else [*starting, *sure, *others]

    def _starting(self, text: str) -> list[str]:
        """Entries with a name, then a later word of it, then an alias, that begins so."""
        begun, names = key(text), self.glossary.entries
        inner = f" {' '.join(words(text))}"
        aliased = (entry for label, entry in self._names.by_key.items() if label.startswith(begun))
        return [
            *(name for name in names if key(name).startswith(begun)),
            *(name for name in names if inner in " ".join(words(name))),
            *(entry.name for entry in aliased),
        ]

    def _compared(self, typed: Sequence[str]) -> Found | None:
        typed = self._vocabulary.mend(typed)
        splits = list(_splits(typed, _JOINING))
        for left, right in splits:
            if pair := self._named_pair(_undressed(left), _undressed(right)):
                return Found(pair)
        if not _COMPARING.difference(("same", "different", "between")).intersection(typed):
            return None
        for left, right in splits:
            sides = [self._side(_undressed(side)) for side in (left, right)]
            if sides[0] and sides[1] and sides[0] is not sides[1]:
                return Found((sides[0], sides[1]))
        return None

    def _named_pair(self, left: Sequence[str], right: Sequence[str]) -> tuple[Entry, ...]:
        """A side may borrow the other's last words: "path vs step cost"."""
        second = self._names.find(right) or self._subject(right)
        if second is None or not self._vocabulary.stems(left):
            return ()
        first = self._names.find(left)
        if first is None or not "".join(left).endswith(key(first.name)):
            borrowed = (self._names.find([*left, *right[i:]]) for i in range(1, len(right)))
            first = next((each for each in borrowed if each and each is not second), first)
        return () if first is None else (first,) if first is second else (first, second)

    def _subject(self, typed: Sequence[str]) -> Entry | None:
        found = self._in_context(typed)
        return found.entries[0] if found else None

    def _side(self, typed: Sequence[str]) -> Entry | None:
        return self._names.find(typed) or next(iter(self._described(typed).entries), None)

    def _in_context(self, typed: Sequence[str]) -> Found | None:
        """Two names with nothing but padding around them, one of them an algorithm's."""
        for cut in range(1, len(typed)):
            first = self._names.find(typed[:cut])
            second = first and self._names.find(typed[cut:])
            if first and second and (found := _read_together(first, second, typed[cut])):
                return found
        return None

    def _described(self, typed: Sequence[str]) -> Found:
        typed = self._vocabulary.mend(typed)
        mentioned = self._names.mentioned(typed)
        candidates, sure = self._ranker.rank(typed, mentioned)
        entries = self.glossary.entries
        near = tuple(entries[name] for name, score in candidates if score >= WORTH_OFFERING)
        named = entries[mentioned.pop()] if len(mentioned) == 1 else None
        # An algorithm's own entry is the one that says how much memory it needs.
        if sure and not (named and named.properties and near[0].name in _PROPERTIES):
            return Found(near[:1], near[1:])
        # Failing that, a question may still be about the one term that it names.
        if _QUESTIONING.intersection(typed):
            named = named or self._names.find(self._vocabulary.pointed(typed))
        if named:
            return Found((named,), tuple(entry for entry in near if entry is not named)[:2])
        return Found((), near)


def _read_together(first: Entry, second: Entry, joint: str) -> Found | None:
    if first is second:
        return Found((first,)) if first.properties else None
    for algorithm, quality in ((first, second), (second, first)):
        if algorithm.properties and quality.name in _PROPERTIES:
            return Found((algorithm,), (quality,))  # "is BFS optimal?"
    if second.properties and joint in _WITHIN:
        return Found((first,), (second,))  # "the frontier in BFS"
    if first.properties and second.properties:
        return Found((first, second))  # "is Dijkstra just BFS?"
    if first.properties and joint not in _JOINING | _WITHIN:
        return Found((second,), (first,))  # "alpha-beta cut-offs"
    return None


def _splits(
    typed: Sequence[str], joints: Iterable[str]
) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """The words on either side of each joint, trying "vs" before "and", which names contain."""
    cuts = [cut for cut, word in enumerate(typed) if word in joints]
    for cut in sorted(cuts, key=lambda cut: typed[cut] not in _COMPARING):
        yield typed[:cut], typed[cut + 1 :]


def _undressed(typed: Sequence[str]) -> list[str]:
    return [word for word in typed if word not in _DRESSING]


@cache
def lookup() -> Lookup:
    """The shipped glossary. The first call reads, checks and indexes it: make it at start-up."""
    return Lookup(read_glossary())
