"""Copies a student's files into a folder of ours: archives unpacked, and notebooks and .py.txt files as Python."""

import json
import re
import shutil
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

MEGABYTE = 1 << 20
LARGEST_ENTRY = (50 * MEGABYTE, 1000)  # bytes and files, unpacked
LARGEST_DOWNLOAD = (1000 * MEGABYTE, 50_000)
DEEPEST_ARCHIVE = 3  # zips inside each other
CLUTTER = ("__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db", "desktop.ini")
NOT_PYTHON = re.compile(r"^(\s*)[%!].*", re.MULTILINE)  # a notebook's magics and shell commands


class Unusable(Exception):
    """Why what was handed in cannot be entered."""


@dataclass
class Allowance:
    """What may still be written."""

    size: int = LARGEST_ENTRY[0]
    files: int = LARGEST_ENTRY[1]

    def __post_init__(self) -> None:
        self._limit = f"{self.size // MEGABYTE} MB and {self.files:,} files"

    def take(self, size: int, files: int = 1) -> None:
        self.size, self.files = self.size - size, self.files - files
        if self.size < 0 or self.files < 0:
            raise Unusable(f"it is too large: the limit is {self._limit}, unpacked")


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER


def take_in(source: Path, target: Path, allowance: Allowance) -> None:
    """Links are not followed, so nothing from outside the download is copied."""
    try:
        if source.is_symlink():
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            for path in sorted(source.iterdir()):
                if not is_clutter(path.name):
                    take_in(path, target / path.name, allowance)
        elif target.name.lower().endswith(".zip"):
            _unpack(source, target.parent, allowance, DEEPEST_ARCHIVE)
        elif source.is_file():
            allowance.take(source.stat().st_size)
            _make_python(shutil.copyfile(source, target))
    except OSError as error:
        raise Unusable(f"{target.name} cannot be copied ({error.strerror})") from None


def _unpack(archive: Path, folder: Path, allowance: Allowance, levels: int) -> None:
    for path in unzip(archive, folder, allowance):
        if path.suffix.lower() == ".zip" and levels > 1 and path.is_file() and not is_clutter(path.name):
            _unpack(path, path.with_suffix(""), allowance, levels - 1)
        elif not is_clutter(path.name):
            _make_python(path)


def unzip(archive: Path, folder: Path, allowance: Allowance) -> list[Path]:
    """`zipfile` keeps every name inside `folder`, makes no links, and writes no more than a member's stated size."""
    try:
        with zipfile.ZipFile(archive) as zipped:
            for member in zipped.infolist():
                member.filename = member.filename.replace("\\", "/")  # as some of Windows' tools write them
            wanted = [one for one in zipped.infolist() if not any(part in CLUTTER for part in one.filename.split("/"))]
            allowance.take(sum(member.file_size for member in wanted), len(wanted))
            folder.mkdir(parents=True, exist_ok=True)
            return [Path(zipped.extract(member, folder)) for member in wanted]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        cause = "it has a password" if "password" in str(error) else error
        raise Unusable(f"{archive.name} cannot be unpacked ({cause})") from None


def _make_python(path: Path) -> None:
    """Beside it, unless its author has done that."""
    name = path.name.lower()
    python = path.with_name(re.sub(r"(?i)(\.py\.txt|\.ipynb)$", ".py", path.name))
    if python.exists() or not path.is_file():
        return
    if name.endswith(".py.txt"):
        shutil.copyfile(path, python)
        return
    try:
        cells = json.loads(path.read_bytes())["cells"]
        code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Unusable(f"{path.name} is not a notebook that can be read") from None
    script = "\n\n".join(NOT_PYTHON.sub(r"\1pass", cell) for cell in code if not cell.startswith(("%%bash", "%%sh")))
    python.write_text(script + "\n", encoding="utf-8", errors="replace")
