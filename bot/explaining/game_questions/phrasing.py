"""A query as the question that it stands for, in the asker's voice.

This heads each answer, labels "Did you mean" and fills autocomplete, so it holds no markdown or
mention, and it reads back as the same query.
"""

import re
from dataclasses import replace
from typing import Any

from bot.explaining.controls import CONTROLS
from bot.explaining.explainer import Explainer
from bot.explaining.game_questions.templates import (
    BEING,
    DOING,
    LEGENDS,
    SEARCHES,
    TEMPLATES,
    WHICH,
)
from bot.explaining.questions.numbering import ORDINALS
from bot.explaining.questions.query import ABOUT_A_MOVE, AT_THE_WORST, TECHNIQUES, Kind, Query
from bot.explaining.subject import Subject
from bot.text import listed, signed


def phrase(explainer: Explainer[Any], subject: Subject[Any], query: Query) -> str:
    if aspect := explainer.aspect_of(subject, query):
        return _filled(aspect.question, explainer, subject, query)
    is_numbered = query.number is not None and query.kind not in (Kind.TURN_ODDS, Kind.SIZE)
    if subject.is_locked and (query.kind in ABOUT_A_MOVE or is_numbered):
        return _while_locked(explainer, subject, query)
    if query.kind is Kind.WHAT_IF:
        return _what_if(explainer, subject, query)
    if query.kind is Kind.CONTROLS:
        return CONTROLS[query.option][0]
    return _filled(TEMPLATES[query.kind], explainer, subject, query)


def _filled(template: str, explainer: Explainer[Any], subject: Subject[Any], query: Query) -> str:
    who = _who(subject, subject.mover if query.seat is None else query.seat)
    made = explainer.wording((subject.move.action,)) if subject.move else None
    first, second = [*map(explainer.wording, filter(None, query.moves)), None, None][:2]
    doing = first.do if first else DOING[query.tactic][0] if query.tactic else made and made.do
    number, when = query.number, _when(explainer, subject, query)
    name = first and first.name
    is_of_both = query.kind is Kind.OPEN_LINES and query.seat is None
    return template.format(
        who=who,
        whom="each player" if is_of_both else "me" if who == "I" else who,
        whose=_whose(who),
        do=doing or "go wrong",
        when=when,
        be="was" if subject.move else "is",
        at=f" {when}" if subject.move else "",
        before=f"before move {subject.number}" if subject.move else "now",
        then=f" before move {subject.number}" if subject.move else "",
        number=subject.number,
        figure=f"{number or 0:g}",
        move=made and made.name,
        named=name,
        second=second and second.name,
        of=f" of {name}" if first else "",
        under=f" under {name}" if first else "",
        was_that=(
            f"Would {name} {when} have been"
            if first
            else f"Was {_whose(who)} move {subject.number}, {made and made.name},"
        ),
        a_tactic=BEING[query.tactic] if query.tactic else "forced",
        which=WHICH.get(query.option),
        rolls=f"in {number:g} rolls" if number and number > 1 else "on a roll",
        holding=(
            "When is it best to hold?"
            if number is None
            else f"Is holding at {number:g} the best strategy?"
        ),
        score="the sign of a score" if query.option == "sign" else _score(name, number),
        effort=_effort(subject, query, when),
        search=_search(query),
        foresight=(
            "When did you first see a win?"
            if query.tactic
            else f"What could you see coming {when}?"
        ),
        saving=(
            f"Could {who} have saved the game{f' {when}' if subject.move else ''}?"
            if subject.move or subject.is_over
            else f"Can {who} still save the game?"
        ),
        rating=_rating(who, name, query),
        history=_history(subject, who, name, query),
        opening=f"Is {name} a good opening" if first else "What is the best opening",
        place=f"What makes {name} worth more or less" if first else "Which places are worth most",
        threats=f"Can {who} make a fork" if query.tactic else "What is threatened",
        lines=f"Which lines through {name} are" if first else _lines(query.option),
        line=re.sub(r"(?=\d)", " ", query.option) or "line",
        extent=("from the start" if query.option == "start" else when)
        + (f", to depth {number:g}" if number else ""),
        turn_odds=(
            f"What is the chance of reaching {number:g} in one turn?"
            if number
            else "How many points does a turn bring on average?"
        ),
        habit=_habit(name, is_of_dice=bool(explainer.totals(subject.state))),
        techniques=_techniques(query),
        an_opening=f"an opening in {name}" if first else "each opening",
        legend=LEGENDS.get(query.option),
        belief=_belief(subject, query, [each.name for each in (first, second) if each]),
    )


def _while_locked(explainer: Explainer[Any], subject: Subject[Any], query: Query) -> str:
    """It names no move but those of the question, since they may be hidden."""
    if query.kind in (Kind.DICE_ODDS, Kind.SCORE, Kind.OTHER_SEARCH, Kind.WHEN_TO_HOLD, Kind.RATE):
        return phrase(explainer, replace(subject, match=None), query)
    if query.seat is None or (query.kind in ABOUT_A_MOVE and query.seat != subject.asker):
        return (
            "Why was the last move made?"
            if query.kind in (Kind.WHY, Kind.WHY_NOT)
            else "Was that a good move?"
        )
    who, index = _who(subject, query.seat), int(-1 if query.number is None else query.number)
    nth = (
        "last"
        if index == -1
        else f"{ORDINALS[min(abs(index) - (index < 0), 19)]}{' last' * (index < 0)}"
    )
    named = explainer.wording(query.moves[0]) if query.moves else None
    if named and query.kind in (Kind.WHAT_IF, Kind.WHY_NOT):
        return f"What if {who} had {named.done} on {_whose(who)} {nth} move?"
    if query.kind is Kind.SHOULD_HAVE:
        return f"What should {who} have played on {_whose(who)} {nth} move?"
    move = f"move in {named.name}" if named else f"{nth} move"
    return f"Was {_whose(who)} {move} a good one?"


