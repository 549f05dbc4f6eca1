"""Versioned JSON files that survive crashes, damage, full disks and a second window."""

import dataclasses
import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

import dacite
from filelock import FileLock

from game.core.rules import Rules, rule_fields
from game.system.disk import PRIVATE_FILE, PRIVATE_FOLDER, patiently, write_atomically

LOCK_SECONDS = 2.0
JSON_LISTS = dacite.Config(type_hooks={tuple[int, ...]: lambda value: tuple(value) if type(value) is list else value})


class Stored(Protocol):
    """A dataclass that raises ValueError for values that make no sense."""

    VERSION: ClassVar[int]
    __dataclass_fields__: ClassVar[dict[str, Any]]


class Document(Stored, Protocol):
    """One of a kind, in a file of its own, with a default for every field."""

    FILE: ClassVar[str]


S = TypeVar("S", bound=Stored)
D = TypeVar("D", bound=Document)


def as_json(value: Stored, indent: int | None = None) -> str:
    return json.dumps({"version": value.VERSION, **_fields_of(value)}, indent=indent, default=_fields_of)


def _fields_of(value: Any) -> dict[str, Any]:
    """`dataclasses.asdict` would copy everything first, which a server with many rooms feels."""
    if isinstance(value, Rules):
        return rule_fields(value)
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


class Store:
    """Never raises for a file's sake. What the player should know goes into `notices`, each thing once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._hands_off: set[Path] = set()
        self._unsaved: dict[str, Any] = {}  # documents that live only as long as this window

    def get(self, kind: type[D]) -> D:
        document: D = self._unsaved.get(kind.FILE) or self.load(self.folder / kind.FILE, kind) or kind()
        return document

    def is_saved(self, kind: type[Document]) -> bool:
        """Whether the latest change to it reached the disk."""
        return kind.FILE not in self._unsaved

    @contextmanager
    def editing(self, kind: type[D]) -> Iterator[D]:
        """Read, change and write under a lock, so that another window's changes are built on."""
        with ExitStack() as stack:
            with self.saving():
                self.folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
                stack.enter_context(FileLock(self.folder / "lock", timeout=LOCK_SECONDS))
            document = self.get(kind)
            yield document
            if self.save(self.folder / kind.FILE, document):
                self._unsaved.pop(kind.FILE, None)
            else:
                self._unsaved[kind.FILE] = document

    def load(self, path: Path, kind: type[S], part: Callable[[bytes], bytes] = bytes) -> S | None:
        try:
            fields = json.loads(part(patiently(path.read_bytes)))
            if not isinstance(fields, dict) or type(fields.get("version")) is not int:
                raise ValueError("no version")
            if fields["version"] <= kind.VERSION:
                return dacite.from_dict(kind, fields, JSON_LISTS)
            self._hands_off.add(path)
            self._tell(f"{path.name} is from a newer version of the game, and is left as it is.", "newer")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._hands_off.add(path)
            self._tell(f"{path.name} cannot be read ({error.strerror}), and is left as it is.", "unreadable")
        except (ValueError, RecursionError, dacite.DaciteError):
            self._set_aside(path)
        return None

    def save(self, path: Path, value: Stored) -> bool:
        if path not in self._hands_off:
            with self.saving():
                path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
                write_atomically(path, as_json(value, indent=1), PRIVATE_FILE)
                return True
        return False

    @contextmanager
    def saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._tell(f"Saving failed ({error.strerror or 'the folder is busy'}). You can play on.", "saving")

    def _set_aside(self, path: Path) -> None:
        aside = path.with_name(f"{path.name}.damaged-{secrets.token_hex(3)}")
        try:
            path.rename(aside)
            self._tell(f"{path.name} was damaged. It has been set aside as {aside.name}.", path.name)
        except OSError:
            self._hands_off.add(path)
            self._tell(f"{path.name} is damaged, and is left as it is.", path.name)

    def _tell(self, notice: str, topic: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)
