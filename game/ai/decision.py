"""What all computer players share: a budget to think with, the meaning of a value, and a move with its evidence."""

import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.ai.minimax import WIN
from game.core.lines import winning_cells
from game.core.position import Position
from game.core.rules import Cell
from game.core.thought import Thought

DEFAULT_SECONDS = 1.0  # for a move, which is about as long as a person likes to wait
LONGEST_THINK = 3600.0  # seconds. More is taken for a typing mistake.
PLAIN_INSTALL_NODES = 10_000  # about what the interpreted search reaches in the default second: see docs/benchmarks.md

# A searched value takes the view of the searching player, and counts in tenths of a point.
# Sooner wins and later losses are better.
FULL_WEIGHT = 10  # tenths in a point
LIKELY_WIN = WIN  # minus some plies: a win against the defences that were tried
PROVEN_WIN = 2 * WIN  # minus the plies to the end: a win against every defence
DRAW = 0
INFINITY = PROVEN_WIN + 1
LONGEST_GAME = 1000  # plies, with room to spare
# With three players a draw is as bad as a loss. It only comes ahead of one so that no game is given away.
DRAW_OF_THREE = LONGEST_GAME - LIKELY_WIN

# What a value says about the true one, after alpha-beta has cut a search short.
EXACT = 0
AT_LEAST = 1
AT_MOST = 2

NOISE_REACH = 4  # a move that is worse than the best by so many times the noise is hardly ever played


def is_proven(value: int) -> bool:
    return abs(value) > PROVEN_WIN - LONGEST_GAME


def is_decisive(value: int) -> bool:
    return abs(value) > LIKELY_WIN - LONGEST_GAME


def never() -> bool:
    return False


def ignore(_progress: float) -> None:
    pass


@dataclass(frozen=True)
class Watch:
    """A long job's link to whoever is waiting for it."""

    cancelled: Callable[[], bool] = never
    report: Callable[[float], None] = ignore  # takes the share of the work that is done, or a search's depth


@dataclass(frozen=True)
class Budget:
    """A search stops at the first limit that it reaches."""

    seconds: float = math.inf
    nodes: int | None = None
    depth: int | None = None  # in plies
    clock: Callable[[], float] = time.perf_counter
    cancelled: Callable[[], bool] = never
    report_depth: Callable[[int], None] = ignore  # is told of each depth that the search has finished
    repeatable: bool = False  # nothing that an earlier search found may be used

    @property
    def may_use_memory(self) -> bool:
        """Only a search that the clock alone ends need not be the same every time."""
        return self.seconds < math.inf and not (self.nodes or self.depth or self.repeatable)

    def watched(self, watch: Watch) -> "Budget":
        return replace(self, cancelled=watch.cancelled)

    def stopwatch(self) -> Callable[[int], bool]:
        """Starts now, and tells whether the budget is spent after so many nodes."""
        deadline = self.clock() + self.seconds
        return lambda nodes: self.clock() >= deadline or nodes >= (self.nodes or math.inf) or self.cancelled()

    def share(self, fraction: float) -> "Budget":
        return replace(self, seconds=self.seconds * fraction, nodes=self.nodes and int(self.nodes * fraction))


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

    cell: Cell
    value: int
    bound: int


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
    thought: Thought | None = None  # if Tricky found it with minimax.py


Strategy = Callable[[Position, Budget, random.Random], Decision]


def decide(strategy: Strategy, position: Position, budget: Budget, rng: random.Random, watch: Watch) -> Decision:
    """One move, as a job for the worker, which reports its depth."""
    return strategy(position, replace(budget.watched(watch), report_depth=watch.report), rng)


def immediate_wins(position: Position) -> tuple[Branch, ...]:
    return tuple(Branch(cell, PROVEN_WIN - 1, EXACT) for cell in winning_cells(position, position.turn))


def luck(noise: float, rng: random.Random) -> float:
    """What is added to a move's value before the best is chosen. It is `noise` on average."""
    return noise * rng.expovariate(1)


def chosen_with_noise(candidates: Sequence[Branch], noise: float, rng: random.Random) -> Branch:
    """Chooses among `candidates`, the best first, with `noise` in points. It gives up no win, and chooses no loss."""
    best = candidates[0]
    reach = 0 if is_decisive(best.value) else NOISE_REACH * noise * FULL_WEIGHT
    close = [one for one in candidates[1:] if one.bound == EXACT and best.value - one.value <= reach]
    return max([best, *close], key=lambda one: one.value + luck(noise * FULL_WEIGHT, rng))
