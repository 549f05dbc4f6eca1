"""Gets the computers' moves from the worker without waiting for it, at a pace that people can follow.

It also runs the clock of a person's turn, which stands still while nobody polls or the game is out of view.
"""

from dataclasses import dataclass

from game.ai import Decision
from game.coach.moments import moment_at
from game.core.position import Change, Position
from game.players.shared_thinkers import SharedThinkers
from game.players.worker import Task, Thinker, wait_for
from game.sitting.sitting import Event, Sitting

BIG_MOMENT_SECONDS = 0.8  # more, after a capture or a winning tactic, so that it is seen to its end


@dataclass
class _Question:
    position: Position
    pause_starts: float
    task: Task[Decision]
    deepest: int = 0  # of the depths reported, which start afresh when a search looks at some moves again


class Turns:
    def __init__(self, sitting: Sitting, thinker: Thinker | SharedThinkers) -> None:
        self._sitting = sitting
        self._thinker = thinker
        self._asked: _Question | None = None
        self._timed: Position | None = None
        self._polled_at: float | None = None
        self._spent = 0.0

    @property
    def seconds_left(self) -> float | None:
        match, allowed = self._sitting.match, self._sitting.turn_seconds
        spent = self._spent if self._timed is match.position else 0
        return max(0.0, allowed - spent) if allowed and match.awaits_person else None

    @property
    def depth(self) -> int:
        """The plies that the computer to move has finished searching. It is 0 where there is no search."""
        if self._asked is None or self._asked.position is not self._sitting.match.position:
            return 0
        if decision := self._asked.task.result:
            return decision.depth
        return self._asked.deepest

    def poll(self, now: float, pause: float, is_in_view: bool = True) -> list[Event]:
        """Asks if a computer is to move, and plays its answer once `pause` seconds have passed."""
        position = self._sitting.match.position
        passed, self._polled_at = now - (now if self._polled_at is None else self._polled_at), now
        self._spent, self._timed = self._spent + passed * is_in_view if self._timed is position else 0.0, position
        if self.seconds_left == 0:
            self._timed = None
            return self._sitting.time_out()
        if self._asked and (
            self._asked.position is not position or self._sitting.match.is_over or self._sitting.match.awaits_person
        ):
            self.stop()
        if self._asked is None:
            if question := self._sitting.question():
                is_bots = self._sitting.match.awaits_bot  # it has a process of its own, and only needs waiting for
                task = wait_for(question) if is_bots else self._thinker.submit(question, urgent=True)
                delay = BIG_MOMENT_SECONDS if self._follows_a_big_moment() else 0
                self._asked = _Question(position, now + delay, task)
            return []
        task = self._asked.task
        self._asked.deepest = max(self._asked.deepest, int(task.progress))
        if not task.done or now - self._asked.pause_starts < pause:
            return []
        self._asked = None
        return self._sitting.answer(task.result) if task.result else self._sitting.answer_failed(task.error)

    def _follows_a_big_moment(self) -> bool:
        match = self._sitting.match
        if not match.steps:
            return False
        if isinstance(match.steps[-1], Change):
            return True
        last = moment_at(match, len(match.steps) - 1)
        return bool(last.move.pairs or last.tactic)

    def stop(self) -> None:
        if self._asked:
            self._asked.task.cancel()
        self._asked = self._polled_at = None
