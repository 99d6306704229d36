"""Connect Four matches against OpenSpiel's MCTSBot. The clock makes this the slowest suite."""

from itertools import count

from benchmarks.connect_four import after, match, play, player, score, tally
from benchmarks.report import table, target
from benchmarks.spiel import mcts_bot, peer_state
from engine import Deadline, compiled, mcts
from engine.adversarial.mcts import MAX_SIMULATIONS

SECONDS_A_MOVE = 0.1


def run(options):
    compiled.warm_up()
    table(
        f"Matches from the empty board against MCTSBot at {SECONDS_A_MOVE * 1000:.0f} ms a move",
        ["Level", "Won-drawn-lost", "Score", "Target"],
        _matches(pairs=1 if options.quick else 100),
    )


def _matches(pairs):
    bot, seeds = mcts_bot(MAX_SIMULATIONS, solve=True, seconds=SECONDS_A_MOVE), count()

    def peer(columns):
        return bot.step(peer_state(columns)) + 1

    def sampler(columns):
        return mcts(after(columns), MAX_SIMULATIONS, next(seeds), Deadline(SECONDS_A_MOVE)).move

    results = match(sampler, peer, [()] * pairs)
    share = score(results)
    yield (
        "mcts, at the same time a move",
        tally(results),
        f"{share:.0%}",
        target("70%", share >= 0.7),
    )
    perfect = player("perfect")
    results = [after(play(perfect, peer)).utility(0) for _ in range(pairs)]
    share = score(results)
    yield "perfect, moving first", tally(results), f"{share:.0%}", target("100%", share == 1)
