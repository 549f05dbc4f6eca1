"""The cells that would win at once, and whose job it is to block them."""

from dataclasses import dataclass
from functools import lru_cache

from game.ai.capture.board import board_for
from game.ai.capture.proof import gifts_after
from game.coach.remarks import Advice, listed, say
from game.core.lines import winning_cells
from game.core.position import Position, seat_after, turn_order
from game.core.rules import Cell


@dataclass(frozen=True)
class Threat:
    cell: Cell
    seats: tuple[int, ...]  # who would win there; the first gets there first


@lru_cache(maxsize=16)
def threats(position: Position) -> tuple[Threat, ...]:
    seats: dict[Cell, list[int]] = {}
    for seat in turn_order(position):
        for cell in winning_cells(position, seat):
            seats.setdefault(cell, []).append(seat)
    return tuple(Threat(cell, tuple(owners)) for cell, owners in seats.items())


@lru_cache(maxsize=16)
def sure_winner(position: Position) -> int | None:
    """Who wins within a round, as long as nobody lets an earlier player win."""
    if not threats(position):
        return position.winner
    order = turn_order(position)
    mine, *theirs = (set(winning_cells(position, seat)) for seat in order)
    if mine:
        return order[0]
    if position.rules.captures:
        board = board_for(position.rules)
        state = board.state_of(position)
        gifts = min(gifts_after(board, state, move) for move in board.moves_in(board.empty(state)))
        return (None, order[-1], order[1])[gifts]
    if len(theirs[0]) > 1:
        return order[1]
    spare_blockers = len(theirs) - len(theirs[0])
    return order[2] if len(theirs) == 2 and len(theirs[1] - theirs[0]) > spare_blockers else None


def warning(position: Position) -> Advice:
    """What the player to move most needs to know about the threats. Its remark is empty if there are none."""
    found = threats(position)
    if not found:
        return Advice()
    seat, *later = found[0].seats
    cells = [threat.cell for threat in found if seat in threat.seats]
    blockers = turn_order(position).index(seat)
    if blockers == 0:
        words = "You win {cells}, and get there before {later}." if later else "You win {cells}."
        cells = cells[:1]
    elif position.rules.captures:
        words = "{seat} wins {cells} unless that is blocked, or spoiled by a capture."
    elif len(cells) > blockers:
        words = "{seat} wins {cells}: too many to block."
    elif blockers == 1:
        words = "{seat} wins {cells} unless you block it." + (
            " So would {later}, but {seat} is first." if later else ""
        )
    elif len(cells) == 1:
        words = "{seat} wins {cells} unless you or {next} block it."
    else:
        words = "{seat} wins {cells} unless you and {next} block both."
    remark = say(words, seat=seat, cells=cells, later=listed(later), next=seat_after(position, 1))
    return Advice(remark, is_warning=blockers > 0)
