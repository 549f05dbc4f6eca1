"""A button with a small board or a face, and a few lines about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.core.position import Position, markers_of
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, stack
from game.ui.draw.painter import Painter
from game.ui.widgets.controls import Button

LEGIBLE = 15  # units; a smaller marker is only its shape


@dataclass
class Thumbnail(Button):
    position: Position | None = None
    face: str = ""  # shown where there is no position
    notes: Sequence[str] = ()
    is_done: bool = False

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        inner = self.rect.inflate(-12, -16).move(1, 0)
        self.draw_base(paint, theme.raised if hovered is None else theme.hover, focused)
        side = min(inner.h, 0.36 * inner.w)
        board, words = beside(inner, side, None, gap=8)
        square = board.inflate(0, side - board.h)
        if self.position:
            _draw_board(paint, square, self.position)
        elif self.face:
            paint.box(square, theme.panel, radius=8)
            paint.face(self.face, "calm" if hovered is None else "happy", square.center, 0.9 * side)
        note_heights = [20] * len(self.notes)
        height = min(words.h, 72 + sum(note_heights))
        title, *lines = stack(words.inflate(0, height - words.h), None, *note_heights, gap=0)
        paint.heading(self.label, title, Size.LARGE)
        for note, line in zip(self.notes, lines, strict=True):
            paint.note(note, line)
        if self.is_done:
            spot = inner.x + 7, inner.y + 7
            paint.line(spot, spot, theme.accent, 24)
            paint.picture("art/tick", spot, 15, theme.ink)


def _draw_board(paint: Painter, rect: FRect, position: Position) -> None:
    rules = position.rules
    theme = paint.theme
    paint.box(rect, theme.panel, radius=8)
    side = (rect.w - 8) / max(rules.rows, rules.cols)
    left = rect.x + 4
    top = rect.y + 4
    for line in range(1, rules.rows):
        paint.box(FRect(left, top + line * side - 0.5, rules.cols * side, 1), theme.raised, radius=0)
    for line in range(1, rules.cols):
        paint.box(FRect(left + line * side - 0.5, top, 1, rules.rows * side), theme.raised, radius=0)
    draw = paint.marker if side > LEGIBLE else paint.shape
    for (row, col), seat in markers_of(position).items():
        centre = left + (col + 0.5) * side, top + (row + 0.5) * side
        draw(rules, seat, centre, side)
