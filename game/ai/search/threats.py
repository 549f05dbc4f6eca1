"""Forcing play: winning cells, forks, and chains of fours that leave the defender no choice."""

from game.ai.search.backend import hot
from game.ai.search.board import EMPTY, NO_CELL, Board, lift, place
from game.ai.search.patterns import FORK, FOUR, TRIPLE, WINNING
from game.ai.search.workspace import LONGEST_CHAIN, Workspace, visit

NOBODY = -1


@hot
def can_win_now(board: Board, seat: int) -> bool:
    return board.all_threats[seat] >= WINNING


@hot
def find_threat(board: Board, seat: int, least: int) -> int:
    """The first empty cell on which `seat` threatens at least `least`, or NO_CELL."""
    if board.all_threats[seat] >= least:
        owner, threat, base = board.owner, board.threat, seat * board.cells
        for cell in range(board.cells):
            if threat[base + cell] >= least and owner[cell] == EMPTY:
                return cell
    return NO_CELL


@hot
def count_winning_cells(board: Board, seat: int) -> int:
    count = 0
    if can_win_now(board, seat):
        owner, threat, base = board.owner, board.threat, seat * board.cells
        for cell in range(board.cells):
            if threat[base + cell] >= WINNING and owner[cell] == EMPTY:
                count += 1
    return count


@hot
def must_block(board: Board, seat: int) -> int:
    """Whose winning cell `seat` has to take, or NOBODY. With three players, the previous one's single four can wait."""
    following, previous = (seat + 1) % board.players, (seat + 2) % board.players
    if can_win_now(board, following):
        return following
    if board.players == 3 and count_winning_cells(board, previous) > 1:
        return previous
    return NOBODY


@hot
def has_triple_threat(board: Board, seat: int) -> bool:
    """Whether one move would make three winning cells. A cell that wins already is somebody's to block."""
    if board.all_threats[seat] >= TRIPLE:
        owner, threat, base = board.owner, board.threat, seat * board.cells
        for cell in range(board.cells):
            if TRIPLE <= threat[base + cell] < WINNING and owner[cell] == EMPTY:
                return True
    return False


@hot
def can_overload(board: Board, seat: int) -> bool:
    """With three players: whether `seat`, on its turn, can make more winning cells than the others can block.

    That takes a triple threat. A fork is enough if the move is *free*: the next player must then spend
    its turn on the previous player's four.
    """
    following, previous = (seat + 1) % 3, (seat + 2) % 3
    if board.all_threats[seat] < FORK or can_win_now(board, following):
        return False
    if not can_win_now(board, previous):
        return has_triple_threat(board, seat)
    blocks_both = board.threat[seat * board.cells + find_threat(board, previous, WINNING)] >= FOUR
    return not blocks_both and count_winning_cells(board, previous) == 1 and find_threat(board, seat, FORK) != NO_CELL


@hot
def find_threat_near(board: Board, origin: int, seat: int, least: int) -> int:
    geometry = board.geometry
    for link in range(geometry.first_link[origin], geometry.first_link[origin + 1]):
        cell = geometry.cell[link]
        if board.threat[seat * board.cells + cell] >= least and board.owner[cell] == EMPTY:
            return cell
    return NO_CELL


@hot
def win_by_fours(work: Workspace, seat: int) -> int:
    """In a duel where nobody has a winning cell: the plies in which `seat` wins by fours alone, or 0."""
    board = work.board
    if board.all_threats[seat] >= FORK:  # a chain needs two places for a four
        threat, base = board.threat, seat * board.cells
        for cell in range(board.cells):
            if threat[base + cell] >= FOUR and board.owner[cell] == EMPTY:  # _may_start_chain, without a call per cell
                # Not the bare constant: numba would compile a second, literal version of a recursive
                # function, and that crashes the next process which loads it (numba issue 6061).
                plies = _follow_chain(work, seat, cell, min(LONGEST_CHAIN, board.cells))
                if plies:
                    return plies
    return 0


@hot
def _may_start_chain(board: Board, cell: int, seat: int) -> bool:
    return board.threat[seat * board.cells + cell] >= FOUR and board.owner[cell] == EMPTY


@hot
def is_dead_end(board: Board, cell: int, seat: int) -> bool:
    """Whether a four on `cell` could lead to no other across it: it makes no three, and none is waiting in line."""
    geometry, need, slot = board.geometry, board.patterns.need, 4 * (seat * board.cells + cell)
    own_direction = 0
    for direction in range(4):
        if need[board.keys[slot + direction]] == 3:
            return False
        if need[board.keys[slot + direction]] == 2:
            own_direction = direction
    for link in range(geometry.first_link[cell], geometry.first_link[cell + 1]):
        direction = geometry.direction[link]
        could_join = direction != own_direction and need[board.keys[slot + direction]] <= 4
        if could_join and _may_start_chain(board, geometry.cell[link], seat):
            return False
    return True


@hot
def _follow_chain(work: Workspace, seat: int, cell: int, fours_left: int) -> int:
    """The plies to a win that starts with a four on `cell`, or 0."""
    board, geometry, rival = work.board, work.board.geometry, 1 - seat
    work.chain[fours_left] = cell
    if board.threat[seat * board.cells + cell] >= FORK:
        return 3
    if fours_left == 0 or (work.settings.selective and is_dead_end(board, cell, seat)) or not visit(work):
        return 0

    place(board, cell, seat)
    block = find_threat_near(board, cell, seat, WINNING)
    place(board, block, rival)
    plies = 0
    if not can_win_now(board, rival):
        # Only fours in line with this one can build on it. Trying the others would only reorder them.
        for link in range(geometry.first_link[cell], geometry.first_link[cell + 1]):
            if plies == 0 and _may_start_chain(board, geometry.cell[link], seat):
                plies = _follow_chain(work, seat, geometry.cell[link], fours_left - 1)
    elif count_winning_cells(board, rival) == 1:
        forced = find_threat_near(board, block, rival, WINNING)
        if _may_start_chain(board, forced, seat):
            plies = _follow_chain(work, seat, forced, fours_left - 1)
    lift(board, block)
    lift(board, cell)
    return plies + 2 if plies else 0
