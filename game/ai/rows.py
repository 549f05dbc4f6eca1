"""A three or a four, as a person would point at it."""

from dataclasses import dataclass

from game.core.lines import direction_of
from game.core.rules import Cell, Line, distance


@dataclass(frozen=True)
class Row:
    """A three or a four: one player's markers in one live window, in order."""

    seat: int
    markers: tuple[Cell, ...]
    window: Line

    @property
    def direction(self) -> Cell:
        return direction_of(self.window)

    @property
    def is_diagonal(self) -> bool:
        return all(self.direction)

    @property
    def is_gapped(self) -> bool:
        return distance(self.markers[0], self.markers[-1]) >= len(self.markers)

    def passes_through(self, cell: Cell) -> bool:
        (row, col), (down, right) = self.markers[0], self.direction
        return (cell[0] - row) * right == (cell[1] - col) * down

    def overlaps(self, window: Line) -> bool:
        """Whether the window lies along this row, and holds one of its markers."""
        return direction_of(window) == self.direction and not set(window).isdisjoint(self.markers)
