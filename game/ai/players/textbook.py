"""The textbook's minimax as a player."""

import random

from game.ai import minimax
from game.ai.budget import Budget
from game.ai.decision import Basis, Branch, Decision, Iteration
from game.ai.evaluation import FULL_WEIGHT, evaluate
from game.ai.values import EXACT, WIN
from game.rules import Position


def textbook(position: Position, budget: Budget, _rng: random.Random) -> Decision:
    started = budget.clock()

    def out_of_time() -> bool:
        is_late = budget.clock() - started >= budget.seconds or budget.cancelled()
        return is_late or (budget.nodes is not None and search.nodes >= budget.nodes)

    search = minimax.Minimax(position.turn, evaluate, out_of_time)
    move, depth = minimax.moves_to_try(position)[0], 0
    best: tuple[Branch, ...] = ()
    iterations: list[Iteration] = []
    for depth, (value, found) in search.deepen(position):
        move = found or move
        best = (Branch(move, in_tenths(value, depth), EXACT),)
        iterations.append(Iteration(depth, search.nodes - sum(step.nodes for step in iterations)))
        if depth == budget.depth:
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
        solved=position.rules.players == 2 and depth == len(position.legal_moves()),
    )


def in_tenths(value: float, depth: int) -> int:
    """A value of the textbook's search to `depth`, as values.py counts."""
    if abs(value) < minimax.WIN:
        return round(value * FULL_WEIGHT)
    plies = depth - round(abs(value) - minimax.WIN)
    return WIN - plies if value > 0 else plies - WIN
