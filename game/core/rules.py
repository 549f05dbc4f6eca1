"""The rules of every mode: who moves, which moves are legal, and how a game ends."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

Cell = tuple[int, int]
Line = tuple[Cell, ...]

SIDES = range(3, 21)
LINE_LENGTHS = range(3, 7)
PLAYER_COUNTS = range(2, 4)
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))


class IllegalMove(ValueError):
    """The cell is occupied or off the board, or the game is over."""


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


class Position:
    """An immutable state of play. Cells are (row, col), counted from 0 at the top left."""

    __slots__ = ("_moves", "_owners", "_rules", "_turn", "_winner")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._moves: tuple[Cell, ...] = ()
        self._owners: tuple[int | None, ...] = (None,) * (rules.rows * rules.cols)
        self._turn = 0
        self._winner: int | None = None

    @classmethod
    def arranged(cls, rules: Rules, markers: Mapping[Cell, int], turn: int) -> Position:
        """Any `markers`, as {(row, col): seat}, with `turn` to move. Its `moves` start empty."""
        position, owners = cls(rules), {}
        for cell, seat in markers.items():
            try:
                row, col = map(operator.index, cell)
            except (TypeError, ValueError):
                raise ValueError(f"a cell is a pair of whole numbers (row, col), not {cell!r}") from None
            if not on_board(rules, (row, col)):
                raise ValueError(f"{(row, col)} is off the {rules.rows}x{rules.cols} board")
            owners[row, col] = checked_seat(rules, seat)
        position._owners, position._turn = tuple(map(owners.get, all_cells(rules))), checked_seat(rules, turn)
        winners = {seat for cell, seat in owners.items() if lines_completed_by(position, cell, seat)}
        if len(winners) > 1:
            raise ValueError("no game has two winners, but two players have finished lines")
        position._winner = min(winners, default=None)
        return position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def moves(self) -> tuple[Cell, ...]:
        """The cells played, in order."""
        return self._moves

    @property
    def turn(self) -> int:
        """The seat to move. Seat 0 starts, unless the position was arranged."""
        return self._turn

    @property
    def winner(self) -> int | None:
        return self._winner

    @property
    def is_over(self) -> bool:
        """Whether somebody has won or the grid is full."""
        return self._winner is not None or None not in self._owners

    def legal_moves(self) -> tuple[Cell, ...]:
        """The empty cells, row by row; none once the game is over."""
        if self.is_over:
            return ()
        cols = self._rules.cols
        return tuple(divmod(index, cols) for index, owner in enumerate(self._owners) if owner is None)

    def play(self, cell: Cell) -> Position:
        """The position after the seat to move takes `cell`.

        A move places only the mover's marker, so only the mover can win by it. A cell that would
        complete a line for several players therefore goes to whoever takes it first.
        """
        try:
            row, col = map(operator.index, cell)
        except (TypeError, ValueError):
            raise IllegalMove(f"a move is a pair of whole numbers (row, col), not {cell!r}") from None
        rules = self._rules
        if self.is_over:
            raise IllegalMove("the game is over")
        if not on_board(rules, (row, col)):
            raise IllegalMove(f"that cell is off the {rules.rows}x{rules.cols} board")
        if self[row, col] is not None:
            raise IllegalMove("that cell is occupied")

        index = row * rules.cols + col
        after = Position(rules)
        after._turn = (self._turn + 1) % rules.players
        after._moves = (*self._moves, (row, col))
        after._owners = (*self._owners[:index], self.turn, *self._owners[index + 1 :])
        if lines_completed_by(self, (row, col), self.turn):
            after._winner = self.turn
        return after

    def __getitem__(self, cell: Cell) -> int | None:
        """The seat that holds `cell`, or None."""
        row, col = map(operator.index, cell)  # numpy's small integers would overflow below
        if not on_board(self._rules, (row, col)):
            raise IndexError(f"{cell} is off the {self._rules.rows}x{self._rules.cols} board")
        return self._owners[row * self._rules.cols + col]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._rules, self._owners, self._turn) == (other._rules, other._owners, other._turn)

    def __hash__(self) -> int:
        return hash((self._rules, self._owners, self._turn))

    def __repr__(self) -> str:
        placed = {cell: seat for cell, seat in markers_of(self).items() if cell not in self._moves}
        start = f" from {placed}" * bool(placed)
        return f"<Position {self._rules}{start} after {list(self._moves)}, seat {self._turn} to move>"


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


def markers_of(position: Position) -> dict[Cell, int]:
    """The seat on each occupied cell, row by row."""
    cols = position.rules.cols
    return {divmod(index, cols): seat for index, seat in enumerate(position._owners) if seat is not None}


def position_after(rules: Rules, moves: tuple[Cell, ...] | list[Cell]) -> Position:
    position = Position(rules)
    for cell in moves:
        position = position.play(cell)
    return position


@lru_cache(maxsize=8)
def windows(rules: Rules) -> tuple[Line, ...]:
    """Every run of `line` cells: the places where somebody could win."""
    reach = rules.line - 1
    return tuple(
        tuple((row + step * down, col + step * right) for step in range(rules.line))
        for row, col in all_cells(rules)
        for down, right in DIRECTIONS
        if on_board(rules, (row + reach * down, col + reach * right))
    )


@lru_cache(maxsize=8)
def _window_slices(rules: Rules) -> list[slice]:
    indexes = ([row * rules.cols + col for row, col in window] for window in windows(rules))
    return [slice(cells[0], cells[-1] + 1, cells[1] - cells[0]) for cells in indexes]


class LiveWindow(NamedTuple):
    """A window that somebody can still fill, since it holds the markers of one player at most."""

    cells: Line
    seat: int | None  # None while it is empty
    gaps: tuple[Cell, ...]


@lru_cache(maxsize=2)
def live_windows(position: Position) -> tuple[LiveWindow, ...]:
    owners, cols = position._owners, position.rules.cols
    found = [_live_window(cells.start, cells.step, cols, owners[cells]) for cells in _window_slices(position.rules)]
    return tuple(filter(None, found))


@lru_cache(maxsize=4096)  # a move changes few windows, so a search meets the same ones again and again
def _live_window(start: int, step: int, cols: int, held: tuple[int | None, ...]) -> LiveWindow | None:
    seats = set(held) - {None}
    if len(seats) > 1:
        return None
    window = tuple(divmod(start + offset * step, cols) for offset in range(len(held)))
    gaps = tuple(cell for cell, owner in zip(window, held, strict=True) if owner is None)
    return LiveWindow(window, seats.pop() if seats else None, gaps)


def runs_through(position: Position, cell: Cell, seat: int) -> list[Line]:
    """In each direction, the unbroken run, end to end, that a marker of `seat` on `cell` is part of."""
    rules, owners = position.rules, position._owners

    def run(down: int, right: int) -> list[Cell]:
        cells = []
        row, col = cell[0] + down, cell[1] + right
        while 0 <= row < rules.rows and 0 <= col < rules.cols and owners[row * rules.cols + col] == seat:
            cells.append((row, col))
            row, col = row + down, col + right
        return cells

    return [(*reversed(run(-down, -right)), cell, *run(down, right)) for down, right in DIRECTIONS]


def lines_completed_by(position: Position, cell: Cell, seat: int) -> list[Line]:
    return [run for run in runs_through(position, cell, seat) if len(run) >= position.rules.line]


def winning_lines(position: Position) -> list[Line]:
    """All the lines of the winner. One move may complete several; it is still one win."""
    if position.winner is None:
        return []
    cells = position.moves[-1:] or [cell for cell, seat in markers_of(position).items() if seat == position.winner]
    return list(dict.fromkeys(line for cell in cells for line in lines_completed_by(position, cell, position.winner)))


def winning_cells(position: Position, seat: int) -> list[Cell]:
    """The empty cells on which `seat` would win at once."""
    if position.is_over:
        return []
    return sorted({gaps[0] for _, owner, gaps in live_windows(position) if owner == seat and len(gaps) == 1})


def turn_order(position: Position) -> list[int]:
    """The seats in the order in which they move from here."""
    players = position.rules.players
    return [(position.turn + offset) % players for offset in range(players)]


def no_line_possible(position: Position) -> bool:
    """Whether the game must end in a draw, however it is played from here."""
    if position.is_over:
        return position.winner is None
    rules, owners = position.rules, position._owners
    empty = owners.count(None)
    moves_left = {seat: len(range(wait, empty, rules.players)) for wait, seat in enumerate(turn_order(position))}
    return not any(
        len(window.gaps) <= moves_left[position.turn if window.seat is None else window.seat]
        for window in live_windows(position)
    )
