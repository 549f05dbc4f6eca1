"""A room's lobby, over which its games are played. The host's window is a client like any other."""

from pygame import FRect

from game.core.rules import Rules
from game.net.joined_room import JoinedRoom
from game.net.room_activity import RoomGame
from game.net.room_controls import RoomControls
from game.ui.draw.fonts import Size
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.friends.guests import GuestsScene
from game.ui.scenes.friends.lobby import Lobby
from game.ui.scenes.playing import WAITING_FRAME_SECONDS, PlayingScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets.controls import Button, Widget


class RoomScene(Scene):
    def __init__(self, go: Navigator, room: JoinedRoom, custom: Rules) -> None:
        super().__init__(go)
        self.room = room
        self._lobby = Lobby(self.screen, room, custom)
        self._controls = RoomControls(go, room, self._show_guests)
        self._was_overdue = False

    def enter(self) -> None:
        self._follow_the_room()

    def close(self) -> None:
        self.room.close()

    def back(self) -> None:
        self._controls.leave()

    def update(self) -> None:
        arrived = self._controls.poll(self.screen.now)
        is_overdue = self.room.state is not None and self._lobby.is_overdue(self.room.state)
        if arrived or is_overdue != self._was_overdue:
            self.screen.redraw()
        self._was_overdue = is_overdue
        if self._controls.countdown:
            self.screen.redraw_at(self.screen.now + WAITING_FRAME_SECONDS)
        self._follow_the_room()

    def _follow_the_room(self) -> None:
        """The list of guests may lie over this scene, and gives way too."""
        below = self.go.scenes[: self.go.scenes.index(self)]
        if self._controls.is_over:
            self.go.show(*below)
        elif self._controls.is_playing:
            game = RoomGame(self._controls, self.screen.settings)
            self.go.show(*below, self, PlayingScene(self.go, game))

    def _show_guests(self) -> None:
        self.go.push(GuestsScene(self.go, self.room, self._lobby.link))

    def notice_area(self) -> FRect:
        return self._lobby.notice_area() if self.room.state else super().notice_area()

    def widgets(self) -> list[Widget]:
        if self.room.state is None:
            return [Button("cancel", "Cancel", self.back).at(self.screen.view.centred(200, 48).move(0, 80))]
        foot = self._controls.guests_action(), self._controls.leave_action()
        return self._lobby.widgets(self.room.state, list(map(Button.of, foot)))

    def draw(self, paint: Painter) -> None:
        if self.room.state:
            self._lobby.draw(paint, self.room.state, self._controls.countdown)
        else:
            paint.heading("Looking for the room", self.screen.view.centred(600, 50), Size.HEADING, align=CENTRE)
