"""A room's file. Each change adds a line with the whole room, since replacing a file takes too long to do per move."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

from game.system.disk import PRIVATE_FILE, PRIVATE_FOLDER, write_atomically

PATTERN = "*.jsonl"
LONGEST = 1 << 19  # bytes, after which the file starts afresh


def last_line(content: bytes) -> bytes:
    """The last line that is whole. A crash can leave one cut short, and a power cut one of zeros."""
    for line in reversed(content.splitlines()):
        with suppress(ValueError):
            if isinstance(json.loads(line), dict):
                return line
    return content


class Journal:
    def __init__(self, folder: Path, name: str) -> None:
        self._path = folder / PATTERN.replace("*", name)
        self._length = LONGEST  # so the first line starts the file afresh, in case its end was cut short

    async def add(self, line: str) -> str:
        """Once this returns, the line outlives the process. Returns the fault, if there was one."""
        length, self._length = self._length, LONGEST
        try:
            if length < LONGEST:
                with self._path.open("ab") as file:
                    self._length = length + file.write(f"{line}\n".encode())
            else:
                await asyncio.to_thread(self._start_afresh, f"{line}\n")
                self._length = len(line)
        except OSError as error:
            self._length = LONGEST
            return error.strerror or "the folder is busy"
        return ""

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _start_afresh(self, content: str) -> None:
        self._path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        write_atomically(self._path, content, PRIVATE_FILE)
