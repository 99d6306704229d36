"""Flat arrays that plain and compiled code can both use."""

import mmap
import struct
from contextlib import suppress
from typing import Any, Literal, TypeAlias

Array: TypeAlias = "memoryview[Any]"


def zeros(length: int, kind: Literal["q", "i", "d"] = "q", *, scattered: bool = False) -> Array:
    """An array of 64-bit ints, 32-bit ints or floats, which takes up memory only as it is used.

    A large table that is read at `scattered` places is faster on huge pages, where there are any.
    """
    size = length * struct.calcsize(kind)
    if size <= mmap.PAGESIZE:
        return memoryview(bytearray(size)).cast(kind)
    pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if scattered and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages).cast(kind)


def unchecked(array: Array) -> Array:
    """The array itself. Compiled, it is a bare address: cheap to pass, but without a length."""
    return array


def prefetch(array: Array, index: int) -> None:
    """Compiled, this starts to load an element of an `unchecked` array that is needed soon."""
