"""Answers about moves that are only supposed: what if, two compared, and what would follow."""

from collections.abc import Iterator
from itertools import islice

from bot.explaining.answer import Answer
from bot.explaining.game_questions.templates import DOING
from bot.explaining.lines import judging, traps
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import meaning
from bot.explaining.lines.responses import always_saying, reply_to
from bot.explaining.lines.tactics import taken, unavailable, whether
from bot.explaining.questions.query import Kind, Query
from bot.text import capital, counted, plies
from engine.adversarial.verdicts import Grade
from engine.analysis.blunders import SIGHT
from engine.analysis.facts import Facts

FAR_OFF = 2 * SIGHT  # plies: a nearer ending must not be made to sound harmless


def what_if(analysis: Analysis, query: Query) -> Answer:
    if len(query.moves) > 1:
        return _line(analysis, query)
    if obstacle := _obstacle(analysis, query):
        return Answer([obstacle])
    moves = analysis.meant_by(query)
    facts = analysis.about(_choice_among(analysis, moves))
    reasons = judging.reasons(analysis, facts)
    is_example = len(moves) > 1 and all(facts.verdicts[move] == facts.verdict for move in moves)
    effect = analysis.say.naming(facts.move, next(reasons, None), "For example, " * is_example)
    outcome = list(_outcome(analysis, facts, _supposed(analysis, query), moves))
    # "Does 6 block it?" is read as a supposition, and wants its answer first.
    is_telling = len(moves) == 1 and analysis.say.deeds(facts.move)
    opening = [effect, *_also(analysis, facts.move), *outcome] if is_telling else [*outcome, effect]
    if query.moves and query.tactic and not query.negated:
        opening.insert(0, whether(analysis, facts.move, query.tactic))
    answer = Answer(
        [*opening, *(() if is_telling else reasons), *_alternatives(analysis, facts)],
        judging.values(analysis, moves),
        lambda: analysis.game.board_picture(analysis, [facts.move], values=True),
        lambda: [judging.line_after(analysis, facts.move), judging.theory_note(facts.verdict)],
        term="ply",
        gist=opening if len(outcome) == 1 else outcome,
    )
    return always_saying(answer, reply_to(analysis, facts.move))


def compare(analysis: Analysis, query: Query) -> Answer:
    if gone := [choice for choice in query.moves if not analysis.legal(choice)]:
        return Answer([taken(analysis, gone[0])])
    # In "a corner or top-left" the narrower name has first claim to a move.
    narrow, wide = sorted(map(analysis.legal, query.moves[:2]), key=len)
    one = analysis.best_of(narrow)
    if not (rest := [move for move in wide if move != one]):
        return what_if(analysis, Query(Kind.WHAT_IF, ((one,),)))
    say, pair = analysis.say, [one, analysis.best_of(rest)]
    better, worse = sorted(pair, key=lambda m: analysis.facts.verdicts[m].rank(), reverse=True)
    return Answer(
        [
            _comparison(analysis, better, worse),
            _pitfalls(analysis, [better, worse]),
            judging.remedy(analysis, analysis.about(better)) or _hopeless(analysis),
            *(say.named(move, judging.effect(analysis, move)) for move in (better, worse)),
        ],
        judging.values(analysis, pair),
        lambda: analysis.game.board_picture(analysis, [better], values=True),
        lambda: [judging.line_after(analysis, m, capital(say.words.move(m))) for m in pair],
        term="minimax value",
    )


def then(analysis: Analysis, query: Query) -> Answer:
    """The line that the last answer began, taken further."""
    first = analysis.facts.best[0] if query.option == "best" else analysis.facts.move
    begun = _played_out(analysis, query) if query.moves or query.tactic else [first]
    if isinstance(begun, str):
        return Answer([begun])
    *earlier, latest = begun
    last = analysis.after(*earlier)
    moves = [*earlier, *islice(last.best_play(latest), max(1, int(query.number or 0)) + 1)]
    verdict = last.facts.verdicts[latest]
    for _ in earlier:
        verdict = verdict.one_ply_earlier()
    opening = "Nothing follows, since that ends the game" if moves == begun else "Best play goes on"
    return Answer(
        [f"{opening}: {analysis.say.play(moves, verdict)}"],
        picture=lambda: analysis.game.board_picture(analysis, moves, values=False),
        term="perfect play",
    )


def _also(analysis: Analysis, move: int) -> Iterator[str]:
    """The second thing that a move does, and whether a lone threat is a fork."""
    did = analysis.tactics(move)
    for deed in analysis.say.deeds(move)[1:2]:
        yield f"The move also {deed.it}."
    if did.makes and not (did.forks or did.loses_at_once or analysis.threats_by(analysis.say.me)):
        yield "That is one threat, so no fork."


def _pitfalls(analysis: Analysis, pair: list[int]) -> str | None:
    """What can still set two drawing moves apart."""
    if any(analysis.facts.verdicts[move].outcome for move in pair):
        return None
    one, other = (traps.trap_of(analysis, move) for move in pair)
    first, second = (
        f"{len(each.losing)} of {len(each.replies)} after {analysis.game.words.move(each.move)}"
        for each in (one, other)
    )
    return f"The replies that lose within {plies(SIGHT)}: {first}, and {second}."


def _hopeless(analysis: Analysis) -> str | None:
    return f"{judging.all_lose(analysis)}." if analysis.value.outcome < 0 else None


def _obstacle(analysis: Analysis, query: Query) -> str | None:
    """Why there is nothing to suppose, if so."""
    if not analysis.meant_by(query._replace(negated=False)):
        return unavailable(analysis, query)
    if not analysis.meant_by(query):
        return f"There is no other kind of move {analysis.subject.when}."
    return None


