"""Starting positions. No two are alike, so no stage can be won by rote."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from game.arcade.turns import SEAT
from game.core.lines import captures_on_offer, live_windows
from game.core.modes import MARKERS
from game.core.position import Position
from game.core.rules import Cell, Rules, all_cells, distance

SCATTER = 3  # cells, by which a marker that is dealt may stray from the middle
FLAG_SPACING = 2  # cells, so that no two flags touch


def drawn(grid: str) -> dict[Cell, int]:
    """The markers in a grid of letters and dots."""
    rows = enumerate(grid.split())
    letters = {(row, col): letter for row, line in rows for col, letter in enumerate(line)}
    return {cell: MARKERS[3].index(letter) for cell, letter in letters.items() if letter != "."}


def scattered_flags(rules: Rules, count: int, rng: random.Random) -> tuple[Cell, ...]:
    """No flag is on the edge, where its holder would be too hard to capture."""
    inner = [(row, col) for row, col in all_cells(rules) if 0 < row < rules.rows - 1 and 0 < col < rules.cols - 1]
    while True:
        flags: list[Cell] = []
        for cell in rng.sample(inner, len(inner)):
            if all(distance(cell, flag) >= FLAG_SPACING for flag in flags):
                flags.append(cell)
        if len(flags) >= count:  # An unlucky start leaves no room for the last ones.
            return tuple(flags[:count])


def dealt(rules: Rules, fixed: Mapping[Cell, int], seats: Sequence[int], rng: random.Random) -> dict[Cell, int]:
    """Adds a marker for each of `seats` around the middle, where nobody can capture or threaten at once."""
    middle = (rules.rows // 2, rules.cols // 2)
    cells = sorted(all_cells(rules), key=lambda cell: distance(cell, middle) + SCATTER * rng.random())
    markers = dict(fixed)
    for seat in seats:
        markers = _with_one_more(rules, markers, cells, seat)
    return markers


def with_every_line_blocked(rules: Rules, markers: Mapping[Cell, int], rng: random.Random) -> dict[Cell, int]:
    """Adds opponents' markers until the player can make no line without moving or taking one."""
    blocked = dict(markers)
    for dealt_so_far in range(rules.rows * rules.cols):
        windows = live_windows(Position.arranged(rules, blocked, SEAT))
        open_lines = Counter(gap for window in windows if window.seat in (None, SEAT) for gap in window.gaps)
        if not open_lines:
            break
        cells = sorted(open_lines, key=lambda cell: -open_lines[cell] - SCATTER * rng.random())
        blocked = _with_one_more(rules, blocked, cells, seat=1 + dealt_so_far % (rules.players - 1))
    return blocked


def _with_one_more(rules: Rules, markers: dict[Cell, int], cells: Sequence[Cell], seat: int) -> dict[Cell, int]:
    tries = (markers | {cell: seat} for cell in cells if cell not in markers)
    return next((tried for tried in tries if _is_quiet(Position.arranged(rules, tried, SEAT))), markers)


def _is_quiet(position: Position) -> bool:
    can_capture = any(captures_on_offer(position, seat) for seat in range(position.rules.players))
    return not can_capture and all(len(window.gaps) > 2 for window in live_windows(position))
