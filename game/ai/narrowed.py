"""The textbook search with the lab's switches: other weights, fewer moves, no ordering, no pruning."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from game.ai.evaluation import BUILT_IN, evaluate_with, seat_weights
from game.ai.minimax import Minimax
from game.core.lines import live_windows, winning_cells
from game.core.player import Weights
from game.core.position import Position, turn_order
from game.core.rules import Cell


@dataclass(frozen=True)
class Switches:
    depth: int = 3
    width: int | None = 3  # the moves tried at each node; None is all
    prunes: bool = True
    orders: bool = True
    weights: Weights = BUILT_IN


class Narrowed(Minimax):
    def __init__(self, root: Position, switches: Switches) -> None:
        super().__init__(root.turn, partial(evaluate_with, switches.weights))
        self.switches = switches
        self._last_choice = len(root.moves) + switches.depth - 1  # the moves made before the deepest choice

    def can_cut_off(self, alpha: float, beta: float) -> bool:
        return self.switches.prunes and super().can_cut_off(alpha, beta)

    def moves_to_try(self, position: Position) -> list[Cell]:
        """Without ordering, the same moves come row by row. So no switch but depth and width changes the value."""
        moves = best_looking(position, self.me, self.switches.weights)[: self.switches.width]
        if not self.switches.orders:
            return sorted(moves)
        if len(position.moves) < self._last_choice:  # a threat looks better than it is, since the reply blocks it
            moves.sort(key=lambda move: len(winning_cells(position.play(move), position.turn)) == 1)
        return moves


def best_looking(position: Position, me: int, weights: Weights) -> list[Cell]:
    """Wins, then blocks of the next player, then the moves by their value to `me`: up for me, down for the others."""
    mover, following, *_ = turn_order(position)
    by_seat, worth = seat_weights(weights, position.rules.players, me, following), weights.worth
    change = defaultdict[Cell, float](float)  # of the evaluation: far quicker than evaluating every move
    for _, seat, gaps in live_windows(position):
        before = 0 if seat is None else by_seat[seat] * worth[len(gaps)]
        after = by_seat[mover] * worth[len(gaps) - 1] if seat in (None, mover) else 0
        for cell in gaps:
            change[cell] += after - before
    wins, blocks = winning_cells(position, mover), winning_cells(position, following)
    sign = -1 if mover == me else 1
    return sorted(position.legal_moves(), key=lambda cell: (cell not in wins, cell not in blocks, sign * change[cell]))
