"""Times the real bot under SimCord, from an interaction's dispatch to the bot's requests.

Interactions may overlap, and the clock is the real one. SimCord's own waiting is left out, and
so is the network: a request counts as made when the bot hands it over.
"""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import compiled
from tests.support.world import World


@dataclass
class Timing:
    dispatched: float = 0.0
    requests: list = field(default_factory=list)
    result: object = None  # SimCord's InteractionResult
    refused: bool = False

    @property
    def acknowledged(self):
        return self.requests[0] - self.dispatched

    @property
    def complete(self):
        return self.requests[-1] - self.dispatched


class Harness:
    def __init__(self, world):
        self.world = world
        self._by_token = {}
        self._latest = None
        self._bot_tasks = world.env._work.tasks
        self._dispatching = asyncio.Lock()
        world.env._register_dispatch_observer(self._on_dispatch)
        adapter = world.env._webhook_adapter
        request = adapter.request

        def timed_request(route, *args, **kwargs):
            if timing := self._by_token.get(route.webhook_token):
                timing.requests.append(time.perf_counter())
            return request(route, *args, **kwargs)

        adapter.request = timed_request

    def _on_dispatch(self, interaction):
        self._latest = self._by_token[interaction.token] = Timing(time.perf_counter())
        self._token = interaction.token

    async def time(self, action):
        """Run one un-awaited action, such as `world.slash("play")`, until the bot has finished.

        Call it from several tasks for concurrent interactions.
        """
        async with self._dispatching:
            before = set(self._bot_tasks)
            with self.world.unsettled():
                result = await action
            timing, token, handlers = self._latest, self._token, set(self._bot_tasks) - before
        await asyncio.gather(*handlers)
        timing.result = result
        del self._by_token[token]
        return timing

    def stored(self, message):
        """SimCord's own record of a message. Reading the handle would copy it all each time."""
        return self.world.env.backend.get_message(message.channel_id, message.id)

    def discard(self, message):
        """Take a message, and with it its pictures, out of SimCord's memory."""
        backend = self.world.env.backend
        for attachment in backend.messages[message.channel_id].pop(message.id).attachments:
            backend.cdn._blobs.pop(attachment["url"], None)

    def forget(self):
        """Drop SimCord's logs of finished interactions, which grow with every click."""
        backend = self.world.env.backend
        backend.transcript.clear()
        backend.http_requests.clear()
        for token in set(backend.interaction_tokens) - set(self._by_token):
            del backend.interactions[backend.interaction_tokens.pop(token)]


async def loop_lag(samples):
    """Until cancelled, note how late the event loop wakes from each short sleep."""
    while True:
        started = time.perf_counter()
        await asyncio.sleep(0.005)
        samples.append(time.perf_counter() - started - 0.005)


async def compiled_searches():
    await asyncio.to_thread(compiled.warm_up)


@asynccontextmanager
async def harness(**settings):
    """A fresh bot on a new SQLite file."""
    with TemporaryDirectory() as folder:
        world = World(f"sqlite:///{Path(folder, 'bench.db')}", **settings)
        async with world.running():
            yield Harness(world)
