"""Changes to several files that belong together, such as a finished game, its rank and the statistics."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

FileChanges = dict[Path, str | None]  # each file's new content, or None to remove it


@dataclass
class Pending:
    """The changes count from the moment that this is stored. It is removed once they have all been made."""

    FILE: ClassVar = "pending.json"
    VERSION: ClassVar = 1

    files: dict[str, str | None] = field(default_factory=dict)  # by their paths within the data folder

    def __post_init__(self) -> None:
        for path in map(Path, self.files):
            is_inside = not path.anchor and ".." not in path.parts
            if not is_inside or path.suffix != ".json" or "\0" in str(path):
                raise ValueError("a file is not one of the game's")

    @classmethod
    def of(cls, changes: FileChanges, folder: Path) -> "Pending":
        return cls({path.relative_to(folder).as_posix(): content for path, content in changes.items()})

    def changes_in(self, folder: Path) -> FileChanges:
        return {folder / name: content for name, content in self.files.items()}
