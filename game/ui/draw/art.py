"""Pictures from assets/, drawn afresh at each size so that they stay sharp.

In the SVG files, "magenta" stands for the picture's tint and "navy" for its second colour.
"""

import io
from functools import cache, lru_cache

import pygame

from game.system.folders import assets_folder
from game.system.pictures import by_day
from game.ui.draw.layout import HEIGHT, View
from game.ui.draw.theme import Colour, Theme

LOOK_WIDTH = 1440  # units, of a picture in assets/looks
TABLE_EDGE = 324  # from the top of such a picture
OUTLINE = "#2a1b3d"  # as the pictures have it
OUTLINE_SHARE = 0.028  # of a picture's width
LIGHTS = ("art/glow", "art/rays")


@cache
def _source(name: str) -> str:
    return (assets_folder() / f"{name}.svg").read_text(encoding="utf-8")


def _rendered(source: str, size: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(1, size), max(1, size))).convert_alpha()


@lru_cache(maxsize=256)
def picture(
    name: str, size: int, tint: Colour = "#ffffff", second: Colour = "#000000", is_on_white: bool = False
) -> pygame.Surface:
    """A bright picture that `is_on_white` gets an outline, unless it has one or is a light."""
    source = _source(name)
    image = _rendered(source.replace('"magenta"', f'"{tint}"').replace('"navy"', f'"{second}"'), size)
    return _outlined(image) if is_on_white and name not in LIGHTS and OUTLINE not in source else image


def _outlined(image: pygame.Surface) -> pygame.Surface:
    shape = image.copy()
    for _ in range(2):  # This fades what is faint, such as a marker's shadow.
        shape.blit(shape.copy(), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill("#000000", special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(OUTLINE, special_flags=pygame.BLEND_RGB_ADD)
    reach = pygame.Vector2(max(1, round(OUTLINE_SHARE * image.width)), 0)
    result = pygame.Surface(image.size, pygame.SRCALPHA)
    for angle in range(0, 360, 45):
        result.blit(shape, round(reach.rotate(angle)))
    result.blit(image)
    return result


@lru_cache(maxsize=256)
def packed(name: str, size: int, tint: Colour, second: Colour, is_on_white: bool) -> pygame.Surface:
    return _pack(picture.__wrapped__(name, size, tint, second, is_on_white))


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


@lru_cache(maxsize=4)  # the window's with two veils, and those of two stages on offer
def backdrop(size: tuple[int, int], view: View, theme: Theme, look: str, veil: float = 0) -> pygame.Surface:
    """A picture of assets/looks, with its middle on the view's."""
    if veil:
        return veiled(backdrop(size, view, theme, look, 0), theme.backdrop, veil)
    source = _source(f"looks/{look}")
    scene = _rendered(by_day(source) if theme.is_day else source, round(LOOK_WIDTH * view.scale)).convert()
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
