"""Finds the student's own line in the stack of a bot that has failed."""

import re
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.bots.source import PACKAGE

DUMPED_FRAME = re.compile(r'File "(.{1,500})", line (\d{1,9}) in (\S+)')


class _Frame(NamedTuple):
    file: str
    line: int
    function: str


def frames_in(dump: str) -> list[object]:
    """The file, the line and the function of each frame that `faulthandler` has written."""
    return [[file, int(line), function] for file, line, function in DUMPED_FRAME.findall(dump)]


def location_of(name: str, frames: Iterable[object]) -> str:
    """Where the bot of that name has failed, such as "mine.py, line 3". The innermost frame comes first."""
    own = list(_students_frames(frames))
    if not own:
        return name
    file, line, function = own[0]
    is_another_file = file != name and name.isascii()  # a dump garbles other names
    location = f"{name}, in {file}, line {line}" if is_another_file else f"{name}, line {line}"
    callers = [frame for frame in own if frame.function != function and frame.function.isidentifier()]
    if function.isidentifier() and callers:
        location += f", in {function}(), called from line {callers[0].line} in {callers[0].function}()"
    return location


def _students_frames(frames: Iterable[object]) -> Iterator[_Frame]:
    for frame in frames:
        match frame:
            case [str(file), int(line), str(function)] if line and _is_students(file):
                yield _Frame(Path(file).name, line, function)


def _is_students(file: str) -> bool:
    """Whether the student wrote it, as opposed to us, Python's makers or a library's."""
    theirs = (PACKAGE, Path(sysconfig.get_path("stdlib")))
    path = Path(file)
    return path.is_absolute() and "site-packages" not in path.parts and not any(map(path.is_relative_to, theirs))
