"""Plays the games of a match or a tournament on all cores."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cache, partial
from itertools import islice
from typing import TypeVar, cast

from game import warm_up
from game.ai import Watch
from game.bots.failures import CannotRun
from game.cli.arguments import Refusal
from game.players.shared_thinkers import SharedThinkers
from game.players.worker import KEEPS_STOPPING, Task
from game.system.cores import usable_cores

T = TypeVar("T")
R = TypeVar("R")
MOST_WORKERS = 60  # Windows cannot wait for more processes at once
_warm_up_once = cache(warm_up)


def on_all_cores(job: Callable[[T], R], items: Sequence[T], compiled: bool = False) -> Iterator[tuple[T, R]]:
    """Each item with its result, as they come. If a worker is killed, its item is done again."""
    workers = min(MOST_WORKERS, usable_cores())
    waiting = iter(items)
    running: dict[Task[R], T] = {}
    with closing(SharedThinkers(workers)) as thinkers:
        while True:
            finished = {task: running.pop(task) for task in list(running) if task.done}
            for item in islice(waiting, workers - len(running)):
                running[thinkers.submit(partial(_run, job, item, compiled))] = item
            thinkers.poll()  # so that no core is idle while the caller stores a result
            for task, item in finished.items():
                if task.error == KEEPS_STOPPING:
                    raise Refusal(f"{task.error}. Is the memory full?")
                if task.error:
                    raise Refusal(task.error)
                yield item, cast(R, task.result)
            if not running:
                return
            thinkers.wait_for_any(running)


def call(job: Callable[[], R]) -> R:
    """Lets `on_all_cores` take items that are jobs themselves."""
    return job()


def _run(job: Callable[[T], R], item: T, compiled: bool, _watch: Watch) -> R:
    if compiled:
        _warm_up_once()
    try:
        return job(item)
    except CannotRun:
        raise
    except Exception:
        traceback.print_exc()  # it is a bug of ours, and only its message reaches the parent
        raise
