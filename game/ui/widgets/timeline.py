"""A replay's slider, which is also the review's graph."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pygame import FRect

from game.coach.review import Review
from game.match import Match
from game.ui.draw.layout import Point
from game.ui.draw.painter import CENTRE, Painter
from game.ui.widgets.cards import draw_bar
from game.ui.widgets.controls import Widget

MOST_POINTS = 90  # on a curve; more would only cost time


@dataclass
class Timeline(Widget):
    rect: FRect
    match: Match
    shown: int  # how many moves are on the board
    jump: Callable[[int], object]
    review: Review | None
    progress: float | None  # while the review is worked out
    name: str = "timeline"

    @property
    def _plot(self) -> FRect:
        return self.rect.inflate(-44, -24).move(-6, 0)

    @property
    def _span(self) -> int:
        return max(1, len(self.match.position.moves) - self.match.setup)

    def _x(self, moves: int) -> float:
        return self._plot.x + self._plot.w * (moves - self.match.setup) / self._span

    def part_at(self, point: Point) -> int | None:
        """Coarser than one move in long games, or a click would have to be perfectly still."""
        if not self.rect.collidepoint(point):
            return None
        steps = min(self._span, 60)
        return self.match.setup + round(round(steps * (point[0] - self._plot.x) / self._plot.w) * self._span / steps)

    def click(self, part: Any) -> None:
        self.jump(part)

    def arrow(self, right: int, down: int) -> bool:
        if right:
            self.jump(self.shown + right)
        return bool(right)

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme, plot, x = paint.theme, self._plot, self._x(self.shown)
        self.draw_base(paint, theme.panel, focused)
        if self.review:
            paint.line((x, plot.top - 4), (x, plot.bottom + 4), theme.muted, 2)
            self._draw_graph(paint, self.review)
            return
        bar = FRect(plot.x, plot.centery + 10, plot.w, 8)
        words = FRect(plot.x, plot.centery - 26, plot.w, 24)
        if self.progress is None:
            paint.note("Click the bar to jump", words, align=CENTRE)
            draw_bar(paint, bar, (x - plot.x) / plot.w)
            paint.line((x, bar.centery), (x, bar.centery), theme.text, 18)
        else:
            paint.note(f"Reviewing: {self.progress:.0%}", words, align=CENTRE)
            draw_bar(paint, bar, self.progress)

    def _draw_graph(self, paint: Painter, review: Review) -> None:
        plot, setup, last = self._plot, self.match.setup, len(review.shares) - 1
        steps = sorted({*range(0, last, 1 + last // MOST_POINTS), last})

        def point(step: int, seat: int) -> Point:
            return self._x(setup + step), plot.bottom - plot.h * review.shares[step][seat]

        for seat in range(self.match.rules.players):
            for start, end in pairwise(point(step, seat) for step in steps):
                paint.line(start, end, paint.theme.seats[seat], 2.5)
            # The marker tells the curves apart without colour. Level ones sit side by side.
            x, y = point(last, seat)
            level = sum(abs(point(last, other)[1] - y) < 10 for other in range(seat))
            paint.marker(self.match.rules, seat, (x + 16 - 15 * level, y), 16)
        for turning in review.turning_points:
            paint.picture("art/ring", point(turning.number + 1 - setup, turning.seat), 16, paint.theme.text)
