"""Keeps the worker on the searches that the lab is showing."""

from collections.abc import Sequence
from functools import partial

from game.ai.budget import Budget
from game.ai.narrowed import Switches
from game.core.position import Position
from game.lab.tree import Tree, grow
from game.players.worker import Task, Thinker

LIMIT = Budget(seconds=60, nodes=600_000)  # enough for every game on the 3x3 board


class Searches:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._tasks: dict[tuple[Position, Switches], Task[Tree]] = {}

    def follow(self, position: Position, wanted: Sequence[Switches]) -> list[Task[Tree]]:
        """A task for each of `wanted`, the first ahead of the others. Any other search is stopped."""
        old, self._tasks = self._tasks, {}
        for switches in wanted:
            if (key := (position, switches)) not in self._tasks:
                task = old.pop(key, None) or self._thinker.submit(partial(grow, position, switches, LIMIT))
                self._tasks[key], task.urgent = task, switches == wanted[0]
        for task in old.values():
            task.cancel()
        return [self._tasks[position, switches] for switches in wanted]

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks = {key: task for key, task in self._tasks.items() if task.done}
