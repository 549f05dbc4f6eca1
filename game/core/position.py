"""A state of play: which moves are legal, what a move changes, and when a game ends."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NoReturn

from game.core.drawing import as_svg, as_text
from game.core.rules import Cell, Rules, all_cells, checked_seat, on_board, windows_by_cell

Owners = tuple[int | None, ...]  # the seat on each cell, row by row


class IllegalMove(ValueError):
    """The cell is occupied or off the board, or the game is over."""


class Position:
    """An immutable state of play. Cells are (row, col), counted from 0 at the top left."""

    __slots__ = ("_moves", "_owners", "_rules", "_turn", "_winner")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._moves: tuple[Cell, ...] = ()
        self._owners: Owners = (None,) * (rules.rows * rules.cols)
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
        winners = {seat for cell, seat in owners.items() if _has_line_through(position, cell)}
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
        after._turn = seat_after(self, 1)
        after._moves = (*self._moves, (row, col))
        after._owners = (*self._owners[:index], self.turn, *self._owners[index + 1 :])
        if _has_line_through(after, (row, col)):
            after._winner = self.turn
        return after

    def __getitem__(self, cell: Cell) -> int | None:
        """The seat that holds `cell`, or None."""
        try:
            row, col = map(operator.index, cell)  # numpy's small integers would overflow below
        except TypeError:
            raise TypeError("write position[row, col], with two whole numbers in one pair of brackets") from None
        if not on_board(self._rules, (row, col)):
            size = f"{self._rules.rows}x{self._rules.cols}"
            raise IndexError(f"{cell} is off the {size} board. Cells are (row, col), counted from 0")
        return self._owners[row * self._rules.cols + col]

    def __setitem__(self, cell: Cell, seat: object) -> NoReturn:
        raise TypeError("a position cannot be changed: position.play((row, col)) returns the next one")

    def __str__(self) -> str:
        return as_text(self._rules, self._owners)

    def _repr_svg_(self) -> str:
        """A notebook shows this."""
        return as_svg(self._rules, self._owners, self._moves[-1:])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._rules, self._owners, self._turn) == (other._rules, other._owners, other._turn)

    def __hash__(self) -> int:
        return hash((self._rules, self._owners, self._turn))

    def __repr__(self) -> str:
        placed = {cell: seat for cell, seat in markers_of(self).items() if cell not in self._moves}
        start = f" from {placed}" if placed else ""
        return f"<Position {self._rules}{start} after {list(self._moves)}, seat {self._turn} to move>"


@dataclass(frozen=True)
class PlayedMove:
    seat: int
    cell: Cell
    changed: tuple[Cell, ...]  # every cell on which it put a marker or took one away, its own among them


def move_between(before: Position, after: Position) -> PlayedMove:
    pairs = enumerate(zip(before._owners, after._owners, strict=True))
    changed = tuple(divmod(index, before.rules.cols) for index, (old, new) in pairs if old != new)
    return PlayedMove(before.turn, after.moves[-1], changed)


def owners_of(position: Position) -> Owners:
    return position._owners


def markers_of(position: Position) -> dict[Cell, int]:
    """The seat on each occupied cell, row by row."""
    cols = position.rules.cols
    return {divmod(index, cols): seat for index, seat in enumerate(position._owners) if seat is not None}


def position_after(rules: Rules, moves: tuple[Cell, ...] | list[Cell]) -> Position:
    position = Position(rules)
    for cell in moves:
        position = position.play(cell)
    return position


def seat_after(position: Position, moves: int) -> int:
    """Whose turn it is so many moves on."""
    return (position.turn + moves) % position.rules.players


def turn_order(position: Position) -> list[int]:
    """The seats in the order in which they move from here."""
    return [seat_after(position, moves) for moves in range(position.rules.players)]


def _has_line_through(position: Position, cell: Cell) -> bool:
    owners, line, seat = position._owners, position.rules.line, position[cell]
    return any(owners[window].count(seat) == line for window in windows_by_cell(position.rules)[cell])
