"""Tic-tac-toe: the games chapter's lab."""

from bot.games.game import Game
from bot.games.tic_tac_toe.table import TicTacToeTable

GAME = Game(TicTacToeTable(), None)  # type: ignore[arg-type]
