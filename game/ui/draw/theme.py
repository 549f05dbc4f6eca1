"""Colours, from assets/themes.json."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.system.folders import assets_folder

Colour = str  # "#rrggbb"
SHADE = (0.78, 0.7, 0.84)  # the shares of red, green and blue that are left


@dataclass(frozen=True)
class Theme:
    backdrop: Colour
    light: Colour  # in which the backdrop's picture is washed
    panel: Colour
    raised: Colour
    hover: Colour
    cell: Colour
    cell_edge: Colour
    cell_shade: Colour
    text: Colour
    muted: Colour
    ink: Colour  # for text on the accent and the seats' colours
    accent: Colour
    danger: Colour
    seats: tuple[Colour, ...]
    wash: float  # the share of that picture that `light` takes
    is_day: bool = False  # that picture is then lightened, and marks in the seats' colours are outlined
    as_text: tuple[tuple[Colour, Colour], ...] = ()  # each colour that is too bright to read, and its stand-in

    def legible(self, colour: Colour) -> Colour:
        return next((deep for bright, deep in self.as_text if bright == colour), colour)

    def ink_on(self, ground: Colour) -> Colour:
        return self.panel if ground == self.text else self.ink


@cache
def themes() -> dict[str, Theme]:
    entries = json.loads((assets_folder() / "themes.json").read_bytes())
    for entry in entries.values():  # A theme is a key in the caches of pictures, so all its parts are immutable.
        entry["seats"] = tuple(entry["seats"])
        entry["as_text"] = tuple(entry.get("as_text", {}).items())
    return {name: Theme(**entry) for name, entry in entries.items()}


def theme_named(name: str) -> Theme:
    return themes().get(name) or next(iter(themes().values()))


@lru_cache(maxsize=256)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    colour = pygame.Color(base).lerp(other, share)
    return f"#{colour.r:02x}{colour.g:02x}{colour.b:02x}"


@lru_cache(maxsize=64)
def shaded(colour: Colour) -> Colour:
    """The colour in a violet shade. A black one would turn yellow to mud."""
    red, green, blue = (round(part * share) for part, share in zip(pygame.Color(colour), SHADE, strict=False))
    return f"#{red:02x}{green:02x}{blue:02x}"


def luminance(colour: Colour) -> float:
    """A colour's luminance, as the Web Content Accessibility Guidelines define it."""
    red, green, blue = map(_linear, pygame.Color(colour).normalize()[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)
