"""A power as a small tile, and as a card that says what it does."""

from dataclasses import dataclass
from typing import Any

import pygame
from pygame import FRect

from game.arcade.powers import Power
from game.ui.draw.fonts import Size
from game.ui.draw.layout import beside, named_rows, stack
from game.ui.draw.painter import CENTRE, Painter
from game.ui.draw.theme import Colour, Theme, mix
from game.ui.widgets.controls import Button


def _colour(theme: Theme, power: Power) -> Colour:
    return theme.accent


@dataclass
class PowerButton(Button):
    power: Power | None = None


@dataclass
class PowerTile(PowerButton):
    """It is `primary` while it can be used. Its label is a word or two about its state."""

    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.power
        theme = paint.theme
        colour = _colour(paint.theme, self.power)
        if self.primary:
            ground = colour if hovered is None else mix(colour, theme.text, 0.3)
        else:
            ground = theme.raised if hovered is None else theme.hover
        self.draw_base(paint, ground, focused)
        inner = self.rect.inflate(-8, -6)
        name, below = stack(inner, 17, None, gap=0)
        key = f"{pygame.key.name(self.hotkey)} " if self.hotkey else ""
        paint.heading(key + self.power.name, name, Size.SMALL, theme.ink if self.primary else theme.text, CENTRE)
        icon, state = beside(below, 24, None, gap=0) if self.label else (below, below)
        paint.picture(self.power.icon, icon.center, min(26, below.h), theme.ink if self.primary else colour)
        paint.text(self.label, state, Size.SMALL, theme.ink if self.primary else theme.muted, CENTRE)


@dataclass
class PowerCard(PowerButton):
    def draw(self, paint: Painter, focused: bool, hovered: Any) -> None:
        assert self.power
        theme = paint.theme
        colour = _colour(paint.theme, self.power)
        self.draw_base(paint, theme.raised if hovered is None else theme.hover, focused)
        areas = named_rows(self.rect.inflate(-24, -24), kind=20, icon=None, name=40, words=76, terms=44, gap=4)
        paint.picture("art/glow", areas.icon.center, 170, colour, opacity=0.3)
        paint.picture(self.power.icon, areas.icon.center, 84, colour)
        paint.heading(self.power.name, areas.name, Size.HEADING, align=CENTRE)
        paint.text(self.power.words, areas.words, Size.BODY, align=CENTRE)


def draw_build(paint: Painter, area: FRect, build: list[Power], slots: int) -> None:
    """Each with its sentence, and a faint slot for each that is free."""
    for index, spot in enumerate(beside(area, *[None] * slots)):
        if index >= len(build):
            paint.box(spot, mix(paint.theme.backdrop, paint.theme.raised, 0.4))
            paint.note("A free slot", spot, Size.SMALL, CENTRE)
            continue
        power = build[index]
        paint.panel(spot)
        icon, words = beside(spot.inflate(-14, -6), 28, None, gap=6)
        name, sentence = stack(words, 20, None, gap=0)
        paint.picture(power.icon, icon.center, 28, _colour(paint.theme, power))
        paint.heading(power.name, name, Size.BODY)
        paint.note(power.words, sentence, Size.SMALL)
