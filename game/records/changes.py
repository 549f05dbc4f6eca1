"""The lines under "Changes:" in our record, such as `after 7: Glide by A; 4 4 empty, 4 5 A; pairs 1 0 0; A to move`."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.match import Match
from game.core.modes import cell_name, marker
from game.core.position import Change
from game.core.rules import Cell, on_board
from game.records.common import RecordError, play, quoted, seat_named
from game.system.plain import plain

CELL = re.compile(r"(\d{1,2}) (\d{1,2}) (empty|[abcxo])", re.IGNORECASE)
CHANGE = re.compile(
    r"after (?P<moves>\d{1,5}) ?: ?(?P<name>[^;]{1,40}) by (?P<seat>[abcxo]) ?;(?P<cells>[^;]*); ?"
    r"pairs(?P<pairs>(?: \d{1,2}){2,3}) ?; ?(?P<turn>[abcxo]) to move",
    re.IGNORECASE,
)
NO_CELLS = "no cells"
EXAMPLE = "after 7: Glide by A; 4 4 empty, 4 5 A; pairs 1 0 0; A to move"


class _ReadChange(NamedTuple):
    line: int
    moves_before: int
    change: Change


def written(match: Match) -> Iterator[str]:
    rules = match.rules
    moves = 0
    for change in match.steps[match.setup :]:
        if not isinstance(change, Change):
            moves += 1
            continue
        cells = (f"{cell_name(cell)} {'empty' if seat is None else marker(rules, seat)}" for cell, seat in change.cells)
        parts = (
            f"  after {moves}: {change.name} by {marker(rules, change.seat)}",
            ", ".join(cells) or NO_CELLS,
            f"pairs {' '.join(map(str, change.pairs))}",
            f"{marker(rules, change.turn)} to move",
        )
        yield "; ".join(parts)


def play_with(match: Match, cells: Sequence[tuple[int, Cell]], lines: Sequence[tuple[int, str]]) -> None:
    """Plays the moves, each with the number of its line, and makes each change where it belongs among them."""
    due = deque(_read(match, number, line) for number, line in lines if line.strip())

    def make_changes_after(moves: int) -> None:
        while due and due[0].moves_before == moves:
            number, _, change = due.popleft()
            try:
                match.change(change)
            except ValueError as error:
                raise RecordError(f"line {number}: {error}") from None

    make_changes_after(0)
    for made, (number, cell) in enumerate(cells, start=1):
        play(match, cell, number)
        make_changes_after(made)
    if due:
        raise RecordError(f"line {due[0].line}: this change is out of order, or comes after more moves than there are")


def _read(match: Match, number: int, line: str) -> _ReadChange:
    rules = match.rules
    no_change = RecordError(f'line {number}: {quoted(line)} is not a change like "{EXAMPLE}"')
    found = CHANGE.fullmatch(" ".join(line.split()))
    if not found:
        raise no_change
    listed = [] if found["cells"].strip().lower() == NO_CELLS else found["cells"].split(",")
    cells = [CELL.fullmatch(part.strip()) for part in listed]
    if not all(cells):
        raise no_change
    owners = []
    for cell in filter(None, cells):
        row, col, letter = cell.groups()
        owner = None if letter.lower() == "empty" else seat_named(letter, rules, number)
        owners.append(((int(row) - 1, int(col) - 1), owner))
    if not all(on_board(rules, cell) for cell, _ in owners):
        raise RecordError(f"line {number}: a cell of this change is off the board")
    seat = seat_named(found["seat"], rules, number)
    turn = seat_named(found["turn"], rules, number)
    pairs = tuple(map(int, found["pairs"].split()))
    return _ReadChange(number, int(found["moves"]), Change(plain(found["name"]), seat, tuple(owners), pairs, turn))
