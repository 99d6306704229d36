"""Compiled twins of plain functions. Numba is imported only when the first twin is called."""

import hashlib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

ENGINE = Path(__file__).parent.parent
# Taken at import, so that it describes the source that is running even if the files change later.
SOURCE_HASH = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(ENGINE.rglob("*.py"))))).digest()


def twin(function: F) -> F:
    """The same function as machine code that releases the GIL, compiled on its first call.

    The plain functions and NamedTuple methods that it calls are compiled with it. Arguments are
    positional: numbers, NamedTuples and arrays. A twin allocates nothing, so pass it its memory.
    """

    @wraps(function)
    def call(*arguments: Any) -> Any:
        return _build(function, *map(type, arguments))(*arguments)

    return cast(F, call)


def rebound(function: F, **names: object) -> F:
    """A copy of a function for which some global names mean something else."""
    plain = cast(FunctionType, function)
    copy = FunctionType(
        plain.__code__, plain.__globals__ | names, None, plain.__defaults__, plain.__closure__
    )
    copy.__kwdefaults__ = plain.__kwdefaults__
    return cast(F, copy)


@cache
def _build(function: FunctionType, *argument_types: type) -> Callable[..., Any]:
    from engine.twins import compiler

    with compiler.LOCK:
        for each in argument_types:
            compiler.check_unique(each)
        return compiler.entry_point(function)
