"""OpenSpiel's Connect Four and its C++ MCTS player."""

import pyspiel

GAME = pyspiel.load_game("connect_four")


def peer_state(columns):
    state = GAME.new_initial_state()
    for column in columns:
        state.apply_action(column - 1)
    return state


def mcts_bot(simulations, *, solve, seconds=-1.0):
    """One random rollout a simulation, with the exploration constant of OpenSpiel's examples."""
    rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=1)
    return pyspiel.MCTSBot(
        GAME, rollouts, 2.0, simulations, 1000, solve, 1, False, max_wall_clock_time=seconds
    )
