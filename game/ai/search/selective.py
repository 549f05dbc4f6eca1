"""Hard's search in a duel on a large board. It spends its time on forcing play, and on moves that could matter.

A value here takes the view of the player to move, so one side's is the other's negated (negamax). Depth counts in
tenths of a ply.
"""

from game.ai.evaluation import FULL_WEIGHT
from game.ai.search.answers import has_fork, mark_answers, only_block
from game.ai.search.backend import hot
from game.ai.search.board import EMPTY, NO_CELL, lift, place
from game.ai.search.move_lists import DOUBLE_THREAT_BONUS
from game.ai.search.patterns import FOUR, OPEN_THREE
from game.ai.search.table import recall, remember
from game.ai.search.threats import can_win_now, win_by_fours
from game.ai.search.workspace import (
    MAX_PLY,
    PRUNED,
    STOPPED,
    Workspace,
    bound_of,
    list_by_rank,
    moves_start,
    seat_at,
    static_value,
    visit,
)
from game.ai.values import DRAW, INFINITY, LIKELY_WIN, MARGIN, WIN

PLY = 10
ANSWER = 4  # what it costs to answer an open three: there are few ways to, so the tree grows little
DECIDED = LIKELY_WIN - MARGIN
WIDEST = 24  # the moves tried before a node is given up for lost

# How far a ply can move the value, in tenths of a point. Making an open three gains about 70 points.
FALL, RISE = 400, 600

# In the order of moves, in tenths of a point.
LONE_FOUR = 1000  # less: it gains a lot, and its block takes most of that back
IN_LINE = 150  # more, in line with the mover's last marker: an attack builds on itself
KILLER = 300  # more, if it has just refuted a neighbouring position
AHEAD = 100_000  # of all the rest


@hot
def search_root(work: Workspace, count: int, depth: int) -> int:
    """Values the first `count` moves of the root's list into `work.values`. Returns how many it had time for."""
    # No bare constant goes to a recursive function: see threats.py.
    ply, deeper, alpha = min(1, count), (depth - 1) * PLY, -INFINITY
    for index in range(count):
        cell = work.path[ply] = work.moves[index]
        place(work.board, cell, work.me)
        value = -selective(work, ply, deeper, -alpha - 1, -alpha) if index else alpha + 1
        if value > alpha:
            value = -selective(work, ply, deeper, min(-INFINITY, alpha), -alpha)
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

    static = static_value(work, seat) * (1 if seat == work.me else -1)
    is_threatened = has_fork(board, 1 - seat)
    if depth <= (-PLY if is_threatened else 0):  # an open three is answered before the board is judged
        return _at_the_horizon(work, ply, static, beta)
    known, value, favourite = recall(work, ply, depth, alpha, beta)
    if known:
        return value
    if not is_threatened and _is_out_of_reach(static, depth, alpha, beta):
        return _at_the_horizon(work, ply, static, beta)

    count = _list_answers(work, ply, favourite) if is_threatened else _list_best(work, ply, favourite)
    if count == 0:
        return ply + 4 - WIN if is_threatened else DRAW
    best, best_move, low = -INFINITY if is_threatened else ply - LIKELY_WIN, NO_CELL, alpha
    for index in range(count):
        if index >= work.style.width and not is_threatened and best > -DECIDED:
            break
        cell = work.path[ply + 1] = work.moves[moves_start(work, ply) + index]
        is_answer = is_threatened and depth > 0 and board.threat[seat * board.cells + cell] < FOUR
        deeper = depth - (ANSWER if is_answer else PLY)
        place(board, cell, seat)
        # The first move is most likely the best, so of the others we first only ask whether they beat it.
        value = -selective(work, ply + 1, deeper, -low - 1, -low) if index else low
        if index == 0 or low < value < beta:
            value = -selective(work, ply + 1, deeper, -beta, -low)
        lift(board, cell)
        if work.counters[STOPPED]:
            return DRAW
        if value > best:
            best, best_move, low = value, cell, max(low, value)
        if low >= beta:
            work.counters[PRUNED] += count - index - 1
            work.killers[ply] = cell
            break
    remember(work, ply, depth, best, bound_of(best, alpha, beta), best_move)
    return best


@hot
def _at_the_horizon(work: Workspace, ply: int, static: int, beta: int) -> int:
    plies = 0 if static >= beta else win_by_fours(work, seat_at(work, ply))
    return WIN - (ply + plies) if plies else static


@hot
def _is_out_of_reach(static: int, depth: int, alpha: int, beta: int) -> bool:
    """Whether the depth that is left could hardly change a yes-or-no answer. The expected line is never cut so."""
    if beta - alpha > 1 or abs(beta) > DECIDED:
        return False
    return static - FALL * depth // PLY >= beta or static + RISE * depth // PLY <= alpha


@hot
def _list_answers(work: Workspace, ply: int, favourite: int) -> int:
    """The cells that spoil every fork of the rival's, and then my own fours. Any other move loses."""
    board, seat, count = work.board, seat_at(work, ply), 0
    forks = mark_answers(work, 1 - seat)
    for cell in range(board.cells):
        spoils, work.marks[cell] = work.marks[cell] == forks, 0
        if (spoils or board.threat[seat * board.cells + cell] >= FOUR) and board.owner[cell] == EMPTY:
            count += 1
            list_by_rank(work, ply, count, cell, _rank(work, ply, cell, favourite) + AHEAD * spoils)
    return count


@hot
def _list_best(work: Workspace, ply: int, favourite: int) -> int:
    board, geometry, marks, last = work.board, work.board.geometry, work.marks, work.path[ply - 1]
    if last != NO_CELL:
        for link in range(geometry.first_link[last], geometry.first_link[last + 1]):
            marks[geometry.cell[link]] = IN_LINE
    count, to_beat = 0, 0
    for cell in range(board.cells):
        bonus, marks[cell] = marks[cell], 0
        gain = board.gain[cell] + board.gain[board.cells + cell]
        # Unless it makes a threat for somebody, a cell ranks no higher than this, which settles most at a glance.
        is_plain = board.threat[cell] + board.threat[board.cells + cell] == 0 and cell != favourite
        if board.owner[cell] != EMPTY or gain == 0 or (is_plain and FULL_WEIGHT * gain + bonus + KILLER <= to_beat):
            continue
        rank = _rank(work, ply, cell, favourite) + bonus
        if rank > to_beat:
            count = min(count + 1, WIDEST)
            list_by_rank(work, ply, count, cell, rank)
            to_beat = work.ranks[count - 1] if count == WIDEST else 0
    return count


@hot
def _rank(work: Workspace, ply: int, cell: int, favourite: int) -> int:
    """What the cell gains either player, and what this search has learned of it."""
    board = work.board
    rank = 2 * AHEAD if cell == favourite else KILLER if cell == work.killers[ply] else 0
    for spot in (cell, board.cells + cell):
        threat = board.threat[spot]
        rank += FULL_WEIGHT * board.gain[spot]
        if threat > OPEN_THREE:
            rank += -LONE_FOUR if threat == FOUR else FULL_WEIGHT * DOUBLE_THREAT_BONUS
    return rank
