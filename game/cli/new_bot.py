"""Writes a starter for a student's own player."""

import argparse
import sys
from contextlib import suppress
from pkgutil import iter_modules

from game.bots.starters import starter_for
from game.cli.arguments import Refusal, program
from game.core.modes import MODES, TRIO
from game.players.lineup import is_bot_file
from game.system.plain import plain


def run(arguments: argparse.Namespace) -> None:
    path, mode = arguments.file, MODES[arguments.mode or TRIO.name]
    if not is_bot_file(path.name):
        path = path.parent / f"{path.name}.py"
    name = plain(str(path))
    installed = (module.name.lower() for module in iter_modules(one for one in sys.path if one.endswith("-packages")))
    if path.stem.lower() in {*sys.stdlib_module_names, *installed, "game", "numba"}:
        raise Refusal(f"{name} would hide the Python module of that name. Call it my_{plain(path.name)}, for example")
    try:
        with suppress(FileExistsError):  # opening the file says it better
            path.parent.mkdir(parents=True)
        with path.open("xb") as file:
            file.write(starter_for(mode.rules).read_bytes())
    except OSError as error:
        cause = "it exists already, and is left as it is" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(f"{name}: {cause}") from None
    print(f"Wrote {name}. Edit it, see its score, and play against it:")
    flag, seats = f" --mode {mode.name}" * (mode != TRIO), ["human", name, "tricky"][: mode.rules.players]
    print(f'  {program()} score "{name}"{flag}\n  {program()}{flag} --players "{",".join(seats)}"')
