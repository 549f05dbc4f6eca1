"""Proofs that a player wins by force, against every defence and with both opponents cooperating.

Turn order decides what counts as forcing. In a duel, two winning cells win. With three players both
can be blocked, so it takes three, or a blocker who has no move to spare.
"""

from game.ai.board import EMPTY, NO_CELL, Board, could_complete, lift, place
from game.ai.candidates import promise
from game.ai.engine import hot
from game.ai.evaluation import FULL_WEIGHT
from game.ai.patterns import LINE, OUT_OF_REACH
from game.ai.state import EXACT, INFINITY, STOPPED, Search, moves_start, seat_at, visit
from game.ai.table import recall, remember
from game.ai.threats import can_win_now, count_winning_cells, find_threat

# The moves that an attacker may use: those on lines that lack at most so many markers.
FOURS, THREES, ANY_MOVES = 2, 3, OUT_OF_REACH


@hot
def wins_within(search: Search, ply: int, moves_left: int, attack: int) -> bool:
    """Whether `search.me` wins within `moves_left` own moves, from `ply` moves below the root.

    True is always a proof. False is one too, unless the search was stopped or `attack` held the
    attacker to threats. It keeps its results in the table, which must not be shared with minimax or
    with another kind of attack.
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
    count = _list_moves(search, ply, moves_left, attack, winning == blockers and not attacking)
    # The attacker needs one move that wins; the defenders, one that does not lose.
    result, cell = False, NO_CELL
    for index in range(count):
        cell = search.moves[moves_start(search, ply) + index]
        place(board, cell, seat)
        result = wins_within(search, ply + 1, moves_left - 1 if attacking else moves_left, attack)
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
def _list_moves(search: Search, ply: int, moves_left: int, attack: int, must_block: bool) -> int:
    """List every move that can matter, best first, and one that cannot, to stand for all the rest."""
    board, me, seat = search.board, search.me, seat_at(search, ply)
    moves, ranks, start = search.moves, search.ranks, moves_start(search, ply)
    weapons = FOURS if moves_left == 2 else attack
    count, idle = 0, NO_CELL
    for cell in range(board.cells):
        if board.owner[cell] != EMPTY:
            continue
        if must_block and board.threat[me * board.cells + cell] < LINE:
            continue
        if seat == me and weapons != ANY_MOVES and not could_complete(board, cell, me, weapons):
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
        if could_complete(board, cell, seat, moves_left):
            return True
    return False
