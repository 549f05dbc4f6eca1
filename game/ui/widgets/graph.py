"""Who is winning, move by move: a band for each player's chances. It is also the review's slider."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import pygame
from pygame import FRect

from game.coach.chances import Chances, percentages
from game.core.rules import Rules
from game.ui.draw.fonts import Size
from game.ui.draw.layout import Point, beside, columns, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour, Theme, mix
from game.ui.widgets.cards import draw_bar
from game.ui.widgets.controls import Widget

HEIGHT = 122
LEGEND_HEIGHT = 22
LABEL_SIZE = (48, 20)


def draw_flag(paint: Painter, spot: Point, size: float, is_good: bool) -> None:
    """Marks a graded move, in the same way on the graph and on the board."""
    paint.line(spot, spot, paint.theme.panel, size)
    paint.picture("art/tick" if is_good else "art/alarm", spot, 0.8 * size, paint.theme.accent)


def _grey(theme: Theme) -> Colour:
    """Returns the colour that stands for a drawn game."""
    return mix(theme.panel, theme.muted, 0.3)


@dataclass
class Graph(Widget):
    rules: Rules
    moves: int
    shown: int  # how many of them are on the board
    jump: Callable[[int], object]
    chances: Sequence[Chances]  # before each move, and after the last; none while they are not known
    flags: Mapping[int, bool]  # the moves to mark, counted from 1, and whether each was good
    waiting: str  # said in place of the chances
    progress: float | None
    name: str = "graph"
    follows_drag = True
    is_silent = True

    @property
    def _parts(self) -> list[FRect]:
        return stack(self.rect.inflate(-16, -12), None, LEGEND_HEIGHT, gap=4)

    def _x(self, move: int) -> float:
        return self._parts[0].x + self._parts[0].w * move / max(1, self.moves)

    def part_at(self, point: Point) -> int | None:
        plot = self._parts[0]
        return round((point[0] - plot.x) / plot.w * self.moves) if self.rect.collidepoint(point) else None

    def click(self, part: Any) -> None:
        self.jump(part)

    def arrow(self, right: int, down: int) -> bool:
        if right:
            self.jump(self.shown + right)
        return bool(right)

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme = paint.theme
        plot, legend = self._parts
        self.draw_base(paint, theme.panel, focused)
        if len(self.chances) < 2:
            paint.note(self.waiting, plot, Size.SMALL, CENTRE)
            share = self.shown / max(1, self.moves) if self.progress is None else self.progress
            draw_bar(paint, legend.inflate(-8, -12), share)
            return
        self._draw_bands(paint, plot)
        self._label_the_grey(paint, plot)
        for move, is_good in self.flags.items():
            draw_flag(paint, (self._x(move), plot.top + 2), 16, is_good)
        for colour, width in ((theme.panel, 5), (theme.text, 2)):
            paint.line((self._x(self.shown), plot.top + 10), (self._x(self.shown), plot.bottom), colour, width)
        self._draw_legend(paint, legend)

    def _draw_bands(self, paint: Painter, plot: FRect) -> None:
        """The first seat's band is at the top, as in the legend's order. A dark line parts them without colour."""
        theme = paint.theme
        levels = [[0, *accumulate(row)] for row in self.chances]
        colours = [*theme.seats[: self.rules.players], _grey(theme)]
        edges = [
            [paint.view.to_pixels((self._x(move), plot.y + plot.h * row[band])) for move, row in enumerate(levels)]
            for band in range(len(colours) + 1)
        ]
        for colour, above, below in zip(colours, edges, edges[1:], strict=False):
            pygame.draw.polygon(paint.surface, colour, [*above, *reversed(below)])
        for edge in edges[1:-1]:
            pygame.draw.aalines(paint.surface, theme.panel, False, edge)

    def _label_the_grey(self, paint: Painter, plot: FRect) -> None:
        """Writes "Draw" in the draw's band, at the last place where that has room for it."""
        width, height = LABEL_SIZE
        span = math.ceil(self.moves * width / plot.w)
        for first in reversed(range(self.moves - span + 1)):
            room = plot.h * min(row[-1] for row in self.chances[first : first + span + 1])
            is_crossed = first < self.shown < first + span
            if room >= height and not is_crossed:
                area = FRect(self._x(first), plot.bottom - room, self._x(first + span) - self._x(first), room)
                paint.text("Draw", area, Size.SMALL, paint.theme.text, CENTRE)
                return

    def _draw_legend(self, paint: Painter, area: FRect) -> None:
        *wins, draw = percentages(self.chances[self.shown])
        has_draws = any(row[-1] for row in self.chances)
        players, rest = beside(area, None, 88 if has_draws else 0.01, gap=0)
        for seat, spot in enumerate(columns(players, len(wins), gap=0)):
            badge, figure = beside(spot, 20, None, gap=2)
            paint.marker(self.rules, seat, badge.center, 20)
            paint.text(f"{wins[seat]}%", figure, Size.SMALL)
        if has_draws:
            swatch, figure = beside(rest, 14, None, gap=4)
            paint.box(swatch.inflate(0, swatch.w - swatch.h), _grey(paint.theme), paint.theme.muted, radius=3)
            paint.text(f"Draw {draw}%", figure, Size.SMALL)
