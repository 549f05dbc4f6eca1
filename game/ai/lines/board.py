"""The search's own mutable board. A move updates scores and threats only along its four lines.

A cell is the number `row * cols + col`. What is kept per player and cell is found at the *spot*
`seat * cells + cell`.
"""

import random
from functools import lru_cache
from typing import NamedTuple

from game.ai.lines.backend import INTERPRETED, Backend, Ints, hot
from game.ai.lines.patterns import BLOCKED, GAIN_OF_A_THREE, OWN, Patterns, pattern_tables
from game.core.position import Position, markers_of
from game.core.rules import DIRECTIONS, Rules, all_cells, on_board

EMPTY = -1
NO_CELL = -1


class Geometry(NamedTuple):
    """Each cell's *links*: the cells close enough to share a window with it."""

    first_link: Ints  # by cell; its links end where the next cell's begin
    cell: Ints  # by link
    direction: Ints
    digit: Ints  # the power of 3 at which the linked cell's key sees this one
    own_digit: Ints  # and at which this one's sees the linked cell
    signatures: Ints  # by spot: a random number, for Zobrist hashing


class Board(NamedTuple):
    players: int
    cells: int
    geometry: Geometry
    patterns: Patterns
    owner: Ints  # by cell
    keys: Ints  # by 4 * spot + direction. A taken cell's entries rest until it is empty again.
    gain: Ints  # by spot: the patterns' gain, summed over the directions
    threat: Ints  # by spot: the patterns' threat, likewise
    all_threats: Ints  # by seat: `threat`, summed over the empty cells
    score: Ints  # by seat
    signature: Ints  # one number that stands for all the markers


@hot
def place(board: Board, cell: int, seat: int) -> None:
    board.owner[cell] = seat
    _spread(board, cell, seat, 1)


@hot
def lift(board: Board, cell: int) -> None:
    """Take back the latest `place`."""
    _spread(board, cell, board.owner[cell], -1)
    board.owner[cell] = EMPTY


@hot
def _spread(board: Board, cell: int, mover: int, sign: int) -> None:
    """Add (sign 1) or remove (sign -1) the effects of a marker."""
    first_link, linked_cell, direction, digit, _, signatures = board.geometry
    gain_of, loss_of, threat_of, _ = board.patterns
    owner = board.owner
    keys = board.keys
    gain = board.gain
    threat = board.threat
    board.signature[0] ^= signatures[mover * board.cells + cell]
    links = range(first_link[cell], first_link[cell + 1])

    for seat in range(board.players):
        base = seat * board.cells
        if seat == mover:
            step = sign * OWN
            board.score[seat] += sign * gain[base + cell]
        else:
            step = sign * BLOCKED
            for slot in range(4 * (base + cell), 4 * (base + cell) + 4):
                board.score[seat] -= sign * loss_of[keys[slot]]

        all_change = -sign * threat[base + cell]
        for link in links:
            other = linked_cell[link]
            if owner[other] == EMPTY:
                spot = base + other
                slot = 4 * spot + direction[link]
                old = keys[slot]
                new = old + step * digit[link]
                keys[slot] = new
                gain[spot] += gain_of[new] - gain_of[old]
                if threat_of[new] != threat_of[old]:
                    change = threat_of[new] - threat_of[old]
                    threat[spot] += change
                    all_change += change
        board.all_threats[seat] += all_change


@hot
def could_complete(board: Board, cell: int, seat: int, moves: int) -> bool:
    """Whether `seat` could complete a line through the empty `cell` within `moves`."""
    spot = seat * board.cells + cell
    if moves <= 3 and board.gain[spot] < GAIN_OF_A_THREE:  # settles most cells at a glance
        return False
    need = board.patterns.need
    keys = board.keys
    slot = 4 * spot
    return min(need[keys[slot]], need[keys[slot + 1]], need[keys[slot + 2]], need[keys[slot + 3]]) <= moves


def board_of(position: Position, backend: Backend = INTERPRETED) -> Board:
    rules = position.rules
    board = _empty_board(rules, backend)
    put = backend.version_of(place)
    for (row, col), seat in markers_of(position).items():
        put(board, row * rules.cols + col, seat)
    return board


def _empty_board(rules: Rules, backend: Backend) -> Board:
    geometry, patterns, keys, gain, threat = _fixed_parts(rules, backend)
    cells = rules.rows * rules.cols
    players = rules.players
    return Board(
        players=players,
        cells=cells,
        geometry=geometry,
        patterns=patterns,
        owner=backend.ints([EMPTY] * cells),
        keys=backend.ints(keys * players),
        gain=backend.ints(gain * players),
        threat=backend.ints(threat * players),
        all_threats=backend.ints([sum(threat)] * players),
        score=backend.zeros(players),
        signature=backend.zeros(1),
    )


@lru_cache(maxsize=8)
def _fixed_parts(rules: Rules, backend: Backend) -> tuple[Geometry, Patterns, Ints, Ints, Ints]:
    """The tables, and one player's keys, gains and threats on the empty board."""
    reach = rules.line - 1
    geometry = Geometry([0], [], [], [], [], [])
    keys = []
    for row, col in all_cells(rules):
        for direction, (down, right) in enumerate(DIRECTIONS):
            key = 0
            for side, sign in enumerate((-1, 1)):
                for distance in range(reach):
                    other = (row + sign * (distance + 1) * down, col + sign * (distance + 1) * right)
                    if not on_board(rules, other):
                        key += BLOCKED * 3 ** (side * reach + distance)
                        break
                    geometry.cell.append(other[0] * rules.cols + other[1])
                    geometry.direction.append(direction)
                    geometry.digit.append(3 ** ((1 - side) * reach + distance))
                    geometry.own_digit.append(3 ** (side * reach + distance))
            keys.append(key)
        geometry.first_link.append(len(geometry.cell))
    # 62 bits stay positive in a compiled 64-bit integer, so both backends hash alike.
    rng = random.Random(0)
    geometry.signatures.extend(rng.getrandbits(62) for _ in range(rules.players * rules.rows * rules.cols))

    patterns = pattern_tables(rules.line)
    by_cell = [keys[start : start + 4] for start in range(0, len(keys), 4)]
    gain = [sum(patterns.gain[key] for key in four) for four in by_cell]
    threat = [sum(patterns.threat[key] for key in four) for four in by_cell]
    return Geometry(*map(backend.ints, geometry)), Patterns(*map(backend.ints, patterns)), keys, gain, threat
