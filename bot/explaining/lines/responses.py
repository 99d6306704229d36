"""The opponent's answer to a move, and what that answer does."""

from dataclasses import replace

from bot.explaining.answer import LEAD_WORDS, Answer, sentences
from bot.explaining.lines.analysis import Analysis
from bot.model.search_record import record_of


def reply_to(analysis: Analysis, move: int) -> str | None:
    """The one that was made, if this move was and has had one. Otherwise the one to expect."""
    subject, after, name = analysis.subject, analysis.after(move), analysis.game.words.move
    if after.subject.state.is_terminal():
        return None
    best = analysis.best_reply(move)
    if (reply := _made(analysis, move)) is not None:
        opening = f"{subject.name(analysis.say.foe)} answered {name(move)} with"
    elif (reply := _bots_move(after)) is not None:
        opening = f"I would {'have answered' if subject.move else 'answer'} {name(move)} with"
    else:
        reply, opening = best, f"{subject.whose(analysis.say.foe)} best answer to {name(move)} is"
    better = "" if reply in after.facts.best else f"; best play is {name(best)}"
    return f"{opening} **{name(reply)}**{after.say.which(reply)}{better}."


def reply_made(analysis: Analysis) -> str | None:
    """To the subject's move."""
    move = analysis.facts.move
    return None if _made(analysis, move) is None else reply_to(analysis, move)


def always_saying(answer: Answer, sentence: str | None) -> Answer:
    """It ends the lead or, if there is no room, heads the values, so that it is always seen."""
    lead = [*answer.lead, sentence]
    if not sentence or len(sentences(*lead).split()) <= LEAD_WORDS:
        return replace(answer, lead=lead)
    return replace(answer, values=f"{sentences(sentence)}\n{answer.values}")


def _made(analysis: Analysis, move: int) -> int | None:
    made = analysis.subject.move
    reply = analysis.following().subject.move if made and made.action == move else None
    return reply.action if reply else None


def _bots_move(analysis: Analysis) -> int | None:
    """None where it is not the bot's turn, or where a seed or the clock would decide."""
    subject = analysis.subject
    level = subject.match.level if subject.match else None
    if level is None or level == "mcts" or subject.mover != subject.bot:
        return None
    if level == "perfect":
        return analysis.facts.best[0]
    move = subject.adapter.choose(subject.line, level, 0)
    record = record_of(move)
    return None if record and record.cut_short else move.action
