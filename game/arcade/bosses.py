"""The bosses. Each has a power that strikes every few turns, on cells that are marked two turns before.

To capture one of the boss's markers in those turns calls the strike off.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.arcade.effects import Option, change_by
from game.arcade.powers import SEAT, power_behind
from game.core.lines import live_windows
from game.core.match import Match
from game.core.position import Change, PlayedMove, Position, Step, markers_of
from game.core.rules import Cell, all_cells, distance

BOSS_SEAT = 1
ALL_BUT_THE_BOSS = (SEAT, 2)
TURNS_A_STRIKE = 3  # of the player's
HOW_OFTEN = "every three turns"
WARNING_TURNS = TURNS_A_STRIKE - 1  # Cells are marked in every turn but the one that a strike begins.


def _most_useful(position: Position, cells: list[Cell], seat: int, rng: random.Random) -> list[Cell]:
    """Sorts cells by how much they count in the lines of `seat`. Chance breaks the ties."""
    worth = Counter[Cell]()
    for window, owner, gaps in live_windows(position):
        if owner == seat:
            for cell in window:
                worth[cell] += 4 ** (len(window) - len(gaps))
    rng.shuffle(cells)
    return sorted(cells, key=lambda cell: -worth[cell])


def _players_best_markers(position: Position, rng: random.Random, count: int) -> list[Cell]:
    markers = [cell for cell, owner in markers_of(position).items() if owner == SEAT]
    return _most_useful(position, markers, SEAT, rng)[:count]


def _best_empty_cells(position: Position, rng: random.Random, seat: int, count: int) -> list[Cell]:
    return _most_useful(position, list(position.legal_moves()), seat, rng)[:count]


def _row_of_best_marker(position: Position, rng: random.Random) -> list[Cell]:
    rows = [row for row, _ in _players_best_markers(position, rng, count=1)]
    return [(row, col) for row, col in all_cells(position.rules) if row in rows]


def _random_square(position: Position, rng: random.Random) -> list[Cell]:
    markers = [cell for cell, seat in markers_of(position).items() if seat != BOSS_SEAT]
    middle = rng.choice(markers or position.legal_moves())
    return [cell for cell in all_cells(position.rules) if distance(cell, middle) <= 1]


@dataclass(frozen=True, kw_only=True)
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


BOSSES = (
    Boss(
        name="Toro",
        look="arena",
        power="Stampede",
        words="clears the marked row of all markers but its own",
        aim=_row_of_best_marker,
        strikes=ALL_BUT_THE_BOSS,
    ),
    Boss(
        name="Lucky",
        look="city",
        power="Roll of the dice",
        words="clears the marked square of all markers but its own",
        aim=_random_square,
        strikes=ALL_BUT_THE_BOSS,
    ),
    Boss(
        name="Brick",
        look="wall",
        power="Wall",
        words="fills the two marked cells",
        aim=partial(_best_empty_cells, seat=SEAT, count=2),
        strikes=(None,),
        leaves=BOSS_SEAT,
    ),
    Boss(
        name="Dash",
        look="storm",
        power="Sprint",
        words="places an extra marker on the marked cell",
        aim=partial(_best_empty_cells, seat=BOSS_SEAT, count=1),
        strikes=(None,),
        leaves=BOSS_SEAT,
    ),
    Boss(
        name="Vix",
        look="den",
        power="Charm",
        words="takes over your marker on the marked cell",
        aim=partial(_players_best_markers, count=1),
        strikes=(SEAT,),
        leaves=BOSS_SEAT,
    ),
    Boss(
        name="Hoot",
        look="circuit",
        power="Swoop",
        words="removes your markers from the two marked cells",
        aim=partial(_players_best_markers, count=2),
        strikes=(SEAT,),
    ),
)


class AnnouncedStrike(NamedTuple):
    cells: list[Cell]
    turns: int  # that the player has before the strike


def turn_starts(match: Match) -> list[int]:
    """Returns the number of steps before each of the player's turns. A move that a power grants is no new turn."""
    starts = [0] if match.start.turn == SEAT else []
    for made, step in enumerate(match.steps, 1):
        if isinstance(step, PlayedMove) and match.positions[made].turn == SEAT:
            starts.append(made)
    return starts


def _are_all_passive(steps: Sequence[Step]) -> bool:
    return all(power and not power.charges for power in map(power_behind, steps))


def _has_robbed_the_boss(steps: Sequence[Step]) -> bool:
    own_moves = [step for step in steps if isinstance(step, PlayedMove) and step.seat == SEAT]
    return any(BOSS_SEAT in pair.seats for move in own_moves for pair in move.pairs)


def announced_strike(match: Match, boss: Boss) -> AnnouncedStrike | None:
    """Returns the strike whose cells are marked on the board now, if there is one."""
    starts = turn_starts(match)
    turns_ended = len(starts) - 1
    if turns_ended < 1:
        return None
    turns_left = -turns_ended % TURNS_A_STRIKE
    if turns_left == 0 and not _are_all_passive(match.steps[starts[-1] :]):
        return None  # The strike has come, or its moment has passed.
    marked_at = starts[turns_ended + turns_left - WARNING_TURNS]
    if _has_robbed_the_boss(match.steps[marked_at:]):
        return None
    cells = boss.aim(match.positions[marked_at], random.Random(f"{match.seed}/omen/{marked_at}"))
    return AnnouncedStrike(cells, turns_left) if cells else None


def strike(match: Match, boss: Boss) -> Change | None:
    """A strike comes as the player's turn begins, so that the player is the first who can answer it."""
    announced = announced_strike(match, boss)
    if not announced or announced.turns or match.is_over:
        return None
    struck = {cell: boss.leaves for cell in announced.cells if match.position[cell] in boss.strikes}
    return change_by(match.position, boss.power, BOSS_SEAT, Option(cells=struck))
