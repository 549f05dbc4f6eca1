"""Which moves the selective search tries, and in what order. It learns the order as it goes."""

from game.ai.evaluation import FULL_WEIGHT
from game.ai.search.backend import hot
from game.ai.search.board import EMPTY
from game.ai.search.move_lists import DOUBLE_THREAT_BONUS
from game.ai.search.patterns import FOUR, OPEN_THREE
from game.ai.search.workspace import Workspace, list_by_rank, moves_start, seat_at

DEFENCE = 7  # tenths: what a cell would gain the rival counts less, since attacking also defends
# In tenths of a point.
LONE_FOUR = 700  # less: it gains a lot, and its block takes most of that back
IN_LINE = 150  # more, in line with the mover's last marker: an attack builds on itself
HISTORY = 500  # more or less, at most, for how the move has done elsewhere
AHEAD = 100_000  # of all the rest


@hot
def list_best(work: Workspace, ply: int, width: int, favourite: int) -> int:
    """Lists the `width` best-looking cells, and returns how many there are."""
    board, seat, marks, last = work.board, seat_at(work, ply), work.marks, work.path[ply - 1]
    geometry, owner, gain = board.geometry, board.owner, board.gain
    own, other, history = seat * board.cells, (1 - seat) * board.cells, work.history
    count, to_beat = 0, 0
    # These are the likeliest, so listing them first settles most of the others at a glance.
    first, end = geometry.first_link[last], geometry.first_link[last + 1]
    for index in range(first - end, board.cells):
        if index < 0:
            cell, bonus = geometry.cell[end + index], IN_LINE
            marks[cell] = 1
        elif marks[index]:
            marks[index] = 0
            continue
        else:
            cell, bonus = index, 0
        rank = FULL_WEIGHT * gain[own + cell] + DEFENCE * gain[other + cell] + history[own + cell] + bonus
        if (rank > to_beat or cell == favourite) and owner[cell] == EMPTY:
            rank += AHEAD if cell == favourite else _threat_bonus(work, own + cell, other + cell)
            if rank > to_beat:
                count = min(count + 1, width)
                list_by_rank(work, ply, count, cell, rank)
                to_beat = work.ranks[count - 1] if count == width else 0
    return count


@hot
def _threat_bonus(work: Workspace, own: int, other: int) -> int:
    bonus, mine, theirs = 0, work.board.threat[own], work.board.threat[other]
    if mine > OPEN_THREE:
        bonus += -LONE_FOUR if mine == FOUR else FULL_WEIGHT * DOUBLE_THREAT_BONUS
    if theirs > OPEN_THREE:
        bonus += (-LONE_FOUR // FULL_WEIGHT if theirs == FOUR else DOUBLE_THREAT_BONUS) * DEFENCE
    return bonus


@hot
def learn_from_refutation(work: Workspace, ply: int, index: int, plies: int) -> None:
    """A move that refutes one position often refutes its neighbours, and those tried before it seldom do."""
    base, start = seat_at(work, ply) * work.board.cells, moves_start(work, ply)
    weight = min(HISTORY // 2, plies * plies + 1)
    for tried in range(index + 1):
        spot, goal = base + work.moves[start + tried], HISTORY if tried == index else -HISTORY
        work.history[spot] += (goal - work.history[spot]) * weight // HISTORY
