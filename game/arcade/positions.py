"""The positions from which stages start, with the player to move in seat A. tests/arcade has their generator."""

import json
from functools import cache

from game.coach.puzzles import all_puzzles
from game.core.modes import MODES, mode_of
from game.core.position import Position, markers_of, position_after, turn_order
from game.system.folders import assets_folder

VERSION = 1


@cache
def positions(name: str) -> tuple[Position, ...]:
    """A list of assets/positions.json, or the puzzles that are named as in "trio in 2"."""
    listed = json.loads((assets_folder() / "positions.json").read_bytes()).get(name)
    if listed:
        found = [position_after(MODES[entry["mode"]].rules, list(map(tuple, entry["moves"]))) for entry in listed]
    else:
        found = [one.position for one in all_puzzles() if name == f"{mode_of(one.rules).name} in {one.win_in}"]
    return tuple(map(_from_seat_a, found))


def _from_seat_a(position: Position) -> Position:
    order = turn_order(position)
    markers = {cell: order.index(seat) for cell, seat in markers_of(position).items()}
    pairs = [position.captured[seat] for seat in order] if position.rules.captures else None
    return Position.arranged(position.rules, markers, 0, pairs)
