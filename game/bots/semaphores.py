"""Lets multiprocessing work in a confined process.

Its locks are files in /dev/shm, which all programs share and an entry may not touch. Here they are temporary files.
"""

import _multiprocessing
import ctypes
import mmap
import tempfile
from multiprocessing import heap
from typing import Any

SEMAPHORE_BYTES = 64  # more than any C library's sem_t
_mappings: list[mmap.mmap] = []  # a lock holds only an address, which must stay valid


def keep_in_temporary_folder() -> None:
    _multiprocessing.SemLock = _Semaphore
    heap.Arena._dir_candidates = []  # type: ignore[attr-defined]


class _Address(int):
    """Where a semaphore's file is mapped in this process. A process that unpickles it maps the file anew."""

    path: str

    def __reduce__(self) -> tuple[Any, ...]:
        return _mapped, (self.path,)


def _mapped(path: str) -> _Address:
    with open(path, "r+b") as file:
        _mappings.append(mmap.mmap(file.fileno(), SEMAPHORE_BYTES))
    address = _Address(ctypes.addressof(ctypes.c_char.from_buffer(_mappings[-1])))
    address.path = path
    return address


class _Semaphore(_multiprocessing.SemLock):  # type: ignore[misc]
    handle: _Address | None = None

    def __new__(cls, kind: int, value: int, maxvalue: int, _name: str, _unlink: bool) -> "_Semaphore":
        with tempfile.NamedTemporaryFile(delete=False) as file:
            file.write(bytes(SEMAPHORE_BYTES))
        address = _mapped(file.name)
        ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), True, value)  # True: shared among processes
        semaphore: _Semaphore = cls._rebuild(address, kind, maxvalue, None)
        semaphore.handle = address
        return semaphore
