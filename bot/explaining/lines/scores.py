"""Answers about a search's figures: scores, MAX, the evaluation, visits, and the tree."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from bot.cards import Button
from bot.explaining import any_game
from bot.explaining.answer import PLY, Answer
from bot.explaining.lines import estimates, judging
from bot.explaining.lines.analysis import PLAIN_DEPTH, Analysis
from bot.explaining.lines.iteration import ITERATION_PAGE
from bot.explaining.lines.narrator import meaning
from bot.explaining.lines.tactics import taken
from bot.explaining.questions.query import Query
from bot.model.search_record import SAMPLED, SearchRecord, sample
from bot.text import counted, plies, signed
from engine import compiled
from engine.adversarial import deepening
from engine.adversarial.verdicts import Verdict


def score(analysis: Analysis, query: Query) -> Answer:
    subject, game = analysis.subject, analysis.game
    named = analysis.meant_by(query) if query.moves else []
    if query.moves and not named:
        return Answer([taken(analysis, query.moves[0])])
    if query.number is not None and query.number % 1:
        return _fraction(query.number)
    if query.option == "sign" and query.number is None:
        return _sign(analysis)
    record = _source(analysis, query.number)
    scores = record.values if record else _exact_scores(analysis)
    asked = named or ([subject.move.action] if subject.move else scores)
    figure = max(scores[move] for move in asked) if query.number is None else int(query.number)
    having = [move for move in scores if scores[move] == figure]
    is_estimate = record and having and not analysis.horizon(record.budget).seen(figure)
    means = [_estimate(analysis, figure)] if is_estimate else list(_ending(analysis, figure))
    estimated = sorted(having, key=lambda move: move not in asked)[:1] if is_estimate else []

    def truth() -> list[str]:
        return [_truth(analysis, move) for move in estimated]

    return Answer(
        [
            *means,
            f"{subject.when} that is the score of {analysis.say.moves(having)}."
            if having
            else f"No move {subject.when} has that score.",
            *(truth() if game.is_small else ()),  # the solver may take seconds, so it waits
            None if record else estimates.own_view(analysis),
            _scale(analysis),
            PLY if "plies" in means[0] else None,
        ],
        estimates.scores(analysis, scores, record.budget) if record else judging.values(analysis),
        details=(lambda: game.notes(analysis)) if game.is_small else truth if estimated else None,
        term="evaluation function" if is_estimate else "depth-adjusted score",
    )


def who_is_max(analysis: Analysis, query: Query) -> Answer:
    if analysis.subject.mover == 0:
        remark = "Here that agrees with the search chapter, in which X is always MAX."
    else:
        remark = "In the search chapter X is always MAX, so here its signs are the reverse of mine."
    return any_game.who_is_max(analysis.subject, remark)


def evaluation(analysis: Analysis, query: Query) -> Answer:
    subject, game, say = analysis.subject, analysis.game, analysis.say
    record, named = estimates.limited(analysis), analysis.meant_by(query) if query.moves else []
    if query.moves and not named:
        return Answer([taken(analysis, query.moves[0])])
    moves = named[:1] or ([subject.move.action] if subject.move else [])
    if record:
        moves = expected_line(analysis, moves[0], record.budget)
    leaf = analysis.after(*moves).subject.state
    where = f"after {say.steps(moves)}" if moves else "as it stands"
    if leaf.is_terminal():
        needless = f"No evaluation is needed {where}, since that ends the game."
        before = f"The board before that evaluates to {signed(subject.state.evaluate(say.me))}"
        lead = [needless, game.features, f"{before}, for {subject.whom(say.me)}."]
        terms = "\n".join(game.evaluation(subject, subject.state))
        return Answer(lead, terms, term="evaluation function")
    total = f"**{signed(leaf.evaluate(say.me))}**"
    if record:
        board = f"the board {plies(record.budget)} ahead, where my search stopped"
        opening = f"{say.words.move(moves[0])} scored {total}: the evaluation of {board}."
    else:
        opening = f"The board {where} evaluates to {total}, for {subject.whom(say.me)}."
    return Answer(
        [opening, game.features, None if record else "Only the depth-limited levels use it."],
        "\n".join(game.evaluation(subject, leaf)),
        lambda: game.board_picture(analysis, moves, values=False),
        (lambda: [f"**The line that my search expected:** {say.steps(moves)}"]) if record else None,
        term="evaluation function",
    )


def of_the_board(analysis: Analysis, query: Query) -> Answer:
    """The evaluation of the position itself, with no search, and of the one after its move."""
    subject, game, me = analysis.subject, analysis.game, analysis.subject.mover
    if subject.state.is_terminal():
        if not subject.line.moves:
            return any_game.game_over(subject, query)
        answer = of_the_board(analysis.at(len(subject.line.moves) - 1), query)
        ended = "**The final board needs no evaluation:** a finished game is scored by its result."
        return replace(answer, lead=[ended, *answer.lead])

    def worth(state: Any, moves: int) -> str:
        board = f"The board after move {moves}" if moves else "The starting board"
        return f"{board} evaluates to **{signed(state.evaluate(me))}**, for {subject.whom(me)}."

    after = subject.state.result(subject.move.action) if subject.move else None
    later = worth(after, subject.number) if after and not after.is_terminal() else None
    return Answer(
        [
            worth(subject.state, subject.number - 1),
            later and later.replace("**", ""),
            game.features,
        ],
        "\n".join(game.evaluation(subject, subject.state)),
        lambda: game.board_picture(analysis, [], values=False),
        term="evaluation function",
    )


def visits(analysis: Analysis, query: Query) -> Answer:
    subject, say = analysis.subject, analysis.say
    named = analysis.meant_by(query) if query.moves else []
    if query.moves and not named:
        return Answer([taken(analysis, query.moves[0])])
    real = estimates.replayed(analysis)
    result = real or sample(subject.state, analysis.game.simulations, 1)
    move = max(named, key=result.visits.__getitem__, default=result.move)
    stats, run = result.moves[move], "my" if real else "a fresh run of"
    share = f"**{counted(stats.visits, 'visit')}** in {run} {result.simulations:,} simulations"
    terms = "that rate scaled to ±1, plus an exploration bonus"
    reason = "a little-tried move's mean may be luck, and UCB1 includes the bonus"
    return Answer(
        [
            f"{say.words.move(move)} had {share}.",
            f"Its win rate in those was **{estimates.win_rate(stats)}**, counting draws as half.",
            f"Its UCB1 is **{estimates.ucb1_sum(stats)}**: {terms}.",
            f"MCTS plays the most visited move: {reason}.",
            None if real else f"MCTS chose no move {subject.when}, so I ran it for you.",
        ],
        estimates.visit_counts(say, result),
        buttons=[Button("One iteration", subject.page(ITERATION_PAGE))] if real else (),
        term="UCB1",
    )


def tree(analysis: Analysis, query: Query) -> Answer:
    subject, record = analysis.subject, estimates.limited(analysis)
    search = f"my search, {plies(record.budget)} deep," if record else "the full search"
    is_sampled = analysis.algorithm == SAMPLED
    return Answer(
        [
            f"This is the top of the tree of {search} {subject.when}.",
            f"At the root {subject.does(subject.mover, 'be')} MAX, who takes the highest value.",
            "My move came from MCTS, which grows a different tree." if is_sampled else None,
        ],
        picture=lambda: analysis.game.tree_picture(analysis),
        buttons=list(analysis.game.tree_buttons(analysis)),
        term="game tree",
    )


def _truth(analysis: Analysis, move: int) -> str:
    worth = meaning(analysis.facts.verdicts[move])
    return f"Searched to the end, {analysis.game.words.move(move)} {worth}."


def _sign(analysis: Analysis) -> Answer:
    subject, record = analysis.subject, estimates.limited(analysis)
    me, foe = subject.whom(subject.mover), subject.whom(1 - subject.mover)
    lead = [
        f"**A positive score is good for {me}, and a negative one for {foe}** {subject.when}.",
        "Scores are from the side of the player to move.",
        estimates.own_view(analysis),
        _scale(analysis),
    ]
    figures = estimates.scores(analysis, record.values, record.budget) if record else None
    return Answer(lead, figures, term="MAX and MIN")


def _scale(analysis: Analysis) -> str:
    side = analysis.subject.whose(analysis.subject.mover)
    return f"A finished game scores ±({analysis.game.win} − depth), from {side} side, and a draw 0."


def _fraction(number: float) -> Answer:
    lead = [
        f"**{signed(number, 3)}** can only be a mean or a UCB1 value, from MCTS.",
        "A simulation counts +1 for a win, 0 for a draw and −1 for a loss.",
    ]
    return Answer(lead, term="UCB1")


def _exact_scores(analysis: Analysis) -> Mapping[int, int]:
    return {move: analysis.game.score(each) for move, each in analysis.facts.verdicts.items()}


def _source(analysis: Analysis, number: float | None) -> SearchRecord | None:
    """The bot's depth-limited search, unless the number was seen only among the exact scores."""
    record = estimates.limited(analysis)
    if record and analysis.game.is_small and number not in record.values.values():
        return None if number in _exact_scores(analysis).values() else record
    return record


