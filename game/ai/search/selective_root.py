"""Iterative deepening for the selective search, with a table that is kept from move to move."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.search.backend import Backend, Ints
from game.ai.search.deepening import Search, depths_for
from game.ai.search.selective import search_root
from game.ai.search.table import ENTRY_SIZE
from game.ai.search.workspace import NODES, PRUNED, bound_of
from game.ai.values import INFINITY, is_decisive
from game.core.rules import Rules


def deepen_selectively(
    search: Search, moves: Sequence[int], remembers: bool = False, loses: Callable[[int], bool] | None = None
) -> Decision:
    """The best of `moves` by the deepest search that told us anything. A move that `loses` is passed over."""
    entries = search.table_entries()
    if remembers:
        table = kept_table(search.position.rules, search.backend, entries, threading.get_ident())
        search.work = search.work._replace(table=table, table_mask=entries - 1)
    else:
        search.work = search.with_table(entries)
    counters, moves = search.work.counters, list(moves)
    branches: list[Branch] = []
    iterations: list[Iteration] = []
    dropped: list[int] = []
    reached = 0
    for depth in depths_for(search):
        search.depth, nodes, pruned = depth, counters[NODES], counters[PRUNED]
        best, found = _valued(search, moves, depth)
        while loses and len(found) == len(moves):
            if dropped and _is_lost(found[0]):  # then a slow loss, which a rival may miss, beats a quick one
                moves, loses = dropped + moves, None
            elif not (is_decisive(found[0].value) or all(map(_is_lost, found[1:]))) and loses(best):
                dropped.append(best)
                moves = [search.index_of(branch.cell) for branch in found[1:] if branch.cell]
            else:
                break
            branches = []  # the others' values were only bounds
            best, found = _valued(search, moves, depth)
        is_finished = len(found) == len(moves)
        # The old best move went first, so a move that has beaten it is a real improvement.
        if is_finished or best != moves[0] or not branches:
            branches, reached = found, depth
        if not is_finished:
            break
        iterations.append(Iteration(depth, counters[NODES] - nodes, counters[PRUNED] - pruned))
        moves.insert(0, moves.pop(moves.index(best)))  # bounds say little, so the others keep their order
        if search.is_settled(found, depth):
            break
    decision = search.decide(branches, reached) if branches else Decision(search.cell_at(moves[0]), Basis.GLANCE)
    return search.signed(replace(decision, iterations=tuple(iterations)))


@lru_cache(maxsize=1)
def kept_table(_rules: Rules, backend: Backend, entries: int, _thread: int) -> Ints:
    """The last search has already looked at the position two moves on, and its best moves there come first."""
    return backend.zeros(entries * ENTRY_SIZE)


def _is_lost(branch: Branch) -> bool:
    return branch.value < 0 and is_decisive(branch.value)


def _valued(search: Search, moves: Sequence[int], depth: int) -> tuple[int, list[Branch]]:
    """The best move, and as many of `moves` as the budget allows, best first."""
    work, branches, best, alpha = search.work, [], moves[0], -INFINITY
    for index, cell in enumerate(moves):
        work.moves[index] = cell
    # In one call, since each costs the compiled search as much as a hundred nodes.
    finished = 0 if search.must_stop() else search.runner(search_root)(work, len(moves), depth)
    for cell, value in zip(moves[:finished], work.values, strict=False):
        branches.append(Branch(search.cell_at(cell), value, bound_of(value, alpha, INFINITY)))
        if value > alpha:
            best, alpha = cell, value
    return best, sorted(branches, key=lambda branch: -branch.value)
