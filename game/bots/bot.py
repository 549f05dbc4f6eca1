"""A student's file as a player. Whatever the file does, the caller gets a legal move or a Forfeit.

If we or the computer fail instead, the caller gets a CannotRun.
"""

import random
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.ai import DEFAULT_SECONDS, LONGEST_THINK, Basis, BotSearch, Budget, Decision
from game.bots.failures import Forfeit
from game.bots.limits import IDLE_SECONDS, LEEWAY, LOADING_SECONDS, SPARE_SECONDS, TOO_SLOW, Time
from game.bots.runner import CANCELLED, GARBLED, Job, Runner
from game.bots.scratch import Quarantine
from game.bots.source import BotFile
from game.core.position import Position


class Bot:
    """A strategy for one game. The file is read when it is first needed, and again after `new_game` or `close`."""

    def __init__(self, path: Path, shows_prints: bool = True, quarantine: Quarantine | None = None) -> None:
        self._new_runner = partial(Runner, path, shows_prints, quarantine)
        self._runner: Runner | None = None
        self._clock = time.process_time if quarantine else time.perf_counter  # a busy computer costs an entry no depth
        self.searches_itself = False  # known once it has loaded
        self._busy = threading.Lock()  # a window may ask again before the answer that it gave up on has come
        self.new_game()

    def new_game(self) -> None:
        """Forgets the last game, but keeps the process if it can: starting one takes longer than a quick game."""
        if self._runner and self._runner.has_leftovers:
            self.close()
        self._is_loaded = False
        self._spare = Time(computing=SPARE_SECONDS, idle=IDLE_SECONDS)

    def __call__(
        self, position: Position, budget: Budget, rng: random.Random, search: BotSearch | None = None
    ) -> Decision:
        seconds = budget.seconds if budget.seconds <= LONGEST_THINK else DEFAULT_SECONDS
        allowed = LEEWAY * seconds
        seed = rng.getrandbits(32)
        own_budget = Budget(seconds, budget.nodes, budget.depth, self._clock)
        job = partial(BotFile.move, position=position, budget=own_budget, seed=seed, search=search)
        with self._busy:
            if budget.cancelled():
                raise Forfeit(CANCELLED)
            runner = self.load(seed)
            started = time.perf_counter()
            result, used = runner.ask(job, self._spare.plus(allowed), f"{TOO_SLOW}: a move has {seconds:g} s")
            taken = time.perf_counter() - started
            self._spare = self._spare.after(used, allowed)
            legal = position.legal_moves()
            match result:
                case [int(row), int(col), int(depth), int(nodes)] if (row, col) in legal and 0 <= depth <= len(legal):
                    return Decision((row, col), Basis.FILE, depth=depth, nodes=nodes, seconds=taken)
            raise runner.failure(GARBLED)

    def run(self, job: Job, seconds: float, cancelled: Callable[[], bool]) -> Any:
        limit = self._spare.plus(LEEWAY * seconds)
        result, _ = self.load().ask(job, limit, f"it took more than {seconds:g} s", cancelled)
        return result

    def load(self, seed: int = 0) -> Runner:
        """Loads the file, unless it is loaded already, and returns what runs it."""
        runner = self._runner
        if runner is None or not runner.is_running:
            runner = self._new_runner()
            self._runner = runner
            self._is_loaded = False
        if not self._is_loaded:
            limit = Time(computing=LOADING_SECONDS, idle=LOADING_SECONDS)
            too_slow = f"{TOO_SLOW}: loading has {LOADING_SECONDS:g} s"
            searches_itself, _ = runner.ask(partial(BotFile.load, seed=seed), limit, too_slow)
            self.searches_itself = bool(searches_itself)
            self._is_loaded = True
        return runner

    def close(self) -> None:
        if self._runner:
            self._runner.stop()
        self._runner = None