def _estimate(analysis: Analysis, figure: int) -> str:
    scale = f"higher is better for {analysis.subject.whom(analysis.subject.mover)}"
    return f"**{signed(figure)}** is an estimate from the evaluation function: {scale}."


def _ending(analysis: Analysis, figure: int) -> Iterator[str]:
    """What the score means or, where no ending can have it, what it would mean."""
    outcome, length = (figure > 0) - (figure < 0), analysis.game.win - abs(figure)
    score, subject = f"**{signed(figure)}**", analysis.subject
    squares = reduce(or_, analysis.game.grid.lines).bit_count()
    if not figure or (1 <= length <= analysis.empty and length % 2 == (outcome > 0)):
        result = analysis.say.result(Verdict(outcome, length))
        yield f"{score} means that with best play by both sides {result}."
    elif length < 1:
        yield f"{score} is off the scale, which ends at ±{analysis.game.win - 1}."
    elif length > squares:
        favoured = subject.whom(subject.mover if figure > 0 else 1 - subject.mover)
        yield f"{score} would be an estimate from the evaluation function, favouring {favoured}."
    else:
        yield f"{score} would mean a {'win' if figure > 0 else 'loss'} in {plies(length)}."
        if length > analysis.empty:
            yield f"But the board has only {counted(analysis.empty, 'empty square')}."
        else:
            yield "But a win takes an odd number of plies, and a loss an even one."


def expected_line(analysis: Analysis, move: int, depth: int) -> list[int]:
    state, win = analysis.subject.state, analysis.game.win
    is_compiled = compiled.is_warm() or depth > PLAIN_DEPTH
    return list(deepening.expected_line(state, move, depth=depth, win=win, compiled=is_compiled))
