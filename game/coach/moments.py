"""What each move achieved, and who came closest in a game that nobody won."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.core.lines import live_windows, live_windows_through, winning_cells, wins_at
from game.core.match import Match
from game.core.position import PlayedMove, Position, move_between, turn_order
from game.core.rules import Cell

KINDS = ("fork", "block", "threat", "capture")  # each also names its sound


@dataclass(frozen=True)
class Moment:
    move: PlayedMove
    kind: str = ""
    threats: tuple[Cell, ...] = ()  # the winning cells that the move made
    blocked: tuple[int, ...] = ()  # the seats that would have won on its cell

    @property
    def is_fork(self) -> bool:
        return self.kind == "fork"


@lru_cache(maxsize=64)
def moment_of(before: Position, after: Position) -> Moment:
    move = move_between(before, after)
    if after.winner is not None:
        return Moment(move, "capture" if move.pairs else "")
    if before.rules.captures:
        return _moment_with_captures(before, after, move)
    cells = {window.gaps[0] for window in live_windows_through(after, move.cell) if len(window.gaps) == 1}
    threats = tuple(
        cell for cell in sorted(cells) if before[cell] is not None or move.seat not in wins_at(before, cell)
    )
    blocked = tuple(seat for seat in turn_order(before)[1:] if seat in wins_at(before, move.cell))
    kind = "fork" if len(threats) > 1 else "block" if blocked else "threat" if threats else ""
    return Moment(move, kind, threats, blocked)


def _moment_with_captures(before: Position, after: Position, move: PlayedMove) -> Moment:
    """A move can then make and stop threats far from its own cell."""
    old, new = (
        [set(winning_cells(position, seat)) for seat in range(before.rules.players)] for position in (before, after)
    )
    threats = tuple(sorted(new[move.seat] - old[move.seat]))
    blocked = tuple(seat for seat in turn_order(before)[1:] if old[seat] - new[seat])
    kind = "fork" if len(threats) > 1 else "block" if blocked else "threat" if threats else ""
    return Moment(move, "capture" if move.pairs else kind, threats, blocked)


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
        Stride(made.move.seat, longest_lines(after)[made.move.seat], bool(made.threats) or after.winner is not None)
        for made, after in steps
    ]


def efforts(match: Match) -> list[Effort]:
    """By seat."""
    played, lines = moments(match), list(map(longest_lines, match.positions))

    def effort(seat: int) -> Effort:
        own = [moment for moment in played if moment.move.seat == seat]
        made, blocks = sum(len(moment.threats) for moment in own), sum(bool(moment.blocked) for moment in own)
        return Effort(max(by_seat[seat] for by_seat in lines), made, blocks)

    return [effort(seat) for seat in range(match.rules.players)]


def closest(by_seat: list[Effort]) -> int | None:
    """The seat that came closest to winning, unless that is a tie."""
    best = max(by_seat)
    return by_seat.index(best) if by_seat.count(best) == 1 else None
