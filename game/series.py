"""Game after game between the same players, with a running tally."""

from dataclasses import dataclass, field

from game.match import rotated
from game.player import Player


@dataclass
class Series:
    """A *place* is a position in the line-up. It stays with a player who moves round the seats."""

    lineup: list[Player]
    wins: list[int] = field(default_factory=list)  # by place
    draws: int = 0
    rematches: int = 0

    def __post_init__(self) -> None:
        self.wins = self.wins or [0] * len(self.lineup)
        if len(self.wins) != len(self.lineup):
            raise ValueError("the tally does not fit the line-up")

    @property
    def seating(self) -> tuple[Player, ...]:
        return rotated(self.lineup, self.rematches)

    def place_at(self, seat: int) -> int:
        return (seat - self.rematches) % len(self.lineup)

    def count(self, winner: int | None) -> None:
        if winner is None:
            self.draws += 1
        else:
            self.wins[self.place_at(winner)] += 1
