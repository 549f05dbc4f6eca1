"""Versioned JSON files that survive crashes, damage, full disks and a second window."""

import dataclasses
import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

import dacite
from filelock import FileLock

from game.core.rules import Rules, rule_fields
from game.storage.pending import FileChanges, Pending
from game.system.disk import PRIVATE_FILE, PRIVATE_FOLDER, retry_if_locked, write_atomically

LOCK_SECONDS = 2.0  # to wait for another window, before saving without the lock
JSON_LISTS = dacite.Config(type_hooks={tuple[int, ...]: lambda value: tuple(value) if type(value) is list else value})


class Stored(Protocol):
    """A dataclass that raises ValueError for values that make no sense.

    It may have a static method `migrated`, which turns the JSON fields of an older version into the present ones.
    """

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
    """Never raises for a file's sake. What the player should know goes into `notices`, each thing once.

    Whatever is read shows the changes that have not reached their files yet.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self.fault = "a file must be left as it is"  # Why changes are unsaved, unless writing fails for another cause.
        self._topics_noticed: set[str] = set()
        self._read_only: set[Path] = set()
        self._unsaved: FileChanges = {}  # they last only as long as this window, whose next change tries them again
        self._gathered: FileChanges | None = None  # inside `together`

    def get(self, kind: type[D]) -> D:
        return self.load(self.folder / kind.FILE, kind) or kind()

    def is_saved(self, path: Path) -> bool:
        """Whether the latest change to a file reached the disk."""
        return path not in self._unsaved

    def save_again(self) -> bool:
        """Tries the changes that have not reached their files once more, and returns whether all now have."""
        if self._unsaved:
            with self.together():
                pass  # The end of every change writes whatever is unsaved.
        return not self._unsaved

    @contextmanager
    def together(self) -> Iterator[None]:
        """Whatever happens meanwhile, all of the changes inside are made, or none. Other windows wait for them."""
        if self._gathered is not None:
            yield
            return
        with ExitStack() as stack:
            with self._saving():
                self.folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
                stack.enter_context(FileLock(self.folder / "lock", timeout=LOCK_SECONDS))
            self._gathered = {}
            try:
                yield
                self._unsaved |= self._gathered
            finally:
                self._gathered = None
            self._write_unsaved()

    @contextmanager
    def editing(self, kind: type[D]) -> Iterator[D]:
        """Read, change and write under the lock, so that another window's changes are built on."""
        with self.together():
            document = self.get(kind)
            yield document
            self.save(self.folder / kind.FILE, document)

    def save(self, path: Path, value: Stored) -> None:
        self._change(path, as_json(value, indent=1))

    def remove(self, path: Path) -> None:
        if os.path.lexists(path) or path in self._changes():
            self._change(path, None)

    def read(self, path: Path) -> bytes:
        """Raises OSError, as a file does."""
        changes = self._changes() if path.name != Pending.FILE else {}
        if path not in changes:
            return retry_if_locked(path.read_bytes)
        content = changes[path]
        if content is None:
            raise FileNotFoundError(path)
        return content.encode()

    def names_in(self, folder: Path) -> set[str]:
        changes = {path.name: content for path, content in self._changes().items() if path.parent == folder}
        names = set(changes)
        with suppress(OSError):
            names.update(os.listdir(folder))
        return {name for name in names if changes.get(name, "") is not None}

    def load(self, path: Path, kind: type[S], part: Callable[[bytes], bytes] = bytes) -> S | None:
        try:
            fields = json.loads(part(self.read(path)))
            if not isinstance(fields, dict) or type(fields.get("version")) is not int:
                raise ValueError("no version")
            if fields["version"] <= kind.VERSION:
                migrated = getattr(kind, "migrated", dict)
                return dacite.from_dict(kind, migrated(fields), JSON_LISTS)
            self._read_only.add(path)
            self._tell(f"{path.name} is from a newer version of the game, and is left as it is.", "newer")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._read_only.add(path)
            self._tell(f"{path.name} cannot be read ({error.strerror}), and is left as it is.", "unreadable")
        except (ValueError, RecursionError, dacite.DaciteError):
            self._set_aside(path)
        return None

    def _change(self, path: Path, content: str | None) -> None:
        with self.together():
            assert self._gathered is not None
            self._gathered[path] = content

    def _changes(self) -> FileChanges:
        return self.get(Pending).changes_in(self.folder) | self._unsaved | (self._gathered or {})

    def _write_unsaved(self) -> None:
        """Several changes first go into one file, so that whoever comes after a crash can finish them."""
        own = {path: content for path, content in self._unsaved.items() if path not in self._read_only}
        left_over = self.get(Pending).changes_in(self.folder)
        pending = self.folder / Pending.FILE
        changes = left_over | own
        needs_a_list = bool(left_over) or len(changes) > 1
        first: FileChanges = {pending: as_json(Pending.of(changes, self.folder))} if needs_a_list else changes
        if self._write(first):
            self._unsaved = {path: content for path, content in self._unsaved.items() if path not in own}
            if needs_a_list and self._write(changes):
                self._write({pending: None})

    def _write(self, changes: FileChanges) -> bool:
        """Makes the changes, and returns whether all were made. One that fails does not hold up the rest."""
        made = 0
        for path, content in changes.items():
            if path in self._read_only:
                continue
            with self._saving():
                if content is None:
                    with suppress(FileNotFoundError, NotADirectoryError):
                        retry_if_locked(path.unlink)
                else:
                    path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
                    write_atomically(path, content, PRIVATE_FILE)
                made += 1
        return made == len(changes)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.fault = error.strerror or "the folder is busy"
            self._tell(f"Saving failed ({self.fault}). You can play on.", "saving")

    def _set_aside(self, path: Path) -> None:
        aside = path.with_name(f"{path.name}.damaged-{secrets.token_hex(3)}")
        try:
            path.rename(aside)
            self._tell(f"{path.name} was damaged. It has been set aside as {aside.name}.", path.name)
        except OSError:
            self._read_only.add(path)
            self._tell(f"{path.name} is damaged, and is left as it is.", path.name)

    def _tell(self, notice: str, topic: str) -> None:
        if topic not in self._topics_noticed:
            self._topics_noticed.add(topic)
            self.notices.append(notice)
