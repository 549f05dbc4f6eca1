"""Minimax with alpha-beta and iterative deepening: `me` maximises one value, and every opponent minimises it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf

from game.ai.evaluation import seat_weights
from game.core.lines import captures_on_offer, forced_cells, live_windows
from game.core.position import Position
from game.core.rules import Cell

Evaluation = Callable[[Position, int], float]  # how good a position looks for a seat, without searching
Moves = Callable[[Position], list[Cell]]  # the moves to try. The sooner a good one comes, the more is cut off.
ValuedMove = tuple[float, Cell | None]  # a value, and the move that leads to it
WIN = 1_000_000  # more than any evaluation
WIDTH: int | None = 6  # with None it tries every move, and in a second no longer sees the third player's turn
REPLIES = 2  # Among three it tries only so many moves of each opponent's, which leaves it time to look further.


def promising_moves(position: Position, me: int | None = None, caution: float | None = None) -> list[Cell]:
    """A win or a block that cannot be left to the next player, or else the cells in the fullest windows."""
    captures = captures_on_offer(position, position.turn)  # only Capture has any, and one may also stop a win
    if WIDTH and (forced := forced_cells(position)):
        return list(dict.fromkeys([*forced, *captures]))
    weights = seat_weights(position.rules.players, position.turn, position.turn, caution)  # as in evaluation.py
    promise = {cell: WIN if cell in captures else 0.0 for cell in position.legal_moves()}
    for window in live_windows(position):
        weight = 1 if window.seat is None else abs(weights[window.seat])  # among three, spoiling is worth little
        for cell in window.gaps:
            promise[cell] += weight * 4 ** (position.rules.line - len(window.gaps))
    is_reply = position.rules.players == 3 and me not in (None, position.turn)
    width = REPLIES if WIDTH and is_reply else WIDTH
    return sorted(promise, key=lambda cell: -promise[cell])[:width]


class Minimax:
    def __init__(self, me: int, evaluate: Evaluation, moves_to_try: Moves | None = None) -> None:
        self.me = me
        self.evaluate = evaluate
        self.moves_to_try: Moves = moves_to_try or (lambda position: promising_moves(position, me))
        self.out_of_time: Callable[[], bool] = lambda: False
        self.nodes = 0

    def value(self, position: Position, depth: int, alpha: float = -inf, beta: float = inf) -> ValuedMove:
        """What `position` is worth to me, looking `depth` moves ahead."""
        if self.out_of_time():
            raise TimeoutError
        self.nodes += 1

        # The base case: the game is over, or we look no further.
        if position.winner is not None:
            won = WIN + depth  # the sooner the win, the more depth is left
            return (won if position.winner == self.me else -won), None
        if position.is_over:
            return 0, None
        if depth == 0:
            return self.evaluate(position, self.me), None

        if position.turn == self.me:
            return self.maximise(position, depth, alpha, beta)
        return self.minimise(position, depth, alpha, beta)

    def maximise(self, position: Position, depth: int, alpha: float, beta: float) -> ValuedMove:
        """My turn: the move with the highest value."""
        best, best_move = -inf, None
        for move in self.moves_to_try(position):
            value, _ = self.value(position.play(move), depth - 1, max(alpha, best), beta)
            if value > best:
                best, best_move = value, move
            if self.can_cut_off(max(alpha, best), beta):
                break
        return best, best_move

    def minimise(self, position: Position, depth: int, alpha: float, beta: float) -> ValuedMove:
        """An opponent's turn: the move with the lowest value."""
        best, best_move = inf, None
        for move in self.moves_to_try(position):
            value, _ = self.value(position.play(move), depth - 1, alpha, min(beta, best))
            if value < best:
                best, best_move = value, move
            if self.can_cut_off(alpha, min(beta, best)):
                break
        return best, best_move

    def can_cut_off(self, alpha: float, beta: float) -> bool:
        """Alpha-beta pruning. `alpha` is what I can already get, and `beta` what the others can hold me to.

        Once they meet, one side has a better choice higher up, and will never let the game come here.
        """
        return alpha >= beta


def deepen(search: Callable[[Position, int], ValuedMove], position: Position) -> Iterator[tuple[int, ValuedMove]]:
    """Iterative deepening: search one move deeper each time, so that an answer is ready when time runs out."""
    with suppress(TimeoutError):  # an unfinished search has not seen every move, so the last one stands
        for depth in range(1, len(position.legal_moves()) + 1):
            value, move = search(position, depth)
            yield depth, (value, move)
            if abs(value) >= WIN:
                break  # looking further cannot change a forced result