def _what_if(explainer: Explainer[Any], subject: Subject[Any], query: Query) -> str:
    who, when = _who(subject, subject.mover), _when(explainer, subject, query)
    do, done = (
        explainer.wording(query.moves[0])[1:] if query.moves else DOING[query.tactic or "win"]
    )
    step = not explainer.totals(subject.state)  # with a turn total, one player moves on and on
    movers = (_who(subject, (subject.mover + turn * step) % 2) for turn in range(len(query.moves)))
    replies = "".join(
        f", then {mover} " + _conjugated(mover, explainer.wording(choice).do)
        for mover, choice in list(zip(movers, query.moves, strict=True))[1:]
        if choice
    )
    if query.option:  # the face of a die
        do, done = (f"{verb} a {query.option}" for verb in (do, done))
    no = "not " * query.negated
    if subject.move:
        return f"What if {who} had {no}{done} {when}{replies}?"
    verb = f"{'do ' * query.negated}{no}{do}" if who in ("I", "you") else f"were {no}to {do}"
    return f"What if {who} {verb} {when.replace('now', 'next')}{replies}?"


def _conjugated(who: str, do: str) -> str:
    verb, space, rest = do.partition(" ")
    return do if who in ("I", "you") else f"{verb.replace('try', 'trie')}s{space}{rest}"


def _who(subject: Subject[Any], seat: int) -> str:
    return {"I": "you", "you": "I"}.get(subject.name(seat), subject.adapter.sides[seat])


def _whose(who: str) -> str:
    return {"I": "my", "you": "your"}.get(who, f"{who}'s")


def _when(explainer: Explainer[Any], subject: Subject[Any], query: Query) -> str:
    """With the turn total, in a game that has one."""
    total = next(iter(explainer.totals(subject.state)), None)
    if query.kind in (Kind.WHAT_IF, Kind.BEST, Kind.COMPARE, Kind.EXPECTATION) and query.number:
        total = int(query.number) if total is not None else None
    if query.kind in AT_THE_WORST and query.seat is not None and not subject.move:
        return f"at {_whose(_who(subject, query.seat))} worst move"
    when = subject.when if subject.move else "now"
    return when if total is None else f"at {total} {when}"


def _score(move: str | None, number: float | None) -> str:
    if number is not None:
        return f"a score of {signed(number, 0 if number % 1 == 0 else 2)}"
    return f"the score of {move}" if move else "the score"


def _effort(subject: Subject[Any], query: Query, when: str) -> str:
    if query.option == "game":
        return "How many positions did you search in the whole game?"
    if query.option == "time":
        return f"How long {'did' if subject.move else 'does'} the search take {when}?"
    return f"How many positions are searched {when}?"


def _search(query: Query) -> str:
    if query.number is None:
        return SEARCHES.get(query.option, query.option)
    if query.option == "mcts":
        return f"MCTS with {query.number:g} simulations"
    return (
        f"{query.option if 'a' in query.option and query.option not in SEARCHES else 'a search'} at"
        f" depth {query.number:g}"
    )


def _rating(who: str, place: str | None, query: Query) -> str:
    if query.seat is None:
        return "Who played better?"
    if count := int(query.number or 0):
        return f"How good were {_whose(who)} {'last' if count < 0 else 'first'} {abs(count)} moves?"
    return (
        f"How good were {_whose(who)} moves in {place}?" if place else f"How well did {who} play?"
    )


def _history(subject: Subject[Any], who: str, move: str | None, query: Query) -> str:
    if subject.move:
        return f"What was played {subject.when}?"
    if move:
        return f"When was {move} played?"
    return "Which moves were made?" if query.seat is None else f"Which moves did {who} make?"


def _habit(place: str | None, *, is_of_dice: bool) -> str:
    if is_of_dice:
        return "Why do you roll for as long as you do?"
    return f"Why do you keep playing {place}?" if place else "Why did you make each of your moves?"


def _techniques(query: Query) -> str:
    named = [TECHNIQUES[letter] for letter in query.option if query.kind is Kind.TECHNIQUE]
    return f"Do you use {listed(named, 'or')}?" if named else "Which techniques do you use?"


def _lines(line: str) -> str:
    if line[-1:].isdigit():
        return f"Is a line in {line[:-1]} {line[-1]}"
    return f"Which {line or 'line'}s are"


def _belief(subject: Subject[Any], query: Query, squares: list[str]) -> str:
    knower = subject.mover if subject.move or query.seat is None else query.seat
    when = subject.when if subject.move else "now"
    if subject.name(knower) == "I":
        did = "did" if subject.move else "do"
        return f"What {did} you know about {' or '.join(squares) or 'my marks'} {when}?"
    if not squares:
        return f"Where could the hidden marks be {when}?"
    whole = "all of " * (query.option == "all")
    return f"How likely is it that {whole}{' or '.join(squares)} is taken {when}?"
