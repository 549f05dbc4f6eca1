"""Writes a game file in another format."""

import argparse

from game.cli.arguments import Refusal
from game.cli.files import load, protect
from game.records.common import RecordError
from game.records.files import write_file


def run(arguments: argparse.Namespace) -> None:
    match = load(arguments.file).match
    protect(arguments.file, arguments.output)
    try:
        write_file(arguments.output, match)
    except RecordError as error:
        raise Refusal(error) from None
