"""Measures what a bot's process uses, together with all that it has started."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

import psutil

from game.bots.limits import MEMORY, Usage


class Meter:
    def __init__(self, leader: int) -> None:
        self._leader = leader
        self._computed: dict[int, float] = {}  # seconds so far, by process

    def read(self) -> Usage:
        earlier = self._computed
        self._computed = {}
        alive = []
        statuses = []
        memory = 0
        for process in self._group():
            with suppress(psutil.Error), process.oneshot():  # it may end at any moment
                status = process.status()
                if status != psutil.STATUS_ZOMBIE:
                    times = process.cpu_times()
                    self._computed[process.pid] = times.user + times.system
                    memory += process.memory_info().rss
                    statuses.append(status)
                    alive.append(process)
        seconds = max((total - earlier.get(pid, 0) for pid, total in self._computed.items()), default=0)
        is_idle = seconds == 0 and not any(map(_is_kept_waiting, statuses))
        if memory > MEMORY and sys.platform == "linux":
            memory = _memory_counted_once(alive)
        return Usage(seconds, is_idle, len(alive), memory)

    def _group(self) -> Iterator[psutil.Process]:
        if sys.platform == "win32":
            with suppress(psutil.Error):
                leader = psutil.Process(self._leader)
                yield from (leader, *leader.children(recursive=True))
        else:
            for pid in psutil.pids():
                with suppress(OSError, psutil.Error):
                    if os.getpgid(pid) == self._leader:
                        yield psutil.Process(pid)


def _is_kept_waiting(status: str) -> bool:
    """Whether a process waits for a core or the disk. Only Linux tells: elsewhere even a sleeping one is "running"."""
    return sys.platform == "linux" and status in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


def _memory_counted_once(processes: list[psutil.Process]) -> int:
    """Forked processes share their pages. Finding out which is slow, so it is done only where it matters."""
    memory = 0
    for process in processes:
        with suppress(psutil.Error):
            memory += process.memory_full_info().pss
    return memory
