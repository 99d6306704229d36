"""Answers about a move that was made: why, why not another, and whether it was good."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.cards import Button
from bot.explaining.answer import Answer, Sentences
from bot.explaining.game_questions.templates import BEING, DOING
from bot.explaining.history import retry_buttons
from bot.explaining.lines import estimates, judging
from bot.explaining.lines.analysis import Analysis, does
from bot.explaining.lines.iteration import ITERATION_PAGE
from bot.explaining.lines.narrator import meaning
from bot.explaining.lines.responses import always_saying, reply_made, reply_to
from bot.explaining.lines.tactics import (
    necessity,
    takes_a_winning_place,
    unavailable,
    why_it_is_not,
)
from bot.explaining.lines.why import reasons
from bot.explaining.questions.query import Kind, Query, Tactic
from bot.model.search_record import EXACT, LIMITED, SAMPLED
from bot.text import capital, listed, plies
from engine.adversarial.verdicts import Grade

TERMS = {EXACT: "minimax", LIMITED: "depth-limited minimax", SAMPLED: "Monte Carlo tree search"}


def why(analysis: Analysis, query: Query) -> Answer:
    """Why the subject's move was made or, if it has none, which move is best and why."""
    subject = analysis.subject
    if subject.move and query.moves and subject.move.action not in query.moves[0]:
        answer = why_not(analysis, query)
        who, named = subject.name(subject.mover), analysis.say.moves(query.moves[0], "or")
        denial = f"{who} did not play {named} {subject.when}, but **{_name(analysis)}**."
        is_legal = bool(analysis.legal(query.moves[0]))
        return replace(
            answer, gist=None, lead=[denial, *(answer.lead if is_legal else answer.lead[:1])]
        )
    # A person's reasons cannot be computed, so their move is judged instead.
    lead = _judgement(analysis) if subject.move and not subject.record else reasons(analysis)
    if analysis.algorithm == SAMPLED:
        search = Button("One iteration", subject.page(ITERATION_PAGE))
    else:
        search = Button("Tree", subject.page(Query(Kind.TREE).page()))
    return Answer(
        [_correction(analysis, query.tactic), *lead],
        judging.values(analysis, [analysis.facts.move]),
        lambda: analysis.game.why_picture(analysis),
        lambda: _details(analysis),
        [search],
        _term(analysis),
        gist=None if query.tactic or judging.blundered(analysis.facts) else _gist(analysis, lead),
    )


def best(analysis: Analysis, query: Query) -> Answer:
    return should_have(analysis, query) if analysis.subject.move else why(analysis, Query(Kind.WHY))


def why_not(analysis: Analysis, query: Query) -> Answer:
    subject, say = analysis.subject, analysis.say
    assert subject.move
    made, moves = subject.move.action, analysis.meant_by(query)
    if made in moves:
        return _did_so(analysis, query)
    if not moves:
        return Answer([unavailable(analysis, query), f"{say.played(made)}."])
    move = analysis.best_of(moves)
    return Answer(
        [
            *_passed_over(analysis, move),
            judging.flaw(analysis, move) and say.named(move, judging.effect(analysis, move)),
            _among(analysis, move, moves),
            None if judging.flaw(analysis, move) else reply_to(analysis, move),
        ],
        judging.values(analysis, moves),
        lambda: analysis.game.board_picture(analysis, [move], values=True),
        lambda: [judging.line_after(analysis, move), estimates.figures(analysis)],
        term=_term(analysis),
    )


def judge(analysis: Analysis, query: Query) -> Answer:
    answer = always_saying(about_the_move(analysis, _judgement(analysis)), _other_errors(analysis))
    return always_saying(answer, reply_made(analysis))


def _other_errors(analysis: Analysis) -> str | None:
    """Only in a small game, since a solver could take seconds over each early move."""
    subject, game = analysis.subject, analysis.whole_game()
    own = game.subject.line.played(subject.mover)
    is_played = subject.match and len(subject.line.moves) in own
    if not (is_played and analysis.game.is_small and judging.erred(analysis.facts)):
        return None
    errors = (turn.subject.number for turn in map(game.at, own) if judging.erred(turn.facts))
    if not (others := [str(number) for number in errors if number != subject.number]):
        return f"Move {subject.number} was {subject.whose(subject.mover)} only mistake."
    moves = f"move{'s' * (len(others) > 1)} {listed(others)}"
    return f"{subject.name(subject.mover)} also went wrong on {moves}."


def about_the_move(analysis: Analysis, lead: Sentences) -> Answer:
    """With the values, picture and buttons that go with a judgement of the subject's move."""
    facts = analysis.facts
    return Answer(
        lead,
        judging.values(analysis, [facts.move]),
        lambda: analysis.game.board_picture(analysis, [facts.move], values=True),
        lambda: [judging.line_after(analysis, facts.move), judging.theory_note(facts.verdict)],
        retry_buttons(analysis.subject) if facts.grade is not Grade.BEST else (),
        "perfect play",
        about=analysis.subject,
    )


