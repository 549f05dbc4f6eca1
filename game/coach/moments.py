"""What each move achieved."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.coach.threats import sure_winner
from game.core.lines import last_gaps_through, live_windows, winning_cells, wins_at
from game.core.match import Match
from game.core.position import PlayedMove, Position, move_between, turn_order
from game.core.rules import Cell

KINDS = ("fork", "block", "threat", "capture")  # as the rooms' protocol has them
TRIPLE_THREAT, FREE_MOVE = TACTICS = ("triple threat", "free move")


@dataclass(frozen=True)
class Moment:
    move: PlayedMove
    kind: str = ""
    threats: tuple[Cell, ...] = ()  # the winning cells that the move made
    blocked: tuple[int, ...] = ()  # the seats that would have won on its cell
    tactic: str = ""  # by which it wins a game of three

    @property
    def name(self) -> str:
        """Of its label and its sound."""
        return self.tactic or self.kind


@lru_cache(maxsize=64)
def moment_of(before: Position, after: Position) -> Moment:
    move = move_between(before, after)
    if after.winner is not None:
        return Moment(move, "capture" if move.pairs else "")
    if before.rules.captures:
        return _moment_with_captures(before, after, move)
    cells = {gap for _, gap in last_gaps_through(after, move.cell)}
    threats = tuple(
        cell for cell in sorted(cells) if before[cell] is not None or move.seat not in wins_at(before, cell)
    )
    stopped = wins_at(before, move.cell)
    blocked = tuple(seat for seat in turn_order(before)[1:] if seat in stopped)
    return Moment(move, _kind(threats, blocked), threats, blocked, _tactic(before, after) if threats else "")


def _kind(threats: tuple[Cell, ...], blocked: tuple[int, ...]) -> str:
    return "fork" if len(threats) > 1 else "block" if blocked else "threat" if threats else ""


def _tactic(before: Position, after: Position) -> str:
    me = before.turn
    if before.rules.players == 2 or sure_winner(after) != me or winning_cells(before, me):
        return ""
    cells = len(winning_cells(after, me))
    return TRIPLE_THREAT if cells >= 3 else FREE_MOVE if winning_cells(after, turn_order(before)[2]) else ""


def _moment_with_captures(before: Position, after: Position, move: PlayedMove) -> Moment:
    """A move can then make and stop threats far from its own cell."""
    old, new = (
        [set(winning_cells(position, seat)) for seat in range(before.rules.players)] for position in (before, after)
    )
    threats = tuple(sorted(new[move.seat] - old[move.seat]))
    blocked = tuple(seat for seat in turn_order(before)[1:] if old[seat] - new[seat])
    kind = "capture" if move.pairs else _kind(threats, blocked)
    return Moment(move, kind, threats, blocked, _tactic(before, after) if threats else "")


def moments(match: Match) -> list[Moment]:
    return [moment_of(before, after) for before, after in pairwise(match.positions[match.setup :])]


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
    share: float  # of the way to a line, or in Capture to the last pair
    is_threat: bool  # or a win


def strides(match: Match) -> list[Stride]:
    def share(after: Position, seat: int) -> float:
        rules = after.rules
        if rules.captures:
            return min(1, after.captured[seat] / rules.captures)
        return (longest_lines(after)[seat] / rules.line) ** 2  # since each marker counts for more than the last

    steps = zip(moments(match), match.positions[match.setup + 1 :], strict=True)
    return [
        Stride(made.move.seat, share(after, made.move.seat), bool(made.threats) or after.winner is not None)
        for made, after in steps
    ]
