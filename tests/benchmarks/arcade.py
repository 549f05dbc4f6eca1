"""How often stand-ins and fixed recipes clear each stage: `python -m tests.benchmarks.arcade [GAMES [TIER ...]]`."""

import math
import sys
from functools import partial
from multiprocessing import get_context

from game import warm_up
from game.ai import Basis, Budget, Decision
from game.arcade.stages import FINAL, STAGES, TIERS
from game.arena.matches import clears_stage
from game.core.lines import winning_cells
from game.core.match import game_seed
from game.players.standins import careful, tactician
from tests.benchmarks.common import use_scratch_home

SEED, BUDGET = 2042, Budget(nodes=3000)
RECIPES = {
    "a row": [(4, col) for col in (4, 5, 3, 6, 2, 7, 1, 8, 0)],
    "a diagonal": [(step, step) for step in (4, 5, 3, 6, 2, 7, 1, 8, 0)],
    "a cross": [(4, 4), (4, 5), (3, 3), (2, 3), (4, 6), (5, 3), (4, 3)],  # which ends in four threats
}


def by_recipe(cells, position, _budget, _rng):
    """Takes a win, or else the next free cell of the recipe, or else the free cell nearest the centre."""
    rest = sorted(position.legal_moves(), key=partial(math.dist, (4, 4)))
    free = (cell for cell in (*winning_cells(position, position.turn), *cells, *rest) if position[cell] is None)
    return Decision(next(free), Basis.GLANCE)


PLAYERS = {"careful": careful, "tactician": tactician} | {
    name: partial(by_recipe, cells) for name, cells in RECIPES.items()
}


def clears(title, player, number):
    return clears_stage(BUDGET, STAGES[title], game_seed(SEED, number), PLAYERS[player])


if __name__ == "__main__":
    use_scratch_home()
    games, *tiers = [int(word) for word in sys.argv[1:]] or [40]
    warm_up()
    print(f"Of {games} | Tier |", " | ".join(PLAYERS))
    with get_context("spawn").Pool(initializer=warm_up) as pool:
        for tier, stages in enumerate((*TIERS, (FINAL,))):
            for stage in stages if tier in tiers or not tiers else ():
                players = list(PLAYERS)[: len(PLAYERS) if tier < 3 else 2]
                counts = (sum(pool.map(partial(clears, stage.title, one), range(games), 1)) for one in players)
                print(stage.title, "|", tier, "|", " | ".join(map(str, counts)), flush=True)
