"""Answers about the search behind a decision in Pig."""

from collections.abc import Mapping
from dataclasses import replace

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.explainer import Answerer
from bot.explaining.questions.query import Kind, Query
from bot.explaining.subject import Subject
from bot.games.pig.adapter import DEPTHS, search_below
from bot.games.pig.backup import exact_backup, limited_backup, score, tree_picture
from bot.games.pig.decisions import limited
from bot.games.pig.names import WORDINGS
from bot.text import counted
from engine import expectiminimax
from engine.analysis.value_iteration import action_chances, best_of, solution
from engine.games.pig import ROLL, Pig

DEEPEST = 6  # each decision multiplies the work by seven
EVALUATION = "The evaluation is the lead, turn total included, as a share of the goal. A win is +1."
NO_CUTOFF = (
    "A chance node is the average of all six faces, so a face that is skipped could change it."
)
_DEEP = (
    "Expectiminimax is minimax with chance nodes, each worth the average of the die's six faces.",
    "Its depth counts decisions to roll or hold, by either player, and not the die's results.",
)
_EXACT = (
    "Value iteration works out each position's chance of winning from those that can follow it, "
    "over and over, until none changes.",
    "So the chances are exact, with no depth limit.",
)
LEVELS = {**dict.fromkeys(DEPTHS, _DEEP), "perfect": _EXACT}
UNPRUNED = {
    Kind.PRUNING: "**I prune nothing in Pig.**",
    Kind.WINDOW: "**I keep no alpha or beta in Pig,** since I prune nothing.",
    Kind.ORDERING: "**The order of moves saves nothing in Pig,** since I prune nothing.",
}


def _score(subject: Subject[Pig], query: Query) -> Answer:
    whose = subject.whose(subject.mover)
    backup = exact_backup(subject.state)
    chances = " and ".join(
        f"{backup.show(chance)} for {WORDINGS[action].name}"
        for action, chance in backup.actions.items()
    )
    exact = [
        f"A percentage is {whose} chance of winning if both sides play perfectly from there.",
        f"{subject.when} that is {chances}.",
    ]
    estimate = f"A score from −1 to +1 is a depth-limited search's estimate. {EVALUATION}"
    if query.option == "sign":
        sign = f"**A positive score favours {subject.whom(subject.mover)}**, as MAX {subject.when}"
        return Answer([f"{sign}, and a negative one the opponent.", estimate], term="MAX and MIN")
    is_estimate = limited(subject) and (query.number is None or abs(query.number) <= 1)
    return Answer([estimate, *exact] if is_estimate else exact, term="expected value")


def _max(subject: Subject[Pig], query: Query) -> Answer:
    return any_game.who_is_max(subject, "The die is neither: a chance node takes the average.")


def _evaluation(subject: Subject[Pig], query: Query) -> Answer:
    state = subject.state
    points = min(state.mine + state.turn_total, state.goal)
    sum_ = f"({points} − {state.theirs}) / {state.goal} = **{score(state.evaluate(state.turn))}**"
    here = f"For {subject.whom(subject.mover)} {subject.when} the evaluation is {sum_}."
    if record := limited(subject):
        use = f"My search evaluated the positions {record.budget} decisions further on."
    else:
        use = "Only the easy and medium levels evaluate positions."
    return Answer([here, EVALUATION, use], term="evaluation function")


def _effort(subject: Subject[Pig], query: Query) -> Answer:
    if query.option == "game" and any_game.level_of(subject) in DEPTHS:
        return _effort_in_all(subject.whole_game())
    if record := limited(subject):
        visited = f"I visited **{counted(record.nodes, 'node')}** {subject.when}"
        search = f"with expectiminimax {record.budget} decisions deep"
        return Answer([f"{visited}, chance nodes included, {search}."], term="expectiminimax")
    if not subject.move and (level := any_game.level_of(subject)) in DEPTHS:
        depth = DEPTHS[level]
        nodes = counted(expectiminimax(subject.state, depth=depth).nodes, "node")
        visits = f"Expectiminimax {depth} decisions deep visits **{nodes}** here"
        return Answer([f"{visits}, chance nodes included."], term="expectiminimax")
    solved = solution(subject.state.goal)
    swept = f"{solved.positions:,} positions {solved.sweeps} times"
    lead = [
        "**The exact chances need no search: I look them up.**",
        "Pig can go on for ever, so no search reaches its end.",
        f"Value iteration swept {swept}, until their chances stopped changing.",
    ]
    return Answer(lead, term="expectiminimax")


def _effort_in_all(game: Subject[Pig]) -> Answer:
    moves = map(game.at, game.line.decisions())
    nodes = {move.number: record.nodes for move in moves if (record := limited(move))}
    if not nodes:
        return Answer(["**I have searched nothing yet** in this game."])
    lead = [*any_game.work_in_all(nodes, "visited", "node"), "Chance nodes are included."]
    return Answer(lead, term="expectiminimax")


