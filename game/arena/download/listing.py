"""The files of a folder or a zip, listed without copying any."""

import calendar
import io
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.bots.limits import MEGABYTE
from game.system.plain import plain


class UnpackedSize(NamedTuple):
    """How much some files hold together, unpacked."""

    bytes: int
    files: int


LARGEST_DOWNLOAD = UnpackedSize(bytes=1000 * MEGABYTE, files=50_000)
# One student's archives may hold a virtual environment.
LARGEST_ARCHIVES = UnpackedSize(bytes=250 * MEGABYTE, files=50_000)
DEEPEST_ARCHIVE = 3  # zips inside each other
LONGEST_NAME = 200  # bytes. Most file systems take 255.
CLUTTER = ("__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db", "desktop.ini", "lost+found")
HIDDEN = "is hidden, or a tool made it"
EMPTY = "is empty"
SAME_TIME = 2  # seconds. A zip keeps no finer times, and files that are cloned or unpacked together differ by less.
UTF8_FLAG = 0x800
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, RuntimeError, EOFError, ValueError, MemoryError)


class Unusable(Exception):
    """Why something cannot be used, as the rest of a sentence about it."""


@dataclass(frozen=True, eq=False)
class ListedFile:
    origin: str  # its path in the download, which goes on into any zip
    parts: tuple[str, ...]  # its path at this step of the sorting
    size: int = 0
    read: Callable[[], bytes] = bytes  # raises Unusable if it lies in a damaged zip
    attempt: tuple[int, ...] = ()  # higher for a file that was handed in later
    repeat: int = 0  # the number that a site or a browser has added to a name that came again
    saved: float = 0  # in seconds. Only the files of one folder or zip can be compared by it.
    archives: tuple[str, ...] = ()  # the student's zips around it
    source: str = ""  # if it is Python
    notebook: bytes = b""  # as it was handed in, if it is one. `read` then gives its code.
    fault: str = ""  # why it is not used, as the rest of a sentence. A whole folder may be listed so.
    is_surprising: bool = False  # whether its author would expect it to be used

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def fault_words(self) -> str:
        return f"{self.name} {self.fault}"

    def unused(self, fault: object, is_surprising: bool = True) -> "ListedFile":
        return replace(self, fault=str(fault), is_surprising=is_surprising)


@dataclass
class Allowance:
    """What may still be taken in."""

    size: int
    files: int

    def __post_init__(self) -> None:
        self._limit = f"{self.size // MEGABYTE:,} MB and {self.files:,} files"

    def take(self, size: int, files: int = 1) -> None:
        self.size -= size
        self.files -= files
        if self.size < 0 or self.files < 0:
            raise Unusable(f"is too large: the limit is {self._limit}, unpacked")


def files_in(
    source: Path, is_skipped: Callable[[Path], bool], limit: UnpackedSize = LARGEST_DOWNLOAD
) -> list[ListedFile]:
    """Lists a folder or a zip. `is_skipped` tells what to pass over in a folder, such as the tournament's outputs."""
    allowance = Allowance(*limit)
    listed = _walk(source, (), is_skipped) if source.is_dir() else _members(source)
    files = []
    for file in listed:
        allowance.take(file.size)
        files.append(file)
    return files


def with_archives_opened(files: Sequence[ListedFile], allowance: Allowance | None = None) -> Iterator[ListedFile]:
    """What a zip holds takes its place."""
    allowance = allowance or Allowance(*LARGEST_ARCHIVES)
    for file in files:
        if file.fault or not file.name.lower().endswith(".zip"):
            yield file
            continue
        try:
            if len(file.archives) == DEEPEST_ARCHIVE:
                raise Unusable(f"lies inside {DEEPEST_ARCHIVE} other zips")
            allowance.take(file.size)
            members = _members(io.BytesIO(file.read()))
            allowance.take(0, len(members))
        except Unusable as error:
            yield file.unused(error)
            continue
        inside = [
            replace(
                member,
                origin=f"{file.origin}/{member.origin}",
                parts=(*file.parts[:-1], *member.parts),
                attempt=file.attempt,
                archives=(*file.archives, file.name),
            )
            for member in members
        ]
        if inside:
            yield from with_archives_opened(inside, allowance)
        else:
            yield file.unused(EMPTY)


