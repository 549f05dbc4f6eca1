"""Game after game between the same players, with a running tally."""

from dataclasses import dataclass, field

from game.core.match import Match, rotated
from game.core.player import Player

WINS_TO_PLAY_FOR = (1, 2, 3, 5)
TURN_SECONDS = (0, 10, 20, 30, 60)


@dataclass(frozen=True)
class HouseRules:
    """What friends agree on."""

    first_to: int = 0  # wins; 0 plays on for ever
    turn_seconds: int = 0  # 0 is no clock
    allows_help: bool = True  # hints and undo

    def __post_init__(self) -> None:
        if self.first_to not in (0, *WINS_TO_PLAY_FOR) or self.turn_seconds not in TURN_SECONDS:
            raise ValueError(f"a match is first to one of {WINS_TO_PLAY_FOR}, with a clock of one of {TURN_SECONDS}")


FRIENDS_HOUSE_RULES = HouseRules(first_to=3, allows_help=False)


@dataclass
class Series:
    """A *place* is a position in the line-up. It stays with a player who moves round the seats."""

    lineup: list[Player]
    wins: list[int] = field(default_factory=list)  # by place
    draws: int = 0
    rematches: int = 0
    house: HouseRules = field(default_factory=HouseRules)

    def __post_init__(self) -> None:
        self.wins = self.wins or [0] * len(self.lineup)
        if len(self.wins) != len(self.lineup):
            raise ValueError("the tally does not fit the line-up")

    @classmethod
    def around(cls, match: Match) -> "Series":
        """Returns a series with no tally yet, in which the match's players have the places that they had."""
        return cls(list(rotated(match.players, -match.rotation)), rematches=match.rotation)

    @property
    def seating(self) -> tuple[Player, ...]:
        return rotated(self.lineup, self.rematches)

    @property
    def champion(self) -> int | None:
        """The place that has won the match."""
        return self.wins.index(max(self.wins)) if 0 < self.house.first_to <= max(self.wins) else None

    def move_on(self) -> None:
        """Everybody moves one seat on. After a champion, the tally starts again."""
        if self.champion is not None:
            self.clear_tally()
        self.rematches += 1

    def clear_tally(self) -> None:
        self.wins = [0] * len(self.lineup)
        self.draws = 0

    def place_at(self, seat: int) -> int:
        return (seat - self.rematches) % len(self.lineup)

    def count(self, winner: int | None) -> None:
        if winner is None:
            self.draws += 1
        else:
            self.wins[self.place_at(winner)] += 1
