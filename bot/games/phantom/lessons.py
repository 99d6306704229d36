"""What a game teaches: a lesson from a player's costliest try, and what limited each search."""

from collections.abc import Sequence
from dataclasses import replace

from bot.explaining import any_game
from bot.explaining.about_the_bot import NOT_PLAYING
from bot.explaining.answer import Answer
from bot.explaining.history import retry_buttons
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query, Tactic
from bot.explaining.subject import Subject
from bot.games.phantom import grading
from bot.games.phantom.grading import MISTAKE, Graded, assessment, best_square
from bot.games.phantom.moment import leader, moments_of
from bot.games.phantom.prospects import PROSPECTS, could_be
from bot.text import EXACTLY, capital, plies
from engine.analysis.tic_tac_toe import verdicts
from engine.games.phantom import Phantom
from engine.games.tic_tac_toe import SQUARE_NAMES

# In order of urgency. A lesson fits if the best square was likelier to be that than the one tried.
LESSONS: dict[Tactic, str] = {
    "win": "**Always try a square that would complete a line:** it wins, or costs no turn.",
    "block": "**Try where a block is likeliest to be needed,** though the line cannot be seen.",
    "threat": "**Make two in a row:** the opponent cannot see it, and may fail to block.",
}
THINK = "**Choose for all the boards that are possible,** not for one guess."
NO_PROBE = "No try is only a probe: if the square is free, your mark goes there."
IN_GENERAL = (LESSONS["win"], "Vary the other tries, so as not to be predicted.", NO_PROBE)
STRATEGY = (
    "**First try any square that would complete your line:** it wins, or costs no turn.",
    "Otherwise block where a line is likeliest, or make two in a row, and vary your choices.",
    "Going second, you may need to block as early as your second mark.",
    "No strategy guarantees O a draw.",
)
UNLIMITED = "What limits me is the hidden marks, not a depth: I look to the end of the game."
NO_FAVOURS = {
    "easy": "I always play a best move for the board that I guess, but the guess may be wrong.",
    "hard": "I always pick among the squares that I rate best.",
}
NOT_DEPTH = (
    "**The hidden marks are the difficulty here, more than depth.**",
    "A game has at most 9 marks, but each try must suit every board that is possible.",
    "What could have been foreseen stays hidden until the game ends.",
)
TERM = "partially observable game"


def advice(game: Subject[Phantom], seat: int, tries: Sequence[Graded], query: Query) -> Answer:
    """It goes by what the player had seen, so it serves in a live game too."""
    if not tries:
        return Answer(IN_GENERAL, term=TERM)
    worst, tally = max(tries, key=lambda each: each.loss), grading.tally(game, seat, tries)
    if worst.loss <= MISTAKE:
        return Answer([*IN_GENERAL, tally], term=TERM)
    weights, tried, best = worst.seen.weights, worst.made.square, best_square(worst.seen)

    def gain(tactic: Tactic) -> float:
        return PROSPECTS[tactic].chance(weights, best) - PROSPECTS[tactic].chance(weights, tried)

    fitting = (lesson for tactic, lesson in LESSONS.items() if gain(tactic) > EXACTLY)
    lead = [
        next(fitting, THINK),
        f"{worst.when}, {assessment(worst.seen, tried, tried)}",
        could_be(weights, best),
        tally,
    ]
    return Answer(lead, term=TERM)


def tip(game: Subject[Phantom], query: Query) -> Answer:
    seat = query.seat or 0
    moments = moments_of(game, seat)
    answer = advice(game, seat, [moment.graded for moment in moments], query)
    if not (mistakes := [moment for moment in moments if moment.is_mistake]):
        return answer
    worst = max(mistakes, key=lambda moment: moment.loss(moment.tried)).subject
    return replace(answer, buttons=retry_buttons(worst), about=worst)


def strategy(game: Subject[Phantom], query: Query) -> Answer:
    return Answer(STRATEGY, details=lambda: [NO_PROBE], term=TERM)


def probing(game: Subject[Phantom], query: Query) -> Answer:
    lead = [
        "**Running into a mark is free information:** it costs no turn, and rules boards out.",
        NO_PROBE,
        "So try the squares that you would want anyway, such as one that completes a line.",
    ]
    return Answer(lead, term=TERM)


def horizon(game: Subject[Phantom], query: Query) -> Answer:
    if game.bot is None:
        return Answer([NOT_PLAYING])
    lead = ["**I never let anyone win.**", NO_FAVOURS[any_game.level_of(game) or ""], UNLIMITED]
    if game.is_locked or not (own := [m for m in moments_of(game) if m.subject.record]):
        return Answer(lead, term="horizon effect")
    lead.append(grading.tally(game, game.bot, [moment.graded for moment in own]))
    if guesses := [moment.guess == moment.truth for moment in own if moment.guess is not None]:
        lead.append(f"I guessed the board rightly on {sum(guesses)} of them.")
    return Answer(lead, term="horizon effect")


def depth_needed(game: Subject[Phantom], query: Query) -> Answer:
    seat = query.seat or 0
    losing = [
        moment
        for moment in moments_of(game, seat)
        if not moment.is_taken(moment.tried)
        and leader(moment.truth) != 1 - seat == leader(moment.truth.result(moment.tried))
    ]
    if not losing:
        who = capital(game.name(seat))
        never = f"**{who} never turned a game that could be held into a lost one**"
        return Answer([f"{never}, even with every mark in view."], term=TERM)
    moment = losing[-1]
    verdict, square = verdicts(moment.truth)[moment.tried], SQUARE_NAMES[moment.tried]
    lead = [
        f"**{plies(verdict.plies)}, with every mark in view:** on move {moment.subject.number}, "
        f"{square} {meaning(verdict)}.",
        f"But {boards} boards fitted what {moment.who} had seen, so depth alone was not enough."
        if (boards := len(moment.weights)) > 1
        else None,
        moment.assessment(moment.tried),
    ]
    return Answer(lead, buttons=retry_buttons(moment.subject), term=TERM, about=moment.subject)
