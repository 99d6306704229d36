"""Pig: a game with chance nodes."""

from bot.games.game import Game
from bot.games.pig.table import PigTable
from bot.games.pig.tutor import PigTutor
from engine.analysis.value_iteration import solution

GAME = Game(PigTable(), PigTutor(), prepare=solution)
