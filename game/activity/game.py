"""What a free game and an arcade stage share: a sitting that is played at this computer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.activity.activity import Activity, Services
from game.activity.adviser import Adviser
from game.activity.plain import plain_view, reader_for
from game.activity.view import Action, Caption, TableView
from game.coach.ending import forfeits
from game.coach.remarks import Advice
from game.core.modes import cell_name, marker
from game.core.outcome import result_in_letters
from game.core.rules import Cell
from game.players.lineup import is_gentle
from game.sitting.sitting import Ended, Event, Moved, PowerUsed, Sitting
from game.sitting.turns import Turns
from game.storage.documents import PAUSES

DOTS_PER_SECOND = 3


class LocalGame(Activity):
    def __init__(self, services: Services, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.match = sitting.match
        self._services = services
        self._window = services.window
        self._settings = services.profile.settings
        self._adviser = Adviser(self._settings, services.thinker, sitting)
        self._turns = Turns(sitting, services.thinker)
        self._now = 0.0
        services.reviews.follow(self.match)

    def view(self) -> TableView:
        match = self.match
        people = match.human_seats
        view = plain_view(match, people, self._status, self._turns.seconds_left)
        hint = self._adviser.hint
        marks = replace(
            view.marks,
            hint=hint.cell if hint else None,
            shows_threats=self._adviser.shows_threats,
            hidden_seat=min(people, default=None) if self.sitting.is_scored else None,
            warns_of_pairs=self._settings.coach and is_gentle(match),
        )
        caption = Caption.of(self._advice(), reader_for(match, people))
        return replace(view, title=self.sitting.title, caption=caption, marks=marks, more_label="Pause")

    def submit(self, cell: Cell) -> None:
        """Two clicks in one frame can name the same cell, since the board has yet to show the first."""
        if self.match.awaits_person and self.match.position[cell] is None:
            self._take(self.sitting.submit(self.match.position.turn, cell))

    @property
    def is_waiting(self) -> bool:
        return not self.match.awaits_person or self._adviser.is_thinking or bool(self.sitting.turn_seconds)

    def back(self) -> None:
        self._window.back()
        if self._has_something_to_lose and self.sitting.is_saved:
            self._window.notify("Your game is saved")

    def pause(self) -> None:
        self._turns.stop()
        self._adviser.forget_hint()

    def close(self) -> None:
        self.sitting.close()

    def _advance(self, now: float, is_in_view: bool) -> None:
        self._now = now
        if events := self._turns.poll(now, PAUSES[self._settings.pace], is_in_view):
            self._take(events)

    def _take(self, events: Sequence[Event]) -> None:
        """Follows a change of the sitting."""
        self._adviser.look_again()
        self._services.reviews.follow(self.match)
        for event in events:
            self._log(event)
        self._tell(*events)

    def _log(self, event: Event) -> None:
        def log_step(seat: int, what: str) -> None:
            self._services.log(f"{marker(self.match.rules, seat)} {what} ({self.match.labels[seat]})")

        match event:
            case Moved(moment):
                log_step(moment.move.seat, cell_name(moment.move.cell))
            case PowerUsed(change):
                log_step(change.seat, change.name)
            case Ended():
                self._services.log(result_in_letters(self.match.rules, self.match.outcome))

    @property
    def _has_something_to_lose(self) -> bool:
        return self.match.last_human_move() is not None

    @property
    def _turns_taken(self) -> int:
        """Counts the moves of the person who has made the most."""
        return max(map(self.match.moves_by, self.match.human_seats), default=0)

    def _advice(self) -> Advice:
        if self.match.human_seats and not self._turns_taken and not self.sitting.allows_help:
            return Advice()  # The goal is to be read first.
        advice = self._adviser.advice
        if advice.remark:
            return advice
        return Advice(forfeits(self.match), is_warning=True)

    def _status(self, seat: int) -> str:
        if seat == self.match.position.turn and not self.match.awaits_person:
            return self._thinking_words()
        return self._seat_words(seat)

    def _seat_words(self, seat: int) -> str:
        rank = self.match.players[seat].rank
        caption = self.sitting.caption(seat)
        if caption and rank:
            return f"{caption}, rank {rank}"
        return caption

    def _thinking_words(self) -> str:
        if self._turns.depth:
            return f"Thinking: depth {self._turns.depth}"
        if self._settings.reduced_motion:
            return "Thinking..."
        dots = 1 + int(self._now * DOTS_PER_SECOND) % 3
        return "Thinking" + "." * dots

    def _looking_actions(self) -> list[Action]:
        shows_threats = self._settings.show_threats
        toggle = partial(self._services.profile.change_setting, "show_threats", not shows_threats)
        look_back = partial(self._window.look_back, self.match, self.sitting.decisions)
        return [
            Action("threats", "Hide threats" if shows_threats else "Show threats", toggle, "t"),
            Action("review", "Review", look_back, "r", is_enabled=bool(self.match.steps)),
        ]

    def _leaving_actions(self) -> list[Action]:
        return [
            Action("settings", "Settings", self._window.settings),
            Action("keys", "Keys", self._window.keys),
            Action("menu", "Menu", self.back),
        ]
