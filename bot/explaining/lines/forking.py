"""How to make a fork: at once, by a line that the bot falls for, or after a careless reply."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from bot.explaining.answer import Answer
from bot.explaining.lines import judging, threats, traps
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Query
from bot.text import capital


def fork(here: Analysis, query: Query) -> Answer:
    subject, say = here.subject, here.say
    who = capital(subject.name(say.me))
    if forks := here.forks_by(say.me):
        now = f"**{who} can make {say.fork_with(forks)}** {subject.when}."
        answer = traps.pictured(here, [now], [forks[0].move])
        return replace(answer, values="\n".join(threats.rows(here, say.me)))
    if not here.threats_by(say.me):
        foretold = chain.from_iterable(traps.foretold(here))
        if line := next((each for each in foretold if _forks(here, each)), None):
            lead = [traps.falling_for(here, line), _then(here, line), traps.why_it_works(here)]
            return traps.pictured(here, lead, line)
        if line := next(_careless(here), None):
            hope = f"**A fork needs a careless reply** {subject.when}, as in {say.steps(line)}."
            return traps.pictured(here, [hope, _then(here, line), traps.perfection(here)], line)
    answer = traps.trap(here, query)
    none = f"**{who} cannot make {say.words.fork}** with one move {subject.when}."
    return replace(answer, lead=[None if here.threats_by(say.me) else none, *answer.lead])


def _forks(here: Analysis, line: list[int]) -> bool:
    return bool(here.after(*line).forks_by(here.say.me))


def _then(here: Analysis, line: list[int]) -> str:
    (first, *_) = here.after(*line).forks_by(here.say.me)
    return f"Then **{here.game.words.move(first.move)}** makes {here.say.fork_name([first])}."


def _careless(here: Analysis) -> Iterator[list[int]]:
    """A safe move, the soundest first, and a reply that allows a fork."""
    verdicts = here.facts.verdicts
    for move in sorted(judging.lasting(here.facts), key=lambda move: -verdicts[move].outcome):
        after = here.subject.state.result(move)
        for reply in () if after.is_terminal() else after.actions():
            if not after.result(reply).is_terminal() and _forks(here, [move, reply]):
                yield [move, reply]
