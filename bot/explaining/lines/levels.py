"""What sets the levels of a game of lines apart, and the words that both games use for them."""

from bot.explaining import about_the_bot
from bot.explaining.about_the_bot import Techniques
from bot.explaining.answer import PLY, Answer
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.searches import FORK_PLIES, THREAT_PLIES
from bot.explaining.questions.query import Query
from bot.text import listed, plies

UNTRAINED = {"l": "Nothing in my search is trained, and past games never change how I rate a move."}
NO_QUIESCENCE = {"q": "I stop at my depth limit, even in the middle of a run of threats."}
NO_EVALUATION = {"e": "I follow each line to the end of the game, so nothing has to be estimated."}
MCTS = Techniques(
    {
        "s": "Each simulation plays random moves to the end of the game.",
        "c": "UCB1 weighs its exploration bonus by C = √2, with results from −1 to +1.",
    },
    {
        "e": "The results of random games take the place of an evaluation.",
        "p": "No move is ever cut off: a poor one is only visited less.",
        "t": "Each search grows a new tree, in which a position reached two ways is two nodes.",
        **UNTRAINED,
    },
)
SIMULATIONS = (
    "A simulation is one game played on at random to its end.",
    "I try promising moves more often, and play the one that was tried most.",
)


def depth_in_words(depth: int) -> tuple[str, str]:
    reach = f"I look {plies(depth)} ahead, my own move included, and estimate who leads there."
    return reach, PLY


def differences(analysis: Analysis, query: Query) -> Answer:
    (first, depth), *rest = analysis.game.depths.items()
    looks = listed([f"{first} looks {plies(depth)} ahead", *(f"{name} {n}" for name, n in rest)])
    needs = f"{THREAT_PLIES} plies to see a threat, and {FORK_PLIES} to see"
    return about_the_bot.levels(
        analysis.subject,
        f"{looks}, while perfect sees to the end and MCTS samples random games.",
        "No level is stronger than perfect.",
        f"It takes {needs} {analysis.game.words.fork} coming.",
    )
