"""Lets multiprocessing work in a confined process.

Its locks are files in /dev/shm, which all programs share and an entry may not touch. Here they are temporary files.
"""

import _multiprocessing
import ctypes
import mmap
import os
import tempfile
from multiprocessing import heap, util
from typing import Any

SEMAPHORE_BYTES = 64  # more than any C library's sem_t


def keep_in_temporary_folder() -> None:
    _multiprocessing.SemLock = _Semaphore
    heap.Arena._dir_candidates = []  # type: ignore[attr-defined]


class _Address(int):
    """Where a semaphore's file is mapped in this process. A process that unpickles it maps the file anew."""

    path: str
    mapping: mmap.mmap  # the address is valid for as long as this is kept

    def __reduce__(self) -> tuple[Any, ...]:
        return _mapped, (self.path,)


def _mapped(path: str) -> _Address:
    with open(path, "r+b") as file:
        mapping = mmap.mmap(file.fileno(), SEMAPHORE_BYTES)
    address = _Address(ctypes.addressof(ctypes.c_char.from_buffer(mapping)))
    address.path = path
    address.mapping = mapping
    return address


class _Semaphore(_multiprocessing.SemLock):  # type: ignore[misc]
    """Its arguments have the names that the original's have, since callers may use them."""

    handle: _Address | None = None

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> "_Semaphore":
        with tempfile.NamedTemporaryFile(delete=False) as file:
            file.write(bytes(SEMAPHORE_BYTES))
        address = _mapped(file.name)
        ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), True, value)  # True: shared among processes
        semaphore = cls._rebuild(address, kind, maxvalue, None)
        util.Finalize(semaphore, os.remove, (file.name,))
        return semaphore

    @classmethod
    def _rebuild(cls, handle: _Address, kind: int, maxvalue: int, name: str | None) -> "_Semaphore":
        semaphore: _Semaphore = super()._rebuild(handle, kind, maxvalue, name)
        semaphore.handle = handle
        return semaphore
