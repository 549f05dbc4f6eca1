"""A replay's slider, which is also a picture of the game: a lane for each player, and a bar for each round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.coach.moments import Stride
from game.coach.review import TurningPoint
from game.core.match import Match
from game.ui.draw.layout import Point, foot_of, head_of, named_columns, named_rows, rows
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import mix
from game.ui.widgets.cards import player_words
from game.ui.widgets.controls import Widget

HEIGHT = 142


@dataclass
class Timeline(Widget):
    match: Match
    strides: Sequence[Stride]  # from the set-up on
    shown: int  # how many moves are on the board
    jump: Callable[[int], object]
    points: Sequence[TurningPoint]
    name: str = "timeline"
    follows_drag = True

    @property
    def _plot(self) -> FRect:
        above = named_rows(self.rect.inflate(-16, -8), lanes=None, legend=16, gap=2).lanes
        return named_columns(above, markers=20, plot=None, gap=4).plot

    @property
    def _rounds(self) -> int:
        return max(1, -(-len(self.strides) // self.match.rules.players))

    def part_at(self, point: Point) -> int | None:
        if not self.rect.collidepoint(point):
            return None
        share = (point[0] - self._plot.x) / self._plot.w
        return self.match.setup + round(share * self._rounds * self.match.rules.players)

    def click(self, part: Any) -> None:
        self.jump(part)

    def arrow(self, right: int, down: int) -> bool:
        if right:
            self.jump(self.shown + right)
        return bool(right)

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        theme, plot, match, players = paint.theme, self._plot, self.match, self.match.rules.players
        self.draw_base(paint, theme.panel, focused)
        lanes, width = rows(plot, players, gap=2), plot.w / self._rounds
        if self.shown > match.setup:
            now = FRect(plot.x + (self.shown - match.setup - 1) // players * width, plot.y, width, plot.h)
            paint.box(now.inflate(2, 2), theme.raised, radius=4)
        for seat, lane in enumerate(lanes):
            paint.marker(match.rules, seat, (lane.x - 14, lane.bottom - 11), 20)
            paint.line(lane.bottomleft, lane.bottomright, theme.hover, 1)
        slips = {point.number - match.setup for point in self.points}
        for index, stride in enumerate(self.strides):
            lane, colour = lanes[stride.seat], theme.seats[stride.seat]
            height = max(2.0, (lane.h - 4) * stride.share)
            bar = FRect(0, 0, min(16, max(1.0, width - 2)), height)
            bar.midbottom = lane.x + (index // players + 0.5) * width, lane.bottom
            paint.box(bar, colour if stride.is_threat else mix(theme.panel, colour, 0.38), radius=2)
        for player, lane in zip(match.players, lanes, strict=True):
            paint.note(player_words(player), head_of(lane, 14), 12)
        for index in slips:
            lane = lanes[self.strides[index].seat]
            spot = FRect(0, 0, 15, 15).move_to(center=(lane.x + (index // players + 0.5) * width, lane.bottom - 9))
            paint.box(spot.inflate(3, 3), theme.danger, theme.panel, radius=9)
            paint.line(spot.move(0, -4).center, spot.move(0, 1).center, theme.ink, 2.5)
            paint.line(spot.move(0, 5).center, spot.move(0, 5).center, theme.ink, 2.5)
        legend = f"Bars: {'pairs taken' if match.rules.captures else 'longest live line'}. Bright: a threat."
        paint.note(legend, foot_of(self.rect.inflate(-12, -6), 16), 12, CENTRE)
