"""A game of lines, graded move by move: the blunders that could be seen, apart from theory."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.cards import Card, Divider, Picture, card, small
from bot.explaining import any_game
from bot.explaining.answer import Answer, sentences
from bot.explaining.history import result_of, review_controls, winner_of
from bot.explaining.lines import finish, judging, moves
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query
from bot.text import capital, counted, listed, plies
from engine.adversarial.verdicts import Grade
from engine.analysis.blunders import SIGHT, loses_in_sight

BLUNDER = f"A blunder loses, or throws away a win, within {SIGHT} plies."
IN_THEORY = "A mistake in theory changes the result of perfect play, too far off to see."


def turns_of(game: Analysis, seat: int | None) -> list[Analysis]:
    return [game.at(ply) for ply in game.subject.line.played(seat)]


def graded_moves(game: Analysis, seat: int | None = None) -> list[Analysis]:
    turns = turns_of(game, seat)
    # Last move first: what the solver proves there shortens each earlier proof.
    return [turn for turn in reversed(turns) if turn.facts][::-1]


def blundered(turn: Analysis) -> bool:
    return judging.blundered(turn.facts)


def erred(turn: Analysis) -> bool:
    return judging.erred(turn.facts)


def is_slow_win(turn: Analysis) -> bool:
    return turn.facts.grade is Grade.SLOWER and turn.facts.verdict.outcome > 0


def turning_point(turns: Sequence[Analysis], seat: int) -> Analysis | None:
    """The player's last losing blunder; else their last blunder; else their last error."""
    errors = []
    for turn in reversed(turns):
        if turn.subject.mover == seat and erred(turn):
            if blundered(turn) and turn.facts.verdict.outcome < 0:
                return turn  # before the solver is asked about the earlier, harder positions
            errors.append(turn)
    return max(errors, key=lambda t: (blundered(t), t.facts.verdict.outcome < 0), default=None)


def turning_point_note(turns: Sequence[Analysis], title: str = "the turning point") -> str | None:
    """Of one player's moves."""
    if not turns or (turn := turning_point(turns, turns[0].subject.mover)) is None:
        return None
    subject, name = turn.subject, turn.game.words.move(turn.facts.move)
    move = f"{subject.whose(subject.mover)} move {subject.number}, {name}"
    return f"{title} was {move}, {judging.grade_name(turn.facts)}: {_better(turn)}."


def headline(game: Analysis, turns: Sequence[Analysis]) -> Analysis | None:
    """The loser's turning point; in a draw, the asker's."""
    match, asker = game.subject.match, game.subject.asker
    if match and match.winner is not None:
        return turning_point(turns, 1 - match.winner)
    seats = (1, 0) if asker else (0, 1)
    return next(filter(None, (turning_point(turns, seat) for seat in seats)), None)


def went_wrong(game: Analysis, query: Query) -> Answer:
    subject, seat, turns = game.subject, query.seat or 0, graded_moves(game)
    # "Why did I lose?" may take for granted what is not so.
    has_lost = subject.match and subject.match.winner == 1 - seat
    result = None if has_lost or not subject.match else f"{result_of(subject)}."
    if (turn := turning_point(turns, seat)) is None:
        lead = [result, *_faultless(game, turns, seat), *_how_lost(game, seat)]
        return Answer(lead, term="perfect play")
    own = [each for each in turns if each.subject.mover == seat]
    errors = [each for each in own if erred(each)]
    answer = moves.about_the_move(turn, [result, *_account(turn, turns), count_of(errors)])
    each_one = [f"The {len(errors)} mistakes:", *map(error_line, errors)] if errors[1:] else []
    rows = [*_how_lost(game, seat), *each_one, last_chance(game, own)]
    recap = "\n".join(map(capital, filter(None, rows)))
    return replace(answer, values=f"{answer.values}\n{recap}".strip())


def should_have(game: Analysis, query: Query) -> Answer:
    """Of a whole game: at its turning point, or else at the player's last move."""
    if game.subject.move:
        return moves.should_have(game, query)
    turns = [turn for turn in graded_moves(game) if turn.subject.mover == query.seat]
    if not turns:
        return Answer([any_game.no_move(game.subject, query.seat or 0)])
    return moves.should_have(turning_point(turns, query.seat or 0) or turns[-1], query)


def review_card(game: Analysis, turns: Sequence[Analysis], chart: Picture | None) -> Card:
    subject, lead = game.subject, headline(game, turns)
    players = " vs ".join(_player(game, seat) for seat in (0, 1))
    summary = _account(lead, turns) if lead else [tally(game, turns), lost_from_the_start(turns)]
    labels = {len(turn.subject.line.moves): _label(turn) for turn in turns if erred(turn)}
    has_theory = any(erred(turn) and not blundered(turn) for turn in turns)
    return card(
        f"### Review\n{small(f'{capital(players)} · {result_of(subject)}')}\n{sentences(*summary)}",
        Divider(),
        "\n".join(_lines(turns)),
        chart,
        small(f"{BLUNDER} {IN_THEORY}" if has_theory else BLUNDER),
        *review_controls(subject, len(lead.subject.line.moves) if lead else None, labels),
    )


def _account(turn: Analysis, turns: Sequence[Analysis]) -> Iterator[str | None]:
    subject, facts = turn.subject, turn.facts
    who, name = subject.name(subject.mover), turn.game.words.move(facts.move)
    played = f"{who} played **{name}**, which {meaning(facts.verdict)}"
    if blundered(turn):
        yield f"**Move {subject.number} was the blunder:** {played}."
        yield judging.flaw(turn, facts.move) and judging.effect(turn, facts.move)
    else:
        yield f"{who} made **no blunder** that could be seen at the board."
        yield f"In theory move {subject.number} was the error: {played}."
    yield judging.remedy(turn, facts)
    own = [each for each in turns[: turns.index(turn)] if each.subject.mover == subject.mover]
    slips = [t for t in own if t.facts.grade is Grade.MISTAKE and t.facts.verdict.outcome < 0]
    if slips and facts.verdicts[facts.best[0]].outcome < 0:
        yield f"In theory the game had been lost since move {slips[-1].subject.number}."


def _how_lost(game: Analysis, seat: int) -> Iterator[str]:
    """For those who mean to ask how the other player won."""
    if game.subject.state.is_terminal() and winner_of(game.subject) == 1 - seat:
        ending = finish.winning_line(game, 1 - seat), *finish.why_unstopped(game)
        yield sentences(*ending).replace("**", "")


def count_of(errors: Sequence[Analysis]) -> str:
    subject, numbers = errors[0].subject, [str(turn.subject.number) for turn in errors]
    if len(errors) == 1:
        return f"Move {numbers[0]} was {subject.whose(subject.mover)} only mistake."
    made = f"{subject.name(subject.mover)} made {len(errors)} mistakes in all"
    return f"{made}, on moves {listed(numbers)}."


def _faultless(game: Analysis, turns: Sequence[Analysis], seat: int) -> Iterator[str | None]:
    subject = game.subject
    if not subject.line.played(seat):
        yield any_game.no_move(subject, seat)
        return
    reason = f"none of {game.say.own(seat)} moves made the result of best play worse"
    if slow := [str(t.subject.number) for t in turns if t.subject.mover == seat and is_slow_win(t)]:
        reason += f", though there was a faster win on move{'s' * (len(slow) > 1)} {listed(slow)}"
    yield f"{subject.name(seat)} made **no mistake**: {reason}."
    theirs = [turn for turn in turns if turn.subject.mover != seat]
    has_lost = winner_of(subject) == 1 - seat
    yield (None if has_lost else turning_point_note(theirs)) or lost_from_the_start(turns)


def last_chances(turns: Sequence[Analysis]) -> Iterator[str]:
    """The last that could be seen at the board, then the last in theory, if that was earlier."""
    is_told = False
    for turn in reversed(turns):
        facts, subject = turn.facts, turn.subject
        whose, is_seen = subject.whose(subject.mover), loses_in_sight(facts.verdict)
        move, instead = f"**move {subject.number}**", f"instead of {turn.say.moves([facts.move])}"
        if holding := judging.holding(facts):
            held = f"{turn.say.moves(holding, 'or')}, {instead}, would have held at least a draw"
            yield f"{'' if is_seen else 'In theory '}{whose} last chance was {move}: {held}."
            return
        if not is_told and judging.blundered(facts) and (lasting := judging.lasting(facts)):
            lasted = f"{turn.say.moves(lasting, 'or')}, {instead}, would have avoided a loss"
            longer = f"{subject.name(subject.mover)} could have lasted longer"
            yield f"On {move} {longer}: {lasted} within {plies(SIGHT)}."
            is_told = True
    for subject in (turn.subject for turn in turns[:1]):
        yield f"Against perfect play {subject.name(subject.mover)} had been lost from the start."


def last_chance(game: Analysis, turns: Sequence[Analysis]) -> str | None:
    """Of all one player's moves, if the last of them left the game lost, and it has stayed so."""
    if not turns or turns[-1].facts.verdict.outcome >= 0:
        return None
    subject, seat = game.subject, turns[-1].subject.mover
    if subject.state.is_terminal():
        is_lost = winner_of(subject) == 1 - seat
    else:
        is_lost = game.value.outcome == (-1 if subject.mover == seat else 1)
    return [*last_chances(turns)][-1] if is_lost else None


def lost_from_the_start(turns: Sequence[Analysis]) -> str | None:
    """How a game can be lost with no mistake: from a typed board, or by moving second."""
    subject, facts = turns[0].subject, turns[0].facts
    if not (outcome := facts.verdicts[facts.best[0]].outcome):
        return None
    winner = subject.whom(subject.mover if outcome > 0 else 1 - subject.mover)
    return f"With best play the starting position was already a win for {winner}."


def tally(game: Analysis, turns: Sequence[Analysis]) -> str:
    errors = [sum(erred(t) for t in turns if t.subject.mover == seat) for seat in (0, 1)]
    if not any(errors):
        return "**Nobody made a mistake.** No move changed the result of best play."
    counts = [counted(each, "mistake") if each else "no mistake" for each in errors]
    made = (f"{game.subject.name(seat)} made {counts[seat]}" for seat in (0, 1))
    return f"**{capital(' and '.join(made))}.**"


def _player(game: Analysis, seat: int) -> str:
    name, side = game.subject.name(seat), game.subject.adapter.sides[seat]
    shown = {"I": "Plybot", side: "a former member"}.get(name, name)
    return f"{shown} ({side})"


def _name(turn: Analysis) -> str:
    return turn.say.steps([turn.facts.move])


def _label(turn: Analysis) -> str:
    return f"{_name(turn)}, {'a blunder' if blundered(turn) else 'a mistake in theory'}"


def _lines(turns: Sequence[Analysis]) -> Iterator[str]:
    """A line for each error, and one for each run of moves between them."""
    for is_error, group in groupby(turns, erred):
        first, *rest = group
        if is_error:
            yield from map(error_line, (first, *rest))
        elif rest:
            yield f"`{first.subject.number}–{rest[-1].subject.number}` no mistake"
        else:
            yield f"`{first.subject.number}` {_name(first)}: no mistake"


def error_line(turn: Analysis) -> str:
    grade = "**blunder**" if blundered(turn) else "mistake in theory"
    return f"`{turn.subject.number}` {_name(turn)}: {grade}; {_better(turn)}"


def _better(turn: Analysis) -> str:
    best = turn.say.moves(turn.facts.best, "or")
    if turn.value.outcome >= 0:
        return f"{best} was best"
    return f"{best} would have held out longest, though the game was already lost in theory"
