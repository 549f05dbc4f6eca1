"""Forcing play: winning cells, forks, chains of fours, and how promising a cell looks."""

from game.ai.decision import FULL_WEIGHT
from game.ai.evaluation import WINDOW_WORTH
from game.ai.lines.backend import hot
from game.ai.lines.board import EMPTY, NO_CELL, Board, lift, place
from game.ai.lines.patterns import BLOCKED, FORK, FOUR, OPEN_THREE, TRIPLE, WINNING
from game.ai.lines.workspace import LONGEST_CHAIN, Workspace, list_by_rank, seat_at, visit

NOBODY = -1
FIRST = 1 << 60  # the rank of a move that is tried ahead of all
DOUBLE_THREAT_BONUS = 2 * WINDOW_WORTH[1]  # as much as two fours


@hot
def promise(board: Board, cell: int, mover: int, defence: int) -> int:
    """How good a cell looks at a glance: what it gains the mover, and what it would gain the others."""
    total = 0
    for seat in range(board.players):
        spot = seat * board.cells + cell
        worth = board.gain[spot]
        threat = board.threat[spot]
        if board.players == 2 and threat > OPEN_THREE and threat != FOUR:
            worth += DOUBLE_THREAT_BONUS  # one defender cannot answer two threats
        total += worth * (FULL_WEIGHT if seat == mover else defence)
    return total


@hot
def can_win_now(board: Board, seat: int) -> bool:
    return board.all_threats[seat] >= WINNING


@hot
def find_threat(board: Board, seat: int, least: int) -> int:
    """The first empty cell on which `seat` threatens at least `least`, or NO_CELL."""
    if board.all_threats[seat] >= least:
        owner = board.owner
        threat = board.threat
        base = seat * board.cells
        for cell in range(board.cells):
            if threat[base + cell] >= least and owner[cell] == EMPTY:
                return cell
    return NO_CELL


@hot
def count_winning_cells(board: Board, seat: int) -> int:
    count = 0
    if can_win_now(board, seat):
        owner = board.owner
        threat = board.threat
        base = seat * board.cells
        for cell in range(board.cells):
            if threat[base + cell] >= WINNING and owner[cell] == EMPTY:
                count += 1
    return count


@hot
def must_block(board: Board, seat: int) -> int:
    """Whose winning cell `seat` has to take, or NOBODY. With three players, the previous one's single four can wait."""
    following = (seat + 1) % board.players
    previous = (seat + 2) % board.players
    if can_win_now(board, following):
        return following
    if board.players == 3 and count_winning_cells(board, previous) > 1:
        return previous
    return NOBODY


@hot
def has_triple_threat(board: Board, seat: int) -> bool:
    """Whether one move would make three winning cells. A cell that wins already is somebody's to block."""
    if board.all_threats[seat] >= TRIPLE:
        owner = board.owner
        threat = board.threat
        base = seat * board.cells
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
    following = (seat + 1) % 3
    previous = (seat + 2) % 3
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
    if board.all_threats[seat] >= FORK:  # a chain needs two cells for a four
        threat = board.threat
        base = seat * board.cells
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
    geometry = board.geometry
    need = board.patterns.need
    slot = 4 * (seat * board.cells + cell)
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
    board = work.board
    geometry = board.geometry
    rival = 1 - seat
    work.chain[fours_left] = cell
    if board.threat[seat * board.cells + cell] >= FORK:
        return 3
    if fours_left == 0 or is_dead_end(board, cell, seat) or not visit(work):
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


@hot
def has_fork(board: Board, seat: int) -> bool:
    """Whether one move would make two winning cells, as with an open three."""
    return find_threat(board, seat, FORK) != NO_CELL


@hot
def only_block(board: Board, rival: int, last: int) -> int:
    """The one winning cell of `rival`, or NO_CELL if there are more. It is likely to be in line with `last`."""
    if board.all_threats[rival] >= 2 * WINNING and count_winning_cells(board, rival) > 1:
        return NO_CELL
    cell = NO_CELL if last == NO_CELL else find_threat_near(board, last, rival, WINNING)
    return find_threat(board, rival, WINNING) if cell == NO_CELL else cell


@hot
def list_answers(work: Workspace, ply: int, favourite: int) -> int:
    """Lists the cells that spoil every fork of the rival's, and then the mover's fours. Any other move loses.

    With no fork, `win_by_fours` must just have found the rival a chain, and the cells are those that could spoil it.
    """
    board = work.board
    threat = board.threat
    marks = work.marks
    seat = seat_at(work, ply)
    base = seat * board.cells
    forks = _mark_answers(work, 1 - seat)
    if forks == 0:
        forks = 1
        _mark_chain(work, 1 - seat, min(LONGEST_CHAIN, board.cells))
    count = 0
    for cell in range(board.cells):
        if (marks[cell] == forks or threat[base + cell] >= FOUR) and board.owner[cell] == EMPTY:
            rank = promise(board, cell, seat, FULL_WEIGHT) if marks[cell] == forks else 0
            count += 1
            list_by_rank(work, ply, count, cell, FIRST if cell == favourite else rank)
        marks[cell] = 0
    return count


@hot
def _mark_answers(work: Workspace, rival: int) -> int:
    """Returns the number of the rival's forks, and marks each cell with how many of them it would spoil."""
    board = work.board
    geometry = board.geometry
    threat = board.threat
    threat_of = board.patterns.threat
    marks = work.marks
    base = rival * board.cells
    forks = 0
    for fork in range(board.cells):
        if threat[base + fork] >= FORK and board.owner[fork] == EMPTY:
            forks += 1
            marks[fork] += 1
            for link in range(geometry.first_link[fork], geometry.first_link[fork + 1]):
                if board.owner[geometry.cell[link]] == EMPTY:
                    key = board.keys[4 * (base + fork) + geometry.direction[link]]
                    spoiled = key + BLOCKED * geometry.own_digit[link]
                    if threat[base + fork] - threat_of[key] + threat_of[spoiled] < FORK:
                        marks[geometry.cell[link]] += 1
    return forks


@hot
def _mark_chain(work: Workspace, rival: int, fours_left: int) -> None:
    """Marks the chain's own cells, and those that would turn one of its blocks into a four. Others leave it whole."""
    board = work.board
    cell = work.chain[fours_left]
    is_last = board.threat[rival * board.cells + cell] >= FORK
    work.marks[cell] = 1
    place(board, cell, rival)
    _mark_near(work, cell, rival, WINNING)
    if not is_last:
        block = find_threat_near(board, cell, rival, WINNING)
        place(board, block, 1 - rival)
        _mark_near(work, block, 1 - rival, FOUR)
        _mark_chain(work, rival, fours_left - 1)
        lift(board, block)
    lift(board, cell)


@hot
def _mark_near(work: Workspace, origin: int, seat: int, least: int) -> None:
    board = work.board
    geometry = board.geometry
    for link in range(geometry.first_link[origin], geometry.first_link[origin + 1]):
        if board.threat[seat * board.cells + geometry.cell[link]] >= least:
            work.marks[geometry.cell[link]] = 1
