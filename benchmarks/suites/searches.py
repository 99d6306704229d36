"""The compiled searches against OpenSpiel and easyAI, and the ladder of Connect Four levels."""

from functools import partial
from itertools import pairwise

import pyspiel
from easyAI import Negamax, TranspositionTable, TwoPlayerGame
from open_spiel.python.algorithms.minimax import alpha_beta_search

from benchmarks.connect_four import after, match, openings, player, score, seeded_positions, tally
from benchmarks.report import cpu_seconds, ms, table, target
from benchmarks.spiel import mcts_bot, peer_state
from engine import TicTacToe, compiled, deepen, mcts
from engine.games.connect_four import DEPTHS, WIN


def run(options):
    start_up, _ = cpu_seconds(compiled.warm_up)
    positions = seeded_positions(2 if options.quick else 12, range(15, 21))
    early = [(), *openings(1 if options.quick else 9)]
    table(
        f"Searches (compiling or loading them all took {start_up:.1f} s, not counted)",
        ["Work", "Plybot", "Peer", "Peer's time", "Ratio", "Target"],
        [
            _mcts("openings", early),
            _mcts("middle games", positions),
            _tic_tac_toe(3 if options.quick else 30),
            _depth_eight(positions),
        ],
    )
    table(
        "Connect Four levels, from each side of random four-ply openings",
        ["Level", "Against", "Won-drawn-lost", "Score", "Target"],
        _ladder(openings(3 if options.quick else 100)),
    )


def _row(work, peer, pairs, goal):
    """`pairs` holds our time and the peer's for each piece of work."""
    ours, theirs = map(sum, zip(*pairs, strict=True))
    ratio = theirs / ours
    return work, ms(ours), peer, ms(theirs), f"{ratio:.1f}×", target(f"{goal}×", ratio >= goal)


def _mcts(name, positions, simulations=10_000):
    pairs = []
    for columns in positions:
        bot = mcts_bot(simulations, solve=False)  # or else it would stop early on a proof
        ours, found = cpu_seconds(partial(mcts, after(columns), simulations, seed=1))
        theirs, root = cpu_seconds(partial(bot.mcts_search, peer_state(columns)))
        assert root.explore_count == found.simulations
        pairs.append((ours, theirs))
    work = f"MCTS, {simulations:,} simulations in {len(positions)} Connect Four {name}"
    return _row(work, "OpenSpiel MCTSBot (C++)", pairs, 12)


def _tic_tac_toe(repeats):
    game, pairs = pyspiel.load_game("tic_tac_toe"), []
    for _ in range(repeats):
        ours, decision = cpu_seconds(partial(compiled.alpha_beta, TicTacToe()))
        theirs, (value, move) = cpu_seconds(partial(alpha_beta_search, game))
        assert decision == (move, value, 18_297)
        pairs.append((ours, theirs))
    work = f"Alpha-beta, tic-tac-toe from the empty board, {repeats} times"
    return _row(work, "OpenSpiel alpha_beta_search", pairs, 50)


class _EasyGame(TwoPlayerGame):
    """Our bitboard rules and evaluation for easyAI: far faster than its own Connect Four."""

    def __init__(self, state):
        self.states, self.current_player = [state], 1

    def possible_moves(self):
        return sorted(self.states[-1].actions(), key=lambda column: abs(column - 4))

    def make_move(self, column):
        self.states.append(self.states[-1].result(column))

    def unmake_move(self, column):
        self.states.pop()

    def is_over(self):
        return self.states[-1].is_terminal()

    def scoring(self):
        state = self.states[-1]
        if state.is_terminal():
            return WIN * state.utility(state.player())
        return state.evaluate(state.player())

    def ttentry(self):
        return self.states[-1]


def _depth_eight(positions):
    pairs = []
    for state in map(after, positions):
        peer = Negamax(8, tt=TranspositionTable())
        ours, found = cpu_seconds(partial(deepen, state, depth=8, win=WIN))
        theirs, _ = cpu_seconds(partial(peer, _EasyGame(state)))
        assert round(peer.alpha) == found.value
        pairs.append((ours, theirs))
    work = f"Depth 8 with evaluation, {len(positions)} middle games"
    return _row(work, "easyAI Negamax with its table", pairs, 50)


def _ladder(starts):
    for lower, higher in pairwise([*DEPTHS, "perfect"]):
        results = match(player(higher), player(lower), starts)
        share = score(results)
        yield higher, lower, tally(results), f"{share:.0%}", target("65%", share >= 0.65)
