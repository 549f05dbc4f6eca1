"""Starts pygame, or says in one line why it cannot. Must stay importable under the original pygame."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import pygame

INVISIBLE_DRIVERS = ("offscreen", "dummy")
OLDEST_PYGAME = (2, 5, 2)


class DisplayError(Exception):
    pass


def start_pygame() -> None:
    if not getattr(pygame, "IS_CE", False) or pygame.version.vernum < OLDEST_PYGAME:
        raise DisplayError(
            "this game needs a current pygame-ce, in place of pygame. "
            "Run: python -m pip uninstall -y pygame pygame-ce && python -m pip install pygame-ce"
        )
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the system's list of Chinese or Japanese words to choose from
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    try:
        with quiet_stderr():
            pygame.display.init()
        driver = pygame.display.get_driver()
    except pygame.error:
        driver = None
    # With no display, SDL quietly picks a driver that shows nothing.
    if driver is None or (driver in INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver):
        raise DisplayError('there is no display to open a window on. The "console" command plays in this terminal.')
    if driver == "x11":  # SDL would show our frames through OpenGL, which takes most of a frame where that is emulated
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # macOS and Wayland have no other way
    pygame.font.init()


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """System libraries print pages of complaints about devices that we can do without."""
    with ExitStack() as stack:
        with suppress(OSError), open(os.devnull, "wb") as void:  # there may be no stderr at all
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            os.dup2(void.fileno(), 2)
        yield
