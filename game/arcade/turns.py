"""A match as the player's turns. A turn is at most one power, and then one move."""

from game.core.match import STAGE_SEAT, Match
from game.core.position import Change, PlayedMove, Position, markers_of
from game.core.rules import Cell

SEAT = STAGE_SEAT
BOSS_SEAT = 1


def turn_starts(match: Match) -> list[int]:
    """Returns the number of steps before each of the player's turns."""
    starts = [0] if match.start.turn == SEAT else []
    for made, step in enumerate(match.steps, 1):
        if isinstance(step, PlayedMove) and match.positions[made].turn == SEAT:
            starts.append(made)
    return starts


def pairs_gained(match: Match, number: int) -> int:
    """Counts the pairs that the step with so many before it has captured, whether it is a move or a power."""
    before, after = match.positions[number : number + 2]
    seat = match.steps[number].seat
    return after.captured[seat] - before.captured[seat]


def chain_after(match: Match, steps: int) -> int:
    """Counts the player's latest turns in a row with a capture. A turn that is under way has not broken the chain."""
    chain = 0
    has_captured = False
    for number, step in enumerate(match.steps[:steps]):
        if step.seat != SEAT:
            continue
        if pairs_gained(match, number) > 0 and not has_captured:
            chain += 1
            has_captured = True
        if isinstance(step, PlayedMove):
            chain = chain if has_captured else 0
            has_captured = False
    return chain


def taken_by(change: Change, before: Position) -> dict[Cell, int]:
    """Returns the cells from which a power or a strike takes another player's marker off the board, with its seat."""
    if any(owner not in (None, change.seat) and before[cell] is None for cell, owner in change.cells):
        return {}  # The marker is only pushed.
    held = markers_of(before)
    return {
        cell: held[cell] for cell, owner in change.cells if owner is None and held.get(cell, change.seat) != change.seat
    }


def just_taken(match: Match) -> tuple[tuple[Cell, int], ...]:
    """Returns what powers and strikes have taken since the player's latest turn with a step, each with its seat."""
    begun = (start for start in turn_starts(match) if start < len(match.steps))
    taken: dict[Cell, int] = {}
    for number in range(max(begun, default=0), len(match.steps)):
        if isinstance(step := match.steps[number], Change):
            taken |= taken_by(step, match.positions[number])
    return tuple(taken.items())
