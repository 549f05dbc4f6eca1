"""Starts and stops a bot's process, and carries messages to and from it without ever waiting on a pipe."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from game.bots.failures import CannotRun
from game.bots.host import OUTSIDE_SIGNALS, READY, Setup
from game.bots.limits import Usage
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
WAITING_STEP = 0.05  # seconds. Waits are counted in these, and not timed, so that a pause of ours counts for nothing.
STARTING_STEPS = 2400  # two minutes, which only a computer that has hung would need
ANSWERING_STEPS = 10  # half a second, in which a process that is running Python code has said where it is
ENDING_STEPS = 100  # five seconds, in which a process that was told to end has done so


class BotProcess:
    def __init__(self, path: Path, shows_prints: bool, quarantine: Quarantine | None) -> None:
        """Returns once the process is ready. None of the bot's code has run by then, so no failure is the bot's."""
        try:
            self.scratch = Scratch(quarantine) if quarantine else None
            path = self.scratch.copy_of(path) if self.scratch else path
            shows_prints = shows_prints and sys.stderr is not None
            self._process = _launch(path.parent, shows_prints, self.scratch)
        except (OSError, ValueError) as error:
            raise CannotRun(f"no process can be started for it ({_first_cause(error)})") from None
        self.read_usage = _meter_for(self._process.pid)
        # Only threads can wait for pipes with a time limit on every system. An empty message is the last.
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._messages: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        is_confined = quarantine is not None and quarantine.is_confined
        self.send(Setup(path, shows_prints, self.scratch.folder if self.scratch else None, is_confined))
        self._wait_until_ready()
        self._processes_at_first = self.read_usage().processes  # on Windows, a virtual environment's Python is two

    def send(self, message: object) -> None:
        self._messages.put(pickle.dumps(message))

    def next_line(self) -> bytes | None:
        """The process's next line: None if there was none within a waiting step, and empty once it has ended."""
        try:
            return self._lines.get(timeout=WAITING_STEP)
        except queue.Empty:
            if self._process.poll() is not None:
                self._kill_group()  # a process that it has forked would hold the pipe open
            return None

    @property
    def has_children(self) -> bool:
        return self.read_usage().processes > self._processes_at_first

    def was_killed(self) -> bool:
        """Whether a signal such as `kill` sends has ended it. Ask only after its last line."""
        with suppress(subprocess.TimeoutExpired):
            return -self._process.wait(ENDING_STEPS * WAITING_STEP) in OUTSIDE_SIGNALS
        return False

    def last_stack(self) -> str:
        """Ends the process, which first says where it is. On Windows it has said so unasked."""
        if sys.platform == "win32":
            self._process.kill()
        else:
            self._process.send_signal(signal.SIGUSR1)
        lines: list[bytes] = []
        for step in range(ENDING_STEPS):
            if sys.platform != "win32" and step == ANSWERING_STEPS and not lines:
                self._process.send_signal(signal.SIGUSR2)  # it is stuck in C code
            line = self.next_line()
            if line == b"":
                break
            if line:
                lines.append(line)
        return b"".join(lines).decode(errors="replace")

    def stop(self) -> None:
        self._kill_group()
        self._process.kill()
        self._process.wait()
        self._messages.put(b"")
        if self.scratch:
            self.scratch.remove()

    def _wait_until_ready(self) -> None:
        complaint = "it gave no answer"
        for _ in range(STARTING_STEPS):
            line = self.next_line()
            if line == b"":
                break
            text = line.decode(errors="replace").strip() if line else ""
            if text.endswith(READY):
                return
            if text:
                complaint = text  # the last line of a traceback names the cause
        self.stop()
        raise CannotRun(f"its process failed to start ({complaint})")

    def _kill_group(self) -> None:
        with suppress(OSError, AttributeError):  # Windows has no groups to kill
            os.killpg(self._process.pid, signal.SIGKILL)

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
                self._lines.put(line)
        self._lines.put(b"")


def _meter_for(pid: int) -> Callable[[], Usage]:
    """The console runs with no package installed. Without psutil, all the time that passes counts as the bot's."""
    if not find_spec("psutil"):
        return _Stopwatch().read
    from game.bots.usage import Meter

    return Meter(pid).read


class _Stopwatch:
    def __init__(self) -> None:
        self._last_read = time.perf_counter()

    def read(self) -> Usage:
        passed = time.perf_counter() - self._last_read
        self._last_read += passed
        return Usage(seconds=min(passed, 2 * WAITING_STEP))  # any more was a pause of ours


def _launch(folder: Path, shows_prints: bool, scratch: Scratch | None) -> "subprocess.Popen[bytes]":
    arguments = [BOT_FLAG] if IS_DOWNLOAD else ["-c", START, str(PACKAGE.parent)]
    environment = scratch.environment() if scratch else os.environ
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=None if shows_prints else subprocess.STDOUT,  # until it is ready, so that we hear why it is not
        cwd=folder,
        env={**environment, **ONE_CORE, **REPEATABLE},
        start_new_session=True,  # deaf to Ctrl+C, and stopped together with whatever it starts
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _first_cause(error: Exception) -> object:
    match error.args:
        case [[(_source, _copy, cause), *_]]:  # copying a folder lists every file that failed
            return cause
    return error
