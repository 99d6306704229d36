"""Games and searches to read beside the textbook. Nothing here knows Discord or draws."""

from engine.adversarial.alpha_beta import alpha_beta
from engine.adversarial.expectiminimax import expectiminimax
from engine.adversarial.minimax import minimax
from engine.games.tic_tac_toe import TicTacToe

__all__ = ["TicTacToe", "alpha_beta", "expectiminimax", "minimax"]
