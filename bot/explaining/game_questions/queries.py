"""The query that a question comes to at one turn. Some kinds differ from another only by that."""

import re
from collections.abc import Sequence

from bot.explaining.game_questions.described_moves import as_described
from bot.explaining.game_questions.options import option_in
from bot.explaining.game_questions.question import WITH_A_TOTAL, Asked, Question
from bot.explaining.game_questions.timeline import Turn
from bot.explaining.questions.query import (
    ABOUT_A_MOVE,
    ABOUT_A_MOVES_SEARCH,
    ABOUT_A_SEARCH,
    BEST_REPLY,
    Choice,
    Kind,
    Query,
)
from bot.explaining.questions.references import Reference

LONGEST_LINE = 3


def asked_at(question: Question, turn: Turn) -> Asked:
    kind, subject = question.kind, question.game.subject(turn)
    if kind in (Kind.WHAT_IF, Kind.COMPARE):
        query = _supposition(question, turn, question.supposed)
    elif kind in ABOUT_A_MOVE and question.aspect and turn.made is not None:
        query = Query(kind)
    elif kind in ABOUT_A_MOVE or kind is Kind.BEST:
        query = (_of_the_next_move if turn.made is None else _of_a_made_move)(question, turn)
    else:
        query = (_of_a_search if kind in ABOUT_A_SEARCH else _of_a_position)(question, turn)
    is_sure = True
    if question.has_places and not subject.state.is_terminal():
        query, is_sure = as_described(question, turn, query)
    if query is None and not question.has_places:  # there is only one other move
        others = tuple((each,) for each in subject.state.actions() if each != turn.made)
        query = Query(Kind.WHAT_IF, others) if len(others) == 1 else Query(Kind.BEST)
    if query is None:
        return Asked(subject, Query(Kind.WHICH_MOVES), sure=False)
    if query.kind is Kind.WHAT_IF and len(query.moves) == 1 and _asks_if_it_does(question):
        query = query._replace(tactic=question.said.tactic)
    totals = question.game.explainer.totals(subject.state)
    if query.kind in WITH_A_TOTAL and turn.made is None and question.total not in totals[:2]:
        query = query._replace(number=question.total)
    # "X has two corners, is that good?" names no move to suppose.
    is_a_guess = query.moves and any(each.role == "aside" for each in question.supposed)
    return Asked(subject, query, is_sure and not (is_a_guess and len(query.moves[0]) > 1))


def _asks_if_it_does(question: Question) -> bool:
    """ "If I take the centre, is that a fork?"."""
    is_a_deed = question.said.tactic in ("fork", "threat") and not question.said.negated
    return is_a_deed and question.suits(Kind.THEN) and "bot" not in question.said.people


def _choices(question: Question, turn: Turn, named: Sequence[Reference]) -> tuple[Choice, ...]:
    return tuple(filter(None, (question.narrowed(each, turn) for each in named)))


def _supposition(question: Question, turn: Turn, named: Sequence[Reference]) -> Query | None:
    if luck := question.game.explainer.luck_in(question.text):
        return luck
    wanted = named[1:] if len(named) > 1 and named[0].role == "negated" else named
    if wanted and not (wanted := [each for each in wanted if question.choice(each, turn)]):
        return None
    choices = _choices(question, turn, wanted)
    if question.kind is Kind.COMPARE or any(each.link == "or" for each in wanted[1:]):
        every = _choices(question, turn, question.moves or named)
        made = () if turn.made is None else ((turn.made,),)
        pair = tuple(dict.fromkeys((*every, *question.recalled(turn), *made)))[:2]
        if len(pair) == 2 or not wanted:  # "which of those two?" is answered by every value
            return Query(Kind.COMPARE, pair) if len(pair) == 2 else Query(Kind.WHICH_MOVES)
    if wanted and wanted[0].role == "negated":
        return Query(Kind.WHAT_IF, choices[:1], negated=True)
    if wanted:
        return Query(Kind.WHAT_IF, _line(question, turn, wanted, choices))
    return _unnamed(question, turn)


