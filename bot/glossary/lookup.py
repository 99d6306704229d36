"""From what a student typed to the entry, or the two entries, that they mean."""

import re
from collections.abc import Sequence
from functools import cache

from bot.glossary.entries import Glossary, read_glossary
from bot.glossary.names import AFTER, AROUND, Names
from bot.glossary.pairs import JOINTS, QUALITIES, Found, Pairs
from bot.glossary.ranking import Ranker, asides, passages
from bot.glossary.text import key, words
from bot.glossary.vocabulary import Vocabulary

LONGEST_QUERY = 40  # words; the rest are not read
WORTH_OFFERING = 0.12  # the score below which an entry is not even suggested

# Ways of asking, made of words that would count anywhere else.
_ASKING = re.compile(
    r"\b(?:(?:can|could|does) (?:some|any) ?(?:one|body)|i (?:need|want)(?: some)? help"
    r"|^(?:need )?help|like i(?:['’]?m| am) (?:five|5)|not sure|sort of"
    r"|quick question|(?:you|we) call"
    r"|(?:i|you|to) (?:do ?n[o'’]?t |never )?(?:know|remember)(?= what| the| about| how)"
    r"|(?:in|from) (?:the |this |our )?(?:textbook|book|course|class|lecture|chapter|notes))\b",
    re.IGNORECASE,
)
_DEFINING = frozenset("what whats how why explain define meaning mean".split())
_QUESTIONING = _DEFINING.union(("when", "is", "does", "can"))


class Lookup:
    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        entries = glossary.entries.values()
        self._vocabulary = Vocabulary(
            glossary.wording,
            labels=(label for entry in entries for label in (entry.name, *entry.aliases)),
            prose=(
                *(text for entry in entries for text in (*passages(entry), *asides(entry))),
                *JOINTS,
                *AROUND,
                *AFTER,
            ),
        )
        self._names = Names(glossary, self._vocabulary)
        self._ranker = Ranker(glossary, self._vocabulary)
        self._spelt = {name: (key(name), " ".join(words(name))) for name in glossary.entries}
        self._pairs = Pairs(self._names, self._vocabulary, self._described)

    def find(self, text: str) -> Found:
        typed = _read(text)
        if entry := self._names.find(typed):
            return Found((entry,))
        listed = _read(text.replace("/", " or "))
        return (
            self._pairs.compared(listed) or self._pairs.in_context(typed) or self._described(typed)
        )

    def named(self, text: str) -> Found:
        entry = self._names.find(_read(text))
        return Found((entry,) if entry else ())

    def complete(self, text: str) -> list[str]:
        """Autocomplete: names, or `A vs B`, each of which `find` takes as it stands."""
        first, versus, second = f"{text.lower()} ".replace(" vs. ", " vs ").partition(" vs ")
        found = self.find(text)
        sure = [" vs ".join(entry.name for entry in found.entries)] if found.entries else []
        if versus and (left := self._names.find(_read(first))):
            rights = self._starting(second) if key(second) else left.related
            pairs = [f"{left.name} vs {name}" for name in rights if name != left.name]
            return [*sure, *pairs] if len(found.entries) == 2 else [*pairs, *sure]
        starting, others = self._starting(text), [entry.name for entry in found.others]
        exact = key(text) in self._names.by_key
        return [*sure, *starting, *others] if exact else [*starting, *sure, *others]

    def _starting(self, text: str) -> list[str]:
        """Entries with a name, then a later word of it, then an alias, that begins so."""
        begun, spelt = key(text), self._spelt.items()
        inner = f" {' '.join(words(text))}"
        aliased = (entry for label, entry in self._names.by_key.items() if label.startswith(begun))
        return [
            *(name for name, (joined, _) in spelt if joined.startswith(begun)),
            *(name for name, (_, spaced) in spelt if inner in spaced),
            *(entry.name for entry in aliased),
        ]

    def _described(self, typed: Sequence[str]) -> Found:
        typed = self._vocabulary.mend(typed)
        mentioned = self._mentioned(typed)
        candidates, sure = self._ranker.rank(typed, mentioned)
        entries = self.glossary.entries
        near = tuple(entries[name] for name, score in candidates if score >= WORTH_OFFERING)
        named = entries[mentioned.pop()] if len(mentioned) == 1 else None
        # An algorithm's own entry is the one that says how much memory it needs.
        if sure and not (named and named.properties and near[0].name in QUALITIES):
            return Found(near[:1], near[1:])
        # Failing that, a question may still be about the one term that it names.
        if _DEFINING.intersection(typed):
            named = named or self._names.find(self._vocabulary.pointed(typed))
        if named:
            return Found((named,), tuple(entry for entry in near if entry is not named)[:2])
        return Found((), near)

    def _mentioned(self, typed: Sequence[str]) -> set[str]:
        """Among foreign words a name may mean anything ("DFS sofa sale"), less so in a question."""
        foreign, names = len(self._ranker.foreign(typed)), self._names.mentioned(typed)
        if _QUESTIONING.intersection(typed):
            return names if foreign <= 2 else set()
        return {name for name in names if foreign <= bool(self.glossary.entries[name].properties)}


def _read(text: str) -> list[str]:
    return words(_ASKING.sub(" ", text))[:LONGEST_QUERY]


@cache
def lookup() -> Lookup:
    """The shipped glossary. The first call reads, checks and indexes it: make it at start-up."""
    return Lookup(read_glossary())
