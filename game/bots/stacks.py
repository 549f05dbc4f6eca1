"""Finds the student's own line in the stack of a bot that has failed."""

import re
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from game.bots.source import PACKAGE

MOST_FRAMES = 100  # of a stack. An endless recursion has a thousand.
DUMPED_FRAME = re.compile(r'File "(.{1,500})", line (\d{1,9}) in (\S+)')


class _Frame(NamedTuple):
    file: str
    line: int
    function: str


def stack_from(frame: FrameType | None) -> list[_Frame]:
    """The frames of a running stack, the innermost first. The script that started the game is left out."""
    frames = []
    outermost_of_ours = 0
    while frame:
        frames.append(_Frame(frame.f_code.co_filename, _line_of(frame), frame.f_code.co_name))
        if Path(frame.f_code.co_filename).is_relative_to(PACKAGE):
            outermost_of_ours = len(frames)
        frame = frame.f_back
    return frames[: outermost_of_ours or None][:MOST_FRAMES]


def _line_of(frame: FrameType) -> int:
    """The jump that closes a loop may have no line, and that is just where Python stops for a signal."""
    lines = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def dump_of(frames: Iterable[_Frame]) -> bytes:
    """The frames as `faulthandler` would write them."""
    lines = [f'  File "{file}", line {line} in {function}\n' for file, line, function in frames]
    return "".join(lines).encode(errors="replace")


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
