"""Who is winning, move by move: a band for each player's chances. It is also the review's slider."""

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
from game.ui.draw.theme import mix
from game.ui.widgets.cards import draw_bar
from game.ui.widgets.controls import Widget

HEIGHT = 122
LEGEND_HEIGHT = 22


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
        for move, is_good in self.flags.items():
            spot = self._x(move), plot.top + 2
            paint.line(spot, spot, theme.panel, 16)
            paint.picture("art/tick" if is_good else "art/alarm", spot, 13, theme.accent)
        for colour, width in ((theme.panel, 5), (theme.text, 2)):
            paint.line((self._x(self.shown), plot.top + 10), (self._x(self.shown), plot.bottom), colour, width)
        self._draw_legend(paint, legend)

    def _draw_bands(self, paint: Painter, plot: FRect) -> None:
        """The first seat's band is at the top, as in the legend's order. A dark line parts them without colour."""
        theme = paint.theme
        levels = [[0, *accumulate(row)] for row in self.chances]
        colours = [*theme.seats[: self.rules.players], mix(theme.panel, theme.muted, 0.25)]
        edges = [
            [paint.view.to_pixels((self._x(move), plot.y + plot.h * row[band])) for move, row in enumerate(levels)]
            for band in range(len(colours) + 1)
        ]
        for colour, above, below in zip(colours, edges, edges[1:], strict=False):
            pygame.draw.polygon(paint.surface, colour, [*above, *reversed(below)])
        for edge in edges[1:-1]:
            pygame.draw.aalines(paint.surface, theme.panel, False, edge)

    def _draw_legend(self, paint: Painter, area: FRect) -> None:
        *wins, draw = percentages(self.chances[self.shown])
        has_draws = any(row[-1] for row in self.chances)
        players, rest = beside(area, None, 76 if has_draws else 0.01, gap=0)
        for seat, spot in enumerate(columns(players, len(wins), gap=0)):
            badge, figure = beside(spot, 20, None, gap=2)
            paint.marker(self.rules, seat, badge.center, 20)
            paint.text(f"{wins[seat]}%", figure, Size.SMALL)
        if has_draws:
            paint.note(f"Draw {draw}%", rest, Size.SMALL)
