"""Ranking entries against a description, and judging whether the best of them is meant.

A text is a bag of tokens: its words' stems, their sets of synonyms, and pairs of neighbouring
stems. Rare tokens weigh most. An entry scores for the passages of its own that are closest to the
query, and for the share of the query that its passages cover between them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple, TypeAlias

from bot.glossary.entries import Entry, Glossary
from bot.glossary.text import words
from bot.glossary.vocabulary import Vocabulary

Bag: TypeAlias = dict[str, float]

ELSEWHERE = ""  # stands in for an entry's name, for subjects that have no entry
# These were chosen by leaving out some of the descriptions and looking those up.
LONE_STEM, STEM, SYNONYM, PAIR = 1.3, 0.7, 1.3, 0.45  # a lone stem is one with no synonyms
ASIDE = 0.4  # what a word of an example or a trap counts for, beside one of a description
PADDING = 45  # added to a passage's squared length, so that a one-word alias does not win easily
CLOSENESS = 0.33  # its share of the score; coverage has the rest


class Candidate(NamedTuple):
    name: str
    score: float  # from 0 to about 1


class Ranking(NamedTuple):
    candidates: list[Candidate]  # best first
    sure: bool


def passages(entry: Entry) -> list[str]:
    """The texts that each say, on their own, what the entry is."""
    return [*entry.labels, entry.definition, *entry.descriptions.splitlines()]


def asides(entry: Entry) -> list[str]:
    facts = (*(trap.truth for trap in entry.traps), *(each.why for each in entry.questions))
    return [entry.detail or "", entry.example, *facts]


class Ranker:
    def __init__(self, glossary: Glossary, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        entries = glossary.entries.values()
        bags = [(entry.name, bag) for entry in entries for bag in self._bags(passages(entry))]
        side = [(entry.name, bag) for entry in entries for bag in self._bags(asides(entry))]
        self._label_tokens = {
            entry.name: set[str]().union(*self._bags(entry.labels)) for entry in entries
        }
        self._ties = _ties(((1, bags), (ASIDE, side)))
        self._rarity = {
            token: log(len(entries) / (0.5 + sum(ties.values()))) ** 0.7
            for token, ties in self._ties.items()
        }
        self._rarest = max(self._rarity.values())
        bags += [(ELSEWHERE, bag) for bag in self._bags(glossary.wording.elsewhere.splitlines())]
        self._owners = [name for name, _ in bags]
        self._postings: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, (_, bag) in enumerate(bags):
            for token, weight in self._weighed(bag, PADDING).items():
                self._postings[token].append((number, weight))

    def rank(self, typed: Sequence[str], mentioned: set[str]) -> Ranking:
        """`mentioned` are the entries that the words name outright, by a technical name."""
        stems = self._vocabulary.stems(typed)
        query = self._weighed(self._bag(stems))
        closest = self._closest(query)
        scores = (
            Candidate(name, CLOSENESS * closest[name] + (1 - CLOSENESS) * share)
            for name, share in self._covered(query).items()
        )
        best = sorted(scores, key=lambda each: -each.score)[:3]
        if not best or closest[ELSEWHERE] > min(0.45, closest[best[0].name]):
            return Ranking(best, sure=False)
        return Ranking(best, best[0].name in mentioned or self._is_meant(best[0], typed))

    def foreign(self, typed: Sequence[str]) -> set[str]:
        """The stems that are neither in the glossary nor plain English."""
        unknown = (stem for stem in self._vocabulary.stems(typed) if stem not in self._ties)
        return {stem for stem in unknown if not self._vocabulary.is_plain(stem)}

    def _is_meant(self, best: Candidate, typed: Sequence[str]) -> bool:
        """One shared word proves nothing ("travel agent"), and a foreign one counts against."""
        stems, foreign = set(self._vocabulary.stems(typed)), len(self.foreign(typed))
        shared = sum(self._evidence(stem, best.name) for stem in stems)
        if len(stems - self._vocabulary.slight) < 2:
            return False  # "no chance", "two for the price of one"
        if len(stems) == 2:
            # A bare pair of words is an everyday phrase, unless it rewords one of the names.
            if self._rewords_a_name(stems, best.name):
                return best.score >= 0.45
            return len(typed) > 3 and shared >= 1.7 and best.score >= 0.55
        return shared >= 1.9 + foreign * (1 if best.score >= 0.45 else 1.5) and best.score >= 0.22

    def _rewords_a_name(self, stems: set[str], name: str) -> bool:
        tokens = self._label_tokens[name]
        forms = ((stem, *self._vocabulary.senses(stem)) for stem in stems)
        return not tokens.isdisjoint(stems) and all(not tokens.isdisjoint(each) for each in forms)

    def _evidence(self, stem: str, name: str) -> float:
        """1 for a word that the entry's passages use; less for a neutral word or a synonym."""
        if self._tie(stem, name) >= 0.4:
            return 0.7 if self._vocabulary.is_neutral(stem) else 1
        senses = self._vocabulary.senses(stem)
        return 0.6 * any(self._tie(sense, name) >= 0.4 for sense in senses)

    def _tie(self, token: str, name: str) -> float:
        return self._ties.get(token, {}).get(name, 0)

    def _closest(self, query: Bag) -> defaultdict[str, float]:
        """Each entry's best cosine, raised a little by its other passages that come near it."""
        cosines: defaultdict[int, float] = defaultdict(float)
        for token, weight in query.items():
            for passage, other in self._postings.get(token, ()):
                cosines[passage] += weight * other
        powers: defaultdict[str, float] = defaultdict(float)
        for passage, cosine in cosines.items():
            powers[self._owners[passage]] += cosine**6
        return defaultdict(float, {name: power ** (1 / 6) for name, power in powers.items()})

    def _covered(self, query: Bag) -> dict[str, float]:
        total = sum(query.values())
        covered: defaultdict[str, float] = defaultdict(float)
        for token, weight in query.items():
            for name, tie in self._ties.get(token, {}).items():
                covered[name] += tie * weight / total
        return covered

    def _bags(self, texts: Iterable[str]) -> Iterator[Bag]:
        return (self._bag(self._vocabulary.stems(words(text))) for text in texts)

    def _bag(self, stems: Sequence[str]) -> Bag:
        bag = {f"{first} {second}": PAIR for first, second in pairwise(stems)}
        for stem in stems:
            senses = self._vocabulary.senses(stem)
            bag[stem] = STEM if senses else LONE_STEM
            bag |= {sense: SYNONYM / sqrt(len(senses)) for sense in senses}
        return bag

    def _weighed(self, bag: Bag, padding: float = 0) -> Bag:
        """By rarity, scaled to length 1. Of tokens in no entry, only foreign words are kept."""
        weights = {
            token: weight * self._rarity.get(token, self._rarest)
            for token, weight in bag.items()
            if token in self._ties or not (" " in token or self._vocabulary.is_plain(token))
        }
        length = sqrt(padding + sum(weight * weight for weight in weights.values()))
        return {token: weight / length for token, weight in weights.items()}


def _ties(groups: Iterable[tuple[float, list[tuple[str, Bag]]]]) -> dict[str, dict[str, float]]:
    """How firmly each token belongs to each entry. Each mention adds less than the one before."""
    counts: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for worth, bags in groups:
        for name, bag in bags:
            for token in bag:
                counts[token][name] += worth
    return {
        token: {name: count / (count + 1.4) for name, count in by_name.items()}
        for token, by_name in counts.items()
    }
