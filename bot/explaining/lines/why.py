"""Why the bot chose a move, or why one is best: what it does, then how the search found it."""

from collections.abc import Iterator, Sequence

from bot.explaining.lines import estimates, judging
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import Deed, meaning
from bot.model.search_record import EXACT, LIMITED, SearchRecord
from bot.text import capital
from engine.adversarial.verdicts import Grade
from engine.analysis.tactics import actions_of


def reasons(analysis: Analysis) -> list[str | None]:
    record = analysis.subject.record
    if record is None or record.algorithm == EXACT:
        found = [*_what_it_does(analysis), *_as_proved(analysis)]
    else:
        found = [*_as_estimated(analysis, record)]
    return [*found, _gifts(analysis)]


def _played(analysis: Analysis) -> str:
    subject, played = analysis.subject, analysis.say.played(analysis.facts.move)
    return f"{played} {subject.when}" if subject.move else played


def _what_it_does(analysis: Analysis) -> list[str]:
    say, move = analysis.say, analysis.facts.move
    deeds = say.deeds(move)
    if deeds and _was_the_aim(analysis, deeds[0]):
        return [f"{_played(analysis)} to {deeds[0].to}.", *say.also(deeds[:2])]
    return [f"{_played(analysis)}.", *say.description(move)[:3]]


def _was_the_aim(analysis: Analysis, deed: Deed) -> bool:
    """A move is played *to* do something only if its search saw the ending that is at stake."""
    if deed.depth is None:
        return False
    endings = estimates.endings_seen(analysis).items()
    soon = {
        move: each.outcome for move, each in endings if each.outcome and each.plies <= deed.depth
    }
    move, is_attack = analysis.facts.move, deed.depth % 2 == 1
    return soon.get(move) == 1 if is_attack else move not in soon and -1 in soon.values()


def _as_proved(analysis: Analysis) -> Iterator[str | None]:
    say, facts, did = analysis.say, analysis.facts, analysis.facts.tactics
    foe = analysis.subject.whom(say.foe)
    if did.loses_at_once:
        faced = did.blocks + did.ignores
        yield f"But every {say.words.choice} lets {foe} win at once."
        if len(actions_of(faced)) > 1:
            yield f"{say.cannot_block(say.me, faced)}."
        else:
            yield say.naming(facts.move, say.flaw(facts.move))
    elif did.blocks and facts.worse:
        yield f"The block is forced: any other {say.words.choice} lets {foe} win at once."
        yield f"With best play {say.result(facts.verdict)}."
    elif not did.wins:
        yield judging.standing(analysis, facts)
        yield _forced(analysis)
        yield _best_try(analysis)
    yield _tie(analysis, facts.best, "as good", say.words.exact_first)


def _as_estimated(analysis: Analysis, record: SearchRecord) -> Iterator[str | None]:
    """A blunder is owned up to at once, so that it never falls behind Details."""
    facts = analysis.facts
    if judging.blundered(facts):
        yield f"{_played(analysis)}, and **that was a blunder:** it {meaning(facts.verdict)}."
        yield judging.flaw(analysis, facts.move) and judging.effect(analysis, facts.move)
        yield judging.remedy(analysis, facts)
    else:
        yield from _what_it_does(analysis)[:2]
    yield estimates.how_found(analysis, facts.move, record)
    yield _forced(analysis)
    if record.algorithm == LIMITED:
        level = [
            move for move, score in record.values.items() if score == max(record.values.values())
        ]
        yield _tie(analysis, level, "rated the same", analysis.game.words.first)
    if record.cut_short:
        yield "Time ran out before the search was done."
    if facts.grade is Grade.MISTAKE and not judging.blundered(facts):
        best = facts.best[0]
        name, worth = analysis.game.words.move(best), meaning(facts.verdicts[best])
        yield f"In theory {name} was better: it {worth}."


def _best_try(analysis: Analysis) -> str | None:
    """As advice, where several moves draw and their replies are quick to solve."""
    best = analysis.facts.best
    if (
        analysis.subject.move
        or analysis.value.outcome
        or not analysis.game.is_small
        or not best[1:]
    ):
        return None
    losing = {
        move: sum(each.outcome < 0 for each in analysis.after(move).facts.verdicts.values())
        for move in best
    }
    if (most := max(losing.values())) == min(losing.values()):
        return None
    tries = analysis.say.moves((move for move in best if losing[move] == most), "or")
    return f"**{capital(tries)}** leaves the most losing replies: {most} of {analysis.empty - 1}."


def _gifts(analysis: Analysis) -> str | None:
    did = analysis.facts.tactics
    return None if did.blocks or did.wins or did.loses_at_once else analysis.say.gifts()


def _forced(analysis: Analysis) -> str | None:
    facts = analysis.facts
    if not judging.is_forced(facts) or facts.tactics.wins or len(facts.verdicts) == 1:
        return None
    return f"{analysis.game.words.move(facts.move)} is forced."


def _tie(analysis: Analysis, equals: Sequence[int], how: str, rule: str) -> str | None:
    if not (others := [move for move in equals if move != analysis.facts.move]):
        return None
    be = "are" if others[1:] else "is"
    return f"{analysis.say.moves(others)} {be} {how}, and ties go to {rule}."
