"""A board whose empty cells show their own numbers, as most tutorials print one."""

import math
import re

from game.core.rules import SIDES

CELLS_ONLY = re.compile(r"[\dABCXO.\s|,;:_+()\[\]-]+")
CELL = re.compile(r"\d+|[ABCXO.]")


def numbered_rows(lines: list[str]) -> list[str] | None:
    """With "." for an empty cell. None unless it is a square in which every number is in its own place."""
    drawn = [cells for line in lines if CELLS_ONLY.fullmatch(line) and (cells := CELL.findall(line))]
    cells = [cell for row in drawn for cell in row]
    side = math.isqrt(len(cells))
    is_square = side in SIDES and list(map(len, drawn)) in ([side] * side, [side * side])
    numbers = {index: cell for index, cell in enumerate(cells) if cell.isdigit()}
    if not (is_square and numbers) or "." in cells:
        return None
    upwards = [(side - 1 - index // side) * side + index % side + 1 for index in range(len(cells))]  # as on a keypad
    orders = (range(len(cells)), range(1, len(cells) + 1), upwards)
    if not any(all(cell.lstrip("0") == str(order[at]).lstrip("0") for at, cell in numbers.items()) for order in orders):
        return None
    marks = "".join("." if cell.isdigit() else cell for cell in cells)
    return [marks[start : start + side] for start in range(0, len(marks), side)]
