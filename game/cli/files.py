"""How the commands read a game file."""

import sys
from pathlib import Path

from game.cli.arguments import Refusal
from game.match import Match
from game.records.common import RecordError
from game.records.files import read_file


def load(path: Path) -> Match:
    try:
        record = read_file(path)
    except RecordError as error:
        raise Refusal(error) from None
    for note in record.notes:
        print(note, file=sys.stderr)
    return record.match
