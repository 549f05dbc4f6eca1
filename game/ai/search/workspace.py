"""What one search carries from node to node."""

from typing import NamedTuple

from game.ai.search.backend import Ints, hot, told_to_stop
from game.ai.search.board import Board
from game.ai.search.worths import CAUTION
from game.ai.values import AT_LEAST, AT_MOST, EXACT, FULL_WEIGHT

PASS = -2  # in place of a cell: a quiet move elsewhere, which changes no line that matters
MAX_PLY = 64
LONGEST_CHAIN = 12  # of fours

# Places in `Workspace.counters`.
NODES, PRUNED, STOPPED, NODE_LIMIT, TRACED = range(5)


class SearchSettings(NamedTuple):
    """The settings that make one search play like different characters."""

    width: int = 14  # how many moves it tries at a node
    depth: int = MAX_PLY  # in plies
    defence: int = FULL_WEIGHT  # in tenths: how much a cell's use to opponents counts in choosing those moves
    caution: int = CAUTION  # with three players, in tenths: how much opponents' scores count at a leaf
    shortcuts: bool = True  # without them it tries every move to the full depth, as the textbook does
    selective: bool = False  # in a duel: selective.py in place of alphabeta.py


class Workspace(NamedTuple):
    board: Board
    me: int
    settings: SearchSettings
    weights: Ints  # of the scores, by `turn * players + seat`
    moves: Ints  # a list of candidates for each ply
    ranks: Ints  # how promising each of them looks
    table: Ints
    table_mask: int
    counters: Ints
    poll_mask: int
    trace: Ints  # the top of the tree, for people to look at
    trace_plies: int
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
    board, value = work.board, 0
    for seat in range(board.players):
        value += work.weights[turn * board.players + seat] * board.score[seat]
    return value


@hot
def list_by_rank(work: Workspace, ply: int, count: int, cell: int, rank: int) -> None:
    """Make `cell` one of the first `count` moves of this ply's list, which stays best first, in place of the last."""
    moves, ranks, start = work.moves, work.ranks, moves_start(work, ply)
    index = count - 1
    while index > 0 and ranks[index - 1] < rank:
        ranks[index], moves[start + index] = ranks[index - 1], moves[start + index - 1]
        index -= 1
    ranks[index], moves[start + index] = rank, cell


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
