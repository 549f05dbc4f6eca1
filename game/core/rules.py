"""The rules of a game: its board, what makes a line on it, and the one form in which rules are written down."""

import operator
import re
from dataclasses import MISSING, dataclass, fields
from functools import lru_cache

Cell = tuple[int, int]
Line = tuple[Cell, ...]

SIDES = range(3, 21)
LINE_LENGTHS = range(3, 7)
PLAYER_COUNTS = range(2, 4)
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A board of `rows` by `cols` on which `line` or more markers in a row win."""

    rows: int
    cols: int
    line: int
    players: int

    def __post_init__(self) -> None:
        limits = {"rows": SIDES, "cols": SIDES, "line": LINE_LENGTHS, "players": PLAYER_COUNTS}
        for name, allowed in limits.items():
            object.__setattr__(self, name, whole_number(getattr(self, name), allowed, name))
        if self.line > max(self.rows, self.cols):
            raise ValueError(f"a line of {self.line} does not fit a {self.rows}x{self.cols} board")

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value}' for name, value in rule_fields(self).items())})"


def rule_fields(rules: Rules) -> dict[str, int]:
    """As every JSON file, message and id holds them. `Rules(**fields)` is the reverse.

    A field at its default is left out, so that a new rule changes nothing for the games without it.
    """
    values = ((field, getattr(rules, field.name)) for field in fields(rules))
    return {field.name: value for field, value in values if value != field.default}


def optional_rules(rules: Rules) -> list[str]:
    """The fields that have a default and differ from it, each as its name and its value."""
    used = rule_fields(rules)
    return [f"{name} {used[name]}" for name in _optional_names() if name in used]


def optional_rules_in(text: str) -> dict[str, int]:
    """The reverse."""
    found = {name: re.search(rf"\b{name} +(\d{{1,3}})\b", text, re.IGNORECASE) for name in _optional_names()}
    return {name: int(value[1]) for name, value in found.items() if value}


def _optional_names() -> list[str]:
    return [field.name for field in fields(Rules) if field.default is not MISSING]


def describe(rules: Rules) -> str:
    """All but the number of players."""
    return ", ".join([f"{rules.rows}x{rules.cols}", f"{rules.line} in a row", *optional_rules(rules)])


def describe_fully(rules: Rules) -> str:
    return f"{describe(rules)}, {rules.players} players"


def on_board(rules: Rules, cell: Cell) -> bool:
    return 0 <= cell[0] < rules.rows and 0 <= cell[1] < rules.cols


def distance(first: Cell, second: Cell) -> int:
    """In steps across, down or diagonally."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def whole_number(value: int, allowed: range, name: str) -> int:
    """`value` as a plain int, be it one of numpy's."""
    if not hasattr(value, "__index__") or value not in allowed:
        raise ValueError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {value!r}")
    return operator.index(value)


def checked_seat(rules: Rules, seat: int) -> int:
    return whole_number(seat, range(rules.players), "a seat")


def all_cells(rules: Rules) -> list[Cell]:
    return [(row, col) for row in range(rules.rows) for col in range(rules.cols)]


@lru_cache(maxsize=8)
def windows(rules: Rules) -> tuple[slice, ...]:
    """Every run of `line` cells, as a slice of the board's cells taken row by row. Whoever fills one has a line."""
    reach, found = rules.line - 1, []
    for row, col in all_cells(rules):
        for down, right in DIRECTIONS:
            if on_board(rules, (row + reach * down, col + reach * right)):
                start, step = row * rules.cols + col, down * rules.cols + right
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
