"""The time to read a question put to /explain: from its text to the query, with no answer made."""

import asyncio
from contextlib import suppress
from functools import partial
from random import Random

from benchmarks.inputs import FOLLOW_UPS, NAMES, QUESTIONS, TERM_QUESTIONS
from benchmarks.report import cpu_seconds, ms, percentile, print_table, target
from bot.cards import RefusalError
from bot.explaining.questions.labelled import read_examples
from bot.features.explain.routes import QUESTION_LIMIT
from bot.warm_up import warm_up
from engine import compiled
from tests.support.asking import against_the_bot, read

GAMES = (("tic-tac-toe", "medium", [4]), ("connect-four", "medium", [4, 4, 3]), ("pig", "easy", []))


def reading(now, question):
    with suppress(RefusalError):
        read(now, question)


def run(options):
    asyncio.run(warm_up())
    compiled.warm_up()
    rng, games = Random(0), [against_the_bot(*each) for each in GAMES]
    # Nothing is remembered by its text, so an example takes as long as a new question would.
    usual = rng.sample([each.text for each in read_examples()], 100 if options.quick else 1_000)
    every = (*QUESTIONS, *FOLLOW_UPS, *TERM_QUESTIONS, *NAMES)
    longest = [" and ".join(rng.sample(every, 20))[:QUESTION_LIMIT] for _ in range(20)]
    for now in games:
        reading(now, QUESTIONS[0])
    rows = []
    for name, questions in (("Of every kind", usual), (f"{QUESTION_LIMIT} characters", longest)):
        times = [cpu_seconds(partial(reading, rng.choice(games), each))[0] for each in questions]
        median, worst = percentile(times, 50), max(times)
        rows.append([name, len(times), ms(median), ms(worst), target("10 ms", worst < 0.01)])
    print_table(
        "Reading a question: CPU time", ["Questions", "Count", "Median", "Worst", "Target"], rows
    )
