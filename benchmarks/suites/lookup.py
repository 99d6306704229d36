"""How often /term finds the right entry, on model-labelled queries that it was never tuned on."""

from collections import defaultdict
from pathlib import Path

from benchmarks.report import cpu_seconds, ms, percentile, table, target
from bot.glossary.lookup import lookup
from tests.support.queries import OFF_TOPIC, judge, read_queries

HELD_OUT = Path(__file__).parents[1] / "data/held-out-queries.tsv"


def run(options):
    loading, found = cpu_seconds(lookup)
    queries = read_queries(HELD_OUT)
    times = {job.__name__: _times(job, queries) for job in (found.find, found.complete)}
    _accuracy(queries)
    rows = [(name, ms(percentile(each, 50)), ms(max(each))) for name, each in times.items()]
    rows.append(("loading, once at start-up", ms(loading), ""))
    table("Glossary lookup: CPU time", ("Work", "Median", "Slowest"), rows)


def _times(job, queries):
    return [cpu_seconds(lambda query=query: job(query.text))[0] for query in queries]


def _accuracy(queries):
    kinds = defaultdict(list)
    for query in queries:
        if query.label != OFF_TOPIC:
            kinds[query.kind].append(judge(query))
    kinds["all"] = every = [mark for marks in kinds.values() for mark in marks]
    rows = [
        (kind, len(marks), f"{_share(marks, 'first'):.1%}", f"{_share(marks, 'in_three'):.1%}")
        for kind, marks in kinds.items()
    ]
    table("Glossary lookup: held-out queries", ("Kind", "Queries", "First", "In three"), rows)
    strays = [judge(query) for query in queries if query.label == OFF_TOPIC]
    answered = sum(not mark.first for mark in strays)
    print(f"\n- {target('The right entry first for 90%', _share(every, 'first') >= 0.9)}")
    print(f"- {target('Among the first three for 97%', _share(every, 'in_three') >= 0.97)}")
    print(f"- {target(f'No off-topic text answered ({answered} of {len(strays)})', not answered)}")


def _share(marks, field):
    return sum(getattr(mark, field) for mark in marks) / len(marks)
