"""The fast search's recursion: ../minimax.py again, with a table, chosen moves and a feel for forcing play.

deepening.py calls it for each of the player's moves, deeper and deeper, until the time is up.
"""

from game.ai.search.backend import hot
from game.ai.search.board import NO_CELL, lift, place
from game.ai.search.move_lists import list_moves
from game.ai.search.patterns import FORK
from game.ai.search.table import recall, remember
from game.ai.search.threats import (
    NOBODY,
    can_overload,
    can_win_now,
    count_winning_cells,
    find_threat,
    must_block,
    win_by_fours,
)
from game.ai.search.trace import note_branch
from game.ai.search.workspace import (
    MAX_PLY,
    PASS,
    PRUNED,
    STOPPED,
    Workspace,
    bound_of,
    moves_start,
    seat_at,
    static_value,
    visit,
)
from game.ai.values import DRAW, DRAW_OF_THREE, INFINITY, LIKELY_WIN, WIN

UNSETTLED = INFINITY
FREE_FORK_PLIES = 12  # with three players; where lines are short, forks would never run out


@hot
def alphabeta(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The value for `work.me` of the board, `ply` moves below the root, looking `depth` moves on.

    `alpha` is what I can already get elsewhere, and `beta` what the opponents can already hold me
    to. A result between them is exact. One at or below alpha is an upper bound, and one at or above
    beta a lower bound. The board is left as it was found. If the search is stopped, the result
    means nothing.
    """
    if not visit(work):
        return DRAW
    value = _value_without_branching(work, ply, depth)
    if value != UNSETTLED:
        return value
    known, value, favourite = recall(work, ply, depth, alpha, beta)
    if known:
        return value
    count, complete = list_moves(work, ply, favourite)
    if count == 0:
        return DRAW_OF_THREE if work.board.players == 3 and work.settings.shortcuts else DRAW

    board, seat = work.board, seat_at(work, ply)
    maximising = seat == work.me
    # A move that was left out might have saved the mover, so without them no loss is proven.
    worst = INFINITY if complete else LIKELY_WIN - ply
    best, best_move = -worst if maximising else worst, NO_CELL
    low, high = alpha, beta

    for index in range(count):
        cell = work.moves[moves_start(work, ply) + index]
        deeper = depth_after(work, ply, depth, cell)
        if cell != PASS:
            place(board, cell, seat)
        # A late move is skimmed first, and searched in full only if it looks like an improvement.
        skim = _plies_to_skim(work, depth, index, complete)
        if skim:
            edge = low if maximising else high - 1
            value = alphabeta(work, ply + 1, deeper - skim, edge, edge + 1)
        if not skim or (value > low if maximising else value < high):
            value = alphabeta(work, ply + 1, deeper, low, high)
        if cell != PASS:
            lift(board, cell)
        if work.counters[STOPPED]:
            return DRAW
        note_branch(work, ply, cell, value, bound_of(value, low, high), count - index - 1)

        if value > best if maximising else value < best:
            best, best_move = value, cell
        if maximising:
            low = max(low, best)
        else:
            high = min(high, best)
        if low >= high:  # the other side has a better choice higher up, so the rest cannot matter
            work.counters[PRUNED] += count - index - 1
            break

    remember(work, ply, depth, best, bound_of(best, alpha, beta), best_move)
    return best


@hot
def _value_without_branching(work: Workspace, ply: int, depth: int) -> int:
    """The value of a node that is won by force or lies at the horizon, or else UNSETTLED."""
    board, seat = work.board, seat_at(work, ply)
    sign = 1 if seat == work.me else -1
    if not work.settings.shortcuts and depth == 0:
        return static_value(work, seat)
    if can_win_now(board, seat):
        return sign * (WIN - (ply + 1))
    if not work.settings.shortcuts:
        return UNSETTLED

    if board.players == 2:
        if can_win_now(board, 1 - seat):
            if count_winning_cells(board, 1 - seat) > 1:
                return -sign * (WIN - (ply + 2))
            if ply < MAX_PLY:
                return UNSETTLED  # never judge a position in the middle of an exchange
        elif find_threat(board, seat, FORK) != NO_CELL:
            return sign * (WIN - (ply + 3))
        elif depth <= 0:
            plies = win_by_fours(work, seat)
            if plies:
                return sign * (WIN - (ply + plies))
            if depth == 0 and ply < MAX_PLY and find_threat(board, 1 - seat, FORK) != NO_CELL:
                return UNSETTLED  # nor before an open three has been answered
    elif can_overload(board, seat):
        return sign * (LIKELY_WIN - (ply + 4))
    elif ply < MAX_PLY and must_block(board, seat) != NOBODY:
        return UNSETTLED

    if depth > 0 and ply < MAX_PLY:
        return UNSETTLED
    return static_value(work, seat)


@hot
def depth_after(work: Workspace, ply: int, depth: int, cell: int) -> int:
    """The depth that is left once `cell` is played. Forced play is free, and so is followed further."""
    board, seat = work.board, seat_at(work, ply)
    if not work.settings.shortcuts or cell == PASS:
        return depth - 1
    if board.players == 2:
        return depth if can_win_now(board, 1 - seat) else depth - 1
    if board.threat[seat * board.cells + cell] >= FORK and ply < FREE_FORK_PLIES:
        return depth + 2  # which the two blocks use up
    return depth - 1


@hot
def _plies_to_skim(work: Workspace, depth: int, index: int, complete: bool) -> int:
    if complete or index < 2 or depth < 2 or work.board.players == 3:
        return 0
    return 1 if index < 6 else 2
