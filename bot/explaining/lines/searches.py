"""Answers about how the bot searches: its method, its limits, and what another search would do."""

from collections.abc import Iterator

from bot.cards import Button
from bot.explaining import any_game
from bot.explaining.about_the_bot import Legend
from bot.explaining.answer import Answer
from bot.explaining.lines import estimates, judging, own_work, position, pruning, sight
from bot.explaining.lines.analysis import Analysis
from bot.explaining.lines.narrator import meaning
from bot.explaining.questions.query import Kind, Query
from bot.model.search_record import EXACT, SAMPLED, SearchRecord, record_of, sample
from bot.text import capital, counted, percent, plies

MCTS = "Monte Carlo tree search"
FULL_SEARCHES = ("minimax", "alpha-beta", "expectiminimax")
MOST_SIMULATIONS = 50_000
THREAT_PLIES, FORK_PLIES = 2, 4  # from my move to the opponent's win


def confidence(analysis: Analysis, query: Query) -> Answer:
    subject, facts, record = analysis.subject, analysis.facts, analysis.subject.record
    name = analysis.game.words.move(facts.move)
    value = f"the value of {name} {subject.when}"
    truth = (
        f"By the full search, {name} is {judging.grade_name(facts)}: it {meaning(facts.verdict)}."
    )
    if record is None or record.algorithm == EXACT:
        opening = f"**Certain:** {analysis.game.exact_search} has proved {value}."
        # With no move in question, it is the result that is in doubt.
        result = () if subject.move else position.standing(analysis, query).lead[:2]
        return Answer([*result, opening, truth], term="perfect play")
    if facts.tactics.wins:
        return Answer([f"**Certain:** {name} completes a line {subject.when}.", truth])
    if facts.move in estimates.endings_seen(analysis):
        opening = f"**Certain:** my search has proved {value}."
    else:
        opening = f"**Not certain:** {value} was an estimate."
    return Answer([opening, _basis(analysis, record), truth], term="horizon effect")


def foresight(analysis: Analysis, query: Query) -> Answer:
    lead: list[str | None] = [*_sight(analysis)]
    seen = sight.first_win(analysis)
    if query.tactic and analysis.subject.bot is not None:
        win = [seen] if seen else sight.no_win_seen(analysis)
        lead = [*win, sight.first_loss(analysis), lead[0]]
    elif seen and analysis.subject.record:
        lead = [lead[0], seen]  # what came was the bot's own win, not a threat against it
    elif analysis.subject.record:
        lead.append(sight.first_loss(analysis))
    return Answer(lead, term=MCTS if analysis.algorithm == SAMPLED else "horizon effect")


def other_search(analysis: Analysis, query: Query) -> Answer:
    if query.number is not None and query.option == "mcts":
        return _with_simulations(analysis, int(query.number))
    if query.number is not None:
        return _at_depth(analysis, int(query.number))
    if query.option == "unpruned":
        return _unpruned(analysis)
    if query.option in FULL_SEARCHES:
        return _to_the_end(analysis, query.option)
    subject, level = analysis.subject, query.option
    if level not in subject.adapter.levels:
        return _every_level(analysis, level)
    move = subject.adapter.choose(subject.line, level, 1).action
    name = "MCTS, in a fresh run," if level == "mcts" else f"the {level} level"
    note = f"That level uses {subject.adapter.levels[level]}."
    return Answer(
        _would_play(analysis, name, move, note), term=MCTS if level == "mcts" else "minimax"
    )


def method(analysis: Analysis, query: Query, key: Legend) -> Answer:
    game = analysis.game
    why = "I stop there so that this level can be beaten"
    if game.is_small:
        prunes, why = "I prune nothing.", f"{why}."
    else:
        prunes = "I prune moves that cannot change my choice."
        why = f"{why}, and because each ply multiplies the work."
    limited = f"{why} {prunes} {game.features}"
    exact = f"I follow the game to its very end, assuming that you make the best reply. {prunes}"
    sampled = (
        "I play random games to the end, more after promising moves, and pick the most visited."
    )
    how = dict.fromkeys(analysis.subject.adapter.levels, (limited, "depth-limited minimax"))
    how |= {"perfect": (exact, "minimax"), "mcts": (sampled, MCTS)}
    return any_game.method(analysis.subject, how, key.levels)


