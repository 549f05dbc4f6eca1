import os
from unittest import mock

import pygame
import pytest

from game.ui.display import start_pygame


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_frames_go_round_opengl_only_where_the_system_has_another_way(monkeypatch, driver, hint):
    monkeypatch.delenv("SDL_FRAMEBUFFER_ACCELERATION", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    with mock.patch.dict(os.environ):  # the real environment, since SDL reads it once for all the tests
        start_pygame()
        assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint
