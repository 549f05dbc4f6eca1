"""Reads a game in any format, going by what the file holds, and writes one by its extension."""

import re
from pathlib import Path

from game.ai import Watch
from game.core.match import Match
from game.records import grid, move_string, psq, sgf, text
from game.records.claims import notes_on
from game.records.common import Record, RecordError
from game.system.decoding import decode
from game.system.disk import write_atomically
from game.system.plain import plain

LARGEST_FILE = 5 * 1024 * 1024  # bytes, which is far more than any game takes
HEAD_LETTERS = 200_000  # letters, within which the game must begin
MOST_COLOUR_CODES = 100_000  # that are removed, so that a file full of them is still read quickly
TOO_LARGE = "too large for a game: the limit is 5 MB"
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # as in a saved console game
WRITERS = {".txt": text.write, ".psq": psq.write, ".sgf": sgf.write, ".moves": move_string.write}


def read_text(source: str) -> Record:
    if len(source) > LARGEST_FILE:
        raise RecordError(TOO_LARGE)
    for odd, usual in (("\r\n", "\n"), ("\r", "\n"), ("\ufeff", ""), ("\u00a0", " ")):
        source = source.replace(odd, usual)
    source = TERMINAL_COLOUR.sub("", source, MOST_COLOUR_CODES).rstrip("\x1a")
    if not source.strip():
        raise RecordError("there is nothing in it")
    # A player's name or a comment may look like another format, so the one that starts first wins.
    head = source[:HEAD_LETTERS]
    starts = {}
    for module in (text, psq, sgf):
        if found := module.START.search(head):
            starts[module] = found.start()
    module = min(starts, key=starts.__getitem__, default=grid)
    if module in (text, grid) and not text.HAS_MOVES.search(head):
        module = move_string if move_string.is_in(head) else grid
    record: Record = module.read(source)
    return Record(record.match, (*notes_on(record.match), *record.notes))


def read_bytes(data: bytes) -> Record:
    if len(data) > LARGEST_FILE:
        raise RecordError(TOO_LARGE)
    return read_text(decode(data))


def read_file(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return read_bytes(file.read(LARGEST_FILE + 1))
    except (OSError, ValueError) as error:
        raise _error_about(path, error) from None


def read_dropped(path: Path, _watch: Watch) -> Record:
    """Reads a file, as a job for the worker."""
    return read_file(path)


def read_pasted(source: str, _watch: Watch) -> Record:
    """Reads the clipboard's text, as a job for the worker."""
    try:
        return read_text(source)
    except RecordError as error:
        raise RecordError(f"The clipboard: {error}") from None


def write_file(path: Path, match: Match) -> None:
    write = WRITERS.get(path.suffix.lower())
    try:
        if write is None:
            raise RecordError(f"the extension must be one of {', '.join(WRITERS)}")
        if match.changes and write is not text.write:
            raise RecordError("only our own record holds the changes that powers make; use .txt")
        write_atomically(path, write(match))
    except (OSError, ValueError) as error:
        raise _error_about(path, error) from None


def _error_about(path: Path, error: Exception) -> RecordError:
    cause = error.strerror.lower() if isinstance(error, OSError) and error.strerror else error
    return RecordError(f"{plain(str(path))}: {cause}")
