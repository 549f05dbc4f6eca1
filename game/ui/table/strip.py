"""The strip above the board: whose turn it is, what the round did, and what has just happened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import beside
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour
from game.ui.widgets.controls import Widget
from game.ui.widgets.effects import overshoot

LONE_WIDTH = 230  # of the turn, while no words stand beside it
POP_SECONDS = 0.25


@dataclass
class RoundLine(Widget):
    """Lies over the round's account, and lights that round's cells while it is pointed at or has the focus."""

    light_cells: Callable[[Painter], None]
    name: str = "round"
    is_silent = True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        if focused or hovered is not None:
            line = self.rect.inflate(-40, 0).move(0, -4)
            paint.line(line.bottomleft, line.bottomright, paint.theme.text, 2)
            self.light_cells(paint)


def words_area(strip: FRect) -> FRect:
    """The area is rough, since a long name takes more of the strip."""
    return beside(strip, 0.34 * strip.w, None, gap=0)[1]


def draw_strip(paint: Painter, strip: FRect, turn: str, colour: Colour, words: str, ink: Colour, is_loud: bool) -> None:
    needed = paint.heading_width(turn, Size.LARGE) + 36
    chip = strip.inflate(min(strip.w, max(LONE_WIDTH, needed)) - strip.w, 0)
    if words:
        chip, rest = beside(strip, min(0.48 * strip.w, needed), None, gap=0)
        paint.plate(strip, radius=strip.h / 2)
        size, face = (Size.LARGE, Face.DISPLAY) if is_loud else (Size.BODY, Face.TEXT)
        paint.text(words, rest.inflate(-24, -2), size, ink, CENTRE, face)
    paint.lip(chip, colour, radius=chip.h / 2)
    paint.box(chip, colour, radius=chip.h / 2)
    paint.heading(turn, chip.inflate(-20, -4), Size.LARGE, paint.theme.ink, CENTRE)


def draw_banner(paint: Painter, strip: FRect, words: str, colour: Colour, age: float) -> None:
    """A banner pops out where the strip would be, so that it hides no cell."""
    rect = strip.inflate(0, 4).scale_by(0.7 + 0.3 * overshoot(age / POP_SECONDS), 1)
    paint.lip(rect, colour, radius=rect.h / 2)
    paint.box(rect, colour, radius=rect.h / 2)
    paint.heading(words, strip.inflate(-0.25 * strip.w, 4), Size.HEADING, paint.theme.ink_on(colour), CENTRE)
