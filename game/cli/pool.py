"""What matches and tournaments share: the limit on a move, and playing on all cores."""

import argparse
import math
import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TypeVar

from game import warm_up
from game.ai import PLAIN_INSTALL_NODES, Budget
from game.cli.arguments import Refusal
from game.players.worker import ATTEMPTS, end_with_parent, start_ignoring_ctrl_c

T = TypeVar("T")
R = TypeVar("R")
BOT_SECONDS = 0.05  # short, since many games say more about a bot than deep ones
MOST_WORKERS = 60  # Windows cannot wait for more processes at once


def budget_of(arguments: argparse.Namespace, has_bots: bool) -> Budget:
    """Nodes make a match the same on every computer. A bot's own search can only be held to the clock."""
    if arguments.seconds or arguments.nodes:
        return Budget(arguments.seconds or math.inf, arguments.nodes)
    return Budget(BOT_SECONDS) if has_bots else Budget(nodes=PLAIN_INSTALL_NODES)


def method_words(budget: Budget, seed: int) -> str:
    limits = [f"{budget.nodes:,} nodes"] if budget.nodes else []
    limits += [f"{budget.seconds:g} s"] if budget.seconds < math.inf else []
    return f"seed {seed}, at most {' and '.join(limits)} a move. Brackets are 95% intervals."


def on_all_cores(job: Callable[[T], R], items: Sequence[T], compiled: bool = False) -> Iterator[tuple[T, R]]:
    """Each item with its result, as they come. If a worker is killed, the unfinished ones are done again."""
    left, failures = dict.fromkeys(items), 0
    while left:
        with suppress(BrokenExecutor):
            for item, result in _in_one_pool(job, list(left), compiled):
                del left[item]
                failures = 0
                yield item, result
        failures += 1
        if failures > ATTEMPTS:
            raise Refusal("the processes that play the games keep being stopped. Is the memory full?")


def call(job: Callable[[], R]) -> R:
    """For `on_all_cores`, where the items are the jobs."""
    return job()


def _in_one_pool(job: Callable[[T], R], items: list[T], compiled: bool) -> Iterator[tuple[T, R]]:
    workers, waiting = min(MOST_WORKERS, os.cpu_count() or 1, len(items)), iter(items)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare, (compiled,))
    running: dict[Future[R], T] = {}
    try:
        while True:
            for item in islice(waiting, 2 * workers - len(running)):
                running[start_ignoring_ctrl_c(partial(pool.submit, job, item))] = item
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    finally:
        for worker in multiprocessing.active_children() if running else ():
            worker.kill()  # or leaving would wait for their games
        pool.shutdown(cancel_futures=True)


def _prepare(compiled: bool) -> None:
    end_with_parent()
    if compiled:
        warm_up()
