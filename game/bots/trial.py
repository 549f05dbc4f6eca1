"""Finds out whether this computer can confine an entry, by playing one move with our own starter."""

import random
from contextlib import closing
from pathlib import Path

from game.ai import Budget
from game.bots.bot import Bot
from game.bots.confinement import why_unavailable
from game.bots.failures import CannotRun, Forfeit
from game.bots.scratch import Quarantine
from game.bots.starters import starter_for
from game.core.modes import CLASSIC
from game.core.position import Position

# Confinement can fail on one file system alone, such as a shared folder. So the trial uses all that an entry may.
USES_EVERY_FOLDER = """
import statistics, numpy, game.core.series
open("written", "w").close()
"""


def why_not_confined(temporary: Path) -> str:
    """Why entries cannot be confined here, if they cannot. It raises CannotRun if they could not run at all."""
    bot = temporary / "trial" / "starter.py"
    bot.parent.mkdir()
    bot.write_text(starter_for(CLASSIC.rules) + USES_EVERY_FOLDER, encoding="utf-8")
    cause = why_unavailable() or _failure_of(bot, temporary, is_confined=True)
    if cause:
        failure = _failure_of(bot, temporary, is_confined=False)
        if failure:
            raise CannotRun(failure)
    return cause


def _failure_of(bot: Path, temporary: Path, is_confined: bool) -> str:
    with closing(Bot(bot, shows_prints=False, quarantine=Quarantine(bot.parent, temporary, is_confined))) as player:
        try:
            player(Position(CLASSIC.rules), Budget(depth=1), random.Random(0))
        except (Forfeit, CannotRun) as failure:
            return f"our own {failure}"
    return ""
