"""How Easy, Medium, Tricky and Hard choose their moves."""

import random
from dataclasses import replace

from game.ai.budget import Budget
from game.ai.decision import Basis, Decision
from game.ai.search.workspace import SearchSettings
from game.ai.strategies.racer import Racer
from game.core.lines import winning_cells
from game.core.position import Position, turn_order
from game.core.rank import NEWCOMER_RANK


def easy(position: Position, _budget: Budget, rng: random.Random) -> Decision:
    return Decision(rng.choice(position.legal_moves()), Basis.CHANCE)


def medium(position: Position, budget: Budget, rng: random.Random) -> Decision:
    for seat in turn_order(position):
        if cells := winning_cells(position, seat):
            return Decision(rng.choice(cells), Basis.WIN if seat == position.turn else Basis.BLOCK)
    return easy(position, budget, rng)


HARD = Racer(duel=SearchSettings(width=14, selective=True), trio=SearchSettings(width=8, depth=6, defence=1))
TRICKY = replace(HARD, duel=SearchSettings(width=14), nodes=2000, rank=NEWCOMER_RANK)
