"""The game's end of a bot's process. Whatever the file does, the caller gets a legal move or a Forfeit."""

import json
import os
import pickle
import queue
import random
import re
import signal
import subprocess
import sys
import sysconfig
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeVar

from game.ai.budget import DEFAULT_SECONDS, LONGEST_THINK, Budget, never
from game.ai.decision import Basis, Decision
from game.bots.limits import LEEWAY, LOADING_SECONDS, SPARE_SECONDS
from game.bots.source import PACKAGE, BotFile
from game.core.position import Position
from game.system.download import BOT_FLAG, IS_DOWNLOAD
from game.system.plain import plain

T = TypeVar("T")
# Our package is imported before the bot's folder is on the path, so that a "game.py" there does no harm.
START = (
    "import sys; sys.path[:] = sys.argv.pop(), *filter(None, sys.path); "
    "from game.bots.host import main; del sys.path[0]; main()"
)
ONE_CORE = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
BACKSTOP_SECONDS = 5.0  # the process stops itself in time, unless something is very wrong with it
UNWANTED = "nobody is waiting for this answer"
WAITING_STEP = 0.1  # seconds
DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+) in (\S+)')


class Forfeit(Exception):
    """Why a bot has lost its game: the file, the line and the cause."""


class Bot:
    """A strategy for one game. The file is read when it is first needed, and again after `close`."""

    def __init__(self, path: Path, shows_prints: bool = True) -> None:
        self._path, self._shows_prints = path, shows_prints
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._spare_seconds = SPARE_SECONDS
        self._busy = threading.Lock()  # a window may ask again before the answer that it gave up on has come

    def __call__(self, position: Position, budget: Budget, rng: random.Random) -> Decision:
        seconds = budget.seconds if budget.seconds <= LONGEST_THINK else DEFAULT_SECONDS
        job = partial(BotFile.decide, position=position, budget=Budget(seconds, budget.nodes), seed=rng.getrandbits(32))
        with self._busy:
            if budget.cancelled():
                raise Forfeit(UNWANTED)
            decision, taken = self._timed(job, seconds, f"it took too long: a move has {seconds:g} s", never)
            self._spare_seconds -= max(0.0, taken - LEEWAY * seconds)
        return Decision(decision.move, Basis.FILE, depth=decision.depth, nodes=decision.nodes, seconds=taken)

    def run(self, job: Callable[[BotFile], T], seconds: float, cancelled: Callable[[], bool]) -> T:
        """Any job, which must be picklable, with the file's functions."""
        return self._timed(job, seconds, f"it took more than {seconds:g} s", cancelled)[0]

    def _timed(
        self, job: Callable[[BotFile], T], seconds: float, too_slow: str, cancelled: Callable[[], bool]
    ) -> tuple[T, float]:
        process = self._process or self.start()
        limit = LEEWAY * seconds + max(0.001, self._spare_seconds)
        with suppress(OSError, ValueError):  # the answer will say why it has gone
            assert process.stdin
            process.stdin.write(pickle.dumps((limit, job)))
            process.stdin.flush()
        answer = self._answer(limit, too_slow, cancelled)
        return pickle.loads(bytes.fromhex(answer["result"])), answer["seconds"]

    def start(self) -> "subprocess.Popen[bytes]":
        path = str(self._path)
        try:
            process = self._process = subprocess.Popen(
                [sys.executable, *([BOT_FLAG, path] if IS_DOWNLOAD else ["-c", START, path, str(PACKAGE.parent)])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if self._shows_prints and sys.stderr else subprocess.DEVNULL,
                cwd=self._path.parent,
                env=os.environ | ONE_CORE,
                start_new_session=True,  # deaf to Ctrl+C, and stopped together with whatever it starts
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except (OSError, ValueError) as error:
            raise self._forfeit(f"it cannot be started ({getattr(error, 'strerror', error)})") from None
        self._lines = queue.SimpleQueue()
        threading.Thread(target=_pass_on, args=(process.stdout, self._lines), daemon=True).start()
        self._answer(LOADING_SECONDS, f"it took more than {LOADING_SECONDS:g} s to load")
        return process

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError, AttributeError):  # Windows has no groups to kill
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            with suppress(OSError):
                assert process.stdin
                process.stdin.close()
            process.wait()

    def _answer(self, limit: float, too_slow: str, cancelled: Callable[[], bool] = never) -> Any:
        """A process that is stopped or crashes leaves a dump of where it was, in place of an answer."""
        dump, waits = "", 0  # counted, and not timed, so that a pause of ours is not held against the bot
        while True:
            try:
                line = self._lines.get(timeout=WAITING_STEP)
            except queue.Empty:
                waits += 1
                if cancelled():
                    raise self._forfeit(UNWANTED) from None
                if waits * WAITING_STEP < limit + BACKSTOP_SECONDS:
                    continue
                line, dump = b"", dump or "Timeout"
            if line[:1] in (b"", b"{"):
                break
            dump += line.decode(errors="replace")
        if not line:
            crash = dump.partition("\n")[0].removeprefix("Fatal Python error: ").lower() or "it ended its process"
            raise self._forfeit(too_slow if dump.startswith("Timeout") else crash, DUMPED_FRAME.findall(dump))
        answer = json.loads(line)
        if "cause" in answer:
            raise self._forfeit(answer["cause"], answer["frames"])
        return answer

    def _forfeit(self, cause: str, frames: Iterable[tuple[str | None, object, str]] = ()) -> Forfeit:
        self.close()
        where = name = self._path.name
        if own := [
            (Path(file).name, line, function) for file, line, function in frames if file and line and _is_own(file)
        ]:
            file, line, function = own[0]
            is_neighbour = file != name and name.isascii()  # a dump garbles other names
            where += f", in {file}, line {line}" if is_neighbour else f", line {line}"
            callers = [frame for frame in own if frame[2] != function and frame[2].isidentifier()]
            if function.isidentifier() and callers:
                where += f", in {function}(), called from line {callers[0][1]} in {callers[0][2]}()"
        return Forfeit(plain(f"{where}: {cause}"))


def _is_own(file: str) -> bool:
    """Whether the student wrote it, as opposed to us, Python's makers or a library's."""
    theirs = (PACKAGE, Path(sysconfig.get_path("stdlib")))
    path = Path(file)
    return path.is_absolute() and "site-packages" not in path.parts and not any(map(path.is_relative_to, theirs))


def _pass_on(pipe: IO[bytes], lines: "queue.SimpleQueue[bytes]") -> None:
    """Only a thread can wait for a pipe with a time limit on every system."""
    with pipe:
        for line in pipe:
            lines.put(line)
    lines.put(b"")
