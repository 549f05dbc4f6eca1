"""Hard's search, opened up for one position."""

import random
from collections.abc import Callable
from dataclasses import replace

from game.ai.budget import Budget
from game.ai.capture.player import CapturePlayer, moves_at_a_glance
from game.ai.decision import Basis, Branch, Decision
from game.ai.search.deepening import Search
from game.ai.strategies.levels import HARD
from game.ai.values import EXACT, WIN
from game.core.lines import winning_cells
from game.core.position import Position
from game.core.rules import Cell

SOLVED_CELLS = 9  # boards up to this size get a verdict on every cell


def verdicts(position: Position) -> tuple[Branch, ...]:
    rules = position.rules
    if rules.rows * rules.cols > SOLVED_CELLS or rules.players != 2 or rules.captures:
        return ()
    wins = _immediate_wins(position)
    search = HARD.search_of(position, Budget())
    others = [cell for cell in search.root_moves() if search.cell_at(cell) not in {win.cell for win in wins}]
    return wins + (search.deepen(others, [search.empty_cells], exact=True).candidates if others else ())


def analyse(
    position: Position, budget: Budget, tree_plies: int = 0, progress: Callable[[int, int], None] | None = None
) -> Decision:
    """Hard's search. Unlike Hard, it searches forced moves too. `progress` is often told the depth and the nodes."""

    if position.rules.captures:
        return CapturePlayer(memory=0, varies_first_move=False)(position, budget, random.Random(0))

    def cancelled() -> bool:
        if progress:
            progress(search.depth, search.nodes)
        return budget.cancelled()

    search = HARD.search_of(position, replace(budget, cancelled=cancelled))
    if tree_plies:
        search.record_tree(tree_plies)
    decision = HARD.choose(search, random.Random(0), for_study=True)
    if decision.basis is Basis.WIN:
        wins, first = _immediate_wins(position), winning_cells(position, position.turn)[0]
        return replace(decision, move=first, candidates=wins, line=(first,), depth=1)
    return decision


def _immediate_wins(position: Position) -> tuple[Branch, ...]:
    return tuple(Branch(cell, WIN - 1, EXACT) for cell in winning_cells(position, position.turn))


def likely_moves(position: Position) -> list[Cell]:
    """Every legal move, the most natural first."""
    if position.rules.captures:
        return moves_at_a_glance(position)
    search = Search(position)
    return list(map(search.cell_at, search.root_moves()))
