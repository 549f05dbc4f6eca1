"""Colours, from assets/themes.json."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.system.folders import assets_folder

Colour = str  # "#rrggbb"


@dataclass(frozen=True)
class Theme:
    backdrop: Colour
    light: Colour  # in which the backdrop's picture is washed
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
    wash: float  # the share of that picture that `light` takes


@cache
def themes() -> dict[str, Theme]:
    entries = json.loads((assets_folder() / "themes.json").read_bytes())
    return {name: Theme(**(colours | {"seats": tuple(colours["seats"])})) for name, colours in entries.items()}


def theme_named(name: str) -> Theme:
    return themes().get(name) or next(iter(themes().values()))


@lru_cache(maxsize=256)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    colour = pygame.Color(base).lerp(other, share)
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


def luminance(colour: Colour) -> float:
    """A colour's luminance, as the Web Content Accessibility Guidelines define it."""
    red, green, blue = map(_linear, pygame.Color(colour).normalize()[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
