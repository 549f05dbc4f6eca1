"""A position of Capture as a few integers.

Every row, column and diagonal of the board is laid end to end in one long row of bits, with an unused bit after each.
A cell therefore has four bits, one in each direction, and a shift by one steps along all the lines at once.
"""

from functools import lru_cache
from typing import NamedTuple

from game.core.position import Position, markers_of
from game.core.rules import DIRECTIONS, Cell, Rules, all_cells, on_board


class BitState(NamedTuple):
    markers: tuple[int, ...]  # by seat
    captured: tuple[int, ...]
    turn: int


class Bitboard:
    """The layout of the bits for one set of rules. A *move* is the four bits of a cell."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.bit: dict[tuple[Cell, Cell], int] = {}  # by cell and direction
        cells: list[Cell | None] = []
        for down, right in DIRECTIONS:
            for row, col in all_cells(rules):
                if not on_board(rules, (row - down, col - right)):
                    while on_board(rules, (row, col)):
                        self.bit[(row, col), (down, right)] = 1 << len(cells)
                        cells.append((row, col))
                        row += down
                        col += right
                    cells.append(None)
        self.move_at = {cell: sum(self.bit[cell, way] for way in DIRECTIONS) for cell in all_cells(rules)}
        self.cell_of = {move: cell for cell, move in self.move_at.items()}
        self._has_lines = [rules.counts_lines_of(seat) for seat in range(rules.players)]
        self.everywhere = sum(self.cell_of)
        self._move_with_bit = [0, *(self.move_at[cell] if cell else 0 for cell in cells)]

    def state_of(self, position: Position) -> BitState:
        markers = [0] * self.rules.players
        for cell, seat in markers_of(position).items():
            markers[seat] |= self.move_at[cell]
        return BitState(tuple(markers), position.captured, position.turn)

    def moves_in(self, bits: int) -> list[int]:
        """The cells of which any bit is set."""
        moves = []
        while bits:
            move = self._move_with_bit[bits.bit_length()]
            moves.append(move)
            bits &= ~move
        return moves

    def empty(self, state: BitState) -> int:
        return self.everywhere ^ sum(state.markers)

    def play(self, state: BitState, move: int) -> BitState:
        markers, captured, turn = state
        own = markers[turn]
        after = list(markers)
        after[turn] = own | move
        theirs = sum(markers) ^ own
        pairs = theirs & theirs >> 1  # the lower bit of each
        taken = pairs & (move << 1 & own >> 2 | move >> 2 & own << 1)
        if taken:
            gone = sum(self.moves_in(taken | taken << 1))
            after = [bits & ~gone for bits in after]
            captured = (*captured[:turn], captured[turn] + taken.bit_count(), *captured[turn + 1 :])
        return BitState(tuple(after), captured, (turn + 1) % len(markers))

    def windows(self, state: BitState, seat: int, empty: int) -> tuple[int, int, int, int]:
        """The first bits of a seat's live windows that lack one marker, two, three and four."""
        if not self._has_lines[seat]:
            return 0, 0, 0, 0
        room = state.markers[seat] | empty
        live = room
        # The gaps of every window are counted at once, in three binary digits.
        ones = empty
        twos = 0
        fours = 0
        for step in range(1, self.rules.line):
            live &= room >> step
            gap = empty >> step
            carry = ones & gap
            ones ^= gap
            fours |= twos & carry
            twos ^= carry
        # An empty window is nobody's.
        if self.rules.line == 4:
            live &= ~fours
        elif self.rules.line == 3:
            live &= ~(ones & twos)
        lacking_few = live & ~fours
        return (
            lacking_few & ones & ~twos,
            lacking_few & twos & ~ones,
            lacking_few & twos & ones,
            live & fours & ~(ones | twos),
        )

    def gaps(self, windows: int, empty: int) -> int:
        if not windows:
            return 0
        covered = windows
        for step in range(1, self.rules.line):
            covered |= windows << step
        return covered & empty

    def winning(self, state: BitState, seat: int, lacking_one: int, offers: int, empty: int) -> int:
        """The bits on which `seat` would win, given its windows that lack one marker and its captures on offer."""
        wins = self.gaps(lacking_one, empty)
        if offers:
            needed = self.rules.captures - state.captured[seat]
            if needed == 1:
                return wins | offers
            if 2 * offers.bit_count() >= needed:  # one bit may capture on both of its sides
                wins |= sum(move for move in self.moves_in(offers) if self._taken(state, seat, move) >= needed)
        return wins

    def wins(self, state: BitState, seat: int) -> int:
        empty = self.empty(state)
        lacking_one = self.windows(state, seat, empty)[0]
        return self.winning(state, seat, lacking_one, self.offers(state, seat), empty)

    def offers(self, state: BitState, seat: int) -> int:
        own = state.markers[seat]
        taken = sum(state.markers)
        return flanking(own, taken ^ own) & self.everywhere & ~taken

    def _taken(self, state: BitState, seat: int, move: int) -> int:
        own = state.markers[seat]
        theirs = sum(state.markers) ^ own
        return (theirs & theirs >> 1 & (move << 1 & own >> 2 | move >> 2 & own << 1)).bit_count()


def flanking(own: int, theirs: int) -> int:
    """The bits beside a pair of `theirs` that has one of `own` at its other end."""
    pairs = theirs & theirs >> 1
    return (pairs & own >> 2) >> 1 | (pairs & own << 1) << 2


@lru_cache(maxsize=4)
def board_for(rules: Rules) -> Bitboard:
    return Bitboard(rules)
