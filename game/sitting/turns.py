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
        match = self._sitting.match
        allowed = self._sitting.turn_seconds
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
        self._run_clock(now, is_in_view)
        if self.seconds_left == 0:
            self._timed = None
            return self._sitting.time_out()
        if self._is_question_stale:
            self.stop()
        if self._asked is None:
            self._ask(now)
            return []
        task = self._asked.task
        self._asked.deepest = max(self._asked.deepest, int(task.progress))
        if not task.done or now - self._asked.pause_starts < pause:
            return []
        self._asked = None
        return self._sitting.answer(task.result) if task.result else self._sitting.answer_failed(task.error)

    def _run_clock(self, now: float, is_in_view: bool) -> None:
        position = self._sitting.match.position
        if self._timed is not position:
            self._timed = position
            self._spent = 0.0
        elif is_in_view and self._polled_at is not None:
            self._spent += now - self._polled_at
        self._polled_at = now

    @property
    def _is_question_stale(self) -> bool:
        match = self._sitting.match
        if self._asked is None:
            return False
        return self._asked.position is not match.position or match.is_over or match.awaits_person

    def _ask(self, now: float) -> None:
        match = self._sitting.match
        question = self._sitting.question()
        if question is None:
            return
        # A bot has a process of its own, and only needs waiting for.
        task = wait_for(question) if match.awaits_bot else self._thinker.submit(question, urgent=True)
        delay = BIG_MOMENT_SECONDS if self._follows_a_big_moment() else 0
        self._asked = _Question(match.position, now + delay, task)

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
