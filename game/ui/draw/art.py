"""Pictures from assets/, drawn afresh at each size so that they stay sharp.

In the SVG files, "magenta" stands for the picture's tint and "navy" for its second colour.
"""

import io
from functools import cache, lru_cache

import pygame

from game.system.folders import assets_folder
from game.ui.draw.layout import HEIGHT, View
from game.ui.draw.theme import Colour, Theme

LOOK_WIDTH = 1440  # units, of a picture in assets/looks


@cache
def _source(name: str) -> str:
    return (assets_folder() / f"{name}.svg").read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def picture(name: str, size: int, tint: Colour = "#ffffff", second: Colour = "#000000") -> pygame.Surface:
    source = _source(name).replace('"magenta"', f'"{tint}"').replace('"navy"', f'"{second}"')
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(1, size), max(1, size))).convert_alpha()


@lru_cache(maxsize=256)
def packed(name: str, size: int, tint: Colour, second: Colour) -> pygame.Surface:
    return _pack(picture.__wrapped__(name, size, tint, second))


def _pack(image: pygame.Surface) -> pygame.Surface:
    """Makes a picture several times quicker to show, as long as it is neither faded nor stretched."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


@lru_cache(maxsize=128)
def box(
    size: tuple[int, int], radius: int, colour: Colour, edge: Colour | None, outline: int, hole: tuple[int, ...] = ()
) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    fill_box(image, image.get_rect(), radius, colour, edge, outline)
    if hole:
        image.fill((0, 0, 0, 0), hole)
    return _pack(image)


def fill_box(
    surface: pygame.Surface, area: pygame.Rect, radius: int, colour: Colour, edge: Colour | None, outline: int
) -> None:
    if edge:
        fill_box(surface, area, radius, edge, None, 0)
        area = area.inflate(-2 * outline, -2 * outline)
        radius -= outline
    radius = max(0, min(radius, area.w // 2, area.h // 2))
    if radius:
        corner = disc(radius, colour)
        for x, source_x in ((area.left, 0), (area.right - radius, radius)):
            for y, source_y in ((area.top, 0), (area.bottom - radius, radius)):
                surface.blit(corner, (x, y), (source_x, source_y, radius, radius))
        for y in (area.top, area.bottom - radius):
            surface.fill(colour, (area.left + radius, y, area.w - 2 * radius, radius))
    surface.fill(colour, area.inflate(0, -2 * radius))


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour) -> pygame.Surface:
    """A smooth circle, for the corners of boxes and the ends of lines."""
    source = f'<svg width="2" height="2" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="{colour}"/></svg>'
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (2 * radius, 2 * radius)).convert_alpha()


@lru_cache(maxsize=8)
def shadow(size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(picture("art/glow", 64, "#000000"), size)


@lru_cache(maxsize=4)  # the window's with two veils, and those of two stages on offer
def backdrop(size: tuple[int, int], view: View, theme: Theme, look: str, veil: float = 0) -> pygame.Surface:
    """A picture of assets/looks, with its middle on the view's."""
    if veil:
        return veiled(backdrop(size, view, theme, look, 0), theme.backdrop, veil)
    scene = picture.__wrapped__(f"looks/{look}", round(LOOK_WIDTH * view.scale)).convert()  # too large to keep
    scene = scene.subsurface(scene.get_rect().inflate(-2, -2))  # its very edge is only half covered
    spot = scene.get_rect(center=view.to_pixels((view.width / 2, HEIGHT / 2)))
    surface = pygame.Surface(size)
    surface.blit(scene, spot)
    # A window that the picture does not fill gets more of its last rows and columns.
    whole = surface.get_rect()
    seen = spot.clip(whole)
    for edge, gap in (
        ((seen.left, 0, 1, whole.h), (0, 0, seen.left, whole.h)),
        ((seen.right - 1, 0, 1, whole.h), (seen.right, 0, whole.w - seen.right, whole.h)),
        ((0, seen.top, whole.w, 1), (0, 0, whole.w, seen.top)),
        ((0, seen.bottom - 1, whole.w, 1), (0, seen.bottom, whole.w, whole.h - seen.bottom)),
    ):
        surface.blit(pygame.transform.scale(surface.subsurface(edge), gap[2:]), gap[:2])
    return veiled(surface, theme.light, theme.wash) if theme.wash else surface


def veiled(surface: pygame.Surface, colour: Colour, share: float) -> pygame.Surface:
    result = pygame.Surface(surface.size)
    result.fill(colour)
    surface.set_alpha(round(255 * (1 - share)))
    result.blit(surface)
    surface.set_alpha(None)
    return result
