"""Tricky's rank, and how it follows one player's results."""

from dataclasses import dataclass, replace

RANKS = range(1, 11)
NEWCOMER_RANK = 1


@dataclass(frozen=True)
class Standing:
    """Where a player stands in one mode."""

    earned: int = NEWCOMER_RANK
    just_drew: bool = False
    pinned: int | None = None  # a rank to play at instead. Such games do not count.

    def __post_init__(self) -> None:
        if self.earned not in RANKS or self.pinned not in (None, *RANKS):
            raise ValueError("a rank is out of range")

    @property
    def rank(self) -> int:
        return self.pinned or self.earned

    def after(self, seat: int, winner: int | None, step_up: int = 1) -> "Standing":
        """A win is a step up. A loss is a step down, and so is a draw that follows a draw."""
        if winner == seat:
            step = step_up
        elif winner is None and not self.just_drew:
            step = 0
        else:
            step = -1
        earned = min(max(self.earned + step, RANKS[0]), RANKS[-1])
        return replace(self, earned=earned, just_drew=winner is None)
