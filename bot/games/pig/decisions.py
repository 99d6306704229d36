"""Answers about one decision in Pig: roll or hold, by how much, and what the die then did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from statistics import fmean

from bot.cards import Button, RefusalError
from bot.explaining.answer import Answer
from bot.explaining.history import retry_buttons, step_buttons
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.pig.backup import exact_backup, limited_backup, score, tree_picture, written_out
from bot.games.pig.chances import against_the_other, apart, gap, is_a_choice, other_than
from bot.games.pig.names import WORDINGS
from bot.model.match import Line
from bot.model.search_record import LIMITED, SearchRecord
from bot.text import EXACTLY, capital, signed
from engine.analysis.value_iteration import action_chances, best_of, holding_total
from engine.games.pig import BUST, ROLL, Pig

MEAN_GAIN = 4  # of a roll that is not a 1: the mean of 2 to 6
HIGHEST_FACE = 6


def why(subject: Subject[Pig], query: Query) -> Answer:
    """Also "why not the other?", since there are only two moves."""
    if subject.move is None:
        return best(subject, query)
    state, made, who = subject.state, subject.move.action, subject.name(subject.mover)
    did = f"{who} {WORDINGS[made].done} at {state.turn_total} {subject.when}"
    if made == ROLL and not state.turn_total:
        lead = [f"{did} because every turn starts with a roll: there is nothing yet to hold."]
    elif record := limited(subject):
        lead = [f"{did} because {believed(record, made)}.", _graded(subject, "That")]
    elif subject.record and len(state.actions()) > 1:
        chances = against_the_other(state, made)
        lead = [f"{did} because no move had a better chance of winning: {chances}."]
    else:
        lead = [f"{did}.", _graded(subject, "That")]
    correction = _correction(who, made, query)
    return with_the_tree(subject, [correction, *lead, idea(subject), _aftermath(subject)])


def judge(subject: Subject[Pig], query: Query) -> Answer:
    assert subject.move
    name = f"{WORDINGS[subject.move.action].name} at {subject.state.turn_total} {subject.when}"
    lead = [_graded(subject, name), _aftermath(subject), _bust(subject), idea(subject)]
    answer = with_the_tree(subject, lead)
    is_mistake = cost_of(subject.state, subject.move.action) > EXACTLY
    return replace(
        answer, buttons=retry_buttons(subject) if is_mistake else answer.buttons, about=subject
    )


def should_have(subject: Subject[Pig], query: Query) -> Answer:
    assert subject.move
    state, right = subject.state, best_of(action_chances(subject.state))
    if cost_of(state, subject.move.action) <= EXACTLY:
        return judge(subject, query)
    who = subject.name(subject.mover)
    advice = f"{who} should have **{WORDINGS[right].done}** at {state.turn_total} {subject.when}"
    opening = f"{advice}: the chance of winning was {against_the_other(state, right)}."
    return replace(judge(subject, query), lead=[opening, idea(subject), _aftermath(subject)])


def best(subject: Subject[Pig], query: Query) -> Answer:
    subject = at_total(subject, query)
    state, right = subject.state, best_of(action_chances(subject.state))
    be = "was" if subject.move else "is"
    opening = (
        f"**{capital(WORDINGS[right].name)}** {be} best at {state.turn_total}: "
        f"{subject.whose(subject.mover)} chance of winning {be} {against_the_other(state, right)}."
    )
    return with_the_tree(subject, [opening, idea(subject), at_stake(subject)])


def which_moves(subject: Subject[Pig], query: Query) -> Answer:
    return (runner_up if query.option == "worst" else best)(subject, query)


def runner_up(subject: Subject[Pig], query: Query) -> Answer:
    state, record = subject.state, limited(subject)
    if not is_a_choice(state):
        only = WORDINGS[state.actions()[0]].name
        return with_the_tree(
            subject, [f"**{capital(only)} is the only move** at {state.turn_total}."]
        )
    right = best_of(action_chances(state))
    by = gap(*action_chances(state).values())
    lead = [
        f"At {state.turn_total}, **{WORDINGS[other_than(right)].name} comes second**, by {by}.",
        f"After {WORDINGS[right].name} the chance of winning is {against_the_other(state, right)}.",
    ]
    if record and subject.move:
        lead.append(f"{capital(believed(record, subject.move.action))}.")
    return with_the_tree(subject, lead)


def clue(subject: Subject[Pig], query: Query) -> Answer:
    state = subject.state
    lead = [f"**A clue:** beyond what is banked, {needs(subject)}."]
    if ROLL in state.actions():
        lead.append(f"{_risk(state)}, and any face but a 1 adds {MEAN_GAIN} on average.")
    reveal = Button("Show the move", subject.page(Query(Kind.BEST).page()))
    return Answer(lead, buttons=[reveal], term="expected value")


def limited(subject: Subject[Pig]) -> SearchRecord | None:
    record = subject.record
    return record if record and record.algorithm == LIMITED else None


def cost_of(state: Pig, action: int) -> float:
    chances = action_chances(state)
    return max(chances.values()) - chances[action]


def scores(subject: Subject[Pig]) -> str:
    state, me = subject.state, subject.mover

    def has(seat: int) -> str:
        return f"{subject.name(seat)} had" if subject.move else subject.does(seat, "have")

    return (
        f"{capital(has(me))} {state.mine} banked and {state.turn_total} at stake, and "
        f"{has(1 - me)} {state.theirs}, in a game to {state.goal}."
    )


def needs(subject: Subject[Pig]) -> str:
    state, seats = subject.state, (subject.mover, 1 - subject.mover)
    return " and ".join(f"{subject.does(s, 'need')} {state.goal - state.score(s)}" for s in seats)


def threshold(state: Pig) -> str:
    """What perfect play does at these banked scores, as a clause."""
    total = holding_total(state)
    if state.mine + total >= state.goal:
        return "perfect play rolls all the way to the goal"
    return f"perfect play first holds at {total}"


def at_these_scores(state: Pig) -> str:
    return f"At {state.mine}–{state.theirs}, in a game to {state.goal}, **{threshold(state)}**."


def with_the_tree(subject: Subject[Pig], lead: Sequence[str | None]) -> Answer:
    def details() -> Iterator[str]:
        yield scores(subject)
        yield "\n".join(written_out(subject, exact_backup(subject.state)))
        if record := limited(subject):
            yield f"**What my search saw,** {record.budget} decisions deep, from −1 to +1:"
            yield "\n".join(written_out(subject, limited_backup(subject.state, record)))

    return Answer(
        lead,
        picture=lambda: tree_picture(subject, exact_backup(subject.state)),
        details=details,
        buttons=step_buttons(subject) if subject.move else (),
        term="chance node",
    )


def at_total(subject: Subject[Pig], query: Query) -> Subject[Pig]:
    """For "should I hold at 15?": the same scores with that turn total."""
    state = subject.state
    if query.number is None or query.number == state.turn_total:
        return subject
    highest = state.goal - 1 - state.mine + HIGHEST_FACE
    if query.number not in (0, *range(2, highest + 1)):
        raise RefusalError(f"A turn total of {query.number:g} cannot come up at these scores.")
    return replace(subject, line=Line((state._replace(turn_total=int(query.number)),)), move=None)


def _correction(who: str, made: int, query: Query) -> str | None:
    """For "why did you hold?" after a roll, and "why didn't you roll?"."""
    asked = query.moves[0][0] if query.moves else None
    if query.kind is Kind.WHY_NOT:
        return f"{who} did {WORDINGS[made].do}." if asked == made else None
    return None if asked in (None, made) else f"{who} did not {WORDINGS[other_than(made)].do}."


def _graded(subject: Subject[Pig], name: str) -> str:
    assert subject.move
    state, made = subject.state, subject.move.action
    grade = "a mistake" if cost_of(state, made) > EXACTLY else "right"
    return f"{name} was **{grade}**: the chance of winning was {against_the_other(state, made)}."


def _risk(state: Pig) -> str:
    if state.turn_total:
        return f"A roll risks {state.turn_total} one time in six"
    return "A first roll risks nothing"


def idea(subject: Subject[Pig]) -> str | None:
    state = subject.state
    if ROLL not in state.actions():
        return None
    if state.turn_total > holding_total(state) and best_of(action_chances(state)) == ROLL:
        left = state.goal - state.mine - state.turn_total
        return f"{_risk(state)}, but with only {left} to go perfect play rolls on for the win."
    return f"{_risk(state)}, and at {state.mine}–{state.theirs} {threshold(state)}."


def cost_of_a_one(subject: Subject[Pig]) -> str:
    total, banked = subject.state.turn_total, subject.state.mine
    return f"A 1 {subject.when} loses the turn total of {total}, but not the {banked} banked."


def at_stake(subject: Subject[Pig]) -> str | None:
    """The two sides of a roll, in chances of winning."""
    faces = dict(exact_backup(subject.state).faces)
    if not faces:
        return None
    bust, safe = apart(faces.pop(BUST), fmean(faces.values()))
    return f"After a 1 the chance is {bust}, and after any other face it averages {safe}."


def believed(record: SearchRecord, made: int) -> str:
    """What a depth-limited search made of its move, as a clause."""
    if len(record.values) == 1:
        return "that wins the game"
    search, other = f"my search, {record.budget} decisions deep,", other_than(made)
    this, that = record.values[made], record.values[other]
    if abs(this - that) <= EXACTLY:
        return f"{search} scored both moves {score(this)}, and a tie goes to rolling"
    places = next(n for n in count(3) if signed(this, n) != signed(that, n))
    scored = f"{WORDINGS[made].name} {signed(this, places)}"
    return f"{search} scored {scored} and {WORDINGS[other].name} only {signed(that, places)}"


def _aftermath(subject: Subject[Pig]) -> str | None:
    """What the die then did, which is no measure of the decision."""
    if (face := _face(subject)) is None:
        return None
    remark = {
        (True, True): ": bad luck, not a bad decision",
        (False, False): ", which does not make the risk right",
    }.get((face == BUST, cost_of(subject.state, ROLL) <= EXACTLY), "")
    return f"The die showed a {face}{remark}."


def _bust(subject: Subject[Pig]) -> str | None:
    if _face(subject) != BUST:
        return None
    faces = dict(exact_backup(subject.state).faces)
    before, after = apart(action_chances(subject.state)[ROLL], faces[BUST])
    return f"That 1 took {subject.whose(subject.mover)} chance from {before} to **{after}**."


def _face(subject: Subject[Pig]) -> int | None:
    if not (subject.match and subject.move and subject.move.action == ROLL):
        return None
    return subject.whole_game().line.actions[len(subject.line.moves) + 1]
