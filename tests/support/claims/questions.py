"""Seeded games, every kind of question about them, and the checking of each answer's forms."""

import os
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import patch

from bot.cards import RefusalError
from bot.explaining.answer import LEAD_WORDS, answer_card
from bot.explaining.questions.query import BEST_REPLY, TECHNIQUES, Kind, Query
from bot.features.explain import pages
from bot.features.play import turns
from bot.games import GAMES
from bot.games.positions import match_view
from bot.model.match import BOT, TYPED, Match, Move, Status
from tests.support.asking import ADA, answer
from tests.support.claims.table import check_text

SEEDS = int(os.environ.get("CLAIM_SEEDS", 1))
GRACE = 2
TACTICS = ("block", "fork", "stop-fork", "threat", "win")
SEARCHES = ("", "easy", "medium", "hard", "perfect", "mcts", "minimax", "alpha-beta")
NOT_ABOUT_A_GAME = {
    *(Kind.EXPANDED, Kind.FRONTIER, Kind.PATH, Kind.HEURISTIC),
    *(Kind.MORE, Kind.SIMPLER, Kind.CONTROLS, Kind.TERM, Kind.UNANSWERED, Kind.OFF_TOPIC),
}
KINDS = [kind for kind in Kind if kind not in NOT_ABOUT_A_GAME]
# These need a seat.
OF_A_PLAYER = (Kind.SAVE, Kind.MISSED_WIN, Kind.BEST_MADE, Kind.BUILT, Kind.TIP, Kind.DEPTH_NEEDED)
OUTCOMES = ("win", "draw", "lose", "safe", "worst")
LINE_NAMES = ("row", "column", "diagonal", "row1", "row3", "column2", "column4", "row9")
OF_LINES = ("tic-tac-toe", "connect-four")
DRAWN = 40  # drawing is most of the work, so one answer in this many is drawn


def play(game, level, rng, choose, board=None, seat=0, stop=None):
    """The game as the member finds it at each of their turns, and at the end. No level is a duel."""
    adapter, rival = GAMES[game].adapter, BOT if level else GRACE
    start = TYPED + board if board else adapter.start(None)
    players, now = (rival, ADA) if seat else (ADA, rival), datetime(2026, 1, 1, tzinfo=UTC)
    match = Match(2**62, game, level, start, players, seat, rng.getrandbits(30), 1, 1, now)
    moves = adapter.parse(board).moves if board else ()
    view, seen = turns.with_bots_turn(match_view(replace(match, moves=moves))), []
    while view.match.is_live and len(seen) != stop:
        seen.append(pages.current(view.match, ADA))
        view = turns.with_bots_turn(turns.with_move(view, Move(choose(view.line.state))))
    resigned = replace(view.match, status=Status.RESIGNED, winner=1 - seat)
    return [*seen, pages.current(resigned if view.match.is_live else view.match, ADA)]


def samples(seen, rng):
    """From a game: a position to move in, a move of the bot's, a move of a member's, and the end."""
    *live, end = seen
    past = [end.at(ply) for ply in end.line.played()]
    bots, members = [m for m in past if m.record], [m for m in past if not m.record]
    return [rng.choice(each) for each in (live, bots, members, [end]) if each]


def queries(subject, rng, choices, numbers):
    """Each form of each kind, and each aspect in one or two of its kind's forms."""
    forms = list(_forms(subject, rng, choices, numbers))
    yield from forms
    for kind, aspect in pages.explainer_of(subject).aspects:
        own = [query for query in forms if query.kind is kind]
        picked = own[:1] + rng.sample(own[1:], min(1, len(own[1:])))
        yield from (query._replace(aspect=aspect) for query in picked)


