"""The moves of Capture that have a purpose which a person can see. A rank plays no others."""

from game.core.lines import captures_on_offer, live_windows
from game.core.position import Position, owners_of, turn_order
from game.core.rules import Cell, distance, flanks

REACH = 2  # a marker that lies further from the others of its line does not look like a part of it


def plain_moves(position: Position) -> set[Cell]:
    """The moves that a beginner thinks of: they capture, build a line, or block one that is two moves from a win."""
    rules = position.rules
    found = set(captures_on_offer(position, position.turn))
    for cells, seat, gaps in live_windows(position):
        is_long = len(gaps) <= 2
        if seat == position.turn or (seat is not None and is_long):
            markers = [cell for cell in cells if cell not in gaps]
            for row, col in gaps:
                is_inside = 0 < row < rules.rows - 1 and 0 < col < rules.cols - 1
                if (is_inside or is_long) and any(distance((row, col), marker) <= REACH for marker in markers):
                    found.add((row, col))
    return found


def moves_about_pairs(position: Position) -> set[Cell]:
    """The moves that threaten a pair, or take the cell on which another player would capture one."""
    owners = owners_of(position)
    flanks_by_cell = flanks(position.rules)
    not_theirs = (None, position.turn)
    threats = set()
    for row, col in position.legal_moves():
        for first, second, beyond in flanks_by_cell[row * position.rules.cols + col]:
            if owners[first] not in not_theirs and owners[second] not in not_theirs and owners[beyond] is None:
                threats.add((row, col))
    return threats | {cell for seat in turn_order(position)[1:] for cell in captures_on_offer(position, seat)}
