"""Where a board's cells lie on the screen."""

from typing import TypeVar

from pygame import FRect

from game.core.position import Position
from game.core.rules import Cell, on_board
from game.ui.draw.layout import Point
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Colour
from game.ui.screen import Screen
from game.ui.widgets.controls import Widget

LABELS = 25  # units for the row and column numbers
RIM = 10

G = TypeVar("G", bound="Grid")


class Grid(Widget):
    def __init__(self, screen: Screen, position: Position) -> None:
        self._screen = screen
        self.position = position
        self.fit(screen.view.board)

    def fit(self: G, area: FRect) -> G:
        rules = self.position.rules
        scale = self._screen.view.scale
        room = min((area.w - LABELS - RIM) / rules.cols, (area.h - LABELS - RIM) / rules.rows)
        self.side = max(1, int(room * scale)) / scale  # whole pixels, so that all the cells look alike
        self.rect = FRect(0, 0, self.side * rules.cols + LABELS + RIM, self.side * rules.rows + LABELS + RIM)
        self.rect.center = area.center
        self.rect.topleft = round(self.rect.x * scale) / scale, round(self.rect.y * scale) / scale
        self._corner = [(round((edge + LABELS) * scale) + 0.25) / scale for edge in self.rect.topleft]
        return self

    def centre(self, cell: Cell) -> Point:
        row, col = cell
        left, top = self._corner
        return left + (col + 0.5) * self.side, top + (row + 0.5) * self.side

    def cell_rect(self, cell: Cell) -> FRect:
        return FRect(0, 0, self.side, self.side).move_to(center=self.centre(cell))

    def part_at(self, point: Point) -> Cell | None:
        x, y = point
        left, top = self._corner
        cell = int((y - top) // self.side), int((x - left) // self.side)
        return cell if on_board(self.position.rules, cell) else None

    def outline(self, paint: Painter, cell: Cell, colour: Colour, opacity: float = 1.0) -> None:
        paint.picture("art/frame", self.centre(cell), self.side, colour, opacity=opacity)
