"""Changes to several files that belong together, such as a finished game, its rank and the statistics."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

Changes = dict[Path, str | None]  # each file's new content, or None to remove it


@dataclass
class Pending:
    """The changes count from the moment that this is stored. It is removed once they have all been made."""

    FILE: ClassVar = "pending.json"
    VERSION: ClassVar = 1

    files: dict[str, str | None] = field(default_factory=dict)  # by their paths within the data folder

    def __post_init__(self) -> None:
        paths = map(Path, self.files)
        if any(path.anchor or ".." in path.parts or path.suffix != ".json" or "\0" in str(path) for path in paths):
            raise ValueError("a file is not one of the game's")

    @classmethod
    def of(cls, changes: Changes, folder: Path) -> "Pending":
        return cls({path.relative_to(folder).as_posix(): content for path, content in changes.items()})

    def changes_in(self, folder: Path) -> Changes:
        return {folder / name: content for name, content in self.files.items()}
