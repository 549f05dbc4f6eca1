"""The positions, in groups of rising depth. `tests/checks/test_positions.py` proves their right moves.

Those of Trio and Capture have few empty cells, so that even a minimax without pruning can finish them. Each is
reached by legal moves, since a bot may read `position.moves`.
"""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.core.modes import CAPTURE, CLASSIC, MODES, TRIO, marker
from game.core.position import Position, position_after, seat_after
from game.core.rules import Cell, Rules
from game.system.folders import assets_folder

MOST_EMPTY_CELLS = 9
NEEDS_BLOCKS = "Only a search that expects the next player to block can pass. A lecture's minimax does not."


@dataclass(frozen=True)
class Check:
    position: Position
    right_moves: tuple[Cell, ...]


@dataclass(frozen=True)
class Group:
    name: str
    depth: int  # the moves that a search must look ahead, its own first one included
    lesson: str  # what there is to see. It names the markers as {me}, {next} and {previous}.
    checks: tuple[Check, ...]
    counts_on_blocks: bool = False  # A search that fears the worst of every opponent finds these at no depth.

    def lesson_for(self, position: Position) -> str:
        me, following, previous = (marker(position.rules, seat_after(position, moves)) for moves in (0, 1, -1))
        return self.lesson.format(me=me, next=following, previous=previous)


def groups_for(rules: Rules) -> tuple[Group, ...]:
    """The groups of the mode that is most like these rules. All end with the last one of 3x3."""
    classic = _groups_of(CLASSIC.name)
    if rules.players == 2:
        return classic
    mode = CAPTURE if rules.captures else TRIO
    return (*_groups_of(mode.name), classic[-1])


@cache
def _groups_of(mode: str) -> tuple[Group, ...]:
    groups = json.loads((assets_folder() / "checks.json").read_text(encoding="utf-8"))[mode]
    return tuple(_group(MODES[mode].rules, **fields) for fields in groups)


def _group(rules: Rules, positions: list[dict[str, str]], **fields: Any) -> Group:
    checks = [Check(position_after(rules, _cells(one["moves"])), _cells(one["right"])) for one in positions]
    return Group(checks=tuple(checks), **fields)


def _cells(text: str) -> tuple[Cell, ...]:
    """A cell is written as two digits: its row and its column, from 1."""
    return tuple((int(cell[0]) - 1, int(cell[1]) - 1) for cell in text.split())