def should_have(analysis: Analysis, query: Query) -> Answer:
    subject, facts, say = analysis.subject, analysis.facts, analysis.say
    if facts.grade is Grade.BEST:
        nothing = f"Nothing was better than **{_name(analysis)}** {subject.when}."
        return about_the_move(analysis, [nothing, judging.standing(analysis, facts)])
    who, right = subject.name(subject.mover), facts.best[0]
    name = f"**{say.words.move(right)}** {subject.when}"
    advice = f"{who} should have played {name}: with best play it {meaning(analysis.value)}."
    if analysis.value.outcome < 0:
        longest = f"{name} would have held out longest: {plies(analysis.value.plies)}"
        advice = f"{judging.all_lose(analysis)}, but {longest}."
    played = f"{who} played {_name(analysis)}, which {meaning(facts.verdict)}."
    return replace(
        about_the_move(analysis, [advice, judging.effect(analysis, right), played]),
        picture=lambda: analysis.game.board_picture(analysis, [right], values=True),
        details=lambda: [judging.line_after(analysis, right)],
    )


def _did_so(analysis: Analysis, query: Query) -> Answer:
    """To "why not that?", when it was that."""
    subject, answer = analysis.subject, why(analysis, Query(Kind.WHY))
    first, *rest = filter(None, answer.lead)
    if query.moves and subject.record:
        lead = [first.replace(" played ", " did play ", 1), *rest]
    else:
        did = f"play {_name(analysis)}" if query.moves else DOING[query.tactic or "win"][0]
        lead = [f"{subject.name(subject.mover)} did {did}.", first, *rest]
    return replace(answer, lead=lead, gist=None)


def _among(analysis: Analysis, move: int, moves: Sequence[int]) -> str | None:
    """How the other moves that a name such as "a corner" stands for compare with this one."""
    say, verdicts = analysis.say, analysis.facts.verdicts
    if not (others := [each for each in moves if each != move]):
        return None
    if all(verdicts[each] == verdicts[move] for each in others):
        return (
            f"{say.moves(others)} {'are' if others[1:] else 'is'} worth the same as"
            f" {say.words.move(move)}."
        )
    return f"Of {say.moves(moves)}, none does better than {say.words.move(move)}."


def _gist(analysis: Analysis, lead: Sequence[str | None]) -> list[str | None] | None:
    """The move and its result, without how the search found it."""
    facts = analysis.facts
    if facts.tactics.wins or (analysis.subject.move and not analysis.subject.record):
        return None
    is_aimed = " to " in str(lead[0])
    does = None if is_aimed else judging.effect(analysis, facts.move)
    return [lead[0], does, f"With best play {analysis.say.result(facts.verdict)}."]


def _name(analysis: Analysis) -> str:
    return analysis.game.words.move(analysis.facts.move)


def _correction(analysis: Analysis, tactic: Tactic | None) -> str | None:
    if tactic is None or does(analysis.facts.tactics, tactic):
        return None
    if tactic == "block" and takes_a_winning_place(analysis, analysis.facts.move):
        return None
    reason = why_it_is_not(analysis, analysis.facts.move, tactic)
    return f"{_name(analysis)} was not {BEING[tactic]}: {reason}."


def _judgement(analysis: Analysis) -> list[str | None]:
    subject, facts = analysis.subject, analysis.facts
    name = f"{subject.whose(subject.mover)} move {subject.number}, **{_name(analysis)}**,"
    return [
        f"{name} was **{judging.grade_name(facts)}**: with best play it {meaning(facts.verdict)}.",
        *judging.reasons(analysis, facts),
        judging.remedy(analysis, facts),
    ]


def _passed_over(analysis: Analysis, move: int) -> Iterator[str]:
    """The bot's own reason, where its search had one, and then the truth."""
    subject, facts, words = analysis.subject, analysis.facts, analysis.game.words
    name, record = words.move(move), subject.record
    if record and record.algorithm == EXACT and move in facts.best:
        tie = f"it is as good as {_name(analysis)}, and ties go to {words.exact_first}"
        yield f"I passed over **{name}** only because {tie}."
        return
    if record and record.algorithm != EXACT:
        reason = estimates.passed_over(analysis, move, facts.move, record)
        yield f"I passed over **{name}** because {reason}."
    played = f"{_name(analysis)}, which {subject.name(subject.mover)} played"
    supposed = f"With best play **{name}** {meaning(facts.verdicts[move])}"
    if facts.verdicts[move] == facts.verdict:
        yield f"{supposed}, as does {played}."
    else:
        yield f"{supposed}, while {played}, {meaning(facts.verdict)}."


def _details(analysis: Analysis) -> Iterator[str | None]:
    facts, words, record = analysis.facts, analysis.game.words, estimates.limited(analysis)
    if analysis.subject.move and not (judging.is_forced(facts) or facts.tactics.wins):
        yield capital(necessity(analysis, facts.move).removeprefix("**No,** "))
    yield judging.line_after(analysis, facts.move)
    if facts.grade is Grade.BEST and facts.rival is not None:
        yield judging.line_after(analysis, facts.rival, f"After {words.move(facts.rival)} instead")
    if facts.grade is Grade.MISTAKE and record:
        unseen = f"too soon to see that {words.move(facts.best[0])} is better"
        yield f"My search stopped at {plies(record.budget)}, {unseen}: the horizon effect."
    yield estimates.figures(analysis)
    yield from analysis.game.notes(analysis)


def _term(analysis: Analysis) -> str:
    did = analysis.facts.tactics
    if did.blocks:
        return "block"
    return "fork" if did.forks or did.stops_fork else TERMS[analysis.algorithm or EXACT]
