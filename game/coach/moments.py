"""What each move achieved."""

from dataclasses import dataclass
from functools import lru_cache

from game.ai import sure_winner
from game.core.lines import threats_made_and_stopped, winning_cells
from game.core.match import Match
from game.core.position import PlayedMove, Position, move_between, turn_order
from game.core.rules import Cell

KINDS = ("fork", "block", "threat", "capture")  # as the rooms' protocol has them
TRIPLE_THREAT = "triple threat"
FREE_MOVE = "free move"
TACTICS = (TRIPLE_THREAT, FREE_MOVE)


@dataclass(frozen=True)
class Moment:
    move: PlayedMove
    kind: str = ""
    threats: tuple[Cell, ...] = ()  # the winning cells that the move made
    blocked: tuple[int, ...] = ()  # the seats that would have won on its cell
    tactic: str = ""  # by which it wins a game of three

    @property
    def name(self) -> str:
        """The name by which its label, its sound and its points are looked up."""
        return self.tactic or self.kind


@lru_cache(maxsize=64)
def moment_of(before: Position, after: Position) -> Moment:
    move = move_between(before, after)
    if after.winner is not None:
        return Moment(move, "capture" if move.pairs else "")
    threats, blocked = threats_made_and_stopped(before, after)
    kind = "capture" if move.pairs else _kind(threats, blocked)
    return Moment(move, kind, threats, blocked, _tactic(before, after) if threats else "")


def _kind(threats: tuple[Cell, ...], blocked: tuple[int, ...]) -> str:
    if len(threats) > 1:
        return "fork"
    if blocked:
        return "block"
    return "threat" if threats else ""


def _tactic(before: Position, after: Position) -> str:
    me = before.turn
    if before.rules.players == 2 or sure_winner(after) != me or winning_cells(before, me):
        return ""
    if len(winning_cells(after, me)) >= 3:
        return TRIPLE_THREAT
    previous = turn_order(before)[2]
    return FREE_MOVE if winning_cells(after, previous) else ""


def moment_at(match: Match, number: int) -> Moment:
    """Returns what a step achieved, which must be a move."""
    return moment_of(*match.positions[number : number + 2])


def moments(match: Match) -> list[Moment]:
    """Returns what each move after the set-up achieved."""
    numbers = range(match.setup, len(match.steps))
    return [moment_at(match, number) for number in numbers if isinstance(match.steps[number], PlayedMove)]
