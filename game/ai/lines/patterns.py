"""What a marker would make along one direction, looked up from the cells on either side of it.

The names come from five in a row and hold for any line length. A *four* is one marker short of a
line, so it has a winning cell. An *open four* has two. An *open three* is one marker short of an
open four. A *fork* is any move that makes two winning cells at once, and a *triple threat* three.

A pattern's *key* is a number in base 3, with one digit for each of the `line - 1` cells on either
side, nearest first.
"""

from itertools import combinations
from typing import NamedTuple

from game.ai.evaluation import WINDOW_WORTH
from game.ai.lines.backend import Ints

# The digits of a key. An empty cell is 0.
OWN = 1
BLOCKED = 2  # by another's marker, or by the edge of the board

# Threats are counted in separate bit fields. Sums over directions or cells then still count each
# kind, and a greater threat compares greater.
OPEN_THREE = 1
FOUR = 1 << 16  # one for each winning cell made
FORK = 2 * FOUR
TRIPLE = 3 * FOUR
WINNING = 1 << 32


class Patterns(NamedTuple):
    """Tables by key, for a player and an empty cell."""

    gain: Ints  # the score gained by taking the cell
    loss: Ints  # the score lost if an opponent takes it
    threat: Ints  # what taking it threatens
    need: Ints  # the fewest markers that complete a line through it, this one included


OUT_OF_REACH = 99  # as a need: no window through the cell is live
GAIN_OF_A_THREE = WINDOW_WORTH[2] - WINDOW_WORTH[3]  # the least that a move gains if it makes one


def pattern_tables(line: int) -> Patterns:
    sides = [_open_stretch(key, line - 1) for key in range(3 ** (line - 1))]
    # Cells behind a blocker do not matter, so few patterns are really different.
    distinct = set(sides)
    judged = {second: {first: _judge(first, second, line) for first in distinct} for second in distinct}
    rows = {second: list(zip(*(judged[second][first] for first in sides), strict=True)) for second in distinct}
    tables = Patterns([], [], [], [])
    for second in sides:
        for table, values in zip(tables, rows[second], strict=True):
            table.extend(values)
    return tables


def _open_stretch(key: int, reach: int) -> str:
    """One side's cells up to the first blocker, nearest first: "1" for a marker, "0" for a gap."""
    digits = "".join(str(key // 3**distance % 3) for distance in range(reach))
    return digits.partition(str(BLOCKED))[0]


def _judge(first: str, second: str, line: int) -> tuple[int, int, int, int]:
    """The four table entries for a marker between these two stretches."""
    cells = first[::-1] + "1" + second
    empty = ~int(cells, 2)
    gaps = [empty & (((1 << line) - 1) << start) for start in range(len(cells) - line + 1)]  # a bit set per window
    lacking = [gap.bit_count() for gap in gaps]
    loss = sum(WINDOW_WORTH[count + 1] for count in lacking if count + 1 < line)
    gain = sum(WINDOW_WORTH[count] for count in lacking) - loss
    need = min(lacking, default=OUT_OF_REACH) + 1

    threat = 0
    if need == 1:
        threat = WINNING
    elif need == 2:
        threat = FOUR * len({gap for gap in gaps if gap.bit_count() == 1})
    elif need == 3 and any(a & b for a, b in combinations({gap for gap in gaps if gap.bit_count() == 2}, 2)):
        threat = OPEN_THREE
    return gain, loss, threat, need
