"""The finer forms of a kind of question, which a query holds as its option."""

import re
from collections.abc import Mapping

from bot.explaining.questions.query import Kind

# The keys are those of `query.TECHNIQUES`.
_TECHNIQUES = {
    "o": r"\border|\bsort",
    "t": r"transpos|\btt\b|cach|memo|\bhash|zobrist|lookup table",
    "d": r"iterative|deepening|\bids\b",
    "p": r"prun|alpha\b|\bab\b|cut.?off",
    "q": r"quiesc|extension|extend",
    "e": r"\beval|heuristic(?! for order)",
    "b": r"\bbook|opening (?:table|database|library)|precomput",
    "l": r"learn|neural|network|train|\bml\b|\bnn\b|adapt|remember",
    "s": r"simulat|rollout|playout|monte|mcts",
    "k": r"killer|history heur",
    "c": r"explor\w+ (?:const|param|term)|\bucb|\buct\b|\bc (?:value|const)|value of c\b",
}
_OPTIONS: Mapping[Kind, Mapping[str, str]] = {
    Kind.LEGEND: {
        "code": r"code|string|notation|slash|digits|numbers|letters|\d{3}(?![\d,]* sim)"
        r"|\d\+\d|[xo.]{3}/",
        "level": r"level|\bsays? (?:easy|medium|hard|perfect|mcts)|description|plies|deep|exact"
        r"|guess|possible",
        "marks": r"symbol|emoji|colou?r|arrow|triangle|green|red\b|blue|\bbars?\b|icon|highlight"
        r"|target|dart|eye|mark|circle|square|[^\x00-\u2000]",
    },
    Kind.CONTROLS: {
        "record": r"record|leaderboard|my stats\W*$|progress|win.loss|rating|count (?:against|as)"
        r"|results|how many (?:games|times)|streak",
        "study": r"quiz|practi[cs]e|/(?:tree|search)|exercise|exam|test me",
        "retry": r"re-?try|replay|\bload|from (?:just )?before|position",
        "undo": r"undo|(?<!it )\bback\b|take it back|misclick|redo",
        "first": r"first|second|\b(?:1st|2nd)\b|\bstart(?:s|ing)?\b(?! (?:a|again|over))"
        r"|(?:be|as|am i) [xo]\b|sides",
        "": r"hint|review|resign|button|run it back"
        r"|(?:again|rematch|new game)(?!.*(?:eas|hard|medi))|command|give up"
        r"|\bff\b|quit|forfeit",
        "goal": r"goal|target|(?:play|go|race)\w* (?:up )?to \d|longer game|shorter",
        "friend": r"friend|someone|challenge|invite|human|person|against (?:her|him|@)|duel|mate",
        "level": r"level|eas[yi]|hard|difficult|medium|weaker|stronger|worse|simulations|depth",
        "games": r"games|(?:other|which|what) game|normal one|chess|checkers|connect|\bpig\b",
    },
    Kind.EFFORT: {
        "time": r"how (?:long|quick|fast)\b|(?:run|thinking|much) ?time|time taken|take \w+ long"
        r"|many (?:milli)?seconds|\bms\b",
        "game": r"(?:whole|entire|all) (?:the )?(?:game|match)|in total|altogether",
    },
    Kind.OTHER_SEARCH: {
        "unpruned": r"(?:without|no|off|not use|disabl\w+) (?:the |any )?(?:prun|alpha)"
        r"|not prun|prun\w+ (?:\w+ )?(?:off|disabled)|unpruned|prun\w+ (?:ever )?(?:change|affect)"
    },
    Kind.SIZE: {
        "start": r"empty (?:board|grid)|the (?:very )?(?:start|beginning)|possible games"
        r"|(?:full|whole|entire) (?:game )?tree(?!.*(?:here|now|this))|finite"
        r"|state space|factorial|9!|\bttt\b|for connect"
        r"|(?:tic.?tac.?toe|connect (?:4|four)) (?:have|has|game|tree)|(?:in|of) (?:tic|connect)"
    },
    Kind.WHICH_MOVES: {"worst": r"\bworst|\b(?:fastest|quickest) (?:way to )?los"},
}


def option_in(kind: Kind, text: str) -> str:
    """
    >>> option_in(Kind.TECHNIQUE, "do you cache positions or sort the moves")
    'ot'
    >>> option_in(Kind.LEGEND, "what is that code under the board")
    'code'
    """
    table = _TECHNIQUES if kind is Kind.TECHNIQUE else _OPTIONS.get(kind, {})
    found = [option for option, words in table.items() if re.search(words, text)]
    return "".join(found[: 3 if kind is Kind.TECHNIQUE else 1])


def is_vague(kind: Kind, text: str) -> bool:
    """Whether it asks about some control, but none that is known."""
    return kind is Kind.CONTROLS and not any(re.search(w, text) for w in _OPTIONS[kind].values())
