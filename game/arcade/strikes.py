"""The bosses' strikes. Each is marked on the board as a turn begins, and falls straight after the player's third move.

Nothing else calls it off or puts it off, so what the board shows before that move is what happens.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from game.arcade.effects import WAYS, own_markers, touching
from game.arcade.turns import BOSS_SEAT, SEAT, turn_starts
from game.core.match import PARRY, Match
from game.core.position import Change, Position, markers_of
from game.core.rules import Cell, all_cells, distance, on_board

COUNTDOWN = 3  # of the player's moves
Area = tuple[Cell, ...]


@dataclass(frozen=True, kw_only=True)
class Strike:
    name: str  # Records store it.
    harm: str
    answer: str
    areas: Callable[[Position], Iterator[Area]]  # at which it may aim. They leave room for the answer.
    is_stopped: Callable[[Position, Area], bool]
    hits: Callable[[Position, Area], dict[Cell, int | None]]  # each cell with its new owner

    def words(self, boss: str) -> str:
        return f"{boss} {self.harm}, unless {self.answer}."


def _own_in(position: Position, area: Area) -> list[Cell]:
    return [cell for cell in area if position[cell] == SEAT]


def _free_in(position: Position, area: Area) -> Area:
    return tuple(cell for cell in area if position[cell] is None)


def _square(position: Position, middle: Cell) -> Area:
    return tuple(cell for cell in all_cells(position.rules) if distance(cell, middle) <= 1)


def _rows(position: Position) -> list[Area]:
    rules = position.rules
    return [tuple((row, col) for col in range(rules.cols)) for row in range(rules.rows)]


def _rows_to_brace(position: Position) -> Iterator[Area]:
    for row in _rows(position):
        neighbours = [{position[left], position[right]} for left, right in pairwise(row)]
        if {SEAT, None} in neighbours:
            yield row


def _has_two_side_by_side(position: Position, row: Area) -> bool:
    return any(position[left] == position[right] == SEAT for left, right in pairwise(row))


def _free_twos(position: Position) -> Iterator[Area]:
    for row in _rows(position):
        yield from (two for two in pairwise(row) if _free_in(position, two) == two)


def _squares_to_fill(position: Position) -> Iterator[Area]:
    for middle in all_cells(position.rules):
        square = _square(position, middle)
        if len(square) == 9 and _own_in(position, square) and len(_free_in(position, square)) >= 4:
            yield square


def _gaps_in_rows(position: Position) -> Iterator[Area]:
    gaps = (_free_in(position, row) for row in _rows(position))
    return (free for free in gaps if len(free) >= 4)


def _own_with_room(position: Position) -> Iterator[Area]:
    free = set(position.legal_moves())
    return ((cell,) for cell in sorted(own_markers(position)) if touching(cell, free) >= 4)


def _bosses_in_pairs(position: Position) -> Iterator[Cell]:
    """Yields the boss's markers that are half of a pair with no opponent and no edge at either end."""
    markers = markers_of(position)
    for (row, col), seat in markers.items():
        for down, right in WAYS if seat == BOSS_SEAT else ():
            partner = (row + down, col + right)
            ends = (row - down, col - right), (row + 2 * down, col + 2 * right)
            are_open = all(on_board(position.rules, end) and markers.get(end) in (None, SEAT) for end in ends)
            if are_open and markers.get(partner) not in (None, SEAT):
                yield row, col


def _swoop_targets(position: Position) -> Iterator[Area]:
    """Yields two of the boss's markers. If too few can be captured, any will do, since the strikes must keep coming."""
    cells = sorted(set(_bosses_in_pairs(position)))
    if len(cells) < 2:
        cells = sorted(cell for cell, seat in markers_of(position).items() if seat == BOSS_SEAT)
    return combinations(cells, 2)


def _still_the_bosses(position: Position, area: Area) -> list[Cell]:
    return [cell for cell in area if position[cell] == BOSS_SEAT]


