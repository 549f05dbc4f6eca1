"""What the standard streams can do. A program that runs us may have put very plain objects in their place."""

import os
import sys
from functools import cache

LONGEST_INPUT = 1 << 20  # bytes; the rest of a longer line is dropped


def is_terminal(stream: object) -> bool:
    isatty = getattr(stream, "isatty", None)
    return bool(isatty and isatty())


def read_line() -> str:
    """The next line with its line end, or "" at the end of the input. Bytes that are no text do no harm."""
    if not hasattr(sys.stdin, "buffer"):
        return sys.stdin.readline() if sys.stdin else ""
    line = sys.stdin.buffer.readline(LONGEST_INPUT)
    tail = line
    while len(tail) == LONGEST_INPUT and not tail.endswith(b"\n"):
        line = b"?"  # which no command is
        tail = sys.stdin.buffer.readline(LONGEST_INPUT)
    return line.decode("utf-8-sig", errors="replace")


@cache
def shows_colour() -> bool:
    if not is_terminal(sys.stdout) or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":  # its classic console prints the codes, until it is asked to obey them
        try:
            from colorama import just_fix_windows_console
        except ImportError:  # the console runs with nothing installed
            return False
        just_fix_windows_console()
    return True
