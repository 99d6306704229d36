"""Bounded thread pools that share their time fairly between people."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from bot.cards import RefusalError

T = TypeVar("T")

JOBS_PER_PERSON = 8
# A person may use this many seconds of a pool at once, and earns them back at this rate.
ALLOWANCE_SECONDS = 30.0
REFILL_PER_SECOND = 0.5


@dataclass
class _Account:
    debt: float = 0.0  # seconds of work not yet earned back, as of `at`
    at: float = 0.0
    jobs: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def owed(self, now: float) -> float:
        return max(0.0, self.debt - (now - self.at) * REFILL_PER_SECOND)


class Pool:
    """A person has one job in the pool at a time, so their others wait behind everyone else's."""

    def __init__(
        self, name: str, threads: int, queue: int, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._queue = queue
        self._clock = clock
        self._jobs = 0
        self._accounts: dict[int, _Account] = {}

    async def run(self, user: int, job: Callable[[], T]) -> T:
        account = self._admit(user)
        account.jobs += 1
        self._jobs += 1
        try:
            async with account.turn:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._executor, self._charged, account, job)
        finally:
            account.jobs -= 1
            self._jobs -= 1

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _admit(self, user: int) -> _Account:
        now = self._clock()
        self._accounts = {
            owner: account for owner, account in self._accounts.items()
            if account.jobs or account.owed(now)
        }  # fmt: skip
        account = self._accounts.setdefault(user, _Account())
        if account.jobs >= JOBS_PER_PERSON:
            raise RefusalError("I am still working on your earlier requests. Try again after them.")
        if (excess := account.owed(now) - ALLOWANCE_SECONDS) > 0:
            wait = math.ceil(excess / REFILL_PER_SECOND) + 1
            raise RefusalError(f"That was a lot of searching! Try again in {wait} seconds.")
        if self._jobs >= self._queue:
            raise RefusalError("I am busy with other people's searches. Try again in a moment.")
        return account

    def _charged(self, account: _Account, job: Callable[[], T]) -> T:
        started = self._clock()
        try:
            return job()
        finally:
            now = self._clock()
            account.debt, account.at = account.owed(started) + now - started, now


class Workers:
    """Two pools, so that a picture never waits for a deep search."""

    def __init__(self, search_threads: int) -> None:
        self.light = Pool("light", threads=2, queue=200)
        self.deep = Pool("deep", threads=search_threads, queue=16 * search_threads)

    def close(self) -> None:
        self.light.close()
        self.deep.close()
