"""Answers that grade a player's moves: all of them, some of them, or the best one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.cards import small
from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines import judging, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.text import capital, counted, listed, percent
from engine.adversarial.verdicts import Grade

MOST_ROWS = 8  # of moves listed one by one
BEST, HARMLESS, THEORY, BLUNDER = "best", "harmless", "mistake in theory", "blunder"
PLURALS = {BEST: BEST, HARMLESS: HARMLESS, THEORY: "mistakes in theory", BLUNDER: "blunders"}
MEANINGS = {
    HARMLESS: "A harmless move is not the best, but keeps the result of best play.",
    THEORY: review.IN_THEORY,
    BLUNDER: review.BLUNDER,
}
MEASURE = (
    "Of the best moves I pick {fork} first, then the one with the smallest share of equals."
    " Plain wins, blocks and moves in lost positions come last."
)


def rate(game: Analysis, query: Query) -> Answer:
    seats = (0, 1) if query.seat is None else (query.seat,)
    turns = {seat: _asked_about(game, seat, query) for seat in seats}
    lead: list[str | None] = [_tally(game, seat, turns[seat], query) for seat in seats]
    chance = None
    if query.seat is not None:
        own = turns[query.seat]
        lead += [_accuracy(own), review.turning_point_note(own, "the worst")]
        chance = None if query.moves or query.number else review.last_chance(game, own)
    elif all(turns.values()):
        lead = [_better(game, turns[0], turns[1]), *(str(each).replace("**", "") for each in lead)]
    every = sorted((turn for seat in seats for turn in turns[seat]), key=lambda t: t.subject.number)
    key = [MEANINGS[grade] for grade in MEANINGS if grade in map(_grade, every)]
    rows = [*_rows(every), chance and capital(chance), small(" ".join(key)) if key else None]
    return Answer(lead, "\n".join(filter(None, rows)), term="perfect play")


def best_made(game: Analysis, query: Query) -> Answer:
    subject, seat = game.subject, query.seat or 0
    if not (turns := review.graded_moves(game, seat)):
        return Answer([any_game.no_move(subject, seat)])
    if not (best := [turn for turn in turns if turn.facts.grade is Grade.BEST]):
        none = f"**None of {subject.whose(seat)} moves was a best move.**"
        return Answer([none], "\n".join(_rows(turns)), term="perfect play")
    turn = max(reversed(best), key=_merit)
    move, whose = turn.facts.move, capital(subject.whose(seat))
    return Answer(
        [
            f"{whose} best was **move {turn.subject.number}, {game.game.words.move(move)}**.",
            *turn.say.description(move)[: 2 if turn.facts.tactics.forks else 1],
            judging.standing(turn, turn.facts),
            MEASURE.format(fork=game.game.words.fork),
        ],
        picture=lambda: game.game.board_picture(turn, [move], values=True),
        term="perfect play",
        about=turn.subject,
    )


def _merit(turn: Analysis) -> tuple[bool, bool, bool, float]:
    facts, did = turn.facts, turn.facts.tactics
    is_plain = did.wins or did.blocks
    return (
        facts.verdict.outcome >= 0,
        did.forks,
        not is_plain,
        -len(facts.best) / len(facts.verdicts),
    )


def _asked_about(game: Analysis, seat: int, query: Query) -> list[Analysis]:
    named, count = {move for choice in query.moves for move in choice}, int(query.number or 0)
    turns = review.graded_moves(game, seat)
    turns = turns[:count] if count > 0 else turns[count:]
    return [turn for turn in turns if not named or turn.facts.move in named]


def _grade(turn: Analysis) -> str:
    if review.blundered(turn):
        return BLUNDER
    return {Grade.BEST: BEST, Grade.SLOWER: HARMLESS, Grade.MISTAKE: THEORY}[turn.facts.grade]


def _tally(game: Analysis, seat: int, turns: Sequence[Analysis], query: Query) -> str:
    subject, named = game.subject, {move for choice in query.moves for move in choice}
    at = f" at {game.say.moves(named, 'or')}" if named else ""
    if not turns:
        return f"{subject.does(seat, 'have')} made no move{at} in this game."
    end = "" if named or not query.number else "first " if query.number > 0 else "last "
    moves = f"{end}{len(turns)} moves" if len(turns) > 1 else f"{end or 'one '}move"
    those, grades = f"{capital(subject.whose(seat))} {moves}{at}", Counter(map(_grade, turns))
    if set(grades) == {BEST}:
        return f"**{those} could not have been better.**"
    counts = (counted(grades[each], each, PLURALS[each]) for each in PLURALS if grades[each])
    return f"**{those}: {listed(counts)}.**"


def _accuracy(turns: Sequence[Analysis]) -> str | None:
    if not (best := [_grade(turn) for turn in turns].count(BEST)) or best == len(turns):
        return None
    return f"So {percent(best / len(turns), 0)} were best moves."


def _better(game: Analysis, *sides: Sequence[Analysis]) -> str:
    grades = [Counter(map(_grade, turns)) for turns in sides]
    for grade in (BLUNDER, THEORY):
        if grades[0][grade] != grades[1][grade]:
            who = game.subject.name(int(grades[1][grade] < grades[0][grade]))
            return f"**{capital(who)} played better,** with fewer {PLURALS[grade]}."
    return "**Neither played better,** counting blunders and mistakes in theory."


def _rows(turns: Sequence[Analysis]) -> Iterator[str]:
    for is_error, group in groupby(turns, review.erred):
        run = list(group)
        if is_error:
            yield from map(review.error_line, run)
        elif len(turns) > MOST_ROWS and len(run) > 1:
            span = f"{run[0].subject.number}–{run[-1].subject.number}"
            yield f"`{span}` {len(run)} moves with no mistake"
        else:
            for turn in run:
                yield f"`{turn.subject.number}` {turn.say.steps([turn.facts.move])}: {_grade(turn)}"