def _method(subject: Subject[Pig], query: Query) -> Answer:
    estimating = f"I average over the die's six faces at each roll. {EVALUATION}"
    exact = "I know the chance of winning after each move, and pick the higher."
    how = dict.fromkeys(subject.adapter.levels, (estimating, "expectiminimax"))
    return any_game.method(subject, how | {"perfect": (exact, "expected value")}, LEVELS)


def _confidence(subject: Subject[Pig], query: Query) -> Answer:
    state, when = subject.state, subject.when
    right = WORDINGS[best_of(action_chances(state))].name
    if ROLL not in state.actions():
        return Answer([f"**Certain:** holding {when} wins the game."], term="expected value")
    luck = "The best decision can still lose to the dice."
    if record := limited(subject):
        doubt = f"**Not certain:** {when} I had only an estimate, {record.budget} decisions deep."
        return Answer(
            [doubt, f"By the exact chances, {right} was best.", luck], term="horizon effect"
        )
    certain = f"**Certain** that {right} is best {when}: the chances are exact."
    return Answer([certain, luck], term="expected value")


def _randomness(subject: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**Only the die is random.**",
        "In the same position a level always decides the same way, and a tie goes to rolling.",
    ]
    return Answer(lead, term="stochastic game")


def _foresight(subject: Subject[Pig], query: Query) -> Answer:
    lead = [
        "**I cannot foresee a roll.**",
        "I weigh all six faces equally, so I know only how likely each outcome is.",
    ]
    return Answer(lead, term="chance node")


def _other_search(subject: Subject[Pig], query: Query) -> Answer:
    if query.option == "unpruned":
        answer = _effort(subject, query)
        same = "**The same move, for the same work:** I prune nothing in Pig."
        return replace(answer, lead=[same, *answer.lead])
    if query.number is not None and query.option != "mcts":  # there it counts simulations
        return _at_depth(subject, int(query.number))
    adapter, wanted, note = subject.adapter, query.option, None
    if wanted in ("minimax", "alpha-beta", "mcts"):
        note = "I have no such search for Pig: its dice call for expectiminimax."
    elif wanted not in ("", "expectiminimax", *adapter.levels):
        note = any_game.no_such_level(subject, wanted)
    choices = (
        _would(subject, f"the {level} level", adapter.choose(subject.line, level, 0).action)
        for level in ([wanted] if wanted in adapter.levels else adapter.levels)
    )
    return Answer([note, *choices], term="expectiminimax")


def choice_at(state: Pig, depth: int) -> int:
    below = {action: search_below(state, state.result(action), depth) for action in state.actions()}
    return best_of({action: float(run.value) for action, run in below.items()})


def _at_depth(subject: Subject[Pig], wanted: int) -> Answer:
    depth = max(1, min(wanted, DEEPEST))
    name = f"expectiminimax {counted(depth, 'decision')} deep"
    note = "That is as deep as I go." if depth < wanted else None
    return Answer(
        [_would(subject, name, choice_at(subject.state, depth)), note], term="expectiminimax"
    )


def _would(subject: Subject[Pig], search: str, action: int) -> str:
    return f"{search} would **{WORDINGS[action].do}** {subject.when}."


def _tree(subject: Subject[Pig], query: Query) -> Answer:
    record = limited(subject)
    backup = limited_backup(subject.state, record) if record else exact_backup(subject.state)
    return Answer(
        [
            f"This is the top of the search tree {subject.when}.",
            "A chance node is worth the average of its six faces.",
        ],
        picture=lambda: tree_picture(subject, backup),
        term="chance node",
    )


def _pruning(subject: Subject[Pig], query: Query) -> Answer:
    lead = [
        UNPRUNED[query.kind],
        NO_CUTOFF,
        "At a MAX or MIN node, one child can be enough for a cutoff.",
        "Bounds on the values would let Star1 pruning skip some faces, but I do not use it.",
    ]
    return Answer(lead, term="expectiminimax")


IN_ANY_POSITION: Mapping[Kind, Answerer] = {
    Kind.METHOD: _method,
    Kind.RANDOMNESS: _randomness,
    Kind.FORESIGHT: _foresight,
    **dict.fromkeys(UNPRUNED, _pruning),
}
ANSWERS: Mapping[Kind, Answerer] = {
    Kind.SCORE: _score,
    Kind.MAX: _max,
    Kind.EVALUATION: _evaluation,
    Kind.EFFORT: _effort,
    Kind.CONFIDENCE: _confidence,
    Kind.OTHER_SEARCH: _other_search,
    Kind.TREE: _tree,
}
