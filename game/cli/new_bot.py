"""Writes a starter for a student's own player."""

import argparse
import sys
from contextlib import suppress
from importlib.metadata import packages_distributions
from pathlib import Path

from game.cli.arguments import PROGRAM, Refusal
from game.players.lineup import is_bot_file
from game.system.download import IS_DOWNLOAD
from game.system.folders import assets_folder
from game.system.plain import plain


def run(arguments: argparse.Namespace) -> None:
    path = arguments.file
    if not is_bot_file(path.name):
        path = path.parent / f"{path.name}.py"
    name = plain(str(path))
    if path.stem.lower() in {*sys.stdlib_module_names, *map(str.lower, packages_distributions()), "game", "numba"}:
        raise Refusal(f"{name} would hide the Python module of that name. Call it my_{plain(path.name)}, for example")
    try:
        with suppress(FileExistsError):  # opening the file says it better
            path.parent.mkdir(parents=True)
        with path.open("xb") as file:
            file.write((assets_folder() / "starter_bot.py").read_bytes())
    except OSError as error:
        cause = "it exists already, and is left as it is" if isinstance(error, FileExistsError) else error.strerror
        raise Refusal(f"{name}: {cause}") from None
    print(f"Wrote {name}. Edit it, and see how it does:")
    program = "python main.py" if Path(sys.argv[0]).name == "main.py" else PROGRAM
    program = sys.argv[0] if IS_DOWNLOAD else program
    for command in (f'arena --players "{name},easy,easy" --games 12', f'--players "human,{name},tricky"'):
        print(f"  {program} {command}")
