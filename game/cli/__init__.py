"""The commands. Each is imported only when it runs, so that the console starts at once."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import PROGRAM, Refusal, parse

INTERRUPTED = 130
PACKAGE_NAMES = {"pygame": "pygame-ce"}


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name from a file may not fit the terminal's encoding
    try:
        arguments = parse(argv)
        import_module(f"game.cli.{arguments.module}").run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"{PROGRAM}: {refusal}", file=sys.stderr)
        return refusal.status
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        package = PACKAGE_NAMES.get(package, package)
        print(f"{PROGRAM}: {package} is missing. Run: python -m pip install {package}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
    return 0


def brain_main() -> int:
    return main(["brain"])
