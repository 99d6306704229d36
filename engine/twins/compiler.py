# mypy: allow-subclassing-any, allow-untyped-decorators
"""Hands plain functions to Numba, with every function that they name replaced by its twin."""

from collections.abc import Callable
from functools import cache
from types import CodeType, FunctionType
from typing import Any

import numpy as np
from numba import njit, types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr
from numba.extending import lower_builtin, register_jitable

from engine.twins import rebound
from engine.twins.disk import DiskCache
from engine.twins.natives import NATIVES

# Without Numba's runtime nothing is allocated, and so no call has to count references.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INLINED = {**_OPTIONS, "forceinline": True}

_classes: dict[tuple[str, tuple[str, ...]], type] = {}


def compiled_for(function: FunctionType, arguments: tuple[Any, ...]) -> Callable[..., Any]:
    """A twin that Python can call, ready for arguments like these."""
    # Numba's registries must not change while it compiles. Types are made under its lock too: two
    # threads that make the same one at once get two, and each later call then takes the slow path.
    with global_compiler_lock:
        for each in arguments:
            _check_unique(type(each))
        dispatcher = _entry_point(function)
        dispatcher.compile(tuple(map(dispatcher.typeof_pyval, arguments)))
    return dispatcher  # type: ignore[no-any-return]


@cache
def _entry_point(function: FunctionType) -> Any:
    dispatcher = _dispatcher(function, nogil=True)
    dispatcher._cache = DiskCache(function)
    return dispatcher


def _check_unique(cls: type) -> None:
    """Numba tells NamedTuples apart by name and fields, and would run one's rules for another."""
    if hasattr(cls, "_fields") and _classes.setdefault((cls.__name__, cls._fields), cls) is not cls:
        raise TypeError(f"a different class named {cls.__name__} has been compiled: rename one")


@infer_getattr
class _Methods(AttributeTemplate):
    """Lets compiled code call the methods of any NamedTuple."""

    key = types.BaseNamedTuple

    def generic_resolve(self, owner: Any, name: str) -> Any:
        method = getattr(owner.instance_class, name, None)
        if isinstance(method, FunctionType):
            return types.BoundFunction(_method_call(method), owner)
        return None


@cache
def _method_call(method: FunctionType) -> type:
    """Types and emits `owner.method(...)` as a call of the method's twin."""
    helper, typing = _helper(method), cpu_target.typing_context

    class Call(AbstractTemplate):
        key = method

        def generic(self, arguments: Any, keywords: Any) -> Any:
            function = typing.resolve_value_type(helper)
            return function.get_call_type(typing, (self.this, *arguments), keywords).as_method()

    @lower_builtin(method, types.VarArg(types.Any))
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        function = typing.resolve_value_type(helper)
        call = function.get_call_type(typing, signature.args, {})
        return context.get_function(function, call)(builder, arguments)

    cpu_target.target_context.refresh()
    typing.refresh()
    return Call


def _dispatcher(function: FunctionType, **options: bool) -> Any:
    copy = _linked(function)
    dispatcher = njit(**_OPTIONS, **options)(copy)
    if _is_recursive(function):
        copy.__globals__[function.__name__] = dispatcher
    return dispatcher


@cache
def _helper(function: FunctionType) -> Any:
    if _is_recursive(function):
        return _dispatcher(function, no_cpython_wrapper=True)
    return register_jitable(**_INLINED)(_linked(function))


def _linked(function: FunctionType) -> FunctionType:
    scope = function.__globals__
    named = {name: scope[name] for name in _names(function.__code__) & scope.keys()}
    return rebound(function, **{k: _translated(v) for k, v in named.items() if v is not function})


def _translated(value: Any) -> Any:
    if isinstance(value, bytes):  # a lookup table, whose entries must stay signed in arithmetic
        return np.array(list(value), np.int64)
    if callable(value) and value in NATIVES:
        return NATIVES[value]
    if isinstance(value, FunctionType):
        return _helper(value)
    return value


def _names(code: CodeType) -> set[str]:
    inner = (_names(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)


def _is_recursive(function: FunctionType) -> bool:
    name = function.__name__
    return name in function.__code__.co_names and function.__globals__.get(name) is function
