"""The rules and what is forced under them, written plainly. It imports nothing of the game."""

from functools import cache
from typing import NamedTuple

WAYS = ((0, 1), (1, 0), (1, 1), (1, -1))
DEFENCES_SAMPLED = 3


class Board(NamedTuple):
    rows: int
    cols: int
    line: int
    players: int
    pairs_to_win: int
    markers: dict
    pairs: tuple
    turn: int
    winner: int | None = None


@cache
def windows(rows, cols, line):
    runs = (
        [(row + step * down, col + step * right) for step in range(line)]
        for row in range(rows)
        for col in range(cols)
        for down, right in WAYS
    )
    return [run for run in runs if all(0 <= row < rows and 0 <= col < cols for row, col in run)]


@cache
def windows_through(rows, cols, line):
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    return {cell: [run for run in windows(rows, cols, line) if cell in run] for cell in cells}


def empty_cells(board):
    cells = () if board.winner is not None else windows_through(*board[:3])
    return [cell for cell in cells if cell not in board.markers]


def taken_by(board, cell, seat):
    """Returns the cells of the pairs that a marker there would capture."""
    taken, owner = [], board.markers.get
    for down, right in (*WAYS, *((-down, -right) for down, right in WAYS)) if board.pairs_to_win else ():
        if owner(first := (cell[0] + down, cell[1] + right), seat) != seat:
            second, flank = (first[0] + down, first[1] + right), (first[0] + 2 * down, first[1] + 2 * right)
            if owner(second, seat) != seat and owner(flank) == seat:
                taken += [first, second]
    return taken


def play(board, cell):
    assert cell in windows_through(*board[:3]) and cell not in board.markers and board.winner is None, "illegal"
    seat = board.turn
    taken = taken_by(board, cell, seat)
    markers = {spot: owner for spot, owner in board.markers.items() if spot not in taken} | {cell: seat}
    pairs = tuple(count + len(taken) // 2 if other == seat else count for other, count in enumerate(board.pairs))
    has_line = any(all(markers.get(spot) == seat for spot in run) for run in windows_through(*board[:3])[cell])
    has_won = has_line or 0 < board.pairs_to_win <= pairs[seat]
    return board._replace(
        markers=markers, pairs=pairs, turn=(seat + 1) % board.players, winner=seat if has_won else None
    )


def gaps(board, seat, most):
    """Returns the empty cells of the windows that `seat` could fill with at most so many markers."""
    own = {cell for cell, owner in board.markers.items() if owner == seat}
    found = set()
    runs = {id(run): run for cell in own for run in windows_through(*board[:3])[cell]}
    for run in runs.values():
        if len(missing := [cell for cell in run if cell not in own]) <= most and not board.markers.keys() & missing:
            found.update(missing)
    return found


def captures(board, seat):
    cells = empty_cells(board) if board.pairs_to_win else ()
    return {cell: len(taken) // 2 for cell in cells if (taken := taken_by(board, cell, seat))}


def winning_cells(board, seat):
    if board.winner is not None:
        return set()
    needed = board.pairs_to_win - board.pairs[seat]
    return gaps(board, seat, 1) | {cell for cell, pairs in captures(board, seat).items() if pairs >= needed}


def is_small(board):
    return not board.pairs_to_win and len(empty_cells(board)) <= 9


def forces(board, seat, moves, rng=None, guide=None):
    """Whether `seat` wins within so many of its `moves`, against opponents who win and stop each other if they can.

    With `rng`, more than a round from the end only a sample of the defences is tried. A `guide` then names the
    attacker's move, where the win is too long to look for.
    """
    if board.winner is not None or not empty_cells(board):
        return board.winner == seat
    if winning_cells(board, board.turn):
        return board.turn == seat
    if board.turn == seat:
        tries = empty_cells(board) if moves > 1 else ()
        if moves > 1 and not is_small(board):
            tries = [guide(board)] if guide else [cell for cell in tries if winning_cells(play(board, cell), seat)]
        return any(cell and forces(play(board, cell), seat, moves - 1, rng, guide) for cell in tries)
    return _beats_every_defence(board, seat, moves, rng, guide)


def _beats_every_defence(board, seat, moves, rng, guide):
    following = (board.turn + 1) % board.players
    threats = winning_cells(board, seat)
    pressing = winning_cells(board, following)
    first = sorted(threats | pressing | captures(board, board.turn).keys())
    rest = [] if pressing else sorted(set(empty_cells(board)) - set(first))  # nothing else stops the next player
    if rng and not is_small(board) and (moves > 1 or len(rest) > 100):
        near = sorted(gaps(board, seat, 2) & set(rest))
        rest = [*rng.sample(near, min(len(near), DEFENCES_SAMPLED - 1)), *rng.sample(rest, min(len(rest), 1))]
    else:
        near = gaps(board, seat, 2)
        rest.sort(key=lambda cell: cell not in near)
    is_stuck = following != seat
    for cell in (*first, *rest):
        after = play(board, cell)
        if following == seat or not winning_cells(after, following):
            is_stuck = False
            if not forces(after, seat, moves, rng, guide):
                return False
    return _beats_every_defence(board, seat, moves, None, guide) if is_stuck and rng else not is_stuck  # a poor sample
