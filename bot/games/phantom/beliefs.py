"""The boards themselves: all that a player had to allow for, and the one that easy guessed."""

from collections.abc import Iterable

from bot.explaining import any_game
from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.phantom import live
from bot.games.phantom.moment import Moment, moments_of
from bot.games.phantom.pictures import belief_picture
from bot.games.phantom.replay import what_was_tried
from bot.text import counted, percent
from engine.games.phantom import Phantom
from engine.games.tic_tac_toe import TicTacToe

KEY = "Each is three rows from the top, with a dot for an empty square."
UNTOLD = (
    "**A player is never told that one of their marks has been found.**",
    "All that they learn of the other's turn is that one more mark has been placed.",
    "So a player knows only their own marks, and those that they have run into themselves.",
)
SECRET_GUESS = "**The board that I guessed stays hidden** until the game ends, as it has my marks."
NO_GUESS = "**At the hard level I guess no one board:** I weigh all that fit what I have seen."
TERM = "belief state"


def listing(subject: Subject[Phantom], query: Query) -> Answer:
    seat = live.viewer(subject) if subject.is_locked else subject.mover
    if seat is None or (subject.is_locked and query.seat == 1 - seat):
        return live.ANSWERS[query.kind](subject, query)
    if subject.state.is_terminal():
        return any_game.game_over(subject, query)
    boards = subject.state.view(seat).boards()
    fit = counted(len(boards), "board fits", "boards fit")
    who = f"{subject.name(seat)} had" if subject.move else subject.does(seat, "have")
    lead = [f"**{fit}** what {who} seen {any_game.before(subject)}.", KEY]
    return Answer(lead, _written(boards), term=TERM, secret=subject.is_locked)


def told(subject: Subject[Phantom], query: Query) -> Answer:
    return Answer(UNTOLD, term="partially observable game")


def guess(subject: Subject[Phantom], query: Query) -> Answer:
    """At the bot's try that is meant, or else its latest before that."""
    game = subject.whole_game()
    if game.bot is None:
        return Answer([NOT_PLAYING])
    is_easy = any_game.level_of(game) == "easy"
    if game.is_locked:
        return Answer([SECRET_GUESS if is_easy else NO_GUESS], term="determinization")
    if not (own := [moment for moment in moments_of(game) if moment.subject.record]):
        return Answer([any_game.no_move(game, game.bot)])
    meant = [own[0], *(each for each in own if each.subject.number <= subject.number)][-1]
    return Answer(
        [None if is_easy else NO_GUESS, _supposed(meant), what_was_tried(meant)],
        "\n".join(f"- {_supposed(each)}" for each in own if each is not meant).replace("**", ""),
        lambda: belief_picture(meant.view, meant.weights, truth=meant.truth, tried=meant.square),
        term="determinization",
    )


def _supposed(moment: Moment) -> str:
    if (board := moment.guess) is None:
        board = max(moment.weights, key=lambda each: round(moment.weights[each], 9))
        chance = percent(moment.weights[board], 0)
        held = f"no board was likelier than **{_written([board])}**, at {chance}"
    else:
        count = len(moment.weights)
        how = f"at random from {count} possible boards" if count > 1 else "the only board possible"
        held = f"I guessed **{_written([board])}**, {how}"
    truth = (
        "that was right" if board == moment.truth else f"the truth was {_written([moment.truth])}"
    )
    return f"On move {moment.subject.number} {held}, and {truth}."


def _written(boards: Iterable[TicTacToe]) -> str:
    return " ".join(f"`{board.notation()}`" for board in boards)
