"""How Tricky searched for one move. It is enough to search the same tree again, node for node."""

from dataclasses import dataclass

from game.core.lines import fours
from game.core.position import Position
from game.core.rules import Cell

DEEPEST_THOUGHT = 9  # plies
LARGEST_NUMBER = 1_000_000


@dataclass(frozen=True)
class Thought:
    depth: int  # of the last search that it finished, in plies
    caution: float  # what an opponent's lines counted beside its own
    eagerness: float  # in points, for a move that makes a four
    cells: tuple[int, ...]  # the moves that it tried, in that order. Cells are numbered row by row, from 0.
    lucks: tuple[int, ...]  # of each of those moves, in tenths of a point

    def __post_init__(self) -> None:
        is_in_range = all(abs(number) <= LARGEST_NUMBER for number in (self.caution, self.eagerness, *self.lucks))
        if not (is_in_range and 1 <= self.depth <= DEEPEST_THOUGHT and len(self.cells) == len(self.lucks)):
            raise ValueError("a search's numbers are out of range")

    def luck_by_move(self, position: Position) -> dict[Cell, float]:
        """Returns each move that it tried, with its luck in points."""
        moves = (divmod(cell, position.rules.cols) for cell in self.cells)
        return {move: tenths / 10 for move, tenths in zip(moves, self.lucks, strict=True)}

    def bonuses(self, position: Position) -> dict[Cell, float]:
        """Returns what the search added to the evaluation, by the move with which a line starts from `position`."""
        bonuses = self.luck_by_move(position)
        for move in bonuses.keys() & fours(position, position.turn):
            bonuses[move] += self.eagerness
        return bonuses

    def fits(self, position: Position, move: Cell) -> bool:
        """Whether it could have led to `move`."""
        tried = self.luck_by_move(position)
        return move in tried and tried.keys() <= set(position.legal_moves()) and not position.rules.captures
