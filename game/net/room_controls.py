"""What a window can do in a room, whether it shows the lobby or the game: answer a request for a seat, and leave."""

from collections.abc import Callable
from functools import partial

from game.activity.activity import Window
from game.activity.view import Action
from game.net.client import Trouble
from game.net.joined_room import JoinedRoom
from game.net.protocol import Answer, Command, Join, Notice, Reply, State
from game.sitting.sitting import Event
from game.system.plain import plain


class RoomControls:
    def __init__(self, window: Window, room: JoinedRoom, show_guests: Callable[[], object]) -> None:
        self.window = window
        self.room = room
        self._show_guests = show_guests
        self._is_closing = False
        self._is_freeing_seat = False
        self._has_left = False

    @property
    def is_over(self) -> bool:
        """Whether the stay in the room has ended."""
        trouble = self.room.trouble
        has_freed_seat = self._is_freeing_seat and self.room.seat is None
        return self._has_left or has_freed_seat or (trouble is not None and trouble.is_final)

    @property
    def is_playing(self) -> bool:
        state = self.room.state
        return not self.is_over and state is not None and state.game is not None

    def poll(self) -> list[Reply | Trouble | Event]:
        """Returns what has arrived, after passing on the notices among it."""
        arrived = self.room.poll()
        for news in arrived:
            # During a game, a lost connection is told under the board.
            if isinstance(news, Notice) or (isinstance(news, Trouble) and not self.is_playing):
                self.window.notify("The room is closed." if self._is_closing else plain(news.words))
        return arrived

    def guests_action(self) -> Action:
        state = self.room.state
        if self.room.is_host and state and state.claims:
            return Action("guests", "Seat asked", partial(self._ask_about_claim, state), is_primary=True)
        return Action("guests", "Guests", self._show_guests)

    def leave_action(self) -> Action:
        return Action("leave", "Close room" if self.room.hosting else "Leave", self.leave)

    def leave(self) -> None:
        """A guest's seat is kept in a game and freed in the lobby, so only closing the room needs a question."""
        room = self.room
        is_connected = room.state is not None and not room.trouble
        if is_connected and room.hosting:
            self.window.ask("Close this room for everybody?", [Action("close", "Close it", self._close_room)])
        elif is_connected and room.seat is not None and not self.is_playing and not self._is_freeing_seat:
            self._is_freeing_seat = True
            room.send(Join(room.name, None))
        else:
            self._has_left = True
            self.window.back()

    def _close_room(self) -> None:
        self._is_closing = True
        self.room.send(Command("close"))

    def _ask_about_claim(self, state: State) -> None:
        claim = state.claims[0]
        seat = next(seat for seat in state.seats if seat.place == claim.place)
        asker = plain(f"{claim.name}, whose screen shows the code {claim.code},")
        if seat.member:
            device = "is away, and" if seat.is_away else "is still here, but"
            question = f"{asker} asks for {plain(seat.person)}'s seat. The device that has it {device} would lose it."
        else:
            question = f"{asker} asks for {plain(seat.name)}'s seat."
        refuse = Action("refuse", "Refuse", partial(self.room.send, Answer(claim.member, agrees=False)))
        agree = Action("agree", "Agree", partial(self.room.send, Answer(claim.member, agrees=True)))
        self.window.ask(question, [refuse, agree], way_back="Not now")


def ask_for_the_lobby(window: Window, room: JoinedRoom) -> None:
    question = "Go back to the lobby? That ends this match, and clears its tally."
    window.ask(question, [Action("end", "End it", partial(room.send, Command("lobby")))])
