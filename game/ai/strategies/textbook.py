"""The textbook's two searches as players, with our evaluation or with a student's."""

import random
from dataclasses import replace
from functools import partial
from math import inf

from game.ai import minimax
from game.ai.budget import Budget
from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.evaluation import evaluate
from game.ai.maxn import MaxN
from game.ai.minimax import Evaluation, Minimax, ValuedMove, deepen
from game.ai.values import EXACT, FULL_WEIGHT, LIKELY_WIN, WIN
from game.core.lines import first_winning_cells
from game.core.position import Position
from game.core.rules import Cell, distance


def textbook(position: Position, budget: Budget, _rng: random.Random) -> Decision:
    return _decide(Minimax(position.turn, evaluate), position, budget, minimax.WIDTH)


def maxn(position: Position, budget: Budget, _rng: random.Random) -> Decision:
    return _decide(MaxN(evaluate), position, budget, minimax.WIDTH)


def with_evaluation(evaluation: Evaluation, position: Position, budget: Budget) -> Decision:
    """A bot's `evaluate` chooses among all the moves, so that it decides its games and we do not."""
    glanced: ValuedMove = -inf, None

    def noting(after: Position, me: int) -> float:  # in case a slow evaluation does not finish even the first depth
        nonlocal glanced
        value = evaluation(after, me)
        if value > glanced[0]:
            glanced = value, after.moves[-1]
        return value

    decision = _decide(Minimax(position.turn, noting, _forced_or_any), position, budget, width=None)
    return decision if decision.depth else replace(decision, move=glanced[1] or decision.move)


def _forced_or_any(position: Position) -> list[Cell]:
    """Those near the last move come first."""
    last = position.moves[-1] if position.moves else (position.rules.rows // 2, position.rules.cols // 2)
    return first_winning_cells(position) or sorted(position.legal_moves(), key=partial(distance, last))


def _decide(search: Minimax | MaxN, position: Position, budget: Budget, width: int | None) -> Decision:
    started, is_spent, moves = budget.clock(), budget.stopwatch(), search.moves_to_try(position)
    search.out_of_time = lambda: is_spent(search.nodes)
    move, depth, empty = moves[0], 0, len(position.legal_moves())
    proves = position.rules.players == 2 and (width or empty) >= empty and not position.rules.captures
    best: tuple[Branch, ...] = ()
    iterations: list[Iteration] = []
    for depth, (value, found) in deepen(search.value, position):
        move = found or move
        best = (Branch(move, in_tenths(value, depth, proves), EXACT),)
        iterations.append(Iteration(depth, search.nodes - sum(step.nodes for step in iterations)))
        if depth == budget.depth or (len(moves) == 1 and depth == position.rules.players):
            break
    return Decision(
        move,
        Basis.SEARCH if best else Basis.GLANCE,
        best,
        (move,),
        depth,
        iterations=tuple(iterations),
        nodes=search.nodes,
        seconds=budget.clock() - started,
        solved=proves and depth == empty,
    )


def in_tenths(value: float, depth: int, tries_all: bool = True) -> int:
    """A value of the textbook's search to `depth`, as values.py counts. Leaving moves out proves nothing."""
    if abs(value) < minimax.WIN:
        return round(value * FULL_WEIGHT)
    won = (WIN if tries_all else LIKELY_WIN) - (depth - round(abs(value) - minimax.WIN))
    return won if value > 0 else -won
