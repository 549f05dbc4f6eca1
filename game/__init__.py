"""Tic-Tac-Trio as a library. These six names are public; everything else may change."""

from game.ai.evaluation import evaluate
from game.ai.jit.loading import warm_up
from game.core.position import IllegalMove, Position
from game.core.rules import Rules
from game.players.choose_move import choose_move

__all__ = ["IllegalMove", "Position", "Rules", "choose_move", "evaluate", "warm_up"]
__version__ = "1.0.0"
