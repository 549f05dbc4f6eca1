"""A chosen move with the evidence for it, and the interface that all computer players share."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from game.ai.budget import Budget, Watch
from game.ai.rows import Row
from game.core.position import Position
from game.core.rules import Cell


class Basis(Enum):
    """What decided a move."""

    CHANCE = auto()
    WIN = auto()  # it completes a line
    BLOCK = auto()  # it takes an opponent's winning cell
    ONLY_MOVE = auto()  # no other move was worth a search
    PRESSURE = auto()  # it is the best four, since no win was in sight
    DEFENCE = auto()  # the move that looked best allowed a proven win
    GLANCE = auto()  # it looked best, without a search
    PROOF = auto()  # it wins against every defence
    SEARCH = auto()
    FILE = auto()  # a student's bot chose it


@dataclass(frozen=True)
class Branch:
    """A move, and the value that was backed up to it."""

    cell: Cell | None  # None is a pass
    value: int
    bound: int
    replies: tuple["Branch", ...] = ()
    pruned: int = 0  # replies that alpha-beta did not need to try


@dataclass(frozen=True)
class Iteration:
    """The work of one finished round of iterative deepening."""

    depth: int
    nodes: int
    pruned: int = 0


@dataclass(frozen=True)
class Decision:
    move: Cell
    basis: Basis
    candidates: tuple[Branch, ...] = ()  # the chosen one first
    line: tuple[Cell | None, ...] = ()  # the expected continuation, from `move` on; None is a pass
    depth: int = 0
    iterations: tuple[Iteration, ...] = ()
    nodes: int = 0
    seconds: float = 0.0
    solved: bool = False  # the search saw every game to its end
    overlooked: tuple[Row, ...] = ()  # what was missing from the board that it searched


Strategy = Callable[[Position, Budget, random.Random], Decision]


def decide(strategy: Strategy, position: Position, budget: Budget, rng: random.Random, watch: Watch) -> Decision:
    """One move, as a job for the worker."""
    return strategy(position, budget.watched(watch), rng)
