"""How long a player may think."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

DEFAULT_SECONDS = 1.0
LONGEST_THINK = 3600.0
PLAIN_INSTALL_NODES = 10_000  # about what the interpreted search reaches in the default second: see docs/benchmarks.md


def never() -> bool:
    return False


def ignore(_share: float) -> None:
    pass


@dataclass(frozen=True)
class Watch:
    """A long job's link to whoever is waiting for it."""

    cancelled: Callable[[], bool] = never
    report: Callable[[float], None] = ignore  # takes the share of the work that is done


@dataclass(frozen=True)
class Budget:
    """A search stops at the first limit that it reaches."""

    seconds: float = math.inf
    nodes: int | None = None
    depth: int | None = None  # in plies
    clock: Callable[[], float] = time.perf_counter
    cancelled: Callable[[], bool] = never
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

    def capped(self, nodes: int | None) -> "Budget":
        return self if nodes is None else replace(self, nodes=min(nodes, self.nodes or nodes))

    def share(self, fraction: float) -> "Budget":
        return replace(self, seconds=self.seconds * fraction, nodes=self.nodes and int(self.nodes * fraction))

    def less(self, seconds: float, nodes: int = 0) -> "Budget":
        return replace(self, seconds=self.seconds - seconds, nodes=self.nodes and max(1, self.nodes - nodes))
