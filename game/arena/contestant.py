"""Somebody in a tournament, and the jobs that run their code: loading it, and a game against other entries."""

import random
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from game.ai import Budget
from game.arena.matches import ArenaResult, measured, random_opening
from game.arena.schedule import Seating
from game.bots.bot import Bot
from game.bots.failures import Forfeit
from game.bots.scratch import Quarantine
from game.core.match import Match, game_seed
from game.core.player import Player
from game.core.rules import Rules


@dataclass(frozen=True)
class Contestant:
    player: Player
    quarantine: Quarantine | None = None  # none for a built-in player, or a file that the user has named

    @property
    def name(self) -> str:
        return self.player.label

    def new_bot(self) -> Bot:
        return Bot(Path(self.player.file), shows_prints=False, quarantine=self.quarantine)


def fault_in(contestant: Contestant) -> str:
    """Why a contestant cannot be loaded, if it cannot."""
    try:
        if contestant.player.file:
            with closing(contestant.new_bot()) as bot:
                bot.load()
    except Forfeit as forfeit:
        return str(forfeit)
    return ""


def play_seating(
    rules: Rules, contestants: Sequence[Contestant], budget: Budget, seed: int, number: int, seating: Seating
) -> list[tuple[ArenaResult, str]]:
    """One game's result and record. Both ways round a seating have the same opening."""
    seated = [contestants[place] for place in seating]
    by_file = {Path(one.player.file): one for one in seated}
    opening = random_opening(rules, random.Random(f"{seed}/{number // 2}"))
    match = Match(rules, [one.player for one in seated], game_seed(seed, number), opening)
    return [measured(match, seating, budget, lambda file: by_file[file].new_bot())]
