"""Gets the computers' moves from the worker without waiting for it, at a pace that people can follow."""

from game.ai.decision import Decision
from game.rules import Position
from game.sitting.sitting import Event, Sitting
from game.worker import Task, Thinker, wait_for


class ComputerTurns:
    def __init__(self, sitting: Sitting, thinker: Thinker) -> None:
        self._sitting = sitting
        self._thinker = thinker
        self._asked: tuple[Position, float, Task[Decision]] | None = None

    def poll(self, now: float, pause: float) -> list[Event]:
        """Asks if a computer is to move, and plays its answer once `pause` seconds have passed."""
        position = self._sitting.match.position
        if self._asked and (self._asked[0] is not position or self._sitting.match.is_over):
            self.stop()
        if self._asked is None:
            if question := self._sitting.question():
                is_bots = self._sitting.match.awaits_bot  # it has a process of its own, and only needs waiting for
                task = wait_for(question) if is_bots else self._thinker.submit(question, urgent=True)
                self._asked = position, now, task
            return []
        _, when, task = self._asked
        if not task.done or now - when < pause:
            return []
        self._asked = None
        return self._sitting.answer(task.result) if task.result else self._sitting.answer_failed(task.error)

    def stop(self) -> None:
        if self._asked:
            self._asked[2].cancel()
        self._asked = None
