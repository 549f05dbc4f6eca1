"""The ranks as stops on a road that ends at Hard, and the levels that rise beside each other."""

from dataclasses import dataclass

from pygame import FRect

from game.core.rank import NEWCOMER_RANK, RANKS
from game.ui.draw.fonts import Face, Size
from game.ui.draw.layout import Point, beside, columns, foot_of, head_of
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import mix
from game.ui.widgets.controls import Segments

HARD_STOP = RANKS[-1] + 1
STOPS = (*RANKS, HARD_STOP)
STOP_SIZE = 26
MEDAL_SIZE = 34
LABEL_HEIGHT = 18
BAR_WIDTH = 3
BAR_STEP = 4  # in height, from one level to the next


@dataclass
class Road(Segments[int]):
    """Its value is the stop at which the next game is played. The medal stands at the player's own."""

    earned: int = NEWCOMER_RANK

    def draw(self, paint: Painter, focused: bool, hovered: int | None) -> None:
        theme = paint.theme
        if focused:
            paint.box(self.rect.inflate(4, 2), theme.panel, theme.text, radius=10)
        spots = dict(zip(self.options, columns(self.rect, len(self.options), gap=0), strict=True))
        centres = {stop: foot_of(spot, MEDAL_SIZE + 4).center for stop, spot in spots.items()}
        paint.line(centres[STOPS[0]], centres[HARD_STOP], theme.hover, 5)
        paint.line(centres[STOPS[0]], centres[self.earned], theme.accent, 5)
        for index, stop in enumerate(self.options):
            self._draw_stop(paint, stop, centres[stop], index == hovered)
        for stop, words, ink in ((self.earned, "You", theme.accent), (HARD_STOP, "Hard", theme.muted)):
            paint.text(words, head_of(spots[stop], LABEL_HEIGHT).inflate(4, 0), Size.SMALL, ink, CENTRE, Face.DISPLAY)

    def _draw_stop(self, paint: Painter, stop: int, centre: Point, is_hovered: bool) -> None:
        theme = paint.theme
        if stop == self.earned:
            ink = theme.ink
            paint.picture("art/medal", centre, MEDAL_SIZE, theme.accent)
        elif stop == self.value:
            ink = theme.panel
            paint.line(centre, centre, theme.text, STOP_SIZE + 4)
        else:
            ink = theme.text
            paint.line(centre, centre, theme.accent if stop < self.earned or is_hovered else theme.hover, STOP_SIZE)
            paint.line(centre, centre, theme.hover if is_hovered else theme.raised, STOP_SIZE - 4)
        if stop == HARD_STOP:
            paint.picture("art/crown", centre, 18)
        else:
            paint.heading(str(stop), FRect(0, 0, STOP_SIZE, STOP_SIZE).move_to(center=centre), Size.BODY, ink, CENTRE)


class Levels(Segments[str]):
    """Each level lights one bar more than the one at its left."""

    def draw_option(self, paint: Painter, option: str, rect: FRect, ink: str) -> None:
        words = self.words(option)
        count = len(self.options)
        ground = paint.theme.text if option == self.value else paint.theme.raised
        bars_width = count * (BAR_WIDTH + 1)
        words_width = paint.heading_width(words, Size.BODY) + 4
        both = FRect(0, rect.y, bars_width + words_width + 4, rect.h).move_to(centerx=rect.centerx)
        bars, label = beside(both, bars_width, None, gap=4)
        for index, column in enumerate(columns(bars, count, gap=1)):
            height = BAR_STEP * (index + 1) + 1
            is_lit = index <= self.options.index(option)
            colour = ink if is_lit else mix(ink, ground, 0.8)
            paint.box(FRect(column.x, rect.centery + 7 - height, column.w, height), colour, radius=1)
        paint.heading(words, label, Size.BODY, ink)
