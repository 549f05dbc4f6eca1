"""A tournament's folder: its games as records, and the journal from which it resumes."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import dacite

from game.arena.matches import GameResult
from game.arena.schedule import Seating
from game.system.disk import write_atomically

VERSION = 1
NAME_LETTERS = 24  # of an entry, in a record's file name


def fingerprint(settings: object, files: Iterable[Path]) -> str:
    """Names the folder, so that games of other entries or settings are never mixed in."""
    digest = hashlib.sha256(ascii((VERSION, settings)).encode())
    for path in files:
        with suppress(OSError), path.open("rb") as file:  # an unreadable one forfeits
            digest.update(file.read(1 << 23))
    return digest.hexdigest()[:8]


class TournamentFolder:
    def __init__(self, folder: Path, names: Sequence[str], seatings: Sequence[Seating]) -> None:
        self.folder, self._names, self._seatings = folder, names, seatings
        self._journal = folder / "journal.jsonl"
        self.results: dict[int, GameResult] = {}
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            for line in self._journal.read_bytes().splitlines():
                with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError, dacite.DaciteError):
                    self._read(line)  # the game of a torn line is played again

    def add(self, number: int, result: GameResult, record: str) -> None:
        write_atomically(self._record(number), record)
        with self._journal.open("a", encoding="ascii") as journal:
            journal.write("\n" + json.dumps({"version": VERSION, "game": number, **asdict(result)}))
        self.results[number] = result

    def _read(self, line: bytes) -> None:
        fields = json.loads(line)
        fields["forfeits"] = {int(place): cause for place, cause in fields["forfeits"].items()}
        number = range(len(self._seatings)).index(fields["game"])
        if fields["version"] == VERSION and self._record(number).exists():
            self.results[number] = dacite.from_dict(GameResult, fields)

    def _record(self, number: int) -> Path:
        names = (self._names[place].removesuffix(".py")[:NAME_LETTERS] for place in self._seatings[number])
        safe = (re.sub(r"[^\w-]", "", name).encode()[: 2 * NAME_LETTERS].decode(errors="ignore") for name in names)
        return self.folder / f"{number + 1:04}_{'_'.join(safe)}.txt"
