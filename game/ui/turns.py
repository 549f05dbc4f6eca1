"""Gets the computers' moves from the worker, at a pace that people can follow. No drawing."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.ai.decision import Decision
from game.ai.roster import decide
from game.match import HUMAN
from game.storage.documents import PAUSES
from game.ui.sittings import Sitting
from game.worker import Task

if TYPE_CHECKING:
    from game.ui.app import App


class ComputerTurns:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self._app = app
        self._sitting = sitting
        self._task: Task[Decision] | None = None
        self._asked_at = 0.0

    def next_move(self) -> Decision | None:
        """Call every frame. Asks if a computer is to move, and returns its answer once that is due."""
        app, match = self._app, self._sitting.match
        if match.is_over or match.mover == HUMAN:
            return None
        if self._task is None:
            job = partial(decide, match.mover, match.human_seats, match.position, self._sitting.budget, match.rng())
            self._task, self._asked_at = app.thinker.submit(job, urgent=True), app.now
        return self._task.result if app.now - self._asked_at >= PAUSES[app.settings.pace] else None

    def forget(self) -> None:
        """Call whenever the position changes, so that no answer to an older one is played."""
        if self._task:
            self._task.cancel()
        self._task = None