def _forms(subject, rng, choices, numbers):
    """Each kind once, and then in each form that the reader can give it."""

    def named(count=1):
        legal = [(action,) for action in subject.state.actions()] or choices
        return tuple(rng.choice(rng.choice((legal, legal, choices))) for _ in range(count))

    game, is_whole = subject.adapter.name, subject.move is None
    needs_more = (
        Kind.WHAT_IF,
        Kind.COMPARE,
        Kind.WHY_NOT,
        Kind.WENT_WRONG,
        Kind.SHOULD_HAVE,
        Kind.THEN,
        Kind.OPEN_LINES,
        Kind.OTHER_GAME,
        *OF_A_PLAYER,
    )
    about_the_game = pages.AT_ANY_TIME - {Kind.SHOULD_HAVE}
    yield from (
        Query(k) for k in KINDS if k not in needs_more and (is_whole or k not in about_the_game)
    )
    yield from (Query(kind, number=rng.choice(each)) for kind, each in numbers.items())
    yield Query(Kind.COMPARE, named(2))
    yield from (Query(Kind.THEN, number=6, option=each) for each in ("", "best"))
    yield from (Query(Kind.WHAT_IF, named(), negated=negated) for negated in (False, False, True))
    yield from (Query(Kind.WHICH_MOVES, option=each) for each in OUTCOMES)
    yield Query(Kind.OTHER_SEARCH, option=rng.choice(SEARCHES))
    yield Query(Kind.OTHER_SEARCH, option="unpruned")
    yield from (Query(Kind.EFFORT, option=each) for each in ("game", "time"))
    yield Query(Kind.SIZE, option="start")
    yield Query(Kind.SIZE, number=rng.choice((1, 2, 3, 4, 30)), option=rng.choice(("", "start")))
    if is_whole:
        yield from _in_general(rng, named)
        yield from (Query(k, seat=s) for k in (Kind.WENT_WRONG, Kind.SHOULD_HAVE) for s in (0, 1))
    else:
        yield from (Query(Kind.SHOULD_HAVE), Query(Kind.WHY, named()), Query(Kind.WHY_NOT, named()))
    yield from _about_the_play(subject, rng, named)
    if game != "pig" and not is_whole:
        yield from (Query(k, tactic=rng.choice(TACTICS)) for k in (Kind.WHY, Kind.WHY_NOT))
        yield from (Query(Kind.TACTIC, tactic=each) for each in TACTICS)
        yield Query(Kind.TACTIC, named(), tactic=rng.choice(TACTICS))
    if game == "phantom":
        yield from (
            Query(Kind.BELIEF, named()),
            Query(Kind.BELIEF, seat=rng.randrange(2) if is_whole else None),
        )
    if game in OF_LINES:
        yield Query(Kind.WHAT_IF, named(), tactic=rng.choice(TACTICS))
        yield from (Query(Kind.WHAT_IF, tactic=t, negated=rng.random() < 0.5) for t in TACTICS)
        lines = named(2), named(3), (*named(), BEST_REPLY, *named())
        yield from (Query(Kind.WHAT_IF, line) for line in lines)
        yield Query(Kind.THEN, rng.choice((named(), *lines)), number=6)
        yield Query(Kind.FORESIGHT, tactic="win")
        yield Query(Kind.THREATS, seat=rng.randrange(2), tactic="fork")
        yield Query(Kind.EFFORT, option=rng.choice(SEARCHES))
        kinds = Kind.SCORE, Kind.EVALUATION, Kind.PRUNING, Kind.WINDOW, Kind.VISITS
        yield from (Query(kind, named()) for kind in kinds)


def _in_general(rng, named):
    """The forms that no position bears on."""
    yield Query(Kind.TURN_ODDS, number=rng.choice((1, 2, 7, 20, 50, 100, 1000)))
    for count in (1, 1, 1, 2):
        yield Query(Kind.TECHNIQUE, option="".join(rng.sample(list(TECHNIQUES), count)))
    yield from (Query(Kind.LEGEND, option=each) for each in ("code", "marks", "level"))
    yield Query(Kind.REPLY, named())


