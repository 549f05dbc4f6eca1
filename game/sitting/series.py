"""Game after game between the same players, under their house rules."""

from game.ai import Budget
from game.core.match import Match
from game.core.series import Series
from game.sitting.sitting import Event, Sitting


class SeriesSitting(Sitting):
    def __init__(self, match: Match, budget: Budget, series: Series) -> None:
        super().__init__(match, budget)
        self.series = series
        match.rotation = series.rematches
        self.allows_help = series.house.allows_help
        self.turn_seconds = series.house.turn_seconds

    @property
    def title(self) -> str:
        first_to = self.series.house.first_to
        return f"First to {first_to}" if first_to else super().title

    @property
    def bot_files(self) -> list[str]:
        return [*super().bot_files, *(player.file for player in self.series.lineup if player.file)]

    def caption(self, seat: int) -> str:
        wins = self.series.wins[self.series.place_at(seat)]
        return f"{wins} of {self.series.house.first_to}" if self.series.house.first_to else super().caption(seat)

    def restart(self, seed: int) -> None:
        super().restart(seed)
        self.match.players = self.series.seating
        self.match.rotation = self.series.rematches

    def rematch(self, seed: int) -> None:
        self.series.move_on()
        self.restart(seed)

    def _changed(self, *events: Event) -> list[Event]:
        if self.match.is_over:
            self.series.count(self.match.outcome.winner)
        self._keep()
        return super()._changed(*events)

    def _keep(self) -> None:
        """Called after every change, once the tally is right."""
