"""One game, as the bot offers it."""

from typing import Any, NamedTuple

from bot.matches.table import Table
from bot.tutor.protocol import Tutor


class Game(NamedTuple):
    table: Table[Any]
    tutor: Tutor[Any]
