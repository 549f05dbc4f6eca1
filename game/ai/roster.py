"""Every computer player, by name."""

import random
from dataclasses import replace

from game.ai.budget import Budget, Watch
from game.ai.decision import Decision, Player
from game.ai.levels import HARD, LEVELS, TRICKY
from game.ai.searcher import Searcher
from game.ai.standins import STAND_INS
from game.ai.state import Style
from game.rules import Position

# The arcade's styles: the one search, with other settings.
STYLES: dict[str, Player] = {
    "racer": replace(TRICKY, trio=TRICKY.trio._replace(depth=3)),
    "attacker": Searcher(Style(width=8, depth=3, defence=5), HARD.trio._replace(width=8, guarded=False), nodes=3000),
    "blocker": Searcher(Style(width=4, depth=2, defence=30), Style(width=2, depth=3, defence=15, trusting=True)),
    "gambler": Searcher(
        Style(width=3, depth=4, defence=2),
        Style(width=4, depth=15, defence=0, caution=1, trusting=True, predicts=True),
        nodes=2000,
        blind_spot=True,
    ),
}
PLAYERS: dict[str, Player] = {name: level.player for name, level in LEVELS.items()} | STYLES | STAND_INS


def decide(name: str, position: Position, budget: Budget, rng: random.Random, watch: Watch) -> Decision:
    """One move of the named player, as a job for the worker."""
    return PLAYERS[name](position, budget.watched(watch), rng)
