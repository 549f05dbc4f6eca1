"""The rules of a game: its board, what makes a line on it, and the one form in which rules are written down."""

import operator
from dataclasses import dataclass, fields
from functools import lru_cache

Cell = tuple[int, int]
Line = tuple[Cell, ...]

SIDES = range(3, 21)
LINE_LENGTHS = range(3, 7)
PLAYER_COUNTS = range(2, 4)
PAIR_COUNTS = range(11)
ENDLESS_PAIRS = 99  # more than an arcade stage leaves the time for, so that pairs alone never end one
NO_FIRST_LINES = "no lines for the first player"
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A board of `rows` by `cols` on which `line` or more markers in a row win, and so do `captures` pairs."""

    rows: int
    cols: int
    line: int
    players: int
    captures: int = 0  # with 0, nothing is captured
    no_first_lines: bool = False  # The first seat's lines count for nothing, as in an arcade stage with another goal.

    def __post_init__(self) -> None:
        limits = {"rows": SIDES, "cols": SIDES, "line": LINE_LENGTHS, "players": PLAYER_COUNTS, "captures": PAIR_COUNTS}
        if self.captures == ENDLESS_PAIRS:
            limits["captures"] = range(ENDLESS_PAIRS + 1)
        for name, allowed in limits.items():
            object.__setattr__(self, name, whole_number(getattr(self, name), allowed, name))
        if self.line > max(self.rows, self.cols):
            raise ValueError(f"a line of {self.line} does not fit a {self.rows}x{self.cols} board")
        if self.no_first_lines and not self.needs_a_goal:
            raise ValueError("everybody's lines count, except in an arcade stage")

    @property
    def needs_a_goal(self) -> bool:
        """Whether these are an arcade stage's rules, which make no game by themselves."""
        return self.captures == ENDLESS_PAIRS

    def counts_lines_of(self, seat: int | None) -> bool:
        return not (self.no_first_lines and seat == 0)

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value}' for name, value in rule_fields(self).items())})"


def rule_fields(rules: Rules) -> dict[str, int]:
    """Returns the rules as every JSON file, message and id holds them. `Rules(**fields)` is the reverse.

    A field at its default is left out, so that a new rule changes nothing for the games without it.
    """
    values = ((field, getattr(rules, field.name)) for field in fields(rules))
    return {field.name: value for field, value in values if value != field.default}


def pairs_to_win_words(rules: Rules) -> str:
    return "1 pair" if rules.captures == 1 else f"{rules.captures} pairs"


def goal_words(rules: Rules) -> str:
    line = f"{rules.line} in a row"
    return f"{line} or {pairs_to_win_words(rules)}" if rules.captures else line


def capture_hint(rules: Rules) -> str:
    """Says how to capture, or nothing in a game without captures."""
    if not rules.captures:
        return ""
    whose = ", even one of each opponent's," if rules.players == 3 else ""
    return f"Trap two markers{whose} between two of yours to take them."


def describe(rules: Rules) -> str:
    """Words all of the rules but the number of players."""
    return f"{rules.rows}x{rules.cols}, {goal_words(rules)}"


def describe_fully(rules: Rules) -> str:
    words = f"{describe(rules)}, {rules.players} players"
    return f"{words}, {NO_FIRST_LINES}" if rules.no_first_lines else words


def on_board(rules: Rules, cell: Cell) -> bool:
    return 0 <= cell[0] < rules.rows and 0 <= cell[1] < rules.cols


def distance(first: Cell, second: Cell) -> int:
    """Counts the steps between two cells, across, down or diagonally."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def whole_number(value: int, allowed: range, name: str) -> int:
    """Returns `value` as a plain int, even if it is one of numpy's."""
    if not hasattr(value, "__index__") or value not in allowed:
        raise ValueError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {value!r}")
    return operator.index(value)


def checked_seat(rules: Rules, seat: int) -> int:
    return whole_number(seat, range(rules.players), "a seat")


def all_cells(rules: Rules) -> list[Cell]:
    return [(row, col) for row in range(rules.rows) for col in range(rules.cols)]


@lru_cache(maxsize=8)
def windows(rules: Rules) -> tuple[slice, ...]:
    """Returns every run of `line` cells, as a slice of the board's cells row by row. Whoever fills one has a line."""
    reach = rules.line - 1
    found = []
    for row, col in all_cells(rules):
        for down, right in DIRECTIONS:
            if on_board(rules, (row + reach * down, col + reach * right)):
                start = row * rules.cols + col
                step = down * rules.cols + right
                found.append(slice(start, start + reach * step + 1, step))
    return tuple(found)


@lru_cache(maxsize=8)
def windows_by_cell(rules: Rules) -> dict[Cell, list[slice]]:
    cells = all_cells(rules)
    through: dict[Cell, list[slice]] = {cell: [] for cell in cells}
    for window in windows(rules):
        for cell in cells[window]:
            through[cell].append(window)
    return through


@lru_cache(maxsize=8)
def flanks(rules: Rules) -> tuple[tuple[tuple[int, int, int], ...], ...]:
    """Numbers the next three cells in each direction from each cell, row by row. A marker there may capture two."""
    rays = [(sign * down, sign * right) for down, right in DIRECTIONS for sign in (1, -1)] if rules.captures else []

    def from_cell(row: int, col: int) -> tuple[tuple[int, int, int], ...]:
        here = row * rules.cols + col
        on_the_board = [(down, right) for down, right in rays if on_board(rules, (row + 3 * down, col + 3 * right))]
        steps = [down * rules.cols + right for down, right in on_the_board]
        return tuple((here + step, here + 2 * step, here + 3 * step) for step in steps)

    return tuple(from_cell(*cell) for cell in all_cells(rules))
