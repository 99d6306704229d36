"""Compiled twins of plain functions. Numba is imported only when the first twin is called."""

import hashlib
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

ENGINE = Path(__file__).parent.parent
# Taken at import, so that it describes the source that is running even if the files change later.
SOURCE_HASH = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(ENGINE.rglob("*.py"))))).digest()

_built: dict[tuple[object, ...], Callable[..., Any]] = {}


def twin(function: F) -> F:
    """The same function as machine code that releases the GIL, compiled on its first call.

    The plain functions and NamedTuple methods that it calls are compiled with it. Arguments are
    positional: numbers, NamedTuples and arrays. A twin allocates nothing, so pass it its memory.
    """

    @wraps(function)
    def call(*arguments: Any) -> Any:
        key = (function, *map(type, arguments))
        if key not in _built:
            _built[key] = _build(function, arguments)
        return _built[key](*arguments)

    return cast(F, call)


def rebound(function: F, **names: object) -> F:
    """A copy of a function for which some global names mean something else."""
    plain = cast(FunctionType, function)
    copy = FunctionType(
        plain.__code__, plain.__globals__ | names, None, plain.__defaults__, plain.__closure__
    )
    copy.__kwdefaults__ = plain.__kwdefaults__
    return cast(F, copy)


def _build(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Callable[..., Any]:
    from engine.twins import compiler

    return compiler.compiled_for(cast(FunctionType, function), arguments)
