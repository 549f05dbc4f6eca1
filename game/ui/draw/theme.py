"""Colours, from assets/themes.json."""

import json
from dataclasses import dataclass
from functools import cache, lru_cache

import pygame

from game.folders import assets_folder

Colour = str  # "#rrggbb"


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


@cache
def themes() -> dict[str, Theme]:
    entries = json.loads((assets_folder() / "themes.json").read_bytes())
    return {name: Theme(**(colours | {"seats": tuple(colours["seats"])})) for name, colours in entries.items()}


def theme_named(name: str) -> Theme:
    return themes().get(name) or next(iter(themes().values()))


@lru_cache(maxsize=256)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(base).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"
