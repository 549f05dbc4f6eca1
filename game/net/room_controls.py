"""What a window can do in a room, whether it shows the lobby or the game: answer a request for a seat, and leave."""

import math
from collections.abc import Callable
from functools import partial

from game.activity.activity import Window
from game.activity.view import Action
from game.net.client import Trouble
from game.net.joined_room import JoinedRoom
from game.net.protocol import Answer, Claimant, Command, Leave, Notice, Reply, State
from game.sitting.sitting import Event
from game.system.plain import plain


class RoomControls:
    def __init__(self, window: Window, room: JoinedRoom, show_guests: Callable[[], object]) -> None:
        self.window = window
        self.room = room
        self._show_guests = show_guests
        self._is_closing = False
        self._has_left = False
        self._now = 0.0
        self._heard_at = 0.0  # when the latest state came

    @property
    def is_over(self) -> bool:
        """Whether the stay in the room has ended."""
        trouble = self.room.trouble
        return self._has_left or (trouble is not None and trouble.is_final)

    @property
    def is_playing(self) -> bool:
        state = self.room.state
        return not self.is_over and state is not None and state.game is not None

    @property
    def state_age(self) -> float:
        """The seconds that have passed since the latest state came."""
        return self._now - self._heard_at

    @property
    def countdown(self) -> str:
        """Says what the room is waiting for, and how long that will last."""
        waits = self.room.state.waits if self.room.state else []
        return " ".join(f"{plain(wait.words)} {_time_words(wait.seconds_left - self.state_age)}." for wait in waits)

    def poll(self, now: float) -> list[Reply | Trouble | Event]:
        """Returns what has arrived, after passing on the notices among it."""
        arrived = self.room.poll()
        self._now = now
        for message in arrived:
            if isinstance(message, State):
                self._heard_at = now
            # During a game, a lost connection is told under the board.
            if isinstance(message, Notice) or (isinstance(message, Trouble) and not self.is_playing):
                self.window.notify("The room is closed." if self._is_closing else plain(message.words))
        return arrived

    def guests_action(self) -> Action:
        state = self.room.state
        if self.room.is_host and state and state.claims:
            return Action("guests", "Seat asked", partial(self._ask_about_claim, state.claims[0]), is_primary=True)
        return Action("guests", "Guests", self._show_guests)

    def leave_action(self) -> Action:
        return Action("leave", "Close room" if self.room.hosting else "Leave", self.leave)

    def leave(self) -> None:
        """A guest's seat is kept in a game and freed in the lobby, so only closing the room needs a question."""
        room = self.room
        is_connected = room.state is not None and not room.trouble
        if is_connected and room.hosting:
            self.window.ask("Close this room for everybody?", [Action("close", "Close it", self._close_room)])
        else:
            room.send(Leave())
            self._has_left = True
            self.window.back()

    def _close_room(self) -> None:
        self._is_closing = True
        self.room.send(Command("close"))

    def _ask_about_claim(self, claim: Claimant) -> None:
        refuse = Action("refuse", "Refuse", partial(self.room.send, Answer(claim.member, agrees=False)))
        agree = Action("agree", "Agree", partial(self.room.send, Answer(claim.member, agrees=True)))
        question = claim.question or f"{claim.name} asks for a seat."
        self.window.ask(plain(question), [refuse, agree], way_back="Not now")


def _time_words(seconds_left: float) -> str:
    seconds = max(0, math.ceil(seconds_left))
    return f"{seconds} s" if seconds <= 60 else f"{seconds // 60}:{seconds % 60:02}"


def ask_for_the_lobby(window: Window, room: JoinedRoom) -> None:
    question = "Go back to the lobby? That ends this match, and clears its tally."
    window.ask(question, [Action("end", "End it", partial(room.send, Command("lobby")))])
