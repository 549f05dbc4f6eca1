"""The player that tries out the lab's weights: the lab's search, as it is first set."""

import random
from functools import partial

from game.ai.budget import Budget
from game.ai.decision import Basis, Branch, Decision
from game.ai.minimax import Minimax
from game.ai.narrowed import Switches, narrowed_moves
from game.ai.strategies.textbook import in_tenths
from game.ai.terms import evaluation_with
from game.ai.values import EXACT
from game.core.player import Weights
from game.core.position import Position


def tuned(weights: Weights, position: Position, budget: Budget, _rng: random.Random) -> Decision:
    started, switches = budget.clock(), Switches(weights=weights)
    search = Minimax(position.turn, evaluation_with(weights), partial(narrowed_moves, position, switches, None))
    value, move = search.value(position, switches.depth)
    assert move
    best = (Branch(move, in_tenths(value, switches.depth, tries_all=False), EXACT),)
    seconds = budget.clock() - started
    return Decision(move, Basis.SEARCH, best, (move,), switches.depth, nodes=search.nodes, seconds=seconds)
