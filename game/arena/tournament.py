"""The jobs of a tournament: checking an entry, and playing one game."""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from game.ai.budget import Budget
from game.arena.matches import GameResult, game_seed, play_out, random_opening
from game.arena.schedule import Seating
from game.bots.bot import Bot, Forfeit
from game.core.match import Match
from game.core.player import Player
from game.core.rules import Rules
from game.players.lineup import is_bot_file
from game.records import text


def entries_in(folder: Path) -> list[Path]:
    """A name that starts with "_" is for shared code, and one that starts with "." is the system's."""
    files = (path for path in folder.iterdir() if is_bot_file(path.name) and path.is_file())
    return sorted(path for path in files if not path.name.startswith(("_", ".")))


def fault_in(entry: Player) -> str:
    """Why it cannot be loaded, if it cannot."""
    try:
        if entry.file:
            with closing(Bot(Path(entry.file), shows_prints=False)) as bot:
                bot.start()
    except Forfeit as forfeit:
        return str(forfeit)
    return ""


def play_seating(
    rules: Rules, entries: Sequence[Player], budget: Budget, seed: int, game: tuple[int, Seating]
) -> tuple[int, GameResult, str]:
    """The game's number, its result and its record. Both ways round a seating have the same opening."""
    number, seating = game
    opening = random_opening(rules, random.Random(f"{seed}/{number // 2}"))
    match = Match(rules, [entries[place] for place in seating], game_seed(seed, number), opening)
    play_out(match, budget, shows_prints=False)
    return number, GameResult.of(match, seating), text.write(match)
