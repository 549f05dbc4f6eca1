"""Pictures from assets/, drawn afresh at each size so that they stay sharp.

In the SVG files, "magenta" stands for the picture's tint and "navy" for its second colour.
"""

import io
from functools import cache, lru_cache

import pygame

from game.system.folders import assets_folder
from game.ui.draw.theme import Colour, Theme, mix

SCENERY_SHAPE = 1.6  # its width to its height
BACKDROP_DETAIL = 256  # pixels; a soft gradient needs no more


@cache
def _source(name: str) -> str:
    return (assets_folder() / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def picture(name: str, size: int, tint: Colour = "#ffffff", second: Colour = "#000000") -> pygame.Surface:
    source = _source(name).replace('"magenta"', f'"{tint}"').replace('"navy"', f'"{second}"')
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(1, size), max(1, size))).convert_alpha()


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour) -> pygame.Surface:
    """A smooth circle, for the corners of boxes and the ends of lines."""
    source = f'<svg width="2" height="2" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{colour}"/></svg>'
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (2 * radius, 2 * radius)).convert_alpha()


@lru_cache(maxsize=3)  # the window's, and those of two stages on offer
def backdrop(size: tuple[int, int], theme: Theme) -> pygame.Surface:
    small = picture("art/backdrop", BACKDROP_DETAIL, theme.light, theme.backdrop).convert()
    surface = pygame.transform.smoothscale(small.subsurface(small.get_rect().inflate(-4, -4)), size)
    if theme.scenery:
        width = max(size[0], round(size[1] * SCENERY_SHAPE)) + 4
        far, near = mix(theme.hover, theme.muted, 0.22), mix(theme.backdrop, theme.raised, 0.7)
        scenery = picture.__wrapped__(f"looks/{theme.scenery}", width, far, near)  # too large to keep
        surface.blit(scenery, scenery.get_rect(midbottom=(size[0] // 2, size[1] + 2)))
    return surface
