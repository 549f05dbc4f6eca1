"""What a bot may use. The limits catch mistakes: confinement.py guards against malice."""

import sys
from contextlib import suppress

LOADING_SECONDS = 10.0
LEEWAY = 1.25  # a move may take so many times its seconds
SPARE_SECONDS = 3.0  # beyond that, for all the moves of a game together
MEMORY = 1 << 30  # bytes

JOB_LIMITS, PROCESS_MEMORY, KILL_ON_CLOSE = 9, 0x100, 0x2000  # in Windows' interface for job objects


def limit_memory() -> None:
    """Make this process fail with MemoryError instead of filling the computer. macOS does not enforce it."""
    if sys.platform == "win32":
        import ctypes
        from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

        class Limits(ctypes.Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with names only where we set it
            _fields_ = (
                *(("times", c_uint64 * 2), ("flags", c_uint32), ("sets", c_size_t * 2), ("processes", c_uint32)),
                *(("affinity", c_size_t), ("classes", c_uint32 * 2), ("io", c_uint64 * 6)),
                *(("memory", c_size_t), ("others", c_size_t * 3)),
            )

        kernel, limits = ctypes.WinDLL("kernel32"), Limits(flags=PROCESS_MEMORY | KILL_ON_CLOSE, memory=MEMORY)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = c_void_p
        job = c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, JOB_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, c_void_p(kernel.GetCurrentProcess()))
    else:
        import resource

        for kind, most in ((resource.RLIMIT_DATA, MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # the system's own limit is lower
                resource.setrlimit(kind, (most, most))
