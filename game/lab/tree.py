"""The textbook search, with a record of the tree that it walked."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from game.ai.budget import Budget, Watch
from game.ai.minimax import ValuedMove
from game.ai.narrowed import Narrowed, Switches
from game.ai.values import AT_LEAST, AT_MOST, EXACT
from game.core.position import Position
from game.core.rules import Cell

MOST_KEPT = 6000  # nodes. More would hold up a frame on their way from the worker.


class Node(NamedTuple):
    move: Cell | None  # that led here
    alpha: float  # as the search came in
    beta: float
    value: float
    bound: int
    size: int  # the nodes searched, itself included
    cut: int = 0  # moves that alpha-beta did not try
    children: tuple["Node", ...] = ()  # none at a leaf, and none where the tree is too large to keep
    steps: int = 1  # that it takes to show: see steps.py


@dataclass(frozen=True)
class Tree:
    position: Position
    switches: Switches
    nodes: int
    root: Node | None = None  # None if the budget ran out first
    best_move: Cell | None = None
    cut: int = 0  # moves, in all


def grow(position: Position, switches: Switches, budget: Budget, watch: Watch, most_kept: int = MOST_KEPT) -> Tree:
    """Searches to the one depth. Of a large tree, as many whole plies are kept as fit `most_kept`."""
    search = _Recorded(position, switches, budget.watched(watch).stopwatch(), most_kept)
    try:
        _, best_move = search.value(position, switches.depth)
    except TimeoutError:
        return Tree(position, switches, search.nodes)
    return Tree(position, switches, search.nodes, _finished(search.root, search.plies_kept), best_move, search.cuts)


@dataclass
class _OpenNode:
    moves: int = 0
    children: list[Node] = field(default_factory=list)


class _Recorded(Narrowed):
    """Only watches: every decision is the textbook's."""

    root: Node

    def __init__(self, root: Position, switches: Switches, is_spent: Callable[[int], bool], most_kept: int) -> None:
        super().__init__(root, switches)
        self.out_of_time = lambda: is_spent(self.nodes)
        self.plies_kept = switches.depth
        self._room = most_kept
        self._kept = Counter[int]()  # by ply
        self._open_nodes: list[_OpenNode] = []
        self.cuts = 0

    def moves_to_try(self, position: Position) -> list[Cell]:
        moves = super().moves_to_try(position)
        self._open_nodes[-1].moves = len(moves)
        return moves

    def value(self, position: Position, depth: int, alpha: float = -inf, beta: float = inf) -> ValuedMove:
        ply, nodes, cuts = len(self._open_nodes), self.nodes, self.cuts
        self._open_nodes.append(_OpenNode())
        value, move = super().value(position, depth, alpha, beta)
        opened = self._open_nodes.pop()
        cut = opened.moves - len(opened.children)
        self.cuts += cut
        bound = EXACT if self.cuts == cuts or alpha < value < beta else AT_MOST if value <= alpha else AT_LEAST
        children = tuple(opened.children) if ply < self.plies_kept else ()
        node = Node(position.moves[-1] if ply else None, alpha, beta, value, bound, self.nodes - nodes, cut, children)
        if ply:
            self._open_nodes[-1].children.append(node)
            self._count(ply)
        else:
            self.root = node
        return value, move

    def _count(self, ply: int) -> None:
        if ply <= self.plies_kept:
            self._kept[ply] += 1
            self._room -= 1
        while self._room < 0 and self.plies_kept > 1:
            self._room += self._kept[self.plies_kept]
            self.plies_kept -= 1


def _finished(node: Node, plies: int) -> Node:
    children = tuple(_finished(child, plies - 1) for child in node.children) if plies else ()
    cut = node.cut if children else 0
    return node._replace(children=children, cut=cut, steps=1 + sum(child.steps + 1 for child in children) + bool(cut))
