"""A room, in its lobby or at its game. The host's window is a client like any other."""

from functools import partial

from pygame import FRect

from game.core.match import Match
from game.core.rules import Rules
from game.net.client import Trouble
from game.net.joined_room import JoinedRoom
from game.net.protocol import Answer, Command, Hint, Join, Notice, Reaction, State
from game.sitting.sitting import Event
from game.system.plain import plain
from game.ui.ambience import Ambience
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.friends.guests import GuestsScene
from game.ui.scenes.friends.lobby import Lobby
from game.ui.scenes.friends.room_game import RoomGame
from game.ui.scenes.overlays import QuestionScene
from game.ui.scenes.scene import Navigator, Scene
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.controls import Button, Widget

CLOCK_FRAME_SECONDS = 0.2


class RoomScene(Scene):
    focus = BoardView.name

    def __init__(self, go: Navigator, room: JoinedRoom, custom: Rules) -> None:
        super().__init__(go)
        self.room = room
        self._lobby = Lobby(self.screen, room, custom)
        self.game: RoomGame | None = None
        self._was_overdue = self._is_closing = self._is_leaving = False

    @property
    def match(self) -> Match | None:
        return self.room.match if self.game else None

    @property
    def ambience(self) -> Ambience:
        return self.game.ambience if self.game else super().ambience

    def hidden_buttons(self) -> list[Button]:
        return self.game.hidden_buttons() if self.game else []

    def skip(self) -> None:
        if self.game:
            self.game.skip()

    def close(self) -> None:
        self.room.close()

    def back(self) -> None:
        """A guest's seat is kept in a game and freed in the lobby, so leaving needs no question."""
        if self.room.hosting and self.room.state and not self.room.trouble:
            self.go.push(QuestionScene(self.go, "Close this room for everybody?", "Close it", self._close_room))
        elif self.room.state and not (self.game or self.room.trouble or self._is_leaving or self.room.seat is None):
            self._is_leaving = True
            self.room.send(Join(self.room.name, None))
        else:
            self.go.back()

    def _close_room(self) -> None:
        self._is_closing = True
        self.room.send(Command("close"))

    def update(self) -> None:
        room, arrived = self.room, self.room.poll()
        if room.state and room.match and any(isinstance(news, State) for news in arrived):
            self._show(room.state, room.match, [news for news in arrived if isinstance(news, Event)])
        for news in arrived:
            self.screen.redraw()
            if isinstance(news, Notice | Trouble) and (isinstance(news, Notice) or news.is_final or not self.game):
                self.screen.toasts.add("The room is closed." if self._is_closing else plain(news.words), urgent=True)
            if isinstance(news, Hint | Reaction | Notice) and self.game:
                self.game.hear(news)
        is_overdue = room.state is not None and self._lobby.is_overdue(room.state)
        if self.game and self.game.seconds_left is not None:
            self.screen.redraw_at(self.screen.now + CLOCK_FRAME_SECONDS)
        if is_overdue != self._was_overdue:
            self._was_overdue = is_overdue
            self.screen.redraw()
        if (room.trouble and room.trouble.is_final) or (self._is_leaving and room.seat is None):
            self.go.back()

    def _show(self, state: State, match: Match, events: list[Event]) -> None:
        if not state.game:
            self.game = None
        elif self.game and self.game.match.rules == state.rules:
            self.game.follow(state, match, events)
        else:
            self.game = RoomGame(self.go, self.room, state, match, self._foot)

    def _foot(self) -> list[Button]:
        room, state = self.room, self.room.state
        leave = Button("leave", "Close room" if room.hosting else "Leave", self.back)
        if room.is_host and state and state.claims:
            return [Button("guests", "Seat asked", partial(self._judge, state), primary=True), leave]
        return [Button("guests", "Guests", self.opens(GuestsScene, room, self._lobby.link)), leave]

    def _judge(self, state: State) -> None:
        claim = state.claims[0]
        seat = next(seat for seat in state.seats if seat.place == claim.place)
        asker = plain(f"{claim.name}, whose screen shows the code {claim.code},")
        agree, refuse = (partial(self.room.send, Answer(claim.member, agrees)) for agrees in (True, False))
        device = "is away, and" if seat.is_away else "is still here, but"
        words = f"{asker} asks for {plain(seat.person)}'s seat. The device that has it {device} would lose it."
        words = words if seat.member else f"{asker} asks for {plain(seat.name)}'s seat."
        self.go.push(QuestionScene(self.go, words, "Agree", agree, ("Refuse", refuse), way_back="Not now"))

    def notice_area(self) -> FRect:
        return (self.game or self._lobby).notice_area() if self.room.state else super().notice_area()

    def widgets(self) -> list[Widget]:
        if self.room.state is None:
            return [Button("cancel", "Cancel", self.back).at(self.screen.view.centred(200, 48).move(0, 80))]
        return self.game.widgets() if self.game else self._lobby.widgets(self.room.state, self._foot())

    def draw(self, paint: Painter) -> None:
        if self.game:
            self.game.focus = self.focus
            self.game.draw(paint)
        elif self.room.state:
            self._lobby.draw(paint, self.room.state)
        else:
            paint.heading("Looking for the room", self.screen.view.centred(600, 50), 32, align=CENTRE)

    def draw_over(self, paint: Painter) -> None:
        if self.game:
            self.game.draw_over(paint)
