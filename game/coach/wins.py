"""Forced wins, by name."""

from dataclasses import dataclass
from enum import Enum

from game.ai.budget import Budget
from game.ai.search.deepening import UNLIMITED, Search
from game.ai.search.proof import FOURS, Prover
from game.rules import Cell, Position


class Theme(Enum):
    """The values are stored."""

    LAST_MOVE = "last move"
    FORK = "fork"
    TRIPLE_THREAT = "triple threat"
    FREE_MOVE = "free move"  # the only kind that needs the opponents to block each other
    CHAIN = "chain of fours"
    QUIET = "quiet move"


@dataclass(frozen=True)
class Win:
    seat: int
    moves: int  # of the winner's own
    theme: Theme
    key: Cell | None  # its first move, if the winner is to move

    @property
    def words(self) -> str:
        plain = {Theme.LAST_MOVE: "a win", Theme.QUIET: f"a forced win in {self.moves}"}
        return plain.get(self.theme, f"a {self.theme.value}")


def forced_win(
    position: Position, seat: int, most_moves: int, nodes: int = UNLIMITED, attack: int = FOURS
) -> Win | None:
    """The quickest that is found within `nodes`, against opponents who block each other and may do anything else."""
    if position.is_over:
        return None
    search = Search(position, Budget())
    prover = Prover(search, attack, seat, selfish=True)
    moves = prover.fastest_win(most_moves, nodes)
    if not moves:
        return None
    key = prover.key_move() if seat == position.turn else None

    def holds(attack: int, selfish: bool) -> bool:
        return bool(Prover(search, attack, seat, selfish).fastest_win(moves, nodes))

    is_trio = position.rules.players == 3
    if moves == 1:
        theme = Theme.LAST_MOVE
    elif is_trio and not holds(attack, selfish=False):
        theme = Theme.FREE_MOVE
    elif moves == 2:
        theme = Theme.TRIPLE_THREAT if is_trio else Theme.FORK
    else:
        theme = Theme.CHAIN if attack == FOURS or holds(FOURS, selfish=False) else Theme.QUIET
    return Win(seat, moves, theme, key)


def quickest_win(position: Position, seats: list[int], most_moves: int, nodes: int, attack: int = FOURS) -> Win | None:
    wins = (forced_win(position, seat, most_moves, nodes, attack) for seat in seats)
    return min(filter(None, wins), key=lambda win: win.moves, default=None)
