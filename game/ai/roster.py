"""Every computer player, by name."""

from game.ai.decision import Player
from game.ai.levels import LEVELS
from game.ai.standins import STAND_INS

PLAYERS: dict[str, Player] = {name: level.player for name, level in LEVELS.items()} | STAND_INS
