"""Which turn of a game a question is about: the one that its words clash with least.

Each clash has a cost, in natural-log odds, so a turn's chance is in proportion to e^−cost.
"""

import re
from collections.abc import Iterable, Iterator
from math import exp

from bot.explaining.game_questions.costs import COSTS
from bot.explaining.game_questions.describing import TRUST, described_turns
from bot.explaining.game_questions.question import OF_A_MADE_MOVE, WITH_A_TOTAL, Question
from bot.explaining.game_questions.timeline import Turn
from bot.explaining.questions.numbering import Which
from bot.explaining.questions.people import Person
from bot.explaining.questions.query import ABOUT_A_MOVE, ABOUT_A_SEARCH, Kind
from bot.explaining.questions.references import Reference

SHORTLIST = 5  # turns whose tactics are worked out, which takes longer than all the rest
HOPELESS = 10  # more than the tactics could make up
SINGLED_OUT = 0.65  # the chance that a description gives one turn, from which it counts in full
FAMILIES = {
    **dict.fromkeys((Kind.WHY, Kind.WHY_NOT), "why"),
    **dict.fromkeys((Kind.JUDGE, Kind.TACTIC, Kind.SHOULD_HAVE), "judge"),
    **dict.fromkeys((Kind.WHAT_IF, Kind.COMPARE, Kind.BEST), "what-if"),
    **dict.fromkeys(ABOUT_A_SEARCH, "search"),
    Kind.SCORE: "score",
    Kind.EXPECTATION: "roll",
    Kind.BELIEF: "belief",
}
MOVED_BY_THE_SUBJECT = {
    *(Kind.WHAT_IF, Kind.COMPARE, Kind.BEST, Kind.WHICH_MOVES, Kind.MUST_BLOCK, Kind.SAVE),
    *ABOUT_A_MOVE,
}
NEEDING_A_TURN = {Kind.COMPARE, Kind.MUST_BLOCK, Kind.THREATS, Kind.WHICH_MOVES}
USUAL_MOVERS: dict[str, Person] = {
    "why": "bot",
    "search": "bot",
    "score": "bot",
    "judge": "asker",
    "what-if": "asker",
}
CONTRADICTIONS = {
    "now, past tense: what-if",
    "not that number",
    "not that total",
}

BY_NAME = "against a move's name"
_OF_MY_MOVE = re.compile(r"\b(?:i (?:would|was going to|will)|me to|me \w+ing)\b")

Clashes = dict[Turn, list[str]]


def ranked(question: Question) -> list[tuple[Turn, float]]:
    """The likeliest turns, each with its chance. One that contradicts the words has none."""
    clashes, described = clashes_of(question), _by_description(question)
    rough = {turn: cost_of(each) - described.get(turn, 0) for turn, each in clashes.items()}
    limit = min(rough.values()) + HOPELESS
    shortlist = sorted((t for t in rough if rough[t] < limit), key=rough.__getitem__)[:SHORTLIST]
    costs = {turn: rough[turn] + cost_of(in_tactics(question, turn)) for turn in shortlist}
    least = min(costs.values())
    odds = {turn: exp(least - costs[turn]) for turn in sorted(costs, key=costs.__getitem__)}
    total = sum(odds.values())
    return [
        (turn, each / total * CONTRADICTIONS.isdisjoint(clashes[turn]))
        for turn, each in odds.items()
    ]


def clashes_of(question: Question) -> Clashes:
    family = FAMILIES.get(question.kind, "position")
    movers = said_movers(question)
    is_told = movers.keys() - {"remark"}
    is_anyones = question.which and question.which.numbered  # "move 5"
    if not (is_told or is_anyones) and (usual := USUAL_MOVERS.get(family)):
        said = question.said
        remarker = said.remarker if family == "judge" and len(said.people) < 2 else None
        movers = {**movers, "usual": question.game.seat(remarker, usual)}
    return {
        turn: [
            *_in_time(question, family, turn),
            *_in_talk(question, family, turn),
            *_in_mover(movers, family, turn),
            *_in_moves(question, turn),
            *_in_anchors(question, turn),
            *_in_numbers(question, turn),
        ]
        for turn in reversed(question.game.turns)
    }


def said_movers(question: Question) -> dict[str, int | None]:
    """Whose turn it is about, by each cue that the words give: the surest first."""
    said, kind, which = question.said, question.kind, question.which
    named = [each.by for each in (*question.made, *question.supposed[:1]) if each.by is not None]
    is_of_the_one_before = (which and which.after) or any(
        each.by == said.owner for each in question.after
    )
    # In "would you win if I played 3?" and "what did you search?" the subject makes no move.
    is_the_mover = isinstance(said.person, int) or (
        kind in MOVED_BY_THE_SUBJECT
        and not (kind is Kind.WHAT_IF and question.supposed and said.person not in named)
    )
    cues = {
        "owner": None if is_of_the_one_before else said.owner,
        "name": named[0] if named and kind not in ABOUT_A_SEARCH else None,
        "subject": said.person if is_the_mover else None,
        "remark": None if said.person or said.owner or named else said.remarker,
    }
    if kind is Kind.JUDGE and any(each.role == "made" and each.by for each in question.made):
        cues = {"owner": question.made[0].by}  # "did my 3 set you up?"
    if kind is Kind.FORESIGHT and _OF_MY_MOVE.search(question.text):
        cues = {"owner": "asker"}
    if kind is Kind.BELIEF:
        cues = {"owner": question.knower}
    seats = {cue: question.game.seat(person) for cue, person in cues.items()}
    return {cue: seat for cue, seat in seats.items() if seat is not None}


