"""Limited attention: which of the people's lines a ranked player fails to notice on one move.

The idea is from models of how people play such games (van Opheusden and others): a player drops
some features of the board at random, and then searches what is left. Every move is a new draw, and
no oversight is certain, so no trick can be learned by heart.
"""

import random
from collections.abc import Collection, Iterator

from game.ai.rows import Row
from game.core.lines import live_windows
from game.core.position import Position, markers_of
from game.core.rules import distance

# By rank: the odds of overlooking a four and a three that are solid, straight and beside the last move.
ODDS = {
    1: (0.48, 1.5),
    2: (0.33, 0.9),
    3: (0.22, 0.6),
    4: (0.14, 0.42),
    5: (0.085, 0.3),
    6: (0.045, 0.22),
    7: (0.015, 0.16),
    8: (0.0, 0.115),
    9: (0.0, 0.08),
    10: (0.0, 0.055),
}


# What makes a line harder or easier to see, as factors of those odds.
GAPPED = 2.0
DIAGONAL = 1.5
FAR = 1.5
NEAR = 2  # cells from the last move
ALONE = 0.15  # a player's only line has nothing to hide behind, so just laying five in a row seldom wins


def overlooked_rows(position: Position, people: Collection[int], rank: int, rng: random.Random) -> tuple[Row, ...]:
    """What the player to move does not notice. It always sees its own lines, and those of other computers."""
    rows = _rows_of(position, set(people) - {position.turn})
    return tuple(row for row in rows if rng.random() < chance_to_overlook(row, position, rank))


def chance_to_overlook(row: Row, position: Position, rank: int) -> float:
    four, three = ODDS[rank]
    odds = four if len(row.markers) == position.rules.line - 1 else three
    if row.is_gapped:
        odds *= GAPPED
    if row.is_diagonal:
        odds *= DIAGONAL
    if all(distance(cell, last) > NEAR for cell in row.markers for last in position.moves[-1:]):
        odds *= FAR
    if list(markers_of(position).values()).count(row.seat) == len(row.markers):
        odds *= ALONE
    return odds / (1 + odds)


def _rows_of(position: Position, seats: set[int]) -> Iterator[Row]:
    """Each row once, by its fullest window, although it may lie in several."""
    found: list[Row] = []
    threatening = (window for window in live_windows(position) if window.seat in seats and len(window.gaps) <= 2)
    for cells, seat, gaps in sorted(threatening, key=lambda window: len(window.gaps)):
        if seat is not None and not any(row.overlaps(cells) for row in found):
            found.append(Row(seat, tuple(cell for cell in cells if cell not in gaps), cells))
            yield found[-1]
