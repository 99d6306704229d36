"""A finished game with every mark in view, and for both players at once."""

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.phantom import grading
from bot.games.phantom.moment import Moment, costliest, moments_of
from bot.games.phantom.outcome import TERM, wins_passed_over
from bot.games.phantom.places import NO_SUCH_LINE, lines_named
from bot.games.phantom.replay import in_truth, what_was_tried
from bot.games.tic_tac_toe.names import square_names
from bot.text import signed
from engine.adversarial.verdicts import best_moves
from engine.analysis.tic_tac_toe import entry, verdicts
from engine.games.phantom import Phantom
from engine.games.tic_tac_toe import LINE_NAMES, MARKS, SQUARE_NAMES

CLOSING = "On the true board, a line closes to a player when the other puts a mark in it."


def true_best(subject: Subject[Phantom], query: Query) -> Answer:
    """At the move that is meant, or else the first that worsened the result of perfect play."""
    seat = query.seat or 0
    if not (own := [Moment(subject)] if subject.move else moments_of(subject, seat)):
        return Answer([any_game.no_move(subject, seat)])
    moment = next(filter(_worsened, own), own[-1])
    values = verdicts(moment.truth)
    best = sorted(best_moves(values))
    opening = f"With every mark in view, **{square_names(best, 'or')}** was best"
    lead = [
        f"{opening} on move {moment.subject.number}: it {meaning(values[best[0]])}.",
        what_was_tried(moment),
        None if moment.is_taken(moment.tried) else in_truth(moment, moment.tried),
    ]
    return Answer(lead, term=TERM, about=moment.subject)


def _worsened(moment: Moment) -> bool:
    made = verdicts(moment.truth).get(moment.tried)
    return made is not None and made.outcome < entry(moment.truth).verdict.outcome


def both_missed(game: Subject[Phantom], query: Query) -> Answer:
    lead = [
        next(wins_passed_over(game, seat), None)
        or f"{game.name(seat)} never let a turn pass when a square would have won at once."
        for seat in (0, 1)
    ]
    return Answer(lead, term=TERM)


def both_went_wrong(game: Subject[Phantom], query: Query) -> Answer:
    lead = []
    for seat in (0, 1):
        lead.append(grading.tally(game, seat, [each.graded for each in moments_of(game, seat)]))
        if worst := costliest(game, seat):
            tried = f"**{SQUARE_NAMES[worst.tried]} on move {worst.subject.number}**"
            better = f"where {SQUARE_NAMES[worst.best]} was best"
            lead.append(f"{game.whose(seat)} worst was {tried}, {better}.")
    return Answer(lead, term=TERM)


def peak(game: Subject[Phantom], query: Query) -> Answer:
    seat = (game.asker or 0) if query.seat is None else query.seat
    results = {m.subject.number: m.seen.values[m.best] for m in moments_of(game, seat)}
    if not results:
        return Answer([any_game.no_move(game, seat)])
    lead = [
        f"By my estimate {game.whose(seat)} {name} expected result was "
        f"**{signed(results[number], 2)}**, before move {number}."
        for name, extreme in (("highest", max), ("lowest", min))
        for number in [extreme(results, key=results.__getitem__)]
    ]
    return Answer([*lead, "An expected result runs from −1, a loss, to +1, a win."], term=TERM)


def closed(subject: Subject[Phantom], query: Query) -> Answer:
    game = subject.whole_game()
    if not (lines := lines_named(query.option)):
        return Answer([NO_SUCH_LINE])
    stories = [
        f"The {LINE_NAMES[line]} {_closing(game, line, 0)}, and {_closing(game, line, 1)}."
        for line in lines
    ]
    if len(lines) > 2:
        return Answer([CLOSING], "\n".join(f"- {story}" for story in stories))
    return Answer([*stories, CLOSING])


def _closing(game: Subject[Phantom], line: int, seat: int) -> str:
    boards = (state.board() for state in game.line.states)
    made = next((n for n, board in enumerate(boards) if board.marks(1 - seat) & line), None)
    mark = MARKS[seat]
    return f"closed to {mark} on **move {made}**" if made else f"**stayed open** to {mark}"
