"""max^n: minimax for players who each look after themselves. This is the level "maxn".

minimax.py keeps one value, and supposes that both opponents work together to lower it. Here a position has a value for
every seat, and whoever is to move picks the move that is best for their own. Nothing can be cut off, since what is bad
for one opponent need not be good for me. docs/evaluation.md shows a position on which the two disagree.
"""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.minimax import WIN, Evaluation, Moves, ValuedMove, promising_moves
from game.core.position import Position
from game.core.rules import Cell

Values = tuple[float, ...]  # by seat


@dataclass
class MaxN:
    evaluate: Evaluation
    moves_to_try: Moves = promising_moves
    out_of_time: Callable[[], bool] = lambda: False
    nodes: int = 0

    def values(self, position: Position, depth: int) -> tuple[Values, Cell | None]:
        """What `position` is worth to each player, looking `depth` moves ahead, and the move that is played there."""
        if self.out_of_time():
            raise TimeoutError
        self.nodes += 1

        # The base case: the game is over, or we look no further.
        seats = range(position.rules.players)
        if position.winner is not None:
            won = WIN + depth  # the sooner the win, the more depth is left
            return tuple(won if seat == position.winner else -won for seat in seats), None
        if position.is_over:
            return (0,) * len(seats), None
        if depth == 0:
            return tuple(self.evaluate(position, seat) for seat in seats), None

        # The mover maximises their own value, and the others' values come along with it.
        outcomes = {move: self.values(position.play(move), depth - 1)[0] for move in self.moves_to_try(position)}
        best = max(outcomes, key=lambda move: outcomes[move][position.turn])
        return outcomes[best], best

    def value(self, position: Position, depth: int) -> ValuedMove:
        """What `position` is worth to the player to move, and that player's best move."""
        values, move = self.values(position, depth)
        return values[position.turn], move
