"""What every game says of the bot's levels, its techniques and its card."""

import re

from tests.support.claims.table import Table

LETTERS = {
    "move ordering": "o",
    "a transposition table": "t",
    "iterative deepening": "d",
    "pruning": "p",
    "quiescence search": "q",
    "an evaluation function": "e",
    "an opening book": "b",
    "learning": "l",
    "random simulations": "s",
    "an exploration constant": "c",
    "killer moves": "k",
}
ONE = f"(?:{'|'.join(LETTERS)})"
SOME = f"({ONE}(?:(?:, | and | or ){ONE})*)"


def _items(said):
    return set(re.split(", | and | or ", said))


def _letters(said):
    return {LETTERS[name] for name in _items(said)} if said else set()


def claims(uses):
    """`uses(case)` gives each level of the game, with the letters of the techniques that it uses."""
    claim = Table()

    def users(c, name):
        assert LETTERS[name] in c.query.option
        return {level for level, letters in uses(c).items() if LETTERS[name] in letters}

    claim(
        rf"yes, i use ({ONE}) at the (\w+) level",
        lambda c, name, level: level == c.level in users(c, name),
    )
    claim(
        rf"no, i do not use ({ONE}) at any level of this game", lambda c, name: not users(c, name)
    )
    claim(
        rf"no, i do not use ({ONE}) at the (\w+) level, only at (.*)",
        lambda c, name, level, only: level == c.level not in users(c, name) == _items(only),
    )
    claim(
        rf"i use ({ONE}) at (.*), and at no other level",
        lambda c, name, only: users(c, name) == _items(only),
    )
    claim(
        rf"at the (\w+) level i use {SOME}",
        lambda c, level, names: level == c.level and _letters(names) == set(uses(c)[level]),
    )
    claim(
        r"at the (\w+) level i use only (.*)",
        lambda c, level, how: level == c.level and not uses(c)[level] and how == c.methods[level],
    )
    claim(
        f"at this level i do not use {SOME}",
        lambda c, names: _letters(names) == set(LETTERS.values()) - set(uses(c)[c.level]),
    )
    claim(
        rf"(easy|medium|hard|perfect|mcts) uses (?:{SOME}|no added technique)",
        lambda c, level, names: _letters(names) == set(uses(c)[level]),
    )
    claim(r"this game is at the (\w+) level", lambda c, level: level == c.level)
    claim(
        r"the small print names my level, (\w+), and its search: (.*)",
        lambda c, level, how: level == c.level and how == c.methods[level],
    )
    claim("so the small print names no level", lambda c: c.level is None)
    claim.fixed("""
        The levels differ only in the search that picks my move.
        What I use depends on the level.
    """)
    return claim
