"""The scene in which anything is played: a game, a stage, a puzzle, a lesson or a room's game."""

from game.activity.activity import Activity
from game.activity.greetings import greet
from game.sitting.sitting import Ended
from game.ui.draw.layout import Point, index_at
from game.ui.scenes.at_table import TableScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.scene import Navigator
from game.ui.table.table import Table

WAITING_FRAME_SECONDS = 0.1  # for a clock, or a depth that grows


class PlayingScene(TableScene):
    def __init__(self, go: Navigator, activity: Activity) -> None:
        view = activity.view()
        greetings = greet(go.services.profile.store, view.match) if view.has_chatter else {}
        super().__init__(go, activity, Table(go.screen, view, greetings))

    def seat_at(self, point: Point) -> int | None:
        return index_at([chair.figure.union(chair.plate) for chair in self.table.chairs.values()], point)

    def update(self) -> None:
        events = self.activity.poll(self.screen.now, self.screen.is_visible)
        has_ended = any(isinstance(event, Ended) for event in events)
        if has_ended and (result := self.activity.result()):
            self.go.show(*self.go.scenes[:-1], ResultScene(self.go, result, self.table), fade=False)
            self.table.animate(events)
        elif events:
            self.refresh()
            self.table.animate(events)
        self.table.update()
        if self.activity.is_waiting:
            self.screen.redraw_at(self.screen.now + WAITING_FRAME_SECONDS)
