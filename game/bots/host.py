"""The process in which a bot's file runs. It reads pickled jobs, and answers each with a line of JSON."""

import builtins
import faulthandler
import io
import json
import os
import pickle
import re
import select
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple, NoReturn, TextIO

from game.bots.error_hints import hint_for_error
from game.bots.limits import limit_entry, limit_memory
from game.bots.scratch import ENTRY
from game.bots.source import BadAnswer, BotFile
from game.bots.stacks import MOST_FRAMES, dump_of, stack_from

READY = "ready for a job"
OUTSIDE_SIGNALS = () if sys.platform == "win32" else (signal.SIGKILL, signal.SIGTERM)  # those that `kill` is used for
RESERVED_MEMORY = 16 << 20  # bytes, freed so that there is room to report a MemoryError
LONGEST_CAUSE = 240  # letters of an error's message, which may quote a whole table
ADDRESS = re.compile(r"( at 0|(?<=\.\.\.)0?)x?[0-9a-f]{8,}(?=>)", re.IGNORECASE)  # of an object, which may be cut short


class Setup(NamedTuple):
    path: Path
    shows_prints: bool
    scratch: Path | None  # only a tournament's entry has one
    is_confined: bool


def main() -> NoReturn:
    requests = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    setup: Setup = pickle.load(requests)
    _limit_this_process(setup)
    _redirect_streams(setup.shows_prints)
    faulthandler.enable(answers, all_threads=False)
    if sys.platform != "win32":
        _say_where_when_asked(answers)
        threading.Thread(target=_end_with_the_game, args=(requests,), daemon=True).start()
        _report_own_kills(answers)
    file = BotFile(setup.path, setup.scratch / ENTRY if setup.scratch else None)
    print(READY, file=answers, flush=True)
    try:
        while True:
            seconds, job = pickle.load(requests)
            with _reporting_faults(answers, seconds, setup):
                result = job(file)
            print(json.dumps({"result": result}), file=answers, flush=True)
    finally:
        _kill_process_group()  # after a fault, or when the game has gone


def _limit_this_process(setup: Setup) -> None:
    if setup.scratch:
        limit_entry()
    if setup.scratch and setup.is_confined:
        from game.bots.confinement import confine

        confine(setup.scratch)
    limit_memory()


def _kill_process_group() -> NoReturn:
    """Ends this process and all that the bot has started. On Windows, `limit_memory`'s job object does that."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _say_where_when_asked(answers: TextIO) -> None:
    """Either signal makes this process write its stack and end.

    Python answers the first between two instructions, and so never inside C code. `faulthandler` answers the second
    anywhere, but can crash on a frame that is just being pushed or popped, so that one is the last resort.
    """

    def answer(_signal: int, frame: FrameType | None) -> NoReturn:
        try:
            os.write(answers.fileno(), dump_of(stack_from(frame)))
        finally:
            _kill_process_group()

    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, answer)
        faulthandler.register(signal.SIGUSR2, answers, all_threads=False, chain=True)


def _end_with_the_game(requests: io.BufferedReader) -> None:
    """However the game's process ends, its side of the pipe closes."""
    pipe = select.poll()
    pipe.register(requests, select.POLLHUP)
    pipe.poll()
    _kill_process_group()


def _report_own_kills(answers: TextIO) -> None:
    """A process that dies silently was killed from outside, and is excused. So a bot that kills itself says so."""
    ourselves = (0, os.getpid(), -os.getpid())

    def notice(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("os.kill", "os.killpg"):
            return
        target, signal_number = arguments
        if target in ourselves and signal_number in OUTSIDE_SIGNALS:
            with suppress(OSError):
                faulthandler.dump_traceback(answers, all_threads=False)

    sys.addaudithook(notice)


def _redirect_streams(shows_prints: bool) -> None:
    """Keep the pipes for ourselves. What the bot prints goes to stderr or nowhere, and it has nothing to read."""

    def no_input(_prompt: object = "") -> NoReturn:
        raise EOFError("a bot has nobody to answer input()")

    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    if not shows_prints:
        os.dup2(nowhere, 2)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    builtins.input = no_input


@contextmanager
def _reporting_faults(answers: TextIO, seconds: float, setup: Setup) -> Iterator[None]:
    reserve = bytes(RESERVED_MEMORY)
    if sys.platform == "win32":  # it has no signal by which to ask where a slow bot is
        faulthandler.dump_traceback_later(seconds, file=answers)
    try:
        yield
    except BaseException as error:  # sys.exit() too
        del reserve
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps({"cause": _cause(error, setup), "frames": _frames(error)}), file=answers, flush=True)
        raise
    finally:
        faulthandler.cancel_dump_traceback_later()
        with suppress(Exception):
            sys.stderr.flush()


def _cause(error: BaseException, setup: Setup) -> str:
    if isinstance(error, SystemExit):
        return "it called sys.exit()"
    if isinstance(error, MemoryError):
        return "it ran out of memory"
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    words = _same_in_every_game(message, setup)[:LONGEST_CAUSE] + hint_for_error(error)
    if isinstance(error, BadAnswer):
        return words
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def _same_in_every_game(message: str, setup: Setup) -> str:
    """The message without addresses or the scratch folder's path, so that one mistake is counted as one."""
    if setup.scratch:
        for folder, short in ((setup.path.parent, "."), (setup.scratch, "~")):
            quoted = repr(str(folder))[1:-1]  # an OSError doubles Windows' backslashes
            message = message.replace(str(folder), short).replace(quoted, short)
    return ADDRESS.sub("", message)


def _frames(error: BaseException) -> list[tuple[str | None, int | None, str]]:
    """The file, line and function of each frame of the error's stack, the innermost first."""
    walked = [(at.f_code.co_filename, line, at.f_code.co_name) for at, line in traceback.walk_tb(error.__traceback__)]
    own = [(error.filename, error.lineno, "")] if isinstance(error, SyntaxError | BadAnswer) else []
    return [*own, *reversed(walked)][:MOST_FRAMES]
