"""The cells that would win at once, and whose job it is to block them."""

from dataclasses import dataclass
from functools import lru_cache

from game.ai import sure_winner
from game.coach.remarks import Advice, listed, say
from game.core.lines import captures_on_offer, winning_cells
from game.core.position import Position, pairs_needed, seat_after, turn_order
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


@lru_cache(maxsize=4)
def one_step_from_winning(position: Position) -> frozenset[int]:
    """Returns the seats that have a winning cell, or lack only one pair."""
    last_pairs = {seat for seat in turn_order(position) if pairs_needed(position, seat) == 1}
    return frozenset(last_pairs | {seat for threat in threats(position) for seat in threat.seats})


@lru_cache(maxsize=4)
def is_match_point(position: Position) -> bool:
    """Whether somebody lacks only one pair, or can no longer be stopped."""
    return sure_winner(position) is not None or any(pairs_needed(position, seat) == 1 for seat in turn_order(position))


def warning(position: Position) -> Advice:
    """Says what the player to move most needs to know about the threats, if there are any."""
    found = threats(position)
    if not found:
        return Advice()
    seat, *later = found[0].seats
    cells = [threat.cell for threat in found if seat in threat.seats]
    blockers = turn_order(position).index(seat)
    if blockers == 0:
        words = "You win {cells}, and get there before {later}." if later else "You win {cells}."
        cells = cells[:1]
    elif captures_on_offer(position, position.turn) or (len(cells) > blockers and sure_winner(position) is None):
        words = "{seat} wins {cells} unless that is blocked, or spoiled by a capture."
    elif len(cells) > blockers:
        words = "{seat} wins {cells}: too many to block."
    elif blockers == 1:
        words = "{seat} wins {cells} unless you block it."
        if later:
            words += " So would {later}, but {seat} is first."
    elif len(cells) == 1:
        words = "{seat} wins {cells} unless you or {next} block it."
    else:
        words = "{seat} wins {cells} unless you and {next} block both."
    remark = say(words, seat=seat, cells=cells, later=listed(later), next=seat_after(position, 1))
    return Advice(remark, is_warning=blockers > 0)
