"""What one search carries from node to node: its lists of moves, its counters and its transposition table."""

from typing import NamedTuple

from game.ai.decision import AT_LEAST, AT_MOST, EXACT
from game.ai.lines.backend import Ints, hot, told_to_stop
from game.ai.lines.board import NO_CELL, Board

PASS = -2  # in place of a cell: a quiet move elsewhere, which changes no line that matters
MAX_PLY = 64  # no line is followed further, since the lists of moves have room for no more
LONGEST_CHAIN = 12  # of fours

NODES, PRUNED, STOPPED, NODE_LIMIT = range(4)  # indexes in `Workspace.counters`
SIGNATURE, DEPTH, VALUE, BOUND, MOVE = range(5)  # indexes in an entry of the table
ENTRY_SIZE = 5


class Workspace(NamedTuple):
    board: Board
    me: int
    defence: int  # in tenths: how much a cell's use to opponents counts in choosing the moves to try
    is_exact: bool  # in a duel: whether every move is tried, to the full depth
    weights: Ints  # of the scores, by `turn * players + seat`
    moves: Ints  # a list of candidates for each ply
    ranks: Ints  # how promising each of them looks
    table: Ints  # what is known of positions met before. A new entry replaces whichever is in its slot.
    table_mask: int
    counters: Ints
    poll_mask: int
    path: Ints  # by ply: the move that led there
    chain: Ints  # by the fours that were left: the moves of the last win by fours
    values: Ints  # of the root's moves
    marks: Ints  # by cell: scratch, left at 0
    selfish: bool = False  # in a proof: whether opponents block each other


@hot
def seat_at(work: Workspace, ply: int) -> int:
    return (work.me + ply) % work.board.players


@hot
def moves_start(work: Workspace, ply: int) -> int:
    return ply * (work.board.cells + 1)


@hot
def static_value(work: Workspace, turn: int) -> int:
    """The evaluation, in tenths, from the scores that the board keeps."""
    board = work.board
    value = 0
    for seat in range(board.players):
        value += work.weights[turn * board.players + seat] * board.score[seat]
    return value


@hot
def list_by_rank(work: Workspace, ply: int, count: int, cell: int, rank: int) -> None:
    """Make `cell` one of the first `count` moves of this ply's list, which stays best first, in place of the last."""
    moves = work.moves
    ranks = work.ranks
    start = moves_start(work, ply)
    index = count - 1
    while index > 0 and ranks[index - 1] < rank:
        ranks[index] = ranks[index - 1]
        moves[start + index] = moves[start + index - 1]
        index -= 1
    ranks[index] = rank
    moves[start + index] = cell


@hot
def visit(work: Workspace) -> bool:
    """Count a node. False once the search must stop, after which its values mean nothing."""
    counters = work.counters
    if counters[STOPPED]:
        return False
    counters[NODES] += 1
    if counters[NODES] >= counters[NODE_LIMIT] or (counters[NODES] & work.poll_mask == 0 and told_to_stop()):
        counters[STOPPED] = 1
        return False
    return True


@hot
def bound_of(value: int, alpha: int, beta: int) -> int:
    if value <= alpha:
        return AT_MOST
    return AT_LEAST if value >= beta else EXACT


@hot
def _locate(work: Workspace, ply: int) -> tuple[int, int]:
    # Among three there are passes, so the markers alone do not say whose turn it is; the ply does.
    # A duel has none, and its keys must still hold from the next move's root.
    turn = seat_at(work, ply) if work.board.players == 2 else ply
    signature = work.board.signature[0] ^ (1 + turn)
    return signature, (signature & work.table_mask) * ENTRY_SIZE


@hot
def recall(work: Workspace, ply: int, depth: int, alpha: int, beta: int) -> tuple[bool, int, int]:
    """Whether an entry settles this node, its value, and the best move found then."""
    signature, slot = _locate(work, ply)
    table = work.table
    if table[slot + SIGNATURE] != signature:
        return False, 0, NO_CELL
    value = table[slot + VALUE]
    bound = table[slot + BOUND]
    usable = bound == EXACT or (bound == AT_LEAST and value >= beta) or (bound == AT_MOST and value <= alpha)
    return usable and table[slot + DEPTH] >= depth, value, table[slot + MOVE]


@hot
def remember(work: Workspace, ply: int, depth: int, value: int, bound: int, move: int) -> None:
    signature, slot = _locate(work, ply)
    table = work.table
    table[slot + SIGNATURE] = signature
    table[slot + DEPTH] = depth
    table[slot + VALUE] = value
    table[slot + BOUND] = bound
    table[slot + MOVE] = move
