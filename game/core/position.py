"""A state of play: which moves are legal, what a move changes, and when a game ends."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from game.core.drawing import as_svg, as_text
from game.core.rules import Cell, Rules, all_cells, checked_seat, flanks, on_board, whole_number, windows_by_cell

Owners = tuple[int | None, ...]  # the seat on each cell, row by row


class IllegalMove(ValueError):
    """The cell is occupied or off the board, or the game is over."""


class Position:
    """An immutable state of play. Cells are (row, col), counted from 0 at the top left."""

    __slots__ = ("_captured", "_moves", "_owners", "_rules", "_turn", "_winner")

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._moves: tuple[Cell, ...] = ()
        self._owners: Owners = (None,) * (rules.rows * rules.cols)
        self._captured = (0,) * rules.players
        self._turn = 0
        self._winner: int | None = None

    @classmethod
    def arranged(
        cls, rules: Rules, markers: Mapping[Cell, int], turn: int, captured: Iterable[int] | None = None
    ) -> Position:
        """Sets out any `markers`, as {(row, col): seat}, and pairs `captured` by seat, with `turn` to move.

        The position has no moves.
        """
        position = cls(rules)
        owners = {}
        for cell, seat in markers.items():
            try:
                row, col = map(operator.index, cell)
            except (TypeError, ValueError):
                raise ValueError(f"a cell is a pair of whole numbers (row, col), not {cell!r}") from None
            if not on_board(rules, (row, col)):
                raise ValueError(f"{(row, col)} is off the {rules.rows}x{rules.cols} board")
            owners[row, col] = checked_seat(rules, seat)
        position._owners = tuple(map(owners.get, all_cells(rules)))
        position._turn = checked_seat(rules, turn)
        if captured is not None:
            position._captured = _checked_pairs(rules, captured)
        position._winner = _only_winner(position, owners)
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
    def captured(self) -> tuple[int, ...]:
        """The pairs that each seat has taken."""
        return self._captured

    @property
    def winner(self) -> int | None:
        return self._winner

    @property
    def is_over(self) -> bool:
        """Whether somebody has won or the grid is full."""
        return self._winner is not None or None not in self._owners

    def legal_moves(self) -> tuple[Cell, ...]:
        """Returns the empty cells, row by row, or none once the game is over."""
        if self.is_over:
            return ()
        cols = self._rules.cols
        return tuple(divmod(index, cols) for index, owner in enumerate(self._owners) if owner is None)

    def play(self, cell: Cell) -> Position:
        """Returns the position after the seat to move takes `cell`.

        A move places only the mover's marker, and taking markers away makes no line, so only the mover can win by it.
        A cell that would win for several players therefore goes to whoever takes it first.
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
        after._captured = self._captured
        if rules.captures and (pairs := _pairs_flanked(self, index, self.turn)):
            taken = {number for first, second, _ in pairs for number in (first, second)}
            after._owners = tuple(None if number in taken else owner for number, owner in enumerate(after._owners))
            after._captured = tuple(
                old + len(pairs) if seat == self.turn else old for seat, old in enumerate(self._captured)
            )
        if _has_line_through(after, (row, col)) or 0 < rules.captures <= after._captured[self.turn]:
            after._winner = self.turn
        return after

    def __getitem__(self, cell: Cell) -> int | None:
        """Returns the seat that holds `cell`, or None."""
        try:
            row, col = cell
            row = operator.index(row)  # numpy's small integers would overflow below
            col = operator.index(col)
        except TypeError:
            raise TypeError("write position[row, col], with two whole numbers in one pair of brackets") from None
        rules = self._rules
        if 0 <= row < rules.rows and 0 <= col < rules.cols:  # A student's evaluation spends most of its time here.
            return self._owners[row * rules.cols + col]
        raise IndexError(f"{cell} is off the {rules.rows}x{rules.cols} board. Cells are (row, col), counted from 0")

    def __setitem__(self, cell: Cell, seat: object) -> NoReturn:
        raise TypeError("a position cannot be changed: position.play((row, col)) returns the next one")

    def __str__(self) -> str:
        return as_text(self._rules, self._owners, self._captured)

    def _repr_svg_(self) -> str:
        """A notebook shows this."""
        return as_svg(self._rules, self._owners, self._captured, self._moves[-1:])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._state() == other._state()

    def __hash__(self) -> int:
        return hash(self._state())

    def _state(self) -> tuple[object, ...]:
        return self._rules, self._owners, self._turn, self._captured

    def __repr__(self) -> str:
        placed = {cell: seat for cell, seat in markers_of(self).items() if cell not in self._moves}
        start = f" from {placed}" if placed else ""
        return f"<Position {self._rules}{start} after {list(self._moves)}, seat {self._turn} to move>"


class Pair(NamedTuple):
    """Two markers that a move captures."""

    cells: tuple[Cell, Cell]
    seats: tuple[int, int]
    flank: Cell  # the mover's marker beyond them


