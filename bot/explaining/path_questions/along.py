"""The answer on how g, h and f change from one node of the path to the next."""

from itertools import pairwise
from typing import Any

from bot.explaining.answer import Answer
from bot.explaining.path_questions.searched import Searched
from bot.explaining.path_wording import clipped
from engine.pathfinding import Entry, written


def along_the_path(it: Searched) -> Answer:
    if not (entries := _entries(it)):
        return Answer([f"{it.search.title} found no path to follow."], buttons=it.buttons())
    falls = [(a, b) for a, b in pairwise(entries) if b.g + b.h < a.g + a.h]
    if falls:
        a, b = falls[0]
        lead = [
            f"Along the path, g + h **falls** from {written(a.g + a.h)} at {it.name(a.state)} to "
            f"{written(b.g + b.h)} at {it.name(b.state)}.",
            "There h drops by more than the move costs, so it is not consistent.",
        ]
    else:
        totals = clipped(entries, lambda each: written(each.g + each.h), ", ", 100)
        lead = [
            f"Along the path, g + h **never falls**: {totals}.",
            "On each move h drops by no more than g rises, as a consistent h ensures.",
        ]
    return Answer(
        [*lead, it.ignored()], path_table(it), buttons=it.buttons(), term="consistent heuristic"
    )


def path_table(it: Searched) -> str:
    return clipped(_entries(it), lambda each: f"- {it.with_numbers(each)}", "\n", 1500)


def _entries(it: Searched) -> list[Entry[Any]]:
    return [it.trace.entry(node) for node in it.run.lineage(it.run.goal)]
