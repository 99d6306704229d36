"""A timer that says when an answer has taken long enough to need a holding reply."""

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

PATIENCE_SECONDS = 0.15


class Patience:
    """Calls back on the event loop after a fixed wait, unless it is cancelled first.

    It waits on a thread and the real clock. `loop.call_later` would do on Discord, but under
    SimCord loop timers stand still until the work has finished, so no test could see a deferral.
    """

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback: Callable[[], None] | None = callback
        self._due = time.perf_counter() + PATIENCE_SECONDS
        self._loop = asyncio.get_running_loop()
        self._context = contextvars.copy_context()
        _waiting().put(self)

    def cancel(self) -> None:
        self._callback = None

    def wait(self) -> None:
        if self._callback:
            time.sleep(max(0, self._due - time.perf_counter()))
        if self._callback:
            self.on_loop(self._fire)

    def on_loop(self, callback: Callable[[], None]) -> None:
        """From any thread, run a callback where this timer's own would run."""
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, context=self._context)

    def _fire(self) -> None:
        if self._callback:
            self._callback()


@cache
def _waiting() -> SimpleQueue[Patience]:
    """All waits are equally long, so one thread can serve them in the order that they began."""
    queue: SimpleQueue[Patience] = SimpleQueue()

    def serve() -> None:
        while True:
            queue.get().wait()

    threading.Thread(target=serve, name="patience", daemon=True).start()
    return queue
