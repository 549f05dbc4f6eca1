"""How Hard moves among three players. Read the first two functions, and then `alphabeta`.

It races: it builds its own lines, leaves the others' open threes alone, and defends only against what would win by
force. docs/opponents.md gives the reasons.
"""

import random
from dataclasses import replace

from game.ai.decision import (
    DRAW,
    DRAW_OF_THREE,
    FULL_WEIGHT,
    INFINITY,
    LIKELY_WIN,
    PROVEN_WIN,
    Basis,
    Decision,
    Iteration,
    is_decisive,
)
from game.ai.lines.backend import hot
from game.ai.lines.board import EMPTY, NO_CELL, lift, place
from game.ai.lines.patterns import FORK, FOUR, GAIN_OF_A_THREE, WINNING
from game.ai.lines.proofs import FOURS, THREES, Prover
from game.ai.lines.search import Search, margin_for
from game.ai.lines.threats import (
    NOBODY,
    can_overload,
    can_win_now,
    count_winning_cells,
    has_fork,
    has_triple_threat,
    must_block,
    promise,
)
from game.ai.lines.workspace import (
    MAX_PLY,
    PASS,
    PRUNED,
    STOPPED,
    Workspace,
    bound_of,
    list_by_rank,
    moves_start,
    recall,
    remember,
    seat_at,
    static_value,
    visit,
)
from game.core.lines import no_line_possible
from game.core.position import turn_order

PLAN = 6  # plies. A longer plan punishes fewer mistakes, since it is spoiled before it has made a threat.
WIDTH = 8  # the moves that are tried at a node
FORKS_TRIED = 2  # by an opponent
FREE_FORK_PLIES = 12  # where lines are short, forks would never run out
OPENING_NOISE = 3  # points, while nobody has a three, so that no two games are alike
PROOF_MOVES = 5  # of the longest win that the first look for a win by fours can find
PROOF_NODES = 2000  # for that look, which leaves most of a move's time to the search
PROOF_SHARE = 4  # of a node limit, at most one part in so many goes into that look
SHORTEST_FOLLOWED = 3  # moves; the safe moves and the look for fours have dealt with quicker wins
DEFENCES_TRIED = 12  # against a proven win, since each takes a proof of its own
# As the least that a move must threaten, these let every move through, or none.
ANY = 0
NEVER = 1 << 60
LAST = 1  # the rank of a move that is tried only for want of others


def choose_move(search: Search, rng: random.Random, is_analysing: bool = False) -> Decision:
    is_opening = max(search.board.all_threats) < FOUR
    noise = OPENING_NOISE if is_opening and not is_analysing else 0

    # 1. Win, or block, or else keep the most promising of the safe moves.
    moves, urgency = candidates(search, rng)
    has_no_choice = len(moves) == 1 or no_line_possible(search.position)
    if urgency is Basis.WIN or (has_no_choice and not is_analysing):
        return search.unsearched(moves[0], urgency or Basis.ONLY_MOVE)

    # 2. Value them, by proving a win or with iterative-deepening alpha-beta.
    decision = _win_by_fours(search) or _best_of(search, moves, margin_for(noise))

    # 3. Choose the best, or in the opening one that is nearly as good.
    decision = search.with_noise(decision, noise, rng)
    if decision.basis is Basis.PROOF:
        return decision
    if urgency:
        return replace(decision, basis=urgency)

    # 4. With no win in sight, prefer a four. Then check that no long chain of threats decides the game.
    return _follow_threats(search, _four_if_idle(search, moves, decision))


def candidates(search: Search, rng: random.Random) -> tuple[list[int], Basis | None]:
    """The moves, most promising first. With a winning cell on the board, also what they do about it."""
    moves = search.root_moves(rng)
    if urgent := search.urgent_moves(moves):
        return urgent
    moves = _safest(search, moves)
    fours = search.cells_threatening(search.work.me, FOUR, moves)
    quiet = [cell for cell in moves if cell not in fours]
    return [*fours[:WIDTH], *quiet[:WIDTH]], None