def _unnamed(question: Question, turn: Turn) -> Query | None:
    """As in "what if I block?", or "what if I do?" after "must I block?"."""
    said = question.said
    if said.tactic and said.tactic != "win" and question.has_places:
        return Query(Kind.WHAT_IF, tactic=said.tactic, negated=said.negated)
    if recalled := question.recalled(turn):
        return Query(Kind.WHAT_IF, recalled, negated=said.negated)
    answered = question.last and question.last.query.kind
    if answered is Kind.BEST and said.points_back:
        return Query(Kind.PLAN)
    # In "would I have won?" the win is what follows, and no move.
    is_taken = re.search(r"\b(?:t[ao]+k\w+|took|gone for|go for|finish|complet)", question.text)
    tactic = said.tactic if is_taken else None
    tactic = tactic or ("block" if answered in (Kind.MUST_BLOCK, Kind.TACTIC) else None)
    if tactic and question.has_places:
        return Query(Kind.WHAT_IF, tactic=tactic, negated=said.negated)
    return None


def _line(
    question: Question, turn: Turn, named: Sequence[Reference], choices: Sequence[Choice]
) -> tuple[Choice, ...]:
    """Where one player is given two moves running, the other makes the best reply."""
    line, mover = [choices[0]], named[0].by
    if plan := question.game.explainer.plan_in(question.text):
        return plan
    for each in named[1 : LONGEST_LINE if question.suits(Kind.THEN) else 1]:
        if each.link != "then" or not (choice := question.choice(each, turn)):
            break
        if each.place and each.place.relation == "above" and not each.place.landmark:
            choice = question.game.explainer.near("above", line[-1][0])
        is_again = each.by is None and question.text.rstrip("? ").endswith("again")
        if is_again or (mover is not None and each.by == mover):
            line.append(BEST_REPLY)
        line.append(choice)
        mover = each.by
    return tuple(line)


def _of_the_next_move(question: Question, turn: Turn) -> Query | None:
    named, tactic = question.supposed or question.made, question.said.tactic
    if question.kind is Kind.TACTIC and not (named and tactic):
        return Query(Kind.MUST_BLOCK) if tactic in (None, "block") else threats(question)
    if question.kind is Kind.BEST:  # "is 3 best?" is about 3, and "roll or hold?" about neither
        named = [each for each in named if each.role == "plain" and len(each.name.choice) == 1]
        is_open = re.match(r"(?:\w+,? )?(?:where|what|which)\b", question.text)
        is_about_one = bool(named) and question.has_places and not is_open
    else:
        is_about_one = bool(named or question.recalled(turn))
    plain = [each._replace(role="plain") for each in named]
    return _supposition(question, turn, plain) if is_about_one else Query(Kind.BEST)


def _of_a_made_move(question: Question, turn: Turn) -> Query | None:
    said, kind = question.said, question.kind
    supposed = _choices(question, turn, question.supposed)
    untrue = () if question.was_made(question.made, turn) else question.made
    # "Why did you play the centre?", when it was not played, is put right.
    by_name = [each for each in untrue if each.role == "plain" and not each.place]
    misnamed = _choices(question, turn, by_name)[:1]
    others = tuple(choice for choice in supposed if choice != (turn.made,))[:1]
    if kind is Kind.JUDGE:
        return (
            Query(Kind.WHAT_IF, misnamed) if misnamed and "would" in question.text else Query(kind)
        )
    if kind in (Kind.SHOULD_HAVE, Kind.BEST):
        return Query(Kind.WHAT_IF, others) if others else Query(Kind.SHOULD_HAVE)
    tactic = said.tactic if question.has_places else None
    if kind is Kind.TACTIC:
        is_forced = re.search(r"forced(?! (?:you|me|her|him))", question.text)
        return Query(kind, misnamed, tactic=None if is_forced else tactic)
    is_contrast = kind is Kind.WHY_NOT or re.search(r"instead of|rather than", question.text)
    did = turn.made is not None and question.does_as_said(turn, turn.made)
    if alternatives := others or supposed[:1]:
        return Query(Kind.WHY_NOT, alternatives)
    if is_contrast and tactic and (said.negated or not did):
        return Query(Kind.WHY_NOT, tactic=tactic)
    if kind is Kind.WHY_NOT and (recalled := misnamed or question.recalled(turn)):
        return Query(Kind.WHY_NOT, recalled)
    if kind is Kind.WHY_NOT and not question.made and question.has_places:
        return None
    is_claimed = tactic not in (None, "win") and not (did or misnamed or said.negated)
    return Query(Kind.WHY, misnamed, tactic=tactic if is_claimed else None)