def _clearing_around(position: Position, area: Area) -> dict[Cell, int | None]:
    around = (cell for marked in area for cell in _square(position, marked))
    return _clearing(position, tuple(around))


def _clearing(position: Position, area: Area) -> dict[Cell, int | None]:
    return dict.fromkeys(_own_in(position, area))


def _filling(position: Position, area: Area) -> dict[Cell, int | None]:
    return dict.fromkeys(_free_in(position, area), BOSS_SEAT)


STAMPEDE = Strike(
    name="Stampede",
    harm="clears the marked row of your markers",
    answer="two of yours stand side by side in it",
    areas=_rows_to_brace,
    is_stopped=_has_two_side_by_side,
    hits=_clearing,
)
SPRINT = Strike(
    name="Sprint",
    harm="fills the two marked cells",
    answer="you stand on one",
    areas=_free_twos,
    is_stopped=lambda position, two: bool(_own_in(position, two)),
    hits=_filling,
)
DICE = Strike(
    name="Roll of the dice",
    harm="clears the marked 3x3 square of your markers",
    answer="three of yours stand in it",
    areas=_squares_to_fill,
    is_stopped=lambda position, square: len(_own_in(position, square)) >= 3,
    hits=_clearing,
)
WALL = Strike(
    name="Wall",
    harm="fills the marked cells",
    answer="you stand on two",
    areas=_gaps_in_rows,
    is_stopped=lambda position, gaps: len(_own_in(position, gaps)) >= 2,
    hits=_filling,
)
CHARM = Strike(
    name="Charm",
    harm="takes over the marked cell",
    answer="two of yours touch it",
    areas=_own_with_room,
    is_stopped=lambda position, area: touching(area[0], own_markers(position)) >= 2,
    hits=lambda _position, area: dict.fromkeys(area, BOSS_SEAT),
)
SWOOP = Strike(
    name="Swoop",
    harm="removes your markers on and around the marked cells",
    answer="neither holds a B",
    areas=_swoop_targets,
    is_stopped=lambda position, area: not _still_the_bosses(position, area),
    hits=_clearing_around,
)


class MarkedStrike(NamedTuple):
    strike: Strike
    cells: Area
    countdown: int  # the player's moves until it falls


def parries(match: Match) -> int:
    return sum(change.name == PARRY for change in match.changes)


def strikes_landed(match: Match) -> int:
    return sum(change.seat == BOSS_SEAT for change in match.changes)


def marked_strike(match: Match, strikes: Sequence[Strike]) -> MarkedStrike | None:
    """Returns the strike that is counting down, if one is. A boss with several uses them in turn."""
    if not strikes:
        return None
    fallen = [made for made, step in enumerate(match.steps, 1) if _is_a_fall(step)]
    strike = strikes[len(fallen) % len(strikes)]
    for start in turn_starts(match):
        if start < max(fallen, default=0):
            continue
        if cells := _aim(strike, match.positions[start], f"{match.seed}/strike/{start}"):
            moves_since = match.moves_by(SEAT) - match.moves_by(SEAT, within=start)
            return MarkedStrike(strike, cells, COUNTDOWN - moves_since)
    return None


def fall(position: Position, marked: MarkedStrike) -> Change:
    """Returns the step in which a strike lands, or in which it is stopped."""
    strike = marked.strike
    if strike.is_stopped(position, marked.cells):
        return Change(PARRY, SEAT, (), position.captured, position.turn)
    hits = strike.hits(position, marked.cells)
    return Change(strike.name, BOSS_SEAT, tuple(hits.items()), position.captured, position.turn)


def _is_a_fall(step: object) -> bool:
    return isinstance(step, Change) and (step.name == PARRY or step.seat == BOSS_SEAT)


@lru_cache(maxsize=8)
def _aim(strike: Strike, position: Position, seed: str) -> Area:
    areas = [area for area in strike.areas(position) if not strike.is_stopped(position, area)]
    return random.Random(seed).choice(areas) if areas else ()
