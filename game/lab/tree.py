"""The textbook search, with a record of the tree that it walked."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import NamedTuple

from game.ai import AT_LEAST, AT_MOST, EXACT, Budget, Switches, Watch, evaluate, moves_to_try, trickys_search
from game.ai.maxn import MaxN, Values
from game.ai.minimax import Evaluation, Minimax, Moves, ValuedMove
from game.bots.terms import NamedTerms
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
    values: Values = ()  # of max^n, where `value` is the one of the player who searches


@dataclass(frozen=True)
class Tree:
    position: Position
    switches: Switches
    evaluated: Values  # the position itself, with no search
    nodes: int
    root: Node | None = None  # None if the budget ran out first
    best_move: Cell | None = None
    cut: int = 0  # moves, in all
    named: NamedTerms | None = None  # how a bot explains its value for the player to move
    has_bots_evaluation: bool = False  # a bot that searches for itself may have none


def grow(
    position: Position,
    switches: Switches,
    budget: Budget,
    watch: Watch,
    own: Evaluation | None = None,
    most_kept: int = MOST_KEPT,
) -> Tree:
    """Searches to the one depth, with a student's `own` evaluation if there is one.

    Of a large tree, as many whole plies are kept as fit `most_kept`.
    """
    is_spent = budget.watched(watch).stopwatch()
    evaluation, moves = _method(position, switches, own)
    evaluated = tuple(evaluation(position, seat) for seat in range(position.rules.players))
    record = _Record(position, switches, moves, most_kept)
    search = _WatchedMaxN(evaluation) if switches.maxn else _WatchedMinimax(position.turn, evaluation)
    search.record = record
    search.moves_to_try = record.moves_to_try
    search.out_of_time = lambda: is_spent(search.nodes)
    try:
        _, best_move = search.value(position, switches.depth)
    except TimeoutError:
        return Tree(position, switches, evaluated, search.nodes)
    root = _finished(record.root, record.plies_kept)
    return Tree(position, switches, evaluated, search.nodes, root, best_move, record.cuts)


def _method(position: Position, switches: Switches, own: Evaluation | None) -> tuple[Evaluation, Moves]:
    if switches.thought:
        search = trickys_search(position, switches.thought)
        return search.evaluate, search.moves_to_try
    return own or partial(evaluate, weights=switches.weights), moves_to_try(position, switches, own)


class _WatchedMinimax(Minimax):
    record: "_Record"

    def can_cut_off(self, alpha: float, beta: float) -> bool:
        return self.record.switches.prunes and super().can_cut_off(alpha, beta)

    def value(self, position: Position, depth: int, alpha: float = -inf, beta: float = inf) -> ValuedMove:
        self.record.enter()
        value, move = super().value(position, depth, alpha, beta)
        self.record.leave(position, value, alpha, beta)
        return value, move


class _WatchedMaxN(MaxN):
    record: "_Record"

    def values(self, position: Position, depth: int) -> tuple[Values, Cell | None]:
        self.record.enter()
        values, move = super().values(position, depth)
        self.record.leave(position, values[self.record.me], values=values)
        return values, move


@dataclass
class _OpenNode:
    cuts_before: int
    moves: int = 0
    children: list[Node] = field(default_factory=list)


class _Record:
    """Records the nodes that a search enters and leaves. It only watches: every decision is the textbook's."""

    root: Node

    def __init__(self, root: Position, switches: Switches, moves: Moves, room: int) -> None:
        self.me = root.turn
        self.switches = switches
        self.plies_kept = switches.depth
        self.cuts = 0
        self._moves = moves
        self._room = room
        self._kept = Counter[int]()  # by ply
        self._open_nodes: list[_OpenNode] = []

    def moves_to_try(self, position: Position) -> list[Cell]:
        moves = self._moves(position)
        self._open_nodes[-1].moves = len(moves)
        return moves

    def enter(self) -> None:
        self._open_nodes.append(_OpenNode(self.cuts))

    def leave(
        self, position: Position, value: float, alpha: float = -inf, beta: float = inf, values: Values = ()
    ) -> None:
        opened = self._open_nodes.pop()
        ply = len(self._open_nodes)
        cut = opened.moves - len(opened.children)
        self.cuts += cut
        if self.cuts == opened.cuts_before or alpha < value < beta:
            bound = EXACT
        elif value <= alpha:
            bound = AT_MOST
        else:
            bound = AT_LEAST
        size = 1 + sum(child.size for child in opened.children)
        children = tuple(opened.children) if ply < self.plies_kept else ()
        node = Node(position.moves[-1] if ply else None, alpha, beta, value, bound, size, cut, children, values=values)
        if ply:
            self._open_nodes[-1].children.append(node)
            self._count(ply)
        else:
            self.root = node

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
    steps = 1 + sum(child.steps + 1 for child in children)
    if cut:
        steps += 1
    return node._replace(children=children, cut=cut, steps=steps)
