"""Answers about which square to try. Given only a `View`, these cannot leak a hidden mark."""

from collections.abc import Mapping

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Kind, Query
from bot.games.phantom.grading import appraisal, best_square, rank_of
from bot.games.phantom.odds import odds_of
from bot.games.phantom.pictures import belief_picture
from bot.games.phantom.prospects import PROSPECTS, chance_of_a_line, could_be
from bot.games.tic_tac_toe.names import square_names
from bot.text import EXACTLY, capital, counted, listed, percent, signed
from engine.adversarial.belief_search import MARGIN, Appraisal
from engine.adversarial.regret_matching import NOVICES
from engine.games.phantom import View
from engine.games.tic_tac_toe import MARKS, SQUARE_NAMES

MODEL = (
    "An expected result runs from −1, a loss, to +1, a win. It is an estimate: it assumes that "
    f"both sides play as my hard level does, except that {NOVICES:.0%} of opponents "
    "play at random. The boards are weighted on the same assumption."
)
TRAP = "**Any two in a row is a trap here,** since an opponent who has not found them must guess."
SCORES = (Kind.SCORE, Kind.EVALUATION)
KINDS = (
    *(Kind.BEST, Kind.CLUE, Kind.WHAT_IF, Kind.COMPARE, Kind.WHICH_MOVES, Kind.STANDING),
    *(Kind.THREATS, Kind.MUST_BLOCK, Kind.CONFIDENCE, Kind.RUNNER_UP, Kind.TRAP, *SCORES),
)


def about_the_choice(
    view: View, seen: Appraisal, query: Query, when: str, tried: int | None = None
) -> Answer:
    kind = query.kind
    shows_values = kind in (Kind.WHICH_MOVES, Kind.WHAT_IF, Kind.COMPARE, Kind.RUNNER_UP, *SCORES)
    if kind is Kind.CLUE:
        return Answer([_clue(view, seen)], term="belief state")
    if kind in (Kind.WHAT_IF, Kind.COMPARE):
        lead = _supposed(view, seen, query, when)
    elif kind in (Kind.THREATS, Kind.MUST_BLOCK):
        lead = _threats(view, seen, when, query.seat)
    elif kind is Kind.RUNNER_UP:
        lead = _runner_up(seen, best_square(seen) if tried is None else tried)
    elif kind is Kind.CONFIDENCE:
        square = next(iter(supposed_squares(seen, query)), tried)
        lead = [_sureness(seen), _could_be(seen, square), *_outlook(view, seen, when)]
    elif kind in SCORES:
        lead = _score(view, seen, query, when)
    elif kind is Kind.STANDING:
        lead = [_win_draw_loss(view, when), *_outlook(view, seen, when)]
    elif kind is Kind.SAVE:
        lead = [*_outlook(view, seen, when), *_advice(view, seen, when)]
    elif query.option == "worst":
        lead = _worst(seen, when)
    else:
        lead = [TRAP if kind is Kind.TRAP else None, *_advice(view, seen, when)]
    return Answer(
        lead,
        values(seen) if shows_values else None,
        lambda: belief_picture(view, seen.weights),
        lambda: [None if shows_values else values(seen), MODEL],
        term="belief state",
    )


def if_taken(view: View, seen: Appraisal, query: Query, when: str) -> Answer:
    squares = supposed_squares(seen, query) if query.moves else [best_square(seen)]
    if not squares:
        return Answer(_supposed(view, seen, query, when), term="belief state")
    square = squares[0]
    free = f"**{capital(SQUARE_NAMES[square])} cannot be taken:** it is free on every board."
    lead = [_next_try(view, square) or free, could_be(seen.weights, square)]
    return Answer(lead, details=lambda: [MODEL], term="belief state")


def supposed_squares(seen: Appraisal, query: Query) -> list[int]:
    """The best square of each choice that is named, the better first. None if one was tried."""
    choices = query.moves[:2] if query.kind is Kind.COMPARE else query.moves[:1]
    options = [[s for s in seen.values if (s in choice) != query.negated] for choice in choices]
    if not all(options):
        return []
    squares = {max(each, key=seen.values.__getitem__) for each in options}
    return sorted(sorted(squares), key=seen.values.__getitem__, reverse=True)


def values(seen: Appraisal) -> str:
    groups: dict[str, list[int]] = {}
    for square in sorted(seen.values, key=lambda square: -round(seen.values[square], 9)):
        groups.setdefault(signed(seen.values[square], 2), []).append(square)
    lines = (
        f"- {worth}: {square_names(sorted(squares), 'and')}" for worth, squares in groups.items()
    )
    return "\n".join(("Expected results, from −1 to +1:", *lines))


def mixture(odds: Mapping[int, float]) -> str:
    """Squares with their odds, the likeliest first and equals together."""
    groups: dict[str, list[str]] = {}
    for square in sorted(odds, key=lambda square: -round(odds[square], 9)):
        groups.setdefault(percent(odds[square], 0), []).append(SQUARE_NAMES[square])
    return "; ".join(
        f"{listed(names, 'or')}, {share}{' each' if len(names) > 1 else ''}"
        for share, names in groups.items()
    )


def _next_try(view: View, square: int) -> str | None:
    """Should this one be refused."""
    after = view._replace(found=view.found | 1 << square)
    if not (left := sum(square not in board.actions() for board in view.boards())):
        return None
    seen, boards = appraisal(after), counted(len(view.boards()), "board")
    then = f"**{SQUARE_NAMES[best_square(seen)]}**, at {signed(max(seen.values.values()), 2)}"
    taken = f"If {SQUARE_NAMES[square]} is taken, that costs no turn and leaves {left} of {boards}"
    return f"{taken}, and the next try is {then}."


