"""Short notices one at a time, where the scene has room for them."""

from pygame import FRect

from game.ui.draw.layout import HEIGHT, foot_of, head_of
from game.ui.draw.painter import CENTRE, Painter

LEAST_SECONDS = 1.5
SECONDS_PER_LETTER = 0.06
LINE_HEIGHT = 21  # units
LONGEST = 220  # letters; a longer notice loses its middle, since the cause comes last


class Toasts:
    def __init__(self) -> None:
        self.queue: list[tuple[str, bool]] = []
        self._until: float | None = None

    def add(self, text: str, urgent: bool = False) -> None:
        """An urgent notice answers what the player has just done, so it goes first and replaces its like."""
        if len(text) > LONGEST:
            text = f"{text[:30]} ~ {text[33 - LONGEST :]}"
        if urgent:
            self.queue = [(text, True), *(waiting for waiting in self.queue if not waiting[1])]
            self._until = None
        elif (text, False) not in self.queue:
            self.queue.append((text, False))

    def update(self, now: float) -> bool:
        """Whether what is shown has changed."""
        if self._until is not None and now >= self._until:
            del self.queue[0]
            self._until = None
            return True
        if self._until is None and self.queue:
            self._until = now + LEAST_SECONDS + SECONDS_PER_LETTER * len(self.queue[0][0])
            return True
        return False

    def draw(self, paint: Painter, area: FRect) -> None:
        """At the end of `area` that is nearer to the window's edge, and no taller than it must be."""
        if self.queue:
            text = self.queue[0][0]
            lines = paint.lines_needed(text, area.w - 24, 16)
            rect = (head_of if area.centery < HEIGHT / 2 else foot_of)(area, min(area.h, 18 + LINE_HEIGHT * lines))
            paint.box(rect, paint.theme.text)
            paint.text(text, rect.inflate(-24, -6), 16, paint.theme.panel, CENTRE)
