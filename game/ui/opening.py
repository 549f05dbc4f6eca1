"""What becomes of a file that is chosen or dropped, and of a paste: a replay, a position, a bot's seat or a room."""

import os
from functools import partial
from pathlib import Path

from game.net.links import link_in
from game.players.lineup import is_bot_file
from game.players.worker import Job, Task, Thinker
from game.records.common import Record, RecordError
from game.records.files import WRITERS, read_dropped, read_pasted
from game.storage.profile import Profile
from game.system.plain import plain
from game.ui.clipboard import pasted_text
from game.ui.draw.layout import Point
from game.ui.scenes.bots import SeatScene
from game.ui.scenes.files import FilesScene
from game.ui.scenes.friends.setup import enter_room
from game.ui.scenes.scene import Navigator
from game.ui.scenes.setup import SetupScene


class Opener:
    def __init__(self, go: Navigator, profile: Profile, thinker: Thinker) -> None:
        self._go = go
        self._profile = profile
        self._thinker = thinker
        self._reading: Task[Record] | None = None
        self.starts_at_first_move = False

    def paste(self) -> None:
        try:
            if link := link_in(pasted := pasted_text()):
                enter_room(self._go, self._profile, link)
            else:
                self._read(partial(read_pasted, pasted))
        except RecordError as error:
            self._go.screen.toasts.add(str(error), urgent=True)

    def open(self, path: Path, dropped_at: Point | None = None) -> None:
        choices = self._profile.choices
        seat = self._go.scene.seat_at(dropped_at) if dropped_at else None
        if os.path.isdir(path):
            self.show_folder(path)
        elif not is_bot_file(path.name):
            self._read(partial(read_dropped, path))
        elif self._go.scene.is_in_lab:
            self._profile.bots_allowed.add(bot := os.path.abspath(path))
            self._go.lab(bot=Path(bot))
        elif seat is not None and seat < len(choices.lineup):
            self._seat_bot(path, seat)
        else:
            self._go.push(SeatScene(self._go, plain(path.name), choices.rules, partial(self._seat_bot, path)))

    def show_folder(self, folder: Path) -> None:
        self._go.push(FilesScene(self._go, "Choose a game", WRITERS, folder, self.open, stays_open=True))

    def _seat_bot(self, path: Path, seat: int) -> None:
        self._profile.take_seat(seat, os.path.abspath(path))
        if not isinstance(self._go.scene, SetupScene):
            self._go.from_menu(SetupScene(self._go, self._profile))

    def _read(self, job: Job[Record]) -> None:
        """The worker reads it, so that no file holds up a frame."""
        if self._reading:
            self._reading.cancel()
        self._reading = self._thinker.submit(job, urgent=True)

    def poll(self) -> None:
        if self._reading and self._reading.done:
            task = self._reading
            self._reading = None
            if task.result:
                self.show_record(task.result)
            else:
                self._go.screen.toasts.add(task.error, urgent=True)

    def show_record(self, record: Record) -> None:
        match = record.match
        if len(match.steps) == match.setup or self._go.scene.is_in_lab:
            self._go.lab(match.position)
        else:
            self._go.review(match, at=match.setup if self.starts_at_first_move else len(match.steps))
        for note in record.notes:
            self._go.screen.toasts.add(note)