def _win_draw_loss(view: View, when: str) -> str:
    win, draw, loss = (percent(chance, 0) for chance in odds_of(view))
    wins = f"{MARKS[view.seat]} wins **{win}** of the time"
    return f"{capital(when)}, by my estimate, {wins}, draws {draw} and loses {loss}."


def _outlook(view: View, seen: Appraisal, when: str) -> list[str | None]:
    top = max(seen.values.values())
    result = f"{MARKS[view.seat]}'s expected result {when} is **{signed(top, 2)}**"
    favourite = MARKS[view.seat if top > 0 else 1 - view.seat] if round(top, 2) else "neither"
    return [
        f"By my estimate {result}, from −1, a loss, to +1, a win.",
        f"That is the chance of winning less that of losing, so **{favourite} is the favourite**.",
    ]


def _score(view: View, seen: Appraisal, query: Query, when: str) -> list[str | None]:
    me, foe, boards = MARKS[view.seat], MARKS[1 - view.seat], len(seen.weights)
    sign = f"**A positive score favours {me}** {when}, and a negative one {foe}."
    return [
        sign if query.option == "sign" else None,
        *(_supposed(view, seen, query, when)[:1] if query.moves else _outlook(view, seen, when)),
        f"A square's score is a weighted average over the {counted(boards, 'possible board')}.",
    ]


def _sureness(seen: Appraisal) -> str:
    if len(seen.weights) == 1:
        return "**The board is known,** since only one fits, but the values are estimates."
    return f"**Not certain:** {len(seen.weights)} boards fit, and the values are estimates."


def _runner_up(seen: Appraisal, first: int) -> list[str | None]:
    if not (others := {square: v for square, v in seen.values.items() if square != first}):
        return [f"**{capital(SQUARE_NAMES[first])} is the only square left** to try."]
    top = max(others.values())
    squares = square_names([square for square in others if top - others[square] <= EXACTLY], "or")
    apart = f"Apart from {SQUARE_NAMES[first]}, at {signed(seen.values[first], 2)}"
    return [f"{apart}, the best square by my estimate is **{squares}**, at {signed(top, 2)}."]


def _worst(seen: Appraisal, when: str) -> list[str | None]:
    least, top = min(seen.values.values()), max(seen.values.values())
    if top - least <= EXACTLY:
        return [f"By my estimate **no square is worse than another** {when}."]
    squares = [square for square, worth in seen.values.items() if worth - least <= EXACTLY]
    worst = f"the worst square {when} is **{square_names(squares, 'or')}**, at {signed(least, 2)}"
    return [f"By my estimate {worst}.", f"The best square has {signed(top, 2)}."]


def _could_be(seen: Appraisal, square: int | None) -> str | None:
    return None if square is None else could_be(seen.weights, square)


def _advice(view: View, seen: Appraisal, when: str) -> list[str | None]:
    picks = {square: odds for square, odds in seen.odds.items() if odds}
    best = signed(max(seen.values[square] for square in picks), 2)
    if len(picks) > 1:
        advice = f"**Pick at random** {when}, so as not to be predicted: {mixture(picks)}."
        return [advice, f"The expected result is about {best}."]
    (square,) = picks
    return [
        f"The square to try {when} is **{SQUARE_NAMES[square]}**.",
        f"Its expected result is {best}.",
        _could_be(seen, square),
        _next_try(view, square),
    ]


def _supposed(view: View, seen: Appraisal, query: Query, when: str) -> list[str | None]:
    if not query.moves:  # "what if I had blocked?", where nobody could know which square that is
        return _threats(view, seen, when, None)
    if not (squares := supposed_squares(seen, query)):
        tried = [square for square in range(9) if square not in seen.values]
        named = next((each for each in query.moves if set(each) <= set(tried)), tried)
        return [f"{MARKS[view.seat]} had already tried **{square_names(named, 'and')}**."]
    better, *others = squares
    name, worth, top = SQUARE_NAMES[better], seen.values[better], max(seen.values.values())
    opening = f"Trying **{name}** {when} has an expected result of **{signed(worth, 2)}**"
    for other in others:
        opening += f", against {signed(seen.values[other], 2)} for {SQUARE_NAMES[other]}"
    is_good = top - worth <= MARGIN
    good = f"{name} is {rank_of(seen)}."
    rank = good if is_good else f"The best square has {signed(top, 2)}."
    return [
        f"{opening}.",
        rank,
        _could_be(seen, better),
        None if others else _next_try(view, better),
    ]


def _threats(view: View, seen: Appraisal, when: str, first: int | None) -> list[str | None]:
    def has_a_line(seat: int) -> str:
        chance = percent(chance_of_a_line(seen.weights, seat), 0)
        return f"the chance that {MARKS[seat]} has a line to complete {when} is **{chance}**."

    first = 1 - view.seat if first is None else first
    blocks = {square: PROSPECTS["block"].chance(seen.weights, square) for square in view.untried()}
    likeliest = max(blocks, key=blocks.__getitem__)
    block = f"{MARKS[view.seat]}'s likeliest square for blocking a line of {MARKS[1 - view.seat]}'s"
    return [
        f"By my estimate {has_a_line(first)}",
        has_a_line(1 - first),
        f"{block} is {SQUARE_NAMES[likeliest]}." if blocks[likeliest] else None,
    ]


def _clue(view: View, seen: Appraisal) -> str:
    if chance_of_a_line(seen.weights, view.seat):
        return "**A clue:** a line may be there to complete, and a try that fails costs no turn."
    if danger := chance_of_a_line(seen.weights, 1 - view.seat):
        return f"**A clue:** the chance that there is a line to block is {percent(danger, 0)}."
    return "**A clue:** nobody can have a line to complete, and a try that fails costs no turn."