def is_counted(question: Question, which: Which, turn: Turn) -> str | None:
    """How the move number comes to this turn, if it does."""
    game = question.game
    count = game.spells[turn] if which.of_turns else turn
    made = game.spells[game.turns[-1]].number if which.of_turns else len(game.turns) - 1
    is_named = bool(question.made or question.remarked or question.after) and not which.bound
    is_named = is_named or bool(question.total and which.times)
    if which.ordinal < 0:
        if which.times and question.made and _among_its_like(question, which, turn):
            return "counted among its like"
        if count.back == -which.ordinal:
            return "counted as said"
        return "counted the other way" if count.number - made == which.ordinal else None
    is_alike = is_named and turn.made is not None and _among_its_like(question, which, turn)
    if which.times and is_alike:
        return "counted among its like"
    usual, other = (count.number, count.own) if which.numbered else (count.own, count.number)
    if which.ordinal in (usual, other):
        return "counted as said" if which.ordinal == usual else "counted the other way"
    return "counted among its like, unasked" if is_alike and not which.numbered else None


def _among_its_like(question: Question, which: Which, turn: Turn) -> bool:
    """ "Your second corner", "the first time you had 20": or else, the same move as this."""
    game, made, total = question.game, question.made, question.total

    def is_like(other: Turn) -> bool:
        if total is not None and which.times:
            return game.explainer.totals(game.state(other))[0] == total
        return question.was_made(made, other) if made else other.made == turn.made

    own = [each for each in game.turns[:-1] if each.mover == turn.mover and is_like(each)]
    return own[which.ordinal :][:1] == [turn] and -len(own) <= which.ordinal


def cost_of(clashes: Iterable[str]) -> float:
    return sum(COSTS.get(each, 0) for each in clashes)


def _by_description(question: Question) -> dict[Turn, float]:
    """The classifier's log odds. A move's number settles it, and it has not seen the talk."""
    said, last, which = question.said, question.last, question.which
    follows = (said.goes_on or said.points_back) and last and last.subject.move
    if (which and which.numbered) or said.is_fragment or (follows and not question.made):
        return {}
    if not (odds := question.guess.traits()):
        return {}
    of = {turn: TRUST * each.odds(odds) for turn, each in described_turns(question.game).items()}
    # Words that single out no turn may describe none, as in "how long were you thinking?".
    most = max(of.values())
    favourite = 1 / sum(exp(each - most) for each in of.values())
    return {turn: min(1, favourite / SINGLED_OUT) * each for turn, each in of.items()}


def _in_time(question: Question, family: str, turn: Turn) -> Iterator[str]:
    if turn.made is None:
        yield from _with_now(question, family)
    elif not question.which:
        if (
            question.kind is Kind.BEST
            and question.said.tense != "past"
            and not question.now.is_over
        ):
            yield "a move, but what to play"
        yield from ["an older move"] * (turn.back > 1) + ["older"] * min(turn.back - 1, 6)
        if question.said.is_early and turn.back == 1:
            yield "the latest, but said to be early"


def _with_now(question: Question, family: str) -> Iterator[str]:
    said, is_over, has_ended = question.said, question.now.is_over, question.now.state.is_terminal()
    is_of_a_search = question.kind in ABOUT_A_SEARCH and question.aspect != "board"
    needs_a_turn = question.kind in NEEDING_A_TURN or is_of_a_search
    tense = f"{said.tense} tense" + f": {family}" * (said.tense in ("past", "present"))
    clashes = {
        f"now: {family}": True,
        f"now is over: {family}": has_ended,
        f"now is resigned: {family}": is_over and not has_ended,
        f"now, {tense}": said.tense in ("present", "next") or (said.tense and not is_over),
        "now is over, with no move to make": has_ended and needs_a_turn,
        "now, where the game was resigned": is_over and said.is_of_resigning,
        "now, but said to be a move": said.is_of_a_move,
        "now, but likened to a move": said.likens,
        "now, whose scores have not been shown": family == "score" and question.last is None,
        "now, and said to be this": said.points_here,
        "now, and said to be here": said.says_here,
        "now, but of the bot's search": family in ("search", "score") and said.anyone == "bot",
    }
    return (clash for clash, holds in clashes.items() if holds)


