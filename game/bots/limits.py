"""What a bot may use. The limits catch mistakes: confinement.py guards against malice."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MEGABYTE = 1 << 20
LOADING_SECONDS = 10.0
LEEWAY = 1.25  # a move may take so many times its seconds
SPARE_SECONDS = 3.0  # of computing beyond that, for all the moves of a game together
IDLE_SECONDS = 10.0  # of sleeping or waiting beyond that, likewise. Without it, a bot could hang for ever.
BROKEN_LIMITS_IN_A_ROW = 3  # after which a bot is not asked again, since each takes seconds
MEMORY = 1024 * MEGABYTE  # for each process, and for all those of a tournament's entry together

# These hold only for an entry.
MOST_PROCESSES = 20
MOST_WRITTEN = 50 * MEGABYTE
CORES_SHOWN = 2  # or a pool of one process for each core would break the limit on a large computer
RUNAWAY_TASKS = 2000  # more than are running already. The kernel stops there, in case they grow faster than we look.

TOOK_TOO_MUCH = "it took too"  # every broken limit is worded so
TOO_SLOW = f"{TOOK_TOO_MUCH} long"

# These are from Windows' interface for job objects.
JOB_LIMITS = 9
PROCESS_MEMORY = 0x100
KILL_ON_CLOSE = 0x2000


class Usage(NamedTuple):
    """One reading of a bot's processes."""

    seconds: float  # that the busiest has computed for, since the last reading
    is_idle: bool = False  # none has computed since then, and none is kept waiting for a core or for the disk
    processes: int = 1
    memory: int = 0  # bytes


class Time(NamedTuple):
    """A bot's own seconds. Those in which other programs keep it waiting count as neither kind."""

    computing: float = 0.0
    idle: float = 0.0

    def plus(self, seconds: float) -> "Time":
        return Time(self.computing + seconds, self.idle + seconds)

    def after(self, used: "Time", allowed: float) -> "Time":
        """What is left of this spare time, after a move that was `allowed` so many seconds."""
        return Time(
            computing=self.computing - max(0, used.computing - allowed),
            idle=self.idle - max(0, used.idle - allowed),
        )


def broken_limit(processes: int, memory: int, written: int) -> str:
    """Why an entry that uses so much forfeits, if it does."""
    if processes > MOST_PROCESSES:
        return f"{TOOK_TOO_MUCH} many processes: the limit is {MOST_PROCESSES}"
    if memory > MEMORY:
        return f"{TOOK_TOO_MUCH} much memory: the limit is {MEMORY // MEGABYTE:,} MB for all its processes"
    if written > MOST_WRITTEN:
        return f"{TOOK_TOO_MUCH} much disk space: it may write {MOST_WRITTEN // MEGABYTE} MB"
    return ""


def limit_entry() -> None:
    """The game's process watches an entry's limits. These keep a mistake from doing harm before it has looked."""
    os.cpu_count = lambda: CORES_SHOWN
    if hasattr(os, "process_cpu_count"):  # from Python 3.13
        os.process_cpu_count = os.cpu_count
    if sys.platform != "win32":
        _set_limit("RLIMIT_FSIZE", MOST_WRITTEN + MEGABYTE)
    if sys.platform == "linux":
        running_tasks = Path("/proc/loadavg").read_bytes().split()[3].partition(b"/")[2]
        _set_limit("RLIMIT_NPROC", int(running_tasks) + RUNAWAY_TASKS)


def limit_memory() -> None:
    """Make this process fail with MemoryError instead of filling the computer. macOS does not enforce it."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

        class Limits(ctypes.Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with names only where we set it
            _fields_ = (
                ("times", c_uint64 * 2),
                ("flags", c_uint32),
                ("sets", c_size_t * 2),
                ("processes", c_uint32),
                ("affinity", c_size_t),
                ("classes", c_uint32 * 2),
                ("io", c_uint64 * 6),
                ("memory", c_size_t),
                ("others", c_size_t * 3),
            )

        limits = Limits(flags=PROCESS_MEMORY | KILL_ON_CLOSE, memory=MEMORY)
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = c_void_p
        kernel.GetCurrentProcess.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, JOB_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))
    else:
        _set_limit("RLIMIT_DATA", MEMORY)
        _set_limit("RLIMIT_CORE", 0)


def _set_limit(name: str, most: int) -> None:
    import resource

    with suppress(ValueError, OSError):  # the system's own limit is lower
        resource.setrlimit(getattr(resource, name), (most, most))
