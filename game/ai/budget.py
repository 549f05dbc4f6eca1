"""How long a player may think."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

DEFAULT_SECONDS = 1.0


def never() -> bool:
    return False


@dataclass(frozen=True)
class Budget:
    """A search stops at the first limit that it reaches."""

    seconds: float = math.inf
    nodes: int | None = None
    depth: int | None = None  # in plies
    clock: Callable[[], float] = time.perf_counter
    cancelled: Callable[[], bool] = never

    def capped(self, nodes: int | None) -> "Budget":
        return self if nodes is None else replace(self, nodes=min(nodes, self.nodes or nodes))

    def share(self, fraction: float) -> "Budget":
        return replace(self, seconds=self.seconds * fraction, nodes=self.nodes and int(self.nodes * fraction))

    def less(self, seconds: float, nodes: int) -> "Budget":
        return replace(self, seconds=self.seconds - seconds, nodes=self.nodes and max(1, self.nodes - nodes))
