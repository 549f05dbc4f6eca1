"""The powers of assets/powers.json. Each works by a `Change` to the position, which the game's record then holds.

No change ever ends a game: the last blow is always a move. All that is known of a power's use is read from the match.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from game.core.match import STAGE_SEAT, Match
from game.core.position import Change, Position, changed, markers_of, pairs_taken, seat_after
from game.core.rules import Cell, all_cells, distance
from game.system.folders import assets_folder

SEAT = STAGE_SEAT
SLOTS = 4
FOOTHOLD, ITS_PAIR = (0, 0), ((0, 1), (0, 2))  # in a corner, a marker cannot be captured
NO_LAST_BLOW = "No power may complete a line or take the winning pair: that takes a move."

Picks = tuple[Cell, ...]  # the cells that the player points at, in their order
Cells = Mapping[Cell, int | None]
Option = tuple[
    Picks, Cells, Mapping[int, int], int
]  # with the cells' new owners, the pairs gained by seat, and the turn


@dataclass(frozen=True)
class Power:
    name: str  # stored
    words: str
    build: str  # with which others it works best, or "any"
    effect: str
    charges: int = 0  # in each stage. One with none is never used, but always holds.
    amount: int = 0  # of its effect
    wakes_at: int = 0  # captures by moves. One that could finish a line from the start would win by a recipe.
    is_rare: bool = False
    unlock: str = ""  # the feat that adds it to later runs

    @property
    def icon(self) -> str:
        return f"powers/{self.name.lower().replace(' ', '-')}"


@cache
def powers() -> dict[str, Power]:
    return {entry["name"]: Power(**entry) for entry in json.loads((assets_folder() / "powers.json").read_bytes())}


def amount_of(build: Sequence[Power], effect: str) -> int:
    return sum(power.amount for power in build if power.effect == effect)


def _uses(match: Match, name: str) -> int:
    return sum(change.name == name for change in match.changes)


def _captures(match: Match, build: Sequence[Power]) -> int:
    """But for that of Foothold's pair, which is there for the taking and would open a win by rote."""
    given = set(ITS_PAIR) if amount_of(build, "start markers") else set()
    return sum(move.seat == SEAT and any(set(pair.cells) != given for pair in move.pairs) for move in match.moves)


def charges_left(match: Match, build: Sequence[Power], power: Power) -> int:
    extra = amount_of(build, "more charges") + min(_captures(match, build), amount_of(build, "earn charges"))
    return power.charges and power.charges + extra - _uses(match, power.name)


def captures_to_wake(match: Match, build: Sequence[Power], power: Power) -> int:
    return max(0, power.wakes_at - amount_of(build, "wake") - _captures(match, build))


def hindrance(match: Match, build: Sequence[Power], power: Power) -> str:
    """Why a power with charges cannot be used just now, if it cannot."""
    last = match.steps[-1] if match.steps else None
    if charges_left(match, build, power) <= 0:
        return "It has no charge left in this stage."
    if missing := captures_to_wake(match, build, power):
        return f"It wakes after {'one more capture' if missing == 1 else f'{missing} more captures'}."
    if match.is_over or match.position.turn != SEAT:
        return "Wait for your turn."
    if isinstance(last, Change) and last.seat == SEAT and last.name in powers() and powers()[last.name].charges:
        return "One power a turn: now make your move."
    return "" if options(match.position, power) else "There is nothing to use it on."


def _tried(position: Position, name: str, seat: int, option: Option) -> tuple[Change, Position]:
    """With the position after it. One that cannot be, such as the theft of a pair that is not there, does nothing."""
    _, cells, gains, turn = option
    pairs = tuple(count + gains.get(other, 0) for other, count in enumerate(position.captured))
    change = Change(name, seat, tuple(item for item in cells.items() if position[item[0]] != item[1]), pairs, turn)
    try:
        return change, changed(position, change)
    except ValueError:
        return change, position


def change_by(position: Position, name: str, seat: int, option: Option) -> Change | None:
    """None if it would change nothing, or end the game."""
    change, after = _tried(position, name, seat, option)
    return None if after.is_over or after == position else change


@lru_cache(maxsize=2 * SLOTS)
def options(position: Position, power: Power) -> dict[Picks, Change]:
    found = ((option[0], change_by(position, power.name, SEAT, option)) for option in EFFECTS[power.effect](position))
    return {picks: change for picks, change in found if change}