@hot
def value_moves(work: Workspace, count: int, depth: int, margin: int) -> int:
    """Searches the root's moves, as search.ValueMoves describes."""
    ply = min(1, count)  # no bare constant goes to a recursive function: see threats.py
    alpha = -INFINITY
    for index in range(count):
        cell = work.moves[index]
        deeper = depth_after(work, 0, depth, cell)
        place(work.board, cell, work.me)
        value = alphabeta(work, ply, deeper, alpha, max(INFINITY, alpha))
        lift(work.board, cell)
        if work.counters[STOPPED]:
            return index
        work.values[index] = value
        alpha = max(alpha, value - margin)
    return count


@hot
def alphabeta(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The value for `work.me` of the board, `ply` moves below the root, looking `depth` moves on.

    It is ../minimax.py again, with a table, fewer moves, and forced play followed to its end.
    A result between `alpha` and `beta` is exact. One at or below alpha is an upper bound, and one at or above beta a
    lower bound. The board is left as it was found. If the search is stopped, the result means nothing.
    """
    if not visit(work):
        return DRAW
    board = work.board
    seat = seat_at(work, ply)
    maximising = seat == work.me
    sign = 1 if maximising else -1

    # The base case: the mover wins, or we look no further and nobody has to block.
    if can_win_now(board, seat):
        return sign * (PROVEN_WIN - (ply + 1))
    if can_overload(board, seat):
        return sign * (LIKELY_WIN - (ply + 4))
    if ply >= MAX_PLY or (depth <= 0 and must_block(board, seat) == NOBODY):
        return static_value(work, seat)
    known, value, favourite = recall(work, ply, depth, alpha, beta)
    if known:
        return value

    count, complete = list_moves(work, ply, favourite)
    if count == 0:
        return DRAW_OF_THREE
    worst = INFINITY if complete else LIKELY_WIN - ply  # a move that was left out might have saved the mover
    best = -sign * worst
    best_move = NO_CELL
    low = alpha
    high = beta
    for index in range(count):
        cell = work.moves[moves_start(work, ply) + index]
        deeper = depth_after(work, ply, depth, cell)
        if cell != PASS:
            place(board, cell, seat)
        value = alphabeta(work, ply + 1, deeper, low, high)
        if cell != PASS:
            lift(board, cell)
        if work.counters[STOPPED]:
            return DRAW

        is_better = value > best if maximising else value < best
        if is_better:
            best = value
            best_move = cell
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
def depth_after(work: Workspace, ply: int, depth: int, cell: int) -> int:
    """A fork costs no depth, and nor do its two blocks."""
    is_fork = cell != PASS and work.board.threat[seat_at(work, ply) * work.board.cells + cell] >= FORK
    return depth + 2 if is_fork and ply < FREE_FORK_PLIES else depth - 1


@hot
def list_moves(work: Workspace, ply: int, favourite: int) -> tuple[int, bool]:
    """Write the mover's candidates into this ply's list, best first, with `favourite` ahead of all.

    Returns their number, and whether they are *complete*: no move left out can be better.
    The mover must have no winning cell.
    """
    board = work.board
    seat = seat_at(work, ply)
    rival = must_block(board, seat)
    complete = False
    if rival != NOBODY:
        count = _collect(work, ply, NEVER, rival, WINNING, board.cells, FULL_WEIGHT)
        complete = work.me in (seat, rival)  # one opponent blocks the other out of self-interest, which is no proof
    elif seat == work.me:
        count = _own_moves(work, ply)
    else:
        count = _replies(work, ply)

    start = moves_start(work, ply)
    for index in range(start + 1, start + count):
        if work.moves[index] == favourite:
            for later in range(index, start, -1):
                work.moves[later] = work.moves[later - 1]
            work.moves[start] = favourite
    return count, complete


@hot
def _own_moves(work: Workspace, ply: int) -> int:
    """I build, unless a triple threat is coming. The previous player's single four is left to the next."""
    board = work.board
    for wait in (1, 2):
        rival = seat_at(work, ply + wait)
        if has_triple_threat(board, rival):
            return _collect(work, ply, FORK, rival, FOUR, WIDTH, FULL_WEIGHT)
    return _collect(work, ply, ANY, work.me, ANY, WIDTH, work.defence)


@hot
def _replies(work: Workspace, ply: int) -> int:
    """An opponent blocks my four, makes a fork of its own, or passes.

    It makes no single four, which could only give the other opponent a free move, and no quiet move,
    with which the two would smother each of my lines. Neither has a reason to work for the other, and
    a search that feared it would do nothing but defend.
    """
    board = work.board
    seat = seat_at(work, ply)
    blocks = count_winning_cells(board, work.me)
    count = 0
    if blocks or board.all_threats[seat] >= FORK:
        count = _collect(work, ply, FORK, work.me, WINNING, blocks + FORKS_TRIED, FULL_WEIGHT)
    work.moves[moves_start(work, ply) + count] = PASS
    return count + 1


@hot
def _collect(work: Workspace, ply: int, own_least: int, rival: int, rival_least: int, limit: int, defence: int) -> int:
    """List the best `limit` cells where the mover threatens `own_least`, or `rival` `rival_least`."""
    board = work.board
    owner = board.owner
    threat = board.threat
    seat = seat_at(work, ply)
    own_base = seat * board.cells
    rival_base = rival * board.cells
    count = 0
    to_beat = 0  # a cell that promises nothing is in nobody's live window
    for cell in range(board.cells):
        if owner[cell] == EMPTY and (threat[own_base + cell] >= own_least or threat[rival_base + cell] >= rival_least):
            rank = promise(board, cell, seat, defence)
            if own_least == ANY and FOUR <= threat[own_base + cell] < FORK:
                rank = LAST  # it looks fine, but is blocked at once, and would crowd out the moves that build
            if rank > to_beat:
                count = min(count + 1, limit)
                list_by_rank(work, ply, count, cell, rank)
                if count == limit:
                    to_beat = work.ranks[count - 1]
    return count


def _safest(search: Search, moves: list[int]) -> list[int]:
    """The moves that leave no rival a triple threat or a free move.

    If both cannot be stopped, I stop the next player, who can still stop the other.
    """
    seats = turn_order(search.position)

    def danger() -> list[bool]:
        return [can_overload(search.board, rival) or _gets_a_free_move(search, rival) for rival in seats[1:]]

    dangers = dict.fromkeys(moves, danger())
    for cell in moves:
        if any(search.threat(seat, cell) >= FOUR for seat in seats):
            search.place(cell, seats[0])
            dangers[cell] = danger()
            search.lift(cell)
    least = min(dangers.values())
    return [cell for cell in moves if dangers[cell] == least]


def _gets_a_free_move(search: Search, rival: int) -> bool:
    """With my move on the board: whether the next player can fork, and leave one threat of mine for the third to block.

    `can_overload` is quick enough for the search, but misses a fork that touches one of my winning cells.
    """
    me = search.work.me
    if rival != seat_at(search.work, 1) or not can_win_now(search.board, me):
        return False
    empty = search.root_moves()
    for fork in search.cells_threatening(rival, FORK, empty):
        search.place(fork, rival)
        mine = set(search.cells_threatening(me, WINNING, empty)) - {fork}
        theirs = set(search.cells_threatening(rival, WINNING, empty)) - {fork}
        search.lift(fork)
        if len(mine) == 1 and len(theirs - mine) > 1:
            return True
    return False


def _win_by_fours(search: Search) -> Decision | None:
    budget = search.budget
    nodes = min(PROOF_NODES, budget.nodes // PROOF_SHARE) if budget.nodes else PROOF_NODES
    moves = min(PROOF_MOVES, _own_moves_within(budget.depth or MAX_PLY))
    return Prover(search, FOURS).decision(moves, nodes)


def _own_moves_within(plies: int) -> int:
    return (plies + 2) // 3


def _best_of(search: Search, moves: list[int], margin: int = 0) -> Decision:
    """Searches in whole rounds, so that every threat is answered."""
    deepest = search.budget.depth or PLAN
    decision = search.deepen(moves, value_moves, [*range(3, deepest, 3), deepest], max(1, margin))
    if decision.basis is Basis.GLANCE:  # a four forces replies, and there was no time to see them
        quiet = (cell for cell in moves if search.threat(search.work.me, cell) < FOUR)
        return replace(decision, move=search.cell_at(next(quiet, moves[0])))
    return decision


def _four_if_idle(search: Search, moves: list[int], decision: Decision) -> Decision:
    """With no win in sight, a four that is safe beats waiting for the draw."""
    fours = search.cells_threatening(search.work.me, FOUR, moves)
    if not fours or not decision.candidates or is_decisive(decision.candidates[0].value):
        return decision
    if _awaits_free_move(search):
        return decision
    pressing = _best_of(search, fours)
    if not pressing.candidates or is_decisive(pressing.candidates[0].value):
        return decision
    return replace(pressing, basis=Basis.PRESSURE)


def _awaits_free_move(search: Search) -> bool:
    """Whether I hold an open three, the previous player can make a four, and there is something to do meanwhile."""
    board = search.board
    me, _, previous = turn_order(search.position)
    if not has_fork(board, me) or board.all_threats[previous] < FOUR:
        return False
    quiet = (cell for cell in search.root_moves() if search.threat(me, cell) < FOUR)
    return any(board.gain[me * board.cells + cell] >= GAIN_OF_A_THREE for cell in quiet)


def _follow_threats(search: Search, decision: Decision) -> Decision:
    """A proven win if there is one, or else `decision`, or a defence if that would lose by force.

    The race assumes that the opponents block only winning cells. Here they may do anything, so what is found is proven.
    """
    mine, *theirs = (Prover(search, THREES, seat) for seat in turn_order(search.position))
    deepest = min(search.budget.depth or MAX_PLY, MAX_PLY - 3, search.empty_cells)
    last_effort = 0
    for moves in range(SHORTEST_FOLLOWED, _own_moves_within(deepest) + 1):
        plies = 3 * moves - 2
        started = search.nodes
        if mine.wins_within(moves):
            return mine.opening_of(moves) or decision
        for rival in list(theirs):
            if rival.wins_within(moves, after=search.index_of(decision.move)):
                defence = _defence(search, theirs, moves)
                decision = defence or decision
                if defence is None:
                    theirs.remove(rival)  # only its own mistake can save me now
        if search.work.counters[STOPPED]:
            break
        effort = search.nodes - started
        if plies > decision.depth:
            decision = replace(decision, iterations=(*decision.iterations, Iteration(plies, effort)))
        if effort == last_effort:  # every line ended before the horizon
            break
        last_effort = effort
    return search.with_stats(decision)


def _defence(search: Search, rivals: list[Prover], moves: int) -> Decision | None:
    """The best move after which no rival wins within `moves`."""
    board = search.board
    me = search.work.me
    safe = _safest(search, search.root_moves())
    cells = sorted(safe, key=lambda cell: -promise(board, cell, me, FULL_WEIGHT))

    def holds(cell: int) -> bool:
        return not any(rival.wins_within(moves, after=cell) or rival.gave_up for rival in rivals)

    holding = [cell for cell in cells[:DEFENCES_TRIED] if holds(cell)]
    return replace(_best_of(search, holding), basis=Basis.DEFENCE) if holding else None
