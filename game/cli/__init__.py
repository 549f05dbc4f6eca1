"""The commands. Each is imported only when it runs, so that the console starts at once."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from game.bots.failures import CannotRun
from game.cli.arguments import PROGRAM, Refusal, parse

INTERRUPTED = 130  # the status that shells give to a program that Ctrl+C has ended


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name from a file may not fit the terminal's encoding
    try:
        try:
            arguments = parse(argv)
            import_module(f"game.cli.{arguments.module}").run(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except Refusal as refusal:
        return _complain(refusal, refusal.status)
    except CannotRun as failure:
        return _complain(failure)
    except ModuleNotFoundError as error:
        return _complain(_how_to_install((error.name or "").partition(".")[0]))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        with suppress(OSError, AttributeError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        reader_has_gone = error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt")
        if reader_has_gone:
            return 0
        return _complain(f"{error.filename or 'the output'}: {error.strerror or error}")
    return 0


def _complain(message: object, status: int = 1) -> int:
    with suppress(OSError):
        print(f"{PROGRAM}: {message}", file=sys.stderr)
    return status


def _how_to_install(module: str) -> str:
    requirements = Path(__file__).resolve().parents[2] / "requirements.txt"
    if module != "pygame" and requirements.exists():
        return f'the packages that the game needs are missing. Run: python -m pip install -r "{requirements}"'
    package = "pygame-ce" if module == "pygame" else module
    return f"{package} is missing. Run: python -m pip install {package}"


def brain_main() -> int:
    """A manager may pass arguments of its own, which mean nothing here."""
    return main(["brain", "--warm-up"] if "--warm-up" in sys.argv else ["brain"])
