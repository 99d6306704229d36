"""What takes seconds to compute, kept on disk, with the compiled bytecode."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent / "__pycache__"


def cached_file(
    name: str, sources: Sequence[Path], inputs: object, compute: Callable[[], bytes]
) -> Path | bytes:
    """Computed again whenever a source file or the `repr` of the inputs changes.

    An installation that cannot be written to gets the bytes, and computes them at each start.
    """
    digest = hashlib.sha256(repr(inputs).encode())
    for source in sources:
        digest.update(source.read_bytes())
    file = FOLDER / f"{name}.{digest.hexdigest()[:16]}.kept"
    if file.is_file():
        return file
    data = compute()
    with suppress(OSError):
        FOLDER.mkdir(exist_ok=True)
        (draft := FOLDER / f"{uuid4()}.draft").write_bytes(data)
        draft.replace(file)
        for stale in set(FOLDER.glob(f"{name}.*.kept")) - {file}:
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
