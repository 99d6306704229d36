"""The readings of a question about a game, given its kind."""

import re
from dataclasses import replace

from bot.cards import RefusalError
from bot.explaining.game_questions import locked, whole_game
from bot.explaining.game_questions.queries import asked_at
from bot.explaining.game_questions.question import WITH_A_TOTAL, Asked, Question
from bot.explaining.game_questions.ranking import FAMILIES, is_counted, ranked, said_movers
from bot.explaining.game_questions.timeline import Turn
from bot.explaining.questions.query import (
    ABOUT_A_MOVE,
    ABOUT_A_MOVES_SEARCH,
    ABOUT_A_PATH,
    ABOUT_A_SEARCH,
    ABOUT_THE_GAME,
    ABOUT_THE_PLAY,
    AT_THE_WORST,
    Kind,
    Query,
)
from bot.explaining.questions.reading import NO_MORE

PLIES_AT_A_TIME = 6  # of a line that "and then?" continues
SURE, WORTH_A_BUTTON = 0.55, 0.1  # chances of a turn
FOLLOW_UPS = {Kind.THEN, Kind.MORE, Kind.SIMPLER}
TIMELESS = {Kind.CLUE, Kind.DICE_ODDS, Kind.TURN_ODDS, Kind.WHEN_TO_HOLD, Kind.TRAP}
# What these ask is mostly how the search works, which one turn shows as well as another.
ALIKE_AT_ANY_TURN = {
    Kind.MAX,
    Kind.SCORE,
    Kind.EVALUATION,
    Kind.CONFIDENCE,
    Kind.FORESIGHT,
    Kind.BELIEF,
    Kind.TREE,
    Kind.SIZE,
    Kind.ITERATION,
    Kind.ORDERING,
}
TAKING_A_MOVE = {Kind.WHAT_IF, Kind.WHY_NOT, Kind.BELIEF, *ABOUT_A_MOVES_SEARCH}
OF_ONE_MOVE = {Kind.HABIT: Kind.METHOD, Kind.OTHER_GAME: Kind.OTHER_SEARCH}
_AVERAGE = re.compile(r"average|expected|mean\b|typical|usual|per turn")
_SUPPOSING = {
    Kind.THEN: "",
    Kind.JUDGE: r"\bshould \w+ have\b",
    **dict.fromkeys((Kind.STANDING, Kind.SAVE, Kind.MISSED_WIN), r"\b(?:if|by \w+ing|instead)\b"),
}
_ONLY_WHY = re.compile(r"(?:but |ok,? )?why (?:there|that(?: one)?)\W*")
_ERROR = re.compile(
    r"\b(?:blunder|mistake|worst move|losing move|saved|avoided|f[ae]ll for|walk(?:ed)? into|lost)"
)


def locate(question: Question) -> list[Asked]:
    """The likeliest reading first, then any other position that the words could mean."""
    if question.kind is Kind.RULES and _supposes_a_throw(question):
        question = replace(question, kind=Kind.WHAT_IF)
    elif not question.aspect:
        question = replace(question, kind=_as_meant(question))
    kind, now = question.kind, question.now
    if kind in ABOUT_A_PATH:
        raise RefusalError("That sounds like a question on a path search. Run `/search` first.")
    if kind in FOLLOW_UPS:
        return _follow_up(question)
    if kind in ABOUT_THE_GAME | ABOUT_THE_PLAY:
        return [whole_game.asked_about(question)]
    if now.is_locked:
        return [locked.asked_about(question)]
    found = _with_no_turn_to_find(question)
    return [found] if found else _at_the_likeliest_turns(question)


def _with_no_turn_to_find(question: Question) -> Asked | None:
    kind, now, game, said = question.kind, question.now, question.game, question.said
    *made, to_come = game.turns
    if kind is Kind.TRAP and now.is_over:
        return _for_the_next_game(question)
    if kind in TIMELESS:
        number = question.number(kind)
        is_plain = kind is not Kind.TURN_ODDS or question.aspect or _AVERAGE.search(question.text)
        return Asked(now, Query(kind, number=number), bool(number or is_plain))
    if kind is Kind.OPEN_LINES and not (question.which and question.which.is_a_time):
        return asked_at(question, to_come)
    if kind is Kind.TACTIC and question.aspect and made:
        seat = game.seat(said.owner, said.anyone)
        return Asked(game.subject(made[-1]), Query(kind, seat=seat, tactic=said.tactic))
    totals = (float(n) for turn in made for n in game.explainer.totals(game.state(turn)))
    total = question.total if kind is Kind.EXPECTATION and now.is_over and made else None
    if total and total not in totals:
        return Asked(game.subject(made[0]), Query(kind, number=total))
    return None if question.aspect and kind is not Kind.OTHER_SEARCH else _at_the_worst(question)


