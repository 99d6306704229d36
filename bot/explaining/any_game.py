"""Answers that are the same in every game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from bot.cards import Button, link
from bot.explaining.answer import Answer
from bot.explaining.explainer import Explainer
from bot.explaining.history import result_of, winner_of
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.text import capital, counted

LOCKED = "Values stay locked until this game ends. Then press Review."
UNTIMED = "**I keep no record of how long a search took.**"
LISTED, MOST_LISTED = 12, 42  # steps of a history: on its card, and in its details

# Why a kind of question has no answer in a game that lacks it.
_LACKS = {
    "has no dice": (Kind.WHEN_TO_HOLD, Kind.EXPECTATION, Kind.DICE_ODDS, Kind.TURN_ODDS),
    "hides nothing, so there is nothing to guess": (Kind.BELIEF,),
    "has no blocks, threats or forks": (Kind.TACTIC, Kind.THREATS, Kind.MUST_BLOCK),
    "has no board, so it has no lines to complete and no places to choose between": (
        Kind.OPEN_LINES,
        Kind.BUILT,
        Kind.PLACE,
    ),
    "is not searched with alpha-beta here": (Kind.PRUNING, Kind.WINDOW),
    "is not searched with alpha-beta here, so no order of moves prunes anything": (Kind.ORDERING,),
    "is not searched with MCTS here, so it has no visits and no UCB1": (Kind.VISITS,),
    "is not searched with MCTS here, so it has no round of MCTS to show": (Kind.ITERATION,),
}


class Step(NamedTuple):
    """One item of a game's history: a move, or a whole turn."""

    seat: int
    label: str  # "move 3", "turn 2"
    told: str  # "you played centre", with no full stop
    plies: Sequence[int]  # of the decisions in it


def no_such_thing(subject: Subject[Any], query: Query) -> Answer:
    lack = next((why for why, kinds in _LACKS.items() if query.kind in kinds), None)
    title = subject.adapter.title
    return Answer([f"{title} {lack}." if lack else f"I have no answer to that in {title}."])


def no_such_level(subject: Subject[Any], level: str) -> str:
    return f"{subject.adapter.title} has no {level} level."


def no_move(subject: Subject[Any], seat: int) -> str:
    return f"{subject.does(seat, 'have')} made no move in this game."


def before(subject: Subject[Any]) -> str:
    """The time of a position, as `Subject.when` is that of a move."""
    return f"before move {subject.number}" if subject.move else "here"


def who_is_max(subject: Subject[Any], remark: str) -> Answer:
    me, foe = (subject.does(seat, "be") for seat in (subject.mover, 1 - subject.mover))
    lead = [
        f"**{capital(me)} MAX** in the search {subject.when}, and {foe} MIN.",
        "I make whoever moves at the root MAX, so a higher score is better for that player.",
        remark,
    ]
    return Answer(lead, term="MAX and MIN")


def who_won(game: Subject[Any]) -> str:
    """How a game ended, as a clause that names the winner even after a resignation."""
    if (winner := winner_of(game)) is None or game.state.is_terminal():
        return result_of(game)
    return f"{game.name(winner)} won, because {result_of(game)}"


def game_over(subject: Subject[Any], query: Query) -> Answer:
    review = [Button("Review", link("review", subject.match.id, 0))] if subject.match else []
    return Answer([f"That game is over: **{who_won(subject)}**."], buttons=review)


def status(explainer: Explainer[Any], game: Subject[Any], *facts: str) -> Answer:
    sides, last = game.adapter.sides, game.line.decisions()[-1:]
    if game.is_over:
        lead = [f"The game is over: **{who_won(game)}**."]
    else:
        lead = [f"It is **{game.whose(game.mover)} turn**."]
    lead += facts
    if last and not (game.adapter.hides_moves and game.is_locked):
        move = game.at(last[0])
        done = explainer.wording((game.line.actions[last[0]],)).done
        lead.append(f"{capital(move.name(move.mover))} {done} on move {move.number}.")
    lead += _moves_made(game)
    if game.match:
        lead.append(f"{game.does(0, 'be')} {sides[0]}, and {game.does(1, 'be')} {sides[1]}.")
    return Answer(lead)


