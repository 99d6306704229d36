"""The written answers on games and levels: their form, and the facts that can be computed."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.explaining.answer import LEAD_WORDS
from bot.explaining.notes import ABOUT_THE_NOTE, notes
from bot.explaining.questions.query import Kind, Query
from bot.games import GAMES
from bot.glossary.lookup import lookup
from bot.model.match import Move
from bot.model.search_record import record_of, sample
from engine.adversarial.regret_matching import NOVICES
from engine.adversarial.ucb1 import EXPLORATION
from engine.analysis.determinization import determinize
from engine.analysis.value_iteration import TOLERANCE, action_chances, best_of, holding_total
from engine.games.connect_four import ConnectFour
from engine.games.phantom import Phantom
from engine.games.pig import ROLL, Pig
from engine.games.tic_tac_toe import TicTacToe
from tests.support.asking import against_the_bot, answer
from tests.support.claims.questions import play, text_of
from tests.support.oracle import Noughts

EVERY = [(kind, aspect) for kind, aspects in notes().items() for aspect in aspects]
LEVELS = [(game, level) for game, each in GAMES.items() for level in each.adapter.levels]
TTT, C4 = "tic-tac-toe", "connect-four"


def query_for(kind, aspect):
    return Query(Kind[kind.upper()], aspect=aspect)


def said(name, game, level):
    shown = answer(against_the_bot(game, level, []), query_for(*name.split(".")))
    return text_of(shown).replace("**", "")


def choice(game, level, line):
    return GAMES[game].adapter.choose(line, level, 1)


def lines_of(game, count, seed=0):
    """Unfinished games of random moves."""
    rng, adapter = Random(seed), GAMES[game].adapter
    for _ in range(count):
        line = adapter.parse(adapter.start(None))
        for _ in range(rng.randrange(8 if game == TTT else 24)):
            longer = line.then(Move(rng.choice(line.state.actions())))
            line = line if longer.state.is_terminal() else longer
        yield line


def wins_within(state, moves):
    """Whether the mover can force a win with so many moves of their own."""
    me = state.player()

    def holds(after):
        if after.is_terminal():
            return after.utility(me) > 0
        replies = map(after.result, after.actions())
        return moves > 1 and all(not r.is_terminal() and wins_within(r, moves - 1) for r in replies)

    return not state.is_terminal() and any(holds(state.result(a)) for a in state.actions())


@pytest.mark.parametrize(("kind", "aspect"), EVERY)
def test_a_note_has_examples_and_each_of_its_answers_is_given_somewhere_whole(kind, aspect):
    note, query = notes()[kind][aspect], query_for(kind, aspect)
    duels = [play(game, None, Random(0), None, stop=0)[0] for game in GAMES]
    given = set()
    for now in *(against_the_bot(*each, []) for each in LEVELS), *duels:
        if found := GAMES[now.adapter.name].explainer.aspect_of(now, query):
            lead = found.answer(now, query).lead
            assert len(" ".join(lead).split()) <= LEAD_WORDS, lead
            assert " 0 plies" not in lead[0]
            assert text_of(answer(now, query)).startswith(note["question"])
            given.add(tuple(lead))
    assert len(given) >= len(note.keys() - ABOUT_THE_NOTE)
    assert "term" not in note or lookup().called(note["term"])


def test_tic_tac_toes_counts():
    @cache
    def nodes(text, turn):
        board = Noughts(Noughts.read(text).cells, turn)
        boards.add(frozenset(board.cells.items()))
        children = () if board.is_over() else map(board.play, board.moves())
        return 1 + sum(nodes(child.text(), child.turn) for child in children)

    def shapes(cells):
        for step in range(8):
            yield frozenset(cells)
            cells = [((2 - y, x) if step % 4 < 3 else (y, x), mark) for (x, y), mark in cells]

    boards = set()
    assert f"{nodes('.../.../...', 'X'):,} nodes" in said("method.limit", TTT, "easy")
    classes = {frozenset(shapes(board)) for board in boards}
    openings = sum(len(next(iter(each))) == 1 for each in classes)
    wanted = f"9 openings to {openings}, and the {len(boards):,} positions to {len(classes)}."
    assert said("technique.mirror", TTT, "easy").endswith(wanted)


@pytest.mark.parametrize(
    ("game", "level", "moves"),
    [(TTT, "medium", 1), (C4, "easy", 1), (C4, "medium", 2)],
)
def test_a_level_avoids_the_losses_that_it_is_said_to_see_and_no_more(game, level, moves):
    missed = 0
    for line in lines_of(game, 150):
        state, made = line.state, choice(game, level, line).action

        def is_careless(reach, state=state, made=made):
            losing = {a for a in state.actions() if wins_within(state.result(a), reach)}
            return made in losing and len(losing) < len(state.actions())

        assert not is_careless(moves)
        missed = missed or is_careless(moves + 1)
    assert missed or (level == "medium" and game == C4)  # too rare in random play
    assert f" {moves} of yours" in said("method.plies", game, level)


def test_one_ply_takes_a_win_and_can_miss_a_block():
    missed = False
    for line in lines_of(TTT, 150):
        state = line.state
        after = state.result(choice(TTT, "easy", line).action)
        assert after.is_terminal() or not wins_within(state, 1)
        could = any(not wins_within(state.result(a), 1) for a in state.actions())
        missed |= could and wins_within(after, 1)
    assert missed


@pytest.mark.parametrize("level", ["easy", "medium", "perfect"])
def test_which_levels_of_tic_tac_toe_can_be_beaten_by_whoever_starts(level):
    def can_win(line):
        if line.state.is_terminal():
            return line.state.utility(0) > 0
        if line.state.player() == 1:
            return can_win(line.then(choice(TTT, level, line)))
        return any(can_win(line.then(Move(a))) for a in line.state.actions())

    assert can_win(GAMES[TTT].adapter.parse(".../.../...")) == (level != "perfect")


def test_the_constants():
    weights = {term.name: term.weight for term in ConnectFour().terms(0)}
    wanted = "{open threes} for each open three, {open twos} for each open two and {centre discs} "
    assert wanted.format_map(weights) in said("method.eval", C4, "hard")
    assert f"chance of {NOVICES:.0%} play" in said("method.assume", "phantom", "hard")
    assert (TOLERANCE, round(EXPLORATION**2, 9)) == (1e-11, 2)
    for game in TTT, C4:
        budget = record_of(choice(game, "mcts", next(lines_of(game, 1)))).budget
        assert f"{budget:,} simulations" in said("method.fresh", game, "mcts")


def test_mcts_plays_its_most_visited_move():
    for seed in range(30):
        result = sample(TicTacToe(), 40, seed)
        assert result.moves[result.move].visits == max(m.visits for m in result.moves.values())


def test_pigs_depth_counts_decisions_and_its_evaluation_the_lead():
    def value(mine, theirs, total, depth):
        if depth == 1:  # the last decision is made, but its die is not thrown
            return (mine + total - theirs) / 100
        faces = sum(value(mine, theirs, total + face, depth - 1) for face in range(2, 7))
        roll = (faces - value(theirs, mine, 0, depth - 1)) / 6
        return max(roll, -value(theirs, mine + total, 0, depth - 1)) if total else roll

    for text, numbers in ("10-20+7/100", (10, 20, 7)), ("30-5+22/100", (30, 5, 22)):
        found = record_of(choice("pig", "easy", GAMES["pig"].adapter.parse(text)))
        assert max(found.values.values()) == pytest.approx(value(*numbers, 2))
    assert "My 2 decisions" in said("method.plies", "pig", "easy")


def test_only_perfect_pig_risks_by_the_score():
    assert holding_total(Pig(100, 0, 50)) > holding_total(Pig(100)) > holding_total(Pig(100, 50, 0))
    line = GAMES["pig"].adapter.parse("0-70+30/100")
    assert best_of(action_chances(line.state)) == ROLL
    assert all(choice("pig", level, line).action != ROLL for level in ("easy", "medium"))


def test_easy_guesses_each_possible_board_about_as_often():
    view = Phantom().result(0).result(4).view(0)
    guesses = [determinize(view, seed=seed).board for seed in range(1600)]
    counts = [guesses.count(board) for board in set(guesses)]
    assert len(counts) == 8
    assert all(abs(one - other) < 80 for one, other in combinations(counts, 2))
