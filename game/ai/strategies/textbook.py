"""The textbook's minimax as a player."""

import random
from math import inf

from game.ai import minimax
from game.ai.budget import Budget
from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.evaluation import FULL_WEIGHT, evaluate
from game.ai.values import EXACT, LIKELY_WIN, WIN
from game.core.position import Position


class _Hurried(minimax.Minimax):
    """Notes the best move at a glance, in case a slow evaluation does not finish even the first depth."""

    glanced: minimax.ValuedMove = -inf, None

    def value(self, position: Position, depth: int, alpha: float = -inf, beta: float = inf) -> minimax.ValuedMove:
        value, move = super().value(position, depth, alpha, beta)
        if value > self.glanced[0] and position.moves:
            self.glanced = value, position.moves[-1]
        return value, move


def textbook(
    position: Position, budget: Budget, _rng: random.Random, evaluation: minimax.Evaluation = evaluate
) -> Decision:
    started, is_spent = budget.clock(), budget.stopwatch()
    search: _Hurried = _Hurried(position.turn, evaluation, lambda: is_spent(search.nodes))
    move, depth = search.moves_to_try(position)[0], 0
    best: tuple[Branch, ...] = ()
    iterations: list[Iteration] = []
    for depth, (value, found) in search.deepen(position):
        move = found or move
        best = (Branch(move, in_tenths(value, depth), EXACT),)
        iterations.append(Iteration(depth, search.nodes - sum(step.nodes for step in iterations)))
        if depth == budget.depth:
            break
    if not best:
        move = search.glanced[1] or move
    return Decision(
        move,
        Basis.SEARCH if best else Basis.GLANCE,
        best,
        (move,),
        depth,
        iterations=tuple(iterations),
        nodes=search.nodes,
        seconds=budget.clock() - started,
        solved=position.rules.players == 2 and depth == len(position.legal_moves()),
    )


def in_tenths(value: float, depth: int, tries_all: bool = True) -> int:
    """A value of the textbook's search to `depth`, as values.py counts. Leaving moves out proves nothing."""
    if abs(value) < minimax.WIN:
        return round(value * FULL_WEIGHT)
    won = (WIN if tries_all else LIKELY_WIN) - (depth - round(abs(value) - minimax.WIN))
    return won if value > 0 else -won
