"""Writes a game file in another format."""

import argparse

from game.cli.arguments import Refusal
from game.cli.files import load, protect, refuse_to_replace, tell_notes
from game.records.common import RecordError
from game.records.files import write_file


def run(arguments: argparse.Namespace) -> None:
    record = load(arguments.file)
    protect(arguments.file, arguments.output)
    refuse_to_replace(arguments.output, arguments.force)
    try:
        write_file(arguments.output, record.match)
    except RecordError as error:
        raise Refusal(error) from None
    tell_notes(record)
