"""The threats that a player could make with one more move, and the moves that prepare or stop them.

The review, the round's account and the faces all ask here, so that they agree. It takes no search.
"""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.core.lines import forks, has_open_three, winning_cells
from game.core.position import Position, turn_order

SHORTEST_LINE = 4  # With a shorter one, every marker is a "three".


class Plan(Enum):
    TRIPLE_THREAT = "triple threat"
    OPEN_THREE = "open three"
    FORK = "fork"  # Two closed threes that cross can make two threats as well.


class Stopped(NamedTuple):
    seat: int
    plan: Plan


def triple_threat_stopped(before: Position, after: Position) -> int | None:
    """Returns the seat that could have made a triple threat, if the move has left it none and is no mere block."""
    if before.rules.players != 3:
        return None
    _, following, previous = turn_order(before)
    if winning_cells(after, following) or len(winning_cells(after, previous)) > 1:
        return None
    for seat in (following, previous):
        is_stopped = _can_make_triple_threat(before, seat) and not _can_make_triple_threat(after, seat)
        if is_stopped and after.moves[-1] not in winning_cells(before, seat):
            return seat
    return None


@lru_cache(maxsize=8)
def plan_stopped(before: Position, after: Position) -> Stopped | None:
    if (seat := triple_threat_stopped(before, after)) is not None:
        return Stopped(seat, Plan.TRIPLE_THREAT)
    for rival in turn_order(before)[1:]:
        plan = _way_to_two_threats(before, rival)
        if plan and not _way_to_two_threats(after, rival):
            return Stopped(rival, plan)
    return None


@lru_cache(maxsize=8)
def plan_made(before: Position, after: Position) -> Plan | None:
    me = before.turn
    if _can_make_triple_threat(after, me) and not _can_make_triple_threat(before, me):
        return Plan.TRIPLE_THREAT
    return None if _way_to_two_threats(before, me) else _way_to_two_threats(after, me)


def holds_open_three(position: Position, seat: int) -> bool:
    return position.rules.line >= SHORTEST_LINE and has_open_three(position, seat)


def _way_to_two_threats(position: Position, seat: int) -> Plan | None:
    if position.rules.line < SHORTEST_LINE or not forks(position, seat):
        return None
    return Plan.OPEN_THREE if has_open_three(position, seat) else Plan.FORK


def _can_make_triple_threat(position: Position, seat: int) -> bool:
    """Three threats are sure to win only among three players, and only where no capture can spoil them."""
    rules = position.rules
    return rules.players == 3 and not rules.captures and bool(forks(position, seat, least=3))
