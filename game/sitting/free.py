"""Free play: a series of games with its tally, Tricky's rank, and a saved game after every move."""

from collections.abc import Sequence

from game.ai import Budget
from game.core.match import Match
from game.core.player import Player
from game.core.rank import Standing
from game.core.series import HouseRules, Series
from game.players.lineup import at_rank
from game.players.tables import RoadTable, follows_rank, has_road, seated, table_at, table_of
from game.sitting.series import SeriesSitting
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile
from game.storage.rivals import Rivals


class FreeSitting(SeriesSitting):
    is_ranked: bool  # whether the result of this game will move the rank
    # These are read as a game starts and as it ends, so that no frame waits for a file.
    standing: Standing
    rivals: Rivals

    def __init__(self, profile: Profile, match: Match, seconds: float, series: Series | None = None) -> None:
        """Takes up `match` where it stands. Tricky gets its rank here, unless it has one of its own."""
        super().__init__(match, Budget(seconds), series or Series.around(match))
        self._profile = profile
        self._kept: tuple[str, SavedGame] | None = None  # its file's name, and what this window last saw there
        self._seat(match.players)

    @classmethod
    def started(cls, profile: Profile, match: Match, series: Series | None = None) -> "FreeSitting":
        """There is one game under way at a time, so this gives up the library's `game_at_stake`, and loses it."""
        if older := profile.library.game_at_stake():
            profile.library.give_up(*older)
        return cls(profile, match, profile.choices.seconds, series)

    @classmethod
    def continued(cls, profile: Profile) -> "FreeSitting | None":
        """The newest game under way, if there is one."""
        found = profile.library.to_continue()
        if found is None:
            return None
        name, game = found
        sitting = cls(profile, game.match, game.seconds, game.series)
        sitting.is_ranked = game.is_ranked
        sitting._kept = found
        sitting.is_saved = profile.library.is_saved(name)
        return sitting

    @property
    def follows_rank(self) -> bool:
        """Whether this is one person against nobody but Tricky, at the rank that goes with the person."""
        return self.series.house == HouseRules() and follows_rank(self.series.lineup)

    @property
    def table(self) -> RoadTable | None:
        """The table of the road at which this game is played."""
        return table_of(self.match.rules, self.match.players) if self.series.house == HouseRules() else None

    @property
    def next_table(self) -> RoadTable | None:
        """The table at which the next game will be played, if the rank decides that."""
        return table_at(self.standing.rank) if self.follows_rank and has_road(self.match.rules) else None

    @property
    def is_at_stake(self) -> bool:
        return self.is_ranked and self.match.is_past_its_opening

    @property
    def is_scored(self) -> bool:
        return self.is_ranked

    def note_help(self) -> None:
        if self.is_ranked:
            self.is_ranked = False
            self._keep()

    def restart(self, seed: int) -> None:
        library = self._profile.library
        names = {player.name for player in self.match.players}
        with self._profile.store.together():
            if self._kept and not self.match.is_over:
                library.give_up(*self._kept)
            super().restart(seed)
            self._kept = None
            self._seat(self.match.players)
            if names != {player.name for player in self.match.players}:
                self.series.clear_tally()
            if self.series.rematches:  # the tally is worth keeping before any move is
                self._keep()
        if self._kept:
            self.is_saved = library.is_saved(self._kept[0])

    def _seat(self, players: Sequence[Player]) -> None:
        self._read_record()
        standing = self.standing_before = self.standing
        if self.follows_rank and not self.match.has_begun:
            self.match.players = seated(self.match.rules, players, standing.rank)
        else:
            self.match.players = tuple(at_rank(player, standing.rank) for player in players)
        self.is_ranked = self.follows_rank and not standing.pinned and not self.match.has_begun

    def _read_record(self) -> None:
        self.standing = self._profile.standing(self.match.rules)
        self.rivals = self._profile.store.get(Rivals)

    def _keep(self) -> None:
        library = self._profile.library
        match = self.match
        game = SavedGame.of(match, self.budget.seconds, self.series)
        with self._profile.store.together():
            name = self._file_for(game.record)
            game.is_ranked = self.is_ranked
            self._kept = (name, game)
            if match.is_over and self.is_ranked:
                self.standing_before = self._profile.standing(match.rules)
            if match.has_begun or self.series.rematches:
                library.save(name, game)
            else:
                library.discard(name)
            if match.is_over:
                self._read_record()
        self.is_saved = library.is_saved(name)

    def _file_for(self, record: str) -> str:
        """Another window may have the same game open. Both ways of going on are kept, but one at most is ranked."""
        library = self._profile.library
        if self._kept is None:
            if older := library.to_continue():
                library.make_way(*older)  # nobody has been warned here
            return new_name()
        name, kept = self._kept
        stored = library.glance(name)
        if stored and stored.record not in (kept.record, record):
            self.is_ranked = False
            return new_name()
        if stored and not stored.is_ranked:
            self.is_ranked = False
        return name
