"""The bosses. Each has a power that strikes every few turns, on cells that are marked two turns before.

To capture one of the boss's markers in those turns calls the strike off.
"""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.arcade.powers import SEAT, change_by, powers
from game.core.lines import live_windows
from game.core.match import Match
from game.core.position import Change, PlayedMove, Position, markers_of
from game.core.rules import Cell, all_cells, distance

BOSS_SEAT = 1
EVERY, WARNING = 3, 2  # of the player's turns
HOW_OFTEN = "every three turns"


def _best_of(position: Position, seat: int, rng: random.Random, count: int, is_empty: bool) -> list[Cell]:
    """The markers of `seat`, or the empty cells, that count most in its lines."""
    worth = Counter[Cell]()
    for window, owner, gaps in live_windows(position):
        for cell in window if owner == seat else ():
            worth[cell] += 4 ** (len(window) - len(gaps))
    cells = list(position.legal_moves()) if is_empty else [c for c, s in markers_of(position).items() if s == seat]
    rng.shuffle(cells)
    return sorted(cells, key=lambda cell: -worth[cell])[:count]


def _row(position: Position, rng: random.Random) -> list[Cell]:
    best = _best_of(position, SEAT, rng, 1, is_empty=False)
    return [cell for cell in all_cells(position.rules) if best and cell[0] == best[0][0]]


def _square(position: Position, rng: random.Random) -> list[Cell]:
    middle = rng.choice(
        [cell for cell, seat in markers_of(position).items() if seat != BOSS_SEAT] or position.legal_moves()
    )
    return [cell for cell in all_cells(position.rules) if distance(cell, middle) <= 1]


@dataclass(frozen=True)
class Boss:
    name: str  # a character's
    look: str
    power: str
    words: str
    aim: Callable[[Position, random.Random], list[Cell]]
    strikes: tuple[int | None, ...]  # what a marked cell must hold to be struck: a seat's marker, or nothing
    leaves: int | None = None  # on a cell that is struck

    @property
    def threat(self) -> str:
        return f"{self.name} {self.words}, unless you capture from {self.name} first."


OTHERS = (SEAT, 2)
BOSSES = (
    Boss("Toro", "arena", "Stampede", "clears the marked row of all markers but its own", _row, OTHERS),
    Boss("Lucky", "city", "Roll of the dice", "clears the marked square of all markers but its own", _square, OTHERS),
    Boss("Brick", "wall", "Wall", "fills the two marked cells",
         lambda now, rng: _best_of(now, SEAT, rng, 2, is_empty=True), (None,), BOSS_SEAT),
    Boss("Dash", "storm", "Sprint", "places an extra marker on the marked cell",
         lambda now, rng: _best_of(now, BOSS_SEAT, rng, 1, is_empty=True), (None,), BOSS_SEAT),
    Boss("Vix", "den", "Charm", "takes over your marker on the marked cell",
         lambda now, rng: _best_of(now, SEAT, rng, 1, is_empty=False), (SEAT,), BOSS_SEAT),
    Boss("Hoot", "circuit", "Swoop", "removes your markers from the two marked cells",
         lambda now, rng: _best_of(now, SEAT, rng, 2, is_empty=False), (SEAT,)),
)  # fmt: skip


class Omen(NamedTuple):
    cells: list[Cell]
    turns: int  # that the player has before the strike


def turn_starts(match: Match) -> list[int]:
    """The number of moves before each of the player's turns. A move that a power grants is no new turn."""
    starts = [0] if match.start.turn == SEAT else []
    steps = enumerate(zip(match.steps, match.positions[1:], strict=True), 1)
    for number, (step, after) in steps:
        if isinstance(step, PlayedMove) and step.seat != SEAT and after.turn == SEAT:
            starts.append(number)
    return starts


def _is_due(match: Match, turn_start: int) -> bool:
    """Whether nothing has happened in this turn, but for the answer of a power that always holds."""
    since = [powers().get(step.name) if isinstance(step, Change) else None for step in match.steps[turn_start:]]
    return all(power and not power.charges for power in since)


def omen(match: Match, boss: Boss) -> Omen | None:
    starts = turn_starts(match)
    turns = -(len(starts) - 1) % EVERY
    if len(starts) < 2 or turns > WARNING or (turns == 0 and not _is_due(match, starts[-1])):
        return None
    marked_at = starts[-1 - (WARNING - turns)]
    moves = [step for step in match.steps[marked_at:] if isinstance(step, PlayedMove)]
    if any(move.seat == SEAT and BOSS_SEAT in pair.seats for move in moves for pair in move.pairs):
        return None
    cells = boss.aim(match.positions[marked_at], random.Random(f"{match.seed}/omen/{marked_at}"))
    return Omen(cells, turns) if cells else None


def strike(match: Match, boss: Boss) -> Change | None:
    """It comes as the player's turn begins, so that the player is the first who can answer it."""
    position, due = match.position, omen(match, boss)
    if not due or due.turns or match.is_over:
        return None
    cells = {cell: boss.leaves for cell in due.cells if position[cell] in boss.strikes}
    return change_by(position, boss.power, BOSS_SEAT, ((), cells, {}, SEAT))
