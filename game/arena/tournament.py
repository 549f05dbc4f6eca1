"""The jobs of a tournament: checking an entry, and playing one game."""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.ai.budget import Budget
from game.arena.matches import GameResult, measured, random_opening
from game.arena.schedule import Seating
from game.bots.bot import Bot, Forfeit
from game.core.match import Match, game_seed
from game.core.player import Player
from game.core.rules import Rules


def fault_in(entry: Player) -> str:
    """Why it cannot be loaded, if it cannot."""
    try:
        if entry.file:
            with closing(Bot(Path(entry.file), shows_prints=False)) as bot:
                bot.load()
    except Forfeit as forfeit:
        return str(forfeit)
    return ""


def play_seating(
    rules: Rules, entries: Sequence[Player], budget: Budget, seed: int, game: tuple[int, Seating]
) -> tuple[GameResult, str]:
    """The game's result and its record. Both ways round a seating have the same opening."""
    number, seating = game
    opening = random_opening(rules, random.Random(f"{seed}/{number // 2}"))
    match = Match(rules, [entries[place] for place in seating], game_seed(seed, number), opening)
    return measured(match, seating, budget, shows_prints=False)
