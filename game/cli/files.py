"""How the commands read a game file, and keep from replacing any file."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.cli.arguments import Refusal
from game.records.common import Record, RecordError
from game.records.files import read_file
from game.system.plain import plain


def load(path: Path) -> Record:
    try:
        return read_file(path)
    except RecordError as error:
        raise Refusal(error) from None


def tell_notes(record: Record) -> None:
    for note in record.notes:
        print(note, file=sys.stderr)


def protect(source: Path, output: Path) -> None:
    """Refuse to write over the input, by whichever name or link it is reached."""
    with suppress(OSError):  # writing will say what is wrong with the name
        if output.samefile(source):
            raise Refusal(f"{plain(str(output))} is the same file as the input, which would be lost")


def refuse_to_replace(output: Path, force: bool, replaced: str = "it") -> None:
    """A device or a pipe, such as /dev/stdout, holds nothing that could be lost."""
    if os.path.isfile(output) and not force:
        raise Refusal(f"{plain(str(output))} exists already. Add --force to replace {replaced}")


def new_folder_in(parent: Path) -> Path:
    """Makes match-1, or the next that is free, so that no earlier match's games are replaced."""
    parent.mkdir(parents=True, exist_ok=True)
    numbered = (parent / f"match-{number}" for number in count(1))
    folder = next(path for path in numbered if not path.exists())
    folder.mkdir()
    return folder
