"""The best reply to each first move."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.explaining.answer import Answer
from bot.explaining.lines import judging
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.text import capital, plies

MOST_LINES = 4


def reply(analysis: Analysis, query: Query) -> Answer:
    adapter = analysis.subject.adapter
    start = replace(analysis, subject=Subject(adapter, adapter.parse(adapter.start(None))))
    named = start.legal(query.moves[0]) if query.moves else []
    after = {move: start.after(move) for move in named or start.subject.state.actions()}
    first, *others = after.values()
    if not any(set(each.facts.best) != set(first.facts.best) for each in others):
        lead = list(_to_one(start, list(after), first))
        return Answer(lead, details=lambda: _why(first), term="perfect play")
    say = start.say
    rows = (
        f"- To {say.moves([move])}: {say.moves(each.facts.best, 'or')} ({_result(each)})"
        for move, each in after.items()
    )
    listing = "\n".join(("The best replies, and the result of perfect play:", *rows))
    return Answer([_commonest(start, after)], listing, term="perfect play")


def _why(after: Analysis) -> Iterator[str]:
    """How the best reply plays out, and then the worst."""
    verdicts, (opening,) = after.facts.verdicts, after.subject.line.actions
    worst = sorted(after.facts.worse, key=lambda move: verdicts[move].rank())[:MOST_LINES]
    for move in (after.facts.best[0], *worst):
        name = after.game.words.move
        yield judging.line_after(after, move, f"Meeting {name(opening)} with {name(move)}")


def _result(after: Analysis) -> str:
    outcomes = {1: "a win for O", 0: "a draw", -1: "a win for X"}
    return outcomes[after.value.outcome]


def _to_one(start: Analysis, openings: list[int], after: Analysis) -> Iterator[str]:
    say, facts = start.say, after.facts
    best = f"**{say.moves(facts.best, 'or')}**"
    yield f"The best reply to {say.moves(openings, 'or')} is {best}."
    yield f"With perfect play from there it is {_result(after)}."
    same = [m for m, each in facts.verdicts.items() if each.outcome == after.value.outcome]
    if after.value.outcome < 0:
        yield f"Every reply loses, and the best holds out for {plies(after.value.plies)}."
    elif slower := set(same) - set(facts.best):
        yield capital(f"{say.moves(slower, 'or')} also wins, but more slowly.")
    elif after.value.outcome == 0 and facts.worse:
        yield "Every other reply loses."
    elif facts.worse:
        yield "No other reply wins."


def _commonest(start: Analysis, after: Mapping[int, Analysis]) -> str:
    counts = Counter(move for each in after.values() for move in each.facts.best)
    most = max(counts.values())
    moves = start.say.moves((move for move in counts if counts[move] == most), "or")
    share = "each" if most == len(after) else most
    return f"**{capital(moves)} is a best reply** to {share} of the {len(after)} openings below."
