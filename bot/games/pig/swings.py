"""A player's chance of winning over a game: its extremes, and when the game was as good as won."""

from collections.abc import Iterator
from functools import partial

from bot.explaining.answer import Answer
from bot.explaining.questions.query import Query
from bot.explaining.subject import Subject
from bot.games.pig.chances import WORKED_OUT
from bot.games.pig.course import biggest_swing, turns_in
from bot.games.pig.review import chart, steps_of
from bot.text import listed, percent
from engine.analysis.value_iteration import win_chance
from engine.games.pig import Pig

EVEN = 0.5
MILESTONES = (EVEN, 0.75, 0.9)


def peak(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    seat = (game.asker or 0) if query.seat is None else query.seat
    chances = _chances(game, seat)
    never = seat if max(chances) < EVEN else 1 - seat if min(chances) > EVEN else None
    verdict = None if never is None else f"So the odds never favoured {game.whom(never)}."
    return _with_the_chart(game, seat, *_extremes(game, seat), verdict)


def decided(subject: Subject[Pig], query: Query) -> Answer:
    game = subject.whole_game()
    leader = max((0, 1), key=partial(win_chance, game.state))
    chances, seat = _chances(game, leader), game.asker or 0
    spells = [
        f"above {share:.0%} from **{_when(_above_from(chances, share))}**"
        for share in MILESTONES
        if chances[-1] > share
    ]
    turns = [turn for turn in turns_in(game) if turn.is_over]
    return _with_the_chart(
        game,
        seat,
        f"{game.whose(leader)} chance of winning stayed {listed(spells)}." if spells else None,
        biggest_swing(game, turns, seat) if turns else None,
        next(_extremes(game, 1 - leader)),
    )


def _chances(game: Subject[Pig], seat: int) -> list[float]:
    """At the start, and after each move but the one that ended the game."""
    states = [*(step.state for step in steps_of(game)), game.state]
    return [win_chance(state, seat) for state in states if not state.is_terminal()]


def _extremes(game: Subject[Pig], seat: int) -> Iterator[str]:
    chances = _chances(game, seat)
    uncertain = [chance for chance in chances if 0 < chance < 1] or chances

    def reached(chance: float) -> str:
        made = chances.index(chance)
        return f"**{percent(chance)}**, {'after' if made else 'at'} {_when(made)}"

    for name, extreme in (("highest", max), ("lowest", min)):
        said = f"{game.whose(seat)} {name} chance of winning was {reached(extreme(chances))}."
        if extreme(uncertain) != extreme(chances):
            said += f" Before the result was certain, the {name} was {reached(extreme(uncertain))}."
        yield said


def _above_from(chances: list[float], share: float) -> int:
    return max((made + 1 for made, chance in enumerate(chances) if chance <= share), default=0)


def _when(made: int) -> str:
    return f"move {made}" if made else "the start"


def _with_the_chart(game: Subject[Pig], seat: int, *lead: str | None) -> Answer:
    steps = list(steps_of(game))
    picture = partial(chart, game, seat, steps, []) if steps else None
    return Answer(lead, picture=picture, details=lambda: [WORKED_OUT], term="expected value")
