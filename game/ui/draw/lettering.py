"""Draws a line in any script, from whichever fonts have its letters."""

import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path

import pygame

from game.ui.draw.scripts import SHAPED, directed_runs, script_of
from game.ui.draw.theme import Colour

BUILT_IN_GROWTH = 1.35  # pygame's own font comes out smaller at the same size
TRIAL_SIZE = 24
NONCHARACTER = "\ufdd0"  # in no font, so it shows what a missing letter looks like
EMOJI_FONTS = ("notocoloremoji", "segoeuiemoji", "applecoloremoji")
SYSTEM_FONTS = (  # for the scripts that our own fonts lack: on Linux, Windows and macOS
    *("notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "ipagothic"),
    *("microsoftyahei", "yugothic", "meiryo", "malgungothic", "simsun", "segoeui", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosansgb", "hiraginosans", "applesdgothicneo", "geezapro", "arialunicodems"),
    *("pingfang", "arialunicode"),  # without fontconfig, pygame names the fonts of macOS by their files
    *("dejavusans", "notosans", "ebrima", "segoeuisymbol", "notosanssymbols", "notosanssymbols2", "symbola"),
)
# These stand for fonts that have no file of their own.
BUILT_IN = Path("built in")
NO_FONT = Path("no font")


@lru_cache(maxsize=64)
def font(path: Path, size: int, script: str = "", is_leftwards: bool = False) -> pygame.Font:
    made = pygame.Font(None, round(size * BUILT_IN_GROWTH)) if path == BUILT_IN else pygame.Font(path, size)
    with suppress(pygame.error):  # a build without HarfBuzz
        if script:
            made.set_script(script)
        if is_leftwards:
            made.set_direction(pygame.DIRECTION_RTL)
    return made


@lru_cache(maxsize=4096)
def _has_glyph(path: Path, letter: str) -> bool:
    with suppress(pygame.error, OSError):
        trial = font(path, TRIAL_SIZE)
        missing = trial.render(NONCHARACTER, True, "white")
        shape = trial.render(letter, True, "white")
        looks_missing = shape.size == missing.size and shape.get_buffer().raw == missing.get_buffer().raw
        return letter.isspace() or (bool(shape.get_bounding_rect()) and not looks_missing)
    return False


def has_all(path: Path, line: str) -> bool:
    """Whether that font alone will do, with no shaping."""
    return line.isascii() or all(script_of(one) not in SHAPED and _has_glyph(path, one) for one in set(line))


@lru_cache(maxsize=1024)
def _file_for(letter: str, own: tuple[Path, ...]) -> Path:
    script = script_of(letter).lower()
    is_emoji = unicodedata.category(letter) in ("So", "Sk", "Cn")
    names = (*(EMOJI_FONTS if is_emoji else ()), f"notosans{script}", f"noto{script}", *SYSTEM_FONTS)
    installed = map(Path, filter(None, map(pygame.font.match_font, names)))
    return next((path for path in chain(own, installed, [BUILT_IN]) if _has_glyph(path, letter)), NO_FONT)


@lru_cache(maxsize=256)
def render_with_fallbacks(line: str, own: tuple[Path, ...], size: int, colour: Colour) -> pygame.Surface:
    """Draws each letter from the first font that has it, trying `own` before the system's."""
    usual = font(own[0], size)
    pieces: list[tuple[pygame.Surface, int]] = []
    for letters, is_leftwards in directed_runs(line):
        runs = groupby(letters, key=lambda one: (_file_for(one[0], own), SHAPED.get(script_of(one), "")))
        drawn = [_render_run(list(run), *key, is_leftwards, usual, size, colour) for key, run in runs]
        pieces += reversed(drawn) if is_leftwards else drawn
    margin = size // 4  # for scripts that are taller than ours
    whole = pygame.Surface((sum(image.width for image, _ in pieces), usual.get_height() + 2 * margin), pygame.SRCALPHA)
    whole.fill(f"{colour}00")  # or shrinking would darken the edges
    left = 0
    for image, ascent in pieces:
        left = whole.blit(image, (left, margin + usual.get_ascent() - ascent)).right
    return whole


def _render_run(
    letters: list[str], path: Path, script: str, is_leftwards: bool, usual: pygame.Font, size: int, colour: Colour
) -> tuple[pygame.Surface, int]:
    """The picture, and its height above the baseline."""
    with suppress(pygame.error, OSError):
        chosen = font(path, size, script, is_leftwards)
        image = chosen.render("".join(letters), True, colour)
        if "emoji" not in chosen.name.lower():  # such a font may have only one size
            return image, chosen.get_ascent()
        return pygame.transform.smoothscale_by(image, 1.1 * size / image.height), round(0.9 * size)
    return _boxed_question_marks(len(letters), usual, size, colour), round(0.85 * size)


def _boxed_question_marks(count: int, usual: pygame.Font, size: int, colour: Colour) -> pygame.Surface:
    """A boxed question mark for each letter that no font has."""
    step = round(0.8 * size)
    mark = pygame.transform.smoothscale_by(usual.render("?", True, colour), 0.75)
    image = pygame.Surface((count * step, size), pygame.SRCALPHA)
    for index in range(count):
        box = pygame.Rect(index * step, 0, step, size).inflate(-0.1 * size, 0)
        pygame.draw.rect(image, colour, box, max(1, size // 14), size // 6)
        image.blit(mark, mark.get_rect(center=box.center))
    return image
