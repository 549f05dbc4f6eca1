"""The modes side by side, each with what sets it apart."""

from pygame import FRect

from game.core.modes import MODES
from game.ui.draw.fonts import Face
from game.ui.draw.layout import stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.widgets.controls import Segments


class ModeTiles(Segments[str]):
    def draw_option(self, paint: Painter, option: str, rect: FRect, ink: str) -> None:
        name, tag = stack(rect.inflate(-4, min(0, 42 - rect.h)), None, 16, gap=0)
        paint.text(MODES[option].title, name, 17, ink, CENTRE, Face.DISPLAY)
        paint.text(MODES[option].tag, tag, 13, ink, CENTRE)
