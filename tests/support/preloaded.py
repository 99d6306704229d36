"""Imported once by the fork server, so that each bot process starts with the slow work done."""

from bot.games import GAMES
from engine import compiled
from tests.support import processes  # noqa: F401

for game in GAMES.values():
    if game.prepare:
        game.prepare()
compiled.warm_up()
