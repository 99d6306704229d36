"""The move that a question supposes, where its words describe it more than they name it."""

from collections.abc import Sequence
from math import exp

from bot.explaining.game_questions.describing import TRUST, described_moves
from bot.explaining.game_questions.question import Question
from bot.explaining.game_questions.timeline import Turn
from bot.explaining.questions.query import Choice, Kind, Query

SUPPOSING = (Kind.WHAT_IF, Kind.COMPARE, Kind.WHY_NOT)
# In natural-log odds, for a move that the grammar found by its name, in a group, or by a mark.
NAMED, GROUPED, PLACED = 6.0, 2.5, 1.5
SURE, SURE_OF_ONE_IN_A_GROUP = 0.6, 0.85


def move_costs(question: Question, turn: Turn) -> dict[int, float]:
    """By the grammar alone."""
    costs: dict[int, float] = {}
    for each in question.supposed[:2]:
        choice = each.name.choice if question.now.is_locked else question.choice(each, turn)
        bonus = PLACED if each.place else GROUPED if choice[1:] else NAMED
        costs |= {move: min(-bonus, costs.get(move, 0)) for move in choice}
    return costs


def as_described(question: Question, turn: Turn, query: Query | None) -> tuple[Query | None, bool]:
    """The grammar's query with the likeliest moves in place of its own, and whether it is sure."""
    kind = query.kind if query and query.kind in SUPPOSING else question.kind
    kind = Kind.COMPARE if question.kind is Kind.COMPARE and _has_two(question) else kind
    count, own = 1 + (kind is Kind.COMPARE), query.moves if query else ()
    is_open = query is None or (query.kind in SUPPOSING and not _is_more_than_moves(query, count))
    if kind not in SUPPOSING or not is_open or _is_named(question, own, count):
        return query, True
    chances = _chances(question, turn)
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:count]
    chance = sum(map(chances.__getitem__, likeliest))
    moves: tuple[Choice, ...] = tuple((move,) for move in likeliest)
    if set(moves) == set(own) or len(moves) < count:
        return query, True
    if query and not any(each.place for each in question.supposed) and len(own) in (0, count):
        is_taken = not all(set(each) & chances.keys() for each in own)
        if is_taken or chance < SURE_OF_ONE_IN_A_GROUP:
            return query, True
    return Query(kind, moves), chance >= SURE


def _is_named(question: Question, own: Sequence[Choice], count: int) -> bool:
    """By number, or both sides of a comparison by name."""
    if count == len(own) == 2 and len(question.moves) == 2:
        return not any(each.place for each in question.moves)
    named = question.supposed
    return len(named) >= count and all(map(question.is_a_number, named))


def _has_two(question: Question) -> bool:
    return not question.recalled(question.game.turns[-1]) or bool(question.supposed[1:])


def _is_more_than_moves(query: Query, count: int) -> bool:
    return bool(query.negated or query.tactic or query.moves[count:])


def _chances(question: Question, turn: Turn) -> dict[int, float]:
    if not (odds := question.guess.traits()):
        return {}
    costs = move_costs(question, turn)
    moves = described_moves(question.game, turn)
    weights = {
        move: exp(TRUST * each.odds(odds) - costs.get(move, 0)) for move, each in moves.items()
    }
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}
