"""A log of the top of the searched tree, so that it can be shown as it really was."""

from game.ai.decision import Branch
from game.ai.search.backend import hot
from game.ai.search.workspace import PASS, TRACED, Workspace

PLY, CELL, VALUE, BOUND, UNTRIED = range(5)
NOTE_SIZE = 5
MAX_NOTES = 20_000


@hot
def note_branch(work: Workspace, ply: int, cell: int, value: int, bound: int, untried: int) -> None:
    if ply < work.trace_plies and work.counters[TRACED] < MAX_NOTES:
        at = work.counters[TRACED] * NOTE_SIZE
        work.trace[at + PLY] = ply
        work.trace[at + CELL] = cell
        work.trace[at + VALUE] = value
        work.trace[at + BOUND] = bound
        work.trace[at + UNTRIED] = untried
        work.counters[TRACED] += 1


def take_replies(work: Workspace, cols: int) -> tuple[tuple[Branch, ...], int]:
    """Empty the log. Returns the tree under the root move just searched, and its pruned replies."""
    branches: dict[int, list[Branch]] = {}
    untried: dict[int, int] = {}
    # A move is noted after its replies, which are then waiting one ply further down.
    for at in range(0, work.counters[TRACED] * NOTE_SIZE, NOTE_SIZE):
        ply, cell, value, bound, untried_here = work.trace[at : at + NOTE_SIZE]
        # A skimmed move that was searched again has its replies twice, and the later ones count.
        replies = {reply.cell: reply for reply in branches.pop(ply + 1, [])}
        move = None if cell == PASS else divmod(cell, cols)
        branch = Branch(move, value, bound, tuple(replies.values()), untried.pop(ply + 1, 0))
        branches.setdefault(ply, []).append(branch)
        untried[ply] = untried_here
    work.counters[TRACED] = 0
    return tuple(branches.get(1, [])), untried.get(1, 0)
