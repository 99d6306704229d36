"""A finished game, try by try: what its player believed, why they chose, and what was true."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Answerer
from bot.explaining.history import retry_buttons, step_buttons
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Kind, Query, Tactic
from bot.explaining.subject import Subject
from bot.games.phantom import choosing, clairvoyance
from bot.games.phantom.adapter import BELIEVED, GUESSED
from bot.games.phantom.grading import fairly
from bot.games.phantom.moment import Moment
from bot.games.phantom.observations import what_it_revealed
from bot.games.phantom.occupancy import Belief
from bot.games.phantom.pictures import belief_picture
from bot.games.phantom.prospects import PROSPECTS, could_be
from bot.games.tic_tac_toe.names import square_names
from bot.model.search_record import SearchRecord
from bot.text import EXACTLY, counted, percent
from engine.adversarial.belief_search import MARGIN
from engine.adversarial.verdicts import Verdict
from engine.analysis.facts import tactics_of
from engine.analysis.forks import threats_of
from engine.analysis.tactics import actions_of
from engine.analysis.tic_tac_toe import GRID, verdicts
from engine.games.bits import members
from engine.games.phantom import Phantom
from engine.games.tic_tac_toe import SQUARE_NAMES

NO_TREE = "**There is no one tree to show,** since each possible board has its own."


def why(subject: Subject[Phantom], query: Query) -> Answer:
    moment = Moment(subject)
    if query.moves and moment.tried not in query.moves[0]:
        return _answer(moment, *_alternative(moment, query.moves[0]))
    is_denied = query.moves and query.kind is Kind.WHY_NOT
    did = f"{moment.who} did try {SQUARE_NAMES[moment.tried]}." if is_denied else None
    premise = [*_premise(moment, query, moment.tried)]
    if (query.kind, query.tactic) == (Kind.WHY_NOT, "block") and _left_a_threat(moment):
        premise.insert(1, _what_was_found(moment))
    return _answer(moment, did, *premise, *_opening(moment), what_it_revealed(moment.made))


def judge(subject: Subject[Phantom], query: Query) -> Answer:
    moment = Moment(subject)
    answer = _answer(
        moment,
        moment.assessment(moment.tried),
        fairly(subject, subject.mover),
        what_was_tried(moment),
        what_it_revealed(moment.made),
    )
    buttons = retry_buttons(subject) if moment.is_mistake else answer.buttons
    return replace(answer, buttons=buttons, about=subject)


def _tactic(subject: Subject[Phantom], query: Query) -> Answer:
    moment = Moment(subject)
    if query.tactic is None:
        return judge(subject, query)
    is_another = query.moves and moment.tried not in query.moves[0]
    square = query.moves[0][0] if is_another else moment.tried
    return _answer(moment, *_premise(moment, query, square), what_was_tried(moment))


def _belief(subject: Subject[Phantom], query: Query) -> Answer:
    moment, foe = Moment(subject), 1 - subject.mover
    held = f"{subject.name(foe)} held"
    chances = Belief(moment.view, moment.weights, _by_what_was_seen(moment), held, "was").about(
        query
    )
    seen = _what_was_found(moment)
    boards, *rest = _beliefs(moment)
    revealed = what_it_revealed(moment.made) if subject.move else None
    lead = (
        (*chances, seen, revealed, boards)
        if query.moves
        else (seen, boards, _what_was_guessed(moment), revealed, *chances)
    )
    placed = counted(moment.view.opposing_marks(), "mark")
    count = f"{moment.who} knew that {subject.name(foe)} had placed {placed}."
    return _answer(moment, NO_TREE if query.kind is Kind.TREE else None, *lead, *rest, count)


def _choice(subject: Subject[Phantom], query: Query) -> Answer:
    """What could be expected, beside what was true."""
    moment = Moment(subject)
    seen = moment.seen._replace(weights=moment.weights)
    answer = choosing.about_the_choice(moment.view, seen, query, subject.when, moment.square)
    lead = list(answer.lead)
    if query.kind is Kind.WHAT_IF and query.moves:
        lead[:0] = (in_truth(moment, square) for square in choosing.supposed_squares(seen, query))
    elif query.kind is Kind.COMPARE:
        lead[1:1] = (in_truth(moment, square) for square in choosing.supposed_squares(seen, query))
    elif query.kind in (Kind.THREATS, Kind.MUST_BLOCK, Kind.WHAT_IF):
        lead.insert(
            0, true_threats(moment, 1 - subject.mover if query.seat is None else query.seat)
        )
    elif query.kind is Kind.RUNNER_UP and (record := moment.record(GUESSED)):
        lead.insert(0, _as_good_on_the_guess(moment, record))
    return replace(answer, lead=[*lead, what_was_tried(moment) if subject.move else None])


def in_truth(moment: Moment, square: int) -> str:
    opening = f"On the true board {SQUARE_NAMES[square]} was"
    if moment.is_taken(square):
        return f"{opening} **taken**."
    does = tactics_of(GRID, moment.truth, square)
    if does.wins:
        return f"{opening} free, and **{'won' if square == moment.square else 'would have won'}**."
    verdict = meaning(verdicts(moment.truth)[square])
    free = "free, and a block" if does.blocks else "free"
    return f"{opening} **{free}**: with every mark in view, it {verdict}."


def true_threats(moment: Moment, seat: int) -> str:
    squares = actions_of(threats_of(GRID, moment.truth, seat))
    had = (
        f"needed only **{square_names(squares, 'or')}**"
        if squares
        else "had **no line to complete**"
    )
    return (
        f"On the true board {any_game.before(moment.subject)}, {moment.subject.name(seat)} {had}."
    )


def _as_good_on_the_guess(moment: Moment, record: SearchRecord) -> str:
    values, tried = record.values, moment.tried
    equals = [square for square in values if square != tried and values[square] == values[tried]]
    which = square_names(sorted(equals), "or") if equals else "no other square"
    return f"On the board that I guessed, **{which}** was as good as {SQUARE_NAMES[tried]}."


def _answer(moment: Moment, *lead: str | None) -> Answer:
    subject = moment.subject
    guessed = "My guess weighs every board equally." if moment.record(GUESSED) else None
    return Answer(
        lead,
        choosing.values(moment.seen),
        lambda: belief_picture(
            moment.view, moment.weights, truth=moment.truth, tried=moment.square
        ),
        lambda: [
            " ".join(_beliefs(moment)),
            "\n".join(clairvoyance.values(moment)),
            clairvoyance.mirage(moment),
            choosing.MODEL,
            guessed,
        ],
        step_buttons(subject),
        "determinization" if guessed else "belief state",
    )


def what_was_tried(moment: Moment) -> str:
    name, when = SQUARE_NAMES[moment.tried], moment.subject.when
    won = ", which won the game" * PROSPECTS["win"].holds(moment.truth, moment.tried)
    return f"{moment.who} tried **{name}** {when}, and it was {_found(moment, moment.tried)}{won}."


def _what_was_found(moment: Moment) -> str:
    subject, found = moment.subject, members(moment.view.found)
    known = f"only {square_names(found, 'and')}" if found else "none"
    theirs = f"Of {subject.whose(1 - subject.mover)} marks"
    return f"{theirs}, {moment.who} had found **{known}** {any_game.before(subject)}."


def _what_was_guessed(moment: Moment) -> str | None:
    if (guess := moment.guess) is None:
        return None
    squares = actions_of(threats_of(GRID, guess, 1 - guess.player()))
    block = (
        f"{square_names(squares, 'and')} needed blocking" if squares else "nothing needed blocking"
    )
    return f"I played for the board that I guessed, `{guess.notation()}`, where {block}."


def _left_a_threat(moment: Moment) -> bool:
    block = PROSPECTS["block"]
    return block.holds(moment.truth, *range(9)) and not block.holds(moment.truth, moment.tried)


def _found(moment: Moment, square: int) -> str:
    return "taken" if moment.is_taken(square) else "free"


def _by_what_was_seen(moment: Moment) -> str:
    """What a person believed cannot be known, so the chances are the bot's estimate."""
    seen = f"from what {moment.who} had seen,"
    return seen if moment.subject.record else f"by my estimate {seen}"


