"""Free play: a series of games with its tally, Tricky's rank, and a saved game after every move."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.budget import Budget
from game.core.match import Match
from game.core.player import Player
from game.core.rank import Standing
from game.core.series import HouseRules, Series
from game.players.lineup import at_rank
from game.sitting.series import SeriesSitting
from game.storage.games import SavedGame, new_name
from game.storage.profile import Profile
from game.storage.results import Ranks


class FreeSitting(SeriesSitting):
    is_ranked: bool  # whether the result of this game will move the rank

    def __init__(self, profile: Profile, match: Match, seconds: float, series: Series | None = None) -> None:
        """Takes up `match` where it stands. Tricky gets its rank here, unless it has one of its own."""
        super().__init__(match, Budget(seconds), series or Series(list(match.players)))
        self._profile = profile
        self._file: str | None = None
        self._record = ""  # as that file was last seen
        self._seat(match.players)

    @classmethod
    def continued(cls, profile: Profile) -> "FreeSitting | None":
        """The newest game under way, if there is one."""
        found = profile.library.to_continue()
        if found is None:
            return None
        name, game = found
        sitting = cls(profile, game.match, game.seconds, game.series)
        sitting.is_ranked, sitting.is_saved = game.is_ranked, True
        sitting._file, sitting._record = name, game.record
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

    def note_help(self) -> None:
        if self.is_ranked:
            self.is_ranked = False
            self._keep()

    def restart(self, seed: int) -> None:
        if self._file and not self.match.is_over:
            self._profile.give_up(self._file, self._saved())
        super().restart(seed)
        self._file = None
        self._seat(self.match.players)
        if self.series.rematches:  # the tally is worth keeping before any move is
            self._keep()

    def _seat(self, players: Sequence[Player]) -> None:
        standing = self.standing_before = self.standing
        self.match.players = tuple(at_rank(player, standing.rank) for player in players)
        self.is_ranked = self.follows_rank and not standing.pinned and not self.match.has_begun

    def _keep(self) -> None:
        library, match = self._profile.library, self.match
        if self._file is None:
            if older := library.to_continue():
                self._profile.give_up(older[0], replace(older[1], is_ranked=False))  # nobody has been warned here
            self._file = new_name()
        elif library.has_changed(self._file, self._record):  # both ways of going on are kept
            self._file = new_name()
        if match.is_over:
            self._count(match.outcome.winner)
        if match.has_begun or self.series.rematches:
            game = self._saved()
            self.is_saved = library.save(self._file, game)
            self._record = game.record if self.is_saved else self._record
        else:
            library.discard(self._file)

    def _saved(self) -> SavedGame:
        return SavedGame.of(self.match, self.budget.seconds, self.series, self.is_ranked)

    def _count(self, winner: int | None) -> None:
        if self.is_ranked:
            with self._profile.store.editing(Ranks) as ranks:
                self.standing_before = ranks.of(self.match.rules)
                ranks.count(self.match.rules, self.match.human_seats[0], winner)
