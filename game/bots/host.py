"""The process in which a bot's file runs. It reads pickled requests, and answers each with a line of JSON."""

import builtins
import faulthandler
import io
import json
import os
import pickle
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn, TextIO

from game.ai.budget import Budget
from game.bots.limits import LOADING_SECONDS, limit_memory
from game.bots.source import BadAnswer, load

BALLAST = 16 << 20  # bytes, let go of so that there is room to report a MemoryError
LONGEST_CAUSE = 160


def main() -> NoReturn:
    requests, answers = _take_streams()
    limit_memory()
    faulthandler.enable(answers, all_threads=False)
    try:
        with _reporting(answers, LOADING_SECONDS):
            strategy = load(Path(sys.argv.pop()))
        answer: dict[str, object] = {}
        while True:
            print(json.dumps(answer), file=answers, flush=True)
            limit, position, seconds, nodes, seed = pickle.load(requests)
            with _reporting(answers, limit):
                random.seed(seed)
                decision = strategy(position, Budget(seconds, nodes), random.Random(seed))
            answer = {"move": decision.move, "depth": decision.depth, "nodes": decision.nodes}
    finally:
        os._exit(0)  # after a fault, or when the game has gone. Threads that the bot started must not hold this up.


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
def _reporting(answers: TextIO, limit: float) -> Iterator[None]:
    ballast = bytes(BALLAST)
    # Unlike a thread of ours, this also stops a loop inside C code, and says where it was.
    faulthandler.dump_traceback_later(limit, file=answers, exit=True)
    try:
        yield
    except BaseException as error:  # sys.exit() too
        del ballast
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
    words = (error.msg if isinstance(error, SyntaxError) else str(error))[:LONGEST_CAUSE]
    if isinstance(error, BadAnswer):
        return words
    return f"{type(error).__name__}: {words}" if words else type(error).__name__


def _frames(error: BaseException) -> list[tuple[str | None, int | None]]:
    """Files and lines, the innermost first."""
    walked = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [(error.filename, error.lineno)] if isinstance(error, SyntaxError | BadAnswer) else []
    return [*own, *reversed(walked)]
