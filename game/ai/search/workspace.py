"""What one search carries from node to node, and what its values mean."""

from typing import NamedTuple

from game.ai.search.backend import Ints, hot, told_to_stop
from game.ai.search.board import Board

# Values take the view of the searching player. Sooner wins and later losses are better.
WIN = 2_000_000  # minus the plies to the end: a win against every defence
LIKELY_WIN = 1_000_000  # minus some plies: a win against the defences that were tried
DRAW = 0
INFINITY = WIN + 1
MARGIN = 1000  # more plies than any game has
# With three players a draw is as bad as a loss. It only comes ahead of one so that no game is given away.
DRAW_OF_THREE = MARGIN - LIKELY_WIN

# What a value says about the true one, after alpha-beta has cut a search short.
EXACT, AT_LEAST, AT_MOST = 0, 1, 2

PASS = -2  # in place of a cell: a quiet move elsewhere, which changes no line that matters
MAX_PLY = 64

# Places in `Workspace.counters`.
NODES, PRUNED, STOPPED, NODE_LIMIT, TRACED = range(5)


class Style(NamedTuple):
    """The settings that make one search play like different characters."""

    width: int  # how many moves it tries at a node
    depth: int = MAX_PLY  # in plies
    defence: int = 10  # in tenths: how much a cell's use to opponents counts in choosing those moves
    caution: int = 10  # with three players, in tenths: how much opponents' scores count at a leaf
    shortcuts: bool = False  # knows the game's tactics: follows forcing moves further, and skips unlikely ones


class Workspace(NamedTuple):
    board: Board
    me: int
    style: Style
    moves: Ints  # a list of candidates for each ply
    ranks: Ints  # how promising each of them looks
    table: Ints
    table_mask: int
    counters: Ints
    poll_mask: int
    trace: Ints  # the top of the tree, for people to look at
    trace_plies: int


@hot
def seat_at(work: Workspace, ply: int) -> int:
    return (work.me + ply) % work.board.players


@hot
def moves_start(work: Workspace, ply: int) -> int:
    return ply * (work.board.cells + 1)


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


def is_proven(value: int) -> bool:
    return abs(value) > WIN - MARGIN


def is_decisive(value: int) -> bool:
    return abs(value) > LIKELY_WIN - MARGIN
