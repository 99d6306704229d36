"""An alpha-beta search written out as in an exam: each window, each value returned, each cut."""

from collections.abc import Iterator
from itertools import accumulate

from bot.explaining.trees import wording
from bot.explaining.trees.wording import at, number
from engine.analysis.trace import Step, Trace, node_of

ROOM = 2400  # characters, which leaves the rest of a card enough
LEADING_UP = 12  # lines


def whole_trace(run: Trace) -> str:
    lines = list(_lines(run, run.steps))
    fitting = sum(total <= ROOM for total in accumulate(map(len, lines)))
    more = [f"-# … and {len(lines) - fitting:,} more"] * (fitting < len(lines))
    return "\n".join(lines[:fitting] + more)


def trace_to(run: Trace, index: int) -> str:
    """What led up to the step with this index."""
    lines = list(_lines(run, run.steps[: index + 1]))[-LEADING_UP:]
    return "\n".join(["**How the search got there**", *lines])


def _lines(run: Trace, steps: list[Step]) -> Iterator[str]:
    entered = set()
    for step in steps:
        for visit in step.line:
            if (node := node_of(visit)).name not in entered:
                entered.add(node.name)
                window = wording.window(visit.window_in)
                yield f"- Enter **{at(visit)}** ({wording.player(node)}) with {window}"
        yield _line(run, step)


def _line(run: Trace, step: Step) -> str:
    is_chance = bool(node_of(step.visit).probabilities)
    if step.cut:
        why = "" if is_chance else f", as {wording.inequality(run, step)}"
        return f"- **Cut at {at(step.visit)}**{why}: skip {wording.given_up(step)}"
    child = step.visit.children[step.done - 1]
    window = "" if is_chance else f": {wording.window(step.window())}"
    news = f"{wording.short(node_of(child))} returns {number(child.value)}"
    return f"- {news} to {at(step.visit)}{window}"
