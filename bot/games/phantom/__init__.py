"""Phantom tic-tac-toe: a game with hidden information."""

from bot.games.game import Game
from bot.games.phantom.table import PhantomTable
from bot.games.phantom.tutor import PhantomTutor
from engine.adversarial.regret_matching import ROUNDS, strategy

GAME = Game(PhantomTable(), PhantomTutor(), prepare=lambda: strategy(ROUNDS))
