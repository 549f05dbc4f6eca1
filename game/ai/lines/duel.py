"""How Hard moves in a game of two. It spends its time on forcing play, and on moves that could matter.

A value here takes the view of the player to move, so one side's is the other's negated (negamax). Depth counts in
tenths of a ply. Near the end of a game the search is *exact*: it then tries every move, and takes no short cut.
"""

import math
import random
import threading
from dataclasses import replace
from functools import lru_cache

from game.ai.decision import DRAW, FULL_WEIGHT, INFINITY, LIKELY_WIN, LONGEST_GAME, PROVEN_WIN, Basis, Decision
from game.ai.evaluation import INITIATIVE
from game.ai.levels import UNLIMITED_DEPTH
from game.ai.lines.attack import Attacker
from game.ai.lines.backend import Backend, Ints, hot
from game.ai.lines.board import EMPTY, NO_CELL, lift, place
from game.ai.lines.patterns import FOUR, OPEN_THREE
from game.ai.lines.search import Search
from game.ai.lines.threats import (
    DOUBLE_THREAT_BONUS,
    FIRST,
    can_win_now,
    has_fork,
    list_answers,
    only_block,
    win_by_fours,
)
from game.ai.lines.workspace import (
    ENTRY_SIZE,
    MAX_PLY,
    PRUNED,
    STOPPED,
    Workspace,
    bound_of,
    list_by_rank,
    moves_start,
    recall,
    remember,
    seat_at,
    visit,
)
from game.core.lines import no_line_possible
from game.core.rules import Rules

ROOT_WIDTH = 30  # a move left out here is never played
TIE_NOISE = 0.01  # points: just enough to vary among equal moves
ANALYSTS_ATTACKS = {0: 0.05, 2: 0.6, 1: 0.1}  # shares of the budget, by the quiet moves in a win by threats
EVERY_DEPTH = 5  # plies, after which an exact search goes straight to the end

PLY = 10  # tenths, in which depth counts
DECIDED = LIKELY_WIN - LONGEST_GAME  # a value beyond this is a win
MOVERS_WEIGHT = round(FULL_WEIGHT * INITIATIVE)
TEMPO = 300  # what having the move is worth, in tenths of a point
OVERTIME = 2 * PLY  # past the horizon, while an open three is unanswered
# How far a ply is likely to move the mover's value, in tenths of a point.
FALL = 150
RISE = 450
REDUCTION = 8  # so the tenth move, with nine plies left, is first searched four plies less
DEFENCE = 7  # tenths: what a cell would gain the rival counts less, since attacking also defends
LONE_FOUR = 70  # points less: it gains a lot, and its block takes most of that back


def choose_move(search: Search, rng: random.Random, is_analysing: bool = False) -> Decision:
    moves = search.root_moves(rng)
    moves, basis = search.urgent_moves(moves) or (moves[:ROOT_WIDTH], Basis.ONLY_MOVE)
    if basis is Basis.WIN:
        return search.unsearched(moves[0], basis)
    if not is_analysing and (len(moves) == 1 or no_line_possible(search.position)):
        return search.unsearched(moves[0], basis)
    if is_analysing and basis is not Basis.BLOCK and (win := _win_by_threats(search)):
        return win
    is_exact = search.work.is_exact
    if search.budget.may_use_memory and not (is_analysing or is_exact):
        _keep_table(search)
    decision = search.deepen(moves, value_moves, _depths(search), margin=1 if is_exact else 0)
    if is_exact and not is_analysing:
        decision = search.with_noise(decision, TIE_NOISE, rng)
    return replace(decision, basis=basis) if basis is Basis.BLOCK else decision


def _win_by_threats(search: Search) -> Decision | None:
    """Hard plays without this, since it costs as much time as it saves. It would look further than a given depth."""
    if search.budget.depth or search.work.is_exact:
        return None
    for quiet_moves, share in ANALYSTS_ATTACKS.items():
        with search.for_a_share(share):
            if win := Attacker(search, search.work.me, quiet_moves).win():
                return win
    return None


def _depths(search: Search) -> list[int]:
    deepest = min(search.budget.depth or UNLIMITED_DEPTH, UNLIMITED_DEPTH, search.empty_cells)
    if search.work.is_exact and deepest > EVERY_DEPTH:
        return [*range(1, EVERY_DEPTH + 1), deepest]
    return list(range(1, deepest + 1))


def _keep_table(search: Search) -> None:
    """The last search has already looked at the position two moves on, and its best moves there come first."""
    entries = search.table_entries()
    table = kept_table(search.position.rules, search.backend, entries, threading.get_ident())
    search.work = search.work._replace(table=table, table_mask=entries - 1)


@lru_cache(maxsize=1)
def kept_table(_rules: Rules, backend: Backend, entries: int, _thread: int) -> Ints:
    return backend.zeros(entries * ENTRY_SIZE)


@hot
def value_moves(work: Workspace, count: int, plies: int, margin: int) -> int:
    """Searches the root's moves, as search.ValueMoves describes."""
    ply = min(1, count)  # no bare constant goes to a recursive function: see threats.py
    depth = plies * PLY
    alpha = -INFINITY
    for index in range(count):
        cell = work.moves[index]
        work.path[ply] = cell
        less = reduction(work, depth, index, work.me, cell) // 2
        value = alpha + 1  # until a search shows that the move is no better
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
        work.values[index] = value
        alpha = max(alpha, value - margin)
    return count


