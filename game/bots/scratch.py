"""The folder in which a tournament's entry runs: a fresh copy of its files, and the only place where it can write."""

import os
import shutil
import site
import tempfile
from dataclasses import dataclass
from pathlib import Path

NEEDED_BY_PYTHON = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # all else in the teacher's environment may be a secret


@dataclass(frozen=True)
class Quarantine:
    """How to run code that nobody has read."""

    own_files: Path  # the entry's folder
    parent: Path  # of its scratch folders. Whoever made it removes it, with all that a killed process has left there.
    is_confined: bool = True  # False only where the system cannot confine, and the teacher has agreed


class Scratch:
    def __init__(self, quarantine: Quarantine) -> None:
        self._quarantine = quarantine
        self.folder = Path(tempfile.mkdtemp(prefix="", dir=quarantine.parent))
        shutil.copytree(quarantine.own_files, self.folder / "entry")

    def copy_of(self, path: Path) -> Path:
        return self.folder / "entry" / path.relative_to(self._quarantine.own_files)

    def environment(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in NEEDED_BY_PYTHON if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(self.folder)),
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONUTF8": "1",
        }

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
