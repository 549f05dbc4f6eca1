"""The lines under "Changes:" in our record, such as `after 7: Glide by A; 4 4 empty, 4 5 A; pairs 1 0 0; A to move`."""

import re
from collections import deque
from collections.abc import Iterator, Sequence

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


def written(match: Match) -> Iterator[str]:
    rules, moves = match.rules, 0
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
    due = deque((number, *_read(match, number, line)) for number, line in lines if line.strip())
    for made in range(len(cells) + 1):
        while due and due[0][1] == made:
            number, _, change = due.popleft()
            try:
                match.change(change)
            except ValueError as error:
                raise RecordError(f"line {number}: {error}") from None
        for number, cell in cells[made : made + 1]:
            play(match, cell, number)
    if due:
        raise RecordError(f"line {due[0][0]}: this change is out of order, or comes after more moves than there are")


def _read(match: Match, number: int, line: str) -> tuple[int, Change]:
    rules, found = match.rules, CHANGE.fullmatch(" ".join(line.split()))
    listed = found["cells"].split(",") if found and found["cells"].strip().lower() != NO_CELLS else []
    cells = [cell for part in listed if (cell := CELL.fullmatch(part.strip()))]
    if not found or len(cells) < len(listed):
        example = "after 7: Glide by A; 4 4 empty, 4 5 A; pairs 1 0 0; A to move"
        raise RecordError(f'line {number}: {quoted(line)} is not a change like "{example}"')
    owners = tuple(
        ((int(cell[1]) - 1, int(cell[2]) - 1), None if len(cell[3]) > 1 else seat_named(cell[3], rules, number))
        for cell in cells
    )
    if not all(on_board(rules, cell) for cell, _ in owners):
        raise RecordError(f"line {number}: a cell of this change is off the board")
    seat, turn = (seat_named(found[part], rules, number) for part in ("seat", "turn"))
    return int(found["moves"]), Change(
        plain(found["name"]), seat, owners, tuple(map(int, found["pairs"].split())), turn
    )
