"""How a finished game was decided: what was true, kept apart from what could be seen."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from operator import or_

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Answerer
from bot.explaining.history import result_of, retry_buttons
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.phantom import grading
from bot.games.phantom.grading import MISTAKE, Graded
from bot.games.phantom.moment import Moment, costliest, leader, moments_of
from bot.games.phantom.observations import refusals
from bot.games.phantom.places import first_players_result
from bot.games.phantom.prospects import PROSPECTS
from bot.games.phantom.replay import true_threats, what_was_tried
from bot.games.phantom.threats import near_wins
from bot.games.tic_tac_toe.names import square_names
from bot.text import EXACTLY, capital, listed, percent
from engine.analysis.forks import threats_of
from engine.analysis.tactics import actions_of
from engine.analysis.tic_tac_toe import GRID, verdicts
from engine.games.bits import members
from engine.games.phantom import Phantom
from engine.games.tic_tac_toe import LINE_NAMES, SQUARE_NAMES, TicTacToe

TERM = "partially observable game"


def _how_won(subject: Subject[Phantom], query: Query) -> Answer:
    game = subject.whole_game()
    winner, board = _winner(game), game.state.board()
    denial = None if query.seat in (None, winner) else f"{game.name(query.seat or 0)} did not win."
    if winner is None or not (lines := board.completed_lines(winner)):
        ending = f"**{capital(any_game.who_won(game))}.**"
        return Answer([denial, ending, *(_why_drawn(game) if winner is None else ())], term=TERM)
    *_, last_stand = moments_of(game, 1 - winner)
    finish = moments_of(game)[-1]
    completed = f"the {listed(LINE_NAMES[line] for line in lines)}"
    is_a_fork = len({each.action for each in threats_of(GRID, last_stand.truth, winner)}) > 1
    worst = costliest(game, 1 - winner)
    lead = [
        denial,
        f"**{capital(game.name(winner))} completed {completed}** with {_placed(finish)}.",
        _found_of(game, 1 - winner, reduce(or_, lines)),
        f"{game.name(1 - winner)} last played {_placed(last_stand)}.",
        true_threats(last_stand, winner),
        "That was a fork, so one block was not enough." if is_a_fork else None,
        f"{game.whose(1 - winner)} costliest try was move {worst.subject.number}."
        if worst
        else None,
    ]
    return Answer(lead, term=TERM)


def _why_drawn(game: Subject[Phantom]) -> Iterator[str]:
    yield "The board filled up, and every line holds both an X and an O."
    for tell in (wins_passed_over, near_wins):
        yield from (said.replace("**", "") for seat in (0, 1) for said in tell(game, seat))


def wins_passed_over(game: Subject[Phantom], seat: int) -> Iterator[str]:
    for moment in moments_of(game, seat):
        if wins := moment.passed_over:
            missed = f"{capital(game.name(seat))} passed over a win at {square_names(wins, 'or')}"
            yield f"**{missed}** on move {moment.subject.number}."


def _placed(moment: Moment) -> str:
    return f"{SQUARE_NAMES[moment.tried]}, {moment.subject.when}"


def _found_of(game: Subject[Phantom], seat: int, marks: int) -> str:
    found = members(game.state.view(seat).found & marks)
    known = square_names(found, "and") if found else "none"
    return f"Of those marks, {game.name(seat)} had found {known}."


def _save(subject: Subject[Phantom], query: Query) -> Answer:
    game, seat = subject.whole_game(), subject.mover if query.seat is None else query.seat
    own, lead = moments_of(game, seat), []
    if subject.move and seat == subject.mover:
        own = [moment for moment in own if moment.subject.number <= subject.number]
        if holding := _holding(own[-1].truth):
            return _last_chance(own[-1], holding, f"**The game was not yet lost** {subject.when}.")
        lead.append(f"**No square would have held** {subject.when}, with every mark in view.")
    elif _winner(game) != 1 - seat:
        return Answer([f"**{capital(game.name(seat))} did not lose.**", f"{result_of(game)}."])
    elif leader(game.state.board()) != 1 - seat:
        opening = f"**{capital(game.name(seat))} resigned a game that was not lost**"
        return Answer([f"{opening} on the true board."], term=TERM)
    last = next(moment for moment in reversed(own) if _holding(moment.truth))
    chance = f"**{game.whose(seat)} last chance was move {last.subject.number}**"
    lead.append(f"Against an opponent who could see every mark, {chance}.")
    return _last_chance(last, _holding(last.truth), *lead)


def could_block(subject: Subject[Phantom], query: Query) -> Answer:
    """Of the loser's last mark, unless the question names another move."""
    game, seat = subject.whole_game(), subject.mover if query.seat is None else query.seat
    answer = _save(subject, query)
    if subject.move and seat == subject.mover:
        moment = Moment(subject)
    elif game.state.is_terminal() and _winner(game) == 1 - seat:
        moment = moments_of(game, seat)[-1]
    else:
        return answer
    return replace(answer, lead=[*_blocking(moment, 1 - seat), *answer.lead])


