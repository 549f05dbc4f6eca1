"""The transposition table: what the search already knows of a position that it meets again.

It has a fixed size, and a new entry replaces whichever one is in its slot.
"""

from game.ai.search.backend import hot
from game.ai.search.board import NO_CELL
from game.ai.search.workspace import Workspace, seat_at
from game.ai.values import AT_LEAST, AT_MOST, EXACT

SIGNATURE, DEPTH, VALUE, BOUND, MOVE = range(5)
ENTRY_SIZE = 5


@hot
def _locate(work: Workspace, ply: int) -> tuple[int, int]:
    # With passes, the markers alone do not say whose turn it is; the ply does.
    # The selective search never passes, and its keys must still hold from the next move's root.
    signature = work.board.signature[0] ^ (1 + (seat_at(work, ply) if work.settings.selective else ply))
    return signature, (signature & work.table_mask) * ENTRY_SIZE


@hot
def recall(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> tuple[bool, int, int]:
    """Whether an entry settles this node, its value, and the best move found then."""
    signature, slot = _locate(work, ply)
    table = work.table
    if table[slot + SIGNATURE] != signature:
        return False, 0, NO_CELL
    value, bound = table[slot + VALUE], table[slot + BOUND]
    usable = bound == EXACT or (bound == AT_LEAST and value >= beta) or (bound == AT_MOST and value <= alpha)
    return usable and table[slot + DEPTH] >= depth, value, table[slot + MOVE]


@hot
def remember(work: Workspace, ply: int, depth: int, value: int, bound: int, move: int) -> None:
    signature, slot = _locate(work, ply)
    table = work.table
    table[slot + SIGNATURE] = signature
    table[slot + DEPTH] = depth
    table[slot + VALUE] = value
    table[slot + BOUND] = bound
    table[slot + MOVE] = move
