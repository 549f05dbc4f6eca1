"""The cells that would win at once, and whose job it is to block them."""

from dataclasses import dataclass
from functools import lru_cache

from game.core.lines import winning_cells
from game.core.modes import cell_words, marker
from game.core.position import Position, turn_order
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


def warning(position: Position) -> str:
    """What the player to move most needs to know about the threats; empty if there are none."""
    found = threats(position)
    if not found:
        return ""
    first, rules = found[0], position.rules
    seat = first.seats[0]
    name, others = marker(rules, seat), " and ".join(marker(rules, other) for other in first.seats[1:])
    if seat == position.turn:
        return f"You win at {cell_words(first.cell)}" + (f", and get there before {others}." if others else ".")

    cells = [threat.cell for threat in found if seat in threat.seats]
    blockers = turn_order(position).index(seat)
    wins = f"{name} wins at {' or '.join(map(cell_words, cells[:3]))}"
    if len(cells) > blockers:
        return f"{wins}: too many to block."
    if blockers == 1:
        return f"{wins} unless you block it." + (f" So would {others}, but {name} is first." if others else "")
    neighbour = marker(rules, turn_order(position)[1])
    return f"{wins} unless you " + (f"or {neighbour} block it." if len(cells) == 1 else f"and {neighbour} block both.")
