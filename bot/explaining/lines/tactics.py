"""Whether a move was a block, a fork or forced, and why no move is the one that was asked for."""

from bot.explaining.answer import Answer
from bot.explaining.game_questions.templates import BEING
from bot.explaining.lines.analysis import Analysis, does
from bot.explaining.lines.judging import is_forced
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Choice, Query, Tactic
from bot.text import capital, plies
from engine.analysis.tactics import actions_of

TERMS = {"stop-fork": "fork", "win": "threat", None: "block"}


def tactic(analysis: Analysis, query: Query) -> Answer:
    """Read off the board, unless the question is whether the move was forced."""
    subject, say = analysis.subject, analysis.say
    assert subject.move
    made = subject.move.action
    legal = analysis.meant_by(query) if query.moves else [made]
    if not legal:
        return Answer([unavailable(analysis, query)])
    move = made if made in legal else legal[0]
    opening = whether(analysis, move, query.tactic) if query.tactic else necessity(analysis, move)
    first, *more = say.description(move)
    return Answer(
        [opening, say.naming(move, first), *more],
        picture=lambda: analysis.game.board_picture(analysis, [move], values=False),
        term=TERMS.get(query.tactic, query.tactic),
    )


def whether(analysis: Analysis, move: int, tactic: Tactic) -> str:
    subject, say = analysis.subject, analysis.say
    name = f"{say.words.move(move)} {subject.when}"
    if subject.move is None:
        was, was_not = "would be", "would not be"
    elif move == subject.move.action:
        was, was_not = "was", "was not"
    else:
        was, was_not = "would have been", "would not have been"
    if does(analysis.tactics(move), tactic):
        return f"**Yes,** {name} {was} {BEING[tactic]}."
    if tactic == "block" and takes_a_winning_place(analysis, move):
        return f"**Yes,** {name} {was} a block, and a win too."
    no = "Not yet" if tactic in ("fork", "threat") and say.forks_threatened(move) else "No"
    return f"**{no},** {name} {was_not} {BEING[tactic]}: {why_it_is_not(analysis, move, tactic)}."


def takes_a_winning_place(analysis: Analysis, move: int) -> bool:
    """From the other player. `does` counts a move that also wins as a win alone."""
    return any(threat.action == move for threat in analysis.threats_by(analysis.say.foe))


def why_it_is_not(analysis: Analysis, move: int, tactic: Tactic) -> str:
    """Why a move is not this tactic, as a clause."""
    say, did = analysis.say, analysis.tactics(move)
    if did.wins:
        return "it wins the game outright"
    if did.loses_at_once:
        return f"it lets {analysis.subject.whom(say.foe)} win at once"
    if tactic in ("block", "stop-fork") and did.faces_fork:
        forks = analysis.after(move).forks_by(say.foe)
        return f"it still allows {say.fork_name(forks)}"
    if tactic == "fork" and say.forks_threatened(move):
        return "it only prepares one"
    if tactic == "stop-fork" and did.blocks:
        return "it blocks a line that needed only one move"
    return {
        "block": _no_threat(analysis),
        "stop-fork": f"{_had(analysis)} none to make",
        "fork": "it makes only one new threat"
        if did.makes
        else "it makes no threat to win at once",
        "threat": "it brings no new line within one move of winning",
        "win": "it completes no line",
    }[tactic]


def unavailable(analysis: Analysis, query: Query) -> str:
    """Why no legal move is the one that the query names."""
    subject, say = analysis.subject, analysis.say
    if query.moves:
        return taken(analysis, query.moves[0])
    if query.tactic == "block":
        return _no_block(analysis)
    be = "would have been" if subject.move else "is"
    return f"No {say.words.choice} {subject.when} {be} {BEING[query.tactic or 'win']}."


def taken(analysis: Analysis, choice: Choice) -> str:
    subject, say = analysis.subject, analysis.say
    can, be = ("could not", "was") if subject.move else ("cannot", "is")
    why = f"{'each' if len(choice) > 1 else 'it'} {be} {say.words.taken}"
    return f"**{capital(say.moves(choice))}** {can} be played {subject.when}: {why}."


def _no_block(analysis: Analysis) -> str:
    subject, say = analysis.subject, analysis.say
    be = "was" if subject.move else "is"
    if wins := actions_of(analysis.threats_by(say.me)):
        return f"There {be} no need to block {subject.when}: {say.moves(wins, 'or')} wins at once."
    if forks := analysis.forks_by(say.foe):
        return f"No {say.words.choice} {subject.when} prevents {say.fork_name(forks)}."
    return f"There {be} nothing to block {subject.when}: {_no_threat(analysis)}."


def _had(analysis: Analysis) -> str:
    subject, foe = analysis.subject, analysis.say.foe
    return f"{subject.name(foe)} had" if subject.move else subject.does(foe, "have")


def _no_threat(analysis: Analysis) -> str:
    return f"{_had(analysis)} no line to complete with one move"


def necessity(analysis: Analysis, move: int) -> str:
    """Whether a move was forced."""
    verdicts, words = analysis.facts.verdicts, analysis.game.words
    name = f"{words.move(move)} {analysis.subject.when}"
    others = [each for each in verdicts if each != move]
    if not others:
        return f"**Yes,** {name} was forced: it was the only {words.choice} left."
    rival = analysis.best_of(others)
    own, next_best = verdicts[move], verdicts[rival]
    every_other = f"every other {words.choice} loses within {plies(next_best.plies)}"
    if is_forced(analysis.about(move)):
        return f"**Yes,** {name} was forced: {every_other}."
    if own.outcome >= 0 > next_best.outcome:
        return f"**Only in theory** was {name} forced: {every_other}."
    instead = f"{words.move(rival)} {meaning(next_best)}"
    return f"**No,** {name} was not forced: it {meaning(own)}, and {instead}."
