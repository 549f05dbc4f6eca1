"""Colours, from assets/themes.json."""

import json
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

import pygame

from game.system.folders import assets_folder

Colour = str  # "#rrggbb"
GROUNDS = ("backdrop", "light", "panel", "raised", "hover", "cell", "cell_edge", "muted")


@dataclass(frozen=True)
class Theme:
    backdrop: Colour
    light: Colour  # shines on the backdrop
    panel: Colour
    raised: Colour
    hover: Colour
    cell: Colour
    cell_edge: Colour
    text: Colour
    muted: Colour
    ink: Colour  # for text on the accent and the seats' colours
    accent: Colour
    danger: Colour
    seats: tuple[Colour, ...]
    scenery: str = ""  # a picture in assets/looks, for the backdrop


@cache
def themes() -> dict[str, Theme]:
    entries = json.loads((assets_folder() / "themes.json").read_bytes())
    return {name: Theme(**(colours | {"seats": tuple(colours["seats"])})) for name, colours in entries.items()}


def theme_named(name: str) -> Theme:
    return themes().get(name) or next(iter(themes().values()))


@lru_cache(maxsize=256)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    return _named(pygame.Color(base).lerp(other, share))


def _named(colour: pygame.Color) -> Colour:
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


@cache
def dressed(theme: Theme, look: str) -> Theme:
    """In a look of assets/looks.json. Its grounds take another hue but keep their brightness, and so their contrast."""
    if not look:
        return theme
    hue = json.loads((assets_folder() / "looks.json").read_bytes())[look]
    grounds: dict[str, Any] = {name: _turned(getattr(theme, name), hue) for name in GROUNDS}
    return replace(theme, scenery=look, **grounds)


def luminance(colour: Colour) -> float:
    """As the Web Content Accessibility Guidelines define it."""
    channels = pygame.Color(colour).normalize()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _turned(colour: Colour, hue: int) -> Colour:
    saturation = pygame.Color(colour).hsla[1]

    def shade(lightness: int) -> Colour:
        return _named(pygame.Color.from_hsla(hue, min(100, saturation), lightness / 4, 100))

    return shade(
        min(400, bisect_left(range(401), luminance(colour), key=lambda lightness: luminance(shade(lightness))))
    )