def _choice_among(analysis: Analysis, moves: list[int]) -> int:
    """The best of them, which on a tie is the one that was really played."""
    facts, best = analysis.facts, analysis.best_of(moves)
    return facts.move if facts.move in moves and facts.verdict == facts.verdicts[best] else best


def _supposed(analysis: Analysis, query: Query) -> str:
    """`you play **centre** next`, `I had not blocked on move 4`"""
    subject = analysis.subject
    if query.moves:
        name = analysis.say.moves(analysis.legal(query.moves[0]), "or")
        do, done = f"play **{name}**", f"played **{name}**"
    else:
        do, done = DOING[query.tactic or "win"]
    if query.negated:
        do, done = f"do not {do}", f"not {done}"
    if subject.move:
        return f"{subject.name(subject.mover)} had {done} {subject.when}"
    verb, *rest = do.split(" ")
    return " ".join((subject.does(subject.mover, verb), *rest, "next"))


def _outcome(analysis: Analysis, facts: Facts, supposed: str, moves: list[int]) -> Iterator[str]:
    verdict, words, is_past = facts.verdict, analysis.game.words, bool(analysis.subject.move)
    condition, result = f"If {supposed},", analysis.say.result(verdict, would=is_past)
    if any(facts.verdicts[move] != verdict for move in moves):
        yield f"{condition} the best such move is **{words.move(facts.move)}**."
        condition = "Then"
    if verdict.plies == 1:
        yield f"{condition} {result}."
        return
    yield f"{condition} with best play {result}."
    if verdict.outcome and verdict.plies > FAR_OFF:
        yield "That is too far off for a player to see."


def _alternatives(analysis: Analysis, facts: Facts) -> Iterator[str | None]:
    """Whether another move is better, and then what was played."""
    subject, real = analysis.subject, analysis.facts
    if facts.grade is Grade.BEST:
        is_lost = facts.verdict.outcome < 0
        yield f"No move is better{f': {judging.all_lose(analysis)}' if is_lost else ''}."
    elif subject.move is None or real.grade is not Grade.BEST:
        yield judging.remedy(analysis, facts)
    who, played = subject.name(subject.mover), analysis.game.words.move(real.move)
    if subject.move and facts.move == real.move:
        yield f"{who} did play {played}."
    elif subject.move:
        yield f"{who} played {played}, which {meaning(real.verdict)}."


def _comparison(analysis: Analysis, better: int, worse: int) -> str:
    words, when = analysis.game.words, analysis.subject.when
    first, second = f"**{capital(words.move(better))}**", f"**{words.move(worse)}**"
    high, low = analysis.facts.verdicts[better], analysis.facts.verdicts[worse]
    if high == low:
        return f"{first} and {second} are equal {when}: with best play each {meaning(high)}."
    if judging.is_much_the_same(high, low):
        both = f"both {'win' if high.outcome > 0 else 'lose'} in theory {when}"
        lengths = f"{high.plies} plies for the first, and {low.plies} for the second"
        return f"{first} and {second} {both}, too far off to see: {lengths}."
    results = f"it {meaning(high)}, while {words.move(worse)} {meaning(low)}"
    return f"{first} is better than {second} {when}: with best play {results}."


def _line(analysis: Analysis, query: Query) -> Answer:
    moves = _played_out(analysis, query)
    if isinstance(moves, str):
        return Answer([moves])
    end = analysis.after(*moves)
    is_over = end.subject.state.is_terminal()
    skipped = sum(not choice for choice in query.moves[: len(moves)])
    filled = f"I filled in {counted(skipped, 'best reply', 'best replies')}." if skipped else None
    return Answer(
        [*_end_of_line(analysis, moves), filled, *_errors_in(analysis, moves)],
        picture=lambda: analysis.game.board_picture(analysis, moves, values=False),
        details=None
        if is_over
        else lambda: [judging.line_after(end, end.facts.move, "From there")],
        term="perfect play",
    )


def _end_of_line(analysis: Analysis, moves: list[int]) -> Iterator[str]:
    subject, end = analysis.subject, analysis.after(*moves)
    opening = f"After **{analysis.say.steps(moves)}**"
    if subject.move:
        opening += f" from move {subject.number}"
    if end.subject.state.is_terminal():
        utility = end.subject.state.utility(0)
        yield f"{opening}, {subject.does(int(utility < 0), 'win') if utility else 'it is a draw'}."
    else:
        yield f"{opening}, with best play {end.say.result(end.facts.verdict)}."
        whom = subject.whom(end.say.me)
        yield f"For {whom}, a best next move is {end.game.words.move(end.facts.move)}."
        yield end.say.description(end.facts.move)[0]


def _errors_in(analysis: Analysis, moves: list[int]) -> Iterator[str]:
    for ply, move in enumerate(moves):
        turn = analysis.after(*moves[:ply])
        if judging.erred(facts := turn.about(move)):
            side, name = turn.subject.adapter.sides[turn.say.me], turn.game.words.move(move)
            yield f"Step {ply + 1} of that line, {side} {name}, is {judging.grade_name(facts)}."


def _played_out(analysis: Analysis, query: Query) -> list[int] | str:
    """The moves of a line, as far as the game lasts, or the reason that it cannot be played."""
    if obstacle := _obstacle(analysis, query):
        return obstacle
    moves = [_choice_among(analysis, analysis.meant_by(query))]
    for choice in query.moves[1:]:
        here = analysis.after(*moves)
        if here.subject.state.is_terminal():
            break
        if not (legal := here.legal(choice) if choice else here.subject.state.actions()):
            say = analysis.say
            gone = f"{say.moves(choice, 'or')} would be {say.words.taken}"
            return f"That line cannot be played: after {say.steps(moves)}, {gone}."
        moves.append(here.best_of(legal))
    return moves