def randomness(analysis: Analysis, query: Query) -> Answer:
    level, words = any_game.level_of(analysis.subject), analysis.game.words
    if level == "mcts":
        lead = [
            (
                "**The simulations are random:** each ends with random moves, so another game could"
                " differ."
            ),
            "I keep each search's seed, and an explanation replays that very search.",
        ]
        return Answer(lead, term="simulation")
    where = "at this level" if level else "except with MCTS,"
    opening = f"**{capital(where)} I play the same move whenever the position is the same.**"
    tie = words.exact_first if level == "perfect" else words.first
    return Answer(
        [opening, f"Ties go to {tie}." if level else None, _time_limit(analysis)],
        term="tie-breaking",
    )


def beatable(analysis: Analysis, query: Query) -> Answer:
    subject, game = analysis.subject, analysis.game
    level = any_game.level_of(subject)
    if level is None:
        opening = "I am not playing this game, and how well I play depends on the level."
    elif level == "mcts":
        opening = "**Aim at my blind spot:** I sample games, so I can miss a narrow trap."
    elif level != "perfect":
        opening = _blind_spot(analysis, game.depths[level])
    else:
        opening = (
            "**Only from a position that is already lost for me:** I search to the end of the game."
        )
    solved = "a win for whoever starts" if game.starter_wins else "a draw"
    standing = Button("Who is winning?", subject.page(Query(Kind.STANDING).page()))
    return Answer(
        [
            opening,
            f"From the empty board, perfect play is {solved}.",
            _time_limit(analysis) if level == "perfect" else None,
        ],
        buttons=() if subject.is_over else [standing],
        term="perfect play" if level == "perfect" else "horizon effect",
    )


def _blind_spot(analysis: Analysis, depth: int) -> str:
    if depth < THREAT_PLIES:
        unseen = "a line that you are about to complete"
    elif depth < FORK_PLIES:
        unseen = f"{analysis.game.words.fork} coming"
    else:
        unseen = "a forced win that takes longer"
    return f"**Aim at my blind spot:** I look only {plies(depth)} ahead, so I cannot see {unseen}."


def _time_limit(analysis: Analysis) -> str | None:
    return None if analysis.game.is_small else "I can still err if my search runs out of time."


def _basis(analysis: Analysis, record: SearchRecord) -> str:
    move = analysis.facts.move
    if (result := estimates.replayed(analysis)) is None:
        return estimates.how_found(analysis, move, record)
    stats = result.moves[move]
    share, rate = percent(stats.visits / result.simulations, 0), estimates.win_rate(stats)
    return f"MCTS gave that move {share} of its visits, and a win rate of {rate}, draws as half."


def _sight(analysis: Analysis) -> Iterator[str]:
    when, record, game = analysis.subject.when, analysis.subject.record, analysis.game
    if record is None:
        nothing = f"No search of mine chose a move {when}, so I foresaw nothing."
        yield sight.from_here(analysis) or sight.expected(analysis) or nothing
    elif record.algorithm == SAMPLED:
        games = f"{record.budget:,} games"
        yield f"I sampled {games} {when}, which show what is likely, not what is forced."
    elif record.algorithm == EXACT:
        yield f"**I could see to the end of the game** {when}, with {game.exact_search}."
    else:
        yield f"**I could see {plies(record.budget)} ahead** {when}, my own move included."
        seen = sum(need <= record.budget for need in (THREAT_PLIES, FORK_PLIES))
        needs = f"takes {THREAT_PLIES} plies to see and {game.words.fork} {FORK_PLIES}"
        which = ("neither", "only the first", "both")[seen]
        yield f"A threat against me {needs}, so I could see {which}."


def _would_play(analysis: Analysis, name: str, move: int, *notes: str | None) -> list[str | None]:
    subject, words = analysis.subject, analysis.game.words
    opening = f"{name} would play **{words.move(move)}** {subject.when}."
    if subject.move is None:
        return [opening, *notes]
    who, made = subject.name(subject.mover), subject.move.action
    real = f"That is what {who} played." if move == made else f"{who} played {words.move(made)}."
    return [opening, real, *notes]


