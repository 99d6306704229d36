"""Connect Four: too big for plain minimax, so it needs estimates, sampling or a solver."""

from bot.games.connect_four.table import ConnectFourTable
from bot.games.connect_four.tutor import ConnectFourTutor
from bot.games.game import Arena, Game
from engine.games.connect_four import DEPTHS

_tutor = ConnectFourTutor()
GAME = Game(ConnectFourTable(), _tutor, Arena(_tutor, "4453", DEPTHS["hard"], simulations=50_000))
