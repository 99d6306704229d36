"""Answers about a position: who is winning, what is threatened, and which moves are good."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.cards import Button, Picture
from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines import estimates, judging, threats
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.habits import NO_PLAN
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Kind, Query
from bot.text import capital, plies
from engine.adversarial.verdicts import Verdict
from engine.analysis.blunders import SIGHT, in_sight, loses_in_sight
from engine.analysis.tactics import actions_of

PLAN_PLIES = 4


def standing(analysis: Analysis, query: Query) -> Answer:
    subject, best = analysis.subject, analysis.facts.best[0]
    verdict, when = analysis.facts.verdicts[best], any_game.before(subject)
    if verdict.outcome == 0:
        leading, result = "Nobody is", "it is a draw"
        note: str | None = "Neither side can force a win."
    else:
        leader = subject.mover if verdict.outcome > 0 else 1 - subject.mover
        leading = capital(subject.does(leader, "be"))
        result = f"{subject.does(leader, 'win')} in {plies(verdict.plies)}"
        note = judging.theory_note(verdict)
    return Answer(
        [
            f"**{leading} winning** {when}: with best play by both sides {result}.",
            estimates.own_view(analysis),
            note,
        ],
        details=lambda: [judging.line_after(analysis, best), judging.values(analysis)],
        term="minimax value",
    )


def which_moves(analysis: Analysis, query: Query) -> Answer:
    facts = analysis.facts
    where = f"for {analysis.subject.whom(analysis.say.me)} {analysis.subject.when}"
    lead: list[str | None]
    if query.option in ("lose", "safe"):
        moves, lead = _losing_or_safe(analysis, query.option, where)
    elif query.option in ("win", "draw"):
        outcome = int(query.option == "win")
        moves = [move for move, each in facts.verdicts.items() if each.outcome == outcome]
        those = _listing(analysis, moves, f"{query.option}s", query.option)
        lead = [f"{those} {where}, with best play."]
    elif query.option == "worst":
        moves, lead = _worst(analysis, where)
    elif analysis.value.outcome < 0:
        moves, lost = list(facts.best), f"**Every {analysis.game.words.choice} loses** {where}"
        is_even = len(moves) == len(facts.verdicts)
        how = f"in {plies(analysis.value.plies)}" if is_even else f"but {judging.longest(analysis)}"
        lead = [f"{lost} against best play, {how}."]
    else:
        moves, worth = list(facts.best), meaning(facts.verdicts[facts.best[0]])
        each = "it" if len(moves) == 1 else "each"
        lead = [f"{_listing(analysis, moves, 'is', 'are')} best {where}: {each} {worth}."]
    # "What did the other moves score?" may mean in the bot's own search.
    record = None if query.option else estimates.limited(analysis)
    own = estimates.scores(analysis, record.values, record.budget) if record else None
    return Answer(
        lead,
        "\n".join(filter(None, (own, judging.values(analysis, moves)))),
        lambda: analysis.game.board_picture(analysis, [], values=True),
        lambda: [judging.line_after(analysis, facts.best[0])],
        term="minimax value",
    )


def clue(analysis: Analysis, query: Query) -> Answer:
    """It names no move, and shows none."""
    reveal = Button("Show the move", analysis.subject.page(Query(Kind.BEST).page()))
    return Answer([f"**A clue:** {_hint(analysis)}."], buttons=[reveal], term="threat")


def threatened(analysis: Analysis, query: Query) -> Answer:
    say, when = analysis.say, any_game.before(analysis.subject)
    unnamed = say.me if query.tactic == "fork" else say.foe
    first = unnamed if query.seat is None else query.seat
    seats = first, 1 - first
    now = [threats.at_once(analysis, first, f" {when}"), threats.at_once(analysis, 1 - first, "")]
    if not any(analysis.threats_by(seat) or analysis.forks_by(seat) for seat in seats):
        neither = f"Neither player can complete a line or make {say.words.fork}"
        now = [f"**{neither}** with one move {when}."]
    # With a win to hand, a fork is beside the point.
    elif query.tactic == "fork" and not (analysis.forks_by(first) or analysis.threats_by(first)):
        who = capital(analysis.subject.name(first))
        now[0] = f"**{who} {threats.no_fork(analysis, first)}** with one move {when}."
    lead = [
        now[0],
        threats.proven(analysis),
        *now[1:],
        *(each for seat in seats for each in threats.waiting(analysis, seat)),
        threats.none_waiting(analysis),
    ]
    rows = [row for seat in seats for row in threats.rows(analysis, seat)]
    if not any(map(analysis.threats_by, seats)):
        rows += (row for seat in seats for row in threats.being_built(analysis, seat))
    rows += threats.zugzwang(analysis)
    return Answer(lead, "\n".join(rows) or None, lambda: _board(analysis), term="threat")


def must_block(analysis: Analysis, query: Query) -> Answer:
    return Answer(list(_need_to_block(analysis)), picture=lambda: _board(analysis), term="block")


def plan(analysis: Analysis, query: Query) -> Answer:
    """The bot keeps no plan, so this is what it threatens and how best play would go."""
    subject, say, best = analysis.subject, analysis.say, analysis.facts.best[0]
    seat = say.foe if subject.bot is None else subject.bot
    value = analysis.value
    is_won = in_sight(value) and value.outcome == (1 if seat == say.me else -1)
    length = value.plies if is_won or analysis.game.is_small else PLAN_PLIES
    moves = list(islice(analysis.best_play(best), length))
    line = f"Best play goes: {say.play(moves, value)}"
    won = f"**{capital(subject.does(seat, 'have'))} a forced win**, in {plies(value.plies)}."
    return Answer(
        [
            *((won, line) if is_won else ()),
            threats.at_once(analysis, seat, f" {any_game.before(subject)}"),
            *threats.waiting(analysis, seat),
            None if is_won else line,
            None if subject.bot is None else NO_PLAN,
        ],
        None if is_won else "\n".join(threats.being_built(analysis, seat)) or None,
        picture=lambda: _board(analysis),
        details=lambda: [judging.line_after(analysis, best), judging.values(analysis)],
        term="threat",
    )


def _board(analysis: Analysis) -> Picture:
    return analysis.game.board_picture(analysis, [], values=False)


def _listing(analysis: Analysis, moves: Sequence[int], one: str, many: str) -> str:
    """Some moves, and a verb that agrees with them."""
    choice = analysis.game.words.choice
    if not moves:
        return f"**No {choice}** {one}"
    if len(moves) == len(analysis.facts.verdicts) > 1:
        return f"**Every {choice}** {one}"
    return f"**{capital(analysis.say.moves(moves))}** {many if len(moves) > 1 else one}"


def _worst(analysis: Analysis, where: str) -> tuple[list[int], list[str | None]]:
    verdicts, say = analysis.facts.verdicts, analysis.say
    low = min(verdicts.values(), key=Verdict.rank)
    moves = [move for move in verdicts if verdicts[move] == low]
    if len(moves) == len(verdicts):
        every = f"with best play every {say.words.choice} {meaning(low)}"
        return moves, [f"**No {say.words.choice} is worse than another** {where}: {every}."]
    each = "it" if len(moves) == 1 else "each"
    return moves, [
        f"{_listing(analysis, moves, 'is', 'are')} worst {where}: {each} {meaning(low)}.",
        say.naming(moves[0], judging.flaw(analysis, moves[0])),
        judging.remedy(analysis, analysis.about(moves[0])),
    ]


def _losing_or_safe(
    analysis: Analysis, option: str, where: str
) -> tuple[list[int], list[str | None]]:
    verdicts = analysis.facts.verdicts
    losing = [move for move in verdicts if loses_in_sight(verdicts[move])]
    safe = [move for move in verdicts if move not in losing]
    later = [move for move in safe if verdicts[move].outcome < 0]
    reach = f" within {plies(SIGHT)}" if later else ""
    if option == "lose":
        moves, those = losing, _listing(analysis, losing, "loses", "lose")
    elif later:
        moves, those = safe, _listing(analysis, safe, "avoids a loss", "avoid a loss")
    else:
        moves, those = safe, _listing(analysis, safe, "is safe", "are safe")
    worst = min(verdicts, key=lambda move: verdicts[move].rank())
    now, example = f"{those}{reach} {where}", "As an example of a losing move, " * (len(losing) > 1)
    flaw = analysis.say.naming(worst, judging.flaw(analysis, worst), example)
    if later and len(later) == len(safe):
        return moves, [f"{now}, though in the end {judging.all_lose(analysis)}.", flaw]
    theory = f"Further off, {analysis.say.moves(later, 'or')} loses in theory." if later else None
    return moves, [f"{now}.", theory, flaw]


def _hint(analysis: Analysis) -> str:
    subject, say, facts = analysis.subject, analysis.say, analysis.about(analysis.facts.best[0])
    did, me, foe = facts.tactics, subject.name(say.me), subject.name(say.foe)
    good = sum(each.outcome == facts.verdict.outcome for each in facts.verdicts.values())
    share = f"with {good} of the {len(facts.verdicts)} moves"
    if did.wins:
        return f"{me} can win at once"
    if did.blocks or did.loses_at_once:
        return f"look at what {foe} could do on the next move"
    if did.forks:
        return "look for one move that makes two threats"
    if did.stops_fork:
        return f"{foe} could soon make two threats at once, so get there first or force a reply"
    if any(each.opens for each in facts.every.values()):
        return "before choosing a column, look at the square above the one that it would fill"
    if facts.verdict.outcome > 0:
        return f"{me} can force a win, {share}"
    if good < len(facts.verdicts):
        return f"nothing has to be blocked yet, and {me} can hold the draw {share}"
    soonest = min(each.plies for each in facts.verdicts.values())
    if facts.verdict.outcome < 0 and soonest < facts.verdict.plies:
        spread = f"the worst in {plies(soonest)} and the best in {facts.verdict.plies}"
        return f"{judging.all_lose(analysis)}, {spread}, so look for one that holds out"
    return "no move changes the result of best play, so look for one on many open lines"


def _need_to_block(analysis: Analysis) -> Iterator[str]:
    subject, say = analysis.subject, analysis.say
    me, foe, when = subject.name(say.me), subject.name(say.foe), subject.when
    faced = analysis.threats_by(say.foe)
    if wins := actions_of(analysis.threats_by(say.me)):
        yield f"**No:** {me} can win at once {when}, with {say.moves(wins, 'or')}."
    elif len(actions_of(faced)) > 1:
        yield f"**It is too late** {when}: {say.cannot_block(say.me, faced)}."
    elif faced:
        yield f"**Yes:** {me} must play **{say.moves(actions_of(faced))}** {when}."
        yield f"Otherwise {foe} can {say.completing(say.foe, faced)}."
    elif forks := analysis.forks_by(say.foe):
        yield f"**Yes:** {when} {subject.does(say.foe, 'threaten')} to make {say.fork_with(forks)}."
        stops = [move for move in subject.state.actions() if analysis.tactics(move).stops_fork]
        yield f"{say.moves(stops, 'or') if stops else 'No move'} prevents that on the next move."
    else:
        yield from _with_nothing_to_block(analysis)


def _with_nothing_to_block(analysis: Analysis) -> Iterator[str]:
    """A move can still be forced, by a threat that is further off."""
    subject, say, found = analysis.subject, analysis.say, analysis.search(SIGHT)
    seen = analysis.horizon(found.depth).seen
    endings = {move: seen(int(score)) for move, score in found.values.items()}
    losing = [move for move, ending in endings.items() if ending and ending.outcome < 0]
    safe, soon = [move for move in endings if move not in losing], f"within {plies(found.depth)}"
    no_line = f"{subject.does(say.foe, 'have')} no line to complete {subject.when}"
    if len(losing) <= len(safe):
        yield f"**No:** {no_line}, and cannot make {say.words.fork}."
        if losing:
            yield f"But {say.moves(losing, 'or')} loses {soon}."
    elif safe:
        only = f"only {say.moves(safe, 'or')} avoids a loss {soon}"
        yield f"**In effect, yes:** {no_line}, but {only}."
    else:
        yield f"**It is too late:** {no_line}, but every {say.words.choice} loses {soon}."
