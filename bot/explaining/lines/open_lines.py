"""Which lines each player can still complete, and what spoils the others."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from bot.explaining import any_game
from bot.explaining.answer import Answer
from bot.explaining.lines.analysis import Analysis, LineGame
from bot.explaining.questions.query import Query
from bot.text import capital, counted, listed

MOST_ROWS = 8
OPEN = "A line is open while it holds no opposing mark."


def open_lines(analysis: Analysis, query: Query) -> Answer:
    """For one player or both: every line, those of one direction, or those through a square."""
    game, seats = analysis.game, (0, 1) if query.seat is None else (query.seat,)
    direction, number = _parts(query.option)
    if not (lines := lines_named(game, query.option)):
        return Answer([f"The board has no {direction} {number}."])
    if number:
        one = name_of(game, query.option)
        lead = [each for seat in seats for each in _one_line(analysis, seat, lines, one)]
    else:
        kind = {"": "", "row": "horizontal ", "column": "vertical "}.get(direction, "diagonal ")
        square = 0 if direction else _square(analysis, query)
        lines = [line for line in lines if line & square == square]
        through = f" through {game.words.squares(square)}" if square else ""
        lead = [_share(analysis, seat, lines, f"{kind}lines{through}") for seat in seats]
        lead.append(_dead_for_both(analysis, lines))
    lead += (each for seat in seats for each in _furthest(analysis, seat, lines))
    rows = [row for seat in seats for row in _rows(analysis, seat, lines, MOST_ROWS // len(seats))]
    return Answer(
        [*lead, OPEN],
        "\n".join(rows) if len(lines) > 1 else None,
        lambda: game.board_picture(analysis, [], values=False),
    )


def lines_named(game: LineGame, option: str) -> list[int]:
    """By a query's option, such as `row`, `column4`, or none for every line."""
    return [line for line in game.grid.lines if _fits(game, line, *_parts(option))]


def name_of(game: LineGame, option: str) -> str:
    """`the top row`, `column 4`, `some diagonal`"""
    (direction, number), lines = _parts(option), lines_named(game, option)
    if not number:
        return f"some {direction or 'line'}"
    return f"the {game.words.line(lines[0])}" if len(lines) == 1 else f"{direction} {number}"


def _parts(option: str) -> tuple[str, str]:
    direction = option.rstrip("0123456789")
    return direction, "" if direction == "diagonal" else option.removeprefix(direction)


def _fits(game: LineGame, line: int, direction: str, number: str) -> bool:
    columns, rows = map(set, zip(*game.coordinates(line), strict=True))
    own, numbers = ("row", rows) if len(rows) == 1 else ("column", columns)
    if len(numbers) > 1:
        own = "diagonal"
    return direction in ("", own) and (not number or int(number) in numbers)


def _square(analysis: Analysis, query: Query) -> int:
    """The one that the named move would fill or, if it has none left, the last that it filled."""
    if not query.moves:
        return 0
    grid, move = analysis.game.grid, query.moves[0][0]
    taken, filled, square = _marks(analysis, 0) | _marks(analysis, 1), 0, 0
    while square & taken == square and (above := grid.landings(filled).get(move)):
        filled, square = filled | above, above
    return square


def _marks(analysis: Analysis, seat: int) -> int:
    return analysis.game.grid.marks(analysis.subject.state, seat)


def _alive(analysis: Analysis, seat: int, lines: Sequence[int]) -> list[int]:
    """The furthest along first."""
    own, other = _marks(analysis, seat), _marks(analysis, 1 - seat)
    return sorted(
        (line for line in lines if not line & other), key=lambda x: -(x & own).bit_count()
    )


def _when(analysis: Analysis) -> str:
    return "at the end" if analysis.subject.is_over else any_game.before(analysis.subject)


def _be(analysis: Analysis, count: int = 1) -> str:
    return (("is", "are") if _when(analysis) == "here" else ("was", "were"))[count > 1]


def _one_line(analysis: Analysis, seat: int, lines: Sequence[int], name: str) -> Iterator[str]:
    subject, be, is_open = analysis.subject, _be(analysis), bool(_alive(analysis, seat, lines))
    state = "still open to" if is_open else "dead for"
    yield f"**{capital(name)} {be} {state} {subject.whom(seat)}** {_when(analysis)}."
    if not is_open:
        spoilers = reduce(or_, lines) & _marks(analysis, 1 - seat)
        marks = f"{subject.whose(1 - seat)} mark{'s' * (spoilers.bit_count() > 1)}"
        yield f"It {be} spoilt by {marks} at {analysis.game.words.squares(spoilers)}."


def _share(analysis: Analysis, seat: int, lines: Sequence[int], those: str) -> str:
    count, whom = len(_alive(analysis, seat, lines)), analysis.subject.whom(seat)
    share = f"{count or 'None'} of the {len(lines)} {those}"
    return f"**{share} {_be(analysis, count)} still open to {whom}** {_when(analysis)}."


def _dead_for_both(analysis: Analysis, lines: Sequence[int]) -> str:
    count = sum(all(line & _marks(analysis, seat) for seat in (0, 1)) for line in lines)
    dead = counted(count, "line") if count else "No line"
    return f"{dead} {_be(analysis, count)} dead for both players."


def _furthest(analysis: Analysis, seat: int, lines: Sequence[int]) -> Iterator[str]:
    own = _marks(analysis, seat)
    for line in _alive(analysis, seat, lines)[:1]:
        if line & own:
            yield f"Furthest along: {analysis.say.lines(seat, [line])}, {_filled(line, own)}."


def _rows(analysis: Analysis, seat: int, lines: Sequence[int], most: int) -> Iterator[str]:
    """Where there are few lines, each is named. Otherwise only those that were begun."""
    whom, own, name = analysis.subject.whom(seat), _marks(analysis, seat), analysis.game.words.line
    alive, is_few = _alive(analysis, seat, lines), len(lines) <= MOST_ROWS
    open_names = set(map(name, alive))
    named: dict[str, int] = {}
    for line in alive:  # the lines in one column share a name
        if is_few or line & own:
            named.setdefault(name(line), line)
    if named:
        is_all = len(named) == len(open_names) and (is_few or len(named) <= most)
        yield f"Open to {whom}{'' if is_all else ', the furthest along'}:"
    for each, line in list(named.items())[: None if is_few else most]:
        yield f"- {capital(each)}: {_filled(line, own)}"
    dead = [line for line in lines if name(line) not in open_names and (is_few or line & own)]
    if names := list(dict.fromkeys(map(name, sorted(dead, key=lambda x: -(x & own).bit_count())))):
        shown = names if is_few else names[: most // 2]
        yield f"Dead for {whom}{'' if is_few else ', for example'}: {listed(shown)}"


def _filled(line: int, own: int) -> str:
    return f"{(line & own).bit_count()} of {line.bit_count()} filled"
