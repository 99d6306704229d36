"""Each claim's verdict, against what the engine or a plain search of our own computes."""

import pytest

from bot.glossary.lookup import lookup
from tests.bot.glossary.claims import game_checks, path_checks, revision_checks, run_checks

GLOSSARY = lookup().glossary
CHECKS = path_checks.CHECKS | game_checks.CHECKS | run_checks.CHECKS | revision_checks.CHECKS

# Definitions, advice, and facts about infinite spaces or games that the engine lacks.
ARGUED = """frontier-decides why-explored why-tree-search infinite-tree state-contents path-recovery
bidirectional-speed bidirectional-needs astar-efficient astar-memory idastar-trade chess-too-big
minimax-needs why-not-astar good-evaluation horizon-cure game-deepening transpositions many-players
first-player two-bounds chance-complexity mcts-when mcts-sides mcts-stores dice-information
hidden-minimax clairvoyance randomise mcts-steps information-set dice-minimax letters
count-branches all-lose why-book why-evaluation evaluation-weights linear-evaluation win-outscores
evaluation-speed horizon-cause odd-even why-search evaluation-sign how-to-order points-or-wins
chance-layers chance-limit mcts-name heavy-playouts mcts-tradeoffs uct-ucb pure-monte-carlo
mcts-hidden mcts-reuse alphago belief-update belief-size belief-choice belief-probabilities
belief-ends why-bluff gather-information ply-move four-criteria choose-limit shannon-types
probabilities-sum mcts-rounds astar-name iteration-converges iteration-stops
pig-mdp read-policy phantom-pomdp many-samples mcts-forced mcts-backup backup-neural minimax-nash
random-order classify-games how-solved imperfect-incomplete one-ply
solved-games minimax-name tree-name tree-shapes hidden-equilibrium greedy-name manhattan-name
best-first-family learn-pig cfr-solves which-rows bidirectional-tradeoffs least-memory which-search
node-contents problem-parts dfs-backtracking online-search search-uses annealing-temperature
beam-restarts when-local sma-full search-is-ai classify-classics go-harder game-search-uses
alpha-beta-name horizon-delay mcts-bandit mcts-learning mcts-complexity rate-or-value
kriegspiel-phantom tree-search-order annealing-tradeoffs search-assumptions separation
complexity-table satisficing learn-heuristic alliances""".split()


@pytest.mark.parametrize("name", CHECKS)
def test_the_verdict(name):
    assert bool(CHECKS[name]()) == (GLOSSARY.claims[name].yes_or_no != "No")


def test_every_claim_is_checked_or_listed_as_argued():
    assert sorted([*CHECKS, *ARGUED]) == sorted(GLOSSARY.claims)


def test_every_example_is_used():
    assert {claim.example for claim in GLOSSARY.claims.values()} == set(GLOSSARY.examples)
