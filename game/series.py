"""Game after game between the same players, with a running tally."""

from collections.abc import Sequence

from game.match import Match, rotated


class Series:
    """A *place* is a position in the line-up. It stays with a player who moves round the seats."""

    def __init__(self, lineup: Sequence[str]) -> None:
        self.lineup = tuple(lineup)
        self.wins = [0] * len(lineup)  # by place
        self.draws = 0
        self._round = 0

    @property
    def seating(self) -> tuple[str, ...]:
        return rotated(self.lineup, self._round)

    def place_at(self, seat: int) -> int:
        return (seat - self._round) % len(self.lineup)

    def count(self, finished: Match) -> None:
        if finished.position.winner is None:
            self.draws += 1
        else:
            self.wins[self.place_at(finished.position.winner)] += 1

    def move_round(self) -> None:
        self._round += 1
