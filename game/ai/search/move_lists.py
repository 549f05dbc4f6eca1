"""Which moves the search tries at a node, and in what order. Good moves first make alpha-beta cut."""

from game.ai.search.backend import hot
from game.ai.search.board import EMPTY, NO_CELL, Board
from game.ai.search.patterns import FORK, FOUR, OPEN_THREE, WINNING
from game.ai.search.threats import NOBODY, count_winning_cells, find_threat, has_triple_threat, must_block
from game.ai.search.workspace import PASS, Workspace, list_by_rank, moves_start, seat_at
from game.ai.search.worths import WINDOW_WORTH
from game.ai.values import FULL_WEIGHT

ANY = 0
NEVER = 1 << 60
DOUBLE_THREAT_BONUS = 2 * WINDOW_WORTH[1]
FORKS_TRIED = 2  # by an opponent, with three players
LAST = 1  # the rank of a move that is tried only for want of others


@hot
def list_moves(work: Workspace, ply: int, favourite: int) -> tuple[int, bool]:
    """Write the mover's candidates into this ply's list, best first, with `favourite` ahead of all.

    Returns their number, and whether they are *complete*: no move left out can be better.
    The mover must have no winning cell.
    """
    board, seat = work.board, seat_at(work, ply)
    rival = must_block(board, seat)
    if not work.settings.shortcuts:
        count, complete = _every_move(work, ply), True
    elif rival != NOBODY:
        count = _collect(work, ply, NEVER, rival, WINNING, board.cells, FULL_WEIGHT)
        complete = work.me in (seat, rival)  # one opponent blocks the other out of self-interest, which is no proof
    elif board.players == 2:
        count, complete = _duel_moves(work, ply)
    elif seat == work.me:
        count, complete = _own_moves(work, ply), False
    else:
        count, complete = _replies(work, ply), False

    start = moves_start(work, ply)
    for index in range(start + 1, start + count):
        if work.moves[index] == favourite:
            for later in range(index, start, -1):
                work.moves[later] = work.moves[later - 1]
            work.moves[start] = favourite
    return count, complete


@hot
def _every_move(work: Workspace, ply: int) -> int:
    count = 0
    for cell in range(work.board.cells):
        if work.board.owner[cell] == EMPTY:
            count += 1
            list_by_rank(work, ply, count, cell, promise(work.board, cell, seat_at(work, ply), work.settings.defence))
    return count


@hot
def _duel_moves(work: Workspace, ply: int) -> tuple[int, bool]:
    board, rival = work.board, seat_at(work, ply + 1)
    if find_threat(board, rival, FORK) != NO_CELL:
        # Against a coming fork, only a four of one's own or a marker in the fork's windows helps.
        return _collect(work, ply, FOUR, rival, FOUR, board.cells, FULL_WEIGHT), True
    count = _collect(work, ply, ANY, rival, ANY, work.settings.width, work.settings.defence)
    return count, count < work.settings.width


@hot
def _own_moves(work: Workspace, ply: int) -> int:
    """I build, unless a triple threat is coming. The previous player's single four is left to the next."""
    board, settings = work.board, work.settings
    for wait in (1, 2):
        rival = seat_at(work, ply + wait)
        if has_triple_threat(board, rival):
            return _collect(work, ply, FORK, rival, FOUR, settings.width, FULL_WEIGHT)
    return _collect(work, ply, ANY, work.me, ANY, settings.width, settings.defence)


@hot
def _replies(work: Workspace, ply: int) -> int:
    """An opponent blocks my four, makes a fork of its own, or passes.

    It makes no single four, which could only give the other opponent a free move, and no quiet move,
    with which the two would smother each of my lines. Neither has a reason to work for the other, and
    a search that feared it would do nothing but defend.
    """
    board, seat = work.board, seat_at(work, ply)
    blocks = count_winning_cells(board, work.me)
    count = 0
    if blocks or board.all_threats[seat] >= FORK:
        count = _collect(work, ply, FORK, work.me, WINNING, blocks + FORKS_TRIED, FULL_WEIGHT)
    work.moves[moves_start(work, ply) + count] = PASS
    return count + 1


@hot
def _collect(work: Workspace, ply: int, own_least: int, rival: int, rival_least: int, limit: int, defence: int) -> int:
    """List the best `limit` cells where the mover threatens `own_least`, or `rival` `rival_least`."""
    board, seat = work.board, seat_at(work, ply)
    owner, threat = board.owner, board.threat
    own_base, rival_base = seat * board.cells, rival * board.cells
    count = 0
    to_beat = 0  # a cell that promises nothing is in nobody's live window
    for cell in range(board.cells):
        if owner[cell] == EMPTY and (threat[own_base + cell] >= own_least or threat[rival_base + cell] >= rival_least):
            rank = promise(board, cell, seat, defence)
            if board.players == 3 and own_least == ANY and FOUR <= threat[own_base + cell] < FORK:
                rank = LAST  # it looks fine, but is blocked at once, and would crowd out the moves that build
            if rank > to_beat:
                count = min(count + 1, limit)
                list_by_rank(work, ply, count, cell, rank)
                if count == limit:
                    to_beat = work.ranks[count - 1]
    return count


@hot
def promise(board: Board, cell: int, mover: int, defence: int) -> int:
    """How good a cell looks at a glance: what it gains the mover, and what it would gain the others."""
    total = 0
    for seat in range(board.players):
        spot = seat * board.cells + cell
        worth, threat = board.gain[spot], board.threat[spot]
        if board.players == 2 and threat > OPEN_THREE and threat != FOUR:
            worth += DOUBLE_THREAT_BONUS  # one defender cannot answer two threats
        total += worth * (FULL_WEIGHT if seat == mover else defence)
    return total
