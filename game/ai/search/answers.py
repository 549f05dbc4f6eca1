"""Threats in a duel, and the real answers to them."""

from game.ai.search.backend import hot
from game.ai.search.board import EMPTY, NO_CELL, Board, lift, place
from game.ai.search.move_lists import NEVER, promise
from game.ai.search.patterns import BLOCKED, FORK, FOUR, WINNING
from game.ai.search.threats import count_winning_cells, find_threat, find_threat_near
from game.ai.search.workspace import LONGEST_CHAIN, Workspace, list_by_rank, seat_at
from game.ai.values import FULL_WEIGHT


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
    board, seat, marks, count = work.board, seat_at(work, ply), work.marks, 0
    forks, threat, base = _mark_answers(work, 1 - seat), board.threat, seat * board.cells
    if forks == 0:
        forks = 1
        _mark_chain(work, 1 - seat, min(LONGEST_CHAIN, board.cells))
    for cell in range(board.cells):
        if (marks[cell] == forks or threat[base + cell] >= FOUR) and board.owner[cell] == EMPTY:
            rank = promise(board, cell, seat, FULL_WEIGHT) if marks[cell] == forks else 0
            count += 1
            list_by_rank(work, ply, count, cell, NEVER if cell == favourite else rank)
        marks[cell] = 0
    return count


@hot
def _mark_answers(work: Workspace, rival: int) -> int:
    """Returns the number of the rival's forks, and marks each cell with how many of them it would spoil."""
    board, geometry, marks, forks = work.board, work.board.geometry, work.marks, 0
    threat, threat_of, base = board.threat, board.patterns.threat, rival * board.cells
    for fork in range(board.cells):
        if threat[base + fork] >= FORK and board.owner[fork] == EMPTY:
            forks += 1
            marks[fork] += 1
            for link in range(geometry.first_link[fork], geometry.first_link[fork + 1]):
                if board.owner[geometry.cell[link]] == EMPTY:
                    key = board.keys[4 * (base + fork) + geometry.direction[link]]
                    spoiled = key + BLOCKED * geometry.own_digit[link]
                    marks[geometry.cell[link]] += threat[base + fork] - threat_of[key] + threat_of[spoiled] < FORK
    return forks


@hot
def _mark_chain(work: Workspace, rival: int, fours_left: int) -> None:
    """Marks the chain's own cells, and those that would turn one of its blocks into a four. Others leave it whole."""
    board, cell = work.board, work.chain[fours_left]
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
    board, geometry = work.board, work.board.geometry
    for link in range(geometry.first_link[origin], geometry.first_link[origin + 1]):
        if board.threat[seat * board.cells + geometry.cell[link]] >= least:
            work.marks[geometry.cell[link]] = 1