def _alternative(moment: Moment, choice: tuple[int, ...]) -> Iterator[str | None]:
    if not (untried := [square for square in choice if square in moment.seen.values]):
        when = any_game.before(moment.subject)
        yield f"{moment.who} had already tried **{square_names(choice, 'and')}** {when}."
        yield what_was_tried(moment)
        return
    square, tried = max(untried, key=moment.seen.values.__getitem__), moment.tried
    if PROSPECTS["block"].holds(moment.truth, square) and _left_a_threat(moment):
        yield _what_was_found(moment)
        yield _chance_that(moment, "block", SQUARE_NAMES[square], square)
        yield _what_was_guessed(moment)
    yield f"{moment.who} tried {SQUARE_NAMES[tried]} instead, which I rate {moment.worth(tried)}."
    yield moment.assessment(square)
    yield in_truth(moment, square)


def _premise(moment: Moment, query: Query, square: int) -> Iterator[str]:
    """What a try was on the true board, beside how likely that was beforehand."""
    if query.tactic is None:
        return
    prospect, name = PROSPECTS[query.tactic], SQUARE_NAMES[square]
    squares: tuple[int, ...] = (square,)
    if prospect.holds(moment.truth, square):
        yield f"{name} was **{prospect.name}** on the true board."
    elif query.kind is not Kind.WHY_NOT:
        yield f"{name} was **not {prospect.name}** on the true board."
    else:
        squares, name = moment.view.untried(), "some square"
        fitting = [each for each in squares if prospect.holds(moment.truth, each)]
        which = square_names(fitting, "or") if fitting else "No square"
        yield f"{which} would have been {prospect.name} on the true board."
    yield _chance_that(moment, query.tactic, name, *squares)


