"""Chat spelling made plain, so that the classifier and the grammar each meet one form of a word."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

USUAL = 3  # times in the examples, which hold some slips of their own
_WORD = re.compile(r"(?<![@\w])[a-z]{3,}\b")
_SHORT = {
    **{"abt": "about", "b4": "before", "btm": "bottom", "diag": "diagonal", "mid": "middle"},
    **{"nxt": "next", "pls": "please", "plz": "please", "rn": "now", "sims": "simulations"},
    **{"thru": "through", "wdym": "what do you mean", "wen": "when", "wich": "which"},
    **{"pts": "points", "gud": "good", "bcuz": "because", "coz": "because", "whr": "where"},
    **{"rite": "right", "hav": "have", "bak": "back", "kno": "know", "insted": "instead"},
    **{"eli5": "explain that simply", "wym": "what do you mean", "strat": "strategy"},
    **{"jus": "just", "gd": "good", "lvl": "level", "sq": "square", "wher": "where"},
    **{"wbu": "what about", "dyk": "do you know", "ansr": "answer", "diff": "different"},
    **{"hw": "how", "wtf": "what", "happend": "happened"},
}
_SPELLINGS = {
    r"[’`´]": "'",
    r"[−–]": "-",
    r"[*_~|]{2,}|[\"“”]": " ",
    r"\ba ?\*|\ba[ -]?star\b": "astar",
    r"α": " alpha ",
    r"β": " beta ",
    r"\b(sh|c|w)(?:ud|ld)(?=(?:n'?t|'?ve|a)?\b)": r"\1ould",
    r"\b(did|do|does|was|is|would|could|should|had|have|has|were|are)n'?t\b": r"\1 not",
    r"\bcan'?t\b|\bcannot\b": "can not",
    r"\bwon'?t\b": "will not",
    r"\bw(?:at|ut|ht)(?='?s?\b)": "what",
    r"\b(who|what|how|that|where|there)'?s\b|\b(it)'s\b": r"\1\2 is",
    r"\bwhy'?d\b": "why did",
    r"\bif (i|you|she|he)'?d\b": r"if \1 had",
    r"\b(i|you)'?d\b": r"\1 would",
    r"\b(would|could|should)(?:'?ve|a| of)\b": r"\1 have",
    r"\b(i|you)'ve\b": r"\1 have",
    r"\bi'?m\b": "i am",
    r"\byou'?re\b": "you are",
    r"\bu\b|\bya(?= \w)": "you",
    r"\bur\b": "your",
    r"\byour(?= (?:in|at|on|so|gonna|going|about)\b)": "you are",
    r"(?<!\w )\br\b|\br(?= you)": "are",
    r"^y\b|\by(?= (?:did|not|you|is|do))|\bhow come\b": "why",
    r"\bn\b(?= [a-z\d])(?<!\w{6} n)": "and",
    r"(?<=\w )w/?(?= \w)": "with",
    r"\bcenter|\bcentral\b": "centre",
    # "Right" that means "exactly" is no side of the board.
    r"(?<!top )(?<!bottom )(?<!middle )(?<!upper )(?<!lower )(?<!the )(?<!far )(?<!-)\bright "
    r"(?=(?:in|on|next|after|before|beside|above|below|beneath|under\w*|when|then|away)\b)": "",
    r"\bth(?:at|e) ((?:\w+ )?\w+) of yours\b": r"your \1",
    r"\bth(?:at|e) ((?:\w+ )?\w+) of mine\b": r"my \1",
    # Everyday words for the board.
    r"\b((?:my|your|her|his) (?:\w+ )?)(?:circle|cross|nought|counter|chip|token)(?:e?(s))?\b": (
        r"\1piece\2"
    ),
    r"\b(?:tower|pile|heap)(?=s?\b)": "stack",
    r"\b(?:bullseye|dead cent(?:re|er)|(?<=the )(?:heart|hub)(?: of the \w+)?)\b": "centre",
    r"\b(?<=the )(?:ceiling|roof)\b": "top",
    r"\b(?<=top )r\b|\b(?<=bottom )r\b": "right",
    r"\b(?<=top )l\b|\b(?<=bottom )l\b": "left",
    r"\bcorner (?:up|on|at the) top\b": "top corner",
    r"\blane(?=s?\b)": "column",
    r"\b(?:slant(?:ed|ing|y)?|slope|staircase)(?=s?\b)": "diagonal",
    r"\bbot(?= (?:left|right|middle|row))": "bottom",
    r"\bcol(?=s?\b|\d)": "column",
    r"(?<=column)(?=\d)": " ",
}
_RULES = [(re.compile(pattern), plain) for pattern, plain in _SPELLINGS.items()]


def plain(text: str) -> str:
    """
    >>> plain("Y didnt u block col3??")
    'why did not you block column 3??'
    """
    text = re.sub(r"(?<!@)\b\w+", lambda word: _SHORT.get(word[0], word[0]), text.lower())
    text = " ".join(text.split())
    for pattern, spelling in _RULES:
        text = pattern.sub(spelling, text)
    return " ".join(text.split())


class Speller:
    """Mends a slip of one key in a word that is neither English nor usual in the examples."""

    def __init__(self, examples: Iterable[str], is_english: Callable[[str], bool]) -> None:
        counts = Counter(word for text in examples for word in _WORD.findall(text.lower()))
        self._usual = [word for word, count in counts.most_common() if count >= USUAL]
        self._known, self._is_english = frozenset(self._usual), is_english

    def plain(self, text: str) -> str:
        return plain(_WORD.sub(self._mended, text.lower()))

    def _mended(self, found: re.Match[str]) -> str:
        word = found[0]
        if word in self._known or self._is_english(word) or plain(word) != word:
            return word
        near = process.extract(word, self._usual, scorer=OSA.distance, score_cutoff=1, limit=None)
        # Two keys swapped is the likeliest slip, and "hooks" for "hook" is no slip at all.
        slips = [each for each, *_ in near if each + "s" != word]
        if len(word) == 3:  # any other slip in so short a word could have been many words
            slips = [each for each in slips if sorted(each) == sorted(word)]
        return min(slips, key=lambda each: sorted(each) != sorted(word), default=word)
