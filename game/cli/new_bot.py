"""Writes a starter for a student's own player."""

import argparse
import sys
from contextlib import suppress
from pkgutil import iter_modules

from game.bots.starters import skeleton_for, starter_for
from game.cli.arguments import Refusal, program
from game.core.modes import MODES, TRIO
from game.players.lineup import is_bot_file
from game.system.plain import plain


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file
    mode = MODES[arguments.mode or TRIO.name]
    if not is_bot_file(path.name):
        path = path.parent / f"{path.name}.py"
    name = plain(str(path))
    package_folders = [folder for folder in sys.path if folder.endswith("-packages")]
    installed = (module.name.lower() for module in iter_modules(package_folders))
    if path.stem.lower() in {*sys.stdlib_module_names, *installed, "game", "numba"}:
        raise Refusal(f"{name} would hide the Python module of that name. Call it my_{plain(path.name)}, for example")
    source = skeleton_for(mode.rules) if arguments.search else starter_for(mode.rules)
    try:
        with suppress(FileExistsError):  # opening the file says it better
            path.parent.mkdir(parents=True)
        with path.open("xb") as file:
            file.write(source.encode())
    except OSError as error:
        cause = "it exists already, and is left as it is" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(f"{name}: {cause}") from None
    flag = "" if mode == TRIO else f" --mode {mode.name}"
    if arguments.search:
        print(f"Wrote {name}. Fill in its five steps, and check your search after each:")
        print(f'  {program()} score "{name}"{flag} --only-checks')
        return
    print(f"Wrote {name}. Edit it, see its score, and play against it:")
    seats = ["human", name, "tricky"][: mode.rules.players]
    print(f'  {program()} score "{name}"{flag}')
    print(f'  {program()}{flag} --players "{",".join(seats)}"')