def _at_depth(analysis: Analysis, wanted: int) -> Answer:
    found = analysis.search(depth := max(1, min(wanted, analysis.empty)))
    if found.depth < depth:
        note = "That is as deep as I had time for."
    elif depth < wanted:
        note = "The board is full by then."
    else:
        note = "Minimax and alpha-beta choose alike at the same depth."
    return Answer(
        _would_play(analysis, f"a search {plies(found.depth)} deep", found.move, note),
        estimates.scores(analysis, found.values, found.depth),
        term="depth-limited minimax",
    )


def _with_simulations(analysis: Analysis, wanted: int) -> Answer:
    result = sample(analysis.subject.state, max(1, min(wanted, MOST_SIMULATIONS)), 1)
    name = f"MCTS, in a fresh run of {counted(result.simulations, 'simulation')},"
    capped = f"I run at most {MOST_SIMULATIONS:,} for a question."
    notes = capped if wanted > MOST_SIMULATIONS else None, "Another run could choose differently."
    return Answer(
        _would_play(analysis, name, result.move, *notes),
        details=lambda: [estimates.visit_counts(analysis.say, result)],
        term=MCTS,
    )


def _to_the_end(analysis: Analysis, algorithm: str) -> Answer:
    game, best = analysis.game, analysis.facts.best
    equal = f"{analysis.say.moves(best)} are equally good."
    tie = f"{equal} Ties go to {game.words.first}." if len(best) > 1 else None
    too_slow = f"I did not run that slow search: {game.exact_search} gives the same values."
    name = f"{algorithm}, to the end of the game,"
    notes = _at_own_depth(analysis), tie, None if game.is_small else too_slow
    lead = _would_play(analysis, name, min(best), *notes)
    return Answer(lead, judging.values(analysis, [min(best)]), term="minimax")


def _at_own_depth(analysis: Analysis) -> str | None:
    if (record := estimates.limited(analysis)) is None:
        return None
    move = analysis.game.words.move(max(sorted(record.values), key=record.values.__getitem__))
    return f"Stopped at my own depth of {plies(record.budget)}, that search would play **{move}**."


def _unpruned(analysis: Analysis) -> Answer:
    """The level's own search, at its own depth."""
    subject, game, level = analysis.subject, analysis.game, any_game.level_of(analysis.subject)
    record = estimates.limited(analysis)
    if not record and level and level in game.depths:
        record = record_of(subject.adapter.choose(subject.line, level, 1))
    if record:
        move, reach = max(sorted(record.values), key=record.values.__getitem__), record.budget
        search = f"a search {plies(reach)} deep"
    elif level != "mcts":
        move, search = analysis.facts.best[0], "a search to the end"
    else:
        lead = ["**MCTS prunes nothing,** so there is no pruning to switch off."]
        return Answer([*lead, pruning.textbook_saving(analysis)], term="cut-off")
    same = f"**the same move, {game.words.move(move)}**"
    opening = f"With or without pruning, {search} plays {same}, {subject.when}."
    if record and not game.is_small:
        work: list[str | None] = [own_work.beside_minimax(analysis, record)]
    else:
        own = "I prune nothing at this level." if level and game.is_small else None
        saving = pruning.saving_at(analysis, record.budget if record else game.shown_depth)
        work = [own, saving, pruning.why_that_depth(analysis)]
    reason = "Pruning skips only moves that cannot change the choice."
    return Answer([opening, *work, reason], term="cut-off")


def _every_level(analysis: Analysis, wanted: str) -> Answer:
    subject, adapter, say = analysis.subject, analysis.subject.adapter, analysis.say
    choices = {level: adapter.choose(subject.line, level, 1).action for level in adapter.levels}
    moves = set(choices.values())
    who = "Every level" if len(moves) == 1 else "The levels"
    return Answer(
        [
            any_game.no_such_level(subject, wanted) if wanted else None,
            f"{who} would play **{say.moves(moves, 'or')}** {subject.when}.",
        ],
        "\n".join(f"- **{level}:** {say.words.move(move)}" for level, move in choices.items()),
    )
