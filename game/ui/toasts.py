"""Short notices one at a time, where the scene has room for them."""

from typing import NamedTuple

from pygame import FRect

from game.ui.draw.fonts import Size
from game.ui.draw.layout import HEIGHT, foot_of, head_of
from game.ui.draw.painter import CENTRE, Painter

LEAST_SECONDS = 1.5  # to notice it
SECONDS_PER_LETTER = 0.06  # to read it
LINE_HEIGHT = 21  # units
LONGEST = 220  # letters; a longer notice loses its middle, since the cause comes last


class Toast(NamedTuple):
    text: str
    is_urgent: bool


class Toasts:
    def __init__(self) -> None:
        self.queue: list[Toast] = []
        self._until: float | None = None

    def add(self, text: str, urgent: bool = False) -> None:
        """An urgent notice answers what the player has just done, so it goes first and replaces its like."""
        if len(text) > LONGEST:
            text = f"{text[:30]} ~ {text[33 - LONGEST :]}"
        toast = Toast(text, urgent)
        if urgent:
            self.queue = [toast, *(waiting for waiting in self.queue if not waiting.is_urgent)]
            self._until = None
        elif toast not in self.queue:
            self.queue.append(toast)

    def update(self, now: float) -> bool:
        """Whether what is shown has changed."""
        if self._until is not None and now >= self._until:
            del self.queue[0]
            self._until = None
            return True
        if self._until is None and self.queue:
            self._until = now + LEAST_SECONDS + SECONDS_PER_LETTER * len(self.queue[0].text)
            return True
        return False

    def draw(self, paint: Painter, area: FRect) -> None:
        """Draws the notice at the end of `area` that is nearer to the window's edge, and no taller than it must be."""
        if self.queue:
            text = self.queue[0].text
            lines = paint.lines_needed(text, area.w - 24, Size.BODY)
            height = min(area.h, 18 + LINE_HEIGHT * lines)
            rect = head_of(area, height) if area.centery < HEIGHT / 2 else foot_of(area, height)
            paint.box(rect, paint.theme.text)
            paint.text(text, rect.inflate(-24, -6), Size.BODY, paint.theme.panel, CENTRE)