@dataclass(frozen=True)
class Change:
    """What something other than a move does to a position, as a power does in the arcade."""

    name: str
    seat: int  # whose doing it is
    cells: tuple[tuple[Cell, int | None], ...]  # each with its new owner
    pairs: tuple[int, ...]  # that each seat then has
    turn: int


def changed(position: Position, change: Change) -> Position:
    """Returns the position after a change. It has no moves, since none lead to it."""
    rules = position.rules
    owners = list(position._owners)
    for (row, col), seat in change.cells:
        owners[row * rules.cols + col] = seat
    after = Position(rules)
    after._owners = tuple(owners)
    after._turn = change.turn
    if rules.captures:
        after._captured = _checked_pairs(rules, change.pairs)
    after._winner = _only_winner(after, [cell for cell, seat in change.cells if seat is not None])
    return after


def _only_winner(position: Position, cells: Iterable[Cell]) -> int | None:
    """Returns the seat that has its pairs, or a line through one of the markers on `cells`."""
    rules = position.rules
    winners = {position[cell] for cell in cells if _has_line_through(position, cell)}
    winners |= {seat for seat, pairs in enumerate(position.captured) if 0 < rules.captures <= pairs}
    if len(winners) > 1:
        how = "have won" if rules.captures else "have finished lines"
        raise ValueError(f"no game has two winners, but two players {how}")
    return winners.pop() if winners else None


@dataclass(frozen=True)
class PlayedMove:
    seat: int
    cell: Cell
    pairs: tuple[Pair, ...] = ()  # that it took off the board


Step = PlayedMove | Change  # what leads from one position of a game to the next


def move_between(before: Position, after: Position) -> PlayedMove:
    return PlayedMove(before.turn, after.moves[-1], pairs_taken(before, after.moves[-1], before.turn))


def pairs_taken(position: Position, cell: Cell, seat: int) -> tuple[Pair, ...]:
    """Returns the pairs that `seat` would capture by playing the empty `cell`."""
    cols = position.rules.cols
    owners = position._owners
    return tuple(
        Pair(
            cells=(divmod(first, cols), divmod(second, cols)),
            seats=(owners[first] or 0, owners[second] or 0),  # Neither is None, which the type cannot say.
            flank=divmod(flank, cols),
        )
        for first, second, flank in _pairs_flanked(position, cell[0] * cols + cell[1], seat)
    )


def _pairs_flanked(position: Position, index: int, seat: int) -> list[tuple[int, int, int]]:
    """The rule of capture: exactly two markers of other players, of one or of both, between two of the mover's."""
    owners = position._owners
    not_theirs = (None, seat)
    return [
        (first, second, flank)
        for first, second, flank in flanks(position.rules)[index]
        if owners[flank] == seat and owners[first] not in not_theirs and owners[second] not in not_theirs
    ]


def _checked_pairs(rules: Rules, captured: Iterable[int]) -> tuple[int, ...]:
    counts = tuple(captured) if isinstance(captured, Iterable) else ()
    if len(counts) != rules.players:
        raise ValueError(f"captured must hold a number of pairs for each of the {rules.players} seats")
    most = rules.captures + 7 if rules.captures else 0  # The winning move may take a pair in each direction.
    return tuple(whole_number(pairs, range(most + 1), "a number of pairs") for pairs in counts)


def owners_of(position: Position) -> Owners:
    return position._owners


def markers_of(position: Position) -> dict[Cell, int]:
    """Returns the seat on each occupied cell, row by row."""
    cols = position.rules.cols
    return {divmod(index, cols): seat for index, seat in enumerate(position._owners) if seat is not None}


def position_after(rules: Rules, moves: tuple[Cell, ...] | list[Cell]) -> Position:
    position = Position(rules)
    for cell in moves:
        position = position.play(cell)
    return position


def most_moves_left(position: Position) -> float:
    """A capture frees cells, so with that rule the empty ones set no limit."""
    return math.inf if position.rules.captures else len(position.legal_moves())


def pairs_needed(position: Position, seat: int) -> float:
    """Returns the pairs that a seat still needs to win, which is infinite in a game without captures."""
    return position.rules.captures - position.captured[seat] if position.rules.captures else math.inf


def seat_after(position: Position, moves: int) -> int:
    """Returns whose turn it is so many moves on."""
    return (position.turn + moves) % position.rules.players


def turn_order(position: Position) -> list[int]:
    """Returns the seats in the order in which they move from here."""
    return [seat_after(position, moves) for moves in range(position.rules.players)]


def _has_line_through(position: Position, cell: Cell) -> bool:
    rules = position.rules
    seat = position[cell]
    if not rules.counts_lines_of(seat):
        return False
    return any(position._owners[window].count(seat) == rules.line for window in windows_by_cell(rules)[cell])
