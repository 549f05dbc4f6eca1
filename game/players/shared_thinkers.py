"""The one pool of workers: a server's rooms share it, and so do the games of a match or a tournament."""

from collections.abc import Collection
from dataclasses import replace

from game.ai import Budget
from game.players.worker import Job, T, Task, Thinker, wait_for_news

SHORTEST_SHARE = 0.01  # of a budget's time
QUEUE_WEIGHT = 3  # with one job ahead of it, a job gets 1 / (1 + 3) of its time
QUEUE_DECAY = 0.98  # each new job multiplies the longest recent queue by this


class SharedThinkers:
    """Jobs are done in the order in which they come, so a hint waits no longer than a move."""

    def __init__(self, count: int) -> None:
        self._thinkers = [Thinker() for _ in range(count)]  # each starts when needed
        self._recent_queue = 0.0  # so that one job in a lull does not hold up the next rush

    @property
    def is_busy(self) -> bool:
        return any(thinker.queue_length for thinker in self._thinkers)

    def share_of(self, budget: Budget) -> Budget:
        """What the next job may use. The longer the queue, the less time it gets."""
        queue = max(self._recent_queue, self._least_busy().queue_length)
        return replace(budget, seconds=budget.seconds * max(SHORTEST_SHARE, 1 / (1 + QUEUE_WEIGHT * queue)))

    def submit(self, job: Job[T], urgent: bool = True) -> Task[T]:
        thinker = self._least_busy()
        self._recent_queue = max(QUEUE_DECAY * self._recent_queue, thinker.queue_length)
        if thinker.queue_length:
            self._speed_up()
        return thinker.submit(job, urgent)

    def poll(self) -> None:
        for thinker in self._thinkers:
            thinker.poll()

    def wait_for_any(self, tasks: Collection[Task[T]]) -> None:
        """Block until one of them is done."""
        while not any(task.done for task in tasks):
            wait_for_news(self._thinkers)
            self.poll()

    def close(self) -> None:
        for thinker in self._thinkers:
            thinker.close()

    def _least_busy(self) -> Thinker:
        return min(self._thinkers, key=lambda thinker: thinker.queue_length)

    def _speed_up(self) -> None:
        """The compiled search is worth its memory only once jobs queue. One worker compiles for all of them."""
        if slow := next((thinker for thinker in self._thinkers if not thinker.is_compiled), None):
            slow.speed_up()
