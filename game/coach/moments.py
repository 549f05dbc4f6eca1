"""What each move achieved, and who came closest in a game that nobody won."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.core.match import Match
from game.core.rules import DIRECTIONS, Cell, Position, lines_completed_by, live_windows, on_board, turn_order


@dataclass(frozen=True)
class Moment:
    seat: int
    cell: Cell
    threats: tuple[Cell, ...]  # the winning cells that the move made
    blocked: tuple[int, ...]  # the seats that would have won on its cell

    @property
    def is_fork(self) -> bool:
        return len(self.threats) > 1

    @property
    def kind(self) -> str:
        """Which also names its sound."""
        return "fork" if self.is_fork else "block" if self.blocked else "threat" if self.threats else ""


@lru_cache(maxsize=64)
def moment_of(before: Position, after: Position) -> Moment:
    rules, seat, cell = before.rules, before.turn, after.moves[-1]
    if after.winner is not None:
        return Moment(seat, cell, (), ())
    steps = range(1 - rules.line, rules.line)
    in_line = ((cell[0] + step * down, cell[1] + step * right) for down, right in DIRECTIONS for step in steps)
    empty = (other for other in in_line if on_board(rules, other) and after[other] is None)
    made = (
        other
        for other in empty
        if lines_completed_by(after, other, seat) and not lines_completed_by(before, other, seat)
    )
    blocked = (other for other in turn_order(before)[1:] if lines_completed_by(before, cell, other))
    return Moment(seat, cell, tuple(made), tuple(blocked))


def moments(match: Match) -> list[Moment]:
    return [moment_of(before, after) for before, after in pairwise(match.positions[match.setup :])]


@dataclass(frozen=True, order=True)
class Effort:
    """Efforts compare by their fields, in this order."""

    longest_line: int  # while it was live: a four with no room to become a five is no near miss
    threats: int
    blocks: int


def longest_lines(position: Position) -> list[int]:
    """By seat: the most markers in a window that it can still fill."""
    longest = [0] * position.rules.players
    for _, seat, gaps in live_windows(position):
        if seat is not None:
            longest[seat] = max(longest[seat], position.rules.line - len(gaps))
    return longest


@dataclass(frozen=True)
class Stride:
    """How far a move has brought its player."""

    seat: int
    longest_line: int
    is_threat: bool  # or a win


def strides(match: Match) -> list[Stride]:
    steps = zip(moments(match), match.positions[match.setup + 1 :], strict=True)
    return [
        Stride(made.seat, longest_lines(after)[made.seat], bool(made.threats) or after.winner is not None)
        for made, after in steps
    ]


def efforts(match: Match) -> list[Effort]:
    """By seat."""
    played, lines = moments(match), list(map(longest_lines, match.positions))

    def effort(seat: int) -> Effort:
        own = [moment for moment in played if moment.seat == seat]
        made, blocks = sum(len(moment.threats) for moment in own), sum(bool(moment.blocked) for moment in own)
        return Effort(max(by_seat[seat] for by_seat in lines), made, blocks)

    return [effort(seat) for seat in range(match.rules.players)]


def closest(by_seat: list[Effort]) -> int | None:
    """The seat that came closest to winning, unless that is a tie."""
    best = max(by_seat)
    return by_seat.index(best) if by_seat.count(best) == 1 else None
