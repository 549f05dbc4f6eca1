"""Writes a game file in another format."""

import argparse

from game.cli.arguments import Refusal
from game.cli.files import load
from game.records.common import RecordError
from game.records.files import write_file


def run(arguments: argparse.Namespace) -> None:
    match = load(arguments.file)
    if arguments.output.exists() and arguments.output.samefile(arguments.file):
        raise Refusal("IN and OUT are the same file, and its comments and variations would be lost")
    try:
        write_file(arguments.output, match)
    except RecordError as error:
        raise Refusal(error) from None