def ends_the_game(position: Position, power: Power, picks: Picks) -> bool:
    """Whether that is why it cannot be used there."""
    tries = (_tried(position, power.name, SEAT, one) for one in EFFECTS[power.effect](position) if one[0] == picks)
    return any(after.is_over for _, after in tries)


def follow_up(match: Match, build: Sequence[Power]) -> Change | None:
    """What a power that always holds does about the move that has just been made."""
    move, position = match.steps[-1], match.position
    if isinstance(move, Change):
        return None
    is_robbed = any(SEAT in pair.seats for pair in move.pairs)
    for power in build if move.pairs and not match.is_over else ():
        if _uses(match, power.name) < power.amount:
            if power.effect == "move again" and move.seat == SEAT:
                return change_by(position, power.name, SEAT, ((), {}, {}, SEAT))
            if power.effect == "thorns" and is_robbed:
                return change_by(position, power.name, SEAT, ((), {}, {move.seat: -len(move.pairs)}, position.turn))
    return None


def _mine(position: Position) -> list[Cell]:
    return [cell for cell, seat in markers_of(position).items() if seat == SEAT]


def _theirs(position: Position) -> list[Cell]:
    return [cell for cell, seat in markers_of(position).items() if seat != SEAT]


def _touching(first: Sequence[Cell], second: Sequence[Cell]) -> Iterator[tuple[Cell, Cell]]:
    return ((one, other) for one in first for other in second if distance(one, other) == 1)


def _capturing(position: Position, picks: Picks, cells: Cells, turn: int = SEAT) -> Option:
    """However a marker of the player's comes to a cell, it captures as a move there would."""
    arrival = next((cell for cell, seat in cells.items() if seat == SEAT), None)
    if arrival and any(seat not in (None, SEAT) for seat in cells.values()):  # a swapped marker may be trapped too
        _, position = _tried(position, "", SEAT, (picks, {**cells, arrival: None}, {}, SEAT))
    pairs = pairs_taken(position, arrival, SEAT) if arrival else ()
    taken = dict.fromkeys(spot for pair in pairs for spot in pair.cells)
    return picks, {**cells, **taken}, {SEAT: len(pairs)}, turn


def _placed(position: Position, cells: Iterable[Cell], turn: int = SEAT) -> Iterator[Option]:
    return (_capturing(position, (cell,), {cell: SEAT}, turn) for cell in cells)


def _exchanged(position: Position, first: Sequence[Cell], second: Sequence[Cell]) -> Iterator[Option]:
    return (_capturing(position, (a, b), {a: position[b], b: position[a]}) for a, b in _touching(first, second))


def _quakes(position: Position) -> Iterator[Option]:
    for row, col in all_cells(position.rules):
        shaken = [cell for cell in _theirs(position) if abs(cell[0] - row) + abs(cell[1] - col) <= 1]
        yield ((row, col),), dict.fromkeys(shaken), {SEAT: len(shaken) // 2}, SEAT


def _thefts(position: Position) -> Iterator[Option]:
    return (((cell,), {}, {SEAT: 1, seat: -1}, SEAT) for cell, seat in markers_of(position).items() if seat != SEAT)


EFFECTS: dict[str, Callable[[Position], Iterator[Option]]] = {
    "place": lambda now: _placed(now, now.legal_moves()),
    "skip": lambda now: _placed(now, now.legal_moves(), seat_after(now, 2)),
    "slide": lambda now: _exchanged(now, _mine(now), now.legal_moves()),
    "push": lambda now: _exchanged(now, _theirs(now), now.legal_moves()),
    "swap": lambda now: _exchanged(now, _mine(now), _theirs(now)),
    "convert": lambda now: _placed(now, dict(_touching(_theirs(now), _mine(now)))),
    "remove": lambda now: (((cell,), {cell: None}, {}, SEAT) for cell in _theirs(now)),
    "trade": lambda now: (((cell,), {cell: None}, {SEAT: 1}, SEAT) for cell in _mine(now)),
    "lasso": lambda now: ((two, dict.fromkeys(two), {SEAT: 1}, SEAT) for two in _touching(_theirs(now), _theirs(now))),
    "quake": _quakes,
    "steal": _thefts,
}