def history(
    explainer: Explainer[Any],
    subject: Subject[Any],
    query: Query,
    steps: Sequence[Step] | None = None,
) -> Answer:
    """The latest step that was asked about, then all of them.

    A step is a move, unless the game gives its own `steps`, which the asker must be free to see.
    """
    game = subject.whole_game()
    if steps is None:
        if game.adapter.hides_moves and game.is_locked:
            return Answer(["**Each move stays hidden** until this game ends."])
        steps = [_step(explainer, game.at(ply)) for ply in game.line.decisions()]
    named = {action for choice in query.moves for action in choice}
    fitting = [s for s in steps if not named or named & {game.line.actions[p] for p in s.plies}]
    theirs = [step for step in fitting if query.seat in (None, step.seat)]
    made = [step for step in steps if subject.move and len(subject.line.moves) in step.plies]
    lead = [] if made or theirs else [_not_played(explainer, game, query.seat, named)]
    lead += [
        f"On {s.label}, **{s.told.replace('**', '')}**." for s in (made or theirs or fitting)[-1:]
    ]
    lead += _moves_made(game)
    shown = theirs if len(theirs) > 1 else steps

    def listing(most: int) -> str:
        heading = "In order:" if len(shown) <= most else f"The last {most}, in order:"
        return "\n".join((heading, *(f"- {capital(s.label)}: {s.told}" for s in shown[-most:])))

    return Answer(
        lead,
        listing(LISTED) if len(shown) > 1 else None,
        details=(lambda: [listing(MOST_LISTED)]) if len(shown) > LISTED else None,
    )


def _moves_made(game: Subject[Any]) -> Iterator[str]:
    """Not while moves are hidden, since the count would give the failed tries away."""
    line = game.line
    if not line.decisions() or (game.adapter.hides_moves and game.is_locked):
        return
    names = game.adapter.sides if line.given else [game.whom(seat) for seat in (0, 1)]
    each = " and ".join(f"{len(line.decisions(seat))} by {names[seat]}" for seat in (0, 1))
    moves = f"**{counted(len(line.decisions()), 'move')}**"
    yield f"The game {'had' if game.is_over else 'has had'} {moves}: {each}."


def _step(explainer: Explainer[Any], move: Subject[Any]) -> Step:
    assert move.move
    told = f"{move.name(move.mover)} {explainer.wording((move.move.action,)).done}"
    return Step(move.mover, f"move {move.number}", told, (len(move.line.moves),))


def _not_played(
    explainer: Explainer[Any], game: Subject[Any], seat: int | None, named: set[int]
) -> str:
    if not named:
        return "No move has been made yet." if seat is None else no_move(game, seat)
    who = "nobody has" if seat is None else f"{game.does(seat, 'have')} not"
    return f"**{capital(who)} {explainer.wording(tuple(sorted(named))).done}** in this game."


def work_in_all(counts: Mapping[int, int], did: str, unit: str) -> Iterator[str]:
    """`counts` has the work behind each of the bot's moves, by the move's number."""
    total, most = sum(counts.values()), max(counts, key=counts.__getitem__)
    yield f"I {did} **{counted(total, unit)}** in this game, over {counted(len(counts), 'move')}."
    if len(set(counts.values())) > 1:
        mean = round(total / len(counts))
        yield f"The mean was {mean:,}, and the most was {counts[most]:,}, on move {most}."


def level_of(subject: Subject[Any]) -> str | None:
    return subject.match.level if subject.match else None


def level_list(subject: Subject[Any]) -> str:
    return "\n".join(f"- **{level}:** {how}" for level, how in subject.adapter.levels.items())


def method(
    subject: Subject[Any], how: Mapping[str, tuple[str, str]], words: Mapping[str, Sequence[str]]
) -> Answer:
    """`how` has a sentence on each level, and its glossary entry. `words` explains its terms."""
    levels, listing = subject.adapter.levels, level_list(subject)
    if (level := level_of(subject)) is None:
        lead = ["I am not playing this game.", "When I do, my search depends on the level."]
        return Answer(lead, listing)
    sentence, term = how[level]
    lead = [f"My method at the **{level}** level: **{levels[level]}**.", sentence]
    meaning = "\n".join(f"- {each}" for each in words[level])
    return Answer(lead, meaning, details=lambda: [listing], term=term)
