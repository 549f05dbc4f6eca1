"""The modes side by side, each with what sets it apart."""

from pygame import FRect

from game.core.modes import MODES
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.widgets.controls import Segments


class ModeTiles(Segments[str]):
    def draw_option(self, paint: Painter, option: str, rect: FRect, ink: str) -> None:
        draw_tile(paint, rect, MODES[option].title, MODES[option].tag, ink)


def draw_tile(paint: Painter, rect: FRect, title: str, tag: str, ink: str) -> None:
    above, below = stack(rect.inflate(-4, min(0, 42 - rect.h)), None, 16, gap=0)
    paint.text(title, above, Size.LARGE, ink, CENTRE, Face.DISPLAY)
    paint.text(tag, below, Size.SMALL, ink, CENTRE)
