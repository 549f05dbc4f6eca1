"""How the commands read a game file, and keep it safe."""

import sys
from contextlib import suppress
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
