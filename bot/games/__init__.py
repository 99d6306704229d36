"""The games on offer. Each is a package here whose `GAME` pairs its table with its tutor."""

from importlib import import_module
from importlib.util import find_spec

from bot.games.game import Game

PACKAGES = ("tic_tac_toe", "connect_four", "pig", "phantom")

_games = (import_module(f"{__name__}.{p}").GAME for p in PACKAGES if find_spec(f"{__name__}.{p}"))
GAMES: dict[str, Game] = {game.table.name: game for game in _games}
DEFAULT_GAME = "tic-tac-toe"