def _for_the_next_game(question: Question) -> Asked:
    """A trap from the asker's first turn, if the bot's replies can be foretold."""
    now = question.now
    if question.suits(Kind.THEN) and now.bot is not None and (own := now.line.played(1 - now.bot)):
        return Asked(replace(now, line=now.line.before(own[0])), Query(Kind.TRAP))
    return Asked(now, Query(Kind.BEATABLE))


def _at_the_likeliest_turns(question: Question) -> list[Asked]:
    (turn, chance), *others = ranked(question)
    _check_exists(question, turn)
    spells = question.game.spells  # one roll of a turn stands for the rest
    chance += sum(each for t, each in others if (spells[t], t.made) == (spells[turn], turn.made))
    first, made = asked_at(question, turn), question.made
    # A move that was never made would be denied at any turn.
    own = (each for each in question.game.turns if each.mover == turn.mover)
    is_denied = made and not any(question.was_made(made, each) for each in own)
    is_alike = question.kind in ALIKE_AT_ANY_TURN or (is_denied and first.query.kind is Kind.WHY)
    is_sure = first.sure and chance > 0 and (chance >= SURE or bool(is_alike))
    is_timeless = question.kind is Kind.WHAT_IF and not (question.said.tense or question.which)
    worth = WORTH_A_BUTTON / (1000 if is_timeless else 1)  # "what about the centre?" may be either
    rest = (asked_at(question, turn) for turn, each in others[:1] if each >= worth)
    return [first._replace(sure=is_sure), *(each for each in rest if each.sure)]


def _as_meant(question: Question) -> Kind:
    """The words can settle what the classifier could not see."""
    kind, text = question.kind, question.text
    if again := _asked_again(question):
        return again
    if question.last and kind is Kind.WHY and _ONLY_WHY.fullmatch(text):
        return Kind.MORE
    if kind is Kind.WHAT_IF and _goes_on_supposing(question):
        return Kind.THEN
    if kind is Kind.WENT_WRONG and not question.now.line.moves and question.now.match is None:
        return Kind.STANDING  # "why is X losing?", of a typed board
    if kind in OF_ONE_MOVE and not question.suits(kind):
        return OF_ONE_MOVE[kind]
    return _with_its_move(question)


def _with_its_move(question: Question) -> Kind:
    """A named move makes some kinds into others."""
    said, kind, text = question.said, question.kind, question.text
    is_named = any(
        each.role == "plain" and (each.name.choice or (each.place and each.place.owner))
        for each in said.moves
    )
    is_past = said.tense != "next" and not question.likely("now")
    if kind is Kind.PLAN and (said.which or is_named) and is_past:
        return Kind.WHY
    if (kind is Kind.MORE and (question.last is None or is_named)) or (
        kind is Kind.HABIT and question.total is not None
    ):
        return Kind.WHY
    if is_named and re.search(_SUPPOSING.get(kind, "$^"), text):
        return Kind.WHAT_IF
    return Kind.EVALUATION if kind is Kind.HEURISTIC else kind


def _asked_again(question: Question) -> Kind | None:
    """A fragment, such as "and the centre?", is the last question about something else."""
    said, last = question.said, question.last
    if not (said.is_fragment and last and len(said.moves) < 2):
        return None
    kind = last.query.kind
    if question.kind is Kind.BEST or (question.kind in ABOUT_A_SEARCH and not said.goes_on):
        return None  # "roll or hold?" and "one rollout" are whole questions
    if said.search or said.depth:
        return kind if kind is Kind.EFFORT else Kind.OTHER_SEARCH
    if said.moves and not (said.owner and said.moves[0].role == "made"):
        is_kept = kind in TAKING_A_MOVE or (question.total and last.subject.move)
        return kind if is_kept or _is_another_made(question, last) else Kind.WHAT_IF
    return kind if (said.which or said.anyone) and kind not in (*FOLLOW_UPS, Kind.TERM) else None


def _is_another_made(question: Question, last: Asked) -> bool:
    """ "And column 2?", after a verdict, if that player did play it."""
    own = (turn for turn in question.game.turns if turn.mover == last.subject.mover)
    is_a_verdict = last.query.kind in (Kind.JUDGE, Kind.TACTIC) and question.has_places
    return is_a_verdict and any(question.was_made(question.said.moves, turn) for turn in own)


