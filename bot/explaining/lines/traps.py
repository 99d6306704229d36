"""How to make the opponent go wrong: a line that fools the bot, or the move with most pitfalls."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.explaining import any_game
from bot.explaining.answer import Answer, Sentences
from bot.explaining.lines import judging
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Query
from bot.text import plies
from engine.adversarial.verdicts import Verdict, best_moves
from engine.analysis.blunders import SIGHT, in_sight
from engine.deadline import OutOfTimeError

TRICK_MOVES = 3  # of the asker's, before the bot's losing reply
OBVIOUS = 2  # plies: a reply that loses this soon has only failed to block
PERFECT = "But **no trap fools this level,** which searches to the end of the game."


class Trap(NamedTuple):
    move: int
    replies: tuple[int, ...]
    losing: dict[int, Verdict]  # the replies that lose within sight

    @property
    def hidden(self) -> list[int]:
        """The losing replies that do not look it, the quickest loss first."""
        unseen = (reply for reply, ending in self.losing.items() if ending.plies > OBVIOUS)
        return sorted(unseen, key=lambda reply: self.losing[reply].plies)

    @property
    def escapes(self) -> list[int]:
        return [reply for reply in self.replies if reply not in self.losing]


def trap(here: Analysis, query: Query) -> Answer:
    if wins := _endings(here, SIGHT + 1, 1):
        move = best_moves(wins)[0]
        forced = f"{here.game.words.move(move)} {meaning(wins[move])}, whatever the defence"
        lead = [f"**No trap is needed** {here.subject.when}: {forced}."]
        return pictured(here, [*lead, _deed(here, move)], [move])
    if line := _fooling_line(here):
        return pictured(here, list(_trick(here, line)), line)
    if here.value.outcome < 0 and in_sight(here.value):
        lost = f"every {here.game.words.choice} loses within {plies(here.value.plies)}"
        late = f"**It is too late for a trap** {here.subject.when}: against best play {lost}."
        return Answer([late], judging.values(here))
    traps = [each for move in judging.lasting(here.facts) if (each := trap_of(here, move)).hidden]
    if not traps:
        return Answer(list(_no_trap(here)), details=lambda: [judging.values(here)], term="fork")
    verdicts = here.facts.verdicts
    best = max(traps, key=lambda t: (verdicts[t.move].outcome, len(t.losing) / len(t.replies)))
    return pictured(here, list(_pitfall(here, best)), [best.move])


def pictured(here: Analysis, lead: Sentences, line: list[int]) -> Answer:
    return Answer(lead, picture=lambda: here.game.board_picture(here, line, False), term="fork")


def _endings(position: Analysis, depth: int, outcome: int) -> dict[int, Verdict]:
    """The moves that force this outcome so soon. A shallow search is far quicker than a solver."""
    if position.game.is_small:
        exact = position.verdicts_of(position.subject.state).items()
        return {move: end for move, end in exact if end.outcome == outcome and end.plies <= depth}
    if (found := position.search(depth)).depth < depth:
        raise OutOfTimeError
    seen = {move: position.horizon(depth).seen(int(score)) for move, score in found.values.items()}
    return {move: end for move, end in sorted(seen.items()) if end and end.outcome == outcome}


def _deed(position: Analysis, move: int) -> str | None:
    """What a winning move does, unless that is too quiet to show why it wins."""
    did = position.tactics(move)
    is_plain = did.wins or (did.makes and not did.blocks)
    return position.say.description(move)[0] if is_plain else None


def _bots_level(here: Analysis) -> str | None:
    """If it is the bot that would be walking into the trap."""
    return any_game.level_of(here.subject) if here.subject.bot == here.say.foe else None


def foretold(here: Analysis) -> Iterator[list[list[int]]]:
    """A depth-limited level always answers alike, so here are its lines of each length."""
    level = _bots_level(here)
    if level is None or here.game.depths.get(level, SIGHT) >= SIGHT:
        return
    lines: list[list[int]] = [[]]
    for _ in range(TRICK_MOVES):
        yield (lines := [longer for line in lines for longer in _answered(here, line, level)])


def _fooling_line(here: Analysis) -> list[int] | None:
    for lines in foretold(here):
        wins = ((_endings(here.after(*line), SIGHT - 1, 1), line) for line in lines)
        if won := [(min(end.plies for end in ends.values()), line) for ends, line in wins if ends]:
            return min(won)[1]
    return None


def _answered(here: Analysis, line: list[int], level: str) -> Iterator[list[int]]:
    """The line with one more move and the bot's reply to it, where the game then goes on."""
    for move in here.after(*line).subject.state.actions():
        if (after := here.after(*line, move).subject).state.is_terminal():
            continue
        reply = after.adapter.choose(after.line, level, 0).action
        if not after.state.result(reply).is_terminal():
            yield [*line, move, reply]


