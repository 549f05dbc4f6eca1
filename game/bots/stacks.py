"""Finds the student's own line in the stack of a bot that has failed."""

import re
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.bots.source import PACKAGE

DUMPED_FRAME = re.compile(r'File "(.{1,500})", line (\d{1,9}) in (\S+)')


def frames_in(dump: str) -> list[object]:
    """The file, the line and the function of each frame that `faulthandler` has written."""
    return [[file, int(line), function] for file, line, function in DUMPED_FRAME.findall(dump)]


def place_of(name: str, frames: Iterable[object]) -> str:
    """Such as "mine.py, line 3", for the bot of that name. The innermost frame comes first."""
    own = list(_students_frames(frames))
    if not own:
        return name
    file, line, function = own[0]
    is_another_file = file != name and name.isascii()  # a dump garbles other names
    place = f"{name}, in {file}, line {line}" if is_another_file else f"{name}, line {line}"
    callers = [frame for frame in own if frame[2] != function and frame[2].isidentifier()]
    if function.isidentifier() and callers:
        _, calling_line, caller = callers[0]
        place += f", in {function}(), called from line {calling_line} in {caller}()"
    return place


def _students_frames(frames: Iterable[object]) -> Iterator[tuple[str, int, str]]:
    for frame in frames:
        match frame:
            case [str(file), int(line), str(function)] if line and _is_students(file):
                yield Path(file).name, line, function


def _is_students(file: str) -> bool:
    """Whether the student wrote it, as opposed to us, Python's makers or a library's."""
    theirs = (PACKAGE, Path(sysconfig.get_path("stdlib")))
    path = Path(file)
    return path.is_absolute() and "site-packages" not in path.parts and not any(map(path.is_relative_to, theirs))
