"""A board whose empty cells show their own numbers, as most tutorials print one."""

import math
import re
from collections.abc import Sequence

from game.core.rules import SIDES

CELLS_ONLY = re.compile(r"[\dABCXO.\s|,;:_+()\[\]-]+")
CELL = re.compile(r"\d+|[ABCXO.]")


def numbered_rows(lines: list[str]) -> list[str] | None:
    """The rows, with "." for an empty cell. None unless the board is a square in which each number is in its cell."""
    drawn = [CELL.findall(line) for line in lines if CELLS_ONLY.fullmatch(line)]
    drawn = [row for row in drawn if row]
    cells = [cell for row in drawn for cell in row]
    side = math.isqrt(len(cells))
    is_square = side in SIDES and list(map(len, drawn)) in ([side] * side, [side * side])
    numbers = {index: cell for index, cell in enumerate(cells) if cell.isdigit()}
    if not (is_square and numbers) or "." in cells:
        return None
    upwards = [(side - 1 - index // side) * side + index % side + 1 for index in range(len(cells))]  # as on a keypad

    def follows(order: Sequence[int]) -> bool:
        return all(cell.lstrip("0") == str(order[index]).lstrip("0") for index, cell in numbers.items())

    if not any(map(follows, (range(len(cells)), range(1, len(cells) + 1), upwards))):
        return None
    marks = "".join("." if cell.isdigit() else cell for cell in cells)
    return [marks[start : start + side] for start in range(0, len(marks), side)]
