"""The end of a game, at the table where it was played. The moves that won it are shown once more."""

from dataclasses import replace

from game.activity.activity import Activity
from game.activity.view import TableView
from game.coach.ending import winning_finish
from game.coach.moments import moment_of
from game.ui.scenes.at_table import TableScene
from game.ui.scenes.scene import Navigator
from game.ui.table.table import Table

REPLAY_WAIT = 4.0  # seconds, for the result to be taken in
REPLAY_STEP_SECONDS = 0.5


class ResultScene(TableScene):
    def __init__(self, go: Navigator, activity: Activity, table: Table) -> None:
        super().__init__(go, activity, table)
        self._to_replay = [] if self.screen.settings.reduced_motion else winning_finish(self.match)
        self._next_step_at = self.screen.now + REPLAY_WAIT

    @property
    def is_replaying(self) -> bool:
        return self.table.board.position is not self.match.position

    def refresh(self) -> TableView:
        view = super().refresh()
        if self.is_replaying:
            self.table.show(replace(view, headline="How it was won"))
        return self.table.view

    def update(self) -> None:
        if events := self.activity.poll(self.screen.now):
            self.table.animate(events)
        if self._to_replay and self.screen.now >= self._next_step_at:
            self._replay_a_step()
        self.table.update()

    def skip(self) -> None:
        super().skip()
        self._to_replay.clear()
        if self.is_replaying:
            self.table.board.show(self.match.position)

    def leave(self) -> None:
        super().leave()
        self.skip()

    def _replay_a_step(self) -> None:
        before = self.table.board.position
        after = self._to_replay.pop(0)
        self.table.board.show(after)
        self._next_step_at = self.screen.now + REPLAY_STEP_SECONDS
        if len(after.moves) == len(before.moves) + 1:
            moment = moment_of(before, after)
            self.table.announce(moment)
            if moment.move.pairs or moment.tactic:
                self._next_step_at += REPLAY_STEP_SECONDS
