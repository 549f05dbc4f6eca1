"""A room, in its lobby or at its game. The host's window is a client like any other."""

from functools import partial

from pygame import FRect

from game.core.match import Match
from game.core.rules import Rules
from game.net.client import Trouble
from game.net.joined_room import JoinedRoom
from game.net.protocol import Command, Hint, Notice, Reaction, Remove, State
from game.system.plain import plain
from game.ui.draw.layout import columns, grid, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.friends.lobby import Lobby
from game.ui.scenes.friends.table import Table
from game.ui.scenes.overlays import Overlay
from game.ui.scenes.scene import Scene
from game.ui.scenes.ways import Ways
from game.ui.screen import Screen
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget


class RoomScene(Scene):
    focus = BoardView.name

    def __init__(self, screen: Screen, go: Ways, visit: JoinedRoom, custom: Rules) -> None:
        super().__init__(screen, go)
        self.visit = visit
        self._lobby = Lobby(screen, visit, custom)
        self._table: Table | None = None
        self._was_overdue = False

    @property
    def match(self) -> Match | None:
        return self.visit.match if self._table else None

    def close(self) -> None:
        self.visit.close()

    def back(self) -> None:
        """A guest's seat is kept, so leaving needs no question."""
        if self.visit.hosting and self.visit.state and not self.visit.trouble:
            self.go.ask("Close this room for everybody?", "Close it", partial(self.visit.send, Command("close")))
        else:
            self.go.back()

    def update(self) -> None:
        visit, arrived = self.visit, self.visit.poll()
        if visit.state and visit.match and any(isinstance(news, State) for news in arrived):
            self._show(visit.state, visit.match)
        for news in arrived:
            self.screen.redraw()
            if isinstance(news, Notice | Trouble) and (isinstance(news, Notice) or news.is_final or not self._table):
                self.screen.toasts.add(plain(news.words), urgent=True)
            elif isinstance(news, Hint | Reaction) and self._table:
                self._table.hear(news)
        is_overdue = visit.state is not None and self._lobby.is_overdue(visit.state)
        if is_overdue != self._was_overdue or (self._table and self._table.seconds_left is not None):
            self._was_overdue = is_overdue
            self.screen.redraw()
        if visit.trouble and visit.trouble.is_final:
            self.go.back()

    def _show(self, state: State, match: Match) -> None:
        if not state.game:
            self._table = None
        elif self._table and self._table.board.position.rules == state.rules:
            self._table.show(state, match)
        else:
            self._table = Table(self.screen, self.visit, state, match)

    @property
    def _part(self) -> Lobby | Table:
        return self._table or self._lobby

    def _areas(self) -> list[FRect]:
        return stack(self.screen.view.panel, None, 36)

    def notice_area(self) -> FRect:
        return self._part.notice_area(self._areas()[0]) if self.visit.state else super().notice_area()

    def widgets(self) -> list[Widget]:
        visit, (main, foot) = self.visit, self._areas()
        if visit.state is None:
            return [Button("Cancel", self.screen.view.centred(200, 48).move(0, 80), self.back)]
        guests, leave = columns(foot, 2)
        return [
            *self._part.widgets(visit.state, main),
            Button("Guests", guests, self.go.guests),
            Button("Close room" if visit.hosting else "Leave", leave, self.back),
        ]

    def draw(self, paint: Painter) -> None:
        if self.visit.state:
            self._part.draw(paint, self.visit.state, self._areas()[0])
        else:
            paint.heading("Looking for the room", self.screen.view.centred(600, 50), 32, align=CENTRE)

    def draw_over(self, paint: Painter) -> None:
        if self._table:
            self._table.draw_over(paint)


class GuestsScene(Overlay):
    size = (740, 540)

    def __init__(self, screen: Screen, go: Ways, room: RoomScene) -> None:
        super().__init__(screen, go, room)
        self._visit, self.focus = room.visit, "Back"

    def _remove(self, member: int) -> None:
        self._visit.send(Remove(member))
        self.back()

    def widgets(self) -> list[Widget]:
        visit, state, (_, table, foot) = self._visit, self._visit.state, stack(self.inside, 40, None, 42)
        assert state
        guests = [(one.member, one.name) for one in state.people if one.member != visit.you]
        return [
            *(
                Button(
                    plain(name) or "A guest",
                    rect,
                    partial(self._remove, member),
                    enabled=visit.is_host,
                    name=f"guest {member}",
                )
                for (member, name), rect in zip(guests, grid(table, 11, 4, gap=5), strict=False)
            ),
            Button("Back", foot.inflate(-480, 0), self.back, primary=True),
        ]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        words = "Click a guest to remove them" if self._visit.is_host else "In this room"
        paint.heading(
            words if len(self.widgets()) > 1 else "Nobody else is here",
            stack(self.inside, 40, None)[0],
            26,
            align=CENTRE,
        )
