"""A tournament's folder: its games as records, and the journal from which it resumes."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import dacite

from game.arena.matches import ArenaResult
from game.arena.schedule import Seating
from game.system.disk import write_atomically, write_new

VERSION = 2  # of a journal's line. 2 adds the players and their depths.
NAME_LETTERS = 24  # of an entry, in a record's file name
MISSING_PACKAGE = "ModuleNotFoundError"  # such a game is played again, since the teacher may have installed it
REPLACED = "replaced"  # the folder that keeps what a later run has written over


def safe_name(name: str) -> str:
    """An entry's name, cut down to what any system allows in a file's name."""
    letters = re.sub(r"[^\w-]", "", name.removesuffix(".py")[:NAME_LETTERS])
    return letters.encode()[: 2 * NAME_LETTERS].decode(errors="ignore")


def record_name(number: int, players: Iterable[str]) -> str:
    return f"{number + 1:04}_{'_'.join(map(safe_name, players))}.txt"


def write_keeping_old(path: Path, content: str, results: Path) -> Path | None:
    """The teacher may have written into any file of ours. So one that differs is copied, and the copy returned."""
    copy = None
    if path.is_file():
        old = path.read_bytes()
        if old != content.encode():
            copy = write_new(results / REPLACED, path.stem, path.suffix, old)
    write_atomically(path, content)
    return copy


class TournamentFolder:
    def __init__(self, folder: Path, names: Sequence[str], seatings: Sequence[Seating]) -> None:
        self.folder = folder
        self.seatings = seatings
        self._names = names
        self._journal = folder / "journal.jsonl"
        self.results: dict[int, ArenaResult] = {}
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            for line in self._journal.read_bytes().splitlines():
                with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError, dacite.DaciteError):
                    self._read(line)  # the game of a torn line is played again

    def add(self, number: int, result: ArenaResult, record: str) -> None:
        write_keeping_old(self.record(number), record, self.folder)
        line = json.dumps({"version": VERSION, "game": number, "players": self._players(number), **asdict(result)})
        with self._journal.open("a", encoding="ascii") as journal:
            journal.write(f"\n{line}")  # the line end comes first, in case a crash tore the line before
        self.results[number] = result

    def games_of(self, place: int) -> dict[int, ArenaResult]:
        return {number: result for number, result in sorted(self.results.items()) if place in self.seatings[number]}

    def _read(self, line: bytes) -> None:
        fields = json.loads(line)
        for by_place in ("forfeits", "depths"):
            fields[by_place] = {int(place): value for place, value in fields.get(by_place, {}).items()}
        number = range(len(self.seatings)).index(fields["game"])
        version = fields["version"]
        is_same_game = version == 1 or (version == VERSION and fields["players"] == self._players(number))
        lacked_a_package = any(MISSING_PACKAGE in cause for cause in fields["forfeits"].values())
        if is_same_game and not lacked_a_package and self.record(number).exists():
            self.results[number] = dacite.from_dict(ArenaResult, fields)

    def _players(self, number: int) -> list[str]:
        return [f"{place}: {self._names[place]}" for place in self.seatings[number]]

    def record(self, number: int) -> Path:
        return self.folder / record_name(number, (self._names[place] for place in self.seatings[number]))
