"""The process in which a bot's file runs. It reads pickled jobs, and answers each with a line of JSON."""

import builtins
import faulthandler
import io
import json
import os
import pickle
import select
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO

from game.bots.error_hints import hint_for_error
from game.bots.limits import limit_memory
from game.bots.source import BadAnswer, BotFile

RESERVED_MEMORY = 16 << 20  # bytes, freed so that there is room to report a MemoryError
LONGEST_CAUSE = 240
MOST_FRAMES = 100


def main() -> NoReturn:
    requests, answers = _take_streams()
    path, scratch = pickle.load(requests)
    if scratch:
        from game.bots.confinement import confine

        confine(scratch)
    if sys.platform != "win32":
        threading.Thread(target=_end_with_the_game, args=(requests,), daemon=True).start()
    limit_memory()
    faulthandler.enable(answers, all_threads=False)
    file = BotFile(path)
    try:
        while True:
            limit, job = pickle.load(requests)
            started = time.perf_counter()  # by our clock, since the game may be paused while we think
            with _reporting_faults(answers, limit):
                result = job(file)
            print(json.dumps({"seconds": time.perf_counter() - started, "result": result}), file=answers, flush=True)
    finally:
        _kill_process_group()  # after a fault, or when the game has gone


def _kill_process_group() -> NoReturn:
    """Ends this process and all that the bot has started. On Windows, `limit_memory`'s job object does that."""
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _end_with_the_game(requests: io.BufferedReader) -> None:
    """However the game's process ends, its side of the pipe closes."""
    pipe = select.poll()
    pipe.register(requests, select.POLLHUP)
    pipe.poll()
    _kill_process_group()


def _take_streams() -> tuple[io.BufferedReader, TextIO]:
    """Keep the pipes for ourselves. What the bot prints goes to stderr, and it has nothing to read."""

    def no_input(_prompt: object = "") -> NoReturn:
        raise EOFError("a bot has nobody to answer input()")

    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, builtins.input = sys.stderr, no_input
    return requests, answers


@contextmanager
def _reporting_faults(answers: TextIO, limit: float) -> Iterator[None]:
    reserve = bytes(RESERVED_MEMORY)
    # Unlike a thread of ours, this also stops a loop inside C code, and says where it was.
    faulthandler.dump_traceback_later(limit, file=answers, exit=True)
    try:
        yield
    except BaseException as error:  # sys.exit() too
        del reserve
        print(json.dumps({"cause": _cause(error), "frames": _frames(error)}), file=answers, flush=True)
        raise
    finally:
        faulthandler.cancel_dump_traceback_later()
        with suppress(Exception):
            sys.stderr.flush()


def _cause(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "it called sys.exit()"
    if isinstance(error, MemoryError):
        return "it ran out of memory"
    words = (error.msg if isinstance(error, SyntaxError) else str(error))[:LONGEST_CAUSE] + hint_for_error(error)
    if isinstance(error, BadAnswer):
        return words
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def _frames(error: BaseException) -> list[tuple[str | None, int | None, str]]:
    """Files, lines and functions, the innermost first."""
    walked = [(at.f_code.co_filename, line, at.f_code.co_name) for at, line in traceback.walk_tb(error.__traceback__)]
    own = [(error.filename, error.lineno, "")] if isinstance(error, SyntaxError | BadAnswer) else []
    return [*own, *reversed(walked)][:MOST_FRAMES]