def storable(name: str) -> str:
    """The name, made short enough for any file system, and with no drive of Windows in it."""
    data = name.replace(":", "_").encode(errors="replace")
    if len(data) > LONGEST_NAME:
        data = data[: LONGEST_NAME // 2] + data[-LONGEST_NAME // 2 :]
    return data.decode(errors="ignore")


def portable(name: str) -> str:
    """The name, without what Windows forbids in one, or what would hide its file."""
    allowed = re.sub(r'[<>"/\\|?*]', "-", plain(name))
    return storable(allowed).lstrip(".~ ").rstrip(". ") or "-"


def _walk(folder: Path, above: tuple[str, ...], is_skipped: Callable[[Path], bool]) -> Iterator[ListedFile]:
    """What cannot be read raises OSError. That is no student's fault, so it must not cost one a file."""
    paths = [path for path in sorted(folder.iterdir()) if not is_skipped(path)]
    if above and not paths:
        yield ListedFile("/".join(above), above, fault=EMPTY)
    for path in paths:
        parts = (*above, unicodedata.normalize("NFC", path.name))
        file = ListedFile("/".join(parts), parts, read=path.read_bytes)
        if _is_clutter(file.name):
            yield replace(file, fault=HIDDEN)
        elif path.is_symlink() or not (path.is_dir() or path.is_file()):
            yield file.unused("is a link or a device, and those are not followed")
        elif path.is_file():
            status = path.stat()
            yield replace(file, size=status.st_size, saved=status.st_mtime)
        else:
            yield from _walk(path, parts, is_skipped)


def _members(archive: Path | io.BytesIO) -> list[ListedFile]:
    """A folder of clutter is listed once, and so is a folder with nothing in it."""
    try:
        zipped = zipfile.ZipFile(archive)
    except DAMAGE as error:
        raise Unusable(f"cannot be unpacked ({getattr(error, 'strerror', None) or error})") from None
    files = []
    clutter = {}
    folders = set()
    for member in zipped.infolist():
        parts = _parts_of(member)
        if hidden := _up_to_clutter(parts):
            clutter[hidden] = ListedFile("/".join(hidden), hidden, fault=HIDDEN)
        elif member.filename.endswith(("/", "\\")):
            folders.add(parts)
        elif parts:
            read = partial(_read_member, zipped, member)
            files.append(ListedFile("/".join(parts), parts, member.file_size, read, saved=_time_of(member)))
    paths = [*folders, *clutter, *(file.parts for file in files)]
    filled = {parts[:end] for parts in paths for end in range(len(parts))}
    empty = [ListedFile("/".join(parts), parts, fault=EMPTY) for parts in sorted(folders - filled) if parts]
    return [*files, *clutter.values(), *empty]


def _up_to_clutter(parts: tuple[str, ...]) -> tuple[str, ...]:
    """The path as far as its first name that is clutter. It is empty if none is."""
    for index, name in enumerate(parts):
        if _is_clutter(name):
            return parts[: index + 1]
    return ()


def _parts_of(member: zipfile.ZipInfo) -> tuple[str, ...]:
    name = member.filename
    if not member.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so, and decomposes its letters
            name = name.encode("cp437").decode()
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")  # some of Windows' tools write "\"
    return tuple(part for part in parts if part.strip(". "))


def _time_of(member: zipfile.ZipInfo) -> float:
    try:
        return calendar.timegm(member.date_time)
    except ValueError:  # some tools leave the date at zero
        return 0


def _read_member(zipped: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    try:
        with zipped.open(member) as file:
            return file.read(member.file_size + 1)
    except DAMAGE as error:
        cause = "it has a password" if "password" in str(error) else error
        raise Unusable(f"cannot be unpacked ({cause})") from None


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER
