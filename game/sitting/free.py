"""Free play: a series of games with its tally, Tricky's rank, and a saved game after every move."""

from collections.abc import Sequence

from game.ai import Budget
from game.core.match import Match
from game.core.player import Player
from game.core.rank import Standing
from game.core.series import HouseRules, Series
from game.players.lineup import at_rank
from game.sitting.series import SeriesSitting
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile


class FreeSitting(SeriesSitting):
    is_ranked: bool  # whether the result of this game will move the rank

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
        others = [player for player in self.series.lineup if player.is_computer]
        return (
            self.series.house == HouseRules()
            and len(others) == len(self.series.lineup) - 1
            and {(player.kind, player.rank) for player in others} == {("tricky", None)}
        )

    @property
    def standing(self) -> Standing:
        return self._profile.standing(self.match.rules)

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
        with self._profile.store.together():
            if self._kept and not self.match.is_over:
                library.give_up(*self._kept)
            super().restart(seed)
            self._kept = None
            self._seat(self.match.players)
            if self.series.rematches:  # the tally is worth keeping before any move is
                self._keep()
        if self._kept:
            self.is_saved = library.is_saved(self._kept[0])

    def _seat(self, players: Sequence[Player]) -> None:
        standing = self.standing_before = self.standing
        self.match.players = tuple(at_rank(player, standing.rank) for player in players)
        self.is_ranked = self.follows_rank and not standing.pinned and not self.match.has_begun

    def _keep(self) -> None:
        library = self._profile.library
        match = self.match
        game = SavedGame.of(match, self.budget.seconds, self.series)
        with self._profile.store.together():
            name = self._file_for(game.record)
            game.is_ranked = self.is_ranked
            self._kept = (name, game)
            if match.is_over and self.is_ranked:
                self.standing_before = self.standing
            if match.has_begun or self.series.rematches:
                library.save(name, game)
            else:
                library.discard(name)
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
