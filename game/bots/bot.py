"""A student's file as a player. Whatever the file does, the caller gets a legal move or a Forfeit."""

import json
import queue
import random
import re
import sysconfig
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.ai import DEFAULT_SECONDS, LONGEST_THINK, Basis, Budget, Decision, never
from game.bots.limits import LEEWAY, LOADING_SECONDS, SPARE_SECONDS
from game.bots.process import BotProcess
from game.bots.scratch import Quarantine
from game.bots.source import PACKAGE, BotFile
from game.core.position import Position
from game.system.plain import plain

Job = Callable[[BotFile], object]  # picklable. Its result comes back as JSON, since unpickling one would run code.
KILL_AFTER_SECONDS = 5.0  # past its limit. The process stops itself before that, unless it is badly stuck.
WAITING_STEP = 0.1  # seconds
LONGEST_FORFEIT = 600  # letters
LONGEST_DUMP = 1000  # lines. Python writes a hundred for each thread.
CANCELLED = "nobody is waiting for this answer"
GARBLED = "it wrote into the game's own messages"
TOO_SLOW = "it took too long"
DUMPED_FRAME = re.compile(r'File "(.{1,500})", line (\d{1,9}) in (\S+)')


class Forfeit(Exception):
    """Why a bot has lost its game: the file, the line and the cause."""


class Bot:
    """A strategy for one game. The file is read when it is first needed, and again after `new_game` or `close`."""

    def __init__(self, path: Path, shows_prints: bool = True, quarantine: Quarantine | None = None) -> None:
        self._path, self._start = path, partial(BotProcess, path, shows_prints, quarantine)
        self._process: BotProcess | None = None
        self.searches_itself = False  # known once it has loaded
        self._busy = threading.Lock()  # a window may ask again before the answer that it gave up on has come
        self.new_game()

    def new_game(self) -> None:
        """Keeps the process, which takes longer to start than a quick game takes to play."""
        self._is_loaded, self._spare_seconds = False, SPARE_SECONDS

    def __call__(self, position: Position, budget: Budget, rng: random.Random) -> Decision:
        seconds = budget.seconds if budget.seconds <= LONGEST_THINK else DEFAULT_SECONDS
        seed, legal, too_slow = rng.getrandbits(32), position.legal_moves(), f"{TOO_SLOW}: a move has {seconds:g} s"
        job = partial(_move, position, Budget(seconds, budget.nodes, budget.depth), seed)
        with self._busy:
            if budget.cancelled():
                raise Forfeit(CANCELLED)
            self.load(seed)
            result, taken = self._ask(job, self._limit(seconds), too_slow)
            self._spare_seconds -= max(0.0, taken - LEEWAY * seconds)
            if self._spare_seconds < -KILL_AFTER_SECONDS:
                raise self._forfeit(too_slow)
            match result:
                case [int(row), int(col), int(depth), int(nodes)] if (row, col) in legal and 0 <= depth <= len(legal):
                    return Decision((row, col), Basis.FILE, depth=depth, nodes=nodes, seconds=taken)
            raise self._forfeit(GARBLED)

    def run(self, job: Job, seconds: float, cancelled: Callable[[], bool]) -> Any:
        self.load()
        return self._ask(job, self._limit(seconds), f"it took more than {seconds:g} s", cancelled)[0]

    def load(self, seed: int = 0) -> None:
        if not self._is_loaded:
            too_slow = f"{TOO_SLOW}: loading has {LOADING_SECONDS:g} s"
            self.searches_itself = bool(self._ask(partial(BotFile.load, seed=seed), LOADING_SECONDS, too_slow)[0])
            self._is_loaded = True

    def close(self) -> None:
        process, self._process, self._is_loaded = self._process, None, False
        if process:
            process.stop()

    def _limit(self, seconds: float) -> float:
        return LEEWAY * seconds + max(0.001, self._spare_seconds)

    def _ask(self, job: Job, limit: float, too_slow: str, cancelled: Callable[[], bool] = never) -> tuple[Any, float]:
        """The job's result and its seconds. A process that times out or crashes sends a stack dump instead."""
        try:
            process = self._process = self._process or self._start()
        except (OSError, ValueError) as error:
            raise self._forfeit(f"it cannot be started ({getattr(error, 'strerror', error)})") from None
        process.send((limit, job))
        dump, waited = "", 0.0  # counted, and not timed, so that a pause of ours is not held against the bot
        while True:
            try:
                line = process.lines.get(timeout=WAITING_STEP)
            except queue.Empty:
                waited += WAITING_STEP
                if cancelled():
                    raise self._forfeit(CANCELLED) from None
                if waited < limit + KILL_AFTER_SECONDS:
                    continue
                line, dump = b"", dump or "Timeout"
            if line[:1] in (b"", b"{"):
                break
            dump += line.decode(errors="replace")
            if dump.count("\n") > LONGEST_DUMP:
                raise self._forfeit(GARBLED)
        if not line:
            crash = dump.partition("\n")[0].removeprefix("Fatal Python error: ").lower() or "it ended its process"
            frames = [[file, int(number), function] for file, number, function in DUMPED_FRAME.findall(dump)]
            raise self._forfeit(too_slow if dump.startswith("Timeout") else crash, frames)
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"result": result, "seconds": float(seconds)} if seconds >= 0:
                    return result, max(seconds, waited - WAITING_STEP)
                case {"cause": str(cause), "frames": list(frames)}:
                    raise self._forfeit(cause, frames)
        raise self._forfeit(GARBLED)

    def _forfeit(self, cause: str, frames: Iterable[object] = ()) -> Forfeit:
        self.close()
        where = name = self._path.name
        if own := list(_students_frames(frames)):
            file, line, function = own[0]
            is_another_file = file != name and name.isascii()  # a dump garbles other names
            where += f", in {file}, line {line}" if is_another_file else f", line {line}"
            callers = [frame for frame in own if frame[2] != function and frame[2].isidentifier()]
            if function.isidentifier() and callers:
                where += f", in {function}(), called from line {callers[0][1]} in {callers[0][2]}()"
        return Forfeit(plain(f"{where}: {cause}"[:LONGEST_FORFEIT]))


def _move(position: Position, budget: Budget, seed: int, file: BotFile) -> list[int]:
    decision = file.decide(position, budget, seed)
    return [*decision.move, decision.depth, decision.nodes]


def _students_frames(frames: Iterable[object]) -> Iterator[tuple[str, int, str]]:
    for frame in frames:
        match frame:
            case [str(file), int(line), str(function)] if line and _is_students(file):
                yield Path(file).name, line, function


def _is_students(file: str) -> bool:
    """Whether the student wrote it, as opposed to us, Python's makers or a library's."""
    theirs = (PACKAGE, Path(sysconfig.get_path("stdlib")))
    path = Path(file)
    return path.is_absolute() and "site-packages" not in path.parts and not any(map(path.is_relative_to, theirs))
