"""Saved games. Each has a file of its own."""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from game.ai.budget import LONGEST_THINK
from game.core.match import Match
from game.core.outcome import Outcome, Reason
from game.core.player import STRANGER, Player
from game.core.series import Series
from game.players.lineup import check_known
from game.records import text
from game.storage.results import Statistics
from game.storage.store import Store
from game.system.disk import patiently


@dataclass
class SavedGame:
    VERSION: ClassVar = 4  # it may have captures, and the player "maxn"

    record: str
    seed: int
    seconds: float
    played: str  # ISO 8601
    # Version 1 has none of these. Its players are those that the record names.
    players: list[Player] | None = None  # by seat
    series: Series | None = None
    is_ranked: bool = False  # whether the result moves Tricky's rank

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= LONGEST_THINK or not (self.match and self.when):
            raise ValueError("the thinking time is out of range")
        seats = self.match.rules.players
        if len(self.match.players) != seats or (self.series and len(self.series.lineup) != seats):
            raise ValueError("the players do not fit the game")
        for player in (*self.match.players, *(self.series.lineup if self.series else ())):
            check_known(player)
        if self.is_ranked and len(self.match.human_seats) != 1:
            raise ValueError("a rank is one person's")

    @classmethod
    def of(cls, match: Match, seconds: float, series: Series | None = None, is_ranked: bool = False) -> "SavedGame":
        game = cls.__new__(cls)  # skips reading back, after every move, what has just been written
        game.match, game.record, game.seed, game.seconds = match, text.write(match), match.seed, seconds
        game.players, game.series, game.is_ranked = list(match.players), series, is_ranked
        game.played = datetime.now(timezone.utc).isoformat(timespec="seconds")
        return game

    @cached_property
    def match(self) -> Match:
        match = text.read(self.record).match
        match.seed, match.players = self.seed, tuple(self.players or match.players)
        if match.declared == Outcome.of(None, Reason.AGREEMENT):  # here, and not by a file's word
            match.declared = None
            match.call_draw(Reason.AGREEMENT)
        return match

    @property
    def when(self) -> datetime:
        try:
            return datetime.fromisoformat(self.played).astimezone()
        except (OverflowError, OSError) as error:
            raise ValueError("the date is out of range") from error

    @property
    def is_at_stake(self) -> bool:
        """Whether to give it up is to lose it."""
        return self.is_ranked and self.match.is_past_its_opening

    @property
    def can_go_on(self) -> bool:
        return not self.match.is_over and all(player.kind != STRANGER for player in self.match.players)


def new_name() -> str:
    """A file name that sorts by time and that no other window will pick."""
    return f"{datetime.now(timezone.utc):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(3)}.json"


class Library:
    """Games under way lie in `playing`, and move to `games` when they end or are given up."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.playing = store.folder / "playing"
        self._past = store.folder / "games"

    def save(self, name: str, game: SavedGame) -> bool:
        saved = self._store.save(self.playing / name, game)
        if saved and not game.match.is_over:
            with self._store.saving():
                (self._past / name).unlink(missing_ok=True)  # where another window put it to make way
        if game.match.is_over:
            self.shelve(name)
            with self._store.editing(Statistics) as statistics:
                statistics.add(game.match)
        return saved

    def shelve(self, name: str) -> None:
        """Move a game to the past ones, finished or not."""
        with self._store.saving(), suppress(FileNotFoundError):
            self._past.mkdir(exist_ok=True)
            patiently(lambda: (self.playing / name).replace(self._past / name))

    def discard(self, name: str) -> None:
        with self._store.saving():
            (self.playing / name).unlink(missing_ok=True)

    def to_continue(self) -> tuple[str, SavedGame] | None:
        """The newest game under way."""
        for name in _names_in(self.playing):
            game = self._store.load(self.playing / name, SavedGame)
            if game and game.can_go_on:
                return name, game
            if game:  # it ended just before a crash
                self.shelve(name)
        return None

    def has_changed(self, name: str, record: str) -> bool:
        """Whether another window has played on in the game that this one knows as `record`."""
        for folder in (self.playing, self._past):
            with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
                return bool(json.loads((folder / name).read_bytes())["record"] != record)
        return False

    def past_names(self) -> list[str]:
        """Newest first. Nothing is read until it is asked for, which keeps thousands of games quick."""
        return _names_in(self._past)

    def past_game(self, name: str) -> SavedGame | None:
        return self._store.load(self._past / name, SavedGame)


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted((name for name in os.listdir(folder) if name.endswith(".json")), reverse=True)
    except OSError:
        return []
