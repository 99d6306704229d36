"""What takes seconds to compute, kept on disk, with the compiled bytecode."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent / "__pycache__"
DIGITS = 16


def cached_file(
    name: str, sources: Sequence[Path], inputs: object, compute: Callable[[], bytes]
) -> Path | bytes:
    """Computed again whenever a source file or the `repr` of the inputs changes.

    A file's name ends with its checksum, so one that was cut short or damaged is made again.
    An installation that cannot be written to gets the bytes, and computes them at each start.
    """
    digest = hashlib.sha256(repr(inputs).encode())
    for source in sources:
        digest.update(source.read_bytes())
    stem = f"{name}.{digest.hexdigest()[:DIGITS]}"
    for file in FOLDER.glob(f"{stem}.*"):
        with suppress(OSError), file.open("rb") as kept:
            if file.suffix == _checksum(kept):
                return file
    data = compute()
    file = FOLDER / (stem + _checksum(BytesIO(data)))
    with suppress(OSError):
        FOLDER.mkdir(exist_ok=True)
        (draft := FOLDER / f"{uuid4()}.draft").write_bytes(data)
        draft.replace(file)
        for stale in set(FOLDER.glob(f"{name}.{'?' * DIGITS}.*")) - {file}:
            stale.unlink()
        return file
    return data


def cached_arrays(
    name: str,
    sources: Sequence[Path],
    inputs: object,
    compute: Callable[[], Sequence[NDArray[Any]]],
) -> list[NDArray[Any]]:
    def saved() -> bytes:
        np.savez(buffer := BytesIO(), *compute())
        return buffer.getvalue()

    kept = cached_file(name, sources, inputs, saved)
    with np.load(kept if isinstance(kept, Path) else BytesIO(kept)) as arrays:
        return list(arrays.values())


def _checksum(file: BufferedReader | BytesIO) -> str:
    return f".sum{hashlib.file_digest(file, 'sha256').hexdigest()[:8]}"
