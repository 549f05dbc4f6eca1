"""What the powers with charges do. Each effect lists the ways in which it can be used in a position.

No power ever ends a game: the last blow is always a move.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core.match import STAGE_SEAT
from game.core.position import Change, Position, changed, markers_of, pairs_taken, seat_after
from game.core.rules import Cell, all_cells, distance

Picks = tuple[Cell, ...]  # the cells that the player points at, in their order


class Option(NamedTuple):
    """One way of using a power."""

    picks: Picks = ()
    cells: Mapping[Cell, int | None] = {}  # each with its new owner
    gains: Mapping[int, int] = {}  # in pairs, by seat
    turn: int = STAGE_SEAT  # the seat that moves next


Effect = Callable[[Position], Iterator[Option]]


def change_by(position: Position, name: str, seat: int, option: Option) -> Change | None:
    """Returns the step that a match holds for an option, or None if it would change nothing or end the game."""
    change = _as_change(position, name, seat, option)
    after = _position_after(position, change)
    if after.is_over or after == position:
        return None
    return change


def would_end_the_game(position: Position, option: Option) -> bool:
    return _position_after(position, _as_change(position, "", STAGE_SEAT, option)).is_over


def _as_change(position: Position, name: str, seat: int, option: Option) -> Change:
    cells = tuple((cell, owner) for cell, owner in option.cells.items() if position[cell] != owner)
    pairs = tuple(count + option.gains.get(other, 0) for other, count in enumerate(position.captured))
    return Change(name, seat, cells, pairs, option.turn)


def _position_after(position: Position, change: Change) -> Position:
    """A change that cannot be made, such as the theft of a pair that is not there, does nothing."""
    try:
        return changed(position, change)
    except ValueError:
        return position


def extra_marker(position: Position) -> Iterator[Option]:
    for cell in position.legal_moves():
        yield _with_captures(position, Option(picks=(cell,), cells={cell: STAGE_SEAT}))


def move_and_skip(position: Position) -> Iterator[Option]:
    for option in extra_marker(position):
        yield option._replace(turn=seat_after(position, 2))


def slide(position: Position) -> Iterator[Option]:
    return _exchanges(position, _mine(position), position.legal_moves())


def push(position: Position) -> Iterator[Option]:
    return _exchanges(position, _theirs(position), position.legal_moves())


def swap(position: Position) -> Iterator[Option]:
    return _exchanges(position, _mine(position), _theirs(position))


def convert(position: Position) -> Iterator[Option]:
    mine = _mine(position)
    for cell in _theirs(position):
        if any(distance(cell, own) == 1 for own in mine):
            yield _with_captures(position, Option(picks=(cell,), cells={cell: STAGE_SEAT}))


def remove(position: Position) -> Iterator[Option]:
    for cell in _theirs(position):
        yield Option(picks=(cell,), cells={cell: None})


def trade(position: Position) -> Iterator[Option]:
    for cell in _mine(position):
        yield Option(picks=(cell,), cells={cell: None}, gains={STAGE_SEAT: 1})


def lasso(position: Position) -> Iterator[Option]:
    for pair in _touching(_theirs(position), _theirs(position)):
        yield Option(picks=pair, cells=dict.fromkeys(pair), gains={STAGE_SEAT: 1})


def quake(position: Position) -> Iterator[Option]:
    theirs = _theirs(position)
    for row, col in all_cells(position.rules):
        shaken = [cell for cell in theirs if abs(cell[0] - row) + abs(cell[1] - col) <= 1]
        yield Option(picks=((row, col),), cells=dict.fromkeys(shaken), gains={STAGE_SEAT: len(shaken) // 2})


def steal(position: Position) -> Iterator[Option]:
    for cell, owner in markers_of(position).items():
        if owner != STAGE_SEAT:
            yield Option(picks=(cell,), gains={STAGE_SEAT: 1, owner: -1})


def _mine(position: Position) -> list[Cell]:
    return [cell for cell, seat in markers_of(position).items() if seat == STAGE_SEAT]


def _theirs(position: Position) -> list[Cell]:
    return [cell for cell, seat in markers_of(position).items() if seat != STAGE_SEAT]


def _touching(first: Sequence[Cell], second: Sequence[Cell]) -> Iterator[tuple[Cell, Cell]]:
    return ((one, other) for one in first for other in second if distance(one, other) == 1)


def _exchanges(position: Position, first: Sequence[Cell], second: Sequence[Cell]) -> Iterator[Option]:
    for one, other in _touching(first, second):
        option = Option(picks=(one, other), cells={one: position[other], other: position[one]})
        yield _with_captures(position, option)


def _with_captures(position: Position, option: Option) -> Option:
    """However a marker of the player's comes to a cell, it captures as a move there would."""
    arrival = next((cell for cell, owner in option.cells.items() if owner == STAGE_SEAT), None)
    if arrival is None:
        return option
    if any(owner not in (None, STAGE_SEAT) for owner in option.cells.values()):  # A swapped marker may be trapped too.
        before_arrival = Option(cells={**option.cells, arrival: None})
        position = _position_after(position, _as_change(position, "", STAGE_SEAT, before_arrival))
    pairs = pairs_taken(position, arrival, STAGE_SEAT)
    emptied = dict.fromkeys(cell for pair in pairs for cell in pair.cells)
    return option._replace(cells={**option.cells, **emptied}, gains={STAGE_SEAT: len(pairs)})
