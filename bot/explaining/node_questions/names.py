"""Finding a worksheet's own names in a question, while its capitals and spelling are as typed."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.encoder import encoder

UNKNOWN = "{?}"
LONGEST_NAME = 4  # words
_WORD = re.compile(r"[^\W_]+′*")
# These are read as roles, whatever bears the name.
_ROLES = {"start", "goal", "root", "max", "min", "chance", "leaf", "node"}
# Alone, these are more often English, chat spelling or a search's own f, g and h.
_ALSO_WORDS = {*"aiyurnfghvx", "in", "is", "it", "to", "at", "or"}
_CHAT = {*"uyrwq"}  # you, why, are, with and queue, unless a node has the name
_NEVER_STRAY = {
    *"fgh",
    "Dijkstra",
    "Knuth",
    "Norvig",
    "Pacman",
}  # a search's own words, where no node has the name
_DONE_TO = r"(?:expand|prun|visit|pop|explor|reopen|pick|chos|skip|remov|add|evaluat|cut|worth)"
_SURELY_BEFORE = re.compile(r"(?:\b(?:node|state|vertex|city) |[>→(] ?|\w-)$")
_SURELY_AFTER = re.compile(rf" ?(?:-?>|→)|-\w(?:-|$)| (?:not |never |gets? |got )?{_DONE_TO}")
_REST_OF_AN_EDGE = re.compile(r"-[c-z]\b|-b\b(?! (?:prun|search|val|window|cut))")  # "remove a-c"
_LEADS_TO_ONE = re.compile(
    r"\b(?:at|of|to|via|through|from|before|after|than|not|under|over|branch|between|about|"
    rf"{_DONE_TO}\w*|choos\w+|takes?|took) $"
)
_ENDS_A_NAME = re.compile(
    r"\s*(?:$|[?.,!;)])| (?:and|or|to|before|after|first|next|instead|not|is|was|has|at|then|a)\b"
)
# "The difference between g and h" is about a search's own letters.
_JOINT = r"(?:,| and| or| vs| from| ?\+) ?"
_AFTER_A_LETTER, _BEFORE_A_LETTER = (
    re.compile(rf"\b[fgh]{_JOINT}$"),
    re.compile(rf"{_JOINT}[fgh]\b"),
)
_IN_A_ROW = re.compile(r"(?<![\w'’])[a-z](?:(?:, ?| ?-?> ?| ?→ ?|[ -])[a-z]\b){2,}", re.IGNORECASE)
_COUNTS = re.compile(r"\b(?:steps?|iterations?|depth|limit|costs?|[fgh]) ?=? ?$")
_COUNTED = re.compile(r" (?:steps?|pops?|expansions?|iterations?|nodes|times)\b")


class Names:
    def __init__(self, ids: Mapping[str, int], *, never_words: Collection[str] = ()) -> None:
        self._never_words = never_words
        keyed = {tuple(_WORD.findall(name)): node for name, node in ids.items()}
        self._exact = keyed
        self._ids = {_folded(words): node for words, node in keyed.items() if words}
        # "Rimnicu" is enough for Rimnicu Vilcea.
        firsts = Counter(words[0] for words in self._ids)
        for words, node in list(self._ids.items()):
            if firsts[words[0]] == 1 and len(words[0]) > 3:
                self._ids[words[:1]] = node
        self._has_letters = any(len("".join(words)) == 1 for words in self._ids)
        self._long = [words[0] for words in self._ids if len(words) == 1 and len(words[0]) > 4]

    def marked(self, text: str) -> str:
        """Each name gives way to a stand-in that the classifier knows, and a mark.

        >>> Names({"A": 0, "G": 1, "Far Town": 2}).marked("is a before far town a must for A*?")
        'is b{0} before sibiu{2} a must for A*?'
        """
        text = " ".join(re.sub(r"[{}]", " ", text).split())
        text = _IN_A_ROW.sub(self._in_capitals, re.sub(r"\b[A-Z]{3,12}\b", self._spaced, text))
        words, parts, end = list(_WORD.finditer(text)), [], 0
        for at, word in enumerate(words):
            if word.start() >= end and (found := self._at(text, words[at : at + LONGEST_NAME])):
                parts += [text[end : word.start()], found[0]]
                end = found[1]
        return "".join([*parts, text[end:]])

    def _spaced(self, found: re.Match[str]) -> str:
        """ "SACG" is a route."""
        word = found[0]
        is_a_word = word in ("BFS", "DFS", "UCS", "IDS", "DLS") or encoder().has_word(word)
        return word if is_a_word or not self._are_names(word) else " ".join(word)

    def _in_capitals(self, found: re.Match[str]) -> str:
        """In "s a c g" each letter is a name, and in "g, h, f" none is. A hyphen keeps I one."""
        letters = "".join(_WORD.findall(found[0]))
        is_a_route = self._are_names(letters) and set(letters) - {*"fgh"}
        return re.sub(r"\W+I\b", "-I", found[0].upper()) if is_a_route else found[0]

    def _are_names(self, letters: str) -> bool:
        return all((each,) in self._exact for each in letters.upper())

    def _at(self, text: str, words: list[re.Match[str]]) -> tuple[str, int] | None:
        """The stand-in for the name that these words begin with, and where that name ends."""
        for size in range(len(words), 0, -1):
            typed, end = tuple(word[0] for word in words[:size]), words[size - 1].end()
            node = self._exact.get(typed, self._ids.get(_folded(typed)))
            before, after = text[: words[0].start()].lower(), text[end:].lower()
            if size == 1 and node is None:
                node = self._misspelt(typed[0].casefold())
            is_plain = size > 1 or typed[0] in self._never_words
            if node is not None and (is_plain or _is_a_name(typed[0], before, after)):
                return f"{'sibiu' if len(''.join(typed)) > 3 else 'b'}{{{node}}}", end
        word = typed[0]
        is_strange = word.istitle() and before and word.isalpha() and not encoder().has_word(word)
        is_letter = len(word) == 1 and word.isalpha() and word.isascii()
        if word in _NEVER_STRAY:
            return None
        if word.lower() in _CHAT and not _SURELY_BEFORE.search(before):
            return None
        # Among towns, the C of "C comes first in the alphabet" is only a letter.
        is_letter &= bool(
            self._has_letters or _SURELY_BEFORE.search(before) or _SURELY_AFTER.match(after)
        )
        if (is_strange or is_letter) and _is_a_name(word, before, after):
            return word + UNKNOWN, end
        return None

    def _misspelt(self, word: str) -> int | None:
        if len(word) < 5 or not word.isalpha() or encoder().has_word(word):
            return None
        near = process.extract(word, self._long, scorer=OSA.distance, score_cutoff=1)
        return self._ids[near[0][0],] if len(near) == 1 else None


def _is_a_name(word: str, before: str, after: str) -> bool:
    is_notation = word in "OoP" and (before.endswith(("big ", "big-")) or after.startswith("("))
    is_notation = is_notation or (word == "C" and after.startswith("*"))
    is_a_part = before.endswith(("part ", "part (", "question "))
    if word.lower() in _ROLES or is_notation or is_a_part or before.endswith(("'", "’", "/")):
        return False
    if re.match(r" ?\*|[ -]?star\b|[(/]", after) and word.lower() in _ALSO_WORDS:
        return False
    if word in "fgh" and (_AFTER_A_LETTER.search(before) or _BEFORE_A_LETTER.match(after)):
        return False
    if word.isdecimal():
        return not (_COUNTS.search(before) or _COUNTED.match(after))
    if word.lower() not in _ALSO_WORDS:
        return True
    if word in ("F", "G", "H") and re.match(r" (?:of|for|values?|costs?|scores?)\b", after):
        return bool(re.search(r"(?:\w-|[>→] ?|\b[b-z] [a-z] )$", before))  # "A-G costs 11"
    if word.isupper() and word != "I" and (before or not after[1:2].isalpha()):
        return True
    is_marked = _SURELY_BEFORE.search(before) or _REST_OF_AN_EDGE.match(after)
    if is_marked and not (word == "n" and before.endswith("(")):
        return True
    if _SURELY_AFTER.match(after) and re.search(r"\b(?:was|is|does|did)(?:n'?t| not)? $", before):
        is_a_person = word.lower() in ("i", "u") and re.search(r"\bdid", before)
        return not is_a_person or after.startswith((" get", " not get"))
    return bool(
        _ENDS_A_NAME.match(after)
        and (_LEADS_TO_ONE.search(before) or (word == "a" and not after.startswith(" a")))
    )


def _folded(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word.casefold() for word in words)
