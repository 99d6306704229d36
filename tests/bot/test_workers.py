"""The pools are fair and bounded."""

import asyncio
import threading

import pytest

from bot.cards import RefusalError
from bot.workers import ALLOWANCE_SECONDS, JOBS_PER_PERSON, Pool


async def queued(pool, user, job):
    task = asyncio.create_task(pool.run(user, job))
    await asyncio.sleep(0)
    return task


async def test_one_persons_backlog_waits_behind_other_people():
    pool, gate, order = Pool("test", threads=1, queue=20), threading.Event(), []
    tasks = [await queued(pool, 1, gate.wait)]
    for user in (1, 1, 1, 2, 3):
        tasks.append(await queued(pool, user, lambda user=user: order.append(user)))
    gate.set()
    await asyncio.gather(*tasks)
    assert order == [2, 3, 1, 1, 1]


async def test_a_person_and_the_queue_each_have_a_bound():
    pool, gate = Pool("test", threads=1, queue=JOBS_PER_PERSON + 1), threading.Event()
    tasks = [await queued(pool, 1, gate.wait) for _ in range(JOBS_PER_PERSON)]
    with pytest.raises(RefusalError, match="your earlier requests"):
        await pool.run(1, int)
    tasks.append(await queued(pool, 2, int))
    with pytest.raises(RefusalError, match="other people"):
        await pool.run(3, int)
    gate.set()
    await asyncio.gather(*tasks)
    assert await pool.run(3, int) == 0


async def test_a_spent_allowance_is_earned_back():
    now = [0.0]
    pool = Pool("test", threads=1, queue=5, clock=lambda: now[0])

    def long_search():
        now[0] += ALLOWANCE_SECONDS + 5

    await pool.run(1, long_search)
    with pytest.raises(RefusalError, match="Try again in 11 seconds"):
        await pool.run(1, int)
    assert await pool.run(2, int) == 0
    now[0] += 11
    assert await pool.run(1, int) == 0
