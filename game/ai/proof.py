"""Proofs that a player wins by force, against every defence and with both opponents cooperating.

Turn order decides what counts as forcing. In a duel, two winning cells win. With three players both
can be blocked, so it takes three, or a blocker who has no move to spare.
"""

from game.ai.board import EMPTY, NO_CELL, Board, lift, markers_needed, place
from game.ai.candidates import promise
from game.ai.engine import hot
from game.ai.evaluation import FULL_WEIGHT
from game.ai.patterns import FOUR, LINE
from game.ai.state import EXACT, INFINITY, STOPPED, Search, moves_start, seat_at, visit
from game.ai.table import recall, remember
from game.ai.threats import can_win_now, count_winning_cells, find_threat


@hot
def wins_within(search: Search, ply: int, moves_left: int, fours_only: bool) -> bool:
    """Whether `search.me` wins within `moves_left` own moves, from `ply` moves below the root.

    True is always a proof. False is one too, unless the search was stopped or `fours_only` held
    the attacker to moves that threaten to win at once. It keeps its results in the table, which
    must not be shared with minimax or with the other setting of `fours_only`.
    """
    board, me, seat = search.board, search.me, seat_at(search, ply)
    if moves_left == 0 or not visit(search):
        return False
    if can_win_now(board, seat):
        return seat == me
    blockers = (me - seat + board.players) % board.players  # the opponents who move before I do
    winning = count_winning_cells(board, me)
    if blockers == 2 and can_win_now(board, seat_at(search, ply + 1)):
        if _can_step_aside(board, seat_at(search, ply + 1)):
            return False
    elif winning > blockers:
        return True
    if moves_left == 1:
        return False

    known, won, _ = recall(search, ply, moves_left, -INFINITY, INFINITY)
    if known and won in (0, moves_left):
        return won > 0
    attacking = seat == me
    count = _list_moves(search, ply, moves_left, fours_only, winning == blockers and not attacking)
    # The attacker needs one move that wins; the defenders, one that does not lose.
    result, cell = False, NO_CELL
    for index in range(count):
        cell = search.moves[moves_start(search, ply) + index]
        place(board, cell, seat)
        result = wins_within(search, ply + 1, moves_left - 1 if attacking else moves_left, fours_only)
        lift(board, cell)
        if search.counters[STOPPED]:
            return False
        if result == attacking:
            break
    remember(search, ply, moves_left, moves_left if result else 0, EXACT, cell)
    return result


@hot
def _can_step_aside(board: Board, partner: int) -> bool:
    """Whether the mover can leave `partner` a winning cell, which takes a second empty cell."""
    winning = find_threat(board, partner, LINE)
    for cell in range(board.cells):  # noqa: SIM110 (numba cannot compile a generator here)
        if board.owner[cell] == EMPTY and cell != winning:
            return True
    return False


@hot
def _list_moves(search: Search, ply: int, moves_left: int, fours_only: bool, must_block: bool) -> int:
    """List every move that can matter, best first, and one that cannot, to stand for all the rest."""
    board, me, seat = search.board, search.me, seat_at(search, ply)
    moves, ranks, start = search.moves, search.ranks, moves_start(search, ply)
    count, idle = 0, NO_CELL
    for cell in range(board.cells):
        if board.owner[cell] != EMPTY:
            continue
        threat = board.threat[me * board.cells + cell]
        if must_block and threat < LINE:
            continue
        if seat == me and threat < FOUR and (fours_only or moves_left == 2):
            continue
        if not _matters(board, cell, moves_left):
            idle = cell
            continue
        rank, index = promise(board, cell, seat, FULL_WEIGHT), count
        while index > 0 and ranks[index - 1] < rank:
            ranks[index], moves[start + index] = ranks[index - 1], moves[start + index - 1]
            index -= 1
        ranks[index], moves[start + index] = rank, cell
        count += 1
    if idle != NO_CELL:
        moves[start + count] = idle
        count += 1
    return count


@hot
def _matters(board: Board, cell: int, moves_left: int) -> bool:
    """Whether the cell lies in a line that somebody can still complete in time."""
    for seat in range(board.players):  # noqa: SIM110 (numba cannot compile a generator here)
        if markers_needed(board, cell, seat) <= moves_left:
            return True
    return False
