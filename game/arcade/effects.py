"""What the powers do. Each effect lists the ways in which it can be used, given a number that grows with its level."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from game.arcade.turns import SEAT
from game.core.position import Position, markers_of
from game.core.rules import DIRECTIONS, SIDES, Cell, Rules, on_board

Picks = tuple[Cell, ...]  # the cells that the player points at, in their order
Way = tuple[int, int]  # one step down and to the right

WAYS: tuple[Way, ...] = (*DIRECTIONS, *((-down, -right) for down, right in DIRECTIONS))
SQUARE_WAYS = tuple(way for way in WAYS if 0 in way)  # across and down


class Use(NamedTuple):
    """One way of using a power."""

    picks: Picks
    cells: Mapping[Cell, int | None]  # each with its new owner
    pairs: int = 0  # that the power itself captures. A marker of the player's that arrives may capture more.


Effect = Callable[[Position, int], Iterator[Use]]


def extra_marker(position: Position, touches: int) -> Iterator[Use]:
    mine = own_markers(position)
    for cell in position.legal_moves():
        if touching(cell, mine) >= touches:
            yield Use((cell,), {cell: SEAT})


def convert(position: Position, touches: int) -> Iterator[Use]:
    mine = own_markers(position)
    for cell in _theirs(position):
        if touching(cell, mine) >= touches:
            yield Use((cell,), {cell: SEAT})


def remove(position: Position, touches: int) -> Iterator[Use]:
    for use in convert(position, touches):
        yield Use(use.picks, dict.fromkeys(use.picks))


def slide(position: Position, level: int) -> Iterator[Use]:
    mine = own_markers(position)
    if level < 3:
        return _slides(position, mine, reach=2 if level == 1 else max(SIDES))
    return (Use((start, end), {start: None, end: SEAT}) for start in mine for end in position.legal_moves())


def push(position: Position, reach: int) -> Iterator[Use]:
    return _slides(position, _theirs(position), reach)


def swap(position: Position, level: int) -> Iterator[Use]:
    theirs = _theirs(position)
    ways = SQUARE_WAYS if level == 1 else WAYS
    for own in own_markers(position):
        for way in ways:
            for other in islice(_ray(position.rules, own, way), 1 if level < 3 else None):
                if other in theirs:
                    yield Use((own, other), {own: position[other], other: SEAT})


def leap(position: Position, most: int) -> Iterator[Use]:
    theirs = _theirs(position)
    for own in own_markers(position):
        for way in WAYS:
            row, beyond = _row_from(position, theirs, own, way)
            if 1 <= len(row) <= most and beyond and position[beyond] is None:
                yield Use((own, beyond), {**dict.fromkeys((own, *row)), beyond: SEAT}, len(row) // 2)


def hook(position: Position, level: int) -> Iterator[Use]:
    """The path from the new marker to another of the player's turns once, at either of the two that it captures."""
    theirs = _theirs(position)
    mine = own_markers(position)

    def pairs_beside(cell: Cell) -> Iterator[Sequence[Cell]]:
        for way in SQUARE_WAYS if level == 1 else WAYS:
            first = _step(cell, way)
            if first not in theirs:
                continue
            for turned in _bends(way, is_square=level < 3):
                for second in (_step(first, way), _step(first, turned)):
                    if second in theirs and _step(second, turned) in mine:
                        yield first, second

    return _captures(position, pairs_beside)


def net(position: Position, most: int) -> Iterator[Use]:
    return _row_captures(position, range(3, most + 1), lambda beyond: beyond is not None and position[beyond] == SEAT)


def pin(position: Position, most: int) -> Iterator[Use]:
    return _row_captures(position, range(2, most + 1), lambda beyond: beyond is None)


def touching(cell: Cell, markers: set[Cell]) -> int:
    """Counts those of the markers that stand on the eight cells around a cell."""
    return sum(_step(cell, way) in markers for way in WAYS)


def _row_captures(position: Position, lengths: range, closes: Callable[[Cell | None], bool]) -> Iterator[Use]:
    theirs = _theirs(position)

    def rows_beside(cell: Cell) -> Iterator[Sequence[Cell]]:
        for way in WAYS:
            row, beyond = _row_from(position, theirs, cell, way)
            if len(row) in lengths and closes(beyond):
                yield row

    return _captures(position, rows_beside)


def _captures(position: Position, rows_beside: Callable[[Cell], Iterator[Sequence[Cell]]]) -> Iterator[Use]:
    """Like a move, the marker that is placed captures in every direction at once. Each two markers make a pair."""
    for cell in position.legal_moves():
        if taken := dict.fromkeys(marker for row in rows_beside(cell) for marker in row):
            yield Use((cell,), {cell: SEAT, **taken}, len(taken) // 2)


def _slides(position: Position, markers: set[Cell], reach: int) -> Iterator[Use]:
    held = markers_of(position)
    for start in markers:
        for way in WAYS:
            free = takewhile(lambda cell: cell not in held, _ray(position.rules, start, way))
            for end in islice(free, reach):
                yield Use((start, end), {start: None, end: held[start]})


def _row_from(position: Position, theirs: set[Cell], start: Cell, way: Way) -> tuple[list[Cell], Cell | None]:
    """The opponents' markers that follow `start` without a gap, and the cell after them, unless that is the edge."""
    row: list[Cell] = []
    for cell in _ray(position.rules, start, way):
        if cell not in theirs:
            return row, cell
        row.append(cell)
    return row, None


def _bends(way: Way, is_square: bool) -> list[Way]:
    down, right = way
    if is_square:
        return [(right, -down), (-right, down)]
    return [other for other in WAYS if other not in (way, (-down, -right))]


def _ray(rules: Rules, start: Cell, way: Way) -> Iterator[Cell]:
    cell = _step(start, way)
    while on_board(rules, cell):
        yield cell
        cell = _step(cell, way)


def _step(cell: Cell, way: Way) -> Cell:
    return cell[0] + way[0], cell[1] + way[1]


def own_markers(position: Position) -> set[Cell]:
    return {cell for cell, seat in markers_of(position).items() if seat == SEAT}


def _theirs(position: Position) -> set[Cell]:
    return {cell for cell, seat in markers_of(position).items() if seat != SEAT}
