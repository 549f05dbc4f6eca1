"""Ends `analyze` at Ctrl+C or in a bot's endless loop, and names the student's line.

It ends the process outright, since an exception could be swallowed by the very loop that it should stop.
"""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from types import FrameType
from typing import NoReturn, ParamSpec, TypeVar

from game.bots.limits import LOADING_SECONDS
from game.bots.stacks import location_of, stack_from
from game.cli import INTERRUPTED
from game.cli.arguments import PROGRAM
from game.lab.own_search import THINKING_SECONDS
from game.system.plain import plain

P = ParamSpec("P")
T = TypeVar("T")

LIMITS = {"loading": LOADING_SECONDS, "evaluate": 10.0, "terms": 10.0, "choose_move": THINKING_SECONDS}  # for one call
STDERR = 2
STEP = 0.1  # seconds. A call's time is counted in these, and not timed, so that a pause of ours counts for nothing.
NOTICE_STEPS = 30  # after which the student is told what we are waiting for
DEBUGGERS = ("bdb", "pydevd", "_pydevd_bundle")  # the packages on which Python's own and the editors' are built


@dataclass
class _Call:
    name: str
    limit: float
    steps: int = 0
    has_been_debugged: bool = False


class Watchdog:
    def __init__(self, bot_name: str, extra_seconds: float) -> None:
        self._bot_name = bot_name
        self._extra_seconds = extra_seconds
        self._call: _Call | None = None
        self._limit = 0.0  # of the latest call
        self._arming = threading.Lock()

    def timed(self, name: str, function: Callable[P, T]) -> Callable[P, T]:
        """The same function, each of whose calls has the limit of that name."""

        def call(*arguments: P.args, **keywords: P.kwargs) -> T:
            limit = LIMITS[name] + self._extra_seconds
            if limit != self._limit:
                self._limit = limit
                self._arm_last_resort()
            self._call = _Call(name, limit)
            try:
                return function(*arguments, **keywords)
            finally:
                self._call = None

        return call

    @contextmanager
    def watching(self) -> Iterator[None]:
        is_done = threading.Event()
        thread = threading.Thread(target=self._watch, args=(is_done,), daemon=True)
        handler = signal.signal(signal.SIGINT, self._on_ctrl_c)
        thread.start()
        try:
            yield
        finally:
            is_done.set()
            thread.join()
            faulthandler.cancel_dump_traceback_later()
            signal.signal(signal.SIGINT, handler)

    def _on_ctrl_c(self, _signal: int, frame: FrameType | None) -> NoReturn:
        if _is_in_a_debugger(frame):
            raise KeyboardInterrupt
        stopped = f"{self._call.name} here" if self._call else "our search, and none of your code"
        _end(f"{self._where(frame)}: Ctrl+C stopped {stopped}", INTERRUPTED)

    def _watch(self, is_done: threading.Event) -> None:
        while not is_done.wait(STEP):
            call = self._call
            frame = sys._current_frames().get(threading.main_thread().ident or 0)
            if not call:
                self._arm_last_resort()
            elif _is_in_a_debugger(frame):
                faulthandler.cancel_dump_traceback_later()
                call.steps = 0
                call.has_been_debugged = True
            else:
                self._arm_last_resort()
                self._count_step(call, frame)

    def _arm_last_resort(self) -> None:
        """A loop in C code can keep our thread from running at all. Then Python prints every stack, and exits."""
        with self._arming, suppress(OSError, RuntimeError):
            faulthandler.dump_traceback_later(self._limit + 1, file=STDERR, exit=True)

    def _count_step(self, call: _Call, frame: FrameType | None) -> None:
        call.steps += 1
        if call.steps * STEP >= call.limit:
            stopped = f"{self._where(frame)}: {call.name} was stopped here after {call.limit:g} s"
            advice = "If it is only slow, --seconds S adds S seconds to that limit"
            _end(f"{stopped}. Is there an endless loop? {advice}", 1)
        if call.steps == NOTICE_STEPS and not call.has_been_debugged:
            waiting = f"{self._where(frame)}: {call.name} is still running"
            _tell(f"{waiting}. It has {call.limit:g} s, and Ctrl+C stops it.")

    def _where(self, frame: FrameType | None) -> str:
        return location_of(self._bot_name, stack_from(frame))


def _is_in_a_debugger(frame: FrameType | None) -> bool:
    stack = traceback.walk_stack(frame) if frame else ()
    return any(str(one.f_globals.get("__name__")).partition(".")[0] in DEBUGGERS for one, _ in stack)


def _tell(words: str) -> None:
    """It writes past Python's buffer, since the bot may have been stopped in the middle of a print."""
    with suppress(OSError):
        encoding = getattr(sys.stderr, "encoding", None) or "utf-8"
        os.write(STDERR, f"{plain(words)}\n".encode(encoding, errors="replace"))


def _end(message: str, status: int) -> NoReturn:
    try:
        with suppress(Exception):
            sys.stdout.flush()
        _tell(f"{PROGRAM}: {message}")
        for child in multiprocessing.active_children():
            child.kill()
    finally:
        os._exit(status)
