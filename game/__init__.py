"""Tic-Tac-Trio as a library. These six names are public; everything else may change."""

from game.ai import evaluate, jit
from game.core.position import IllegalMove, Position
from game.core.rules import Rules
from game.players.choose_move import choose_move

warm_up = jit.warm_up

__all__ = ["IllegalMove", "Position", "Rules", "choose_move", "evaluate", "warm_up"]
__version__ = "5.0.0"
