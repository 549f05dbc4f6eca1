"""Starts and stops a bot's process, and carries messages to and from it without ever waiting on a pipe."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from game.bots.scratch import Quarantine, Scratch
from game.bots.source import PACKAGE
from game.system.download import BOT_FLAG, IS_DOWNLOAD

# Our package is imported before the bot's folder is on the path, so that a "game.py" there does no harm.
START = (
    "import sys; sys.path[:] = sys.argv.pop(), *filter(None, sys.path); "
    "from game.bots.host import main; del sys.path[0]; main()"
)
ONE_CORE = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
REPEATABLE = {"PYTHONHASHSEED": "0"}  # or the order of a set of strings would differ from run to run
MOST_OUTPUT = 16 << 20  # bytes, in all the answers of one process


class BotProcess:
    def __init__(self, path: Path, shows_prints: bool, quarantine: Quarantine | None) -> None:
        scratch = self._scratch = Scratch(quarantine) if quarantine else None
        path = scratch.copy_of(path) if scratch else path
        self._process = subprocess.Popen(
            [sys.executable, *([BOT_FLAG] if IS_DOWNLOAD else ["-c", START, str(PACKAGE.parent)])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if shows_prints and sys.stderr else subprocess.DEVNULL,
            cwd=path.parent,
            env={**(scratch.environment() if scratch else os.environ), **ONE_CORE, **REPEATABLE},
            start_new_session=True,  # deaf to Ctrl+C, and stopped together with whatever it starts
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        # Only threads can wait for pipes with a time limit on every system. An empty message is the last.
        self.lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._messages: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        self.send((path, scratch.folder if scratch and quarantine and quarantine.is_confined else None))

    def send(self, message: object) -> None:
        self._messages.put(pickle.dumps(message))

    def stop(self) -> None:
        with suppress(OSError, AttributeError):  # Windows has no groups to kill
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._messages.put(b"")
        if self._scratch:
            self._scratch.remove()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # the answer will say why it has gone
            for message in iter(self._messages.get, b""):
                pipe.write(message)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        room = MOST_OUTPUT
        with pipe:
            while line := pipe.readline(room):
                room -= len(line)
                self.lines.put(line)
        self.lines.put(b"")
