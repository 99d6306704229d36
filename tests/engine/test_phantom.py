"""Phantom tic-tac-toe's rules, belief states and bots."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.analysis.beliefs import belief_state, occupancy
from engine.games.phantom import Phantom


@st.composite
def histories(draw, longest=16):
    """The states of an unfinished game, from its start."""
    states = [Phantom()]
    for _ in range(draw(st.integers(0, longest))):
        state = states[-1].result(draw(st.sampled_from(states[-1].actions())))
        if state.is_terminal():
            break
        states.append(state)
    return states


def test_the_rules_agree_with_openspiel_on_10_000_random_games():
    game = pytest.importorskip("pyspiel").load_game("phantom_ttt")
    rng = Random(0)
    for _ in range(10_000):
        ours, theirs = Phantom(), game.new_initial_state()
        while not ours.is_terminal():
            assert ours.player() == theirs.current_player()
            assert list(ours.actions()) == theirs.legal_actions()
            action = rng.choice(ours.actions())
            ours = ours.result(action)
            theirs.apply_action(action)
        assert theirs.is_terminal()
        assert [ours.utility(0), ours.utility(1)] == theirs.returns()
        for view in map(ours.view, (0, 1)):
            seen = theirs.information_state_string(view.seat)[:11].upper().replace("\n", "/")
            assert view.board(view.found).notation() == seen


def observations(states, seat):
    views = [state.view(seat) for state in states]
    return [view for view, before in zip(views, [None, *views], strict=False) if view != before]


def brute_force(seen, seat):
    """Play out every game that would have shown this seat the same things in the same order."""
    states = {Phantom()}
    for view in seen[1:]:
        frontier, reached, states = list(states), set(states), set()
        while frontier:
            state = frontier.pop()
            for child in map(state.result, state.actions()):
                if child.is_terminal() or child in reached:
                    continue
                reached.add(child)
                if child.view(seat) == view:
                    states.add(child)
                elif child.view(seat) == state.view(seat):  # a failed try of the opponent's
                    frontier.append(child)
    return {state.board() for state in states}


@settings(max_examples=200)
@given(histories(), st.sampled_from((0, 1)))
def test_the_belief_state_is_exact_and_holds_the_true_board(states, seat):
    boards = belief_state(states[-1].view(seat))
    assert states[-1].board() in boards
    assert sorted(boards) == sorted(brute_force(observations(states, seat), seat))


def test_a_line_that_would_have_ended_the_game_is_ruled_out():
    state = Phantom()
    for square in (0, 3, 1, 4, 3, 4, 6, 8):  # X has found two of O's middle row
        state = state.result(square)
    assert occupancy(belief_state(state.view(0)), 1) == (0, 0, 1, 3, 3, 0, 0, 1, 1)
