"""The lab's switches, and the moves that they let the textbook's searches try."""

from collections import defaultdict
from dataclasses import dataclass

from game.ai.evaluation import PAIR_WORTH
from game.ai.minimax import Evaluation
from game.ai.terms import BUILT_IN, seat_weights
from game.core.lines import captures_on_offer, live_windows, winning_cells
from game.core.player import Weights
from game.core.position import Position, seat_after, turn_order
from game.core.rules import Cell


@dataclass(frozen=True)
class Switches:
    depth: int = 3
    width: int | None = 3  # the moves tried at each node; None is all
    prunes: bool = True
    orders: bool = True
    maxn: bool = False  # in place of minimax. It cannot prune.
    weights: Weights = BUILT_IN

    @property
    def has_alpha_beta(self) -> bool:
        return self.prunes and not self.maxn


def narrowed_moves(root: Position, switches: Switches, own: Evaluation | None, position: Position) -> list[Cell]:
    """Winning cells, and then the moves that look best to the weights or to a student's `own` evaluation.

    Without ordering, the same moves come row by row. So neither that nor pruning changes minimax's value.
    """
    judge = position.turn if switches.maxn else root.turn
    is_last_choice = len(position.moves) == len(root.moves) + switches.depth - 1
    if own is None:
        looks = _changes(position, judge, switches.weights)
    elif switches.width or (switches.orders and not is_last_choice):
        looks = {cell: own(position.play(cell), judge) for cell in position.legal_moves()}
    else:
        looks = dict.fromkeys(position.legal_moves(), 0)  # ordering the leaves would evaluate each of them twice
    sign = -1 if position.turn == judge else 1
    # At full width the previous player's cells are tried anyway, and it is mostly the next player who must block them.
    seats = turn_order(position)[: None if switches.width else 2]
    urgent = [winning_cells(position, seat) for seat in seats]
    moves = sorted(
        position.legal_moves(), key=lambda cell: ([cell not in cells for cells in urgent], sign * looks[cell])
    )
    moves = moves[: switches.width]
    if not switches.orders:
        return sorted(moves)
    if not is_last_choice and not (switches.width and any(urgent)):
        # A threat looks better than it is, since the reply blocks it.
        moves.sort(key=lambda move: len(winning_cells(position.play(move), position.turn)) == 1)
    return moves


def _changes(position: Position, me: int, weights: Weights) -> dict[Cell, float]:
    """What each move would add to the evaluation. This is far quicker than evaluating every move."""
    mover, worth = position.turn, weights.worth
    by_seat = seat_weights(weights, position.rules.players, me, seat_after(position, 1))
    change = defaultdict[Cell, float](float)
    for _, seat, gaps in live_windows(position):
        before = 0 if seat is None else by_seat[seat] * worth[len(gaps)]
        after = by_seat[mover] * worth[len(gaps) - 1] if seat in (None, mover) else 0
        for cell in gaps:
            change[cell] += after - before
    for cell, pairs in captures_on_offer(position, mover).items():  # roughly, since the windows that open are left out
        change[cell] += by_seat[mover] * PAIR_WORTH * len(pairs)
    return change
