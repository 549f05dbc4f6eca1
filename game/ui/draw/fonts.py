"""Fonts from their packages, and text made to fit its box."""

import re
from enum import Enum, IntEnum
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.system.folders import font_file
from game.ui.draw.lettering import BUILT_IN, font, has_all, render_with_fallbacks
from game.ui.draw.theme import Colour

SMALLEST_SHARE = 0.66  # of the size asked for; below that, text is cut short instead
LINE_SPACING = 1.3
SMALL_TEXT = 24  # pixels
LONGEST_TEXT = 400  # letters. No box holds more, and fitting them would hold up a frame.
ELLIPSIS = "..."
WHITE = "#ffffff"


class Face(Enum):
    TEXT = ("font_manrope", "Manrope-SemiBold.ttf")
    BOLD = ("font_manrope", "Manrope-ExtraBold.ttf")
    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    GREEK = ("pygame", "")  # its built-in font: Manrope's alpha looks like an "a"


class Size(IntEnum):
    """The sizes of text, in units. Only what shrinks to fit, or grows with a cell, comes out at another."""

    SMALL = 14
    BODY = 16
    LARGE = 20
    HEADING = 28
    TITLE = 36
    LOGO = 64


@cache
def _files(face: Face) -> tuple[Path, Path]:
    """The face's own font file, and a fallback that has more letters."""
    return font_file(*face.value) or BUILT_IN, font_file(*Face.BOLD.value) or BUILT_IN


def _sole_font(text: str, face: Face, size: int) -> pygame.Font | None:
    return next((font(path, size) for path in _files(face) if has_all(path, text)), None)


def _oversampling(size: int) -> int:
    """Small text is drawn large and shrunk. Drawn small, its letters and spaces come out uneven."""
    return 3 if size < SMALL_TEXT else 1


@lru_cache(maxsize=256)
def width_of(text: str, face: Face, size: int) -> int:
    factor = _oversampling(size)
    sole = _sole_font(text, face, size * factor)
    if sole:
        width, _ = sole.size(text)
    else:
        width = render_with_fallbacks(text, _files(face), size * factor, WHITE).width
    return round(width / factor)


@lru_cache(maxsize=1024)
def rendered(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    width = width_of(text, face, size)
    factor = _oversampling(size)
    if width == 0:  # pygame refuses text that has no width
        return pygame.Surface((0, 0))
    sole = _sole_font(text, face, size * factor)
    if sole:
        image = sole.render(text, True, colour)
    else:
        image = render_with_fallbacks(text, _files(face), size * factor, colour)
    return image if factor == 1 else pygame.transform.smoothscale(image, (width, round(image.height / factor)))


@lru_cache(maxsize=32)
def outlined(text: str, size: int, colour: Colour, outline: Colour) -> pygame.Surface:
    """Display letters that can be read on any ground."""
    letters = rendered(text, Face.DISPLAY, size, colour)
    dark = rendered(text, Face.DISPLAY, size, outline)
    reach = max(1, size // 14)
    image = pygame.Surface(letters.get_rect().inflate(2 * reach, 4 * reach).size, pygame.SRCALPHA)
    for angle in range(0, 360, 30):
        for drop in (2, 3):
            image.blit(dark, pygame.Vector2(reach, 0).rotate(angle) + pygame.Vector2(reach, drop * reach))
    image.blit(letters, (reach, 2 * reach))
    return image


@lru_cache(maxsize=1024)
def fitted(text: str, face: Face, size: int, width: int, height: int) -> tuple[tuple[str, ...], int]:
    """The lines of `text` and the size, up to `size`, at which they fit a box of pixels."""
    text = re.sub("[\0\ud800-\udfff]", " ", text[:LONGEST_TEXT])  # pygame raises on these
    text = re.sub(r"(?<=\d) (?=\d)", "\u00a0\u00a0", text)  # so that the cell "5 4" is neither split nor read as 54
    text = re.sub(r"(?<=\d,) (?=\d+\))", "\u00a0", text)  # nor is "(5, 4)" split
    for tried in range(max(1, size), max(1, round(size * SMALLEST_SHARE)) - 1, -1):
        room = max(1, int(height / (tried * LINE_SPACING)))
        lines: list[str] = []
        for word in text.split(" "):
            if lines and (len(lines) == room or width_of(f"{lines[-1]} {word}", face, tried) <= width):
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if all(width_of(line, face, tried) <= width for line in lines):
            return tuple(lines), tried
    return tuple(_cut_short(line, face, tried, width) for line in lines), tried


def _cut_short(line: str, face: Face, size: int, width: int) -> str:
    if width_of(line, face, size) <= width:
        return line
    while line and width_of(line + ELLIPSIS, face, size) > width:
        line = line[:-1]
    return line + ELLIPSIS
