"""Which moves the selective search tries where nothing is threatened, and in what order."""

from game.ai.search.backend import hot
from game.ai.search.board import EMPTY
from game.ai.search.move_lists import DOUBLE_THREAT_BONUS, NEVER
from game.ai.search.patterns import FOUR, OPEN_THREE
from game.ai.search.workspace import Workspace, list_by_rank, seat_at
from game.ai.values import FULL_WEIGHT

DEFENCE = 7  # tenths: what a cell would gain the rival counts less, since attacking also defends
LONE_FOUR = 70  # points less: it gains a lot, and its block takes most of that back


@hot
def list_best(work: Workspace, ply: int, width: int, favourite: int) -> int:
    """Lists the `width` best-looking cells, led by the one that did best here before. Returns how many there are."""
    board, seat = work.board, seat_at(work, ply)
    owner, gain, threat = board.owner, board.gain, board.threat
    own, other = seat * board.cells, (1 - seat) * board.cells
    count, to_beat = 0, 0
    for cell in range(board.cells):
        rank = FULL_WEIGHT * gain[own + cell] + DEFENCE * gain[other + cell]
        if (rank > to_beat or cell == favourite) and owner[cell] == EMPTY:
            if cell == favourite:
                rank = NEVER
            elif threat[own + cell] or threat[other + cell]:
                rank += FULL_WEIGHT * _correction(threat[own + cell]) + DEFENCE * _correction(threat[other + cell])
            if rank > to_beat:
                count = min(count + 1, width)
                list_by_rank(work, ply, count, cell, rank)
                to_beat = work.ranks[count - 1] if count == width else 0
    return count


@hot
def _correction(threat: int) -> int:
    """What a sum over windows gets wrong about a move that threatens this."""
    if threat <= OPEN_THREE:
        return 0
    return -LONE_FOUR if threat == FOUR else DOUBLE_THREAT_BONUS
