"""The folder in which a tournament's entry runs: a fresh copy of its files, and the only place where it can write."""

import os
import shutil
import site
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

# All else in the teacher's environment may be a secret.
NEEDED_BY_PYTHON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME")
SMALLEST_FILE = 4096  # bytes. Even an empty file or folder takes room.
ENTRY = "entry"  # the folder in it that holds the copy, and the name of the user


@dataclass(frozen=True)
class Quarantine:
    """How to run code that nobody has read."""

    own_files: Path  # the entry's folder
    parent: Path  # of its scratch folders. Whoever made it removes it, with all that a killed process has left there.
    is_confined: bool = True  # False only where the system cannot confine, and the teacher has agreed


class Scratch:
    def __init__(self, quarantine: Quarantine) -> None:
        self._quarantine = quarantine
        self.folder = Path(tempfile.mkdtemp(prefix="", dir=quarantine.parent)).resolve()
        shutil.copytree(quarantine.own_files, self.folder / ENTRY)
        self._size_at_first = _size_of(self.folder)

    def copy_of(self, path: Path) -> Path:
        return self.folder / ENTRY / path.relative_to(self._quarantine.own_files)

    def environment(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in NEEDED_BY_PYTHON if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(self.folder)),
            **dict.fromkeys(("LOGNAME", "USER", "USERNAME"), ENTRY),
            "PYTHONPATH": os.pathsep.join(python_path()),
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONUTF8": "1",
            "JOBLIB_MULTIPROCESSING": "0",  # its workers need to read other processes, so it works without any
        }

    def bytes_written(self) -> int:
        return _size_of(self.folder) - self._size_at_first

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def python_path() -> list[str]:
    """The folders on PYTHONPATH, as they are reached from any working directory."""
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return [os.path.abspath(folder) for folder in folders if folder]


def _size_of(top: Path) -> int:
    size = 0
    folders = [str(top)]
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as files:  # the entry may be deleting them
            for file in files:
                size += max(SMALLEST_FILE, file.stat(follow_symlinks=False).st_size)
                if file.is_dir(follow_symlinks=False):
                    folders.append(file.path)
    return size
