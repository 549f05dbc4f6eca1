"""Who is in a room, and its link. Here the host removes a guest or ends the match, and a watcher asks for a seat."""

from functools import partial

from game.net.joined_room import JoinedRoom
from game.net.protocol import Claim, Person, Remove, Request, State
from game.net.room_controls import ask_for_the_lobby
from game.system.plain import plain
from game.ui.draw.layout import Areas, beside, grid, named_rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.scenes.friends.lobby import draw_link
from game.ui.scenes.overlays import Overlay
from game.ui.scenes.scene import Navigator
from game.ui.widgets.controls import Button, Widget, in_row


class GuestsScene(Overlay):
    size = (780, 540)
    focus = "back"

    def __init__(self, go: Navigator, room: JoinedRoom, link: str) -> None:
        super().__init__(go)
        self._room, self._link = room, link

    def update(self) -> None:
        self._below.update()  # the room goes on

    def _areas(self) -> Areas:
        areas = named_rows(self.inside, title=40, body=None, link=24, foot=42)
        guests, code = beside(areas.body, None, 240)
        return Areas(areas, guests=guests, code=code.inflate(0, code.w - code.h))

    def _request_about(self, member: int, state: State) -> Request | None:
        if self._room.is_host:
            return Remove(member)
        seats = state.seats if self._room.seat is None else []
        return next((Claim(seat.place, self._room.name) for seat in seats if seat.member == member), None)

    def _guest(self, person: Person, state: State) -> Button:
        request = self._request_about(person.member, state)
        action = self.closing(partial(self._room.send, request)) if request else self.back
        return Button(f"guest {person.member}", plain(person.name) or "A guest", action, enabled=bool(request))

    def widgets(self) -> list[Widget]:
        room, state, areas = self._room, self._room.state, self._areas()
        assert state
        guests = [self._guest(one, state) for one in state.people if one.member != room.you]
        ways = [Button("back", "Back", self.back, primary=True)]
        vacant = next((seat for seat in state.seats if seat.computer and not seat.member), None)
        if vacant and state.game and room.seat is None:
            ask = partial(room.send, Claim(vacant.place, room.name))
            ways.append(Button("ask", "Ask to play", self.closing(ask)))
        if room.is_host and state.game:
            ways.append(Button("lobby", "New table", self.closing(partial(ask_for_the_lobby, self.go, room))))
        return [
            *(guest.at(rect) for guest, rect in zip(guests, grid(areas.guests, 11, 4, gap=5), strict=False)),
            *in_row(areas.foot.inflate(200 * len(ways) - areas.foot.w, 0), *ways),
        ]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        room = self._room
        if room.state and len(room.state.people) == 1:
            words = "Nobody else is here"
        elif room.is_host:
            words = "Click a guest to remove them"
        else:
            words = "If one of these seats is yours, click to ask for it" if room.seat is None else "In this room"
        areas = self._areas()
        paint.heading(words, areas.title, 26, align=CENTRE)
        draw_link(paint, self._link, areas.code, areas.link)
