"""Iterative-deepening max^n. The tree is kept from one depth to the next, so no position is evaluated twice."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.capture.board import State, flanking
from game.ai.capture.evaluation import CaptureEvaluation, Values
from game.ai.minimax import WIN

WIDTHS = (10, 4, 3, 3, 2)  # the moves followed at each ply; the last holds from there on
FORCED_PLIES = 4  # past the horizon, while somebody threatens to win


@dataclass(slots=True)
class Node:
    move: int
    state: State
    values: Values  # at a glance, and then as backed up
    wins: list[int]  # by seat
    children: "list[Node] | None" = None  # the best for the mover first


def _won(move: int, state: State, winner: int, ply: int) -> Node:
    """A sooner win is better, and so is a later loss."""
    seats = range(len(state.markers))
    return Node(move, state, tuple(WIN - ply if seat == winner else ply - WIN for seat in seats), [], [])


class CaptureSearch:
    def __init__(self, evaluation: CaptureEvaluation, is_spent: Callable[[int], bool]) -> None:
        self._evaluation, self._board, self._is_spent = evaluation, evaluation.board, is_spent
        self.nodes = 0

    def glance(self, state: State, move: int, ply: int) -> Node:
        """The position after a move that does not win. A mover who can win is not searched any further."""
        self.nodes += 1
        after = self._board.play(state, move)
        if after.captured[state.turn] >= self._board.rules.captures:  # by a capture that a low rank had overlooked
            return _won(move, after, state.turn, ply)
        scores, wins = self._evaluation.scores(after)
        if wins[after.turn]:
            return _won(move, after, after.turn, ply + 1)
        return Node(move, after, self._evaluation.values(scores), wins)

    def deepen(self, node: Node, depth: int, ply: int) -> None:
        """Backs up what `node` is worth to everybody, `depth` plies on. Raises TimeoutError if the budget is spent."""
        if depth <= 0 and (depth <= -FORCED_PLIES or not any(node.wins)):
            return
        turn = node.state.turn
        if node.children is None:
            if self._is_spent(self.nodes):
                raise TimeoutError
            glances = (self.glance(node.state, move, ply + 1) for move in self._candidates(node))
            node.children = sorted(glances, key=lambda child: -child.values[turn])[: WIDTHS[min(ply, len(WIDTHS) - 1)]]
            if not node.children:
                node.values = (0,) * len(node.values)  # the grid is full
        if followed := node.children if depth > 0 else node.children[:2]:
            for child in followed:
                self.deepen(child, depth - 1, ply + 1)
            followed.sort(key=lambda child: -child.values[turn])
            node.children[: len(followed)] = followed
            node.values = followed[0].values

    def _candidates(self, node: Node) -> list[int]:
        """The cells on which something happens: a capture is made, threatened or prevented, or a line grows."""
        board, state = self._board, node.state
        empty, own, following = board.empty(state), state.markers[state.turn], (state.turn + 1) % len(node.wins)
        cells = board.offers(state, state.turn) | node.wins[following]
        if node.wins[following]:  # only taking that cell, or a marker that it needs, can help
            return board.moves_in(cells)
        taken = sum(state.markers)
        cells |= flanking(empty, taken ^ own) & empty
        for seat, markers in enumerate(state.markers):
            one, two, three, _ = board.windows(markers, empty)
            cells |= board.gaps(one | two, empty) | flanking(markers, taken ^ markers) & empty
            if seat == state.turn:
                cells |= board.gaps(three, empty) & (own << 1 | own >> 1 | own << 2 | own >> 2)
        return board.moves_in(cells or (own << 2 | own >> 2) & empty or empty)
