"""How many processes can compute at once."""

import os
import sys
from contextlib import suppress
from pathlib import Path

CONTAINER_QUOTA = Path("/sys/fs/cgroup/cpu.max")  # such as "150000 100000" for a core and a half, or "max 100000"


def usable_cores() -> int:
    """A cluster or a container may allow us fewer cores than the computer has."""
    if sys.platform != "linux":
        return os.cpu_count() or 1
    cores = len(os.sched_getaffinity(0))
    with suppress(OSError, ValueError):
        quota, period = map(int, CONTAINER_QUOTA.read_bytes().split())
        cores = min(cores, quota // period)
    return max(1, cores)
