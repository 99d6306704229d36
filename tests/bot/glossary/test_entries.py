"""The data files: what they cover, and what an editor is told about a mistake."""

import re
import shutil

import pytest

from bot.glossary.entries import DATA, GlossaryError, read_glossary
from bot.glossary.lookup import Lookup, lookup
from bot.glossary.text import words

ENTRIES = lookup().glossary.entries
SYLLABUS = """agent, state, initial state, actions, transition model, state space, goal test,
path cost, solution, optimal solution, step cost, node, successor, expanding a node, frontier,
explored set, stack, queue, priority queue, depth-first search, breadth-first search,
uniform-cost search, uninformed search, informed search, heuristic function,
greedy best-first search, Manhattan distance, A* search, admissible heuristic, consistent heuristic,
completeness, optimality, tree search and graph search, game theory, adversarial search, game model,
player function, zero-sum game, cooperative game, perfect information, game tree, ply,
terminal state, utility, MAX and MIN, minimax, minimax value, backed-up value, perfect play,
depth-adjusted score, tie-breaking, threat, block, fork, alpha-beta pruning, alpha, beta, cut-off,
move ordering, depth-limited minimax, evaluation function, horizon effect, iterative deepening,
transposition table, branching factor, time and space complexity, Monte Carlo tree search,
selection, expansion, simulation, backup, UCB1, exploration and exploitation, stochastic game,
chance node, expected value, expectiminimax, partially observable game, belief state,
determinization, limitations of game search"""


def test_the_syllabus_is_covered():
    assert set(re.split(r",\s", SYLLABUS)) <= set(ENTRIES)


def edited(tmp_path, file, old, new):
    folder = shutil.copytree(DATA, tmp_path / "data")
    (path,) = folder.rglob(f"*{file}")
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new, 1), encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("tactics.toml", "definition =", "defnition =", "entry 'threat', definition: Field req"),
        ("tactics.toml", 'name = "fork"', "", "entry 3, name: Field required"),
        ("tactics.toml", 'name = "fork"', 'name = "fork', r"line \d+"),
        ("tactics.toml", '["block", ', '["blok", ', "entry 'threat', related: 'blok'"),
        ("tactics.toml", '"double threat"', '"BFS"', "aliases: 'BFS' already leads to 'breadth"),
        ("tactics.toml", "A line that", "A threat that", "definition: it uses the entry's name"),
        ("tactics.toml", "X has one", "X has one " * 30, "example: String should have at most"),
        ("tactics.toml", '"games"', '"gmaes"', "chapter: Input should be"),
        ("tactics.toml", "{ myth", "{ mith", "traps.0.myth: Field required"),
        ("search.toml", '["O(bᵐ)"', '["O(bm)"', "questions: an option"),
        ("contrasts.toml", '["stack"', '["stak"', "contrasts: no entry is named 'stak'"),
        ("09-chance.toml", "why_not = [", 'why_not = ["Extra.", ', "one why_not for each"),
        ("2-heuristics.toml", 'term = "A* search"', 'term = "B*"', "'astar-optimal', term: no en"),
        ("2-heuristics.toml", '"romania-astar"', '"rome"', "example: none is named 'rome'"),
        ("2-heuristics.toml", '"overestimate"', '"astar-optimal"', "name: another claim has it"),
        ("2-heuristics.toml", "myth =", "# myth =", "myth: give one unless"),
        ("examples.toml", 'run = "/search', 'run = "search', "detour, run: String should match"),
        ("words.toml", "filler =", "filer =", "filler: Field required"),
    ],
)
def test_a_mistake_is_named_by_file_and_field(tmp_path, file, old, new, message):
    with pytest.raises(GlossaryError, match=f"{file}.*{message}"):
        read_glossary(edited(tmp_path, file, old, new))


def test_a_new_alias_works_in_a_file_saved_by_notepad(tmp_path):
    folder = edited(tmp_path, "tactics.toml", '"double threat"', '"double threat", "pincer"')
    for path in folder.rglob("*.toml"):
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    (found,) = Lookup(read_glossary(folder)).find("a pincer?").entries
    assert found.name == "fork"


@pytest.mark.parametrize("entry", ENTRIES.values(), ids=ENTRIES)
def test_the_plain_words_are_few_and_need_no_other_term(entry):
    assert len(entry.plain.split()) <= 35
    assert len(re.findall(r"[.?]”?(?: [A-Z]|$)", entry.plain)) <= 2
    assert set(lookup().mentioned_in(entry.plain)) <= {entry.name}
    assert not {"node", "state", "search", "agent", "tree", "depth"} & set(words(entry.plain))
