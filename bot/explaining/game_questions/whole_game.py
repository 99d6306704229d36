"""Reading a question about a whole game: whose play is meant, and which of their moves."""

import re
from collections import Counter

from bot.explaining.game_questions.options import is_vague, option_in
from bot.explaining.game_questions.question import Asked, Question
from bot.explaining.game_questions.ranking import ranked
from bot.explaining.questions.numbering import N, number_in
from bot.explaining.questions.query import ABOUT_THE_PLAY, Choice, Kind, Query

_SOME_MOVES = re.compile(rf"\b(first|last|opening) {N} (?:moves|turns|tries|decisions)")
_OWN_LINE = re.compile(r"\b(?:my|i had|was i|i (?:almost|nearly))\b")
_THERE = re.compile(r"(?<!is )(?<!was )\bthere\b|\bat that point\b")


def asked_about(question: Question) -> Asked:
    kind, now = question.kind, question.now
    is_placed = question.said.which or (kind is Kind.SAVE and _THERE.search(question.text))
    if kind in (Kind.SAVE, Kind.HISTORY) and is_placed and not now.is_locked:
        subject = question.game.subject(ranked(question)[0][0])
        if subject.move:
            seat = at_fault(question) if kind is Kind.SAVE else subject.mover
            return Asked(subject, Query(kind, seat=seat))
    query = (_of_the_play if kind in ABOUT_THE_PLAY else _of_the_game)(question)
    return Asked(now, query, not is_vague(kind, question.text))


def _named(question: Question) -> tuple[Choice, ...]:
    named = (each.name.choice for each in question.made or question.supposed)
    return tuple(filter(None, named))


def _of_the_game(question: Question) -> Query:
    said, kind, named = question.said, question.kind, _named(question)
    if kind in (Kind.OPENING, Kind.PLACE):
        return Query(kind, named[:1] if len(named) == 1 else ())
    if kind is Kind.HISTORY:
        who = question.game.seat(said.owner, said.anyone)
        points = question.total if question.aspect == "points" else None
        return Query(kind, named[:1] if question.has_places else (), seat=who, number=points)
    if kind is Kind.REPLY:
        opening = filter(None, (each.name.choice for each in said.moves if question.has_places))
        return Query(kind, tuple(opening)[-1:] if " to " in question.text else tuple(opening)[:1])
    return Query(kind, option=option_in(kind, question.text))


def _of_the_play(question: Question) -> Query:
    said, kind, now, seat = question.said, question.kind, question.now, question.game.seat
    whose = _whose(question)
    who = seat(said.owner, said.anyone) if whose is None or said.owner else whose
    is_of_both = question.likely("both") or (said.is_of_both and whose is None)
    is_of_both = is_of_both or bool(
        re.search(r"\b(?:vs|to|than|against|and) yours\b", question.text)
    )
    if kind is Kind.COURSE and question.aspect == "peak":
        return Query(kind, seat=_first(question, who, seat("asker")))
    if kind in (Kind.COURSE, Kind.HORIZON) or (kind is Kind.RATE and is_of_both):
        return Query(kind)
    if kind is Kind.HABIT:
        named = _named(question) or (() if question.aspect else _repeated(question))
        return Query(kind, named[:1] * question.has_places)
    if kind is Kind.OTHER_GAME:
        return _by_another(question, _first(question, whose, now.bot))
    if kind is Kind.HOW_WON:
        return Query(kind, seat=_supposed_winner(question))
    if kind in (Kind.WENT_WRONG, Kind.SAVE, Kind.DEPTH_NEEDED):
        return Query(kind, seat=at_fault(question))
    if kind is Kind.BUILT:
        # "When did I let that happen?" is about the other side's line.
        told = who if said.anyone != "asker" or _OWN_LINE.search(question.text) else None
        line = question.game.explainer.line_in(question.text)
        return Query(kind, seat=_first(question, told, _winner(question)), option=line)
    if kind is Kind.TIP and who == now.bot:  # "what do you recommend?"
        who = None
    player = _first(question, who, seat("asker"))
    if kind is Kind.RATE:
        some = _SOME_MOVES.search(question.text)
        count = number_in(some[2]) * (-1 if some[1] == "last" else 1) if some else None
        places = _named(question)[:2] if question.has_places else ()
        return Query(kind, places, seat=player, number=count)
    return Query(kind, seat=player)


def _by_another(question: Question, seat: int) -> Query:
    said = question.said
    if said.depth and question.suits(Kind.THEN):
        return Query(Kind.OTHER_GAME, seat=seat, number=said.depth)
    is_a_level = said.search in question.now.adapter.levels or said.search == "mcts"
    return Query(Kind.OTHER_GAME, seat=seat, option=said.search if is_a_level else "perfect")


def _whose(question: Question) -> int | None:
    """Against the bot, as the classifier has it: "did easy slip up?" names no player."""
    if (bot := question.now.bot) is None:
        return None
    seats = {"your": bot, "my": 1 - bot}
    return next((s for whose, s in seats.items() if question.likely(whose)), None)


def _repeated(question: Question) -> tuple[Choice, ...]:
    """The move that the bot made most often, if it made one twice."""
    made = Counter(turn.made for turn in question.game.turns if turn.mover == question.now.bot)
    return tuple((move,) for move, count in made.most_common(1) if move is not None and count > 1)


def _first(question: Question, *seats: int | None) -> int:
    """Failing any, whoever moved last."""
    return next((seat for seat in seats if seat is not None), 1 - question.now.mover)


def at_fault(question: Question) -> int:
    """Whoever is named; else the loser; else the asker; else whoever is to move."""
    said, seat, winner = question.said, question.game.seat, _winner(question)
    loser = None if winner is None else 1 - winner
    # "Which move won it for me?" is about the other side's mistake.
    is_gaining = said.anyone == "asker" and re.search(
        r"\b(?:w[io]n|let|g[ia]ve|help)", question.text
    )
    named = seat(said.owner, said.person, None if is_gaining else said.anyone)
    if not is_gaining and (whose := _whose(question)) is not None:
        named = whose
    if question.kind is Kind.SAVE:  # "could anything stop you?" is about the other side
        named = seat(said.person) if loser is None else loser
    return next((s for s in (named, loser, seat("asker")) if s is not None), question.now.mover)


def _winner(question: Question) -> int | None:
    return question.now.match.winner if question.now.match else None


def _supposed_winner(question: Question) -> int | None:
    found = re.search(r"\b(i|you) (?:still |even |just )?(?:(win|won)|lose|lost)\b", question.text)
    if not found:
        return None
    return question.game.seat("asker" if (found[1] == "i") == bool(found[2]) else "bot")
