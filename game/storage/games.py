"""Saved games. Each has a file of its own."""

import json
import secrets
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.ai import LONGEST_THINK
from game.core.match import Match
from game.core.outcome import Outcome, Reason
from game.core.player import STRANGER, Player
from game.core.series import Series
from game.core.thought import Thought
from game.players.lineup import check_known
from game.records import text
from game.storage.results import Ranks, Statistics
from game.storage.rivals import Rivals
from game.storage.store import Store


@dataclass
class SavedGame:
    VERSION: ClassVar = 6  # its record may be that of an arcade stage, of version 5, and it keeps Tricky's thoughts

    record: str
    seed: int
    seconds: float
    played: str  # ISO 8601
    # Version 1 has none of these. Its players are those that the record names.
    players: list[Player] | None = None  # by seat
    series: Series | None = None
    is_ranked: bool = False  # whether the result moves Tricky's rank
    was_given_up: bool = False  # from version 6
    was_coached: bool = False  # from version 6
    thoughts: list[Thought | None] | None = None  # by move, from version 6

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= LONGEST_THINK or not (self.match and self.when):
            raise ValueError("the thinking time is out of range")
        seats = self.match.rules.players
        if len(self.match.players) != seats or (self.series and len(self.series.lineup) != seats):
            raise ValueError("the players do not fit the game")
        for player in (*self.match.players, *(self.series.lineup if self.series else ())):
            check_known(player)
        for number, thought in self.match.thoughts.items():
            is_in_game = number < len(self.match.steps)
            if not (is_in_game and thought.fits(self.match.positions[number], self.match.move_at(number).cell)):
                raise ValueError("a search does not fit its move")
        if self.is_ranked and len(self.match.human_seats) != 1:
            raise ValueError("a rank is one person's")

    @classmethod
    def of(cls, match: Match, seconds: float, series: Series | None = None, is_ranked: bool = False) -> "SavedGame":
        game = cls.__new__(cls)  # skips reading back, after every move, what has just been written
        game.match = match
        game.record = text.write(match)
        game.seed = match.seed
        game.seconds = seconds
        game.players = list(match.players)
        game.series = series
        game.is_ranked = is_ranked
        game.was_coached = match.was_coached
        game.thoughts = [match.thoughts.get(number) for number in range(len(match.steps))] if match.thoughts else None
        game.played = datetime.now(timezone.utc).isoformat(timespec="seconds")
        return game

    def unranked(self) -> "SavedGame":
        game = copy(self)
        game.is_ranked = False
        return game

    def given_up(self) -> "SavedGame":
        """The game, marked as given up. It is unranked too, so that a window that plays on cannot count it again."""
        game = self.unranked()
        game.was_given_up = True
        return game

    @cached_property
    def match(self) -> Match:
        match = text.read(self.record).match
        match.seed = self.seed
        match.players = tuple(self.players or match.players)
        match.rotation = self.series.rematches if self.series else 0
        match.was_given_up = self.was_given_up
        match.was_coached = self.was_coached
        match.thoughts = {number: thought for number, thought in enumerate(self.thoughts or ()) if thought}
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


class Glance(NamedTuple):
    """Enough of a saved game to tell what another window has done with it, without replaying its moves."""

    record: str
    is_ranked: bool


class Library:
    """Games under way lie in `playing`. They move to `games` when they end or are given up, and are counted then."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.playing = store.folder / "playing"
        self.past = store.folder / "games"

    def save(self, name: str, game: SavedGame) -> None:
        if game.match.is_over:
            self.shelve(name, game)
            return
        with self._store.together():
            self._store.save(self.playing / name, game)
            self._store.remove(self.past / name)  # where another window put it to make way

    def is_saved(self, name: str) -> bool:
        return all(self._store.is_saved(folder / name) for folder in (self.playing, self.past))

    def shelve(self, name: str, game: SavedGame) -> None:
        """Put a game among the past ones, finished or not. One that is there already is not counted again."""
        match = game.match
        with self._store.together():
            shelved = self._glance_at(self.past / name)
            self._store.save(self.past / name, game)
            self.discard(name)
            if match.is_over and not (shelved and shelved.record == game.record):
                with self._store.editing(Statistics) as statistics:
                    statistics.add(match)
                self._tell_rivals(match)
                if game.is_ranked:
                    self._move_rank(match, match.outcome.winner)

    def make_way(self, name: str, game: SavedGame) -> None:
        """Ends a game at no cost, so that another can start. It stays among the past ones, if it has begun."""
        if game.match.has_begun:
            self.shelve(name, game)
        else:
            self.discard(name)

    def give_up(self, name: str, game: SavedGame) -> None:
        """A game that is at stake is lost, unless another window has played on in it or given it up already."""
        match = game.match
        with self._store.together():
            stored = self.glance(name) or Glance(game.record, game.is_ranked)
            if stored.record != game.record:
                return
            self.make_way(name, game.given_up())
            if game.is_at_stake and stored.is_ranked:
                with self._store.editing(Statistics) as statistics:
                    statistics.add_given_up(match)
                self._tell_rivals(match)
                self._move_rank(match, winner=match.human_seats[0] + 1)

    def discard(self, name: str) -> None:
        self._store.remove(self.playing / name)

    def to_continue(self) -> tuple[str, SavedGame] | None:
        """The newest game under way."""
        for name in self._names_in(self.playing):
            game = self._store.load(self.playing / name, SavedGame)
            if game and game.can_go_on:
                return name, game
            if game:  # a crash of an earlier release left it here, when it had moved the rank and nothing else
                self.shelve(name, game.unranked())
        return None

    def game_at_stake(self) -> tuple[str, SavedGame] | None:
        """The game under way, if to give it up is to lose it."""
        found = self.to_continue()
        return found if found and found[1].is_at_stake else None

    def glance(self, name: str) -> Glance | None:
        return self._glance_at(self.playing / name) or self._glance_at(self.past / name)

    def past_names(self) -> list[str]:
        """The past games' names, newest first. No game is read yet, which keeps thousands of them quick."""
        return self._names_in(self.past)

    def past_game(self, name: str) -> SavedGame | None:
        return self._store.load(self.past / name, SavedGame)

    def _move_rank(self, match: Match, winner: int | None) -> None:
        with self._store.editing(Ranks) as ranks:
            ranks.count(match.rules, match.human_seats[0], winner, match.was_coached)

    def _tell_rivals(self, match: Match) -> None:
        if len(match.human_seats) == 1:
            with self._store.editing(Rivals) as rivals:
                rivals.add(match)

    def _glance_at(self, path: Path) -> Glance | None:
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            fields = json.loads(self._store.read(path))
            return Glance(fields["record"], fields.get("is_ranked") is True)
        return None

    def _names_in(self, folder: Path) -> list[str]:
        return sorted((name for name in self._store.names_in(folder) if name.endswith(".json")), reverse=True)