def _of_a_search(question: Question, turn: Turn) -> Query:
    said, kind = question.said, question.kind
    # In "why is the score 4?" the number is no column.
    is_score = kind is Kind.SCORE and not re.search(r"\b(?:did|for|column) \d", question.text)
    named = [each for each in question.supposed if not (each.name.bare and is_score)]
    moves = _choices(question, turn, named)[:1] or question.recalled(turn)
    is_signed = kind is Kind.SCORE and re.search(
        r"\b(minus|negative|positive|sign)\b", question.text
    )
    number = None if kind is Kind.SCORE and named and not is_score else question.number(kind)
    search = said.search if kind in (Kind.OTHER_SEARCH, Kind.EFFORT) else ""
    is_a_win = said.tactic == "win" or question.text.startswith("when")
    return Query(
        kind,
        moves if kind in ABOUT_A_MOVES_SEARCH and question.has_places else (),
        number=number,
        tactic="win" if kind is Kind.FORESIGHT and is_a_win else None,
        option=option_in(kind, question.text)
        or search
        or "sign" * bool(is_signed and number is None),
    )


def _of_a_position(question: Question, turn: Turn) -> Query:
    said, kind = question.said, question.kind
    query = Query(kind, number=None if kind in WITH_A_TOTAL else question.number(kind))
    if kind is Kind.WHICH_MOVES:
        return query._replace(option=option_in(kind, question.text) or said.outcome)
    if kind is Kind.THREATS:
        return threats(question)
    if kind is Kind.OPEN_LINES:
        return _open_lines(question, turn)
    return belief(question) if kind is Kind.BELIEF else query


def _open_lines(question: Question, turn: Turn) -> Query:
    """Both players', unless only one is mentioned."""
    said, game = question.said, question.game
    seats = {game.seat(person) for person in said.people}
    seat = seats.pop() if len(seats) == 1 and not said.is_of_both else None
    through = _choices(question, turn, question.moves) if "through" in question.text else ()
    squares = tuple(each for each in through if len(each) == 1)[:1]
    option = "" if squares else game.explainer.line_in(question.text)
    return Query(Kind.OPEN_LINES, squares, seat=seat, option=option)


def threats(question: Question) -> Query:
    said = question.said
    tactic = said.tactic if said.tactic == "fork" else None
    line = question.game.explainer.line_in(question.text) if question.aspect == "line" else ""
    return Query(Kind.THREATS, seat=question.game.seat(said.person), tactic=tactic, option=line)


def belief(question: Question) -> Query:
    """It looks at no move of the game, since they may be hidden."""
    text, knower = question.text, question.game.seat(question.knower)
    named = tuple(filter(None, (each.name.choice for each in question.supposed)))[:2]
    if not (named or re.search(r"\b(?:boards?|states|where|ways)\b", text)):
        named = question.recalled(question.game.turns[-1])
    is_whole = len(named) == 1 and len(named[0]) == 3 and re.search(r"\b(whole|all|entire)\b", text)
    return Query(Kind.BELIEF, named, seat=knower, option="all" * bool(is_whole))