def _supposes_a_throw(question: Question) -> bool:
    """ "What if I get a 1?" is answered for the position, which shows the rule."""
    if question.total is not None:  # in a question on the rules, it may be the banked score
        return False
    is_open = not (question.now.is_over or question.now.is_locked)
    is_a_what_if = re.match(r"what (?:happens )?if", question.text)
    return bool(is_open and is_a_what_if and question.game.explainer.luck_in(question.text))


def _goes_on_supposing(question: Question) -> bool:
    """As in "would I still have lost after that?"."""
    said, last = question.said, question.last
    adds_nothing = not (said.moves or said.which or said.negated) and said.tactic in (None, "win")
    was_supposing = last and last.query.kind in (Kind.WHAT_IF, Kind.THEN, Kind.SHOULD_HAVE)
    return bool(was_supposing and adds_nothing and question.suits(Kind.THEN))


def _mover(question: Question) -> int | None:
    return next((seat for cue, seat in said_movers(question).items() if cue != "remark"), None)


def _check_exists(question: Question, turn: Turn) -> None:
    """Refuses a question about a move that has not been made."""
    game, which, total = question.game, question.which, question.total
    seat = _mover(question)
    if (
        which
        and not question.said.is_counting_loosely
        and not any(is_counted(question, which, each) for each in game.turns)
    ):
        game.refuse(seat)
    can_suppose = turn.made is None and question.kind in WITH_A_TOTAL
    is_needed = question.kind in ABOUT_A_MOVE and not can_suppose
    theirs = (game.state(each) for each in game.turns if seat in (None, each.mover))
    if (
        total is not None
        and is_needed
        and all(total not in game.explainer.totals(s) for s in theirs)
    ):
        game.refuse_total(seat, total)
    is_past = question.said.tense == "past" and question.kind in ABOUT_A_MOVE
    is_of_a_hint = question.kind is Kind.WHY_NOT and question.now.match is None
    if turn.made is None and is_past and not (question.now.line.decisions(seat) or is_of_a_hint):
        game.refuse(seat)


def _at_the_worst(question: Question) -> Asked | None:
    said, kind, game = question.said, question.kind, question.game
    if kind is Kind.SHOULD_HAVE:
        last = question.last and question.last.subject
        is_pinned = last and last.move and _mover(question) in (None, last.mover)
        if is_pinned or said.moves or question.which or question.total or said.is_of_resigning:
            return None
        return Asked(question.now, Query(kind, seat=whole_game.at_fault(question)))
    if kind not in AT_THE_WORST or said.moves or question.which:
        return None
    seat = game.seat(said.owner, said.anyone, "bot")
    if seat is None or not _ERROR.search(question.text):
        return None
    if kind is Kind.WHY and seat != question.now.bot:  # a person's reasons cannot be computed
        return Asked(question.now, Query(Kind.WENT_WRONG, seat=seat))
    if turns := [each for each in game.turns[:-1] if each.mover == seat]:
        return Asked(question.now, asked_at(question, turns[-1]).query._replace(seat=seat))
    return None


def _follow_up(question: Question) -> list[Asked]:
    last, kind = question.last, question.kind
    if last and last.query.kind is Kind.TERM:
        raise RefusalError(NO_MORE)
    if kind is Kind.THEN:
        return _continuation(question)
    if kind is Kind.MORE and last and last.query.kind is Kind.STATUS and question.now.is_over:
        return locate(replace(question, kind=Kind.HOW_WON))
    if (
        kind is Kind.MORE
        and last
        and last.query.kind is Kind.MUST_BLOCK
        and question.suits(Kind.THEN)
    ):
        return [Asked(last.subject, Query(Kind.WHAT_IF, tactic="block", negated=True))]
    subject, query, _ = last or locate(replace(question, kind=Kind.WHY))[0]
    return [Asked(subject, query._replace(length="details" if kind is Kind.MORE else "simple"))]


def _continuation(question: Question) -> list[Asked]:
    if question.last is None or question.now.is_locked:
        return locate(replace(question, kind=Kind.PLAN))
    subject, query, _ = question.last
    if not question.suits(Kind.THEN):  # no line can be foretold, so it is what did come next
        later = [turn for turn in question.game.turns if turn.ply > len(subject.line.moves)]
        following = question.game.subject(later[0]) if later else question.now
        return [Asked(following, Query(Kind.WHY if following.move else Kind.PLAN))]
    if query.kind is Kind.SHOULD_HAVE:
        query = Query(Kind.THEN, option="best")
    elif query.kind not in (Kind.WHAT_IF, Kind.THEN):
        query = Query(Kind.THEN, query.moves[:1] if query.kind in FAMILIES else ())
    plies = (query.number or 0) + PLIES_AT_A_TIME
    return [Asked(subject, query._replace(kind=Kind.THEN, length="", number=plies))]