def _trick(here: Analysis, line: list[int]) -> Iterator[str | None]:
    end = here.after(*line)
    wins = _endings(end, SIGHT - 1, 1)
    move = best_moves(wins)[0]
    yield falling_for(here, line)
    yield f"Then **{end.game.words.move(move)}** {meaning(wins[move]).replace('now', 'at once')}."
    yield _deed(end, move)
    yield why_it_works(here)


def falling_for(here: Analysis, line: list[int]) -> str:
    return f"**I would fall for this line** {here.subject.when}: {here.say.steps(line)}."


def why_it_works(here: Analysis) -> str:
    depth = here.game.depths[_bots_level(here) or ""]
    return f"It works because I look only {plies(depth)} ahead, and always answer the same way."


def perfection(here: Analysis) -> str | None:
    return PERFECT if _bots_level(here) == "perfect" else None


def _no_trap(here: Analysis) -> Iterator[str | None]:
    words = here.game.words
    none = f"no safe move leaves the opponent a hidden way to lose within {plies(SIGHT)}"
    yield f"**No single move sets a trap** {here.subject.when}: {none}."
    yield f"The soundest move is {words.move(here.facts.best[0])}."
    yield f"A single threat is easy to block, so build towards two at once{_example(here)}."
    yield perfection(here)


def _example(here: Analysis) -> str:
    if here.game.is_small:
        return ": two open lines that cross at an empty square"
    return ", such as three in a row with both ends free"


def trap_of(here: Analysis, move: int) -> Trap:
    state = (after := here.after(move)).subject.state
    if state.is_terminal():
        return Trap(move, (), {})
    return Trap(move, tuple(state.actions()), _endings(after, SIGHT, -1))


def _immunity(here: Analysis) -> str | None:
    if (level := _bots_level(here)) is None:
        return None
    if level == "mcts":
        return "But my simulations will probably see through that."
    if level == "perfect":
        return PERFECT
    return "But **I would see through that** at this level."


def _pitfall(here: Analysis, trap: Trap) -> Iterator[str | None]:
    name, say, reply = here.game.words.move, here.say, trap.hidden[0]
    lose = "loses" if len(trap.losing) == 1 else "lose"
    share = f"{len(trap.losing)} of the {len(trap.replies)} replies {lose} within {plies(SIGHT)}"
    yield f"The best try {here.subject.when} is **{name(trap.move)}**: {share}."
    sprung = here.after(trap.move, reply)
    follow_up = best_moves(_endings(sprung, SIGHT - 1, 1))[0]
    forks = [fork for fork in sprung.forks_by(say.me) if fork.move == follow_up]
    does = f"makes {say.fork_name(forks)}" if forks else "forces a win"
    yield f"If the reply is {name(reply)}, then {name(follow_up)} {does}."
    yield _immunity(here)
    yield _risk(here, trap.move)
    if len(trap.escapes) <= len(trap.losing):
        yield f"Only {say.moves(trap.escapes, 'or')} escapes."


def _risk(here: Analysis, move: int) -> str:
    name, verdict = here.game.words.move, here.facts.verdicts[move]
    risk = f"against perfect play {name(move)} {meaning(verdict)}"
    if verdict.outcome == here.value.outcome:
        return f"{risk}."
    return f"It is a gamble: {risk}, while {name(here.facts.best[0])} {meaning(here.value)}."
