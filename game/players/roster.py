"""Every computer player, by name."""

import random
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from game.ai.budget import Budget, Watch
from game.ai.decision import Decision, Strategy
from game.ai.strategies.levels import LEVELS, TRICKY, seated, split_rank
from game.ai.strategies.racer import Fours
from game.ai.strategies.standins import STAND_INS
from game.core.position import Position

# The arcade's styles: the one racer, with other settings.
STYLES: dict[str, Strategy] = {
    "racer": replace(TRICKY, trio=TRICKY.trio._replace(depth=3, defence=0, caution=0)),
    "attacker": replace(TRICKY, fours=Fours.AT_ONCE),
    "blocker": replace(
        TRICKY, duel=TRICKY.duel._replace(defence=30), trio=TRICKY.trio._replace(depth=3, defence=15, caution=10)
    ),
    "gambler": replace(TRICKY, trio=TRICKY.trio._replace(depth=9), fours=Fours.SAVED),
}
PLAYERS: dict[str, Strategy] = {name: level.player for name, level in LEVELS.items()} | STYLES | STAND_INS
RANKED = ("tricky", *STYLES)


def is_among(name: str, kinds: Collection[str]) -> bool:
    """Whether `name` is one of `kinds`, with a rank only if that kind has ranks."""
    kind, rank = split_rank(name)
    return kind in kinds and (rank is None or kind in RANKED)


def player_named(name: str, people: Iterable[int], players: Mapping[str, Strategy] = PLAYERS) -> Strategy:
    kind, rank = split_rank(name)
    return seated(players[kind], rank, people)


def decide(strategy: Strategy, position: Position, budget: Budget, rng: random.Random, watch: Watch) -> Decision:
    """One move, as a job for the worker."""
    return strategy(position, budget.watched(watch), rng)
