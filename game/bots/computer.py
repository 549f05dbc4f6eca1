"""Tells whether the computer has run short, which would make any entry fail."""

import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from game.bots.limits import MEGABYTE, MOST_WRITTEN

LEAST_DISK = 2 * MOST_WRITTEN  # room for all that this entry may write, after another's files have been removed
LEAST_MEMORY = 100 * MEGABYTE
KERNEL_COUNTS = Path("/proc/vmstat")


class ShortageWatch:
    """Watches the computer's memory and disk, from when one process of an entry's is started."""

    def __init__(self, temporary_folder: Path) -> None:
        self._folder = temporary_folder
        self._kills_before = _kills_for_memory()

    def shortage(self) -> str:
        """What the computer lacks, if anything."""
        import psutil  # here, so that the console runs with no package installed

        if psutil.virtual_memory().available < LEAST_MEMORY or _kills_for_memory() > self._kills_before:
            return "the computer has run out of memory"
        if not self._has_disk_space():
            return (
                f"the temporary folder {self._folder.parent} has less than {LEAST_DISK // MEGABYTE} MB free. "
                "Make room there, or set TMPDIR to another"
            )
        return ""

    def _has_disk_space(self) -> bool:
        try:
            with tempfile.TemporaryFile(dir=self._folder) as file:  # only writing shows that a quota is used up
                file.write(bytes(MEGABYTE))
            return shutil.disk_usage(self._folder).free >= LEAST_DISK
        except OSError:
            return False


def _kills_for_memory() -> int:
    """How many processes Linux has ended to free their memory. In a container, nothing else shows its limit."""
    with suppress(OSError):
        if found := re.search(rb"^oom_kill (\d+)", KERNEL_COUNTS.read_bytes(), re.MULTILINE):
            return int(found[1])
    return 0