def _chance_that(moment: Moment, tactic: Tactic, name: str, *squares: int) -> str:
    chance = percent(PROSPECTS[tactic].chance(moment.weights, *squares), 0)
    would = f"{name} would be {PROSPECTS[tactic].name}"
    return f"{_by_what_was_seen(moment)} the chance that {would} was {chance}."


def _opening(moment: Moment) -> Iterator[str]:
    square = moment.tried
    yield what_was_tried(moment)
    if moment.record(BELIEVED):
        yield _drawn(moment, square)
        return
    if record := moment.record(GUESSED):
        yield _guessed(moment, square, record)
    yield moment.assessment(square)


def _drawn(moment: Moment, square: int) -> str:
    picks = sum(odds > 0 for odds in moment.seen.odds.values())
    worth = f"The expected result of {SQUARE_NAMES[square]}, **{moment.worth(square)}**, was"
    rank = "the best" if moment.loss(square) <= EXACTLY else f"within {MARGIN} of the best"
    if picks == 1:
        return f"{worth} {rank}."
    odds = percent(moment.seen.odds[square], 0)
    is_even = abs(moment.seen.odds[square] - 1 / picks) <= EXACTLY
    how = f"with a chance of {odds}" if is_even else f"at uneven odds that gave it {odds}"
    draw = f"I picked it at random from {picks} good squares, {how}"
    return f"{worth} {rank}. {draw}, so as not to be predicted."


def _guessed(moment: Moment, square: int, record: SearchRecord) -> str:
    guess = moment.guess
    assert guess is not None
    verdict = meaning(Verdict(*record.values[square]))
    right = "right" if guess == moment.truth else "wrong"
    return (
        f"I guessed that the board was `{guess.notation()}` and solved it as if we could both see "
        f"it: there, that square {verdict}. **The guess was {right}.**"
    )


def _beliefs(moment: Moment) -> list[str]:
    truth, count = f"`{moment.truth.notation()}`", len(moment.weights)
    if count == 1:
        return [f"Only one board fitted what {moment.who} had seen: {truth}."]
    weight = percent(moment.weights[moment.truth], 0)
    said = [
        f"**{count} boards** fitted what {moment.who} had seen.",
        f"By my estimate the true one, {truth}, was {weight} likely.",
    ]
    if moment.square is not None:
        said.append(could_be(moment.weights, moment.square))
    return said


ANSWERS: Mapping[Kind, Answerer] = {
    Kind.WHY: why,
    Kind.WHY_NOT: why,
    Kind.JUDGE: judge,
    Kind.TACTIC: _tactic,
    Kind.BELIEF: _belief,
    Kind.FORESIGHT: _belief,
    Kind.TREE: _belief,
    **dict.fromkeys(choosing.KINDS, _choice),
}