def _blocking(moment: Moment, foe: int) -> Iterator[str]:
    faced, when = threats_of(GRID, moment.truth, foe), moment.subject.when
    if len(squares := actions_of(faced)) != 1:
        yield f"**{'One block was not enough' if faced else 'No block was needed'}** {when}."
        yield true_threats(moment, foe)
        return
    lines = listed(LINE_NAMES[threat.line] for threat in faced)
    yield f"**{capital(square_names(squares, 'or'))} {when} blocks the {lines}.**"


def _last_chance(moment: Moment, holding: list[int], *opening: str) -> Answer:
    likeliest = max(holding, key=moment.seen.values.__getitem__)
    lead = [
        *opening,
        f"With every mark in view, {square_names(holding, 'or')} would have held at least a draw.",
        f"Given what {moment.who} had seen, {moment.assessment(likeliest)}",
        what_was_tried(moment),
    ]
    return Answer(lead, buttons=retry_buttons(moment.subject), term=TERM, about=moment.subject)


def _holding(board: TicTacToe) -> list[int]:
    return [square for square, verdict in sorted(verdicts(board).items()) if verdict.outcome >= 0]


def _missed_win(subject: Subject[Phantom], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat or 0
    placed = [each for each in moments_of(game, seat) if not each.is_taken(each.tried)]
    win, who = PROSPECTS["win"], capital(game.name(seat))
    for moment in placed:
        if wins := moment.passed_over:
            chance = percent(win.chance(moment.weights, wins[0]), 0)
            lead = [
                f"**{who} missed a win {moment.subject.when}:** {SQUARE_NAMES[wins[0]]} was free, "
                "and would have completed a line.",
                f"From what {moment.who} had seen, the chance that it was free was {chance}.",
                f"{result_of(game)}.",
            ]
            return Answer(
                lead, buttons=retry_buttons(moment.subject), term=TERM, about=moment.subject
            )
    opening = f"**{who} never let a turn pass when a square would have won** at once."
    return Answer([opening, *_nearly_won(game, seat, placed), f"{result_of(game)}."], term=TERM)


def _nearly_won(game: Subject[Phantom], seat: int, placed: list[Moment]) -> Iterator[str]:
    if _winner(game) == 1 - seat and game.state.is_terminal():
        yield true_threats(moments_of(game)[-1], seat)
    for moment in placed:
        values = verdicts(moment.truth)
        wins = [square for square in sorted(values) if values[square].outcome > 0]
        if wins and moment.tried not in wins:
            forced = f"{square_names(wins, 'or')} would have forced a win"
            yield f"{moment.subject.when}, with every mark in view, {forced}."
            return


def _luck(subject: Subject[Phantom], query: Query) -> Answer:
    game = subject.whole_game()
    winner = _winner(game)
    tallies = [grading.tally(game, seat, _graded(game, seat)) for seat in (0, 1)]
    if winner is None or not game.state.is_terminal():
        return Answer([f"**{capital(result_of(game))}.**", *tallies], term=TERM)
    loser, finish = game.name(1 - winner), moments_of(game)[-1]
    if costliest(game, 1 - winner):
        verdict = f"**It was not only luck:** {loser} could have done better with what {loser} saw."
    else:
        verdict = (
            "**It came down to the hidden marks and who started,** not to the loser's mistakes."
        )
    chance = percent(PROSPECTS["win"].chance(finish.weights, finish.tried), 0)
    risk = f"The winning square's chance of being free was {chance}."
    refused = (refusals(game, seat) for seat in (0, 1))
    return Answer([verdict, *tallies, risk, first_players_result(), *refused], term=TERM)


def _rate(subject: Subject[Phantom], query: Query) -> Answer:
    game = subject.whole_game()
    if query.seat is not None:
        return grading.rate(game, query.seat, _graded(game, query.seat), query)
    tries = [_graded(game, seat) for seat in (0, 1)]
    x, o = (sum(each.loss for each in own if each.loss > MISTAKE) for own in tries)
    better = capital(game.name(int(x > o))) if abs(x - o) > EXACTLY else "Neither"
    verdict = f"**{better} played better,** by the expected result given up in mistakes."
    return Answer([verdict, *(grading.tally(game, s, tries[s]) for s in (0, 1))], term=TERM)


def _best_made(subject: Subject[Phantom], query: Query) -> Answer:
    game, seat = subject.whole_game(), query.seat or 0
    return grading.best_made(game, seat, _graded(game, seat), query)


def _graded(game: Subject[Phantom], seat: int) -> list[Graded]:
    return [moment.graded for moment in moments_of(game, seat)]


def _winner(game: Subject[Phantom]) -> int | None:
    return game.match.winner if game.match else None


ANSWERS: Mapping[Kind, Answerer] = {
    Kind.HOW_WON: _how_won,
    Kind.SAVE: _save,
    Kind.MISSED_WIN: _missed_win,
    Kind.LUCK: _luck,
    Kind.RATE: _rate,
    Kind.BEST_MADE: _best_made,
}