def _about_the_play(subject, rng, named):
    """The forms that name a player, or some of the moves that were made."""

    def seat():
        return rng.randrange(2)

    yield from (Query(Kind.OPEN_LINES, seat=seat(), option=o) for o in ("", rng.choice(LINE_NAMES)))
    yield from (Query(Kind.OPEN_LINES, option=each) for each in ("", rng.choice(LINE_NAMES)))
    yield from (Query(Kind.THREATS, seat=seat()), Query(Kind.SCORE, option="sign"))
    if subject.move:
        yield from (Query(Kind.SAVE, seat=subject.mover), Query(Kind.HISTORY))
        if subject.adapter.name in OF_LINES:
            yield Query(Kind.SAVE, seat=1 - subject.mover)
        return
    for kind in (*OF_A_PLAYER, Kind.RATE):
        yield from (Query(kind, seat=each) for each in (0, 1))
    yield Query(Kind.HABIT, named())
    # The oracle would take too long over a whole game of the deeper levels of Connect Four.
    is_slow = subject.adapter.name == "connect-four"
    levels = ("easy", "expert") if is_slow else SEARCHES[1:6]
    yield from (Query(Kind.OTHER_GAME, seat=seat(), option=each) for each in levels)
    yield Query(Kind.BUILT, seat=seat(), option=rng.choice(LINE_NAMES))
    yield from (Query(kind, seat=seat()) for kind in (Kind.HOW_WON, Kind.LUCK, Kind.HISTORY))
    yield Query(Kind.RATE, seat=seat(), number=rng.choice((1, 3, -1, -2)))
    yield Query(Kind.RATE, named(rng.choice((1, 2))), seat=seat())
    yield Query(Kind.HISTORY, named(), seat=rng.choice((None, 0, 1)))
    yield from (Query(kind, named()) for kind in (Kind.OPENING, Kind.PLACE))


def _words_only(question, given, query, page):
    """The heading, a definition and the plain words for jargon all have tests of their own."""
    with patch("bot.explaining.answer.in_plain_words", str):
        return answer_card("", replace(given, picture=None, term=None), query, page)


def text_of(card):
    return (
        "\n".join(block for block in card.blocks if isinstance(block, str))
        .removeprefix("-#")
        .strip()
    )


class Checker:
    def __init__(self, case_of, claims):
        self.case_of, self.claims = case_of, claims
        self.made, self.kinds, self.faults = Counter(), Counter(), []

    def unmade(self, claims=None):
        return [claim.pattern for claim in claims or self.claims if claim not in self.made]

    def check_every_move(self, game, kind):
        for ply in game.line.played():
            self.ask(game.at(ply), Query(kind))

    def ask(self, subject, query):
        try:
            if self.kinds.total() % DRAWN == 0:
                answer(subject, query)
            with patch.object(pages, "answer_card", _words_only):
                self._ask(subject, query)
        except RefusalError:
            assert subject.is_locked or subject.is_over or query.number, query
        self.kinds[query.kind] += 1

    def _ask(self, subject, query):
        shown, _ = pages.answered(subject, query)
        if subject.is_over and query.kind is Kind.WHY:
            subject = pages.last_move(subject)
        lead = text_of(shown).split("\n")[0]
        assert len(lead.split()) <= LEAD_WORDS or ". " not in lead, lead
        case = self.read(self.case_of(subject, query), shown)
        if any(
            "_d" in target.args[-1]
            for target in shown.links()
            if target.route in ("explain", "position")
        ):
            details, _ = pages.answered(subject, query._replace(length="details"))
            starts_again = text_of(details).startswith(lead)
            self.read(self.case_of(subject, query) if starts_again else case, details)
        if self.kinds.total() % 5 == 0:
            simple, _ = pages.answered(subject, query._replace(length="simple"))
            self.read(self.case_of(subject, query), simple)

    def review(self, game):
        if game.line.played():
            self.read(self.case_of(game, Query(Kind.STATUS)), pages.explainer_of(game).review(game))

    def read(self, case, card):
        return self.read_text(case, text_of(card))

    def read_text(self, case, text):
        case.it = None  # a page cannot lean on the one before
        try:
            self.made.update(check_text(case, text, self.claims))
        except AssertionError as error:
            where = case.subject.adapter.notation(case.subject.line), case.level, case.query.page()
            self.faults.append(f"{error}\n{where}\n{text}")
        return case
