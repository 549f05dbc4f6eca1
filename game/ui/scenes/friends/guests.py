"""Who is in a room, and its link. Here the host removes a guest or ends the match, and a watcher asks for a seat."""

from collections.abc import Callable
from functools import partial

from game.activity.view import Action
from game.net.joined_room import JoinedRoom
from game.net.protocol import Claim, Person, Remove, State
from game.net.room_controls import ask_for_the_lobby
from game.system.plain import plain
from game.ui.draw.fonts import Size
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
        self._room = room
        self._link = link

    def update(self) -> None:
        self._below.update()  # the room goes on

    def _areas(self) -> Areas:
        areas = named_rows(self.inside, title=40, body=None, link=24, foot=42)
        guests, code = beside(areas.body, None, 240)
        return Areas(areas, guests=guests, code=code.inflate(0, code.w - code.h))

    def _guest(self, person: Person, state: State) -> Button:
        name = plain(person.name) or "A guest"
        place = next((seat.place for seat in state.seats if seat.member == person.member), None)
        if self._room.is_host:
            action = partial(self._room.send, Remove(person.member))
        elif self._room.seat is None and place is not None:
            action = partial(self._ask_who_asks, name, place)
        else:
            return Button(f"guest {person.member}", name, self.back, enabled=False)
        return Button(f"guest {person.member}", name, self.closing(action))

    def _ask_who_asks(self, holder: str, place: int) -> None:
        def claim(is_new: bool) -> Callable[[], None]:
            return partial(self._room.send, Claim(place, self._room.name if is_new else holder, is_new))

        answers = [Action("same", "That is me", claim(is_new=False)), Action("new", "I am new", claim(is_new=True))]
        self.go.ask(f"Are you {holder}, on another device? Or are you new, and would like to play instead?", answers)

    def widgets(self) -> list[Widget]:
        room = self._room
        state = room.state
        assert state
        areas = self._areas()
        guests = [self._guest(one, state) for one in state.people if one.member != room.you]
        ways = [Button("back", "Back", self.back, primary=True)]
        vacant = next((seat for seat in state.seats if seat.computer and not seat.member), None)
        if vacant and state.game and room.seat is None:
            ask = partial(room.send, Claim(vacant.place, room.name, is_new=True))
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
            words = "Click a player to ask for their seat" if room.seat is None else "In this room"
        areas = self._areas()
        paint.heading(words, areas.title, Size.HEADING, align=CENTRE)
        draw_link(paint, self._link, areas.code, areas.link)
