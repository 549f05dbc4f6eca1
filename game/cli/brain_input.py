"""The manager's lines, read by a thread of their own so that END is seen while the brain thinks."""

import os
import queue
import re
import threading
from collections.abc import Iterator
from contextlib import suppress

LONGEST_LINE = 10_000  # bytes; the rest of a longer one is dropped
CLOSING_SECONDS = 0.1  # after END, in which the commands before it may still be answered


class BrainInput:
    def __init__(self) -> None:
        self.is_thinking = threading.Event()
        self._batches: queue.SimpleQueue[list[str] | None] = queue.SimpleQueue()
        # On Windows, a new worker would hang on a standard input that a thread is waiting for.
        source = os.dup(0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        threading.Thread(target=self._read, args=(source,), daemon=True).start()

    def __iter__(self) -> Iterator[str]:
        for batch in iter(self._batches.get, None):
            yield from batch

    def _read(self, source: int) -> None:
        """A script that is piped in whole, END and all, still gets all its answers."""
        stop = threading.Timer(CLOSING_SECONDS, self._stop_any_thinking)
        stop.daemon = True
        for batch in _batches(source):
            if "END" in map(str.upper, batch) and not stop.is_alive():
                if self.is_thinking.is_set():
                    os._exit(0)
                stop.start()
            self._batches.put(batch)
        stop.cancel()
        self._batches.put(None)

    def _stop_any_thinking(self) -> None:
        self.is_thinking.wait()
        os._exit(0)  # the worker ends with its parent


def _batches(source: int) -> Iterator[list[str]]:
    """Python's own reader would hold back a line that ends in CR, to see whether LF follows."""

    def decoded(lines: list[bytes]) -> list[str]:
        texts = [line.decode("utf-8-sig", errors="replace").strip() for line in lines]
        return [text for text in texts if text]

    pending = b""
    with suppress(OSError):
        while chunk := os.read(source, 1 << 16):
            *complete, pending = re.split(rb"[\r\n]", pending + chunk)
            pending = pending[:LONGEST_LINE]
            yield decoded(complete)
    yield decoded([pending])
