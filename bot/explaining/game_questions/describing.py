"""The traits by which a question may point to a turn or to a move, without its number or name."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from bot.explaining.game_questions.timeline import Timeline, Turn

# A turn is told by its own move, by the one that led to it, or by the one that followed.
ROLES = {"is": 0, "after": -1, "before": 1}
SUPPOSED = "if"
TRUST = 1.3  # tuning and `classifier.NOISE` shrink the log odds, and this makes up for both


class Described(NamedTuple):
    """A turn or a move: some traits in each of their roles."""

    parts: Sequence[tuple[str, Set[str]]]

    def names(self) -> Iterator[tuple[str, str]]:
        return ((role, trait) for role, traits in self.parts for trait in sorted(traits))

    def odds(self, odds: Mapping[str, Mapping[str, float]]) -> float:
        """Its log odds, from those of each trait in each role."""
        return sum(
            sum(filter(None, map(odds[role].get, traits)))
            for role, traits in self.parts
            if role in odds
        )


def described_turns(game: Timeline) -> dict[Turn, Described]:
    made = game.traits
    return {
        turn: Described(
            [
                ("at", set(_in_time(game, turn))),
                *(
                    (role, made[turn.number + step])
                    for role, step in ROLES.items()
                    if turn.made is not None and 0 <= turn.number + step < len(made)
                ),
            ]
        )
        for turn in game.turns
    }


def described_moves(game: Timeline, turn: Turn) -> dict[int, Described]:
    traits = game.explainer.traits_if(game.subject(turn), game.owners)
    return {
        move: Described([(SUPPOSED, each | {"made"} if move == turn.made else each)])
        for move, each in traits.items()
    }


def _in_time(game: Timeline, turn: Turn) -> Iterator[str]:
    if turn.made is None:
        yield "the end" if game.now.is_over else "now"
        return
    spell = game.spells[turn]
    yield from (game.owners[turn.mover], f"{min(turn.back, 4)} back", f"move {min(turn.own, 4)}")
    yield from (f"{min(spell.back, 3)} turns back", f"turn {min(spell.own, 4)}")
    yield f"third {3 * turn.number // (len(game.turns) - 1)}"
    if turn.number == len(game.turns) - 2:
        yield "the latest"
