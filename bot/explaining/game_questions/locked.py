"""Reading a question on a live duel or a game of hidden moves: nothing here looks at its moves."""

from bot.explaining.game_questions.described_moves import as_described
from bot.explaining.game_questions.options import option_in
from bot.explaining.game_questions.queries import belief, threats
from bot.explaining.game_questions.question import Asked, Question
from bot.explaining.questions.people import Person
from bot.explaining.questions.query import ABOUT_A_MOVE, Choice, Kind, Query

SUPPOSING = (Kind.WHAT_IF, Kind.COMPARE)


def asked_about(question: Question) -> Asked:
    said, kind = question.said, question.kind
    named = question.moves if kind is Kind.COMPARE else question.supposed or question.made
    moves = tuple(filter(None, (each.name.choice for each in named)))
    could_not = kind is Kind.WHY_NOT and said.person == "asker" and "could" in question.text
    if kind is Kind.BELIEF or (could_not and moves and question.suits(Kind.BELIEF)):
        return Asked(question.now, belief(question))
    is_named = moves and question.moves and said.person != "bot"
    is_proposed = is_named and kind in (Kind.WHY_NOT, Kind.JUDGE, Kind.BEST)
    is_past = said.tense == "past" and not (question.likely("now") or question.aspect)
    if (kind in SUPPOSING or is_proposed) and not is_past and not said.which:
        return _of_the_next_move(question, moves)
    if kind in (*ABOUT_A_MOVE, *SUPPOSING):
        return Asked(question.now, _of_a_made_move(question, moves[:1]))
    if kind is Kind.THREATS and question.aspect:
        return Asked(question.now, threats(question))
    option = option_in(kind, question.text)
    return Asked(question.now, Query(kind, number=question.number(kind), option=option))


def _of_the_next_move(question: Question, moves: tuple[Choice, ...]) -> Asked:
    recalled = question.recalled(question.game.turns[-1])
    pair = tuple(dict.fromkeys((*moves, *recalled)))[-2:]
    is_either = question.kind is Kind.COMPARE or any(e.link == "or" for e in question.moves[1:])
    query = Query(Kind.WHAT_IF, (moves or pair)[:1]) if pair else None
    query = Query(Kind.COMPARE, pair) if is_either and len(pair) == 2 else query
    query, is_sure = as_described(question, question.game.turns[-1], query)
    return Asked(question.now, query or Query(Kind.WHICH_MOVES), bool(query and is_sure))


def _of_a_made_move(question: Question, moves: tuple[Choice, ...]) -> Query:
    """Its number counts the player's own moves, from 0 or back from −1."""
    said, kind, now = question.said, question.kind, question.now
    usual: Person = "bot" if kind in (Kind.WHY, Kind.WHY_NOT) else "asker"
    seat = question.game.seat(said.owner, said.person, usual)
    number = said.which.ordinal if said.which else None
    if kind is Kind.WHY and not (seat == now.asker and now.adapter.hides_moves):
        return Query(kind)
    if kind in SUPPOSING and moves:
        return Query(Kind.WHAT_IF, moves, seat=seat, number=-1 if number is None else number)
    return Query(Kind.JUDGE if kind in (Kind.WHY, *SUPPOSING) else kind, moves, "", seat, number)
