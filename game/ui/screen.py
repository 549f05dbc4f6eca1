"""What every part of the window may need of it: the time, the size, the pointer, and ways to be seen and heard."""

import math

from game.storage.documents import Settings
from game.ui.audio.speaker import Speaker
from game.ui.draw.layout import Point, View
from game.ui.toasts import Toasts


class Screen:
    def __init__(self, settings: Settings, view: View) -> None:
        self.settings = settings
        self.view = view
        self.now = 0.0
        self.pointer: Point | None = None  # None while the keyboard is in use
        self.has_focus = True
        self.is_visible = True
        self.must_draw = True
        self.speaker = Speaker(settings)
        self.toasts = Toasts()
        self._moving_until = 0.0
        self._next_change = math.inf

    def advance(self, seconds: float) -> None:
        self.must_draw |= self.now <= self._moving_until  # before the time moves, so that a last frame is drawn too
        self.now += seconds
        if self.now >= self._next_change:
            self.must_draw = True
            self._next_change = math.inf

    def redraw(self, seconds: float = 0.0) -> None:
        """Draw the next frame, and all those of the next `seconds`. A still screen is not drawn at all."""
        self.must_draw = True
        if seconds:
            self._moving_until = max(self._moving_until, self.now + seconds)

    def redraw_at(self, moment: float) -> None:
        """For what changes now and then, as an eye blinks. Only the earliest is kept, so ask with every drawing."""
        self._next_change = min(self._next_change, moment)

    def age_of(self, start: float) -> float:
        """Returns how long ago a motion began. With reduced motion, each has long ended."""
        return math.inf if self.settings.reduced_motion else self.now - start

    def play_sound(self, name: str) -> None:
        self.speaker.play(name)
