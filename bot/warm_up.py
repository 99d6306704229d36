"""Work done once in each process, so that nobody's first request has to wait for it."""

import asyncio
import gc
import os
import sys
import threading
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from subprocess import DEVNULL, Popen

from bot.allocator import release_code_of, release_freed_memory
from bot.encoder import encoder
from bot.explaining.questions.classifier import classifier
from bot.games import GAMES
from bot.glossary.lookup import lookup
from engine import compiled
from engine.jit import ENGINE

# How long a worker may keep the interpreter from the event loop. A click takes it back several
# times, so Python's default of 5 ms would be felt whenever a picture is being drawn.
SWITCH_SECONDS = 0.0005
# By default Python collects after 700 new objects, which is several times in each click. That
# promotes a click's short-lived objects, and brings on full collections that pause every thread.
# Full ones still come often, to free the requests that were slow: what is frozen is not scanned.
GC_THRESHOLDS = (10_000, 3, 3)


async def warm_up() -> None:
    """Returns once all but the compiled searches are ready. They load in the background."""
    await asyncio.to_thread(_prepare)


def fill_disk_caches() -> None:
    """Compiling and training take turns, since together they would not fit in 512 MB."""
    with _compiling_to_disk():
        pass
    prepare_readers()
    compiled.warm_up()


def prepare_readers() -> None:
    """The first time, this fetches the sentence encoder and trains on the examples."""
    for load in (encoder, lambda: lookup().claims, classifier):
        load()
        release_freed_memory()


@cache
def _prepare() -> None:
    """Whatever needs memory only for a while goes first, so that the rest can reuse it."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(*GC_THRESHOLDS)
    with _compiling_to_disk():
        for game in GAMES.values():
            if game.prepare:
                game.prepare()
    prepare_readers()
    gc.freeze()  # all this lives for good, and scanning it would pause every thread
    threading.Thread(target=_load_searches, name="compiler", daemon=True).start()


def _compiling_to_disk() -> AbstractContextManager[object]:
    """In another process, since the compiler never gives back the 200 MB that it takes.

    If the code is on disk already, that is over in a second. If it fails, this process compiles.
    """
    if compiled.is_warm() or not os.access(ENGINE, os.W_OK):
        return nullcontext()
    command = [sys.executable, "-c", "from engine import compiled; compiled.warm_up()"]
    return Popen(command, cwd=ENGINE.parent, stdout=DEVNULL, stderr=DEVNULL)


def _load_searches() -> None:
    compiled.warm_up()
    gc.freeze()
    release_freed_memory()
    # LLVM has done its work, and little of ONNX Runtime is for running a model that is loaded.
    for package in ("llvmlite", "onnxruntime"):
        release_code_of(package)
