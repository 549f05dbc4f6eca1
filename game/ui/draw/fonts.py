"""Fonts from their packages, and text made to fit its place."""

import re
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import pygame

from game.system.folders import font_file
from game.ui.draw.theme import Colour

BUILT_IN_GROWTH = 1.35  # pygame's own font comes out smaller at the same size
SMALLEST_SHARE = 0.72  # of the size asked for; below that, text is cut short instead
LINE_SPACING = 1.3
SMALL_TEXT = 24  # pixels
LONGEST_TEXT = 400
ELLIPSIS = "..."
NO_LETTER = "\ufdd0"  # in no font, so it shows what the box for a missing letter looks like
SYSTEM_FONTS = (  # for the scripts that our own fonts lack: on Linux, Windows and macOS
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "ipagothic"),
    *("microsoftyahei", "yugothic", "meiryo", "malgungothic", "simsun", "segoeui"),
    *("pingfangsc", "hiraginosansgb", "hiraginosans", "applesdgothicneo", "arialunicodems", "dejavusans"),
)


class Face(Enum):
    TEXT = ("font_manrope", "Manrope-SemiBold.ttf")
    BOLD = ("font_manrope", "Manrope-ExtraBold.ttf")
    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    GREEK = ("pygame", "")  # its built-in font: Manrope's alpha looks like an "a"


@cache
def _file(face: Face) -> Path | None:
    return font_file(*face.value)


@lru_cache(maxsize=48)
def font(path: Path | None, size: int) -> pygame.Font:
    return pygame.Font(path, size) if path else pygame.Font(None, round(size * BUILT_IN_GROWTH))


@lru_cache(maxsize=256)
def _file_for(letters: str, face: Face) -> Path | None:
    """The face's own file, or else the first other that has all these letters."""

    def has_them(path: Path | None) -> bool:
        with suppress(pygame.error, OSError):
            shapes = [font(path, SMALL_TEXT).render(letter, False, "white") for letter in NO_LETTER + letters]
            box, *others = ((shape.size, shape.get_buffer().raw) for shape in shapes)
            return box not in others
        return False

    installed = (Path(found) for name in SYSTEM_FONTS if (found := pygame.font.match_font(name)))
    return next(filter(has_them, chain([_file(face), _file(Face.BOLD)], installed)), _file(face))


def _font_for(text: str, face: Face, size: int) -> pygame.Font:
    letters = "".join(sorted({letter for letter in text if letter.isalpha() and not letter.isascii()}))
    return font(_file_for(letters, face) if letters else _file(face), size)


def _oversampling(size: int) -> int:
    """Small text is drawn large and shrunk. Drawn small, its letters and spaces come out uneven."""
    return 3 if size < SMALL_TEXT else 1


def width_of(text: str, face: Face, size: int) -> int:
    factor = _oversampling(size)
    return round(_font_for(text, face, size * factor).size(text)[0] / factor)


@lru_cache(maxsize=1024)
def rendered(text: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    width, factor = width_of(text, face, size), _oversampling(size)
    if width == 0:  # pygame refuses text that has no width
        return pygame.Surface((0, 0))
    image = _font_for(text, face, size * factor).render(text, True, colour)
    return image if factor == 1 else pygame.transform.smoothscale(image, (width, round(image.height / factor)))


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
