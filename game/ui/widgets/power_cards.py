"""A power as a small tile, and as a card that shows what it does."""

from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.arcade.powers import SLOTS, Power, demonstration
from game.core.position import Position, changed
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, columns, grid, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour, mix
from game.ui.widgets.controls import Button

LEVEL_WIDTH = 33
EXAMPLE_HEIGHT = 54


@dataclass
class PowerButton(Button):
    power: Power | None = None


@dataclass
class PowerTile(PowerButton):
    """It is `primary` while it can be used."""

    is_charged: bool = True

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.power
        theme = paint.theme
        if self.primary:
            ground = theme.accent if hovered is None else mix(theme.accent, theme.text, 0.3)
            ink = theme.ink
        else:
            ground = theme.raised if hovered is None else theme.hover
            ink = theme.text if self.is_charged else theme.muted
        self.draw_base(paint, ground, focused)
        name, below = stack(self.rect.inflate(-8, -4), 20, None, gap=0)
        paint.heading(self.power.name, name, Size.BODY, ink, CENTRE)
        if self.is_charged:
            paint.picture(self.power.icon, below.center, 22, ink if self.primary else theme.accent)
        else:
            paint.note("Empty", below, Size.SMALL, CENTRE)


@dataclass
class PowerCard(PowerButton):
    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.power
        power = self.power
        theme = paint.theme
        ground = theme.raised if hovered is None else theme.hover
        self.draw_base(paint, ground, focused)
        inner = self.rect.inflate(-24, -20)
        areas = named_rows(
            inner, name=38, kind=20, before=EXAMPLE_HEIGHT, arrow=14, after=EXAMPLE_HEIGHT, words=None, gap=3
        )
        icon, name, level = beside(areas.name, 36, None, LEVEL_WIDTH)
        paint.picture(power.icon, icon.center, 34, theme.accent)
        paint.heading(power.name, name, Size.HEADING, align=CENTRE)
        _draw_level(paint, level, power, theme.accent, ground)
        kind = "A new power" if power.level == 1 else f"Stronger: level {power.level}"
        paint.text(kind, areas.kind, Size.SMALL, theme.accent, CENTRE)
        before, change = demonstration(power)
        rows = len(power.current.example.rows)
        _draw_example(paint, areas.before, before, rows)
        _draw_arrow_down(paint, areas.arrow)
        _draw_example(paint, areas.after, changed(before, change), rows)
        paint.text(power.words, areas.words, Size.BODY, align=CENTRE)


def _draw_level(paint: Painter, area: FRect, power: Power, colour: Colour, ground: Colour) -> None:
    """Each level is a dot, which is filled once the power has reached it."""
    for level, spot in enumerate(columns(area, len(power.levels), gap=0), 1):
        paint.line(spot.center, spot.center, colour, 9)
        if level > power.level:
            paint.line(spot.center, spot.center, ground, 6)


def _draw_example(paint: Painter, area: FRect, position: Position, rows: int) -> None:
    """Draws so many of the board's rows, since the rest is empty."""
    rules = position.rules
    side = area.h / rows
    board = area.inflate(rules.cols * side - area.w, 0)
    for index, spot in enumerate(grid(board, rows, rules.cols, gap=0)):
        paint.box(spot.inflate(-2, -2), paint.theme.panel, radius=5)
        if (seat := position[divmod(index, rules.cols)]) is not None:
            paint.marker(rules, seat, spot.center, side - 4)


def _draw_arrow_down(paint: Painter, area: FRect) -> None:
    x, y = area.center
    for side in (-7, 7):
        paint.line((x + side, y - 3), (x, y + 3), paint.theme.muted, 3)


def draw_build(paint: Painter, area: FRect, build: list[Power]) -> None:
    """Draws each power with its sentence, and a faint slot for each that is free."""
    theme = paint.theme
    spots = columns(area, SLOTS)
    for power, spot in zip(build, spots, strict=False):
        paint.panel(spot)
        head, sentence = stack(spot.inflate(-16, -8), 22, None, gap=0)
        icon, name, level = beside(head, 22, None, LEVEL_WIDTH, gap=6)
        paint.picture(power.icon, icon.center, 20, theme.accent)
        paint.heading(power.name, name, Size.BODY)
        _draw_level(paint, level, power, theme.accent, theme.panel)
        paint.note(power.words, sentence, Size.SMALL)
    for spot in spots[len(build) :]:
        paint.box(spot, mix(theme.backdrop, theme.raised, 0.4))
        paint.note("A free slot", spot, Size.SMALL, CENTRE)
