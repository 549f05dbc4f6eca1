"""Runs jobs in a bot's process within its limits, and decides whose fault it is when one fails."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.ai import never
from game.bots.computer import ShortageWatch
from game.bots.failures import CannotRun, Forfeit
from game.bots.limits import MOST_WRITTEN, TOO_SLOW, Time, broken_limit
from game.bots.process import WAITING_STEP, BotProcess
from game.bots.scratch import Quarantine
from game.bots.source import BotFile
from game.bots.stacks import frames_in, location_of
from game.system.plain import plain

Job = Callable[[BotFile], object]  # picklable. Its result comes back as JSON, since unpickling one would run code.
LONGEST_FORFEIT = 600  # letters
LONGEST_DUMP = 1000  # lines. Python writes a hundred for each thread.
CANCELLED = "nobody is waiting for this answer"
GARBLED = "it wrote into the game's own messages"
TOO_IDLE = f"{TOO_SLOW}, while it slept or waited"


class Runner:
    """A runner has one process, which any failure ends."""

    def __init__(self, path: Path, shows_prints: bool, quarantine: Quarantine | None) -> None:
        self._name = path.name
        self._watch = ShortageWatch(quarantine.parent) if quarantine else None  # only an entry's forfeits cost marks
        try:
            self._process = BotProcess(path, shows_prints, quarantine)
        except CannotRun as failure:
            raise self._excuse(self._shortage() or str(failure)) from None
        self.is_running = True

    def ask(self, job: Job, limit: Time, too_slow: str, cancelled: Callable[[], bool] = never) -> tuple[Any, Time]:
        """The job's result, and the time that it used. A process that crashes sends a stack dump instead."""
        process = self._process
        process.read_usage()  # what it did between two jobs does not count
        process.send((limit.computing, job))
        used = Time()
        dump = ""
        while (line := process.next_line()) != b"":
            if line and not line.startswith(b"{"):
                dump += line.decode(errors="replace")
                if dump.count("\n") > LONGEST_DUMP:
                    raise self.failure(GARBLED)
                continue
            if cancelled():
                raise self.failure(CANCELLED)
            used = self._add_usage(used, has_waited=line is None)
            if used.computing > limit.computing or used.idle > limit.idle:
                if line is None:  # it is still at work, and can say where
                    dump += process.last_stack()
                cause = TOO_IDLE if used.idle > limit.idle else too_slow
                raise self.failure(cause, frames_in(dump))
            if line:
                return self._result_in(line), used
        raise self._crash(dump)

    def failure(self, cause: str, frames: Iterable[object] = ()) -> Forfeit | CannotRun:
        """Ends the process. It forfeits unless the computer has run short, which can look like any mistake."""
        shortage = self._shortage()
        self.stop()
        return self._excuse(shortage) if shortage else self._forfeit(cause, frames)

    @property
    def has_leftovers(self) -> bool:
        """Whether one game has left so much behind that the next could meet a limit too soon."""
        scratch = self._process.scratch
        has_written_much = scratch is not None and scratch.bytes_written() > MOST_WRITTEN / 2
        return has_written_much or self._process.has_children

    def stop(self) -> None:
        if self.is_running:
            self.is_running = False
            self._process.stop()

    def _add_usage(self, used: Time, has_waited: bool) -> Time:
        """The time that the job has used by now. An entry that has broken another of its limits forfeits here."""
        usage = self._process.read_usage()
        scratch = self._process.scratch
        if scratch:
            cause = broken_limit(usage.processes, usage.memory, scratch.bytes_written())
            if cause:
                self.stop()
                raise self._forfeit(cause)
        idle = WAITING_STEP if has_waited and usage.is_idle else 0
        return Time(used.computing + usage.seconds, used.idle + idle)

    def _result_in(self, line: bytes) -> Any:
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"result": result}:
                    return result
                case {"cause": str(cause), "frames": list(frames)}:
                    raise self.failure(cause, frames)
        raise self.failure(GARBLED)

    def _crash(self, dump: str) -> Forfeit | CannotRun:
        if not dump and self._process.was_killed():
            self.stop()
            return self._excuse(self._shortage() or "another program has killed its process")
        fatal_error = dump.partition("Fatal Python error: ")[2].partition("\n")[0].strip()
        return self.failure(fatal_error.lower() or "it ended its process", frames_in(dump))

    def _forfeit(self, cause: str, frames: Iterable[object] = ()) -> Forfeit:
        return Forfeit(plain(f"{location_of(self._name, frames)}: {cause}"[:LONGEST_FORFEIT]))

    def _excuse(self, cause: str) -> CannotRun:
        return CannotRun(plain(f"{self._name} cannot be run: {cause}"))

    def _shortage(self) -> str:
        return self._watch.shortage() if self._watch else ""
