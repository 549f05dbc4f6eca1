"""A class tournament: who takes part, and which games are still to be played."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game import __version__
from game.ai import Budget
from game.arena.contestant import Contestant, play_seating
from game.arena.download.entries import Download
from game.arena.examination import Examination, SearchTimes
from game.arena.field import OPPONENTS, batches, field_seatings, play_batch
from game.arena.folder import TournamentFolder
from game.arena.matches import ArenaResult
from game.arena.schedule import schedule
from game.bots.scratch import Quarantine
from game.core.player import BOT, Player
from game.core.rules import Rules
from game.players.lineup import MACHINE_FACE, players_labelled

FILLERS = ("easy", "medium", "textbook")  # when too few entries load to fill one seating
JUDGING = 4  # raise it when the same files would score differently, so that no older game is mixed in
Played = list[tuple[ArenaResult, str]]


@dataclass(frozen=True)
class TournamentSettings:
    rules: Rules
    budget: Budget  # in the games among the entries
    seed: int
    games_each: int
    field_games: int
    times: SearchTimes


@dataclass(frozen=True)
class Work:
    """Games that one core plays in a row, and where they are kept."""

    play: Callable[[], Played]
    folder: TournamentFolder
    numbers: Sequence[int]

    def keep(self, played: Played) -> None:
        for number, (result, record) in zip(self.numbers, played, strict=True):
            self.folder.add(number, result, record)


def results_name(settings: TournamentSettings, download: Download, named: Sequence[Player]) -> str:
    """Names a folder after all that decides the games, so that those of other entries or settings never mix in."""
    limits = settings.budget.seconds, settings.budget.nodes, settings.games_each, settings.field_games
    entries = [(entry.name, entry.contents) for entry in download.entries]
    guests = [(player.label, player.file and Path(player.file).read_bytes()) for player in named]
    decisive = __version__, JUDGING, settings.rules, settings.seed, limits, settings.times, entries, guests
    return f"results-{hashlib.sha256(ascii(decisive).encode()).hexdigest()[:8]}"


def is_output(path: Path, outputs: Sequence[Path]) -> bool:
    is_results_folder = bool(re.fullmatch(r"results-[0-9a-f]{8}", path.name))
    return is_results_folder or os.path.realpath(path) in map(os.path.realpath, outputs)


def contestants_of(download: Download, scratch: Path, is_confined: bool) -> list[Contestant]:
    return [
        Contestant(
            Player(entry.name, BOT, face=MACHINE_FACE, file=str(entry.bot)),
            Quarantine(entry.folder, scratch, is_confined),
        )
        for entry in download.entries
    ]


def fillers_for(
    contestants: Sequence[Contestant], examinations: Mapping[str, Examination], seats: int
) -> list[Contestant]:
    names = [contestant.name for contestant in contestants]
    absent = [name for name in FILLERS if name not in names]
    quick = [name for name in names if not examinations[name].too_slow_among_entries]
    empty_seats = max(0, seats - len(quick))
    return list(map(Contestant, players_labelled(absent[:empty_seats])))


class Tournament:
    """A search that is too slow for one kind of game has none of that kind."""

    def __init__(
        self,
        folder: Path,
        settings: TournamentSettings,
        contestants: Sequence[Contestant],
        examinations: Mapping[str, Examination],
    ) -> None:
        self.settings = settings
        self.names = [contestant.name for contestant in contestants]
        self.examinations = [examinations.get(name, Examination()) for name in self.names]
        self._contestants = contestants
        rules = settings.rules
        quick = [place for place, one in enumerate(self.examinations) if not one.too_slow_among_entries]
        among_the_quick = schedule(len(quick), rules.players, settings.games_each, settings.seed)
        seatings = [tuple(quick[index] for index in seating) for seating in among_the_quick]
        self.among_entries = TournamentFolder(folder, self.names, seatings)
        seatings = field_seatings(rules, len(contestants), settings.field_games)
        self.field = TournamentFolder(folder / "field", [*self.names, *OPPONENTS], seatings)

    @property
    def games(self) -> int:
        in_the_field = sum(not one.too_slow_for_field for one in self.examinations)
        return in_the_field * self.settings.field_games + len(self.among_entries.seatings)

    @property
    def games_each(self) -> int:
        """Among entries. It is the number that was asked for, rounded up."""
        seatings = self.among_entries.seatings
        return sum(seatings[0][0] in seating for seating in seatings)

    @property
    def played(self) -> int:
        return len(self.field.results) + len(self.among_entries.results)

    def work_left(self) -> Iterator[Work]:
        """An unfinished batch starts over, so that its bot meets the same games in one process as anybody's."""
        settings = self.settings
        games = settings.field_games
        for batch in batches(len(self._contestants), games):
            place = batch[0] // games
            examination = self.examinations[place]
            if examination.too_slow_for_field or all(number in self.field.results for number in batch):
                continue
            own = [(number % games, self.field.seatings[number]) for number in batch]
            play_own = partial(play_batch, settings.rules, self._contestants[place], examination.field_seconds, own)
            yield Work(play_own, self.field, batch)
        play = partial(play_seating, settings.rules, self._contestants, settings.budget, settings.seed)
        for number, seating in enumerate(self.among_entries.seatings):
            if number not in self.among_entries.results:
                yield Work(partial(play, number, seating), self.among_entries, [number])
