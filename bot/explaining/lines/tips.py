"""The one idea that would have saved a player's worst move."""

from collections.abc import Sequence

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.history import retry_buttons
from bot.explaining.lines import judging, review
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import OPEN_THREE, meaning
from bot.explaining.questions.query import Query
from bot.text import capital
from engine.analysis.blunders import SIGHT, in_sight, loses_in_sight
from engine.analysis.forks import lines_by_move

# Each is a headline and a habit, with its glossary entry.
WIN = "**Look for a win first:** check whether one move completes a line.", "threat"
BLOCK = "**Check for a block on every move:** find any line that is one mark short.", "block"
ABOVE = "**Look at the square above:** never play under one that wins for the opponent.", "threat"
STOP_THREE = "**Stop an open three early:** block two in a line while both ends are free.", "fork"
STOP_FORK = "**Watch for two threats at once:** ask where the opponent could make them.", "fork"
FORK = "**Look for two threats at once:** only one of them can be blocked.", "fork"
FORCING = "**Follow the forcing moves:** play out each threat and its block in your head.", "threat"
LINES = "**Favour places on many lines:** they give more ways to win and to block.", "open line"
THEORY = "**No simple habit was missing:** the flaw was too far off to see.", "perfect play"
ROUTINE = "**Keep to a routine:** win if possible, block if needed, then look for two threats."
TRAPS = "**Set traps:** among sound moves, pick the one with the most replies that lose."
FIRST_STEPS = (
    "Complete a line if you can",
    "Block a line that the opponent could complete",
    "Make two threats at once",
)
SMALL: tuple[str, ...] = (
    "Rule out any move that lets the opponent make two, even by a forced block",
    "Of the rest take the centre, or else a corner, or else an edge",
)
LARGE = (
    "Never play under a square that wins for the opponent",
    "Block two in a line while both ends are free",
    "Otherwise stay near the centre column, which has the most lines",
)


def tip(game: Analysis, query: Query) -> Answer:
    subject, seat = game.subject, query.seat or 0
    if not (turns := review.turns_of(game, seat)):
        return Answer([ROUTINE, any_game.no_move(subject, seat)], term="fork")
    if (turn := review.turning_point(turns, seat) or _most_hastening(turns)) is None:
        faultless = f"**{capital(subject.name(seat))} made no mistake to learn from** in this game."
        return Answer([faultless, TRAPS], term="fork")
    facts, (idea, term) = turn.facts, _idea(turn)
    played = f"{turn.subject.name(seat)} played **{turn.game.words.move(facts.move)}**"
    longer = f"{judging.all_lose(turn)}, but {judging.longest(turn)}."
    return Answer(
        [
            idea,
            f"Look at move {turn.subject.number}: {played}, which {meaning(facts.verdict)}.",
            judging.flaw(turn, facts.move),
            judging.remedy(turn, facts) or longer,
        ],
        picture=lambda: game.game.board_picture(turn, [facts.move], values=False),
        buttons=retry_buttons(turn.subject),
        term=term,
        about=turn.subject,
    )


def _most_hastening(turns: Sequence[Analysis]) -> Analysis | None:
    """In a game that was lost throughout, the move that brought the end nearest."""

    def lost_plies(turn: Analysis) -> int:
        return turn.value.plies - turn.facts.verdict.plies if turn.value.outcome < 0 else 0

    worst = max(turns, key=lost_plies)
    return worst if lost_plies(worst) > SIGHT else None


def _idea(turn: Analysis) -> tuple[str, str]:
    """The simplest that fits."""
    facts, say = turn.facts, turn.say
    did, best = facts.tactics, [facts.every[move] for move in facts.best]
    if any(each.wins for each in best):
        return WIN
    if did.loses_at_once:
        return BLOCK if did.ignores else ABOVE
    if forks := turn.after(facts.move).forks_by(say.foe):
        return STOP_THREE if say.fork_name(forks) == OPEN_THREE else STOP_FORK
    if any(each.forks for each in best):
        return FORK
    lines = lines_by_move(turn.game.grid)
    is_tactical = loses_in_sight(facts.verdict) or in_sight(turn.value)
    is_on_fewer = lines[facts.move] < max(lines[move] for move in facts.best)
    if is_on_fewer and (turn.game.is_small or not is_tactical):
        return LINES
    return FORCING if is_tactical else THEORY


def recipe(game: Analysis, query: Query) -> Answer:
    if game.game.is_small:
        lead, steps = (
            ["**These rules never lose,** as X or O: follow the first that applies."],
            SMALL,
        )
    else:
        lead, steps = ["**No short rule is sure to win,** but check these on every move."], LARGE
    rows = (f"- {step}" for step in (*FIRST_STEPS, *steps))
    return Answer(lead, "\n".join(rows), term="fork")