@hot
def selective(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The mover's value, found as trio.alphabeta finds mine. Only a line that left out no defence proves a value."""
    if not visit(work) or ply >= MAX_PLY:
        return DRAW
    board = work.board
    seat = seat_at(work, ply)
    if can_win_now(board, seat):
        return PROVEN_WIN - (ply + 1)
    if can_win_now(board, 1 - seat):
        block = only_block(board, 1 - seat, work.path[ply])
        work.path[ply + 1] = block
        if block == NO_CELL:
            return ply + 2 - PROVEN_WIN
        place(board, block, seat)
        value = -selective(work, ply + 1, depth, -beta, -alpha)  # forced, and so free
        lift(board, block)
        return value
    if has_fork(board, seat):
        return PROVEN_WIN - (ply + 3)

    is_threatened = has_fork(board, 1 - seat)
    static = value_with_tempo(board.score[seat], board.score[1 - seat])
    if work.is_exact:
        static -= TEMPO  # every line has the same length
    if is_at_the_horizon(depth, is_threatened):
        return _leaf_value(work, ply, static, beta)
    known, value, favourite = recall(work, ply, depth, _further(alpha, -ply), _further(beta, -ply))
    if known:
        return _further(value, ply)
    if not work.is_exact and is_out_of_reach(static, depth, alpha, beta, is_threatened):
        return _leaf_value(work, ply, static, beta)

    if is_threatened:
        count = list_answers(work, ply, favourite)
        best = ply + 4 - PROVEN_WIN  # any other move loses to the fork
    else:
        count = list_best(work, ply, board.cells if work.is_exact else width_at(depth), favourite)
        best = -INFINITY if work.is_exact else ply - LIKELY_WIN  # a move that was left out might have held
        if count == 0:
            return DRAW
    best_move = NO_CELL
    low = alpha
    for index in range(count):
        cell = work.moves[moves_start(work, ply) + index]
        work.path[ply + 1] = cell
        if depth <= PLY and not (is_threatened or work.is_exact) and board.threat[seat * board.cells + cell] == 0:
            value = _value_at_a_glance(work, seat, cell)
            if value <= low:
                best = max(best, value)
                continue
        # The first move is most likely the best, so of the others we first only ask whether they beat it.
        value = low + 1
        less = 0 if is_threatened else reduction(work, depth, index, seat, cell)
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
            best = value
            best_move = cell
            low = max(low, value)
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
    return MOVERS_WEIGHT * own_score - FULL_WEIGHT * other_score + TEMPO


@hot
def _value_at_a_glance(work: Workspace, seat: int, cell: int) -> int:
    """The most that a quiet move on the horizon is worth, read off the board without making it."""
    board = work.board
    loss = board.patterns.loss
    keys = board.keys
    slot = 4 * ((1 - seat) * board.cells + cell)
    spoiled = loss[keys[slot]] + loss[keys[slot + 1]] + loss[keys[slot + 2]] + loss[keys[slot + 3]]
    gained = board.gain[seat * board.cells + cell]
    return -value_with_tempo(board.score[1 - seat] - spoiled, board.score[seat] + gained)


@hot
def _leaf_value(work: Workspace, ply: int, static: int, beta: int) -> int:
    plies = 0 if static >= beta else win_by_fours(work, seat_at(work, ply))
    return PROVEN_WIN - (ply + plies) if plies else static


@hot
def _further(value: int, plies: int) -> int:
    """The same result, so many plies later. The table counts from its own position, so that it outlives the root."""
    if value > DECIDED:
        return value - plies
    if value < -DECIDED:
        return value + plies
    return value


@hot
def is_at_the_horizon(depth: int, is_threatened: bool) -> bool:
    """An open three flatters whoever made it, so it is answered before the board is judged."""
    return depth <= (-OVERTIME if is_threatened else 0)


@hot
def is_out_of_reach(static: int, depth: int, alpha: int, beta: int, is_threatened: bool) -> bool:
    """Whether the depth that is left could hardly change a yes-or-no answer. The expected line is never cut so."""
    if beta - alpha > 1 or abs(beta) > DECIDED:
        return False
    if static + RISE * max(depth, 0) // PLY <= alpha:
        return True
    return not is_threatened and static - FALL * depth // PLY >= beta


@hot
def reduction(work: Workspace, depth: int, index: int, seat: int, cell: int) -> int:
    """How much less deeply a move is first looked at. The later it is listed, the less likely it is to matter."""
    if depth <= PLY or work.is_exact:
        return 0
    threat = work.board.threat[seat * work.board.cells + cell]
    less = int(REDUCTION * math.log(depth // PLY + 1) * math.log(index + 1))
    return less if threat in (0, FOUR) else less // 3  # a three may start an attack, and leaves few answers


@hot
def width_at(depth: int) -> int:
    """How many moves are tried. A move that is missed costs more, the more of the tree lies below it."""
    return min(24, 8 + depth // PLY)


@hot
def list_best(work: Workspace, ply: int, width: int, favourite: int) -> int:
    """Lists the `width` best-looking cells, led by the one that did best here before. Returns how many there are."""
    board = work.board
    owner = board.owner
    gain = board.gain
    threat = board.threat
    seat = seat_at(work, ply)
    own = seat * board.cells
    other = (1 - seat) * board.cells
    count = 0
    to_beat = 0
    for cell in range(board.cells):
        rank = FULL_WEIGHT * gain[own + cell] + DEFENCE * gain[other + cell]
        if (rank > to_beat or cell == favourite) and owner[cell] == EMPTY:
            if cell == favourite:
                rank = FIRST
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