def _in_talk(question: Question, family: str, turn: Turn) -> Iterator[str]:
    said, last = question.said, question.last
    if last is None or (last.subject.move is None and last.query.kind not in FAMILIES):
        return
    if question.made and not question.was_made(question.made, turn):
        return  # "was column 7 bad?" changes the subject
    cues = {"fragment": said.is_fragment, "and": said.goes_on, "that": said.points_back}
    cue = next((cue for cue, is_said in cues.items() if is_said), "no cue")
    if len(last.subject.line.moves) == turn.ply:
        yield f"{'now' if turn.made is None else 'the move'} last talked of: {cue}"
    elif last.subject.move and turn.made is None:
        yield f"now, after talk of a move: {family}"


def _in_mover(movers: dict[str, int | None], family: str, turn: Turn) -> Iterator[str]:
    for cue, seat in movers.items():
        if seat in (None, turn.mover):
            continue
        if cue != "usual":
            yield f"another's {'turn' if turn.made is None else 'move'}: {cue}"
        elif turn.made is not None:
            yield f"not the usual mover: {family}"


def _in_moves(question: Question, turn: Turn) -> Iterator[str]:
    if question.made and not question.was_made(question.made, turn):
        where = "not yet made" if turn.made is None else "not the move made"
        yield f"{where}: {question.made[0].role}"
        yield from [BY_NAME] * question.is_by_name(question.made)
    for each in question.supposed[: 2 if question.kind is Kind.COMPARE else 1]:
        choice, state = set(question.choice(each, turn)), question.game.state(turn)
        if state.is_terminal() or not choice & set(state.actions()):
            yield "illegal now" if turn.made is None else "illegal then"
            yield from [BY_NAME] * (question.is_by_name([each]) and turn.made is not None)
        elif choice == {turn.made}:
            is_alternative = question.kind is Kind.WHY_NOT or (
                question.kind is Kind.WHAT_IF and each.role != "negated"
            )
            yield "the alternative was made" if is_alternative else "the named move was made"


def _in_anchors(question: Question, turn: Turn) -> Iterator[str]:
    """A move that is mentioned on the way is the turn's own or, if the other side's, led to it."""
    game = question.game
    before = game.turns[turn.number - 1] if turn.number else None

    def is_at(each: Reference, at: Turn | None) -> bool:
        return bool(at and game.seat(each.by) in (None, at.mover) and question.was_made([each], at))

    if any(not is_at(each, before) for each in question.after[:1]):
        yield from ["not after that", BY_NAME][: 1 + question.is_by_name(question.after)]
    if before and turn.made is not None and before.own == question.said.mark:
        yield "the reply to its landmark"
    if remarked := question.remarked:
        fits = (is_at(e, turn) or (e.by is not None and is_at(e, before)) for e in remarked)
        if not any(fits):
            where = "now" if turn.made is None else "a move"
            yield f"{where}, apart from a remark: {remarked[-1].role}"
        elif not any(is_at(each, turn) for each in remarked):
            yield "the reply to a remark" + ", judged" * (FAMILIES.get(question.kind) == "judge")


def _in_numbers(question: Question, turn: Turn) -> Iterator[str]:
    game, which, total = question.game, question.which, question.total
    if which:
        counted = game.turns[turn.number - 1] if which.after else turn
        is_theirs = not which.after or game.seat(question.said.owner) in (None, counted.mover)
        how = (
            counted.ply <= turn.ply - which.after
            and is_theirs
            and is_counted(question, which, counted)
        )
        is_the_end = which.bound == "end" and turn.made is None and question.now.is_over
        missed = "not that number" + ", loosely" * question.said.is_counting_loosely
        yield how or ("the end" if is_the_end else missed)
        if which.of_turns and which.before:
            yield from ["not the start of its turn"] * (game.spells[turn].first != turn)
        elif which.of_turns and game.spells[turn].last != turn:
            yield "not the decision that ended its turn"
    if scores := question.scores:
        if scores != game.explainer.scores(game.state(turn)):
            yield "not those scores"
        elif total is None and turn.number and scores == game.scores_at(turn.number - 1):
            yield "not when the scores became those"
    if total is not None:
        totals = game.explainer.totals(game.state(turn))
        if total not in totals[:1]:
            can_suppose = turn.made is None and question.kind in WITH_A_TOTAL
            missed = "a supposed total" if can_suppose else "not that total"
            yield "a score for a total" if total in totals else missed


def in_tactics(question: Question, turn: Turn) -> Iterator[str]:
    state, kind, tactic = question.game.state(turn), question.kind, question.said.tactic
    if tactic is None or state.is_terminal() or not question.has_places:
        return
    named = [question.choice(each, turn) for each in question.supposed[:1]]
    did = turn.made is not None and question.does_as_said(turn, turn.made)
    if kind in (Kind.WHAT_IF, Kind.WHY_NOT, Kind.MUST_BLOCK):
        moves = [move for move in state.actions() if all(move in each for each in named)]
        if not any(question.does_as_said(turn, move) for move in moves):
            yield "no move does that" if tactic != "win" else "no move wins"
        elif did and not named and question.said.negated == (kind is Kind.WHY_NOT):
            yield "the move made did that"
    elif kind in OF_A_MADE_MOVE and tactic != "win" and not did:
        yield "the move made did not"
