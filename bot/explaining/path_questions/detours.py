"""Answers on the nodes that were expanded but are not on the path."""

from collections.abc import Sequence

from bot.explaining.answer import Answer
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_questions.tally import off_the_path, tally, what_counts
from bot.explaining.path_wording import path_text, states_text
from bot.text import counted

ONLY_TRIED = "Expanding a node only tries it: the path keeps just those that led to the goal."


def detours(it: Searched, states: Sequence[object]) -> Answer:
    run = it.run
    shown = f"**Path:** {path_text(run, 400)}" if run.path else None
    if not states:
        return Answer(_all(it), shown, buttons=it.buttons(), term=it.search.term)
    lead = [_fate(it, state) for state in states]
    tried = [state for state in states if state in run.expanded and state not in run.path]
    if not tried:
        lead[0] = f"In fact, {lead[0]}"
    elif not states[1:]:
        step = it.expansion(tried[0])
        lead.append(
            f"Each step takes {it.search.takes}, and at step {step:,} that was "
            f"{it.ranked(it.trace.step(step).removed)}."
        )
    else:
        lead.append(f"Each step takes {it.search.takes}.")
    lead += [ONLY_TRIED] * bool(tried)
    return Answer(lead, shown, buttons=it.buttons(), term=it.search.term)


def came_to_nothing(it: Searched, state: object) -> str:
    """Of an expanded state that is off the path."""
    if not (children := it.children(state)):
        return f"**{it.name(state)}** was a **dead end**: it added nothing new to the frontier."
    return (
        f"**{it.name(state)}** is on a **branch that was given up**: it added "
        f"{states_text(it.problem, children, 100)}, but "
        f"{'the goal was reached another way' if it.run.path else 'that led to no goal'}."
    )


def _fate(it: Searched, state: object) -> str:
    if state in it.run.path:
        return f"**{it.name(state)}** **is on the path**."
    if state not in it.run.expanded:
        return f"**{it.name(state)}** was **never expanded**, and is not on the path."
    return came_to_nothing(it, state)


def _all(it: Searched) -> list[str]:
    tried = set(it.run.expanded)
    if not (off := off_the_path(it)):
        return ["**Every node** that it expanded is on the path.", tally(it), *what_counts(it)]
    return [
        f"It expanded **{counted(len(off), 'node')} off the path**, of {len(tried):,} in all: "
        f"{states_text(it.problem, off, 200)}.",
        ONLY_TRIED,
        *what_counts(it),
    ]
