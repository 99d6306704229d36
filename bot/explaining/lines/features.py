"""Single features of a position: a sure thing, a gift, whether it is quiet, and its symmetry."""

from collections import defaultdict
from dataclasses import replace

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines import judging, position, threats
from bot.explaining.lines.analysis import Analysis
from bot.explaining.questions.query import Kind, Query
from bot.text import capital, counted

QUIET = "I count a position as quiet if neither player has a line to complete or a fork to make."
ALIKE = "Moves are alike if the boards that they leave are turns or reflections of each other."


def guaranteed(analysis: Analysis, query: Query) -> Answer:
    subject, say, top = analysis.subject, analysis.say, analysis.value.outcome
    whom, none = subject.whom(say.me), f"**No {say.words.choice} guarantees"
    moves = [move for move, each in analysis.facts.verdicts.items() if each.outcome == top]
    those, if_so = say.moves(moves, "or"), "if best play follows it"
    if top > 0:
        lead = [f"**{capital(those)} guarantees {whom} a win** {subject.when}, {if_so}."]
    elif top == 0:
        lead = [f"{none} {whom} a win** {subject.when}.", f"{those} guarantees a draw, {if_so}."]
    else:
        lead = [f"{none} {whom} even a draw** {subject.when}."]
    return Answer(lead, judging.values(analysis), term="minimax value")


def gifts(analysis: Analysis, query: Query) -> Answer:
    """Where every square is in reach there is none above, so a gift is any move that loses."""
    subject, say = analysis.subject, analysis.say
    if analysis.game.is_small:
        return position.which_moves(analysis, Query(Kind.WHICH_MOVES, option="lose"))
    none = f"**No column gives away a winning square above it** {subject.when}."
    return Answer(
        [say.gifts() or none, *threats.waiting(analysis, say.foe)],
        picture=lambda: analysis.game.board_picture(analysis, [], values=False),
        term="threat",
    )


def quiet(analysis: Analysis, query: Query) -> Answer:
    loud = [seat for seat in (0, 1) if analysis.threats_by(seat) or analysis.forks_by(seat)]
    verdict = f"**The position is {'not ' * bool(loud)}quiet** {any_game.before(analysis.subject)}."
    pending = (threats.at_once(analysis, seat, "").replace("**", "") for seat in loud)
    return Answer([verdict, *pending, QUIET], term="quiescence search")


def symmetry(analysis: Analysis, query: Query) -> Answer:
    subject, game = analysis.subject, analysis.game
    classes = defaultdict(list)
    for move in (legal := subject.state.actions()):
        after = subject.state.result(move)
        xs, os = (game.symmetries(game.grid.marks(after, seat)) for seat in (0, 1))
        classes[min(zip(xs, os, strict=True))].append(move)
    alike = [f"- Alike: {analysis.say.moves(each)}" for each in classes.values() if each[1:]]
    if not alike:
        return Answer([f"**No two moves are alike by symmetry** {subject.when}.", ALIKE])
    different = counted(len(classes), "different move")
    opening = f"**By symmetry the {len(legal)} moves come to {different}** {subject.when}."
    return Answer([opening, ALIKE], "\n".join(alike))


def sure_of_winning(analysis: Analysis, query: Query) -> Answer:
    answer = position.standing(analysis, query)
    first, *rest = answer.lead
    proved = f"That is certain, since {analysis.game.exact_search} has proved it."
    return replace(answer, lead=[first, proved, *rest])
