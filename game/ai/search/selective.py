"""Hard's search in a duel on a large board. It spends its time on forcing play, and on moves that could matter.

A value here takes the view of the player to move, so one side's is the other's negated (negamax).
"""

from game.ai.search.answers import has_fork, list_answers, only_block
from game.ai.search.backend import hot
from game.ai.search.board import NO_CELL, lift, place
from game.ai.search.ordering import list_best
from game.ai.search.pruning import DECIDED, PLY, is_at_the_horizon, is_out_of_reach, reduction, width_at
from game.ai.search.table import recall, remember
from game.ai.search.threats import can_win_now, win_by_fours
from game.ai.search.workspace import MAX_PLY, PRUNED, STOPPED, Workspace, bound_of, moves_start, seat_at, visit
from game.ai.search.worths import INITIATIVE_WEIGHT
from game.ai.values import DRAW, FULL_WEIGHT, INFINITY, LIKELY_WIN, WIN

TEMPO = 300  # in tenths of a point


@hot
def search_root(work: Workspace, count: int, plies: int) -> int:
    """Values the first `count` moves of the root's list into `work.values`. Returns how many it had time for."""
    # No bare constant goes to a recursive function: see threats.py.
    ply, depth, alpha = min(1, count), plies * PLY, -INFINITY
    for index in range(count):
        cell = work.path[ply] = work.moves[index]
        value, less = alpha + 1, reduction(depth, index, work.board.threat[work.me * work.board.cells + cell]) // 2
        place(work.board, cell, work.me)
        if less:
            value = -selective(work, ply, depth - PLY - less, -alpha - 1, -alpha)
        if index and value > alpha:
            value = -selective(work, ply, depth - PLY, -alpha - 1, -alpha)
        if value > alpha:
            value = -selective(work, ply, depth - PLY, min(-INFINITY, alpha), -alpha)
        lift(work.board, cell)
        if work.counters[STOPPED]:
            return index
        work.values[index], alpha = value, max(alpha, value)
    return count


@hot
def selective(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """As alphabeta.py's, for the mover. Only a line that left out no defence gives a proven value."""
    if not visit(work) or ply >= MAX_PLY:
        return DRAW
    board, seat = work.board, seat_at(work, ply)
    if can_win_now(board, seat):
        return WIN - (ply + 1)
    if can_win_now(board, 1 - seat):
        block = work.path[ply + 1] = only_block(board, 1 - seat, work.path[ply])
        if block == NO_CELL:
            return ply + 2 - WIN
        place(board, block, seat)
        value = -selective(work, ply + 1, depth, -beta, -alpha)  # forced, and so free
        lift(board, block)
        return value
    if has_fork(board, seat):
        return WIN - (ply + 3)

    static, is_threatened = value_with_tempo(board.score[seat], board.score[1 - seat]), has_fork(board, 1 - seat)
    if is_at_the_horizon(depth, is_threatened):
        return _leaf_value(work, ply, static, beta)
    known, value, favourite = recall(work, ply, depth, _further(alpha, -ply), _further(beta, -ply))
    if known:
        return _further(value, ply)
    if is_out_of_reach(static, depth, alpha, beta, is_threatened):
        return _leaf_value(work, ply, static, beta)

    if is_threatened:
        count, best = list_answers(work, ply, favourite), ply + 4 - WIN
    else:
        count, best = list_best(work, ply, width_at(depth), favourite), ply - LIKELY_WIN
        if count == 0:
            return DRAW
    best_move, low = NO_CELL, alpha
    for index in range(count):
        cell = work.path[ply + 1] = work.moves[moves_start(work, ply) + index]
        if depth <= PLY and not is_threatened and board.threat[seat * board.cells + cell] == 0:
            value = _value_at_a_glance(work, seat, cell)
            if value <= low:
                best = max(best, value)
                continue
        # The first move is most likely the best, so of the others we first only ask whether they beat it.
        value, less = low + 1, 0 if is_threatened else reduction(depth, index, board.threat[seat * board.cells + cell])
        place(board, cell, seat)
        if less:
            value = -selective(work, ply + 1, max(0, depth - PLY - less), -low - 1, -low)
        if index and value > low:
            value = -selective(work, ply + 1, depth - PLY, -low - 1, -low)
        if index == 0 or low < value < beta:
            value = -selective(work, ply + 1, depth - PLY, -beta, -low)
        lift(board, cell)
        if work.counters[STOPPED]:
            return DRAW
        if value > best:
            best, best_move, low = value, cell, max(low, value)
        if low >= beta:
            work.counters[PRUNED] += count - index - 1
            break
    if best <= alpha and favourite != NO_CELL:  # of moves that all fell short, none is known to be best
        best_move = favourite
    remember(work, ply, depth, _further(best, -ply), bound_of(best, alpha, beta), best_move)
    return best


@hot
def value_with_tempo(own_score: int, other_score: int) -> int:
    """The evaluation, plus what a move is worth. Without that, lines of odd and even length could not be compared."""
    return INITIATIVE_WEIGHT * own_score - FULL_WEIGHT * other_score + TEMPO


@hot
def _value_at_a_glance(work: Workspace, seat: int, cell: int) -> int:
    """The most that a quiet move on the horizon is worth, read off the board without making it."""
    board, slot = work.board, 4 * ((1 - seat) * work.board.cells + cell)
    loss, keys = board.patterns.loss, board.keys
    spoiled = loss[keys[slot]] + loss[keys[slot + 1]] + loss[keys[slot + 2]] + loss[keys[slot + 3]]
    return -value_with_tempo(board.score[1 - seat] - spoiled, board.score[seat] + board.gain[seat * board.cells + cell])


@hot
def _leaf_value(work: Workspace, ply: int, static: int, beta: int) -> int:
    plies = 0 if static >= beta else win_by_fours(work, seat_at(work, ply))
    return WIN - (ply + plies) if plies else static


@hot
def _further(value: int, plies: int) -> int:
    """The same result, so many plies later. The table counts from its own position, so that it outlives the root."""
    return value - plies if value > DECIDED else value + plies if value < -DECIDED else value
